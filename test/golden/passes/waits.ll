; RUN: minillc -mcpu=gfx900 -stop-after=waits %s
; Nothing waits until a result is needed, and then one wait serves the next few instructions.
define i32 @two(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load i32, ptr addrspace(1) %p
  %square = mul i32 %a, %a
  %b = load i32, ptr addrspace(1) %q
  %r = xor i32 %square, %b
  ret i32 %r
}
