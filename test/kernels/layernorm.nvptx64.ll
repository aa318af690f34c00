; ModuleID = 'layernorm.c'
source_filename = "layernorm.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@scratch = internal addrspace(3) global [4 x [16 x float]] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @layernorm(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, i32 noundef %5, float noundef %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %11 = shl i32 %10, 2
  %12 = add i32 %11, %9
  %13 = mul nsw i32 %5, %12
  %14 = sext i32 %13 to i64
  %15 = getelementptr inbounds half, ptr %0, i64 %14
  %16 = icmp slt i32 %8, %5
  br i1 %16, label %24, label %17

17:                                               ; preds = %24, %7
  %18 = phi float [ 0.000000e+00, %7 ], [ %31, %24 ]
  %19 = zext nneg i32 %9 to i64
  %20 = getelementptr inbounds nuw [16 x float], ptr addrspace(3) @scratch, i64 %19
  %21 = tail call fastcc float @row_sum(ptr addrspace(3) noundef %20, float noundef %18) #5
  %22 = sitofp i32 %5 to float
  %23 = fdiv float %21, %22
  br i1 %16, label %41, label %34

24:                                               ; preds = %7, %24
  %25 = phi float [ %31, %24 ], [ 0.000000e+00, %7 ]
  %26 = phi i32 [ %32, %24 ], [ %8, %7 ]
  %27 = zext nneg i32 %26 to i64
  %28 = getelementptr inbounds nuw half, ptr %15, i64 %27
  %29 = load half, ptr %28, align 2, !tbaa !6
  %30 = fpext half %29 to float
  %31 = fadd float %25, %30
  %32 = add nuw nsw i32 %26, 16
  %33 = icmp slt i32 %32, %5
  br i1 %33, label %24, label %17, !llvm.loop !8

34:                                               ; preds = %41, %17
  %35 = phi float [ 0.000000e+00, %17 ], [ %50, %41 ]
  %36 = tail call fastcc float @row_sum(ptr addrspace(3) noundef %20, float noundef %35) #5
  %37 = fdiv float %36, %22
  %38 = fadd float %6, %37
  %39 = tail call float @llvm.sqrt.f32(float %38)
  %40 = fdiv float 1.000000e+00, %39
  br i1 %16, label %55, label %53

41:                                               ; preds = %17, %41
  %42 = phi i32 [ %51, %41 ], [ %8, %17 ]
  %43 = phi float [ %50, %41 ], [ 0.000000e+00, %17 ]
  %44 = zext nneg i32 %42 to i64
  %45 = getelementptr inbounds nuw half, ptr %15, i64 %44
  %46 = load half, ptr %45, align 2, !tbaa !6
  %47 = fpext half %46 to float
  %48 = fsub float %47, %23
  %49 = fmul float %48, %48
  %50 = fadd float %43, %49
  %51 = add nuw nsw i32 %42, 16
  %52 = icmp slt i32 %51, %5
  br i1 %52, label %41, label %34, !llvm.loop !10

53:                                               ; preds = %55, %34
  %54 = icmp eq i32 %8, 0
  br i1 %54, label %75, label %78

55:                                               ; preds = %34, %55
  %56 = phi i32 [ %73, %55 ], [ %8, %34 ]
  %57 = zext nneg i32 %56 to i64
  %58 = getelementptr inbounds nuw half, ptr %15, i64 %57
  %59 = load half, ptr %58, align 2, !tbaa !6
  %60 = fpext half %59 to float
  %61 = fsub float %60, %23
  %62 = fmul float %40, %61
  %63 = getelementptr inbounds nuw float, ptr %1, i64 %57
  %64 = load float, ptr %63, align 4, !tbaa !11
  %65 = fmul float %64, %62
  %66 = getelementptr inbounds nuw float, ptr %2, i64 %57
  %67 = load float, ptr %66, align 4, !tbaa !11
  %68 = fadd float %67, %65
  %69 = fptrunc float %68 to half
  %70 = add nsw i32 %56, %13
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds half, ptr %3, i64 %71
  store half %69, ptr %72, align 2, !tbaa !6
  %73 = add nuw nsw i32 %56, 16
  %74 = icmp slt i32 %73, %5
  br i1 %74, label %55, label %53, !llvm.loop !13

75:                                               ; preds = %53
  %76 = sext i32 %12 to i64
  %77 = getelementptr inbounds float, ptr %4, i64 %76
  store float %40, ptr %77, align 4, !tbaa !11
  br label %78

78:                                               ; preds = %75, %53
  ret void
}

; Function Attrs: convergent noinline norecurse nounwind
define internal fastcc float @row_sum(ptr addrspace(3) noundef captures(none) %0, float noundef %1) unnamed_addr #1 {
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %4 = zext nneg i32 %3 to i64
  %5 = getelementptr inbounds nuw float, ptr addrspace(3) %0, i64 %4
  store float %1, ptr addrspace(3) %5, align 4, !tbaa !11
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %6 = load float, ptr addrspace(3) %0, align 4, !tbaa !11
  %7 = fadd float %6, 0.000000e+00
  %8 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 4
  %9 = load float, ptr addrspace(3) %8, align 4, !tbaa !11
  %10 = fadd float %7, %9
  %11 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 8
  %12 = load float, ptr addrspace(3) %11, align 4, !tbaa !11
  %13 = fadd float %10, %12
  %14 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 12
  %15 = load float, ptr addrspace(3) %14, align 4, !tbaa !11
  %16 = fadd float %13, %15
  %17 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 16
  %18 = load float, ptr addrspace(3) %17, align 4, !tbaa !11
  %19 = fadd float %16, %18
  %20 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 20
  %21 = load float, ptr addrspace(3) %20, align 4, !tbaa !11
  %22 = fadd float %19, %21
  %23 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 24
  %24 = load float, ptr addrspace(3) %23, align 4, !tbaa !11
  %25 = fadd float %22, %24
  %26 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 28
  %27 = load float, ptr addrspace(3) %26, align 4, !tbaa !11
  %28 = fadd float %25, %27
  %29 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 32
  %30 = load float, ptr addrspace(3) %29, align 4, !tbaa !11
  %31 = fadd float %28, %30
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 36
  %33 = load float, ptr addrspace(3) %32, align 4, !tbaa !11
  %34 = fadd float %31, %33
  %35 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 40
  %36 = load float, ptr addrspace(3) %35, align 4, !tbaa !11
  %37 = fadd float %34, %36
  %38 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 44
  %39 = load float, ptr addrspace(3) %38, align 4, !tbaa !11
  %40 = fadd float %37, %39
  %41 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 48
  %42 = load float, ptr addrspace(3) %41, align 4, !tbaa !11
  %43 = fadd float %40, %42
  %44 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 52
  %45 = load float, ptr addrspace(3) %44, align 4, !tbaa !11
  %46 = fadd float %43, %45
  %47 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 56
  %48 = load float, ptr addrspace(3) %47, align 4, !tbaa !11
  %49 = fadd float %46, %48
  %50 = getelementptr inbounds nuw i8, ptr addrspace(3) %0, i64 60
  %51 = load float, ptr addrspace(3) %50, align 4, !tbaa !11
  %52 = fadd float %49, %51
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret float %52
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nocallback nounwind }
attributes #5 = { convergent nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"_Float16", !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !9}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !4, i64 0}
!13 = distinct !{!13, !9}
