// minigolden wrote faults.gfx1100.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl	extend_low_half
	.p2align	2 ; -- Begin function extend_low_half
	.type	extend_low_half,@function
extend_low_half: ; @extend_low_half
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v1, 0
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	extend_low_half, .Lfunc_end0-extend_low_half
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 2
; ScratchSize: 0
	.globl	multiply
	.p2align	2 ; -- Begin function multiply
	.type	multiply,@function
multiply: ; @multiply
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_dual_mov_b32 v4, v0 :: v_dual_mov_b32 v5, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[0:1], null, v4, v2, 0
	v_mul_lo_u32 v3, v4, v3
	v_mul_lo_u32 v2, v5, v2
	v_add3_u32 v1, v1, v3, v2
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	multiply, .Lfunc_end1-multiply
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 6
; ScratchSize: 0
	.globl	bitcast_of_stack_pointer
	.p2align	2 ; -- Begin function bitcast_of_stack_pointer
	.type	bitcast_of_stack_pointer,@function
bitcast_of_stack_pointer: ; @bitcast_of_stack_pointer
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	scratch_store_b32 off, v0, s32 dlc
	s_waitcnt_vscnt null, 0x0
	scratch_load_b32 v0, off, s32 glc dlc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	bitcast_of_stack_pointer, .Lfunc_end2-bitcast_of_stack_pointer
	; -- End function
; TotalNumSgprs: 33
; NumVgprs: 1
; ScratchSize: 4
	.globl	lane_of_long_vector
	.p2align	2 ; -- Begin function lane_of_long_vector
	.type	lane_of_long_vector,@function
lane_of_long_vector: ; @lane_of_long_vector
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_lshlrev_b32_e32 v0, 4, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_lshrrev_b32_e32 v0, 24, v0
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	lane_of_long_vector, .Lfunc_end3-lane_of_long_vector
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 1
; ScratchSize: 0
	.globl	compare_scalar_pairs
	.p2align	2 ; -- Begin function compare_scalar_pairs
	.type	compare_scalar_pairs,@function
compare_scalar_pairs: ; @compare_scalar_pairs
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cmp_le_i64_e64 vcc_lo, s[0:1], s[2:3]
	s_and_b32 vcc_lo, vcc_lo, exec_lo
	s_cselect_b32 s0, 1, 0
	s_delay_alu instid0(SALU_CYCLE_1)
	v_mov_b32_e32 v0, s0
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	compare_scalar_pairs, .Lfunc_end4-compare_scalar_pairs
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 1
; ScratchSize: 0
	.globl	wide_load_from_vector_address
	.p2align	8 ; -- Begin function wide_load_from_vector_address
	.type	wide_load_from_vector_address,@function
wide_load_from_vector_address: ; @wide_load_from_vector_address
; %bb.0:
	s_clause 0x1
	s_load_b32 s2, s[0:1], 0x10
	s_load_b128 s[4:7], s[0:1], 0x0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s2, 3
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_f32_u32_e32 v1, s0
	v_floor_f32_e32 v1, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_u32_f32_e32 v1, v1
	v_ashrrev_i32_e32 v2, 31, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64 v[1:2], 2, v[1:2]
	v_add_co_u32 v1, vcc_lo, s4, v1
	v_add_co_ci_u32_e64 v2, null, s5, v2, vcc_lo
	s_clause 0x1
	global_load_b128 v[3:6], v[1:2], off
	global_load_b128 v[7:10], v[1:2], off offset:16
	s_waitcnt vmcnt(0)
	v_dual_mov_b32 v0, 0 :: v_dual_add_nc_u32 v1, v3, v7
	v_add_nc_u32_e32 v2, v4, v8
	v_add_nc_u32_e32 v3, v5, v9
	v_add_nc_u32_e32 v4, v6, v10
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v1, v1, v3
	v_add_nc_u32_e32 v2, v2, v4
	v_add_nc_u32_e32 v1, v1, v2
	global_store_b32 v0, v1, s[6:7]
	s_endpgm
.Lfunc_end5:
	.size	wide_load_from_vector_address, .Lfunc_end5-wide_load_from_vector_address
	; -- End function
; TotalNumSgprs: 18
; NumVgprs: 11
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel wide_load_from_vector_address
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 280
		.amdhsa_user_sgpr_count 16
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_next_free_vgpr 11
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_wavefront_size32 1
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 1
	.end_amdhsa_kernel
	.text
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  constant
        .name:           table
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .name:           out
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .name:           !str "n"
        .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         28
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         32
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         36
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         38
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         40
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         42
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         44
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         46
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         88
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         104
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         112
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         120
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         128
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         136
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         224
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 280
    .max_flat_workgroup_size: 1024
    .name:           wide_load_from_vector_address
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         wide_load_from_vector_address.kd
    .uses_dynamic_stack: false
    .vgpr_count:     11
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
