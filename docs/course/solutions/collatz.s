; The even lanes are those of the saved mask that are not active: lanes that came in switched off must stay so.
collatz:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v1, 1, v0
	v_cmp_eq_u32_e32 vcc, 1, v1
	s_and_saveexec_b64 s[4:5], vcc
	v_mul_lo_u32 v0, v0, 3
	v_add_u32_e32 v0, 1, v0
	s_andn2_b64 exec, s[4:5], exec
	v_lshrrev_b32_e32 v0, 1, v0
	s_mov_b64 exec, s[4:5]
	s_setpc_b64 s[30:31]
