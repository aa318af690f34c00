; ModuleID = 'softmax.c'
source_filename = "softmax.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@scratch = internal unnamed_addr addrspace(3) global [64 x float] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @softmax(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = mul i32 %2, %5
  %7 = zext i32 %6 to i64
  %8 = getelementptr inbounds nuw float, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw float, ptr %1, i64 %7
  %10 = icmp ult i32 %4, %2
  br i1 %10, label %57, label %11

11:                                               ; preds = %57, %3
  %12 = phi float [ 0xFFF0000000000000, %3 ], [ %63, %57 ]
  %13 = zext nneg i32 %4 to i64
  %14 = getelementptr inbounds nuw float, ptr addrspace(3) @scratch, i64 %13
  store float %12, ptr addrspace(3) %14, align 4, !tbaa !6
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %15 = icmp samesign ult i32 %4, 32
  br i1 %15, label %16, label %21

16:                                               ; preds = %11
  %17 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 128
  %18 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %19 = load float, ptr addrspace(3) %17, align 4, !tbaa !6
  %20 = tail call float @llvm.maxnum.f32(float %18, float %19)
  store float %20, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %21

21:                                               ; preds = %16, %11
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %22 = icmp samesign ult i32 %4, 16
  br i1 %22, label %23, label %28

23:                                               ; preds = %21
  %24 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 64
  %25 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %26 = load float, ptr addrspace(3) %24, align 4, !tbaa !6
  %27 = tail call float @llvm.maxnum.f32(float %25, float %26)
  store float %27, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %28

28:                                               ; preds = %23, %21
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %29 = icmp samesign ult i32 %4, 8
  br i1 %29, label %30, label %35

30:                                               ; preds = %28
  %31 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 32
  %32 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %33 = load float, ptr addrspace(3) %31, align 4, !tbaa !6
  %34 = tail call float @llvm.maxnum.f32(float %32, float %33)
  store float %34, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %35

35:                                               ; preds = %30, %28
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %36 = icmp samesign ult i32 %4, 4
  br i1 %36, label %37, label %42

37:                                               ; preds = %35
  %38 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 16
  %39 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %40 = load float, ptr addrspace(3) %38, align 4, !tbaa !6
  %41 = tail call float @llvm.maxnum.f32(float %39, float %40)
  store float %41, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %42

42:                                               ; preds = %37, %35
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %43 = icmp samesign ult i32 %4, 2
  br i1 %43, label %44, label %49

44:                                               ; preds = %42
  %45 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 8
  %46 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %47 = load float, ptr addrspace(3) %45, align 4, !tbaa !6
  %48 = tail call float @llvm.maxnum.f32(float %46, float %47)
  store float %48, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %49

49:                                               ; preds = %44, %42
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %50 = icmp eq i32 %4, 0
  br i1 %50, label %51, label %55

51:                                               ; preds = %49
  %52 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %53 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @scratch, i64 4), align 4, !tbaa !6
  %54 = tail call float @llvm.maxnum.f32(float %52, float %53)
  store float %54, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %55

55:                                               ; preds = %49, %51
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %56 = load float, ptr addrspace(3) @scratch, align 4, !tbaa !6
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %10, label %104, label %66

57:                                               ; preds = %3, %57
  %58 = phi i32 [ %64, %57 ], [ %4, %3 ]
  %59 = phi float [ %63, %57 ], [ 0xFFF0000000000000, %3 ]
  %60 = zext i32 %58 to i64
  %61 = getelementptr inbounds nuw float, ptr %8, i64 %60
  %62 = load float, ptr %61, align 4, !tbaa !6
  %63 = tail call float @llvm.maxnum.f32(float %59, float %62)
  %64 = add i32 %58, 64
  %65 = icmp ult i32 %64, %2
  br i1 %65, label %57, label %11, !llvm.loop !8

66:                                               ; preds = %104, %55
  %67 = phi float [ 0.000000e+00, %55 ], [ %114, %104 ]
  store float %67, ptr addrspace(3) %14, align 4, !tbaa !6
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %15, label %68, label %73

68:                                               ; preds = %66
  %69 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 128
  %70 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %71 = load float, ptr addrspace(3) %69, align 4, !tbaa !6
  %72 = fadd float %70, %71
  store float %72, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %73

73:                                               ; preds = %68, %66
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %22, label %74, label %79

74:                                               ; preds = %73
  %75 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 64
  %76 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %77 = load float, ptr addrspace(3) %75, align 4, !tbaa !6
  %78 = fadd float %76, %77
  store float %78, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %79

79:                                               ; preds = %74, %73
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %29, label %80, label %85

80:                                               ; preds = %79
  %81 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 32
  %82 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %83 = load float, ptr addrspace(3) %81, align 4, !tbaa !6
  %84 = fadd float %82, %83
  store float %84, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %85

85:                                               ; preds = %80, %79
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %36, label %86, label %91

86:                                               ; preds = %85
  %87 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 16
  %88 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %89 = load float, ptr addrspace(3) %87, align 4, !tbaa !6
  %90 = fadd float %88, %89
  store float %90, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %91

91:                                               ; preds = %86, %85
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %43, label %92, label %97

92:                                               ; preds = %91
  %93 = getelementptr inbounds nuw i8, ptr addrspace(3) %14, i64 8
  %94 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %95 = load float, ptr addrspace(3) %93, align 4, !tbaa !6
  %96 = fadd float %94, %95
  store float %96, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %97

97:                                               ; preds = %92, %91
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %50, label %98, label %102

98:                                               ; preds = %97
  %99 = load float, ptr addrspace(3) %14, align 4, !tbaa !6
  %100 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @scratch, i64 4), align 4, !tbaa !6
  %101 = fadd float %99, %100
  store float %101, ptr addrspace(3) %14, align 4, !tbaa !6
  br label %102

102:                                              ; preds = %97, %98
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %103 = load float, ptr addrspace(3) @scratch, align 4, !tbaa !6
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %10, label %118, label %117

104:                                              ; preds = %55, %104
  %105 = phi i32 [ %115, %104 ], [ %4, %55 ]
  %106 = phi float [ %114, %104 ], [ 0.000000e+00, %55 ]
  %107 = zext i32 %105 to i64
  %108 = getelementptr inbounds nuw float, ptr %8, i64 %107
  %109 = load float, ptr %108, align 4, !tbaa !6
  %110 = fsub float %109, %56
  %111 = fmul float %110, 0x3FF7154760000000
  %112 = tail call float @llvm.exp2.f32(float %111)
  %113 = getelementptr inbounds nuw float, ptr %9, i64 %107
  store float %112, ptr %113, align 4, !tbaa !6
  %114 = fadd float %106, %112
  %115 = add i32 %105, 64
  %116 = icmp ult i32 %115, %2
  br i1 %116, label %104, label %66, !llvm.loop !10

117:                                              ; preds = %118, %102
  ret void

118:                                              ; preds = %102, %118
  %119 = phi i32 [ %124, %118 ], [ %4, %102 ]
  %120 = zext i32 %119 to i64
  %121 = getelementptr inbounds nuw float, ptr %9, i64 %120
  %122 = load float, ptr %121, align 4, !tbaa !6
  %123 = fdiv float %122, %103
  store float %123, ptr %121, align 4, !tbaa !6
  %124 = add i32 %119, 64
  %125 = icmp ult i32 %124, %2
  br i1 %125, label %118, label %117, !llvm.loop !11
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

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
!10 = distinct !{!10, !9}
!11 = distinct !{!11, !9}
