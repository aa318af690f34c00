; ModuleID = 'control_flow.c'
source_filename = "control_flow.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @control_flow(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = addrspacecast ptr %2 to ptr addrspace(1)
  %5 = addrspacecast ptr %1 to ptr addrspace(1)
  %6 = addrspacecast ptr %0 to ptr addrspace(1)
  %7 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %8 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %9 = getelementptr inbounds nuw i8, ptr addrspace(4) %8, i64 12
  %10 = load i16, ptr addrspace(4) %9, align 4, !range !7, !invariant.load !8, !noundef !8
  %11 = zext nneg i16 %10 to i32
  %12 = mul i32 %7, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %14 = add i32 %12, %13
  %15 = zext i32 %14 to i64
  %16 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %15
  %17 = load i32, ptr addrspace(1) %16, align 4, !tbaa !3, !amdgpu.noclobber !8
  %18 = and i32 %17, 7
  %19 = add nuw nsw i32 %18, 3
  %20 = mul i32 %14, 3
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %21
  br label %23

23:                                               ; preds = %3, %73
  %24 = phi i32 [ 0, %3 ], [ %75, %73 ]
  %25 = phi i32 [ 0, %3 ], [ %74, %73 ]
  %26 = phi i32 [ 0, %3 ], [ %76, %73 ]
  %27 = shl nuw nsw i32 16, %26
  %28 = and i32 %27, %17
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %73

30:                                               ; preds = %23
  %31 = shl nuw nsw i32 %26, 4
  %32 = add i32 %31, %17
  %33 = icmp samesign ugt i32 %26, 2
  br label %34

34:                                               ; preds = %30, %70
  %35 = phi i32 [ %24, %30 ], [ %68, %70 ]
  %36 = phi i32 [ 0, %30 ], [ %71, %70 ]
  %37 = add i32 %32, %36
  %38 = and i32 %37, 255
  %39 = zext nneg i32 %38 to i64
  %40 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %39
  %41 = load i32, ptr addrspace(1) %40, align 4, !tbaa !3
  %42 = icmp ult i32 %41, 20
  br i1 %42, label %67, label %43

43:                                               ; preds = %34
  %44 = icmp ugt i32 %41, 90
  br i1 %44, label %67, label %45

45:                                               ; preds = %43
  %46 = icmp eq i32 %41, 42
  br i1 %46, label %67, label %47

47:                                               ; preds = %45
  %48 = icmp eq i32 %41, 77
  %49 = select i1 %48, i1 %33, i1 false
  br i1 %49, label %53, label %50

50:                                               ; preds = %47
  %51 = and i32 %41, 1
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %55, label %59

53:                                               ; preds = %47
  %54 = xor i32 %35, -1
  store i32 %54, ptr addrspace(1) %22, align 4, !tbaa !3
  br label %67

55:                                               ; preds = %59, %50
  %56 = phi i32 [ %35, %50 ], [ %63, %59 ]
  %57 = shl nuw nsw i32 %41, %36
  %58 = xor i32 %56, %57
  br label %67

59:                                               ; preds = %50, %59
  %60 = phi i32 [ %64, %59 ], [ %41, %50 ]
  %61 = phi i32 [ %63, %59 ], [ %35, %50 ]
  %62 = mul i32 %60, %26
  %63 = add i32 %62, %61
  %64 = lshr i32 %60, 1
  %65 = and i32 %60, 2
  %66 = icmp eq i32 %65, 0
  br i1 %66, label %55, label %59, !llvm.loop !9

67:                                               ; preds = %45, %43, %34, %55, %53
  %68 = phi i32 [ %58, %55 ], [ %35, %34 ], [ %35, %43 ], [ %35, %53 ], [ %35, %45 ]
  %69 = phi i32 [ 0, %55 ], [ 7, %34 ], [ 5, %43 ], [ 1, %53 ], [ 8, %45 ]
  switch i32 %69, label %134 [
    i32 0, label %70
    i32 7, label %70
    i32 5, label %73
    i32 8, label %80
  ]

