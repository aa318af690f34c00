; ModuleID = 'sha256.c'
source_filename = "sha256.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@round_constants = internal unnamed_addr constant [64 x i32] [i32 1116352408, i32 1899447441, i32 -1245643825, i32 -373957723, i32 961987163, i32 1508970993, i32 -1841331548, i32 -1424204075, i32 -670586216, i32 310598401, i32 607225278, i32 1426881987, i32 1925078388, i32 -2132889090, i32 -1680079193, i32 -1046744716, i32 -459576895, i32 -272742522, i32 264347078, i32 604807628, i32 770255983, i32 1249150122, i32 1555081692, i32 1996064986, i32 -1740746414, i32 -1473132947, i32 -1341970488, i32 -1084653625, i32 -958395405, i32 -710438585, i32 113926993, i32 338241895, i32 666307205, i32 773529912, i32 1294757372, i32 1396182291, i32 1695183700, i32 1986661051, i32 -2117940946, i32 -1838011259, i32 -1564481375, i32 -1474664885, i32 -1035236496, i32 -949202525, i32 -778901479, i32 -694614492, i32 -200395387, i32 275423344, i32 430227734, i32 506948616, i32 659060556, i32 883997877, i32 958139571, i32 1322822218, i32 1537002063, i32 1747873779, i32 1955562222, i32 2024104815, i32 -2067236844, i32 -1933114872, i32 -1866530822, i32 -1538233109, i32 -1090935817, i32 -965641998], align 4

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @sha256(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [16 x i32], align 4
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #5
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 52
  store i64 0, ptr %9, align 4
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i32 -2147483648, ptr %10, align 4
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 60
  store i32 384, ptr %11, align 4
  %12 = mul i32 %8, 12
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !2
  %16 = tail call i32 @llvm.bswap.i32(i32 %15)
  store i32 %16, ptr %3, align 4, !tbaa !2
  %17 = or disjoint i32 %12, 1
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr %0, i64 %18
  %20 = load i32, ptr %19, align 4, !tbaa !2
  %21 = tail call i32 @llvm.bswap.i32(i32 %20)
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store i32 %21, ptr %22, align 4, !tbaa !2
  %23 = or disjoint i32 %12, 2
  %24 = zext i32 %23 to i64
  %25 = getelementptr inbounds nuw i32, ptr %0, i64 %24
  %26 = load i32, ptr %25, align 4, !tbaa !2
  %27 = tail call i32 @llvm.bswap.i32(i32 %26)
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i32 %27, ptr %28, align 4, !tbaa !2
  %29 = or disjoint i32 %12, 3
  %30 = zext i32 %29 to i64
  %31 = getelementptr inbounds nuw i32, ptr %0, i64 %30
  %32 = load i32, ptr %31, align 4, !tbaa !2
  %33 = tail call i32 @llvm.bswap.i32(i32 %32)
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i32 %33, ptr %34, align 4, !tbaa !2
  %35 = add i32 %12, 4
  %36 = zext i32 %35 to i64
  %37 = getelementptr inbounds nuw i32, ptr %0, i64 %36
  %38 = load i32, ptr %37, align 4, !tbaa !2
  %39 = tail call i32 @llvm.bswap.i32(i32 %38)
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 %39, ptr %40, align 4, !tbaa !2
  %41 = add i32 %12, 5
  %42 = zext i32 %41 to i64
  %43 = getelementptr inbounds nuw i32, ptr %0, i64 %42
  %44 = load i32, ptr %43, align 4, !tbaa !2
  %45 = tail call i32 @llvm.bswap.i32(i32 %44)
  %46 = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i32 %45, ptr %46, align 4, !tbaa !2
  %47 = add i32 %12, 6
  %48 = zext i32 %47 to i64
  %49 = getelementptr inbounds nuw i32, ptr %0, i64 %48
  %50 = load i32, ptr %49, align 4, !tbaa !2
  %51 = tail call i32 @llvm.bswap.i32(i32 %50)
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i32 %51, ptr %52, align 4, !tbaa !2
  %53 = add i32 %12, 7
  %54 = zext i32 %53 to i64
  %55 = getelementptr inbounds nuw i32, ptr %0, i64 %54
  %56 = load i32, ptr %55, align 4, !tbaa !2
  %57 = tail call i32 @llvm.bswap.i32(i32 %56)
  %58 = getelementptr inbounds nuw i8, ptr %3, i64 28
  store i32 %57, ptr %58, align 4, !tbaa !2
  %59 = add i32 %12, 8
  %60 = zext i32 %59 to i64
  %61 = getelementptr inbounds nuw i32, ptr %0, i64 %60
  %62 = load i32, ptr %61, align 4, !tbaa !2
  %63 = tail call i32 @llvm.bswap.i32(i32 %62)
  %64 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i32 %63, ptr %64, align 4, !tbaa !2
  %65 = add i32 %12, 9
  %66 = zext i32 %65 to i64
  %67 = getelementptr inbounds nuw i32, ptr %0, i64 %66
  %68 = load i32, ptr %67, align 4, !tbaa !2
  %69 = tail call i32 @llvm.bswap.i32(i32 %68)
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 36
  store i32 %69, ptr %70, align 4, !tbaa !2
  %71 = add i32 %12, 10
  %72 = zext i32 %71 to i64
  %73 = getelementptr inbounds nuw i32, ptr %0, i64 %72
  %74 = load i32, ptr %73, align 4, !tbaa !2
  %75 = tail call i32 @llvm.bswap.i32(i32 %74)
  %76 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i32 %75, ptr %76, align 4, !tbaa !2
  %77 = add i32 %12, 11
  %78 = zext i32 %77 to i64
  %79 = getelementptr inbounds nuw i32, ptr %0, i64 %78
  %80 = load i32, ptr %79, align 4, !tbaa !2
  %81 = tail call i32 @llvm.bswap.i32(i32 %80)
  %82 = getelementptr inbounds nuw i8, ptr %3, i64 44
  store i32 %81, ptr %82, align 4, !tbaa !2
  %83 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %84 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %85 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %86 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %87 = getelementptr inbounds nuw i8, ptr %3, i64 52
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %89 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %90 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %91 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %92 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %93 = getelementptr inbounds nuw i8, ptr %3, i64 36
  %94 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %95 = getelementptr inbounds nuw i8, ptr %3, i64 44
  %96 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 52
  %98 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %99 = getelementptr inbounds nuw i8, ptr %3, i64 60
  %100 = load i32, ptr %83, align 4
  %101 = load i32, ptr %87, align 4
  br label %143

102:                                              ; preds = %949
  %103 = shl i32 %8, 3
  %104 = add i32 %980, 1779033703
  %105 = tail call i32 @llvm.bswap.i32(i32 %104)
  %106 = zext i32 %103 to i64
  %107 = getelementptr inbounds nuw i32, ptr %1, i64 %106
  store i32 %105, ptr %107, align 4, !tbaa !2
  %108 = add i32 %932, -1150833019
  %109 = tail call i32 @llvm.bswap.i32(i32 %108)
  %110 = or disjoint i32 %103, 1
  %111 = zext i32 %110 to i64
  %112 = getelementptr inbounds nuw i32, ptr %1, i64 %111
  store i32 %109, ptr %112, align 4, !tbaa !2
  %113 = add i32 %882, 1013904242
  %114 = tail call i32 @llvm.bswap.i32(i32 %113)
  %115 = or disjoint i32 %103, 2
  %116 = zext i32 %115 to i64
  %117 = getelementptr inbounds nuw i32, ptr %1, i64 %116
  store i32 %114, ptr %117, align 4, !tbaa !2
  %118 = add i32 %831, -1521486534
  %119 = tail call i32 @llvm.bswap.i32(i32 %118)
  %120 = or disjoint i32 %103, 3
  %121 = zext i32 %120 to i64
  %122 = getelementptr inbounds nuw i32, ptr %1, i64 %121
  store i32 %119, ptr %122, align 4, !tbaa !2
  %123 = add i32 %973, 1359893119
  %124 = tail call i32 @llvm.bswap.i32(i32 %123)
  %125 = or disjoint i32 %103, 4
  %126 = zext i32 %125 to i64
  %127 = getelementptr inbounds nuw i32, ptr %1, i64 %126
  store i32 %124, ptr %127, align 4, !tbaa !2
  %128 = add i32 %925, -1694144372
  %129 = tail call i32 @llvm.bswap.i32(i32 %128)
  %130 = or disjoint i32 %103, 5
  %131 = zext i32 %130 to i64
  %132 = getelementptr inbounds nuw i32, ptr %1, i64 %131
  store i32 %129, ptr %132, align 4, !tbaa !2
  %133 = add i32 %875, 528734635
  %134 = tail call i32 @llvm.bswap.i32(i32 %133)
  %135 = or disjoint i32 %103, 6
  %136 = zext i32 %135 to i64
  %137 = getelementptr inbounds nuw i32, ptr %1, i64 %136
  store i32 %134, ptr %137, align 4, !tbaa !2
  %138 = add i32 %824, 1541459225
  %139 = tail call i32 @llvm.bswap.i32(i32 %138)
  %140 = or disjoint i32 %103, 7
  %141 = zext i32 %140 to i64
  %142 = getelementptr inbounds nuw i32, ptr %1, i64 %141
  store i32 %139, ptr %142, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #5
  ret void

143:                                              ; preds = %949, %2
  %144 = phi i32 [ %101, %2 ], [ %850, %949 ]
  %145 = phi i32 [ %100, %2 ], [ %901, %949 ]
  %146 = phi i32 [ 384, %2 ], [ %950, %949 ]
  %147 = phi i32 [ -2147483648, %2 ], [ %799, %949 ]
  %148 = phi i32 [ %81, %2 ], [ %748, %949 ]
  %149 = phi i32 [ %75, %2 ], [ %697, %949 ]
  %150 = phi i32 [ %69, %2 ], [ %646, %949 ]
  %151 = phi i32 [ %63, %2 ], [ %595, %949 ]
  %152 = phi i32 [ %57, %2 ], [ %544, %949 ]
  %153 = phi i32 [ %51, %2 ], [ %493, %949 ]
  %154 = phi i32 [ %45, %2 ], [ %442, %949 ]
  %155 = phi i32 [ %39, %2 ], [ %391, %949 ]
  %156 = phi i32 [ %33, %2 ], [ %340, %949 ]
  %157 = phi i32 [ %27, %2 ], [ %289, %949 ]
  %158 = phi i32 [ %21, %2 ], [ %238, %949 ]
  %159 = phi i32 [ %16, %2 ], [ %187, %949 ]
  %160 = phi i32 [ 1541459225, %2 ], [ %824, %949 ]
  %161 = phi i32 [ 528734635, %2 ], [ %875, %949 ]
  %162 = phi i32 [ -1694144372, %2 ], [ %925, %949 ]
  %163 = phi i32 [ 1359893119, %2 ], [ %973, %949 ]
  %164 = phi i32 [ -1521486534, %2 ], [ %831, %949 ]
  %165 = phi i32 [ 1013904242, %2 ], [ %882, %949 ]
  %166 = phi i32 [ -1150833019, %2 ], [ %932, %949 ]
  %167 = phi i32 [ 1779033703, %2 ], [ %980, %949 ]
  %168 = phi i32 [ 0, %2 ], [ %951, %949 ]
  %169 = icmp samesign ugt i32 %168, 15
  br i1 %169, label %172, label %170

170:                                              ; preds = %143
  %171 = zext nneg i32 %168 to i64
  br label %186

172:                                              ; preds = %143
  %173 = tail call i32 @llvm.fshl.i32(i32 %158, i32 %158, i32 25)
  %174 = tail call i32 @llvm.fshl.i32(i32 %158, i32 %158, i32 14)
  %175 = xor i32 %173, %174
  %176 = lshr i32 %158, 3
  %177 = xor i32 %175, %176
  %178 = add i32 %177, %150
  %179 = tail call i32 @llvm.fshl.i32(i32 %145, i32 %145, i32 15)
  %180 = tail call i32 @llvm.fshl.i32(i32 %145, i32 %145, i32 13)
  %181 = xor i32 %179, %180
  %182 = lshr i32 %145, 10
  %183 = xor i32 %181, %182
  %184 = add i32 %178, %159
  %185 = add i32 %184, %183
  store i32 %185, ptr %3, align 4, !tbaa !2
  br label %186

186:                                              ; preds = %170, %172
  %187 = phi i32 [ %159, %170 ], [ %185, %172 ]
  %188 = phi i64 [ %171, %170 ], [ 0, %172 ]
  %189 = add nuw nsw i32 %168, 1
  %190 = zext nneg i32 %168 to i64
  %191 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %190
  %192 = load i32, ptr %191, align 4, !tbaa !2
  %193 = getelementptr inbounds nuw i32, ptr %3, i64 %188
  %194 = load i32, ptr %193, align 4, !tbaa !2
  %195 = and i32 %162, %163
  %196 = xor i32 %163, -1
  %197 = and i32 %161, %196
  %198 = xor i32 %165, %166
  %199 = and i32 %198, %167
  %200 = and i32 %165, %166
  %201 = xor i32 %199, %200
  %202 = tail call i32 @llvm.fshl.i32(i32 %163, i32 %163, i32 26)
  %203 = tail call i32 @llvm.fshl.i32(i32 %163, i32 %163, i32 21)
  %204 = xor i32 %202, %203
  %205 = tail call i32 @llvm.fshl.i32(i32 %163, i32 %163, i32 7)
  %206 = xor i32 %204, %205
  %207 = add i32 %197, %195
  %208 = add i32 %207, %206
  %209 = add i32 %208, %160
  %210 = add i32 %209, %192
  %211 = add i32 %210, %194
  %212 = add i32 %164, %211
  %213 = tail call i32 @llvm.fshl.i32(i32 %167, i32 %167, i32 30)
  %214 = tail call i32 @llvm.fshl.i32(i32 %167, i32 %167, i32 19)
  %215 = xor i32 %213, %214
  %216 = tail call i32 @llvm.fshl.i32(i32 %167, i32 %167, i32 10)
  %217 = xor i32 %215, %216
  %218 = add i32 %201, %217
  %219 = add i32 %218, %211
  %220 = icmp ugt i32 %168, 14
  br i1 %220, label %223, label %221

221:                                              ; preds = %186
  %222 = zext nneg i32 %189 to i64
  br label %237

223:                                              ; preds = %186
  %224 = tail call i32 @llvm.fshl.i32(i32 %157, i32 %157, i32 25)
  %225 = tail call i32 @llvm.fshl.i32(i32 %157, i32 %157, i32 14)
  %226 = xor i32 %224, %225
  %227 = lshr i32 %157, 3
  %228 = xor i32 %226, %227
  %229 = add i32 %228, %149
  %230 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 15)
  %231 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 13)
  %232 = xor i32 %230, %231
  %233 = lshr i32 %146, 10
  %234 = xor i32 %232, %233
  %235 = add i32 %229, %158
  %236 = add i32 %235, %234
  store i32 %236, ptr %84, align 4, !tbaa !2
  br label %237

