; ModuleID = 'bytecode_vm.c'
source_filename = "bytecode_vm.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @bytecode_vm(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca [8 x i32], align 4
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #4
  %11 = zext i32 %10 to i64
  %12 = getelementptr inbounds nuw i32, ptr %1, i64 %11
  %13 = load i32, ptr %12, align 4, !tbaa !2
  %14 = mul i32 %13, 3
  store i32 %14, ptr %5, align 4, !tbaa !2
  %15 = mul i32 %13, 5
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store i32 %15, ptr %16, align 4, !tbaa !2
  %17 = mul i32 %13, 7
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i32 %17, ptr %18, align 4, !tbaa !2
  %19 = mul i32 %13, 9
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 12
  store i32 %19, ptr %20, align 4, !tbaa !2
  %21 = mul i32 %13, 11
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 %21, ptr %22, align 4, !tbaa !2
  %23 = mul i32 %13, 13
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i32 %23, ptr %24, align 4, !tbaa !2
  %25 = mul i32 %13, 15
  %26 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i32 %25, ptr %26, align 4, !tbaa !2
  %27 = mul i32 %13, 17
  %28 = getelementptr inbounds nuw i8, ptr %5, i64 28
  store i32 %27, ptr %28, align 4, !tbaa !2
  %29 = shl i32 %10, 5
  %30 = zext i32 %29 to i64
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 %30
  %32 = icmp sgt i32 %3, 0
  br i1 %32, label %33, label %135

33:                                               ; preds = %4, %126
  %34 = phi i32 [ %124, %126 ], [ %13, %4 ]
  %35 = phi i32 [ %123, %126 ], [ 0, %4 ]
  %36 = phi i32 [ %122, %126 ], [ 0, %4 ]
  %37 = phi i32 [ %127, %126 ], [ 0, %4 ]
  %38 = phi i32 [ %121, %126 ], [ 0, %4 ]
  %39 = add i32 %36, 1
  %40 = and i32 %36, 31
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw i8, ptr %31, i64 %41
  %43 = load i8, ptr %42, align 1, !tbaa !6
  %44 = zext i8 %43 to i32
  %45 = lshr i32 %44, 4
  %46 = and i32 %44, 15
  switch i32 %46, label %113 [
    i32 0, label %47
    i32 1, label %52
    i32 2, label %57
    i32 4, label %62
    i32 3, label %64
    i32 5, label %72
    i32 6, label %80
    i32 7, label %87
    i32 8, label %89
    i32 9, label %96
    i32 10, label %104
    i32 11, label %107
    i32 12, label %109
    i32 15, label %111
  ]

47:                                               ; preds = %33
  %48 = add i32 %35, 1
  %49 = and i32 %48, 7
  %50 = zext nneg i32 %49 to i64
  %51 = getelementptr inbounds nuw i32, ptr %5, i64 %50
  store i32 %34, ptr %51, align 4, !tbaa !2
  br label %115

52:                                               ; preds = %33
  %53 = add i32 %35, 1
  %54 = and i32 %53, 7
  %55 = zext nneg i32 %54 to i64
  %56 = getelementptr inbounds nuw i32, ptr %5, i64 %55
  store i32 %34, ptr %56, align 4, !tbaa !2
  br label %115

57:                                               ; preds = %33
  %58 = and i32 %35, 7
  %59 = zext nneg i32 %58 to i64
  %60 = getelementptr inbounds nuw i32, ptr %5, i64 %59
  %61 = load i32, ptr %60, align 4, !tbaa !2
  store i32 %34, ptr %60, align 4, !tbaa !2
  br label %115

62:                                               ; preds = %33
  %63 = sub i32 0, %34
  br label %64

64:                                               ; preds = %33, %62
  %65 = phi i32 [ %63, %62 ], [ %34, %33 ]
  %66 = add i32 %35, -1
  %67 = and i32 %35, 7
  %68 = zext nneg i32 %67 to i64
  %69 = getelementptr inbounds nuw i32, ptr %5, i64 %68
  %70 = load i32, ptr %69, align 4, !tbaa !2
  %71 = add i32 %70, %65
  br label %115

72:                                               ; preds = %33
  %73 = add i32 %35, -1
  %74 = and i32 %35, 7
  %75 = zext nneg i32 %74 to i64
  %76 = getelementptr inbounds nuw i32, ptr %5, i64 %75
  %77 = load i32, ptr %76, align 4, !tbaa !2
  %78 = or i32 %77, 1
  %79 = mul i32 %78, %34
  br label %115

