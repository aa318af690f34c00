; ModuleID = 'function_table.c'
source_filename = "function_table.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@activations = internal unnamed_addr constant [4 x ptr] [ptr @leaky, ptr @softsign, ptr @clip, ptr @cubic], align 8

; Function Attrs: convergent nounwind
define protected ptx_kernel void @function_table(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, float noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = zext i32 %9 to i64
  %11 = getelementptr inbounds nuw i32, ptr %1, i64 %10
  %12 = load i32, ptr %11, align 4, !tbaa !2
  %13 = and i32 %5, 3
  %14 = zext nneg i32 %13 to i64
  %15 = getelementptr inbounds nuw ptr, ptr @activations, i64 %14
  %16 = load ptr, ptr %15, align 8, !tbaa !6
  %17 = getelementptr inbounds nuw float, ptr %0, i64 %10
  %18 = load float, ptr %17, align 4, !tbaa !8
  %19 = tail call float %16(float noundef %18, float noundef %3) #5
  %20 = lshr i32 %12, 30
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %30

22:                                               ; preds = %30, %4
  %23 = phi i32 [ %12, %4 ], [ %40, %30 ]
  %24 = phi float [ %19, %4 ], [ %38, %30 ]
  %25 = and i32 %23, 256
  %26 = icmp eq i32 %25, 0
  %27 = select i1 %26, ptr @cubic, ptr @softsign
  %28 = tail call fastcc float @twice(ptr noundef nonnull %27, float noundef %24, float noundef %3) #6
  %29 = getelementptr inbounds nuw float, ptr %2, i64 %10
  store float %28, ptr %29, align 4, !tbaa !8
  ret void

30:                                               ; preds = %4, %30
  %31 = phi i32 [ %39, %30 ], [ %20, %4 ]
  %32 = phi float [ %38, %30 ], [ %19, %4 ]
  %33 = phi i32 [ %40, %30 ], [ %12, %4 ]
  %34 = and i32 %33, 3
  %35 = zext nneg i32 %34 to i64
  %36 = getelementptr inbounds nuw ptr, ptr @activations, i64 %35
  %37 = load ptr, ptr %36, align 8, !tbaa !6
  %38 = tail call float %37(float noundef %32, float noundef %3) #5
  %39 = add nsw i32 %31, -1
  %40 = lshr i32 %33, 2
  %41 = icmp eq i32 %39, 0
  br i1 %41, label %22, label %30, !llvm.loop !10
}

; Function Attrs: convergent noinline nounwind
define internal fastcc float @twice(ptr noundef readonly captures(none) %0, float noundef %1, float noundef %2) unnamed_addr #1 {
  %4 = tail call float %0(float noundef %1, float noundef %2) #5, !callees !12
  %5 = fadd float %4, 2.500000e-01
  %6 = tail call float %0(float noundef %5, float noundef %2) #5, !callees !12
  ret float %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @softsign(float noundef %0, float noundef %1) #2 {
  %3 = tail call float @llvm.fabs.f32(float %0)
  %4 = fadd float %1, %3
  %5 = fdiv float %0, %4
  ret float %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @cubic(float noundef %0, float noundef %1) #2 {
  %3 = fmul float %0, %1
  %4 = fmul float %0, %3
  %5 = fmul float %0, %4
  %6 = fsub float %0, %5
  ret float %6
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @leaky(float noundef %0, float noundef %1) #2 {
  %3 = fcmp ogt float %0, 0.000000e+00
  %4 = fmul float %0, %1
  %5 = select i1 %3, float %0, float %4
  ret float %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define internal noundef float @clip(float noundef %0, float noundef %1) #2 {
  %3 = fneg float %1
  %4 = tail call float @llvm.maxnum.f32(float %0, float %3)
  %5 = fmul float %1, 6.000000e+00
  %6 = tail call float @llvm.minnum.f32(float %4, float %5)
  ret float %6
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #4

attributes #0 = { convergent nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { convergent noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nobuiltin nounwind "no-builtins" }
attributes #6 = { convergent nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !4, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{ptr @cubic, ptr @softsign}
