; ModuleID = 'loop_exit_values.c'
source_filename = "loop_exit_values.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @loop_exit_values(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = addrspacecast ptr %1 to ptr addrspace(1)
  %8 = addrspacecast ptr %0 to ptr addrspace(1)
  %9 = addrspacecast ptr %3 to ptr addrspace(1)
  %10 = addrspacecast ptr %2 to ptr addrspace(1)
  %11 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %12 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %13 = getelementptr inbounds nuw i8, ptr addrspace(4) %12, i64 12
  %14 = load i16, ptr addrspace(4) %13, align 4, !range !7, !invariant.load !8, !noundef !8
  %15 = zext nneg i16 %14 to i32
  %16 = mul i32 %11, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %18 = add i32 %16, %17
  %19 = zext i32 %18 to i64
  %20 = getelementptr inbounds nuw i32, ptr addrspace(1) %8, i64 %19
  %21 = load i32, ptr addrspace(1) %20, align 4, !tbaa !3, !amdgpu.noclobber !8
  %22 = zext i32 %21 to i64
  br label %23

23:                                               ; preds = %40, %6
  %24 = phi i32 [ 0, %6 ], [ %43, %40 ]
  %25 = phi i32 [ %5, %6 ], [ %32, %40 ]
  %26 = phi i64 [ %22, %6 ], [ %42, %40 ]
  %27 = phi ptr addrspace(1) [ %7, %6 ], [ %29, %40 ]
  %28 = phi i64 [ %22, %6 ], [ %41, %40 ]
  %29 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 4
  %30 = load i32, ptr addrspace(1) %27, align 4, !tbaa !3
  %31 = mul i32 %25, 1664525
  %32 = add i32 %30, %31
  %33 = and i64 %28, 1
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %38, label %35

35:                                               ; preds = %23
  %36 = mul i64 %28, 3
  %37 = add i64 %36, 1
  br label %40

38:                                               ; preds = %23
  %39 = lshr exact i64 %28, 1
  br label %40

40:                                               ; preds = %38, %35
  %41 = phi i64 [ %37, %35 ], [ %39, %38 ]
  %42 = tail call i64 @llvm.umax.i64(i64 %41, i64 %26)
  %43 = add nuw i32 %24, 1
  %44 = icmp ult i32 %43, %4
  %45 = icmp ne i64 %41, 1
  %46 = select i1 %44, i1 %45, i1 false
  br i1 %46, label %23, label %47, !llvm.loop !9

47:                                               ; preds = %40
  %48 = icmp sgt i32 %32, -1
  %49 = getelementptr inbounds nuw i64, ptr addrspace(1) %10, i64 %19
  store i64 %42, ptr addrspace(1) %49, align 8, !tbaa !11
  %50 = shl i32 %18, 2
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw i32, ptr addrspace(1) %9, i64 %51
  store i32 %43, ptr addrspace(1) %52, align 4, !tbaa !3
  %53 = load i32, ptr addrspace(1) %29, align 4, !tbaa !3
  %54 = xor i32 %53, %32
  %55 = or disjoint i32 %50, 1
  %56 = zext i32 %55 to i64
  %57 = getelementptr inbounds nuw i32, ptr addrspace(1) %9, i64 %56
  store i32 %54, ptr addrspace(1) %57, align 4, !tbaa !3
  br i1 %48, label %62, label %58

58:                                               ; preds = %47
  %59 = or disjoint i32 %50, 2
  %60 = zext i32 %59 to i64
  %61 = getelementptr inbounds nuw i32, ptr addrspace(1) %9, i64 %60
  store i32 %30, ptr addrspace(1) %61, align 4, !tbaa !3
  br label %62

62:                                               ; preds = %58, %47
  %63 = and i32 %43, 7
  %64 = icmp ugt i32 %63, %24
  br i1 %64, label %65, label %70

65:                                               ; preds = %70, %62
  %66 = phi i32 [ 0, %62 ], [ %76, %70 ]
  %67 = or disjoint i32 %50, 3
  %68 = zext i32 %67 to i64
  %69 = getelementptr inbounds nuw i32, ptr addrspace(1) %9, i64 %68
  store i32 %66, ptr addrspace(1) %69, align 4, !tbaa !3
  ret void

70:                                               ; preds = %62, %70
  %71 = phi i32 [ %77, %70 ], [ %63, %62 ]
  %72 = phi i32 [ %76, %70 ], [ 0, %62 ]
  %73 = zext i32 %71 to i64
  %74 = getelementptr inbounds nuw i32, ptr addrspace(1) %7, i64 %73
  %75 = load i32, ptr addrspace(1) %74, align 4, !tbaa !3
  %76 = add i32 %75, %72
  %77 = add nuw i32 %71, 8
  %78 = icmp ugt i32 %77, %24
  br i1 %78, label %65, label %70, !llvm.loop !13
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !12, i64 0}
!12 = !{!"long long", !5, i64 0}
!13 = distinct !{!13, !10}
