//go:build conformance

package nvptx

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The row's processor and version are right if ptxas takes them, since it holds PTX to its .target.
func TestEveryIntrinsicAssembles(t *testing.T) {
	const oldestInPtxas = 50
	source := filepath.Join(t.TempDir(), "in.ptx")
	for _, row := range everyIntrinsicRow() {
		row := &row
		cpu := oldestWith(row)
		assembly, _, err := compile(t, callerOf(row), cpu.name)
		if err == nil {
			err = os.WriteFile(source, []byte(assembly), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
		arch := "-arch=" + cpu.name
		if cpu.sm < oldestInPtxas {
			arch = fmt.Sprint("-arch=sm_", oldestInPtxas)
		}
		if output, err := exec.CommandContext(t.Context(), "ptxas", "-c", arch, source, "-o", source+".o").CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", row.name, err, output)
		}
	}
}
