; ModuleID = 'recursion.c'
source_filename = "recursion.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @recursion(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = addrspacecast ptr %2 to ptr addrspace(1)
  %5 = addrspacecast ptr %1 to ptr addrspace(1)
  %6 = addrspacecast ptr %0 to ptr addrspace(1)
  %7 = alloca [10 x i32], align 4, addrspace(5)
  %8 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %9 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %9, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !7, !invariant.load !8, !noundef !8
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %8, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %15 = add i32 %13, %14
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %16
  %18 = load i32, ptr addrspace(1) %17, align 4, !tbaa !3, !amdgpu.noclobber !8
  %19 = tail call fastcc i32 @partitions(i32 noundef %18, i32 noundef 6) #5
  %20 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %16
  store i32 %19, ptr addrspace(1) %20, align 4, !tbaa !3
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #6
  %21 = mul i32 %15, 10
  %22 = zext i32 %21 to i64
  %23 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %22
  %24 = load i32, ptr addrspace(1) %23, align 4, !tbaa !3
  store i32 %24, ptr addrspace(5) %7, align 4, !tbaa !3
  %25 = or disjoint i32 %21, 1
  %26 = zext i32 %25 to i64
  %27 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %26
  %28 = load i32, ptr addrspace(1) %27, align 4, !tbaa !3
  %29 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 4
  store i32 %28, ptr addrspace(5) %29, align 4, !tbaa !3
  %30 = add i32 %21, 2
  %31 = zext i32 %30 to i64
  %32 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %31
  %33 = load i32, ptr addrspace(1) %32, align 4, !tbaa !3
  %34 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 8
  store i32 %33, ptr addrspace(5) %34, align 4, !tbaa !3
  %35 = add i32 %21, 3
  %36 = zext i32 %35 to i64
  %37 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %36
  %38 = load i32, ptr addrspace(1) %37, align 4, !tbaa !3
  %39 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 12
  store i32 %38, ptr addrspace(5) %39, align 4, !tbaa !3
  %40 = add i32 %21, 4
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %41
  %43 = load i32, ptr addrspace(1) %42, align 4, !tbaa !3
  %44 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 16
  store i32 %43, ptr addrspace(5) %44, align 4, !tbaa !3
  %45 = add i32 %21, 5
  %46 = zext i32 %45 to i64
  %47 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %46
  %48 = load i32, ptr addrspace(1) %47, align 4, !tbaa !3
  %49 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 20
  store i32 %48, ptr addrspace(5) %49, align 4, !tbaa !3
  %50 = add i32 %21, 6
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %51
  %53 = load i32, ptr addrspace(1) %52, align 4, !tbaa !3
  %54 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 24
  store i32 %53, ptr addrspace(5) %54, align 4, !tbaa !3
  %55 = add i32 %21, 7
  %56 = zext i32 %55 to i64
  %57 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %56
  %58 = load i32, ptr addrspace(1) %57, align 4, !tbaa !3
  %59 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 28
  store i32 %58, ptr addrspace(5) %59, align 4, !tbaa !3
  %60 = add i32 %21, 8
  %61 = zext i32 %60 to i64
  %62 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %61
  %63 = load i32, ptr addrspace(1) %62, align 4, !tbaa !3
  %64 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 32
  store i32 %63, ptr addrspace(5) %64, align 4, !tbaa !3
  %65 = add i32 %21, 9
  %66 = zext i32 %65 to i64
  %67 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %66
  %68 = load i32, ptr addrspace(1) %67, align 4, !tbaa !3
  %69 = getelementptr inbounds nuw i8, ptr addrspace(5) %7, i32 36
  store i32 %68, ptr addrspace(5) %69, align 4, !tbaa !3
  %70 = addrspacecast ptr addrspace(5) %7 to ptr
  call fastcc void @quicksort(ptr noundef %70, i32 noundef 10) #5
  %71 = load i32, ptr addrspace(5) %7, align 4, !tbaa !3
  store i32 %71, ptr addrspace(1) %23, align 4, !tbaa !3
  %72 = load i32, ptr addrspace(5) %29, align 4, !tbaa !3
  store i32 %72, ptr addrspace(1) %27, align 4, !tbaa !3
  %73 = load i32, ptr addrspace(5) %34, align 4, !tbaa !3
  store i32 %73, ptr addrspace(1) %32, align 4, !tbaa !3
  %74 = load i32, ptr addrspace(5) %39, align 4, !tbaa !3
  store i32 %74, ptr addrspace(1) %37, align 4, !tbaa !3
  %75 = load i32, ptr addrspace(5) %44, align 4, !tbaa !3
  store i32 %75, ptr addrspace(1) %42, align 4, !tbaa !3
  %76 = load i32, ptr addrspace(5) %49, align 4, !tbaa !3
  store i32 %76, ptr addrspace(1) %47, align 4, !tbaa !3
  %77 = load i32, ptr addrspace(5) %54, align 4, !tbaa !3
  store i32 %77, ptr addrspace(1) %52, align 4, !tbaa !3
  %78 = load i32, ptr addrspace(5) %59, align 4, !tbaa !3
  store i32 %78, ptr addrspace(1) %57, align 4, !tbaa !3
  %79 = load i32, ptr addrspace(5) %64, align 4, !tbaa !3
  store i32 %79, ptr addrspace(1) %62, align 4, !tbaa !3
  %80 = load i32, ptr addrspace(5) %69, align 4, !tbaa !3
  store i32 %80, ptr addrspace(1) %67, align 4, !tbaa !3
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #6
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: nofree noinline nosync nounwind memory(none)
define internal fastcc i32 @partitions(i32 noundef %0, i32 noundef range(i32 1, 7) %1) unnamed_addr #2 {
  %3 = add nsw i32 %1, -1
  %4 = icmp eq i32 %1, 1
  %5 = icmp eq i32 %0, 0
  %6 = or i1 %4, %5
  br i1 %6, label %20, label %7

