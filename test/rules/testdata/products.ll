; for gfx906 gfx942 gfx1100
define i32 @signed_dot(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %c) {
  %a = load <4 x i8>, ptr addrspace(1) %p
  %b = load <4 x i8>, ptr addrspace(1) %q
  %x = sext <4 x i8> %a to <4 x i32>
  %y = sext <4 x i8> %b to <4 x i32>
  %products = mul <4 x i32> %x, %y
  %sum = call i32 @llvm.vector.reduce.add(<4 x i32> %products)
  %r = add i32 %sum, %c
  ret i32 %r
}

define i32 @unsigned_dot(i32 %p, i32 %q) {
  %a = bitcast i32 %p to <4 x i8>
  %b = bitcast i32 %q to <4 x i8>
  %x = zext <4 x i8> %a to <4 x i32>
  %y = zext <4 x i8> %b to <4 x i32>
  %products = mul <4 x i32> %x, %y
  %sum = call i32 @llvm.vector.reduce.add(<4 x i32> %products)
  ret i32 %sum
}

define float @halves(<2 x half> %a, half %b, float %c) {
  %high = extractelement <2 x half> %a, i32 1
  %negated = fneg half %b
  %x = fpext half %high to float
  %y = fpext half %negated to float
  %r = call float @llvm.fma.f32(float %x, float %y, float %c)
  ret float %r
}

define <3 x float> @clamped(float %a, float %b, float %c) {
  %sum = fadd float %a, %b
  %product = fmul float %a, %b
  %fused = call float @llvm.fma.f32(float %a, float %b, float %c)
  %one = insertelement <3 x float> poison, float %sum, i32 0
  %two = insertelement <3 x float> %one, float %product, i32 1
  %all = insertelement <3 x float> %two, float %fused, i32 2
  %above = call <3 x float> @llvm.maxnum(<3 x float> %all, <3 x float> zeroinitializer)
  %r = call <3 x float> @llvm.minnum(<3 x float> %above, <3 x float> splat (float 1.0))
  ret <3 x float> %r
}

define amdgpu_kernel void @wide_counts(i64 %x, ptr addrspace(1) %out) {
  %ones = call i64 @llvm.ctpop.i64(i64 %x)
  %above = call i64 @llvm.ctlz.i64(i64 %x, i1 false)
  %below = call i64 @llvm.cttz.i64(i64 %x, i1 false)
  store volatile i64 %ones, ptr addrspace(1) %out
  %second = getelementptr i64, ptr addrspace(1) %out, i32 1
  store volatile i64 %above, ptr addrspace(1) %second
  %third = getelementptr i64, ptr addrspace(1) %out, i32 2
  store volatile i64 %below, ptr addrspace(1) %third
  ret void
}

define bfloat @flushed_bfloat_fma(bfloat %a, bfloat %b, bfloat %c) "denormal-fp-math-f32"="preserve-sign" {
  %r = call bfloat @llvm.fma.bf16(bfloat %a, bfloat %b, bfloat %c)
  ret bfloat %r
}
