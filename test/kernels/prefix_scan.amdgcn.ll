; ModuleID = 'prefix_scan.c'
source_filename = "prefix_scan.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@tree = internal unnamed_addr addrspace(3) global [264 x i32] undef, align 4

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn
define protected amdgpu_kernel void @prefix_scan(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #0 {
  %4 = addrspacecast ptr %0 to ptr addrspace(1)
  %5 = addrspacecast ptr %2 to ptr addrspace(1)
  %6 = addrspacecast ptr %1 to ptr addrspace(1)
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %8 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %9 = shl i32 %8, 8
  %10 = add i32 %9, %7
  %11 = zext i32 %10 to i64
  %12 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %11
  %13 = load i32, ptr addrspace(1) %12, align 4, !tbaa !3, !amdgpu.noclobber !7
  %14 = lshr i32 %7, 5
  %15 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %14
  %16 = getelementptr inbounds nuw i32, ptr addrspace(3) %15, i32 %7
  store i32 %13, ptr addrspace(3) %16, align 4, !tbaa !3
  %17 = add i32 %10, 128
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr addrspace(1) %4, i64 %18
  %20 = load i32, ptr addrspace(1) %19, align 4, !tbaa !3, !amdgpu.noclobber !7
  %21 = add nuw nsw i32 %7, 128
  %22 = lshr i32 %21, 5
  %23 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %22
  %24 = getelementptr inbounds nuw i32, ptr addrspace(3) %23, i32 %21
  store i32 %20, ptr addrspace(3) %24, align 4, !tbaa !3
  %25 = shl nuw nsw i32 %7, 1
  %26 = add nuw nsw i32 %25, 2
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %27 = icmp samesign ult i32 %7, 128
  br i1 %27, label %28, label %40

28:                                               ; preds = %3
  %29 = lshr i32 %7, 4
  %30 = getelementptr i32, ptr addrspace(3) @tree, i32 %29
  %31 = getelementptr i32, ptr addrspace(3) %30, i32 %25
  %32 = lshr i32 %7, 4
  %33 = getelementptr i32, ptr addrspace(3) @tree, i32 %32
  %34 = getelementptr i32, ptr addrspace(3) %33, i32 %25
  %35 = getelementptr i8, ptr addrspace(3) %34, i32 4
  %36 = load <2 x i32>, ptr addrspace(3) %31, align 4, !tbaa !3
  %37 = extractelement <2 x i32> %36, i64 0
  %38 = extractelement <2 x i32> %36, i64 1
  %39 = add nsw i32 %38, %37
  store i32 %39, ptr addrspace(3) %35, align 4, !tbaa !3
  br label %40

40:                                               ; preds = %28, %3
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %41 = shl nuw nsw i32 %26, 1
  %42 = icmp samesign ult i32 %7, 64
  br i1 %42, label %43, label %55

43:                                               ; preds = %40
  %44 = add nsw i32 %41, -1
  %45 = add nsw i32 %41, -3
  %46 = lshr i32 %45, 5
  %47 = getelementptr i32, ptr addrspace(3) @tree, i32 %46
  %48 = getelementptr i32, ptr addrspace(3) %47, i32 %45
  %49 = load i32, ptr addrspace(3) %48, align 4, !tbaa !3
  %50 = lshr i32 %44, 5
  %51 = getelementptr i32, ptr addrspace(3) @tree, i32 %50
  %52 = getelementptr i32, ptr addrspace(3) %51, i32 %44
  %53 = load i32, ptr addrspace(3) %52, align 4, !tbaa !3
  %54 = add nsw i32 %53, %49
  store i32 %54, ptr addrspace(3) %52, align 4, !tbaa !3
  br label %55

55:                                               ; preds = %43, %40
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %56 = shl nuw nsw i32 %26, 2
  %57 = icmp samesign ult i32 %7, 32
  br i1 %57, label %58, label %70

58:                                               ; preds = %55
  %59 = add nsw i32 %56, -1
  %60 = add nsw i32 %56, -5
  %61 = lshr i32 %60, 5
  %62 = getelementptr i32, ptr addrspace(3) @tree, i32 %61
  %63 = getelementptr i32, ptr addrspace(3) %62, i32 %60
  %64 = load i32, ptr addrspace(3) %63, align 4, !tbaa !3
  %65 = lshr i32 %59, 5
  %66 = getelementptr i32, ptr addrspace(3) @tree, i32 %65
  %67 = getelementptr i32, ptr addrspace(3) %66, i32 %59
  %68 = load i32, ptr addrspace(3) %67, align 4, !tbaa !3
  %69 = add nsw i32 %68, %64
  store i32 %69, ptr addrspace(3) %67, align 4, !tbaa !3
  br label %70

70:                                               ; preds = %58, %55
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %71 = shl nuw nsw i32 %26, 3
  %72 = icmp samesign ult i32 %7, 16
  br i1 %72, label %73, label %85

73:                                               ; preds = %70
  %74 = add nsw i32 %71, -1
  %75 = add nsw i32 %71, -9
  %76 = lshr i32 %75, 5
  %77 = getelementptr i32, ptr addrspace(3) @tree, i32 %76
  %78 = getelementptr i32, ptr addrspace(3) %77, i32 %75
  %79 = load i32, ptr addrspace(3) %78, align 4, !tbaa !3
  %80 = lshr i32 %74, 5
  %81 = getelementptr i32, ptr addrspace(3) @tree, i32 %80
  %82 = getelementptr i32, ptr addrspace(3) %81, i32 %74
  %83 = load i32, ptr addrspace(3) %82, align 4, !tbaa !3
  %84 = add nsw i32 %83, %79
  store i32 %84, ptr addrspace(3) %82, align 4, !tbaa !3
  br label %85

85:                                               ; preds = %73, %70
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %86 = shl nuw nsw i32 %26, 4
  %87 = icmp samesign ult i32 %7, 8
  br i1 %87, label %88, label %100

88:                                               ; preds = %85
  %89 = add nsw i32 %86, -1
  %90 = add nsw i32 %86, -17
  %91 = lshr i32 %90, 5
  %92 = getelementptr i32, ptr addrspace(3) @tree, i32 %91
  %93 = getelementptr i32, ptr addrspace(3) %92, i32 %90
  %94 = load i32, ptr addrspace(3) %93, align 4, !tbaa !3
  %95 = lshr i32 %89, 5
  %96 = getelementptr i32, ptr addrspace(3) @tree, i32 %95
  %97 = getelementptr i32, ptr addrspace(3) %96, i32 %89
  %98 = load i32, ptr addrspace(3) %97, align 4, !tbaa !3
  %99 = add nsw i32 %98, %94
  store i32 %99, ptr addrspace(3) %97, align 4, !tbaa !3
  br label %100

100:                                              ; preds = %88, %85
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %101 = shl nuw nsw i32 %26, 5
  %102 = icmp samesign ult i32 %7, 4
  br i1 %102, label %103, label %115

103:                                              ; preds = %100
  %104 = add nsw i32 %101, -1
  %105 = add nsw i32 %101, -33
  %106 = lshr i32 %105, 5
  %107 = getelementptr i32, ptr addrspace(3) @tree, i32 %106
  %108 = getelementptr i32, ptr addrspace(3) %107, i32 %105
  %109 = load i32, ptr addrspace(3) %108, align 4, !tbaa !3
  %110 = lshr i32 %104, 5
  %111 = getelementptr i32, ptr addrspace(3) @tree, i32 %110
  %112 = getelementptr i32, ptr addrspace(3) %111, i32 %104
  %113 = load i32, ptr addrspace(3) %112, align 4, !tbaa !3
  %114 = add nsw i32 %113, %109
  store i32 %114, ptr addrspace(3) %112, align 4, !tbaa !3
  br label %115

115:                                              ; preds = %103, %100
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %116 = shl nuw nsw i32 %26, 6
  %117 = icmp samesign ult i32 %7, 2
  br i1 %117, label %118, label %130

118:                                              ; preds = %115
  %119 = add nsw i32 %116, -1
  %120 = add nsw i32 %116, -65
  %121 = lshr i32 %120, 5
  %122 = getelementptr i32, ptr addrspace(3) @tree, i32 %121
  %123 = getelementptr i32, ptr addrspace(3) %122, i32 %120
  %124 = load i32, ptr addrspace(3) %123, align 4, !tbaa !3
  %125 = lshr i32 %119, 5
  %126 = getelementptr i32, ptr addrspace(3) @tree, i32 %125
  %127 = getelementptr i32, ptr addrspace(3) %126, i32 %119
  %128 = load i32, ptr addrspace(3) %127, align 4, !tbaa !3
  %129 = add nsw i32 %128, %124
  store i32 %129, ptr addrspace(3) %127, align 4, !tbaa !3
  br label %130

130:                                              ; preds = %118, %115
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %131 = icmp eq i32 %7, 0
  br i1 %131, label %132, label %136

132:                                              ; preds = %130
  %133 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 520), align 4, !tbaa !3
  %134 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 1048), align 4, !tbaa !3
  %135 = add nsw i32 %134, %133
  store i32 %135, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 1048), align 4, !tbaa !3
  br label %136

