// minigolden wrote trees.gfx700.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx700"
	.amdhsa_code_object_version 6
	.text
	.globl	commuted_and_shared
	.p2align	2 ; -- Begin function commuted_and_shared
	.type	commuted_and_shared,@function
commuted_and_shared: ; @commuted_and_shared
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f16_f32_e32 v2, v2
	v_cvt_f16_f32_e32 v3, v3
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_f32_f16_e32 v2, v2
	v_add_f32_e32 v0, v0, v2
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f32_f16_e32 v3, v3
	v_cvt_f32_f16_e32 v1, v1
	v_add_f32_e32 v1, v3, v1
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v0
	v_mul_f32_e32 v0, v0, v0
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	v_mul_f32_e32 v1, v1, v1
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v0
	v_sub_f32_e32 v0, v0, v2
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	v_sub_f32_e32 v1, v1, v3
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	commuted_and_shared, .Lfunc_end0-commuted_and_shared
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 4
; ScratchSize: 0
	.globl	saturate_in_memory
	.p2align	2 ; -- Begin function saturate_in_memory
	.type	saturate_in_memory,@function
saturate_in_memory: ; @saturate_in_memory
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v2, 0x7fff
	flat_load_dword v3, v[0:1]
	s_movk_i32 s4, 0x8000
	s_waitcnt vmcnt(0)
	v_bfe_i32 v4, v3, 0, 16
	v_max_i32_e32 v5, 0xfffffed4, v4
	v_ashrrev_i32_e32 v3, 16, v3
	v_max_i32_e32 v6, 7, v3
	v_add_i32_e32 v4, vcc, v5, v4
	v_med3_i32 v4, v4, s4, v2
	v_add_i32_e32 v3, vcc, v6, v3
	v_med3_i32 v2, v3, s4, v2
	v_and_b32_e32 v3, 0xffff, v4
	v_lshlrev_b32_e32 v2, 16, v2
	v_or_b32_e32 v2, v3, v2
	flat_store_dword v[0:1], v2
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	saturate_in_memory, .Lfunc_end1-saturate_in_memory
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 7
; ScratchSize: 0
	.globl	crossed
	.p2align	2 ; -- Begin function crossed
	.type	crossed,@function
crossed: ; @crossed
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_sub_i32_e32 v3, vcc, v0, v3
	v_sub_i32_e32 v2, vcc, v1, v2
	v_bfe_i32 v3, v3, 0, 16
	v_bfe_i32 v0, v0, 0, 16
	v_min_i32_e32 v0, v3, v0
	v_bfe_i32 v2, v2, 0, 16
	v_bfe_i32 v1, v1, 0, 16
	v_min_i32_e32 v1, v2, v1
	v_and_b32_e32 v0, 0xffff, v0
	v_lshlrev_b32_e32 v2, 16, v1
	v_or_b32_e32 v0, v0, v2
	v_and_b32_e32 v1, 0xffff, v1
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	crossed, .Lfunc_end2-crossed
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 4
; ScratchSize: 0
	.globl	reduction
	.p2align	2 ; -- Begin function reduction
	.type	reduction,@function
reduction: ; @reduction
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 0xffff, v0
	v_and_b32_e32 v4, 0xffff, v4
	v_max_u32_e32 v0, v0, v4
	v_and_b32_e32 v1, 0xffff, v1
	v_and_b32_e32 v4, 0xffff, v5
	v_and_b32_e32 v2, 0xffff, v2
	v_and_b32_e32 v5, 0xffff, v6
	v_max_u32_e32 v2, v2, v5
	v_and_b32_e32 v3, 0xffff, v3
	v_and_b32_e32 v5, 0xffff, v7
	v_max_u32_e32 v3, v3, v5
	v_max3_u32 v1, v1, v4, v3
	v_max3_u32 v0, v0, v2, v1
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	reduction, .Lfunc_end3-reduction
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 8
; ScratchSize: 0
	.globl	too_shallow
	.p2align	2 ; -- Begin function too_shallow
	.type	too_shallow,@function
too_shallow: ; @too_shallow
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f16_f32_e32 v2, v2
	v_cvt_f16_f32_e32 v3, v3
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	v_add_f32_e32 v0, v0, v1
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v2
	v_cvt_f32_f16_e32 v2, v3
	v_add_f32_e32 v1, v1, v2
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	too_shallow, .Lfunc_end4-too_shallow
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 4
; ScratchSize: 0
	.globl	used_outside
	.p2align	2 ; -- Begin function used_outside
	.type	used_outside,@function
used_outside: ; @used_outside
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v0
	v_mul_f32_e32 v0, v0, v0
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	v_mul_f32_e32 v1, v1, v1
	v_cvt_f16_f32_e32 v1, v1
	flat_store_short v[2:3], v1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end5:
	.size	used_outside, .Lfunc_end5-used_outside
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 4
; ScratchSize: 0
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx700
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
