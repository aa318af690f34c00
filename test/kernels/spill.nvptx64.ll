; ModuleID = 'spill.c'
source_filename = "spill.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected ptx_kernel void @spill(ptr addrspace(1) noundef captures(none) %0, i32 noundef %1, float noundef %2) local_unnamed_addr #0 {
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %5
  %7 = load float, ptr addrspace(1) %6, align 4, !tbaa !6
  %8 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 280
  %9 = load float, ptr addrspace(1) %8, align 4, !tbaa !6
  %10 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 560
  %11 = load float, ptr addrspace(1) %10, align 4, !tbaa !6
  %12 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 840
  %13 = load float, ptr addrspace(1) %12, align 4, !tbaa !6
  %14 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 1120
  %15 = load float, ptr addrspace(1) %14, align 4, !tbaa !6
  %16 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 1400
  %17 = load float, ptr addrspace(1) %16, align 4, !tbaa !6
  %18 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 1680
  %19 = load float, ptr addrspace(1) %18, align 4, !tbaa !6
  %20 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 1960
  %21 = load float, ptr addrspace(1) %20, align 4, !tbaa !6
  %22 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 2240
  %23 = load float, ptr addrspace(1) %22, align 4, !tbaa !6
  %24 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 2520
  %25 = load float, ptr addrspace(1) %24, align 4, !tbaa !6
  %26 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 2800
  %27 = load float, ptr addrspace(1) %26, align 4, !tbaa !6
  %28 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 3080
  %29 = load float, ptr addrspace(1) %28, align 4, !tbaa !6
  %30 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 3360
  %31 = load float, ptr addrspace(1) %30, align 4, !tbaa !6
  %32 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 3640
  %33 = load float, ptr addrspace(1) %32, align 4, !tbaa !6
  %34 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 3920
  %35 = load float, ptr addrspace(1) %34, align 4, !tbaa !6
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 4200
  %37 = load float, ptr addrspace(1) %36, align 4, !tbaa !6
  %38 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 4480
  %39 = load float, ptr addrspace(1) %38, align 4, !tbaa !6
  %40 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 4760
  %41 = load float, ptr addrspace(1) %40, align 4, !tbaa !6
  %42 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 5040
  %43 = load float, ptr addrspace(1) %42, align 4, !tbaa !6
  %44 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 5320
  %45 = load float, ptr addrspace(1) %44, align 4, !tbaa !6
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 5600
  %47 = load float, ptr addrspace(1) %46, align 4, !tbaa !6
  %48 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 5880
  %49 = load float, ptr addrspace(1) %48, align 4, !tbaa !6
  %50 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 6160
  %51 = load float, ptr addrspace(1) %50, align 4, !tbaa !6
  %52 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 6440
  %53 = load float, ptr addrspace(1) %52, align 4, !tbaa !6
  %54 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 6720
  %55 = load float, ptr addrspace(1) %54, align 4, !tbaa !6
  %56 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 7000
  %57 = load float, ptr addrspace(1) %56, align 4, !tbaa !6
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 7280
  %59 = load float, ptr addrspace(1) %58, align 4, !tbaa !6
  %60 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 7560
  %61 = load float, ptr addrspace(1) %60, align 4, !tbaa !6
  %62 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 7840
  %63 = load float, ptr addrspace(1) %62, align 4, !tbaa !6
  %64 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8120
  %65 = load float, ptr addrspace(1) %64, align 4, !tbaa !6
  %66 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8400
  %67 = load float, ptr addrspace(1) %66, align 4, !tbaa !6
  %68 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8680
  %69 = load float, ptr addrspace(1) %68, align 4, !tbaa !6
  %70 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8960
  %71 = load float, ptr addrspace(1) %70, align 4, !tbaa !6
  %72 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 9240
  %73 = load float, ptr addrspace(1) %72, align 4, !tbaa !6
  %74 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 9520
  %75 = load float, ptr addrspace(1) %74, align 4, !tbaa !6
  %76 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 9800
  %77 = load float, ptr addrspace(1) %76, align 4, !tbaa !6
  %78 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 10080
  %79 = load float, ptr addrspace(1) %78, align 4, !tbaa !6
  %80 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 10360
  %81 = load float, ptr addrspace(1) %80, align 4, !tbaa !6
  %82 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 10640
  %83 = load float, ptr addrspace(1) %82, align 4, !tbaa !6
  %84 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 10920
  %85 = load float, ptr addrspace(1) %84, align 4, !tbaa !6
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 11200
  %87 = load float, ptr addrspace(1) %86, align 4, !tbaa !6
  %88 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 11480
  %89 = load float, ptr addrspace(1) %88, align 4, !tbaa !6
  %90 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 11760
  %91 = load float, ptr addrspace(1) %90, align 4, !tbaa !6
  %92 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12040
  %93 = load float, ptr addrspace(1) %92, align 4, !tbaa !6
  %94 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12320
  %95 = load float, ptr addrspace(1) %94, align 4, !tbaa !6
  %96 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12600
  %97 = load float, ptr addrspace(1) %96, align 4, !tbaa !6
  %98 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 12880
  %99 = load float, ptr addrspace(1) %98, align 4, !tbaa !6
  %100 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 13160
  %101 = load float, ptr addrspace(1) %100, align 4, !tbaa !6
  %102 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 13440
  %103 = load float, ptr addrspace(1) %102, align 4, !tbaa !6
  %104 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 13720
  %105 = load float, ptr addrspace(1) %104, align 4, !tbaa !6
  %106 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 14000
  %107 = load float, ptr addrspace(1) %106, align 4, !tbaa !6
  %108 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 14280
  %109 = load float, ptr addrspace(1) %108, align 4, !tbaa !6
  %110 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 14560
  %111 = load float, ptr addrspace(1) %110, align 4, !tbaa !6
  %112 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 14840
  %113 = load float, ptr addrspace(1) %112, align 4, !tbaa !6
  %114 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 15120
  %115 = load float, ptr addrspace(1) %114, align 4, !tbaa !6
  %116 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 15400
  %117 = load float, ptr addrspace(1) %116, align 4, !tbaa !6
  %118 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 15680
  %119 = load float, ptr addrspace(1) %118, align 4, !tbaa !6
  %120 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 15960
  %121 = load float, ptr addrspace(1) %120, align 4, !tbaa !6
  %122 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16240
  %123 = load float, ptr addrspace(1) %122, align 4, !tbaa !6
  %124 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16520
  %125 = load float, ptr addrspace(1) %124, align 4, !tbaa !6
  %126 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16800
  %127 = load float, ptr addrspace(1) %126, align 4, !tbaa !6
  %128 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 17080
  %129 = load float, ptr addrspace(1) %128, align 4, !tbaa !6
  %130 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 17360
  %131 = load float, ptr addrspace(1) %130, align 4, !tbaa !6
  %132 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 17640
  %133 = load float, ptr addrspace(1) %132, align 4, !tbaa !6
  %134 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 17920
  %135 = load float, ptr addrspace(1) %134, align 4, !tbaa !6
  %136 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 18200
  %137 = load float, ptr addrspace(1) %136, align 4, !tbaa !6
  %138 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 18480
  %139 = load float, ptr addrspace(1) %138, align 4, !tbaa !6
  %140 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 18760
  %141 = load float, ptr addrspace(1) %140, align 4, !tbaa !6
  %142 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 19040
  %143 = load float, ptr addrspace(1) %142, align 4, !tbaa !6
  %144 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 19320
  %145 = load float, ptr addrspace(1) %144, align 4, !tbaa !6
  %146 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 19600
  %147 = load float, ptr addrspace(1) %146, align 4, !tbaa !6
  %148 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 19880
  %149 = load float, ptr addrspace(1) %148, align 4, !tbaa !6
  %150 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 20160
  %151 = load float, ptr addrspace(1) %150, align 4, !tbaa !6
  %152 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 20440
  %153 = load float, ptr addrspace(1) %152, align 4, !tbaa !6
  %154 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 20720
  %155 = load float, ptr addrspace(1) %154, align 4, !tbaa !6
  %156 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 21000
  %157 = load float, ptr addrspace(1) %156, align 4, !tbaa !6
  %158 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 21280
  %159 = load float, ptr addrspace(1) %158, align 4, !tbaa !6
  %160 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 21560
  %161 = load float, ptr addrspace(1) %160, align 4, !tbaa !6
  %162 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 21840
  %163 = load float, ptr addrspace(1) %162, align 4, !tbaa !6
  %164 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 22120
  %165 = load float, ptr addrspace(1) %164, align 4, !tbaa !6
  %166 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 22400
  %167 = load float, ptr addrspace(1) %166, align 4, !tbaa !6
  %168 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 22680
  %169 = load float, ptr addrspace(1) %168, align 4, !tbaa !6
  %170 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 22960
  %171 = load float, ptr addrspace(1) %170, align 4, !tbaa !6
  %172 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 23240
  %173 = load float, ptr addrspace(1) %172, align 4, !tbaa !6
  %174 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 23520
  %175 = load float, ptr addrspace(1) %174, align 4, !tbaa !6
  %176 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 23800
  %177 = load float, ptr addrspace(1) %176, align 4, !tbaa !6
  %178 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 24080
  %179 = load float, ptr addrspace(1) %178, align 4, !tbaa !6
  %180 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 24360
  %181 = load float, ptr addrspace(1) %180, align 4, !tbaa !6
  %182 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 24640
  %183 = load float, ptr addrspace(1) %182, align 4, !tbaa !6
  %184 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 24920
  %185 = load float, ptr addrspace(1) %184, align 4, !tbaa !6
  %186 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 25200
  %187 = load float, ptr addrspace(1) %186, align 4, !tbaa !6
  %188 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 25480
  %189 = load float, ptr addrspace(1) %188, align 4, !tbaa !6
  %190 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 25760
  %191 = load float, ptr addrspace(1) %190, align 4, !tbaa !6
  %192 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 26040
  %193 = load float, ptr addrspace(1) %192, align 4, !tbaa !6
  %194 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 26320
  %195 = load float, ptr addrspace(1) %194, align 4, !tbaa !6
  %196 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 26600
  %197 = load float, ptr addrspace(1) %196, align 4, !tbaa !6
  %198 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 26880
  %199 = load float, ptr addrspace(1) %198, align 4, !tbaa !6
  %200 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 27160
  %201 = load float, ptr addrspace(1) %200, align 4, !tbaa !6
  %202 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 27440
  %203 = load float, ptr addrspace(1) %202, align 4, !tbaa !6
  %204 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 27720
  %205 = load float, ptr addrspace(1) %204, align 4, !tbaa !6
  %206 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 28000
  %207 = load float, ptr addrspace(1) %206, align 4, !tbaa !6
  %208 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 28280
  %209 = load float, ptr addrspace(1) %208, align 4, !tbaa !6
  %210 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 28560
  %211 = load float, ptr addrspace(1) %210, align 4, !tbaa !6
  %212 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 28840
  %213 = load float, ptr addrspace(1) %212, align 4, !tbaa !6
  %214 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 29120
  %215 = load float, ptr addrspace(1) %214, align 4, !tbaa !6
  %216 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 29400
  %217 = load float, ptr addrspace(1) %216, align 4, !tbaa !6
  %218 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 29680
  %219 = load float, ptr addrspace(1) %218, align 4, !tbaa !6
  %220 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 29960
  %221 = load float, ptr addrspace(1) %220, align 4, !tbaa !6
  %222 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 30240
  %223 = load float, ptr addrspace(1) %222, align 4, !tbaa !6
  %224 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 30520
  %225 = load float, ptr addrspace(1) %224, align 4, !tbaa !6
  %226 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 30800
  %227 = load float, ptr addrspace(1) %226, align 4, !tbaa !6
  %228 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 31080
  %229 = load float, ptr addrspace(1) %228, align 4, !tbaa !6
  %230 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 31360
  %231 = load float, ptr addrspace(1) %230, align 4, !tbaa !6
  %232 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 31640
  %233 = load float, ptr addrspace(1) %232, align 4, !tbaa !6
  %234 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 31920
  %235 = load float, ptr addrspace(1) %234, align 4, !tbaa !6
  %236 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 32200
  %237 = load float, ptr addrspace(1) %236, align 4, !tbaa !6
  %238 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 32480
  %239 = load float, ptr addrspace(1) %238, align 4, !tbaa !6
  %240 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 32760
  %241 = load float, ptr addrspace(1) %240, align 4, !tbaa !6
  %242 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 33040
  %243 = load float, ptr addrspace(1) %242, align 4, !tbaa !6
  %244 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 33320
  %245 = load float, ptr addrspace(1) %244, align 4, !tbaa !6
  %246 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 33600
  %247 = load float, ptr addrspace(1) %246, align 4, !tbaa !6
  %248 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 33880
  %249 = load float, ptr addrspace(1) %248, align 4, !tbaa !6
  %250 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 34160
  %251 = load float, ptr addrspace(1) %250, align 4, !tbaa !6
  %252 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 34440
  %253 = load float, ptr addrspace(1) %252, align 4, !tbaa !6
  %254 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 34720
  %255 = load float, ptr addrspace(1) %254, align 4, !tbaa !6
  %256 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 35000
  %257 = load float, ptr addrspace(1) %256, align 4, !tbaa !6
  %258 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 35280
  %259 = load float, ptr addrspace(1) %258, align 4, !tbaa !6
  %260 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 35560
  %261 = load float, ptr addrspace(1) %260, align 4, !tbaa !6
  %262 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 35840
  %263 = load float, ptr addrspace(1) %262, align 4, !tbaa !6
  %264 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 36120
  %265 = load float, ptr addrspace(1) %264, align 4, !tbaa !6
  %266 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 36400
  %267 = load float, ptr addrspace(1) %266, align 4, !tbaa !6
  %268 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 36680
  %269 = load float, ptr addrspace(1) %268, align 4, !tbaa !6
  %270 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 36960
  %271 = load float, ptr addrspace(1) %270, align 4, !tbaa !6
  %272 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 37240
  %273 = load float, ptr addrspace(1) %272, align 4, !tbaa !6
  %274 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 37520
  %275 = load float, ptr addrspace(1) %274, align 4, !tbaa !6
  %276 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 37800
  %277 = load float, ptr addrspace(1) %276, align 4, !tbaa !6
  %278 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 38080
  %279 = load float, ptr addrspace(1) %278, align 4, !tbaa !6
  %280 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 38360
  %281 = load float, ptr addrspace(1) %280, align 4, !tbaa !6
  %282 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 38640
  %283 = load float, ptr addrspace(1) %282, align 4, !tbaa !6
  %284 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 38920
  %285 = load float, ptr addrspace(1) %284, align 4, !tbaa !6
  %286 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 39200
  %287 = load float, ptr addrspace(1) %286, align 4, !tbaa !6
  %288 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 39480
  %289 = load float, ptr addrspace(1) %288, align 4, !tbaa !6
  %290 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 39760
  %291 = load float, ptr addrspace(1) %290, align 4, !tbaa !6
  %292 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 40040
  %293 = load float, ptr addrspace(1) %292, align 4, !tbaa !6
  %294 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 40320
  %295 = load float, ptr addrspace(1) %294, align 4, !tbaa !6
  %296 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 40600
  %297 = load float, ptr addrspace(1) %296, align 4, !tbaa !6
  %298 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 40880
  %299 = load float, ptr addrspace(1) %298, align 4, !tbaa !6
  %300 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 41160
  %301 = load float, ptr addrspace(1) %300, align 4, !tbaa !6
  %302 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 41440
  %303 = load float, ptr addrspace(1) %302, align 4, !tbaa !6
  %304 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 41720
  %305 = load float, ptr addrspace(1) %304, align 4, !tbaa !6
  %306 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 42000
  %307 = load float, ptr addrspace(1) %306, align 4, !tbaa !6
  %308 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 42280
  %309 = load float, ptr addrspace(1) %308, align 4, !tbaa !6
  %310 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 42560
  %311 = load float, ptr addrspace(1) %310, align 4, !tbaa !6
  %312 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 42840
  %313 = load float, ptr addrspace(1) %312, align 4, !tbaa !6
  %314 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 43120
  %315 = load float, ptr addrspace(1) %314, align 4, !tbaa !6
  %316 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 43400
  %317 = load float, ptr addrspace(1) %316, align 4, !tbaa !6
  %318 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 43680
  %319 = load float, ptr addrspace(1) %318, align 4, !tbaa !6
  %320 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 43960
  %321 = load float, ptr addrspace(1) %320, align 4, !tbaa !6
  %322 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 44240
  %323 = load float, ptr addrspace(1) %322, align 4, !tbaa !6
  %324 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 44520
  %325 = load float, ptr addrspace(1) %324, align 4, !tbaa !6
  %326 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 44800
  %327 = load float, ptr addrspace(1) %326, align 4, !tbaa !6
  %328 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 45080
  %329 = load float, ptr addrspace(1) %328, align 4, !tbaa !6
  %330 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 45360
  %331 = load float, ptr addrspace(1) %330, align 4, !tbaa !6
  %332 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 45640
  %333 = load float, ptr addrspace(1) %332, align 4, !tbaa !6
  %334 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 45920
  %335 = load float, ptr addrspace(1) %334, align 4, !tbaa !6
  %336 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 46200
  %337 = load float, ptr addrspace(1) %336, align 4, !tbaa !6
  %338 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 46480
  %339 = load float, ptr addrspace(1) %338, align 4, !tbaa !6
  %340 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 46760
  %341 = load float, ptr addrspace(1) %340, align 4, !tbaa !6
  %342 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 47040
  %343 = load float, ptr addrspace(1) %342, align 4, !tbaa !6
  %344 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 47320
  %345 = load float, ptr addrspace(1) %344, align 4, !tbaa !6
  %346 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 47600
  %347 = load float, ptr addrspace(1) %346, align 4, !tbaa !6
  %348 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 47880
  %349 = load float, ptr addrspace(1) %348, align 4, !tbaa !6
  %350 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 48160
  %351 = load float, ptr addrspace(1) %350, align 4, !tbaa !6
  %352 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 48440
  %353 = load float, ptr addrspace(1) %352, align 4, !tbaa !6
  %354 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 48720
  %355 = load float, ptr addrspace(1) %354, align 4, !tbaa !6
  %356 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 49000
  %357 = load float, ptr addrspace(1) %356, align 4, !tbaa !6
  %358 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 49280
  %359 = load float, ptr addrspace(1) %358, align 4, !tbaa !6
  %360 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 49560
  %361 = load float, ptr addrspace(1) %360, align 4, !tbaa !6
  %362 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 49840
  %363 = load float, ptr addrspace(1) %362, align 4, !tbaa !6
  %364 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 50120
  %365 = load float, ptr addrspace(1) %364, align 4, !tbaa !6
  %366 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 50400
  %367 = load float, ptr addrspace(1) %366, align 4, !tbaa !6
  %368 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 50680
  %369 = load float, ptr addrspace(1) %368, align 4, !tbaa !6
  %370 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 50960
  %371 = load float, ptr addrspace(1) %370, align 4, !tbaa !6
  %372 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 51240
  %373 = load float, ptr addrspace(1) %372, align 4, !tbaa !6
  %374 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 51520
  %375 = load float, ptr addrspace(1) %374, align 4, !tbaa !6
  %376 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 51800
  %377 = load float, ptr addrspace(1) %376, align 4, !tbaa !6
  %378 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 52080
  %379 = load float, ptr addrspace(1) %378, align 4, !tbaa !6
  %380 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 52360
  %381 = load float, ptr addrspace(1) %380, align 4, !tbaa !6
  %382 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 52640
  %383 = load float, ptr addrspace(1) %382, align 4, !tbaa !6
  %384 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 52920
  %385 = load float, ptr addrspace(1) %384, align 4, !tbaa !6
  %386 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 53200
  %387 = load float, ptr addrspace(1) %386, align 4, !tbaa !6
  %388 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 53480
  %389 = load float, ptr addrspace(1) %388, align 4, !tbaa !6
  %390 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 53760
  %391 = load float, ptr addrspace(1) %390, align 4, !tbaa !6
  %392 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 54040
  %393 = load float, ptr addrspace(1) %392, align 4, !tbaa !6
  %394 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 54320
  %395 = load float, ptr addrspace(1) %394, align 4, !tbaa !6
  %396 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 54600
  %397 = load float, ptr addrspace(1) %396, align 4, !tbaa !6
  %398 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 54880
  %399 = load float, ptr addrspace(1) %398, align 4, !tbaa !6
  %400 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 55160
  %401 = load float, ptr addrspace(1) %400, align 4, !tbaa !6
  %402 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 55440
  %403 = load float, ptr addrspace(1) %402, align 4, !tbaa !6
  %404 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 55720
  %405 = load float, ptr addrspace(1) %404, align 4, !tbaa !6
  %406 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 56000
  %407 = load float, ptr addrspace(1) %406, align 4, !tbaa !6
  %408 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 56280
  %409 = load float, ptr addrspace(1) %408, align 4, !tbaa !6
  %410 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 56560
  %411 = load float, ptr addrspace(1) %410, align 4, !tbaa !6
  %412 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 56840
  %413 = load float, ptr addrspace(1) %412, align 4, !tbaa !6
  %414 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 57120
  %415 = load float, ptr addrspace(1) %414, align 4, !tbaa !6
  %416 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 57400
  %417 = load float, ptr addrspace(1) %416, align 4, !tbaa !6
  %418 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 57680
  %419 = load float, ptr addrspace(1) %418, align 4, !tbaa !6
  %420 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 57960
  %421 = load float, ptr addrspace(1) %420, align 4, !tbaa !6
  %422 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 58240
  %423 = load float, ptr addrspace(1) %422, align 4, !tbaa !6
  %424 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 58520
  %425 = load float, ptr addrspace(1) %424, align 4, !tbaa !6
  %426 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 58800
  %427 = load float, ptr addrspace(1) %426, align 4, !tbaa !6
  %428 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 59080
  %429 = load float, ptr addrspace(1) %428, align 4, !tbaa !6
  %430 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 59360
  %431 = load float, ptr addrspace(1) %430, align 4, !tbaa !6
  %432 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 59640
  %433 = load float, ptr addrspace(1) %432, align 4, !tbaa !6
  %434 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 59920
  %435 = load float, ptr addrspace(1) %434, align 4, !tbaa !6
  %436 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 60200
  %437 = load float, ptr addrspace(1) %436, align 4, !tbaa !6
  %438 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 60480
  %439 = load float, ptr addrspace(1) %438, align 4, !tbaa !6
  %440 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 60760
  %441 = load float, ptr addrspace(1) %440, align 4, !tbaa !6
  %442 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 61040
  %443 = load float, ptr addrspace(1) %442, align 4, !tbaa !6
  %444 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 61320
  %445 = load float, ptr addrspace(1) %444, align 4, !tbaa !6
  %446 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 61600
  %447 = load float, ptr addrspace(1) %446, align 4, !tbaa !6
  %448 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 61880
  %449 = load float, ptr addrspace(1) %448, align 4, !tbaa !6
  %450 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 62160
  %451 = load float, ptr addrspace(1) %450, align 4, !tbaa !6
  %452 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 62440
  %453 = load float, ptr addrspace(1) %452, align 4, !tbaa !6
  %454 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 62720
  %455 = load float, ptr addrspace(1) %454, align 4, !tbaa !6
  %456 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 63000
  %457 = load float, ptr addrspace(1) %456, align 4, !tbaa !6
  %458 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 63280
  %459 = load float, ptr addrspace(1) %458, align 4, !tbaa !6
  %460 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 63560
  %461 = load float, ptr addrspace(1) %460, align 4, !tbaa !6
  %462 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 63840
  %463 = load float, ptr addrspace(1) %462, align 4, !tbaa !6
  %464 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 64120
  %465 = load float, ptr addrspace(1) %464, align 4, !tbaa !6
  %466 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 64400
  %467 = load float, ptr addrspace(1) %466, align 4, !tbaa !6
  %468 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 64680
  %469 = load float, ptr addrspace(1) %468, align 4, !tbaa !6
  %470 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 64960
  %471 = load float, ptr addrspace(1) %470, align 4, !tbaa !6
  %472 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 65240
  %473 = load float, ptr addrspace(1) %472, align 4, !tbaa !6
  %474 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 65520
  %475 = load float, ptr addrspace(1) %474, align 4, !tbaa !6
  %476 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 65800
  %477 = load float, ptr addrspace(1) %476, align 4, !tbaa !6
  %478 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 66080
  %479 = load float, ptr addrspace(1) %478, align 4, !tbaa !6
  %480 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 66360
  %481 = load float, ptr addrspace(1) %480, align 4, !tbaa !6
  %482 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 66640
  %483 = load float, ptr addrspace(1) %482, align 4, !tbaa !6
  %484 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 66920
  %485 = load float, ptr addrspace(1) %484, align 4, !tbaa !6
  %486 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 67200
  %487 = load float, ptr addrspace(1) %486, align 4, !tbaa !6
  %488 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 67480
  %489 = load float, ptr addrspace(1) %488, align 4, !tbaa !6
  %490 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 67760
  %491 = load float, ptr addrspace(1) %490, align 4, !tbaa !6
  %492 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 68040
  %493 = load float, ptr addrspace(1) %492, align 4, !tbaa !6
  %494 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 68320
  %495 = load float, ptr addrspace(1) %494, align 4, !tbaa !6
  %496 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 68600
  %497 = load float, ptr addrspace(1) %496, align 4, !tbaa !6
  %498 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 68880
  %499 = load float, ptr addrspace(1) %498, align 4, !tbaa !6
  %500 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 69160
  %501 = load float, ptr addrspace(1) %500, align 4, !tbaa !6
  %502 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 69440
  %503 = load float, ptr addrspace(1) %502, align 4, !tbaa !6
  %504 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 69720
  %505 = load float, ptr addrspace(1) %504, align 4, !tbaa !6
  %506 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 70000
  %507 = load float, ptr addrspace(1) %506, align 4, !tbaa !6
  %508 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 70280
  %509 = load float, ptr addrspace(1) %508, align 4, !tbaa !6
  %510 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 70560
  %511 = load float, ptr addrspace(1) %510, align 4, !tbaa !6
  %512 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 70840
  %513 = load float, ptr addrspace(1) %512, align 4, !tbaa !6
  %514 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 71120
  %515 = load float, ptr addrspace(1) %514, align 4, !tbaa !6
  %516 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 71400
  %517 = load float, ptr addrspace(1) %516, align 4, !tbaa !6
  %518 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 71680
  %519 = load float, ptr addrspace(1) %518, align 4, !tbaa !6
  %520 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 71960
  %521 = load float, ptr addrspace(1) %520, align 4, !tbaa !6
  %522 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 72240
  %523 = load float, ptr addrspace(1) %522, align 4, !tbaa !6
  %524 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 72520
  %525 = load float, ptr addrspace(1) %524, align 4, !tbaa !6
  %526 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 72800
  %527 = load float, ptr addrspace(1) %526, align 4, !tbaa !6
  %528 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 73080
  %529 = load float, ptr addrspace(1) %528, align 4, !tbaa !6
  %530 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 73360
  %531 = load float, ptr addrspace(1) %530, align 4, !tbaa !6
  %532 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 73640
  %533 = load float, ptr addrspace(1) %532, align 4, !tbaa !6
  %534 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 73920
  %535 = load float, ptr addrspace(1) %534, align 4, !tbaa !6
  %536 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 74200
  %537 = load float, ptr addrspace(1) %536, align 4, !tbaa !6
  %538 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 74480
  %539 = load float, ptr addrspace(1) %538, align 4, !tbaa !6
  %540 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 74760
  %541 = load float, ptr addrspace(1) %540, align 4, !tbaa !6
  %542 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 75040
  %543 = load float, ptr addrspace(1) %542, align 4, !tbaa !6
  %544 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 75320
  %545 = load float, ptr addrspace(1) %544, align 4, !tbaa !6
  %546 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 75600
  %547 = load float, ptr addrspace(1) %546, align 4, !tbaa !6
  %548 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 75880
  %549 = load float, ptr addrspace(1) %548, align 4, !tbaa !6
  %550 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 76160
  %551 = load float, ptr addrspace(1) %550, align 4, !tbaa !6
  %552 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 76440
  %553 = load float, ptr addrspace(1) %552, align 4, !tbaa !6
  %554 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 76720
  %555 = load float, ptr addrspace(1) %554, align 4, !tbaa !6
  %556 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 77000
  %557 = load float, ptr addrspace(1) %556, align 4, !tbaa !6
  %558 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 77280
  %559 = load float, ptr addrspace(1) %558, align 4, !tbaa !6
  %560 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 77560
  %561 = load float, ptr addrspace(1) %560, align 4, !tbaa !6
  %562 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 77840
  %563 = load float, ptr addrspace(1) %562, align 4, !tbaa !6
  %564 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 78120
  %565 = load float, ptr addrspace(1) %564, align 4, !tbaa !6
  %566 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 78400
  %567 = load float, ptr addrspace(1) %566, align 4, !tbaa !6
  %568 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 78680
  %569 = load float, ptr addrspace(1) %568, align 4, !tbaa !6
  %570 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 78960
  %571 = load float, ptr addrspace(1) %570, align 4, !tbaa !6
  %572 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 79240
  %573 = load float, ptr addrspace(1) %572, align 4, !tbaa !6
  %574 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 79520
  %575 = load float, ptr addrspace(1) %574, align 4, !tbaa !6
  %576 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 79800
  %577 = load float, ptr addrspace(1) %576, align 4, !tbaa !6
  %578 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 80080
  %579 = load float, ptr addrspace(1) %578, align 4, !tbaa !6
  %580 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 80360
  %581 = load float, ptr addrspace(1) %580, align 4, !tbaa !6
  %582 = icmp sgt i32 %1, 0
  br i1 %582, label %583, label %1739

