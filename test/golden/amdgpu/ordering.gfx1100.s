// minigolden wrote ordering.gfx1100.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl	device_scope
	.p2align	2 ; -- Begin function device_scope
	.type	device_scope,@function
device_scope: ; @device_scope
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v4, 1
	global_store_b32 v[0:1], v4, off
	s_waitcnt_vscnt null, 0x0
	global_atomic_add_u32 v2, v[2:3], v4, off glc
	s_waitcnt vmcnt(0)
	buffer_gl1_inv
	buffer_gl0_inv
	global_load_b32 v0, v[0:1], off
	s_waitcnt vmcnt(0)
	v_add_nc_u32_e32 v0, v0, v2
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	device_scope, .Lfunc_end0-device_scope
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 5
; ScratchSize: 0
	.globl	group_scope
	.p2align	2 ; -- Begin function group_scope
	.type	group_scope,@function
group_scope: ; @group_scope
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v4, 1
	global_store_b32 v[0:1], v4, off
	s_waitcnt_vscnt null, 0x0
	global_store_b32 v[2:3], v4, off
	global_load_b32 v0, v[2:3], off glc
	s_waitcnt vmcnt(0)
	buffer_gl0_inv
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	group_scope, .Lfunc_end1-group_scope
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 5
; ScratchSize: 0
	.globl	wave_scope
	.p2align	2 ; -- Begin function wave_scope
	.type	wave_scope,@function
wave_scope: ; @wave_scope
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v2, 1
	global_store_b32 v[0:1], v2, off
	global_load_b32 v0, v[0:1], off
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	wave_scope, .Lfunc_end2-wave_scope
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 3
; ScratchSize: 0
	.globl	volatile_accesses
	.p2align	2 ; -- Begin function volatile_accesses
	.type	volatile_accesses,@function
volatile_accesses: ; @volatile_accesses
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v2, 0
	global_load_b32 v3, v[0:1], off glc dlc
	s_waitcnt vmcnt(0)
	global_store_b32 v[0:1], v2, off dlc
	s_waitcnt_vscnt null, 0x0
	v_mov_b32_e32 v0, v3
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	volatile_accesses, .Lfunc_end3-volatile_accesses
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 4
; ScratchSize: 0
	.globl	device_load
	.p2align	2 ; -- Begin function device_load
	.type	device_load,@function
device_load: ; @device_load
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	global_load_b32 v0, v[0:1], off glc
	s_waitcnt vmcnt(0)
	buffer_gl1_inv
	buffer_gl0_inv
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	device_load, .Lfunc_end4-device_load
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 2
; ScratchSize: 0
	.globl	nontemporal_accesses
	.p2align	2 ; -- Begin function nontemporal_accesses
	.type	nontemporal_accesses,@function
nontemporal_accesses: ; @nontemporal_accesses
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	global_load_b32 v0, v[0:1], off slc dlc
	s_waitcnt vmcnt(0)
	global_store_b32 v[2:3], v0, off glc slc dlc
	s_setpc_b64 s[30:31]
.Lfunc_end5:
	.size	nontemporal_accesses, .Lfunc_end5-nontemporal_accesses
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 4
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
