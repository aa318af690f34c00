; ModuleID = 'prefix_scan.c'
source_filename = "prefix_scan.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tree = internal unnamed_addr addrspace(3) global [264 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected ptx_kernel void @prefix_scan(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = shl i32 %5, 8
  %7 = add i32 %6, %4
  %8 = zext i32 %7 to i64
  %9 = getelementptr inbounds nuw i32, ptr %0, i64 %8
  %10 = load i32, ptr %9, align 4, !tbaa !2
  %11 = lshr i32 %4, 5
  %12 = add nuw nsw i32 %11, %4
  %13 = zext nneg i32 %12 to i64
  %14 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %13
  store i32 %10, ptr addrspace(3) %14, align 4, !tbaa !2
  %15 = add i32 %7, 128
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i32, ptr %0, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !2
  %19 = add nuw nsw i32 %4, 128
  %20 = lshr i32 %19, 5
  %21 = add nuw nsw i32 %20, %19
  %22 = zext nneg i32 %21 to i64
  %23 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %22
  store i32 %18, ptr addrspace(3) %23, align 4, !tbaa !2
  %24 = shl nuw nsw i32 %4, 1
  %25 = add nuw nsw i32 %24, 2
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %26 = icmp samesign ult i32 %4, 128
  br i1 %26, label %27, label %40

27:                                               ; preds = %3
  %28 = or disjoint i32 %24, 1
  %29 = lshr i32 %4, 4
  %30 = add nuw nsw i32 %29, %24
  %31 = zext nneg i32 %30 to i64
  %32 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %31
  %33 = load i32, ptr addrspace(3) %32, align 4, !tbaa !2
  %34 = lshr i32 %4, 4
  %35 = add nuw nsw i32 %34, %28
  %36 = zext nneg i32 %35 to i64
  %37 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %36
  %38 = load i32, ptr addrspace(3) %37, align 4, !tbaa !2
  %39 = add nsw i32 %38, %33
  store i32 %39, ptr addrspace(3) %37, align 4, !tbaa !2
  br label %40

40:                                               ; preds = %27, %3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %41 = shl nuw nsw i32 %25, 1
  %42 = icmp samesign ult i32 %4, 64
  br i1 %42, label %43, label %57

43:                                               ; preds = %40
  %44 = add nsw i32 %41, -1
  %45 = add nsw i32 %41, -3
  %46 = lshr i32 %45, 5
  %47 = add nuw nsw i32 %46, %45
  %48 = zext nneg i32 %47 to i64
  %49 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %48
  %50 = load i32, ptr addrspace(3) %49, align 4, !tbaa !2
  %51 = lshr i32 %44, 5
  %52 = add nuw nsw i32 %51, %44
  %53 = zext nneg i32 %52 to i64
  %54 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %53
  %55 = load i32, ptr addrspace(3) %54, align 4, !tbaa !2
  %56 = add nsw i32 %55, %50
  store i32 %56, ptr addrspace(3) %54, align 4, !tbaa !2
  br label %57

57:                                               ; preds = %43, %40
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %58 = shl nuw nsw i32 %25, 2
  %59 = icmp samesign ult i32 %4, 32
  br i1 %59, label %60, label %74

60:                                               ; preds = %57
  %61 = add nsw i32 %58, -1
  %62 = add nsw i32 %58, -5
  %63 = lshr i32 %62, 5
  %64 = add nuw nsw i32 %63, %62
  %65 = zext nneg i32 %64 to i64
  %66 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %65
  %67 = load i32, ptr addrspace(3) %66, align 4, !tbaa !2
  %68 = lshr i32 %61, 5
  %69 = add nuw nsw i32 %68, %61
  %70 = zext nneg i32 %69 to i64
  %71 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %70
  %72 = load i32, ptr addrspace(3) %71, align 4, !tbaa !2
  %73 = add nsw i32 %72, %67
  store i32 %73, ptr addrspace(3) %71, align 4, !tbaa !2
  br label %74

