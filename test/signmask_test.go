package test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/tool/linediff"
)

// These assertions hold whatever the golden files are updated to.

const (
	anyXor          = `^v_xor`
	negatedSelect   = `^v_cndmask_b32_e64 v\d+, -v\d+, -v\d+, `
	anySignModifier = `-v\d|\|v\d|neg\(`
)

func expectCount(t *testing.T, list []string, pattern string, want int) {
	t.Helper()
	matches := regexp.MustCompile(pattern).MatchString
	if got := len(slices.DeleteFunc(slices.Clone(list), func(s string) bool { return !matches(s) })); got != want {
		t.Errorf("%d instructions match %s, want %d:\n%s", got, pattern, want, strings.Join(list, "\n"))
	}
}

func expectExactly(t *testing.T, list []string, want ...string) {
	t.Helper()
	if !slices.Equal(list, want) {
		t.Error(linediff.Diff(strings.Join(want, "\n")+"\n", strings.Join(list, "\n")+"\n"))
	}
}

// speltProcessors are those for which these tests spell out the whole code.
var speltProcessors = []string{"gfx700", "gfx900", "gfx1030", "gfx1100"}

// aroundSelects gives a whole function that selects on bit 0 of v0.
func aroundSelects(cpu string, selects ...string) []string {
	list := slices.Concat(
		[]string{"s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)", "v_and_b32_e32 v0, 1, v0", "v_cmp_eq_u32_e32 vcc, 1, v0"},
		selects, []string{"s_setpc_b64 s[30:31]"})
	if cpu == "gfx700" || cpu == "gfx900" {
		return list
	}
	for i := range list {
		list[i] = strings.Replace(list[i], "vcc", "vcc_lo", 1)
	}
	if cpu == "gfx1030" {
		return list
	}
	return slices.Insert(list, 2, "s_delay_alu instid0(VALU_DEP_1)")
}

func TestSignMaskOfSelect(t *testing.T) {
	// What llc 22 needs for the same functions.
	llcInstructions := map[string]map[string]int{
		"v2i32": {"gfx700": 8, "gfx900": 8, "gfx1030": 8, "gfx1100": 9},
		"v2i64": {"gfx700": 10, "gfx900": 10, "gfx1030": 10, "gfx1100": 12},
	}
	eachProcessor(t, speltProcessors, func(t *testing.T, cpu string) {
		assembly := mustCompile(t, readText(t, "golden/signmask/select.ll"), minillc.Options{CPU: cpu})
		row := func(function string, test func(*testing.T, []string)) {
			t.Run(function, func(t *testing.T) { test(t, instructions(t, assembly, function)) })
		}
		row("i32", func(t *testing.T, list []string) {
			expectExactly(t, list, aroundSelects(cpu, "v_cndmask_b32_e64 v0, -v2, -v1, vcc")...)
		})
		row("i64", func(t *testing.T, list []string) {
			expectExactly(t, list, aroundSelects(cpu, "v_cndmask_b32_e32 v0, v3, v1, vcc", "v_cndmask_b32_e64 v1, -v4, -v2, vcc")...)
		})
		for vector, limits := range llcInstructions {
			row(vector, func(t *testing.T, list []string) {
				expectCount(t, list, negatedSelect, 2)
				expectCount(t, list, anyXor, 0)
				if len(list) > limits[cpu] {
					t.Errorf("%d instructions, where llc has %d:\n%s", len(list), limits[cpu], strings.Join(list, "\n"))
				}
			})
		}
		row("i32_stored", func(t *testing.T, list []string) {
			expectCount(t, list, `^v_xor_b32_e32 v\d+, 0x80000000, `, 1)
			expectCount(t, list, `^v_cndmask`, 1)
			expectCount(t, list, anySignModifier, 0)
		})
		row("i64_stored", func(t *testing.T, list []string) {
			expectCount(t, list, negatedSelect, 1)
			expectCount(t, list, anyXor, 0)
		})
		row("i16", func(t *testing.T, list []string) {
			expectCount(t, list, anyXor, 1)
			expectCount(t, list, anySignModifier, 0)
		})
	})
}

func TestPartsOfTheSignMaskCombine(t *testing.T) {
	eachProcessor(t, speltProcessors, func(t *testing.T, cpu string) {
		assembly := mustCompile(t, readText(t, "golden/signmask/related.ll"), minillc.Options{CPU: cpu})
		for function, only := range map[string]string{
			"and_high": "v_and_b32_e32 v1, 0xffff, v1",
			"or_low":   "v_or_b32_e32 v0, 5, v0",
			"xor_high": "v_xor_b32_e32 v1, 7, v1",
		} {
			expectExactly(t, instructions(t, assembly, function), "s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)", only, "s_setpc_b64 s[30:31]")
		}
		for function, selects := range map[string][]string{
			"fneg_of_select":      {"v_cndmask_b32_e64 v0, -v2, -v1, vcc"},
			"fabs_of_select":      {"v_cndmask_b32_e64 v0, |v2|, |v1|, vcc"},
			"fneg_of_wide_select": {"v_cndmask_b32_e32 v0, v3, v1, vcc", "v_cndmask_b32_e64 v1, -v4, -v2, vcc"},
			"select_of_cast_fabs": {"v_cndmask_b32_e64 v0, v2, |v1|, vcc"},
			"fneg_of_cast_select": {"v_cndmask_b32_e64 v0, -v2, -v1, vcc"},
		} {
			t.Run(function, func(t *testing.T) {
				expectExactly(t, instructions(t, assembly, function), aroundSelects(cpu, selects...)...)
			})
		}
	})
}
