; RUN: minillc -mcpu=gfx900 %s
; Accesses of LDS through one register share an instruction, unless one of them is volatile.

define i32 @near_and_far(ptr addrspace(3) %p) {
  %b.at = getelementptr i32, ptr addrspace(3) %p, i32 9
  %c.at = getelementptr i32, ptr addrspace(3) %p, i32 64
  %d.at = getelementptr i32, ptr addrspace(3) %p, i32 320
  %a = load i32, ptr addrspace(3) %p
  %b = load i32, ptr addrspace(3) %b.at
  %c = load i32, ptr addrspace(3) %c.at
  %d = load i32, ptr addrspace(3) %d.at
  store i32 %c, ptr addrspace(3) %p
  store i32 %d, ptr addrspace(3) %b.at
  %r = sub i32 %a, %b
  ret i32 %r
}

define i32 @one_volatile(ptr addrspace(3) %p) {
  %b.at = getelementptr i32, ptr addrspace(3) %p, i32 9
  %a = load volatile i32, ptr addrspace(3) %p
  %b = load i32, ptr addrspace(3) %b.at
  %r = sub i32 %a, %b
  ret i32 %r
}