74:                                               ; preds = %60, %57
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %75 = shl nuw nsw i32 %25, 3
  %76 = icmp samesign ult i32 %4, 16
  br i1 %76, label %77, label %91

77:                                               ; preds = %74
  %78 = add nsw i32 %75, -1
  %79 = add nsw i32 %75, -9
  %80 = lshr i32 %79, 5
  %81 = add nuw nsw i32 %80, %79
  %82 = zext nneg i32 %81 to i64
  %83 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %82
  %84 = load i32, ptr addrspace(3) %83, align 4, !tbaa !2
  %85 = lshr i32 %78, 5
  %86 = add nuw nsw i32 %85, %78
  %87 = zext nneg i32 %86 to i64
  %88 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %87
  %89 = load i32, ptr addrspace(3) %88, align 4, !tbaa !2
  %90 = add nsw i32 %89, %84
  store i32 %90, ptr addrspace(3) %88, align 4, !tbaa !2
  br label %91

91:                                               ; preds = %77, %74
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %92 = shl nuw nsw i32 %25, 4
  %93 = icmp samesign ult i32 %4, 8
  br i1 %93, label %94, label %108

94:                                               ; preds = %91
  %95 = add nsw i32 %92, -1
  %96 = add nsw i32 %92, -17
  %97 = lshr i32 %96, 5
  %98 = add nuw nsw i32 %97, %96
  %99 = zext nneg i32 %98 to i64
  %100 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %99
  %101 = load i32, ptr addrspace(3) %100, align 4, !tbaa !2
  %102 = lshr i32 %95, 5
  %103 = add nuw nsw i32 %102, %95
  %104 = zext nneg i32 %103 to i64
  %105 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %104
  %106 = load i32, ptr addrspace(3) %105, align 4, !tbaa !2
  %107 = add nsw i32 %106, %101
  store i32 %107, ptr addrspace(3) %105, align 4, !tbaa !2
  br label %108

108:                                              ; preds = %94, %91
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %109 = shl nuw nsw i32 %25, 5
  %110 = icmp samesign ult i32 %4, 4
  br i1 %110, label %111, label %125

111:                                              ; preds = %108
  %112 = add nsw i32 %109, -1
  %113 = add nsw i32 %109, -33
  %114 = lshr i32 %113, 5
  %115 = add nuw nsw i32 %114, %113
  %116 = zext nneg i32 %115 to i64
  %117 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %116
  %118 = load i32, ptr addrspace(3) %117, align 4, !tbaa !2
  %119 = lshr i32 %112, 5
  %120 = add nuw nsw i32 %119, %112
  %121 = zext nneg i32 %120 to i64
  %122 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %121
  %123 = load i32, ptr addrspace(3) %122, align 4, !tbaa !2
  %124 = add nsw i32 %123, %118
  store i32 %124, ptr addrspace(3) %122, align 4, !tbaa !2
  br label %125

125:                                              ; preds = %111, %108
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %126 = shl nuw nsw i32 %25, 6
  %127 = icmp samesign ult i32 %4, 2
  br i1 %127, label %128, label %142

128:                                              ; preds = %125
  %129 = add nsw i32 %126, -1
  %130 = add nsw i32 %126, -65
  %131 = lshr i32 %130, 5
  %132 = add nuw nsw i32 %131, %130
  %133 = zext nneg i32 %132 to i64
  %134 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %133
  %135 = load i32, ptr addrspace(3) %134, align 4, !tbaa !2
  %136 = lshr i32 %129, 5
  %137 = add nuw nsw i32 %136, %129
  %138 = zext nneg i32 %137 to i64
  %139 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %138
  %140 = load i32, ptr addrspace(3) %139, align 4, !tbaa !2
  %141 = add nsw i32 %140, %135
  store i32 %141, ptr addrspace(3) %139, align 4, !tbaa !2
  br label %142

142:                                              ; preds = %128, %125
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %143 = icmp eq i32 %4, 0
  br i1 %143, label %144, label %148

