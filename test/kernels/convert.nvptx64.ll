; ModuleID = 'convert.c'
source_filename = "convert.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected ptx_kernel void @convert(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, ptr noundef writeonly captures(none) %5, ptr noundef writeonly captures(none) %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !6
  %16 = getelementptr inbounds nuw double, ptr %1, i64 %13
  %17 = load double, ptr %16, align 8, !tbaa !8
  %18 = getelementptr inbounds nuw i64, ptr %2, i64 %13
  %19 = load i64, ptr %18, align 8, !tbaa !10
  %20 = shl i32 %12, 3
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw i64, ptr %3, i64 %21
  %23 = tail call float @llvm.fabs.f32(float %15)
  %24 = fcmp olt float %23, 0x41E0000000000000
  %25 = fptosi float %15 to i32
  %26 = sext i32 %25 to i64
  %27 = select i1 %24, i64 %26, i64 -1
  store i64 %27, ptr %22, align 8, !tbaa !10
  %28 = fcmp ogt float %15, -1.000000e+00
  %29 = fcmp olt float %15, 0x41F0000000000000
  %30 = and i1 %28, %29
  %31 = fptoui float %15 to i32
  %32 = zext i32 %31 to i64
  %33 = select i1 %30, i64 %32, i64 1
  %34 = getelementptr inbounds nuw i8, ptr %22, i64 8
  store i64 %33, ptr %34, align 8, !tbaa !10
  %35 = fcmp olt float %23, 0x43E0000000000000
  %36 = fptosi float %15 to i64
  %37 = select i1 %35, i64 %36, i64 -2
  %38 = getelementptr inbounds nuw i8, ptr %22, i64 16
  store i64 %37, ptr %38, align 8, !tbaa !10
  %39 = fcmp olt float %15, 0x43F0000000000000
  %40 = and i1 %28, %39
  %41 = fptoui float %15 to i64
  %42 = select i1 %40, i64 %41, i64 2
  %43 = getelementptr inbounds nuw i8, ptr %22, i64 24
  store i64 %42, ptr %43, align 8, !tbaa !10
  %44 = tail call double @llvm.fabs.f64(double %17)
  %45 = fcmp olt double %44, 0x41E0000000000000
  %46 = fptosi double %17 to i32
  %47 = sext i32 %46 to i64
  %48 = select i1 %45, i64 %47, i64 -3
  %49 = getelementptr inbounds nuw i8, ptr %22, i64 32
  store i64 %48, ptr %49, align 8, !tbaa !10
  %50 = fcmp ogt double %17, -1.000000e+00
  %51 = fcmp olt double %17, 0x41F0000000000000
  %52 = and i1 %50, %51
  %53 = fptoui double %17 to i32
  %54 = zext i32 %53 to i64
  %55 = select i1 %52, i64 %54, i64 3
  %56 = getelementptr inbounds nuw i8, ptr %22, i64 40
  store i64 %55, ptr %56, align 8, !tbaa !10
  %57 = fcmp olt double %44, 0x43E0000000000000
  %58 = fptosi double %17 to i64
  %59 = select i1 %57, i64 %58, i64 -4
  %60 = getelementptr inbounds nuw i8, ptr %22, i64 48
  store i64 %59, ptr %60, align 8, !tbaa !10
  %61 = fcmp olt double %17, 0x43F0000000000000
  %62 = and i1 %50, %61
  %63 = fptoui double %17 to i64
  %64 = select i1 %62, i64 %63, i64 4
  %65 = getelementptr inbounds nuw i8, ptr %22, i64 56
  store i64 %64, ptr %65, align 8, !tbaa !10
  %66 = mul i32 %12, 10
  %67 = zext i32 %66 to i64
  %68 = getelementptr inbounds nuw float, ptr %4, i64 %67
  %69 = sitofp i64 %19 to float
  store float %69, ptr %68, align 4, !tbaa !6
  %70 = uitofp i64 %19 to float
  %71 = getelementptr inbounds nuw i8, ptr %68, i64 4
  store float %70, ptr %71, align 4, !tbaa !6
  %72 = trunc i64 %19 to i32
  %73 = sitofp i32 %72 to float
  %74 = getelementptr inbounds nuw i8, ptr %68, i64 8
  store float %73, ptr %74, align 4, !tbaa !6
  %75 = uitofp i32 %72 to float
  %76 = getelementptr inbounds nuw i8, ptr %68, i64 12
  store float %75, ptr %76, align 4, !tbaa !6
  %77 = lshr i64 %19, 8
  %78 = trunc i64 %77 to i8
  %79 = uitofp i8 %78 to float
  %80 = getelementptr inbounds nuw i8, ptr %68, i64 16
  store float %79, ptr %80, align 4, !tbaa !6
  %81 = fptrunc double %17 to float
  %82 = getelementptr inbounds nuw i8, ptr %68, i64 20
  store float %81, ptr %82, align 4, !tbaa !6
  %83 = tail call float @llvm.floor.f32(float %15)
  %84 = getelementptr inbounds nuw i8, ptr %68, i64 24
  store float %83, ptr %84, align 4, !tbaa !6
  %85 = tail call float @llvm.rint.f32(float %15)
  %86 = getelementptr inbounds nuw i8, ptr %68, i64 28
  store float %85, ptr %86, align 4, !tbaa !6
  %87 = tail call float @llvm.round.f32(float %15)
  %88 = getelementptr inbounds nuw i8, ptr %68, i64 32
  store float %87, ptr %88, align 4, !tbaa !6
  %89 = tail call float @llvm.trunc.f32(float %15)
  %90 = getelementptr inbounds nuw i8, ptr %68, i64 36
  store float %89, ptr %90, align 4, !tbaa !6
  %91 = getelementptr inbounds nuw double, ptr %5, i64 %21
  %92 = sitofp i64 %19 to double
  store double %92, ptr %91, align 8, !tbaa !8
  %93 = uitofp i64 %19 to double
  %94 = getelementptr inbounds nuw i8, ptr %91, i64 8
  store double %93, ptr %94, align 8, !tbaa !8
  %95 = sitofp i32 %72 to double
  %96 = getelementptr inbounds nuw i8, ptr %91, i64 16
  store double %95, ptr %96, align 8, !tbaa !8
  %97 = uitofp i32 %72 to double
  %98 = getelementptr inbounds nuw i8, ptr %91, i64 24
  store double %97, ptr %98, align 8, !tbaa !8
  %99 = fpext float %15 to double
  %100 = getelementptr inbounds nuw i8, ptr %91, i64 32
  store double %99, ptr %100, align 8, !tbaa !8
  %101 = tail call double @llvm.ceil.f64(double %17)
  %102 = getelementptr inbounds nuw i8, ptr %91, i64 40
  store double %101, ptr %102, align 8, !tbaa !8
  %103 = tail call double @llvm.rint.f64(double %17)
  %104 = getelementptr inbounds nuw i8, ptr %91, i64 48
  store double %103, ptr %104, align 8, !tbaa !8
  %105 = tail call double @llvm.trunc.f64(double %17)
  %106 = getelementptr inbounds nuw i8, ptr %91, i64 56
  store double %105, ptr %106, align 8, !tbaa !8
  %107 = fptrunc float %15 to half
  %108 = shl i32 %12, 1
  %109 = zext i32 %108 to i64
  %110 = getelementptr inbounds nuw half, ptr %6, i64 %109
  store half %107, ptr %110, align 2, !tbaa !12
  %111 = trunc i64 %19 to i16
  %112 = sitofp i16 %111 to half
  %113 = or disjoint i32 %108, 1
  %114 = zext i32 %113 to i64
  %115 = getelementptr inbounds nuw half, ptr %6, i64 %114
  store half %112, ptr %115, align 2, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.rint.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.round.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.trunc.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.ceil.f64(double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.rint.f64(double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.trunc.f64(double) #1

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
!7 = !{!"float", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"double", !4, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"long long", !4, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"_Float16", !4, i64 0}
