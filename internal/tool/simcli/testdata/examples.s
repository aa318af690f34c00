	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.text
	.globl	sum
sum:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_ashrrev_i32_e32 v3, 31, v0
	v_add_co_u32_e32 v0, vcc, v1, v0
	v_addc_co_u32_e32 v1, vcc, v2, v3, vcc
	s_setpc_b64 s[30:31]
