; ModuleID = 'sign_select.c'
source_filename = "sign_select.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected ptx_kernel void @sign_select(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4, ptr noundef writeonly captures(none) %5, ptr noundef writeonly captures(none) %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add i32 %11, %12
  %14 = zext i32 %13 to i64
  %15 = getelementptr inbounds nuw i32, ptr %0, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !2
  %17 = shl i32 %13, 1
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr %1, i64 %18
  %20 = load i32, ptr %19, align 4, !tbaa !2
  %21 = or disjoint i32 %17, 1
  %22 = zext i32 %21 to i64
  %23 = getelementptr inbounds nuw i32, ptr %1, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !2
  %25 = shl i32 %13, 3
  %26 = zext i32 %25 to i64
  %27 = getelementptr inbounds nuw i32, ptr %4, i64 %26
  %28 = and i32 %16, 1
  %29 = icmp eq i32 %28, 0
  %30 = xor i32 %20, -2147483648
  %31 = select i1 %29, i32 %24, i32 %30
  store i32 %31, ptr %27, align 4, !tbaa !2
  %32 = and i32 %16, 2
  %33 = icmp eq i32 %32, 0
  %34 = and i32 %20, 2147483647
  %35 = or i32 %24, -2147483648
  %36 = select i1 %33, i32 %35, i32 %34
  %37 = getelementptr inbounds nuw i8, ptr %27, i64 4
  store i32 %36, ptr %37, align 4, !tbaa !2
  %38 = and i32 %16, 4
  %39 = icmp eq i32 %38, 0
  %40 = xor i32 %7, -2147483648
  %41 = xor i32 %24, -2147483648
  %42 = select i1 %39, i32 %41, i32 %40
  %43 = getelementptr inbounds nuw i8, ptr %27, i64 8
  store i32 %42, ptr %43, align 4, !tbaa !2
  %44 = and i32 %9, 1
  %45 = icmp eq i32 %44, 0
  %46 = and i32 %7, 2147483647
  %47 = select i1 %45, i32 %40, i32 %46
  %48 = getelementptr inbounds nuw i8, ptr %27, i64 12
  store i32 %47, ptr %48, align 4, !tbaa !2
  %49 = icmp slt i32 %20, 0
  %50 = xor i32 %20, -1
  %51 = or i32 %20, -2147483648
  %52 = select i1 %49, i32 %50, i32 %51
  %53 = getelementptr inbounds nuw i8, ptr %27, i64 16
  store i32 %52, ptr %53, align 4, !tbaa !2
  %54 = and i32 %16, 8
  %55 = icmp eq i32 %54, 0
  %56 = and i32 %24, 32767
  %57 = and i32 %20, 65535
  %58 = xor i32 %57, 32768
  %59 = select i1 %55, i32 %56, i32 %58
  %60 = getelementptr inbounds nuw i8, ptr %27, i64 20
  store i32 %59, ptr %60, align 4, !tbaa !2
  %61 = insertelement <2 x i32> poison, i32 %20, i64 0
  %62 = insertelement <2 x i32> %61, i32 %24, i64 1
  %63 = and i32 %16, 16
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %67, label %65

65:                                               ; preds = %8
  %66 = xor <2 x i32> %62, splat (i32 -2147483648)
  br label %70

67:                                               ; preds = %8
  %68 = and <2 x i32> %62, <i32 -1, i32 2147483647>
  %69 = shufflevector <2 x i32> %68, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  br label %70

