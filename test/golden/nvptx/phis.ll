; RUN: minillc -mcpu=sm_80 %s
; RUN: minillc -O0 -mcpu=sm_80 %s

; Each phi reads the other's old value.
define i32 @swap(i32 %a, i32 %b, i8 %n) {
entry:
  br label %loop
loop:
  %x = phi i32 [ %a, %entry ], [ %y, %loop ]
  %y = phi i32 [ %b, %entry ], [ %x, %loop ]
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  %r = sub i32 %x, %y
  ret i32 %r
}

; The value from before the last step is wanted after the loop, through a cast that shares its register.
define float @lost_copy(i32 %a, i8 %n) {
entry:
  br label %loop
loop:
  %x = phi i32 [ %a, %entry ], [ %triple, %loop ]
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %bits = bitcast i32 %x to float
  %triple = mul i32 %x, 3
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret float %bits
}

; The branch tests a phi that its own edge overwrites.
define i32 @branch_on_phi(i8 %n) {
entry:
  br label %loop
loop:
  %again = phi i1 [ true, %entry ], [ %more, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %limit = zext i8 %n to i32
  %more = icmp ult i32 %next, %limit
  br i1 %again, label %loop, label %done
done:
  ret i32 %next
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
