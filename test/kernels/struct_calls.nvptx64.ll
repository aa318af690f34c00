; ModuleID = 'struct_calls.c'
source_filename = "struct_calls.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Vec = type { float, float, float }
%struct.Filter = type { [20 x float], i32 }
%struct.Cell = type { i8, i16, i64 }
%struct.Affine = type { [3 x %struct.Vec], %struct.Vec }

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @struct_calls(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Vec, align 4
  %6 = alloca %struct.Vec, align 4
  %7 = alloca %struct.Filter, align 4
  %8 = alloca %struct.Cell, align 8
  %9 = alloca %struct.Cell, align 8
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %14 = add i32 %12, %13
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #10
  %15 = zext i32 %14 to i64
  %16 = getelementptr inbounds nuw %struct.Affine, ptr %0, i64 %15
  %17 = sub i32 99, %14
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw %struct.Affine, ptr %0, i64 %18
  %20 = getelementptr inbounds nuw %struct.Vec, ptr %1, i64 %15
  %21 = tail call fastcc { float, float, float } @apply(ptr noundef byval(%struct.Affine) align 4 %19, ptr noundef byval(%struct.Vec) align 4 %20) #11
  %22 = extractvalue { float, float, float } %21, 0
  %23 = extractvalue { float, float, float } %21, 1
  %24 = extractvalue { float, float, float } %21, 2
  store float %22, ptr %6, align 4
  %25 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store float %23, ptr %25, align 4
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store float %24, ptr %26, align 4
  %27 = tail call fastcc { float, float, float } @apply(ptr noundef byval(%struct.Affine) align 4 %16, ptr noundef nonnull byval(%struct.Vec) align 4 %6) #11
  %28 = extractvalue { float, float, float } %27, 0
  %29 = extractvalue { float, float, float } %27, 1
  %30 = extractvalue { float, float, float } %27, 2
  store float %28, ptr %5, align 4
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store float %29, ptr %31, align 4
  %32 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store float %30, ptr %32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #10
  %33 = urem i32 %14, 20
  %34 = add nuw nsw i32 %33, 1
  %35 = tail call fastcc { [20 x float], i32 } @make_filter(ptr noundef nonnull byval(%struct.Vec) align 4 %5, i32 noundef %34) #11
  %36 = extractvalue { [20 x float], i32 } %35, 0
  %37 = extractvalue { [20 x float], i32 } %35, 1
  %38 = extractvalue [20 x float] %36, 0
  store float %38, ptr %7, align 4
  %39 = extractvalue [20 x float] %36, 1
  %40 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store float %39, ptr %40, align 4
  %41 = extractvalue [20 x float] %36, 2
  %42 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store float %41, ptr %42, align 4
  %43 = extractvalue [20 x float] %36, 3
  %44 = getelementptr inbounds nuw i8, ptr %7, i64 12
  store float %43, ptr %44, align 4
  %45 = extractvalue [20 x float] %36, 4
  %46 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store float %45, ptr %46, align 4
  %47 = extractvalue [20 x float] %36, 5
  %48 = getelementptr inbounds nuw i8, ptr %7, i64 20
  store float %47, ptr %48, align 4
  %49 = extractvalue [20 x float] %36, 6
  %50 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store float %49, ptr %50, align 4
  %51 = extractvalue [20 x float] %36, 7
  %52 = getelementptr inbounds nuw i8, ptr %7, i64 28
  store float %51, ptr %52, align 4
  %53 = extractvalue [20 x float] %36, 8
  %54 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store float %53, ptr %54, align 4
  %55 = extractvalue [20 x float] %36, 9
  %56 = getelementptr inbounds nuw i8, ptr %7, i64 36
  store float %55, ptr %56, align 4
  %57 = extractvalue [20 x float] %36, 10
  %58 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store float %57, ptr %58, align 4
  %59 = extractvalue [20 x float] %36, 11
  %60 = getelementptr inbounds nuw i8, ptr %7, i64 44
  store float %59, ptr %60, align 4
  %61 = extractvalue [20 x float] %36, 12
  %62 = getelementptr inbounds nuw i8, ptr %7, i64 48
  store float %61, ptr %62, align 4
  %63 = extractvalue [20 x float] %36, 13
  %64 = getelementptr inbounds nuw i8, ptr %7, i64 52
  store float %63, ptr %64, align 4
  %65 = extractvalue [20 x float] %36, 14
  %66 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store float %65, ptr %66, align 4
  %67 = extractvalue [20 x float] %36, 15
  %68 = getelementptr inbounds nuw i8, ptr %7, i64 60
  store float %67, ptr %68, align 4
  %69 = extractvalue [20 x float] %36, 16
  %70 = getelementptr inbounds nuw i8, ptr %7, i64 64
  store float %69, ptr %70, align 4
  %71 = extractvalue [20 x float] %36, 17
  %72 = getelementptr inbounds nuw i8, ptr %7, i64 68
  store float %71, ptr %72, align 4
  %73 = extractvalue [20 x float] %36, 18
  %74 = getelementptr inbounds nuw i8, ptr %7, i64 72
  store float %73, ptr %74, align 4
  %75 = extractvalue [20 x float] %36, 19
  %76 = getelementptr inbounds nuw i8, ptr %7, i64 76
  store float %75, ptr %76, align 4
  %77 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i32 %37, ptr %77, align 4
  %78 = tail call fastcc float @smooth(ptr noundef nonnull byval(%struct.Filter) align 4 %7, float noundef 5.000000e-01) #11
  %79 = fmul float %30, 2.500000e-01
  %80 = tail call fastcc float @smooth(ptr noundef nonnull byval(%struct.Filter) align 4 %7, float noundef %79) #11
  %81 = fsub float %78, %80
  %82 = fadd float %30, %81
  store float %82, ptr %32, align 4, !tbaa !6
  %83 = getelementptr inbounds nuw %struct.Vec, ptr %2, i64 %15
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %83, ptr noundef nonnull align 4 dereferenceable(12) %5, i64 12, i1 false), !tbaa.struct !9
  %84 = urem i32 %14, 3
  %85 = trunc nuw nsw i32 %84 to i8
  store i8 %85, ptr %9, align 8, !tbaa !11
  %86 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store i8 0, ptr %86, align 1
  %87 = getelementptr inbounds nuw i8, ptr %9, i64 2
  %88 = trunc i32 %14 to i16
  store i16 %88, ptr %87, align 2, !tbaa !15
  %89 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i32 0, ptr %89, align 4
  %90 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %91 = mul nuw nsw i64 %15, 65537
  store i64 %91, ptr %90, align 8, !tbaa !16
  %92 = tail call fastcc { i8, i16, i64 } @descend(ptr noundef nonnull byval(%struct.Cell) align 8 %9, float noundef %28) #11
  %93 = extractvalue { i8, i16, i64 } %92, 0
  %94 = extractvalue { i8, i16, i64 } %92, 1
  %95 = extractvalue { i8, i16, i64 } %92, 2
  store i8 %93, ptr %8, align 8
  %96 = getelementptr inbounds nuw i8, ptr %8, i64 2
  store i16 %94, ptr %96, align 2
  %97 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %95, ptr %97, align 8
  %98 = tail call fastcc { i8, i16, i64 } @descend(ptr noundef nonnull byval(%struct.Cell) align 8 %8, float noundef %29) #11
  %99 = extractvalue { i8, i16, i64 } %98, 0
  %100 = extractvalue { i8, i16, i64 } %98, 1
  %101 = extractvalue { i8, i16, i64 } %98, 2
  %102 = sext i16 %100 to i32
  %103 = shl nsw i32 %102, 2
  %104 = sext i32 %103 to i64
  %105 = zext nneg i8 %99 to i64
  %106 = add i64 %101, %105
  %107 = add i64 %106, %104
  %108 = getelementptr inbounds nuw i64, ptr %3, i64 %15
  store i64 %107, ptr %108, align 8, !tbaa !17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #10
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read)
define internal fastcc { float, float, float } @apply(ptr noundef readonly byval(%struct.Affine) align 4 captures(none) %0, ptr noundef readonly byval(%struct.Vec) align 4 captures(none) %1) unnamed_addr #2 {
  %3 = load float, ptr %0, align 4, !tbaa !18
  %4 = load float, ptr %1, align 4, !tbaa !18
  %5 = fmul float %3, %4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %7 = load float, ptr %6, align 4, !tbaa !19
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %9 = load float, ptr %8, align 4, !tbaa !19
  %10 = fmul float %7, %9
  %11 = fadd float %5, %10
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = load float, ptr %12, align 4, !tbaa !6
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %15 = load float, ptr %14, align 4, !tbaa !6
  %16 = fmul float %13, %15
  %17 = fadd float %11, %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 36
  %19 = load float, ptr %18, align 4, !tbaa !20
  %20 = fadd float %19, %17
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %22 = load float, ptr %21, align 4, !tbaa !18
  %23 = fmul float %4, %22
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %25 = load float, ptr %24, align 4, !tbaa !19
  %26 = fmul float %9, %25
  %27 = fadd float %23, %26
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %29 = load float, ptr %28, align 4, !tbaa !6
  %30 = fmul float %15, %29
  %31 = fadd float %27, %30
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %33 = load float, ptr %32, align 4, !tbaa !22
  %34 = fadd float %33, %31
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %36 = load float, ptr %35, align 4, !tbaa !18
  %37 = fmul float %4, %36
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %39 = load float, ptr %38, align 4, !tbaa !19
  %40 = fmul float %9, %39
  %41 = fadd float %37, %40
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %43 = load float, ptr %42, align 4, !tbaa !6
  %44 = fmul float %15, %43
  %45 = fadd float %41, %44
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %47 = load float, ptr %46, align 4, !tbaa !23
  %48 = fadd float %47, %45
  %49 = insertvalue { float, float, float } poison, float %20, 0
  %50 = insertvalue { float, float, float } %49, float %34, 1
  %51 = insertvalue { float, float, float } %50, float %48, 2
  ret { float, float, float } %51
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: read)
define internal fastcc { [20 x float], i32 } @make_filter(ptr noundef readonly byval(%struct.Vec) align 4 captures(none) %0, i32 noundef range(i32 1, 21) %1) unnamed_addr #3 {
  %3 = alloca %struct.Filter, align 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(84) %3, i8 0, i64 80, i1 false)
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 80
  store i32 %1, ptr %4, align 4, !tbaa !24
  %5 = load float, ptr %0, align 4, !tbaa !18
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %7 = load float, ptr %6, align 4, !tbaa !19
  %8 = and i32 %1, 3
  %9 = icmp samesign ult i32 %1, 4
  br i1 %9, label %14, label %10

