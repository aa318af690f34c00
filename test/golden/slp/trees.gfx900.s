// minigolden wrote trees.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	commuted_and_shared
	.p2align	2 ; -- Begin function commuted_and_shared
	.type	commuted_and_shared,@function
commuted_and_shared: ; @commuted_and_shared
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_pk_add_f16 v0, v0, v1
	v_pk_mul_f16 v0, v0, v0
	v_pk_add_f16 v0, v0, v1 neg_lo:[0,1] neg_hi:[0,1]
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	commuted_and_shared, .Lfunc_end0-commuted_and_shared
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	saturate_in_memory
	.p2align	2 ; -- Begin function saturate_in_memory
	.type	saturate_in_memory,@function
saturate_in_memory: ; @saturate_in_memory
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s4, 0x7fed4
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	v_pk_max_i16 v3, v2, s4
	v_pk_add_i16 v2, v3, v2 clamp
	global_store_dword v[0:1], v2, off
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	saturate_in_memory, .Lfunc_end1-saturate_in_memory
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 4
; ScratchSize: 0
	.globl	crossed
	.p2align	2 ; -- Begin function crossed
	.type	crossed,@function
crossed: ; @crossed
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_pk_sub_u16 v1, v0, v1 op_sel:[0,1] op_sel_hi:[1,0]
	v_pk_min_i16 v0, v1, v0
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	crossed, .Lfunc_end2-crossed
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	reduction
	.p2align	2 ; -- Begin function reduction
	.type	reduction,@function
reduction: ; @reduction
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_pk_max_u16 v1, v1, v3
	v_pk_max_u16 v0, v0, v2
	v_pk_max_u16 v0, v0, v1
	v_max_u32_sdwa v0, v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	reduction, .Lfunc_end3-reduction
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 4
; ScratchSize: 0
	.globl	too_shallow
	.p2align	2 ; -- Begin function too_shallow
	.type	too_shallow,@function
too_shallow: ; @too_shallow
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_add_f16_e32 v0, v0, v1
	v_add_f16_e32 v1, v2, v3
	v_pack_b32_f16 v0, v0, v1
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	too_shallow, .Lfunc_end4-too_shallow
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 4
; ScratchSize: 0
	.globl	used_outside
	.p2align	2 ; -- Begin function used_outside
	.type	used_outside,@function
used_outside: ; @used_outside
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mul_f16_e32 v3, v0, v0
	v_mul_f16_sdwa v0, v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
	global_store_short v[1:2], v0, off
	v_pack_b32_f16 v0, v3, v0
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end5:
	.size	used_outside, .Lfunc_end5-used_outside
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 4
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
