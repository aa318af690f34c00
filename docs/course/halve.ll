; Each lane counts how often its number can be halved.
define i32 @halvings(i32 %n) {
entry:
  br label %loop

loop:
  %left = phi i32 [ %n, %entry ], [ %half, %loop ]
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %half = lshr i32 %left, 1
  %next = add i32 %count, 1
  %more = icmp ne i32 %half, 0
  br i1 %more, label %loop, label %done

done:
  ret i32 %next
}
