; The constant's bits are those of the float 1.0, but as halves they are 0 and 1.875.
; ON: gfx90a gfx942 gfx10 gfx11 gfx12
; EXPECT: --kernel k --block 1 f16[]=3,2 f32[1] => arg1: f32[]=3.75
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %out) {
  %x = load <2 x half>, ptr addrspace(1) %p
  %r = call float @llvm.amdgcn.fdot2(<2 x half> %x, <2 x half> <half 0xH0000, half 0xH3F80>, float 0.0, i1 false)
  store float %r, ptr addrspace(1) %out
  ret void
}
