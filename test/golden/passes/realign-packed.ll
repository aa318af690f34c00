; RUN: minillc -mcpu=sm_80 -stop-after=realign-packed %s
; The member lies at byte 1, whatever the load claims.
; UNCHECKED: to the interpreter the access is undefined.
%packed = type <{ i8, i32 }>
@g = addrspace(1) global %packed <{ i8 1, i32 2 }>, align 4

define i32 @member() {
  %p = getelementptr %packed, ptr addrspace(1) @g, i64 0, i32 1
  %x = load i32, ptr addrspace(1) %p, align 4
  ret i32 %x
}
