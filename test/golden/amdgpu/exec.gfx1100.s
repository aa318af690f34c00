// minigolden wrote exec.gfx1100.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl	if_else
	.p2align	2 ; -- Begin function if_else
	.type	if_else,@function
if_else: ; @if_else
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cmp_gt_u32_e32 vcc_lo, 7, v0
	s_and_saveexec_b32 s0, vcc_lo
; %bb.1:
	v_mov_b32_e32 v0, 1
	global_store_b32 v[1:2], v0, off
; %bb.2:
	s_and_not1_b32 exec_lo, s0, vcc_lo
	v_mov_b32_e32 v0, 2
	global_store_b32 v[3:4], v0, off
; %bb.3:
	s_mov_b32 exec_lo, s0
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	if_else, .Lfunc_end0-if_else
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 5
; ScratchSize: 0
	.globl	uniform_values_leave
	.p2align	2 ; -- Begin function uniform_values_leave
	.type	uniform_values_leave,@function
uniform_values_leave: ; @uniform_values_leave
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s0, 0
	v_and_b32_e32 v1, 7, v0
	s_mov_b32 s1, exec_lo
.LBB1_1:
	s_add_i32 s2, s0, 1
	s_cmp_lt_u32 s0, 3
	s_cselect_b32 s3, 1, 0
	v_cmp_lt_u32_e32 vcc_lo, s0, v1
	v_dual_mov_b32 v2, s3 :: v_dual_mov_b32 v3, s2
	s_mov_b32 s0, s2
	s_and_b32 exec_lo, exec_lo, vcc_lo
	s_cbranch_execnz .LBB1_1
; %bb.2:
	s_mov_b32 exec_lo, s1
	v_cmp_ne_u32_e32 vcc_lo, 0, v2
	v_cndmask_b32_e32 v0, v0, v3, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	uniform_values_leave, .Lfunc_end1-uniform_values_leave
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 4
; ScratchSize: 0
	.globl	two_exits
	.p2align	2 ; -- Begin function two_exits
	.type	two_exits,@function
two_exits: ; @two_exits
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s0, 0
	s_mov_b32 s1, 0
	s_mov_b32 s2, 0
	s_mov_b32 s3, exec_lo
.LBB2_1:
	v_bfe_u32 v3, v0, s0, 1
	v_mov_b32_e32 v4, s0
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_cmp_eq_u32_e32 vcc_lo, 1, v3
	s_and_b32 s4, exec_lo, vcc_lo
	s_or_b32 s1, s1, s4
	s_and_not1_b32 exec_lo, exec_lo, vcc_lo
; %bb.2:
	s_cbranch_execz .LBB2_3
	s_add_i32 s0, s0, 1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_cmp_lt_u32 s0, 5
	s_cselect_b32 vcc_lo, -1, 0
	s_and_not1_b32 s4, exec_lo, vcc_lo
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 s2, s2, s4
	s_and_b32 exec_lo, exec_lo, vcc_lo
	s_cbranch_execnz .LBB2_1
.LBB2_3:
	s_mov_b32 exec_lo, s1
	v_cmp_lt_u32_e32 vcc_lo, 1, v4
	global_store_b32 v[1:2], v4, off
	v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; %bb.4:
	s_mov_b32 exec_lo, s2
	v_dual_mov_b32 v3, -1 :: v_dual_mov_b32 v0, 1
	global_store_b32 v[1:2], v3, off
; %bb.5:
	s_mov_b32 exec_lo, s3
	v_cmp_ne_u32_e32 vcc_lo, 0, v0
	v_cndmask_b32_e64 v0, 0, 1, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	two_exits, .Lfunc_end2-two_exits
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 5
; ScratchSize: 0
	.globl	copy_of_scalar_phi
	.p2align	2 ; -- Begin function copy_of_scalar_phi
	.type	copy_of_scalar_phi,@function
copy_of_scalar_phi: ; @copy_of_scalar_phi
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s0, 0
.LBB3_1:
	s_ashr_i32 s1, s0, 31
	v_mov_b32_e32 v2, s0
	s_lshl_b64 s[2:3], s[0:1], 2
	s_add_i32 s0, s0, 1
	v_add_co_u32 v3, vcc_lo, v0, s2
	v_add_co_ci_u32_e64 v4, null, v1, s3, vcc_lo
	global_store_b32 v[3:4], v2, off
	s_cmp_lt_u32 s0, 3
	s_cbranch_scc1 .LBB3_1
; %bb.2:
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	copy_of_scalar_phi, .Lfunc_end3-copy_of_scalar_phi
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 5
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