10:                                               ; preds = %2
  %11 = and i32 %1, 28
  br label %91

12:                                               ; preds = %91
  %13 = icmp eq i32 %8, 0
  br i1 %13, label %28, label %14

14:                                               ; preds = %12, %2
  %15 = phi i32 [ 0, %2 ], [ %117, %12 ]
  %16 = icmp ne i32 %8, 0
  tail call void @llvm.assume(i1 %16)
  br label %17

17:                                               ; preds = %17, %14
  %18 = phi i32 [ %15, %14 ], [ %25, %17 ]
  %19 = phi i32 [ 0, %14 ], [ %26, %17 ]
  %20 = uitofp nneg i32 %18 to float
  %21 = fmul float %7, %20
  %22 = fadd float %5, %21
  %23 = zext nneg i32 %18 to i64
  %24 = getelementptr inbounds nuw float, ptr %3, i64 %23
  store float %22, ptr %24, align 4, !tbaa !10
  %25 = add nuw nsw i32 %18, 1
  %26 = add i32 %19, 1
  %27 = icmp eq i32 %26, %8
  br i1 %27, label %28, label %17, !llvm.loop !26

28:                                               ; preds = %17, %12
  %29 = load float, ptr %3, align 4
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %31 = load float, ptr %30, align 4
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %33 = load float, ptr %32, align 4
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %35 = load float, ptr %34, align 4
  %36 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %37 = load float, ptr %36, align 4
  %38 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %39 = load float, ptr %38, align 4
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %41 = load float, ptr %40, align 4
  %42 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %43 = load float, ptr %42, align 4
  %44 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %45 = load float, ptr %44, align 4
  %46 = getelementptr inbounds nuw i8, ptr %3, i64 36
  %47 = load float, ptr %46, align 4
  %48 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %49 = load float, ptr %48, align 4
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 44
  %51 = load float, ptr %50, align 4
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %53 = load float, ptr %52, align 4
  %54 = getelementptr inbounds nuw i8, ptr %3, i64 52
  %55 = load float, ptr %54, align 4
  %56 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %57 = load float, ptr %56, align 4
  %58 = getelementptr inbounds nuw i8, ptr %3, i64 60
  %59 = load float, ptr %58, align 4
  %60 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %61 = load float, ptr %60, align 4
  %62 = getelementptr inbounds nuw i8, ptr %3, i64 68
  %63 = load float, ptr %62, align 4
  %64 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %65 = load float, ptr %64, align 4
  %66 = getelementptr inbounds nuw i8, ptr %3, i64 76
  %67 = load float, ptr %66, align 4
  %68 = load i32, ptr %4, align 4
  %69 = insertvalue [20 x float] poison, float %29, 0
  %70 = insertvalue [20 x float] %69, float %31, 1
  %71 = insertvalue [20 x float] %70, float %33, 2
  %72 = insertvalue [20 x float] %71, float %35, 3
  %73 = insertvalue [20 x float] %72, float %37, 4
  %74 = insertvalue [20 x float] %73, float %39, 5
  %75 = insertvalue [20 x float] %74, float %41, 6
  %76 = insertvalue [20 x float] %75, float %43, 7
  %77 = insertvalue [20 x float] %76, float %45, 8
  %78 = insertvalue [20 x float] %77, float %47, 9
  %79 = insertvalue [20 x float] %78, float %49, 10
  %80 = insertvalue [20 x float] %79, float %51, 11
  %81 = insertvalue [20 x float] %80, float %53, 12
  %82 = insertvalue [20 x float] %81, float %55, 13
  %83 = insertvalue [20 x float] %82, float %57, 14
  %84 = insertvalue [20 x float] %83, float %59, 15
  %85 = insertvalue [20 x float] %84, float %61, 16
  %86 = insertvalue [20 x float] %85, float %63, 17
  %87 = insertvalue [20 x float] %86, float %65, 18
  %88 = insertvalue [20 x float] %87, float %67, 19
  %89 = insertvalue { [20 x float], i32 } poison, [20 x float] %88, 0
  %90 = insertvalue { [20 x float], i32 } %89, i32 %68, 1
  ret { [20 x float], i32 } %90

