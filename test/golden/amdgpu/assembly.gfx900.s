// minigolden wrote assembly.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	banks
	.p2align	2 ; -- Begin function banks
	.type	banks,@function
banks: ; @banks
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	;;#ASMSTART
	v_add_u32 v0, s16, v0
	;;#ASMEND
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	banks, .Lfunc_end0-banks
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 1
; ScratchSize: 0
	.globl	tied_and_fixed
	.p2align	2 ; -- Begin function tied_and_fixed
	.type	tied_and_fixed,@function
tied_and_fixed: ; @tied_and_fixed
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v2, v0
	;;#ASMSTART
	v_add_u32 v2, 5, v2
	v_mov_b32 v7, v2
	;;#ASMEND
	v_add3_u32 v0, v2, v7, v0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	tied_and_fixed, .Lfunc_end1-tied_and_fixed
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 8
; ScratchSize: 0
	.globl	modifiers
	.p2align	2 ; -- Begin function modifiers
	.type	modifiers,@function
modifiers: ; @modifiers
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	;;#ASMSTART
	v_add_u32 v0, 100, v0
	v_add_u32 v0, -1000, v0
	;;#ASMEND
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	modifiers, .Lfunc_end2-modifiers
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 6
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
