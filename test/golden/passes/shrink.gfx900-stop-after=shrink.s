// minigolden wrote shrink.gfx900-stop-after=shrink.s
# *** add after shrink ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_add_u32_e32 v0, v0, v1
	s_setpc_b64 s[30:31]
