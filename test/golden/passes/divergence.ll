; RUN: minillc -mcpu=gfx900 -stop-after=divergence %s
; The phi has only constants, but lanes reach it by different ways, so it is divergent. The square is not.
define amdgpu_kernel void @join(ptr addrspace(1) %p, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %id
  %square = mul i32 %n, %n
  %first = icmp eq i32 %id, 0
  br i1 %first, label %then, label %join
then:
  store volatile i32 %square, ptr addrspace(1) %at
  br label %join
join:
  %r = phi i32 [ 1, %then ], [ 2, %entry ]
  store volatile i32 %r, ptr addrspace(1) %at
  ret void
}
