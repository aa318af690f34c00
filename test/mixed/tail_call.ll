; A call in tail position, with stack arguments that change places, returns to the first caller.

define void @last([32 x i32] %filler, ptr addrspace(1) %row, i32 %a, i32 %b) {
  %difference = sub i32 %a, %b
  store i32 %difference, ptr addrspace(1) %row
  ret void
}

define void @far([32 x i32] %filler, ptr addrspace(1) %row, i32 %a, i32 %b) {
  tail call void @last([32 x i32] %filler, ptr addrspace(1) %row, i32 %b, i32 %a)
  ret void
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %x = load i32, ptr addrspace(1) %row
  call void @far([32 x i32] zeroinitializer, ptr addrspace(1) %row, i32 %x, i32 %uniform)
  %next = getelementptr i32, ptr addrspace(1) %row, i32 1
  call void @far([32 x i32] zeroinitializer, ptr addrspace(1) %next, i32 %x, i32 %uniform)
  ret void
}
