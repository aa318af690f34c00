; RUN: minillc -mcpu=gfx900 -stop-after=schedule %s
; The second load starts before the first one is waited for.
define i32 @two(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load i32, ptr addrspace(1) %p
  %square = mul i32 %a, %a
  %b = load i32, ptr addrspace(1) %q
  %r = xor i32 %square, %b
  ret i32 %r
}
