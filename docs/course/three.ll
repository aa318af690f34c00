define i32 @three(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(3) %r) {
  %a = load i32, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  %c = load i32, ptr addrspace(3) %r
  %square = mul i32 %a, %a
  %sum = add i32 %square, %c
  %result = xor i32 %sum, %b
  ret i32 %result
}