7:                                                ; preds = %2, %12
  %8 = phi i32 [ %13, %12 ], [ %0, %2 ]
  %9 = phi i32 [ %14, %12 ], [ 0, %2 ]
  %10 = tail call fastcc i32 @partitions(i32 noundef %8, i32 noundef %3) #5
  %11 = icmp slt i32 %8, %1
  br i1 %11, label %16, label %12

12:                                               ; preds = %7
  %13 = sub nsw i32 %8, %1
  %14 = add nsw i32 %10, %9
  %15 = icmp eq i32 %13, 0
  br i1 %15, label %16, label %7

16:                                               ; preds = %7, %12
  %17 = phi i32 [ %14, %12 ], [ %9, %7 ]
  %18 = phi i32 [ 1, %12 ], [ %10, %7 ]
  %19 = add nsw i32 %18, %17
  br label %20

20:                                               ; preds = %16, %2
  %21 = phi i32 [ 1, %2 ], [ %19, %16 ]
  ret i32 %21
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: nofree noinline nosync nounwind memory(argmem: readwrite)
define internal fastcc void @quicksort(ptr noundef captures(none) %0, i32 noundef %1) unnamed_addr #3 {
  %3 = icmp slt i32 %1, 2
  br i1 %3, label %33, label %4

4:                                                ; preds = %2, %11
  %5 = phi i32 [ %15, %11 ], [ %1, %2 ]
  %6 = phi ptr [ %14, %11 ], [ %0, %2 ]
  %7 = zext nneg i32 %5 to i64
  %8 = getelementptr i32, ptr %6, i64 %7
  %9 = getelementptr i8, ptr %8, i64 -4
  %10 = load i32, ptr %9, align 4, !tbaa !3
  br label %17

11:                                               ; preds = %29
  %12 = add nsw i32 %30, -1
  tail call fastcc void @quicksort(ptr noundef nonnull %6, i32 noundef %12) #5
  %13 = sext i32 %30 to i64
  %14 = getelementptr inbounds i32, ptr %6, i64 %13
  %15 = sub nsw i32 %5, %30
  %16 = icmp slt i32 %15, 2
  br i1 %16, label %33, label %4

17:                                               ; preds = %4, %29
  %18 = phi i32 [ 0, %4 ], [ %30, %29 ]
  %19 = phi i32 [ 0, %4 ], [ %31, %29 ]
  %20 = zext nneg i32 %19 to i64
  %21 = getelementptr inbounds nuw i32, ptr %6, i64 %20
  %22 = load i32, ptr %21, align 4, !tbaa !3
  %23 = icmp sgt i32 %22, %10
  br i1 %23, label %29, label %24

24:                                               ; preds = %17
  %25 = add nsw i32 %18, 1
  %26 = sext i32 %18 to i64
  %27 = getelementptr inbounds i32, ptr %6, i64 %26
  %28 = load i32, ptr %27, align 4, !tbaa !3
  store i32 %28, ptr %21, align 4, !tbaa !3
  store i32 %22, ptr %27, align 4, !tbaa !3
  br label %29

29:                                               ; preds = %24, %17
  %30 = phi i32 [ %25, %24 ], [ %18, %17 ]
  %31 = add nuw nsw i32 %19, 1
  %32 = icmp eq i32 %31, %5
  br i1 %32, label %11, label %17, !llvm.loop !9

33:                                               ; preds = %11, %2
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4

attributes #0 = { nofree nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline nosync nounwind memory(none) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { nofree noinline nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin "no-builtins" }
attributes #6 = { nounwind }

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
