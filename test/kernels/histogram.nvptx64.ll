; ModuleID = 'histogram.c'
source_filename = "histogram.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@bins = internal addrspace(3) global [64 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @histogram(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = icmp samesign ult i32 %6, 64
  br i1 %8, label %9, label %12

9:                                                ; preds = %5
  %10 = zext nneg i32 %6 to i64
  %11 = getelementptr inbounds nuw i32, ptr addrspace(3) @bins, i64 %10
  store i32 0, ptr addrspace(3) %11, align 4, !tbaa !2
  br label %12

12:                                               ; preds = %9, %5
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %13 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %14 = mul i32 %13, %7
  %15 = add i32 %14, %6
  %16 = icmp ult i32 %15, %4
  br i1 %16, label %17, label %20

17:                                               ; preds = %12
  %18 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %19 = mul i32 %18, %7
  br label %21

20:                                               ; preds = %21, %12
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %8, label %32, label %48

21:                                               ; preds = %17, %21
  %22 = phi i32 [ %15, %17 ], [ %30, %21 ]
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 %23
  %25 = load i8, ptr %24, align 1, !tbaa !6
  %26 = lshr i8 %25, 2
  %27 = zext nneg i8 %26 to i64
  %28 = getelementptr inbounds nuw i32, ptr addrspace(3) @bins, i64 %27
  %29 = atomicrmw add ptr addrspace(3) %28, i32 1 monotonic, align 4
  %30 = add i32 %22, %19
  %31 = icmp ult i32 %30, %4
  br i1 %31, label %21, label %20, !llvm.loop !7

32:                                               ; preds = %20
  %33 = zext nneg i32 %6 to i64
  %34 = getelementptr inbounds nuw i32, ptr addrspace(3) @bins, i64 %33
  %35 = load i32, ptr addrspace(3) %34, align 4, !tbaa !2
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %48, label %37

37:                                               ; preds = %32
  %38 = uitofp i32 %35 to float
  %39 = fmul float %38, 2.500000e-01
  %40 = lshr i32 %6, 3
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw float, ptr %3, i64 %41
  %43 = getelementptr inbounds nuw i32, ptr %2, i64 %33
  %44 = getelementptr inbounds nuw i32, ptr %1, i64 %33
  %45 = atomicrmw add ptr %44, i32 %35 monotonic, align 4
  %46 = atomicrmw umax ptr %43, i32 %35 monotonic, align 4
  %47 = atomicrmw fadd ptr %42, float %39 monotonic, align 4
  br label %48

48:                                               ; preds = %37, %32, %20
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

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
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
