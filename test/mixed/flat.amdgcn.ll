; A flat pointer to the caller's stack needs the aperture, which gfx700 loads through an implicit input.

define void @far(ptr addrspace(5) %slot, i32 %value) {
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  store volatile i32 %value, ptr %flat
  ret void
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %slot = alloca i32, addrspace(5)
  call void @far(ptr addrspace(5) %slot, i32 %uniform)
  %stored = load i32, ptr addrspace(5) %slot
  store i32 %stored, ptr addrspace(1) %row
  ret void
}