237:                                              ; preds = %223, %221
  %238 = phi i32 [ %158, %221 ], [ %236, %223 ]
  %239 = phi i64 [ %222, %221 ], [ 1, %223 ]
  %240 = add nuw nsw i32 %168, 2
  %241 = zext nneg i32 %189 to i64
  %242 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %241
  %243 = load i32, ptr %242, align 4, !tbaa !2
  %244 = getelementptr inbounds nuw i32, ptr %3, i64 %239
  %245 = load i32, ptr %244, align 4, !tbaa !2
  %246 = and i32 %163, %212
  %247 = xor i32 %212, -1
  %248 = and i32 %162, %247
  %249 = xor i32 %166, %167
  %250 = and i32 %249, %219
  %251 = and i32 %166, %167
  %252 = xor i32 %250, %251
  %253 = tail call i32 @llvm.fshl.i32(i32 %212, i32 %212, i32 26)
  %254 = tail call i32 @llvm.fshl.i32(i32 %212, i32 %212, i32 21)
  %255 = xor i32 %253, %254
  %256 = tail call i32 @llvm.fshl.i32(i32 %212, i32 %212, i32 7)
  %257 = xor i32 %255, %256
  %258 = add i32 %248, %246
  %259 = add i32 %258, %257
  %260 = add i32 %259, %161
  %261 = add i32 %260, %243
  %262 = add i32 %261, %245
  %263 = add i32 %165, %262
  %264 = tail call i32 @llvm.fshl.i32(i32 %219, i32 %219, i32 30)
  %265 = tail call i32 @llvm.fshl.i32(i32 %219, i32 %219, i32 19)
  %266 = xor i32 %264, %265
  %267 = tail call i32 @llvm.fshl.i32(i32 %219, i32 %219, i32 10)
  %268 = xor i32 %266, %267
  %269 = add i32 %252, %268
  %270 = add i32 %269, %262
  %271 = icmp ugt i32 %168, 13
  br i1 %271, label %274, label %272

