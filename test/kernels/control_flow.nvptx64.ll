; ModuleID = 'control_flow.c'
source_filename = "control_flow.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @control_flow(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = zext i32 %8 to i64
  %10 = getelementptr inbounds nuw i32, ptr %0, i64 %9
  %11 = load i32, ptr %10, align 4, !tbaa !2
  %12 = and i32 %11, 7
  %13 = add nuw nsw i32 %12, 3
  %14 = mul i32 %8, 3
  %15 = zext i32 %14 to i64
  %16 = getelementptr inbounds nuw i32, ptr %2, i64 %15
  br label %17

17:                                               ; preds = %3, %67
  %18 = phi i32 [ 0, %3 ], [ %69, %67 ]
  %19 = phi i32 [ 0, %3 ], [ %68, %67 ]
  %20 = phi i32 [ 0, %3 ], [ %70, %67 ]
  %21 = shl nuw nsw i32 16, %20
  %22 = and i32 %21, %11
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %67

24:                                               ; preds = %17
  %25 = shl nuw nsw i32 %20, 4
  %26 = add i32 %25, %11
  %27 = icmp samesign ugt i32 %20, 2
  br label %28

28:                                               ; preds = %24, %64
  %29 = phi i32 [ %18, %24 ], [ %62, %64 ]
  %30 = phi i32 [ 0, %24 ], [ %65, %64 ]
  %31 = add i32 %26, %30
  %32 = and i32 %31, 255
  %33 = zext nneg i32 %32 to i64
  %34 = getelementptr inbounds nuw i32, ptr %1, i64 %33
  %35 = load i32, ptr %34, align 4, !tbaa !2
  %36 = icmp ult i32 %35, 20
  br i1 %36, label %61, label %37

37:                                               ; preds = %28
  %38 = icmp ugt i32 %35, 90
  br i1 %38, label %61, label %39

39:                                               ; preds = %37
  %40 = icmp eq i32 %35, 42
  br i1 %40, label %61, label %41

41:                                               ; preds = %39
  %42 = icmp eq i32 %35, 77
  %43 = select i1 %42, i1 %27, i1 false
  br i1 %43, label %47, label %44

44:                                               ; preds = %41
  %45 = and i32 %35, 1
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %49, label %53

47:                                               ; preds = %41
  %48 = xor i32 %29, -1
  store i32 %48, ptr %16, align 4, !tbaa !2
  br label %61

49:                                               ; preds = %53, %44
  %50 = phi i32 [ %29, %44 ], [ %57, %53 ]
  %51 = shl nuw nsw i32 %35, %30
  %52 = xor i32 %50, %51
  br label %61

53:                                               ; preds = %44, %53
  %54 = phi i32 [ %58, %53 ], [ %35, %44 ]
  %55 = phi i32 [ %57, %53 ], [ %29, %44 ]
  %56 = mul i32 %54, %20
  %57 = add i32 %56, %55
  %58 = lshr i32 %54, 1
  %59 = and i32 %54, 2
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %49, label %53, !llvm.loop !6

61:                                               ; preds = %39, %37, %28, %49, %47
  %62 = phi i32 [ %52, %49 ], [ %29, %28 ], [ %29, %37 ], [ %29, %47 ], [ %29, %39 ]
  %63 = phi i32 [ 0, %49 ], [ 7, %28 ], [ 5, %37 ], [ 1, %47 ], [ 8, %39 ]
  switch i32 %63, label %128 [
    i32 0, label %64
    i32 7, label %64
    i32 5, label %67
    i32 8, label %74
  ]

64:                                               ; preds = %61, %61
  %65 = add nuw nsw i32 %30, 1
  %66 = icmp eq i32 %65, 16
  br i1 %66, label %67, label %28, !llvm.loop !8

67:                                               ; preds = %64, %61, %17
  %68 = phi i32 [ %19, %17 ], [ 16, %64 ], [ %30, %61 ]
  %69 = phi i32 [ %18, %17 ], [ %62, %61 ], [ %62, %64 ]
  %70 = add nuw nsw i32 %20, 1
  %71 = icmp eq i32 %70, %13
  br i1 %71, label %72, label %17, !llvm.loop !9

72:                                               ; preds = %67
  %73 = add i32 %69, 1000000
  br label %74

74:                                               ; preds = %61, %72
  %75 = phi i32 [ %13, %72 ], [ %20, %61 ]
  %76 = phi i32 [ %68, %72 ], [ %30, %61 ]
  %77 = phi i32 [ %73, %72 ], [ %62, %61 ]
  store i32 %77, ptr %16, align 4, !tbaa !2
  %78 = shl i32 %75, 8
  %79 = or i32 %76, %78
  %80 = add i32 %14, 1
  %81 = zext i32 %80 to i64
  %82 = getelementptr inbounds nuw i32, ptr %2, i64 %81
  store i32 %79, ptr %82, align 4, !tbaa !2
  %83 = lshr i32 %11, 28
  %84 = add nuw nsw i32 %83, 2
  %85 = and i32 %11, 256
  %86 = icmp eq i32 %85, 0
  br i1 %86, label %87, label %104

87:                                               ; preds = %104, %74
  %88 = phi i32 [ %118, %104 ], [ %11, %74 ]
  %89 = phi i32 [ %119, %104 ], [ %84, %74 ]
  %90 = mul i32 %88, 5
  %91 = and i32 %88, 255
  %92 = zext nneg i32 %91 to i64
  %93 = getelementptr inbounds nuw i32, ptr %1, i64 %92
  %94 = load i32, ptr %93, align 4, !tbaa !2
  %95 = add i32 %94, %90
  %96 = lshr i32 %95, 24
  %97 = zext nneg i32 %96 to i64
  %98 = getelementptr inbounds nuw i32, ptr %1, i64 %97
  %99 = load i32, ptr %98, align 4, !tbaa !2
  %100 = shl i32 %99, 9
  %101 = xor i32 %100, %95
  %102 = urem i32 %101, 11
  %103 = icmp eq i32 %102, 0
  br i1 %103, label %121, label %104

104:                                              ; preds = %87, %74
  %105 = phi i32 [ %11, %74 ], [ %101, %87 ]
  %106 = phi i32 [ %84, %74 ], [ %89, %87 ]
  %107 = lshr i32 %105, 7
  %108 = xor i32 %107, %105
  %109 = zext nneg i32 %106 to i64
  %110 = getelementptr inbounds nuw i32, ptr %1, i64 %109
  %111 = load i32, ptr %110, align 4, !tbaa !2
  %112 = lshr i32 %108, 8
  %113 = and i32 %112, 255
  %114 = zext nneg i32 %113 to i64
  %115 = getelementptr inbounds nuw i32, ptr %1, i64 %114
  %116 = load i32, ptr %115, align 4, !tbaa !2
  %117 = mul i32 %116, %111
  %118 = add i32 %117, %108
  %119 = add nsw i32 %106, -1
  %120 = icmp eq i32 %119, 0
  br i1 %120, label %121, label %87

121:                                              ; preds = %104, %87
  %122 = phi i32 [ %101, %87 ], [ %118, %104 ]
  %123 = phi i32 [ %89, %87 ], [ 0, %104 ]
  %124 = add i32 %123, %122
  %125 = add i32 %14, 2
  %126 = zext i32 %125 to i64
  %127 = getelementptr inbounds nuw i32, ptr %2, i64 %126
  store i32 %124, ptr %127, align 4, !tbaa !2
  br label %128

128:                                              ; preds = %61, %121
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
