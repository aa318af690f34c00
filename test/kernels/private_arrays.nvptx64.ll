; ModuleID = 'private_arrays.c'
source_filename = "private_arrays.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @private_arrays(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = alloca [24 x i16], align 2
  %5 = alloca [16 x i8], align 1
  %6 = alloca [4 x i32], align 4
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = zext i32 %11 to i64
  %13 = getelementptr inbounds nuw i32, ptr %1, i64 %12
  %14 = load i32, ptr %13, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(16) %5, i8 0, i64 16, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %6, i8 0, i64 16, i1 false)
  %15 = icmp sgt i32 %14, 0
  br i1 %15, label %16, label %52

16:                                               ; preds = %3
  %17 = mul i32 %11, 24
  br label %162

18:                                               ; preds = %182
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 1
  %20 = load i8, ptr %19, align 1, !tbaa !6
  %21 = load i8, ptr %5, align 1, !tbaa !6
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 2
  %23 = load i8, ptr %22, align 1, !tbaa !6
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 3
  %25 = load i8, ptr %24, align 1, !tbaa !6
  %26 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %27 = load i8, ptr %26, align 1, !tbaa !6
  %28 = getelementptr inbounds nuw i8, ptr %5, i64 5
  %29 = load i8, ptr %28, align 1, !tbaa !6
  %30 = getelementptr inbounds nuw i8, ptr %5, i64 6
  %31 = load i8, ptr %30, align 1, !tbaa !6
  %32 = getelementptr inbounds nuw i8, ptr %5, i64 7
  %33 = load i8, ptr %32, align 1, !tbaa !6
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %35 = load i8, ptr %34, align 1, !tbaa !6
  %36 = getelementptr inbounds nuw i8, ptr %5, i64 9
  %37 = load i8, ptr %36, align 1, !tbaa !6
  %38 = getelementptr inbounds nuw i8, ptr %5, i64 10
  %39 = load i8, ptr %38, align 1, !tbaa !6
  %40 = getelementptr inbounds nuw i8, ptr %5, i64 11
  %41 = load i8, ptr %40, align 1, !tbaa !6
  %42 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %43 = load i8, ptr %42, align 1, !tbaa !6
  %44 = getelementptr inbounds nuw i8, ptr %5, i64 13
  %45 = load i8, ptr %44, align 1, !tbaa !6
  %46 = getelementptr inbounds nuw i8, ptr %5, i64 14
  %47 = load i8, ptr %46, align 1, !tbaa !6
  %48 = getelementptr inbounds nuw i8, ptr %5, i64 15
  %49 = load i8, ptr %48, align 1, !tbaa !6
  %50 = icmp ugt i8 %20, %21
  %51 = zext i1 %50 to i32
  br label %52

