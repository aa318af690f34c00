; ModuleID = 'cas_loop.c'
source_filename = "cas_loop.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nounwind memory(argmem: readwrite)
define protected ptx_kernel void @cas_loop(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, ptr noundef captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = zext i32 %10 to i64
  %12 = getelementptr inbounds nuw float, ptr %0, i64 %11
  %13 = load float, ptr %12, align 4, !tbaa !6
  %14 = getelementptr inbounds nuw i64, ptr %1, i64 %11
  %15 = load i64, ptr %14, align 8, !tbaa !8
  %16 = or i64 %15, 1
  %17 = and i32 %10, 7
  %18 = zext nneg i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr %2, i64 %18
  %20 = load atomic i32, ptr %19 monotonic, align 4
  %21 = bitcast float %13 to i32
  br label %22

22:                                               ; preds = %26, %5
  %23 = phi i32 [ %20, %5 ], [ %29, %26 ]
  %24 = bitcast i32 %23 to float
  %25 = fcmp ogt float %13, %24
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = cmpxchg weak ptr %19, i32 %23, i32 %21 monotonic monotonic, align 4
  %28 = extractvalue { i32, i1 } %27, 1
  %29 = extractvalue { i32, i1 } %27, 0
  br i1 %28, label %30, label %22, !llvm.loop !10

30:                                               ; preds = %26, %22
  %31 = lshr i64 %15, 62
  %32 = getelementptr inbounds nuw i64, ptr %3, i64 %31
  %33 = load atomic i64, ptr %32 monotonic, align 8
  br label %34

34:                                               ; preds = %34, %30
  %35 = phi i64 [ %33, %30 ], [ %39, %34 ]
  %36 = mul i64 %35, %16
  %37 = cmpxchg weak ptr %32, i64 %35, i64 %36 monotonic monotonic, align 8
  %38 = extractvalue { i64, i1 } %37, 1
  %39 = extractvalue { i64, i1 } %37, 0
  br i1 %38, label %40, label %34, !llvm.loop !12

40:                                               ; preds = %34
  %41 = lshr i64 %15, 8
  %42 = and i64 %41, 15
  %43 = getelementptr inbounds nuw i8, ptr %4, i64 %42
  %44 = load atomic i8, ptr %43 monotonic, align 1
  %45 = fptoui float %13 to i32
  %46 = lshr i32 %45, 1
  br label %47

47:                                               ; preds = %47, %40
  %48 = phi i8 [ %44, %40 ], [ %55, %47 ]
  %49 = zext i8 %48 to i32
  %50 = add nuw i32 %46, %49
  %51 = tail call i32 @llvm.umin.i32(i32 %50, i32 255)
  %52 = trunc nuw i32 %51 to i8
  %53 = cmpxchg weak ptr %43, i8 %48, i8 %52 monotonic monotonic, align 1
  %54 = extractvalue { i8, i1 } %53, 1
  %55 = extractvalue { i8, i1 } %53, 0
  br i1 %54, label %56, label %47, !llvm.loop !13

56:                                               ; preds = %47
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

attributes #0 = { nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"long long", !4, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = distinct !{!13, !11}
