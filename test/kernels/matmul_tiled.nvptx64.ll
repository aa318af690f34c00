; ModuleID = 'matmul_tiled.c'
source_filename = "matmul_tiled.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tile_a = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4
@tile_b = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @matmul_tiled(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %9 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %10 = shl nuw nsw i32 %9, 3
  %11 = add nuw nsw i32 %10, %8
  %12 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %13 = shl i32 %12, 3
  %14 = add i32 %13, %7
  %15 = icmp sgt i32 %5, 0
  br i1 %15, label %16, label %42

16:                                               ; preds = %6
  %17 = icmp slt i32 %11, %3
  %18 = mul nuw nsw i32 %5, %11
  %19 = add nuw i32 %18, %7
  %20 = zext nneg i32 %8 to i64
  %21 = getelementptr inbounds nuw [8 x float], ptr addrspace(3) @tile_a, i64 %20
  %22 = zext nneg i32 %7 to i64
  %23 = getelementptr inbounds nuw float, ptr addrspace(3) %21, i64 %22
  %24 = icmp slt i32 %14, %4
  %25 = getelementptr inbounds nuw [8 x float], ptr addrspace(3) @tile_b, i64 %20
  %26 = getelementptr inbounds nuw float, ptr addrspace(3) %25, i64 %22
  %27 = getelementptr inbounds nuw float, ptr addrspace(3) @tile_b, i64 %22
  %28 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i64 4
  %29 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i64 32
  %30 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i64 8
  %31 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i64 64
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i64 12
  %33 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i64 96
  %34 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i64 16
  %35 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i64 128
  %36 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i64 20
  %37 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i64 160
  %38 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i64 24
  %39 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i64 192
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i64 28
  %41 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i64 224
  br label %47

42:                                               ; preds = %69, %6
  %43 = phi float [ 0.000000e+00, %6 ], [ %94, %69 ]
  %44 = icmp slt i32 %11, %3
  %45 = icmp slt i32 %14, %4
  %46 = and i1 %44, %45
  br i1 %46, label %97, label %102

47:                                               ; preds = %16, %69
  %48 = phi i32 [ 0, %16 ], [ %95, %69 ]
  %49 = phi float [ 0.000000e+00, %16 ], [ %94, %69 ]
  %50 = add nuw nsw i32 %48, %7
  %51 = icmp slt i32 %50, %5
  %52 = select i1 %17, i1 %51, i1 false
  br i1 %52, label %53, label %58

53:                                               ; preds = %47
  %54 = add i32 %19, %48
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds float, ptr %0, i64 %55
  %57 = load float, ptr %56, align 4, !tbaa !6
  br label %58

58:                                               ; preds = %47, %53
  %59 = phi float [ %57, %53 ], [ 0.000000e+00, %47 ]
  store float %59, ptr addrspace(3) %23, align 4, !tbaa !6
  br i1 %24, label %60, label %69

60:                                               ; preds = %58
  %61 = add nuw nsw i32 %48, %8
  %62 = icmp slt i32 %61, %5
  br i1 %62, label %63, label %69

63:                                               ; preds = %60
  %64 = mul nsw i32 %61, %4
  %65 = add nsw i32 %64, %14
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds float, ptr %1, i64 %66
  %68 = load float, ptr %67, align 4, !tbaa !6
  br label %69

69:                                               ; preds = %58, %60, %63
  %70 = phi float [ %68, %63 ], [ 0.000000e+00, %60 ], [ 0.000000e+00, %58 ]
  store float %70, ptr addrspace(3) %26, align 4, !tbaa !6
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %71 = load float, ptr addrspace(3) %21, align 4, !tbaa !6
  %72 = load float, ptr addrspace(3) %27, align 4, !tbaa !6
  %73 = tail call float @llvm.fma.f32(float %71, float %72, float %49)
  %74 = load float, ptr addrspace(3) %28, align 4, !tbaa !6
  %75 = load float, ptr addrspace(3) %29, align 4, !tbaa !6
  %76 = tail call float @llvm.fma.f32(float %74, float %75, float %73)
  %77 = load float, ptr addrspace(3) %30, align 4, !tbaa !6
  %78 = load float, ptr addrspace(3) %31, align 4, !tbaa !6
  %79 = tail call float @llvm.fma.f32(float %77, float %78, float %76)
  %80 = load float, ptr addrspace(3) %32, align 4, !tbaa !6
  %81 = load float, ptr addrspace(3) %33, align 4, !tbaa !6
  %82 = tail call float @llvm.fma.f32(float %80, float %81, float %79)
  %83 = load float, ptr addrspace(3) %34, align 4, !tbaa !6
  %84 = load float, ptr addrspace(3) %35, align 4, !tbaa !6
  %85 = tail call float @llvm.fma.f32(float %83, float %84, float %82)
  %86 = load float, ptr addrspace(3) %36, align 4, !tbaa !6
  %87 = load float, ptr addrspace(3) %37, align 4, !tbaa !6
  %88 = tail call float @llvm.fma.f32(float %86, float %87, float %85)
  %89 = load float, ptr addrspace(3) %38, align 4, !tbaa !6
  %90 = load float, ptr addrspace(3) %39, align 4, !tbaa !6
  %91 = tail call float @llvm.fma.f32(float %89, float %90, float %88)
  %92 = load float, ptr addrspace(3) %40, align 4, !tbaa !6
  %93 = load float, ptr addrspace(3) %41, align 4, !tbaa !6
  %94 = tail call float @llvm.fma.f32(float %92, float %93, float %91)
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %95 = add nuw nsw i32 %48, 8
  %96 = icmp slt i32 %95, %5
  br i1 %96, label %47, label %42, !llvm.loop !8

97:                                               ; preds = %42
  %98 = mul nsw i32 %4, %11
  %99 = add nsw i32 %98, %14
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds float, ptr %2, i64 %100
  store float %43, ptr %101, align 4, !tbaa !6
  br label %102

102:                                              ; preds = %97, %42
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fma.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nounwind }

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
