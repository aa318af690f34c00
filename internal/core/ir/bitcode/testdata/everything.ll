source_filename = "a \22quoted\22 name.c"
target datalayout = "m:e-e-p:64:64-G1-ni:7:8:9-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32"
target triple = "amdgcn-amd-amdhsa"

module asm "; a line"

%pair = type { i32, float }
%"class.Outer<int>" = type <{ i8, [2 x %pair] }>
%handle = type opaque

$shared = comdat any

@table = internal addrspace(4) constant [2 x %pair] [%pair { i32 -1, float 1.500000e+00 }, %pair zeroinitializer], section "data", align 8
@outer = weak_odr protected addrspace(1) externally_initialized global %"class.Outer<int>" <{ i8 1, [2 x %pair] undef }>, comdat($shared)
@text = private constant [4 x i8] c"a\0A\\\00"
@"7" = dso_local thread_local global i128 -170141183460469231731687303715884105728
@floats = global { half, bfloat, float, double, fp128 } { half 0xH3C00, bfloat 0xR3F80, float 0x7FF4000000000000, double 0x3FD5555555555555, fp128 0xL00000000000000013FFF000000000000 }
@self = global ptr getelementptr inbounds (i8, ptr @self, i64 4)
@distance = global i64 sub (i64 ptrtoint (ptr @self to i64), i64 ptrtoint (ptr @text to i64))
@placed = internal addrspace(3) global i32 poison, align 4, !absolute_symbol !0
@opaque = external global %handle

@second = hidden alias %pair, getelementptr nuw (%pair, ptr addrspace(4) @table, i32 1)
@other = alias i32 (i32, ...), ptr @variadic

; Function Attrs: nounwind memory(read)
declare extern_weak signext i8 @maybe(ptr byval(%pair) align 4, i8 zeroext) #0

define i32 @variadic(i32 %0, ...) align 256 {
  ret i32 %0
}

define amdgpu_kernel void @arithmetic(i32 noundef range(i32 -4, 9) %a, float nofpclass(nan) %x, <2 x i64> %v) #1 !reqd_work_group_size !3 !llvm.amdgcn.lds.kernel.id !4 {
entry:
  %sum = add nuw nsw i32 %a, -7
  %quotient = sdiv exact i32 %sum, %a
  %joined = or disjoint i32 %quotient, 1
  %negated = fneg nnan nsz float %x
  %ratio = fdiv fast float %negated, -0.000000e+00, !fpmath !5
  %short = trunc nuw i32 %a to i7
  %long = zext nneg i7 %short to i200
  %less = icmp samesign ult <2 x i64> %v, splat (i64 3)
  %ordered = fcmp ninf ord float %x, 0x7FF0000000000000
  %chosen = select <2 x i1> %less, <2 x i64> %v, <2 x i64> <i64 1, i64 poison>
  %frozen = freeze <2 x i64> %chosen
  %element = extractelement <2 x i64> %frozen, i8 1
  %inserted = insertelement <2 x i64> %v, i64 %element, i32 %a
  %shuffled = shufflevector <2 x i64> %v, <2 x i64> %inserted, <3 x i32> <i32 3, i32 poison, i32 0>
  %whole = insertvalue [2 x %pair] poison, float %ratio, 1, 1
  %"a part" = extractvalue [2 x %pair] %whole, 1
  ret void
}

define fastcc void @memory(ptr addrspace(1) noalias readonly %p, ptr alignstack(16) "nvvm.grid_constant" %q, i32 %n) #2 {
entry:
  %slot = alloca %pair, i32 %n, align 16, addrspace(5)
  %field = getelementptr nusw %pair, ptr addrspace(5) %slot, i32 %n, i32 1
  %many = getelementptr i32, ptr addrspace(1) %p, <2 x i32> <i32 0, i32 1>
  %plain = load i32, ptr addrspace(1) %p, align 4, !range !6, !invariant.load !7
  %atomic = load atomic volatile i32, ptr %q syncscope("agent") acquire, align 4
  store ptr null, ptr %q, align 8, !nontemporal !8
  fence syncscope("workgroup") acq_rel
  %swapped = cmpxchg weak volatile ptr %q, i32 %plain, i32 %atomic seq_cst monotonic, align 4
  %old = atomicrmw fmaximum ptr %q, <2 x half> zeroinitializer release, align 4
  %promised = atomicrmw fadd ptr %q, float 1.000000e+00 monotonic, align 4, !noalias.addrspace !9, !amdgpu.no.remote.memory !7, !amdgpu.no.fine.grained.memory !7, !amdgpu.ignore.denormal.mode !7
  call void @llvm.donothing() [ "ExplicitUse"(ptr addrspace(3) @placed) ]
  %byte = tail call signext i8 @maybe(ptr byval(%pair) align 4 %q, i8 zeroext 3) #5
  %count = call i32 (i32, ...) @variadic(i32 1, double 2.000000e+00)
  %both = call { i32, i32 } asm sideeffect "op $0, $1, $2\0A", "=v,=s,v,~{vcc}"(i32 %n)
  %exec = call i64 @llvm.read_register.i64(metadata !"exec")
  call fastcc void %q()
  ret void
}

define i32 @control(i32 %n) {
entry:
  switch i32 %n, label %loop [
    i32 1, label %done
    i32 2, label %done
    i32 3, label %"never mind"
  ]

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  br i1 true, label %loop, label %done

"never mind":                                     ; preds = %entry
  unreachable

dead:                                             ; preds = %dead
  %circular = add i32 %circular, 1
  br label %dead

done:                                             ; preds = %loop, %entry, %entry
  %result = phi i32 [ 5, %entry ], [ 5, %entry ], [ %next, %loop ]
  ret i32 %result
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare void @llvm.donothing() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i64 @llvm.read_register.i64(metadata) #4

attributes #0 = { nounwind }
attributes #1 = { "target-cpu"="gfx900" }
attributes #2 = { "nvvm.maxntid"="128" }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn }
attributes #5 = { convergent }

!llvm.module.flags = !{!1}
!nvvm.annotations = !{}
!opencl.ocl.version = !{!2}

!0 = !{i64 64, i64 65}
!1 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!2 = !{i32 2, i32 0}
!3 = !{i32 64, i32 2, i32 1}
!4 = !{i32 3}
!5 = !{float 2.500000e+00}
!6 = !{i32 0, i32 1024}
!7 = !{}
!8 = !{i32 1}
!9 = !{i32 5, i32 6}
