; ModuleID = 'matmul_tiled.c'
source_filename = "matmul_tiled.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@tile_a = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4
@tile_b = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @matmul_tiled(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = addrspacecast ptr %2 to ptr addrspace(1)
  %8 = addrspacecast ptr %1 to ptr addrspace(1)
  %9 = addrspacecast ptr %0 to ptr addrspace(1)
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y()
  %12 = tail call noundef i32 @llvm.amdgcn.workgroup.id.y()
  %13 = shl i32 %12, 3
  %14 = add i32 %13, %11
  %15 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %16 = shl i32 %15, 3
  %17 = add i32 %16, %10
  %18 = icmp sgt i32 %5, 0
  br i1 %18, label %19, label %43

19:                                               ; preds = %6
  %20 = icmp slt i32 %14, %3
  %21 = mul nsw i32 %5, %14
  %22 = add i32 %21, %10
  %23 = getelementptr inbounds nuw [8 x float], ptr addrspace(3) @tile_a, i32 %11
  %24 = getelementptr inbounds nuw float, ptr addrspace(3) %23, i32 %10
  %25 = icmp slt i32 %17, %4
  %26 = getelementptr inbounds nuw [8 x float], ptr addrspace(3) @tile_b, i32 %11
  %27 = getelementptr inbounds nuw float, ptr addrspace(3) %26, i32 %10
  %28 = getelementptr inbounds nuw float, ptr addrspace(3) @tile_b, i32 %10
  %29 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 4
  %30 = getelementptr inbounds nuw i8, ptr addrspace(3) %28, i32 32
  %31 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 8
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %28, i32 64
  %33 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 12
  %34 = getelementptr inbounds nuw i8, ptr addrspace(3) %28, i32 96
  %35 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 16
  %36 = getelementptr inbounds nuw i8, ptr addrspace(3) %28, i32 128
  %37 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 20
  %38 = getelementptr inbounds nuw i8, ptr addrspace(3) %28, i32 160
  %39 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 24
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) %28, i32 192
  %41 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 28
  %42 = getelementptr inbounds nuw i8, ptr addrspace(3) %28, i32 224
  br label %48

43:                                               ; preds = %70, %6
  %44 = phi float [ 0.000000e+00, %6 ], [ %95, %70 ]
  %45 = icmp slt i32 %14, %3
  %46 = icmp slt i32 %17, %4
  %47 = and i1 %45, %46
  br i1 %47, label %98, label %103

48:                                               ; preds = %19, %70
  %49 = phi i32 [ 0, %19 ], [ %96, %70 ]
  %50 = phi float [ 0.000000e+00, %19 ], [ %95, %70 ]
  %51 = add nuw nsw i32 %49, %10
  %52 = icmp slt i32 %51, %5
  %53 = select i1 %20, i1 %52, i1 false
  br i1 %53, label %54, label %59

54:                                               ; preds = %48
  %55 = add i32 %22, %49
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds float, ptr addrspace(1) %9, i64 %56
  %58 = load float, ptr addrspace(1) %57, align 4, !tbaa !7, !amdgpu.noclobber !9
  br label %59

59:                                               ; preds = %48, %54
  %60 = phi float [ %58, %54 ], [ 0.000000e+00, %48 ]
  store float %60, ptr addrspace(3) %24, align 4, !tbaa !7
  br i1 %25, label %61, label %70

61:                                               ; preds = %59
  %62 = add nuw nsw i32 %49, %11
  %63 = icmp slt i32 %62, %5
  br i1 %63, label %64, label %70

64:                                               ; preds = %61
  %65 = mul nsw i32 %62, %4
  %66 = add nsw i32 %65, %17
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds float, ptr addrspace(1) %8, i64 %67
  %69 = load float, ptr addrspace(1) %68, align 4, !tbaa !7, !amdgpu.noclobber !9
  br label %70

70:                                               ; preds = %59, %61, %64
  %71 = phi float [ %69, %64 ], [ 0.000000e+00, %61 ], [ 0.000000e+00, %59 ]
  store float %71, ptr addrspace(3) %27, align 4, !tbaa !7
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %72 = load float, ptr addrspace(3) %23, align 4, !tbaa !7
  %73 = load float, ptr addrspace(3) %28, align 4, !tbaa !7
  %74 = tail call float @llvm.fma.f32(float %72, float %73, float %50)
  %75 = load float, ptr addrspace(3) %29, align 4, !tbaa !7
  %76 = load float, ptr addrspace(3) %30, align 4, !tbaa !7
  %77 = tail call float @llvm.fma.f32(float %75, float %76, float %74)
  %78 = load float, ptr addrspace(3) %31, align 4, !tbaa !7
  %79 = load float, ptr addrspace(3) %32, align 4, !tbaa !7
  %80 = tail call float @llvm.fma.f32(float %78, float %79, float %77)
  %81 = load float, ptr addrspace(3) %33, align 4, !tbaa !7
  %82 = load float, ptr addrspace(3) %34, align 4, !tbaa !7
  %83 = tail call float @llvm.fma.f32(float %81, float %82, float %80)
  %84 = load float, ptr addrspace(3) %35, align 4, !tbaa !7
  %85 = load float, ptr addrspace(3) %36, align 4, !tbaa !7
  %86 = tail call float @llvm.fma.f32(float %84, float %85, float %83)
  %87 = load float, ptr addrspace(3) %37, align 4, !tbaa !7
  %88 = load float, ptr addrspace(3) %38, align 4, !tbaa !7
  %89 = tail call float @llvm.fma.f32(float %87, float %88, float %86)
  %90 = load float, ptr addrspace(3) %39, align 4, !tbaa !7
  %91 = load float, ptr addrspace(3) %40, align 4, !tbaa !7
  %92 = tail call float @llvm.fma.f32(float %90, float %91, float %89)
  %93 = load float, ptr addrspace(3) %41, align 4, !tbaa !7
  %94 = load float, ptr addrspace(3) %42, align 4, !tbaa !7
  %95 = tail call float @llvm.fma.f32(float %93, float %94, float %92)
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %96 = add nuw nsw i32 %49, 8
  %97 = icmp slt i32 %96, %5
  br i1 %97, label %48, label %43, !llvm.loop !10

98:                                               ; preds = %43
  %99 = mul nsw i32 %4, %14
  %100 = add nsw i32 %99, %17
  %101 = sext i32 %100 to i64
  %102 = getelementptr inbounds float, ptr addrspace(1) %7, i64 %101
  store float %44, ptr addrspace(1) %102, align 4, !tbaa !7
  br label %103

103:                                              ; preds = %98, %43
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fma.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #3

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"float", !5, i64 0}
!9 = !{}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
