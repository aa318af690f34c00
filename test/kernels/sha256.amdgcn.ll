; ModuleID = 'sha256.c'
source_filename = "sha256.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@round_constants = internal unnamed_addr addrspace(4) constant [64 x i32] [i32 1116352408, i32 1899447441, i32 -1245643825, i32 -373957723, i32 961987163, i32 1508970993, i32 -1841331548, i32 -1424204075, i32 -670586216, i32 310598401, i32 607225278, i32 1426881987, i32 1925078388, i32 -2132889090, i32 -1680079193, i32 -1046744716, i32 -459576895, i32 -272742522, i32 264347078, i32 604807628, i32 770255983, i32 1249150122, i32 1555081692, i32 1996064986, i32 -1740746414, i32 -1473132947, i32 -1341970488, i32 -1084653625, i32 -958395405, i32 -710438585, i32 113926993, i32 338241895, i32 666307205, i32 773529912, i32 1294757372, i32 1396182291, i32 1695183700, i32 1986661051, i32 -2117940946, i32 -1838011259, i32 -1564481375, i32 -1474664885, i32 -1035236496, i32 -949202525, i32 -778901479, i32 -694614492, i32 -200395387, i32 275423344, i32 430227734, i32 506948616, i32 659060556, i32 883997877, i32 958139571, i32 1322822218, i32 1537002063, i32 1747873779, i32 1955562222, i32 2024104815, i32 -2067236844, i32 -1933114872, i32 -1866530822, i32 -1538233109, i32 -1090935817, i32 -965641998], align 4

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @sha256(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1) local_unnamed_addr #0 {
  %3 = addrspacecast ptr %0 to ptr addrspace(1)
  %4 = addrspacecast ptr %1 to ptr addrspace(1)
  %5 = alloca [16 x i32], align 4, addrspace(5)
  %6 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !7, !invariant.load !8, !noundef !8
  %10 = zext nneg i16 %9 to i32
  %11 = mul i32 %6, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %13 = add i32 %11, %12
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %5) #5
  %14 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 52
  store i64 0, ptr addrspace(5) %14, align 4
  %15 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 48
  store i32 -2147483648, ptr addrspace(5) %15, align 4
  %16 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 60
  store i32 384, ptr addrspace(5) %16, align 4
  %17 = mul i32 %13, 12
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %18
  %20 = load i32, ptr addrspace(1) %19, align 4, !tbaa !3, !amdgpu.noclobber !8
  %21 = tail call i32 @llvm.bswap.i32(i32 %20)
  store i32 %21, ptr addrspace(5) %5, align 4, !tbaa !3
  %22 = or disjoint i32 %17, 1
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %23
  %25 = load i32, ptr addrspace(1) %24, align 4, !tbaa !3, !amdgpu.noclobber !8
  %26 = tail call i32 @llvm.bswap.i32(i32 %25)
  %27 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 4
  store i32 %26, ptr addrspace(5) %27, align 4, !tbaa !3
  %28 = or disjoint i32 %17, 2
  %29 = zext i32 %28 to i64
  %30 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %29
  %31 = load i32, ptr addrspace(1) %30, align 4, !tbaa !3, !amdgpu.noclobber !8
  %32 = tail call i32 @llvm.bswap.i32(i32 %31)
  %33 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 8
  store i32 %32, ptr addrspace(5) %33, align 4, !tbaa !3
  %34 = or disjoint i32 %17, 3
  %35 = zext i32 %34 to i64
  %36 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %35
  %37 = load i32, ptr addrspace(1) %36, align 4, !tbaa !3, !amdgpu.noclobber !8
  %38 = tail call i32 @llvm.bswap.i32(i32 %37)
  %39 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 12
  store i32 %38, ptr addrspace(5) %39, align 4, !tbaa !3
  %40 = add i32 %17, 4
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %41
  %43 = load i32, ptr addrspace(1) %42, align 4, !tbaa !3, !amdgpu.noclobber !8
  %44 = tail call i32 @llvm.bswap.i32(i32 %43)
  %45 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 16
  store i32 %44, ptr addrspace(5) %45, align 4, !tbaa !3
  %46 = add i32 %17, 5
  %47 = zext i32 %46 to i64
  %48 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %47
  %49 = load i32, ptr addrspace(1) %48, align 4, !tbaa !3, !amdgpu.noclobber !8
  %50 = tail call i32 @llvm.bswap.i32(i32 %49)
  %51 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 20
  store i32 %50, ptr addrspace(5) %51, align 4, !tbaa !3
  %52 = add i32 %17, 6
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %53
  %55 = load i32, ptr addrspace(1) %54, align 4, !tbaa !3, !amdgpu.noclobber !8
  %56 = tail call i32 @llvm.bswap.i32(i32 %55)
  %57 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 24
  store i32 %56, ptr addrspace(5) %57, align 4, !tbaa !3
  %58 = add i32 %17, 7
  %59 = zext i32 %58 to i64
  %60 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %59
  %61 = load i32, ptr addrspace(1) %60, align 4, !tbaa !3, !amdgpu.noclobber !8
  %62 = tail call i32 @llvm.bswap.i32(i32 %61)
  %63 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 28
  store i32 %62, ptr addrspace(5) %63, align 4, !tbaa !3
  %64 = add i32 %17, 8
  %65 = zext i32 %64 to i64
  %66 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %65
  %67 = load i32, ptr addrspace(1) %66, align 4, !tbaa !3, !amdgpu.noclobber !8
  %68 = tail call i32 @llvm.bswap.i32(i32 %67)
  %69 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 32
  store i32 %68, ptr addrspace(5) %69, align 4, !tbaa !3
  %70 = add i32 %17, 9
  %71 = zext i32 %70 to i64
  %72 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %71
  %73 = load i32, ptr addrspace(1) %72, align 4, !tbaa !3, !amdgpu.noclobber !8
  %74 = tail call i32 @llvm.bswap.i32(i32 %73)
  %75 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 36
  store i32 %74, ptr addrspace(5) %75, align 4, !tbaa !3
  %76 = add i32 %17, 10
  %77 = zext i32 %76 to i64
  %78 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %77
  %79 = load i32, ptr addrspace(1) %78, align 4, !tbaa !3, !amdgpu.noclobber !8
  %80 = tail call i32 @llvm.bswap.i32(i32 %79)
  %81 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 40
  store i32 %80, ptr addrspace(5) %81, align 4, !tbaa !3
  %82 = add i32 %17, 11
  %83 = zext i32 %82 to i64
  %84 = getelementptr inbounds nuw i32, ptr addrspace(1) %3, i64 %83
  %85 = load i32, ptr addrspace(1) %84, align 4, !tbaa !3, !amdgpu.noclobber !8
  %86 = tail call i32 @llvm.bswap.i32(i32 %85)
  %87 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 44
  store i32 %86, ptr addrspace(5) %87, align 4, !tbaa !3
  %88 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 56
  %89 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 4
  %90 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 8
  %91 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 12
  %92 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 52
  %93 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 16
  %94 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 20
  %95 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 24
  %96 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 28
  %97 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 32
  %98 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 36
  %99 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 40
  %100 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 44
  %101 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 48
  %102 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 52
  %103 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 56
  %104 = getelementptr inbounds nuw i8, ptr addrspace(5) %5, i32 60
  %105 = load i32, ptr addrspace(5) %88, align 4
  %106 = load i32, ptr addrspace(5) %92, align 4
  br label %148

