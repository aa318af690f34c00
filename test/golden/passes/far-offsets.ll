; RUN: minillc -mcpu=gfx900 -stop-after=far-offsets %s
; Both offsets are too large for an instruction, and share their upper part.
define i32 @far(ptr addrspace(1) %p) {
  %p1 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 8200
  %p2 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 8300
  %a = load i32, ptr addrspace(1) %p1
  %b = load i32, ptr addrspace(1) %p2
  %r = add i32 %a, %b
  ret i32 %r
}
