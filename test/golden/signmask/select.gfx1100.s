// minigolden wrote select.gfx1100.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl	i32
	.p2align	2 ; -- Begin function i32
	.type	i32,@function
i32: ; @i32
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, 1, v0
	v_cndmask_b32_e64 v0, -v2, -v1, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	i32, .Lfunc_end0-i32
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 3
; ScratchSize: 0
	.globl	i64
	.p2align	2 ; -- Begin function i64
	.type	i64,@function
i64: ; @i64
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, 1, v0
	v_cndmask_b32_e32 v0, v3, v1, vcc_lo
	v_cndmask_b32_e64 v1, -v4, -v2, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	i64, .Lfunc_end1-i64
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 5
; ScratchSize: 0
	.globl	v2i32
	.p2align	2 ; -- Begin function v2i32
	.type	v2i32,@function
v2i32: ; @v2i32
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	v_and_b32_e32 v1, 1, v1
	s_delay_alu instid0(VALU_DEP_2)
	v_cmp_eq_u32_e64 s0, 1, v0
	v_cmp_eq_u32_e32 vcc_lo, 1, v1
	v_cndmask_b32_e64 v0, -v4, -v2, s0
	v_cndmask_b32_e64 v1, -v5, -v3, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	v2i32, .Lfunc_end2-v2i32
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 6
; ScratchSize: 0
	.globl	v2i64
	.p2align	2 ; -- Begin function v2i64
	.type	v2i64,@function
v2i64: ; @v2i64
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	v_and_b32_e32 v1, 1, v1
	s_delay_alu instid0(VALU_DEP_2)
	v_cmp_eq_u32_e64 s0, 1, v0
	v_cmp_eq_u32_e32 vcc_lo, 1, v1
	v_cndmask_b32_e64 v0, v6, v2, s0
	v_cndmask_b32_e32 v2, v8, v4, vcc_lo
	v_cndmask_b32_e64 v1, -v7, -v3, s0
	v_cndmask_b32_e64 v3, -v9, -v5, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	v2i64, .Lfunc_end3-v2i64
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 10
; ScratchSize: 0
	.globl	i32_stored
	.p2align	2 ; -- Begin function i32_stored
	.type	i32_stored,@function
i32_stored: ; @i32_stored
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, 1, v0
	v_cndmask_b32_e32 v1, v2, v1, vcc_lo
	v_xor_b32_e32 v0, 0x80000000, v1
	global_store_b32 v[3:4], v1, off
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	i32_stored, .Lfunc_end4-i32_stored
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 5
; ScratchSize: 0
	.globl	i64_stored
	.p2align	2 ; -- Begin function i64_stored
	.type	i64_stored,@function
i64_stored: ; @i64_stored
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, 1, v0
	v_dual_cndmask_b32 v7, v3, v1 :: v_dual_cndmask_b32 v8, v4, v2
	v_cndmask_b32_e64 v1, -v4, -v2, vcc_lo
	global_store_b64 v[5:6], v[7:8], off
	v_mov_b32_e32 v0, v7
	s_setpc_b64 s[30:31]
.Lfunc_end5:
	.size	i64_stored, .Lfunc_end5-i64_stored
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 9
; ScratchSize: 0
	.globl	i16
	.p2align	2 ; -- Begin function i16
	.type	i16,@function
i16: ; @i16
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v0, 1, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, 1, v0
	v_cndmask_b32_e32 v0, v2, v1, vcc_lo
	v_xor_b32_e32 v0, 0x8000, v0
	s_setpc_b64 s[30:31]
.Lfunc_end6:
	.size	i16, .Lfunc_end6-i16
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 3
; ScratchSize: 0
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
