// minigolden wrote few-registers.gfx900.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.globl	long_clause
	.p2align	8 ; -- Begin function long_clause
	.type	long_clause,@function
long_clause: ; @long_clause
; %bb.0:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	s_movk_i32 s6, 0x60
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_mad_u64_u32 v[0:1], s[4:5], v0, s6, 0
	s_waitcnt lgkmcnt(0)
	v_add_co_u32_e32 v2, vcc, s8, v0
	v_mov_b32_e32 v3, s9
	v_addc_co_u32_e32 v3, vcc, v3, v1, vcc
	v_mov_b32_e32 v4, s11
	v_add_co_u32_e32 v0, vcc, s10, v0
	v_addc_co_u32_e32 v1, vcc, v4, v1, vcc
	global_load_dwordx4 v[4:7], v[2:3], off
	s_waitcnt vmcnt(0)
	buffer_store_dword v6, off, s[0:3], 0
	buffer_store_dword v7, off, s[0:3], 0 offset:4
	s_nop 0
	global_load_dwordx4 v[6:9], v[2:3], off offset:32
	s_waitcnt vmcnt(0)
	buffer_store_dword v6, off, s[0:3], 0 offset:8
	buffer_store_dword v7, off, s[0:3], 0 offset:12
	s_nop 0
	buffer_load_dword v6, off, s[0:3], 0
	buffer_load_dword v7, off, s[0:3], 0 offset:4
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[0:1], v[4:7], off
	s_nop 0
	global_load_dwordx4 v[2:5], v[2:3], off offset:64
	s_nop 0
	buffer_load_dword v6, off, s[0:3], 0 offset:8
	buffer_load_dword v7, off, s[0:3], 0 offset:12
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[0:1], v[6:9], off offset:32
	global_store_dwordx4 v[0:1], v[2:5], off offset:64
	s_endpgm
.Lfunc_end0:
	.size	long_clause, .Lfunc_end0-long_clause
	; -- End function
; TotalNumSgprs: 16
; NumVgprs: 10
; ScratchSize: 16
; LDSByteSize: 0
; Occupancy: 10
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel long_clause
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 16
		.amdhsa_kernarg_size 272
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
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
	.text
	.globl	long_vector
	.p2align	8 ; -- Begin function long_vector
	.type	long_vector,@function
long_vector: ; @long_vector
; %bb.0:
	v_mov_b32_e32 v0, 0
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_load_dwordx8 s[12:19], s[8:9], 0x0
	s_load_dwordx2 s[6:7], s[8:9], 0x20
	s_and_b32 s4, s10, 7
	s_min_u32 s4, s4, 9
	s_and_b32 s5, s11, 7
	s_min_u32 s5, s5, 9
	v_cmp_eq_u32_e64 s[10:11], 0, s4
	v_cmp_eq_u32_e64 s[20:21], 1, s4
	v_and_b32_e64 v1, 1, s5
	v_cmp_eq_u32_e64 vcc, 2, s4
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s12
	v_cndmask_b32_e64 v2, v2, 42, s[10:11]
	v_mov_b32_e32 v3, s13
	v_cndmask_b32_e64 v3, v3, 42, s[20:21]
	v_cmp_ne_u32_e64 s[10:11], 0, v1
	v_cndmask_b32_e64 v1, v2, v3, s[10:11]
	v_mov_b32_e32 v2, s14
	v_cndmask_b32_e64 v2, v2, 42, vcc
	v_mov_b32_e32 v3, s15
	v_cmp_eq_u32_e64 vcc, 3, s4
	v_cndmask_b32_e64 v3, v3, 42, vcc
	v_cndmask_b32_e64 v2, v2, v3, s[10:11]
	v_and_b32_e64 v3, 2, s5
	v_cmp_ne_u32_e64 s[12:13], 0, v3
	v_cndmask_b32_e64 v1, v1, v2, s[12:13]
	v_mov_b32_e32 v2, s16
	v_cmp_eq_u32_e64 vcc, 4, s4
	v_cndmask_b32_e64 v2, v2, 42, vcc
	v_mov_b32_e32 v3, s17
	v_cmp_eq_u32_e64 vcc, 5, s4
	v_cndmask_b32_e64 v3, v3, 42, vcc
	v_cndmask_b32_e64 v2, v2, v3, s[10:11]
	v_mov_b32_e32 v3, s18
	v_cmp_eq_u32_e64 vcc, 6, s4
	v_cndmask_b32_e64 v3, v3, 42, vcc
	v_mov_b32_e32 v4, s19
	v_cmp_eq_u32_e64 vcc, 7, s4
	v_cndmask_b32_e64 v4, v4, 42, vcc
	v_cndmask_b32_e64 v3, v3, v4, s[10:11]
	v_cndmask_b32_e64 v2, v2, v3, s[12:13]
	v_and_b32_e64 v3, 4, s5
	v_cmp_ne_u32_e32 vcc, 0, v3
	v_cndmask_b32_e32 v1, v1, v2, vcc
	v_mov_b32_e32 v2, s6
	v_cmp_eq_u32_e64 vcc, 8, s4
	v_cndmask_b32_e64 v2, v2, 42, vcc
	v_cmp_eq_u32_e64 vcc, 9, s4
	v_mov_b32_e32 v3, s7
	v_cndmask_b32_e64 v3, v3, 42, vcc
	v_cndmask_b32_e64 v2, v2, v3, s[10:11]
	v_and_b32_e64 v3, 8, s5
	v_cmp_ne_u32_e32 vcc, 0, v3
	v_cndmask_b32_e32 v1, v1, v2, vcc
	global_store_dword v0, v1, s[8:9]
	s_endpgm
.Lfunc_end1:
	.size	long_vector, .Lfunc_end1-long_vector
	; -- End function
; TotalNumSgprs: 26
; NumVgprs: 5
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 10
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel long_vector
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 272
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
		.amdhsa_next_free_vgpr 5
		.amdhsa_next_free_sgpr 22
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
      - .address_space:  global
        .name:           from
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .name:           to
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         20
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         24
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         28
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         30
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         32
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         34
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         36
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         38
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         80
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         96
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         104
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         112
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         120
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         128
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         216
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 272
    .max_flat_workgroup_size: 1024
    .name:           long_clause
    .private_segment_fixed_size: 16
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         long_clause.kd
    .uses_dynamic_stack: false
    .vgpr_count:     10
    .vgpr_spill_count: 4
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .name:           data
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           write
        .offset:         8
        .size:           4
        .value_kind:     by_value
      - .name:           read
        .offset:         12
        .size:           4
        .value_kind:     by_value
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         20
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         24
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         28
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         30
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         32
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         34
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         36
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         38
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         80
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         96
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         104
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         112
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         120
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         128
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         216
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 272
    .max_flat_workgroup_size: 1024
    .name:           long_vector
    .private_segment_fixed_size: 0
    .sgpr_count:     26
    .sgpr_spill_count: 0
    .symbol:         long_vector.kd
    .uses_dynamic_stack: false
    .vgpr_count:     5
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