583:                                              ; preds = %3, %583
  %584 = phi float [ %1736, %583 ], [ %581, %3 ]
  %585 = phi float [ %1733, %583 ], [ %579, %3 ]
  %586 = phi float [ %1730, %583 ], [ %577, %3 ]
  %587 = phi float [ %1727, %583 ], [ %575, %3 ]
  %588 = phi float [ %1724, %583 ], [ %573, %3 ]
  %589 = phi float [ %1721, %583 ], [ %571, %3 ]
  %590 = phi float [ %1718, %583 ], [ %569, %3 ]
  %591 = phi float [ %1715, %583 ], [ %567, %3 ]
  %592 = phi float [ %1712, %583 ], [ %565, %3 ]
  %593 = phi float [ %1709, %583 ], [ %563, %3 ]
  %594 = phi float [ %1706, %583 ], [ %561, %3 ]
  %595 = phi float [ %1703, %583 ], [ %559, %3 ]
  %596 = phi float [ %1700, %583 ], [ %557, %3 ]
  %597 = phi float [ %1697, %583 ], [ %555, %3 ]
  %598 = phi float [ %1694, %583 ], [ %553, %3 ]
  %599 = phi float [ %1691, %583 ], [ %551, %3 ]
  %600 = phi float [ %1688, %583 ], [ %549, %3 ]
  %601 = phi float [ %1685, %583 ], [ %547, %3 ]
  %602 = phi float [ %1682, %583 ], [ %545, %3 ]
  %603 = phi float [ %1679, %583 ], [ %543, %3 ]
  %604 = phi float [ %1676, %583 ], [ %541, %3 ]
  %605 = phi float [ %1673, %583 ], [ %539, %3 ]
  %606 = phi float [ %1670, %583 ], [ %537, %3 ]
  %607 = phi float [ %1667, %583 ], [ %535, %3 ]
  %608 = phi float [ %1664, %583 ], [ %533, %3 ]
  %609 = phi float [ %1661, %583 ], [ %531, %3 ]
  %610 = phi float [ %1658, %583 ], [ %529, %3 ]
  %611 = phi float [ %1655, %583 ], [ %527, %3 ]
  %612 = phi float [ %1652, %583 ], [ %525, %3 ]
  %613 = phi float [ %1649, %583 ], [ %523, %3 ]
  %614 = phi float [ %1646, %583 ], [ %521, %3 ]
  %615 = phi float [ %1643, %583 ], [ %519, %3 ]
  %616 = phi float [ %1640, %583 ], [ %517, %3 ]
  %617 = phi float [ %1637, %583 ], [ %515, %3 ]
  %618 = phi float [ %1634, %583 ], [ %513, %3 ]
  %619 = phi float [ %1631, %583 ], [ %511, %3 ]
  %620 = phi float [ %1628, %583 ], [ %509, %3 ]
  %621 = phi float [ %1625, %583 ], [ %507, %3 ]
  %622 = phi float [ %1622, %583 ], [ %505, %3 ]
  %623 = phi float [ %1619, %583 ], [ %503, %3 ]
  %624 = phi float [ %1616, %583 ], [ %501, %3 ]
  %625 = phi float [ %1613, %583 ], [ %499, %3 ]
  %626 = phi float [ %1610, %583 ], [ %497, %3 ]
  %627 = phi float [ %1607, %583 ], [ %495, %3 ]
  %628 = phi float [ %1604, %583 ], [ %493, %3 ]
  %629 = phi float [ %1601, %583 ], [ %491, %3 ]
  %630 = phi float [ %1598, %583 ], [ %489, %3 ]
  %631 = phi float [ %1595, %583 ], [ %487, %3 ]
  %632 = phi float [ %1592, %583 ], [ %485, %3 ]
  %633 = phi float [ %1589, %583 ], [ %483, %3 ]
  %634 = phi float [ %1586, %583 ], [ %481, %3 ]
  %635 = phi float [ %1583, %583 ], [ %479, %3 ]
  %636 = phi float [ %1580, %583 ], [ %477, %3 ]
  %637 = phi float [ %1577, %583 ], [ %475, %3 ]
  %638 = phi float [ %1574, %583 ], [ %473, %3 ]
  %639 = phi float [ %1571, %583 ], [ %471, %3 ]
  %640 = phi float [ %1568, %583 ], [ %469, %3 ]
  %641 = phi float [ %1565, %583 ], [ %467, %3 ]
  %642 = phi float [ %1562, %583 ], [ %465, %3 ]
  %643 = phi float [ %1559, %583 ], [ %463, %3 ]
  %644 = phi float [ %1556, %583 ], [ %461, %3 ]
  %645 = phi float [ %1553, %583 ], [ %459, %3 ]
  %646 = phi float [ %1550, %583 ], [ %457, %3 ]
  %647 = phi float [ %1547, %583 ], [ %455, %3 ]
  %648 = phi float [ %1544, %583 ], [ %453, %3 ]
  %649 = phi float [ %1541, %583 ], [ %451, %3 ]
  %650 = phi float [ %1538, %583 ], [ %449, %3 ]
  %651 = phi float [ %1535, %583 ], [ %447, %3 ]
  %652 = phi float [ %1532, %583 ], [ %445, %3 ]
  %653 = phi float [ %1529, %583 ], [ %443, %3 ]
  %654 = phi float [ %1526, %583 ], [ %441, %3 ]
  %655 = phi float [ %1523, %583 ], [ %439, %3 ]
  %656 = phi float [ %1520, %583 ], [ %437, %3 ]
  %657 = phi float [ %1517, %583 ], [ %435, %3 ]
  %658 = phi float [ %1514, %583 ], [ %433, %3 ]
  %659 = phi float [ %1511, %583 ], [ %431, %3 ]
  %660 = phi float [ %1508, %583 ], [ %429, %3 ]
  %661 = phi float [ %1505, %583 ], [ %427, %3 ]
  %662 = phi float [ %1502, %583 ], [ %425, %3 ]
  %663 = phi float [ %1499, %583 ], [ %423, %3 ]
  %664 = phi float [ %1496, %583 ], [ %421, %3 ]
  %665 = phi float [ %1493, %583 ], [ %419, %3 ]
  %666 = phi float [ %1490, %583 ], [ %417, %3 ]
  %667 = phi float [ %1487, %583 ], [ %415, %3 ]
  %668 = phi float [ %1484, %583 ], [ %413, %3 ]
  %669 = phi float [ %1481, %583 ], [ %411, %3 ]
  %670 = phi float [ %1478, %583 ], [ %409, %3 ]
  %671 = phi float [ %1475, %583 ], [ %407, %3 ]
  %672 = phi float [ %1472, %583 ], [ %405, %3 ]
  %673 = phi float [ %1469, %583 ], [ %403, %3 ]
  %674 = phi float [ %1466, %583 ], [ %401, %3 ]
  %675 = phi float [ %1463, %583 ], [ %399, %3 ]
  %676 = phi float [ %1460, %583 ], [ %397, %3 ]
  %677 = phi float [ %1457, %583 ], [ %395, %3 ]
  %678 = phi float [ %1454, %583 ], [ %393, %3 ]
  %679 = phi float [ %1451, %583 ], [ %391, %3 ]
  %680 = phi float [ %1448, %583 ], [ %389, %3 ]
  %681 = phi float [ %1445, %583 ], [ %387, %3 ]
  %682 = phi float [ %1442, %583 ], [ %385, %3 ]
  %683 = phi float [ %1439, %583 ], [ %383, %3 ]
  %684 = phi float [ %1436, %583 ], [ %381, %3 ]
  %685 = phi float [ %1433, %583 ], [ %379, %3 ]
  %686 = phi float [ %1430, %583 ], [ %377, %3 ]
  %687 = phi float [ %1427, %583 ], [ %375, %3 ]
  %688 = phi float [ %1424, %583 ], [ %373, %3 ]
  %689 = phi float [ %1421, %583 ], [ %371, %3 ]
  %690 = phi float [ %1418, %583 ], [ %369, %3 ]
  %691 = phi float [ %1415, %583 ], [ %367, %3 ]
  %692 = phi float [ %1412, %583 ], [ %365, %3 ]
  %693 = phi float [ %1409, %583 ], [ %363, %3 ]
  %694 = phi float [ %1406, %583 ], [ %361, %3 ]
  %695 = phi float [ %1403, %583 ], [ %359, %3 ]
  %696 = phi float [ %1400, %583 ], [ %357, %3 ]
  %697 = phi float [ %1397, %583 ], [ %355, %3 ]
  %698 = phi float [ %1394, %583 ], [ %353, %3 ]
  %699 = phi float [ %1391, %583 ], [ %351, %3 ]
  %700 = phi float [ %1388, %583 ], [ %349, %3 ]
  %701 = phi float [ %1385, %583 ], [ %347, %3 ]
  %702 = phi float [ %1382, %583 ], [ %345, %3 ]
  %703 = phi float [ %1379, %583 ], [ %343, %3 ]
  %704 = phi float [ %1376, %583 ], [ %341, %3 ]
  %705 = phi float [ %1373, %583 ], [ %339, %3 ]
  %706 = phi float [ %1370, %583 ], [ %337, %3 ]
  %707 = phi float [ %1367, %583 ], [ %335, %3 ]
  %708 = phi float [ %1364, %583 ], [ %333, %3 ]
  %709 = phi float [ %1361, %583 ], [ %331, %3 ]
  %710 = phi float [ %1358, %583 ], [ %329, %3 ]
  %711 = phi float [ %1355, %583 ], [ %327, %3 ]
  %712 = phi float [ %1352, %583 ], [ %325, %3 ]
  %713 = phi float [ %1349, %583 ], [ %323, %3 ]
  %714 = phi float [ %1346, %583 ], [ %321, %3 ]
  %715 = phi float [ %1343, %583 ], [ %319, %3 ]
  %716 = phi float [ %1340, %583 ], [ %317, %3 ]
  %717 = phi float [ %1337, %583 ], [ %315, %3 ]
  %718 = phi float [ %1334, %583 ], [ %313, %3 ]
  %719 = phi float [ %1331, %583 ], [ %311, %3 ]
  %720 = phi float [ %1328, %583 ], [ %309, %3 ]
  %721 = phi float [ %1325, %583 ], [ %307, %3 ]
  %722 = phi float [ %1322, %583 ], [ %305, %3 ]
  %723 = phi float [ %1319, %583 ], [ %303, %3 ]
  %724 = phi float [ %1316, %583 ], [ %301, %3 ]
  %725 = phi float [ %1313, %583 ], [ %299, %3 ]
  %726 = phi float [ %1310, %583 ], [ %297, %3 ]
  %727 = phi float [ %1307, %583 ], [ %295, %3 ]
  %728 = phi float [ %1304, %583 ], [ %293, %3 ]
  %729 = phi float [ %1301, %583 ], [ %291, %3 ]
  %730 = phi float [ %1298, %583 ], [ %289, %3 ]
  %731 = phi float [ %1295, %583 ], [ %287, %3 ]
  %732 = phi float [ %1292, %583 ], [ %285, %3 ]
  %733 = phi float [ %1289, %583 ], [ %283, %3 ]
  %734 = phi float [ %1286, %583 ], [ %281, %3 ]
  %735 = phi float [ %1283, %583 ], [ %279, %3 ]
  %736 = phi float [ %1280, %583 ], [ %277, %3 ]
  %737 = phi float [ %1277, %583 ], [ %275, %3 ]
  %738 = phi float [ %1274, %583 ], [ %273, %3 ]
  %739 = phi float [ %1271, %583 ], [ %271, %3 ]
  %740 = phi float [ %1268, %583 ], [ %269, %3 ]
  %741 = phi float [ %1265, %583 ], [ %267, %3 ]
  %742 = phi float [ %1262, %583 ], [ %265, %3 ]
  %743 = phi float [ %1259, %583 ], [ %263, %3 ]
  %744 = phi float [ %1256, %583 ], [ %261, %3 ]
  %745 = phi float [ %1253, %583 ], [ %259, %3 ]
  %746 = phi float [ %1250, %583 ], [ %257, %3 ]
  %747 = phi float [ %1247, %583 ], [ %255, %3 ]
  %748 = phi float [ %1244, %583 ], [ %253, %3 ]
  %749 = phi float [ %1241, %583 ], [ %251, %3 ]
  %750 = phi float [ %1238, %583 ], [ %249, %3 ]
  %751 = phi float [ %1235, %583 ], [ %247, %3 ]
  %752 = phi float [ %1232, %583 ], [ %245, %3 ]
  %753 = phi float [ %1229, %583 ], [ %243, %3 ]
  %754 = phi float [ %1226, %583 ], [ %241, %3 ]
  %755 = phi float [ %1223, %583 ], [ %239, %3 ]
  %756 = phi float [ %1220, %583 ], [ %237, %3 ]
  %757 = phi float [ %1217, %583 ], [ %235, %3 ]
  %758 = phi float [ %1214, %583 ], [ %233, %3 ]
  %759 = phi float [ %1211, %583 ], [ %231, %3 ]
  %760 = phi float [ %1208, %583 ], [ %229, %3 ]
  %761 = phi float [ %1205, %583 ], [ %227, %3 ]
  %762 = phi float [ %1202, %583 ], [ %225, %3 ]
  %763 = phi float [ %1199, %583 ], [ %223, %3 ]
  %764 = phi float [ %1196, %583 ], [ %221, %3 ]
  %765 = phi float [ %1193, %583 ], [ %219, %3 ]
  %766 = phi float [ %1190, %583 ], [ %217, %3 ]
  %767 = phi float [ %1187, %583 ], [ %215, %3 ]
  %768 = phi float [ %1184, %583 ], [ %213, %3 ]
  %769 = phi float [ %1181, %583 ], [ %211, %3 ]
  %770 = phi float [ %1178, %583 ], [ %209, %3 ]
  %771 = phi float [ %1175, %583 ], [ %207, %3 ]
  %772 = phi float [ %1172, %583 ], [ %205, %3 ]
  %773 = phi float [ %1169, %583 ], [ %203, %3 ]
  %774 = phi float [ %1166, %583 ], [ %201, %3 ]
  %775 = phi float [ %1163, %583 ], [ %199, %3 ]
  %776 = phi float [ %1160, %583 ], [ %197, %3 ]
  %777 = phi float [ %1157, %583 ], [ %195, %3 ]
  %778 = phi float [ %1154, %583 ], [ %193, %3 ]
  %779 = phi float [ %1151, %583 ], [ %191, %3 ]
  %780 = phi float [ %1148, %583 ], [ %189, %3 ]
  %781 = phi float [ %1145, %583 ], [ %187, %3 ]
  %782 = phi float [ %1142, %583 ], [ %185, %3 ]
  %783 = phi float [ %1139, %583 ], [ %183, %3 ]
  %784 = phi float [ %1136, %583 ], [ %181, %3 ]
  %785 = phi float [ %1133, %583 ], [ %179, %3 ]
  %786 = phi float [ %1130, %583 ], [ %177, %3 ]
  %787 = phi float [ %1127, %583 ], [ %175, %3 ]
  %788 = phi float [ %1124, %583 ], [ %173, %3 ]
  %789 = phi float [ %1121, %583 ], [ %171, %3 ]
  %790 = phi float [ %1118, %583 ], [ %169, %3 ]
  %791 = phi float [ %1115, %583 ], [ %167, %3 ]
  %792 = phi float [ %1112, %583 ], [ %165, %3 ]
  %793 = phi float [ %1109, %583 ], [ %163, %3 ]
  %794 = phi float [ %1106, %583 ], [ %161, %3 ]
  %795 = phi float [ %1103, %583 ], [ %159, %3 ]
  %796 = phi float [ %1100, %583 ], [ %157, %3 ]
  %797 = phi float [ %1097, %583 ], [ %155, %3 ]
  %798 = phi float [ %1094, %583 ], [ %153, %3 ]
  %799 = phi float [ %1091, %583 ], [ %151, %3 ]
  %800 = phi float [ %1088, %583 ], [ %149, %3 ]
  %801 = phi float [ %1085, %583 ], [ %147, %3 ]
  %802 = phi float [ %1082, %583 ], [ %145, %3 ]
  %803 = phi float [ %1079, %583 ], [ %143, %3 ]
  %804 = phi float [ %1076, %583 ], [ %141, %3 ]
  %805 = phi float [ %1073, %583 ], [ %139, %3 ]
  %806 = phi float [ %1070, %583 ], [ %137, %3 ]
  %807 = phi float [ %1067, %583 ], [ %135, %3 ]
  %808 = phi float [ %1064, %583 ], [ %133, %3 ]
  %809 = phi float [ %1061, %583 ], [ %131, %3 ]
  %810 = phi float [ %1058, %583 ], [ %129, %3 ]
  %811 = phi float [ %1055, %583 ], [ %127, %3 ]
  %812 = phi float [ %1052, %583 ], [ %125, %3 ]
  %813 = phi float [ %1049, %583 ], [ %123, %3 ]
  %814 = phi float [ %1046, %583 ], [ %121, %3 ]
  %815 = phi float [ %1043, %583 ], [ %119, %3 ]
  %816 = phi float [ %1040, %583 ], [ %117, %3 ]
  %817 = phi float [ %1037, %583 ], [ %115, %3 ]
  %818 = phi float [ %1034, %583 ], [ %113, %3 ]
  %819 = phi float [ %1031, %583 ], [ %111, %3 ]
  %820 = phi float [ %1028, %583 ], [ %109, %3 ]
  %821 = phi float [ %1025, %583 ], [ %107, %3 ]
  %822 = phi float [ %1022, %583 ], [ %105, %3 ]
  %823 = phi float [ %1019, %583 ], [ %103, %3 ]
  %824 = phi float [ %1016, %583 ], [ %101, %3 ]
  %825 = phi float [ %1013, %583 ], [ %99, %3 ]
  %826 = phi float [ %1010, %583 ], [ %97, %3 ]
  %827 = phi float [ %1007, %583 ], [ %95, %3 ]
  %828 = phi float [ %1004, %583 ], [ %93, %3 ]
  %829 = phi float [ %1001, %583 ], [ %91, %3 ]
  %830 = phi float [ %998, %583 ], [ %89, %3 ]
  %831 = phi float [ %995, %583 ], [ %87, %3 ]
  %832 = phi float [ %992, %583 ], [ %85, %3 ]
  %833 = phi float [ %989, %583 ], [ %83, %3 ]
  %834 = phi float [ %986, %583 ], [ %81, %3 ]
  %835 = phi float [ %983, %583 ], [ %79, %3 ]
  %836 = phi float [ %980, %583 ], [ %77, %3 ]
  %837 = phi float [ %977, %583 ], [ %75, %3 ]
  %838 = phi float [ %974, %583 ], [ %73, %3 ]
  %839 = phi float [ %971, %583 ], [ %71, %3 ]
  %840 = phi float [ %968, %583 ], [ %69, %3 ]
  %841 = phi float [ %965, %583 ], [ %67, %3 ]
  %842 = phi float [ %962, %583 ], [ %65, %3 ]
  %843 = phi float [ %959, %583 ], [ %63, %3 ]
  %844 = phi float [ %956, %583 ], [ %61, %3 ]
  %845 = phi float [ %953, %583 ], [ %59, %3 ]
  %846 = phi float [ %950, %583 ], [ %57, %3 ]
  %847 = phi float [ %947, %583 ], [ %55, %3 ]
  %848 = phi float [ %944, %583 ], [ %53, %3 ]
  %849 = phi float [ %941, %583 ], [ %51, %3 ]
  %850 = phi float [ %938, %583 ], [ %49, %3 ]
  %851 = phi float [ %935, %583 ], [ %47, %3 ]
  %852 = phi float [ %932, %583 ], [ %45, %3 ]
  %853 = phi float [ %929, %583 ], [ %43, %3 ]
  %854 = phi float [ %926, %583 ], [ %41, %3 ]
  %855 = phi float [ %923, %583 ], [ %39, %3 ]
  %856 = phi float [ %920, %583 ], [ %37, %3 ]
  %857 = phi float [ %917, %583 ], [ %35, %3 ]
  %858 = phi float [ %914, %583 ], [ %33, %3 ]
  %859 = phi float [ %911, %583 ], [ %31, %3 ]
  %860 = phi float [ %908, %583 ], [ %29, %3 ]
  %861 = phi float [ %905, %583 ], [ %27, %3 ]
  %862 = phi float [ %902, %583 ], [ %25, %3 ]
  %863 = phi float [ %899, %583 ], [ %23, %3 ]
  %864 = phi float [ %896, %583 ], [ %21, %3 ]
  %865 = phi float [ %893, %583 ], [ %19, %3 ]
  %866 = phi float [ %890, %583 ], [ %17, %3 ]
  %867 = phi float [ %887, %583 ], [ %15, %3 ]
  %868 = phi float [ %884, %583 ], [ %13, %3 ]
  %869 = phi float [ %881, %583 ], [ %11, %3 ]
  %870 = phi float [ %878, %583 ], [ %9, %3 ]
  %871 = phi float [ %875, %583 ], [ %7, %3 ]
  %872 = phi i32 [ %1737, %583 ], [ 0, %3 ]
  %873 = fsub float %770, %871
  %874 = fmul float %2, %873
  %875 = fadd float %871, %874
  %876 = fsub float %769, %870
  %877 = fmul float %2, %876
  %878 = fadd float %870, %877
  %879 = fsub float %768, %869
  %880 = fmul float %2, %879
  %881 = fadd float %869, %880
  %882 = fsub float %767, %868
  %883 = fmul float %2, %882
  %884 = fadd float %868, %883
  %885 = fsub float %766, %867
  %886 = fmul float %2, %885
  %887 = fadd float %867, %886
  %888 = fsub float %765, %866
  %889 = fmul float %2, %888
  %890 = fadd float %866, %889
  %891 = fsub float %764, %865
  %892 = fmul float %2, %891
  %893 = fadd float %865, %892
  %894 = fsub float %763, %864
  %895 = fmul float %2, %894
  %896 = fadd float %864, %895
  %897 = fsub float %762, %863
  %898 = fmul float %2, %897
  %899 = fadd float %863, %898
  %900 = fsub float %761, %862
  %901 = fmul float %2, %900
  %902 = fadd float %862, %901
  %903 = fsub float %760, %861
  %904 = fmul float %2, %903
  %905 = fadd float %861, %904
  %906 = fsub float %759, %860
  %907 = fmul float %2, %906
  %908 = fadd float %860, %907
  %909 = fsub float %758, %859
  %910 = fmul float %2, %909
  %911 = fadd float %859, %910
  %912 = fsub float %757, %858
  %913 = fmul float %2, %912
  %914 = fadd float %858, %913
  %915 = fsub float %756, %857
  %916 = fmul float %2, %915
  %917 = fadd float %857, %916
  %918 = fsub float %755, %856
  %919 = fmul float %2, %918
  %920 = fadd float %856, %919
  %921 = fsub float %754, %855
  %922 = fmul float %2, %921
  %923 = fadd float %855, %922
  %924 = fsub float %753, %854
  %925 = fmul float %2, %924
  %926 = fadd float %854, %925
  %927 = fsub float %752, %853
  %928 = fmul float %2, %927
  %929 = fadd float %853, %928
  %930 = fsub float %751, %852
  %931 = fmul float %2, %930
  %932 = fadd float %852, %931
  %933 = fsub float %750, %851
  %934 = fmul float %2, %933
  %935 = fadd float %851, %934
  %936 = fsub float %749, %850
  %937 = fmul float %2, %936
  %938 = fadd float %850, %937
  %939 = fsub float %748, %849
  %940 = fmul float %2, %939
  %941 = fadd float %849, %940
  %942 = fsub float %747, %848
  %943 = fmul float %2, %942
  %944 = fadd float %848, %943
  %945 = fsub float %746, %847
  %946 = fmul float %2, %945
  %947 = fadd float %847, %946
  %948 = fsub float %745, %846
  %949 = fmul float %2, %948
  %950 = fadd float %846, %949
  %951 = fsub float %744, %845
  %952 = fmul float %2, %951
  %953 = fadd float %845, %952
  %954 = fsub float %743, %844
  %955 = fmul float %2, %954
  %956 = fadd float %844, %955
  %957 = fsub float %742, %843
  %958 = fmul float %2, %957
  %959 = fadd float %843, %958
  %960 = fsub float %741, %842
  %961 = fmul float %2, %960
  %962 = fadd float %842, %961
  %963 = fsub float %740, %841
  %964 = fmul float %2, %963
  %965 = fadd float %841, %964
  %966 = fsub float %739, %840
  %967 = fmul float %2, %966
  %968 = fadd float %840, %967
  %969 = fsub float %738, %839
  %970 = fmul float %2, %969
  %971 = fadd float %839, %970
  %972 = fsub float %737, %838
  %973 = fmul float %2, %972
  %974 = fadd float %838, %973
  %975 = fsub float %736, %837
  %976 = fmul float %2, %975
  %977 = fadd float %837, %976
  %978 = fsub float %735, %836
  %979 = fmul float %2, %978
  %980 = fadd float %836, %979
  %981 = fsub float %734, %835
  %982 = fmul float %2, %981
  %983 = fadd float %835, %982
  %984 = fsub float %733, %834
  %985 = fmul float %2, %984
  %986 = fadd float %834, %985
  %987 = fsub float %732, %833
  %988 = fmul float %2, %987
  %989 = fadd float %833, %988
  %990 = fsub float %731, %832
  %991 = fmul float %2, %990
  %992 = fadd float %832, %991
  %993 = fsub float %730, %831
  %994 = fmul float %2, %993
  %995 = fadd float %831, %994
  %996 = fsub float %729, %830
  %997 = fmul float %2, %996
  %998 = fadd float %830, %997
  %999 = fsub float %728, %829
  %1000 = fmul float %2, %999
  %1001 = fadd float %829, %1000
  %1002 = fsub float %727, %828
  %1003 = fmul float %2, %1002
  %1004 = fadd float %828, %1003
  %1005 = fsub float %726, %827
  %1006 = fmul float %2, %1005
  %1007 = fadd float %827, %1006
  %1008 = fsub float %725, %826
  %1009 = fmul float %2, %1008
  %1010 = fadd float %826, %1009
  %1011 = fsub float %724, %825
  %1012 = fmul float %2, %1011
  %1013 = fadd float %825, %1012
  %1014 = fsub float %723, %824
  %1015 = fmul float %2, %1014
  %1016 = fadd float %824, %1015
  %1017 = fsub float %722, %823
  %1018 = fmul float %2, %1017
  %1019 = fadd float %823, %1018
  %1020 = fsub float %721, %822
  %1021 = fmul float %2, %1020
  %1022 = fadd float %822, %1021
  %1023 = fsub float %720, %821
  %1024 = fmul float %2, %1023
  %1025 = fadd float %821, %1024
  %1026 = fsub float %719, %820
  %1027 = fmul float %2, %1026
  %1028 = fadd float %820, %1027
  %1029 = fsub float %718, %819
  %1030 = fmul float %2, %1029
  %1031 = fadd float %819, %1030
  %1032 = fsub float %717, %818
  %1033 = fmul float %2, %1032
  %1034 = fadd float %818, %1033
  %1035 = fsub float %716, %817
  %1036 = fmul float %2, %1035
  %1037 = fadd float %817, %1036
  %1038 = fsub float %715, %816
  %1039 = fmul float %2, %1038
  %1040 = fadd float %816, %1039
  %1041 = fsub float %714, %815
  %1042 = fmul float %2, %1041
  %1043 = fadd float %815, %1042
  %1044 = fsub float %713, %814
  %1045 = fmul float %2, %1044
  %1046 = fadd float %814, %1045
  %1047 = fsub float %712, %813
  %1048 = fmul float %2, %1047
  %1049 = fadd float %813, %1048
  %1050 = fsub float %711, %812
  %1051 = fmul float %2, %1050
  %1052 = fadd float %812, %1051
  %1053 = fsub float %710, %811
  %1054 = fmul float %2, %1053
  %1055 = fadd float %811, %1054
  %1056 = fsub float %709, %810
  %1057 = fmul float %2, %1056
  %1058 = fadd float %810, %1057
  %1059 = fsub float %708, %809
  %1060 = fmul float %2, %1059
  %1061 = fadd float %809, %1060
  %1062 = fsub float %707, %808
  %1063 = fmul float %2, %1062
  %1064 = fadd float %808, %1063
  %1065 = fsub float %706, %807
  %1066 = fmul float %2, %1065
  %1067 = fadd float %807, %1066
  %1068 = fsub float %705, %806
  %1069 = fmul float %2, %1068
  %1070 = fadd float %806, %1069
  %1071 = fsub float %704, %805
  %1072 = fmul float %2, %1071
  %1073 = fadd float %805, %1072
  %1074 = fsub float %703, %804
  %1075 = fmul float %2, %1074
  %1076 = fadd float %804, %1075
  %1077 = fsub float %702, %803
  %1078 = fmul float %2, %1077
  %1079 = fadd float %803, %1078
  %1080 = fsub float %701, %802
  %1081 = fmul float %2, %1080
  %1082 = fadd float %802, %1081
  %1083 = fsub float %700, %801
  %1084 = fmul float %2, %1083
  %1085 = fadd float %801, %1084
  %1086 = fsub float %699, %800
  %1087 = fmul float %2, %1086
  %1088 = fadd float %800, %1087
  %1089 = fsub float %698, %799
  %1090 = fmul float %2, %1089
  %1091 = fadd float %799, %1090
  %1092 = fsub float %697, %798
  %1093 = fmul float %2, %1092
  %1094 = fadd float %798, %1093
  %1095 = fsub float %696, %797
  %1096 = fmul float %2, %1095
  %1097 = fadd float %797, %1096
  %1098 = fsub float %695, %796
  %1099 = fmul float %2, %1098
  %1100 = fadd float %796, %1099
  %1101 = fsub float %694, %795
  %1102 = fmul float %2, %1101
  %1103 = fadd float %795, %1102
  %1104 = fsub float %693, %794
  %1105 = fmul float %2, %1104
  %1106 = fadd float %794, %1105
  %1107 = fsub float %692, %793
  %1108 = fmul float %2, %1107
  %1109 = fadd float %793, %1108
  %1110 = fsub float %691, %792
  %1111 = fmul float %2, %1110
  %1112 = fadd float %792, %1111
  %1113 = fsub float %690, %791
  %1114 = fmul float %2, %1113
  %1115 = fadd float %791, %1114
  %1116 = fsub float %689, %790
  %1117 = fmul float %2, %1116
  %1118 = fadd float %790, %1117
  %1119 = fsub float %688, %789
  %1120 = fmul float %2, %1119
  %1121 = fadd float %789, %1120
  %1122 = fsub float %687, %788
  %1123 = fmul float %2, %1122
  %1124 = fadd float %788, %1123
  %1125 = fsub float %686, %787
  %1126 = fmul float %2, %1125
  %1127 = fadd float %787, %1126
  %1128 = fsub float %685, %786
  %1129 = fmul float %2, %1128
  %1130 = fadd float %786, %1129
  %1131 = fsub float %684, %785
  %1132 = fmul float %2, %1131
  %1133 = fadd float %785, %1132
  %1134 = fsub float %683, %784
  %1135 = fmul float %2, %1134
  %1136 = fadd float %784, %1135
  %1137 = fsub float %682, %783
  %1138 = fmul float %2, %1137
  %1139 = fadd float %783, %1138
  %1140 = fsub float %681, %782
  %1141 = fmul float %2, %1140
  %1142 = fadd float %782, %1141
  %1143 = fsub float %680, %781
  %1144 = fmul float %2, %1143
  %1145 = fadd float %781, %1144
  %1146 = fsub float %679, %780
  %1147 = fmul float %2, %1146
  %1148 = fadd float %780, %1147
  %1149 = fsub float %678, %779
  %1150 = fmul float %2, %1149
  %1151 = fadd float %779, %1150
  %1152 = fsub float %677, %778
  %1153 = fmul float %2, %1152
  %1154 = fadd float %778, %1153
  %1155 = fsub float %676, %777
  %1156 = fmul float %2, %1155
  %1157 = fadd float %777, %1156
  %1158 = fsub float %675, %776
  %1159 = fmul float %2, %1158
  %1160 = fadd float %776, %1159
  %1161 = fsub float %674, %775
  %1162 = fmul float %2, %1161
  %1163 = fadd float %775, %1162
  %1164 = fsub float %673, %774
  %1165 = fmul float %2, %1164
  %1166 = fadd float %774, %1165
  %1167 = fsub float %672, %773
  %1168 = fmul float %2, %1167
  %1169 = fadd float %773, %1168
  %1170 = fsub float %671, %772
  %1171 = fmul float %2, %1170
  %1172 = fadd float %772, %1171
  %1173 = fsub float %670, %771
  %1174 = fmul float %2, %1173
  %1175 = fadd float %771, %1174
  %1176 = fsub float %669, %770
  %1177 = fmul float %2, %1176
  %1178 = fadd float %770, %1177
  %1179 = fsub float %668, %769
  %1180 = fmul float %2, %1179
  %1181 = fadd float %769, %1180
  %1182 = fsub float %667, %768
  %1183 = fmul float %2, %1182
  %1184 = fadd float %768, %1183
  %1185 = fsub float %666, %767
  %1186 = fmul float %2, %1185
  %1187 = fadd float %767, %1186
  %1188 = fsub float %665, %766
  %1189 = fmul float %2, %1188
  %1190 = fadd float %766, %1189
  %1191 = fsub float %664, %765
  %1192 = fmul float %2, %1191
  %1193 = fadd float %765, %1192
  %1194 = fsub float %663, %764
  %1195 = fmul float %2, %1194
  %1196 = fadd float %764, %1195
  %1197 = fsub float %662, %763
  %1198 = fmul float %2, %1197
  %1199 = fadd float %763, %1198
  %1200 = fsub float %661, %762
  %1201 = fmul float %2, %1200
  %1202 = fadd float %762, %1201
  %1203 = fsub float %660, %761
  %1204 = fmul float %2, %1203
  %1205 = fadd float %761, %1204
  %1206 = fsub float %659, %760
  %1207 = fmul float %2, %1206
  %1208 = fadd float %760, %1207
  %1209 = fsub float %658, %759
  %1210 = fmul float %2, %1209
  %1211 = fadd float %759, %1210
  %1212 = fsub float %657, %758
  %1213 = fmul float %2, %1212
  %1214 = fadd float %758, %1213
  %1215 = fsub float %656, %757
  %1216 = fmul float %2, %1215
  %1217 = fadd float %757, %1216
  %1218 = fsub float %655, %756
  %1219 = fmul float %2, %1218
  %1220 = fadd float %756, %1219
  %1221 = fsub float %654, %755
  %1222 = fmul float %2, %1221
  %1223 = fadd float %755, %1222
  %1224 = fsub float %653, %754
  %1225 = fmul float %2, %1224
  %1226 = fadd float %754, %1225
  %1227 = fsub float %652, %753
  %1228 = fmul float %2, %1227
  %1229 = fadd float %753, %1228
  %1230 = fsub float %651, %752
  %1231 = fmul float %2, %1230
  %1232 = fadd float %752, %1231
  %1233 = fsub float %650, %751
  %1234 = fmul float %2, %1233
  %1235 = fadd float %751, %1234
  %1236 = fsub float %649, %750
  %1237 = fmul float %2, %1236
  %1238 = fadd float %750, %1237
  %1239 = fsub float %648, %749
  %1240 = fmul float %2, %1239
  %1241 = fadd float %749, %1240
  %1242 = fsub float %647, %748
  %1243 = fmul float %2, %1242
  %1244 = fadd float %748, %1243
  %1245 = fsub float %646, %747
  %1246 = fmul float %2, %1245
  %1247 = fadd float %747, %1246
  %1248 = fsub float %645, %746
  %1249 = fmul float %2, %1248
  %1250 = fadd float %746, %1249
  %1251 = fsub float %644, %745
  %1252 = fmul float %2, %1251
  %1253 = fadd float %745, %1252
  %1254 = fsub float %643, %744
  %1255 = fmul float %2, %1254
  %1256 = fadd float %744, %1255
  %1257 = fsub float %642, %743
  %1258 = fmul float %2, %1257
  %1259 = fadd float %743, %1258
  %1260 = fsub float %641, %742
  %1261 = fmul float %2, %1260
  %1262 = fadd float %742, %1261
  %1263 = fsub float %640, %741
  %1264 = fmul float %2, %1263
  %1265 = fadd float %741, %1264
  %1266 = fsub float %639, %740
  %1267 = fmul float %2, %1266
  %1268 = fadd float %740, %1267
  %1269 = fsub float %638, %739
  %1270 = fmul float %2, %1269
  %1271 = fadd float %739, %1270
  %1272 = fsub float %637, %738
  %1273 = fmul float %2, %1272
  %1274 = fadd float %738, %1273
  %1275 = fsub float %636, %737
  %1276 = fmul float %2, %1275
  %1277 = fadd float %737, %1276
  %1278 = fsub float %635, %736
  %1279 = fmul float %2, %1278
  %1280 = fadd float %736, %1279
  %1281 = fsub float %634, %735
  %1282 = fmul float %2, %1281
  %1283 = fadd float %735, %1282
  %1284 = fsub float %633, %734
  %1285 = fmul float %2, %1284
  %1286 = fadd float %734, %1285
  %1287 = fsub float %632, %733
  %1288 = fmul float %2, %1287
  %1289 = fadd float %733, %1288
  %1290 = fsub float %631, %732
  %1291 = fmul float %2, %1290
  %1292 = fadd float %732, %1291
  %1293 = fsub float %630, %731
  %1294 = fmul float %2, %1293
  %1295 = fadd float %731, %1294
  %1296 = fsub float %629, %730
  %1297 = fmul float %2, %1296
  %1298 = fadd float %730, %1297
  %1299 = fsub float %628, %729
  %1300 = fmul float %2, %1299
  %1301 = fadd float %729, %1300
  %1302 = fsub float %627, %728
  %1303 = fmul float %2, %1302
  %1304 = fadd float %728, %1303
  %1305 = fsub float %626, %727
  %1306 = fmul float %2, %1305
  %1307 = fadd float %727, %1306
  %1308 = fsub float %625, %726
  %1309 = fmul float %2, %1308
  %1310 = fadd float %726, %1309
  %1311 = fsub float %624, %725
  %1312 = fmul float %2, %1311
  %1313 = fadd float %725, %1312
  %1314 = fsub float %623, %724
  %1315 = fmul float %2, %1314
  %1316 = fadd float %724, %1315
  %1317 = fsub float %622, %723
  %1318 = fmul float %2, %1317
  %1319 = fadd float %723, %1318
  %1320 = fsub float %621, %722
  %1321 = fmul float %2, %1320
  %1322 = fadd float %722, %1321
  %1323 = fsub float %620, %721
  %1324 = fmul float %2, %1323
  %1325 = fadd float %721, %1324
  %1326 = fsub float %619, %720
  %1327 = fmul float %2, %1326
  %1328 = fadd float %720, %1327
  %1329 = fsub float %618, %719
  %1330 = fmul float %2, %1329
  %1331 = fadd float %719, %1330
  %1332 = fsub float %617, %718
  %1333 = fmul float %2, %1332
  %1334 = fadd float %718, %1333
  %1335 = fsub float %616, %717
  %1336 = fmul float %2, %1335
  %1337 = fadd float %717, %1336
  %1338 = fsub float %615, %716
  %1339 = fmul float %2, %1338
  %1340 = fadd float %716, %1339
  %1341 = fsub float %614, %715
  %1342 = fmul float %2, %1341
  %1343 = fadd float %715, %1342
  %1344 = fsub float %613, %714
  %1345 = fmul float %2, %1344
  %1346 = fadd float %714, %1345
  %1347 = fsub float %612, %713
  %1348 = fmul float %2, %1347
  %1349 = fadd float %713, %1348
  %1350 = fsub float %611, %712
  %1351 = fmul float %2, %1350
  %1352 = fadd float %712, %1351
  %1353 = fsub float %610, %711
  %1354 = fmul float %2, %1353
  %1355 = fadd float %711, %1354
  %1356 = fsub float %609, %710
  %1357 = fmul float %2, %1356
  %1358 = fadd float %710, %1357
  %1359 = fsub float %608, %709
  %1360 = fmul float %2, %1359
  %1361 = fadd float %709, %1360
  %1362 = fsub float %607, %708
  %1363 = fmul float %2, %1362
  %1364 = fadd float %708, %1363
  %1365 = fsub float %606, %707
  %1366 = fmul float %2, %1365
  %1367 = fadd float %707, %1366
  %1368 = fsub float %605, %706
  %1369 = fmul float %2, %1368
  %1370 = fadd float %706, %1369
  %1371 = fsub float %604, %705
  %1372 = fmul float %2, %1371
  %1373 = fadd float %705, %1372
  %1374 = fsub float %603, %704
  %1375 = fmul float %2, %1374
  %1376 = fadd float %704, %1375
  %1377 = fsub float %602, %703
  %1378 = fmul float %2, %1377
  %1379 = fadd float %703, %1378
  %1380 = fsub float %601, %702
  %1381 = fmul float %2, %1380
  %1382 = fadd float %702, %1381
  %1383 = fsub float %600, %701
  %1384 = fmul float %2, %1383
  %1385 = fadd float %701, %1384
  %1386 = fsub float %599, %700
  %1387 = fmul float %2, %1386
  %1388 = fadd float %700, %1387
  %1389 = fsub float %598, %699
  %1390 = fmul float %2, %1389
  %1391 = fadd float %699, %1390
  %1392 = fsub float %597, %698
  %1393 = fmul float %2, %1392
  %1394 = fadd float %698, %1393
  %1395 = fsub float %596, %697
  %1396 = fmul float %2, %1395
  %1397 = fadd float %697, %1396
  %1398 = fsub float %595, %696
  %1399 = fmul float %2, %1398
  %1400 = fadd float %696, %1399
  %1401 = fsub float %594, %695
  %1402 = fmul float %2, %1401
  %1403 = fadd float %695, %1402
  %1404 = fsub float %593, %694
  %1405 = fmul float %2, %1404
  %1406 = fadd float %694, %1405
  %1407 = fsub float %592, %693
  %1408 = fmul float %2, %1407
  %1409 = fadd float %693, %1408
  %1410 = fsub float %591, %692
  %1411 = fmul float %2, %1410
  %1412 = fadd float %692, %1411
  %1413 = fsub float %590, %691
  %1414 = fmul float %2, %1413
  %1415 = fadd float %691, %1414
  %1416 = fsub float %589, %690
  %1417 = fmul float %2, %1416
  %1418 = fadd float %690, %1417
  %1419 = fsub float %588, %689
  %1420 = fmul float %2, %1419
  %1421 = fadd float %689, %1420
  %1422 = fsub float %587, %688
  %1423 = fmul float %2, %1422
  %1424 = fadd float %688, %1423
  %1425 = fsub float %586, %687
  %1426 = fmul float %2, %1425
  %1427 = fadd float %687, %1426
  %1428 = fsub float %585, %686
  %1429 = fmul float %2, %1428
  %1430 = fadd float %686, %1429
  %1431 = fsub float %584, %685
  %1432 = fmul float %2, %1431
  %1433 = fadd float %685, %1432
  %1434 = fsub float %875, %684
  %1435 = fmul float %2, %1434
  %1436 = fadd float %684, %1435
  %1437 = fsub float %878, %683
  %1438 = fmul float %2, %1437
  %1439 = fadd float %683, %1438
  %1440 = fsub float %881, %682
  %1441 = fmul float %2, %1440
  %1442 = fadd float %682, %1441
  %1443 = fsub float %884, %681
  %1444 = fmul float %2, %1443
  %1445 = fadd float %681, %1444
  %1446 = fsub float %887, %680
  %1447 = fmul float %2, %1446
  %1448 = fadd float %680, %1447
  %1449 = fsub float %890, %679
  %1450 = fmul float %2, %1449
  %1451 = fadd float %679, %1450
  %1452 = fsub float %893, %678
  %1453 = fmul float %2, %1452
  %1454 = fadd float %678, %1453
  %1455 = fsub float %896, %677
  %1456 = fmul float %2, %1455
  %1457 = fadd float %677, %1456
  %1458 = fsub float %899, %676
  %1459 = fmul float %2, %1458
  %1460 = fadd float %676, %1459
  %1461 = fsub float %902, %675
  %1462 = fmul float %2, %1461
  %1463 = fadd float %675, %1462
  %1464 = fsub float %905, %674
  %1465 = fmul float %2, %1464
  %1466 = fadd float %674, %1465
  %1467 = fsub float %908, %673
  %1468 = fmul float %2, %1467
  %1469 = fadd float %673, %1468
  %1470 = fsub float %911, %672
  %1471 = fmul float %2, %1470
  %1472 = fadd float %672, %1471
  %1473 = fsub float %914, %671
  %1474 = fmul float %2, %1473
  %1475 = fadd float %671, %1474
  %1476 = fsub float %917, %670
  %1477 = fmul float %2, %1476
  %1478 = fadd float %670, %1477
  %1479 = fsub float %920, %669
  %1480 = fmul float %2, %1479
  %1481 = fadd float %669, %1480
  %1482 = fsub float %923, %668
  %1483 = fmul float %2, %1482
  %1484 = fadd float %668, %1483
  %1485 = fsub float %926, %667
  %1486 = fmul float %2, %1485
  %1487 = fadd float %667, %1486
  %1488 = fsub float %929, %666
  %1489 = fmul float %2, %1488
  %1490 = fadd float %666, %1489
  %1491 = fsub float %932, %665
  %1492 = fmul float %2, %1491
  %1493 = fadd float %665, %1492
  %1494 = fsub float %935, %664
  %1495 = fmul float %2, %1494
  %1496 = fadd float %664, %1495
  %1497 = fsub float %938, %663
  %1498 = fmul float %2, %1497
  %1499 = fadd float %663, %1498
  %1500 = fsub float %941, %662
  %1501 = fmul float %2, %1500
  %1502 = fadd float %662, %1501
  %1503 = fsub float %944, %661
  %1504 = fmul float %2, %1503
  %1505 = fadd float %661, %1504
  %1506 = fsub float %947, %660
  %1507 = fmul float %2, %1506
  %1508 = fadd float %660, %1507
  %1509 = fsub float %950, %659
  %1510 = fmul float %2, %1509
  %1511 = fadd float %659, %1510
  %1512 = fsub float %953, %658
  %1513 = fmul float %2, %1512
  %1514 = fadd float %658, %1513
  %1515 = fsub float %956, %657
  %1516 = fmul float %2, %1515
  %1517 = fadd float %657, %1516
  %1518 = fsub float %959, %656
  %1519 = fmul float %2, %1518
  %1520 = fadd float %656, %1519
  %1521 = fsub float %962, %655
  %1522 = fmul float %2, %1521
  %1523 = fadd float %655, %1522
  %1524 = fsub float %965, %654
  %1525 = fmul float %2, %1524
  %1526 = fadd float %654, %1525
  %1527 = fsub float %968, %653
  %1528 = fmul float %2, %1527
  %1529 = fadd float %653, %1528
  %1530 = fsub float %971, %652
  %1531 = fmul float %2, %1530
  %1532 = fadd float %652, %1531
  %1533 = fsub float %974, %651
  %1534 = fmul float %2, %1533
  %1535 = fadd float %651, %1534
  %1536 = fsub float %977, %650
  %1537 = fmul float %2, %1536
  %1538 = fadd float %650, %1537
  %1539 = fsub float %980, %649
  %1540 = fmul float %2, %1539
  %1541 = fadd float %649, %1540
  %1542 = fsub float %983, %648
  %1543 = fmul float %2, %1542
  %1544 = fadd float %648, %1543
  %1545 = fsub float %986, %647
  %1546 = fmul float %2, %1545
  %1547 = fadd float %647, %1546
  %1548 = fsub float %989, %646
  %1549 = fmul float %2, %1548
  %1550 = fadd float %646, %1549
  %1551 = fsub float %992, %645
  %1552 = fmul float %2, %1551
  %1553 = fadd float %645, %1552
  %1554 = fsub float %995, %644
  %1555 = fmul float %2, %1554
  %1556 = fadd float %644, %1555
  %1557 = fsub float %998, %643
  %1558 = fmul float %2, %1557
  %1559 = fadd float %643, %1558
  %1560 = fsub float %1001, %642
  %1561 = fmul float %2, %1560
  %1562 = fadd float %642, %1561
  %1563 = fsub float %1004, %641
  %1564 = fmul float %2, %1563
  %1565 = fadd float %641, %1564
  %1566 = fsub float %1007, %640
  %1567 = fmul float %2, %1566
  %1568 = fadd float %640, %1567
  %1569 = fsub float %1010, %639
  %1570 = fmul float %2, %1569
  %1571 = fadd float %639, %1570
  %1572 = fsub float %1013, %638
  %1573 = fmul float %2, %1572
  %1574 = fadd float %638, %1573
  %1575 = fsub float %1016, %637
  %1576 = fmul float %2, %1575
  %1577 = fadd float %637, %1576
  %1578 = fsub float %1019, %636
  %1579 = fmul float %2, %1578
  %1580 = fadd float %636, %1579
  %1581 = fsub float %1022, %635
  %1582 = fmul float %2, %1581
  %1583 = fadd float %635, %1582
  %1584 = fsub float %1025, %634
  %1585 = fmul float %2, %1584
  %1586 = fadd float %634, %1585
  %1587 = fsub float %1028, %633
  %1588 = fmul float %2, %1587
  %1589 = fadd float %633, %1588
  %1590 = fsub float %1031, %632
  %1591 = fmul float %2, %1590
  %1592 = fadd float %632, %1591
  %1593 = fsub float %1034, %631
  %1594 = fmul float %2, %1593
  %1595 = fadd float %631, %1594
  %1596 = fsub float %1037, %630
  %1597 = fmul float %2, %1596
  %1598 = fadd float %630, %1597
  %1599 = fsub float %1040, %629
  %1600 = fmul float %2, %1599
  %1601 = fadd float %629, %1600
  %1602 = fsub float %1043, %628
  %1603 = fmul float %2, %1602
  %1604 = fadd float %628, %1603
  %1605 = fsub float %1046, %627
  %1606 = fmul float %2, %1605
  %1607 = fadd float %627, %1606
  %1608 = fsub float %1049, %626
  %1609 = fmul float %2, %1608
  %1610 = fadd float %626, %1609
  %1611 = fsub float %1052, %625
  %1612 = fmul float %2, %1611
  %1613 = fadd float %625, %1612
  %1614 = fsub float %1055, %624
  %1615 = fmul float %2, %1614
  %1616 = fadd float %624, %1615
  %1617 = fsub float %1058, %623
  %1618 = fmul float %2, %1617
  %1619 = fadd float %623, %1618
  %1620 = fsub float %1061, %622
  %1621 = fmul float %2, %1620
  %1622 = fadd float %622, %1621
  %1623 = fsub float %1064, %621
  %1624 = fmul float %2, %1623
  %1625 = fadd float %621, %1624
  %1626 = fsub float %1067, %620
  %1627 = fmul float %2, %1626
  %1628 = fadd float %620, %1627
  %1629 = fsub float %1070, %619
  %1630 = fmul float %2, %1629
  %1631 = fadd float %619, %1630
  %1632 = fsub float %1073, %618
  %1633 = fmul float %2, %1632
  %1634 = fadd float %618, %1633
  %1635 = fsub float %1076, %617
  %1636 = fmul float %2, %1635
  %1637 = fadd float %617, %1636
  %1638 = fsub float %1079, %616
  %1639 = fmul float %2, %1638
  %1640 = fadd float %616, %1639
  %1641 = fsub float %1082, %615
  %1642 = fmul float %2, %1641
  %1643 = fadd float %615, %1642
  %1644 = fsub float %1085, %614
  %1645 = fmul float %2, %1644
  %1646 = fadd float %614, %1645
  %1647 = fsub float %1088, %613
  %1648 = fmul float %2, %1647
  %1649 = fadd float %613, %1648
  %1650 = fsub float %1091, %612
  %1651 = fmul float %2, %1650
  %1652 = fadd float %612, %1651
  %1653 = fsub float %1094, %611
  %1654 = fmul float %2, %1653
  %1655 = fadd float %611, %1654
  %1656 = fsub float %1097, %610
  %1657 = fmul float %2, %1656
  %1658 = fadd float %610, %1657
  %1659 = fsub float %1100, %609
  %1660 = fmul float %2, %1659
  %1661 = fadd float %609, %1660
  %1662 = fsub float %1103, %608
  %1663 = fmul float %2, %1662
  %1664 = fadd float %608, %1663
  %1665 = fsub float %1106, %607
  %1666 = fmul float %2, %1665
  %1667 = fadd float %607, %1666
  %1668 = fsub float %1109, %606
  %1669 = fmul float %2, %1668
  %1670 = fadd float %606, %1669
  %1671 = fsub float %1112, %605
  %1672 = fmul float %2, %1671
  %1673 = fadd float %605, %1672
  %1674 = fsub float %1115, %604
  %1675 = fmul float %2, %1674
  %1676 = fadd float %604, %1675
  %1677 = fsub float %1118, %603
  %1678 = fmul float %2, %1677
  %1679 = fadd float %603, %1678
  %1680 = fsub float %1121, %602
  %1681 = fmul float %2, %1680
  %1682 = fadd float %602, %1681
  %1683 = fsub float %1124, %601
  %1684 = fmul float %2, %1683
  %1685 = fadd float %601, %1684
  %1686 = fsub float %1127, %600
  %1687 = fmul float %2, %1686
  %1688 = fadd float %600, %1687
  %1689 = fsub float %1130, %599
  %1690 = fmul float %2, %1689
  %1691 = fadd float %599, %1690
  %1692 = fsub float %1133, %598
  %1693 = fmul float %2, %1692
  %1694 = fadd float %598, %1693
  %1695 = fsub float %1136, %597
  %1696 = fmul float %2, %1695
  %1697 = fadd float %597, %1696
  %1698 = fsub float %1139, %596
  %1699 = fmul float %2, %1698
  %1700 = fadd float %596, %1699
  %1701 = fsub float %1142, %595
  %1702 = fmul float %2, %1701
  %1703 = fadd float %595, %1702
  %1704 = fsub float %1145, %594
  %1705 = fmul float %2, %1704
  %1706 = fadd float %594, %1705
  %1707 = fsub float %1148, %593
  %1708 = fmul float %2, %1707
  %1709 = fadd float %593, %1708
  %1710 = fsub float %1151, %592
  %1711 = fmul float %2, %1710
  %1712 = fadd float %592, %1711
  %1713 = fsub float %1154, %591
  %1714 = fmul float %2, %1713
  %1715 = fadd float %591, %1714
  %1716 = fsub float %1157, %590
  %1717 = fmul float %2, %1716
  %1718 = fadd float %590, %1717
  %1719 = fsub float %1160, %589
  %1720 = fmul float %2, %1719
  %1721 = fadd float %589, %1720
  %1722 = fsub float %1163, %588
  %1723 = fmul float %2, %1722
  %1724 = fadd float %588, %1723
  %1725 = fsub float %1166, %587
  %1726 = fmul float %2, %1725
  %1727 = fadd float %587, %1726
  %1728 = fsub float %1169, %586
  %1729 = fmul float %2, %1728
  %1730 = fadd float %586, %1729
  %1731 = fsub float %1172, %585
  %1732 = fmul float %2, %1731
  %1733 = fadd float %585, %1732
  %1734 = fsub float %1175, %584
  %1735 = fmul float %2, %1734
  %1736 = fadd float %584, %1735
  %1737 = add nuw nsw i32 %872, 1
  %1738 = icmp eq i32 %1737, %1
  br i1 %1738, label %1739, label %583, !llvm.loop !8