107:                                              ; preds = %997
  %108 = shl i32 %13, 3
  %109 = add i32 %1028, 1779033703
  %110 = tail call i32 @llvm.bswap.i32(i32 %109)
  %111 = zext i32 %108 to i64
  %112 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %111
  store i32 %110, ptr addrspace(1) %112, align 4, !tbaa !3
  %113 = add i32 %977, -1150833019
  %114 = tail call i32 @llvm.bswap.i32(i32 %113)
  %115 = or disjoint i32 %108, 1
  %116 = zext i32 %115 to i64
  %117 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %116
  store i32 %114, ptr addrspace(1) %117, align 4, !tbaa !3
  %118 = add i32 %925, 1013904242
  %119 = tail call i32 @llvm.bswap.i32(i32 %118)
  %120 = or disjoint i32 %108, 2
  %121 = zext i32 %120 to i64
  %122 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %121
  store i32 %119, ptr addrspace(1) %122, align 4, !tbaa !3
  %123 = add i32 %872, -1521486534
  %124 = tail call i32 @llvm.bswap.i32(i32 %123)
  %125 = or disjoint i32 %108, 3
  %126 = zext i32 %125 to i64
  %127 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %126
  store i32 %124, ptr addrspace(1) %127, align 4, !tbaa !3
  %128 = add i32 %1021, 1359893119
  %129 = tail call i32 @llvm.bswap.i32(i32 %128)
  %130 = or disjoint i32 %108, 4
  %131 = zext i32 %130 to i64
  %132 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %131
  store i32 %129, ptr addrspace(1) %132, align 4, !tbaa !3
  %133 = add i32 %970, -1694144372
  %134 = tail call i32 @llvm.bswap.i32(i32 %133)
  %135 = or disjoint i32 %108, 5
  %136 = zext i32 %135 to i64
  %137 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %136
  store i32 %134, ptr addrspace(1) %137, align 4, !tbaa !3
  %138 = add i32 %918, 528734635
  %139 = tail call i32 @llvm.bswap.i32(i32 %138)
  %140 = or disjoint i32 %108, 6
  %141 = zext i32 %140 to i64
  %142 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %141
  store i32 %139, ptr addrspace(1) %142, align 4, !tbaa !3
  %143 = add i32 %865, 1541459225
  %144 = tail call i32 @llvm.bswap.i32(i32 %143)
  %145 = or disjoint i32 %108, 7
  %146 = zext i32 %145 to i64
  %147 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %146
  store i32 %144, ptr addrspace(1) %147, align 4, !tbaa !3
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %5) #5
  ret void

148:                                              ; preds = %997, %2
  %149 = phi i32 [ %106, %2 ], [ %893, %997 ]
  %150 = phi i32 [ %105, %2 ], [ %945, %997 ]
  %151 = phi i32 [ 384, %2 ], [ %998, %997 ]
  %152 = phi i32 [ -2147483648, %2 ], [ %840, %997 ]
  %153 = phi i32 [ %86, %2 ], [ %787, %997 ]
  %154 = phi i32 [ %80, %2 ], [ %734, %997 ]
  %155 = phi i32 [ %74, %2 ], [ %681, %997 ]
  %156 = phi i32 [ %68, %2 ], [ %628, %997 ]
  %157 = phi i32 [ %62, %2 ], [ %575, %997 ]
  %158 = phi i32 [ %56, %2 ], [ %522, %997 ]
  %159 = phi i32 [ %50, %2 ], [ %469, %997 ]
  %160 = phi i32 [ %44, %2 ], [ %416, %997 ]
  %161 = phi i32 [ %38, %2 ], [ %361, %997 ]
  %162 = phi i32 [ %32, %2 ], [ %304, %997 ]
  %163 = phi i32 [ %26, %2 ], [ %245, %997 ]
  %164 = phi i32 [ %21, %2 ], [ %184, %997 ]
  %165 = phi i32 [ 0, %2 ], [ %982, %997 ]
  %166 = phi <8 x i32> [ <i32 1779033703, i32 -1150833019, i32 1013904242, i32 -1521486534, i32 1359893119, i32 -1694144372, i32 528734635, i32 1541459225>, %2 ], [ %1031, %997 ]
  %167 = icmp eq i32 %165, 0
  %168 = or disjoint i32 %165, 1
  br i1 %167, label %183, label %169

169:                                              ; preds = %148
  %170 = tail call i32 @llvm.fshl.i32(i32 %163, i32 %163, i32 25)
  %171 = tail call i32 @llvm.fshl.i32(i32 %163, i32 %163, i32 14)
  %172 = xor i32 %170, %171
  %173 = lshr i32 %163, 3
  %174 = xor i32 %172, %173
  %175 = add i32 %174, %155
  %176 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 15)
  %177 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 13)
  %178 = xor i32 %176, %177
  %179 = lshr i32 %150, 10
  %180 = xor i32 %178, %179
  %181 = add i32 %175, %164
  %182 = add i32 %181, %180
  store i32 %182, ptr addrspace(5) %5, align 4, !tbaa !3
  br label %183

183:                                              ; preds = %148, %169
  %184 = phi i32 [ %182, %169 ], [ %164, %148 ]
  %185 = phi i32 [ 0, %169 ], [ %165, %148 ]
  %186 = zext nneg i32 %165 to i64
  %187 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %186
  %188 = load i32, ptr addrspace(4) %187, align 4, !tbaa !3
  %189 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %185
  %190 = load i32, ptr addrspace(5) %189, align 4, !tbaa !3
  %191 = extractelement <8 x i32> %166, i64 3
  %192 = shufflevector <8 x i32> %166, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %193 = extractelement <8 x i32> %166, i64 0
  %194 = extractelement <8 x i32> %166, i64 4
  %195 = extractelement <8 x i32> %166, i64 5
  %196 = and i32 %194, %195
  %197 = xor i32 %194, -1
  %198 = extractelement <8 x i32> %166, i64 6
  %199 = and i32 %198, %197
  %200 = extractelement <8 x i32> %166, i64 1
  %201 = extractelement <8 x i32> %166, i64 2
  %202 = xor i32 %200, %201
  %203 = and i32 %202, %193
  %204 = and i32 %200, %201
  %205 = xor i32 %203, %204
  %206 = extractelement <8 x i32> %166, i64 7
  %207 = tail call i32 @llvm.fshl.i32(i32 %194, i32 %194, i32 26)
  %208 = tail call i32 @llvm.fshl.i32(i32 %194, i32 %194, i32 21)
  %209 = xor i32 %207, %208
  %210 = tail call i32 @llvm.fshl.i32(i32 %194, i32 %194, i32 7)
  %211 = xor i32 %209, %210
  %212 = add i32 %199, %206
  %213 = add i32 %212, %196
  %214 = add i32 %213, %211
  %215 = add i32 %214, %188
  %216 = add i32 %215, %190
  %217 = add i32 %191, %216
  %218 = tail call i32 @llvm.fshl.i32(i32 %193, i32 %193, i32 30)
  %219 = tail call i32 @llvm.fshl.i32(i32 %193, i32 %193, i32 19)
  %220 = xor i32 %218, %219
  %221 = tail call i32 @llvm.fshl.i32(i32 %193, i32 %193, i32 10)
  %222 = xor i32 %220, %221
  %223 = add i32 %205, %222
  %224 = add i32 %223, %216
  %225 = insertelement <8 x i32> %192, i32 %224, i64 0
  %226 = shufflevector <8 x i32> %225, <8 x i32> %166, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %227 = insertelement <8 x i32> %226, i32 %217, i64 4
  %228 = icmp eq i32 %165, 0
  %229 = or disjoint i32 %165, 2
  br i1 %228, label %244, label %230

230:                                              ; preds = %183
  %231 = tail call i32 @llvm.fshl.i32(i32 %162, i32 %162, i32 25)
  %232 = tail call i32 @llvm.fshl.i32(i32 %162, i32 %162, i32 14)
  %233 = xor i32 %231, %232
  %234 = lshr i32 %162, 3
  %235 = xor i32 %233, %234
  %236 = add i32 %235, %154
  %237 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 15)
  %238 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 13)
  %239 = xor i32 %237, %238
  %240 = lshr i32 %151, 10
  %241 = xor i32 %239, %240
  %242 = add i32 %236, %163
  %243 = add i32 %242, %241
  store i32 %243, ptr addrspace(5) %89, align 4, !tbaa !3
  br label %244

