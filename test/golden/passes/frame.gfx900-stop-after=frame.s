// minigolden wrote frame.gfx900-stop-after=frame.s
# *** add after frame ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_add_u32_e64 v0, v0, v1
	s_setpc_b64 s[30:31]

# *** caller after frame ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_or_saveexec_b64 vcc, -1
	buffer_store_dword v3, off, s[0:3], s32
	s_mov_b64 exec, vcc
	v_writelane_b32 v3, s30, 0
	v_writelane_b32 v3, s31, 1
	s_add_i32 s32, s32, 0x400
	v_mov_b32_e64 v2, v0
	symbol_address s[4:5], add@gotpcrel32@lo+4
	s_load_dwordx2 s[4:5], s[4:5], 0x0
	v_mov_b32_e64 v1, 1
	v_mov_b32_e64 v0, v2
	s_swappc_b64 s[30:31], s[4:5]
	v_mul_lo_u32 v0, v0, v2
	s_add_i32 s32, s32, 0xfffffc00
	v_readlane_b32 s30, v3, 0
	v_readlane_b32 s31, v3, 1
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v3, off, s[0:3], s32
	s_mov_b64 exec, vcc
	s_setpc_b64 s[30:31]
