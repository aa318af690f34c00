; RUN: minillc -mcpu=sm_80 %s

@arch = private constant [12 x i8] c"__CUDA_ARCH\00"

define ptx_kernel void @warp(ptr addrspace(1) %out) {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pair = call { i32, i1 } @llvm.nvvm.shfl.sync.up.i32p(i32 -1, i32 %id, i32 1, i32 0)
  %above = extractvalue { i32, i1 } %pair, 0
  %valid = extractvalue { i32, i1 } %pair, 1
  %mask = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %valid)
  call void @llvm.nvvm.barrier0()
  %r = xor i32 %mask, %above
  %at = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %at
  ret void
}

define i32 @rounded(double %a, double %b) {
  %s = call double @llvm.nvvm.add.rz.d(double %a, double %b)
  %r = call i32 @llvm.nvvm.d2i.hi(double %s)
  ret i32 %r
}

declare i32 @__nvvm_reflect(ptr)

; The branch that is not taken holds an instruction that this processor lacks.
define i32 @reflected() {
  %arch = call i32 @__nvvm_reflect(ptr @arch)
  %new = icmp uge i32 %arch, 900
  br i1 %new, label %cluster, label %plain
cluster:
  %rank = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  ret i32 %rank
plain:
  ret i32 %arch
}

define i64 @assembly(i32 %a, i8 %b) {
  %pair = call { i32, i64 } asm "add.u32 $0, $0, ${4}; mul.wide.u32 $1, $0, $3; // $$5 or ${4}0?", "=r,=l,0,r,n"(i32 %a, i8 %b, i32 7)
  %r = extractvalue { i32, i64 } %pair, 1
  ret i64 %r
}
