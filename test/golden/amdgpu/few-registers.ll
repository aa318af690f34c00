; RUN: minillc -mcpu=gfx900 %s
; A function with few registers gets slower code, and is not refused.

declare i32 @llvm.amdgcn.workitem.id.x()

; With xnack the operands of a run of accesses usually stay alive to its end. Here they would not fit.
define amdgpu_kernel void @long_clause(ptr addrspace(1) noalias %from, ptr addrspace(1) noalias %to) "amdgpu-num-vgpr"="10" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from0 = getelementptr inbounds [6 x <4 x i32>], ptr addrspace(1) %from, i32 %id
  %from1 = getelementptr inbounds i8, ptr addrspace(1) %from0, i64 32
  %from2 = getelementptr inbounds i8, ptr addrspace(1) %from0, i64 64
  %to0 = getelementptr inbounds [6 x <4 x i32>], ptr addrspace(1) %to, i32 %id
  %to1 = getelementptr inbounds i8, ptr addrspace(1) %to0, i64 32
  %to2 = getelementptr inbounds i8, ptr addrspace(1) %to0, i64 64
  %a = load <4 x i32>, ptr addrspace(1) %from0
  %b = load <4 x i32>, ptr addrspace(1) %from1
  %c = load <4 x i32>, ptr addrspace(1) %from2
  store <4 x i32> %a, ptr addrspace(1) %to0
  store <4 x i32> %b, ptr addrspace(1) %to1
  store <4 x i32> %c, ptr addrspace(1) %to2
  ret void
}

; An indexed move would need all ten elements in a row of registers.
define amdgpu_kernel void @long_vector(ptr addrspace(1) %data, i32 %write, i32 %read) "amdgpu-num-vgpr"="10" {
  %vector = load <10 x i32>, ptr addrspace(1) %data, align 4
  %write.index = and i32 %write, 7
  %read.index = and i32 %read, 7
  %changed = insertelement <10 x i32> %vector, i32 42, i32 %write.index
  %element = extractelement <10 x i32> %changed, i32 %read.index
  store i32 %element, ptr addrspace(1) %data
  ret void
}
