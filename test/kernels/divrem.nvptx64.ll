; ModuleID = 'divrem.c'
source_filename = "divrem.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected ptx_kernel void @divrem(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, i32 noundef %4, i64 noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = shl i32 %11, 1
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !2
  %16 = or disjoint i32 %12, 1
  %17 = zext i32 %16 to i64
  %18 = getelementptr inbounds nuw i32, ptr %0, i64 %17
  %19 = load i32, ptr %18, align 4, !tbaa !2
  %20 = mul i32 %11, 10
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw i32, ptr %2, i64 %21
  %23 = icmp eq i32 %19, 0
  br i1 %23, label %42, label %24

24:                                               ; preds = %6
  %25 = freeze i32 %15
  %26 = freeze i32 %19
  %27 = udiv i32 %25, %26
  store i32 %27, ptr %22, align 4, !tbaa !2
  %28 = mul i32 %27, %26
  %29 = sub i32 %25, %28
  %30 = getelementptr inbounds nuw i8, ptr %22, i64 4
  store i32 %29, ptr %30, align 4, !tbaa !2
  %31 = icmp ne i32 %15, -2147483648
  %32 = icmp ne i32 %19, -1
  %33 = or i1 %31, %32
  br i1 %33, label %34, label %42

34:                                               ; preds = %24
  %35 = getelementptr inbounds nuw i8, ptr %22, i64 12
  %36 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %37 = freeze i32 %15
  %38 = freeze i32 %19
  %39 = sdiv i32 %37, %38
  store i32 %39, ptr %36, align 4, !tbaa !2
  %40 = mul i32 %39, %38
  %41 = sub i32 %37, %40
  store i32 %41, ptr %35, align 4, !tbaa !2
  br label %42

42:                                               ; preds = %34, %24, %6
  %43 = urem i32 %15, %4
  %44 = getelementptr inbounds nuw i8, ptr %22, i64 16
  store i32 %43, ptr %44, align 4, !tbaa !2
  %45 = sdiv i32 %15, 7
  %46 = getelementptr inbounds nuw i8, ptr %22, i64 20
  store i32 %45, ptr %46, align 4, !tbaa !2
  %47 = udiv i32 %15, 641
  %48 = getelementptr inbounds nuw i8, ptr %22, i64 24
  store i32 %47, ptr %48, align 4, !tbaa !2
  %49 = srem i32 %15, 16
  %50 = getelementptr inbounds nuw i8, ptr %22, i64 28
  store i32 %49, ptr %50, align 4, !tbaa !2
  %51 = shl i32 %15, 16
  %52 = ashr exact i32 %51, 16
  %53 = shl i32 %19, 16
  %54 = ashr exact i32 %53, 16
  %55 = or i32 %54, 1
  %56 = sdiv i32 %52, %55
  %57 = getelementptr inbounds nuw i8, ptr %22, i64 32
  store i32 %56, ptr %57, align 4, !tbaa !2
  %58 = trunc i32 %15 to i8
  %59 = trunc i32 %19 to i8
  %60 = or i8 %59, 2
  %61 = urem i8 %58, %60
  %62 = zext i8 %61 to i32
  %63 = getelementptr inbounds nuw i8, ptr %22, i64 36
  store i32 %62, ptr %63, align 4, !tbaa !2
  %64 = getelementptr inbounds nuw i64, ptr %1, i64 %13
  %65 = load i64, ptr %64, align 8, !tbaa !6
  %66 = getelementptr inbounds nuw i64, ptr %1, i64 %17
  %67 = load i64, ptr %66, align 8, !tbaa !6
  %68 = shl i32 %11, 3
  %69 = zext i32 %68 to i64
  %70 = getelementptr inbounds nuw i64, ptr %3, i64 %69
  %71 = icmp eq i64 %67, 0
  br i1 %71, label %90, label %72

72:                                               ; preds = %42
  %73 = freeze i64 %65
  %74 = freeze i64 %67
  %75 = udiv i64 %73, %74
  store i64 %75, ptr %70, align 8, !tbaa !6
  %76 = mul i64 %75, %74
  %77 = sub i64 %73, %76
  %78 = getelementptr inbounds nuw i8, ptr %70, i64 8
  store i64 %77, ptr %78, align 8, !tbaa !6
  %79 = icmp ne i64 %65, -9223372036854775808
  %80 = icmp ne i64 %67, -1
  %81 = or i1 %79, %80
  br i1 %81, label %82, label %90

82:                                               ; preds = %72
  %83 = getelementptr inbounds nuw i8, ptr %70, i64 24
  %84 = getelementptr inbounds nuw i8, ptr %70, i64 16
  %85 = freeze i64 %65
  %86 = freeze i64 %67
  %87 = sdiv i64 %85, %86
  store i64 %87, ptr %84, align 8, !tbaa !6
  %88 = mul i64 %87, %86
  %89 = sub i64 %85, %88
  store i64 %89, ptr %83, align 8, !tbaa !6
  br label %90

90:                                               ; preds = %82, %72, %42
  %91 = srem i64 %65, %5
  %92 = getelementptr inbounds nuw i8, ptr %70, i64 32
  store i64 %91, ptr %92, align 8, !tbaa !6
  %93 = sdiv i64 %65, -1000
  %94 = getelementptr inbounds nuw i8, ptr %70, i64 40
  store i64 %93, ptr %94, align 8, !tbaa !6
  %95 = urem i64 %65, 1000000007
  %96 = getelementptr inbounds nuw i8, ptr %70, i64 48
  store i64 %95, ptr %96, align 8, !tbaa !6
  %97 = add i32 %4, %7
  %98 = zext i32 %97 to i64
  %99 = udiv i64 %5, %98
  %100 = getelementptr inbounds nuw i8, ptr %70, i64 56
  store i64 %99, ptr %100, align 8, !tbaa !6
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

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
!7 = !{!"long long", !4, i64 0}
