; One lane adds for the whole wave. Each lane still gets its own old value, and marks the element that this names.
; EXPECT: --kernel k --block 5 i32[]=1 f32[]=0.5 i32[10] => arg0: i32[]=11
; EXPECT: --kernel k --block 5 i32[]=1 f32[]=0.5 i32[10] => arg1: f32[]=10.5
; EXPECT: --kernel k --block 5 i32[]=1 f32[]=0.5 i32[10] => arg2: i32[]=0,1,0,1,0,1,0,1,0,1
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %count, ptr addrspace(1) %sum, ptr addrspace(1) %seen) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %old = atomicrmw add ptr addrspace(1) %count, i32 2 syncscope("agent") monotonic
  %term = uitofp i32 %lane to float
  %unused = atomicrmw fadd ptr addrspace(1) %sum, float %term syncscope("agent") monotonic
  %at = getelementptr i32, ptr addrspace(1) %seen, i32 %old
  store i32 1, ptr addrspace(1) %at
  ret void
}
