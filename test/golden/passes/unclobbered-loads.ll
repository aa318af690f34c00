; RUN: minillc -mcpu=gfx900 -stop-after=select %s
; The load before the store may use the scalar cache, and the one after it may not. Selection shows the mark.
define amdgpu_kernel void @twice(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %before = load i32, ptr addrspace(1) %p
  store i32 %before, ptr addrspace(1) %q
  %after = load i32, ptr addrspace(1) %p
  %sum = add i32 %after, 1
  store i32 %sum, ptr addrspace(1) %q
  ret void
}
