// minigolden wrote hints.gfx1100-stop-after=hints.s
# *** chain after hints ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_add_f32_e32 v2, v0, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v1, v2, v1
	v_sub_f32_e32 v0, v1, v0
	s_setpc_b64 s[30:31]
