; ModuleID = 'stencil3d.c'
source_filename = "stencil3d.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @stencil3d(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, float noundef %5) local_unnamed_addr #0 {
  %7 = addrspacecast ptr %1 to ptr addrspace(1)
  %8 = addrspacecast ptr %0 to ptr addrspace(1)
  %9 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %10 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %11 = getelementptr inbounds nuw i8, ptr addrspace(4) %10, i64 12
  %12 = load i16, ptr addrspace(4) %11, align 4, !range !7, !invariant.load !8, !noundef !8
  %13 = zext nneg i16 %12 to i32
  %14 = mul i32 %9, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %16 = add i32 %14, %15
  %17 = tail call noundef i32 @llvm.amdgcn.workgroup.id.y()
  %18 = getelementptr inbounds nuw i8, ptr addrspace(4) %10, i64 14
  %19 = load i16, ptr addrspace(4) %18, align 2, !range !7, !invariant.load !8, !noundef !8
  %20 = zext nneg i16 %19 to i32
  %21 = mul i32 %17, %20
  %22 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y()
  %23 = add i32 %21, %22
  %24 = tail call noundef i32 @llvm.amdgcn.workgroup.id.z()
  %25 = getelementptr inbounds nuw i8, ptr addrspace(4) %10, i64 16
  %26 = load i16, ptr addrspace(4) %25, align 8, !range !7, !invariant.load !8, !noundef !8
  %27 = zext nneg i16 %26 to i32
  %28 = mul i32 %24, %27
  %29 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z()
  %30 = add i32 %28, %29
  %31 = icmp slt i32 %16, %2
  %32 = icmp slt i32 %23, %3
  %33 = select i1 %31, i1 %32, i1 false
  %34 = icmp slt i32 %30, %4
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %36, label %92

36:                                               ; preds = %6
  %37 = mul nsw i32 %3, %2
  %38 = mul nsw i32 %30, %37
  %39 = mul nsw i32 %23, %2
  %40 = add i32 %39, %16
  %41 = add i32 %40, %38
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %42
  %44 = load float, ptr addrspace(1) %43, align 4, !tbaa !9, !amdgpu.noclobber !8
  %45 = icmp eq i32 %16, 0
  %46 = icmp eq i32 %23, 0
  %47 = select i1 %45, i1 true, i1 %46
  %48 = icmp eq i32 %30, 0
  %49 = select i1 %47, i1 true, i1 %48
  %50 = add nsw i32 %2, -1
  %51 = icmp eq i32 %16, %50
  %52 = select i1 %49, i1 true, i1 %51
  %53 = add nsw i32 %3, -1
  %54 = icmp eq i32 %23, %53
  %55 = select i1 %52, i1 true, i1 %54
  %56 = add nsw i32 %4, -1
  %57 = icmp eq i32 %30, %56
  %58 = select i1 %55, i1 true, i1 %57
  br i1 %58, label %89, label %59

59:                                               ; preds = %36
  %60 = getelementptr i8, ptr addrspace(1) %43, i64 -4
  %61 = load float, ptr addrspace(1) %60, align 4, !tbaa !9
  %62 = getelementptr i8, ptr addrspace(1) %43, i64 4
  %63 = load float, ptr addrspace(1) %62, align 4, !tbaa !9
  %64 = fadd float %61, %63
  %65 = sub nsw i32 %41, %2
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %66
  %68 = load float, ptr addrspace(1) %67, align 4, !tbaa !9, !amdgpu.noclobber !8
  %69 = fadd float %64, %68
  %70 = add nsw i32 %41, %2
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %71
  %73 = load float, ptr addrspace(1) %72, align 4, !tbaa !9, !amdgpu.noclobber !8
  %74 = fadd float %69, %73
  %75 = sub nsw i32 %41, %37
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %76
  %78 = load float, ptr addrspace(1) %77, align 4, !tbaa !9, !amdgpu.noclobber !8
  %79 = fadd float %74, %78
  %80 = add nsw i32 %41, %37
  %81 = sext i32 %80 to i64
  %82 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %81
  %83 = load float, ptr addrspace(1) %82, align 4, !tbaa !9, !amdgpu.noclobber !8
  %84 = fadd float %79, %83
  %85 = fmul float %44, 6.000000e+00
  %86 = fsub float %84, %85
  %87 = fmul float %5, %86
  %88 = fadd float %44, %87
  br label %89

89:                                               ; preds = %36, %59
  %90 = phi float [ %88, %59 ], [ %44, %36 ]
  %91 = getelementptr inbounds float, ptr addrspace(1) %7, i64 %42
  store float %90, ptr addrspace(1) %91, align 4, !tbaa !9
  br label %92

92:                                               ; preds = %89, %6
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.z() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.z() #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workitem-id-x" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
