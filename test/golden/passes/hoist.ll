; RUN: minillc -mcpu=gfx900 -stop-after=hoist %s
; The square does not change in the loop.
define i32 @invariant(i32 %x, i32 %n) {
entry:
  %last = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %square = mul i32 %x, %x
  %r = xor i32 %square, %i
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %done
done:
  ret i32 %r
}