272:                                              ; preds = %237
  %273 = zext nneg i32 %240 to i64
  br label %288

274:                                              ; preds = %237
  %275 = tail call i32 @llvm.fshl.i32(i32 %156, i32 %156, i32 25)
  %276 = tail call i32 @llvm.fshl.i32(i32 %156, i32 %156, i32 14)
  %277 = xor i32 %275, %276
  %278 = lshr i32 %156, 3
  %279 = xor i32 %277, %278
  %280 = add i32 %279, %148
  %281 = tail call i32 @llvm.fshl.i32(i32 %187, i32 %187, i32 15)
  %282 = tail call i32 @llvm.fshl.i32(i32 %187, i32 %187, i32 13)
  %283 = xor i32 %281, %282
  %284 = lshr i32 %187, 10
  %285 = xor i32 %283, %284
  %286 = add i32 %280, %157
  %287 = add i32 %286, %285
  store i32 %287, ptr %85, align 4, !tbaa !2
  br label %288

288:                                              ; preds = %274, %272
  %289 = phi i32 [ %157, %272 ], [ %287, %274 ]
  %290 = phi i64 [ %273, %272 ], [ 2, %274 ]
  %291 = add nuw nsw i32 %168, 3
  %292 = zext nneg i32 %240 to i64
  %293 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %292
  %294 = load i32, ptr %293, align 4, !tbaa !2
  %295 = getelementptr inbounds nuw i32, ptr %3, i64 %290
  %296 = load i32, ptr %295, align 4, !tbaa !2
  %297 = and i32 %212, %263
  %298 = xor i32 %263, -1
  %299 = and i32 %163, %298
  %300 = xor i32 %167, %219
  %301 = and i32 %300, %270
  %302 = and i32 %167, %219
  %303 = xor i32 %301, %302
  %304 = tail call i32 @llvm.fshl.i32(i32 %263, i32 %263, i32 26)
  %305 = tail call i32 @llvm.fshl.i32(i32 %263, i32 %263, i32 21)
  %306 = xor i32 %304, %305
  %307 = tail call i32 @llvm.fshl.i32(i32 %263, i32 %263, i32 7)
  %308 = xor i32 %306, %307
  %309 = add i32 %299, %297
  %310 = add i32 %309, %308
  %311 = add i32 %310, %162
  %312 = add i32 %311, %294
  %313 = add i32 %312, %296
  %314 = add i32 %166, %313
  %315 = tail call i32 @llvm.fshl.i32(i32 %270, i32 %270, i32 30)
  %316 = tail call i32 @llvm.fshl.i32(i32 %270, i32 %270, i32 19)
  %317 = xor i32 %315, %316
  %318 = tail call i32 @llvm.fshl.i32(i32 %270, i32 %270, i32 10)
  %319 = xor i32 %317, %318
  %320 = add i32 %303, %319
  %321 = add i32 %320, %313
  %322 = icmp ugt i32 %168, 12
  br i1 %322, label %325, label %323

323:                                              ; preds = %288
  %324 = zext nneg i32 %291 to i64
  br label %339

325:                                              ; preds = %288
  %326 = tail call i32 @llvm.fshl.i32(i32 %155, i32 %155, i32 25)
  %327 = tail call i32 @llvm.fshl.i32(i32 %155, i32 %155, i32 14)
  %328 = xor i32 %326, %327
  %329 = lshr i32 %155, 3
  %330 = xor i32 %328, %329
  %331 = add i32 %330, %147
  %332 = tail call i32 @llvm.fshl.i32(i32 %238, i32 %238, i32 15)
  %333 = tail call i32 @llvm.fshl.i32(i32 %238, i32 %238, i32 13)
  %334 = xor i32 %332, %333
  %335 = lshr i32 %238, 10
  %336 = xor i32 %334, %335
  %337 = add i32 %331, %156
  %338 = add i32 %337, %336
  store i32 %338, ptr %86, align 4, !tbaa !2
  br label %339

