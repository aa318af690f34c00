; RUN: minillc -mcpu=gfx900 -stop-after=lower-pressure %s
; Each product moves down to the exclusive or that uses it.
define i32 @products(<16 x i32> %x, i32 %k) {
  %first = insertelement <16 x i32> poison, i32 %k, i32 0
  %ks = shufflevector <16 x i32> %first, <16 x i32> poison, <16 x i32> zeroinitializer
  %products = mul <16 x i32> %x, %ks
  %p = call i32 @llvm.vector.reduce.xor.v16i32(<16 x i32> %products)
  %q = call i32 @llvm.vector.reduce.or.v16i32(<16 x i32> %x)
  %r = sub i32 %p, %q
  ret i32 %r
}
