; RUN: minillc -mcpu=gfx900 -stop-after=pair-shared %s
; One instruction loads both.
define i32 @apart(ptr addrspace(3) %p) {
  %q = getelementptr inbounds i32, ptr addrspace(3) %p, i32 9
  %a = load i32, ptr addrspace(3) %p
  %b = load i32, ptr addrspace(3) %q
  %r = xor i32 %a, %b
  ret i32 %r
}