339:                                              ; preds = %325, %323
  %340 = phi i32 [ %156, %323 ], [ %338, %325 ]
  %341 = phi i64 [ %324, %323 ], [ 3, %325 ]
  %342 = add nuw nsw i32 %168, 4
  %343 = zext nneg i32 %291 to i64
  %344 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %343
  %345 = load i32, ptr %344, align 4, !tbaa !2
  %346 = getelementptr inbounds nuw i32, ptr %3, i64 %341
  %347 = load i32, ptr %346, align 4, !tbaa !2
  %348 = and i32 %263, %314
  %349 = xor i32 %314, -1
  %350 = and i32 %212, %349
  %351 = xor i32 %219, %270
  %352 = and i32 %351, %321
  %353 = and i32 %219, %270
  %354 = xor i32 %352, %353
  %355 = tail call i32 @llvm.fshl.i32(i32 %314, i32 %314, i32 26)
  %356 = tail call i32 @llvm.fshl.i32(i32 %314, i32 %314, i32 21)
  %357 = xor i32 %355, %356
  %358 = tail call i32 @llvm.fshl.i32(i32 %314, i32 %314, i32 7)
  %359 = xor i32 %357, %358
  %360 = add i32 %350, %348
  %361 = add i32 %360, %359
  %362 = add i32 %361, %163
  %363 = add i32 %362, %345
  %364 = add i32 %363, %347
  %365 = add i32 %167, %364
  %366 = tail call i32 @llvm.fshl.i32(i32 %321, i32 %321, i32 30)
  %367 = tail call i32 @llvm.fshl.i32(i32 %321, i32 %321, i32 19)
  %368 = xor i32 %366, %367
  %369 = tail call i32 @llvm.fshl.i32(i32 %321, i32 %321, i32 10)
  %370 = xor i32 %368, %369
  %371 = add i32 %354, %370
  %372 = add i32 %371, %364
  %373 = icmp ugt i32 %168, 11
  br i1 %373, label %376, label %374

374:                                              ; preds = %339
  %375 = zext nneg i32 %342 to i64
  br label %390

376:                                              ; preds = %339
  %377 = tail call i32 @llvm.fshl.i32(i32 %154, i32 %154, i32 25)
  %378 = tail call i32 @llvm.fshl.i32(i32 %154, i32 %154, i32 14)
  %379 = xor i32 %377, %378
  %380 = lshr i32 %154, 3
  %381 = xor i32 %379, %380
  %382 = add i32 %381, %144
  %383 = tail call i32 @llvm.fshl.i32(i32 %289, i32 %289, i32 15)
  %384 = tail call i32 @llvm.fshl.i32(i32 %289, i32 %289, i32 13)
  %385 = xor i32 %383, %384
  %386 = lshr i32 %289, 10
  %387 = xor i32 %385, %386
  %388 = add i32 %382, %155
  %389 = add i32 %388, %387
  store i32 %389, ptr %88, align 4, !tbaa !2
  br label %390

390:                                              ; preds = %376, %374
  %391 = phi i32 [ %155, %374 ], [ %389, %376 ]
  %392 = phi i64 [ %375, %374 ], [ 4, %376 ]
  %393 = add nuw nsw i32 %168, 5
  %394 = zext nneg i32 %342 to i64
  %395 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %394
  %396 = load i32, ptr %395, align 4, !tbaa !2
  %397 = getelementptr inbounds nuw i32, ptr %3, i64 %392
  %398 = load i32, ptr %397, align 4, !tbaa !2
  %399 = and i32 %314, %365
  %400 = xor i32 %365, -1
  %401 = and i32 %263, %400
  %402 = xor i32 %270, %321
  %403 = and i32 %402, %372
  %404 = and i32 %270, %321
  %405 = xor i32 %403, %404
  %406 = tail call i32 @llvm.fshl.i32(i32 %365, i32 %365, i32 26)
  %407 = tail call i32 @llvm.fshl.i32(i32 %365, i32 %365, i32 21)
  %408 = xor i32 %406, %407
  %409 = tail call i32 @llvm.fshl.i32(i32 %365, i32 %365, i32 7)
  %410 = xor i32 %408, %409
  %411 = add i32 %401, %399
  %412 = add i32 %411, %410
  %413 = add i32 %412, %212
  %414 = add i32 %413, %396
  %415 = add i32 %414, %398
  %416 = add i32 %219, %415
  %417 = tail call i32 @llvm.fshl.i32(i32 %372, i32 %372, i32 30)
  %418 = tail call i32 @llvm.fshl.i32(i32 %372, i32 %372, i32 19)
  %419 = xor i32 %417, %418
  %420 = tail call i32 @llvm.fshl.i32(i32 %372, i32 %372, i32 10)
  %421 = xor i32 %419, %420
  %422 = add i32 %405, %421
  %423 = add i32 %422, %415
  %424 = icmp ugt i32 %168, 10
  br i1 %424, label %427, label %425

425:                                              ; preds = %390
  %426 = zext nneg i32 %393 to i64
  br label %441

427:                                              ; preds = %390
  %428 = tail call i32 @llvm.fshl.i32(i32 %153, i32 %153, i32 25)
  %429 = tail call i32 @llvm.fshl.i32(i32 %153, i32 %153, i32 14)
  %430 = xor i32 %428, %429
  %431 = lshr i32 %153, 3
  %432 = xor i32 %430, %431
  %433 = add i32 %432, %145
  %434 = tail call i32 @llvm.fshl.i32(i32 %340, i32 %340, i32 15)
  %435 = tail call i32 @llvm.fshl.i32(i32 %340, i32 %340, i32 13)
  %436 = xor i32 %434, %435
  %437 = lshr i32 %340, 10
  %438 = xor i32 %436, %437
  %439 = add i32 %433, %154
  %440 = add i32 %439, %438
  store i32 %440, ptr %89, align 4, !tbaa !2
  br label %441

441:                                              ; preds = %427, %425
  %442 = phi i32 [ %154, %425 ], [ %440, %427 ]
  %443 = phi i64 [ %426, %425 ], [ 5, %427 ]
  %444 = add nuw nsw i32 %168, 6
  %445 = zext nneg i32 %393 to i64
  %446 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %445
  %447 = load i32, ptr %446, align 4, !tbaa !2
  %448 = getelementptr inbounds nuw i32, ptr %3, i64 %443
  %449 = load i32, ptr %448, align 4, !tbaa !2
  %450 = and i32 %365, %416
  %451 = xor i32 %416, -1
  %452 = and i32 %314, %451
  %453 = xor i32 %321, %372
  %454 = and i32 %453, %423
  %455 = and i32 %321, %372
  %456 = xor i32 %454, %455
  %457 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 26)
  %458 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 21)
  %459 = xor i32 %457, %458
  %460 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 7)
  %461 = xor i32 %459, %460
  %462 = add i32 %452, %450
  %463 = add i32 %462, %461
  %464 = add i32 %463, %263
  %465 = add i32 %464, %447
  %466 = add i32 %465, %449
  %467 = add i32 %270, %466
  %468 = tail call i32 @llvm.fshl.i32(i32 %423, i32 %423, i32 30)
  %469 = tail call i32 @llvm.fshl.i32(i32 %423, i32 %423, i32 19)
  %470 = xor i32 %468, %469
  %471 = tail call i32 @llvm.fshl.i32(i32 %423, i32 %423, i32 10)
  %472 = xor i32 %470, %471
  %473 = add i32 %456, %472
  %474 = add i32 %473, %466
  %475 = icmp ugt i32 %168, 9
  br i1 %475, label %478, label %476

