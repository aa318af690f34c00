; The files beside this one hold its costs, by processor and flags.

%record = type { i32, [2 x float] }

declare i32 @elsewhere(i32)

define void @arithmetic(i32 %a, i32 %b, i64 %x, i64 %y, float %f, float %g, double %d, half %h, <2 x half> %v, <4 x i16> %s) {
  %add = add i32 %a, %b
  %add64 = add i64 %x, %y
  %mul = mul i32 %a, %b
  %div64 = sdiv i64 %x, %y
  %by8 = udiv i32 %a, 8
  %by7 = udiv i32 %a, 7
  %shorts = add <4 x i16> %s, %s
  %negated = fneg float %f
  %product = fmul contract float %negated, %g
  %sum = fadd contract float %product, %g
  %quotient = fdiv float %f, %g
  %rough = fdiv afn float %f, %g
  %double = fmul double %d, %d
  %half = fmul half %h, %h
  %halves = fmul <2 x half> %v, %v
  %quad = fadd fp128 undef, undef
  ret void
}

define void @values(i32 %a, i32 %b, i64 %x, half %h, <2 x half> %v, <2 x half> %w, <4 x i32> %words, %record %r) {
  %less = icmp slt i32 %a, %b
  %chosen = select i1 %less, i64 %x, i64 undef
  %wide = sext i32 %a to i64
  %narrow = trunc i64 %x to i32
  %real = sitofp i64 %x to float
  %low = extractelement <2 x half> %v, i32 0
  %high = extractelement <2 x half> %v, i32 1
  %last = extractelement <4 x i32> %words, i32 3
  %any = extractelement <4 x i32> %words, i32 %a
  %inserted = insertelement <2 x half> %v, half %h, i32 0
  %shuffled = shufflevector <2 x half> %v, <2 x half> %w, <2 x i32> <i32 1, i32 2>
  %field = extractvalue %record %r, 1, 1
  ret void
}

define void @memory(ptr %flat, ptr addrspace(1) %global, ptr addrspace(3) %shared, ptr addrspace(5) %private, i64 %i) {
  %next = getelementptr inbounds i32, ptr addrspace(1) %global, i64 4
  %indexed = getelementptr inbounds i32, ptr addrspace(1) %global, i64 %i
  %word = load i32, ptr addrspace(1) %next
  %words = load <4 x i32>, ptr addrspace(3) %shared
  %bytes = load <4 x i32>, ptr addrspace(3) %shared, align 1
  %record = load %record, ptr %flat
  store <4 x i32> %words, ptr addrspace(5) %private
  %old = atomicrmw add ptr addrspace(1) %indexed, i32 1 monotonic
  ret void
}

define void @intrinsics(i32 %a, i32 %b, i32 %n, float %f, <4 x i32> %v, <4 x half> %h, <4 x ptr addrspace(1)> %places, <4 x i1> %mask) {
  %funnel = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 %n)
  %rotate = call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 %n)
  %by3 = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 3)
  %absolute = call float @llvm.fabs.f32(float %f)
  %fused = call float @llvm.fma.f32(float %absolute, float %f, float %f)
  %packed = call <4 x half> @llvm.fma.v4f16(<4 x half> %h, <4 x half> %h, <4 x half> %h)
  %unpacked = call <4 x half> @llvm.floor.v4f16(<4 x half> %h)
  %some = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> align 4 %places, <4 x i1> %mask, <4 x i32> %v)
  %all = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> align 4 %places, <4 x i1> splat (i1 true), <4 x i32> %v)
  call void @llvm.masked.scatter.v4i32.v4p1(<4 x i32> %v, <4 x ptr addrspace(1)> align 4 %places, <4 x i1> %mask)
  %total = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
  %clamped = call i32 @llvm.sadd.sat.i32(i32 %a, i32 %b)
  %checked = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %a, i32 %b)
  %fixed = call i32 @llvm.smul.fix.i32(i32 %a, i32 %b, i32 16)
  ret void
}

define i32 @control(i1 %c, i32 %a) {
entry:
  br i1 %c, label %call, label %choose

call:
  %result = call i32 @elsewhere(i32 %a)
  br label %done

choose:
  switch i32 %a, label %done [
    i32 0, label %call
    i32 5, label %never
  ]

never:
  unreachable

done:
  %merged = phi i32 [ %result, %call ], [ 0, %choose ]
  ret i32 %merged
}
