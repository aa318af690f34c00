// minigolden wrote branches.gfx900-stop-after=branches.s
# *** early after branches ***
; %bb.0:
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	s_load_dword s8, s[4:5], 0x8
	s_cmp_lt_u32 3, s8
	s_cbranch_scc1 .LBB0_1
	s_endpgm
.LBB0_1:
	v_mov_b32_e64 v0, 0
	v_mov_b32_e64 v1, s8
	global_store_dword v0, v1, s[6:7]
; %bb.2:
	s_endpgm
