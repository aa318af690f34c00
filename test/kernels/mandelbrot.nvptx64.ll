; ModuleID = 'mandelbrot.c'
source_filename = "mandelbrot.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write)
define protected ptx_kernel void @mandelbrot(ptr noundef writeonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %13 = mul nuw nsw i32 %11, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %15 = add nuw nsw i32 %13, %14
  %16 = icmp slt i32 %10, %2
  %17 = icmp slt i32 %15, %3
  %18 = select i1 %16, i1 %17, i1 false
  br i1 %18, label %19, label %58

19:                                               ; preds = %5
  %20 = sitofp i32 %10 to float
  %21 = fmul float %20, 3.000000e+00
  %22 = sitofp i32 %2 to float
  %23 = fdiv float %21, %22
  %24 = fadd float %23, 0xC000CCCCC0000000
  %25 = uitofp nneg i32 %15 to float
  %26 = fmul float %25, 0x4003333340000000
  %27 = uitofp nneg i32 %3 to float
  %28 = fdiv float %26, %27
  %29 = fadd float %28, 0xBFF3333340000000
  %30 = icmp sgt i32 %4, 0
  br i1 %30, label %31, label %50

31:                                               ; preds = %19, %39
  %32 = phi i32 [ %45, %39 ], [ 0, %19 ]
  %33 = phi float [ %44, %39 ], [ 0.000000e+00, %19 ]
  %34 = phi float [ %41, %39 ], [ 0.000000e+00, %19 ]
  %35 = fmul float %34, %34
  %36 = fmul float %33, %33
  %37 = fadd float %35, %36
  %38 = fcmp ugt float %37, 4.000000e+00
  br i1 %38, label %47, label %39

39:                                               ; preds = %31
  %40 = fsub float %35, %36
  %41 = fadd float %24, %40
  %42 = fmul float %34, 2.000000e+00
  %43 = fmul float %42, %33
  %44 = fadd float %29, %43
  %45 = add nuw nsw i32 %32, 1
  %46 = icmp eq i32 %45, %4
  br i1 %46, label %47, label %31, !llvm.loop !6

47:                                               ; preds = %39, %31
  %48 = phi i32 [ %32, %31 ], [ %4, %39 ]
  %49 = trunc i32 %48 to i16
  br label %50

50:                                               ; preds = %47, %19
  %51 = phi i16 [ 0, %19 ], [ %49, %47 ]
  %52 = phi float [ 0.000000e+00, %19 ], [ %37, %47 ]
  %53 = mul nsw i32 %2, %15
  %54 = add nsw i32 %53, %10
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds i16, ptr %0, i64 %55
  store i16 %51, ptr %56, align 2, !tbaa !8
  %57 = getelementptr inbounds float, ptr %1, i64 %55
  store float %52, ptr %57, align 4, !tbaa !10
  br label %58

58:                                               ; preds = %5, %50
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
!8 = !{!9, !9, i64 0}
!9 = !{!"short", !4, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !4, i64 0}
