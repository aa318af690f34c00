; ModuleID = 'struct_calls.c'
source_filename = "struct_calls.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Filter = type { [20 x float], i32 }
%struct.Affine = type { [3 x %struct.Vec], %struct.Vec }
%struct.Vec = type { float, float, float }

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @struct_calls(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = addrspacecast ptr %3 to ptr addrspace(1)
  %6 = addrspacecast ptr %2 to ptr addrspace(1)
  %7 = addrspacecast ptr %1 to ptr addrspace(1)
  %8 = addrspacecast ptr %0 to ptr addrspace(1)
  %9 = alloca %struct.Filter, align 4, addrspace(5)
  %10 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %11 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %11, i64 12
  %13 = load i16, ptr addrspace(4) %12, align 4, !range !7, !invariant.load !8, !noundef !8
  %14 = zext nneg i16 %13 to i32
  %15 = mul i32 %10, %14
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %17 = add i32 %15, %16
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw %struct.Affine, ptr addrspace(1) %8, i64 %18
  %20 = sub i32 99, %17
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw %struct.Affine, ptr addrspace(1) %8, i64 %21
  %23 = getelementptr inbounds nuw %struct.Vec, ptr addrspace(1) %7, i64 %18
  %24 = load float, ptr addrspace(1) %22, align 4, !amdgpu.noclobber !8
  %25 = insertvalue %struct.Vec poison, float %24, 0
  %26 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 4
  %27 = load float, ptr addrspace(1) %26, align 4, !amdgpu.noclobber !8
  %28 = insertvalue %struct.Vec %25, float %27, 1
  %29 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %30 = load float, ptr addrspace(1) %29, align 4, !amdgpu.noclobber !8
  %31 = insertvalue %struct.Vec %28, float %30, 2
  %32 = insertvalue [3 x %struct.Vec] poison, %struct.Vec %31, 0
  %33 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 12
  %34 = load float, ptr addrspace(1) %33, align 4, !amdgpu.noclobber !8
  %35 = insertvalue %struct.Vec poison, float %34, 0
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 16
  %37 = load float, ptr addrspace(1) %36, align 4, !amdgpu.noclobber !8
  %38 = insertvalue %struct.Vec %35, float %37, 1
  %39 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 20
  %40 = load float, ptr addrspace(1) %39, align 4, !amdgpu.noclobber !8
  %41 = insertvalue %struct.Vec %38, float %40, 2
  %42 = insertvalue [3 x %struct.Vec] %32, %struct.Vec %41, 1
  %43 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 24
  %44 = load float, ptr addrspace(1) %43, align 4, !amdgpu.noclobber !8
  %45 = insertvalue %struct.Vec poison, float %44, 0
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 28
  %47 = load float, ptr addrspace(1) %46, align 4, !amdgpu.noclobber !8
  %48 = insertvalue %struct.Vec %45, float %47, 1
  %49 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 32
  %50 = load float, ptr addrspace(1) %49, align 4, !amdgpu.noclobber !8
  %51 = insertvalue %struct.Vec %48, float %50, 2
  %52 = insertvalue [3 x %struct.Vec] %42, %struct.Vec %51, 2
  %53 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 36
  %54 = load float, ptr addrspace(1) %53, align 4, !amdgpu.noclobber !8
  %55 = insertvalue %struct.Vec poison, float %54, 0
  %56 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 40
  %57 = load float, ptr addrspace(1) %56, align 4, !amdgpu.noclobber !8
  %58 = insertvalue %struct.Vec %55, float %57, 1
  %59 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 44
  %60 = load float, ptr addrspace(1) %59, align 4, !amdgpu.noclobber !8
  %61 = insertvalue %struct.Vec %58, float %60, 2
  %62 = load float, ptr addrspace(1) %23, align 4, !amdgpu.noclobber !8
  %63 = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 4
  %64 = load float, ptr addrspace(1) %63, align 4, !amdgpu.noclobber !8
  %65 = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 8
  %66 = load float, ptr addrspace(1) %65, align 4, !amdgpu.noclobber !8
  %67 = tail call fastcc { float, float, float } @apply([3 x %struct.Vec] %52, %struct.Vec %61, float %62, float %64, float %66) #8
  %68 = extractvalue { float, float, float } %67, 0
  %69 = extractvalue { float, float, float } %67, 1
  %70 = extractvalue { float, float, float } %67, 2
  %71 = load float, ptr addrspace(1) %19, align 4, !amdgpu.noclobber !8
  %72 = insertvalue %struct.Vec poison, float %71, 0
  %73 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 4
  %74 = load float, ptr addrspace(1) %73, align 4, !amdgpu.noclobber !8
  %75 = insertvalue %struct.Vec %72, float %74, 1
  %76 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  %77 = load float, ptr addrspace(1) %76, align 4, !amdgpu.noclobber !8
  %78 = insertvalue %struct.Vec %75, float %77, 2
  %79 = insertvalue [3 x %struct.Vec] poison, %struct.Vec %78, 0
  %80 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 12
  %81 = load float, ptr addrspace(1) %80, align 4, !amdgpu.noclobber !8
  %82 = insertvalue %struct.Vec poison, float %81, 0
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 16
  %84 = load float, ptr addrspace(1) %83, align 4, !amdgpu.noclobber !8
  %85 = insertvalue %struct.Vec %82, float %84, 1
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 20
  %87 = load float, ptr addrspace(1) %86, align 4, !amdgpu.noclobber !8
  %88 = insertvalue %struct.Vec %85, float %87, 2
  %89 = insertvalue [3 x %struct.Vec] %79, %struct.Vec %88, 1
  %90 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 24
  %91 = load float, ptr addrspace(1) %90, align 4, !amdgpu.noclobber !8
  %92 = insertvalue %struct.Vec poison, float %91, 0
  %93 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 28
  %94 = load float, ptr addrspace(1) %93, align 4, !amdgpu.noclobber !8
  %95 = insertvalue %struct.Vec %92, float %94, 1
  %96 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 32
  %97 = load float, ptr addrspace(1) %96, align 4, !amdgpu.noclobber !8
  %98 = insertvalue %struct.Vec %95, float %97, 2
  %99 = insertvalue [3 x %struct.Vec] %89, %struct.Vec %98, 2
  %100 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 36
  %101 = load float, ptr addrspace(1) %100, align 4, !amdgpu.noclobber !8
  %102 = insertvalue %struct.Vec poison, float %101, 0
  %103 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 40
  %104 = load float, ptr addrspace(1) %103, align 4, !amdgpu.noclobber !8
  %105 = insertvalue %struct.Vec %102, float %104, 1
  %106 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 44
  %107 = load float, ptr addrspace(1) %106, align 4, !amdgpu.noclobber !8
  %108 = insertvalue %struct.Vec %105, float %107, 2
  %109 = tail call fastcc { float, float, float } @apply([3 x %struct.Vec] %99, %struct.Vec %108, float %68, float %69, float %70) #8
  %110 = extractvalue { float, float, float } %109, 0
  %111 = extractvalue { float, float, float } %109, 1
  %112 = extractvalue { float, float, float } %109, 2
  %113 = urem i32 %17, 20
  %114 = add nuw nsw i32 %113, 1
  call fastcc void @make_filter(ptr addrspace(5) dead_on_unwind writable sret(%struct.Filter) align 4 %9, float %110, float %111, i32 noundef %114) #8
  %115 = call fastcc float @smooth(ptr addrspace(5) noundef byref(%struct.Filter) align 4 %9, float noundef 5.000000e-01) #8
  %116 = fmul float %112, 2.500000e-01
  %117 = call fastcc float @smooth(ptr addrspace(5) noundef byref(%struct.Filter) align 4 %9, float noundef %116) #8
  %118 = fsub float %115, %117
  %119 = fadd float %112, %118
  %120 = getelementptr inbounds nuw %struct.Vec, ptr addrspace(1) %6, i64 %18
  store float %110, ptr addrspace(1) %120, align 4, !tbaa !9
  %121 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 4
  store float %111, ptr addrspace(1) %121, align 4, !tbaa !9
  %122 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 8
  store float %119, ptr addrspace(1) %122, align 4, !tbaa !9
  %123 = urem i32 %17, 3
  %124 = trunc nuw nsw i32 %123 to i8
  %125 = trunc i32 %17 to i16
  %126 = mul nuw nsw i64 %18, 65537
  %127 = tail call fastcc { i8, i16, i64 } @descend(i8 %124, i16 %125, i64 %126, float noundef %110) #8
  %128 = extractvalue { i8, i16, i64 } %127, 0
  %129 = extractvalue { i8, i16, i64 } %127, 1
  %130 = extractvalue { i8, i16, i64 } %127, 2
  %131 = tail call fastcc { i8, i16, i64 } @descend(i8 %128, i16 %129, i64 %130, float noundef %111) #8
  %132 = extractvalue { i8, i16, i64 } %131, 0
  %133 = extractvalue { i8, i16, i64 } %131, 1
  %134 = extractvalue { i8, i16, i64 } %131, 2
  %135 = sext i16 %133 to i32
  %136 = shl nsw i32 %135, 2
  %137 = sext i32 %136 to i64
  %138 = zext nneg i8 %132 to i64
  %139 = add i64 %134, %138
  %140 = add i64 %139, %137
  %141 = getelementptr inbounds nuw i64, ptr addrspace(1) %5, i64 %18
  store i64 %140, ptr addrspace(1) %141, align 8, !tbaa !11
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define internal fastcc { float, float, float } @apply([3 x %struct.Vec] %0, %struct.Vec %1, float %2, float %3, float %4) unnamed_addr #1 {
  %6 = extractvalue [3 x %struct.Vec] %0, 0, 0
  %7 = extractvalue [3 x %struct.Vec] %0, 0, 1
  %8 = extractvalue [3 x %struct.Vec] %0, 0, 2
  %9 = extractvalue [3 x %struct.Vec] %0, 1, 0
  %10 = extractvalue [3 x %struct.Vec] %0, 1, 1
  %11 = extractvalue [3 x %struct.Vec] %0, 1, 2
  %12 = extractvalue [3 x %struct.Vec] %0, 2, 0
  %13 = extractvalue [3 x %struct.Vec] %0, 2, 1
  %14 = extractvalue [3 x %struct.Vec] %0, 2, 2
  %15 = extractvalue %struct.Vec %1, 0
  %16 = extractvalue %struct.Vec %1, 1
  %17 = extractvalue %struct.Vec %1, 2
  %18 = fmul float %6, %2
  %19 = fmul float %7, %3
  %20 = fadd float %18, %19
  %21 = fmul float %8, %4
  %22 = fadd float %20, %21
  %23 = fadd float %15, %22
  %24 = fmul float %9, %2
  %25 = fmul float %10, %3
  %26 = fadd float %24, %25
  %27 = fmul float %11, %4
  %28 = fadd float %26, %27
  %29 = fadd float %16, %28
  %30 = fmul float %12, %2
  %31 = fmul float %13, %3
  %32 = fadd float %30, %31
  %33 = fmul float %14, %4
  %34 = fadd float %32, %33
  %35 = fadd float %17, %34
  %36 = insertvalue { float, float, float } poison, float %23, 0
  %37 = insertvalue { float, float, float } %36, float %29, 1
  %38 = insertvalue { float, float, float } %37, float %35, 2
  ret { float, float, float } %38
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: write)
define internal fastcc void @make_filter(ptr addrspace(5) dead_on_unwind noalias writable writeonly sret(%struct.Filter) align 4 captures(none) initializes((0, 84)) %0, float %1, float %2, i32 noundef range(i32 1, 21) %3) unnamed_addr #2 {
  tail call void @llvm.memset.p5.i64(ptr addrspace(5) noundef align 4 dereferenceable(84) %0, i8 0, i64 80, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr addrspace(5) %0, i32 80
  store i32 %3, ptr addrspace(5) %5, align 4, !tbaa !13
  br label %7

6:                                                ; preds = %7
  ret void

7:                                                ; preds = %4, %7
  %8 = phi i32 [ 0, %4 ], [ %13, %7 ]
  %9 = uitofp nneg i32 %8 to float
  %10 = fmul float %2, %9
  %11 = fadd float %1, %10
  %12 = getelementptr inbounds nuw float, ptr addrspace(5) %0, i32 %8
  store float %11, ptr addrspace(5) %12, align 4, !tbaa !9
  %13 = add nuw nsw i32 %8, 1
  %14 = icmp eq i32 %13, %3
  br i1 %14, label %6, label %7, !llvm.loop !15
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define internal fastcc float @smooth(ptr addrspace(5) noundef readonly byref(%struct.Filter) align 4 captures(none) %0, float noundef %1) unnamed_addr #3 {
  %3 = alloca %struct.Filter, align 4, addrspace(5)
  call void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) noundef align 4 dereferenceable(84) %3, ptr addrspace(5) noundef align 4 dereferenceable(84) %0, i64 84, i1 false)
  %4 = getelementptr inbounds nuw i8, ptr addrspace(5) %3, i32 80
  %5 = load i32, ptr addrspace(5) %4, align 4, !tbaa !13
  %6 = icmp sgt i32 %5, 1
  br i1 %6, label %7, label %27

