	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	extend_low_half
	.p2align	2 ; -- Begin function extend_low_half
	.type	extend_low_half,@function
extend_low_half: ; @extend_low_half
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v1, 0
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	extend_low_half, .Lfunc_end0-extend_low_half
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	multiply
	.p2align	2 ; -- Begin function multiply
	.type	multiply,@function
multiply: ; @multiply
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v4, v0
	v_mov_b32_e32 v5, v1
	v_mad_u64_u32 v[0:1], s[4:5], v4, v2, 0
	v_mul_lo_u32 v3, v4, v3
	v_mul_lo_u32 v2, v5, v2
	v_add3_u32 v1, v1, v3, v2
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	multiply, .Lfunc_end1-multiply
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 6
; ScratchSize: 0
	.globl	bitcast_of_stack_pointer
	.p2align	2 ; -- Begin function bitcast_of_stack_pointer
	.type	bitcast_of_stack_pointer,@function
bitcast_of_stack_pointer: ; @bitcast_of_stack_pointer
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v0, off, s[0:3], s32
	s_waitcnt vmcnt(0)
	buffer_load_dword v0, off, s[0:3], s32 glc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	bitcast_of_stack_pointer, .Lfunc_end2-bitcast_of_stack_pointer
	; -- End function
; TotalNumSgprs: 39
; NumVgprs: 1
; ScratchSize: 4
	.globl	lane_of_long_vector
	.p2align	2 ; -- Begin function lane_of_long_vector
	.type	lane_of_long_vector,@function
lane_of_long_vector: ; @lane_of_long_vector
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_lshlrev_b32_e32 v0, 4, v0
	v_lshrrev_b32_e32 v0, 24, v0
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	lane_of_long_vector, .Lfunc_end3-lane_of_long_vector
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 1
; ScratchSize: 0
	.globl	compare_scalar_pairs
	.p2align	2 ; -- Begin function compare_scalar_pairs
	.type	compare_scalar_pairs,@function
compare_scalar_pairs: ; @compare_scalar_pairs
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v0, s18
	v_mov_b32_e32 v1, s19
	v_cmp_le_i64_e32 vcc, s[16:17], v[0:1]
	s_and_b64 vcc, vcc, exec
	s_cselect_b32 s4, 1, 0
	v_mov_b32_e32 v0, s4
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	compare_scalar_pairs, .Lfunc_end4-compare_scalar_pairs
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
