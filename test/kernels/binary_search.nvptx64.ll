; ModuleID = 'binary_search.c'
source_filename = "binary_search.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@table = internal unnamed_addr addrspace(3) global [512 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @binary_search(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %6 = icmp slt i32 %5, %3
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br i1 %6, label %39, label %8

8:                                                ; preds = %39, %4
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = mul i32 %9, %7
  %11 = add i32 %10, %5
  %12 = zext i32 %11 to i64
  %13 = getelementptr inbounds nuw i32, ptr %1, i64 %12
  %14 = load i32, ptr %13, align 4, !tbaa !2
  %15 = add nsw i32 %3, -1
  br label %16

16:                                               ; preds = %20, %8
  %17 = phi i32 [ 0, %8 ], [ %31, %20 ]
  %18 = phi i32 [ %15, %8 ], [ %33, %20 ]
  %19 = icmp sgt i32 %17, %18
  br i1 %19, label %34, label %20

20:                                               ; preds = %16
  %21 = sub nsw i32 %18, %17
  %22 = lshr i32 %21, 1
  %23 = add nuw nsw i32 %22, %17
  %24 = zext nneg i32 %23 to i64
  %25 = getelementptr inbounds nuw i32, ptr addrspace(3) @table, i64 %24
  %26 = load i32, ptr addrspace(3) %25, align 4, !tbaa !2
  %27 = icmp eq i32 %26, %14
  %28 = icmp slt i32 %26, %14
  %29 = add nuw nsw i32 %23, 1
  %30 = add nsw i32 %23, -1
  %31 = select i1 %28, i32 %29, i32 %17
  %32 = icmp sgt i32 %26, %14
  %33 = select i1 %32, i32 %30, i32 %18
  br i1 %27, label %36, label %16, !llvm.loop !6

34:                                               ; preds = %16
  %35 = xor i32 %17, -1
  br label %36

36:                                               ; preds = %20, %34
  %37 = phi i32 [ %35, %34 ], [ %23, %20 ]
  %38 = getelementptr inbounds nuw i32, ptr %2, i64 %12
  store i32 %37, ptr %38, align 4, !tbaa !2
  ret void

39:                                               ; preds = %4, %39
  %40 = phi i32 [ %47, %39 ], [ %5, %4 ]
  %41 = shl nsw i32 %40, 2
  %42 = sext i32 %40 to i64
  %43 = getelementptr inbounds i32, ptr %0, i64 %42
  %44 = load i32, ptr %43, align 4, !tbaa !2
  %45 = add nsw i32 %44, %41
  %46 = getelementptr inbounds i32, ptr addrspace(3) @table, i64 %42
  store i32 %45, ptr addrspace(3) %46, align 4, !tbaa !2
  %47 = add i32 %40, %7
  %48 = icmp slt i32 %47, %3
  br i1 %48, label %39, label %8, !llvm.loop !8
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }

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
!8 = distinct !{!8, !7}
