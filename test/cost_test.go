package test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/core/cost"
	"minillc/internal/core/pipeline"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/linediff"
)

func mustPrice(t *testing.T, text, cpu string, strategy cost.Strategy) cost.Report {
	t.Helper()
	report, err := driver.Costs(t.Context(), "in.ll", text, driver.Options{Options: pipeline.Options{CPU: cpu}}, strategy)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestGoldenCosts(t *testing.T) {
	text := readText(t, "costs/operations.ll")
	eachProcessor(t, processors, func(t *testing.T, cpu string) {
		for path, got := range map[string]string{
			"costs/" + cpu + ".txt":          mustPrice(t, text, cpu, cost.ByInstruction).String(),
			"costs/" + cpu + "-by-types.txt": mustPrice(t, text, cpu, cost.ByTypes)[3:4].Format(cost.Throughput),
		} {
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			} else if want := readText(t, path); got != want {
				t.Errorf("%s differs (- expected, + got):\n%s", path, linediff.Diff(want, got))
			}
		}
	})
}

func TestCodeSizeIsWhatIsEmitted(t *testing.T) {
	var operations [][2]string
	for _, ty := range []string{"i7", "i32", "i48", "i64", "i96", "<5 x i8>", "<5 x i32>"} {
		for _, op := range []string{"sub", "mul", "lshr", "urem"} {
			operations = append(operations, [2]string{ty, op})
		}
	}
	for _, ty := range []string{"float", "<3 x double>"} {
		operations = append(operations, [2]string{ty, "fsub"}, [2]string{ty, "fdiv"}, [2]string{ty, "fdiv arcp afn"})
	}
	var text strings.Builder
	for i, o := range operations {
		// Some chips need pairs to start at even registers, as they do in a probe.
		padding := map[string]string{"i96": "i32 %padding, "}[o[0]]
		fmt.Fprintf(&text, "define %s @f%d(%[1]s %%a, %[4]s%[1]s %%b) {\n  %%r = %[3]s %[1]s %%a, %%b\n  ret %[1]s %%r\n}\n", o[0], i, o[1], padding)
	}
	isHint := regexp.MustCompile(`^s_(delay_alu|clause)`).MatchString
	eachProcessor(t, amdProcessors, func(t *testing.T, cpu string) {
		entryAndReturn := len(instructions(t, mustCompile(t, "define void @f() { ret void }", minillc.Options{CPU: cpu}), "f"))
		assembly := mustCompile(t, text.String(), minillc.Options{CPU: cpu})
		for _, function := range mustPrice(t, text.String(), cpu, cost.ByInstruction) {
			emitted := len(slices.DeleteFunc(instructions(t, assembly, function.Name), isHint)) - entryAndReturn
			// The copies that a calling convention needs may differ from the probe's.
			line, slack := function.Instructions[0], 1+emitted/16
			if size := int(line.CodeSize); size < emitted-slack || size > emitted+slack {
				t.Errorf("%s costs %s, but is %d instructions", line.Text, line.CodeSize, emitted)
			}
		}
	})
}

// withRemarks compiles, and also returns the vectoriser's remarks.
func withRemarks(t *testing.T, cpu, text string) (assembly []byte, remarks string) {
	t.Helper()
	var log strings.Builder
	result, err := driver.Compile(t.Context(), "in.ll", text, driver.Options{Options: pipeline.Options{CPU: cpu, Verify: true, Remarks: true, Log: &log}})
	if err != nil {
		t.Fatal(err)
	}
	return result.Assembly, log.String()
}

// blend runs the example on fixed data.
func blend(t *testing.T, cpu, text string) (result []uint16, executed int64, remarks string) {
	t.Helper()
	const pairs, threeQuarters = 64, 0x3a00
	var args []any
	for range 3 { // xs, ys and out
		result = nil
		for i := range 2 * pairs { // of either sign, from 1/2 to 2
			result = append(result, uint16((i*2731+len(args)*977)&0x87ff|0x3800))
		}
		args = append(args, result)
	}
	assembly, remarks := withRemarks(t, cpu, text)
	counts, err := minillc.Simulate(t.Context(), cpu, assembly, minillc.Launch{Kernel: "blend", Args: append(args, uint16(threeQuarters), int32(pairs))})
	if err != nil {
		t.Fatal(err)
	}
	return result, counts.Instructions, remarks
}

func TestVectorizerShortensTheExample(t *testing.T) {
	text := readText(t, "../examples/half_blend.ll")
	// A freeze takes no instruction, but makes the two chains unlike.
	unlike := strings.Replace(text, "store half %out1,", "%frozen = freeze half %out1\n  store half %frozen,", 1)
	decision := regexp.MustCompile(`^in\.ll:\d+:\d+: remark: in blend: slp (\w+) .*: cost \d+ at factor 1, \d+ at factor 2; size \d+ and \d+\n$`)
	eachProcessor(t, processors, func(t *testing.T, cpu string) {
		want, scalar, none := blend(t, cpu, unlike)
		got, packed, remarks := blend(t, cpu, text)
		t.Logf("%d instructions as scalars, and %d with the vectoriser", scalar, packed)
		match := decision.FindStringSubmatch(remarks)
		switch {
		case !slices.Equal(got, want):
			t.Errorf("the results differ:\n%x\n%x", got, want)
		case match == nil || none != "":
			t.Errorf("the remarks are %q, and with unlike chains %q", remarks, none)
		case cpu == "gfx700" && match[1] != "left":
			t.Errorf("the chip has no packed arithmetic, but: %s", remarks)
		case cpu != "gfx700" && (match[1] != "packed" || packed >= scalar):
			t.Errorf("%d instructions against %d, after: %s", packed, scalar, remarks)
		}
	})
}

func TestWhatTheVectorizerPacks(t *testing.T) {
	text := readText(t, "golden/slp/trees.ll")
	assembly := mustCompile(t, text, minillc.Options{CPU: "gfx900"})
	for function, packed := range map[string]int{
		"commuted_and_shared": 3, "saturate_in_memory": 2, "crossed": 2, "reduction": 3, "too_shallow": 0, "used_outside": 0,
	} {
		t.Run(function, func(t *testing.T) { expectCount(t, instructions(t, assembly, function), `^v_pk_`, packed) })
	}
	if _, remarks := withRemarks(t, "gfx700", text); strings.Contains(remarks, "slp packed") {
		t.Errorf("on gfx700:\n%s", remarks)
	}
}
