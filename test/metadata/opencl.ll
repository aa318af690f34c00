; What clang says of an OpenCL kernel that calls printf.
define amdgpu_kernel void @k(ptr addrspace(1) %0, ptr addrspace(4) %1, ptr addrspace(4) %2, ptr addrspace(1) %3)
    !kernel_arg_name !1 !kernel_arg_type !2 !kernel_arg_base_type !2 !kernel_arg_type_qual !3 !kernel_arg_access_qual !4
    !vec_type_hint !5 !work_group_size_hint !6 {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  store ptr addrspace(4) %hidden, ptr addrspace(1) %0
  ret void
}

!llvm.printf.fmts = !{!0}

!0 = !{!"1:1:4:%d\\n"}
!1 = !{!"data", !"picture", !"how", !"feed"}
!2 = !{!"int*", !"image2d_t", !"sampler_t", !"int"}
!3 = !{!"restrict const", !"", !"", !"pipe"}
!4 = !{!"none", !"read_only", !"none", !"read_only"}
!5 = !{<4 x i32> poison, i32 0}
!6 = !{i32 8, i32 2, i32 1}
