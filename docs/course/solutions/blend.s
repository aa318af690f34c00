; One instruction covers the xor, both ands and the or. Another covers the shift and the add.
blend:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_bfi_b32 v0, v0, v1, v2
	v_lshl_add_u32 v0, v0, 2, v3
	s_setpc_b64 s[30:31]
