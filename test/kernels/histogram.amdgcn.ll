; ModuleID = 'histogram.c'
source_filename = "histogram.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@bins = internal addrspace(3) global [64 x i32] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @histogram(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = addrspacecast ptr %3 to ptr addrspace(1)
  %7 = addrspacecast ptr %2 to ptr addrspace(1)
  %8 = addrspacecast ptr %1 to ptr addrspace(1)
  %9 = addrspacecast ptr %0 to ptr addrspace(1)
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %11 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %11, i64 12
  %13 = load i16, ptr addrspace(4) %12, align 4, !range !7, !invariant.load !8, !noundef !8
  %14 = zext nneg i16 %13 to i32
  %15 = icmp samesign ult i32 %10, 64
  br i1 %15, label %16, label %18

16:                                               ; preds = %5
  %17 = getelementptr inbounds nuw i32, ptr addrspace(3) @bins, i32 %10
  store i32 0, ptr addrspace(3) %17, align 4, !tbaa !3
  br label %18

18:                                               ; preds = %16, %5
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %19 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %20 = mul i32 %19, %14
  %21 = add i32 %20, %10
  %22 = icmp ult i32 %21, %4
  br i1 %22, label %23, label %26

23:                                               ; preds = %18
  %24 = load i32, ptr addrspace(4) %11, align 8, !invariant.load !8, !noundef !8
  %25 = mul i32 %24, %14
  br label %27

26:                                               ; preds = %27, %18
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %15, label %38, label %54

27:                                               ; preds = %23, %27
  %28 = phi i32 [ %21, %23 ], [ %36, %27 ]
  %29 = zext i32 %28 to i64
  %30 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 %29
  %31 = load i8, ptr addrspace(1) %30, align 1, !tbaa !9, !amdgpu.noclobber !8
  %32 = lshr i8 %31, 2
  %33 = zext nneg i8 %32 to i32
  %34 = getelementptr inbounds nuw i32, ptr addrspace(3) @bins, i32 %33
  %35 = atomicrmw add ptr addrspace(3) %34, i32 1 syncscope("workgroup") monotonic, align 4, !amdgpu.no.fine.grained.memory !8, !amdgpu.no.remote.memory !8
  %36 = add i32 %25, %28
  %37 = icmp ult i32 %36, %4
  br i1 %37, label %27, label %26, !llvm.loop !10

38:                                               ; preds = %26
  %39 = getelementptr inbounds nuw i32, ptr addrspace(3) @bins, i32 %10
  %40 = load i32, ptr addrspace(3) %39, align 4, !tbaa !3
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %54, label %42

42:                                               ; preds = %38
  %43 = uitofp i32 %40 to float
  %44 = fmul float %43, 2.500000e-01
  %45 = lshr i32 %10, 3
  %46 = zext nneg i32 %45 to i64
  %47 = getelementptr inbounds nuw float, ptr addrspace(1) %6, i64 %46
  %48 = zext nneg i32 %10 to i64
  %49 = getelementptr inbounds nuw i32, ptr addrspace(1) %7, i64 %48
  %50 = getelementptr inbounds nuw i32, ptr addrspace(1) %8, i64 %48
  %51 = atomicrmw add ptr addrspace(1) %50, i32 %40 monotonic, align 4, !amdgpu.no.fine.grained.memory !8, !amdgpu.no.remote.memory !8
  %52 = atomicrmw umax ptr addrspace(1) %49, i32 %40 syncscope("agent") monotonic, align 4, !amdgpu.no.fine.grained.memory !8, !amdgpu.no.remote.memory !8
  %53 = atomicrmw fadd ptr addrspace(1) %47, float %44 syncscope("agent") monotonic, align 4, !amdgpu.no.fine.grained.memory !8, !amdgpu.no.remote.memory !8
  br label %54

54:                                               ; preds = %42, %38, %26
  ret void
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
!9 = !{!5, !5, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
