; ModuleID = 'philox.c'
source_filename = "philox.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write)
define protected amdgpu_kernel void @philox(ptr noundef writeonly captures(none) %0, ptr noundef writeonly captures(none) %1, i64 noundef %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = addrspacecast ptr %1 to ptr addrspace(1)
  %7 = addrspacecast ptr %0 to ptr addrspace(1)
  %8 = icmp eq i32 %4, 0
  br i1 %8, label %27, label %9

9:                                                ; preds = %5
  %10 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %11 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %11, i64 12
  %13 = load i16, ptr addrspace(4) %12, align 4, !range !7, !invariant.load !8, !noundef !8
  %14 = zext nneg i16 %13 to i32
  %15 = mul i32 %10, %14
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %17 = add i32 %15, %16
  %18 = zext i32 %17 to i64
  %19 = add i64 %3, %18
  %20 = insertelement <2 x i64> poison, i64 %19, i64 0
  %21 = bitcast <2 x i64> %20 to <4 x i32>
  %22 = insertelement <4 x i32> %21, i32 0, i64 3
  %23 = trunc i64 %2 to i32
  %24 = lshr i64 %2, 32
  %25 = trunc nuw i64 %24 to i32
  %26 = mul i32 %17, %4
  br label %28

27:                                               ; preds = %76, %5
  ret void

28:                                               ; preds = %9, %76
  %29 = phi i32 [ 0, %9 ], [ %84, %76 ]
  %30 = insertelement <4 x i32> %22, i32 %29, i64 2
  br label %31

31:                                               ; preds = %31, %28
  %32 = phi <4 x i32> [ %30, %28 ], [ %71, %31 ]
  %33 = phi i32 [ %23, %28 ], [ %72, %31 ]
  %34 = phi i32 [ %25, %28 ], [ %73, %31 ]
  %35 = phi i32 [ 0, %28 ], [ %74, %31 ]
  %36 = extractelement <4 x i32> %32, i64 0
  %37 = zext i32 %36 to i64
  %38 = mul nuw i64 %37, 3528531795
  %39 = extractelement <4 x i32> %32, i64 2
  %40 = zext i32 %39 to i64
  %41 = mul nuw i64 %40, 3449720151
  %42 = lshr i64 %41, 32
  %43 = trunc nuw i64 %42 to i32
  %44 = extractelement <4 x i32> %32, i64 1
  %45 = xor i32 %44, %43
  %46 = xor i32 %45, %33
  %47 = lshr i64 %38, 32
  %48 = trunc nuw i64 %47 to i32
  %49 = extractelement <4 x i32> %32, i64 3
  %50 = xor i32 %49, %48
  %51 = xor i32 %50, %34
  %52 = add i32 %33, -1640531527
  %53 = add i32 %34, -1150833019
  %54 = zext i32 %46 to i64
  %55 = mul nuw i64 %54, 3528531795
  %56 = zext i32 %51 to i64
  %57 = mul nuw i64 %56, 3449720151
  %58 = lshr i64 %57, 32
  %59 = xor i64 %41, %58
  %60 = trunc i64 %59 to i32
  %61 = xor i32 %52, %60
  %62 = insertelement <4 x i32> poison, i32 %61, i64 0
  %63 = trunc i64 %57 to i32
  %64 = insertelement <4 x i32> %62, i32 %63, i64 1
  %65 = lshr i64 %55, 32
  %66 = xor i64 %38, %65
  %67 = trunc i64 %66 to i32
  %68 = xor i32 %53, %67
  %69 = insertelement <4 x i32> %64, i32 %68, i64 2
  %70 = trunc i64 %55 to i32
  %71 = insertelement <4 x i32> %69, i32 %70, i64 3
  %72 = add i32 %33, 1013904242
  %73 = add i32 %34, 1993301258
  %74 = add nuw nsw i32 %35, 2
  %75 = icmp eq i32 %74, 10
  br i1 %75, label %76, label %31, !llvm.loop !9

76:                                               ; preds = %31
  %77 = add i32 %29, %26
  %78 = zext i32 %77 to i64
  %79 = getelementptr inbounds nuw <4 x i32>, ptr addrspace(1) %7, i64 %78
  store <4 x i32> %71, ptr addrspace(1) %79, align 16, !tbaa !11
  %80 = lshr <4 x i32> %71, splat (i32 8)
  %81 = uitofp nneg <4 x i32> %80 to <4 x float>
  %82 = fmul <4 x float> %81, splat (float 0x3E70000000000000)
  %83 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %6, i64 %78
  store <4 x float> %82, ptr addrspace(1) %83, align 16, !tbaa !11
  %84 = add nuw i32 %29, 1
  %85 = icmp eq i32 %84, %4
  br i1 %85, label %27, label %28, !llvm.loop !12
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: write) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!5, !5, i64 0}
!12 = distinct !{!12, !10}
