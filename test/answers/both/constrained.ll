; In the default and the dynamic rounding mode these are the plain operations: (1.5 * 4 + 0.25) / 2, cut to 3, is less than 4.
; EXPECT: --kernel k f32[]=1.5,0 => arg0: f32[]=3.125,3
define KERNEL void @k(ptr addrspace(1) %p) strictfp {
  %x = load float, ptr addrspace(1) %p
  %a = call float @llvm.experimental.constrained.fmul.f32(float %x, float 4.0, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  %b = call float @llvm.experimental.constrained.fadd.f32(float %a, float 0.25, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %c = call float @llvm.experimental.constrained.fdiv.f32(float %b, float 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %d = call float @llvm.experimental.constrained.trunc.f32(float %c, metadata !"fpexcept.strict")
  %less = call i1 @llvm.experimental.constrained.fcmps.f32(float %d, float 4.0, metadata !"olt", metadata !"fpexcept.strict")
  %e = select i1 %less, float %d, float 0.0
  store float %c, ptr addrspace(1) %p
  %q = getelementptr float, ptr addrspace(1) %p, i64 1
  store float %e, ptr addrspace(1) %q
  ret void
}
