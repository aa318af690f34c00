; ModuleID = 'bitonic_sort.c'
source_filename = "bitonic_sort.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@key = internal unnamed_addr addrspace(3) global [128 x i64] undef, align 8
@tag = internal unnamed_addr addrspace(3) global [128 x i16] undef, align 2

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @bitonic_sort(ptr noundef captures(none) %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  %3 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %4 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = mul i32 %5, %4
  %7 = add i32 %6, %3
  %8 = zext i32 %7 to i64
  %9 = getelementptr inbounds nuw i64, ptr %0, i64 %8
  %10 = load i64, ptr %9, align 8, !tbaa !6
  %11 = zext nneg i32 %3 to i64
  %12 = getelementptr inbounds nuw i64, ptr addrspace(3) @key, i64 %11
  store i64 %10, ptr addrspace(3) %12, align 8, !tbaa !6
  %13 = getelementptr inbounds nuw i16, ptr %1, i64 %8
  %14 = load i16, ptr %13, align 2, !tbaa !8
  %15 = getelementptr inbounds nuw i16, ptr addrspace(3) @tag, i64 %11
  store i16 %14, ptr addrspace(3) %15, align 2, !tbaa !8
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %16 = icmp samesign ult i32 %4, 2
  br i1 %16, label %22, label %17

17:                                               ; preds = %2, %25
  %18 = phi i32 [ %26, %25 ], [ 2, %2 ]
  %19 = lshr exact i32 %18, 1
  %20 = and i32 %18, %3
  %21 = icmp ne i32 %20, 0
  br label %28

22:                                               ; preds = %25, %2
  %23 = load i64, ptr addrspace(3) %12, align 8, !tbaa !6
  store i64 %23, ptr %9, align 8, !tbaa !6
  %24 = load i16, ptr addrspace(3) %15, align 2, !tbaa !8
  store i16 %24, ptr %13, align 2, !tbaa !8
  ret void

25:                                               ; preds = %47
  %26 = shl nuw nsw i32 %18, 1
  %27 = icmp samesign ugt i32 %26, %4
  br i1 %27, label %22, label %17, !llvm.loop !10

28:                                               ; preds = %17, %47
  %29 = phi i32 [ %19, %17 ], [ %48, %47 ]
  %30 = xor i32 %29, %3
  %31 = icmp samesign ugt i32 %30, %3
  br i1 %31, label %32, label %47

32:                                               ; preds = %28
  %33 = load i64, ptr addrspace(3) %12, align 8, !tbaa !6
  %34 = zext nneg i32 %30 to i64
  %35 = getelementptr inbounds nuw i64, ptr addrspace(3) @key, i64 %34
  %36 = load i64, ptr addrspace(3) %35, align 8, !tbaa !6
  %37 = load i16, ptr addrspace(3) %15, align 2, !tbaa !8
  %38 = getelementptr inbounds nuw i16, ptr addrspace(3) @tag, i64 %34
  %39 = load i16, ptr addrspace(3) %38, align 2, !tbaa !8
  %40 = icmp sgt i64 %33, %36
  %41 = icmp eq i64 %33, %36
  %42 = icmp ugt i16 %37, %39
  %43 = select i1 %41, i1 %42, i1 false
  %44 = select i1 %40, i1 true, i1 %43
  %45 = xor i1 %21, %44
  br i1 %45, label %46, label %47

46:                                               ; preds = %32
  store i64 %36, ptr addrspace(3) %12, align 8, !tbaa !6
  store i64 %33, ptr addrspace(3) %35, align 8, !tbaa !6
  store i16 %39, ptr addrspace(3) %15, align 2, !tbaa !8
  store i16 %37, ptr addrspace(3) %38, align 2, !tbaa !8
  br label %47

47:                                               ; preds = %32, %46, %28
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %48 = lshr i32 %29, 1
  %49 = icmp eq i32 %48, 0
  br i1 %49, label %25, label %28, !llvm.loop !12
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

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
!6 = !{!7, !7, i64 0}
!7 = !{!"long long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"short", !4, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
