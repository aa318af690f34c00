// minigolden wrote check-layout.sm_80-stop-after=check-layout.s
target datalayout = "e-i64:32"

define i32 @add(i32 %a, i32 %b) {
0:
  %r = add i32 %a, %b
  ret i32 %r
}
