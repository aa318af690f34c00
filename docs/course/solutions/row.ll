; Eight dwords are live at a time, instead of 32.
define amdgpu_kernel void @exchange(ptr addrspace(1) %rows) {
entry:
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %column = phi i32 [ 0, %entry ], [ %next, %loop ]
  %left = getelementptr inbounds [32 x i32], ptr addrspace(1) %rows, i32 %i, i32 %column
  %right = getelementptr inbounds i32, ptr addrspace(1) %left, i32 16
  %a = load <4 x i32>, ptr addrspace(1) %left, align 16
  %b = load <4 x i32>, ptr addrspace(1) %right, align 16
  store <4 x i32> %b, ptr addrspace(1) %left, align 16
  store <4 x i32> %a, ptr addrspace(1) %right, align 16
  %next = add i32 %column, 4
  %more = icmp ult i32 %next, 16
  br i1 %more, label %loop, label %done

done:
  ret void
}
