; ModuleID = 'reduce_sum.c'
source_filename = "reduce_sum.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@partial = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @reduce_sum(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = mul i32 %6, %5
  %8 = add i32 %7, %4
  %9 = zext i32 %8 to i64
  %10 = icmp ugt i64 %2, %9
  br i1 %10, label %11, label %15

11:                                               ; preds = %3
  %12 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %13 = mul i32 %12, %5
  %14 = zext i32 %13 to i64
  br label %28

15:                                               ; preds = %28, %3
  %16 = phi <4 x float> [ zeroinitializer, %3 ], [ %33, %28 ]
  %17 = extractelement <4 x float> %16, i64 0
  %18 = extractelement <4 x float> %16, i64 1
  %19 = fadd float %17, %18
  %20 = extractelement <4 x float> %16, i64 2
  %21 = extractelement <4 x float> %16, i64 3
  %22 = fadd float %20, %21
  %23 = fadd float %19, %22
  %24 = zext nneg i32 %4 to i64
  %25 = getelementptr inbounds nuw float, ptr addrspace(3) @partial, i64 %24
  store float %23, ptr addrspace(3) %25, align 4, !tbaa !6
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %26 = lshr i32 %5, 1
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %36, label %38

28:                                               ; preds = %11, %28
  %29 = phi i64 [ %9, %11 ], [ %34, %28 ]
  %30 = phi <4 x float> [ zeroinitializer, %11 ], [ %33, %28 ]
  %31 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %0, i64 %29
  %32 = load <4 x float>, ptr addrspace(1) %31, align 16, !tbaa !8
  %33 = fadd <4 x float> %30, %32
  %34 = add i64 %29, %14
  %35 = icmp ult i64 %34, %2
  br i1 %35, label %28, label %15, !llvm.loop !9

36:                                               ; preds = %48, %15
  %37 = icmp eq i32 %4, 0
  br i1 %37, label %51, label %55

38:                                               ; preds = %15, %48
  %39 = phi i32 [ %49, %48 ], [ %26, %15 ]
  %40 = icmp samesign ult i32 %4, %39
  br i1 %40, label %41, label %48

41:                                               ; preds = %38
  %42 = add nuw nsw i32 %39, %4
  %43 = zext nneg i32 %42 to i64
  %44 = getelementptr inbounds nuw float, ptr addrspace(3) @partial, i64 %43
  %45 = load float, ptr addrspace(3) %44, align 4, !tbaa !6
  %46 = load float, ptr addrspace(3) %25, align 4, !tbaa !6
  %47 = fadd float %45, %46
  store float %47, ptr addrspace(3) %25, align 4, !tbaa !6
  br label %48

48:                                               ; preds = %41, %38
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %49 = lshr i32 %39, 1
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %36, label %38, !llvm.loop !11

51:                                               ; preds = %36
  %52 = zext nneg i32 %6 to i64
  %53 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %52
  %54 = load float, ptr addrspace(3) @partial, align 4, !tbaa !6
  store float %54, ptr addrspace(1) %53, align 4, !tbaa !6
  br label %55

55:                                               ; preds = %51, %36
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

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
!8 = !{!4, !4, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
