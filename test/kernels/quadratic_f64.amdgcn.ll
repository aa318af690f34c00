; ModuleID = 'quadratic_f64.c'
source_filename = "quadratic_f64.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @quadratic_f64(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, double noundef %5) local_unnamed_addr #0 {
  %7 = addrspacecast ptr %4 to ptr addrspace(1)
  %8 = addrspacecast ptr %2 to ptr addrspace(1)
  %9 = addrspacecast ptr %0 to ptr addrspace(1)
  %10 = addrspacecast ptr %3 to ptr addrspace(1)
  %11 = addrspacecast ptr %1 to ptr addrspace(1)
  %12 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %13 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %14 = getelementptr inbounds nuw i8, ptr addrspace(4) %13, i64 12
  %15 = load i16, ptr addrspace(4) %14, align 4, !range !7, !invariant.load !8, !noundef !8
  %16 = zext nneg i16 %15 to i32
  %17 = mul i32 %12, %16
  %18 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %19 = add i32 %17, %18
  %20 = mul i32 %19, 3
  %21 = zext i32 %20 to i64
  %22 = getelementptr inbounds nuw double, ptr addrspace(1) %9, i64 %21
  %23 = load double, ptr addrspace(1) %22, align 8, !tbaa !9, !amdgpu.noclobber !8
  %24 = add i32 %20, 1
  %25 = zext i32 %24 to i64
  %26 = getelementptr inbounds nuw double, ptr addrspace(1) %9, i64 %25
  %27 = load double, ptr addrspace(1) %26, align 8, !tbaa !9, !amdgpu.noclobber !8
  %28 = add i32 %20, 2
  %29 = zext i32 %28 to i64
  %30 = getelementptr inbounds nuw double, ptr addrspace(1) %9, i64 %29
  %31 = load double, ptr addrspace(1) %30, align 8, !tbaa !9, !amdgpu.noclobber !8
  %32 = fmul double %23, -4.000000e+00
  %33 = fmul double %32, %31
  %34 = tail call double @llvm.fma.f64(double %27, double %27, double %33)
  %35 = tail call double @llvm.fabs.f64(double %23)
  %36 = fmul double %5, 5.000000e+02
  %37 = fcmp olt double %35, %36
  br i1 %37, label %38, label %48

38:                                               ; preds = %6
  %39 = zext i32 %19 to i64
  %40 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 %39
  store i8 1, ptr addrspace(1) %40, align 1, !tbaa !11
  %41 = fneg double %31
  %42 = fdiv double %41, %27
  %43 = shl i32 %19, 1
  %44 = zext i32 %43 to i64
  %45 = getelementptr inbounds nuw double, ptr addrspace(1) %8, i64 %44
  store double %42, ptr addrspace(1) %45, align 8, !tbaa !9
  %46 = or disjoint i32 %43, 1
  %47 = zext i32 %46 to i64
  br label %80

48:                                               ; preds = %6
  %49 = fcmp ult double %34, 0.000000e+00
  br i1 %49, label %65, label %50

50:                                               ; preds = %48
  %51 = tail call double @llvm.sqrt.f64(double %34)
  %52 = tail call double @llvm.copysign.f64(double %51, double %27)
  %53 = fadd double %27, %52
  %54 = fmul double %53, -5.000000e-01
  %55 = zext i32 %19 to i64
  %56 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 %55
  store i8 2, ptr addrspace(1) %56, align 1, !tbaa !11
  %57 = fdiv double %54, %23
  %58 = shl i32 %19, 1
  %59 = zext i32 %58 to i64
  %60 = getelementptr inbounds nuw double, ptr addrspace(1) %8, i64 %59
  store double %57, ptr addrspace(1) %60, align 8, !tbaa !9
  %61 = fdiv double %31, %54
  %62 = or disjoint i32 %58, 1
  %63 = zext i32 %62 to i64
  %64 = getelementptr inbounds nuw double, ptr addrspace(1) %8, i64 %63
  store double %61, ptr addrspace(1) %64, align 8, !tbaa !9
  br label %80

65:                                               ; preds = %48
  %66 = zext i32 %19 to i64
  %67 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 %66
  store i8 3, ptr addrspace(1) %67, align 1, !tbaa !11
  %68 = fneg double %27
  %69 = fmul double %23, 2.000000e+00
  %70 = fdiv double %68, %69
  %71 = shl i32 %19, 1
  %72 = zext i32 %71 to i64
  %73 = getelementptr inbounds nuw double, ptr addrspace(1) %8, i64 %72
  store double %70, ptr addrspace(1) %73, align 8, !tbaa !9
  %74 = fneg double %34
  %75 = tail call double @llvm.sqrt.f64(double %74)
  %76 = fdiv double %75, %69
  %77 = or disjoint i32 %71, 1
  %78 = zext i32 %77 to i64
  %79 = getelementptr inbounds nuw double, ptr addrspace(1) %8, i64 %78
  store double %76, ptr addrspace(1) %79, align 8, !tbaa !9
  br label %80

80:                                               ; preds = %50, %65, %38
  %81 = phi i64 [ %63, %50 ], [ %78, %65 ], [ %47, %38 ]
  %82 = phi i64 [ %59, %50 ], [ %72, %65 ], [ %44, %38 ]
  %83 = getelementptr inbounds nuw double, ptr addrspace(1) %11, i64 %82
  %84 = load double, ptr addrspace(1) %83, align 8, !tbaa !9
  %85 = getelementptr inbounds nuw double, ptr addrspace(1) %11, i64 %81
  %86 = load double, ptr addrspace(1) %85, align 8, !tbaa !9
  %87 = fdiv double %84, %86
  %88 = getelementptr inbounds nuw double, ptr addrspace(1) %10, i64 %21
  store double %87, ptr addrspace(1) %88, align 8, !tbaa !9
  %89 = tail call double @llvm.sqrt.f64(double %84)
  %90 = getelementptr inbounds nuw double, ptr addrspace(1) %10, i64 %25
  store double %89, ptr addrspace(1) %90, align 8, !tbaa !9
  %91 = fmul double %84, %86
  %92 = fmul double %5, %86
  %93 = fadd double %91, %92
  %94 = getelementptr inbounds nuw double, ptr addrspace(1) %10, i64 %29
  store double %93, ptr addrspace(1) %94, align 8, !tbaa !9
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
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!10 = !{!"double", !5, i64 0}
!11 = !{!5, !5, i64 0}