244:                                              ; preds = %230, %183
  %245 = phi i32 [ %243, %230 ], [ %163, %183 ]
  %246 = phi i32 [ 1, %230 ], [ %168, %183 ]
  %247 = zext nneg i32 %168 to i64
  %248 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %247
  %249 = load i32, ptr addrspace(4) %248, align 4, !tbaa !3
  %250 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %246
  %251 = load i32, ptr addrspace(5) %250, align 4, !tbaa !3
  %252 = extractelement <8 x i32> %166, i64 2
  %253 = shufflevector <8 x i32> %227, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %254 = extractelement <8 x i32> %166, i64 4
  %255 = and i32 %217, %254
  %256 = xor i32 %217, -1
  %257 = extractelement <8 x i32> %166, i64 5
  %258 = and i32 %257, %256
  %259 = extractelement <8 x i32> %166, i64 0
  %260 = extractelement <8 x i32> %166, i64 1
  %261 = xor i32 %259, %260
  %262 = and i32 %261, %224
  %263 = and i32 %259, %260
  %264 = xor i32 %262, %263
  %265 = extractelement <8 x i32> %166, i64 6
  %266 = tail call i32 @llvm.fshl.i32(i32 %217, i32 %217, i32 26)
  %267 = tail call i32 @llvm.fshl.i32(i32 %217, i32 %217, i32 21)
  %268 = xor i32 %266, %267
  %269 = tail call i32 @llvm.fshl.i32(i32 %217, i32 %217, i32 7)
  %270 = xor i32 %268, %269
  %271 = add i32 %258, %265
  %272 = add i32 %271, %255
  %273 = add i32 %272, %270
  %274 = add i32 %273, %249
  %275 = add i32 %274, %251
  %276 = add i32 %252, %275
  %277 = tail call i32 @llvm.fshl.i32(i32 %224, i32 %224, i32 30)
  %278 = tail call i32 @llvm.fshl.i32(i32 %224, i32 %224, i32 19)
  %279 = xor i32 %277, %278
  %280 = tail call i32 @llvm.fshl.i32(i32 %224, i32 %224, i32 10)
  %281 = xor i32 %279, %280
  %282 = add i32 %264, %281
  %283 = add i32 %282, %275
  %284 = insertelement <8 x i32> %253, i32 %283, i64 0
  %285 = shufflevector <8 x i32> %284, <8 x i32> %226, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %286 = insertelement <8 x i32> %285, i32 %276, i64 4
  %287 = icmp eq i32 %165, 0
  %288 = or disjoint i32 %165, 3
  br i1 %287, label %303, label %289

289:                                              ; preds = %244
  %290 = tail call i32 @llvm.fshl.i32(i32 %161, i32 %161, i32 25)
  %291 = tail call i32 @llvm.fshl.i32(i32 %161, i32 %161, i32 14)
  %292 = xor i32 %290, %291
  %293 = lshr i32 %161, 3
  %294 = xor i32 %292, %293
  %295 = add i32 %294, %153
  %296 = tail call i32 @llvm.fshl.i32(i32 %184, i32 %184, i32 15)
  %297 = tail call i32 @llvm.fshl.i32(i32 %184, i32 %184, i32 13)
  %298 = xor i32 %296, %297
  %299 = lshr i32 %184, 10
  %300 = xor i32 %298, %299
  %301 = add i32 %295, %162
  %302 = add i32 %301, %300
  store i32 %302, ptr addrspace(5) %90, align 4, !tbaa !3
  br label %303

303:                                              ; preds = %289, %244
  %304 = phi i32 [ %302, %289 ], [ %162, %244 ]
  %305 = phi i32 [ 2, %289 ], [ %229, %244 ]
  %306 = zext nneg i32 %229 to i64
  %307 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %306
  %308 = load i32, ptr addrspace(4) %307, align 4, !tbaa !3
  %309 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %305
  %310 = load i32, ptr addrspace(5) %309, align 4, !tbaa !3
  %311 = extractelement <8 x i32> %166, i64 1
  %312 = shufflevector <8 x i32> %286, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %313 = and i32 %276, %217
  %314 = xor i32 %276, -1
  %315 = extractelement <8 x i32> %166, i64 4
  %316 = and i32 %315, %314
  %317 = extractelement <8 x i32> %166, i64 0
  %318 = xor i32 %224, %317
  %319 = and i32 %318, %283
  %320 = and i32 %224, %317
  %321 = xor i32 %319, %320
  %322 = extractelement <8 x i32> %166, i64 5
  %323 = tail call i32 @llvm.fshl.i32(i32 %276, i32 %276, i32 26)
  %324 = tail call i32 @llvm.fshl.i32(i32 %276, i32 %276, i32 21)
  %325 = xor i32 %323, %324
  %326 = tail call i32 @llvm.fshl.i32(i32 %276, i32 %276, i32 7)
  %327 = xor i32 %325, %326
  %328 = add i32 %316, %322
  %329 = add i32 %328, %313
  %330 = add i32 %329, %327
  %331 = add i32 %330, %308
  %332 = add i32 %331, %310
  %333 = add i32 %311, %332
  %334 = tail call i32 @llvm.fshl.i32(i32 %283, i32 %283, i32 30)
  %335 = tail call i32 @llvm.fshl.i32(i32 %283, i32 %283, i32 19)
  %336 = xor i32 %334, %335
  %337 = tail call i32 @llvm.fshl.i32(i32 %283, i32 %283, i32 10)
  %338 = xor i32 %336, %337
  %339 = add i32 %321, %338
  %340 = add i32 %339, %332
  %341 = insertelement <8 x i32> %312, i32 %340, i64 0
  %342 = shufflevector <8 x i32> %341, <8 x i32> %285, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %343 = insertelement <8 x i32> %342, i32 %333, i64 4
  %344 = icmp eq i32 %165, 0
  %345 = or disjoint i32 %165, 4
  br i1 %344, label %360, label %346

346:                                              ; preds = %303
  %347 = tail call i32 @llvm.fshl.i32(i32 %160, i32 %160, i32 25)
  %348 = tail call i32 @llvm.fshl.i32(i32 %160, i32 %160, i32 14)
  %349 = xor i32 %347, %348
  %350 = lshr i32 %160, 3
  %351 = xor i32 %349, %350
  %352 = add i32 %351, %152
  %353 = tail call i32 @llvm.fshl.i32(i32 %245, i32 %245, i32 15)
  %354 = tail call i32 @llvm.fshl.i32(i32 %245, i32 %245, i32 13)
  %355 = xor i32 %353, %354
  %356 = lshr i32 %245, 10
  %357 = xor i32 %355, %356
  %358 = add i32 %352, %161
  %359 = add i32 %358, %357
  store i32 %359, ptr addrspace(5) %91, align 4, !tbaa !3
  br label %360

