; RUN: minillc -mcpu=gfx900 -stop-after=split-kernels %s
; The call goes to a twin that is no kernel.
define amdgpu_kernel void @inner(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @outer(ptr addrspace(1) %p) {
  call void @inner(ptr addrspace(1) %p)
  ret void
}
