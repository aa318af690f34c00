; 1 / 3 rounded down and up, and 2^24 + 1 rounded up.
; EXPECT: --kernel k f32=3 i32=16777217 i32[3] => arg2: i32[]=1051372202,1051372203,1266679809
define ptx_kernel void @k(float %x, i32 %n, ptr addrspace(1) %p) strictfp {
  %a = call float @llvm.experimental.constrained.fdiv.f32(float 1.0, float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
  %b = call float @llvm.experimental.constrained.fdiv.f32(float 1.0, float %x, metadata !"round.upward", metadata !"fpexcept.ignore")
  %c = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %n, metadata !"round.upward", metadata !"fpexcept.ignore")
  %1 = insertvalue [3 x float] poison, float %a, 0
  %2 = insertvalue [3 x float] %1, float %b, 1
  %3 = insertvalue [3 x float] %2, float %c, 2
  store [3 x float] %3, ptr addrspace(1) %p
  ret void
}
