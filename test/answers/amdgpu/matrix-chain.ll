; A is all ones, and column n of B is all n, so the product has 16 * n in column n. Its bits are the next product's
; factor, which on gfx11 needs an instruction between the two: the bytes 16 * n, 0, 0, 0, four times over.
; ON: gfx11
; EXPECT: --kernel k --block 32 i32[32] => arg0: i32[]=1,65,129,193,257,321,385,449,513,577,641,705,769,833,897,961,1,65,129,193,257,321,385,449,513,577,641,705,769,833,897,961
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %column = and i32 %lane, 15
  %bytes = mul i32 %column, 16843009
  %one = insertelement <4 x i32> poison, i32 %bytes, i32 0
  %b = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> zeroinitializer
  %first = call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v4i32(i1 false, <4 x i32> splat (i32 16843009), i1 false, <4 x i32> %b, <8 x i32> zeroinitializer, i1 false)
  %half = shufflevector <8 x i32> %first, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %second = call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v4i32(i1 true, <4 x i32> splat (i32 16843009), i1 false, <4 x i32> %half, <8 x i32> splat (i32 1), i1 false)
  %r = extractelement <8 x i32> %second, i32 5
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %lane
  store i32 %r, ptr addrspace(1) %q
  ret void
}