91:                                               ; preds = %91, %10
  %92 = phi i32 [ 0, %10 ], [ %117, %91 ]
  %93 = phi i32 [ 0, %10 ], [ %118, %91 ]
  %94 = uitofp nneg i32 %92 to float
  %95 = fmul float %7, %94
  %96 = fadd float %5, %95
  %97 = zext nneg i32 %92 to i64
  %98 = getelementptr inbounds nuw float, ptr %3, i64 %97
  store float %96, ptr %98, align 4, !tbaa !10
  %99 = or disjoint i32 %92, 1
  %100 = uitofp nneg i32 %99 to float
  %101 = fmul float %7, %100
  %102 = fadd float %5, %101
  %103 = zext nneg i32 %99 to i64
  %104 = getelementptr inbounds nuw float, ptr %3, i64 %103
  store float %102, ptr %104, align 4, !tbaa !10
  %105 = or disjoint i32 %92, 2
  %106 = uitofp nneg i32 %105 to float
  %107 = fmul float %7, %106
  %108 = fadd float %5, %107
  %109 = zext nneg i32 %105 to i64
  %110 = getelementptr inbounds nuw float, ptr %3, i64 %109
  store float %108, ptr %110, align 4, !tbaa !10
  %111 = or disjoint i32 %92, 3
  %112 = uitofp nneg i32 %111 to float
  %113 = fmul float %7, %112
  %114 = fadd float %5, %113
  %115 = zext nneg i32 %111 to i64
  %116 = getelementptr inbounds nuw float, ptr %3, i64 %115
  store float %114, ptr %116, align 4, !tbaa !10
  %117 = add nuw nsw i32 %92, 4
  %118 = add i32 %93, 4
  %119 = icmp eq i32 %118, %11
  br i1 %119, label %12, label %91, !llvm.loop !28
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define internal fastcc float @smooth(ptr noundef byval(%struct.Filter) align 4 captures(none) %0, float noundef %1) unnamed_addr #4 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %4 = load i32, ptr %3, align 4, !tbaa !24
  %5 = icmp sgt i32 %4, 1
  br i1 %5, label %6, label %32