476:                                              ; preds = %441
  %477 = zext nneg i32 %444 to i64
  br label %492

478:                                              ; preds = %441
  %479 = tail call i32 @llvm.fshl.i32(i32 %152, i32 %152, i32 25)
  %480 = tail call i32 @llvm.fshl.i32(i32 %152, i32 %152, i32 14)
  %481 = xor i32 %479, %480
  %482 = lshr i32 %152, 3
  %483 = xor i32 %481, %482
  %484 = add i32 %483, %146
  %485 = tail call i32 @llvm.fshl.i32(i32 %391, i32 %391, i32 15)
  %486 = tail call i32 @llvm.fshl.i32(i32 %391, i32 %391, i32 13)
  %487 = xor i32 %485, %486
  %488 = lshr i32 %391, 10
  %489 = xor i32 %487, %488
  %490 = add i32 %484, %153
  %491 = add i32 %490, %489
  store i32 %491, ptr %90, align 4, !tbaa !2
  br label %492

492:                                              ; preds = %478, %476
  %493 = phi i32 [ %153, %476 ], [ %491, %478 ]
  %494 = phi i64 [ %477, %476 ], [ 6, %478 ]
  %495 = add nuw nsw i32 %168, 7
  %496 = zext nneg i32 %444 to i64
  %497 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %496
  %498 = load i32, ptr %497, align 4, !tbaa !2
  %499 = getelementptr inbounds nuw i32, ptr %3, i64 %494
  %500 = load i32, ptr %499, align 4, !tbaa !2
  %501 = and i32 %416, %467
  %502 = xor i32 %467, -1
  %503 = and i32 %365, %502
  %504 = xor i32 %372, %423
  %505 = and i32 %504, %474
  %506 = and i32 %372, %423
  %507 = xor i32 %505, %506
  %508 = tail call i32 @llvm.fshl.i32(i32 %467, i32 %467, i32 26)
  %509 = tail call i32 @llvm.fshl.i32(i32 %467, i32 %467, i32 21)
  %510 = xor i32 %508, %509
  %511 = tail call i32 @llvm.fshl.i32(i32 %467, i32 %467, i32 7)
  %512 = xor i32 %510, %511
  %513 = add i32 %503, %501
  %514 = add i32 %513, %512
  %515 = add i32 %514, %314
  %516 = add i32 %515, %498
  %517 = add i32 %516, %500
  %518 = add i32 %321, %517
  %519 = tail call i32 @llvm.fshl.i32(i32 %474, i32 %474, i32 30)
  %520 = tail call i32 @llvm.fshl.i32(i32 %474, i32 %474, i32 19)
  %521 = xor i32 %519, %520
  %522 = tail call i32 @llvm.fshl.i32(i32 %474, i32 %474, i32 10)
  %523 = xor i32 %521, %522
  %524 = add i32 %507, %523
  %525 = add i32 %524, %517
  %526 = icmp ugt i32 %168, 8
  br i1 %526, label %529, label %527

527:                                              ; preds = %492
  %528 = zext nneg i32 %495 to i64
  br label %543

529:                                              ; preds = %492
  %530 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 25)
  %531 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 14)
  %532 = xor i32 %530, %531
  %533 = lshr i32 %151, 3
  %534 = xor i32 %532, %533
  %535 = add i32 %534, %187
  %536 = tail call i32 @llvm.fshl.i32(i32 %442, i32 %442, i32 15)
  %537 = tail call i32 @llvm.fshl.i32(i32 %442, i32 %442, i32 13)
  %538 = xor i32 %536, %537
  %539 = lshr i32 %442, 10
  %540 = xor i32 %538, %539
  %541 = add i32 %535, %152
  %542 = add i32 %541, %540
  store i32 %542, ptr %91, align 4, !tbaa !2
  br label %543

543:                                              ; preds = %529, %527
  %544 = phi i32 [ %152, %527 ], [ %542, %529 ]
  %545 = phi i64 [ %528, %527 ], [ 7, %529 ]
  %546 = add nuw nsw i32 %168, 8
  %547 = zext nneg i32 %495 to i64
  %548 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %547
  %549 = load i32, ptr %548, align 4, !tbaa !2
  %550 = getelementptr inbounds nuw i32, ptr %3, i64 %545
  %551 = load i32, ptr %550, align 4, !tbaa !2
  %552 = and i32 %467, %518
  %553 = xor i32 %518, -1
  %554 = and i32 %416, %553
  %555 = xor i32 %423, %474
  %556 = and i32 %555, %525
  %557 = and i32 %423, %474
  %558 = xor i32 %556, %557
  %559 = tail call i32 @llvm.fshl.i32(i32 %518, i32 %518, i32 26)
  %560 = tail call i32 @llvm.fshl.i32(i32 %518, i32 %518, i32 21)
  %561 = xor i32 %559, %560
  %562 = tail call i32 @llvm.fshl.i32(i32 %518, i32 %518, i32 7)
  %563 = xor i32 %561, %562
  %564 = add i32 %554, %552
  %565 = add i32 %564, %563
  %566 = add i32 %565, %365
  %567 = add i32 %566, %549
  %568 = add i32 %567, %551
  %569 = add i32 %372, %568
  %570 = tail call i32 @llvm.fshl.i32(i32 %525, i32 %525, i32 30)
  %571 = tail call i32 @llvm.fshl.i32(i32 %525, i32 %525, i32 19)
  %572 = xor i32 %570, %571
  %573 = tail call i32 @llvm.fshl.i32(i32 %525, i32 %525, i32 10)
  %574 = xor i32 %572, %573
  %575 = add i32 %558, %574
  %576 = add i32 %575, %568
  %577 = icmp ugt i32 %168, 7
  br i1 %577, label %580, label %578

578:                                              ; preds = %543
  %579 = zext nneg i32 %546 to i64
  br label %594

580:                                              ; preds = %543
  %581 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 25)
  %582 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 14)
  %583 = xor i32 %581, %582
  %584 = lshr i32 %150, 3
  %585 = xor i32 %583, %584
  %586 = add i32 %585, %238
  %587 = tail call i32 @llvm.fshl.i32(i32 %493, i32 %493, i32 15)
  %588 = tail call i32 @llvm.fshl.i32(i32 %493, i32 %493, i32 13)
  %589 = xor i32 %587, %588
  %590 = lshr i32 %493, 10
  %591 = xor i32 %589, %590
  %592 = add i32 %586, %151
  %593 = add i32 %592, %591
  store i32 %593, ptr %92, align 4, !tbaa !2
  br label %594

