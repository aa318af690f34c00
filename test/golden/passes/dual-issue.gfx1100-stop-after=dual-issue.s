// minigolden wrote dual-issue.gfx1100-stop-after=dual-issue.s
# *** pair after dual-issue ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_xor_b32_e32 v3, 5, v3
	v_dual_mul_f32 v5, v1, v2 :: v_dual_add_f32 v0, v0, v1
	v_sub_f32_e32 v1, v5, v3
	s_setpc_b64 s[30:31]
