; ModuleID = 'montgomery.c'
source_filename = "montgomery.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @montgomery(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = zext i32 %9 to i64
  %11 = getelementptr inbounds nuw i64, ptr %2, i64 %10
  %12 = load i64, ptr %11, align 8, !tbaa !6
  %13 = or i64 %12, -9223372036854775807
  %14 = mul i64 %13, %13
  %15 = sub i64 2, %14
  %16 = mul i64 %15, %13
  %17 = mul i64 %16, %13
  %18 = sub i64 2, %17
  %19 = mul i64 %18, %16
  %20 = mul i64 %19, %13
  %21 = sub i64 2, %20
  %22 = mul i64 %21, %19
  %23 = mul i64 %22, %13
  %24 = sub i64 2, %23
  %25 = mul i64 %24, %22
  %26 = mul i64 %25, %13
  %27 = sub i64 2, %26
  %28 = mul i64 %27, %25
  %29 = sub nsw i64 0, %13
  %30 = zext i64 %13 to i128
  %31 = sub i64 0, %28
  %32 = getelementptr inbounds nuw i32, ptr %1, i64 %10
  %33 = load i32, ptr %32, align 4, !tbaa !2
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %154, label %35

35:                                               ; preds = %4
  %36 = getelementptr inbounds nuw i64, ptr %0, i64 %10
  %37 = load i64, ptr %36, align 8, !tbaa !6
  %38 = zext i64 %37 to i128
  %39 = shl nuw i64 %29, 1
  %40 = icmp ult i64 %39, %13
  %41 = select i1 %40, i64 0, i64 %13
  %42 = sub nuw i64 %39, %41
  %43 = zext i64 %42 to i128
  %44 = mul nuw i128 %43, %43
  %45 = trunc i128 %44 to i64
  %46 = mul i64 %28, %45
  %47 = sub i64 0, %46
  %48 = zext i64 %47 to i128
  %49 = mul nuw i128 %48, %30
  %50 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %44, i128 %49)
  %51 = extractvalue { i128, i1 } %50, 0
  %52 = lshr i128 %51, 64
  %53 = trunc nuw i128 %52 to i64
  %54 = extractvalue { i128, i1 } %50, 1
  %55 = icmp ule i64 %13, %53
  %56 = select i1 %54, i1 true, i1 %55
  %57 = select i1 %56, i64 %13, i64 0
  %58 = sub i64 %53, %57
  %59 = zext i64 %58 to i128
  %60 = mul nuw i128 %59, %59
  %61 = trunc i128 %60 to i64
  %62 = mul i64 %28, %61
  %63 = sub i64 0, %62
  %64 = zext i64 %63 to i128
  %65 = mul nuw i128 %64, %30
  %66 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %60, i128 %65)
  %67 = extractvalue { i128, i1 } %66, 0
  %68 = lshr i128 %67, 64
  %69 = trunc nuw i128 %68 to i64
  %70 = extractvalue { i128, i1 } %66, 1
  %71 = icmp ule i64 %13, %69
  %72 = select i1 %70, i1 true, i1 %71
  %73 = select i1 %72, i64 %13, i64 0
  %74 = sub i64 %69, %73
  %75 = zext i64 %74 to i128
  %76 = mul nuw i128 %75, %75
  %77 = trunc i128 %76 to i64
  %78 = mul i64 %28, %77
  %79 = sub i64 0, %78
  %80 = zext i64 %79 to i128
  %81 = mul nuw i128 %80, %30
  %82 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %76, i128 %81)
  %83 = extractvalue { i128, i1 } %82, 0
  %84 = lshr i128 %83, 64
  %85 = trunc nuw i128 %84 to i64
  %86 = extractvalue { i128, i1 } %82, 1
  %87 = icmp ule i64 %13, %85
  %88 = select i1 %86, i1 true, i1 %87
  %89 = select i1 %88, i64 %13, i64 0
  %90 = sub i64 %85, %89
  %91 = zext i64 %90 to i128
  %92 = mul nuw i128 %91, %91
  %93 = trunc i128 %92 to i64
  %94 = mul i64 %28, %93
  %95 = sub i64 0, %94
  %96 = zext i64 %95 to i128
  %97 = mul nuw i128 %96, %30
  %98 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %92, i128 %97)
  %99 = extractvalue { i128, i1 } %98, 0
  %100 = lshr i128 %99, 64
  %101 = trunc nuw i128 %100 to i64
  %102 = extractvalue { i128, i1 } %98, 1
  %103 = icmp ule i64 %13, %101
  %104 = select i1 %102, i1 true, i1 %103
  %105 = select i1 %104, i64 %13, i64 0
  %106 = sub i64 %101, %105
  %107 = zext i64 %106 to i128
  %108 = mul nuw i128 %107, %107
  %109 = trunc i128 %108 to i64
  %110 = mul i64 %28, %109
  %111 = sub i64 0, %110
  %112 = zext i64 %111 to i128
  %113 = mul nuw i128 %112, %30
  %114 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %108, i128 %113)
  %115 = extractvalue { i128, i1 } %114, 0
  %116 = lshr i128 %115, 64
  %117 = trunc nuw i128 %116 to i64
  %118 = extractvalue { i128, i1 } %114, 1
  %119 = icmp ule i64 %13, %117
  %120 = select i1 %118, i1 true, i1 %119
  %121 = select i1 %120, i64 %13, i64 0
  %122 = sub i64 %117, %121
  %123 = zext i64 %122 to i128
  %124 = mul nuw i128 %123, %123
  %125 = trunc i128 %124 to i64
  %126 = mul i64 %28, %125
  %127 = sub i64 0, %126
  %128 = zext i64 %127 to i128
  %129 = mul nuw i128 %128, %30
  %130 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %124, i128 %129)
  %131 = extractvalue { i128, i1 } %130, 0
  %132 = lshr i128 %131, 64
  %133 = trunc nuw i128 %132 to i64
  %134 = extractvalue { i128, i1 } %130, 1
  %135 = icmp ule i64 %13, %133
  %136 = select i1 %134, i1 true, i1 %135
  %137 = select i1 %136, i64 %13, i64 0
  %138 = sub i64 %133, %137
  %139 = zext i64 %138 to i128
  %140 = mul nuw i128 %38, %139
  %141 = trunc i128 %140 to i64
  %142 = mul i64 %141, %31
  %143 = zext i64 %142 to i128
  %144 = mul nuw i128 %143, %30
  %145 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %140, i128 %144)
  %146 = extractvalue { i128, i1 } %145, 0
  %147 = lshr i128 %146, 64
  %148 = trunc nuw i128 %147 to i64
  %149 = extractvalue { i128, i1 } %145, 1
  %150 = icmp ule i64 %13, %148
  %151 = select i1 %149, i1 true, i1 %150
  %152 = select i1 %151, i64 %13, i64 0
  %153 = sub i64 %148, %152
  br label %167

