; RUN: minillc -mcpu=gfx900 -stop-after=combine %s
; One function for each file of shared rules: arithmetic, bits, compares and float.
define i32 @arithmetic(i32 %a, i32 %b) {
  %s = add i32 %a, %b
  %d = sub i32 %s, %b
  %r = mul i32 %d, 8
  ret i32 %r
}

define i32 @bits(i32 %a) {
  %l = shl i32 %a, 8
  %r = lshr i32 %l, 8
  ret i32 %r
}

define i32 @compares(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  %r = select i1 %less, i32 %a, i32 %b
  ret i32 %r
}

define float @float(float %a, float %b) {
  %n = fneg float %b
  %r = fadd float %a, %n
  ret float %r
}
