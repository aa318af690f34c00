; ModuleID = 'function_table.c'
source_filename = "function_table.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@activations = internal unnamed_addr addrspace(4) constant [4 x ptr] [ptr @leaky, ptr @softsign, ptr @clip, ptr @cubic], align 8

; Function Attrs: convergent nounwind
define protected amdgpu_kernel void @function_table(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, float noundef %3) local_unnamed_addr #0 {
  %5 = addrspacecast ptr %1 to ptr addrspace(1)
  %6 = addrspacecast ptr %0 to ptr addrspace(1)
  %7 = addrspacecast ptr %2 to ptr addrspace(1)
  %8 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %9 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %9, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !7, !invariant.load !8, !noundef !8
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %8, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %15 = add i32 %13, %14
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %16
  %18 = load i32, ptr addrspace(1) %17, align 4, !tbaa !3, !amdgpu.noclobber !8
  %19 = and i32 %8, 3
  %20 = zext nneg i32 %19 to i64
  %21 = getelementptr inbounds nuw ptr, ptr addrspace(4) @activations, i64 %20
  %22 = load ptr, ptr addrspace(4) %21, align 8, !tbaa !9
  %23 = getelementptr inbounds nuw float, ptr addrspace(1) %6, i64 %16
  %24 = load float, ptr addrspace(1) %23, align 4, !tbaa !11, !amdgpu.noclobber !8
  %25 = tail call float %22(float noundef %24, float noundef %3) #5
  %26 = lshr i32 %18, 30
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %36

28:                                               ; preds = %36, %4
  %29 = phi i32 [ %18, %4 ], [ %46, %36 ]
  %30 = phi float [ %25, %4 ], [ %44, %36 ]
  %31 = and i32 %29, 256
  %32 = icmp eq i32 %31, 0
  %33 = select i1 %32, ptr @cubic, ptr @softsign
  %34 = tail call fastcc float @twice(ptr noundef nonnull %33, float noundef %30, float noundef %3) #6
  %35 = getelementptr inbounds nuw float, ptr addrspace(1) %7, i64 %16
  store float %34, ptr addrspace(1) %35, align 4, !tbaa !11
  ret void

36:                                               ; preds = %4, %36
  %37 = phi i32 [ %45, %36 ], [ %26, %4 ]
  %38 = phi float [ %44, %36 ], [ %25, %4 ]
  %39 = phi i32 [ %46, %36 ], [ %18, %4 ]
  %40 = and i32 %39, 3
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw ptr, ptr addrspace(4) @activations, i64 %41
  %43 = load ptr, ptr addrspace(4) %42, align 8, !tbaa !9
  %44 = tail call float %43(float noundef %38, float noundef %3) #5
  %45 = add nsw i32 %37, -1
  %46 = lshr i32 %39, 2
  %47 = icmp eq i32 %45, 0
  br i1 %47, label %28, label %36, !llvm.loop !13
}

; Function Attrs: convergent noinline nounwind
define internal fastcc float @twice(ptr noundef readonly captures(none) %0, float noundef %1, float noundef %2) unnamed_addr #1 {
  %4 = icmp eq ptr %0, @softsign
  br i1 %4, label %5, label %7

5:                                                ; preds = %3
  %6 = tail call float @softsign(float noundef %1, float noundef %2) #5
  br label %11

7:                                                ; preds = %3
  br i1 true, label %8, label %10

8:                                                ; preds = %7
  %9 = tail call float @cubic(float noundef %1, float noundef %2) #5
  br label %11

10:                                               ; preds = %7
  unreachable

11:                                               ; preds = %8, %5
  %12 = phi float [ %6, %5 ], [ %9, %8 ]
  %13 = fadd float %12, 2.500000e-01
  %14 = icmp eq ptr %0, @softsign
  br i1 %14, label %15, label %17

15:                                               ; preds = %11
  %16 = tail call float @softsign(float noundef %13, float noundef %2) #5
  br label %21

17:                                               ; preds = %11
  br i1 true, label %18, label %20

18:                                               ; preds = %17
  %19 = tail call float @cubic(float noundef %13, float noundef %2) #5
  br label %21

20:                                               ; preds = %17
  unreachable

21:                                               ; preds = %18, %15
  %22 = phi float [ %16, %15 ], [ %19, %18 ]
  ret float %22
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @softsign(float noundef %0, float noundef %1) #2 {
  %3 = tail call float @llvm.fabs.f32(float %0)
  %4 = fadd float %1, %3
  %5 = fdiv float %0, %4
  ret float %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @cubic(float noundef %0, float noundef %1) #2 {
  %3 = fmul float %0, %1
  %4 = fmul float %0, %3
  %5 = fmul float %0, %4
  %6 = fsub float %0, %5
  ret float %6
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @leaky(float noundef %0, float noundef %1) #2 {
  %3 = fcmp ogt float %0, 0.000000e+00
  %4 = fmul float %0, %1
  %5 = select i1 %3, float %0, float %4
  ret float %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @clip(float noundef %0, float noundef %1) #2 {
  %3 = fneg float %1
  %4 = tail call float @llvm.maxnum.f32(float %0, float %3)
  %5 = fmul float %1, 6.000000e+00
  %6 = tail call float @llvm.minnum.f32(float %4, float %5)
  ret float %6
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #4

attributes #0 = { convergent nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { convergent noinline nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nobuiltin nounwind "no-builtins" }
attributes #6 = { convergent nobuiltin "no-builtins" }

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
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
