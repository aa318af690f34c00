// minigolden wrote crosslane.gfx1100.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl	shift_in_row
	.p2align	2 ; -- Begin function shift_in_row
	.type	shift_in_row,@function
shift_in_row: ; @shift_in_row
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_dual_mov_b32 v1, v0 :: v_dual_mov_b32 v0, 7
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v1, 1, v1
	v_mov_b32_dpp v0, v1 row_shr:2 row_mask:0xf bank_mask:0xd
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	shift_in_row, .Lfunc_end0-shift_in_row
	; -- End function
; TotalNumSgprs: 32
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
; TotalNumSgprs: 32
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
; TotalNumSgprs: 32
; NumVgprs: 1
; ScratchSize: 0
	.globl	write_lane
	.p2align	2 ; -- Begin function write_lane
	.type	write_lane,@function
write_lane: ; @write_lane
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s1, 8
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_mov_b32 vcc_lo, s1
	v_cndmask_b32_e64 v0, v0, s0, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	write_lane, .Lfunc_end3-write_lane
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 1
; ScratchSize: 0
	.globl	compare_and_back
	.p2align	2 ; -- Begin function compare_and_back
	.type	compare_and_back,@function
compare_and_back: ; @compare_and_back
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cmp_lt_i32_e32 vcc_lo, v0, v1
	s_lshl_b32 s0, vcc_lo, 1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_mov_b32 vcc_lo, s0
	v_cndmask_b32_e32 v0, v1, v0, vcc_lo
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	compare_and_back, .Lfunc_end4-compare_and_back
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 2
; ScratchSize: 0
	.globl	least
	.p2align	2 ; -- Begin function least
	.type	least,@function
least: ; @least
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_and_b32 s0, -1, exec_lo
	s_mov_b32 s1, 0
	v_readfirstlane_b32 s2, v0
.LBB5_1:
	s_ctz_i32_b64 s3, s[0:1]
	s_add_u32 s4, s0, -1
	s_addc_u32 s5, s1, -1
	v_readlane_b32 s3, v0, s3
	s_and_b64 s[0:1], s[0:1], s[4:5]
	s_min_u32 s2, s2, s3
	s_cmp_lg_u64 s[0:1], 0
	s_cbranch_scc1 .LBB5_1
; %bb.2:
	v_mov_b32_e32 v0, s2
	s_setpc_b64 s[30:31]
.Lfunc_end5:
	.size	least, .Lfunc_end5-least
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 1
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