136:                                              ; preds = %132, %130
  %137 = icmp eq i32 %7, 0
  br i1 %137, label %138, label %142

138:                                              ; preds = %136
  %139 = zext i32 %8 to i64
  %140 = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %139
  %141 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 1048), align 4, !tbaa !3
  store i32 %141, ptr addrspace(1) %140, align 4, !tbaa !3
  store i32 0, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 1048), align 4, !tbaa !3
  br label %142

142:                                              ; preds = %138, %136
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %131, label %143, label %147

143:                                              ; preds = %142
  %144 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 520), align 4, !tbaa !3
  %145 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 1048), align 4, !tbaa !3
  store i32 %145, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 520), align 4, !tbaa !3
  %146 = add nsw i32 %145, %144
  store i32 %146, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tree, i32 1048), align 4, !tbaa !3
  br label %147

147:                                              ; preds = %143, %142
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %117, label %148, label %160

148:                                              ; preds = %147
  %149 = add nsw i32 %116, -1
  %150 = add nsw i32 %116, -65
  %151 = lshr i32 %150, 5
  %152 = getelementptr i32, ptr addrspace(3) @tree, i32 %151
  %153 = getelementptr i32, ptr addrspace(3) %152, i32 %150
  %154 = load i32, ptr addrspace(3) %153, align 4, !tbaa !3
  %155 = lshr i32 %149, 5
  %156 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %155
  %157 = getelementptr inbounds nuw i32, ptr addrspace(3) %156, i32 %149
  %158 = load i32, ptr addrspace(3) %157, align 4, !tbaa !3
  store i32 %158, ptr addrspace(3) %153, align 4, !tbaa !3
  %159 = add nsw i32 %158, %154
  store i32 %159, ptr addrspace(3) %157, align 4, !tbaa !3
  br label %160