594:                                              ; preds = %580, %578
  %595 = phi i32 [ %151, %578 ], [ %593, %580 ]
  %596 = phi i64 [ %579, %578 ], [ 8, %580 ]
  %597 = add nuw nsw i32 %168, 9
  %598 = zext nneg i32 %546 to i64
  %599 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %598
  %600 = load i32, ptr %599, align 4, !tbaa !2
  %601 = getelementptr inbounds nuw i32, ptr %3, i64 %596
  %602 = load i32, ptr %601, align 4, !tbaa !2
  %603 = and i32 %518, %569
  %604 = xor i32 %569, -1
  %605 = and i32 %467, %604
  %606 = xor i32 %474, %525
  %607 = and i32 %606, %576
  %608 = and i32 %474, %525
  %609 = xor i32 %607, %608
  %610 = tail call i32 @llvm.fshl.i32(i32 %569, i32 %569, i32 26)
  %611 = tail call i32 @llvm.fshl.i32(i32 %569, i32 %569, i32 21)
  %612 = xor i32 %610, %611
  %613 = tail call i32 @llvm.fshl.i32(i32 %569, i32 %569, i32 7)
  %614 = xor i32 %612, %613
  %615 = add i32 %605, %603
  %616 = add i32 %615, %614
  %617 = add i32 %616, %416
  %618 = add i32 %617, %600
  %619 = add i32 %618, %602
  %620 = add i32 %423, %619
  %621 = tail call i32 @llvm.fshl.i32(i32 %576, i32 %576, i32 30)
  %622 = tail call i32 @llvm.fshl.i32(i32 %576, i32 %576, i32 19)
  %623 = xor i32 %621, %622
  %624 = tail call i32 @llvm.fshl.i32(i32 %576, i32 %576, i32 10)
  %625 = xor i32 %623, %624
  %626 = add i32 %609, %625
  %627 = add i32 %626, %619
  %628 = icmp ugt i32 %168, 6
  br i1 %628, label %631, label %629

629:                                              ; preds = %594
  %630 = zext nneg i32 %597 to i64
  br label %645

631:                                              ; preds = %594
  %632 = tail call i32 @llvm.fshl.i32(i32 %149, i32 %149, i32 25)
  %633 = tail call i32 @llvm.fshl.i32(i32 %149, i32 %149, i32 14)
  %634 = xor i32 %632, %633
  %635 = lshr i32 %149, 3
  %636 = xor i32 %634, %635
  %637 = add i32 %636, %289
  %638 = tail call i32 @llvm.fshl.i32(i32 %544, i32 %544, i32 15)
  %639 = tail call i32 @llvm.fshl.i32(i32 %544, i32 %544, i32 13)
  %640 = xor i32 %638, %639
  %641 = lshr i32 %544, 10
  %642 = xor i32 %640, %641
  %643 = add i32 %637, %150
  %644 = add i32 %643, %642
  store i32 %644, ptr %93, align 4, !tbaa !2
  br label %645

645:                                              ; preds = %631, %629
  %646 = phi i32 [ %150, %629 ], [ %644, %631 ]
  %647 = phi i64 [ %630, %629 ], [ 9, %631 ]
  %648 = add nuw nsw i32 %168, 10
  %649 = zext nneg i32 %597 to i64
  %650 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %649
  %651 = load i32, ptr %650, align 4, !tbaa !2
  %652 = getelementptr inbounds nuw i32, ptr %3, i64 %647
  %653 = load i32, ptr %652, align 4, !tbaa !2
  %654 = and i32 %569, %620
  %655 = xor i32 %620, -1
  %656 = and i32 %518, %655
  %657 = xor i32 %525, %576
  %658 = and i32 %657, %627
  %659 = and i32 %525, %576
  %660 = xor i32 %658, %659
  %661 = tail call i32 @llvm.fshl.i32(i32 %620, i32 %620, i32 26)
  %662 = tail call i32 @llvm.fshl.i32(i32 %620, i32 %620, i32 21)
  %663 = xor i32 %661, %662
  %664 = tail call i32 @llvm.fshl.i32(i32 %620, i32 %620, i32 7)
  %665 = xor i32 %663, %664
  %666 = add i32 %656, %654
  %667 = add i32 %666, %665
  %668 = add i32 %667, %467
  %669 = add i32 %668, %651
  %670 = add i32 %669, %653
  %671 = add i32 %474, %670
  %672 = tail call i32 @llvm.fshl.i32(i32 %627, i32 %627, i32 30)
  %673 = tail call i32 @llvm.fshl.i32(i32 %627, i32 %627, i32 19)
  %674 = xor i32 %672, %673
  %675 = tail call i32 @llvm.fshl.i32(i32 %627, i32 %627, i32 10)
  %676 = xor i32 %674, %675
  %677 = add i32 %660, %676
  %678 = add i32 %677, %670
  %679 = icmp ugt i32 %168, 5
  br i1 %679, label %682, label %680

680:                                              ; preds = %645
  %681 = zext nneg i32 %648 to i64
  br label %696

682:                                              ; preds = %645
  %683 = tail call i32 @llvm.fshl.i32(i32 %148, i32 %148, i32 25)
  %684 = tail call i32 @llvm.fshl.i32(i32 %148, i32 %148, i32 14)
  %685 = xor i32 %683, %684
  %686 = lshr i32 %148, 3
  %687 = xor i32 %685, %686
  %688 = add i32 %687, %340
  %689 = tail call i32 @llvm.fshl.i32(i32 %595, i32 %595, i32 15)
  %690 = tail call i32 @llvm.fshl.i32(i32 %595, i32 %595, i32 13)
  %691 = xor i32 %689, %690
  %692 = lshr i32 %595, 10
  %693 = xor i32 %691, %692
  %694 = add i32 %688, %149
  %695 = add i32 %694, %693
  store i32 %695, ptr %94, align 4, !tbaa !2
  br label %696

696:                                              ; preds = %682, %680
  %697 = phi i32 [ %149, %680 ], [ %695, %682 ]
  %698 = phi i64 [ %681, %680 ], [ 10, %682 ]
  %699 = add nuw nsw i32 %168, 11
  %700 = zext nneg i32 %648 to i64
  %701 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %700
  %702 = load i32, ptr %701, align 4, !tbaa !2
  %703 = getelementptr inbounds nuw i32, ptr %3, i64 %698
  %704 = load i32, ptr %703, align 4, !tbaa !2
  %705 = and i32 %620, %671
  %706 = xor i32 %671, -1
  %707 = and i32 %569, %706
  %708 = xor i32 %576, %627
  %709 = and i32 %708, %678
  %710 = and i32 %576, %627
  %711 = xor i32 %709, %710
  %712 = tail call i32 @llvm.fshl.i32(i32 %671, i32 %671, i32 26)
  %713 = tail call i32 @llvm.fshl.i32(i32 %671, i32 %671, i32 21)
  %714 = xor i32 %712, %713
  %715 = tail call i32 @llvm.fshl.i32(i32 %671, i32 %671, i32 7)
  %716 = xor i32 %714, %715
  %717 = add i32 %707, %705
  %718 = add i32 %717, %716
  %719 = add i32 %718, %518
  %720 = add i32 %719, %702
  %721 = add i32 %720, %704
  %722 = add i32 %525, %721
  %723 = tail call i32 @llvm.fshl.i32(i32 %678, i32 %678, i32 30)
  %724 = tail call i32 @llvm.fshl.i32(i32 %678, i32 %678, i32 19)
  %725 = xor i32 %723, %724
  %726 = tail call i32 @llvm.fshl.i32(i32 %678, i32 %678, i32 10)
  %727 = xor i32 %725, %726
  %728 = add i32 %711, %727
  %729 = add i32 %728, %721
  %730 = icmp ugt i32 %168, 4
  br i1 %730, label %733, label %731

