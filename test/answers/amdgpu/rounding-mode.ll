; 1 + 2^-30, rounded up and then to nearest. Neither sum may be folded, or pass a change of the mode.
; EXPECT: --kernel k i32[2] => arg0: i32[]=1065353217,1065353216
define amdgpu_kernel void @k(ptr addrspace(1) %p) strictfp {
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 1)
  %up = call float @llvm.experimental.constrained.fadd.f32(float 1.0, float 0x3E10000000000000, metadata !"round.dynamic", metadata !"fpexcept.strict")
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 0)
  %near = call float @llvm.experimental.constrained.fadd.f32(float 1.0, float 0x3E10000000000000, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %first = insertelement <2 x float> poison, float %up, i32 0
  %both = insertelement <2 x float> %first, float %near, i32 1
  store <2 x float> %both, ptr addrspace(1) %p
  ret void
}
