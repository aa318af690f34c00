; RUN: minillc -mcpu=gfx900 -stop-after=loop-exits %s
; The counter is uniform in the loop, but lanes leave with different values of it.
define i32 @count(i32 %x, i32 %n) {
entry:
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = mul i32 %i, %i
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %done
done:
  ret i32 %r
}