80:                                               ; preds = %33
  %81 = add i32 %35, -1
  %82 = and i32 %35, 7
  %83 = zext nneg i32 %82 to i64
  %84 = getelementptr inbounds nuw i32, ptr %5, i64 %83
  %85 = load i32, ptr %84, align 4, !tbaa !2
  %86 = xor i32 %85, %34
  br label %115

87:                                               ; preds = %33
  %88 = tail call i32 @llvm.fshl.i32(i32 %34, i32 %34, i32 %45)
  br label %115

89:                                               ; preds = %33
  %90 = icmp eq i32 %34, 0
  %91 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %34, i1 true)
  %92 = tail call range(i32 1, 33) i32 @llvm.ctpop.i32(i32 %34)
  %93 = add nuw nsw i32 %91, %92
  %94 = select i1 %90, i32 32, i32 %93
  %95 = add i32 %94, %34
  br label %115

96:                                               ; preds = %33
  %97 = add i32 %35, -1
  %98 = and i32 %35, 7
  %99 = zext nneg i32 %98 to i64
  %100 = getelementptr inbounds nuw i32, ptr %5, i64 %99
  %101 = load i32, ptr %100, align 4, !tbaa !2
  %102 = icmp slt i32 %101, %34
  %103 = zext i1 %102 to i32
  br label %115

104:                                              ; preds = %33
  %105 = and i32 %34, 1
  %106 = add i32 %105, %39
  br label %120

107:                                              ; preds = %33
  %108 = add i32 %45, %39
  br label %120

109:                                              ; preds = %33
  %110 = tail call i32 @llvm.bitreverse.i32(i32 %34)
  br label %115

111:                                              ; preds = %33
  %112 = icmp ult i8 %43, 64
  br i1 %112, label %120, label %115

113:                                              ; preds = %33
  %114 = add i32 %34, %44
  br label %115

115:                                              ; preds = %111, %113, %109, %96, %89, %87, %80, %72, %64, %57, %52, %47
  %116 = phi i32 [ %35, %113 ], [ %48, %47 ], [ %53, %52 ], [ %35, %57 ], [ %66, %64 ], [ %73, %72 ], [ %81, %80 ], [ %35, %87 ], [ %35, %89 ], [ %97, %96 ], [ %35, %109 ], [ %35, %111 ]
  %117 = phi i32 [ %114, %113 ], [ %45, %47 ], [ %34, %52 ], [ %61, %57 ], [ %71, %64 ], [ %79, %72 ], [ %86, %80 ], [ %88, %87 ], [ %95, %89 ], [ %103, %96 ], [ %110, %109 ], [ %34, %111 ]
  %118 = mul i32 %38, 31
  %119 = add i32 %117, %118
  br label %120

120:                                              ; preds = %111, %115, %107, %104
  %121 = phi i32 [ %119, %115 ], [ %38, %104 ], [ %38, %107 ], [ %38, %111 ]
  %122 = phi i32 [ %39, %115 ], [ %106, %104 ], [ %108, %107 ], [ %39, %111 ]
  %123 = phi i32 [ %116, %115 ], [ %35, %104 ], [ %35, %107 ], [ %35, %111 ]
  %124 = phi i32 [ %117, %115 ], [ %34, %104 ], [ %34, %107 ], [ %34, %111 ]
  %125 = phi i1 [ false, %115 ], [ false, %104 ], [ false, %107 ], [ true, %111 ]
  br i1 %125, label %129, label %126

126:                                              ; preds = %120
  %127 = add nuw nsw i32 %37, 1
  %128 = icmp eq i32 %127, %3
  br i1 %128, label %129, label %33, !llvm.loop !7

129:                                              ; preds = %120, %126
  %130 = phi i32 [ %3, %126 ], [ %37, %120 ]
  %131 = xor i32 %124, %121
  %132 = shl i32 %130, 8
  %133 = and i32 %122, 31
  %134 = or disjoint i32 %133, %132
  br label %135

135:                                              ; preds = %129, %4
  %136 = phi i32 [ %13, %4 ], [ %131, %129 ]
  %137 = phi i32 [ 0, %4 ], [ %134, %129 ]
  %138 = shl i32 %10, 1
  %139 = zext i32 %138 to i64
  %140 = getelementptr inbounds nuw i32, ptr %2, i64 %139
  store i32 %136, ptr %140, align 4, !tbaa !2
  %141 = or disjoint i32 %138, 1
  %142 = zext i32 %141 to i64
  %143 = getelementptr inbounds nuw i32, ptr %2, i64 %142
  store i32 %137, ptr %143, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }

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
