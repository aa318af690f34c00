// minigolden wrote shared.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	near_and_far
	.p2align	2 ; -- Begin function near_and_far
	.type	near_and_far,@function
near_and_far: ; @near_and_far
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v1, v0
	ds_read2_b32 v[2:3], v1 offset1:9
	ds_read2st64_b32 v[4:5], v1 offset0:1 offset1:5
	s_waitcnt lgkmcnt(0)
	v_sub_u32_e32 v0, v2, v3
	ds_write2_b32 v1, v4, v5 offset1:9
	s_waitcnt lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	near_and_far, .Lfunc_end0-near_and_far
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 6
; ScratchSize: 0
	.globl	one_volatile
	.p2align	2 ; -- Begin function one_volatile
	.type	one_volatile,@function
one_volatile: ; @one_volatile
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	ds_read_b32 v1, v0
	ds_read_b32 v0, v0 offset:36
	s_waitcnt lgkmcnt(0)
	v_sub_u32_e32 v0, v1, v0
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	one_volatile, .Lfunc_end1-one_volatile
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
