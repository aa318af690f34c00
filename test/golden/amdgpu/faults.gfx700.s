// minigolden wrote faults.gfx700.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx700"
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
	v_mov_b32_e32 v4, v0
	v_mov_b32_e32 v5, v1
	v_mad_u64_u32 v[0:1], s[4:5], v4, v2, 0
	v_mul_lo_u32 v3, v4, v3
	v_add_i32_e32 v1, vcc, v1, v3
	v_mul_lo_u32 v2, v5, v2
	v_add_i32_e32 v1, vcc, v1, v2
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	multiply, .Lfunc_end1-multiply
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 6
; ScratchSize: 0
	.globl	bitcast_of_stack_pointer
	.p2align	2 ; -- Begin function bitcast_of_stack_pointer
	.type	bitcast_of_stack_pointer,@function
bitcast_of_stack_pointer: ; @bitcast_of_stack_pointer
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v0, off, s[0:3], s32
	s_waitcnt vmcnt(0)
	buffer_load_dword v0, off, s[0:3], s32 glc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	bitcast_of_stack_pointer, .Lfunc_end2-bitcast_of_stack_pointer
	; -- End function
; TotalNumSgprs: 37
; NumVgprs: 1
; ScratchSize: 4
	.globl	lane_of_long_vector
	.p2align	2 ; -- Begin function lane_of_long_vector
	.type	lane_of_long_vector,@function
lane_of_long_vector: ; @lane_of_long_vector
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_lshlrev_b32_e32 v0, 20, v1
	v_lshrrev_b32_e32 v0, 24, v0
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	lane_of_long_vector, .Lfunc_end3-lane_of_long_vector
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 2
; ScratchSize: 0
	.globl	compare_scalar_pairs
	.p2align	2 ; -- Begin function compare_scalar_pairs
	.type	compare_scalar_pairs,@function
compare_scalar_pairs: ; @compare_scalar_pairs
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v0, s18
	v_mov_b32_e32 v1, s19
	v_cmp_le_i64_e32 vcc, s[16:17], v[0:1]
	s_and_b64 vcc, vcc, exec
	s_cselect_b32 s4, 1, 0
	v_mov_b32_e32 v0, s4
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	compare_scalar_pairs, .Lfunc_end4-compare_scalar_pairs
	; -- End function
; TotalNumSgprs: 34
; NumVgprs: 2
; ScratchSize: 0
	.globl	wide_load_from_vector_address
	.p2align	8 ; -- Begin function wide_load_from_vector_address
	.type	wide_load_from_vector_address,@function
wide_load_from_vector_address: ; @wide_load_from_vector_address
; %bb.0:
	s_load_dword s6, s[4:5], 0x4
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s4, s6, 3
	v_cvt_f32_u32_e32 v0, s4
	v_floor_f32_e32 v0, v0
	v_cvt_u32_f32_e32 v0, v0
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshl_b64 v[0:1], v[0:1], 2
	v_add_i32_e32 v0, vcc, s8, v0
	v_mov_b32_e32 v2, s9
	v_addc_u32_e32 v1, vcc, v2, v1, vcc
	v_add_i32_e32 v2, vcc, 16, v0
	v_addc_u32_e32 v3, vcc, 0, v1, vcc
	flat_load_dwordx4 v[4:7], v[0:1]
	flat_load_dwordx4 v[0:3], v[2:3]
	v_mov_b32_e32 v8, s10
	v_mov_b32_e32 v9, s11
	s_waitcnt vmcnt(0)
	v_add_i32_e32 v0, vcc, v4, v0
	v_add_i32_e32 v1, vcc, v5, v1
	v_add_i32_e32 v2, vcc, v6, v2
	v_add_i32_e32 v3, vcc, v7, v3
	v_add_i32_e32 v0, vcc, v0, v2
	v_add_i32_e32 v1, vcc, v1, v3
	v_add_i32_e32 v0, vcc, v0, v1
	flat_store_dword v[8:9], v0
	s_endpgm
.Lfunc_end5:
	.size	wide_load_from_vector_address, .Lfunc_end5-wide_load_from_vector_address
	; -- End function
; TotalNumSgprs: 14
; NumVgprs: 10
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 10
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel wide_load_from_vector_address
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 280
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
	.end_amdhsa_kernel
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
      - .offset:         216
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         220
        .size:           4
        .value_kind:     hidden_shared_base
      - .offset:         224
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 280
    .max_flat_workgroup_size: 1024
    .name:           wide_load_from_vector_address
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         wide_load_from_vector_address.kd
    .uses_dynamic_stack: false
    .vgpr_count:     10
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx700
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
