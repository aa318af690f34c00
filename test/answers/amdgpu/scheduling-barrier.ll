; Without the barrier, the second load would start before the product.
; EXPECT: --kernel k --block 1 i32[]=3 i32[]=4 => arg0: i32[]=13
; ALSO LLC
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load i32, ptr addrspace(1) %p
  %square = mul i32 %a, %a
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %b = load i32, ptr addrspace(1) %q
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  %sum = add i32 %square, %b
  store i32 %sum, ptr addrspace(1) %p
  ret void
}