360:                                              ; preds = %346, %303
  %361 = phi i32 [ %359, %346 ], [ %161, %303 ]
  %362 = phi i32 [ 3, %346 ], [ %288, %303 ]
  %363 = zext nneg i32 %288 to i64
  %364 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %363
  %365 = load i32, ptr addrspace(4) %364, align 4, !tbaa !3
  %366 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %362
  %367 = load i32, ptr addrspace(5) %366, align 4, !tbaa !3
  %368 = extractelement <8 x i32> %166, i64 0
  %369 = shufflevector <8 x i32> %343, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %370 = and i32 %333, %276
  %371 = xor i32 %333, -1
  %372 = and i32 %217, %371
  %373 = xor i32 %283, %224
  %374 = and i32 %373, %340
  %375 = and i32 %283, %224
  %376 = xor i32 %374, %375
  %377 = extractelement <8 x i32> %166, i64 4
  %378 = tail call i32 @llvm.fshl.i32(i32 %333, i32 %333, i32 26)
  %379 = tail call i32 @llvm.fshl.i32(i32 %333, i32 %333, i32 21)
  %380 = xor i32 %378, %379
  %381 = tail call i32 @llvm.fshl.i32(i32 %333, i32 %333, i32 7)
  %382 = xor i32 %380, %381
  %383 = add i32 %372, %377
  %384 = add i32 %383, %370
  %385 = add i32 %384, %382
  %386 = add i32 %385, %365
  %387 = add i32 %386, %367
  %388 = add i32 %368, %387
  %389 = tail call i32 @llvm.fshl.i32(i32 %340, i32 %340, i32 30)
  %390 = tail call i32 @llvm.fshl.i32(i32 %340, i32 %340, i32 19)
  %391 = xor i32 %389, %390
  %392 = tail call i32 @llvm.fshl.i32(i32 %340, i32 %340, i32 10)
  %393 = xor i32 %391, %392
  %394 = add i32 %376, %393
  %395 = add i32 %394, %387
  %396 = insertelement <8 x i32> %369, i32 %395, i64 0
  %397 = shufflevector <8 x i32> %396, <8 x i32> %342, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %398 = insertelement <8 x i32> %397, i32 %388, i64 4
  %399 = icmp eq i32 %165, 0
  %400 = or disjoint i32 %165, 5
  br i1 %399, label %415, label %401

401:                                              ; preds = %360
  %402 = tail call i32 @llvm.fshl.i32(i32 %159, i32 %159, i32 25)
  %403 = tail call i32 @llvm.fshl.i32(i32 %159, i32 %159, i32 14)
  %404 = xor i32 %402, %403
  %405 = lshr i32 %159, 3
  %406 = xor i32 %404, %405
  %407 = add i32 %406, %149
  %408 = tail call i32 @llvm.fshl.i32(i32 %304, i32 %304, i32 15)
  %409 = tail call i32 @llvm.fshl.i32(i32 %304, i32 %304, i32 13)
  %410 = xor i32 %408, %409
  %411 = lshr i32 %304, 10
  %412 = xor i32 %410, %411
  %413 = add i32 %407, %160
  %414 = add i32 %413, %412
  store i32 %414, ptr addrspace(5) %93, align 4, !tbaa !3
  br label %415

415:                                              ; preds = %401, %360
  %416 = phi i32 [ %414, %401 ], [ %160, %360 ]
  %417 = phi i32 [ 4, %401 ], [ %345, %360 ]
  %418 = zext nneg i32 %345 to i64
  %419 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %418
  %420 = load i32, ptr addrspace(4) %419, align 4, !tbaa !3
  %421 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %417
  %422 = load i32, ptr addrspace(5) %421, align 4, !tbaa !3
  %423 = shufflevector <8 x i32> %398, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %424 = and i32 %388, %333
  %425 = xor i32 %388, -1
  %426 = and i32 %276, %425
  %427 = xor i32 %340, %283
  %428 = and i32 %427, %395
  %429 = and i32 %340, %283
  %430 = xor i32 %428, %429
  %431 = tail call i32 @llvm.fshl.i32(i32 %388, i32 %388, i32 26)
  %432 = tail call i32 @llvm.fshl.i32(i32 %388, i32 %388, i32 21)
  %433 = xor i32 %431, %432
  %434 = tail call i32 @llvm.fshl.i32(i32 %388, i32 %388, i32 7)
  %435 = xor i32 %433, %434
  %436 = add i32 %426, %217
  %437 = add i32 %436, %424
  %438 = add i32 %437, %435
  %439 = add i32 %438, %420
  %440 = add i32 %439, %422
  %441 = add i32 %224, %440
  %442 = tail call i32 @llvm.fshl.i32(i32 %395, i32 %395, i32 30)
  %443 = tail call i32 @llvm.fshl.i32(i32 %395, i32 %395, i32 19)
  %444 = xor i32 %442, %443
  %445 = tail call i32 @llvm.fshl.i32(i32 %395, i32 %395, i32 10)
  %446 = xor i32 %444, %445
  %447 = add i32 %430, %446
  %448 = add i32 %447, %440
  %449 = insertelement <8 x i32> %423, i32 %448, i64 0
  %450 = shufflevector <8 x i32> %449, <8 x i32> %397, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %451 = insertelement <8 x i32> %450, i32 %441, i64 4
  %452 = icmp eq i32 %165, 0
  %453 = or disjoint i32 %165, 6
  br i1 %452, label %468, label %454

454:                                              ; preds = %415
  %455 = tail call i32 @llvm.fshl.i32(i32 %158, i32 %158, i32 25)
  %456 = tail call i32 @llvm.fshl.i32(i32 %158, i32 %158, i32 14)
  %457 = xor i32 %455, %456
  %458 = lshr i32 %158, 3
  %459 = xor i32 %457, %458
  %460 = add i32 %459, %150
  %461 = tail call i32 @llvm.fshl.i32(i32 %361, i32 %361, i32 15)
  %462 = tail call i32 @llvm.fshl.i32(i32 %361, i32 %361, i32 13)
  %463 = xor i32 %461, %462
  %464 = lshr i32 %361, 10
  %465 = xor i32 %463, %464
  %466 = add i32 %460, %159
  %467 = add i32 %466, %465
  store i32 %467, ptr addrspace(5) %94, align 4, !tbaa !3
  br label %468

468:                                              ; preds = %454, %415
  %469 = phi i32 [ %467, %454 ], [ %159, %415 ]
  %470 = phi i32 [ 5, %454 ], [ %400, %415 ]
  %471 = zext nneg i32 %400 to i64
  %472 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %471
  %473 = load i32, ptr addrspace(4) %472, align 4, !tbaa !3
  %474 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %470
  %475 = load i32, ptr addrspace(5) %474, align 4, !tbaa !3
  %476 = shufflevector <8 x i32> %451, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %477 = and i32 %441, %388
  %478 = xor i32 %441, -1
  %479 = and i32 %333, %478
  %480 = xor i32 %395, %340
  %481 = and i32 %480, %448
  %482 = and i32 %395, %340
  %483 = xor i32 %481, %482
  %484 = tail call i32 @llvm.fshl.i32(i32 %441, i32 %441, i32 26)
  %485 = tail call i32 @llvm.fshl.i32(i32 %441, i32 %441, i32 21)
  %486 = xor i32 %484, %485
  %487 = tail call i32 @llvm.fshl.i32(i32 %441, i32 %441, i32 7)
  %488 = xor i32 %486, %487
  %489 = add i32 %479, %276
  %490 = add i32 %489, %477
  %491 = add i32 %490, %488
  %492 = add i32 %491, %473
  %493 = add i32 %492, %475
  %494 = add i32 %283, %493
  %495 = tail call i32 @llvm.fshl.i32(i32 %448, i32 %448, i32 30)
  %496 = tail call i32 @llvm.fshl.i32(i32 %448, i32 %448, i32 19)
  %497 = xor i32 %495, %496
  %498 = tail call i32 @llvm.fshl.i32(i32 %448, i32 %448, i32 10)
  %499 = xor i32 %497, %498
  %500 = add i32 %483, %499
  %501 = add i32 %500, %493
  %502 = insertelement <8 x i32> %476, i32 %501, i64 0
  %503 = shufflevector <8 x i32> %502, <8 x i32> %450, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %504 = insertelement <8 x i32> %503, i32 %494, i64 4
  %505 = icmp eq i32 %165, 0
  %506 = or disjoint i32 %165, 7
  br i1 %505, label %521, label %507

