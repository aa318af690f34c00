package gcn

import (
	"encoding/binary"
	"errors"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

func TestScalarCacheChecks(t *testing.T) {
	const take = getFlat + "s_load_dword s4, s[2:3], 0 / s_waitcnt vmcnt(0) lgkmcnt(0) / "
	// The first wave stores and ends. The others, which run later, load.
	const publish = getFlat + "v_readfirstlane_b32 s5, v0 / s_cmp_eq_u32 s5, 0 / s_cbranch_scc0 read / " +
		"flat_store_dword v[2:3], v0 / s_endpgm / read: "
	const load = " / s_dcache_inv / s_load_dword s4, s[2:3], 0"
	testBreakages(t, []breakage{
		{everyChip, k(take + "flat_store_dword v[2:3], v0"), "(0) lgkmcnt(0)", "(0)", 8, "may overtake the scalar load at a.s:6"},
		{everyChip, k(take + "flat_atomic_add v[2:3], v0"), "(0) lgkmcnt(0)", "(0)", 8, "may overtake"},
		{"gfx700 gfx900", k(publish + "buffer_wbinvl1_vol" + load), "s_dcache_inv", "", 13, "scalar cache does not see"},
		{"gfx1030 gfx1100", k(publish + "buffer_gl0_inv" + load), "s_dcache_inv", "", 13, "scalar cache does not see"},
	})
}

func TestFlatAccessesOnTheStack(t *testing.T) {
	const onStack = "v_mov_b32 v2, 0 / v_mov_b32 v3, 0x20000000 / "
	testBreakages(t, []breakage{
		{"gfx700", function(onStack + "flat_store_dword v[2:3], v0"), "dword v[2:3], v0", "dwordx2 v[2:3], v[0:1]", 5, "only one dword"},
		{"gfx700", function(onStack + "flat_load_dword v0, v[2:3]"), "dword v0", "dwordx2 v[0:1]", 5, "only one dword"},
		{everyChip, function(onStack + "flat_atomic_add v[2:3], v0"), "add v[2:3], v0", "add_x2 v[2:3], v[0:1]", 5, "does nothing on a stack"},
	})
}

func TestReplayChecks(t *testing.T) {
	const exchange = getBuffer + "v_lshlrev_b32 v2, 2, v0 / global_load_dword v1, v2, s[2:3] / global_store_dword v2, v0, s[2:3] offset:512"
	testBreakages(t, []breakage{
		{"gfx900 gfx906:xnack+", k(exchange), "offset:512", "", 6, "may not store to offset 0 of the buffer"},
		{"gfx900", k(getBuffer + "s_load_dwordx2 s[2:3], s[2:3], 8"), "3], 8", "3], 4", 4, "not aligned to its size"},
	})
}

func TestModeBitsThatAreNotModelled(t *testing.T) {
	testBreakages(t, []breakage{
		{everyChip, k("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 12, 1), 0"), "1), 0", "1), 1", 2, "bit 12 of MODE"},
		{"gfx900", kernel("", "exception_int_div_zero 0"), "zero 0", "zero 1", 4, "exception_int_div_zero is not simulated"},
	})
}

func TestTrapOnGFX11(t *testing.T) {
	const abort = `s_trap 2 / s_sendmsg_rtn_b32 s0, sendmsg(MSG_RTN_GET_DOORBELL) / s_mov_b32 ttmp2, m0 / s_waitcnt lgkmcnt(0)
		s_and_b32 s0, s0, 0x3ff / s_bitset1_b32 s0, 10 / s_mov_b32 m0, s0 / s_sendmsg sendmsg(MSG_INTERRUPT)
		s_mov_b32 m0, ttmp2 / stay: s_sethalt 5 / s_branch stay`
	for code, want := range map[string]sim.FaultKind{
		abort:                    sim.Trapped,
		"s_trap 2":               sim.Violation,
		"s_trap 2 / s_sethalt 5": sim.Violation,
		strings.Replace(abort, "s0, 10", "s0, 11", 1):            sim.Violation,
		strings.Replace(abort, "s_and_b32 s0, s0, 0x3ff", "", 1): sim.Violation,
		strings.Replace(abort, "s_sethalt 5", "s_nop 0", 1):      sim.Violation,
	} {
		_, _, err := launch(mustLoad(t, "gfx1100", k(code)), 1, 1, sim.Options{})
		if fault, ok := errors.AsType[*sim.Fault](err); !ok || fault.Kind != want {
			t.Errorf("%s: got %v, want a fault of kind %d", code, err, want)
		}
	}
}

func TestAtomicsOnTheHostsMemory(t *testing.T) {
	for atomic, works := range map[string]bool{
		"add_u32 v[2:3], v0": true, "swap_b32 v[2:3], v0": true, "cmpswap_b32 v[2:3], v[0:1]": true,
		"sub_u32 v[2:3], v0": false, "or_b32 v[2:3], v0": false, "add_f32 v[2:3], v0": false,
	} {
		p := mustLoad(t, "gfx1100", k(getFlat+"flat_atomic_"+atomic))
		buffer := p.memory.Allocate("the buffer", make([]byte, 4), 4)
		buffer.OnHost = true
		address := binary.LittleEndian.AppendUint64(nil, buffer.Address)
		one := [3]uint32{1, 1, 1}
		_, err := p.Launch(sim.Launch{Kernel: "k", Grid: one, Block: one, Args: [][]byte{address}}, sim.Options{})
		if works != (err == nil) || !works && !strings.Contains(err.Error(), "host's memory") {
			t.Errorf("%s: got %v", atomic, err)
		}
	}
}

func TestTargetIDs(t *testing.T) {
	const unsafeClause = "s_load_dword s2, s[0:1], 0 / s_load_dword s0, s[0:1], 0"
	for _, c := range []struct{ cpu, file, want string }{
		{"gfx906", "gfx906", "with xnack"},
		{"gfx906:xnack-", "gfx906", ""},
		{"gfx906", "gfx906:sramecc+:xnack-", ""},
		{"gfx906:xnack+", "gfx906:xnack-", "the file is for"},
		{"gfx900:sramecc+", "gfx900", `no setting "sramecc+"`},
	} {
		text := k(unsafeClause) + `.amdgcn_target "amdgcn-amd-amdhsa--` + c.file + `"`
		p, err := Load(c.cpu, []sim.Source{{Name: "a.s", Text: text}}, &sim.Memory{})
		if err == nil {
			_, _, err = launch(p, 1, 1, sim.Options{})
		}
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on %s: got %v, want %q", c.file, c.cpu, err, c.want)
		}
	}
}

func TestHalfLoadsWithErrorCorrection(t *testing.T) {
	for cpu, keeps := range map[string]bool{"gfx900": true, "gfx906:sramecc-": true, "gfx906": false} {
		p := mustLoad(t, cpu, function("ds_read_u16_d16 v1, v0"))
		got := mustCall(t, p, Call{VGPRs: inEveryLane(p, 0, 0x12340000), Shared: []byte{7, 0}}, sim.Options{}).VGPRs[1][0]
		if got&0xffff != 7 || (got>>16 == 0x1234) != keeps {
			t.Errorf("%s: got %#x", cpu, got)
		}
	}
}
