; ModuleID = 'spmv_csr.c'
source_filename = "spmv_csr.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @spmv_csr(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef captures(none) %4, i32 noundef %5, float noundef %6) local_unnamed_addr #0 {
  %8 = addrspacecast ptr %4 to ptr addrspace(1)
  %9 = addrspacecast ptr %3 to ptr addrspace(1)
  %10 = addrspacecast ptr %2 to ptr addrspace(1)
  %11 = addrspacecast ptr %1 to ptr addrspace(1)
  %12 = addrspacecast ptr %0 to ptr addrspace(1)
  %13 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %14 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %15 = getelementptr inbounds nuw i8, ptr addrspace(4) %14, i64 12
  %16 = load i16, ptr addrspace(4) %15, align 4, !range !7, !invariant.load !8, !noundef !8
  %17 = zext nneg i16 %16 to i32
  %18 = mul i32 %13, %17
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %20 = add i32 %18, %19
  %21 = icmp slt i32 %20, %5
  br i1 %21, label %22, label %56

22:                                               ; preds = %7
  %23 = shl nsw i32 %20, 3
  %24 = sext i32 %20 to i64
  %25 = getelementptr inbounds i32, ptr addrspace(1) %12, i64 %24
  %26 = load i32, ptr addrspace(1) %25, align 4, !tbaa !3, !amdgpu.noclobber !8
  %27 = add nsw i32 %26, %23
  %28 = add nsw i32 %20, 1
  %29 = shl nsw i32 %28, 3
  %30 = sext i32 %28 to i64
  %31 = getelementptr inbounds i32, ptr addrspace(1) %12, i64 %30
  %32 = load i32, ptr addrspace(1) %31, align 4, !tbaa !3, !amdgpu.noclobber !8
  %33 = add nsw i32 %32, %29
  %34 = icmp slt i32 %27, %33
  br i1 %34, label %41, label %35

35:                                               ; preds = %41, %22
  %36 = phi float [ 0.000000e+00, %22 ], [ %53, %41 ]
  %37 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %24
  %38 = load float, ptr addrspace(1) %37, align 4, !tbaa !9, !amdgpu.noclobber !8
  %39 = fmul float %6, %38
  %40 = fadd float %36, %39
  store float %40, ptr addrspace(1) %37, align 4, !tbaa !9
  br label %56

41:                                               ; preds = %22, %41
  %42 = phi i32 [ %54, %41 ], [ %27, %22 ]
  %43 = phi float [ %53, %41 ], [ 0.000000e+00, %22 ]
  %44 = sext i32 %42 to i64
  %45 = getelementptr inbounds float, ptr addrspace(1) %10, i64 %44
  %46 = load float, ptr addrspace(1) %45, align 4, !tbaa !9, !amdgpu.noclobber !8
  %47 = getelementptr inbounds i32, ptr addrspace(1) %11, i64 %44
  %48 = load i32, ptr addrspace(1) %47, align 4, !tbaa !3, !amdgpu.noclobber !8
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds float, ptr addrspace(1) %9, i64 %49
  %51 = load float, ptr addrspace(1) %50, align 4, !tbaa !9, !amdgpu.noclobber !8
  %52 = fmul float %46, %51
  %53 = fadd float %43, %52
  %54 = add nsw i32 %42, 1
  %55 = icmp slt i32 %54, %33
  br i1 %55, label %41, label %35, !llvm.loop !11

56:                                               ; preds = %7, %35
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
