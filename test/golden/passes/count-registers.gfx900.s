// minigolden wrote count-registers.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	add
	.p2align	2 ; -- Begin function add
	.type	add,@function
add: ; @add
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_add_u32_e32 v0, v0, v1
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	add, .Lfunc_end0-add
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	caller
	.p2align	2 ; -- Begin function caller
	.type	caller,@function
caller: ; @caller
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_or_saveexec_b64 vcc, -1
	buffer_store_dword v3, off, s[0:3], s32
	s_mov_b64 exec, vcc
	v_writelane_b32 v3, s30, 0
	v_writelane_b32 v3, s31, 1
	s_addk_i32 s32, 0x400
	v_mov_b32_e32 v2, v0
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, add@gotpcrel32@lo+4
	s_addc_u32 s5, s5, add@gotpcrel32@hi+12
	s_load_dwordx2 s[4:5], s[4:5], 0x0
	v_mov_b32_e32 v1, 1
	v_mov_b32_e32 v0, v2
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[4:5]
	v_mul_lo_u32 v0, v0, v2
	s_addk_i32 s32, 0xfc00
	v_readlane_b32 s30, v3, 0
	v_readlane_b32 s31, v3, 1
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v3, off, s[0:3], s32
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	caller, .Lfunc_end1-caller
	; -- End function
; TotalNumSgprs: 37
; NumVgprs: 4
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
