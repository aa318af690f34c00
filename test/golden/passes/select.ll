; RUN: minillc -mcpu=gfx900 -stop-after=select %s
; RUN: minillc -mcpu=sm_80 -stop-after=select %s
; One function for each family of patterns: integer, float, masks, and on AMDptr addrspace(1)U the scalar unit.
define i32 @integer(i32 %a, i32 %b) {
  %s = shl i32 %a, 2
  %r = add i32 %s, %b
  ret i32 %r
}

define float @float(float %a, float %b) {
  %n = fneg float %a
  %r = call float @llvm.fma.f32(float %n, float %b, float %b)
  ret float %r
}

define i1 @masks(i32 %a, float %b) {
  %x = icmp eq i32 %a, 0
  %y = fcmp olt float %b, 1.0
  %r = and i1 %x, %y
  ret i1 %r
}

define i32 @scalar(i32 inreg %a, i32 inreg %b) {
  %r = mul i32 %a, %b
  ret i32 %r
}