507:                                              ; preds = %468
  %508 = tail call i32 @llvm.fshl.i32(i32 %157, i32 %157, i32 25)
  %509 = tail call i32 @llvm.fshl.i32(i32 %157, i32 %157, i32 14)
  %510 = xor i32 %508, %509
  %511 = lshr i32 %157, 3
  %512 = xor i32 %510, %511
  %513 = add i32 %512, %151
  %514 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 15)
  %515 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 13)
  %516 = xor i32 %514, %515
  %517 = lshr i32 %416, 10
  %518 = xor i32 %516, %517
  %519 = add i32 %513, %158
  %520 = add i32 %519, %518
  store i32 %520, ptr addrspace(5) %95, align 4, !tbaa !3
  br label %521

521:                                              ; preds = %507, %468
  %522 = phi i32 [ %520, %507 ], [ %158, %468 ]
  %523 = phi i32 [ 6, %507 ], [ %453, %468 ]
  %524 = zext nneg i32 %453 to i64
  %525 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %524
  %526 = load i32, ptr addrspace(4) %525, align 4, !tbaa !3
  %527 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %523
  %528 = load i32, ptr addrspace(5) %527, align 4, !tbaa !3
  %529 = shufflevector <8 x i32> %504, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %530 = and i32 %494, %441
  %531 = xor i32 %494, -1
  %532 = and i32 %388, %531
  %533 = xor i32 %448, %395
  %534 = and i32 %533, %501
  %535 = and i32 %448, %395
  %536 = xor i32 %534, %535
  %537 = tail call i32 @llvm.fshl.i32(i32 %494, i32 %494, i32 26)
  %538 = tail call i32 @llvm.fshl.i32(i32 %494, i32 %494, i32 21)
  %539 = xor i32 %537, %538
  %540 = tail call i32 @llvm.fshl.i32(i32 %494, i32 %494, i32 7)
  %541 = xor i32 %539, %540
  %542 = add i32 %532, %333
  %543 = add i32 %542, %530
  %544 = add i32 %543, %541
  %545 = add i32 %544, %526
  %546 = add i32 %545, %528
  %547 = add i32 %340, %546
  %548 = tail call i32 @llvm.fshl.i32(i32 %501, i32 %501, i32 30)
  %549 = tail call i32 @llvm.fshl.i32(i32 %501, i32 %501, i32 19)
  %550 = xor i32 %548, %549
  %551 = tail call i32 @llvm.fshl.i32(i32 %501, i32 %501, i32 10)
  %552 = xor i32 %550, %551
  %553 = add i32 %536, %552
  %554 = add i32 %553, %546
  %555 = insertelement <8 x i32> %529, i32 %554, i64 0
  %556 = shufflevector <8 x i32> %555, <8 x i32> %503, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %557 = insertelement <8 x i32> %556, i32 %547, i64 4
  %558 = icmp eq i32 %165, 0
  %559 = or disjoint i32 %165, 8
  br i1 %558, label %574, label %560

560:                                              ; preds = %521
  %561 = tail call i32 @llvm.fshl.i32(i32 %156, i32 %156, i32 25)
  %562 = tail call i32 @llvm.fshl.i32(i32 %156, i32 %156, i32 14)
  %563 = xor i32 %561, %562
  %564 = lshr i32 %156, 3
  %565 = xor i32 %563, %564
  %566 = add i32 %565, %184
  %567 = tail call i32 @llvm.fshl.i32(i32 %469, i32 %469, i32 15)
  %568 = tail call i32 @llvm.fshl.i32(i32 %469, i32 %469, i32 13)
  %569 = xor i32 %567, %568
  %570 = lshr i32 %469, 10
  %571 = xor i32 %569, %570
  %572 = add i32 %566, %157
  %573 = add i32 %572, %571
  store i32 %573, ptr addrspace(5) %96, align 4, !tbaa !3
  br label %574

574:                                              ; preds = %560, %521
  %575 = phi i32 [ %573, %560 ], [ %157, %521 ]
  %576 = phi i32 [ 7, %560 ], [ %506, %521 ]
  %577 = zext nneg i32 %506 to i64
  %578 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %577
  %579 = load i32, ptr addrspace(4) %578, align 4, !tbaa !3
  %580 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %576
  %581 = load i32, ptr addrspace(5) %580, align 4, !tbaa !3
  %582 = shufflevector <8 x i32> %557, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %583 = and i32 %547, %494
  %584 = xor i32 %547, -1
  %585 = and i32 %441, %584
  %586 = xor i32 %501, %448
  %587 = and i32 %586, %554
  %588 = and i32 %501, %448
  %589 = xor i32 %587, %588
  %590 = tail call i32 @llvm.fshl.i32(i32 %547, i32 %547, i32 26)
  %591 = tail call i32 @llvm.fshl.i32(i32 %547, i32 %547, i32 21)
  %592 = xor i32 %590, %591
  %593 = tail call i32 @llvm.fshl.i32(i32 %547, i32 %547, i32 7)
  %594 = xor i32 %592, %593
  %595 = add i32 %585, %388
  %596 = add i32 %595, %583
  %597 = add i32 %596, %594
  %598 = add i32 %597, %579
  %599 = add i32 %598, %581
  %600 = add i32 %395, %599
  %601 = tail call i32 @llvm.fshl.i32(i32 %554, i32 %554, i32 30)
  %602 = tail call i32 @llvm.fshl.i32(i32 %554, i32 %554, i32 19)
  %603 = xor i32 %601, %602
  %604 = tail call i32 @llvm.fshl.i32(i32 %554, i32 %554, i32 10)
  %605 = xor i32 %603, %604
  %606 = add i32 %589, %605
  %607 = add i32 %606, %599
  %608 = insertelement <8 x i32> %582, i32 %607, i64 0
  %609 = shufflevector <8 x i32> %608, <8 x i32> %556, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %610 = insertelement <8 x i32> %609, i32 %600, i64 4
  %611 = icmp eq i32 %165, 0
  %612 = or disjoint i32 %165, 9
  br i1 %611, label %627, label %613

613:                                              ; preds = %574
  %614 = tail call i32 @llvm.fshl.i32(i32 %155, i32 %155, i32 25)
  %615 = tail call i32 @llvm.fshl.i32(i32 %155, i32 %155, i32 14)
  %616 = xor i32 %614, %615
  %617 = lshr i32 %155, 3
  %618 = xor i32 %616, %617
  %619 = add i32 %618, %245
  %620 = tail call i32 @llvm.fshl.i32(i32 %522, i32 %522, i32 15)
  %621 = tail call i32 @llvm.fshl.i32(i32 %522, i32 %522, i32 13)
  %622 = xor i32 %620, %621
  %623 = lshr i32 %522, 10
  %624 = xor i32 %622, %623
  %625 = add i32 %619, %156
  %626 = add i32 %625, %624
  store i32 %626, ptr addrspace(5) %97, align 4, !tbaa !3
  br label %627

