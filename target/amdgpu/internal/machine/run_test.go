//go:build conformance

package machine

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"minillc/target/amdgpu/internal/gcn"
)

// pressureResult is what pressure's function returns for x when the first active lane has first.
func pressureResult(vectors, scalars, x, first int) int {
	result := x
	for i := range vectors {
		result ^= i * x
	}
	for i := range scalars {
		result ^= i * first
	}
	return result
}

// TestCallsAndSpillsRun simulates a caller that keeps many values across a divergent call to two
// functions that spill, in frames too large for an offset field.
func TestCallsAndSpillsRun(t *testing.T) {
	simulator := filepath.Join(t.TempDir(), "minisim")
	if output, err := exec.Command("go", "build", "-o", simulator, "minillc/cmd/minisim").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	const call = `symbol_address %s1000:1001 = &odd ; symbol_address %s1002:1003 = &even
		v_mov_b32 %v1000 = %s1000 ; v_mov_b32 %v1001 = %s1001 ; v_mov_b32 %v1002 = %s1002 ; v_mov_b32 %v1003 = %s1003
		v_and_b32 %v1004 = 1 %v0 ; v_cmp_eq_u32 MASK = 0 %v1004
		v_cndmask_b32 %v1005 = %v1000 %v1002 MASK ; v_cndmask_b32 %v1006 = %v1001 %v1003 MASK
		divergent_call %v1007@v0 = %v1005:1006 %s2@s20 %v0@v0
		v_xor_b32 %v201 = %v1 %v1007`
	var want []string
	for x := 3; x <= 6; x++ {
		callee := pressureResult(300, 150, x, 3)
		if x%2 == 0 {
			callee = pressureResult(50, 60, x, 4)
		}
		want = append(want, fmt.Sprint(pressureResult(200, 80, x, 3)^x^callee))
	}
	for _, name := range []string{"gfx700", "gfx900", "gfx1030", "gfx1100"} {
		mask := map[int]string{1: "%s1004", 2: "%s1004:1005"}[gcn.FindChip(name).MaskSize()]
		caller := strings.Replace(pressure(200, 80), "v_xor_b32 %v201 = %v1 %v0", strings.ReplaceAll(call, "MASK", mask), 1)
		var program strings.Builder
		for number, function := range []struct {
			name, text string
			frame      Frame
		}{
			{"caller", caller, Frame{HasCalls: true, Bytes: 4000, Align: 256}},
			{"odd", pressure(300, 150), Frame{Bytes: 8100}},
			{"even", pressure(50, 60), Frame{HasDynamicAlloca: true}},
		} {
			f := start(t, name, function.frame, function.text)
			f.Number = number
			compile(t, f)
			fmt.Fprintf(&program, "\t.text\n\t.globl %s\n\t.type %[1]s,@function\n%[1]s:\n%s", function.name, printed(t, f))
		}
		file := filepath.Join(t.TempDir(), "program.s")
		must(t, os.WriteFile(file, []byte(program.String()), 0o644))
		output, err := exec.Command(simulator, "--mcpu="+name, "--call=caller", "--returns=i32", file, "i32=3,4,5,6").CombinedOutput()
		if err != nil || !strings.Contains(string(output), strings.Join(want, ",")) {
			t.Errorf("%s: %v\n%s\nwant %v", name, err, output, want)
		}
	}
}
