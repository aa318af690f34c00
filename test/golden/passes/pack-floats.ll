; RUN: minillc -mcpu=gfx942 -stop-after=pack-floats %s
; The two sums lie in pairs of registers, so one instruction makes both.
define void @sums(ptr addrspace(1) %p, float %b) {
  %a = load <2 x float>, ptr addrspace(1) %p
  %one = insertelement <2 x float> poison, float %b, i32 0
  %both = shufflevector <2 x float> %one, <2 x float> poison, <2 x i32> zeroinitializer
  %r = fadd <2 x float> %a, %both
  store <2 x float> %r, ptr addrspace(1) %p
  ret void
}
