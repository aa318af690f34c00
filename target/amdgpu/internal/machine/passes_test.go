package machine

import (
	"fmt"
	"strings"
	"testing"

	"minillc/target/amdgpu/internal/gcn"
)

func TestLower(t *testing.T) {
	runCases(t, func(*Func) {}, []passCase{
		{"overlapping moves", "gfx900", "move v1:2 = v0:1 ; move v0:1 = v1:2 ; move s4:5 = s6:7 ; move s4:5 = 0xffffffff ; v_mov_b32 v3 = v3",
			`v_mov_b32_e64 v2, v1 ; v_mov_b32_e64 v1, v0 ; v_mov_b32_e64 v0, v1 ; v_mov_b32_e64 v1, v2
			s_mov_b64 s[4:5], s[6:7] ; s_mov_b64 s[4:5], -1`},
		{"swaps keep scc", "gfx900", "swap s4 s5 = ; swap v0 v1 =",
			"s_mov_b32 s91, s4 ; s_mov_b32 s4, s5 ; s_mov_b32 s5, s91 ; v_swap_b32 v0, v1"},
		{"swap without the instruction", "gfx700", "swap v0 v1 =",
			"v_xor_b32_e64 v0, v0, v1 ; v_xor_b32_e64 v1, v0, v1 ; v_xor_b32_e64 v0, v0, v1"},
		{"in place and tied", "gfx1100", "s_or_mask s1 s0! ; v_writelane_b32 v0 = s0 3 v1",
			"s_or_b32 s0, s1, s0 ; v_mov_b32_e64 v0, v1 ; v_writelane_b32 v0, s0, 3"},
		{"symbols", "gfx900", "symbol_address s4:5 = &near ; symbol_address s6:7 = &far",
			`s_getpc_b64 s[4:5] ; s_add_u32 s4, s4, near@rel32@lo+4 ; s_addc_u32 s5, s5, near@rel32@hi+12
			s_getpc_b64 s[6:7] ; s_add_u32 s6, s6, far@gotpcrel32@lo+4 ; s_addc_u32 s7, s7, far@gotpcrel32@hi+12
			s_load_dwordx2 s[6:7], s[6:7], 0x0`},
		{"m0 is set once", "gfx700", "s_cbranch_scc0 L2 ; 1: ; ds_write_b32 v0 v1 ; 2: ; ds_write_b32 v0 v1",
			"s_mov_b32 m0, -1 ; s_cbranch_scc0 .LBB0_2 ; ds_write_b32 v0, v1 ; .LBB0_2: ; ds_write_b32 v0, v1"},
		{"m0 is set again after a write", "gfx700", "flat_store_dword v0:1 v2 global ; ds_write_b32 v0 v1 ; s_mov_b32 m0 = 1 ; flat_store_dword v0:1 v2",
			`flat_store_dword v[0:1], v2 ; s_mov_b32 m0, -1 ; ds_write_b32 v0, v1
			s_mov_b32 m0, 1 ; s_mov_b32 m0, -1 ; flat_store_dword v[0:1], v2`},
	})
}

func TestSpelling(t *testing.T) {
	runCases(t, Shrink, []passCase{
		{"gfx7", "gfx700", "v_lshlrev_b64 v0:1 = 2 v2:3 ; s_load_dword s4 = s6:7 off +16 ; buffer_store_dword v0 v1 off +4",
			"v_lshl_b64 v[0:1], v[2:3], 2 ; s_load_dword s4, s[6:7], 0x4 ; buffer_store_dword v1, v0, s[0:3], 0 offen offset:4"},
		{"gfx9", "gfx900", `ds_cmpst_b32 v0 v1 v2 ; global_atomic_add v0 = v1 v2 s4:5 ; v_add_f16 v0 = v1.h v2 ; v_fma_f16 v0 = v1 v2.h 0x3c00.neg
			v_pk_add_f16 v0 = v1.neg.h 0x4000.ll ; v_mad_f32 v0 = v1 v2.abs.neg v3 clamp`,
			`ds_cmpst_b32 v0, v1, v2 ; global_atomic_add v0, v1, v2, s[4:5] glc
			v_add_f16_sdwa v0, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
			v_fma_f16 v0, v1, v2, neg(1.0) op_sel:[0,1,0,0] ; v_pk_add_f16 v0, v1, 2.0 op_sel:[1,0] op_sel_hi:[1,0] neg_lo:[1,0]
			v_mad_f32 v0, v1, -|v2|, v3 clamp`},
		{"gfx11", "gfx1100", "ds_cmpst_b32 v0 v1 v2 ; v_add_f16 v0 = v1.h v2 ; v_add_f16 v128 = v1 v2 ; s_andn2_mask exec = exec s0",
			"ds_cmpstore_b32 v0, v2, v1 ; v_add_f16_e32 v0.l, v1.h, v2.l ; v_add_f16_e64 v128.l, v1.l, v2.l ; s_and_not1_b32 exec_lo, exec_lo, s0"},
		{"inline assembly", "gfx900", "inline_asm v0 = s4:5 100 `op $0, ${1}, $2 ${2:n} $$1",
			";;#ASMSTART ; op v0, s[4:5], 0x64 -100 $1 ; ;;#ASMEND"},
	})
}

