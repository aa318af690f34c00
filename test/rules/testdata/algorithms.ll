; for gfx900 gfx700 sm_80
; The rules that are written in Go, and so have no pattern to make a function from.

define i1 @compare_known(i32 %x) {
  %low = and i32 %x, 15
  %r = icmp ult i32 %low, 100
  ret i1 %r
}

define float @fdiv_by_constant(float %x) {
  %r = fdiv float %x, 8.0
  ret float %r
}

define i32 @phi_of_one_value(i32 %x, i1 %c, ptr addrspace(1) %p) {
entry:
  br i1 %c, label %then, label %join
then:
  store i32 1, ptr addrspace(1) %p
  br label %join
join:
  %r = phi i32 [ %x, %entry ], [ %x, %then ]
  ret i32 %r
}

define i32 @extend_in_load(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %byte = load i8, ptr addrspace(1) %p
  %half = load i16, ptr addrspace(1) %q
  %a = sext i8 %byte to i32
  %b = zext i16 %half to i32
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @forward_store(ptr addrspace(1) %p, i32 %x) {
  store i32 %x, ptr addrspace(1) %p
  %r = load i32, ptr addrspace(1) %p
  ret i32 %r
}

define i32 @frame_through_flat(i32 %x, i32 %i) {
  %slots = alloca [64 x i32], addrspace(5)
  %index = and i32 %i, 63
  %slot = getelementptr i32, ptr addrspace(5) %slots, i32 %index
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  %hidden = ptrtoint ptr %flat to i64
  %again = inttoptr i64 %hidden to ptr
  store volatile i32 %x, ptr %again
  %back = addrspacecast ptr %again to ptr addrspace(5)
  %r = load volatile i32, ptr addrspace(5) %back
  ret i32 %r
}

define i32 @alloca_of_any_size(i32 %x, i32 %n) {
  %few = and i32 %n, 7
  %count = add i32 %few, 1
  %slots = alloca i32, i32 %count, addrspace(5)
  %last = getelementptr i32, ptr addrspace(5) %slots, i32 %few
  store volatile i32 %x, ptr addrspace(5) %last
  %r = load volatile i32, ptr addrspace(5) %last
  ret i32 %r
}

define i32 @classes(bfloat %x) {
  %a = call i1 @llvm.is.fpclass.bf16(bfloat %x, i32 157)
  %b = call i1 @llvm.is.fpclass.bf16(bfloat %x, i32 866)
  %first = zext i1 %a to i32
  %r = select i1 %b, i32 7, i32 %first
  ret i32 %r
}

define i32 @permute_bytes(i32 %x, i32 %y) {
  %a = and i32 %x, 65280
  %b = lshr i32 %y, 24
  %c = shl i32 %y, 24
  %ab = or i32 %a, %b
  %r = or i32 %ab, %c
  ret i32 %r
}

define i32 @whole_dword(ptr addrspace(4) inreg %p) {
  %byte = load i8, ptr addrspace(4) %p, align 4, !invariant.load !{}
  %r = zext i8 %byte to i32
  ret i32 %r
}

define void @divide_by_constants(i32 %x, i64 %y, i16 %z, ptr addrspace(1) %p) {
  %a = udiv i32 %x, 7
  %b = srem i32 %x, -10
  %c = sdiv i64 %y, 1000000007
  %d = urem i64 %y, 14
  %e = sdiv i16 %z, 7
  %f = udiv i16 %z, 10
  store volatile i32 %a, ptr addrspace(1) %p
  %p1 = getelementptr i64, ptr addrspace(1) %p, i32 1
  store i32 %b, ptr addrspace(1) %p1
  %p2 = getelementptr i64, ptr addrspace(1) %p, i32 2
  store i64 %c, ptr addrspace(1) %p2
  %p3 = getelementptr i64, ptr addrspace(1) %p, i32 3
  store i64 %d, ptr addrspace(1) %p3
  %p4 = getelementptr i64, ptr addrspace(1) %p, i32 4
  store i16 %e, ptr addrspace(1) %p4
  %p5 = getelementptr i64, ptr addrspace(1) %p, i32 5
  store i16 %f, ptr addrspace(1) %p5
  ret void
}