70:                                               ; preds = %67, %65
  %71 = phi <2 x i32> [ %66, %65 ], [ %69, %67 ]
  %72 = extractelement <2 x i32> %71, i64 0
  %73 = getelementptr inbounds nuw i8, ptr %27, i64 24
  store i32 %72, ptr %73, align 4, !tbaa !2
  %74 = extractelement <2 x i32> %71, i64 1
  %75 = getelementptr inbounds nuw i8, ptr %27, i64 28
  store i32 %74, ptr %75, align 4, !tbaa !2
  %76 = getelementptr inbounds nuw i64, ptr %2, i64 %18
  %77 = load i64, ptr %76, align 8, !tbaa !6
  %78 = getelementptr inbounds nuw i64, ptr %2, i64 %22
  %79 = load i64, ptr %78, align 8, !tbaa !6
  %80 = shl i32 %13, 2
  %81 = zext i32 %80 to i64
  %82 = getelementptr inbounds nuw i64, ptr %5, i64 %81
  %83 = and i32 %16, 32
  %84 = icmp eq i32 %83, 0
  %85 = xor i64 %77, -9223372036854775808
  %86 = select i1 %84, i64 %79, i64 %85
  store i64 %86, ptr %82, align 8, !tbaa !6
  %87 = and i32 %16, 64
  %88 = icmp eq i32 %87, 0
  %89 = and i64 %77, 9223372036854775807
  %90 = or i64 %79, -9223372036854775808
  %91 = select i1 %88, i64 %90, i64 %89
  %92 = getelementptr inbounds nuw i8, ptr %82, i64 8
  store i64 %91, ptr %92, align 8, !tbaa !6
  %93 = and i32 %16, 128
  %94 = icmp eq i32 %93, 0
  %95 = xor i64 %77, 2147483648
  %96 = and i64 %79, -2147483649
  %97 = select i1 %94, i64 %96, i64 %95
  %98 = getelementptr inbounds nuw i8, ptr %82, i64 16
  store i64 %97, ptr %98, align 8, !tbaa !6
  %99 = icmp slt i64 %77, 0
  %100 = sub i64 0, %79
  %101 = select i1 %99, i64 %100, i64 %79
  %102 = getelementptr inbounds nuw i8, ptr %82, i64 24
  store i64 %101, ptr %102, align 8, !tbaa !6
  %103 = getelementptr inbounds nuw float, ptr %3, i64 %18
  %104 = load float, ptr %103, align 4, !tbaa !8
  %105 = getelementptr inbounds nuw float, ptr %3, i64 %22
  %106 = load float, ptr %105, align 4, !tbaa !8
  %107 = mul i32 %13, 6
  %108 = zext i32 %107 to i64
  %109 = getelementptr inbounds nuw float, ptr %6, i64 %108
  %110 = and i32 %16, 256
  %111 = icmp eq i32 %110, 0
  %112 = fneg float %104
  %113 = tail call float @llvm.fabs.f32(float %106)
  %114 = select i1 %111, float %113, float %112
  store float %114, ptr %109, align 4, !tbaa !8
  %115 = fcmp olt float %104, %106
  %116 = select i1 %115, float %104, float %106
  %117 = fneg float %116
  %118 = getelementptr inbounds nuw i8, ptr %109, i64 4
  store float %117, ptr %118, align 4, !tbaa !8
  %119 = and i32 %16, 512
  %120 = icmp eq i32 %119, 0
  %121 = select i1 %120, float 2.000000e+00, float %104
  %122 = fneg float %106
  %123 = tail call float @llvm.copysign.f32(float %121, float %122)
  %124 = getelementptr inbounds nuw i8, ptr %109, i64 8
  store float %123, ptr %124, align 4, !tbaa !8
  %125 = and i32 %16, 1024
  %126 = icmp eq i32 %125, 0
  %127 = tail call float @llvm.fabs.f32(float %104)
  %128 = select i1 %126, float %106, float %127
  %129 = fmul float %128, -5.000000e-01
  %130 = getelementptr inbounds nuw i8, ptr %109, i64 12
  store float %129, ptr %130, align 4, !tbaa !8
  %131 = bitcast float %104 to i32
  %132 = and i32 %20, -2147483648
  %133 = xor i32 %132, %131
  %134 = getelementptr inbounds nuw i8, ptr %109, i64 16
  store i32 %133, ptr %134, align 4, !tbaa !8
  %135 = fmul float %104, %106
  %136 = fcmp oge float %135, 0.000000e+00
  %137 = fsub float 0.000000e+00, %104
  %138 = select i1 %136, float %137, float -0.000000e+00
  %139 = getelementptr inbounds nuw i8, ptr %109, i64 20
  store float %138, ptr %139, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !4, i64 0}
