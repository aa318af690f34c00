; Element 9 of each lane's vector becomes 100, and then elements 9 and 5 are added.
; EXPECT: --kernel k --block 2 i32[]=1,2,3,4,5,6,7,1,2,3,4,5,6,7,1,2,3,4,5,6,7,1,2,3,4,5,6,7,1,2,3,4 i32[2] i32=9 i32=5 => arg1: i32[]=106,101
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %out, i32 %i, i32 %j) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr <16 x i32>, ptr addrspace(1) %p, i32 %lane
  %old = load <16 x i32>, ptr addrspace(1) %row
  %new = insertelement <16 x i32> %old, i32 100, i32 %i
  %a = extractelement <16 x i32> %new, i32 %j
  %k = add i32 %j, 4
  %b = extractelement <16 x i32> %new, i32 %k
  %sum = add i32 %a, %b
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %at
  ret void
}