6:                                                ; preds = %2
  %7 = load float, ptr %0, align 4
  %8 = add nsw i32 %4, -1
  %9 = add nsw i32 %4, -2
  %10 = and i32 %8, 3
  %11 = icmp ult i32 %9, 3
  br i1 %11, label %16, label %12

12:                                               ; preds = %6
  %13 = and i32 %8, -4
  br label %42

14:                                               ; preds = %42
  %15 = icmp eq i32 %10, 0
  br i1 %15, label %32, label %16

16:                                               ; preds = %14, %6
  %17 = phi float [ %7, %6 ], [ %68, %14 ]
  %18 = phi i32 [ 1, %6 ], [ %69, %14 ]
  %19 = icmp ne i32 %10, 0
  tail call void @llvm.assume(i1 %19)
  br label %20

20:                                               ; preds = %20, %16
  %21 = phi float [ %17, %16 ], [ %28, %20 ]
  %22 = phi i32 [ %18, %16 ], [ %29, %20 ]
  %23 = phi i32 [ 0, %16 ], [ %30, %20 ]
  %24 = zext nneg i32 %22 to i64
  %25 = getelementptr float, ptr %0, i64 %24
  %26 = fmul float %1, %21
  %27 = load float, ptr %25, align 4, !tbaa !10
  %28 = fadd float %27, %26
  store float %28, ptr %25, align 4, !tbaa !10
  %29 = add nuw nsw i32 %22, 1
  %30 = add i32 %23, 1
  %31 = icmp eq i32 %30, %10
  br i1 %31, label %32, label %20, !llvm.loop !30

