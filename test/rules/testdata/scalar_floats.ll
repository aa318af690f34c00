; for gfx1150 gfx1200
define amdgpu_kernel void @extremes(float %a, float %b, ptr addrspace(1) %out) {
  %least = call nnan float @llvm.minnum.f32(float %a, float %b)
  %greatest = call nnan float @llvm.maxnum.f32(float %a, float %b)
  store volatile float %least, ptr addrspace(1) %out
  store volatile float %greatest, ptr addrspace(1) %out
  ret void
}
