// minigolden wrote preload-header.gfx942-stop-after=preload-header.s
# *** put after preload-header ***
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dword s4, s[0:1], 0x8
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_1
	.p2align	8
.LBB0_1:
; %bb.0:
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, s4
	global_store_dword v0, v1, s[2:3]
	s_endpgm
