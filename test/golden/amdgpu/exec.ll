; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1100 %s
; Each way in which a block gets its lanes, and each kind of value that leaves a loop.

; The join restores the saved EXEC, and the else takes the saved lanes that failed the test.
define void @if_else(i32 %x, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %c = icmp ult i32 %x, 7
  br i1 %c, label %then, label %else
then:
  store i32 1, ptr addrspace(1) %p
  br label %join
else:
  store i32 2, ptr addrspace(1) %q
  br label %join
join:
  ret void
}

; The counter and the comparison are uniform inside the loop, but not after it.
define i32 @uniform_values_leave(i32 %x) {
entry:
  %limit = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %early = icmp ult i32 %i, 3
  %more = icmp ult i32 %i, %limit
  br i1 %more, label %loop, label %done
done:
  %r = select i1 %early, i32 %next, i32 %x
  ret i32 %r
}

; Two exits, so each collects its lanes in a mask; the boolean reaches the join in a VGPR.
define i1 @two_exits(i32 %x, ptr addrspace(1) %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %shifted = lshr i32 %x, %i
  %bit = trunc i32 %shifted to i1
  br i1 %bit, label %found, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %missing
found:
  store i32 %i, ptr addrspace(1) %p
  %late = icmp ugt i32 %i, 1
  br label %join
missing:
  store i32 -1, ptr addrspace(1) %p
  br label %join
join:
  %r = phi i1 [ %late, %found ], [ true, %missing ]
  ret i1 %r
}

; The copy of a scalar phi to a VGPR changes with each iteration, so it must stay in the loop.
define void @copy_of_scalar_phi(ptr addrspace(1) %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %i
  store i32 %i, ptr addrspace(1) %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}
