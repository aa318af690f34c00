; ModuleID = 'layernorm.c'
source_filename = "layernorm.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@scratch = internal addrspace(3) global [4 x [16 x float]] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @layernorm(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, i32 noundef %5, float noundef %6) local_unnamed_addr #0 {
  %8 = addrspacecast ptr %4 to ptr addrspace(1)
  %9 = addrspacecast ptr %3 to ptr addrspace(1)
  %10 = addrspacecast ptr %2 to ptr addrspace(1)
  %11 = addrspacecast ptr %1 to ptr addrspace(1)
  %12 = addrspacecast ptr %0 to ptr addrspace(1)
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y()
  %15 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %16 = shl i32 %15, 2
  %17 = add i32 %16, %14
  %18 = mul nsw i32 %5, %17
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds half, ptr addrspace(1) %12, i64 %19
  %21 = icmp slt i32 %13, %5
  br i1 %21, label %28, label %22

22:                                               ; preds = %28, %7
  %23 = phi float [ 0.000000e+00, %7 ], [ %35, %28 ]
  %24 = getelementptr inbounds nuw [16 x float], ptr addrspace(3) @scratch, i32 %14
  %25 = tail call fastcc float @row_sum(ptr addrspace(3) noundef %24, float noundef %23) #5
  %26 = sitofp i32 %5 to float
  %27 = fdiv float %25, %26
  br i1 %21, label %45, label %38

28:                                               ; preds = %7, %28
  %29 = phi float [ %35, %28 ], [ 0.000000e+00, %7 ]
  %30 = phi i32 [ %36, %28 ], [ %13, %7 ]
  %31 = zext nneg i32 %30 to i64
  %32 = getelementptr inbounds nuw half, ptr addrspace(1) %20, i64 %31
  %33 = load half, ptr addrspace(1) %32, align 2, !tbaa !7, !amdgpu.noclobber !9
  %34 = fpext half %33 to float
  %35 = fadd float %29, %34
  %36 = add nuw nsw i32 %30, 16
  %37 = icmp slt i32 %36, %5
  br i1 %37, label %28, label %22, !llvm.loop !10

38:                                               ; preds = %45, %22
  %39 = phi float [ 0.000000e+00, %22 ], [ %54, %45 ]
  %40 = tail call fastcc float @row_sum(ptr addrspace(3) noundef %24, float noundef %39) #5
  %41 = fdiv float %40, %26
  %42 = fadd float %6, %41
  %43 = tail call float @llvm.sqrt.f32(float %42)
  %44 = fdiv float 1.000000e+00, %43
  br i1 %21, label %59, label %57

45:                                               ; preds = %22, %45
  %46 = phi i32 [ %55, %45 ], [ %13, %22 ]
  %47 = phi float [ %54, %45 ], [ 0.000000e+00, %22 ]
  %48 = zext nneg i32 %46 to i64
  %49 = getelementptr inbounds nuw half, ptr addrspace(1) %20, i64 %48
  %50 = load half, ptr addrspace(1) %49, align 2, !tbaa !7
  %51 = fpext half %50 to float
  %52 = fsub float %51, %27
  %53 = fmul float %52, %52
  %54 = fadd float %47, %53
  %55 = add nuw nsw i32 %46, 16
  %56 = icmp slt i32 %55, %5
  br i1 %56, label %45, label %38, !llvm.loop !12

57:                                               ; preds = %59, %38
  %58 = icmp eq i32 %13, 0
  br i1 %58, label %79, label %82

