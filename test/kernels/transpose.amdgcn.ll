; ModuleID = 'transpose.c'
source_filename = "transpose.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@tile = internal unnamed_addr addrspace(3) global [16 x [17 x float]] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @transpose(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y()
  %7 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %8 = shl i32 %7, 4
  %9 = tail call noundef i32 @llvm.amdgcn.workgroup.id.y()
  %10 = shl i32 %9, 4
  %11 = getelementptr inbounds nuw float, ptr addrspace(3) @tile, i32 %5
  %12 = icmp samesign ult i32 %6, 16
  br i1 %12, label %13, label %20

13:                                               ; preds = %4
  %14 = add i32 %8, %5
  %15 = icmp ult i32 %14, %2
  %16 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %17 = getelementptr inbounds nuw i8, ptr addrspace(4) %16, i64 14
  %18 = load i16, ptr addrspace(4) %17, align 2, !range !7, !invariant.load !8, !noundef !8
  %19 = zext nneg i16 %18 to i32
  br label %29

20:                                               ; preds = %41, %4
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %12, label %21, label %44

21:                                               ; preds = %20
  %22 = add i32 %10, %5
  %23 = icmp ult i32 %22, %3
  %24 = getelementptr inbounds nuw [17 x float], ptr addrspace(3) @tile, i32 %5
  %25 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %26 = getelementptr inbounds nuw i8, ptr addrspace(4) %25, i64 14
  %27 = load i16, ptr addrspace(4) %26, align 2, !range !7, !invariant.load !8, !noundef !8
  %28 = zext nneg i16 %27 to i32
  br label %45

29:                                               ; preds = %13, %41
  %30 = phi i32 [ %6, %13 ], [ %42, %41 ]
  br i1 %15, label %31, label %41

31:                                               ; preds = %29
  %32 = or disjoint i32 %30, %10
  %33 = icmp ult i32 %32, %3
  br i1 %33, label %34, label %41

34:                                               ; preds = %31
  %35 = mul i32 %32, %2
  %36 = add i32 %14, %35
  %37 = zext i32 %36 to i64
  %38 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %37
  %39 = load float, ptr addrspace(1) %38, align 4, !tbaa !9, !amdgpu.noclobber !8
  %40 = getelementptr inbounds nuw [17 x float], ptr addrspace(3) %11, i32 %30
  store float %39, ptr addrspace(3) %40, align 4, !tbaa !9
  br label %41

41:                                               ; preds = %29, %31, %34
  %42 = add nuw nsw i32 %30, %19
  %43 = icmp samesign ult i32 %42, 16
  br i1 %43, label %29, label %20, !llvm.loop !11

44:                                               ; preds = %57, %20
  ret void

45:                                               ; preds = %21, %57
  %46 = phi i32 [ %6, %21 ], [ %58, %57 ]
  br i1 %23, label %47, label %57

47:                                               ; preds = %45
  %48 = or disjoint i32 %46, %8
  %49 = icmp ult i32 %48, %2
  br i1 %49, label %50, label %57

50:                                               ; preds = %47
  %51 = getelementptr inbounds nuw float, ptr addrspace(3) %24, i32 %46
  %52 = load float, ptr addrspace(3) %51, align 4, !tbaa !9
  %53 = mul i32 %48, %3
  %54 = add i32 %22, %53
  %55 = zext i32 %54 to i64
  %56 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %55
  store float %52, ptr addrspace(1) %56, align 4, !tbaa !9
  br label %57

57:                                               ; preds = %45, %47, %50
  %58 = add nuw nsw i32 %46, %28
  %59 = icmp samesign ult i32 %58, 16
  br i1 %59, label %45, label %44, !llvm.loop !13
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