144:                                              ; preds = %142
  %145 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 520), align 4, !tbaa !2
  %146 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 1048), align 4, !tbaa !2
  %147 = add nsw i32 %146, %145
  store i32 %147, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 1048), align 4, !tbaa !2
  br label %148

148:                                              ; preds = %144, %142
  %149 = icmp eq i32 %4, 0
  br i1 %149, label %150, label %154

150:                                              ; preds = %148
  %151 = zext nneg i32 %5 to i64
  %152 = getelementptr inbounds nuw i32, ptr %2, i64 %151
  %153 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 1048), align 4, !tbaa !2
  store i32 %153, ptr %152, align 4, !tbaa !2
  store i32 0, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 1048), align 4, !tbaa !2
  br label %154

154:                                              ; preds = %150, %148
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %143, label %155, label %159

155:                                              ; preds = %154
  %156 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 520), align 4, !tbaa !2
  %157 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 1048), align 4, !tbaa !2
  store i32 %157, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 520), align 4, !tbaa !2
  %158 = add nsw i32 %157, %156
  store i32 %158, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i64 1048), align 4, !tbaa !2
  br label %159

159:                                              ; preds = %155, %154
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %127, label %160, label %174

160:                                              ; preds = %159
  %161 = add nsw i32 %126, -1
  %162 = add nsw i32 %126, -65
  %163 = lshr i32 %162, 5
  %164 = add nuw nsw i32 %163, %162
  %165 = zext nneg i32 %164 to i64
  %166 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %165
  %167 = load i32, ptr addrspace(3) %166, align 4, !tbaa !2
  %168 = lshr i32 %161, 5
  %169 = add nuw nsw i32 %168, %161
  %170 = zext nneg i32 %169 to i64
  %171 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %170
  %172 = load i32, ptr addrspace(3) %171, align 4, !tbaa !2
  store i32 %172, ptr addrspace(3) %166, align 4, !tbaa !2
  %173 = add nsw i32 %172, %167
  store i32 %173, ptr addrspace(3) %171, align 4, !tbaa !2
  br label %174

174:                                              ; preds = %160, %159
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %110, label %175, label %189

175:                                              ; preds = %174
  %176 = add nsw i32 %109, -1
  %177 = add nsw i32 %109, -33
  %178 = lshr i32 %177, 5
  %179 = add nuw nsw i32 %178, %177
  %180 = zext nneg i32 %179 to i64
  %181 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %180
  %182 = load i32, ptr addrspace(3) %181, align 4, !tbaa !2
  %183 = lshr i32 %176, 5
  %184 = add nuw nsw i32 %183, %176
  %185 = zext nneg i32 %184 to i64
  %186 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %185
  %187 = load i32, ptr addrspace(3) %186, align 4, !tbaa !2
  store i32 %187, ptr addrspace(3) %181, align 4, !tbaa !2
  %188 = add nsw i32 %187, %182
  store i32 %188, ptr addrspace(3) %186, align 4, !tbaa !2
  br label %189

189:                                              ; preds = %175, %174
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %93, label %190, label %204

190:                                              ; preds = %189
  %191 = add nsw i32 %92, -1
  %192 = add nsw i32 %92, -17
  %193 = lshr i32 %192, 5
  %194 = add nuw nsw i32 %193, %192
  %195 = zext nneg i32 %194 to i64
  %196 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %195
  %197 = load i32, ptr addrspace(3) %196, align 4, !tbaa !2
  %198 = lshr i32 %191, 5
  %199 = add nuw nsw i32 %198, %191
  %200 = zext nneg i32 %199 to i64
  %201 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %200
  %202 = load i32, ptr addrspace(3) %201, align 4, !tbaa !2
  store i32 %202, ptr addrspace(3) %196, align 4, !tbaa !2
  %203 = add nsw i32 %202, %197
  store i32 %203, ptr addrspace(3) %201, align 4, !tbaa !2
  br label %204

204:                                              ; preds = %190, %189
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %76, label %205, label %219

