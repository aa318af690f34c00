; 1.3 and -5.2 are rounded to three bits of fraction, and come back from the upper half of a register.
; ON: gfx942 gfx12
; EXPECT: --kernel k --block 1 f32[]=1.3,-5.2 => arg0: f32[]=1.25,-5
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %in = load <2 x float>, ptr addrspace(1) %p
  %x = extractelement <2 x float> %in, i32 0
  %y = extractelement <2 x float> %in, i32 1
  %bytes = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %x, float %y, i32 0, i1 true)
  %out = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %bytes, i1 true)
  store <2 x float> %out, ptr addrspace(1) %p
  ret void
}