731:                                              ; preds = %696
  %732 = zext nneg i32 %699 to i64
  br label %747

733:                                              ; preds = %696
  %734 = tail call i32 @llvm.fshl.i32(i32 %147, i32 %147, i32 25)
  %735 = tail call i32 @llvm.fshl.i32(i32 %147, i32 %147, i32 14)
  %736 = xor i32 %734, %735
  %737 = lshr i32 %147, 3
  %738 = xor i32 %736, %737
  %739 = add i32 %738, %391
  %740 = tail call i32 @llvm.fshl.i32(i32 %646, i32 %646, i32 15)
  %741 = tail call i32 @llvm.fshl.i32(i32 %646, i32 %646, i32 13)
  %742 = xor i32 %740, %741
  %743 = lshr i32 %646, 10
  %744 = xor i32 %742, %743
  %745 = add i32 %739, %148
  %746 = add i32 %745, %744
  store i32 %746, ptr %95, align 4, !tbaa !2
  br label %747

747:                                              ; preds = %733, %731
  %748 = phi i32 [ %148, %731 ], [ %746, %733 ]
  %749 = phi i64 [ %732, %731 ], [ 11, %733 ]
  %750 = add nuw nsw i32 %168, 12
  %751 = zext nneg i32 %699 to i64
  %752 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %751
  %753 = load i32, ptr %752, align 4, !tbaa !2
  %754 = getelementptr inbounds nuw i32, ptr %3, i64 %749
  %755 = load i32, ptr %754, align 4, !tbaa !2
  %756 = and i32 %671, %722
  %757 = xor i32 %722, -1
  %758 = and i32 %620, %757
  %759 = xor i32 %627, %678
  %760 = and i32 %759, %729
  %761 = and i32 %627, %678
  %762 = xor i32 %760, %761
  %763 = tail call i32 @llvm.fshl.i32(i32 %722, i32 %722, i32 26)
  %764 = tail call i32 @llvm.fshl.i32(i32 %722, i32 %722, i32 21)
  %765 = xor i32 %763, %764
  %766 = tail call i32 @llvm.fshl.i32(i32 %722, i32 %722, i32 7)
  %767 = xor i32 %765, %766
  %768 = add i32 %758, %756
  %769 = add i32 %768, %767
  %770 = add i32 %769, %569
  %771 = add i32 %770, %753
  %772 = add i32 %771, %755
  %773 = add i32 %576, %772
  %774 = tail call i32 @llvm.fshl.i32(i32 %729, i32 %729, i32 30)
  %775 = tail call i32 @llvm.fshl.i32(i32 %729, i32 %729, i32 19)
  %776 = xor i32 %774, %775
  %777 = tail call i32 @llvm.fshl.i32(i32 %729, i32 %729, i32 10)
  %778 = xor i32 %776, %777
  %779 = add i32 %762, %778
  %780 = add i32 %779, %772
  %781 = icmp ugt i32 %168, 3
  br i1 %781, label %784, label %782

782:                                              ; preds = %747
  %783 = zext nneg i32 %750 to i64
  br label %798

784:                                              ; preds = %747
  %785 = tail call i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 25)
  %786 = tail call i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 14)
  %787 = xor i32 %785, %786
  %788 = lshr i32 %144, 3
  %789 = xor i32 %787, %788
  %790 = add i32 %789, %442
  %791 = tail call i32 @llvm.fshl.i32(i32 %697, i32 %697, i32 15)
  %792 = tail call i32 @llvm.fshl.i32(i32 %697, i32 %697, i32 13)
  %793 = xor i32 %791, %792
  %794 = lshr i32 %697, 10
  %795 = xor i32 %793, %794
  %796 = add i32 %790, %147
  %797 = add i32 %796, %795
  store i32 %797, ptr %96, align 4, !tbaa !2
  br label %798

798:                                              ; preds = %784, %782
  %799 = phi i32 [ %147, %782 ], [ %797, %784 ]
  %800 = phi i64 [ %783, %782 ], [ 12, %784 ]
  %801 = add nuw nsw i32 %168, 13
  %802 = zext nneg i32 %750 to i64
  %803 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %802
  %804 = load i32, ptr %803, align 4, !tbaa !2
  %805 = getelementptr inbounds nuw i32, ptr %3, i64 %800
  %806 = load i32, ptr %805, align 4, !tbaa !2
  %807 = and i32 %722, %773
  %808 = xor i32 %773, -1
  %809 = and i32 %671, %808
  %810 = xor i32 %678, %729
  %811 = and i32 %810, %780
  %812 = and i32 %678, %729
  %813 = xor i32 %811, %812
  %814 = tail call i32 @llvm.fshl.i32(i32 %773, i32 %773, i32 26)
  %815 = tail call i32 @llvm.fshl.i32(i32 %773, i32 %773, i32 21)
  %816 = xor i32 %814, %815
  %817 = tail call i32 @llvm.fshl.i32(i32 %773, i32 %773, i32 7)
  %818 = xor i32 %816, %817
  %819 = add i32 %809, %807
  %820 = add i32 %819, %818
  %821 = add i32 %820, %620
  %822 = add i32 %821, %804
  %823 = add i32 %822, %806
  %824 = add i32 %627, %823
  %825 = tail call i32 @llvm.fshl.i32(i32 %780, i32 %780, i32 30)
  %826 = tail call i32 @llvm.fshl.i32(i32 %780, i32 %780, i32 19)
  %827 = xor i32 %825, %826
  %828 = tail call i32 @llvm.fshl.i32(i32 %780, i32 %780, i32 10)
  %829 = xor i32 %827, %828
  %830 = add i32 %813, %829
  %831 = add i32 %830, %823
  %832 = icmp ugt i32 %168, 2
  br i1 %832, label %835, label %833

833:                                              ; preds = %798
  %834 = zext nneg i32 %801 to i64
  br label %849

835:                                              ; preds = %798
  %836 = tail call i32 @llvm.fshl.i32(i32 %145, i32 %145, i32 25)
  %837 = tail call i32 @llvm.fshl.i32(i32 %145, i32 %145, i32 14)
  %838 = xor i32 %836, %837
  %839 = lshr i32 %145, 3
  %840 = xor i32 %838, %839
  %841 = add i32 %840, %493
  %842 = tail call i32 @llvm.fshl.i32(i32 %748, i32 %748, i32 15)
  %843 = tail call i32 @llvm.fshl.i32(i32 %748, i32 %748, i32 13)
  %844 = xor i32 %842, %843
  %845 = lshr i32 %748, 10
  %846 = xor i32 %844, %845
  %847 = add i32 %841, %144
  %848 = add i32 %847, %846
  store i32 %848, ptr %97, align 4, !tbaa !2
  br label %849

