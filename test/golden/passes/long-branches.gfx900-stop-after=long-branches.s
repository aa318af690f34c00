// minigolden wrote long-branches.gfx900-stop-after=long-branches.s
# *** guarded after long-branches ***
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cmp_gt_u32_e32 vcc, 0x64, v2
	s_and_saveexec_b64 s[4:5], vcc
; %bb.1:
	s_cbranch_execnz .LBB0_3
	long_jump s[6:7], .LBB0_2
.LBB0_3:
	;;#ASMSTART
	.fill 4, 4, 0xbf800000
	;;#ASMEND
.LBB0_2:
	s_mov_b64 exec, s[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
