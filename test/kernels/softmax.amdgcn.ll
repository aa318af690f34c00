; ModuleID = 'softmax.c'
source_filename = "softmax.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@scratch = internal unnamed_addr addrspace(3) global [64 x float] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @softmax(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = addrspacecast ptr %1 to ptr addrspace(1)
  %5 = addrspacecast ptr %0 to ptr addrspace(1)
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %7 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %8 = mul i32 %2, %7
  %9 = zext i32 %8 to i64
  %10 = getelementptr inbounds nuw float, ptr addrspace(1) %5, i64 %9
  %11 = getelementptr inbounds nuw float, ptr addrspace(1) %4, i64 %9
  %12 = icmp ult i32 %6, %2
  br i1 %12, label %59, label %13

13:                                               ; preds = %59, %3
  %14 = phi float [ 0xFFF0000000000000, %3 ], [ %65, %59 ]
  %15 = getelementptr inbounds nuw float, ptr addrspace(3) @scratch, i32 %6
  store float %14, ptr addrspace(3) %15, align 4, !tbaa !7
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %16 = icmp samesign ult i32 %6, 32
  br i1 %16, label %17, label %22

17:                                               ; preds = %13
  %18 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 128
  %19 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %20 = load float, ptr addrspace(3) %18, align 4, !tbaa !7
  %21 = tail call float @llvm.maxnum.f32(float %19, float %20)
  store float %21, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %22

22:                                               ; preds = %17, %13
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %23 = icmp samesign ult i32 %6, 16
  br i1 %23, label %24, label %29

24:                                               ; preds = %22
  %25 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 64
  %26 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %27 = load float, ptr addrspace(3) %25, align 4, !tbaa !7
  %28 = tail call float @llvm.maxnum.f32(float %26, float %27)
  store float %28, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %29

29:                                               ; preds = %24, %22
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %30 = icmp samesign ult i32 %6, 8
  br i1 %30, label %31, label %36

31:                                               ; preds = %29
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 32
  %33 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %34 = load float, ptr addrspace(3) %32, align 4, !tbaa !7
  %35 = tail call float @llvm.maxnum.f32(float %33, float %34)
  store float %35, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %36

36:                                               ; preds = %31, %29
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %37 = icmp samesign ult i32 %6, 4
  br i1 %37, label %38, label %43

38:                                               ; preds = %36
  %39 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 16
  %40 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %41 = load float, ptr addrspace(3) %39, align 4, !tbaa !7
  %42 = tail call float @llvm.maxnum.f32(float %40, float %41)
  store float %42, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %43

43:                                               ; preds = %38, %36
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %44 = icmp samesign ult i32 %6, 2
  br i1 %44, label %45, label %50

45:                                               ; preds = %43
  %46 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 8
  %47 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %48 = load float, ptr addrspace(3) %46, align 4, !tbaa !7
  %49 = tail call float @llvm.maxnum.f32(float %47, float %48)
  store float %49, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %50

50:                                               ; preds = %45, %43
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %51 = icmp eq i32 %6, 0
  br i1 %51, label %52, label %57

52:                                               ; preds = %50
  %53 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 4
  %54 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %55 = load float, ptr addrspace(3) %53, align 4, !tbaa !7
  %56 = tail call float @llvm.maxnum.f32(float %54, float %55)
  store float %56, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %57

57:                                               ; preds = %50, %52
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %58 = load float, ptr addrspace(3) @scratch, align 4, !tbaa !7
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %12, label %107, label %68

59:                                               ; preds = %3, %59
  %60 = phi i32 [ %66, %59 ], [ %6, %3 ]
  %61 = phi float [ %65, %59 ], [ 0xFFF0000000000000, %3 ]
  %62 = zext i32 %60 to i64
  %63 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i64 %62
  %64 = load float, ptr addrspace(1) %63, align 4, !tbaa !7, !amdgpu.noclobber !9
  %65 = tail call float @llvm.maxnum.f32(float %61, float %64)
  %66 = add i32 %60, 64
  %67 = icmp ult i32 %66, %2
  br i1 %67, label %59, label %13, !llvm.loop !10

