; ModuleID = 'transpose.c'
source_filename = "transpose.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tile = internal unnamed_addr addrspace(3) global [16 x [17 x float]] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @transpose(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = shl i32 %7, 4
  %9 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %10 = shl nuw nsw i32 %9, 4
  %11 = icmp samesign ult i32 %6, 16
  br i1 %11, label %12, label %18

12:                                               ; preds = %4
  %13 = add i32 %8, %5
  %14 = icmp ult i32 %13, %2
  %15 = zext nneg i32 %5 to i64
  %16 = getelementptr inbounds nuw float, ptr addrspace(3) @tile, i64 %15
  %17 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  br label %25

18:                                               ; preds = %38, %4
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %11, label %19, label %41

19:                                               ; preds = %18
  %20 = add nuw nsw i32 %10, %5
  %21 = icmp ult i32 %20, %3
  %22 = zext nneg i32 %5 to i64
  %23 = getelementptr inbounds nuw [17 x float], ptr addrspace(3) @tile, i64 %22
  %24 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  br label %42

25:                                               ; preds = %12, %38
  %26 = phi i32 [ %6, %12 ], [ %39, %38 ]
  br i1 %14, label %27, label %38

27:                                               ; preds = %25
  %28 = or disjoint i32 %26, %10
  %29 = icmp ult i32 %28, %3
  br i1 %29, label %30, label %38

30:                                               ; preds = %27
  %31 = mul i32 %28, %2
  %32 = add i32 %13, %31
  %33 = zext i32 %32 to i64
  %34 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %33
  %35 = load float, ptr addrspace(1) %34, align 4, !tbaa !6
  %36 = zext nneg i32 %26 to i64
  %37 = getelementptr inbounds nuw [17 x float], ptr addrspace(3) %16, i64 %36
  store float %35, ptr addrspace(3) %37, align 4, !tbaa !6
  br label %38

38:                                               ; preds = %25, %27, %30
  %39 = add nuw nsw i32 %26, %17
  %40 = icmp samesign ult i32 %39, 16
  br i1 %40, label %25, label %18, !llvm.loop !8

41:                                               ; preds = %55, %18
  ret void

42:                                               ; preds = %19, %55
  %43 = phi i32 [ %6, %19 ], [ %56, %55 ]
  br i1 %21, label %44, label %55

44:                                               ; preds = %42
  %45 = or disjoint i32 %43, %8
  %46 = icmp ult i32 %45, %2
  br i1 %46, label %47, label %55

47:                                               ; preds = %44
  %48 = zext nneg i32 %43 to i64
  %49 = getelementptr inbounds nuw float, ptr addrspace(3) %23, i64 %48
  %50 = load float, ptr addrspace(3) %49, align 4, !tbaa !6
  %51 = mul i32 %45, %3
  %52 = add i32 %20, %51
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %53
  store float %50, ptr addrspace(1) %54, align 4, !tbaa !6
  br label %55

55:                                               ; preds = %42, %44, %47
  %56 = add nuw nsw i32 %43, %24
  %57 = icmp samesign ult i32 %56, 16
  br i1 %57, label %42, label %41, !llvm.loop !10
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #1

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
!7 = !{!"float", !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !9}
