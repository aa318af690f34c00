; ModuleID = 'loop_exit_values.c'
source_filename = "loop_exit_values.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @loop_exit_values(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = zext i32 %11 to i64
  %13 = getelementptr inbounds nuw i32, ptr %0, i64 %12
  %14 = load i32, ptr %13, align 4, !tbaa !2
  %15 = zext i32 %14 to i64
  br label %16

16:                                               ; preds = %33, %6
  %17 = phi i32 [ 0, %6 ], [ %36, %33 ]
  %18 = phi i32 [ %5, %6 ], [ %25, %33 ]
  %19 = phi i64 [ %15, %6 ], [ %35, %33 ]
  %20 = phi ptr [ %1, %6 ], [ %22, %33 ]
  %21 = phi i64 [ %15, %6 ], [ %34, %33 ]
  %22 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %23 = load i32, ptr %20, align 4, !tbaa !2
  %24 = mul i32 %18, 1664525
  %25 = add i32 %23, %24
  %26 = and i64 %21, 1
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %31, label %28

28:                                               ; preds = %16
  %29 = mul i64 %21, 3
  %30 = add i64 %29, 1
  br label %33

31:                                               ; preds = %16
  %32 = lshr exact i64 %21, 1
  br label %33

33:                                               ; preds = %31, %28
  %34 = phi i64 [ %30, %28 ], [ %32, %31 ]
  %35 = tail call i64 @llvm.umax.i64(i64 %34, i64 %19)
  %36 = add nuw i32 %17, 1
  %37 = icmp ult i32 %36, %4
  %38 = icmp ne i64 %34, 1
  %39 = select i1 %37, i1 %38, i1 false
  br i1 %39, label %16, label %40, !llvm.loop !6

40:                                               ; preds = %33
  %41 = icmp sgt i32 %25, -1
  %42 = getelementptr inbounds nuw i64, ptr %2, i64 %12
  store i64 %35, ptr %42, align 8, !tbaa !8
  %43 = shl i32 %11, 2
  %44 = zext i32 %43 to i64
  %45 = getelementptr inbounds nuw i32, ptr %3, i64 %44
  store i32 %36, ptr %45, align 4, !tbaa !2
  %46 = load i32, ptr %22, align 4, !tbaa !2
  %47 = xor i32 %46, %25
  %48 = or disjoint i32 %43, 1
  %49 = zext i32 %48 to i64
  %50 = getelementptr inbounds nuw i32, ptr %3, i64 %49
  store i32 %47, ptr %50, align 4, !tbaa !2
  br i1 %41, label %55, label %51

51:                                               ; preds = %40
  %52 = or disjoint i32 %43, 2
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw i32, ptr %3, i64 %53
  store i32 %23, ptr %54, align 4, !tbaa !2
  br label %55

55:                                               ; preds = %51, %40
  %56 = and i32 %36, 7
  %57 = icmp ugt i32 %56, %17
  br i1 %57, label %83, label %58

58:                                               ; preds = %55
  %59 = sub nuw i32 %17, %56
  %60 = lshr i32 %59, 3
  %61 = add nuw nsw i32 %60, 1
  %62 = and i32 %61, 3
  %63 = icmp ult i32 %59, 24
  br i1 %63, label %68, label %64

64:                                               ; preds = %58
  %65 = and i32 %61, 1073741820
  br label %88

66:                                               ; preds = %88
  %67 = icmp eq i32 %62, 0
  br i1 %67, label %83, label %68

68:                                               ; preds = %66, %58
  %69 = phi i32 [ %56, %58 ], [ %111, %66 ]
  %70 = phi i32 [ 0, %58 ], [ %110, %66 ]
  %71 = icmp ne i32 %62, 0
  tail call void @llvm.assume(i1 %71)
  br label %72

72:                                               ; preds = %72, %68
  %73 = phi i32 [ %80, %72 ], [ %69, %68 ]
  %74 = phi i32 [ %79, %72 ], [ %70, %68 ]
  %75 = phi i32 [ %81, %72 ], [ 0, %68 ]
  %76 = zext i32 %73 to i64
  %77 = getelementptr inbounds nuw i32, ptr %1, i64 %76
  %78 = load i32, ptr %77, align 4, !tbaa !2
  %79 = add i32 %78, %74
  %80 = add nuw i32 %73, 8
  %81 = add i32 %75, 1
  %82 = icmp eq i32 %81, %62
  br i1 %82, label %83, label %72, !llvm.loop !10

83:                                               ; preds = %66, %72, %55
  %84 = phi i32 [ 0, %55 ], [ %110, %66 ], [ %79, %72 ]
  %85 = or disjoint i32 %43, 3
  %86 = zext i32 %85 to i64
  %87 = getelementptr inbounds nuw i32, ptr %3, i64 %86
  store i32 %84, ptr %87, align 4, !tbaa !2
  ret void

88:                                               ; preds = %88, %64
  %89 = phi i32 [ %56, %64 ], [ %111, %88 ]
  %90 = phi i32 [ 0, %64 ], [ %110, %88 ]
  %91 = phi i32 [ 0, %64 ], [ %112, %88 ]
  %92 = zext i32 %89 to i64
  %93 = getelementptr inbounds nuw i32, ptr %1, i64 %92
  %94 = load i32, ptr %93, align 4, !tbaa !2
  %95 = add i32 %94, %90
  %96 = add nuw i32 %89, 8
  %97 = zext i32 %96 to i64
  %98 = getelementptr inbounds nuw i32, ptr %1, i64 %97
  %99 = load i32, ptr %98, align 4, !tbaa !2
  %100 = add i32 %99, %95
  %101 = add nuw i32 %89, 16
  %102 = zext i32 %101 to i64
  %103 = getelementptr inbounds nuw i32, ptr %1, i64 %102
  %104 = load i32, ptr %103, align 4, !tbaa !2
  %105 = add i32 %104, %100
  %106 = add nuw i32 %89, 24
  %107 = zext i32 %106 to i64
  %108 = getelementptr inbounds nuw i32, ptr %1, i64 %107
  %109 = load i32, ptr %108, align 4, !tbaa !2
  %110 = add i32 %109, %105
  %111 = add nuw i32 %89, 32
  %112 = add i32 %91, 4
  %113 = icmp eq i32 %112, %65
  br i1 %113, label %66, label %88, !llvm.loop !12
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"long long", !4, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !7}