1739:                                             ; preds = %583, %3
  %1740 = phi float [ %581, %3 ], [ %1736, %583 ]
  %1741 = phi float [ %579, %3 ], [ %1733, %583 ]
  %1742 = phi float [ %577, %3 ], [ %1730, %583 ]
  %1743 = phi float [ %575, %3 ], [ %1727, %583 ]
  %1744 = phi float [ %573, %3 ], [ %1724, %583 ]
  %1745 = phi float [ %571, %3 ], [ %1721, %583 ]
  %1746 = phi float [ %569, %3 ], [ %1718, %583 ]
  %1747 = phi float [ %567, %3 ], [ %1715, %583 ]
  %1748 = phi float [ %565, %3 ], [ %1712, %583 ]
  %1749 = phi float [ %563, %3 ], [ %1709, %583 ]
  %1750 = phi float [ %561, %3 ], [ %1706, %583 ]
  %1751 = phi float [ %559, %3 ], [ %1703, %583 ]
  %1752 = phi float [ %557, %3 ], [ %1700, %583 ]
  %1753 = phi float [ %555, %3 ], [ %1697, %583 ]
  %1754 = phi float [ %553, %3 ], [ %1694, %583 ]
  %1755 = phi float [ %551, %3 ], [ %1691, %583 ]
  %1756 = phi float [ %549, %3 ], [ %1688, %583 ]
  %1757 = phi float [ %547, %3 ], [ %1685, %583 ]
  %1758 = phi float [ %545, %3 ], [ %1682, %583 ]
  %1759 = phi float [ %543, %3 ], [ %1679, %583 ]
  %1760 = phi float [ %541, %3 ], [ %1676, %583 ]
  %1761 = phi float [ %539, %3 ], [ %1673, %583 ]
  %1762 = phi float [ %537, %3 ], [ %1670, %583 ]
  %1763 = phi float [ %535, %3 ], [ %1667, %583 ]
  %1764 = phi float [ %533, %3 ], [ %1664, %583 ]
  %1765 = phi float [ %531, %3 ], [ %1661, %583 ]
  %1766 = phi float [ %529, %3 ], [ %1658, %583 ]
  %1767 = phi float [ %527, %3 ], [ %1655, %583 ]
  %1768 = phi float [ %525, %3 ], [ %1652, %583 ]
  %1769 = phi float [ %523, %3 ], [ %1649, %583 ]
  %1770 = phi float [ %521, %3 ], [ %1646, %583 ]
  %1771 = phi float [ %519, %3 ], [ %1643, %583 ]
  %1772 = phi float [ %517, %3 ], [ %1640, %583 ]
  %1773 = phi float [ %515, %3 ], [ %1637, %583 ]
  %1774 = phi float [ %513, %3 ], [ %1634, %583 ]
  %1775 = phi float [ %511, %3 ], [ %1631, %583 ]
  %1776 = phi float [ %509, %3 ], [ %1628, %583 ]
  %1777 = phi float [ %507, %3 ], [ %1625, %583 ]
  %1778 = phi float [ %505, %3 ], [ %1622, %583 ]
  %1779 = phi float [ %503, %3 ], [ %1619, %583 ]
  %1780 = phi float [ %501, %3 ], [ %1616, %583 ]
  %1781 = phi float [ %499, %3 ], [ %1613, %583 ]
  %1782 = phi float [ %497, %3 ], [ %1610, %583 ]
  %1783 = phi float [ %495, %3 ], [ %1607, %583 ]
  %1784 = phi float [ %493, %3 ], [ %1604, %583 ]
  %1785 = phi float [ %491, %3 ], [ %1601, %583 ]
  %1786 = phi float [ %489, %3 ], [ %1598, %583 ]
  %1787 = phi float [ %487, %3 ], [ %1595, %583 ]
  %1788 = phi float [ %485, %3 ], [ %1592, %583 ]
  %1789 = phi float [ %483, %3 ], [ %1589, %583 ]
  %1790 = phi float [ %481, %3 ], [ %1586, %583 ]
  %1791 = phi float [ %479, %3 ], [ %1583, %583 ]
  %1792 = phi float [ %477, %3 ], [ %1580, %583 ]
  %1793 = phi float [ %475, %3 ], [ %1577, %583 ]
  %1794 = phi float [ %473, %3 ], [ %1574, %583 ]
  %1795 = phi float [ %471, %3 ], [ %1571, %583 ]
  %1796 = phi float [ %469, %3 ], [ %1568, %583 ]
  %1797 = phi float [ %467, %3 ], [ %1565, %583 ]
  %1798 = phi float [ %465, %3 ], [ %1562, %583 ]
  %1799 = phi float [ %463, %3 ], [ %1559, %583 ]
  %1800 = phi float [ %461, %3 ], [ %1556, %583 ]
  %1801 = phi float [ %459, %3 ], [ %1553, %583 ]
  %1802 = phi float [ %457, %3 ], [ %1550, %583 ]
  %1803 = phi float [ %455, %3 ], [ %1547, %583 ]
  %1804 = phi float [ %453, %3 ], [ %1544, %583 ]
  %1805 = phi float [ %451, %3 ], [ %1541, %583 ]
  %1806 = phi float [ %449, %3 ], [ %1538, %583 ]
  %1807 = phi float [ %447, %3 ], [ %1535, %583 ]
  %1808 = phi float [ %445, %3 ], [ %1532, %583 ]
  %1809 = phi float [ %443, %3 ], [ %1529, %583 ]
  %1810 = phi float [ %441, %3 ], [ %1526, %583 ]
  %1811 = phi float [ %439, %3 ], [ %1523, %583 ]
  %1812 = phi float [ %437, %3 ], [ %1520, %583 ]
  %1813 = phi float [ %435, %3 ], [ %1517, %583 ]
  %1814 = phi float [ %433, %3 ], [ %1514, %583 ]
  %1815 = phi float [ %431, %3 ], [ %1511, %583 ]
  %1816 = phi float [ %429, %3 ], [ %1508, %583 ]
  %1817 = phi float [ %427, %3 ], [ %1505, %583 ]
  %1818 = phi float [ %425, %3 ], [ %1502, %583 ]
  %1819 = phi float [ %423, %3 ], [ %1499, %583 ]
  %1820 = phi float [ %421, %3 ], [ %1496, %583 ]
  %1821 = phi float [ %419, %3 ], [ %1493, %583 ]
  %1822 = phi float [ %417, %3 ], [ %1490, %583 ]
  %1823 = phi float [ %415, %3 ], [ %1487, %583 ]
  %1824 = phi float [ %413, %3 ], [ %1484, %583 ]
  %1825 = phi float [ %411, %3 ], [ %1481, %583 ]
  %1826 = phi float [ %409, %3 ], [ %1478, %583 ]
  %1827 = phi float [ %407, %3 ], [ %1475, %583 ]
  %1828 = phi float [ %405, %3 ], [ %1472, %583 ]
  %1829 = phi float [ %403, %3 ], [ %1469, %583 ]
  %1830 = phi float [ %401, %3 ], [ %1466, %583 ]
  %1831 = phi float [ %399, %3 ], [ %1463, %583 ]
  %1832 = phi float [ %397, %3 ], [ %1460, %583 ]
  %1833 = phi float [ %395, %3 ], [ %1457, %583 ]
  %1834 = phi float [ %393, %3 ], [ %1454, %583 ]
  %1835 = phi float [ %391, %3 ], [ %1451, %583 ]
  %1836 = phi float [ %389, %3 ], [ %1448, %583 ]
  %1837 = phi float [ %387, %3 ], [ %1445, %583 ]
  %1838 = phi float [ %385, %3 ], [ %1442, %583 ]
  %1839 = phi float [ %383, %3 ], [ %1439, %583 ]
  %1840 = phi float [ %381, %3 ], [ %1436, %583 ]
  %1841 = phi float [ %379, %3 ], [ %1433, %583 ]
  %1842 = phi float [ %377, %3 ], [ %1430, %583 ]
  %1843 = phi float [ %375, %3 ], [ %1427, %583 ]
  %1844 = phi float [ %373, %3 ], [ %1424, %583 ]
  %1845 = phi float [ %371, %3 ], [ %1421, %583 ]
  %1846 = phi float [ %369, %3 ], [ %1418, %583 ]
  %1847 = phi float [ %367, %3 ], [ %1415, %583 ]
  %1848 = phi float [ %365, %3 ], [ %1412, %583 ]
  %1849 = phi float [ %363, %3 ], [ %1409, %583 ]
  %1850 = phi float [ %361, %3 ], [ %1406, %583 ]
  %1851 = phi float [ %359, %3 ], [ %1403, %583 ]
  %1852 = phi float [ %357, %3 ], [ %1400, %583 ]
  %1853 = phi float [ %355, %3 ], [ %1397, %583 ]
  %1854 = phi float [ %353, %3 ], [ %1394, %583 ]
  %1855 = phi float [ %351, %3 ], [ %1391, %583 ]
  %1856 = phi float [ %349, %3 ], [ %1388, %583 ]
  %1857 = phi float [ %347, %3 ], [ %1385, %583 ]
  %1858 = phi float [ %345, %3 ], [ %1382, %583 ]
  %1859 = phi float [ %343, %3 ], [ %1379, %583 ]
  %1860 = phi float [ %341, %3 ], [ %1376, %583 ]
  %1861 = phi float [ %339, %3 ], [ %1373, %583 ]
  %1862 = phi float [ %337, %3 ], [ %1370, %583 ]
  %1863 = phi float [ %335, %3 ], [ %1367, %583 ]
  %1864 = phi float [ %333, %3 ], [ %1364, %583 ]
  %1865 = phi float [ %331, %3 ], [ %1361, %583 ]
  %1866 = phi float [ %329, %3 ], [ %1358, %583 ]
  %1867 = phi float [ %327, %3 ], [ %1355, %583 ]
  %1868 = phi float [ %325, %3 ], [ %1352, %583 ]
  %1869 = phi float [ %323, %3 ], [ %1349, %583 ]
  %1870 = phi float [ %321, %3 ], [ %1346, %583 ]
  %1871 = phi float [ %319, %3 ], [ %1343, %583 ]
  %1872 = phi float [ %317, %3 ], [ %1340, %583 ]
  %1873 = phi float [ %315, %3 ], [ %1337, %583 ]
  %1874 = phi float [ %313, %3 ], [ %1334, %583 ]
  %1875 = phi float [ %311, %3 ], [ %1331, %583 ]
  %1876 = phi float [ %309, %3 ], [ %1328, %583 ]
  %1877 = phi float [ %307, %3 ], [ %1325, %583 ]
  %1878 = phi float [ %305, %3 ], [ %1322, %583 ]
  %1879 = phi float [ %303, %3 ], [ %1319, %583 ]
  %1880 = phi float [ %301, %3 ], [ %1316, %583 ]
  %1881 = phi float [ %299, %3 ], [ %1313, %583 ]
  %1882 = phi float [ %297, %3 ], [ %1310, %583 ]
  %1883 = phi float [ %295, %3 ], [ %1307, %583 ]
  %1884 = phi float [ %293, %3 ], [ %1304, %583 ]
  %1885 = phi float [ %291, %3 ], [ %1301, %583 ]
  %1886 = phi float [ %289, %3 ], [ %1298, %583 ]
  %1887 = phi float [ %287, %3 ], [ %1295, %583 ]
  %1888 = phi float [ %285, %3 ], [ %1292, %583 ]
  %1889 = phi float [ %283, %3 ], [ %1289, %583 ]
  %1890 = phi float [ %281, %3 ], [ %1286, %583 ]
  %1891 = phi float [ %279, %3 ], [ %1283, %583 ]
  %1892 = phi float [ %277, %3 ], [ %1280, %583 ]
  %1893 = phi float [ %275, %3 ], [ %1277, %583 ]
  %1894 = phi float [ %273, %3 ], [ %1274, %583 ]
  %1895 = phi float [ %271, %3 ], [ %1271, %583 ]
  %1896 = phi float [ %269, %3 ], [ %1268, %583 ]
  %1897 = phi float [ %267, %3 ], [ %1265, %583 ]
  %1898 = phi float [ %265, %3 ], [ %1262, %583 ]
  %1899 = phi float [ %263, %3 ], [ %1259, %583 ]
  %1900 = phi float [ %261, %3 ], [ %1256, %583 ]
  %1901 = phi float [ %259, %3 ], [ %1253, %583 ]
  %1902 = phi float [ %257, %3 ], [ %1250, %583 ]
  %1903 = phi float [ %255, %3 ], [ %1247, %583 ]
  %1904 = phi float [ %253, %3 ], [ %1244, %583 ]
  %1905 = phi float [ %251, %3 ], [ %1241, %583 ]
  %1906 = phi float [ %249, %3 ], [ %1238, %583 ]
  %1907 = phi float [ %247, %3 ], [ %1235, %583 ]
  %1908 = phi float [ %245, %3 ], [ %1232, %583 ]
  %1909 = phi float [ %243, %3 ], [ %1229, %583 ]
  %1910 = phi float [ %241, %3 ], [ %1226, %583 ]
  %1911 = phi float [ %239, %3 ], [ %1223, %583 ]
  %1912 = phi float [ %237, %3 ], [ %1220, %583 ]
  %1913 = phi float [ %235, %3 ], [ %1217, %583 ]
  %1914 = phi float [ %233, %3 ], [ %1214, %583 ]
  %1915 = phi float [ %231, %3 ], [ %1211, %583 ]
  %1916 = phi float [ %229, %3 ], [ %1208, %583 ]
  %1917 = phi float [ %227, %3 ], [ %1205, %583 ]
  %1918 = phi float [ %225, %3 ], [ %1202, %583 ]
  %1919 = phi float [ %223, %3 ], [ %1199, %583 ]
  %1920 = phi float [ %221, %3 ], [ %1196, %583 ]
  %1921 = phi float [ %219, %3 ], [ %1193, %583 ]
  %1922 = phi float [ %217, %3 ], [ %1190, %583 ]
  %1923 = phi float [ %215, %3 ], [ %1187, %583 ]
  %1924 = phi float [ %213, %3 ], [ %1184, %583 ]
  %1925 = phi float [ %211, %3 ], [ %1181, %583 ]
  %1926 = phi float [ %209, %3 ], [ %1178, %583 ]
  %1927 = phi float [ %207, %3 ], [ %1175, %583 ]
  %1928 = phi float [ %205, %3 ], [ %1172, %583 ]
  %1929 = phi float [ %203, %3 ], [ %1169, %583 ]
  %1930 = phi float [ %201, %3 ], [ %1166, %583 ]
  %1931 = phi float [ %199, %3 ], [ %1163, %583 ]
  %1932 = phi float [ %197, %3 ], [ %1160, %583 ]
  %1933 = phi float [ %195, %3 ], [ %1157, %583 ]
  %1934 = phi float [ %193, %3 ], [ %1154, %583 ]
  %1935 = phi float [ %191, %3 ], [ %1151, %583 ]
  %1936 = phi float [ %189, %3 ], [ %1148, %583 ]
  %1937 = phi float [ %187, %3 ], [ %1145, %583 ]
  %1938 = phi float [ %185, %3 ], [ %1142, %583 ]
  %1939 = phi float [ %183, %3 ], [ %1139, %583 ]
  %1940 = phi float [ %181, %3 ], [ %1136, %583 ]
  %1941 = phi float [ %179, %3 ], [ %1133, %583 ]
  %1942 = phi float [ %177, %3 ], [ %1130, %583 ]
  %1943 = phi float [ %175, %3 ], [ %1127, %583 ]
  %1944 = phi float [ %173, %3 ], [ %1124, %583 ]
  %1945 = phi float [ %171, %3 ], [ %1121, %583 ]
  %1946 = phi float [ %169, %3 ], [ %1118, %583 ]
  %1947 = phi float [ %167, %3 ], [ %1115, %583 ]
  %1948 = phi float [ %165, %3 ], [ %1112, %583 ]
  %1949 = phi float [ %163, %3 ], [ %1109, %583 ]
  %1950 = phi float [ %161, %3 ], [ %1106, %583 ]
  %1951 = phi float [ %159, %3 ], [ %1103, %583 ]
  %1952 = phi float [ %157, %3 ], [ %1100, %583 ]
  %1953 = phi float [ %155, %3 ], [ %1097, %583 ]
  %1954 = phi float [ %153, %3 ], [ %1094, %583 ]
  %1955 = phi float [ %151, %3 ], [ %1091, %583 ]
  %1956 = phi float [ %149, %3 ], [ %1088, %583 ]
  %1957 = phi float [ %147, %3 ], [ %1085, %583 ]
  %1958 = phi float [ %145, %3 ], [ %1082, %583 ]
  %1959 = phi float [ %143, %3 ], [ %1079, %583 ]
  %1960 = phi float [ %141, %3 ], [ %1076, %583 ]
  %1961 = phi float [ %139, %3 ], [ %1073, %583 ]
  %1962 = phi float [ %137, %3 ], [ %1070, %583 ]
  %1963 = phi float [ %135, %3 ], [ %1067, %583 ]
  %1964 = phi float [ %133, %3 ], [ %1064, %583 ]
  %1965 = phi float [ %131, %3 ], [ %1061, %583 ]
  %1966 = phi float [ %129, %3 ], [ %1058, %583 ]
  %1967 = phi float [ %127, %3 ], [ %1055, %583 ]
  %1968 = phi float [ %125, %3 ], [ %1052, %583 ]
  %1969 = phi float [ %123, %3 ], [ %1049, %583 ]
  %1970 = phi float [ %121, %3 ], [ %1046, %583 ]
  %1971 = phi float [ %119, %3 ], [ %1043, %583 ]
  %1972 = phi float [ %117, %3 ], [ %1040, %583 ]
  %1973 = phi float [ %115, %3 ], [ %1037, %583 ]
  %1974 = phi float [ %113, %3 ], [ %1034, %583 ]
  %1975 = phi float [ %111, %3 ], [ %1031, %583 ]
  %1976 = phi float [ %109, %3 ], [ %1028, %583 ]
  %1977 = phi float [ %107, %3 ], [ %1025, %583 ]
  %1978 = phi float [ %105, %3 ], [ %1022, %583 ]
  %1979 = phi float [ %103, %3 ], [ %1019, %583 ]
  %1980 = phi float [ %101, %3 ], [ %1016, %583 ]
  %1981 = phi float [ %99, %3 ], [ %1013, %583 ]
  %1982 = phi float [ %97, %3 ], [ %1010, %583 ]
  %1983 = phi float [ %95, %3 ], [ %1007, %583 ]
  %1984 = phi float [ %93, %3 ], [ %1004, %583 ]
  %1985 = phi float [ %91, %3 ], [ %1001, %583 ]
  %1986 = phi float [ %89, %3 ], [ %998, %583 ]
  %1987 = phi float [ %87, %3 ], [ %995, %583 ]
  %1988 = phi float [ %85, %3 ], [ %992, %583 ]
  %1989 = phi float [ %83, %3 ], [ %989, %583 ]
  %1990 = phi float [ %81, %3 ], [ %986, %583 ]
  %1991 = phi float [ %79, %3 ], [ %983, %583 ]
  %1992 = phi float [ %77, %3 ], [ %980, %583 ]
  %1993 = phi float [ %75, %3 ], [ %977, %583 ]
  %1994 = phi float [ %73, %3 ], [ %974, %583 ]
  %1995 = phi float [ %71, %3 ], [ %971, %583 ]
  %1996 = phi float [ %69, %3 ], [ %968, %583 ]
  %1997 = phi float [ %67, %3 ], [ %965, %583 ]
  %1998 = phi float [ %65, %3 ], [ %962, %583 ]
  %1999 = phi float [ %63, %3 ], [ %959, %583 ]
  %2000 = phi float [ %61, %3 ], [ %956, %583 ]
  %2001 = phi float [ %59, %3 ], [ %953, %583 ]
  %2002 = phi float [ %57, %3 ], [ %950, %583 ]
  %2003 = phi float [ %55, %3 ], [ %947, %583 ]
  %2004 = phi float [ %53, %3 ], [ %944, %583 ]
  %2005 = phi float [ %51, %3 ], [ %941, %583 ]
  %2006 = phi float [ %49, %3 ], [ %938, %583 ]
  %2007 = phi float [ %47, %3 ], [ %935, %583 ]
  %2008 = phi float [ %45, %3 ], [ %932, %583 ]
  %2009 = phi float [ %43, %3 ], [ %929, %583 ]
  %2010 = phi float [ %41, %3 ], [ %926, %583 ]
  %2011 = phi float [ %39, %3 ], [ %923, %583 ]
  %2012 = phi float [ %37, %3 ], [ %920, %583 ]
  %2013 = phi float [ %35, %3 ], [ %917, %583 ]
  %2014 = phi float [ %33, %3 ], [ %914, %583 ]
  %2015 = phi float [ %31, %3 ], [ %911, %583 ]
  %2016 = phi float [ %29, %3 ], [ %908, %583 ]
  %2017 = phi float [ %27, %3 ], [ %905, %583 ]
  %2018 = phi float [ %25, %3 ], [ %902, %583 ]
  %2019 = phi float [ %23, %3 ], [ %899, %583 ]
  %2020 = phi float [ %21, %3 ], [ %896, %583 ]
  %2021 = phi float [ %19, %3 ], [ %893, %583 ]
  %2022 = phi float [ %17, %3 ], [ %890, %583 ]
  %2023 = phi float [ %15, %3 ], [ %887, %583 ]
  %2024 = phi float [ %13, %3 ], [ %884, %583 ]
  %2025 = phi float [ %11, %3 ], [ %881, %583 ]
  %2026 = phi float [ %9, %3 ], [ %878, %583 ]
  %2027 = phi float [ %7, %3 ], [ %875, %583 ]
  store float %2027, ptr addrspace(1) %6, align 4, !tbaa !6
  store float %2026, ptr addrspace(1) %8, align 4, !tbaa !6
  store float %2025, ptr addrspace(1) %10, align 4, !tbaa !6
  store float %2024, ptr addrspace(1) %12, align 4, !tbaa !6
  store float %2023, ptr addrspace(1) %14, align 4, !tbaa !6
  store float %2022, ptr addrspace(1) %16, align 4, !tbaa !6
  store float %2021, ptr addrspace(1) %18, align 4, !tbaa !6
  store float %2020, ptr addrspace(1) %20, align 4, !tbaa !6
  store float %2019, ptr addrspace(1) %22, align 4, !tbaa !6
  store float %2018, ptr addrspace(1) %24, align 4, !tbaa !6
  store float %2017, ptr addrspace(1) %26, align 4, !tbaa !6
  store float %2016, ptr addrspace(1) %28, align 4, !tbaa !6
  store float %2015, ptr addrspace(1) %30, align 4, !tbaa !6
  store float %2014, ptr addrspace(1) %32, align 4, !tbaa !6
  store float %2013, ptr addrspace(1) %34, align 4, !tbaa !6
  store float %2012, ptr addrspace(1) %36, align 4, !tbaa !6
  store float %2011, ptr addrspace(1) %38, align 4, !tbaa !6
  store float %2010, ptr addrspace(1) %40, align 4, !tbaa !6
  store float %2009, ptr addrspace(1) %42, align 4, !tbaa !6
  store float %2008, ptr addrspace(1) %44, align 4, !tbaa !6
  store float %2007, ptr addrspace(1) %46, align 4, !tbaa !6
  store float %2006, ptr addrspace(1) %48, align 4, !tbaa !6
  store float %2005, ptr addrspace(1) %50, align 4, !tbaa !6
  store float %2004, ptr addrspace(1) %52, align 4, !tbaa !6
  store float %2003, ptr addrspace(1) %54, align 4, !tbaa !6
  store float %2002, ptr addrspace(1) %56, align 4, !tbaa !6
  store float %2001, ptr addrspace(1) %58, align 4, !tbaa !6
  store float %2000, ptr addrspace(1) %60, align 4, !tbaa !6
  store float %1999, ptr addrspace(1) %62, align 4, !tbaa !6
  store float %1998, ptr addrspace(1) %64, align 4, !tbaa !6
  store float %1997, ptr addrspace(1) %66, align 4, !tbaa !6
  store float %1996, ptr addrspace(1) %68, align 4, !tbaa !6
  store float %1995, ptr addrspace(1) %70, align 4, !tbaa !6
  store float %1994, ptr addrspace(1) %72, align 4, !tbaa !6
  store float %1993, ptr addrspace(1) %74, align 4, !tbaa !6
  store float %1992, ptr addrspace(1) %76, align 4, !tbaa !6
  store float %1991, ptr addrspace(1) %78, align 4, !tbaa !6
  store float %1990, ptr addrspace(1) %80, align 4, !tbaa !6
  store float %1989, ptr addrspace(1) %82, align 4, !tbaa !6
  store float %1988, ptr addrspace(1) %84, align 4, !tbaa !6
  store float %1987, ptr addrspace(1) %86, align 4, !tbaa !6
  store float %1986, ptr addrspace(1) %88, align 4, !tbaa !6
  store float %1985, ptr addrspace(1) %90, align 4, !tbaa !6
  store float %1984, ptr addrspace(1) %92, align 4, !tbaa !6
  store float %1983, ptr addrspace(1) %94, align 4, !tbaa !6
  store float %1982, ptr addrspace(1) %96, align 4, !tbaa !6
  store float %1981, ptr addrspace(1) %98, align 4, !tbaa !6
  store float %1980, ptr addrspace(1) %100, align 4, !tbaa !6
  store float %1979, ptr addrspace(1) %102, align 4, !tbaa !6
  store float %1978, ptr addrspace(1) %104, align 4, !tbaa !6
  store float %1977, ptr addrspace(1) %106, align 4, !tbaa !6
  store float %1976, ptr addrspace(1) %108, align 4, !tbaa !6
  store float %1975, ptr addrspace(1) %110, align 4, !tbaa !6
  store float %1974, ptr addrspace(1) %112, align 4, !tbaa !6
  store float %1973, ptr addrspace(1) %114, align 4, !tbaa !6
  store float %1972, ptr addrspace(1) %116, align 4, !tbaa !6
  store float %1971, ptr addrspace(1) %118, align 4, !tbaa !6
  store float %1970, ptr addrspace(1) %120, align 4, !tbaa !6
  store float %1969, ptr addrspace(1) %122, align 4, !tbaa !6
  store float %1968, ptr addrspace(1) %124, align 4, !tbaa !6
  store float %1967, ptr addrspace(1) %126, align 4, !tbaa !6
  store float %1966, ptr addrspace(1) %128, align 4, !tbaa !6
  store float %1965, ptr addrspace(1) %130, align 4, !tbaa !6
  store float %1964, ptr addrspace(1) %132, align 4, !tbaa !6
  store float %1963, ptr addrspace(1) %134, align 4, !tbaa !6
  store float %1962, ptr addrspace(1) %136, align 4, !tbaa !6
  store float %1961, ptr addrspace(1) %138, align 4, !tbaa !6
  store float %1960, ptr addrspace(1) %140, align 4, !tbaa !6
  store float %1959, ptr addrspace(1) %142, align 4, !tbaa !6
  store float %1958, ptr addrspace(1) %144, align 4, !tbaa !6
  store float %1957, ptr addrspace(1) %146, align 4, !tbaa !6
  store float %1956, ptr addrspace(1) %148, align 4, !tbaa !6
  store float %1955, ptr addrspace(1) %150, align 4, !tbaa !6
  store float %1954, ptr addrspace(1) %152, align 4, !tbaa !6
  store float %1953, ptr addrspace(1) %154, align 4, !tbaa !6
  store float %1952, ptr addrspace(1) %156, align 4, !tbaa !6
  store float %1951, ptr addrspace(1) %158, align 4, !tbaa !6
  store float %1950, ptr addrspace(1) %160, align 4, !tbaa !6
  store float %1949, ptr addrspace(1) %162, align 4, !tbaa !6
  store float %1948, ptr addrspace(1) %164, align 4, !tbaa !6
  store float %1947, ptr addrspace(1) %166, align 4, !tbaa !6
  store float %1946, ptr addrspace(1) %168, align 4, !tbaa !6
  store float %1945, ptr addrspace(1) %170, align 4, !tbaa !6
  store float %1944, ptr addrspace(1) %172, align 4, !tbaa !6
  store float %1943, ptr addrspace(1) %174, align 4, !tbaa !6
  store float %1942, ptr addrspace(1) %176, align 4, !tbaa !6
  store float %1941, ptr addrspace(1) %178, align 4, !tbaa !6
  store float %1940, ptr addrspace(1) %180, align 4, !tbaa !6
  store float %1939, ptr addrspace(1) %182, align 4, !tbaa !6
  store float %1938, ptr addrspace(1) %184, align 4, !tbaa !6
  store float %1937, ptr addrspace(1) %186, align 4, !tbaa !6
  store float %1936, ptr addrspace(1) %188, align 4, !tbaa !6
  store float %1935, ptr addrspace(1) %190, align 4, !tbaa !6
  store float %1934, ptr addrspace(1) %192, align 4, !tbaa !6
  store float %1933, ptr addrspace(1) %194, align 4, !tbaa !6
  store float %1932, ptr addrspace(1) %196, align 4, !tbaa !6
  store float %1931, ptr addrspace(1) %198, align 4, !tbaa !6
  store float %1930, ptr addrspace(1) %200, align 4, !tbaa !6
  store float %1929, ptr addrspace(1) %202, align 4, !tbaa !6
  store float %1928, ptr addrspace(1) %204, align 4, !tbaa !6
  store float %1927, ptr addrspace(1) %206, align 4, !tbaa !6
  store float %1926, ptr addrspace(1) %208, align 4, !tbaa !6
  store float %1925, ptr addrspace(1) %210, align 4, !tbaa !6
  store float %1924, ptr addrspace(1) %212, align 4, !tbaa !6
  store float %1923, ptr addrspace(1) %214, align 4, !tbaa !6
  store float %1922, ptr addrspace(1) %216, align 4, !tbaa !6
  store float %1921, ptr addrspace(1) %218, align 4, !tbaa !6
  store float %1920, ptr addrspace(1) %220, align 4, !tbaa !6
  store float %1919, ptr addrspace(1) %222, align 4, !tbaa !6
  store float %1918, ptr addrspace(1) %224, align 4, !tbaa !6
  store float %1917, ptr addrspace(1) %226, align 4, !tbaa !6
  store float %1916, ptr addrspace(1) %228, align 4, !tbaa !6
  store float %1915, ptr addrspace(1) %230, align 4, !tbaa !6
  store float %1914, ptr addrspace(1) %232, align 4, !tbaa !6
  store float %1913, ptr addrspace(1) %234, align 4, !tbaa !6
  store float %1912, ptr addrspace(1) %236, align 4, !tbaa !6
  store float %1911, ptr addrspace(1) %238, align 4, !tbaa !6
  store float %1910, ptr addrspace(1) %240, align 4, !tbaa !6
  store float %1909, ptr addrspace(1) %242, align 4, !tbaa !6
  store float %1908, ptr addrspace(1) %244, align 4, !tbaa !6
  store float %1907, ptr addrspace(1) %246, align 4, !tbaa !6
  store float %1906, ptr addrspace(1) %248, align 4, !tbaa !6
  store float %1905, ptr addrspace(1) %250, align 4, !tbaa !6
  store float %1904, ptr addrspace(1) %252, align 4, !tbaa !6
  store float %1903, ptr addrspace(1) %254, align 4, !tbaa !6
  store float %1902, ptr addrspace(1) %256, align 4, !tbaa !6
  store float %1901, ptr addrspace(1) %258, align 4, !tbaa !6
  store float %1900, ptr addrspace(1) %260, align 4, !tbaa !6
  store float %1899, ptr addrspace(1) %262, align 4, !tbaa !6
  store float %1898, ptr addrspace(1) %264, align 4, !tbaa !6
  store float %1897, ptr addrspace(1) %266, align 4, !tbaa !6
  store float %1896, ptr addrspace(1) %268, align 4, !tbaa !6
  store float %1895, ptr addrspace(1) %270, align 4, !tbaa !6
  store float %1894, ptr addrspace(1) %272, align 4, !tbaa !6
  store float %1893, ptr addrspace(1) %274, align 4, !tbaa !6
  store float %1892, ptr addrspace(1) %276, align 4, !tbaa !6
  store float %1891, ptr addrspace(1) %278, align 4, !tbaa !6
  store float %1890, ptr addrspace(1) %280, align 4, !tbaa !6
  store float %1889, ptr addrspace(1) %282, align 4, !tbaa !6
  store float %1888, ptr addrspace(1) %284, align 4, !tbaa !6
  store float %1887, ptr addrspace(1) %286, align 4, !tbaa !6
  store float %1886, ptr addrspace(1) %288, align 4, !tbaa !6
  store float %1885, ptr addrspace(1) %290, align 4, !tbaa !6
  store float %1884, ptr addrspace(1) %292, align 4, !tbaa !6
  store float %1883, ptr addrspace(1) %294, align 4, !tbaa !6
  store float %1882, ptr addrspace(1) %296, align 4, !tbaa !6
  store float %1881, ptr addrspace(1) %298, align 4, !tbaa !6
  store float %1880, ptr addrspace(1) %300, align 4, !tbaa !6
  store float %1879, ptr addrspace(1) %302, align 4, !tbaa !6
  store float %1878, ptr addrspace(1) %304, align 4, !tbaa !6
  store float %1877, ptr addrspace(1) %306, align 4, !tbaa !6
  store float %1876, ptr addrspace(1) %308, align 4, !tbaa !6
  store float %1875, ptr addrspace(1) %310, align 4, !tbaa !6
  store float %1874, ptr addrspace(1) %312, align 4, !tbaa !6
  store float %1873, ptr addrspace(1) %314, align 4, !tbaa !6
  store float %1872, ptr addrspace(1) %316, align 4, !tbaa !6
  store float %1871, ptr addrspace(1) %318, align 4, !tbaa !6
  store float %1870, ptr addrspace(1) %320, align 4, !tbaa !6
  store float %1869, ptr addrspace(1) %322, align 4, !tbaa !6
  store float %1868, ptr addrspace(1) %324, align 4, !tbaa !6
  store float %1867, ptr addrspace(1) %326, align 4, !tbaa !6
  store float %1866, ptr addrspace(1) %328, align 4, !tbaa !6
  store float %1865, ptr addrspace(1) %330, align 4, !tbaa !6
  store float %1864, ptr addrspace(1) %332, align 4, !tbaa !6
  store float %1863, ptr addrspace(1) %334, align 4, !tbaa !6
  store float %1862, ptr addrspace(1) %336, align 4, !tbaa !6
  store float %1861, ptr addrspace(1) %338, align 4, !tbaa !6
  store float %1860, ptr addrspace(1) %340, align 4, !tbaa !6
  store float %1859, ptr addrspace(1) %342, align 4, !tbaa !6
  store float %1858, ptr addrspace(1) %344, align 4, !tbaa !6
  store float %1857, ptr addrspace(1) %346, align 4, !tbaa !6
  store float %1856, ptr addrspace(1) %348, align 4, !tbaa !6
  store float %1855, ptr addrspace(1) %350, align 4, !tbaa !6
  store float %1854, ptr addrspace(1) %352, align 4, !tbaa !6
  store float %1853, ptr addrspace(1) %354, align 4, !tbaa !6
  store float %1852, ptr addrspace(1) %356, align 4, !tbaa !6
  store float %1851, ptr addrspace(1) %358, align 4, !tbaa !6
  store float %1850, ptr addrspace(1) %360, align 4, !tbaa !6
  store float %1849, ptr addrspace(1) %362, align 4, !tbaa !6
  store float %1848, ptr addrspace(1) %364, align 4, !tbaa !6
  store float %1847, ptr addrspace(1) %366, align 4, !tbaa !6
  store float %1846, ptr addrspace(1) %368, align 4, !tbaa !6
  store float %1845, ptr addrspace(1) %370, align 4, !tbaa !6
  store float %1844, ptr addrspace(1) %372, align 4, !tbaa !6
  store float %1843, ptr addrspace(1) %374, align 4, !tbaa !6
  store float %1842, ptr addrspace(1) %376, align 4, !tbaa !6
  store float %1841, ptr addrspace(1) %378, align 4, !tbaa !6
  store float %1840, ptr addrspace(1) %380, align 4, !tbaa !6
  store float %1839, ptr addrspace(1) %382, align 4, !tbaa !6
  store float %1838, ptr addrspace(1) %384, align 4, !tbaa !6
  store float %1837, ptr addrspace(1) %386, align 4, !tbaa !6
  store float %1836, ptr addrspace(1) %388, align 4, !tbaa !6
  store float %1835, ptr addrspace(1) %390, align 4, !tbaa !6
  store float %1834, ptr addrspace(1) %392, align 4, !tbaa !6
  store float %1833, ptr addrspace(1) %394, align 4, !tbaa !6
  store float %1832, ptr addrspace(1) %396, align 4, !tbaa !6
  store float %1831, ptr addrspace(1) %398, align 4, !tbaa !6
  store float %1830, ptr addrspace(1) %400, align 4, !tbaa !6
  store float %1829, ptr addrspace(1) %402, align 4, !tbaa !6
  store float %1828, ptr addrspace(1) %404, align 4, !tbaa !6
  store float %1827, ptr addrspace(1) %406, align 4, !tbaa !6
  store float %1826, ptr addrspace(1) %408, align 4, !tbaa !6
  store float %1825, ptr addrspace(1) %410, align 4, !tbaa !6
  store float %1824, ptr addrspace(1) %412, align 4, !tbaa !6
  store float %1823, ptr addrspace(1) %414, align 4, !tbaa !6
  store float %1822, ptr addrspace(1) %416, align 4, !tbaa !6
  store float %1821, ptr addrspace(1) %418, align 4, !tbaa !6
  store float %1820, ptr addrspace(1) %420, align 4, !tbaa !6
  store float %1819, ptr addrspace(1) %422, align 4, !tbaa !6
  store float %1818, ptr addrspace(1) %424, align 4, !tbaa !6
  store float %1817, ptr addrspace(1) %426, align 4, !tbaa !6
  store float %1816, ptr addrspace(1) %428, align 4, !tbaa !6
  store float %1815, ptr addrspace(1) %430, align 4, !tbaa !6
  store float %1814, ptr addrspace(1) %432, align 4, !tbaa !6
  store float %1813, ptr addrspace(1) %434, align 4, !tbaa !6
  store float %1812, ptr addrspace(1) %436, align 4, !tbaa !6
  store float %1811, ptr addrspace(1) %438, align 4, !tbaa !6
  store float %1810, ptr addrspace(1) %440, align 4, !tbaa !6
  store float %1809, ptr addrspace(1) %442, align 4, !tbaa !6
  store float %1808, ptr addrspace(1) %444, align 4, !tbaa !6
  store float %1807, ptr addrspace(1) %446, align 4, !tbaa !6
  store float %1806, ptr addrspace(1) %448, align 4, !tbaa !6
  store float %1805, ptr addrspace(1) %450, align 4, !tbaa !6
  store float %1804, ptr addrspace(1) %452, align 4, !tbaa !6
  store float %1803, ptr addrspace(1) %454, align 4, !tbaa !6
  store float %1802, ptr addrspace(1) %456, align 4, !tbaa !6
  store float %1801, ptr addrspace(1) %458, align 4, !tbaa !6
  store float %1800, ptr addrspace(1) %460, align 4, !tbaa !6
  store float %1799, ptr addrspace(1) %462, align 4, !tbaa !6
  store float %1798, ptr addrspace(1) %464, align 4, !tbaa !6
  store float %1797, ptr addrspace(1) %466, align 4, !tbaa !6
  store float %1796, ptr addrspace(1) %468, align 4, !tbaa !6
  store float %1795, ptr addrspace(1) %470, align 4, !tbaa !6
  store float %1794, ptr addrspace(1) %472, align 4, !tbaa !6
  store float %1793, ptr addrspace(1) %474, align 4, !tbaa !6
  store float %1792, ptr addrspace(1) %476, align 4, !tbaa !6
  store float %1791, ptr addrspace(1) %478, align 4, !tbaa !6
  store float %1790, ptr addrspace(1) %480, align 4, !tbaa !6
  store float %1789, ptr addrspace(1) %482, align 4, !tbaa !6
  store float %1788, ptr addrspace(1) %484, align 4, !tbaa !6
  store float %1787, ptr addrspace(1) %486, align 4, !tbaa !6
  store float %1786, ptr addrspace(1) %488, align 4, !tbaa !6
  store float %1785, ptr addrspace(1) %490, align 4, !tbaa !6
  store float %1784, ptr addrspace(1) %492, align 4, !tbaa !6
  store float %1783, ptr addrspace(1) %494, align 4, !tbaa !6
  store float %1782, ptr addrspace(1) %496, align 4, !tbaa !6
  store float %1781, ptr addrspace(1) %498, align 4, !tbaa !6
  store float %1780, ptr addrspace(1) %500, align 4, !tbaa !6
  store float %1779, ptr addrspace(1) %502, align 4, !tbaa !6
  store float %1778, ptr addrspace(1) %504, align 4, !tbaa !6
  store float %1777, ptr addrspace(1) %506, align 4, !tbaa !6
  store float %1776, ptr addrspace(1) %508, align 4, !tbaa !6
  store float %1775, ptr addrspace(1) %510, align 4, !tbaa !6
  store float %1774, ptr addrspace(1) %512, align 4, !tbaa !6
  store float %1773, ptr addrspace(1) %514, align 4, !tbaa !6
  store float %1772, ptr addrspace(1) %516, align 4, !tbaa !6
  store float %1771, ptr addrspace(1) %518, align 4, !tbaa !6
  store float %1770, ptr addrspace(1) %520, align 4, !tbaa !6
  store float %1769, ptr addrspace(1) %522, align 4, !tbaa !6
  store float %1768, ptr addrspace(1) %524, align 4, !tbaa !6
  store float %1767, ptr addrspace(1) %526, align 4, !tbaa !6
  store float %1766, ptr addrspace(1) %528, align 4, !tbaa !6
  store float %1765, ptr addrspace(1) %530, align 4, !tbaa !6
  store float %1764, ptr addrspace(1) %532, align 4, !tbaa !6
  store float %1763, ptr addrspace(1) %534, align 4, !tbaa !6
  store float %1762, ptr addrspace(1) %536, align 4, !tbaa !6
  store float %1761, ptr addrspace(1) %538, align 4, !tbaa !6
  store float %1760, ptr addrspace(1) %540, align 4, !tbaa !6
  store float %1759, ptr addrspace(1) %542, align 4, !tbaa !6
  store float %1758, ptr addrspace(1) %544, align 4, !tbaa !6
  store float %1757, ptr addrspace(1) %546, align 4, !tbaa !6
  store float %1756, ptr addrspace(1) %548, align 4, !tbaa !6
  store float %1755, ptr addrspace(1) %550, align 4, !tbaa !6
  store float %1754, ptr addrspace(1) %552, align 4, !tbaa !6
  store float %1753, ptr addrspace(1) %554, align 4, !tbaa !6
  store float %1752, ptr addrspace(1) %556, align 4, !tbaa !6
  store float %1751, ptr addrspace(1) %558, align 4, !tbaa !6
  store float %1750, ptr addrspace(1) %560, align 4, !tbaa !6
  store float %1749, ptr addrspace(1) %562, align 4, !tbaa !6
  store float %1748, ptr addrspace(1) %564, align 4, !tbaa !6
  store float %1747, ptr addrspace(1) %566, align 4, !tbaa !6
  store float %1746, ptr addrspace(1) %568, align 4, !tbaa !6
  store float %1745, ptr addrspace(1) %570, align 4, !tbaa !6
  store float %1744, ptr addrspace(1) %572, align 4, !tbaa !6
  store float %1743, ptr addrspace(1) %574, align 4, !tbaa !6
  store float %1742, ptr addrspace(1) %576, align 4, !tbaa !6
  store float %1741, ptr addrspace(1) %578, align 4, !tbaa !6
  store float %1740, ptr addrspace(1) %580, align 4, !tbaa !6
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