68:                                               ; preds = %107, %57
  %69 = phi float [ 0.000000e+00, %57 ], [ %117, %107 ]
  store float %69, ptr addrspace(3) %15, align 4, !tbaa !7
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %16, label %70, label %75

70:                                               ; preds = %68
  %71 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 128
  %72 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %73 = load float, ptr addrspace(3) %71, align 4, !tbaa !7
  %74 = fadd float %72, %73
  store float %74, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %75

75:                                               ; preds = %70, %68
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %23, label %76, label %81

76:                                               ; preds = %75
  %77 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 64
  %78 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %79 = load float, ptr addrspace(3) %77, align 4, !tbaa !7
  %80 = fadd float %78, %79
  store float %80, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %81

81:                                               ; preds = %76, %75
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %30, label %82, label %87

82:                                               ; preds = %81
  %83 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 32
  %84 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %85 = load float, ptr addrspace(3) %83, align 4, !tbaa !7
  %86 = fadd float %84, %85
  store float %86, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %87

87:                                               ; preds = %82, %81
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %37, label %88, label %93

88:                                               ; preds = %87
  %89 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 16
  %90 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %91 = load float, ptr addrspace(3) %89, align 4, !tbaa !7
  %92 = fadd float %90, %91
  store float %92, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %93

93:                                               ; preds = %88, %87
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %44, label %94, label %99

94:                                               ; preds = %93
  %95 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 8
  %96 = load float, ptr addrspace(3) %15, align 4, !tbaa !7
  %97 = load float, ptr addrspace(3) %95, align 4, !tbaa !7
  %98 = fadd float %96, %97
  store float %98, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %99

99:                                               ; preds = %94, %93
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %51, label %100, label %105

100:                                              ; preds = %99
  %101 = load <2 x float>, ptr addrspace(3) %15, align 4, !tbaa !7
  %102 = extractelement <2 x float> %101, i64 0
  %103 = extractelement <2 x float> %101, i64 1
  %104 = fadd float %102, %103
  store float %104, ptr addrspace(3) %15, align 4, !tbaa !7
  br label %105

105:                                              ; preds = %99, %100
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %106 = load float, ptr addrspace(3) @scratch, align 4, !tbaa !7
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %12, label %121, label %120

107:                                              ; preds = %57, %107
  %108 = phi i32 [ %118, %107 ], [ %6, %57 ]
  %109 = phi float [ %117, %107 ], [ 0.000000e+00, %57 ]
  %110 = zext i32 %108 to i64
  %111 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i64 %110
  %112 = load float, ptr addrspace(1) %111, align 4, !tbaa !7
  %113 = fsub float %112, %58
  %114 = fmul float %113, 0x3FF7154760000000
  %115 = tail call float @llvm.exp2.f32(float %114)
  %116 = getelementptr inbounds nuw float, ptr addrspace(1) %11, i64 %110
  store float %115, ptr addrspace(1) %116, align 4, !tbaa !7
  %117 = fadd float %109, %115
  %118 = add i32 %108, 64
  %119 = icmp ult i32 %118, %2
  br i1 %119, label %107, label %68, !llvm.loop !12

120:                                              ; preds = %121, %105
  ret void

121:                                              ; preds = %105, %121
  %122 = phi i32 [ %127, %121 ], [ %6, %105 ]
  %123 = zext i32 %122 to i64
  %124 = getelementptr inbounds nuw float, ptr addrspace(1) %11, i64 %123
  %125 = load float, ptr addrspace(1) %124, align 4, !tbaa !7
  %126 = fdiv float %125, %106
  store float %126, ptr addrspace(1) %124, align 4, !tbaa !7
  %127 = add i32 %122, 64
  %128 = icmp ult i32 %127, %2
  br i1 %128, label %121, label %120, !llvm.loop !13
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #3

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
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
!12 = distinct !{!12, !11}
!13 = distinct !{!13, !11}
