; RUN: minillc -mcpu=gfx900 %s
; Offsets that an instruction cannot hold.

; No arm dominates another, and all add 0x2000. That is done once, above them.
define i32 @arms(ptr addrspace(1) %p, i32 %x) {
  %which = and i32 %x, 3
  switch i32 %which, label %c [ i32 0, label %a
                                i32 1, label %b ]
a:
  %pa = getelementptr i8, ptr addrspace(1) %p, i64 8196
  store i32 1, ptr addrspace(1) %pa
  ret i32 5
b:
  %pb = getelementptr i8, ptr addrspace(1) %p, i64 8200
  %r = load i32, ptr addrspace(1) %pb
  ret i32 %r
c:
  %pc = getelementptr i8, ptr addrspace(1) %p, i64 8204
  store i32 %x, ptr addrspace(1) %pc
  ret i32 7
}

; The pointer comes from a loop that lanes leave at different times, so the sum inside it serves no one outside.
define void @exits(ptr addrspace(1) %start, i32 %x) {
entry:
  %count = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr i32, ptr addrspace(1) %start, i32 %i
  %inside = getelementptr i8, ptr addrspace(1) %p, i64 8196
  store i32 %i, ptr addrspace(1) %inside
  %found = icmp eq i32 %i, %count
  br i1 %found, label %early, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %late
early:
  %pe = getelementptr i8, ptr addrspace(1) %p, i64 8300
  store i32 1, ptr addrspace(1) %pe
  ret void
late:
  %pl = getelementptr i8, ptr addrspace(1) %p, i64 8400
  store i32 %x, ptr addrspace(1) %pl
  ret void
}
