; What the sign-mask combine is made of: 64-bit logic splits into halves, and fneg and fabs
; pass through selects and bitcasts.
; RUN: minillc -mcpu=gfx900 %s

define i64 @and_high(i64 %a) {
  %r = and i64 %a, u0x0000FFFFFFFFFFFF
  ret i64 %r
}

define i64 @or_low(i64 %a) {
  %r = or i64 %a, 5
  ret i64 %r
}

define i64 @xor_high(i64 %a) {
  %r = xor i64 %a, u0x700000000
  ret i64 %r
}

define float @fneg_of_select(i1 %c, float %a, float %b) {
  %chosen = select i1 %c, float %a, float %b
  %r = fneg float %chosen
  ret float %r
}

define float @fabs_of_select(i1 %c, float %a, float %b) {
  %chosen = select i1 %c, float %a, float %b
  %r = call float @llvm.fabs.f32(float %chosen)
  ret float %r
}

define double @fneg_of_wide_select(i1 %c, double %a, double %b) {
  %chosen = select i1 %c, double %a, double %b
  %r = fneg double %chosen
  ret double %r
}

define float @fneg_of_cast_select(i1 %c, i32 %a, i32 %b) {
  %chosen = select i1 %c, i32 %a, i32 %b
  %cast = bitcast i32 %chosen to float
  %r = fneg float %cast
  ret float %r
}

define i32 @select_of_cast_fabs(i1 %c, float %a, i32 %b) {
  %magnitude = call float @llvm.fabs.f32(float %a)
  %cast = bitcast float %magnitude to i32
  %r = select i1 %c, i32 %cast, i32 %b
  ret i32 %r
}

declare float @llvm.fabs.f32(float)
