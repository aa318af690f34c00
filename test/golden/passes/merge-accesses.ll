; RUN: minillc -mcpu=sm_80 -stop-after=merge-accesses %s
; Two neighbouring loads become one.
define i32 @sum(ptr addrspace(1) %p) {
  %next = getelementptr inbounds i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p, align 8
  %b = load i32, ptr addrspace(1) %next, align 4
  %r = add i32 %a, %b
  ret i32 %r
}
