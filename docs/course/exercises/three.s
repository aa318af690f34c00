; p arrives in v[0:1], q in v[2:3] and r in v4.
three:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	global_load_dword v5, v[0:1], off
	global_load_dword v6, v[2:3], off
	ds_read_b32 v7, v4
	v_mul_lo_u32 v0, v5, v5
	v_add_u32_e32 v0, v0, v7
	v_xor_b32_e32 v0, v0, v6
	s_setpc_b64 s[30:31]
