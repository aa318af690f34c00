; ModuleID = 'bitonic_sort.c'
source_filename = "bitonic_sort.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@key = internal unnamed_addr addrspace(3) global [128 x i64] undef, align 8
@tag = internal unnamed_addr addrspace(3) global [128 x i16] undef, align 2

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @bitonic_sort(ptr noundef captures(none) %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  %3 = addrspacecast ptr %1 to ptr addrspace(1)
  %4 = addrspacecast ptr %0 to ptr addrspace(1)
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %6 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %7 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 12
  %8 = load i16, ptr addrspace(4) %7, align 4, !range !7, !invariant.load !8, !noundef !8
  %9 = zext nneg i16 %8 to i32
  %10 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %11 = mul i32 %10, %9
  %12 = add i32 %11, %5
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw i64, ptr addrspace(1) %4, i64 %13
  %15 = load i64, ptr addrspace(1) %14, align 8, !tbaa !9, !amdgpu.noclobber !8
  %16 = getelementptr inbounds nuw i64, ptr addrspace(3) @key, i32 %5
  store i64 %15, ptr addrspace(3) %16, align 8, !tbaa !9
  %17 = getelementptr inbounds nuw i16, ptr addrspace(1) %3, i64 %13
  %18 = load i16, ptr addrspace(1) %17, align 2, !tbaa !11, !amdgpu.noclobber !8
  %19 = getelementptr inbounds nuw i16, ptr addrspace(3) @tag, i32 %5
  store i16 %18, ptr addrspace(3) %19, align 2, !tbaa !11
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %20 = icmp samesign ult i16 %8, 2
  br i1 %20, label %26, label %21

21:                                               ; preds = %2, %29
  %22 = phi i32 [ %30, %29 ], [ 2, %2 ]
  %23 = lshr exact i32 %22, 1
  %24 = and i32 %22, %5
  %25 = icmp ne i32 %24, 0
  br label %32

26:                                               ; preds = %29, %2
  %27 = load i64, ptr addrspace(3) %16, align 8, !tbaa !9
  store i64 %27, ptr addrspace(1) %14, align 8, !tbaa !9
  %28 = load i16, ptr addrspace(3) %19, align 2, !tbaa !11
  store i16 %28, ptr addrspace(1) %17, align 2, !tbaa !11
  ret void

29:                                               ; preds = %50
  %30 = shl nuw nsw i32 %22, 1
  %31 = icmp samesign ugt i32 %30, %9
  br i1 %31, label %26, label %21, !llvm.loop !13

32:                                               ; preds = %21, %50
  %33 = phi i32 [ %23, %21 ], [ %51, %50 ]
  %34 = xor i32 %33, %5
  %35 = icmp samesign ugt i32 %34, %5
  br i1 %35, label %36, label %50

36:                                               ; preds = %32
  %37 = load i64, ptr addrspace(3) %16, align 8, !tbaa !9
  %38 = getelementptr inbounds nuw i64, ptr addrspace(3) @key, i32 %34
  %39 = load i64, ptr addrspace(3) %38, align 8, !tbaa !9
  %40 = load i16, ptr addrspace(3) %19, align 2, !tbaa !11
  %41 = getelementptr inbounds nuw i16, ptr addrspace(3) @tag, i32 %34
  %42 = load i16, ptr addrspace(3) %41, align 2, !tbaa !11
  %43 = icmp sgt i64 %37, %39
  %44 = icmp eq i64 %37, %39
  %45 = icmp ugt i16 %40, %42
  %46 = select i1 %44, i1 %45, i1 false
  %47 = select i1 %43, i1 true, i1 %46
  %48 = xor i1 %25, %47
  br i1 %48, label %49, label %50

49:                                               ; preds = %36
  store i64 %39, ptr addrspace(3) %16, align 8, !tbaa !9
  store i64 %37, ptr addrspace(3) %38, align 8, !tbaa !9
  store i16 %42, ptr addrspace(3) %19, align 2, !tbaa !11
  store i16 %40, ptr addrspace(3) %41, align 2, !tbaa !11
  br label %50

50:                                               ; preds = %36, %49, %32
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %51 = lshr i32 %33, 1
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %29, label %32, !llvm.loop !15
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
!10 = !{!"long long", !5, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"short", !5, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = distinct !{!15, !14}
