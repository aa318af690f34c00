; ModuleID = 'record_copy.c'
source_filename = "record_copy.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Record = type { i32, i16, i8, i8, i64, [24 x i8], [10 x i32] }

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected ptx_kernel void @record_copy(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Record, align 8
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #5
  %11 = zext i32 %10 to i64
  %12 = getelementptr inbounds nuw i32, ptr %1, i64 %11
  %13 = load i32, ptr %12, align 4, !tbaa !2
  %14 = zext i32 %13 to i64
  %15 = getelementptr inbounds nuw %struct.Record, ptr %0, i64 %14
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(80) %5, ptr noundef nonnull align 8 dereferenceable(80) %15, i64 80, i1 false), !tbaa.struct !6
  %16 = load i32, ptr %5, align 8
  %17 = and i32 %16, 7
  switch i32 %17, label %25 [
    i32 0, label %18
    i32 1, label %20
  ]

18:                                               ; preds = %4
  %19 = getelementptr inbounds nuw %struct.Record, ptr %2, i64 %11
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(80) %19, i8 0, i64 80, i1 false)
  br label %75

20:                                               ; preds = %4
  %21 = getelementptr inbounds nuw %struct.Record, ptr %2, i64 %11
  %22 = getelementptr inbounds nuw %struct.Record, ptr %0, i64 %11
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(80) %21, ptr noundef nonnull align 8 dereferenceable(80) %22, i64 80, i1 false), !tbaa.struct !6
  %23 = load i32, ptr %21, align 8
  %24 = and i32 %23, -9
  store i32 %24, ptr %21, align 8
  br label %75

25:                                               ; preds = %4
  %26 = shl i32 %16, 12
  %27 = and i32 %26, 32768
  %28 = add i32 %27, %16
  %29 = shl i32 %16, 17
  %30 = ashr i32 %29, 21
  %31 = trunc nsw i32 %30 to i16
  %32 = sdiv i16 %31, 2
  %33 = sext i16 %32 to i32
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 6
  %35 = load i8, ptr %34, align 2, !tbaa !8
  %36 = sext i8 %35 to i32
  %37 = add nsw i32 %36, %33
  %38 = shl nsw i32 %37, 4
  %39 = and i32 %38, 32752
  %40 = and i32 %28, -32753
  %41 = or disjoint i32 %39, %40
  store i32 %41, ptr %5, align 8
  %42 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %43 = load i16, ptr %42, align 4
  %44 = and i16 %43, 31
  %45 = shl nuw nsw i16 %44, 5
  %46 = and i16 %43, -32
  %47 = xor i16 %45, %46
  %48 = or disjoint i16 %47, %44
  store i16 %48, ptr %42, align 4
  %49 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %50 = load i64, ptr %49, align 8
  %51 = ashr i64 %50, 40
  %52 = add i64 %51, %50
  %53 = and i64 %52, 1099511627775
  %54 = trunc nsw i64 %51 to i32
  %55 = lshr i32 %54, 1
  %56 = sub nsw i32 0, %55
  %57 = and i32 %56, 16777215
  %58 = zext nneg i32 %57 to i64
  %59 = shl nuw i64 %58, 40
  %60 = or disjoint i64 %59, %53
  store i64 %60, ptr %49, align 8
  %61 = getelementptr inbounds nuw i8, ptr %5, i64 7
  %62 = load i8, ptr %61, align 1, !tbaa !12
  %63 = urem i8 %62, 25
  store i8 %63, ptr %61, align 1, !tbaa !12
  %64 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %65 = zext nneg i32 %17 to i64
  %66 = getelementptr inbounds nuw i32, ptr %64, i64 %65
  store i32 %37, ptr %66, align 4, !tbaa !2
  %67 = mul i32 %10, 24
  %68 = zext i32 %67 to i64
  %69 = getelementptr inbounds nuw i8, ptr %3, i64 %68
  %70 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %71 = zext nneg i8 %63 to i64
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %69, ptr nonnull align 8 %70, i64 %71, i1 false)
  %72 = getelementptr inbounds nuw i8, ptr %70, i64 %71
  %73 = sub nuw nsw i64 24, %71
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %72, i8 32, i64 %73, i1 false)
  %74 = getelementptr inbounds nuw %struct.Record, ptr %2, i64 %11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(80) %74, ptr noundef nonnull align 8 dereferenceable(80) %5, i64 80, i1 false)
  br label %75

75:                                               ; preds = %25, %20, %18
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #5
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{i64 0, i64 4, !7, i64 4, i64 2, !7, i64 6, i64 1, !7, i64 7, i64 1, !7, i64 8, i64 8, !7, i64 16, i64 24, !7, i64 40, i64 40, !7}
!7 = !{!4, !4, i64 0}
!8 = !{!9, !4, i64 6}
!9 = !{!"", !3, i64 0, !3, i64 0, !3, i64 0, !3, i64 1, !10, i64 4, !10, i64 4, !4, i64 6, !4, i64 7, !11, i64 8, !11, i64 13, !4, i64 16, !4, i64 40}
!10 = !{!"short", !4, i64 0}
!11 = !{!"long long", !4, i64 0}
!12 = !{!9, !4, i64 7}