59:                                               ; preds = %38, %59
  %60 = phi i32 [ %77, %59 ], [ %13, %38 ]
  %61 = zext nneg i32 %60 to i64
  %62 = getelementptr inbounds nuw half, ptr addrspace(1) %20, i64 %61
  %63 = load half, ptr addrspace(1) %62, align 2, !tbaa !7
  %64 = fpext half %63 to float
  %65 = fsub float %64, %27
  %66 = fmul float %44, %65
  %67 = getelementptr inbounds nuw float, ptr addrspace(1) %11, i64 %61
  %68 = load float, ptr addrspace(1) %67, align 4, !tbaa !13
  %69 = fmul float %68, %66
  %70 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i64 %61
  %71 = load float, ptr addrspace(1) %70, align 4, !tbaa !13
  %72 = fadd float %71, %69
  %73 = fptrunc float %72 to half
  %74 = add nsw i32 %60, %18
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds half, ptr addrspace(1) %9, i64 %75
  store half %73, ptr addrspace(1) %76, align 2, !tbaa !7
  %77 = add nuw nsw i32 %60, 16
  %78 = icmp slt i32 %77, %5
  br i1 %78, label %59, label %57, !llvm.loop !15

79:                                               ; preds = %57
  %80 = sext i32 %17 to i64
  %81 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %80
  store float %44, ptr addrspace(1) %81, align 4, !tbaa !13
  br label %82

82:                                               ; preds = %79, %57
  ret void
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nounwind willreturn
define internal fastcc float @row_sum(ptr addrspace(3) noundef captures(none) %0, float noundef %1) unnamed_addr #1 {
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %4 = getelementptr inbounds nuw float, ptr addrspace(3) %0, i32 %3
  store float %1, ptr addrspace(3) %4, align 4, !tbaa !13
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %5 = load float, ptr addrspace(3) %0, align 4, !tbaa !13
  %6 = fadd float %5, 0.000000e+00
  %7 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 4
  %8 = load float, ptr addrspace(3) %7, align 4, !tbaa !13
  %9 = fadd float %6, %8
  %10 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 8
  %11 = load float, ptr addrspace(3) %10, align 4, !tbaa !13
  %12 = fadd float %9, %11
  %13 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 12
  %14 = load float, ptr addrspace(3) %13, align 4, !tbaa !13
  %15 = fadd float %12, %14
  %16 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 16
  %17 = load float, ptr addrspace(3) %16, align 4, !tbaa !13
  %18 = fadd float %15, %17
  %19 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 20
  %20 = load float, ptr addrspace(3) %19, align 4, !tbaa !13
  %21 = fadd float %18, %20
  %22 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 24
  %23 = load float, ptr addrspace(3) %22, align 4, !tbaa !13
  %24 = fadd float %21, %23
  %25 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 28
  %26 = load float, ptr addrspace(3) %25, align 4, !tbaa !13
  %27 = fadd float %24, %26
  %28 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 32
  %29 = load float, ptr addrspace(3) %28, align 4, !tbaa !13
  %30 = fadd float %27, %29
  %31 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 36
  %32 = load float, ptr addrspace(3) %31, align 4, !tbaa !13
  %33 = fadd float %30, %32
  %34 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 40
  %35 = load float, ptr addrspace(3) %34, align 4, !tbaa !13
  %36 = fadd float %33, %35
  %37 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 44
  %38 = load float, ptr addrspace(3) %37, align 4, !tbaa !13
  %39 = fadd float %36, %38
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 48
  %41 = load float, ptr addrspace(3) %40, align 4, !tbaa !13
  %42 = fadd float %39, %41
  %43 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 52
  %44 = load float, ptr addrspace(3) %43, align 4, !tbaa !13
  %45 = fadd float %42, %44
  %46 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 56
  %47 = load float, ptr addrspace(3) %46, align 4, !tbaa !13
  %48 = fadd float %45, %47
  %49 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i32 60
  %50 = load float, ptr addrspace(3) %49, align 4, !tbaa !13
  %51 = fadd float %48, %50
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  ret float %51
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #4

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { convergent mustprogress nofree noinline norecurse nounwind willreturn "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #5 = { convergent nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"_Float16", !5, i64 0}
!9 = !{}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !5, i64 0}
!15 = distinct !{!15, !11}
