; A is all ones, and column n of B is all n. With a depth of 4, each product adds 4 * n to column n, and the loop makes three.
; ON: gfx90a gfx942
; EXPECT: --kernel k --block 64 f32[16] i32=3 => arg0: f32[]=0,12,24,36,48,60,72,84,96,108,120,132,144,156,168,180
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %column = and i32 %lane, 15
  %b = uitofp i32 %column to float
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi <4 x float> [zeroinitializer, %entry], [%more, %loop]
  %more = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float 1.0, float %b, <4 x float> %sum, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %r = extractelement <4 x float> %more, i32 2
  %q = getelementptr float, ptr addrspace(1) %p, i32 %column
  store float %r, ptr addrspace(1) %q
  ret void
}
