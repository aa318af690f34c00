	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.text
narrow:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_lshrrev_b32_e32 v1, 4, v1
	v_add_u32_e32 v0, v0, v1
	v_bfe_i32 v0, v0, 0, 8
	s_setpc_b64 s[30:31]
strict:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mul_f32_e32 v0, v0, v1
	v_add_f32_e32 v0, v0, v2
	s_setpc_b64 s[30:31]
contracted:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_fma_f32 v0, v0, v1, v2
	s_setpc_b64 s[30:31]
estimate:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_sqrt_f32_e32 v0, v0
	s_setpc_b64 s[30:31]
shift:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_lshlrev_b32_e32 v0, v1, v0
	s_setpc_b64 s[30:31]
follow:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_load_dword v3, off, s[0:3], s32
	ds_read_b32 v2, v2
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_sub_u32_e32 v2, v2, v3
	global_store_dword v[0:1], v2, off
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
count:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_getpc_b64 s[8:9]
	s_add_u32 s8, s8, counter@rel32@lo+4
	s_addc_u32 s9, s9, counter@rel32@hi+12
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 3
	global_atomic_add v0, v1, s[8:9]
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
fill:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 77
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s6
	v_mov_b32_e32 v3, s7
	ds_write_b32 v2, v3
	global_store_byte v0, v1, s[4:5]
	s_endpgm
undefined:
open:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]

	.rodata
	.amdhsa_kernel fill
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_next_free_vgpr 4
		.amdhsa_next_free_sgpr 8
	.end_amdhsa_kernel

	.data
	.p2align 2
counter:
	.long 5