160:                                              ; preds = %148, %147
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %102, label %161, label %173

161:                                              ; preds = %160
  %162 = add nsw i32 %101, -1
  %163 = add nsw i32 %101, -33
  %164 = lshr i32 %163, 5
  %165 = getelementptr i32, ptr addrspace(3) @tree, i32 %164
  %166 = getelementptr i32, ptr addrspace(3) %165, i32 %163
  %167 = load i32, ptr addrspace(3) %166, align 4, !tbaa !3
  %168 = lshr i32 %162, 5
  %169 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %168
  %170 = getelementptr inbounds nuw i32, ptr addrspace(3) %169, i32 %162
  %171 = load i32, ptr addrspace(3) %170, align 4, !tbaa !3
  store i32 %171, ptr addrspace(3) %166, align 4, !tbaa !3
  %172 = add nsw i32 %171, %167
  store i32 %172, ptr addrspace(3) %170, align 4, !tbaa !3
  br label %173

173:                                              ; preds = %161, %160
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %87, label %174, label %186

174:                                              ; preds = %173
  %175 = add nsw i32 %86, -1
  %176 = add nsw i32 %86, -17
  %177 = lshr i32 %176, 5
  %178 = getelementptr i32, ptr addrspace(3) @tree, i32 %177
  %179 = getelementptr i32, ptr addrspace(3) %178, i32 %176
  %180 = load i32, ptr addrspace(3) %179, align 4, !tbaa !3
  %181 = lshr i32 %175, 5
  %182 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %181
  %183 = getelementptr inbounds nuw i32, ptr addrspace(3) %182, i32 %175
  %184 = load i32, ptr addrspace(3) %183, align 4, !tbaa !3
  store i32 %184, ptr addrspace(3) %179, align 4, !tbaa !3
  %185 = add nsw i32 %184, %180
  store i32 %185, ptr addrspace(3) %183, align 4, !tbaa !3
  br label %186

186:                                              ; preds = %174, %173
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %72, label %187, label %199

