// minigolden wrote far_offsets.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	arms
	.p2align	2 ; -- Begin function arms
	.type	arms,@function
arms: ; @arms
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v3, 3, v2
	v_cmp_eq_u32_e64 s[4:5], 0, v3
	v_add_co_u32_e32 v0, vcc, 0x2000, v0
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	s_and_saveexec_b64 s[6:7], s[4:5]
; %bb.1:
	v_mov_b32_e32 v2, 1
	global_store_dword v[0:1], v2, off offset:4
	v_mov_b32_e32 v0, 5
; %bb.2:
	s_andn2_b64 exec, s[6:7], s[4:5]
	s_cbranch_execz .LBB0_5
	v_cmp_eq_u32_e32 vcc, 1, v3
	s_andn2_b64 s[4:5], exec, vcc
	s_and_b64 exec, exec, vcc
; %bb.3:
	s_cbranch_execz .LBB0_4
	global_load_dword v0, v[0:1], off offset:8
.LBB0_4:
	s_mov_b64 exec, s[4:5]
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v2, off offset:12
	v_mov_b32_e32 v0, 7
.LBB0_5:
	s_mov_b64 exec, s[6:7]
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	arms, .Lfunc_end0-arms
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 4
; ScratchSize: 0
	.globl	exits
	.p2align	2 ; -- Begin function exits
	.type	exits,@function
exits: ; @exits
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s4, 0
	v_and_b32_e32 v3, 7, v2
	s_mov_b64 s[6:7], 0
	s_mov_b64 s[8:9], 0
	s_mov_b64 s[10:11], exec
.LBB1_1:
	s_ashr_i32 s5, s4, 31
	s_lshl_b64 s[12:13], s[4:5], 2
	v_add_co_u32_e32 v4, vcc, s12, v0
	v_mov_b32_e32 v5, s13
	v_addc_co_u32_e32 v5, vcc, v1, v5, vcc
	v_add_co_u32_e32 v6, vcc, 0x2000, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	v_mov_b32_e32 v8, s4
	global_store_dword v[6:7], v8, off offset:4
	v_cmp_eq_u32_e32 vcc, s4, v3
	s_and_b64 s[12:13], exec, vcc
	s_or_b64 s[6:7], s[6:7], s[12:13]
	s_andn2_b64 exec, exec, vcc
; %bb.2:
	s_cbranch_execz .LBB1_3
	s_add_i32 s4, s4, 1
	s_cmp_lt_u32 s4, 4
	s_cselect_b64 vcc, -1, 0
	s_andn2_b64 s[12:13], exec, vcc
	s_or_b64 s[8:9], s[8:9], s[12:13]
	s_and_b64 exec, exec, vcc
	s_cbranch_execnz .LBB1_1
.LBB1_3:
	s_mov_b64 exec, s[6:7]
	v_add_co_u32_e32 v0, vcc, 0x2000, v4
	v_addc_co_u32_e32 v1, vcc, 0, v5, vcc
	v_mov_b32_e32 v2, 1
	global_store_dword v[0:1], v2, off offset:108
; %bb.4:
	s_mov_b64 exec, s[8:9]
	v_add_co_u32_e32 v0, vcc, 0x2000, v4
	v_addc_co_u32_e32 v1, vcc, 0, v5, vcc
	global_store_dword v[0:1], v2, off offset:208
; %bb.5:
	s_mov_b64 exec, s[10:11]
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	exits, .Lfunc_end1-exits
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 9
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
