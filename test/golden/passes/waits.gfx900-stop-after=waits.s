// minigolden wrote waits.gfx900-stop-after=waits.s
# *** two after waits ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	global_load_dword v4, v[0:1], off
	global_load_dword v5, v[2:3], off
	s_waitcnt vmcnt(0)
	v_mul_lo_u32 v0, v4, v4
	v_xor_b32_e32 v0, v0, v5
	s_setpc_b64 s[30:31]
