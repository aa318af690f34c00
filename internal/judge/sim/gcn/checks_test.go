package gcn

import (
	"errors"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

// breakage is code that runs, and an edit that must make it fault.
type breakage struct {
	cpus, text string
	from, to   string
	line       int
	message    string // part of the error
}

const (
	// Two lines that leave the buffer's address in s[2:3].
	getBuffer = "s_load_dwordx2 s[2:3], s[0:1], 0 / s_waitcnt lgkmcnt(0) / "
	// Four lines that leave it in v[2:3] too.
	getFlat = getBuffer + "v_mov_b32 v2, s2 / v_mov_b32 v3, s3 / "

	someLDS     = "group_segment_fixed_size 256"
	someScratch = "private_segment_fixed_size 16 / enable_private_segment 1"
	// With this descriptor s[4:5] is the arguments, s[6:7] the flat scratch init and s16 the wave's offset.
	gcnScratch = "user_sgpr_private_segment_buffer 1 / user_sgpr_flat_scratch_init 1 / private_segment_fixed_size 16 / system_sgpr_private_segment_wavefront_offset 1"
)

func k(body string) string { return kernel(body, "") }

func testBreakages(t *testing.T, cases []breakage) {
	t.Helper()
	for _, c := range cases {
		for cpu := range strings.FieldsSeq(c.cpus) {
			run := func(text string) (err error) {
				p, o := mustLoad(t, cpu, text), sim.Options{StepLimit: 10_000}
				if strings.HasPrefix(text, "k:") {
					_, _, err = launch(p, 1, 128, o)
				} else {
					_, err = p.Call(Call{Function: "f", Exec: 0xff, VGPRs: inEveryLane(p, 0)}, o)
				}
				return err
			}
			if err := run(c.text); err != nil {
				t.Errorf("%s: the good code for %q faults: %v", cpu, c.message, err)
			}
			err := run(strings.Replace(c.text, lines(c.from), lines(c.to), 1))
			var fault *sim.Fault
			if !errors.As(err, &fault) || fault.Line != c.line || !strings.Contains(err.Error(), c.message) {
				t.Errorf("%s: got %v, want %q at line %d", cpu, err, c.message, c.line)
			}
		}
	}
}

func TestWaits(t *testing.T) {
	const load1, load2 = "global_load_dword v1, v0, s[2:3] / ", "global_load_dword v2, v0, s[2:3] / "
	testBreakages(t, []breakage{
		{everyChip, k(getFlat + "s_nop 0"), "lgkmcnt(0)", "vmcnt(0)", 4, "s2 is used before an s_waitcnt on lgkmcnt covers the load at a.s:2"},
		{everyChip, k("s_load_dword s2, s[0:1], 0 / s_load_dword s3, s[0:1], 0 / s_waitcnt lgkmcnt(0) / s_not_b32 s2, s2"), "lgkmcnt(0)", "lgkmcnt(1)", 5, "s2 is used"},
		{"gfx900 gfx1030 gfx1100", k(getBuffer + load1 + load2 + "s_waitcnt vmcnt(1) / v_not_b32 v3, v1"), "v3, v1", "v3, v2", 7, "v2 is used before an s_waitcnt on vmcnt"},
		{"gfx900 gfx1030 gfx1100", k(getBuffer + load1 + "v_mov_b32 v2, 0"), "v_mov_b32 v2", "v_mov_b32 v1", 5, "v1 is used"},
		{"gfx900 gfx1030", k(getBuffer + load1 + "s_waitcnt 0xf70 / v_not_b32 v3, v1"), "0xf70", "0x4f70", 6, "v1 is used"},
		{"gfx900", k(getBuffer + load1 + "s_nop 0 / global_store_dword v0, v0, s[2:3] / s_waitcnt vmcnt(1) / v_not_b32 v3, v1"), "vmcnt(1)", "vmcnt(2)", 8, "v1 is used"},
		{"gfx1030 gfx1100", k(getBuffer + load1 + "global_store_dword v0, v0, s[2:3] / s_waitcnt vmcnt(0) / v_not_b32 v3, v1"), "vmcnt(0)", "vmcnt(1)", 7, "v1 is used"},
		{"gfx900 gfx1030 gfx1100", kernel(getBuffer+load1+load1, someLDS), load1 + load1, load1 + "ds_read_b32 v1, v0 / ", 5, "v1 is used"},
		{"gfx900", k(getFlat + "flat_load_dword v4, v[2:3] / flat_load_dword v5, v[2:3] / s_waitcnt vmcnt(0) lgkmcnt(0) / v_not_b32 v4, v4"), "vmcnt(0) lgkmcnt(0)", "vmcnt(1) lgkmcnt(1)", 9, "vmcnt and lgkmcnt"},
		{"gfx1030 gfx1100", k(getFlat + "flat_load_dword v4, v[2:3] / flat_load_dword v5, v[2:3] / s_waitcnt vmcnt(1) lgkmcnt(1) / v_not_b32 v4, v4"), " lgkmcnt(1)", "", 9, "on lgkmcnt"},
		{"gfx700", k(getFlat + "flat_load_dword v4, v[2:3] / flat_load_dword v5, v[2:3] / s_waitcnt vmcnt(1) / v_not_b32 v4, v4"), "v4, v4", "v4, v5", 9, "on vmcnt"},
		{"gfx900", kernel("ds_read_b32 v1, v0 / "+strings.Repeat("ds_write_b8 v0, v0 / ", 15)+"v_not_b32 v1, v1", someLDS), "ds_write_b8 v0, v0", "s_nop 0", 18, "v1 is used"},
		{"gfx900 gfx1030 gfx1100", k("ds_bpermute_b32 v1, v0, v0 / s_waitcnt lgkmcnt(0) / v_not_b32 v1, v1"), "lgkmcnt", "vmcnt", 4, "v1 is used"},
		{"gfx1030", k("ds_swizzle_b32 v1, v0 / s_waitcnt 0xc07f / v_not_b32 v1, v1"), "0xc07f", "0xd07f", 4, "v1 is used"},
		{everyChip, function("v_not_b32 v0, v0"), "s_waitcnt vmcnt(0) lgkmcnt(0)", "", 3, "a load of the caller's"},
		{everyChip, function("s_load_dword s4, s[8:9], 0"), "s_waitcnt vmcnt(0) lgkmcnt(0) / s_setpc", "s_setpc", 4, "s4 is used"},
	})
}

func TestHazards(t *testing.T) {
	const valus = "v_mov_b32 v2, 0 / s_nop 0 / "
	const floatAtomic = getFlat + "flat_atomic_fmax v[2:3], v0 / "
	testBreakages(t, []breakage{
		{"gfx900", k(getFlat + "v_readfirstlane_b32 s2, v2 / s_nop 4 / global_load_dword v1, v0, s[2:3]"), "s_nop 4", "s_nop 3", 8, "4 wait states after a VALU write of s2, where 5"},
		{"gfx700 gfx900", k("v_readfirstlane_b32 s2, v0 / s_nop 2 / s_branch next / next: v_readlane_b32 s3, v0, s2"), "s_nop 2", "s_nop 1", 5, "where 4 are needed"},
		{"gfx700 gfx900", k("v_cmp_eq_u32 vcc, v0, v0 / s_nop 3 / v_div_fmas_f32 v0, v0, v0, v0"), "s_nop 3", "s_nop 2", 4, "write of vcc_lo"},
		{"gfx900", k("v_not_b32 v1, v0 / s_nop 1 / v_mov_b32_dpp v2, v1 row_shr:1"), "s_nop 1", "s_nop 0", 4, "write of v1"},
		{"gfx900", k("v_cmpx_eq_u32 vcc, v0, v0 / s_nop 4 / v_mov_b32_dpp v2, v1 row_shr:1"), "s_nop 4", "s_nop 3", 4, "write of exec_lo"},
		{"gfx700 gfx900", k("s_setreg_b32 hwreg(1, 0, 2), s2 / s_nop 1 / s_getreg_b32 s2, hwreg(1)"), "s_nop 1", "s_nop 0", 4, "after s_setreg"},
		{"gfx700 gfx900", k("s_setreg_b32 hwreg(1, 0, 2), s2 / s_nop 1 / s_setreg_b32 hwreg(1, 0, 2), s2"), "s_nop 1", "", 4, "after s_setreg"},
		{"gfx700 gfx900", k(getFlat + "flat_store_dwordx3 v[2:3], v[4:6] / s_nop 0 / v_mov_b32 v5, 0"), "s_nop 0", "", 8, "a wide store of v5"},
		{"gfx900", k("s_mov_b32 m0, 0 / s_nop 0 / s_movrels_b32 s2, s3"), "s_nop 0", "", 4, "an SALU write of m0"},
		{"gfx900", k("s_load_dword s2, s[0:1], 0 / s_nop 0 / s_load_dword s0, s[0:1], 0"), "s_nop 0", "", 4, "with xnack"},
		{"gfx900", k(getFlat + "flat_load_dword v4, v[2:3] / s_nop 0 / flat_load_dword v2, v[2:3]"), "s_nop 0", "", 8, "overwrite v2"},
		{"gfx900", function(`.amdgcn_target "amdgcn-amd-amdhsa--gfx900:xnack-" / s_load_dword s4, s[8:9], 0 / s_load_dword s8, s[8:9], 0`), ":xnack-", "", 5, "with xnack"},
		{"gfx700", k("v_cmp_eq_u32 vcc, v0, v0 / " + getBuffer + "s_mov_b64 vcc, vcc / s_cbranch_vccz next / next:"), "s_mov_b64 vcc, vcc", "", 6, "vccz is stale"},
		{"gfx700 gfx900", k("s_mov_b32 vcc_lo, 0 / s_mov_b64 vcc, vcc / s_cbranch_vccnz next / next:"), "s_mov_b64 vcc, vcc", "", 4, "vccz is stale"},
		{"gfx1030", k(floatAtomic + "s_nop 2 / s_denorm_mode 15"), "s_nop 2", "s_nop 1", 8, "2 wait states after a floating-point atomic, where 3"},
		{"gfx1030", k(floatAtomic + "v_mov_b32 v1, 0 / s_denorm_mode 15"), "v_mov_b32 v1", "s_mov_b32 s4", 8, "floating-point atomic"},
		{"gfx1030", k(floatAtomic + "s_waitcnt_vscnt null, 0 / s_denorm_mode 15"), "vscnt null,", "depctr", 8, "floating-point atomic"},
		{"gfx1030", k(getFlat + "flat_atomic_smax v[2:3], v0 / s_denorm_mode 15"), "smax", "fmax", 7, "floating-point atomic"},
		{"gfx1100", k("v_rcp_f32 v1, v0 / s_waitcnt_depctr depctr_va_vdst(0) / v_not_b32 v1, v1"), "va_vdst(0)", "sa_sdst(0)", 4, "too soon after the transcendental at a.s:2"},
		{"gfx1100", k("v_rcp_f32 v1, v0 / s_waitcnt_depctr 0xfff / v_not_b32 v1, v1"), "0xfff", "0xfffe", 4, "too soon"},
		{"gfx1100", k("v_exp_f32 v1, v0 / " + strings.Repeat(valus, 6) + "v_not_b32 v1, v1"), valus, "", 13, "too soon"},
		{"gfx1100", k("v_exp_f32 v1, v0 / v_log_f32 v2, v0 / v_log_f32 v3, v0 / v_not_b32 v1, v1"), "v_log_f32", "v_not_b32", 5, "too soon"},
		{"gfx1100", k("v_cmpx_eq_u32 v0, v0 / v_mov_b32 v1, v1 / v_permlane16_b32 v1, v0, 0, 0"), "v_mov_b32 v1, v1", "v_nop", 4, "follows v_cmpx"},
		{"gfx1100", k("v_mad_u64_u32 v[2:3], null, v0, v1, v[2:3]"), "v0, v1", "v0, v3", 2, "overlaps its factor v3"},
		{"gfx1100", kernel("s_mov_b32 s2, 1 / v_mov_b32 v1, 2 / scratch_load_u8 v1, v1, s2", someScratch), "s2, 1", "s2, 2", 4, "low two bits"},
	})
}

func TestMatrixRules(t *testing.T) {
	const zeros = "v_mov_b32 v0, 0 / v_mov_b32 v1, 0 / "
	const first = "v_wmma_i32_16x16x16_iu4 v[2:9], v[0:1], v[0:1], 0 / "
	many := func(body string) string { return strings.Replace(k(body), "vgpr 16", "vgpr 32", 1) }
	testBreakages(t, []breakage{
		{"gfx1100", many(zeros + first + "v_nop / v_wmma_i32_16x16x16_iu4 v[10:17], v[2:3], v[0:1], 0"), "v_nop", "s_nop 9", 6, "the product just before"},
		{"gfx1100", k(zeros + first), "v[2:9]", "v[1:8]", 4, "overlaps a factor"},
		{"gfx1100", k(zeros + first), "v_mov_b32 v0, 0", "s_nop 0", 4, "must repeat every 16 lanes"},
	})
}

// Each of these lines is a hazard on gfx900, gfx1010 or gfx1100.
func TestHazardsThatGFX1030Lacks(t *testing.T) {
	p := mustLoad(t, "gfx1030", k(getFlat+`v_readfirstlane_b32 s2, v2 / global_load_dword v1, v0, s[2:3] / s_mov_b32 s2, 0
		v_readfirstlane_b32 s4, v0 / v_readlane_b32 s5, v0, s4
		v_cmp_eq_u32 v0, v0 / v_div_fmas_f32 v4, v0, v0, v0 / v_mov_b32_dpp v5, v4 row_shr:1
		v_rcp_f32 v4, v0 / v_not_b32 v4, v4 / v_mad_u64_u32 v[4:5], null, v4, v5, 0
		v_cmpx_eq_u32 v0, v0 / v_permlane16_b32 v4, v0, 0, 0
		s_setreg_imm32_b32 hwreg(1, 0, 2), 0 / s_getreg_b32 s4, hwreg(1)
		s_mov_b32 vcc_lo, 0 / s_cbranch_vccz next / next:
		s_load_dword s4, s[0:1], 0 / s_load_dword s0, s[0:1], 0`))
	if _, _, err := launch(p, 1, 32, sim.Options{}); err != nil {
		t.Error(err)
	}
}

func TestDescriptorChecks(t *testing.T) {
	testBreakages(t, []breakage{
		{everyChip, k("v_mov_b32 v15, 0"), "vgpr 16", "vgpr 15", 2, "v15 is beyond the descriptor's count of 15"},
		{everyChip, k("s_mov_b64 s[38:39], 0"), "sgpr 40", "sgpr 39", 2, "s39 is beyond"},
		{"gfx700 gfx900", kernel("v_cmp_eq_u32 v0, v0", "reserve_vcc 1"), "vcc 1", "vcc 0", 2, "vcc is used"},
		{"gfx700 gfx900", kernel("s_mov_b32 flat_scratch_hi, 0", "reserve_flat_scratch 1"), "scratch 1", "scratch 0", 2, "flat_scratch is used"},
		{"gfx1030 gfx1100", k("s_mov_b32 m0, 15 / v_movreld_b32 v0, 0"), "m0, 15", "m0, 16", 3, "selects v16"},
		{"gfx1100", k("s_nop 0"), "count 15", "count 14", 4, "needs 16 user and system SGPRs"},
		{"gfx900", k("s_nop 0"), "count 15", "count 1", 4, "user SGPR count"},
		{"gfx1100", kernel("v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v5", "wavefront_size32 1"), "size32 1", "size32 0", 2, "needs waves of 32"},
		{"gfx900", kernel("s_nop 0", "group_segment_fixed_size 65536"), "65536", "65537", 4, "bytes of LDS"},
	})
}

func TestMemoryChecks(t *testing.T) {
	const waveOffset = "s_add_u32 s0, s0, s16 / s_addc_u32 s1, s1, 0 / "
	const private = "v_mov_b32 v2, 0 / v_mov_b32 v3, 0x20000000 / flat_store_dword v[2:3], v0"
	const setScratch = "s_add_u32 s6, s6, s16 / s_addc_u32 s7, s7, 0 / s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s6 / s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s7 / "
	const index = "v_lshlrev_b32 v1, 3, v0 / "
	testBreakages(t, []breakage{
		{"gfx900 gfx1030 gfx1100", k(getBuffer + index + "global_store_dword v1, v0, s[2:3] offset:4"), "offset:4", "offset:5", 5, "out-of-bounds store of 4 bytes at offset 1021 of the buffer"},
		{"gfx900", k(getBuffer + index + "global_load_dword v1, v1, s[2:3] offset:4"), "offset:4", "offset:8", 5, "lane 63: out-of-bounds load"},
		{"gfx900 gfx1030 gfx1100", k(getBuffer + index + "global_atomic_add v1, v0, s[2:3] offset:4"), "offset:4", "offset:2", 5, "lane 0: misaligned atomic"},
		{"gfx900 gfx1030 gfx1100", k(getBuffer + "global_store_byte v0, v0, s[2:3]"), "v0, s[2:3]", "v0, s[0:1]", 4, "read-only"},
		{"gfx900 gfx1030 gfx1100", k("s_load_dword s2, s[0:1], 4"), "], 4", "], 2", 2, "misaligned scalar load"},
		{"gfx900 gfx1030 gfx1100", k("s_mov_b32 s2, 4 / s_load_dword s2, s[0:1], s2 offset:-4"), "-4", "-8", 3, "may not be negative"},
		{everyChip, k(getFlat + "flat_store_dword v[2:3], v0 / s_load_dword s4, s[2:3], 4"), "], 4", "], 0", 7, "scalar cache"},
		{"gfx900 gfx1030 gfx1100", kernel("ds_write_b8 v0, v0 offset:128", someLDS), "128", "129", 2, "at address 256 of LDS"},
		{"gfx700", kernel("s_mov_b32 m0, -1 / ds_write_b8 v0, v0", someLDS), "s_mov_b32 m0, -1", "", 3, "puts out of bounds"},
		{"gfx700", kernel("s_mov_b32 m0, -1 / v_mov_b32 v0, 8 / ds_read_b64 v[0:1], v0", someLDS), "v0, 8", "v0, 4", 4, "misaligned load of 8 bytes"},
		{"gfx1100", kernel("scratch_store_b32 off, v0, off offset:12", someScratch), "offset:12", "offset:16", 2, "private memory, which has 16 bytes"},
		{"gfx1100", kernel("scratch_store_b32 off, v0, off offset:4000", someScratch+" / uses_dynamic_stack 1"), "stack 1", "stack 0", 2, "out-of-bounds store"},
		{"gfx700 gfx900 gfx1030", kernel(waveOffset+"buffer_store_dword v0, off, s[0:3], 0", gcnScratch), "s_addc_u32 s1, s1, 0", "", 4, "wave's scratch"},
		{"gfx700 gfx900 gfx1030", kernel(waveOffset+"s_movk_i32 s32, 0x100 / buffer_store_dword v0, off, s[0:3], s32", gcnScratch), "0x100", "4", 5, "mix up the lanes"},
		{"gfx700 gfx900 gfx1030", kernel(waveOffset+"buffer_store_dword v0, off, s[0:3], 0", gcnScratch), "s_addc_u32 s1, s1, 0", "s_mov_b32 s3, 0", 4, "scratch descriptor"},
		{"gfx700", kernel(waveOffset+"v_mov_b32 v1, 4 / buffer_store_dword v0, v1, s[0:3], 0 offen offset:8", gcnScratch), "v1, 4", "v1, -4", 5, "out-of-bounds"},
		{"gfx900", kernel("s_add_u32 flat_scratch_lo, s6, s16 / s_addc_u32 flat_scratch_hi, s7, 0 / "+private, gcnScratch), "s6, s16", "s6, 0", 6, "flat_scratch has not been set up"},
		{"gfx1030", kernel(waveOffset+"s_movk_i32 s32, 0x180 / buffer_store_dword v0, off, s[0:3], s32", gcnScratch), "0x180", "0x200", 5, "at address 16 of private memory"},
		{"gfx1030", kernel(setScratch+private, gcnScratch), "s6, s6, s16", "s6, s6, 0", 8, "flat_scratch has not been set up"},
		{"gfx1030", kernel(setScratch+"scratch_store_dword off, v0, off", gcnScratch), "SCR_HI", "SCR_LO", 6, "flat_scratch has not been set up"},
		{"gfx1030", kernel(waveOffset+"buffer_store_dword v0, off, s[0:3], 0", gcnScratch), "system_sgpr_private_segment_wavefront_offset", "enable_private_segment", 4, "which has 0 bytes"},
		{"gfx700", kernel("s_add_i32 s6, s6, s16 / s_lshr_b32 flat_scratch_hi, s6, 8 / s_mov_b32 flat_scratch_lo, s7 / "+private, gcnScratch), "s6, 8", "s6, 6", 7, "flat_scratch has not been set up"},
	})
}

func TestCallingConventionChecks(t *testing.T) {
	const caller = "s_getpc_b64 s[4:5] / s_add_u32 s4, s4, f@rel32@lo+4 / s_addc_u32 s5, s5, f@rel32@hi+12 / s_swappc_b64 s[30:31], s[4:5]"
	testBreakages(t, []breakage{
		{everyChip, function("s_mov_b32 s40, 0"), "s40", "s48", 5, "callee-saved s48"},
		{everyChip, function("s_add_i32 s32, s32, 16 / s_add_i32 s32, s32, -16"), "-16", "0", 6, "callee-saved s32"},
		{everyChip, function("v_mov_b32 v48, 0"), "v48", "v47", 5, "lane 0: callee-saved v47"},
		{everyChip, function("v_writelane_b32 v1, 0, 7"), "0, 7", "0, 8", 5, "lane 8: v1 is not restored"},
		{everyChip, function("s_mov_b32 exec_lo, 0xff"), "0xff", "0xf", 5, "returns with EXEC 0xf"},
		{everyChip, k(caller) + function("s_mov_b32 s29, 0"), "s29", "s34", 17, "callee-saved s34"},
		{everyChip, k(caller) + function(""), "lo+4", "lo+6", 5, "which is no instruction"},
		{everyChip, k(caller) + function(""), "f:", "g:", 5, "undefined symbol f"},
	})
}

func TestRunsThatCannotFinish(t *testing.T) {
	const laterWaves = "v_readfirstlane_b32 s2, v0 / s_cmp_ge_u32 s2, 64 / s_cbranch_scc1 meet / meet: s_barrier / done:"
	testBreakages(t, []breakage{
		{everyChip, k(laterWaves), "scc1 meet", "scc1 done", 5, "the barrier cannot complete"},
		{everyChip, k(laterWaves + " s_endpgm / spin: s_branch spin"), "scc1 meet", "scc1 spin", 7, "waiting for this one at the barrier at a.s:5"},
		{everyChip, k("here: s_branch next / next:"), "s_branch next", "s_branch here", 2, "step limit of 10000"},
		{everyChip, k("s_trap 3"), "3", "2", 2, "s_trap 2"},
		{everyChip, k("s_sethalt 0"), "halt 0", "halt 1", 2, "halts without telling its queue"},
		{everyChip, k("s_endpgm / .size k, 4"), "s_endpgm", "", 3, "past the end"},
	})
}

func TestInstructionsThatDoNotExist(t *testing.T) {
	testBreakages(t, []breakage{
		{everyChip, k("v_not_b32 v0, v0"), "v_not", "v_knot", 2, "unknown instruction v_knot_b32"},
		{"gfx1030 gfx1100", k("v_fma_f32 v0, v0, v0, v0"), "fma", "mad", 2, "unknown instruction v_mad_f32"},
		{"gfx900", kernel("ds_write_b8 v0, v0 offset:1", someLDS), "offset:1", "gds", 2, "not simulated with gds"},
		{everyChip, k("v_add_f64 v[0:1], v[0:1], 1.0"), "v[0:1], 1.0", "v0, 1.0", 2, "v0 is not a 64-bit operand"},
		{everyChip, k("v_not_b32 v0, v0"), "v0, v0", "v0", 2, "too few operands"},
		{everyChip, k("s_branch next / next:"), "next:", "", 2, "next is not a label"},
		{everyChip, k("s_mov_b64 s[2:3], 0"), "2:3", "3:4", 2, "cannot start at s3"},
		{"gfx700 gfx900", k("v_fma_f32 v0, s2, s2, 1.0"), "s2, s2", "s2, s3", 2, "2 scalar sources"},
		{"gfx700 gfx900", k("v_fma_f32 v0, v0, v0, 1.0"), "1.0", "1.5", 2, "cannot hold a literal"},
		{"gfx1030 gfx1100", k("v_fma_f32 v0, 1.5, 1.5, s2"), "1.5,", "2.5,", 2, "only one literal"},
		{"gfx1030 gfx1100", k("v_lshlrev_b64 v[0:1], 1, s[2:3]"), "], 1,", "], s4,", 2, "2 scalar sources"},
		{"gfx1100", k("v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v5"), "v5", "v8", 2, "same bank"},
		{"gfx700", k(getFlat + "flat_load_dword v0, v[2:3] glc"), "glc", "offset:4", 6, "offset 4 is out of range"},
		{"gfx1030 gfx1100", k("v_fma_f32 v0, s2, s3, s2"), "s3, s2", "s3, s4", 2, "3 scalar sources"},
		{"gfx1030", k(getBuffer + "s_sub_u32 s2, s2, 2047 / s_subb_u32 s3, s3, 0 / global_load_dword v0, v0, s[2:3] offset:2047"), "offset:2047", "offset:2048", 6, "out of range"},
		{"gfx1030", k(getBuffer + "v_mov_b32 v0, 2049 / global_load_dword v0, v0, s[2:3] offset:-2048"), "-2048", "-2049", 5, "out of range"},
		{"gfx900 gfx1030 gfx1100", k("s_load_dword s2, s[0:1], 4"), "], 4", "], 0x100000", 2, "out of range"},
		{"gfx900 gfx1030", k("v_or_b32_sdwa v0, 64, v0"), "64", "65", 2, "cannot hold a literal"},
		{"gfx900 gfx1030 gfx1100", k("v_or_b32_dpp v1, v0, v0 row_shr:1"), "v0, v0", "v0, s0", 2, "DPP needs"},
	})
}

func TestWhichProcessorsHaveWhat(t *testing.T) {
	const sinceGFX9, rdna = "gfx900 gfx1030 gfx1100", "gfx1030 gfx1100"
	for code, cpus := range map[string]string{
		"v_add_u32 v0, v0, v0":                   "gfx900 gfx1100",
		"v_add_nc_u32 v0, v0, v0":                rdna,
		"v_addc_co_u32 v0, v0, v0":               "gfx900",
		"v_add_co_u32_e32 v0, v0, v0":            "gfx700 gfx900",
		"v_min_u16_sdwa v0, v0, v0":              "gfx900",
		"v_min_f16_sdwa v0, v0, v0":              "gfx900 gfx1030",
		"v_pk_add_u16 v0, v0, v0":                sinceGFX9,
		"v_pk_sub_f16 v0, v0, v0":                "",
		"v_mac_f32 v0, v0, v0":                   "gfx700 gfx900",
		"v_minmax_i32 v0, v0, v0, v0":            "gfx1100",
		"v_add_f16 v0.l, v0.h, v0.l":             "gfx1100",
		"v_mov_b32_dpp v0, v0 row_bcast:15":      "gfx900",
		"v_mov_b32_dpp v0, v0 row_share:1":       rdna,
		"v_add_f32_e64_dpp v0, v0, v0 row_shr:1": "gfx1100",
		"v_cmp_eq_u32_dpp v0, v0 row_shr:1":      "gfx1100",
		"v_permlane64_b32 v0, v0":                "gfx1100",
		"v_movrels_b32 v0, v0":                   "gfx700 gfx1030 gfx1100",
		"s_and_not1_b32 s0, s0, s0":              "gfx1100",
		"s_and_saveexec_b32 s0, s0":              rdna,
		"s_mov_b32 flat_scratch_lo, 0":           "gfx700 gfx900",
		"s_mov_b32 s0, null":                     rdna,
		"s_setreg_b32 hwreg(20), s0":             "gfx1030",
		"s_set_gpr_idx_off":                      "gfx900",
		"s_clause 1":                             rdna,
		"s_inst_prefetch 1":                      rdna,
		"s_delay_alu 0":                          "gfx1100",
		"s_waitcnt_vscnt null, 0":                rdna,
		"s_load_b32 s0, s[0:1], 0":               "gfx1100",
		"s_load_dwordx3 s[0:2], s[0:1], 0":       "",
		"buffer_gl0_inv":                         rdna,
		"buffer_wbinvl1_vol":                     "gfx700 gfx900",
		"flat_load_dword v0, v[0:1] dlc":         rdna,
		"flat_atomic_fmin_x2 v[0:1], v[0:1]":     "gfx700 gfx1030",
		"global_atomic_add_f32 v[0:1], v0, off":  "gfx1100",
		"scratch_load_dword v0, off, off":        rdna,
		"scratch_load_dword v0, v0, s0":          "gfx1100",
		"ds_load_b32 v0, v0":                     "gfx1100",
		"ds_cmpst_b32 v0, v0, v0":                "gfx700 gfx900 gfx1030",
	} {
		for cpu := range strings.FieldsSeq(everyChip) {
			if fault := mustLoad(t, cpu, code).code[0].broken; (fault == nil) != strings.Contains(cpus, cpu) {
				t.Errorf("%s: %s: got the fault %v, but those that have it are %q", cpu, code, fault, cpus)
			}
		}
	}
}
