; A value goes into an AGPR by one statement of assembly, and comes out by another.
; ON: gfx90a gfx942
; EXPECT: --kernel k --block 1 i32[1] i32=41 => arg0: i32[]=42
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %x) {
  %kept = call i32 asm "v_accvgpr_write_b32 $0, $1", "=a,v"(i32 %x)
  %back = call i32 asm "v_accvgpr_read_b32 $0, $1", "=v,a"(i32 %kept)
  %r = add i32 %back, 1
  store i32 %r, ptr addrspace(1) %p
  ret void
}
