; Atomics at block and system scope, written as intrinsics: what atomicAdd_block, atomicMax_system and atomicCAS_block become.
; Four threads each add 2 to word 0, raise word 1 to their number, and try to turn word 2 from 5 to 9: 1,0,5 gives 9,3,9.
; EXPECT: --kernel k --block 4 i32[]=1,0,5 => arg0: i32[]=9,3,9
; HAS: \.cta\.
; ALSO LLC
define ptx_kernel void @k(ptr %p) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %q = getelementptr i32, ptr %p, i64 1
  %r = getelementptr i32, ptr %p, i64 2
  %a = call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr %p, i32 2)
  %b = call i32 @llvm.nvvm.atomic.max.gen.i.sys.i32.p0(ptr %q, i32 %t)
  %c = call i32 @llvm.nvvm.atomic.cas.gen.i.cta.i32.p0(ptr %r, i32 5, i32 9)
  ret void
}
