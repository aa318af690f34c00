; ModuleID = 'philox.c'
source_filename = "philox.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write)
define protected ptx_kernel void @philox(ptr noundef writeonly captures(none) %0, ptr noundef writeonly captures(none) %1, i64 noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %22, label %7

7:                                                ; preds = %5
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = zext i32 %12 to i64
  %14 = add i64 %3, %13
  %15 = insertelement <2 x i64> poison, i64 %14, i64 0
  %16 = bitcast <2 x i64> %15 to <4 x i32>
  %17 = insertelement <4 x i32> %16, i32 0, i64 3
  %18 = trunc i64 %2 to i32
  %19 = lshr i64 %2, 32
  %20 = trunc nuw i64 %19 to i32
  %21 = mul i32 %4, %12
  br label %23

22:                                               ; preds = %57, %5
  ret void

23:                                               ; preds = %7, %57
  %24 = phi i32 [ 0, %7 ], [ %65, %57 ]
  %25 = insertelement <4 x i32> %17, i32 %24, i64 2
  br label %26

26:                                               ; preds = %26, %23
  %27 = phi <4 x i32> [ %25, %23 ], [ %52, %26 ]
  %28 = phi i32 [ %18, %23 ], [ %53, %26 ]
  %29 = phi i32 [ %20, %23 ], [ %54, %26 ]
  %30 = phi i32 [ 0, %23 ], [ %55, %26 ]
  %31 = extractelement <4 x i32> %27, i64 0
  %32 = zext i32 %31 to i64
  %33 = mul nuw i64 %32, 3528531795
  %34 = extractelement <4 x i32> %27, i64 2
  %35 = zext i32 %34 to i64
  %36 = mul nuw i64 %35, 3449720151
  %37 = lshr i64 %36, 32
  %38 = trunc nuw i64 %37 to i32
  %39 = extractelement <4 x i32> %27, i64 1
  %40 = xor i32 %39, %38
  %41 = xor i32 %40, %28
  %42 = insertelement <4 x i32> poison, i32 %41, i64 0
  %43 = trunc i64 %36 to i32
  %44 = insertelement <4 x i32> %42, i32 %43, i64 1
  %45 = lshr i64 %33, 32
  %46 = trunc nuw i64 %45 to i32
  %47 = extractelement <4 x i32> %27, i64 3
  %48 = xor i32 %47, %46
  %49 = xor i32 %48, %29
  %50 = insertelement <4 x i32> %44, i32 %49, i64 2
  %51 = trunc i64 %33 to i32
  %52 = insertelement <4 x i32> %50, i32 %51, i64 3
  %53 = add i32 %28, -1640531527
  %54 = add i32 %29, -1150833019
  %55 = add nuw nsw i32 %30, 1
  %56 = icmp eq i32 %55, 10
  br i1 %56, label %57, label %26, !llvm.loop !6

57:                                               ; preds = %26
  %58 = add i32 %24, %21
  %59 = zext i32 %58 to i64
  %60 = getelementptr inbounds nuw <4 x i32>, ptr %0, i64 %59
  store <4 x i32> %52, ptr %60, align 16, !tbaa !8
  %61 = lshr <4 x i32> %52, splat (i32 8)
  %62 = uitofp nneg <4 x i32> %61 to <4 x float>
  %63 = fmul <4 x float> %62, splat (float 0x3E70000000000000)
  %64 = getelementptr inbounds nuw <4 x float>, ptr %1, i64 %59
  store <4 x float> %63, ptr %64, align 16, !tbaa !8
  %65 = add nuw i32 %24, 1
  %66 = icmp eq i32 %65, %4
  br i1 %66, label %22, label %23, !llvm.loop !9
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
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
!8 = !{!4, !4, i64 0}
!9 = distinct !{!9, !7}
