; ModuleID = 'nbody.c'
source_filename = "nbody.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@staged = internal unnamed_addr addrspace(3) global [48 x <4 x float>] undef, align 16

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @nbody(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef captures(none) %1, i32 noundef %2, float noundef %3, float noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %7 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %8 = mul i32 %7, 48
  %9 = add i32 %8, %6
  %10 = zext i32 %9 to i64
  %11 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %10
  %12 = load <4 x float>, ptr addrspace(1) %11, align 16, !amdgpu.noclobber !7
  %13 = icmp eq i32 %2, 0
  br i1 %13, label %16, label %14

14:                                               ; preds = %5
  %15 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i32 %6
  br label %27

16:                                               ; preds = %34, %5
  %17 = phi <3 x float> [ zeroinitializer, %5 ], [ %126, %34 ]
  %18 = insertelement <3 x float> poison, float %3, i64 0
  %19 = shufflevector <3 x float> %18, <3 x float> poison, <3 x i32> zeroinitializer
  %20 = fmul <3 x float> %19, %17
  %21 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %1, i64 %10
  %22 = load <4 x float>, ptr addrspace(1) %21, align 16, !amdgpu.noclobber !7
  %23 = shufflevector <4 x float> %22, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %24 = fadd <3 x float> %20, %23
  %25 = shufflevector <3 x float> %24, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %26 = shufflevector <4 x float> %25, <4 x float> %22, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x float> %26, ptr addrspace(1) %21, align 16
  ret void

27:                                               ; preds = %14, %34
  %28 = phi <3 x float> [ zeroinitializer, %14 ], [ %126, %34 ]
  %29 = phi i32 [ 0, %14 ], [ %35, %34 ]
  %30 = add i32 %29, %6
  %31 = zext i32 %30 to i64
  %32 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %31
  %33 = load <4 x float>, ptr addrspace(1) %32, align 16, !tbaa !8, !amdgpu.noclobber !7
  store <4 x float> %33, ptr addrspace(3) %15, align 16, !tbaa !8
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br label %37

34:                                               ; preds = %37
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %35 = add i32 %29, 48
  %36 = icmp ult i32 %35, %2
  br i1 %36, label %27, label %16, !llvm.loop !9

37:                                               ; preds = %37, %27
  %38 = phi <3 x float> [ %28, %27 ], [ %126, %37 ]
  %39 = phi i32 [ 0, %27 ], [ %127, %37 ]
  %40 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i32 %39
  %41 = load <4 x float>, ptr addrspace(3) %40, align 16, !tbaa !8
  %42 = fsub <4 x float> %41, %12
  %43 = shufflevector <4 x float> %42, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %44 = extractelement <4 x float> %42, i64 0
  %45 = fmul float %44, %44
  %46 = extractelement <4 x float> %42, i64 1
  %47 = fmul float %46, %46
  %48 = fadd float %45, %47
  %49 = extractelement <4 x float> %42, i64 2
  %50 = fmul float %49, %49
  %51 = fadd float %50, %48
  %52 = fadd float %4, %51
  %53 = extractelement <4 x float> %41, i64 3
  %54 = tail call float @llvm.sqrt.f32(float %52)
  %55 = fmul float %52, %54
  %56 = fdiv float %53, %55
  %57 = insertelement <3 x float> poison, float %56, i64 0
  %58 = shufflevector <3 x float> %57, <3 x float> poison, <3 x i32> zeroinitializer
  %59 = fmul <3 x float> %43, %58
  %60 = fadd <3 x float> %38, %59
  %61 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i32 %39
  %62 = getelementptr inbounds nuw i8, ptr addrspace(3) %61, i32 16
  %63 = load <4 x float>, ptr addrspace(3) %62, align 16, !tbaa !8
  %64 = fsub <4 x float> %63, %12
  %65 = shufflevector <4 x float> %64, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %66 = extractelement <4 x float> %64, i64 0
  %67 = fmul float %66, %66
  %68 = extractelement <4 x float> %64, i64 1
  %69 = fmul float %68, %68
  %70 = fadd float %67, %69
  %71 = extractelement <4 x float> %64, i64 2
  %72 = fmul float %71, %71
  %73 = fadd float %72, %70
  %74 = fadd float %4, %73
  %75 = extractelement <4 x float> %63, i64 3
  %76 = tail call float @llvm.sqrt.f32(float %74)
  %77 = fmul float %74, %76
  %78 = fdiv float %75, %77
  %79 = insertelement <3 x float> poison, float %78, i64 0
  %80 = shufflevector <3 x float> %79, <3 x float> poison, <3 x i32> zeroinitializer
  %81 = fmul <3 x float> %65, %80
  %82 = fadd <3 x float> %60, %81
  %83 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i32 %39
  %84 = getelementptr inbounds nuw i8, ptr addrspace(3) %83, i32 32
  %85 = load <4 x float>, ptr addrspace(3) %84, align 16, !tbaa !8
  %86 = fsub <4 x float> %85, %12
  %87 = shufflevector <4 x float> %86, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %88 = extractelement <4 x float> %86, i64 0
  %89 = fmul float %88, %88
  %90 = extractelement <4 x float> %86, i64 1
  %91 = fmul float %90, %90
  %92 = fadd float %89, %91
  %93 = extractelement <4 x float> %86, i64 2
  %94 = fmul float %93, %93
  %95 = fadd float %94, %92
  %96 = fadd float %4, %95
  %97 = extractelement <4 x float> %85, i64 3
  %98 = tail call float @llvm.sqrt.f32(float %96)
  %99 = fmul float %96, %98
  %100 = fdiv float %97, %99
  %101 = insertelement <3 x float> poison, float %100, i64 0
  %102 = shufflevector <3 x float> %101, <3 x float> poison, <3 x i32> zeroinitializer
  %103 = fmul <3 x float> %87, %102
  %104 = fadd <3 x float> %82, %103
  %105 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i32 %39
  %106 = getelementptr inbounds nuw i8, ptr addrspace(3) %105, i32 48
  %107 = load <4 x float>, ptr addrspace(3) %106, align 16, !tbaa !8
  %108 = fsub <4 x float> %107, %12
  %109 = shufflevector <4 x float> %108, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %110 = extractelement <4 x float> %108, i64 0
  %111 = fmul float %110, %110
  %112 = extractelement <4 x float> %108, i64 1
  %113 = fmul float %112, %112
  %114 = fadd float %111, %113
  %115 = extractelement <4 x float> %108, i64 2
  %116 = fmul float %115, %115
  %117 = fadd float %116, %114
  %118 = fadd float %4, %117
  %119 = extractelement <4 x float> %107, i64 3
  %120 = tail call float @llvm.sqrt.f32(float %118)
  %121 = fmul float %118, %120
  %122 = fdiv float %119, %121
  %123 = insertelement <3 x float> poison, float %122, i64 0
  %124 = shufflevector <3 x float> %123, <3 x float> poison, <3 x i32> zeroinitializer
  %125 = fmul <3 x float> %109, %124
  %126 = fadd <3 x float> %104, %125
  %127 = add nuw nsw i32 %39, 4
  %128 = icmp eq i32 %127, 48
  br i1 %128, label %34, label %37, !llvm.loop !11
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #3

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{}
!8 = !{!5, !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10, !12}
!12 = !{!"llvm.loop.unroll.disable"}
