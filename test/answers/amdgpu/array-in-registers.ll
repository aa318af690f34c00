; The array stays in registers. Each lane overwrites another element of its own array, and reads the third.
; EXPECT: --kernel k --block 4 i32[4] => arg0: i32[]=30,30,7,30
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %array = alloca [4 x i32], addrspace(5)
  store <4 x i32> <i32 10, i32 20, i32 30, i32 40>, ptr addrspace(5) %array
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr inbounds i32, ptr addrspace(5) %array, i32 %lane
  store i32 7, ptr addrspace(5) %mine
  %third = getelementptr inbounds i32, ptr addrspace(5) %array, i32 2
  %x = load i32, ptr addrspace(5) %third
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %lane
  store i32 %x, ptr addrspace(1) %at
  ret void
}
