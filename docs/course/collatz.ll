define i32 @collatz(i32 %n) {
entry:
  %bit = and i32 %n, 1
  %is.odd = icmp eq i32 %bit, 1
  br i1 %is.odd, label %odd, label %even

odd:
  %triple = mul i32 %n, 3
  %up = add i32 %triple, 1
  br label %done

even:
  %down = lshr i32 %n, 1
  br label %done

done:
  %next = phi i32 [ %up, %odd ], [ %down, %even ]
  ret i32 %next
}