7:                                                ; preds = %2
  %8 = add nsw i32 %5, -2
  %9 = getelementptr inbounds nuw i8, ptr addrspace(5) %3, i32 4
  %10 = shl i32 %8, 2
  %11 = icmp ugt i32 %8, 1073741823
  %12 = getelementptr i8, ptr addrspace(5) %9, i32 %10
  %13 = icmp ult ptr addrspace(5) %12, %9
  %14 = or i1 %13, %11
  br i1 %14, label %15, label %25

15:                                               ; preds = %7, %15
  %16 = phi i32 [ %23, %15 ], [ 1, %7 ]
  %17 = getelementptr float, ptr addrspace(5) %3, i32 %16
  %18 = getelementptr i8, ptr addrspace(5) %17, i32 -4
  %19 = load float, ptr addrspace(5) %18, align 4, !tbaa !9
  %20 = fmul float %1, %19
  %21 = load float, ptr addrspace(5) %17, align 4, !tbaa !9
  %22 = fadd float %21, %20
  store float %22, ptr addrspace(5) %17, align 4, !tbaa !9
  %23 = add nuw nsw i32 %16, 1
  %24 = icmp eq i32 %23, %5
  br i1 %24, label %27, label %15, !llvm.loop !17

25:                                               ; preds = %7
  %26 = load float, ptr addrspace(5) %3, align 4
  br label %35

