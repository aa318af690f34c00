; RUN: minillc -mcpu=sm_80 %s
; RUN: minillc -mcpu=sm_80 -nvptx-short-ptr %s
; RUN: minillc -mcpu=sm_80 -O0 %s
; UNCHECKED: the interpreter cannot run this assembly, so the EXPECT lines give the answers.

@tile = internal addrspace(3) global [2 x i32] poison, align 4

; A pointer to shared memory goes under "r", in and out. Two threads swap their values.
; EXPECT: --kernel shared_pointer --block 2 i32[]=3,4 => arg0: i32[]=4,3
define ptx_kernel void @shared_pointer(ptr addrspace(1) %p) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %t
  %v = load i32, ptr addrspace(1) %q
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %t
  call void asm sideeffect "@$2 st.shared.b32 [$0], $1;", "r,r,b"(ptr addrspace(3) %mine, i32 %v, i1 true)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %u = xor i32 %t, 1
  %other = call ptr addrspace(3) asm "mad.lo.u32 $0, $1, $2, $0;", "=r,r,n,0"(i32 %u, i32 4, ptr addrspace(3) @tile)
  %w = load i32, ptr addrspace(3) %other
  store i32 %w, ptr addrspace(1) %q
  ret void
}

; An operand in memory is an address in brackets. A value under "m" or "rm" is put in the stack frame first.
; EXPECT: --kernel memory i32[]=20,0 i32=300 => arg0: i32[]=20,620
define ptx_kernel void @memory(ptr %p, i32 %x) {
  %out = getelementptr i32, ptr %p, i64 1
  call void asm sideeffect "{ .reg .b32 a, b; ld.b32 a, $1; ld.b32 b, $2; add.u32 a, a, b; ld.b32 b, $3; add.u32 a, a, b; st.b32 $0, a; }",
      "=*m,*m,m,rm"(ptr elementtype(i32) %out, ptr elementtype(i32) %p, i32 %x, i32 %x)
  ret void
}

; "X" takes a constant as it is, and anything else in a register of its size.
; EXPECT: --kernel anything i64[]=5000000000 => arg0: i64[]=5000000007
define ptx_kernel void @anything(ptr %p) {
  %v = load i64, ptr %p
  %r = call i64 asm "add.u64 $0, $1, $2;", "=X,X,X"(i64 %v, i64 7)
  store i64 %r, ptr %p
  ret void
}

; Assembly with no text hides a value from the optimiser: Rust's black_box, and C's "+rm" and "+r,m".
; EXPECT: --kernel hidden i32[]=20,0,0 => arg0: i32[]=20,21,20
define ptx_kernel void @hidden(ptr %p) {
  %slot = alloca i32
  %v = load i32, ptr %p
  store i32 %v, ptr %slot
  call void asm sideeffect "", "r,~{memory}"(ptr %slot)
  %w = load i32, ptr %slot
  %second = getelementptr i32, ptr %p, i64 1
  %third = getelementptr i32, ptr %p, i64 2
  call void asm sideeffect "add.u32 $0, $0, 1;", "=*rm,0"(ptr elementtype(i32) %second, i32 %w)
  call void asm sideeffect "", "=*r|m,0|0"(ptr elementtype(i32) %third, i32 %w)
  ret void
}
