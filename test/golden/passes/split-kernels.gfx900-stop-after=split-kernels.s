// minigolden wrote split-kernels.gfx900-stop-after=split-kernels.s
define amdgpu_kernel void @inner(ptr addrspace(1) %p) {
0:
  store i32 1, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @outer(ptr addrspace(1) %p) {
0:
  call void @inner$body(ptr addrspace(1) %p)
  ret void
}

define internal dso_local void @inner$body(ptr addrspace(1) %p) {
0:
  store i32 1, ptr addrspace(1) %p
  ret void
}