849:                                              ; preds = %835, %833
  %850 = phi i32 [ %144, %833 ], [ %848, %835 ]
  %851 = phi i64 [ %834, %833 ], [ 13, %835 ]
  %852 = add nuw nsw i32 %168, 14
  %853 = zext nneg i32 %801 to i64
  %854 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %853
  %855 = load i32, ptr %854, align 4, !tbaa !2
  %856 = getelementptr inbounds nuw i32, ptr %3, i64 %851
  %857 = load i32, ptr %856, align 4, !tbaa !2
  %858 = and i32 %773, %824
  %859 = xor i32 %824, -1
  %860 = and i32 %722, %859
  %861 = xor i32 %729, %780
  %862 = and i32 %861, %831
  %863 = and i32 %729, %780
  %864 = xor i32 %862, %863
  %865 = tail call i32 @llvm.fshl.i32(i32 %824, i32 %824, i32 26)
  %866 = tail call i32 @llvm.fshl.i32(i32 %824, i32 %824, i32 21)
  %867 = xor i32 %865, %866
  %868 = tail call i32 @llvm.fshl.i32(i32 %824, i32 %824, i32 7)
  %869 = xor i32 %867, %868
  %870 = add i32 %860, %858
  %871 = add i32 %870, %869
  %872 = add i32 %871, %671
  %873 = add i32 %872, %855
  %874 = add i32 %873, %857
  %875 = add i32 %678, %874
  %876 = tail call i32 @llvm.fshl.i32(i32 %831, i32 %831, i32 30)
  %877 = tail call i32 @llvm.fshl.i32(i32 %831, i32 %831, i32 19)
  %878 = xor i32 %876, %877
  %879 = tail call i32 @llvm.fshl.i32(i32 %831, i32 %831, i32 10)
  %880 = xor i32 %878, %879
  %881 = add i32 %864, %880
  %882 = add i32 %881, %874
  %883 = icmp ugt i32 %168, 1
  br i1 %883, label %886, label %884

884:                                              ; preds = %849
  %885 = zext nneg i32 %852 to i64
  br label %900

886:                                              ; preds = %849
  %887 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 25)
  %888 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 14)
  %889 = xor i32 %887, %888
  %890 = lshr i32 %146, 3
  %891 = xor i32 %889, %890
  %892 = add i32 %891, %544
  %893 = tail call i32 @llvm.fshl.i32(i32 %799, i32 %799, i32 15)
  %894 = tail call i32 @llvm.fshl.i32(i32 %799, i32 %799, i32 13)
  %895 = xor i32 %893, %894
  %896 = lshr i32 %799, 10
  %897 = xor i32 %895, %896
  %898 = add i32 %892, %145
  %899 = add i32 %898, %897
  store i32 %899, ptr %98, align 4, !tbaa !2
  br label %900

900:                                              ; preds = %886, %884
  %901 = phi i32 [ %145, %884 ], [ %899, %886 ]
  %902 = phi i64 [ %885, %884 ], [ 14, %886 ]
  %903 = zext nneg i32 %852 to i64
  %904 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %903
  %905 = load i32, ptr %904, align 4, !tbaa !2
  %906 = getelementptr inbounds nuw i32, ptr %3, i64 %902
  %907 = load i32, ptr %906, align 4, !tbaa !2
  %908 = and i32 %824, %875
  %909 = xor i32 %875, -1
  %910 = and i32 %773, %909
  %911 = xor i32 %780, %831
  %912 = and i32 %911, %882
  %913 = and i32 %780, %831
  %914 = xor i32 %912, %913
  %915 = tail call i32 @llvm.fshl.i32(i32 %875, i32 %875, i32 26)
  %916 = tail call i32 @llvm.fshl.i32(i32 %875, i32 %875, i32 21)
  %917 = xor i32 %915, %916
  %918 = tail call i32 @llvm.fshl.i32(i32 %875, i32 %875, i32 7)
  %919 = xor i32 %917, %918
  %920 = add i32 %910, %908
  %921 = add i32 %920, %919
  %922 = add i32 %921, %722
  %923 = add i32 %922, %905
  %924 = add i32 %923, %907
  %925 = add i32 %729, %924
  %926 = tail call i32 @llvm.fshl.i32(i32 %882, i32 %882, i32 30)
  %927 = tail call i32 @llvm.fshl.i32(i32 %882, i32 %882, i32 19)
  %928 = xor i32 %926, %927
  %929 = tail call i32 @llvm.fshl.i32(i32 %882, i32 %882, i32 10)
  %930 = xor i32 %928, %929
  %931 = add i32 %914, %930
  %932 = add i32 %931, %924
  %933 = icmp eq i32 %168, 0
  br i1 %933, label %949, label %934

934:                                              ; preds = %900
  %935 = add nuw nsw i32 %168, 16
  %936 = tail call i32 @llvm.fshl.i32(i32 %187, i32 %187, i32 25)
  %937 = tail call i32 @llvm.fshl.i32(i32 %187, i32 %187, i32 14)
  %938 = xor i32 %936, %937
  %939 = lshr i32 %187, 3
  %940 = xor i32 %938, %939
  %941 = add i32 %940, %595
  %942 = tail call i32 @llvm.fshl.i32(i32 %850, i32 %850, i32 15)
  %943 = tail call i32 @llvm.fshl.i32(i32 %850, i32 %850, i32 13)
  %944 = xor i32 %942, %943
  %945 = lshr i32 %850, 10
  %946 = xor i32 %944, %945
  %947 = add i32 %941, %146
  %948 = add i32 %947, %946
  store i32 %948, ptr %99, align 4, !tbaa !2
  br label %949

949:                                              ; preds = %900, %934
  %950 = phi i32 [ %948, %934 ], [ %146, %900 ]
  %951 = phi i32 [ %935, %934 ], [ 16, %900 ]
  %952 = sext i32 %168 to i64
  %953 = getelementptr inbounds nuw i32, ptr @round_constants, i64 %952
  %954 = getelementptr inbounds nuw i8, ptr %953, i64 60
  %955 = load i32, ptr %954, align 4, !tbaa !2
  %956 = and i32 %875, %925
  %957 = xor i32 %925, -1
  %958 = and i32 %824, %957
  %959 = xor i32 %831, %882
  %960 = and i32 %959, %932
  %961 = and i32 %831, %882
  %962 = xor i32 %960, %961
  %963 = tail call i32 @llvm.fshl.i32(i32 %925, i32 %925, i32 26)
  %964 = tail call i32 @llvm.fshl.i32(i32 %925, i32 %925, i32 21)
  %965 = xor i32 %963, %964
  %966 = tail call i32 @llvm.fshl.i32(i32 %925, i32 %925, i32 7)
  %967 = xor i32 %965, %966
  %968 = add i32 %958, %956
  %969 = add i32 %968, %967
  %970 = add i32 %969, %773
  %971 = add i32 %970, %955
  %972 = add i32 %971, %950
  %973 = add i32 %780, %972
  %974 = tail call i32 @llvm.fshl.i32(i32 %932, i32 %932, i32 30)
  %975 = tail call i32 @llvm.fshl.i32(i32 %932, i32 %932, i32 19)
  %976 = xor i32 %974, %975
  %977 = tail call i32 @llvm.fshl.i32(i32 %932, i32 %932, i32 10)
  %978 = xor i32 %976, %977
  %979 = add i32 %962, %978
  %980 = add i32 %979, %972
  %981 = icmp eq i32 %951, 64
  br i1 %981, label %102, label %143, !llvm.loop !6
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bswap.i32(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #4

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