52:                                               ; preds = %18, %3
  %53 = phi i8 [ %49, %18 ], [ 0, %3 ]
  %54 = phi i8 [ %47, %18 ], [ 0, %3 ]
  %55 = phi i8 [ %45, %18 ], [ 0, %3 ]
  %56 = phi i8 [ %43, %18 ], [ 0, %3 ]
  %57 = phi i8 [ %41, %18 ], [ 0, %3 ]
  %58 = phi i8 [ %39, %18 ], [ 0, %3 ]
  %59 = phi i8 [ %37, %18 ], [ 0, %3 ]
  %60 = phi i8 [ %35, %18 ], [ 0, %3 ]
  %61 = phi i8 [ %33, %18 ], [ 0, %3 ]
  %62 = phi i8 [ %31, %18 ], [ 0, %3 ]
  %63 = phi i8 [ %29, %18 ], [ 0, %3 ]
  %64 = phi i8 [ %27, %18 ], [ 0, %3 ]
  %65 = phi i8 [ %25, %18 ], [ 0, %3 ]
  %66 = phi i8 [ %23, %18 ], [ 0, %3 ]
  %67 = phi i32 [ %51, %18 ], [ 0, %3 ]
  %68 = zext nneg i32 %67 to i64
  %69 = getelementptr inbounds nuw i8, ptr %5, i64 %68
  %70 = load i8, ptr %69, align 1, !tbaa !6
  %71 = icmp ugt i8 %66, %70
  %72 = select i1 %71, i32 2, i32 %67
  %73 = zext nneg i32 %72 to i64
  %74 = getelementptr inbounds nuw i8, ptr %5, i64 %73
  %75 = load i8, ptr %74, align 1, !tbaa !6
  %76 = icmp ugt i8 %65, %75
  %77 = select i1 %76, i32 3, i32 %72
  %78 = zext nneg i32 %77 to i64
  %79 = getelementptr inbounds nuw i8, ptr %5, i64 %78
  %80 = load i8, ptr %79, align 1, !tbaa !6
  %81 = icmp ugt i8 %64, %80
  %82 = select i1 %81, i32 4, i32 %77
  %83 = zext nneg i32 %82 to i64
  %84 = getelementptr inbounds nuw i8, ptr %5, i64 %83
  %85 = load i8, ptr %84, align 1, !tbaa !6
  %86 = icmp ugt i8 %63, %85
  %87 = select i1 %86, i32 5, i32 %82
  %88 = zext nneg i32 %87 to i64
  %89 = getelementptr inbounds nuw i8, ptr %5, i64 %88
  %90 = load i8, ptr %89, align 1, !tbaa !6
  %91 = icmp ugt i8 %62, %90
  %92 = select i1 %91, i32 6, i32 %87
  %93 = zext nneg i32 %92 to i64
  %94 = getelementptr inbounds nuw i8, ptr %5, i64 %93
  %95 = load i8, ptr %94, align 1, !tbaa !6
  %96 = icmp ugt i8 %61, %95
  %97 = select i1 %96, i32 7, i32 %92
  %98 = zext nneg i32 %97 to i64
  %99 = getelementptr inbounds nuw i8, ptr %5, i64 %98
  %100 = load i8, ptr %99, align 1, !tbaa !6
  %101 = icmp ugt i8 %60, %100
  %102 = select i1 %101, i32 8, i32 %97
  %103 = zext nneg i32 %102 to i64
  %104 = getelementptr inbounds nuw i8, ptr %5, i64 %103
  %105 = load i8, ptr %104, align 1, !tbaa !6
  %106 = icmp ugt i8 %59, %105
  %107 = select i1 %106, i32 9, i32 %102
  %108 = zext nneg i32 %107 to i64
  %109 = getelementptr inbounds nuw i8, ptr %5, i64 %108
  %110 = load i8, ptr %109, align 1, !tbaa !6
  %111 = icmp ugt i8 %58, %110
  %112 = select i1 %111, i32 10, i32 %107
  %113 = zext nneg i32 %112 to i64
  %114 = getelementptr inbounds nuw i8, ptr %5, i64 %113
  %115 = load i8, ptr %114, align 1, !tbaa !6
  %116 = icmp ugt i8 %57, %115
  %117 = select i1 %116, i32 11, i32 %112
  %118 = zext nneg i32 %117 to i64
  %119 = getelementptr inbounds nuw i8, ptr %5, i64 %118
  %120 = load i8, ptr %119, align 1, !tbaa !6
  %121 = icmp ugt i8 %56, %120
  %122 = select i1 %121, i32 12, i32 %117
  %123 = zext nneg i32 %122 to i64
  %124 = getelementptr inbounds nuw i8, ptr %5, i64 %123
  %125 = load i8, ptr %124, align 1, !tbaa !6
  %126 = icmp ugt i8 %55, %125
  %127 = select i1 %126, i32 13, i32 %122
  %128 = zext nneg i32 %127 to i64
  %129 = getelementptr inbounds nuw i8, ptr %5, i64 %128
  %130 = load i8, ptr %129, align 1, !tbaa !6
  %131 = icmp ugt i8 %54, %130
  %132 = select i1 %131, i32 14, i32 %127
  %133 = zext nneg i32 %132 to i64
  %134 = getelementptr inbounds nuw i8, ptr %5, i64 %133
  %135 = load i8, ptr %134, align 1, !tbaa !6
  %136 = icmp ugt i8 %53, %135
  %137 = select i1 %136, i32 15, i32 %132
  %138 = sdiv i32 %14, 2
  %139 = sext i32 %138 to i64
  %140 = getelementptr inbounds i16, ptr %4, i64 %139
  %141 = load i16, ptr %140, align 2, !tbaa !7
  %142 = sext i16 %141 to i32
  %143 = mul i32 %11, 3
  %144 = zext i32 %143 to i64
  %145 = getelementptr inbounds nuw i32, ptr %2, i64 %144
  store i32 %142, ptr %145, align 4, !tbaa !2
  %146 = shl nuw nsw i32 %137, 8
  %147 = zext nneg i32 %137 to i64
  %148 = getelementptr inbounds nuw i8, ptr %5, i64 %147
  %149 = load i8, ptr %148, align 1, !tbaa !6
  %150 = zext i8 %149 to i32
  %151 = or disjoint i32 %146, %150
  %152 = add i32 %143, 1
  %153 = zext i32 %152 to i64
  %154 = getelementptr inbounds nuw i32, ptr %2, i64 %153
  store i32 %151, ptr %154, align 4, !tbaa !2
  %155 = and i32 %137, 3
  %156 = zext nneg i32 %155 to i64
  %157 = getelementptr inbounds nuw i32, ptr %6, i64 %156
  %158 = load i32, ptr %157, align 4, !tbaa !2
  %159 = add i32 %143, 2
  %160 = zext i32 %159 to i64
  %161 = getelementptr inbounds nuw i32, ptr %2, i64 %160
  store i32 %158, ptr %161, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #4
  ret void

