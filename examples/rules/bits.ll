define i32 @either(i32 %a, i32 %b) {
  %both = and i32 %a, %b
  %one = xor i32 %a, %b
  %r = add i32 %both, %one
  ret i32 %r
}

define i32 @kept(i32 %a, i32 %b, ptr addrspace(1) %out) {
  %both = and i32 %a, %b
  store i32 %both, ptr addrspace(1) %out
  %one = xor i32 %a, %b
  %r = add i32 %both, %one
  ret i32 %r
}
