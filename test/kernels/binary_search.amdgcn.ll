; ModuleID = 'binary_search.c'
source_filename = "binary_search.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@table = internal unnamed_addr addrspace(3) global [512 x i32] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @binary_search(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = addrspacecast ptr %1 to ptr addrspace(1)
  %6 = addrspacecast ptr %0 to ptr addrspace(1)
  %7 = addrspacecast ptr %2 to ptr addrspace(1)
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %9 = icmp slt i32 %8, %3
  %10 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  br i1 %9, label %11, label %15

11:                                               ; preds = %4
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %10, i64 12
  %13 = load i16, ptr addrspace(4) %12, align 4, !range !7, !invariant.load !8, !noundef !8
  %14 = zext nneg i16 %13 to i32
  br label %48

15:                                               ; preds = %48, %4
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %16 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %17 = getelementptr inbounds nuw i8, ptr addrspace(4) %10, i64 12
  %18 = load i16, ptr addrspace(4) %17, align 4, !range !7, !invariant.load !8, !noundef !8
  %19 = zext nneg i16 %18 to i32
  %20 = mul i32 %16, %19
  %21 = add i32 %20, %8
  %22 = zext i32 %21 to i64
  %23 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %22
  %24 = load i32, ptr addrspace(1) %23, align 4, !tbaa !3, !amdgpu.noclobber !8
  %25 = add nsw i32 %3, -1
  br label %26

26:                                               ; preds = %30, %15
  %27 = phi i32 [ 0, %15 ], [ %40, %30 ]
  %28 = phi i32 [ %25, %15 ], [ %42, %30 ]
  %29 = icmp sgt i32 %27, %28
  br i1 %29, label %43, label %30

30:                                               ; preds = %26
  %31 = sub nsw i32 %28, %27
  %32 = lshr i32 %31, 1
  %33 = add nuw nsw i32 %32, %27
  %34 = getelementptr inbounds nuw i32, ptr addrspace(3) @table, i32 %33
  %35 = load i32, ptr addrspace(3) %34, align 4, !tbaa !3
  %36 = icmp eq i32 %35, %24
  %37 = icmp slt i32 %35, %24
  %38 = add nuw nsw i32 %33, 1
  %39 = add nsw i32 %33, -1
  %40 = select i1 %37, i32 %38, i32 %27
  %41 = icmp sgt i32 %35, %24
  %42 = select i1 %41, i32 %39, i32 %28
  br i1 %36, label %45, label %26, !llvm.loop !9

43:                                               ; preds = %26
  %44 = xor i32 %27, -1
  br label %45

45:                                               ; preds = %30, %43
  %46 = phi i32 [ %44, %43 ], [ %33, %30 ]
  %47 = getelementptr inbounds nuw i32, ptr addrspace(1) %7, i64 %22
  store i32 %46, ptr addrspace(1) %47, align 4, !tbaa !3
  ret void

48:                                               ; preds = %11, %48
  %49 = phi i32 [ %8, %11 ], [ %56, %48 ]
  %50 = shl nsw i32 %49, 2
  %51 = sext i32 %49 to i64
  %52 = getelementptr inbounds i32, ptr addrspace(1) %6, i64 %51
  %53 = load i32, ptr addrspace(1) %52, align 4, !tbaa !3, !amdgpu.noclobber !8
  %54 = add nsw i32 %53, %50
  %55 = getelementptr inbounds i32, ptr addrspace(3) @table, i32 %49
  store i32 %54, ptr addrspace(3) %55, align 4, !tbaa !3
  %56 = add i32 %49, %14
  %57 = icmp slt i32 %56, %3
  br i1 %57, label %48, label %15, !llvm.loop !11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nounwind willreturn }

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
!11 = distinct !{!11, !10}
