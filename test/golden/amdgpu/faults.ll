; RUN: minillc -mcpu=gfx700 %s
; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1100 %s
; Inputs on which the compiler has gone wrong.

; Splitting the mask and folding the extension undid each other.
define i64 @extend_low_half(i64 %x) {
  %low = trunc i64 %x to i32
  %r = zext i32 %low to i64
  ret i64 %r
}

; The operands of the wide multiply-add are halves, not whole i64.
define i64 @multiply(i64 %a, i64 %b) {
  %r = mul i64 %a, %b
  ret i64 %r
}

; A bitcast keeps a flat pointer in the space that was inferred for it.
define i32 @bitcast_of_stack_pointer(i32 %x) {
  %slot = alloca i32, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  %same = bitcast ptr %flat to ptr
  store volatile i32 %x, ptr %same
  %r = load volatile i32, ptr %flat
  ret i32 %r
}

; Only a pair of lanes is a dword.
define i8 @lane_of_long_vector(<6 x i16> %v) {
  %lane = extractelement <6 x i16> %v, i32 1
  %wide = zext i16 %lane to i32
  %shifted = shl i32 %wide, 20
  %top = lshr i32 %shifted, 24
  %r = trunc i32 %top to i8
  ret i8 %r
}

; Two SGPR pairs are one more scalar source than gfx7 and gfx9 allow.
define i1 @compare_scalar_pairs(i64 inreg %a, i64 inreg %b) {
  %r = icmp sle i64 %a, %b
  ret i1 %r
}

; The loads are merged for the scalar cache, but their uniform address turns out to be in VGPRs.
define amdgpu_kernel void @wide_load_from_vector_address(ptr addrspace(4) %table, ptr addrspace(1) %out, i32 %n) {
  %small = and i32 %n, 3
  %real = uitofp i32 %small to float
  %root = call float @llvm.floor.f32(float %real)
  %index = fptoui float %root to i32
  %at = getelementptr i32, ptr addrspace(4) %table, i32 %index
  %row = load <8 x i32>, ptr addrspace(4) %at, align 4
  %sum = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %row)
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
