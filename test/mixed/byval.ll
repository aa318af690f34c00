; A byval argument is the callee's own copy, and an sret result lies in the caller's frame.

%record = type { i8, [5 x i32], i64 }

define void @far(ptr addrspace(5) sret(%record) %result, ptr addrspace(5) byval(i8) %tag, ptr addrspace(5) byval(%record) align 16 %copy, i32 %index) {
  %tag.8 = load i8, ptr addrspace(5) %tag
  %tag.32 = zext i8 %tag.8 to i32
  %at = getelementptr %record, ptr addrspace(5) %copy, i32 0, i32 1, i32 %index
  store i32 %tag.32, ptr addrspace(5) %at
  %changed = load %record, ptr addrspace(5) %copy
  store %record %changed, ptr addrspace(5) %result
  ret void
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %tag = alloca i8, addrspace(5)
  %original = alloca %record, align 16, addrspace(5)
  %result = alloca %record, addrspace(5)
  %value = load %record, ptr addrspace(1) %row
  %first = extractvalue %record %value, 0
  store i8 %first, ptr addrspace(5) %tag
  store %record %value, ptr addrspace(5) %original
  %index.8 = and i8 %first, 3
  %index = zext i8 %index.8 to i32
  call void @far(ptr addrspace(5) sret(%record) %result, ptr addrspace(5) byval(i8) %tag, ptr addrspace(5) byval(%record) align 16 %original, i32 %index)
  %kept = load %record, ptr addrspace(5) %original
  %returned = load %record, ptr addrspace(5) %result
  %kept.to = getelementptr %record, ptr addrspace(1) %row, i32 1
  %returned.to = getelementptr %record, ptr addrspace(1) %row, i32 2
  store %record %kept, ptr addrspace(1) %kept.to
  store %record %returned, ptr addrspace(1) %returned.to
  ret void
}