627:                                              ; preds = %613, %574
  %628 = phi i32 [ %626, %613 ], [ %156, %574 ]
  %629 = phi i32 [ 8, %613 ], [ %559, %574 ]
  %630 = zext nneg i32 %559 to i64
  %631 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %630
  %632 = load i32, ptr addrspace(4) %631, align 4, !tbaa !3
  %633 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %629
  %634 = load i32, ptr addrspace(5) %633, align 4, !tbaa !3
  %635 = shufflevector <8 x i32> %610, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %636 = and i32 %600, %547
  %637 = xor i32 %600, -1
  %638 = and i32 %494, %637
  %639 = xor i32 %554, %501
  %640 = and i32 %639, %607
  %641 = and i32 %554, %501
  %642 = xor i32 %640, %641
  %643 = tail call i32 @llvm.fshl.i32(i32 %600, i32 %600, i32 26)
  %644 = tail call i32 @llvm.fshl.i32(i32 %600, i32 %600, i32 21)
  %645 = xor i32 %643, %644
  %646 = tail call i32 @llvm.fshl.i32(i32 %600, i32 %600, i32 7)
  %647 = xor i32 %645, %646
  %648 = add i32 %638, %441
  %649 = add i32 %648, %636
  %650 = add i32 %649, %647
  %651 = add i32 %650, %632
  %652 = add i32 %651, %634
  %653 = add i32 %448, %652
  %654 = tail call i32 @llvm.fshl.i32(i32 %607, i32 %607, i32 30)
  %655 = tail call i32 @llvm.fshl.i32(i32 %607, i32 %607, i32 19)
  %656 = xor i32 %654, %655
  %657 = tail call i32 @llvm.fshl.i32(i32 %607, i32 %607, i32 10)
  %658 = xor i32 %656, %657
  %659 = add i32 %642, %658
  %660 = add i32 %659, %652
  %661 = insertelement <8 x i32> %635, i32 %660, i64 0
  %662 = shufflevector <8 x i32> %661, <8 x i32> %609, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %663 = insertelement <8 x i32> %662, i32 %653, i64 4
  %664 = icmp eq i32 %165, 0
  %665 = or disjoint i32 %165, 10
  br i1 %664, label %680, label %666

666:                                              ; preds = %627
  %667 = tail call i32 @llvm.fshl.i32(i32 %154, i32 %154, i32 25)
  %668 = tail call i32 @llvm.fshl.i32(i32 %154, i32 %154, i32 14)
  %669 = xor i32 %667, %668
  %670 = lshr i32 %154, 3
  %671 = xor i32 %669, %670
  %672 = add i32 %671, %304
  %673 = tail call i32 @llvm.fshl.i32(i32 %575, i32 %575, i32 15)
  %674 = tail call i32 @llvm.fshl.i32(i32 %575, i32 %575, i32 13)
  %675 = xor i32 %673, %674
  %676 = lshr i32 %575, 10
  %677 = xor i32 %675, %676
  %678 = add i32 %672, %155
  %679 = add i32 %678, %677
  store i32 %679, ptr addrspace(5) %98, align 4, !tbaa !3
  br label %680

680:                                              ; preds = %666, %627
  %681 = phi i32 [ %679, %666 ], [ %155, %627 ]
  %682 = phi i32 [ 9, %666 ], [ %612, %627 ]
  %683 = zext nneg i32 %612 to i64
  %684 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %683
  %685 = load i32, ptr addrspace(4) %684, align 4, !tbaa !3
  %686 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %682
  %687 = load i32, ptr addrspace(5) %686, align 4, !tbaa !3
  %688 = shufflevector <8 x i32> %663, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %689 = and i32 %653, %600
  %690 = xor i32 %653, -1
  %691 = and i32 %547, %690
  %692 = xor i32 %607, %554
  %693 = and i32 %692, %660
  %694 = and i32 %607, %554
  %695 = xor i32 %693, %694
  %696 = tail call i32 @llvm.fshl.i32(i32 %653, i32 %653, i32 26)
  %697 = tail call i32 @llvm.fshl.i32(i32 %653, i32 %653, i32 21)
  %698 = xor i32 %696, %697
  %699 = tail call i32 @llvm.fshl.i32(i32 %653, i32 %653, i32 7)
  %700 = xor i32 %698, %699
  %701 = add i32 %691, %494
  %702 = add i32 %701, %689
  %703 = add i32 %702, %700
  %704 = add i32 %703, %685
  %705 = add i32 %704, %687
  %706 = add i32 %501, %705
  %707 = tail call i32 @llvm.fshl.i32(i32 %660, i32 %660, i32 30)
  %708 = tail call i32 @llvm.fshl.i32(i32 %660, i32 %660, i32 19)
  %709 = xor i32 %707, %708
  %710 = tail call i32 @llvm.fshl.i32(i32 %660, i32 %660, i32 10)
  %711 = xor i32 %709, %710
  %712 = add i32 %695, %711
  %713 = add i32 %712, %705
  %714 = insertelement <8 x i32> %688, i32 %713, i64 0
  %715 = shufflevector <8 x i32> %714, <8 x i32> %662, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %716 = insertelement <8 x i32> %715, i32 %706, i64 4
  %717 = icmp eq i32 %165, 0
  %718 = or disjoint i32 %165, 11
  br i1 %717, label %733, label %719

719:                                              ; preds = %680
  %720 = tail call i32 @llvm.fshl.i32(i32 %153, i32 %153, i32 25)
  %721 = tail call i32 @llvm.fshl.i32(i32 %153, i32 %153, i32 14)
  %722 = xor i32 %720, %721
  %723 = lshr i32 %153, 3
  %724 = xor i32 %722, %723
  %725 = add i32 %724, %361
  %726 = tail call i32 @llvm.fshl.i32(i32 %628, i32 %628, i32 15)
  %727 = tail call i32 @llvm.fshl.i32(i32 %628, i32 %628, i32 13)
  %728 = xor i32 %726, %727
  %729 = lshr i32 %628, 10
  %730 = xor i32 %728, %729
  %731 = add i32 %725, %154
  %732 = add i32 %731, %730
  store i32 %732, ptr addrspace(5) %99, align 4, !tbaa !3
  br label %733

733:                                              ; preds = %719, %680
  %734 = phi i32 [ %732, %719 ], [ %154, %680 ]
  %735 = phi i32 [ 10, %719 ], [ %665, %680 ]
  %736 = zext nneg i32 %665 to i64
  %737 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %736
  %738 = load i32, ptr addrspace(4) %737, align 4, !tbaa !3
  %739 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %735
  %740 = load i32, ptr addrspace(5) %739, align 4, !tbaa !3
  %741 = shufflevector <8 x i32> %716, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %742 = and i32 %706, %653
  %743 = xor i32 %706, -1
  %744 = and i32 %600, %743
  %745 = xor i32 %660, %607
  %746 = and i32 %745, %713
  %747 = and i32 %660, %607
  %748 = xor i32 %746, %747
  %749 = tail call i32 @llvm.fshl.i32(i32 %706, i32 %706, i32 26)
  %750 = tail call i32 @llvm.fshl.i32(i32 %706, i32 %706, i32 21)
  %751 = xor i32 %749, %750
  %752 = tail call i32 @llvm.fshl.i32(i32 %706, i32 %706, i32 7)
  %753 = xor i32 %751, %752
  %754 = add i32 %744, %547
  %755 = add i32 %754, %742
  %756 = add i32 %755, %753
  %757 = add i32 %756, %738
  %758 = add i32 %757, %740
  %759 = add i32 %554, %758
  %760 = tail call i32 @llvm.fshl.i32(i32 %713, i32 %713, i32 30)
  %761 = tail call i32 @llvm.fshl.i32(i32 %713, i32 %713, i32 19)
  %762 = xor i32 %760, %761
  %763 = tail call i32 @llvm.fshl.i32(i32 %713, i32 %713, i32 10)
  %764 = xor i32 %762, %763
  %765 = add i32 %748, %764
  %766 = add i32 %765, %758
  %767 = insertelement <8 x i32> %741, i32 %766, i64 0
  %768 = shufflevector <8 x i32> %767, <8 x i32> %715, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %769 = insertelement <8 x i32> %768, i32 %759, i64 4
  %770 = icmp eq i32 %165, 0
  %771 = or disjoint i32 %165, 12
  br i1 %770, label %786, label %772

