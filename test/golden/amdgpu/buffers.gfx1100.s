// minigolden wrote buffers.gfx1100.s
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.globl	masked_copy
	.p2align	8 ; -- Begin function masked_copy
	.type	masked_copy,@function
masked_copy: ; @masked_copy
; %bb.0:
	s_mov_b32 s2, 48
	s_mov_b32 s3, 0x31027000
	s_load_b128 s[4:7], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 4, v0
	s_movk_i32 s10, 0x60
	s_mov_b32 s11, 0x31027000
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v1, 16, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s5, 0xffff
	s_mov_b32 s0, s4
	s_and_b32 s9, s7, 0xffff
	buffer_load_b128 v[1:4], v1, s[0:3], 0 offen
	s_mov_b32 s8, s6
	s_waitcnt vmcnt(0)
	buffer_store_b128 v[1:4], v0, s[8:11], 0 offen slc
	s_endpgm
.Lfunc_end0:
	.size	masked_copy, .Lfunc_end0-masked_copy
	; -- End function
; TotalNumSgprs: 16
; NumVgprs: 5
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel masked_copy
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 272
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
		.amdhsa_next_free_vgpr 5
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 0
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
	.globl	records
	.p2align	8 ; -- Begin function records
	.type	records,@function
records: ; @records
; %bb.0:
	s_mov_b32 s2, 5
	s_mov_b32 s3, 0x11027000
	s_load_b64 s[0:1], s[0:1], 0x0
	v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v1, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s1, 0xffff
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 s1, s1, 0xc0000
	buffer_atomic_cmpswap_b32 v[1:2], v0, s[0:3], 0 idxen offset:4 glc
	s_waitcnt vmcnt(0)
	buffer_store_b8 v1, v0, s[0:3], 8 idxen
	s_endpgm
.Lfunc_end1:
	.size	records, .Lfunc_end1-records
	; -- End function
; TotalNumSgprs: 16
; NumVgprs: 3
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel records
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 264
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
		.amdhsa_next_free_vgpr 3
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 0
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
	.globl	own_buffer
	.p2align	2 ; -- Begin function own_buffer
	.type	own_buffer,@function
own_buffer: ; @own_buffer
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_dual_mov_b32 v2, v0 :: v_dual_mov_b32 v7, 0
	v_dual_mov_b32 v0, 1 :: v_dual_mov_b32 v5, 0x31027000
	v_dual_mov_b32 v4, 16 :: v_dual_and_b32 v3, 0xffff, v1
	s_mov_b32 s5, exec_lo
.LBB2_1:
	s_mov_b32 s6, exec_lo
	v_readfirstlane_b32 s4, v7
	v_cmp_eq_u32_e64 s7, s4, v7
	s_and_b32 exec_lo, exec_lo, s7
	v_readfirstlane_b32 s0, v2
	v_cmp_eq_u32_e64 s7, s0, v2
	s_and_b32 exec_lo, exec_lo, s7
	v_readfirstlane_b32 s1, v3
	v_cmp_eq_u32_e64 s7, s1, v3
	s_and_b32 exec_lo, exec_lo, s7
	v_readfirstlane_b32 s2, v4
	v_cmp_eq_u32_e64 s7, s2, v4
	s_and_b32 exec_lo, exec_lo, s7
	v_readfirstlane_b32 s3, v5
	v_cmp_eq_u32_e64 s7, s3, v5
	s_and_b32 exec_lo, exec_lo, s7
	s_waitcnt vmcnt(0)
	buffer_atomic_add_u32 v0, off, s[0:3], s4 offset:4 glc
	s_and_not1_b32 exec_lo, s6, exec_lo
	s_cbranch_execnz .LBB2_1
	s_mov_b32 exec_lo, s5
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	own_buffer, .Lfunc_end2-own_buffer
	; -- End function
; TotalNumSgprs: 32
; NumVgprs: 8
; ScratchSize: 0
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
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
    .name:           masked_copy
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         masked_copy.kd
    .uses_dynamic_stack: false
    .vgpr_count:     5
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .name:           p
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         12
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         20
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         22
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         24
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         26
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         28
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         30
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         48
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         72
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         88
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         96
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         104
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         112
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         120
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         208
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 264
    .max_flat_workgroup_size: 1024
    .name:           records
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         records.kd
    .uses_dynamic_stack: false
    .vgpr_count:     3
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
