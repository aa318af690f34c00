// minigolden wrote join-moves.gfx942-stop-after=join-moves.s
# *** second after join-moves ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b64_e64 v[0:1], v[2:3]
	s_setpc_b64 s[30:31]
