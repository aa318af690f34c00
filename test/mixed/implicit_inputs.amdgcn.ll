; A function finds its position and the launch's pointers where its callers, of either make, left them.

define i32 @back() {
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  %block = call i32 @llvm.amdgcn.workgroup.id.y()
  %scaled = shl i32 %block, 8
  %r = or i32 %scaled, %z
  ret i32 %r
}

define [9 x i32] @far() {
  %relayed = call i32 @back()
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  %block.x = call i32 @llvm.amdgcn.workgroup.id.x()
  %block.y = call i32 @llvm.amdgcn.workgroup.id.y()
  %block.z = call i32 @llvm.amdgcn.workgroup.id.z()
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %sizes.at = getelementptr i8, ptr addrspace(4) %packet, i32 4
  %sizes = load i32, ptr addrspace(4) %sizes.at
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %blocks.at = getelementptr i8, ptr addrspace(4) %hidden, i32 4
  %blocks = load i32, ptr addrspace(4) %blocks.at
  %r0 = insertvalue [9 x i32] poison, i32 %relayed, 0
  %r1 = insertvalue [9 x i32] %r0, i32 %x, 1
  %r2 = insertvalue [9 x i32] %r1, i32 %y, 2
  %r3 = insertvalue [9 x i32] %r2, i32 %z, 3
  %r4 = insertvalue [9 x i32] %r3, i32 %block.x, 4
  %r5 = insertvalue [9 x i32] %r4, i32 %block.y, 5
  %r6 = insertvalue [9 x i32] %r5, i32 %block.z, 6
  %r7 = insertvalue [9 x i32] %r6, i32 %sizes, 7
  %r8 = insertvalue [9 x i32] %r7, i32 %blocks, 8
  ret [9 x i32] %r8
}

define void @near(ptr addrspace(1) %row, i32 %uniform) {
  %found = call [9 x i32] @far()
  store [9 x i32] %found, ptr addrspace(1) %row
  ret void
}
