; RUN: minillc -mcpu=gfx900 -stop-after=reduce-strength %s
; The address of a column's element grows by the same amount in each turn.
define void @column(ptr addrspace(1) %p, i32 %first, i32 %width, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, %width
  %index = add nsw i32 %row, %first
  %wide = sext i32 %index to i64
  %at = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %wide
  store i32 0, ptr addrspace(1) %at
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
