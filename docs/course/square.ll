; Counts a call in *calls, and returns the square of *p. The two pointers never overlap.
define i32 @square(ptr addrspace(3) noalias %p, ptr addrspace(3) noalias %calls) {
  %a = load i32, ptr addrspace(3) %p
  %old = load i32, ptr addrspace(3) %calls
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(3) %calls
  %b = load i32, ptr addrspace(3) %p
  %square = mul i32 %a, %b
  ret i32 %square
}
