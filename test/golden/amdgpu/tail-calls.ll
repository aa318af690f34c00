; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1100 %s
; A tail call that all lanes make is a jump. One that only some may make jumps if it must and they all do.

define internal i32 @next(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define i32 @always(i32 %x) {
  %y = shl i32 %x, 1
  %r = tail call i32 @next(i32 %y)
  ret i32 %r
}

define i32 @sometimes(i32 %x) {
  %small = icmp ult i32 %x, 100
  br i1 %small, label %stay, label %leave
stay:
  ret i32 0
leave:
  %r = musttail call i32 @next(i32 %x)
  ret i32 %r
}
