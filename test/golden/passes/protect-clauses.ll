; RUN: minillc -mcpu=gfx900 -stop-after=protect-clauses %s
; Neither load may overwrite an address.
define i32 @two(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load i32, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  %r = xor i32 %a, %b
  ret i32 %r
}
