; The first three arguments arrive in SGPRs, two of them in one. The last is loaded as usual.
; EXPECT: --kernel k --block 1 i32[1] i8=-2 i16=300 i32=5000 => arg0: i32[]=5298
; HAS gfx942: kernarg_preload_length 3
; LACKS gfx900: kernarg_preload
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) inreg %p, i8 inreg %a, i16 inreg %b, i32 %c) {
  %x = sext i8 %a to i32
  %y = zext i16 %b to i32
  %xy = add i32 %x, %y
  %r = add i32 %xy, %c
  store i32 %r, ptr addrspace(1) %p
  ret void
}
