; Fact: scalar and vector memory keep no order between them, so the s_load of %p has to finish (lgkmcnt(0)) before a vector
; store to %p is issued. Otherwise %old may be the stored value.
; Source: LLVM 21, SIInsertWaitcnts.cpp (SLoadAddresses); its test smrd_vmem_war.ll.
; EXPECT: --kernel take i32[]=7 i32[1] => arg1: i32[]=7
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @take(ptr addrspace(1) %p, ptr addrspace(1) %out) {
  %old = load i32, ptr addrspace(1) %p, align 4
  store i32 0, ptr addrspace(1) %p, align 4
  store i32 %old, ptr addrspace(1) %out, align 4
  ret void
}
