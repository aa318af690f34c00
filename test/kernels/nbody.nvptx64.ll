; ModuleID = 'nbody.c'
source_filename = "nbody.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@staged = internal unnamed_addr addrspace(3) global [48 x <4 x float>] undef, align 16

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @nbody(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef captures(none) %1, i32 noundef %2, float noundef %3, float noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = mul i32 %7, 48
  %9 = add i32 %8, %6
  %10 = zext i32 %9 to i64
  %11 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %10
  %12 = load <4 x float>, ptr addrspace(1) %11, align 16
  %13 = icmp eq i32 %2, 0
  br i1 %13, label %17, label %14

14:                                               ; preds = %5
  %15 = zext nneg i32 %6 to i64
  %16 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i64 %15
  br label %28

17:                                               ; preds = %35, %5
  %18 = phi <3 x float> [ zeroinitializer, %5 ], [ %131, %35 ]
  %19 = insertelement <3 x float> poison, float %3, i64 0
  %20 = shufflevector <3 x float> %19, <3 x float> poison, <3 x i32> zeroinitializer
  %21 = fmul <3 x float> %20, %18
  %22 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %1, i64 %10
  %23 = load <4 x float>, ptr addrspace(1) %22, align 16
  %24 = shufflevector <4 x float> %23, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %25 = fadd <3 x float> %21, %24
  %26 = shufflevector <3 x float> %25, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %27 = shufflevector <4 x float> %26, <4 x float> %23, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x float> %27, ptr addrspace(1) %22, align 16
  ret void

28:                                               ; preds = %14, %35
  %29 = phi <3 x float> [ zeroinitializer, %14 ], [ %131, %35 ]
  %30 = phi i32 [ 0, %14 ], [ %36, %35 ]
  %31 = add i32 %30, %6
  %32 = zext i32 %31 to i64
  %33 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %32
  %34 = load <4 x float>, ptr addrspace(1) %33, align 16, !tbaa !6
  store <4 x float> %34, ptr addrspace(3) %16, align 16, !tbaa !6
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %38

35:                                               ; preds = %38
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %36 = add i32 %30, 48
  %37 = icmp ult i32 %36, %2
  br i1 %37, label %28, label %17, !llvm.loop !7

38:                                               ; preds = %38, %28
  %39 = phi <3 x float> [ %29, %28 ], [ %131, %38 ]
  %40 = phi i32 [ 0, %28 ], [ %132, %38 ]
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i64 %41
  %43 = load <4 x float>, ptr addrspace(3) %42, align 16, !tbaa !6
  %44 = fsub <4 x float> %43, %12
  %45 = shufflevector <4 x float> %44, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %46 = extractelement <4 x float> %44, i64 0
  %47 = fmul float %46, %46
  %48 = extractelement <4 x float> %44, i64 1
  %49 = fmul float %48, %48
  %50 = fadd float %47, %49
  %51 = extractelement <4 x float> %44, i64 2
  %52 = fmul float %51, %51
  %53 = fadd float %52, %50
  %54 = fadd float %4, %53
  %55 = extractelement <4 x float> %43, i64 3
  %56 = tail call float @llvm.sqrt.f32(float %54)
  %57 = fmul float %54, %56
  %58 = fdiv float %55, %57
  %59 = insertelement <3 x float> poison, float %58, i64 0
  %60 = shufflevector <3 x float> %59, <3 x float> poison, <3 x i32> zeroinitializer
  %61 = fmul <3 x float> %45, %60
  %62 = fadd <3 x float> %39, %61
  %63 = zext nneg i32 %40 to i64
  %64 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i64 %63
  %65 = getelementptr inbounds nuw i8, ptr addrspace(3) %64, i64 16
  %66 = load <4 x float>, ptr addrspace(3) %65, align 16, !tbaa !6
  %67 = fsub <4 x float> %66, %12
  %68 = shufflevector <4 x float> %67, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %69 = extractelement <4 x float> %67, i64 0
  %70 = fmul float %69, %69
  %71 = extractelement <4 x float> %67, i64 1
  %72 = fmul float %71, %71
  %73 = fadd float %70, %72
  %74 = extractelement <4 x float> %67, i64 2
  %75 = fmul float %74, %74
  %76 = fadd float %75, %73
  %77 = fadd float %4, %76
  %78 = extractelement <4 x float> %66, i64 3
  %79 = tail call float @llvm.sqrt.f32(float %77)
  %80 = fmul float %77, %79
  %81 = fdiv float %78, %80
  %82 = insertelement <3 x float> poison, float %81, i64 0
  %83 = shufflevector <3 x float> %82, <3 x float> poison, <3 x i32> zeroinitializer
  %84 = fmul <3 x float> %68, %83
  %85 = fadd <3 x float> %62, %84
  %86 = zext nneg i32 %40 to i64
  %87 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i64 %86
  %88 = getelementptr inbounds nuw i8, ptr addrspace(3) %87, i64 32
  %89 = load <4 x float>, ptr addrspace(3) %88, align 16, !tbaa !6
  %90 = fsub <4 x float> %89, %12
  %91 = shufflevector <4 x float> %90, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %92 = extractelement <4 x float> %90, i64 0
  %93 = fmul float %92, %92
  %94 = extractelement <4 x float> %90, i64 1
  %95 = fmul float %94, %94
  %96 = fadd float %93, %95
  %97 = extractelement <4 x float> %90, i64 2
  %98 = fmul float %97, %97
  %99 = fadd float %98, %96
  %100 = fadd float %4, %99
  %101 = extractelement <4 x float> %89, i64 3
  %102 = tail call float @llvm.sqrt.f32(float %100)
  %103 = fmul float %100, %102
  %104 = fdiv float %101, %103
  %105 = insertelement <3 x float> poison, float %104, i64 0
  %106 = shufflevector <3 x float> %105, <3 x float> poison, <3 x i32> zeroinitializer
  %107 = fmul <3 x float> %91, %106
  %108 = fadd <3 x float> %85, %107
  %109 = zext nneg i32 %40 to i64
  %110 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @staged, i64 %109
  %111 = getelementptr inbounds nuw i8, ptr addrspace(3) %110, i64 48
  %112 = load <4 x float>, ptr addrspace(3) %111, align 16, !tbaa !6
  %113 = fsub <4 x float> %112, %12
  %114 = shufflevector <4 x float> %113, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %115 = extractelement <4 x float> %113, i64 0
  %116 = fmul float %115, %115
  %117 = extractelement <4 x float> %113, i64 1
  %118 = fmul float %117, %117
  %119 = fadd float %116, %118
  %120 = extractelement <4 x float> %113, i64 2
  %121 = fmul float %120, %120
  %122 = fadd float %121, %119
  %123 = fadd float %4, %122
  %124 = extractelement <4 x float> %112, i64 3
  %125 = tail call float @llvm.sqrt.f32(float %123)
  %126 = fmul float %123, %125
  %127 = fdiv float %124, %126
  %128 = insertelement <3 x float> poison, float %127, i64 0
  %129 = shufflevector <3 x float> %128, <3 x float> poison, <3 x i32> zeroinitializer
  %130 = fmul <3 x float> %114, %129
  %131 = fadd <3 x float> %108, %130
  %132 = add nuw nsw i32 %40, 4
  %133 = icmp eq i32 %132, 48
  br i1 %133, label %35, label %38, !llvm.loop !9
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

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
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8, !10}
!10 = !{!"llvm.loop.unroll.disable"}
