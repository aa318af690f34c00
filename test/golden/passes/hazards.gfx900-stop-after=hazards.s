// minigolden wrote hazards.gfx900-stop-after=hazards.s
# *** lane after hazards ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mbcnt_lo_u32_b32 v1, -1, 0
	v_readfirstlane_b32 s4, v1
	s_nop 3
	v_readlane_b32 s4, v0, s4
	v_mov_b32_e32 v0, s4
	s_setpc_b64 s[30:31]
