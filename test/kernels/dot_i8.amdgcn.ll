; ModuleID = 'dot_i8.c'
source_filename = "dot_i8.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @dot_i8(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i8 noundef %7) local_unnamed_addr #0 {
  %9 = addrspacecast ptr %3 to ptr addrspace(1)
  %10 = addrspacecast ptr %1 to ptr addrspace(1)
  %11 = addrspacecast ptr %0 to ptr addrspace(1)
  %12 = addrspacecast ptr %2 to ptr addrspace(1)
  %13 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %14 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %15 = getelementptr inbounds nuw i8, ptr addrspace(4) %14, i64 12
  %16 = load i16, ptr addrspace(4) %15, align 4, !range !7, !invariant.load !8, !noundef !8
  %17 = zext nneg i16 %16 to i32
  %18 = mul i32 %13, %17
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %20 = add i32 %18, %19
  %21 = tail call noundef i32 @llvm.amdgcn.workgroup.id.y()
  %22 = getelementptr inbounds nuw i8, ptr addrspace(4) %14, i64 14
  %23 = load i16, ptr addrspace(4) %22, align 2, !range !7, !invariant.load !8, !noundef !8
  %24 = zext nneg i16 %23 to i32
  %25 = mul i32 %21, %24
  %26 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y()
  %27 = add i32 %25, %26
  %28 = icmp slt i32 %20, %4
  br i1 %28, label %29, label %85

29:                                               ; preds = %8
  %30 = sext i32 %20 to i64
  %31 = getelementptr inbounds i32, ptr addrspace(1) %12, i64 %30
  %32 = load i32, ptr addrspace(1) %31, align 4, !tbaa !3, !amdgpu.noclobber !8
  %33 = icmp sgt i32 %5, 0
  br i1 %33, label %34, label %37

34:                                               ; preds = %29
  %35 = mul nsw i32 %20, %5
  %36 = mul nsw i32 %27, %5
  br label %54

37:                                               ; preds = %54, %29
  %38 = phi i32 [ %32, %29 ], [ %82, %54 ]
  %39 = sext i32 %38 to i64
  %40 = sext i32 %6 to i64
  %41 = mul nsw i64 %39, %40
  %42 = add nsw i64 %41, 549755813888
  %43 = ashr i64 %42, 40
  %44 = trunc nsw i64 %43 to i32
  %45 = sext i8 %7 to i32
  %46 = add nsw i32 %44, %45
  %47 = tail call i32 @llvm.smax.i32(i32 %46, i32 -128)
  %48 = tail call i32 @llvm.smin.i32(i32 %47, i32 127)
  %49 = trunc nsw i32 %48 to i8
  %50 = mul nsw i32 %27, %4
  %51 = add nsw i32 %50, %20
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds i8, ptr addrspace(1) %9, i64 %52
  store i8 %49, ptr addrspace(1) %53, align 1, !tbaa !9
  br label %85

54:                                               ; preds = %34, %54
  %55 = phi i32 [ %32, %34 ], [ %82, %54 ]
  %56 = phi i32 [ 0, %34 ], [ %83, %54 ]
  %57 = add nsw i32 %56, %35
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds <4 x i8>, ptr addrspace(1) %11, i64 %58
  %60 = load <4 x i8>, ptr addrspace(1) %59, align 4, !tbaa !9, !amdgpu.noclobber !8
  %61 = sext <4 x i8> %60 to <4 x i32>
  %62 = add nsw i32 %56, %36
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds <4 x i8>, ptr addrspace(1) %10, i64 %63
  %65 = load <4 x i8>, ptr addrspace(1) %64, align 4, !tbaa !9, !amdgpu.noclobber !8
  %66 = sext <4 x i8> %65 to <4 x i32>
  %67 = extractelement <4 x i32> %61, i64 0
  %68 = extractelement <4 x i32> %66, i64 0
  %69 = mul nsw i32 %68, %67
  %70 = extractelement <4 x i32> %61, i64 1
  %71 = extractelement <4 x i32> %66, i64 1
  %72 = mul nsw i32 %71, %70
  %73 = extractelement <4 x i32> %61, i64 2
  %74 = extractelement <4 x i32> %66, i64 2
  %75 = mul nsw i32 %74, %73
  %76 = extractelement <4 x i32> %61, i64 3
  %77 = extractelement <4 x i32> %66, i64 3
  %78 = mul nsw i32 %77, %76
  %79 = add i32 %72, %55
  %80 = add i32 %79, %69
  %81 = add i32 %80, %75
  %82 = add i32 %81, %78
  %83 = add nuw nsw i32 %56, 1
  %84 = icmp eq i32 %83, %5
  br i1 %84, label %37, label %54, !llvm.loop !10

85:                                               ; preds = %8, %37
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

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = !{!5, !5, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