func TestBadAssemblyIsAnError(t *testing.T) {
	for _, text := range []string{"$1", "${0:q}", "${0", "$", "$x", "${-1}"} {
		if _, err := countAndPrint(lowered(t, "gfx900", "inline_asm v0 = `op "+text)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestVerify(t *testing.T) {
	for code, want := range map[string]string{
		"v_add_f32 %v0 = %s1 %s2":      "%s2, %s3: its sources",
		"v_add_f32 %s0 = %v1 %v2":      "wrong bank",
		"v_add_f64 %v0:1 = %v2:3 %v4":  "wrong size",
		"v_xor3_b32 %v0 = %v1 %v1 %v1": "gfx900 has no such instruction",
		"v_add_co_u32 %v0 = %v1 %v1":   "wrong number of definitions",
	} {
		if err := start(t, "gfx900", kernel, code).Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", code, err, want)
		}
	}
}

func TestShrink(t *testing.T) {
	runCases(t, Shrink, []passCase{
		{"commuting", "gfx900", "v_sub_f32 v0 = v1 s4 ; v_cmp_lt_i32 vcc = v1 1000 ; v_cmp_lt_i32 s4:5 = v1 v2 ; v_lshlrev_b32 v0 = v1 s4",
			"v_subrev_f32_e32 v0, s4, v1 ; v_cmp_gt_i32_e32 vcc, 0x3e8, v1 ; v_cmp_lt_i32_e64 s[4:5], v1, v2 ; v_lshlrev_b32_e64 v0, v1, s4"},
		{"multiply-add", "gfx900", "v_mad_f32 v0 = v1 s4 v0 ; v_mad_f32 v0 = v1 v2 0x41200000 ; v_mad_f32 v0 = v1 0x41200000 v2 ; v_fma_f32 v0 = v1 v2 v0",
			"v_mac_f32_e32 v0, s4, v1 ; v_madak_f32 v0, v1, v2, 0x41200000 ; v_madmk_f32 v0, v1, 0x41200000, v2 ; v_fma_f32 v0, v1, v2, v0"},
		{"16-bit constants", "gfx900", `s_mov_b32 s4 = 0xffffff00 ; s_mov_b32 s4 = 0x8000 ; s_add_i32 s4 = 100 s4 ; s_add_i32 s4 = s5 100
			s_cmp_lt_u32 0x8000 s4 ; s_cmp_lt_i32 s4 0x8000 ; s_cmp_lt_u32 s4 0xffffff00`,
			`s_movk_i32 s4, 0xff00 ; s_mov_b32 s4, 0x8000 ; s_addk_i32 s4, 0x64 ; s_add_i32 s4, s5, 0x64
			s_cmpk_gt_u32 s4, 0x8000 ; s_cmp_lt_i32 s4, 0x8000 ; s_cmp_lt_u32 s4, 0xffffff00`},
		{"scc is reused", "gfx900", "s_and_b32 s4 = s5 1 ; s_cmp_lg_u32 s4 0 ; s_add_i32 s4 = s5 1 ; s_cmp_lg_u32 s4 0 ; s_or_b32 s4 = s5 1 ; s_mov_b32 s4 = s6 ; s_cmp_lg_u32 s4 0",
			"s_and_b32 s4, s5, 1 ; s_add_i32 s4, s5, 1 ; s_cmp_lg_u32 s4, 0 ; s_or_b32 s4, s5, 1 ; s_mov_b32 s4, s6 ; s_cmp_lg_u32 s4, 0"},
	})
}

func TestSimplifyBranches(t *testing.T) {
	runCases(t, SimplifyBranches, []passCase{
		{"inverted over a jump", "gfx900", "s_cbranch_scc0 L1 ; s_branch L2 ; 1: ; s_nop 1 ; s_branch L2 ; 2: ; s_nop 2",
			"s_cbranch_scc1 .LBB0_2 ; s_nop 1 ; .LBB0_2: ; s_nop 2"},
		{"a jump that others reach stays", "gfx900", "s_nop 0 ; 1: ; s_cbranch_scc0 L3 ; 2: ; s_branch L1 ; 3: ; s_cbranch_vccz L2 ; s_nop 1",
			"s_nop 0 ; .LBB0_1: ; s_cbranch_scc0 .LBB0_3 ; .LBB0_2: ; s_branch .LBB0_1 ; .LBB0_3: ; s_cbranch_vccz .LBB0_2 ; s_nop 1"},
		{"threaded", "gfx900", "s_cbranch_scc0 L2 ; 1: ; s_nop 1 ; s_branch L3 ; 2: ; s_branch L4 ; 3: ; s_nop 3 ; 4: ; s_nop 4",
			"s_cbranch_scc0 .LBB0_4 ; s_nop 1 ; s_nop 3 ; .LBB0_4: ; s_nop 4"},
		{"short skips", "gfx900", "s_cbranch_execz L1 ; v_mov_b32 v0 = 1 ; 1: ; s_cbranch_execz L2 ; v_readfirstlane_b32 s4 = v0 ; 2: ; s_nop 0",
			"v_mov_b32_e64 v0, 1 ; s_cbranch_execz .LBB0_2 ; v_readfirstlane_b32 s4, v0 ; .LBB0_2: ; s_nop 0"},
		{"the end of a kernel", "gfx900", "s_cbranch_scc0 L1 ; s_nop 0 ; s_branch L2 ; 1: ; s_nop 1 ; 2: ; s_or_mask exec = exec s4:5 ; s_endpgm",
			"s_cbranch_scc0 .LBB0_1 ; s_nop 0 ; s_endpgm ; .LBB0_1: ; s_nop 1 ; s_endpgm"},
	})
}

const farBranches = "s_cbranch_scc0 L2 ; 1: ; inline_asm `.space 140000\n s_cbranch_scc0 L1 ; 2: ; s_cbranch_vccz L2"

func TestRelaxBranches(t *testing.T) {
	f := lowered(t, "gfx900", farBranches)
	must(t, RelaxBranches(f))
	expect(t, f, `s_cbranch_scc1 .LBB0_3 ; s_getpc_b64 s[90:91] ; .Lpost_getpc0_3:
		s_add_u32 s90, s90, (.LBB0_2-.Lpost_getpc0_3)&4294967295 ; s_addc_u32 s91, s91, (.LBB0_2-.Lpost_getpc0_3)>>32
		s_setpc_b64 s[90:91] ; .LBB0_3: ; .LBB0_1: ; ;;#ASMSTART ; .space 140000 ; ;;#ASMEND
		s_cbranch_scc1 .LBB0_4 ; s_getpc_b64 s[90:91] ; .Lpost_getpc0_4:
		s_add_u32 s90, s90, (.LBB0_1-.Lpost_getpc0_4)&4294967295 ; s_addc_u32 s91, s91, (.LBB0_1-.Lpost_getpc0_4)>>32
		s_setpc_b64 s[90:91] ; .LBB0_4: ; .LBB0_2: ; s_cbranch_vccz .LBB0_2`)
}

func TestPairDual(t *testing.T) {
	runCases(t, func(f *Func) { Shrink(f); PairDual(f) }, []passCase{
		{"past an independent instruction", "gfx1100", "v_and_b32 v0 = 1 v2 ; v_not_b32 v4 = v0 ; v_mov_b32 v1 = s0",
			"v_dual_mov_b32 v1, s0 :: v_dual_and_b32 v0, 1, v2 ; v_not_b32_e32 v4, v0"},
		{"not past a reader", "gfx1100", "v_mov_b32 v0 = 1 ; v_xor_b32 v4 = v0 v1 ; v_mov_b32 v1 = 2",
			"v_mov_b32_e32 v0, 1 ; v_xor_b32_e32 v4, v0, v1 ; v_mov_b32_e32 v1, 2"},
		{"the first sinks if the second cannot rise", "gfx1100", "v_mov_b32 v0 = 1 ; v_not_b32 v4 = v1 ; v_mov_b32 v1 = 2",
			"v_not_b32_e32 v4, v1 ; v_dual_mov_b32 v0, 1 :: v_dual_mov_b32 v1, 2"},
		{"only the first passes a load", "gfx1100", "v_mov_b32 v0 = 1 ; ds_read_b32 v4 = v5 ; v_mov_b32 v1 = v6",
			"ds_load_b32 v4, v5 ; v_dual_mov_b32 v0, 1 :: v_dual_mov_b32 v1, v6"},
		{"not past a change of exec", "gfx1100", "v_mov_b32 v0 = 1 ; s_mov_mask exec = s0 ; v_mov_b32 v1 = 2",
			"v_mov_b32_e32 v0, 1 ; s_mov_b32 exec_lo, s0 ; v_mov_b32_e32 v1, 2"},
		{"not with its own result", "gfx1100", "v_mov_b32 v0 = 1 ; v_mov_b32 v1 = v0", "v_mov_b32_e32 v0, 1 ; v_mov_b32_e32 v1, v0"},
		{"commuted to part the banks", "gfx1100", "v_sub_f32 v0 = v4 v5 ; v_mul_f32 v1 = v8 v9",
			"v_dual_subrev_f32 v0, v5, v4 :: v_dual_mul_f32 v1, v8, v9"},
	})
}

func TestPartnersAreMatchedBeforeAllocation(t *testing.T) {
	// The first free register for the second product is v2, which has the parity of v0.
	f := start(t, "gfx1100", kernel, `entry %v0@v0 %v1@v1 %v2@v2 =
		v_mul_f32 %v3 = 2 %v0 ; v_xor_b32 %v4 = %v3 %v1 ; v_mul_f32 %v5 = 4 %v2 ; ds_write_b32 %v4 %v5 ; s_endpgm`)
	compile(t, f)
	if text := printed(t, f); !strings.Contains(text, "v_dual_mul_f32 v0, 2, v0 :: v_dual_mul_f32 v3, 4, v2") {
		t.Errorf("got:\n%s", text)
	}
}

func TestInsertWaits(t *testing.T) {
	const loads = "global_load_dword v0 = v8:9 off ; global_load_dword v1 = v8:9 off ; "
	const printedLoads = "global_load_dword v0, v[8:9], off ; global_load_dword v1, v[8:9], off ; "
	runCases(t, InsertWaits, []passCase{
		{"in order", "gfx900", loads + "global_store_dword v8:9 v0 off ; " + strings.Repeat("s_mov_b32 s5 = s4 ; ", 3) + "v_swap_b32 v0 v1 = v1 v0",
			printedLoads + "s_waitcnt vmcnt(1) ; global_store_dword v[8:9], v0, off ; " + strings.Repeat("s_mov_b32 s5, s4 ; ", 3) +
				"s_waitcnt vmcnt(1) ; v_swap_b32 v0, v1"},
		{"one wait serves close uses", "gfx900", loads + "global_store_dword v8:9 v0 off ; v_swap_b32 v0 v1 = v1 v0",
			printedLoads + "s_waitcnt vmcnt(0) ; global_store_dword v[8:9], v0, off ; v_swap_b32 v0, v1"},
		{"stores count apart", "gfx1100", "global_load_dword v0 = v8:9 off ; global_store_dword v8:9 v1 off ; ds_write_b32 v0 v0 ; wait +7 ; wait +7",
			`global_load_b32 v0, v[8:9], off ; global_store_b32 v[8:9], v1, off ; s_waitcnt vmcnt(0) ; ds_store_b32 v0, v0
			s_waitcnt_vscnt null, 0x0 ; s_waitcnt lgkmcnt(0)`},
		{"a load may overwrite a load", "gfx900", loads + "global_load_dword v0 = v8:9 off ; ds_read_b32 v0 = v2",
			printedLoads + "global_load_dword v0, v[8:9], off ; s_waitcnt vmcnt(0) ; ds_read_b32 v0, v2"},
		{"scalar loads are unordered", "gfx900", "s_load_dword s4 = s6:7 off ; ds_read_b32 v0 = v2 ; s_mov_b32 s5 = s4",
			"s_load_dword s4, s[6:7], 0x0 ; ds_read_b32 v0, v2 ; s_waitcnt lgkmcnt(0) ; s_mov_b32 s5, s4"},
		{"flat is unordered", "gfx900", "flat_load_dword v0 = v8:9 ; flat_load_dword v1 = v8:9 ; ds_write_b32 v0 v0",
			"flat_load_dword v0, v[8:9] ; flat_load_dword v1, v[8:9] ; s_waitcnt vmcnt(0) lgkmcnt(0) ; ds_write_b32 v0, v0"},
		{"unless it is global", "gfx700", "flat_load_dword v0 = v8:9 global ; flat_load_dword v1 = v8:9 global ; v_not_b32 v0 = v0",
			"flat_load_dword v0, v[8:9] ; flat_load_dword v1, v[8:9] ; s_waitcnt vmcnt(1) ; v_not_b32_e64 v0, v0"},
		{"the youngest path wins", "gfx900", "ds_read_b32 v0 = v2 ; s_cbranch_scc0 L1 ; ds_read_b32 v1 = v2 ; 1: ; ds_write_b32 v0 v0",
			"ds_read_b32 v0, v2 ; s_cbranch_scc0 .LBB0_1 ; ds_read_b32 v1, v2 ; .LBB0_1: ; s_waitcnt lgkmcnt(0) ; ds_write_b32 v0, v0"},
		{"around a loop", "gfx900", "s_load_dword s4 = s6:7 off ; 1: ; v_add_f32 v1 = s4 v0 ; global_load_dword v0 = v8:9 off ; s_cbranch_scc0 L1",
			`s_load_dword s4, s[6:7], 0x0 ; s_waitcnt lgkmcnt(0) ; .LBB0_1: ; s_waitcnt vmcnt(0) ; v_add_f32_e64 v1, s4, v0
			global_load_dword v0, v[8:9], off ; s_cbranch_scc0 .LBB0_1`},
		{"a fence merges with a computed wait", "gfx900", "wait +7 ; ds_read_b32 v2 = v2 ; " + loads + "wait +1 ; ds_write_b32 v2 v2 ; s_barrier",
			"ds_read_b32 v2, v2 ; " + printedLoads + "s_waitcnt vmcnt(0) lgkmcnt(0) ; ds_write_b32 v2, v2 ; s_waitcnt lgkmcnt(0) ; s_barrier"},
		{"more accesses than the counter holds", "gfx900", "ds_read_b32 v0 = v2 ; " + strings.Repeat("ds_write_b32 v2 v2 ; ", 20) + "ds_write_b32 v0 v0",
			"ds_read_b32 v0, v2 ; " + strings.Repeat("ds_write_b32 v2, v2 ; ", 20) + "s_waitcnt lgkmcnt(14) ; ds_write_b32 v0, v0"},
		{"vccz after a scalar load", "gfx700", "s_load_dword s4 = s6:7 off ; s_mov_mask vcc = exec ; s_cbranch_vccz L1 vcc ; 1:",
			"s_load_dword s4, s[6:7], 0x0 ; s_mov_b64 vcc, exec ; s_waitcnt lgkmcnt(0) ; s_mov_b64 vcc, vcc ; s_cbranch_vccz .LBB0_1 ; .LBB0_1:"},
		{"vccz after half a write", "gfx900", "s_mov_b32 vcc_lo = 0 ; s_cbranch_vccz L1 vcc ; 1:",
			"s_mov_b32 vcc_lo, 0 ; s_mov_b64 vcc, vcc ; s_cbranch_vccz .LBB0_1 ; .LBB0_1:"},
	})
}

func TestDeepNestTakesFewRounds(t *testing.T) {
	// Each loop leaves from its header, so the load reaches one more header in each round.
	const depth = 500
	var text strings.Builder
	for level := 1; level <= depth; level++ {
		fmt.Fprintf(&text, "%d: ; s_cbranch_scc0 L%d\n", level, 2*depth+1-level)
	}
	text.WriteString("ds_read_b32 v0 = v1\n")
	for level := depth; level >= 1; level-- {
		fmt.Fprintf(&text, "s_branch L%d ; %d:\n", level, 2*depth+1-level)
	}
	f := lowered(t, "gfx900", text.String()+"ds_write_b32 v0 v0")
	rounds := 0
	flowForward(f, func(state *flow, index int) {
		if index == 0 {
			rounds++
		}
		waiter{state}.step(index)
	})
	if rounds > 2*preciseRounds {
		t.Errorf("%d rounds", rounds)
	}
	if !strings.HasSuffix(printed(t, f), "\ts_waitcnt lgkmcnt(0)\n\tds_write_b32 v0, v0\n") {
		t.Error("the use after the loops does not wait")
	}
}

func TestResolveHazards(t *testing.T) {
	const rcp, printedRcp = "v_rcp_f32 v0 = v1 ; ", "v_rcp_f32_e64 v0, v1 ; "
	const other, printedOther = "v_not_b32 v2 = v2 ; ", "v_not_b32_e64 v2, v2 ; "
	runCases(t, ResolveHazards, []passCase{
		{"an address from a lane, across a branch", "gfx900", "v_readfirstlane_b32 s4 = v0 ; s_cbranch_scc0 L1 ; s_endpgm ; 1: ; global_load_dword v0 = v1 s4:5",
			"v_readfirstlane_b32 s4, v0 ; s_cbranch_scc0 .LBB0_1 ; s_endpgm ; .LBB0_1: ; s_nop 3 ; global_load_dword v0, v1, s[4:5]"},
		{"around a loop", "gfx700", "1: ; v_readlane_b32 s5 = v0 s4 ; v_readfirstlane_b32 s4 = v0 ; s_cbranch_scc0 L1",
			".LBB0_1: ; s_nop 2 ; v_readlane_b32 s5, v0, s4 ; v_readfirstlane_b32 s4, v0 ; s_cbranch_scc0 .LBB0_1"},
		{"div_fmas", "gfx900", "v_cmp_eq_u32 vcc = v0 v1 ; v_div_fmas_f32 v0 = v1 v2 v3 vcc",
			"v_cmp_eq_u32_e64 vcc, v0, v1 ; s_nop 3 ; v_div_fmas_f32 v0, v1, v2, v3"},
		{"the data of a wide store", "gfx900", "global_store_dwordx4 v0:1 v2:5 off ; " + other,
			"global_store_dwordx4 v[0:1], v[2:5], off ; s_nop 0 ; " + printedOther},
		{"a replayed run", "gfx900", "s_load_dword s6 = s4:5 off ; s_load_dword s4 = s8:9 off",
			"s_load_dword s6, s[4:5], 0x0 ; s_nop 0 ; s_load_dword s4, s[8:9], 0x0"},
		{"no replay", "gfx700", "s_load_dword s6 = s4:5 off ; s_load_dword s4 = s8:9 off", "s_load_dword s6, s[4:5], 0x0 ; s_load_dword s4, s[8:9], 0x0"},
		{"a transcendental's result", "gfx1100", rcp + strings.Repeat(other, 5) + "v_not_b32 v3 = v0",
			printedRcp + strings.Repeat(printedOther, 5) + "s_waitcnt_depctr depctr_va_vdst(0) ; v_not_b32_e64 v3, v0"},
		{"late enough", "gfx1100", rcp + strings.Repeat(other, 6) + "v_not_b32 v3 = v0",
			printedRcp + strings.Repeat(printedOther, 6) + "v_not_b32_e64 v3, v0"},
	})
}

func TestInsertHints(t *testing.T) {
	runCases(t, InsertHints, []passCase{
		{"delays share an instruction", "gfx1100", "v_not_b32 v0 = v0 ; v_not_b32 v1 = v1 ; v_not_b32 v0 = v0 ; s_not_b32 s0 = s0 ; s_not_b32 s0 = s0",
			`v_not_b32_e64 v0, v0 ; v_not_b32_e64 v1, v1 ; s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
			v_not_b32_e64 v0, v0 ; s_not_b32 s0, s0 ; s_not_b32 s0, s0`},
		{"a clause", "gfx1100", "s_load_dword s2 = s0:1 off ; s_load_dword s3 = s0:1 off +8 ; s_load_dword s6 = s4:5 off",
			"s_clause 0x1 ; s_load_b32 s2, s[0:1], 0x0 ; s_load_b32 s3, s[0:1], 0x8 ; s_load_b32 s6, s[4:5], 0x0"},
	})
}

func TestUsage(t *testing.T) {
	code, err := countAndPrint(lowered(t, "gfx900", "buffer_load_dwordx2 v4:5 = off off ; s_mov_mask vcc = exec"))
	must(t, err)
	if u := code.Usage; u.VGPRs != 6 || u.SGPRs != int(gcn.ScratchDescriptor)+4 || !u.VCC {
		t.Errorf("got %+v", u)
	}
}
