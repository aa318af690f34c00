; Each thread exchanges the two halves of its row of 32 dwords.
define amdgpu_kernel void @exchange(ptr addrspace(1) %rows) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %left = getelementptr inbounds [32 x i32], ptr addrspace(1) %rows, i32 %i
  %right = getelementptr inbounds i32, ptr addrspace(1) %left, i32 16
  %a = load <16 x i32>, ptr addrspace(1) %left, align 16
  %b = load <16 x i32>, ptr addrspace(1) %right, align 16
  store <16 x i32> %b, ptr addrspace(1) %left, align 16
  store <16 x i32> %a, ptr addrspace(1) %right, align 16
  ret void
}
