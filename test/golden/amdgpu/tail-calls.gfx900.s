// minigolden wrote tail-calls.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.p2align	2 ; -- Begin function next
	.type	next,@function
next: ; @next
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_add_u32_e32 v0, 1, v0
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	next, .Lfunc_end0-next
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 1
; ScratchSize: 0
	.globl	always
	.p2align	2 ; -- Begin function always
	.type	always,@function
always: ; @always
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_getpc_b64 s[28:29]
	s_add_u32 s28, s28, next@rel32@lo+4
	s_addc_u32 s29, s29, next@rel32@hi+12
	v_lshlrev_b32_e32 v0, 1, v0
	s_setpc_b64 s[28:29]
.Lfunc_end1:
	.size	always, .Lfunc_end1-always
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 1
; ScratchSize: 0
	.globl	sometimes
	.p2align	2 ; -- Begin function sometimes
	.type	sometimes,@function
sometimes: ; @sometimes
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_or_saveexec_b64 vcc, -1
	buffer_store_dword v2, off, s[0:3], s32
	s_mov_b64 exec, vcc
	v_writelane_b32 v2, s30, 0
	v_writelane_b32 v2, s31, 1
	v_writelane_b32 v2, s34, 2
	v_writelane_b32 v2, s35, 3
	s_addk_i32 s32, 0x400
	s_and_b64 s[4:5], -1, exec
	v_cmp_gt_u32_e32 vcc, 0x64, v0
	v_mov_b32_e32 v1, 0
	s_mov_b64 s[34:35], exec
	s_andn2_b64 exec, exec, vcc
; %bb.1:
	s_cbranch_execz .LBB2_2
	s_getpc_b64 s[28:29]
	s_add_u32 s28, s28, next@rel32@lo+4
	s_addc_u32 s29, s29, next@rel32@hi+12
	s_xor_b64 s[6:7], exec, s[4:5]
	s_cbranch_scc1 .LBB2_3
	s_addk_i32 s32, 0xfc00
	v_readlane_b32 s30, v2, 0
	v_readlane_b32 s31, v2, 1
	v_readlane_b32 s34, v2, 2
	v_readlane_b32 s35, v2, 3
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v2, off, s[0:3], s32
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[28:29]
.LBB2_3:
	s_swappc_b64 s[30:31], s[28:29]
	v_mov_b32_e32 v1, v0
.LBB2_2:
	s_mov_b64 exec, s[34:35]
	v_mov_b32_e32 v0, v1
	s_addk_i32 s32, 0xfc00
	v_readlane_b32 s30, v2, 0
	v_readlane_b32 s31, v2, 1
	v_readlane_b32 s34, v2, 2
	v_readlane_b32 s35, v2, 3
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v2, off, s[0:3], s32
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	sometimes, .Lfunc_end2-sometimes
	; -- End function
; TotalNumSgprs: 40
; NumVgprs: 3
; ScratchSize: 16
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
