; Which pairs the vectoriser packs. gfx700 has no packed arithmetic.
; RUN: minillc -mcpu=gfx700 %s
; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1100 %s
; RUN: minillc -mcpu=sm_90 %s

; The second lane has its operands the other way round, and one value is used twice.
define <2 x half> @commuted_and_shared(<2 x half> %a, <2 x half> %b) {
  %a0 = extractelement <2 x half> %a, i32 0
  %a1 = extractelement <2 x half> %a, i32 1
  %b0 = extractelement <2 x half> %b, i32 0
  %b1 = extractelement <2 x half> %b, i32 1
  %s0 = fadd half %a0, %b0
  %s1 = fadd half %b1, %a1
  %p0 = fmul half %s0, %s0
  %p1 = fmul half %s1, %s1
  %r0 = fsub half %p0, %b0
  %r1 = fsub half %p1, %b1
  %low = insertelement <2 x half> poison, half %r0, i32 0
  %both = insertelement <2 x half> %low, half %r1, i32 1
  ret <2 x half> %both
}

; Neighbouring loads and stores, and a constant that differs between the lanes.
define void @saturate_in_memory(ptr addrspace(1) %p) {
  %q = getelementptr inbounds i16, ptr addrspace(1) %p, i64 1
  %x0 = load i16, ptr addrspace(1) %p, align 4
  %x1 = load i16, ptr addrspace(1) %q, align 2
  %m0 = call i16 @llvm.smax.i16(i16 %x0, i16 -300)
  %m1 = call i16 @llvm.smax.i16(i16 %x1, i16 7)
  %r0 = call i16 @llvm.sadd.sat.i16(i16 %m0, i16 %x0)
  %r1 = call i16 @llvm.sadd.sat.i16(i16 %m1, i16 %x1)
  store i16 %r0, ptr addrspace(1) %p, align 4
  store i16 %r1, ptr addrspace(1) %q, align 2
  ret void
}

; A subtraction's operands may not change places, and the halves of %b are crossed.
define <2 x i16> @crossed(<2 x i16> %a, <2 x i16> %b) {
  %a0 = extractelement <2 x i16> %a, i32 0
  %a1 = extractelement <2 x i16> %a, i32 1
  %b0 = extractelement <2 x i16> %b, i32 0
  %b1 = extractelement <2 x i16> %b, i32 1
  %d0 = sub i16 %a0, %b1
  %d1 = sub i16 %a1, %b0
  %r0 = call i16 @llvm.smin.i16(i16 %d0, i16 %a0)
  %r1 = call i16 @llvm.smin.i16(i16 %d1, i16 %a1)
  %low = insertelement <2 x i16> poison, i16 %r0, i32 0
  %both = insertelement <2 x i16> %low, i16 %r1, i32 1
  ret <2 x i16> %both
}

define i16 @reduction(<8 x i16> %v) {
  %r = call i16 @llvm.vector.reduce.umax.v8i16(<8 x i16> %v)
  ret i16 %r
}

; Packing four scalars costs more than the one addition that it saves.
define <2 x half> @too_shallow(half %a, half %b, half %c, half %d) {
  %r0 = fadd half %a, %b
  %r1 = fadd half %c, %d
  %low = insertelement <2 x half> poison, half %r0, i32 0
  %both = insertelement <2 x half> %low, half %r1, i32 1
  ret <2 x half> %both
}

; A scalar with another user has to be computed anyway.
define <2 x half> @used_outside(<2 x half> %a, ptr addrspace(1) %p) {
  %a0 = extractelement <2 x half> %a, i32 0
  %a1 = extractelement <2 x half> %a, i32 1
  %r0 = fmul half %a0, %a0
  %r1 = fmul half %a1, %a1
  store half %r1, ptr addrspace(1) %p
  %low = insertelement <2 x half> poison, half %r0, i32 0
  %both = insertelement <2 x half> %low, half %r1, i32 1
  ret <2 x half> %both
}