772:                                              ; preds = %733
  %773 = tail call i32 @llvm.fshl.i32(i32 %152, i32 %152, i32 25)
  %774 = tail call i32 @llvm.fshl.i32(i32 %152, i32 %152, i32 14)
  %775 = xor i32 %773, %774
  %776 = lshr i32 %152, 3
  %777 = xor i32 %775, %776
  %778 = add i32 %777, %416
  %779 = tail call i32 @llvm.fshl.i32(i32 %681, i32 %681, i32 15)
  %780 = tail call i32 @llvm.fshl.i32(i32 %681, i32 %681, i32 13)
  %781 = xor i32 %779, %780
  %782 = lshr i32 %681, 10
  %783 = xor i32 %781, %782
  %784 = add i32 %778, %153
  %785 = add i32 %784, %783
  store i32 %785, ptr addrspace(5) %100, align 4, !tbaa !3
  br label %786

786:                                              ; preds = %772, %733
  %787 = phi i32 [ %785, %772 ], [ %153, %733 ]
  %788 = phi i32 [ 11, %772 ], [ %718, %733 ]
  %789 = zext nneg i32 %718 to i64
  %790 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %789
  %791 = load i32, ptr addrspace(4) %790, align 4, !tbaa !3
  %792 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %788
  %793 = load i32, ptr addrspace(5) %792, align 4, !tbaa !3
  %794 = shufflevector <8 x i32> %769, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %795 = and i32 %759, %706
  %796 = xor i32 %759, -1
  %797 = and i32 %653, %796
  %798 = xor i32 %713, %660
  %799 = and i32 %798, %766
  %800 = and i32 %713, %660
  %801 = xor i32 %799, %800
  %802 = tail call i32 @llvm.fshl.i32(i32 %759, i32 %759, i32 26)
  %803 = tail call i32 @llvm.fshl.i32(i32 %759, i32 %759, i32 21)
  %804 = xor i32 %802, %803
  %805 = tail call i32 @llvm.fshl.i32(i32 %759, i32 %759, i32 7)
  %806 = xor i32 %804, %805
  %807 = add i32 %797, %600
  %808 = add i32 %807, %795
  %809 = add i32 %808, %806
  %810 = add i32 %809, %791
  %811 = add i32 %810, %793
  %812 = add i32 %607, %811
  %813 = tail call i32 @llvm.fshl.i32(i32 %766, i32 %766, i32 30)
  %814 = tail call i32 @llvm.fshl.i32(i32 %766, i32 %766, i32 19)
  %815 = xor i32 %813, %814
  %816 = tail call i32 @llvm.fshl.i32(i32 %766, i32 %766, i32 10)
  %817 = xor i32 %815, %816
  %818 = add i32 %801, %817
  %819 = add i32 %818, %811
  %820 = insertelement <8 x i32> %794, i32 %819, i64 0
  %821 = shufflevector <8 x i32> %820, <8 x i32> %768, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %822 = insertelement <8 x i32> %821, i32 %812, i64 4
  %823 = icmp eq i32 %165, 0
  %824 = or disjoint i32 %165, 13
  br i1 %823, label %839, label %825

825:                                              ; preds = %786
  %826 = tail call i32 @llvm.fshl.i32(i32 %149, i32 %149, i32 25)
  %827 = tail call i32 @llvm.fshl.i32(i32 %149, i32 %149, i32 14)
  %828 = xor i32 %826, %827
  %829 = lshr i32 %149, 3
  %830 = xor i32 %828, %829
  %831 = add i32 %830, %469
  %832 = tail call i32 @llvm.fshl.i32(i32 %734, i32 %734, i32 15)
  %833 = tail call i32 @llvm.fshl.i32(i32 %734, i32 %734, i32 13)
  %834 = xor i32 %832, %833
  %835 = lshr i32 %734, 10
  %836 = xor i32 %834, %835
  %837 = add i32 %831, %152
  %838 = add i32 %837, %836
  store i32 %838, ptr addrspace(5) %101, align 4, !tbaa !3
  br label %839

839:                                              ; preds = %825, %786
  %840 = phi i32 [ %838, %825 ], [ %152, %786 ]
  %841 = phi i32 [ 12, %825 ], [ %771, %786 ]
  %842 = zext nneg i32 %771 to i64
  %843 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %842
  %844 = load i32, ptr addrspace(4) %843, align 4, !tbaa !3
  %845 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %841
  %846 = load i32, ptr addrspace(5) %845, align 4, !tbaa !3
  %847 = shufflevector <8 x i32> %822, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %848 = and i32 %812, %759
  %849 = xor i32 %812, -1
  %850 = and i32 %706, %849
  %851 = xor i32 %766, %713
  %852 = and i32 %851, %819
  %853 = and i32 %766, %713
  %854 = xor i32 %852, %853
  %855 = tail call i32 @llvm.fshl.i32(i32 %812, i32 %812, i32 26)
  %856 = tail call i32 @llvm.fshl.i32(i32 %812, i32 %812, i32 21)
  %857 = xor i32 %855, %856
  %858 = tail call i32 @llvm.fshl.i32(i32 %812, i32 %812, i32 7)
  %859 = xor i32 %857, %858
  %860 = add i32 %850, %653
  %861 = add i32 %860, %848
  %862 = add i32 %861, %859
  %863 = add i32 %862, %844
  %864 = add i32 %863, %846
  %865 = add i32 %660, %864
  %866 = tail call i32 @llvm.fshl.i32(i32 %819, i32 %819, i32 30)
  %867 = tail call i32 @llvm.fshl.i32(i32 %819, i32 %819, i32 19)
  %868 = xor i32 %866, %867
  %869 = tail call i32 @llvm.fshl.i32(i32 %819, i32 %819, i32 10)
  %870 = xor i32 %868, %869
  %871 = add i32 %854, %870
  %872 = add i32 %871, %864
  %873 = insertelement <8 x i32> %847, i32 %872, i64 0
  %874 = shufflevector <8 x i32> %873, <8 x i32> %821, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %875 = insertelement <8 x i32> %874, i32 %865, i64 4
  %876 = icmp eq i32 %165, 0
  %877 = or disjoint i32 %165, 14
  br i1 %876, label %892, label %878

878:                                              ; preds = %839
  %879 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 25)
  %880 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 14)
  %881 = xor i32 %879, %880
  %882 = lshr i32 %150, 3
  %883 = xor i32 %881, %882
  %884 = add i32 %883, %522
  %885 = tail call i32 @llvm.fshl.i32(i32 %787, i32 %787, i32 15)
  %886 = tail call i32 @llvm.fshl.i32(i32 %787, i32 %787, i32 13)
  %887 = xor i32 %885, %886
  %888 = lshr i32 %787, 10
  %889 = xor i32 %887, %888
  %890 = add i32 %884, %149
  %891 = add i32 %890, %889
  store i32 %891, ptr addrspace(5) %102, align 4, !tbaa !3
  br label %892