32:                                               ; preds = %14, %20, %2
  %33 = sdiv i32 %4, 2
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds float, ptr %0, i64 %34
  %36 = load float, ptr %35, align 4, !tbaa !10
  %37 = sext i32 %4 to i64
  %38 = getelementptr float, ptr %0, i64 %37
  %39 = getelementptr i8, ptr %38, i64 -4
  %40 = load float, ptr %39, align 4, !tbaa !10
  %41 = fadd float %36, %40
  ret float %41

42:                                               ; preds = %42, %12
  %43 = phi float [ %7, %12 ], [ %68, %42 ]
  %44 = phi i32 [ 1, %12 ], [ %69, %42 ]
  %45 = phi i32 [ 0, %12 ], [ %70, %42 ]
  %46 = zext nneg i32 %44 to i64
  %47 = getelementptr float, ptr %0, i64 %46
  %48 = fmul float %1, %43
  %49 = load float, ptr %47, align 4, !tbaa !10
  %50 = fadd float %49, %48
  store float %50, ptr %47, align 4, !tbaa !10
  %51 = zext nneg i32 %44 to i64
  %52 = getelementptr float, ptr %0, i64 %51
  %53 = getelementptr i8, ptr %52, i64 4
  %54 = fmul float %1, %50
  %55 = load float, ptr %53, align 4, !tbaa !10
  %56 = fadd float %55, %54
  store float %56, ptr %53, align 4, !tbaa !10
  %57 = zext nneg i32 %44 to i64
  %58 = getelementptr float, ptr %0, i64 %57
  %59 = getelementptr i8, ptr %58, i64 8
  %60 = fmul float %1, %56
  %61 = load float, ptr %59, align 4, !tbaa !10
  %62 = fadd float %61, %60
  store float %62, ptr %59, align 4, !tbaa !10
  %63 = zext nneg i32 %44 to i64
  %64 = getelementptr float, ptr %0, i64 %63
  %65 = getelementptr i8, ptr %64, i64 12
  %66 = fmul float %1, %62
  %67 = load float, ptr %65, align 4, !tbaa !10
  %68 = fadd float %67, %66
  store float %68, ptr %65, align 4, !tbaa !10
  %69 = add nuw nsw i32 %44, 4
  %70 = add nuw i32 %45, 4
  %71 = icmp eq i32 %70, %13
  br i1 %71, label %14, label %42, !llvm.loop !31
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read)
define internal fastcc { i8, i16, i64 } @descend(ptr noundef readonly byval(%struct.Cell) align 8 captures(none) %0, float noundef %1) unnamed_addr #2 {
  %3 = load i8, ptr %0, align 8, !tbaa !11
  %4 = zext i8 %3 to i16
  %5 = add nuw nsw i16 %4, 1
  %6 = urem i16 %5, 3
  %7 = trunc nuw nsw i16 %6 to i8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 2
  %9 = load i16, ptr %8, align 2, !tbaa !15
  %10 = add i16 %9, -7
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !16
  %13 = shl i64 %12, 13
  %14 = tail call float @llvm.fabs.f32(float %1)
  %15 = fmul float %14, 1.000000e+02
  %16 = fptoui float %15 to i32
  %17 = zext i32 %16 to i64
  %18 = or i64 %13, %17
  %19 = insertvalue { i8, i16, i64 } poison, i8 %7, 0
  %20 = insertvalue { i8, i16, i64 } %19, i16 %10, 1
  %21 = insertvalue { i8, i16, i64 } %20, i64 %18, 2
  ret { i8, i16, i64 } %21
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #9

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #10 = { nounwind }
attributes #11 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 8}
!7 = !{!"", !8, i64 0, !8, i64 4, !8, i64 8}
!8 = !{!"float", !4, i64 0}
!9 = !{i64 0, i64 4, !10, i64 4, i64 4, !10, i64 8, i64 4, !10}
!10 = !{!8, !8, i64 0}
!11 = !{!12, !4, i64 0}
!12 = !{!"", !4, i64 0, !13, i64 2, !14, i64 8}
!13 = !{!"short", !4, i64 0}
!14 = !{!"long long", !4, i64 0}
!15 = !{!12, !13, i64 2}
!16 = !{!12, !14, i64 8}
!17 = !{!14, !14, i64 0}
!18 = !{!7, !8, i64 0}
!19 = !{!7, !8, i64 4}
!20 = !{!21, !8, i64 36}
!21 = !{!"", !4, i64 0, !7, i64 36}
!22 = !{!21, !8, i64 40}
!23 = !{!21, !8, i64 44}
!24 = !{!25, !3, i64 80}
!25 = !{!"", !4, i64 0, !3, i64 80}
!26 = distinct !{!26, !27}
!27 = !{!"llvm.loop.unroll.disable"}
!28 = distinct !{!28, !29}
!29 = !{!"llvm.loop.mustprogress"}
!30 = distinct !{!30, !27}
!31 = distinct !{!31, !29}
