package test

import (
	"regexp"
	"strings"
	"testing"

	"minillc"
)

func TestWideResultOnPTX(t *testing.T) {
	options := minillc.Options{Triple: "nvptx64", CPU: "sm_20", NoOptimize: true}
	assembly := mustCompile(t, readText(t, "golden/aggregates/wide_result.ll"), options)
	if header := "\n.visible .func (.param .align 16 .b8 func_retval0[32]) foo("; !strings.Contains(assembly, header) {
		t.Errorf("%q is not in\n%s", header, assembly)
	}
	list := instructions(t, assembly, "foo")
	expectCount(t, list, `^st\.`, 2)
	expectCount(t, list, `^st\.param\.v2\.b64 \[func_retval0\+0\], \{%rd\d+, %rd\d+\};$`, 1)
	expectCount(t, list, `^st\.param\.v2\.b64 \[func_retval0\+16\], \{%rd\d+, %rd\d+\};$`, 1)
}

var parameterAccess = regexp.MustCompile(`^(ld|st)\.param\.(\S+) .*\[\w+(?:\+(\d+))?\]`)

// accesses spells each access to a parameter or a result as in "ld v2.b64 at 16".
func accesses(list []string) (spelt []string) {
	for _, instruction := range list {
		if m := parameterAccess.FindStringSubmatch(instruction); m != nil {
			spelt = append(spelt, strings.TrimSuffix(strings.TrimSuffix(m[1]+" "+m[2]+" at "+m[3], " at 0"), " at "))
		}
	}
	return spelt
}

func TestPiecesOfAggregatesOnPTX(t *testing.T) {
	for _, noOptimize := range []bool{false, true} {
		assembly := mustCompile(t, readText(t, "golden/aggregates/shapes.ll"), minillc.Options{CPU: "sm_80", NoOptimize: noOptimize})
		for function, want := range map[string][]string{
			"array_of_one": {"ld v2.b64", "st v2.b64"},
			"nested":       {"ld v2.b64 at 64", "st v2.b64"},
			"vectors":      {"ld v4.b32", "ld v2.b32 at 16", "ld b32 at 24", "st v4.b32", "st v2.b32 at 16", "st b32 at 24"},
			"pairs":        {"ld v2.b32", "st v2.b32"},
			"bits":         {"ld b8", "st b8"},
			"caller":       {"ld v2.b64", "st v2.b64", "ld v2.b64", "st v2.b64"},
		} {
			expectExactly(t, accesses(instructions(t, assembly, function)), want...)
		}
		// The i128 lies at offset 1 of a parameter that has no alignment.
		packed := accesses(instructions(t, assembly, "packed"))
		expectCount(t, packed, `^ld`, 16)
		expectCount(t, packed, `^ld b8 at ([1-9]|1[0-6])$`, 16)
	}
}
