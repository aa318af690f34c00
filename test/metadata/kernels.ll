; Kernels whose launch metadata must be what llc 22 writes.

%record = type { i8, i64, [3 x i16] }

@tile = internal addrspace(3) global [33 x float] poison, align 16
@flags = internal addrspace(3) global [3 x i8] poison
@dynamic = external addrspace(3) global [0 x i32], align 8

define amdgpu_kernel void @nothing() #0 {
  ret void
}

define amdgpu_kernel void @scalars(i1 %a, i8 %b, i16 %c, i8 %d, i32 %e, i64 %f, half %g, double %h, i128 %i, i24 %j, bfloat %k) #0 {
  ret void
}

define amdgpu_kernel void @vectors(i8 %a, <3 x i8> %b, <3 x i16> %c, <3 x float> %d, <5 x i32> %e, <4 x i1> %f, <16 x double> %g) #0 {
  ret void
}

define amdgpu_kernel void @aggregates(i8 %a, %record %b, <{ i8, i32 }> %c, [3 x i16] %d) #0 {
  ret void
}

define amdgpu_kernel void @by_reference(i8 %a, ptr addrspace(4) byref(%record) %b, ptr addrspace(4) byref(i32) align 64 %c, i8 %d) #0 {
  ret void
}

define amdgpu_kernel void @pointers(ptr %flat, ptr addrspace(1) noalias readonly %in, ptr addrspace(3) align 16 %shared,
    ptr addrspace(4) %constant, ptr addrspace(1) noalias writeonly %out, <2 x ptr addrspace(1)> %pair) #0 {
  ret void
}

define amdgpu_kernel void @every_hidden_argument(i8 %a) {
  ret void
}

define amdgpu_kernel void @few_hidden_arguments(ptr addrspace(1) %out, i32 %a) #1 {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %blocks = load i32, ptr addrspace(4) %hidden
  store i32 %blocks, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @short_hidden_arguments(i16 %a) "amdgpu-implicitarg-num-bytes"="24" {
  ret void
}

define amdgpu_kernel void @static_shared(i32 %i) #0 {
  %at = getelementptr float, ptr addrspace(3) @tile, i32 %i
  store volatile float 1.0, ptr addrspace(3) %at
  store volatile i8 1, ptr addrspace(3) @flags
  ret void
}

define amdgpu_kernel void @dynamic_shared() {
  store volatile i8 1, ptr addrspace(3) @flags
  store volatile i32 2, ptr addrspace(3) @dynamic
  ret void
}

define amdgpu_kernel void @private_array(i32 %i) #0 {
  %array = alloca [100 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %i
  store volatile i32 1, ptr addrspace(5) %at
  ret void
}

define amdgpu_kernel void @fixed_block() "amdgpu-flat-work-group-size"="128,128" "uniform-work-group-size"="true" !reqd_work_group_size !{i32 16, i32 4, i32 2} {
  ret void
}

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()

attributes #0 = { "amdgpu-no-implicitarg-ptr" }
attributes #1 = { "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" }

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
