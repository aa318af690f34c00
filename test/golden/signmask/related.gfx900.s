// minigolden wrote related.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	and_high
	.p2align	2 ; -- Begin function and_high
	.type	and_high,@function
and_high: ; @and_high
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v1, 0xffff, v1
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	and_high, .Lfunc_end0-and_high
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	or_low
	.p2align	2 ; -- Begin function or_low
	.type	or_low,@function
or_low: ; @or_low
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_or_b32_e32 v0, 5, v0
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	or_low, .Lfunc_end1-or_low
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 1
; ScratchSize: 0
	.globl	xor_high
	.p2align	2 ; -- Begin function xor_high
	.type	xor_high,@function
xor_high: ; @xor_high
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_xor_b32_e32 v1, 7, v1
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	xor_high, .Lfunc_end2-xor_high
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	fneg_of_select
	.p2align	2 ; -- Begin function fneg_of_select
	.type	fneg_of_select,@function
fneg_of_select: ; @fneg_of_select
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	v_cmp_eq_u32_e32 vcc, 1, v0
	v_cndmask_b32_e64 v0, -v2, -v1, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	fneg_of_select, .Lfunc_end3-fneg_of_select
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 3
; ScratchSize: 0
	.globl	fabs_of_select
	.p2align	2 ; -- Begin function fabs_of_select
	.type	fabs_of_select,@function
fabs_of_select: ; @fabs_of_select
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	v_cmp_eq_u32_e32 vcc, 1, v0
	v_cndmask_b32_e64 v0, |v2|, |v1|, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	fabs_of_select, .Lfunc_end4-fabs_of_select
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 3
; ScratchSize: 0
	.globl	fneg_of_wide_select
	.p2align	2 ; -- Begin function fneg_of_wide_select
	.type	fneg_of_wide_select,@function
fneg_of_wide_select: ; @fneg_of_wide_select
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	v_cmp_eq_u32_e32 vcc, 1, v0
	v_cndmask_b32_e32 v0, v3, v1, vcc
	v_cndmask_b32_e64 v1, -v4, -v2, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end5:
	.size	fneg_of_wide_select, .Lfunc_end5-fneg_of_wide_select
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 5
; ScratchSize: 0
	.globl	fneg_of_cast_select
	.p2align	2 ; -- Begin function fneg_of_cast_select
	.type	fneg_of_cast_select,@function
fneg_of_cast_select: ; @fneg_of_cast_select
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	v_cmp_eq_u32_e32 vcc, 1, v0
	v_cndmask_b32_e64 v0, -v2, -v1, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end6:
	.size	fneg_of_cast_select, .Lfunc_end6-fneg_of_cast_select
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 3
; ScratchSize: 0
	.globl	select_of_cast_fabs
	.p2align	2 ; -- Begin function select_of_cast_fabs
	.type	select_of_cast_fabs,@function
select_of_cast_fabs: ; @select_of_cast_fabs
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	v_cmp_eq_u32_e32 vcc, 1, v0
	v_cndmask_b32_e64 v0, v2, |v1|, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end7:
	.size	select_of_cast_fabs, .Lfunc_end7-select_of_cast_fabs
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 3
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
