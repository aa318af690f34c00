; ModuleID = 'spmv_csr.c'
source_filename = "spmv_csr.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @spmv_csr(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef captures(none) %4, i32 noundef %5, float noundef %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = icmp slt i32 %12, %5
  br i1 %13, label %14, label %81

14:                                               ; preds = %7
  %15 = shl nsw i32 %12, 3
  %16 = sext i32 %12 to i64
  %17 = getelementptr inbounds i32, ptr %0, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !2
  %19 = add nsw i32 %18, %15
  %20 = add nsw i32 %12, 1
  %21 = shl nsw i32 %20, 3
  %22 = sext i32 %20 to i64
  %23 = getelementptr inbounds i32, ptr %0, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !2
  %25 = add nsw i32 %24, %21
  %26 = icmp slt i32 %19, %25
  br i1 %26, label %27, label %49

27:                                               ; preds = %14
  %28 = sub i32 %24, %18
  %29 = add i32 %24, 7
  %30 = and i32 %28, 1
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %44, label %32

32:                                               ; preds = %27
  %33 = sext i32 %19 to i64
  %34 = getelementptr inbounds float, ptr %2, i64 %33
  %35 = load float, ptr %34, align 4, !tbaa !6
  %36 = getelementptr inbounds i32, ptr %1, i64 %33
  %37 = load i32, ptr %36, align 4, !tbaa !2
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds float, ptr %3, i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !6
  %41 = fmul float %35, %40
  %42 = fadd float %41, 0.000000e+00
  %43 = add nsw i32 %19, 1
  br label %44

44:                                               ; preds = %32, %27
  %45 = phi float [ poison, %27 ], [ %42, %32 ]
  %46 = phi i32 [ %19, %27 ], [ %43, %32 ]
  %47 = phi float [ 0.000000e+00, %27 ], [ %42, %32 ]
  %48 = icmp eq i32 %29, %18
  br i1 %48, label %49, label %55

49:                                               ; preds = %44, %55, %14
  %50 = phi float [ 0.000000e+00, %14 ], [ %45, %44 ], [ %78, %55 ]
  %51 = getelementptr inbounds float, ptr %4, i64 %16
  %52 = load float, ptr %51, align 4, !tbaa !6
  %53 = fmul float %6, %52
  %54 = fadd float %50, %53
  store float %54, ptr %51, align 4, !tbaa !6
  br label %81

55:                                               ; preds = %44, %55
  %56 = phi i32 [ %79, %55 ], [ %46, %44 ]
  %57 = phi float [ %78, %55 ], [ %47, %44 ]
  %58 = sext i32 %56 to i64
  %59 = getelementptr inbounds float, ptr %2, i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !6
  %61 = getelementptr inbounds i32, ptr %1, i64 %58
  %62 = load i32, ptr %61, align 4, !tbaa !2
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds float, ptr %3, i64 %63
  %65 = load float, ptr %64, align 4, !tbaa !6
  %66 = fmul float %60, %65
  %67 = fadd float %57, %66
  %68 = add nsw i32 %56, 1
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds float, ptr %2, i64 %69
  %71 = load float, ptr %70, align 4, !tbaa !6
  %72 = getelementptr inbounds i32, ptr %1, i64 %69
  %73 = load i32, ptr %72, align 4, !tbaa !2
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds float, ptr %3, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !6
  %77 = fmul float %71, %76
  %78 = fadd float %67, %77
  %79 = add nsw i32 %56, 2
  %80 = icmp eq i32 %79, %25
  br i1 %80, label %49, label %55, !llvm.loop !8

81:                                               ; preds = %7, %49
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
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
