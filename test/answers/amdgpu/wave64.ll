; All 40 lanes are in one wave, and the 20 odd ones vote.
; ON: gfx10 gfx11 gfx12
; EXPECT: --kernel k --block 40 i64[1] => arg0: i64[]=733007751850
; HAS: wavefront_size32 0
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p) "target-features"="+wavefrontsize64" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %lane to i1
  br i1 %odd, label %vote, label %done
vote:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  store i64 %mask, ptr addrspace(1) %p
  br label %done
done:
  ret void
}
