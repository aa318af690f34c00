; With FP16_OVFL set, a half that overflows is 65504, but an infinity stays one.
; ON: gfx9 gfx1
; EXPECT: --kernel k --block 1 f32=1e6 i16[1] => arg1: i16[]=31743
; EXPECT: --kernel k f32=inf i16[1] => arg1: i16[]=31744
; ALSO LLC
define amdgpu_kernel void @k(float %x, ptr addrspace(1) %p) {
  call void @llvm.amdgcn.s.setreg(i32 1473, i32 1)
  ; The mode is documented for the vector unit, so the value must differ between lanes.
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %extra = uitofp i32 %lane to float
  %sum = fadd float %x, %extra
  %h = fptrunc float %sum to half
  store half %h, ptr addrspace(1) %p
  ret void
}
