; Each lane has a buffer of its own over the same words, one word longer than the last lane's.
; It loads two words, of which those beyond its end are zero, and stores their sum, which only the last lane can.
; EXPECT: --kernel k --block 4 i32[]=1,10,0 i32[4] => arg1: i32[]=0,1,11,11
; EXPECT: --kernel k --block 4 i32[]=1,10,0 i32[4] => arg0: i32[]=1,10,14
; On gfx700 llc crashes.
; ON: gfx9 gfx1
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %bytes = shl i32 %lane, 2
  %size = zext i32 %bytes to i64
  %b = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %p, i16 0, i64 %size, i32 822243328)
  %v = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v2i32(ptr addrspace(8) %b, i32 0, i32 0, i32 0)
  %sum = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %v)
  %marked = add i32 %sum, %lane
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %marked, ptr addrspace(8) %b, i32 8, i32 0, i32 0)
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %q
  ret void
}
