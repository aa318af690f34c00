; ModuleID = 'quadratic_f64.c'
source_filename = "quadratic_f64.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected ptx_kernel void @quadratic_f64(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, double noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = mul i32 %11, 3
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw double, ptr %0, i64 %13
  %15 = load double, ptr %14, align 8, !tbaa !6
  %16 = add i32 %12, 1
  %17 = zext i32 %16 to i64
  %18 = getelementptr inbounds nuw double, ptr %0, i64 %17
  %19 = load double, ptr %18, align 8, !tbaa !6
  %20 = add i32 %12, 2
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw double, ptr %0, i64 %21
  %23 = load double, ptr %22, align 8, !tbaa !6
  %24 = fmul double %15, -4.000000e+00
  %25 = fmul double %24, %23
  %26 = tail call double @llvm.fma.f64(double %19, double %19, double %25)
  %27 = tail call double @llvm.fabs.f64(double %15)
  %28 = fmul double %5, 5.000000e+02
  %29 = fcmp olt double %27, %28
  br i1 %29, label %30, label %40

30:                                               ; preds = %6
  %31 = zext i32 %11 to i64
  %32 = getelementptr inbounds nuw i8, ptr %4, i64 %31
  store i8 1, ptr %32, align 1, !tbaa !8
  %33 = fneg double %23
  %34 = fdiv double %33, %19
  %35 = shl i32 %11, 1
  %36 = zext i32 %35 to i64
  %37 = getelementptr inbounds nuw double, ptr %2, i64 %36
  store double %34, ptr %37, align 8, !tbaa !6
  %38 = or disjoint i32 %35, 1
  %39 = zext i32 %38 to i64
  br label %72

40:                                               ; preds = %6
  %41 = fcmp ult double %26, 0.000000e+00
  br i1 %41, label %57, label %42

42:                                               ; preds = %40
  %43 = tail call double @llvm.sqrt.f64(double %26)
  %44 = tail call double @llvm.copysign.f64(double %43, double %19)
  %45 = fadd double %19, %44
  %46 = fmul double %45, -5.000000e-01
  %47 = zext i32 %11 to i64
  %48 = getelementptr inbounds nuw i8, ptr %4, i64 %47
  store i8 2, ptr %48, align 1, !tbaa !8
  %49 = fdiv double %46, %15
  %50 = shl i32 %11, 1
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw double, ptr %2, i64 %51
  store double %49, ptr %52, align 8, !tbaa !6
  %53 = fdiv double %23, %46
  %54 = or disjoint i32 %50, 1
  %55 = zext i32 %54 to i64
  %56 = getelementptr inbounds nuw double, ptr %2, i64 %55
  store double %53, ptr %56, align 8, !tbaa !6
  br label %72

57:                                               ; preds = %40
  %58 = zext i32 %11 to i64
  %59 = getelementptr inbounds nuw i8, ptr %4, i64 %58
  store i8 3, ptr %59, align 1, !tbaa !8
  %60 = fneg double %19
  %61 = fmul double %15, 2.000000e+00
  %62 = fdiv double %60, %61
  %63 = shl i32 %11, 1
  %64 = zext i32 %63 to i64
  %65 = getelementptr inbounds nuw double, ptr %2, i64 %64
  store double %62, ptr %65, align 8, !tbaa !6
  %66 = fneg double %26
  %67 = tail call double @llvm.sqrt.f64(double %66)
  %68 = fdiv double %67, %61
  %69 = or disjoint i32 %63, 1
  %70 = zext i32 %69 to i64
  %71 = getelementptr inbounds nuw double, ptr %2, i64 %70
  store double %68, ptr %71, align 8, !tbaa !6
  br label %72

72:                                               ; preds = %42, %57, %30
  %73 = phi i64 [ %55, %42 ], [ %70, %57 ], [ %39, %30 ]
  %74 = phi i64 [ %51, %42 ], [ %64, %57 ], [ %36, %30 ]
  %75 = getelementptr inbounds nuw double, ptr %1, i64 %74
  %76 = load double, ptr %75, align 8, !tbaa !6
  %77 = getelementptr inbounds nuw double, ptr %1, i64 %73
  %78 = load double, ptr %77, align 8, !tbaa !6
  %79 = fdiv double %76, %78
  %80 = getelementptr inbounds nuw double, ptr %3, i64 %13
  store double %79, ptr %80, align 8, !tbaa !6
  %81 = tail call double @llvm.sqrt.f64(double %76)
  %82 = getelementptr inbounds nuw double, ptr %3, i64 %17
  store double %81, ptr %82, align 8, !tbaa !6
  %83 = fmul double %76, %78
  %84 = fmul double %5, %78
  %85 = fadd double %83, %84
  %86 = getelementptr inbounds nuw double, ptr %3, i64 %21
  store double %85, ptr %86, align 8, !tbaa !6
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fma.f64(double, double, double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.copysign.f64(double, double) #1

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
!7 = !{!"double", !4, i64 0}
!8 = !{!4, !4, i64 0}