162:                                              ; preds = %16, %182
  %163 = phi i32 [ 0, %16 ], [ %197, %182 ]
  %164 = add i32 %163, %17
  %165 = zext i32 %164 to i64
  %166 = getelementptr inbounds nuw i16, ptr %0, i64 %165
  %167 = load i16, ptr %166, align 2, !tbaa !7
  %168 = icmp eq i32 %163, 0
  br i1 %168, label %182, label %169

169:                                              ; preds = %162, %176
  %170 = phi i32 [ %177, %176 ], [ %163, %162 ]
  %171 = zext nneg i32 %170 to i64
  %172 = getelementptr i16, ptr %4, i64 %171
  %173 = getelementptr i8, ptr %172, i64 -2
  %174 = load i16, ptr %173, align 2, !tbaa !7
  %175 = icmp sgt i16 %174, %167
  br i1 %175, label %176, label %179

176:                                              ; preds = %169
  store i16 %174, ptr %172, align 2, !tbaa !7
  %177 = add nsw i32 %170, -1
  %178 = icmp sgt i32 %170, 1
  br i1 %178, label %169, label %179, !llvm.loop !9

179:                                              ; preds = %176, %169
  %180 = phi i32 [ %170, %169 ], [ 0, %176 ]
  %181 = sext i32 %180 to i64
  br label %182

182:                                              ; preds = %179, %162
  %183 = phi i64 [ 0, %162 ], [ %181, %179 ]
  %184 = getelementptr inbounds i16, ptr %4, i64 %183
  store i16 %167, ptr %184, align 2, !tbaa !7
  %185 = sext i16 %167 to i32
  %186 = and i32 %185, 15
  %187 = zext nneg i32 %186 to i64
  %188 = getelementptr inbounds nuw i8, ptr %5, i64 %187
  %189 = load i8, ptr %188, align 1, !tbaa !6
  %190 = add i8 %189, 1
  store i8 %190, ptr %188, align 1, !tbaa !6
  %191 = lshr i32 %185, 4
  %192 = and i32 %191, 3
  %193 = zext nneg i32 %192 to i64
  %194 = getelementptr inbounds nuw i32, ptr %6, i64 %193
  %195 = load i32, ptr %194, align 4, !tbaa !2
  %196 = add nsw i32 %195, %185
  store i32 %196, ptr %194, align 4, !tbaa !2
  %197 = add nuw nsw i32 %163, 1
  %198 = icmp eq i32 %197, %14
  br i1 %198, label %18, label %162, !llvm.loop !11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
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
!7 = !{!8, !8, i64 0}
!8 = !{!"short", !4, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
