; noalias promises that the store leaves *p alone, so the second load can go above it.
define i32 @square(ptr addrspace(3) noalias %p, ptr addrspace(3) noalias %calls) {
  %a = load i32, ptr addrspace(3) %p
  %b = load i32, ptr addrspace(3) %p
  %old = load i32, ptr addrspace(3) %calls
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(3) %calls
  %square = mul i32 %a, %b
  ret i32 %square
}
