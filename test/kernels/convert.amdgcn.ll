; ModuleID = 'convert.c'
source_filename = "convert.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @convert(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, ptr noundef writeonly captures(none) %5, ptr noundef writeonly captures(none) %6) local_unnamed_addr #0 {
  %8 = addrspacecast ptr %6 to ptr addrspace(1)
  %9 = addrspacecast ptr %5 to ptr addrspace(1)
  %10 = addrspacecast ptr %4 to ptr addrspace(1)
  %11 = addrspacecast ptr %3 to ptr addrspace(1)
  %12 = addrspacecast ptr %2 to ptr addrspace(1)
  %13 = addrspacecast ptr %1 to ptr addrspace(1)
  %14 = addrspacecast ptr %0 to ptr addrspace(1)
  %15 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %16 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %17 = getelementptr inbounds nuw i8, ptr addrspace(4) %16, i64 12
  %18 = load i16, ptr addrspace(4) %17, align 4, !range !7, !invariant.load !8, !noundef !8
  %19 = zext nneg i16 %18 to i32
  %20 = mul i32 %15, %19
  %21 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %22 = add i32 %20, %21
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds nuw float, ptr addrspace(1) %14, i64 %23
  %25 = load float, ptr addrspace(1) %24, align 4, !tbaa !9, !amdgpu.noclobber !8
  %26 = getelementptr inbounds nuw double, ptr addrspace(1) %13, i64 %23
  %27 = load double, ptr addrspace(1) %26, align 8, !tbaa !11, !amdgpu.noclobber !8
  %28 = getelementptr inbounds nuw i64, ptr addrspace(1) %12, i64 %23
  %29 = load i64, ptr addrspace(1) %28, align 8, !tbaa !13, !amdgpu.noclobber !8
  %30 = shl i32 %22, 3
  %31 = zext i32 %30 to i64
  %32 = getelementptr inbounds nuw i64, ptr addrspace(1) %11, i64 %31
  %33 = tail call float @llvm.fabs.f32(float %25)
  %34 = fcmp olt float %33, 0x41E0000000000000
  %35 = fptosi float %25 to i32
  %36 = sext i32 %35 to i64
  %37 = select i1 %34, i64 %36, i64 -1
  store i64 %37, ptr addrspace(1) %32, align 8, !tbaa !13
  %38 = fcmp ogt float %25, -1.000000e+00
  %39 = fcmp olt float %25, 0x41F0000000000000
  %40 = and i1 %38, %39
  %41 = fptoui float %25 to i32
  %42 = zext i32 %41 to i64
  %43 = select i1 %40, i64 %42, i64 1
  %44 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  store i64 %43, ptr addrspace(1) %44, align 8, !tbaa !13
  %45 = fcmp olt float %33, 0x43E0000000000000
  %46 = fptosi float %25 to i64
  %47 = select i1 %45, i64 %46, i64 -2
  %48 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 16
  store i64 %47, ptr addrspace(1) %48, align 8, !tbaa !13
  %49 = fcmp olt float %25, 0x43F0000000000000
  %50 = and i1 %38, %49
  %51 = fptoui float %25 to i64
  %52 = select i1 %50, i64 %51, i64 2
  %53 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 24
  store i64 %52, ptr addrspace(1) %53, align 8, !tbaa !13
  %54 = tail call double @llvm.fabs.f64(double %27)
  %55 = fcmp olt double %54, 0x41E0000000000000
  %56 = fptosi double %27 to i32
  %57 = sext i32 %56 to i64
  %58 = select i1 %55, i64 %57, i64 -3
  %59 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 32
  store i64 %58, ptr addrspace(1) %59, align 8, !tbaa !13
  %60 = fcmp ogt double %27, -1.000000e+00
  %61 = fcmp olt double %27, 0x41F0000000000000
  %62 = and i1 %60, %61
  %63 = fptoui double %27 to i32
  %64 = zext i32 %63 to i64
  %65 = select i1 %62, i64 %64, i64 3
  %66 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 40
  store i64 %65, ptr addrspace(1) %66, align 8, !tbaa !13
  %67 = fcmp olt double %54, 0x43E0000000000000
  %68 = fptosi double %27 to i64
  %69 = select i1 %67, i64 %68, i64 -4
  %70 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 48
  store i64 %69, ptr addrspace(1) %70, align 8, !tbaa !13
  %71 = fcmp olt double %27, 0x43F0000000000000
  %72 = and i1 %60, %71
  %73 = fptoui double %27 to i64
  %74 = select i1 %72, i64 %73, i64 4
  %75 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 56
  store i64 %74, ptr addrspace(1) %75, align 8, !tbaa !13
  %76 = mul i32 %22, 10
  %77 = zext i32 %76 to i64
  %78 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i64 %77
  %79 = sitofp i64 %29 to float
  store float %79, ptr addrspace(1) %78, align 4, !tbaa !9
  %80 = uitofp i64 %29 to float
  %81 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 4
  store float %80, ptr addrspace(1) %81, align 4, !tbaa !9
  %82 = trunc i64 %29 to i32
  %83 = sitofp i32 %82 to float
  %84 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 8
  store float %83, ptr addrspace(1) %84, align 4, !tbaa !9
  %85 = uitofp i32 %82 to float
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 12
  store float %85, ptr addrspace(1) %86, align 4, !tbaa !9
  %87 = lshr i64 %29, 8
  %88 = trunc i64 %87 to i8
  %89 = uitofp i8 %88 to float
  %90 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 16
  store float %89, ptr addrspace(1) %90, align 4, !tbaa !9
  %91 = fptrunc double %27 to float
  %92 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 20
  store float %91, ptr addrspace(1) %92, align 4, !tbaa !9
  %93 = tail call float @llvm.floor.f32(float %25)
  %94 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 24
  store float %93, ptr addrspace(1) %94, align 4, !tbaa !9
  %95 = tail call float @llvm.rint.f32(float %25)
  %96 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 28
  store float %95, ptr addrspace(1) %96, align 4, !tbaa !9
  %97 = tail call float @llvm.round.f32(float %25)
  %98 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 32
  store float %97, ptr addrspace(1) %98, align 4, !tbaa !9
  %99 = tail call float @llvm.trunc.f32(float %25)
  %100 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 36
  store float %99, ptr addrspace(1) %100, align 4, !tbaa !9
  %101 = getelementptr inbounds nuw double, ptr addrspace(1) %9, i64 %31
  %102 = sitofp i64 %29 to double
  store double %102, ptr addrspace(1) %101, align 8, !tbaa !11
  %103 = uitofp i64 %29 to double
  %104 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 8
  store double %103, ptr addrspace(1) %104, align 8, !tbaa !11
  %105 = sitofp i32 %82 to double
  %106 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 16
  store double %105, ptr addrspace(1) %106, align 8, !tbaa !11
  %107 = uitofp i32 %82 to double
  %108 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 24
  store double %107, ptr addrspace(1) %108, align 8, !tbaa !11
  %109 = fpext float %25 to double
  %110 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 32
  store double %109, ptr addrspace(1) %110, align 8, !tbaa !11
  %111 = tail call double @llvm.ceil.f64(double %27)
  %112 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 40
  store double %111, ptr addrspace(1) %112, align 8, !tbaa !11
  %113 = tail call double @llvm.rint.f64(double %27)
  %114 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 48
  store double %113, ptr addrspace(1) %114, align 8, !tbaa !11
  %115 = tail call double @llvm.trunc.f64(double %27)
  %116 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 56
  store double %115, ptr addrspace(1) %116, align 8, !tbaa !11
  %117 = fptrunc float %25 to half
  %118 = shl i32 %22, 1
  %119 = zext i32 %118 to i64
  %120 = getelementptr inbounds nuw half, ptr addrspace(1) %8, i64 %119
  store half %117, ptr addrspace(1) %120, align 2, !tbaa !15
  %121 = trunc i64 %29 to i16
  %122 = sitofp i16 %121 to half
  %123 = or disjoint i32 %118, 1
  %124 = zext i32 %123 to i64
  %125 = getelementptr inbounds nuw half, ptr addrspace(1) %8, i64 %124
  store half %122, ptr addrspace(1) %125, align 2, !tbaa !15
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
!10 = !{!"float", !5, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"double", !5, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"long long", !5, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"_Float16", !5, i64 0}
