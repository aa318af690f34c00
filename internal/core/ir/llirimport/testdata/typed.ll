source_filename = "typed.cu"
target triple = "nvptx64-nvidia-cuda"

%node = type { i32, %node*, <{ i8, double }> }

$helper = comdat any

@head = internal addrspace(1) global %node { i32 -1, %node* null, <{ i8, double }> <{ i8 1, double 0.1 }> }, align 8
@tile = external addrspace(3) global [0 x float]
@0 = private constant [3 x i8] c"hi\00", section "strings"
@numbers = global { half, float, float, i128, <2 x i16> } { half 0xH0001, float 0x36A0000000000000, float 0xFFF0000000000000, i128 -2, <2 x i16> <i16 1, i16 undef> }
@letter = global i8* getelementptr inbounds ([3 x i8], [3 x i8]* @0, i32 0, i32 1)
@offset = global i64 add nsw (i64 ptrtoint (i8** @letter to i64), i64 4)
@same = weak alias i8*, i8** @letter

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x() #0
declare void @llvm.nvvm.barrier0()
declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare i32 @printf(i8*, ...)

define linkonce_odr hidden signext i8 @helper(%node* byval(%node) align 8 %n, i8 zeroext) #0 comdat {
  %2 = sdiv exact i8 %0, 3
  ret i8 %2
}

define void @kernel(float addrspace(1)* noalias %out, i32 %a, <2 x float> %w, void (i32)* %callback) !reqd_work_group_size !2 {
entry:
  %slot = alloca %node, align 8
  %private = alloca i32, i32 %a, addrspace(5)
  %bytes = bitcast %node* %slot to i8*
  call void @llvm.lifetime.start.p0i8(i64 32, i8* %bytes)
  %id = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !range !1
  br label %loop

after:
  %shuffled = shufflevector <2 x float> %w, <2 x float> undef, <3 x i32> <i32 1, i32 undef, i32 2>
  %element = extractelement <3 x float> %shuffled, i32 %next
  %inserted = insertelement <2 x float> %w, float %element, i32 0
  %less = fcmp nnan ult <2 x float> %w, %inserted
  %chosen = select <2 x i1> %less, <2 x float> %w, <2 x float> zeroinitializer
  %pair = cmpxchg weak i32 addrspace(5)* %private, i32 %a, i32 %twice syncscope("block") acq_rel monotonic
  %won = extractvalue { i32, i1 } %pair, 1
  %lost = insertvalue { i32, i1 } %pair, i1 false, 1
  %old = atomicrmw volatile umax i32 addrspace(5)* %private, i32 1 seq_cst
  fence release
  call void @llvm.nvvm.barrier0()
  call void %callback(i32 %old)
  %byte = call signext i8 @helper(%node* byval(%node) align 8 %slot, i8 zeroext 1) nounwind
  %count = call i32 (i8*, ...) @printf(i8* bitcast ([3 x i8]* @0 to i8*), double 1.5)
  %lane = call i32 asm sideeffect "mov.u32 $0, %laneid;", "=r"()
  switch i32 %lane, label %done [ i32 1, label %never ]

loop:
  %i = phi i32 [ %next, %loop ], [ %id, %entry ]
  %next = add nuw nsw i32 %i, 1
  %twice = shl i32 %next, 1
  %index = sext i32 %i to i64
  %address = getelementptr inbounds float, float addrspace(1)* %out, i64 %index
  %value = load volatile float, float addrspace(1)* %address, align 4
  %scaled = fdiv fast float %value, 2.0, !fpmath !3
  %negated = fneg float %scaled
  store atomic float %negated, float addrspace(1)* %address release, align 4
  %again = icmp slt i32 %next, %a
  br i1 %again, label %loop, label %after

never:
  unreachable

done:
  ret void
}

attributes #0 = { nounwind readnone "target-cpu"="sm_80" }

!nvvm.annotations = !{!0}
!0 = !{void (float addrspace(1)*, i32, <2 x float>, void (i32)*)* @kernel, !"kernel", i32 1}
!1 = !{i32 0, i32 1024}
!2 = !{i32 32, i32 1, i32 1}
!3 = !{float 2.5}
