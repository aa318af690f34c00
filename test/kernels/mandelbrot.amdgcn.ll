; ModuleID = 'mandelbrot.c'
source_filename = "mandelbrot.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write)
define protected amdgpu_kernel void @mandelbrot(ptr noundef writeonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = addrspacecast ptr %1 to ptr addrspace(1)
  %7 = addrspacecast ptr %0 to ptr addrspace(1)
  %8 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %9 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %9, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !7, !invariant.load !8, !noundef !8
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %8, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %15 = add i32 %13, %14
  %16 = tail call noundef i32 @llvm.amdgcn.workgroup.id.y()
  %17 = getelementptr inbounds nuw i8, ptr addrspace(4) %9, i64 14
  %18 = load i16, ptr addrspace(4) %17, align 2, !range !7, !invariant.load !8, !noundef !8
  %19 = zext nneg i16 %18 to i32
  %20 = mul i32 %16, %19
  %21 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y()
  %22 = add i32 %20, %21
  %23 = icmp slt i32 %15, %2
  %24 = icmp slt i32 %22, %3
  %25 = select i1 %23, i1 %24, i1 false
  br i1 %25, label %26, label %65

26:                                               ; preds = %5
  %27 = sitofp i32 %15 to float
  %28 = fmul float %27, 3.000000e+00
  %29 = sitofp i32 %2 to float
  %30 = fdiv float %28, %29
  %31 = fadd float %30, 0xC000CCCCC0000000
  %32 = sitofp i32 %22 to float
  %33 = fmul float %32, 0x4003333340000000
  %34 = sitofp i32 %3 to float
  %35 = fdiv float %33, %34
  %36 = fadd float %35, 0xBFF3333340000000
  %37 = icmp sgt i32 %4, 0
  br i1 %37, label %38, label %57

38:                                               ; preds = %26, %46
  %39 = phi i32 [ %52, %46 ], [ 0, %26 ]
  %40 = phi float [ %51, %46 ], [ 0.000000e+00, %26 ]
  %41 = phi float [ %48, %46 ], [ 0.000000e+00, %26 ]
  %42 = fmul float %41, %41
  %43 = fmul float %40, %40
  %44 = fadd float %42, %43
  %45 = fcmp ugt float %44, 4.000000e+00
  br i1 %45, label %54, label %46

46:                                               ; preds = %38
  %47 = fsub float %42, %43
  %48 = fadd float %31, %47
  %49 = fmul float %41, 2.000000e+00
  %50 = fmul float %49, %40
  %51 = fadd float %36, %50
  %52 = add nuw nsw i32 %39, 1
  %53 = icmp eq i32 %52, %4
  br i1 %53, label %54, label %38, !llvm.loop !9

54:                                               ; preds = %46, %38
  %55 = phi i32 [ %39, %38 ], [ %4, %46 ]
  %56 = trunc i32 %55 to i16
  br label %57

57:                                               ; preds = %54, %26
  %58 = phi i16 [ 0, %26 ], [ %56, %54 ]
  %59 = phi float [ 0.000000e+00, %26 ], [ %44, %54 ]
  %60 = mul nsw i32 %22, %2
  %61 = add nsw i32 %60, %15
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds i16, ptr addrspace(1) %7, i64 %62
  store i16 %58, ptr addrspace(1) %63, align 2, !tbaa !11
  %64 = getelementptr inbounds float, ptr addrspace(1) %6, i64 %62
  store float %59, ptr addrspace(1) %64, align 4, !tbaa !13
  br label %65

65:                                               ; preds = %5, %57
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: write) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !12, i64 0}
!12 = !{!"short", !5, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !5, i64 0}
