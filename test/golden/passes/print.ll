; RUN: minillc -mcpu=sm_80 -stop-after=print %s
; The phi becomes moves.
define i32 @count(i32 %x, i32 %n) {
entry:
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = mul i32 %i, %x
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %done
done:
  ret i32 %r
}
