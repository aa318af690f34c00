define i32 @only(i32 %a, i32 %b) {
  %either = or i32 %a, %b
  %r = sub i32 %either, %b
  ret i32 %r
}

define i32 @kept(i32 %a, i32 %b, ptr addrspace(1) %out) {
  %either = or i32 %a, %b
  store i32 %either, ptr addrspace(1) %out
  %r = sub i32 %either, %b
  ret i32 %r
}
