// minigolden wrote expand-addresses.gfx900-stop-after=expand-addresses.s
# *** read after expand-addresses ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, cell@rel32@lo+4
	s_addc_u32 s5, s5, cell@rel32@hi+12
	v_mov_b32_e32 v0, 0
	global_load_dword v0, v0, s[4:5]
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
