; for gfx900 gfx700 gfx1100 sm_80
; Rules whose patterns only the legaliser or another rule makes, or that need a context.

define i32 @offsets_inside_an_object(ptr addrspace(1) %p) {
  %a = getelementptr inbounds i8, ptr addrspace(1) %p, i64 4
  %b = getelementptr inbounds i8, ptr addrspace(1) %a, i64 8
  %r = load i32, ptr addrspace(1) %b
  ret i32 %r
}

; Division by zero is undefined only if it runs.
define i32 @divide_by_zero(i32 %x, ptr addrspace(1) %p) {
entry:
  %never = icmp eq i32 %x, 123456789
  br i1 %never, label %divide, label %done
divide:
  %a = udiv i32 %x, 0
  %b = sdiv i32 %x, 0
  %c = urem i32 %x, 0
  %d = srem i32 %x, 0
  store volatile i32 %a, ptr addrspace(1) %p
  store volatile i32 %b, ptr addrspace(1) %p
  store volatile i32 %c, ptr addrspace(1) %p
  store volatile i32 %d, ptr addrspace(1) %p
  br label %done
done:
  ret i32 %x
}

define half @range_of_halves(half %a, half %b, half %c) {
  %low = call nnan half @llvm.minnum.f16(half %a, half %b)
  %r = call nnan half @llvm.maxnum.f16(half %low, half %c)
  ret half %r
}

define <2 x half> @range_of_pairs(<2 x half> %a, <2 x half> %b, <2 x half> %c) {
  %low = call nnan <2 x half> @llvm.minnum.v2f16(<2 x half> %a, <2 x half> %b)
  %r = call nnan <2 x half> @llvm.maxnum.v2f16(<2 x half> %low, <2 x half> %c)
  ret <2 x half> %r
}

define double @range_of_doubles(double %a, double %b, double %c) {
  %low = call nnan double @llvm.minnum.f64(double %a, double %b)
  %r = call nnan double @llvm.maxnum.f64(double %low, double %c)
  ret double %r
}

define i1 @signed_product_overflows(i64 %a, i64 %b) {
  %both = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %a, i64 %b)
  %r = extractvalue { i64, i1 } %both, 1
  ret i1 %r
}

define i1 @short_products_overflow(i16 %a, i16 %b) {
  %signed = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %a, i16 %b)
  %unsigned = call { i16, i1 } @llvm.umul.with.overflow.i16(i16 %a, i16 %b)
  %x = extractvalue { i16, i1 } %signed, 1
  %y = extractvalue { i16, i1 } %unsigned, 1
  %r = xor i1 %x, %y
  ret i1 %r
}

; Odd widths are promoted, which makes anyext and sext_in.
define i64 @odd_widths(i32 %x, i16 %y, i64 %z) {
  %a = trunc i64 %z to i40
  %b = sext i40 %a to i64
  %c = trunc i32 %x to i24
  %d = sext i24 %c to i64
  %e = trunc i16 %y to i5
  %f = sext i5 %e to i16
  %g = zext i16 %f to i64
  %bd = add i64 %b, %d
  %r = add i64 %bd, %g
  ret i64 %r
}

define i64 @sign_from_within(i64 %x, i32 %y) {
  %opaque = freeze i64 %x
  %up = shl i64 %opaque, 32
  %a = ashr i64 %up, 32
  %wide = zext i32 %y to i64
  store volatile i64 %wide, ptr addrspace(1) @sink
  %high = shl i64 %wide, 44
  %b = ashr i64 %high, 44
  %r = add i64 %a, %b
  ret i64 %r
}

; An extension of which only the low bits are wanted becomes an anyext.
define i64 @extensions_not_wanted(i16 %x, i8 %y) {
  %p = freeze i16 %x
  %a = sext i16 %p to i64
  %b = mul i64 %a, %a
  %c = sext i16 %p to i48
  %d = mul i48 %c, 12345
  %e = zext i48 %d to i64
  %q = freeze i8 %y
  %f = sext i8 %q to i64
  %g = and i64 %f, 113
  %be = xor i64 %b, %e
  %r = add i64 %be, %g
  ret i64 %r
}

define i64 @uniform_shifts(i64 inreg %x, i64 inreg %y) {
  %a = shl i64 %x, 5
  %b = lshr i64 %y, 7
  %c = ashr i64 %x, 9
  %ab = add i64 %a, %b
  %r = add i64 %ab, %c
  ret i64 %r
}

define float @approximate_reciprocal(float %x) {
  %r = call float @llvm.tanh.f32(float %x)
  ret float %r
}

; Only legalising the outer product shows that the inner one's high half is not needed.
define i64 @product_into_high_half(i32 %a, i32 %b, i32 %c, i32 %d, i32 %h) {
  %ua = zext i32 %a to i64
  %ub = zext i32 %b to i64
  %sc = sext i32 %c to i64
  %sd = sext i32 %d to i64
  %unsigned = mul i64 %ua, %ub
  %signed = mul i64 %sc, %sd
  %wide = zext i32 %h to i64
  %high = shl i64 %wide, 32
  %x = mul i64 %unsigned, %high
  %y = mul i64 %signed, %high
  %r = xor i64 %x, %y
  ret i64 %r
}

; A second use keeps demanded-bits away.
define i64 @operands_with_other_uses(i32 %x, i32 %y) {
  %down = ashr i32 %x, 5
  %back = shl i32 %down, 5
  %a = zext i32 %back to i64
  %b = zext i32 %y to i64
  store volatile i32 %down, ptr addrspace(1) @sink
  store volatile i64 %a, ptr addrspace(1) @sink
  store volatile i64 %b, ptr addrspace(1) @sink
  %r = and i64 %a, %b
  ret i64 %r
}

define void @masked_by_a_count(i32 inreg %x, i16 inreg %y, i64 inreg %z) {
  %count = call i64 @llvm.ctpop.i64(i64 %z)
  %a = sext i32 %x to i64
  %short = call i16 @llvm.bitreverse.i16(i16 %y)
  %b = sext i16 %short to i64
  %product = mul i64 %a, %b
  %r = and i64 %product, %count
  store i64 %r, ptr addrspace(1) @sink
  ret void
}

define i64 @extensions_of_extensions(i16 %x, i16 %y) {
  %p = freeze i16 %x
  %a = sext i16 %p to i32
  %b = zext i32 %a to i64
  %c = and i64 %b, 1048575
  %q = freeze i16 %y
  %byte = trunc i16 %q to i8
  %d = sext i8 %byte to i64
  %e = and i64 %d, 113
  %r = add i64 %c, %e
  ret i64 %r
}

define i32 @low_half_of_a_sum(i16 %x, i64 %y) {
  %p = freeze i16 %x
  %wide = sext i16 %p to i64
  %sum = add i64 %wide, %y
  %masked = and i64 %sum, 4095
  %r = trunc i64 %masked to i32
  ret i32 %r
}

define i64 @sign_from_within_a_word(i32 %x) {
  %wide = sext i32 %x to i64
  %up = shl i64 %wide, 44
  %r = ashr i64 %up, 44
  ret i64 %r
}

define float @flushed_product_and_sum(float %a, float %b, float %c) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = call float @llvm.fmuladd.f32(float %a, float %b, float %c)
  ret float %r
}

define i64 @offsets_of_a_wide_access(ptr addrspace(1) %p) {
  %at = getelementptr inbounds i8, ptr addrspace(1) %p, i64 4
  %r = load i64, ptr addrspace(1) %at, align 1
  ret i64 %r
}

@sink = addrspace(1) global i64 0
