; ModuleID = 'dot_i8.c'
source_filename = "dot_i8.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @dot_i8(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i8 noundef signext %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add i32 %11, %12
  %14 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %15 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %16 = mul nuw nsw i32 %14, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %18 = add nuw nsw i32 %16, %17
  %19 = icmp slt i32 %13, %4
  br i1 %19, label %20, label %63

20:                                               ; preds = %8
  %21 = sext i32 %13 to i64
  %22 = getelementptr inbounds i32, ptr %2, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !2
  %24 = icmp sgt i32 %5, 0
  br i1 %24, label %25, label %28

25:                                               ; preds = %20
  %26 = mul nsw i32 %5, %13
  %27 = mul nuw nsw i32 %5, %18
  br label %45

28:                                               ; preds = %45, %20
  %29 = phi i32 [ %23, %20 ], [ %60, %45 ]
  %30 = sext i32 %29 to i64
  %31 = sext i32 %6 to i64
  %32 = mul nsw i64 %30, %31
  %33 = add nsw i64 %32, 549755813888
  %34 = ashr i64 %33, 40
  %35 = trunc nsw i64 %34 to i32
  %36 = sext i8 %7 to i32
  %37 = add nsw i32 %35, %36
  %38 = tail call i32 @llvm.smax.i32(i32 %37, i32 -128)
  %39 = tail call i32 @llvm.smin.i32(i32 %38, i32 127)
  %40 = trunc nsw i32 %39 to i8
  %41 = mul nsw i32 %4, %18
  %42 = add nsw i32 %41, %13
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds i8, ptr %3, i64 %43
  store i8 %40, ptr %44, align 1, !tbaa !6
  br label %63

45:                                               ; preds = %25, %45
  %46 = phi i32 [ %23, %25 ], [ %60, %45 ]
  %47 = phi i32 [ 0, %25 ], [ %61, %45 ]
  %48 = add nsw i32 %47, %26
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds <4 x i8>, ptr %0, i64 %49
  %51 = load <4 x i8>, ptr %50, align 4, !tbaa !6
  %52 = sext <4 x i8> %51 to <4 x i32>
  %53 = add nuw nsw i32 %47, %27
  %54 = zext nneg i32 %53 to i64
  %55 = getelementptr inbounds nuw <4 x i8>, ptr %1, i64 %54
  %56 = load <4 x i8>, ptr %55, align 4, !tbaa !6
  %57 = sext <4 x i8> %56 to <4 x i32>
  %58 = mul nsw <4 x i32> %57, %52
  %59 = tail call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %58)
  %60 = add i32 %59, %46
  %61 = add nuw nsw i32 %47, 1
  %62 = icmp eq i32 %61, %5
  br i1 %62, label %28, label %45, !llvm.loop !7

63:                                               ; preds = %8, %28
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
