target triple = "nvptx64-nvidia-cuda"

%span = type { float*, i32 }

@.format = private unnamed_addr constant [4 x i8] c"%d\0A\00"
@partial = external addrspace(3) global [0 x float], align 4

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.barrier0()
declare float @llvm.nvvm.shfl.sync.down.f32(i32, float, i32, i32)
declare i32 @vprintf(i8*, i8*)

define void @total(%span* byval(%span) align 8 %in, float* %out, i32* %lock) {
  %values = alloca i32, align 8
  %id = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !range !2
  %field = getelementptr inbounds %span, %span* %in, i64 0, i32 0
  %data = load float*, float** %field, align 8
  %index = zext i32 %id to i64
  %at = getelementptr inbounds float, float* %data, i64 %index
  %x = load float, float* %at, align 4
  %other = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %x, i32 16, i32 31)
  %sum = fadd contract float %x, %other
  %slot = getelementptr float, float* addrspacecast (float addrspace(3)* getelementptr ([0 x float], [0 x float] addrspace(3)* @partial, i32 0, i32 0) to float*), i64 %index
  store float %sum, float* %slot, align 4
  call void @llvm.nvvm.barrier0()
  %old = atomicrmw fadd float* %out, float %sum seq_cst
  %tried = cmpxchg i32* %lock, i32 0, i32 %id acq_rel monotonic
  %won = extractvalue { i32, i1 } %tried, 1
  br i1 %won, label %1, label %3

1:
  %lane = call i32 asm sideeffect "mov.u32 $0, %laneid;", "=r"()
  store i32 %lane, i32* %values
  %bytes = bitcast i32* %values to i8*
  %2 = call i32 @vprintf(i8* getelementptr inbounds ([4 x i8], [4 x i8]* @.format, i64 0, i64 0), i8* %bytes)
  br label %3

3:
  ret void
}

!nvvm.annotations = !{!0, !1}
!0 = !{void (%span*, float*, i32*)* @total, !"kernel", i32 1}
!1 = !{void (%span*, float*, i32*)* @total, !"maxntidx", i32 256}
!2 = !{i32 0, i32 256}