892:                                              ; preds = %878, %839
  %893 = phi i32 [ %891, %878 ], [ %149, %839 ]
  %894 = phi i32 [ 13, %878 ], [ %824, %839 ]
  %895 = zext nneg i32 %824 to i64
  %896 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %895
  %897 = load i32, ptr addrspace(4) %896, align 4, !tbaa !3
  %898 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %894
  %899 = load i32, ptr addrspace(5) %898, align 4, !tbaa !3
  %900 = shufflevector <8 x i32> %875, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %901 = and i32 %865, %812
  %902 = xor i32 %865, -1
  %903 = and i32 %759, %902
  %904 = xor i32 %819, %766
  %905 = and i32 %904, %872
  %906 = and i32 %819, %766
  %907 = xor i32 %905, %906
  %908 = tail call i32 @llvm.fshl.i32(i32 %865, i32 %865, i32 26)
  %909 = tail call i32 @llvm.fshl.i32(i32 %865, i32 %865, i32 21)
  %910 = xor i32 %908, %909
  %911 = tail call i32 @llvm.fshl.i32(i32 %865, i32 %865, i32 7)
  %912 = xor i32 %910, %911
  %913 = add i32 %903, %706
  %914 = add i32 %913, %901
  %915 = add i32 %914, %912
  %916 = add i32 %915, %897
  %917 = add i32 %916, %899
  %918 = add i32 %713, %917
  %919 = tail call i32 @llvm.fshl.i32(i32 %872, i32 %872, i32 30)
  %920 = tail call i32 @llvm.fshl.i32(i32 %872, i32 %872, i32 19)
  %921 = xor i32 %919, %920
  %922 = tail call i32 @llvm.fshl.i32(i32 %872, i32 %872, i32 10)
  %923 = xor i32 %921, %922
  %924 = add i32 %907, %923
  %925 = add i32 %924, %917
  %926 = insertelement <8 x i32> %900, i32 %925, i64 0
  %927 = shufflevector <8 x i32> %926, <8 x i32> %874, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %928 = insertelement <8 x i32> %927, i32 %918, i64 4
  %929 = icmp eq i32 %165, 0
  br i1 %929, label %944, label %930

930:                                              ; preds = %892
  %931 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 25)
  %932 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 14)
  %933 = xor i32 %931, %932
  %934 = lshr i32 %151, 3
  %935 = xor i32 %933, %934
  %936 = add i32 %935, %575
  %937 = tail call i32 @llvm.fshl.i32(i32 %840, i32 %840, i32 15)
  %938 = tail call i32 @llvm.fshl.i32(i32 %840, i32 %840, i32 13)
  %939 = xor i32 %937, %938
  %940 = lshr i32 %840, 10
  %941 = xor i32 %939, %940
  %942 = add i32 %936, %150
  %943 = add i32 %942, %941
  store i32 %943, ptr addrspace(5) %103, align 4, !tbaa !3
  br label %944

944:                                              ; preds = %930, %892
  %945 = phi i32 [ %943, %930 ], [ %150, %892 ]
  %946 = phi i32 [ 14, %930 ], [ %877, %892 ]
  %947 = zext nneg i32 %877 to i64
  %948 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %947
  %949 = load i32, ptr addrspace(4) %948, align 4, !tbaa !3
  %950 = getelementptr inbounds nuw i32, ptr addrspace(5) %5, i32 %946
  %951 = load i32, ptr addrspace(5) %950, align 4, !tbaa !3
  %952 = shufflevector <8 x i32> %928, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %953 = and i32 %918, %865
  %954 = xor i32 %918, -1
  %955 = and i32 %812, %954
  %956 = xor i32 %872, %819
  %957 = and i32 %956, %925
  %958 = and i32 %872, %819
  %959 = xor i32 %957, %958
  %960 = tail call i32 @llvm.fshl.i32(i32 %918, i32 %918, i32 26)
  %961 = tail call i32 @llvm.fshl.i32(i32 %918, i32 %918, i32 21)
  %962 = xor i32 %960, %961
  %963 = tail call i32 @llvm.fshl.i32(i32 %918, i32 %918, i32 7)
  %964 = xor i32 %962, %963
  %965 = add i32 %955, %759
  %966 = add i32 %965, %953
  %967 = add i32 %966, %964
  %968 = add i32 %967, %949
  %969 = add i32 %968, %951
  %970 = add i32 %766, %969
  %971 = tail call i32 @llvm.fshl.i32(i32 %925, i32 %925, i32 30)
  %972 = tail call i32 @llvm.fshl.i32(i32 %925, i32 %925, i32 19)
  %973 = xor i32 %971, %972
  %974 = tail call i32 @llvm.fshl.i32(i32 %925, i32 %925, i32 10)
  %975 = xor i32 %973, %974
  %976 = add i32 %959, %975
  %977 = add i32 %976, %969
  %978 = insertelement <8 x i32> %952, i32 %977, i64 0
  %979 = shufflevector <8 x i32> %978, <8 x i32> %927, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %980 = insertelement <8 x i32> %979, i32 %970, i64 4
  %981 = icmp eq i32 %165, 0
  %982 = add nuw nsw i32 %165, 16
  br i1 %981, label %997, label %983

983:                                              ; preds = %944
  %984 = tail call i32 @llvm.fshl.i32(i32 %184, i32 %184, i32 25)
  %985 = tail call i32 @llvm.fshl.i32(i32 %184, i32 %184, i32 14)
  %986 = xor i32 %984, %985
  %987 = lshr i32 %184, 3
  %988 = xor i32 %986, %987
  %989 = add i32 %988, %628
  %990 = tail call i32 @llvm.fshl.i32(i32 %893, i32 %893, i32 15)
  %991 = tail call i32 @llvm.fshl.i32(i32 %893, i32 %893, i32 13)
  %992 = xor i32 %990, %991
  %993 = lshr i32 %893, 10
  %994 = xor i32 %992, %993
  %995 = add i32 %989, %151
  %996 = add i32 %995, %994
  store i32 %996, ptr addrspace(5) %104, align 4, !tbaa !3
  br label %997

997:                                              ; preds = %983, %944
  %998 = phi i32 [ %996, %983 ], [ %151, %944 ]
  %999 = zext nneg i32 %165 to i64
  %1000 = getelementptr inbounds nuw i32, ptr addrspace(4) @round_constants, i64 %999
  %1001 = getelementptr inbounds nuw i8, ptr addrspace(4) %1000, i64 60
  %1002 = load i32, ptr addrspace(4) %1001, align 4, !tbaa !3
  %1003 = shufflevector <8 x i32> %980, <8 x i32> poison, <8 x i32> <i32 poison, i32 poison, i32 1, i32 2, i32 poison, i32 4, i32 5, i32 6>
  %1004 = and i32 %970, %918
  %1005 = xor i32 %970, -1
  %1006 = and i32 %865, %1005
  %1007 = xor i32 %925, %872
  %1008 = and i32 %1007, %977
  %1009 = and i32 %925, %872
  %1010 = xor i32 %1008, %1009
  %1011 = tail call i32 @llvm.fshl.i32(i32 %970, i32 %970, i32 26)
  %1012 = tail call i32 @llvm.fshl.i32(i32 %970, i32 %970, i32 21)
  %1013 = xor i32 %1011, %1012
  %1014 = tail call i32 @llvm.fshl.i32(i32 %970, i32 %970, i32 7)
  %1015 = xor i32 %1013, %1014
  %1016 = add i32 %1006, %812
  %1017 = add i32 %1016, %1004
  %1018 = add i32 %1017, %1015
  %1019 = add i32 %1018, %1002
  %1020 = add i32 %1019, %998
  %1021 = add i32 %819, %1020
  %1022 = tail call i32 @llvm.fshl.i32(i32 %977, i32 %977, i32 30)
  %1023 = tail call i32 @llvm.fshl.i32(i32 %977, i32 %977, i32 19)
  %1024 = xor i32 %1022, %1023
  %1025 = tail call i32 @llvm.fshl.i32(i32 %977, i32 %977, i32 10)
  %1026 = xor i32 %1024, %1025
  %1027 = add i32 %1010, %1026
  %1028 = add i32 %1027, %1020
  %1029 = insertelement <8 x i32> %1003, i32 %1028, i64 0
  %1030 = shufflevector <8 x i32> %1029, <8 x i32> %979, <8 x i32> <i32 0, i32 8, i32 2, i32 3, i32 poison, i32 5, i32 6, i32 7>
  %1031 = insertelement <8 x i32> %1030, i32 %1021, i64 4
  %1032 = icmp eq i32 %982, 64
  br i1 %1032, label %107, label %148, !llvm.loop !9
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bswap.i32(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #4

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i16 1, i16 1025}
!8 = !{}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
