; ModuleID = 'recursion.c'
source_filename = "recursion.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @recursion(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = alloca [10 x i32], align 4
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = zext i32 %9 to i64
  %11 = getelementptr inbounds nuw i32, ptr %0, i64 %10
  %12 = load i32, ptr %11, align 4, !tbaa !2
  %13 = tail call fastcc i32 @partitions(i32 noundef %12, i32 noundef 6) #6
  %14 = getelementptr inbounds nuw i32, ptr %2, i64 %10
  store i32 %13, ptr %14, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #7
  %15 = mul i32 %9, 10
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i32, ptr %1, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !2
  store i32 %18, ptr %4, align 4, !tbaa !2
  %19 = or disjoint i32 %15, 1
  %20 = zext i32 %19 to i64
  %21 = getelementptr inbounds nuw i32, ptr %1, i64 %20
  %22 = load i32, ptr %21, align 4, !tbaa !2
  %23 = getelementptr inbounds nuw i8, ptr %4, i64 4
  store i32 %22, ptr %23, align 4, !tbaa !2
  %24 = add i32 %15, 2
  %25 = zext i32 %24 to i64
  %26 = getelementptr inbounds nuw i32, ptr %1, i64 %25
  %27 = load i32, ptr %26, align 4, !tbaa !2
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i32 %27, ptr %28, align 4, !tbaa !2
  %29 = add i32 %15, 3
  %30 = zext i32 %29 to i64
  %31 = getelementptr inbounds nuw i32, ptr %1, i64 %30
  %32 = load i32, ptr %31, align 4, !tbaa !2
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 12
  store i32 %32, ptr %33, align 4, !tbaa !2
  %34 = add i32 %15, 4
  %35 = zext i32 %34 to i64
  %36 = getelementptr inbounds nuw i32, ptr %1, i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !2
  %38 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 %37, ptr %38, align 4, !tbaa !2
  %39 = add i32 %15, 5
  %40 = zext i32 %39 to i64
  %41 = getelementptr inbounds nuw i32, ptr %1, i64 %40
  %42 = load i32, ptr %41, align 4, !tbaa !2
  %43 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 %42, ptr %43, align 4, !tbaa !2
  %44 = add i32 %15, 6
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds nuw i32, ptr %1, i64 %45
  %47 = load i32, ptr %46, align 4, !tbaa !2
  %48 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i32 %47, ptr %48, align 4, !tbaa !2
  %49 = add i32 %15, 7
  %50 = zext i32 %49 to i64
  %51 = getelementptr inbounds nuw i32, ptr %1, i64 %50
  %52 = load i32, ptr %51, align 4, !tbaa !2
  %53 = getelementptr inbounds nuw i8, ptr %4, i64 28
  store i32 %52, ptr %53, align 4, !tbaa !2
  %54 = add i32 %15, 8
  %55 = zext i32 %54 to i64
  %56 = getelementptr inbounds nuw i32, ptr %1, i64 %55
  %57 = load i32, ptr %56, align 4, !tbaa !2
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i32 %57, ptr %58, align 4, !tbaa !2
  %59 = add i32 %15, 9
  %60 = zext i32 %59 to i64
  %61 = getelementptr inbounds nuw i32, ptr %1, i64 %60
  %62 = load i32, ptr %61, align 4, !tbaa !2
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 36
  store i32 %62, ptr %63, align 4, !tbaa !2
  call fastcc void @quicksort(ptr noundef %4, i32 noundef 10) #6
  %64 = load i32, ptr %4, align 4, !tbaa !2
  store i32 %64, ptr %17, align 4, !tbaa !2
  %65 = load i32, ptr %23, align 4, !tbaa !2
  store i32 %65, ptr %21, align 4, !tbaa !2
  %66 = load i32, ptr %28, align 4, !tbaa !2
  store i32 %66, ptr %26, align 4, !tbaa !2
  %67 = load i32, ptr %33, align 4, !tbaa !2
  store i32 %67, ptr %31, align 4, !tbaa !2
  %68 = load i32, ptr %38, align 4, !tbaa !2
  store i32 %68, ptr %36, align 4, !tbaa !2
  %69 = load i32, ptr %43, align 4, !tbaa !2
  store i32 %69, ptr %41, align 4, !tbaa !2
  %70 = load i32, ptr %48, align 4, !tbaa !2
  store i32 %70, ptr %46, align 4, !tbaa !2
  %71 = load i32, ptr %53, align 4, !tbaa !2
  store i32 %71, ptr %51, align 4, !tbaa !2
  %72 = load i32, ptr %58, align 4, !tbaa !2
  store i32 %72, ptr %56, align 4, !tbaa !2
  %73 = load i32, ptr %63, align 4, !tbaa !2
  store i32 %73, ptr %61, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #7
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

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
  %10 = tail call fastcc i32 @partitions(i32 noundef %8, i32 noundef %3) #6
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
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree noinline nosync nounwind memory(argmem: readwrite)
define internal fastcc void @quicksort(ptr noundef nonnull captures(none) %0, i32 noundef %1) unnamed_addr #3 {
  %3 = icmp slt i32 %1, 2
  br i1 %3, label %67, label %4

