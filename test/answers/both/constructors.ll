; Constructors run by rising priority before the kernel, and destructors by falling priority after it.
; Each appends its digit to a number.
; EXPECT: --kernel k i32[1] => arg0: i32[]=12354
; ALSO LLC
@number = addrspace(1) global i32 0
@result = addrspace(1) global ptr addrspace(1) null
@llvm.global_ctors = appending addrspace(1) global [3 x {i32, ptr, ptr}] [
  {i32, ptr, ptr} {i32 65535, ptr @three, ptr null}, {i32, ptr, ptr} {i32 1000, ptr @two, ptr null}, {i32, ptr, ptr} {i32 200, ptr @one, ptr null}]
@llvm.global_dtors = appending addrspace(1) global [2 x {i32, ptr, ptr}] [
  {i32, ptr, ptr} {i32 200, ptr @four, ptr null}, {i32, ptr, ptr} {i32 65535, ptr @five, ptr null}]
define internal void @append(ptr addrspace(1) %p, i32 %digit) {
  %old = load i32, ptr addrspace(1) %p
  %shifted = mul i32 %old, 10
  %new = add i32 %shifted, %digit
  store i32 %new, ptr addrspace(1) %p
  ret void
}
define void @one() {
  call void @append(ptr addrspace(1) @number, i32 1)
  ret void
}
define void @two() {
  call void @append(ptr addrspace(1) @number, i32 2)
  ret void
}
define void @three() {
  call void @append(ptr addrspace(1) @number, i32 3)
  ret void
}
define void @four() {
  %p = load ptr addrspace(1), ptr addrspace(1) @result
  call void @append(ptr addrspace(1) %p, i32 4)
  ret void
}
define void @five() {
  %p = load ptr addrspace(1), ptr addrspace(1) @result
  call void @append(ptr addrspace(1) %p, i32 5)
  ret void
}
define KERNEL void @k(ptr addrspace(1) %p) {
  %n = load i32, ptr addrspace(1) @number
  store i32 %n, ptr addrspace(1) %p
  store ptr addrspace(1) %p, ptr addrspace(1) @result
  ret void
}
