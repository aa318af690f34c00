; ModuleID = 'reduce_sum.c'
source_filename = "reduce_sum.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@partial = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @reduce_sum(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !7, !invariant.load !8, !noundef !8
  %8 = zext nneg i16 %7 to i32
  %9 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %10 = mul i32 %9, %8
  %11 = add i32 %10, %4
  %12 = zext i32 %11 to i64
  %13 = icmp ugt i64 %2, %12
  br i1 %13, label %14, label %18

14:                                               ; preds = %3
  %15 = load i32, ptr addrspace(4) %5, align 8, !invariant.load !8, !noundef !8
  %16 = mul i32 %15, %8
  %17 = zext i32 %16 to i64
  br label %30

18:                                               ; preds = %30, %3
  %19 = phi <4 x float> [ zeroinitializer, %3 ], [ %35, %30 ]
  %20 = extractelement <4 x float> %19, i64 0
  %21 = extractelement <4 x float> %19, i64 1
  %22 = fadd float %20, %21
  %23 = extractelement <4 x float> %19, i64 2
  %24 = extractelement <4 x float> %19, i64 3
  %25 = fadd float %23, %24
  %26 = fadd float %22, %25
  %27 = getelementptr inbounds nuw float, ptr addrspace(3) @partial, i32 %4
  store float %26, ptr addrspace(3) %27, align 4, !tbaa !9
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %28 = lshr i32 %8, 1
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %38, label %40

30:                                               ; preds = %14, %30
  %31 = phi i64 [ %12, %14 ], [ %36, %30 ]
  %32 = phi <4 x float> [ zeroinitializer, %14 ], [ %35, %30 ]
  %33 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %31
  %34 = load <4 x float>, ptr addrspace(1) %33, align 16, !tbaa !11, !amdgpu.noclobber !8
  %35 = fadd <4 x float> %32, %34
  %36 = add i64 %31, %17
  %37 = icmp ult i64 %36, %2
  br i1 %37, label %30, label %18, !llvm.loop !12

38:                                               ; preds = %48, %18
  %39 = icmp eq i32 %4, 0
  br i1 %39, label %51, label %55

40:                                               ; preds = %18, %48
  %41 = phi i32 [ %49, %48 ], [ %28, %18 ]
  %42 = icmp samesign ult i32 %4, %41
  br i1 %42, label %43, label %48

43:                                               ; preds = %40
  %44 = getelementptr inbounds nuw float, ptr addrspace(3) %27, i32 %41
  %45 = load float, ptr addrspace(3) %44, align 4, !tbaa !9
  %46 = load float, ptr addrspace(3) %27, align 4, !tbaa !9
  %47 = fadd float %45, %46
  store float %47, ptr addrspace(3) %27, align 4, !tbaa !9
  br label %48

48:                                               ; preds = %43, %40
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %49 = lshr i32 %41, 1
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %38, label %40, !llvm.loop !14

51:                                               ; preds = %38
  %52 = zext i32 %9 to i64
  %53 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %52
  %54 = load float, ptr addrspace(3) @partial, align 4, !tbaa !9
  store float %54, ptr addrspace(1) %53, align 4, !tbaa !9
  br label %55

55:                                               ; preds = %51, %38
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = !{!5, !5, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