4:                                                ; preds = %2, %30
  %5 = phi i32 [ %35, %30 ], [ %1, %2 ]
  %6 = phi ptr [ %34, %30 ], [ %0, %2 ]
  %7 = zext nneg i32 %5 to i64
  %8 = getelementptr i32, ptr %6, i64 %7
  %9 = getelementptr i8, ptr %8, i64 -4
  %10 = load i32, ptr %9, align 4, !tbaa !2
  %11 = and i32 %5, 1
  %12 = icmp eq i32 %5, 1
  br i1 %12, label %17, label %13

13:                                               ; preds = %4
  %14 = and i32 %5, 2147483646
  br label %37

15:                                               ; preds = %62
  %16 = icmp eq i32 %11, 0
  br i1 %16, label %30, label %17

17:                                               ; preds = %15, %4
  %18 = phi i32 [ 0, %4 ], [ %63, %15 ]
  %19 = phi i32 [ 0, %4 ], [ %64, %15 ]
  %20 = icmp ne i32 %11, 0
  tail call void @llvm.assume(i1 %20)
  %21 = zext nneg i32 %19 to i64
  %22 = getelementptr inbounds nuw i32, ptr %6, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !2
  %24 = icmp sgt i32 %23, %10
  br i1 %24, label %30, label %25

25:                                               ; preds = %17
  %26 = add nsw i32 %18, 1
  %27 = sext i32 %18 to i64
  %28 = getelementptr inbounds i32, ptr %6, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !2
  store i32 %29, ptr %22, align 4, !tbaa !2
  store i32 %23, ptr %28, align 4, !tbaa !2
  br label %30

30:                                               ; preds = %17, %25, %15
  %31 = phi i32 [ %63, %15 ], [ %26, %25 ], [ %18, %17 ]
  %32 = add nsw i32 %31, -1
  tail call fastcc void @quicksort(ptr noundef %6, i32 noundef %32) #6
  %33 = sext i32 %31 to i64
  %34 = getelementptr inbounds i32, ptr %6, i64 %33
  %35 = sub nsw i32 %5, %31
  %36 = icmp slt i32 %35, 2
  br i1 %36, label %67, label %4

37:                                               ; preds = %62, %13
  %38 = phi i32 [ 0, %13 ], [ %63, %62 ]
  %39 = phi i32 [ 0, %13 ], [ %64, %62 ]
  %40 = phi i32 [ 0, %13 ], [ %65, %62 ]
  %41 = zext nneg i32 %39 to i64
  %42 = getelementptr inbounds nuw i32, ptr %6, i64 %41
  %43 = load i32, ptr %42, align 4, !tbaa !2
  %44 = icmp sgt i32 %43, %10
  br i1 %44, label %50, label %45

45:                                               ; preds = %37
  %46 = add nsw i32 %38, 1
  %47 = sext i32 %38 to i64
  %48 = getelementptr inbounds i32, ptr %6, i64 %47
  %49 = load i32, ptr %48, align 4, !tbaa !2
  store i32 %49, ptr %42, align 4, !tbaa !2
  store i32 %43, ptr %48, align 4, !tbaa !2
  br label %50

50:                                               ; preds = %45, %37
  %51 = phi i32 [ %46, %45 ], [ %38, %37 ]
  %52 = zext nneg i32 %39 to i64
  %53 = getelementptr inbounds nuw i32, ptr %6, i64 %52
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 4
  %55 = load i32, ptr %54, align 4, !tbaa !2
  %56 = icmp sgt i32 %55, %10
  br i1 %56, label %62, label %57

57:                                               ; preds = %50
  %58 = add nsw i32 %51, 1
  %59 = sext i32 %51 to i64
  %60 = getelementptr inbounds i32, ptr %6, i64 %59
  %61 = load i32, ptr %60, align 4, !tbaa !2
  store i32 %61, ptr %54, align 4, !tbaa !2
  store i32 %55, ptr %60, align 4, !tbaa !2
  br label %62

62:                                               ; preds = %57, %50
  %63 = phi i32 [ %58, %57 ], [ %51, %50 ]
  %64 = add nuw nsw i32 %39, 2
  %65 = add i32 %40, 2
  %66 = icmp eq i32 %65, %14
  br i1 %66, label %15, label %37, !llvm.loop !6

67:                                               ; preds = %30, %2
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #5

attributes #0 = { nofree nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline nosync nounwind memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #3 = { nofree noinline nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
