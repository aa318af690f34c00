; For both targets, once KERNEL and PRIVATE are filled in.

@tile = internal addrspace(3) global [64 x float] poison
@flags = internal addrspace(3) global [8 x i32] poison
@unused = internal addrspace(3) global [100 x i32] poison
@added = external addrspace(3) global [0 x i32]

define internal i32 @lookup(i32 %i) noinline {
  %table = alloca [16 x i32], addrspace(PRIVATE)
  %slot = getelementptr i32, ptr addrspace(PRIVATE) %table, i32 %i
  %flag = getelementptr i32, ptr addrspace(3) @flags, i32 %i
  %value = load volatile i32, ptr addrspace(3) %flag
  store volatile i32 %value, ptr addrspace(PRIVATE) %slot
  %back = load volatile i32, ptr addrspace(PRIVATE) %table
  ret i32 %back
}

define KERNEL void @busy(ptr addrspace(1) %out, i32 %i) {
  %found = call i32 @lookup(i32 %i)
  %at = getelementptr float, ptr addrspace(3) @tile, i32 %found
  store volatile float 1.0, ptr addrspace(3) %at
  store volatile i32 1, ptr addrspace(3) @added
  %wide = load volatile <48 x i32>, ptr addrspace(1) %out
  store volatile <48 x i32> %wide, ptr addrspace(1) %out
  ret void
}

define void @again(i32 %n) {
  call void @again(i32 %n)
  store volatile i32 %n, ptr addrspace(1) null
  ret void
}

define KERNEL void @recursive(i32 %n) {
  call void @again(i32 %n)
  ret void
}

define KERNEL void @"odd.name"() {
  ret void
}
