; ModuleID = 'cas_loop.c'
source_filename = "cas_loop.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @cas_loop(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, ptr noundef captures(none) %4) local_unnamed_addr #0 {
  %6 = addrspacecast ptr %4 to ptr addrspace(1)
  %7 = addrspacecast ptr %3 to ptr addrspace(1)
  %8 = addrspacecast ptr %2 to ptr addrspace(1)
  %9 = addrspacecast ptr %1 to ptr addrspace(1)
  %10 = addrspacecast ptr %0 to ptr addrspace(1)
  %11 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %13 = getelementptr inbounds nuw i8, ptr addrspace(4) %12, i64 12
  %14 = load i16, ptr addrspace(4) %13, align 4, !range !7, !invariant.load !8, !noundef !8
  %15 = zext nneg i16 %14 to i32
  %16 = mul i32 %11, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %18 = add i32 %16, %17
  %19 = zext i32 %18 to i64
  %20 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i64 %19
  %21 = load float, ptr addrspace(1) %20, align 4, !tbaa !9, !amdgpu.noclobber !8
  %22 = getelementptr inbounds nuw i64, ptr addrspace(1) %9, i64 %19
  %23 = load i64, ptr addrspace(1) %22, align 8, !tbaa !11, !amdgpu.noclobber !8
  %24 = or i64 %23, 1
  %25 = and i32 %18, 7
  %26 = zext nneg i32 %25 to i64
  %27 = getelementptr inbounds nuw i32, ptr addrspace(1) %8, i64 %26
  %28 = load atomic i32, ptr addrspace(1) %27 monotonic, align 4
  %29 = bitcast float %21 to i32
  br label %30

30:                                               ; preds = %34, %5
  %31 = phi i32 [ %28, %5 ], [ %37, %34 ]
  %32 = bitcast i32 %31 to float
  %33 = fcmp ogt float %21, %32
  br i1 %33, label %34, label %38

34:                                               ; preds = %30
  %35 = cmpxchg weak ptr addrspace(1) %27, i32 %31, i32 %29 monotonic monotonic, align 4
  %36 = extractvalue { i32, i1 } %35, 1
  %37 = extractvalue { i32, i1 } %35, 0
  br i1 %36, label %38, label %30, !llvm.loop !13

38:                                               ; preds = %34, %30
  %39 = lshr i64 %23, 62
  %40 = getelementptr inbounds nuw i64, ptr addrspace(1) %7, i64 %39
  %41 = load atomic i64, ptr addrspace(1) %40 monotonic, align 8
  br label %42

42:                                               ; preds = %42, %38
  %43 = phi i64 [ %41, %38 ], [ %47, %42 ]
  %44 = mul i64 %43, %24
  %45 = cmpxchg weak ptr addrspace(1) %40, i64 %43, i64 %44 monotonic monotonic, align 8
  %46 = extractvalue { i64, i1 } %45, 1
  %47 = extractvalue { i64, i1 } %45, 0
  br i1 %46, label %48, label %42, !llvm.loop !15

48:                                               ; preds = %42
  %49 = lshr i64 %23, 8
  %50 = and i64 %49, 15
  %51 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 %50
  %52 = load atomic i8, ptr addrspace(1) %51 monotonic, align 1
  %53 = fptoui float %21 to i32
  %54 = lshr i32 %53, 1
  br label %55

55:                                               ; preds = %55, %48
  %56 = phi i8 [ %52, %48 ], [ %63, %55 ]
  %57 = zext i8 %56 to i32
  %58 = add nuw i32 %54, %57
  %59 = tail call i32 @llvm.umin.i32(i32 %58, i32 255)
  %60 = trunc nuw i32 %59 to i8
  %61 = cmpxchg weak ptr addrspace(1) %51, i8 %56, i8 %60 monotonic monotonic, align 1
  %62 = extractvalue { i8, i1 } %61, 1
  %63 = extractvalue { i8, i1 } %61, 0
  br i1 %62, label %64, label %55, !llvm.loop !16

64:                                               ; preds = %55
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

attributes #0 = { nofree norecurse nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!11 = !{!12, !12, i64 0}
!12 = !{!"long long", !5, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = distinct !{!15, !14}
!16 = distinct !{!16, !14}