154:                                              ; preds = %192, %4
  %155 = phi i64 [ %29, %4 ], [ %194, %192 ]
  %156 = zext i64 %155 to i128
  %157 = mul i64 %155, %31
  %158 = zext i64 %157 to i128
  %159 = mul nuw i128 %158, %30
  %160 = add i128 %159, %156
  %161 = lshr i128 %160, 64
  %162 = trunc nuw i128 %161 to i64
  %163 = icmp ugt i64 %13, %162
  %164 = select i1 %163, i64 0, i64 %13
  %165 = sub i64 %162, %164
  %166 = getelementptr inbounds nuw i64, ptr %3, i64 %10
  store i64 %165, ptr %166, align 8, !tbaa !6
  ret void

167:                                              ; preds = %35, %192
  %168 = phi i32 [ %209, %192 ], [ %33, %35 ]
  %169 = phi i64 [ %208, %192 ], [ %153, %35 ]
  %170 = phi i64 [ %194, %192 ], [ %29, %35 ]
  %171 = and i32 %168, 1
  %172 = icmp eq i32 %171, 0
  br i1 %172, label %173, label %175

173:                                              ; preds = %167
  %174 = zext i64 %169 to i128
  br label %192

175:                                              ; preds = %167
  %176 = zext i64 %170 to i128
  %177 = zext i64 %169 to i128
  %178 = mul nuw i128 %177, %176
  %179 = trunc i128 %178 to i64
  %180 = mul i64 %179, %31
  %181 = zext i64 %180 to i128
  %182 = mul nuw i128 %181, %30
  %183 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %178, i128 %182)
  %184 = extractvalue { i128, i1 } %183, 1
  %185 = extractvalue { i128, i1 } %183, 0
  %186 = lshr i128 %185, 64
  %187 = trunc nuw i128 %186 to i64
  %188 = icmp ule i64 %13, %187
  %189 = select i1 %184, i1 true, i1 %188
  %190 = select i1 %189, i64 %13, i64 0
  %191 = sub i64 %187, %190
  br label %192

192:                                              ; preds = %173, %175
  %193 = phi i128 [ %174, %173 ], [ %177, %175 ]
  %194 = phi i64 [ %170, %173 ], [ %191, %175 ]
  %195 = mul nuw i128 %193, %193
  %196 = trunc i128 %195 to i64
  %197 = mul i64 %196, %31
  %198 = zext i64 %197 to i128
  %199 = mul nuw i128 %198, %30
  %200 = tail call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %195, i128 %199)
  %201 = extractvalue { i128, i1 } %200, 1
  %202 = extractvalue { i128, i1 } %200, 0
  %203 = lshr i128 %202, 64
  %204 = trunc nuw i128 %203 to i64
  %205 = icmp ule i64 %13, %204
  %206 = select i1 %201, i1 true, i1 %205
  %207 = select i1 %206, i64 %13, i64 0
  %208 = sub i64 %204, %207
  %209 = lshr i32 %168, 1
  %210 = icmp eq i32 %209, 0
  br i1 %210, label %154, label %167, !llvm.loop !8
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i128, i1 } @llvm.uadd.with.overflow.i128(i128, i128) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