70:                                               ; preds = %67, %67
  %71 = add nuw nsw i32 %36, 1
  %72 = icmp eq i32 %71, 16
  br i1 %72, label %73, label %34, !llvm.loop !11

73:                                               ; preds = %70, %67, %23
  %74 = phi i32 [ %25, %23 ], [ 16, %70 ], [ %36, %67 ]
  %75 = phi i32 [ %24, %23 ], [ %68, %67 ], [ %68, %70 ]
  %76 = add nuw nsw i32 %26, 1
  %77 = icmp eq i32 %76, %19
  br i1 %77, label %78, label %23, !llvm.loop !12

78:                                               ; preds = %73
  %79 = add i32 %75, 1000000
  br label %80

80:                                               ; preds = %67, %78
  %81 = phi i32 [ %19, %78 ], [ %26, %67 ]
  %82 = phi i32 [ %74, %78 ], [ %36, %67 ]
  %83 = phi i32 [ %79, %78 ], [ %68, %67 ]
  store i32 %83, ptr addrspace(1) %22, align 4, !tbaa !3
  %84 = shl i32 %81, 8
  %85 = or i32 %82, %84
  %86 = add i32 %20, 1
  %87 = zext i32 %86 to i64
  %88 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %87
  store i32 %85, ptr addrspace(1) %88, align 4, !tbaa !3
  %89 = lshr i32 %17, 28
  %90 = add nuw nsw i32 %89, 2
  %91 = and i32 %17, 256
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %93, label %110

93:                                               ; preds = %110, %80
  %94 = phi i32 [ %124, %110 ], [ %17, %80 ]
  %95 = phi i32 [ %125, %110 ], [ %90, %80 ]
  %96 = mul i32 %94, 5
  %97 = and i32 %94, 255
  %98 = zext nneg i32 %97 to i64
  %99 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %98
  %100 = load i32, ptr addrspace(1) %99, align 4, !tbaa !3
  %101 = add i32 %100, %96
  %102 = lshr i32 %101, 24
  %103 = zext nneg i32 %102 to i64
  %104 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %103
  %105 = load i32, ptr addrspace(1) %104, align 4, !tbaa !3
  %106 = shl i32 %105, 9
  %107 = xor i32 %106, %101
  %108 = urem i32 %107, 11
  %109 = icmp eq i32 %108, 0
  br i1 %109, label %127, label %110

110:                                              ; preds = %93, %80
  %111 = phi i32 [ %17, %80 ], [ %107, %93 ]
  %112 = phi i32 [ %90, %80 ], [ %95, %93 ]
  %113 = lshr i32 %111, 7
  %114 = xor i32 %113, %111
  %115 = zext nneg i32 %112 to i64
  %116 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %115
  %117 = load i32, ptr addrspace(1) %116, align 4, !tbaa !3
  %118 = lshr i32 %114, 8
  %119 = and i32 %118, 255
  %120 = zext nneg i32 %119 to i64
  %121 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %120
  %122 = load i32, ptr addrspace(1) %121, align 4, !tbaa !3
  %123 = mul i32 %122, %117
  %124 = add i32 %123, %114
  %125 = add nsw i32 %112, -1
  %126 = icmp eq i32 %125, 0
  br i1 %126, label %127, label %93

127:                                              ; preds = %110, %93
  %128 = phi i32 [ %107, %93 ], [ %124, %110 ]
  %129 = phi i32 [ %95, %93 ], [ 0, %110 ]
  %130 = add i32 %129, %128
  %131 = add i32 %20, 2
  %132 = zext i32 %131 to i64
  %133 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %132
  store i32 %130, ptr addrspace(1) %133, align 4, !tbaa !3
  br label %134

134:                                              ; preds = %67, %127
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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
!12 = distinct !{!12, !10}
