// minigolden wrote crosslane.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	shift_in_row
	.p2align	2 ; -- Begin function shift_in_row
	.type	shift_in_row,@function
shift_in_row: ; @shift_in_row
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v0, 7
	v_add_u32_e32 v1, 1, v1
	s_nop 1
	v_mov_b32_dpp v0, v1 row_shr:2 row_mask:0xf bank_mask:0xd
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	shift_in_row, .Lfunc_end0-shift_in_row
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	mirror_wide
	.p2align	2 ; -- Begin function mirror_wide
	.type	mirror_wide,@function
mirror_wide: ; @mirror_wide
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_dpp v0, v0 row_mirror row_mask:0xf bank_mask:0xf bound_ctrl:1
	v_mov_b32_dpp v1, v1 row_mirror row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	mirror_wide, .Lfunc_end1-mirror_wide
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	swap_neighbours
	.p2align	2 ; -- Begin function swap_neighbours
	.type	swap_neighbours,@function
swap_neighbours: ; @swap_neighbours
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	ds_swizzle_b32 v0, v0 offset:1055
	s_waitcnt lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	swap_neighbours, .Lfunc_end2-swap_neighbours
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 1
; ScratchSize: 0
	.globl	write_lane
	.p2align	2 ; -- Begin function write_lane
	.type	write_lane,@function
write_lane: ; @write_lane
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b64 s[4:5], 8
	s_mov_b64 vcc, s[4:5]
	v_mov_b32_e32 v1, s16
	v_cndmask_b32_e32 v0, v0, v1, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	write_lane, .Lfunc_end3-write_lane
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	compare_and_back
	.p2align	2 ; -- Begin function compare_and_back
	.type	compare_and_back,@function
compare_and_back: ; @compare_and_back
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cmp_lt_i32_e32 vcc, v0, v1
	s_lshl_b64 s[4:5], vcc, 1
	s_mov_b64 vcc, s[4:5]
	v_cndmask_b32_e32 v0, v1, v0, vcc
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	compare_and_back, .Lfunc_end4-compare_and_back
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 2
; ScratchSize: 0
	.globl	least
	.p2align	2 ; -- Begin function least
	.type	least,@function
least: ; @least
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_and_b64 vcc, -1, exec
	v_readfirstlane_b32 s4, v0
.LBB5_1:
	s_ff1_i32_b64 s5, vcc
	v_readlane_b32 s5, v0, s5
	s_min_u32 s4, s4, s5
	s_add_u32 s6, vcc_lo, -1
	s_addc_u32 s7, vcc_hi, -1
	s_and_b64 vcc, vcc, s[6:7]
	s_cbranch_scc1 .LBB5_1
; %bb.2:
	v_mov_b32_e32 v0, s4
	s_setpc_b64 s[30:31]
.Lfunc_end5:
	.size	least, .Lfunc_end5-least
	; -- End function
; TotalNumSgprs: 36
; NumVgprs: 1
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
