; @middle keeps %x in a VGPR that @leaf leaves alone, and the kernel must avoid those of both.
; EXPECT: --kernel k --block 3 i32[3] => arg0: i32[]=0,7,20
; ALSO LLC
define internal i32 @leaf(i32 %x) noinline {
  %square = mul i32 %x, %x
  ret i32 %square
}
define internal i32 @middle(i32 %x) noinline {
  %square = call i32 @leaf(i32 %x)
  %sum = add i32 %square, %x
  %r = mul i32 %sum, 3
  ret i32 %r
}
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %x = call i32 @middle(i32 %lane)
  %sum = add i32 %x, %lane
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %lane
  store i32 %sum, ptr addrspace(1) %at
  ret void
}
