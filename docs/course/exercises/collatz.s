; n arrives in v0, and the result leaves there. s[4:5] is free.
collatz:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v1, 1, v0
	v_cmp_eq_u32_e32 vcc, 1, v1
	; Keep only the odd lanes.
	v_mul_lo_u32 v0, v0, 3
	v_add_u32_e32 v0, 1, v0
	; Change to the even lanes.
	v_lshrrev_b32_e32 v0, 1, v0
	; Bring all of them back.
	s_setpc_b64 s[30:31]
