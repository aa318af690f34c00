define i32 @reload(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %first = load i32, ptr addrspace(3) %p
  %again = load i32, ptr addrspace(3) %p
  %sum = add i32 %first, %again
  store i32 %sum, ptr addrspace(3) %q
  %last = load i32, ptr addrspace(3) %p
  %unused = mul i32 %last, %last
  ret i32 %last
}
