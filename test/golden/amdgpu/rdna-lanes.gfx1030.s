// minigolden wrote rdna-lanes.gfx1030.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.globl	other_row
	.p2align	2 ; -- Begin function other_row
	.type	other_row,@function
other_row: ; @other_row
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s4, 0x76543210
	v_permlanex16_b32 v0, v1, s4, 0xfedcba98 op_sel:[0,1]
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	other_row, .Lfunc_end0-other_row
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 2
; ScratchSize: 0
	.globl	reverse_eight
	.p2align	2 ; -- Begin function reverse_eight
	.type	reverse_eight,@function
reverse_eight: ; @reverse_eight
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_dpp v0, v0 dpp8:[7,6,5,4,3,2,1,0]
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	reverse_eight, .Lfunc_end1-reverse_eight
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 1
; ScratchSize: 0
	.globl	share
	.p2align	2 ; -- Begin function share
	.type	share,@function
share: ; @share
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v0, v1
	v_mov_b32_dpp v0, v1 row_share:3 row_mask:0xf bank_mask:0xf
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	share, .Lfunc_end2-share
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 2
; ScratchSize: 0
	.globl	bytes
	.p2align	2 ; -- Begin function bytes
	.type	bytes,@function
bytes: ; @bytes
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s4, 1
	v_dot4_i32_i8 v1, v0, v1, v2 clamp
	v_dot8_u32_u4 v0, v0, s4, v1
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	bytes, .Lfunc_end3-bytes
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 3
; ScratchSize: 0
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
