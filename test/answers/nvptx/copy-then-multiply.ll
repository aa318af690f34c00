; cp.async brings a matrix of halves, all 2.0, to shared memory. ldmatrix loads it, and mma.sync gives 8 * 2 * 2 + 1.
; An mbarrier tells the warp that the copy is there.
; EXPECT: --kernel k --block 32 i16[256]=16384 f32[1] => arg1: f32[]=33
; ALSO LLC
@tile = internal addrspace(3) global [256 x half] poison, align 16
@barrier = internal addrspace(3) global i64 poison, align 8
define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr [8 x half], ptr addrspace(1) %in, i32 %lane
  %row = getelementptr [8 x half], ptr addrspace(3) @tile, i32 %lane
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @barrier, i32 32)
  call void @llvm.nvvm.barrier0()
  call void @llvm.nvvm.cp.async.cg.shared.global.16(ptr addrspace(3) %row, ptr addrspace(1) %from)
  call void @llvm.nvvm.cp.async.commit.group()
  call void @llvm.nvvm.cp.async.wait.group(i32 0)
  %phase = call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) @barrier)
  br label %wait
wait:
  %ready = call i1 @llvm.nvvm.mbarrier.test.wait.shared(ptr addrspace(3) @barrier, i64 %phase)
  br i1 %ready, label %multiply, label %wait
multiply:
  %tiles = call {i32, i32} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p3(ptr addrspace(3) %row)
  %first = extractvalue {i32, i32} %tiles, 0
  %second = extractvalue {i32, i32} %tiles, 1
  %a = bitcast i32 %first to <2 x half>
  %b = bitcast i32 %second to <2 x half>
  %d = call {float, float, float, float} @llvm.nvvm.mma.m16n8k8.row.col.f32.f32(<2 x half> %a, <2 x half> %b, <2 x half> %a, float 1.0, float 1.0, float 1.0, float 1.0)
  %r = extractvalue {float, float, float, float} %d, 3
  store float %r, ptr addrspace(1) %out
  ret void
}
