; ModuleID = 'stencil3d.c'
source_filename = "stencil3d.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected ptx_kernel void @stencil3d(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, float noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %14 = mul nuw nsw i32 %12, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %16 = add nuw nsw i32 %14, %15
  %17 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %18 = tail call noundef range(i32 1, 65) i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %19 = mul nuw nsw i32 %17, %18
  %20 = tail call noundef range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %21 = add nuw nsw i32 %19, %20
  %22 = icmp slt i32 %11, %2
  %23 = icmp slt i32 %16, %3
  %24 = select i1 %22, i1 %23, i1 false
  %25 = icmp slt i32 %21, %4
  %26 = select i1 %24, i1 %25, i1 false
  br i1 %26, label %27, label %83

27:                                               ; preds = %6
  %28 = mul nsw i32 %3, %2
  %29 = mul nsw i32 %28, %21
  %30 = mul nsw i32 %2, %16
  %31 = add i32 %30, %11
  %32 = add i32 %31, %29
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds float, ptr %0, i64 %33
  %35 = load float, ptr %34, align 4, !tbaa !6
  %36 = icmp eq i32 %11, 0
  %37 = icmp eq i32 %16, 0
  %38 = select i1 %36, i1 true, i1 %37
  %39 = icmp eq i32 %21, 0
  %40 = select i1 %38, i1 true, i1 %39
  %41 = add nsw i32 %2, -1
  %42 = icmp eq i32 %11, %41
  %43 = select i1 %40, i1 true, i1 %42
  %44 = add nsw i32 %3, -1
  %45 = icmp eq i32 %16, %44
  %46 = select i1 %43, i1 true, i1 %45
  %47 = add nsw i32 %4, -1
  %48 = icmp eq i32 %21, %47
  %49 = select i1 %46, i1 true, i1 %48
  br i1 %49, label %80, label %50

50:                                               ; preds = %27
  %51 = getelementptr i8, ptr %34, i64 -4
  %52 = load float, ptr %51, align 4, !tbaa !6
  %53 = getelementptr i8, ptr %34, i64 4
  %54 = load float, ptr %53, align 4, !tbaa !6
  %55 = fadd float %52, %54
  %56 = sub nsw i32 %32, %2
  %57 = sext i32 %56 to i64
  %58 = getelementptr inbounds float, ptr %0, i64 %57
  %59 = load float, ptr %58, align 4, !tbaa !6
  %60 = fadd float %55, %59
  %61 = add nsw i32 %32, %2
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds float, ptr %0, i64 %62
  %64 = load float, ptr %63, align 4, !tbaa !6
  %65 = fadd float %60, %64
  %66 = sub nsw i32 %32, %28
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds float, ptr %0, i64 %67
  %69 = load float, ptr %68, align 4, !tbaa !6
  %70 = fadd float %65, %69
  %71 = add nsw i32 %32, %28
  %72 = sext i32 %71 to i64
  %73 = getelementptr inbounds float, ptr %0, i64 %72
  %74 = load float, ptr %73, align 4, !tbaa !6
  %75 = fadd float %70, %74
  %76 = fmul float %35, 6.000000e+00
  %77 = fsub float %75, %76
  %78 = fmul float %5, %77
  %79 = fadd float %35, %78
  br label %80

80:                                               ; preds = %27, %50
  %81 = phi float [ %79, %50 ], [ %35, %27 ]
  %82 = getelementptr inbounds float, ptr %1, i64 %33
  store float %81, ptr %82, align 4, !tbaa !6
  br label %83

83:                                               ; preds = %80, %6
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

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65) i32 @llvm.nvvm.read.ptx.sreg.ntid.z() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z() #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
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
