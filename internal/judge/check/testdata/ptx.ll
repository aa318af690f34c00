@counter = addrspace(1) global i32 5

define signext i8 @narrow(i8 %a, i8 zeroext %b) {
  %wide = zext i8 %b to i32
  %shifted = lshr i32 %wide, 4
  %high = trunc i32 %shifted to i8
  %r = add i8 %a, %high
  ret i8 %r
}

define float @strict(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %r = fadd float %product, %c
  ret float %r
}

define float @contracted(float %a, float %b, float %c) {
  %product = fmul contract float %a, %b
  %r = fadd contract float %product, %c
  ret float %r
}

define float @estimate(float %a) {
  %r = call afn float @llvm.sqrt.f32(float %a)
  ret float %r
}

define i32 @shift(i32 %a, i32 %n) {
  %r = shl i32 %a, %n
  ret i32 %r
}

define void @follow(ptr addrspace(1) %table, ptr addrspace(3) %shared, ptr byval(i32) %copy) {
  %out = load ptr addrspace(1), ptr addrspace(1) %table
  %a = load i32, ptr addrspace(3) %shared
  %b = load i32, ptr %copy
  %difference = sub i32 %a, %b
  store i32 %difference, ptr addrspace(1) %out
  ret void
}

define void @count() {
  %old = atomicrmw add ptr addrspace(1) @counter, i32 3 monotonic
  ret void
}

define ptx_kernel void @fill(ptr addrspace(1) %out, ptr addrspace(3) %shared, i32 %value) {
  store i32 %value, ptr addrspace(3) %shared
  store i8 77, ptr addrspace(1) %out
  ret void
}

define void @undefined() {
  store i32 0, ptr addrspace(1) poison
  ret void
}

define i32 @open() {
  ret i32 undef
}
