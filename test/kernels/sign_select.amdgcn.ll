; ModuleID = 'sign_select.c'
source_filename = "sign_select.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @sign_select(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4, ptr noundef writeonly captures(none) %5, ptr noundef writeonly captures(none) %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = addrspacecast ptr %6 to ptr addrspace(1)
  %10 = addrspacecast ptr %5 to ptr addrspace(1)
  %11 = addrspacecast ptr %4 to ptr addrspace(1)
  %12 = addrspacecast ptr %3 to ptr addrspace(1)
  %13 = addrspacecast ptr %2 to ptr addrspace(1)
  %14 = addrspacecast ptr %1 to ptr addrspace(1)
  %15 = addrspacecast ptr %0 to ptr addrspace(1)
  %16 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %17 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %18 = getelementptr inbounds nuw i8, ptr addrspace(4) %17, i64 12
  %19 = load i16, ptr addrspace(4) %18, align 4, !range !7, !invariant.load !8, !noundef !8
  %20 = zext nneg i16 %19 to i32
  %21 = mul i32 %16, %20
  %22 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %23 = add i32 %21, %22
  %24 = zext i32 %23 to i64
  %25 = getelementptr inbounds nuw i32, ptr addrspace(1) %15, i64 %24
  %26 = load i32, ptr addrspace(1) %25, align 4, !tbaa !3, !amdgpu.noclobber !8
  %27 = shl i32 %23, 1
  %28 = zext i32 %27 to i64
  %29 = getelementptr inbounds nuw i32, ptr addrspace(1) %14, i64 %28
  %30 = load i32, ptr addrspace(1) %29, align 4, !tbaa !3, !amdgpu.noclobber !8
  %31 = or disjoint i32 %27, 1
  %32 = zext i32 %31 to i64
  %33 = getelementptr inbounds nuw i32, ptr addrspace(1) %14, i64 %32
  %34 = load i32, ptr addrspace(1) %33, align 4, !tbaa !3, !amdgpu.noclobber !8
  %35 = shl i32 %23, 3
  %36 = zext i32 %35 to i64
  %37 = getelementptr inbounds nuw i32, ptr addrspace(1) %11, i64 %36
  %38 = and i32 %26, 1
  %39 = icmp eq i32 %38, 0
  %40 = xor i32 %30, -2147483648
  %41 = select i1 %39, i32 %34, i32 %40
  store i32 %41, ptr addrspace(1) %37, align 4, !tbaa !3
  %42 = and i32 %26, 2
  %43 = icmp eq i32 %42, 0
  %44 = and i32 %30, 2147483647
  %45 = or i32 %34, -2147483648
  %46 = select i1 %43, i32 %45, i32 %44
  %47 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 4
  store i32 %46, ptr addrspace(1) %47, align 4, !tbaa !3
  %48 = and i32 %26, 4
  %49 = icmp eq i32 %48, 0
  %50 = xor i32 %7, -2147483648
  %51 = xor i32 %34, -2147483648
  %52 = select i1 %49, i32 %51, i32 %50
  %53 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  store i32 %52, ptr addrspace(1) %53, align 4, !tbaa !3
  %54 = and i32 %16, 1
  %55 = icmp eq i32 %54, 0
  %56 = and i32 %7, 2147483647
  %57 = select i1 %55, i32 %50, i32 %56
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 12
  store i32 %57, ptr addrspace(1) %58, align 4, !tbaa !3
  %59 = icmp slt i32 %30, 0
  %60 = xor i32 %30, -1
  %61 = or i32 %30, -2147483648
  %62 = select i1 %59, i32 %60, i32 %61
  %63 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 16
  store i32 %62, ptr addrspace(1) %63, align 4, !tbaa !3
  %64 = and i32 %26, 8
  %65 = icmp eq i32 %64, 0
  %66 = and i32 %34, 32767
  %67 = and i32 %30, 65535
  %68 = xor i32 %67, 32768
  %69 = select i1 %65, i32 %66, i32 %68
  %70 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 20
  store i32 %69, ptr addrspace(1) %70, align 4, !tbaa !3
  %71 = insertelement <2 x i32> poison, i32 %30, i64 0
  %72 = insertelement <2 x i32> %71, i32 %34, i64 1
  %73 = and i32 %26, 16
  %74 = icmp eq i32 %73, 0
  %75 = xor <2 x i32> %72, splat (i32 -2147483648)
  %76 = and <2 x i32> %72, <i32 -1, i32 2147483647>
  %77 = shufflevector <2 x i32> %76, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %78 = select i1 %74, <2 x i32> %77, <2 x i32> %75
  %79 = extractelement <2 x i32> %78, i64 0
  %80 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 24
  store i32 %79, ptr addrspace(1) %80, align 4, !tbaa !3
  %81 = extractelement <2 x i32> %78, i64 1
  %82 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 28
  store i32 %81, ptr addrspace(1) %82, align 4, !tbaa !3
  %83 = getelementptr inbounds nuw i64, ptr addrspace(1) %13, i64 %28
  %84 = load i64, ptr addrspace(1) %83, align 8, !tbaa !9, !amdgpu.noclobber !8
  %85 = getelementptr inbounds nuw i64, ptr addrspace(1) %13, i64 %32
  %86 = load i64, ptr addrspace(1) %85, align 8, !tbaa !9, !amdgpu.noclobber !8
  %87 = shl i32 %23, 2
  %88 = zext i32 %87 to i64
  %89 = getelementptr inbounds nuw i64, ptr addrspace(1) %10, i64 %88
  %90 = and i32 %26, 32
  %91 = icmp eq i32 %90, 0
  %92 = xor i64 %84, -9223372036854775808
  %93 = select i1 %91, i64 %86, i64 %92
  store i64 %93, ptr addrspace(1) %89, align 8, !tbaa !9
  %94 = and i32 %26, 64
  %95 = icmp eq i32 %94, 0
  %96 = and i64 %84, 9223372036854775807
  %97 = or i64 %86, -9223372036854775808
  %98 = select i1 %95, i64 %97, i64 %96
  %99 = getelementptr inbounds nuw i8, ptr addrspace(1) %89, i64 8
  store i64 %98, ptr addrspace(1) %99, align 8, !tbaa !9
  %100 = and i32 %26, 128
  %101 = icmp eq i32 %100, 0
  %102 = xor i64 %84, 2147483648
  %103 = and i64 %86, -2147483649
  %104 = select i1 %101, i64 %103, i64 %102
  %105 = getelementptr inbounds nuw i8, ptr addrspace(1) %89, i64 16
  store i64 %104, ptr addrspace(1) %105, align 8, !tbaa !9
  %106 = icmp slt i64 %84, 0
  %107 = sub i64 0, %86
  %108 = select i1 %106, i64 %107, i64 %86
  %109 = getelementptr inbounds nuw i8, ptr addrspace(1) %89, i64 24
  store i64 %108, ptr addrspace(1) %109, align 8, !tbaa !9
  %110 = getelementptr inbounds nuw float, ptr addrspace(1) %12, i64 %28
  %111 = load <2 x float>, ptr addrspace(1) %110, align 4, !tbaa !11
  %112 = extractelement <2 x float> %111, i64 1
  %113 = extractelement <2 x float> %111, i64 0
  %114 = mul i32 %23, 6
  %115 = zext i32 %114 to i64
  %116 = getelementptr inbounds nuw float, ptr addrspace(1) %9, i64 %115
  %117 = and i32 %26, 256
  %118 = icmp eq i32 %117, 0
  %119 = fneg float %113
  %120 = tail call float @llvm.fabs.f32(float %112)
  %121 = select i1 %118, float %120, float %119
  store float %121, ptr addrspace(1) %116, align 4, !tbaa !11
  %122 = fcmp olt float %113, %112
  %123 = select i1 %122, float %113, float %112
  %124 = fneg float %123
  %125 = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 4
  store float %124, ptr addrspace(1) %125, align 4, !tbaa !11
  %126 = and i32 %26, 512
  %127 = icmp eq i32 %126, 0
  %128 = select i1 %127, float 2.000000e+00, float %113
  %129 = fneg float %112
  %130 = tail call float @llvm.copysign.f32(float %128, float %129)
  %131 = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 8
  store float %130, ptr addrspace(1) %131, align 4, !tbaa !11
  %132 = and i32 %26, 1024
  %133 = icmp eq i32 %132, 0
  %134 = tail call float @llvm.fabs.f32(float %113)
  %135 = select i1 %133, float %112, float %134
  %136 = fmul float %135, -5.000000e-01
  %137 = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 12
  store float %136, ptr addrspace(1) %137, align 4, !tbaa !11
  %138 = bitcast float %113 to i32
  %139 = and i32 %30, -2147483648
  %140 = xor i32 %139, %138
  %141 = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 16
  store i32 %140, ptr addrspace(1) %141, align 4, !tbaa !11
  %142 = fmul float %113, %112
  %143 = fcmp oge float %142, 0.000000e+00
  %144 = fsub float 0.000000e+00, %113
  %145 = select i1 %143, float %144, float -0.000000e+00
  %146 = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 20
  store float %145, ptr addrspace(1) %146, align 4, !tbaa !11
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i16 1, i16 1025}
!8 = !{}
!9 = !{!10, !10, i64 0}
!10 = !{!"long long", !5, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
