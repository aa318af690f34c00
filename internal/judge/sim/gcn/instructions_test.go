package gcn

import (
	"math"
	"slices"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

const everyChip = "gfx700 gfx900 gfx1030 gfx1100"

type w32 = []uint32

func f(x float32) uint32 { return math.Float32bits(x) }

func TestInstructions(t *testing.T) {
	const nan, signalling, minus = 0x7fc00000, 0x7f800001, 0x80000000
	for _, c := range []struct {
		cpus, code string
		in, want   w32 // from v0 up
	}{
		// Scalar arithmetic and SCC.
		{everyChip, "s_add_u32 s4, -1, 2 / s_addc_u32 s5, 0, 0 / v_mov_b32 v0, s4 / v_mov_b32 v1, s5", nil, w32{1, 1}},
		{everyChip, "s_add_i32 s4, 0x7fffffff, 1 / s_cselect_b32 s4, 7, 9 / v_mov_b32 v0, s4", nil, w32{7}},
		{everyChip, "s_movk_i32 s4, 0xff00 / s_addk_i32 s4, 0xffff / s_mulk_i32 s4, 2 / v_mov_b32 v0, s4", nil, w32{0xfffffdfe}},
		{everyChip, "s_mov_b32 s4, 0xf80 / s_bfe_i32 s4, s4, 0x80004 / v_mov_b32 v0, s4", nil, w32{0xfffffff8}},
		{everyChip, "s_mov_b32 s4, 0x8000 / s_cmpk_eq_u32 s4, 0x8000 / s_cmov_b32 s4, 1 / s_cmpk_lt_i32 s4, 0x8000 / s_cmov_b32 s4, 2 / v_mov_b32 v0, s4", nil, w32{1}},
		{everyChip, "s_mov_b64 s[4:5], 0xffffff00 / s_ashr_i64 s[6:7], 0xffffff00, 0 / v_mov_b32 v0, s5 / v_mov_b32 v1, s7", nil, w32{0, 0xffffffff}},
		{"gfx1100", "s_and_not1_b32 s4, 15, 5 / s_ctz_i32_b32 s5, s4 / s_clz_i32_u32 s4, s4 / v_dual_mov_b32 v0, s4 :: v_dual_mov_b32 v1, s5", nil, w32{28, 1}},
		{everyChip, "s_mov_b32 s6, 5 / s_mov_b32 m0, 2 / s_nop 0 / s_movrels_b32 s8, s4 / v_mov_b32 v0, s8", nil, w32{5}},

		// Integers.
		{"gfx700", "v_add_i32_e32 v0, vcc, v0, v2 / v_addc_u32_e32 v1, vcc, 0, v1, vcc", w32{0xffffffff, 4, 3}, w32{2, 5}},
		{"gfx1030 gfx1100", "v_sub_co_u32 v0, s4, v0, v2 / v_subrev_co_ci_u32_e64 v1, null, 0, v1, s4", w32{1, 4, 3}, w32{0xfffffffe, 3}},
		{"gfx900", "v_add_i32 v0, v0, v0 clamp / v_sub_u32_e64 v1, 1, v1 clamp", w32{0x70000000, 2}, w32{0x7fffffff, 0}},
		{everyChip, "v_mul_hi_i32_i24 v0, v0, v0 / v_mul_hi_i32 v1, v1, 4", w32{0x55800000, 0xc0000000}, w32{0x4000, 0xffffffff}},
		{"gfx700 gfx900", "v_mad_i64_i32 v[0:1], s[4:5], v0, v1, 1", w32{0xfffffffe, 3}, w32{0xfffffffb, 0xffffffff}},
		{everyChip, "v_alignbit_b32 v0, v0, v1, 40 / v_bfe_i32 v1, v1, 28, 8", w32{0x11223344, 0x85667788}, w32{0x44856677, 0xfffffff8}},
		{"gfx900 gfx1030 gfx1100", "v_perm_b32 v0, v0, v1, v2", w32{0x11223344, 0x85667788, 0x0c090400}, w32{0x00ff4488}},
		{everyChip, "v_ffbh_i32 v0, v0 / v_ffbl_b32 v1, v1 / v_med3_i32 v2, v2, 5, -3", w32{0xffff0000, 0, 0xfffffff0}, w32{16, 0xffffffff, 0xfffffffd}},
		{"gfx1100", "v_dot4_i32_iu8 v0, v0, v1, 1 neg_lo:[1,0,0]", w32{0x000002ff, 0x000003ff}, w32{0xffffff08}},

		// Halves of registers.
		{"gfx900", "v_add_u16 v0, v0, v0 / v_mad_u16 v1, v1, 2, 1", w32{0x12340001, 0x12340001}, w32{2, 0x12340003}},
		{"gfx1030", "v_add_nc_u16 v0, v0, v0 / v_add_nc_u16 v1, v1, v1 op_sel:[1,0,1] / v_cvt_f16_f32 v2, 1.0", w32{0x12340001, 0x12340001, 0x12340001}, w32{0x12340002, 0x12350001, 0x12343c00}},
		{"gfx1030", "s_mov_b32 s4, 0x300 / s_mov_b32 s5, 0x20000 / v_add_nc_u32_sdwa v0, s4, s5 src0_sel:BYTE_1 src1_sel:WORD_1", nil, w32{5}},
		{"gfx1030", "v_dot4c_i32_i8 v0, v1, v1 / v_pk_fmac_f16 v2, v2, v2", w32{1, 0x02ff, 0x40004200}, w32{6, 0x02ff, 0x46004a00}},
		{"gfx1100", "v_add_nc_u16 v0, v0, v0 / v_add_nc_u16 v1.h, v1.h, v1.l", w32{0x12340001, 0x12340001}, w32{0x12340002, 0x12350001}},
		{"gfx900 gfx1030 gfx1100", "v_fma_f16 v0, v0, v0, 1.0 op_sel:[1,0,0,1]", w32{0x40004200}, w32{0x47004200}},
		{"gfx900", "v_add_u32_sdwa v0, sext(v0), v1 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_1 src1_sel:WORD_1", w32{0xf000, 0x10000}, w32{0xfff10000}},
		{"gfx900 gfx1030", "v_mul_f16_sdwa v0, -v0, v0 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD", w32{0x40004200}, w32{0xc6004200}},
		{"gfx900 gfx1030 gfx1100", "v_pk_sub_i16 v0, v0, v0 op_sel:[0,1] op_sel_hi:[1,0] clamp", w32{0x7fff8000}, w32{0x7fff8000}},
		{"gfx900 gfx1030 gfx1100", "v_pk_add_f16 v0, v0, 1.0 neg_hi:[1,0] / v_pk_add_f16 v1, v1, 1.0 op_sel_hi:[1,0]", w32{0x40004000, 0x40004000}, w32{0xc0004200, 0x42004200}},
		{"gfx904 gfx1030 gfx1100", "v_fma_mix_f32 v0, -v0, v1, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,0] / v_fma_mixhi_f16 v1, v1, v1, 0", w32{0x40000000, f(3)}, w32{f(-5), 0x48800000}},
		{"gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_add_nc_u32 v1, v0, v2", w32{1, 2, 3}, w32{2, 4}},

		// Floating point.
		{everyChip, "v_add_f32_e64 v0, -|v0|, 0.5 / v_mul_f32_e64 v1, v1, 4.0 clamp / v_add_f32_e64 v2, v2, 0 clamp", w32{f(-2), f(3), nan}, w32{f(-1.5), f(1), 0}},
		{everyChip, "v_min_f32 v0, 1.0, v0 / v_max_f32 v1, 1.0, v1 / v_min_f32 v2, 0, v2", w32{nan, signalling, minus}, w32{f(1), 0x7fc00001, minus}},
		{"gfx700", "v_max_legacy_f32 v0, 0, v0 / v_min_legacy_f32 v1, 0, v1 / v_max_legacy_f32 v2, 0, v2", w32{minus, minus, nan}, w32{0, minus, nan}},
		{"gfx700 gfx900", "v_mad_f32 v1, v0, v0, -1.0 / v_fma_f32 v0, v0, v0, -1.0", w32{f(1 + 0x1p-13)}, w32{f(0x1p-12 + 0x1p-26), f(0x1p-12)}},
		{"gfx700 gfx900", "v_mad_f32 v1, v0, 1.0, 0 / v_fma_f32 v0, v0, 1.0, 0", w32{5}, w32{5, 0}},
		{everyChip, "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0 / v_mul_f32 v0, 1.0, v0", w32{minus + 5}, w32{minus}},
		{"gfx1030 gfx1100", "s_round_mode 1 / v_add_f32 v0, 1.0, v0", w32{1}, w32{f(1) + 1}},
		{everyChip, "v_cvt_i32_f32 v0, v0 / v_cvt_u32_f32 v1, v1 / v_cvt_i32_f32 v2, v2", w32{f(3e9), f(-1), nan}, w32{0x7fffffff, 0, 0}},
		{everyChip, "v_fract_f32 v0, v0 / v_frexp_exp_i32_f32 v1, v1 / v_ldexp_f32 v2, v2, -1", w32{f(-1e-20), 1, 3}, w32{f(1) - 1, 0xffffff6c, 2}},
		{everyChip, "v_cmp_class_f32 v0, v1 / v_cndmask_b32 v0, 0, v1", w32{minus + 1, 16}, w32{16}},
		{everyChip, "v_sin_f32 v0, v0 / v_cos_f32 v1, v1 / v_exp_f32 v2, v2 / v_log_f32 v3, v3", w32{f(0.75), f(0.25), f(-130), f(8)}, w32{f(-1), 0, 0, f(3)}},
		{everyChip, "v_trig_preop_f64 v[2:3], 1.0, 1 / v_trig_preop_f64 v[0:1], 1.0, 0", nil, w32{0x6dc9c882, 0x3fe45f30, 0x9d5f47d4, 0x3c94a7f0}},
		{"gfx1030 gfx1100", "v_add_f64 v[0:1], 0x40080000, -0.5", nil, w32{0, 0x40040000}},

		// Indexing.
		{"gfx700 gfx1030 gfx1100", "s_mov_b32 m0, 2 / v_movrels_b32 v1, v0 / v_movreld_b32 v0, 9", w32{1, 2, 3}, w32{1, 3, 9}},
		{"gfx900", "s_set_gpr_idx_on 2, gpr_idx(SRC0) / v_mov_b32 v1, v0 / s_set_gpr_idx_off / v_mov_b32 v2, v0", w32{1, 2, 3}, w32{1, 3, 1}},

		// LDS, with one lane.
		{everyChip, "s_mov_b32 m0, -1 / ds_write2st64_b32 v0, v1, v2 offset1:1 / ds_read2_b32 v[0:1], v0 offset0:64", w32{8, 5, 6}, w32{6, 5}},
		{"gfx900 gfx1030 gfx1100", "ds_write_b8_d16_hi v0, v1 / ds_read_i8_d16 v1, v0", w32{8, 0x00800000}, w32{8, 0x0080ff80}},
		{"gfx900 gfx1030", "ds_write_b32 v0, v1 / ds_cmpst_rtn_b32 v1, v0, v1, v2 / ds_read_b32 v0, v0", w32{8, 5, 6}, w32{6, 5}},
		{"gfx1100", "ds_store_b32 v0, v1 / ds_cmpstore_rtn_b32 v1, v0, v2, v1 / ds_load_b32 v0, v0", w32{8, 5, 6}, w32{6, 5}},
		{"gfx900 gfx1030 gfx1100", "ds_write_b32 v0, v1 / ds_inc_u32 v0, v1 / ds_dec_rtn_u32 v1, v0, v2 / ds_read_b32 v0, v0", w32{8, 5, 6}, w32{6, 0}},
		{"gfx900 gfx1030 gfx1100", "s_mov_b64 s[4:5], src_shared_base / v_mov_b32 v1, s5 / ds_write_b32 v0, v2 / flat_atomic_smin v[0:1], v3 / ds_read_b32 v0, v0", w32{8, 0, 6, minus}, w32{minus}},

		{"gfx900 gfx1100", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1 / ds_write_b32 v0, v1 / ds_add_f32 v0, v2 / ds_read_b32 v0, v0", w32{8, f(1), 1}, w32{f(1)}},
		{"gfx900 gfx1100", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0 / ds_write_b32 v0, v1 / ds_add_f32 v0, v1 / ds_read_b32 v0, v0", w32{8, 1}, w32{0}},

		// Private memory, through its own instructions and then its aperture.
		{"gfx900", "buffer_store_dword v1, off, s[0:3], s32 offset:4 / v_lshrrev_b32 v0, 6, s32 / s_mov_b64 s[4:5], src_private_base / v_mov_b32 v1, s5 / flat_load_sbyte v0, v[0:1] offset:5", w32{0, 0x8000}, w32{0xffffff80}},
		{"gfx1030", "buffer_store_dword v1, off, s[0:3], s32 offset:4 / v_lshrrev_b32 v0, 5, s32 / scratch_load_sbyte v0, v0, off offset:5", w32{0, 0x8000}, w32{0xffffff80}},
		{"gfx1100", "scratch_store_b64 off, v[0:1], s32 / v_mov_b32 v2, s32 / scratch_load_d16_hi_b16 v0, v2, off offset:4", w32{1, 2}, w32{0x20001}},
	} {
		for cpu := range strings.FieldsSeq(c.cpus) {
			p := mustLoad(t, cpu, function(c.code))
			result, err := p.Call(Call{Function: "f", Exec: 1 << 5, VGPRs: inEveryLane(p, c.in...)}, sim.Options{})
			if err != nil {
				t.Errorf("%s: %s: %v", cpu, c.code, err)
				continue
			}
			var got w32
			for i := range c.want {
				got = append(got, result.VGPRs[i][5])
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%s: %s: got %#x, want %#x", cpu, c.code, got, c.want)
			}
		}
	}
}

// TestLanes starts with the lane's number in v0 and 99 in v1, and with lane 2 off.
func TestLanes(t *testing.T) {
	const both = "gfx900 gfx1030 gfx1100"
	for _, c := range []struct {
		cpus, code string
		want       map[int]uint32 // v1, by lane
	}{
		{everyChip, "v_readlane_b32 s4, v0, 2 / v_writelane_b32 v1, s4, 7", map[int]uint32{6: 99, 7: 2}},
		{everyChip, "v_mbcnt_lo_u32_b32 v1, exec_lo, 0", map[int]uint32{1: 1, 3: 2, 31: 30}},
		{"gfx700 gfx900", "v_mbcnt_hi_u32_b32 v1, -1, 0", map[int]uint32{31: 0, 40: 8}},
		{everyChip, "v_cmp_gt_u32 5, v0 / v_mov_b32 v1, vcc_lo", map[int]uint32{0: 0b11011}},
		{"gfx1030 gfx1100", "s_mov_b32 s4, exec_lo / v_cmpx_lt_u32 1, v0 / v_readfirstlane_b32 s5, v0 / v_mov_b32 v1, s5 / s_mov_b32 exec_lo, s4", map[int]uint32{1: 99, 9: 3}},
		{"gfx900", "s_and_saveexec_b64 s[4:5], 6 / v_mov_b32 v1, 0 / s_mov_b64 exec, s[4:5]", map[int]uint32{0: 99, 1: 0, 2: 99}},
		{both, "v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0x1 bank_mask:0xd", map[int]uint32{0: 99, 1: 0, 3: 99, 5: 99, 9: 8, 17: 99}},
		{both, "v_xor_b32_dpp v1, v0, v1 row_shl:1 row_mask:0xf bank_mask:0xf bound_ctrl:1", map[int]uint32{0: 98, 1: 99, 15: 99, 16: 99 ^ 17}},
		{both, "v_mov_b32_dpp v1, v0 quad_perm:[3,0,0,1]", map[int]uint32{4: 7, 5: 4, 7: 5}},
		{"gfx900", "v_mov_b32_dpp v1, v0 row_bcast:15 row_mask:0xa", map[int]uint32{5: 99, 20: 15, 40: 99, 50: 47}},
		{"gfx900", "v_mov_b32_dpp v1, v0 row_bcast:31 row_mask:0xc", map[int]uint32{20: 99, 50: 31}},
		{"gfx900", "v_mov_b32_dpp v1, v0 wave_shr:1", map[int]uint32{0: 99, 32: 31}},
		{"gfx1030 gfx1100", "v_mov_b32_dpp v1, v0 dpp8:[7,6,5,4,3,2,1,0]", map[int]uint32{0: 7, 5: 0, 9: 14}},
		{"gfx1030 gfx1100", "v_permlanex16_b32 v1, v0, 0x21, -1 op_sel:[1,0]", map[int]uint32{0: 17, 8: 31, 17: 2}},
		{everyChip, "ds_swizzle_b32 v1, v0 offset:swizzle(SWAP,4)", map[int]uint32{1: 5, 6: 0, 7: 3}},
		{everyChip, `ds_swizzle_b32 v1, v0 offset:swizzle(BITMASK_PERM,"01pip")`, map[int]uint32{17: 11}},
		{both, "v_lshlrev_b32 v1, 2, v0 / ds_bpermute_b32 v1, v1, v0 offset:4", map[int]uint32{0: 1, 1: 0, 8: 9}},
		{both, "v_lshlrev_b32 v1, 2, v0 / ds_permute_b32 v1, v1, v0 offset:4", map[int]uint32{3: 0, 8: 7}},
	} {
		for cpu := range strings.FieldsSeq(c.cpus) {
			p := mustLoad(t, cpu, function(c.code))
			args := inEveryLane(p, 0, 99)
			for lane := range args[0] {
				args[0][lane] = uint32(lane)
			}
			result := mustCall(t, p, Call{Exec: ^uint64(4), VGPRs: args}, sim.Options{})
			for lane, want := range c.want {
				if got := result.VGPRs[1][lane]; got != want {
					t.Errorf("%s: %s: lane %d has %d, want %d", cpu, c.code, lane, got, want)
				}
			}
		}
	}
}

func TestPerturbKeepsWithinOneUlp(t *testing.T) {
	p := mustLoad(t, "gfx900", function("v_rcp_f32 v0, v0"))
	args := inEveryLane(p, 0)
	for lane := range args[0] {
		args[0][lane] = f(float32(lane + 1))
	}
	exact := mustCall(t, p, Call{VGPRs: args}, sim.Options{}).VGPRs[0]
	moved := mustCall(t, p, Call{VGPRs: args}, sim.Options{Perturb: true}).VGPRs[0]
	if slices.Equal(exact, moved) {
		t.Error("no result moved")
	}
	for lane := range exact {
		if want := f(1 / float32(lane+1)); exact[lane] != want || moved[lane]+1-want > 2 {
			t.Errorf("1/%d: got %#x, and %#x perturbed; want %#x", lane+1, exact[lane], moved[lane], want)
		}
	}
}