187:                                              ; preds = %186
  %188 = add nsw i32 %71, -1
  %189 = add nsw i32 %71, -9
  %190 = lshr i32 %189, 5
  %191 = getelementptr i32, ptr addrspace(3) @tree, i32 %190
  %192 = getelementptr i32, ptr addrspace(3) %191, i32 %189
  %193 = load i32, ptr addrspace(3) %192, align 4, !tbaa !3
  %194 = lshr i32 %188, 5
  %195 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %194
  %196 = getelementptr inbounds nuw i32, ptr addrspace(3) %195, i32 %188
  %197 = load i32, ptr addrspace(3) %196, align 4, !tbaa !3
  store i32 %197, ptr addrspace(3) %192, align 4, !tbaa !3
  %198 = add nsw i32 %197, %193
  store i32 %198, ptr addrspace(3) %196, align 4, !tbaa !3
  br label %199

199:                                              ; preds = %187, %186
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %57, label %200, label %212

200:                                              ; preds = %199
  %201 = add nsw i32 %56, -1
  %202 = add nsw i32 %56, -5
  %203 = lshr i32 %202, 5
  %204 = getelementptr i32, ptr addrspace(3) @tree, i32 %203
  %205 = getelementptr i32, ptr addrspace(3) %204, i32 %202
  %206 = load i32, ptr addrspace(3) %205, align 4, !tbaa !3
  %207 = lshr i32 %201, 5
  %208 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %207
  %209 = getelementptr inbounds nuw i32, ptr addrspace(3) %208, i32 %201
  %210 = load i32, ptr addrspace(3) %209, align 4, !tbaa !3
  store i32 %210, ptr addrspace(3) %205, align 4, !tbaa !3
  %211 = add nsw i32 %210, %206
  store i32 %211, ptr addrspace(3) %209, align 4, !tbaa !3
  br label %212

212:                                              ; preds = %200, %199
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %42, label %213, label %225

213:                                              ; preds = %212
  %214 = add nsw i32 %41, -1
  %215 = add nsw i32 %41, -3
  %216 = lshr i32 %215, 5
  %217 = getelementptr i32, ptr addrspace(3) @tree, i32 %216
  %218 = getelementptr i32, ptr addrspace(3) %217, i32 %215
  %219 = load i32, ptr addrspace(3) %218, align 4, !tbaa !3
  %220 = lshr i32 %214, 5
  %221 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %220
  %222 = getelementptr inbounds nuw i32, ptr addrspace(3) %221, i32 %214
  %223 = load i32, ptr addrspace(3) %222, align 4, !tbaa !3
  store i32 %223, ptr addrspace(3) %218, align 4, !tbaa !3
  %224 = add nsw i32 %223, %219
  store i32 %224, ptr addrspace(3) %222, align 4, !tbaa !3
  br label %225

225:                                              ; preds = %213, %212
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  br i1 %27, label %226, label %237

226:                                              ; preds = %225
  %227 = lshr i32 %7, 4
  %228 = getelementptr i32, ptr addrspace(3) @tree, i32 %227
  %229 = getelementptr i32, ptr addrspace(3) %228, i32 %25
  %230 = load i32, ptr addrspace(3) %229, align 4, !tbaa !3
  %231 = lshr i32 %7, 4
  %232 = getelementptr inbounds nuw i32, ptr addrspace(3) @tree, i32 %231
  %233 = getelementptr inbounds nuw i32, ptr addrspace(3) %232, i32 %25
  %234 = getelementptr inbounds nuw i8, ptr addrspace(3) %233, i32 4
  %235 = load i32, ptr addrspace(3) %234, align 4, !tbaa !3
  store i32 %235, ptr addrspace(3) %229, align 4, !tbaa !3
  %236 = add nsw i32 %235, %230
  store i32 %236, ptr addrspace(3) %234, align 4, !tbaa !3
  br label %237

237:                                              ; preds = %226, %225
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") seq_cst
  %238 = load i32, ptr addrspace(3) %16, align 4, !tbaa !3
  %239 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %11
  store i32 %238, ptr addrspace(1) %239, align 4, !tbaa !3
  %240 = load i32, ptr addrspace(3) %24, align 4, !tbaa !3
  %241 = getelementptr inbounds nuw i32, ptr addrspace(1) %6, i64 %18
  store i32 %240, ptr addrspace(1) %241, align 4, !tbaa !3
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{}
