target triple = "amdgcn-amd-amdhsa"

%pair = type { i16, double }

@tile = internal unnamed_addr addrspace(3) global [64 x float] undef, align 4
@handlers = protected addrspace(4) constant [1 x float (float)*] [float (float)* @halve]

declare i32 @llvm.amdgcn.workitem.id.x()
declare i8 addrspace(4)* @llvm.amdgcn.dispatch.ptr()
declare void @llvm.amdgcn.s.barrier()
declare void @inspect(%pair addrspace(5)* byval(%pair) align 8, i16 zeroext)

define hidden float @halve(float %x) noinline {
  %y = fmul float %x, 0.5
  ret float %y
}

define protected amdgpu_kernel void @reverse(float addrspace(1)* nocapture %data, i32 %which) #0 {
  %slot = alloca %pair, align 8, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x(), !range !1
  %packet = call i8 addrspace(4)* @llvm.amdgcn.dispatch.ptr()
  %size.byte = getelementptr inbounds i8, i8 addrspace(4)* %packet, i64 4
  %size.at = bitcast i8 addrspace(4)* %size.byte to i16 addrspace(4)*
  %size = load i16, i16 addrspace(4)* %size.at, align 4, !invariant.load !2
  %at = getelementptr inbounds float, float addrspace(1)* %data, i32 %id
  %x = load float, float addrspace(1)* %at, align 4
  %mine = getelementptr inbounds [64 x float], [64 x float] addrspace(3)* @tile, i32 0, i32 %id
  store float %x, float addrspace(3)* %mine, align 4
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %mirror = xor i32 %id, 63
  %theirs = getelementptr inbounds [64 x float], [64 x float] addrspace(3)* @tile, i32 0, i32 %mirror
  %y = load float, float addrspace(3)* %theirs, align 4
  %entry = getelementptr [1 x float (float)*], [1 x float (float)*] addrspace(4)* @handlers, i32 0, i32 %which
  %handler = load float (float)*, float (float)* addrspace(4)* %entry
  %z = call float %handler(float %y)
  %copy = call float asm "v_mov_b32 $0, $1", "=v,v"(float %z)
  store float %copy, float addrspace(1)* %at, align 4
  store %pair { i16 1, double 2.0 }, %pair addrspace(5)* %slot
  call void @inspect(%pair addrspace(5)* byval(%pair) align 8 %slot, i16 zeroext %size)
  ret void
}

attributes #0 = { convergent nounwind "amdgpu-flat-work-group-size"="64,64" }

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!1 = !{i32 0, i32 64}
!2 = !{}
