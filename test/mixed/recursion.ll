; The two sides call each other to a depth that differs between lanes. Each has a frame that the
; other writes to, one of them realigned, and one call is through a pointer.

define i32 @far(i32 %depth, ptr addrspace(5) %above) {
  %slot = alloca i32, align 64, addrspace(5)
  store i32 %depth, ptr addrspace(5) %above
  %done = icmp eq i32 %depth, 0
  br i1 %done, label %bottom, label %deeper

deeper:
  %less = sub i32 %depth, 1
  %below = call i32 @back(i32 %less, ptr addrspace(5) %slot)
  %left = load i32, ptr addrspace(5) %slot
  %scaled = mul i32 %below, 31
  %r = add i32 %scaled, %left
  ret i32 %r

bottom:
  ret i32 7
}

define i32 @back(i32 %depth, ptr addrspace(5) %above) {
  %slot = alloca i32, addrspace(5)
  %below = call i32 @far(i32 %depth, ptr addrspace(5) %slot)
  %left = load i32, ptr addrspace(5) %slot
  store i32 %below, ptr addrspace(5) %above
  %r = xor i32 %below, %left
  ret i32 %r
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %slot = alloca i32, addrspace(5)
  %x = load i32, ptr addrspace(1) %row
  %depth = and i32 %x, 7
  %negative = icmp slt i32 %x, 0
  %callee = select i1 %negative, ptr @far, ptr @back
  %r = call i32 %callee(i32 %depth, ptr addrspace(5) %slot)
  store i32 %r, ptr addrspace(1) %row
  ret void
}
