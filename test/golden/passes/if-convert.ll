; RUN: minillc -mcpu=gfx900 -stop-after=if-convert %s
; One addition is cheaper than a branch round it.
define i32 @maybe(i32 %x, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = add i32 %x, 7
  br label %join
join:
  %r = phi i32 [ %y, %then ], [ %x, %entry ]
  ret i32 %r
}
