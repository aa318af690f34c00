package gcn

import (
	"testing"
)

func TestCDNAHazards(t *testing.T) {
	const both = "gfx90a gfx942"
	const product = "v_mfma_f32_16x16x4f32 v[4:7], v0, v0, 0 / "
	const doubles = "v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[0:1], 0 / "
	k := func(body string) string { return kernel(body, "accum_offset 16") }
	testBreakages(t, []breakage{
		{both, k("v_not_b32 v0, v0 / s_nop 1 / " + product), "s_nop 1", "s_nop 0", 4, "where 2 are needed"},
		{"gfx90a", k(product + "s_nop 10 / v_not_b32 v1, v5"), "s_nop 10", "s_nop 9", 4, "where 11 are needed"},
		{"gfx942", k(product + "s_nop 9 / v_not_b32 v1, v5"), "s_nop 9", "s_nop 8", 4, "where 10 are needed"},
		{both, k(product + "s_nop 10 / v_mov_b32 v5, 0"), "s_nop 10", "s_nop 8", 4, "use of v5"},
		{both, k(product + "v_mfma_f32_16x16x4f32 v[8:11], v0, v0, v[4:7]"), "v[4:7]\ns_end", "v[2:5]\ns_end", 3, "use of v4"},
		{both, k(doubles + "s_nop 1 / v_fma_f64 v[2:3], 0, 0, 0"), "s_nop 1", "s_nop 0", 4, "where 2 are needed"},
		{both, k("v_dot4_u32_u8 v1, v0, v0, v0 / s_nop 2 / v_not_b32 v2, v1"), "s_nop 2", "s_nop 1", 4, "where 3 are needed"},
		{both, k("v_add_f64 v[2:3], v[0:1], 0"), "v[0:1]", "v[1:2]", 2, "cannot start at v1"},
		{"gfx942", k("v_rcp_f32 v1, v0 / s_nop 0 / v_not_b32 v1, v1"), "s_nop 0", "", 4, "where 1 are needed"},
		{"gfx942", k("v_cmp_eq_u32 vcc, v0, v0 / s_nop 1 / v_cndmask_b32 v1, v0, v0, vcc"), "s_nop 1", "s_nop 0", 4, "use of vcc_lo"},
		{"gfx942", k("v_not_b32 v1, v0 / s_nop 0 / v_readfirstlane_b32 s2, v1"), "s_nop 0", "", 4, "use of v1"},
		{"gfx942", k("v_not_b32_sdwa v1, v0 dst_sel:WORD_1 / s_nop 0 / v_not_b32 v1, v1"), "s_nop 0", "", 4, "use of v1"},
		{"gfx942", k(getFlat + "flat_store_dwordx3 v[2:3], v[4:6] / s_nop 1 / v_mov_b32 v5, 0"), "s_nop 1", "s_nop 0", 8, "a wide store of v5"},
	})
}

func TestGFX12Rules(t *testing.T) {
	const getBuffer = "s_load_b64 s[2:3], s[0:1], 0 / s_wait_kmcnt 0 / "
	const load = "global_load_b32 v1, v0, s[2:3] / "
	testBreakages(t, []breakage{
		{"gfx1201", k(getBuffer + "s_not_b32 s2, s2"), "kmcnt", "dscnt", 4, "s2 is used"},
		{"gfx1201", k(getBuffer + load + "s_wait_loadcnt 0 / v_not_b32 v1, v1"), "loadcnt", "storecnt", 6, "v1 is used"},
		{"gfx1201", k(getBuffer + load + "s_wait_loadcnt 0 / " + load), "s_wait_loadcnt 0", "", 6, "v1 is used"},
		{"gfx1201", k("ds_swizzle_b32 v1, v0 / s_wait_loadcnt_dscnt 0x100 / v_not_b32 v1, v1"), "0x100", "0x1", 4, "v1 is used"},
		{"gfx1201", k("v_mov_b32 v1, s5 / s_mov_b32 s4, 0 / s_wait_alu depctr_sa_sdst(0) / s_not_b32 s4, s4"), "sa_sdst", "va_sdst", 5, "no wait for sa_sdst"},
		{"gfx1201", k("v_mov_b32 v1, s4 / v_cmp_eq_u32 s4, v0, v0 / s_wait_alu depctr_va_sdst(0) / v_mov_b32 v1, s4"), "va_sdst", "sa_sdst", 5, "no wait for va_sdst"},
		{"gfx1201", k("v_mov_b32 v1, vcc_lo / v_cmp_eq_u32 vcc_lo, v0, v0 / s_wait_alu depctr_va_vcc(0) / v_mov_b32 v1, vcc_lo"), "va_vcc", "va_sdst", 5, "no wait for va_vcc"},
	})
}

func TestWave64Hazards(t *testing.T) {
	k := func(body string) string { return kernel(body, "wavefront_size32 0") }
	const choose = "v_cndmask_b32 v1, v0, v0, s[4:5] / "
	const straddle = "v_not_b32 v1, v0 / s_mov_b64 exec, exec / v_not_b32 v2, v0 / s_waitcnt_depctr depctr_va_vdst(0) / v_or_b32 v3, v1, v2"
	testBreakages(t, []breakage{
		{"gfx1100 gfx1151", k(choose + "s_mov_b64 s[4:5], 0 / s_waitcnt_depctr depctr_sa_sdst(0) / s_not_b32 s6, s4"), "sa_sdst", "va_vdst", 5, "no wait for sa_sdst"},
		{"gfx1100 gfx1151", k(straddle), "va_vdst", "sa_sdst", 6, "both sides of the change of EXEC"},
	})
}
