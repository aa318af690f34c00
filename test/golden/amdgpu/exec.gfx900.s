// minigolden wrote exec.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	if_else
	.p2align	2 ; -- Begin function if_else
	.type	if_else,@function
if_else: ; @if_else
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cmp_gt_u32_e32 vcc, 7, v0
	s_and_saveexec_b64 s[4:5], vcc
; %bb.1:
	v_mov_b32_e32 v0, 1
	global_store_dword v[1:2], v0, off
; %bb.2:
	s_andn2_b64 exec, s[4:5], vcc
	v_mov_b32_e32 v0, 2
	global_store_dword v[3:4], v0, off
; %bb.3:
	s_mov_b64 exec, s[4:5]
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	if_else, .Lfunc_end0-if_else
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 5
; ScratchSize: 0
	.globl	uniform_values_leave
	.p2align	2 ; -- Begin function uniform_values_leave
	.type	uniform_values_leave,@function
uniform_values_leave: ; @uniform_values_leave
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s4, 0
	v_and_b32_e32 v1, 7, v0
	s_mov_b64 s[6:7], exec
.LBB1_1:
	s_add_i32 s5, s4, 1
	v_cmp_lt_u32_e32 vcc, s4, v1
	s_cmp_lt_u32 s4, 3
	s_cselect_b32 s4, 1, 0
	v_mov_b32_e32 v2, s4
	v_mov_b32_e32 v3, s5
	s_mov_b32 s4, s5
	s_and_b64 exec, exec, vcc
	s_cbranch_execnz .LBB1_1
; %bb.2:
	s_mov_b64 exec, s[6:7]
	v_cmp_ne_u32_e32 vcc, 0, v2
	v_cndmask_b32_e32 v0, v0, v3, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	uniform_values_leave, .Lfunc_end1-uniform_values_leave
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 4
; ScratchSize: 0
	.globl	two_exits
	.p2align	2 ; -- Begin function two_exits
	.type	two_exits,@function
two_exits: ; @two_exits
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s4, 0
	s_mov_b64 s[6:7], 0
	s_mov_b64 s[8:9], 0
	s_mov_b64 s[10:11], exec
.LBB2_1:
	v_bfe_u32 v3, v0, s4, 1
	v_cmp_eq_u32_e32 vcc, 1, v3
	v_mov_b32_e32 v3, s4
	s_and_b64 s[12:13], exec, vcc
	s_or_b64 s[6:7], s[6:7], s[12:13]
	s_andn2_b64 exec, exec, vcc
; %bb.2:
	s_cbranch_execz .LBB2_3
	s_add_i32 s4, s4, 1
	s_cmp_lt_u32 s4, 5
	s_cselect_b64 vcc, -1, 0
	s_andn2_b64 s[12:13], exec, vcc
	s_or_b64 s[8:9], s[8:9], s[12:13]
	s_and_b64 exec, exec, vcc
	s_cbranch_execnz .LBB2_1
.LBB2_3:
	s_mov_b64 exec, s[6:7]
	global_store_dword v[1:2], v3, off
	v_cmp_lt_u32_e32 vcc, 1, v3
	v_cndmask_b32_e64 v0, 0, 1, vcc
; %bb.4:
	s_mov_b64 exec, s[8:9]
	v_mov_b32_e32 v0, -1
	global_store_dword v[1:2], v0, off
	v_mov_b32_e32 v0, 1
; %bb.5:
	s_mov_b64 exec, s[10:11]
	v_cmp_ne_u32_e32 vcc, 0, v0
	v_cndmask_b32_e64 v0, 0, 1, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	two_exits, .Lfunc_end2-two_exits
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 4
; ScratchSize: 0
	.globl	copy_of_scalar_phi
	.p2align	2 ; -- Begin function copy_of_scalar_phi
	.type	copy_of_scalar_phi,@function
copy_of_scalar_phi: ; @copy_of_scalar_phi
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s4, 0
.LBB3_1:
	s_ashr_i32 s5, s4, 31
	s_lshl_b64 s[6:7], s[4:5], 2
	v_add_co_u32_e32 v2, vcc, s6, v0
	v_mov_b32_e32 v3, s7
	v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
	v_mov_b32_e32 v4, s4
	global_store_dword v[2:3], v4, off
	s_add_i32 s4, s4, 1
	s_cmp_lt_u32 s4, 3
	s_cbranch_scc1 .LBB3_1
; %bb.2:
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	copy_of_scalar_phi, .Lfunc_end3-copy_of_scalar_phi
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 5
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
