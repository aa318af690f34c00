; RUN: not minillc -mcpu=sm_50 %s
; RUN: not minillc -mcpu=sm_80 -mattr=+ptx70 %s
; RUN: minillc -mcpu=sm_80 %s

define i32 @on_the_stack(i8 %n) {
  %count = zext i8 %n to i32
  %size = add i32 %count, 1
  %p = alloca i32, i32 %size
  store volatile i32 5, ptr %p
  %r = load volatile i32, ptr %p
  ret i32 %r
}
