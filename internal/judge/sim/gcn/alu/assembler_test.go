//go:build conformance

package alu

import (
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// refusedBy gives the mnemonics that the assembler does not know for a processor.
// Of the others it says only that their operands are missing.
func refusedBy(t *testing.T, cpu string, mnemonics []string) map[string]bool {
	command := exec.Command("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu="+cpu)
	command.Stdin = strings.NewReader(strings.Join(mnemonics, "\n") + "\n")
	output, err := command.CombinedOutput()
	if !strings.Contains(string(output), "too few operands") {
		t.Fatalf("llvm-mc-22: %v\n%s", err, output)
	}
	refused := map[string]bool{}
	for _, m := range regexp.MustCompile(`:(\d+):\d+: error: (invalid instruction|instruction not supported)`).FindAllStringSubmatch(string(output), -1) {
		line, _ := strconv.Atoi(m[1])
		refused[mnemonics[line-1]] = true
	}
	return refused
}

func TestEachProcessorHasWhatItsAssemblerHas(t *testing.T) {
	mnemonics := slices.DeleteFunc(slices.Sorted(maps.Keys(ops())), func(name string) bool { return strings.Contains(name, ":") })
	mnemonics[slices.Index(mnemonics, "s_cvt_pkrtz_f16_f32")] = "s_cvt_pk_rtz_f16_f32" // it never had the older spelling
	for cpu, features := range map[string]Features{
		"gfx700":  GFX7,
		"gfx900":  GFX9 | MadMix,
		"gfx906":  GFX9 | FmaMix | DeepLearning | DotsOfShorts,
		"gfx1030": GFX10 | FmaMix | DeepLearning | DotsOfShorts,
		"gfx90a":  GFX9 | GFX90A | FmaMix | DeepLearning | DotsOfShorts,
		"gfx942":  GFX9 | GFX942 | FmaMix | DeepLearning | DotsOfShorts,
		"gfx1100": GFX11 | FmaMix | DeepLearning,
		"gfx1151": GFX11 | FmaMix | DeepLearning | ScalarFloats,
		"gfx1201": GFX11 | GFX12 | FmaMix | DeepLearning | ScalarFloats,
	} {
		refused := refusedBy(t, cpu, mnemonics)
		for _, name := range mnemonics {
			if known := Lookup(name, features) != nil; known == refused[name] {
				t.Errorf("%s: %s: in the table %t, refused by the assembler %t", cpu, name, known, refused[name])
			}
		}
	}
}