205:                                              ; preds = %204
  %206 = add nsw i32 %75, -1
  %207 = add nsw i32 %75, -9
  %208 = lshr i32 %207, 5
  %209 = add nuw nsw i32 %208, %207
  %210 = zext nneg i32 %209 to i64
  %211 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %210
  %212 = load i32, ptr addrspace(3) %211, align 4, !tbaa !2
  %213 = lshr i32 %206, 5
  %214 = add nuw nsw i32 %213, %206
  %215 = zext nneg i32 %214 to i64
  %216 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %215
  %217 = load i32, ptr addrspace(3) %216, align 4, !tbaa !2
  store i32 %217, ptr addrspace(3) %211, align 4, !tbaa !2
  %218 = add nsw i32 %217, %212
  store i32 %218, ptr addrspace(3) %216, align 4, !tbaa !2
  br label %219

219:                                              ; preds = %205, %204
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %59, label %220, label %234

220:                                              ; preds = %219
  %221 = add nsw i32 %58, -1
  %222 = add nsw i32 %58, -5
  %223 = lshr i32 %222, 5
  %224 = add nuw nsw i32 %223, %222
  %225 = zext nneg i32 %224 to i64
  %226 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %225
  %227 = load i32, ptr addrspace(3) %226, align 4, !tbaa !2
  %228 = lshr i32 %221, 5
  %229 = add nuw nsw i32 %228, %221
  %230 = zext nneg i32 %229 to i64
  %231 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %230
  %232 = load i32, ptr addrspace(3) %231, align 4, !tbaa !2
  store i32 %232, ptr addrspace(3) %226, align 4, !tbaa !2
  %233 = add nsw i32 %232, %227
  store i32 %233, ptr addrspace(3) %231, align 4, !tbaa !2
  br label %234

234:                                              ; preds = %220, %219
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %42, label %235, label %249

235:                                              ; preds = %234
  %236 = add nsw i32 %41, -1
  %237 = add nsw i32 %41, -3
  %238 = lshr i32 %237, 5
  %239 = add nuw nsw i32 %238, %237
  %240 = zext nneg i32 %239 to i64
  %241 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %240
  %242 = load i32, ptr addrspace(3) %241, align 4, !tbaa !2
  %243 = lshr i32 %236, 5
  %244 = add nuw nsw i32 %243, %236
  %245 = zext nneg i32 %244 to i64
  %246 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %245
  %247 = load i32, ptr addrspace(3) %246, align 4, !tbaa !2
  store i32 %247, ptr addrspace(3) %241, align 4, !tbaa !2
  %248 = add nsw i32 %247, %242
  store i32 %248, ptr addrspace(3) %246, align 4, !tbaa !2
  br label %249

249:                                              ; preds = %235, %234
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %26, label %250, label %263

250:                                              ; preds = %249
  %251 = or disjoint i32 %24, 1
  %252 = lshr i32 %4, 4
  %253 = add nuw nsw i32 %252, %24
  %254 = zext nneg i32 %253 to i64
  %255 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %254
  %256 = load i32, ptr addrspace(3) %255, align 4, !tbaa !2
  %257 = lshr i32 %4, 4
  %258 = add nuw nsw i32 %257, %251
  %259 = zext nneg i32 %258 to i64
  %260 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i64 %259
  %261 = load i32, ptr addrspace(3) %260, align 4, !tbaa !2
  store i32 %261, ptr addrspace(3) %255, align 4, !tbaa !2
  %262 = add nsw i32 %261, %256
  store i32 %262, ptr addrspace(3) %260, align 4, !tbaa !2
  br label %263

263:                                              ; preds = %250, %249
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %264 = load i32, ptr addrspace(3) %14, align 4, !tbaa !2
  %265 = getelementptr inbounds nuw i32, ptr %1, i64 %8
  store i32 %264, ptr %265, align 4, !tbaa !2
  %266 = load i32, ptr addrspace(3) %23, align 4, !tbaa !2
  %267 = getelementptr inbounds nuw i32, ptr %1, i64 %16
  store i32 %266, ptr %267, align 4, !tbaa !2
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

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
