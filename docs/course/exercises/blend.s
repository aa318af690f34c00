; mask, x, y and base arrive in v0 to v3, and the result leaves in v0.
blend:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_not_b32_e32 v4, v0
	v_and_b32_e32 v1, v0, v1
	v_and_b32_e32 v2, v4, v2
	v_or_b32_e32 v0, v1, v2
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_u32_e32 v0, v0, v3
	s_setpc_b64 s[30:31]
