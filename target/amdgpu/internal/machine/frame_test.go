package machine

import (
	"fmt"
	"strings"
	"testing"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

func TestSelectOfNegatedValues(t *testing.T) {
	for chip, want := range map[string]string{
		"gfx900": `s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0) ; v_and_b32_e32 v0, 1, v0 ; v_cmp_eq_u32_e32 vcc, 1, v0
			v_cndmask_b32_e64 v0, -v2, -v1, vcc ; s_setpc_b64 s[30:31]`,
		"gfx1100": `s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0) ; v_and_b32_e32 v0, 1, v0 ; s_delay_alu instid0(VALU_DEP_1)
			v_cmp_eq_u32_e32 vcc_lo, 1, v0 ; v_cndmask_b32_e64 v0, -v2, -v1, vcc_lo ; s_setpc_b64 s[30:31]`,
	} {
		mask := map[string]string{"gfx900": "%s2:3@vcc", "gfx1100": "%s2@vcc"}[chip]
		f := start(t, chip, Frame{}, strings.ReplaceAll(`entry %s0:1@s30 %v0@v0 %v1@v1 %v2@v2 =
			v_and_b32 %v3 = %v0 1 ; v_cmp_eq_u32 MASK = %v3 1 ; v_cndmask_b32 %v4 = %v2.neg %v1.neg MASK
			return %s0:1@s30 %v4@v0`, "MASK", mask))
		compile(t, f)
		expect(t, f, want)
	}
}

func TestCallWithoutLocals(t *testing.T) {
	f := start(t, "gfx900", Frame{HasCalls: true}, "entry %s0:1@s30 %s2:3@s16 = ; call %s2:3 ; return %s0:1@s30")
	compile(t, f)
	expect(t, f, `s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
		s_or_saveexec_b64 vcc, -1 ; buffer_store_dword v40, off, s[0:3], s32 ; s_mov_b64 exec, vcc
		v_writelane_b32 v40, s30, 0 ; v_writelane_b32 v40, s31, 1 ; s_addk_i32 s32, 0x400
		s_swappc_b64 s[30:31], s[16:17]
		s_addk_i32 s32, 0xfc00 ; v_readlane_b32 s30, v40, 0 ; v_readlane_b32 s31, v40, 1
		s_or_saveexec_b64 vcc, -1 ; buffer_load_dword v40, off, s[0:3], s32 ; s_mov_b64 exec, vcc
		s_waitcnt vmcnt(0) ; s_setpc_b64 s[30:31]`)
}

func TestRealignedFrame(t *testing.T) {
	f := start(t, "gfx1100", Frame{Bytes: 64, Align: 64, HasDynamicAlloca: true}, "entry %s0:1@s30 = ; return %s0:1@s30")
	must(t, Allocate(f))
	must(t, Lower(f))
	expect(t, f, `s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
		s_or_saveexec_b32 vcc_lo, -1 ; scratch_store_b32 off, v0, s32 offset:112 ; s_mov_b32 exec_lo, vcc_lo
		v_writelane_b32 v0, s33, 0 ; v_writelane_b32 v0, s34, 1
		s_mov_b32 s34, s32 ; s_add_i32 s33, s32, 48 ; s_and_b32 s33, s33, 0xffffffc0 ; s_add_i32 s32, s32, 0x80
		s_mov_b32 s32, s34 ; v_readlane_b32 s33, v0, 0 ; v_readlane_b32 s34, v0, 1
		s_or_saveexec_b32 vcc_lo, -1 ; scratch_load_b32 v0, off, s32 offset:112 ; s_mov_b32 exec_lo, vcc_lo
		s_setpc_b64 s[30:31]`)
}

func TestKernelPrologue(t *testing.T) {
	const descriptor = "s_add_u32 s0, s0, s9 ; s_addc_u32 s1, s1, 0 ; "
	for _, c := range []struct {
		chip  string
		frame Frame
		want  string
	}{
		{"gfx900", Frame{}, ""},
		{"gfx900", Frame{Bytes: 4, FlatScratchInit: mir.NoReg}, descriptor},
		{"gfx900", Frame{Bytes: 4, HasCalls: true, FlatScratchInit: gcn.S(6)},
			"s_add_u32 flat_scratch_lo, s6, s9 ; s_addc_u32 flat_scratch_hi, s7, 0 ; " + descriptor + "s_movk_i32 s32, 0x400 ; "},
		{"gfx700", Frame{Bytes: 4, FlatScratchInit: gcn.S(6)},
			"s_mov_b32 flat_scratch_lo, s7 ; s_add_i32 s6, s6, s9 ; s_lshr_b32 flat_scratch_hi, s6, 8 ; " + descriptor},
		{"gfx1100", Frame{Bytes: 4, HasCalls: true}, "s_mov_b32 s32, 16 ; "},
	} {
		c.frame.Kernel, c.frame.WaveOffset = true, gcn.S(9)
		f := start(t, c.chip, c.frame, "entry ; s_barrier ; s_endpgm")
		compile(t, f)
		expect(t, f, c.want+"s_barrier ; s_endpgm")
	}
}

func TestFarSpillKeepsSCC(t *testing.T) {
	f := start(t, "gfx900", Frame{Bytes: 8188}, "spill v0 ; spill v1 +1 ; reload v2 = +2")
	f.temporary = gcn.S(4)
	(&allocator{Func: f}).layOutFrame()
	must(t, Lower(f))
	expect(t, f, `s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
		s_cselect_b32 s5, 1, 0 ; s_add_i32 s4, s32, 0x40000 ; s_cmp_lg_u32 s5, 0 ; buffer_store_dword v0, off, s[0:3], s4 offset:4092
		s_cselect_b32 s5, 1, 0 ; s_add_i32 s4, s32, 0x80000 ; s_cmp_lg_u32 s5, 0 ; buffer_store_dword v1, off, s[0:3], s4
		buffer_load_dword v2, off, s[0:3], s4 offset:4`)
}

func TestAdjoiningSpillsAreOneAccess(t *testing.T) {
	expect(t, lowered(t, "gfx1100", `spill v0 ; spill v1 +1 ; spill v2 +2 ; spill v3 +3 ; spill v4 +4 ; spill v6 +5
		reload v7 = +6 ; reload v6 = +5 ; reload v8 = +9`),
		`scratch_store_b128 off, v[0:3], off ; scratch_store_b32 off, v4, off offset:16 ; scratch_store_b32 off, v6, off offset:20
		scratch_load_b64 v[6:7], off, off offset:20 ; scratch_load_b32 v8, off, off offset:36`)
}

func TestKernelKeepsAWaterfallInSGPRs(t *testing.T) {
	frame := kernel
	frame.HasCalls = true
	f := start(t, "gfx900", frame, "entry %s0:1@s4 %v0:1@v0 = ; divergent_call %v0:1 %s0:1@s4 ; s_endpgm")
	compile(t, f)
	if text := printed(t, f); strings.Contains(text, "v_writelane") || !strings.Contains(text, "s_mov_b64 s[4:5], s[38:39]") {
		t.Errorf("got:\n%s", text)
	}
}

// pressure returns a function that has many values of each bank live at once, and returns their exclusive or.
func pressure(vectors, scalars int) string {
	var text strings.Builder
	text.WriteString("entry %s0:1@s30 %v0@v0 =\n v_readfirstlane_b32 %s2 = %v0\n")
	for i := range vectors {
		fmt.Fprintf(&text, "v_mul_u32_u24 %%v%d = %d %%v0\n", 1+i, i)
	}
	for i := range scalars {
		fmt.Fprintf(&text, "s_mul_i32 %%s%d = %d %%s2\n", 3+i, i)
	}
	sum := 0
	add := func(operand string, n int) {
		next := max(sum, vectors) + 1
		fmt.Fprintf(&text, "v_xor_b32 %%v%d = %s%d %%v%d\n", next, operand, n, sum)
		sum = next
	}
	for i := range vectors {
		add("%v", 1+i)
	}
	for i := range scalars {
		add("%s", 3+i)
	}
	fmt.Fprintf(&text, "return %%s0:1@s30 %%v%d@v0", sum)
	return text.String()
}

func TestSpillsStayInTheBudget(t *testing.T) {
	f := start(t, "gfx900", Frame{}, pressure(100, 150))
	f.MaxVGPRs, f.MaxSGPRs = 48, 50
	compile(t, f)
	code, err := countAndPrint(f)
	must(t, err)
	if u := code.Usage; u.VGPRs > 48 || u.SGPRs > 50 || u.VGPRSpills < 52 || u.SGPRSpills < 100 || u.FrameBytes < 4*52 {
		t.Errorf("got %+v", u)
	}
	for _, restore := range []string{"buffer_load_dword v47,", "v_readlane_b32 s49,"} {
		if !strings.Contains(string(code.Text), restore) {
			t.Errorf("no %s restores a callee-saved register", restore)
		}
	}
}

func TestTooFewRegistersIsAnError(t *testing.T) {
	f := start(t, "gfx900", kernel, "entry ; ds_read_b128 %v0:3 = v0 ; ds_write_b128 v0 %v0:3 ; s_endpgm")
	f.MaxVGPRs = 3
	if err := Allocate(f); err == nil || !strings.Contains(err.Error(), "3 VGPRs") {
		t.Errorf("got %v", err)
	}
}

func TestDump(t *testing.T) {
	f := start(t, "gfx900", kernel, "entry %s0@s4 = ; v_add_f32 %v0 = %s0.neg 0x3f800000 ; wait +4")
	if got := string(f.Dump(nil)); !strings.Contains(got, "v_add_f32") || !strings.Contains(got, "%v2") {
		t.Errorf("before allocation:\n%s", got)
	}
	must(t, Allocate(f))
	must(t, Lower(f))
	if got, want := string(f.Dump(nil)), "; %bb.0:\n\tv_add_f32_e64 v0, -s4, 1.0\n\twait 4\n"; got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}
