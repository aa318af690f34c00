; Either parameter is read where it lies.
; EXPECT: --kernel k --block 1 i32[1] i32=5 i32=6 i32=0 => arg0: i32[]=6
; ALSO LLC
define ptx_kernel void @k(ptr %out, ptr byval(i32) align 4 %a, ptr byval(i32) align 4 %b, i32 %first) {
  %c = icmp ne i32 %first, 0
  %p = select i1 %c, ptr %a, ptr %b
  %x = load i32, ptr %p
  store i32 %x, ptr %out
  ret void
}