27:                                               ; preds = %35, %15, %2
  %28 = sdiv i32 %5, 2
  %29 = getelementptr inbounds float, ptr addrspace(5) %3, i32 %28
  %30 = load float, ptr addrspace(5) %29, align 4, !tbaa !9
  %31 = getelementptr float, ptr addrspace(5) %3, i32 %5
  %32 = getelementptr i8, ptr addrspace(5) %31, i32 -4
  %33 = load float, ptr addrspace(5) %32, align 4, !tbaa !9
  %34 = fadd float %30, %33
  ret float %34

35:                                               ; preds = %25, %35
  %36 = phi float [ %26, %25 ], [ %41, %35 ]
  %37 = phi i32 [ 1, %25 ], [ %42, %35 ]
  %38 = getelementptr float, ptr addrspace(5) %3, i32 %37
  %39 = fmul float %1, %36
  %40 = load float, ptr addrspace(5) %38, align 4, !tbaa !9
  %41 = fadd float %40, %39
  store float %41, ptr addrspace(5) %38, align 4, !tbaa !9
  %42 = add nuw nsw i32 %37, 1
  %43 = icmp eq i32 %42, %5
  br i1 %43, label %27, label %35, !llvm.loop !17
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define internal fastcc { i8, i16, i64 } @descend(i8 range(i8 0, 3) %0, i16 %1, i64 %2, float noundef %3) unnamed_addr #1 {
  %5 = freeze i8 %0
  %6 = add i8 %5, 1
  %7 = icmp eq i8 %6, 3
  %8 = select i1 %7, i8 0, i8 %6
  %9 = add i16 %1, -7
  %10 = shl i64 %2, 13
  %11 = tail call float @llvm.fabs.f32(float %3)
  %12 = fmul float %11, 1.000000e+02
  %13 = fptoui float %12 to i32
  %14 = zext i32 %13 to i64
  %15 = or i64 %10, %14
  %16 = insertvalue { i8, i16, i64 } poison, i8 %8, 0
  %17 = insertvalue { i8, i16, i64 } %16, i16 %9, 1
  %18 = insertvalue { i8, i16, i64 } %17, i64 %15, 2
  ret { i8, i16, i64 } %18
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p5.i64(ptr addrspace(5) writeonly captures(none), i8, i64, i1 immarg) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(5) noalias readonly captures(none), i64, i1 immarg) #7

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i16 1, i16 1025}
!8 = !{}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"long long", !5, i64 0}
!13 = !{!14, !4, i64 80}
!14 = !{!"", !5, i64 0, !4, i64 80}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
