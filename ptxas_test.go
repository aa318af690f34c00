//go:build conformance

package minillc_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

func TestSharedBytesAreThoseOfPtxas(t *testing.T) {
	paths, _ := filepath.Glob("test/kernels/*.nvptx64.ll")
	sharing := 0
	for _, path := range paths {
		result, source := mustCompile(t, "sm_80", read(t, path)), filepath.Join(t.TempDir(), "in.ptx")
		if err := os.WriteFile(source, result.Assembly, 0o666); err != nil {
			t.Fatal(err)
		}
		report, err := exec.CommandContext(t.Context(), "ptxas", "-v", "-arch=sm_80", source, "-o", source+".o").CombinedOutput()
		if err != nil {
			t.Fatalf("ptxas: %v\n%s", err, report)
		}
		for _, f := range result.Functions {
			if !f.Kernel {
				continue
			}
			want := "0"
			usage := regexp.MustCompile(`(?s)entry function '` + f.Symbol + `'.*?Used [^\n]*`).Find(report)
			if shared := regexp.MustCompile(`(\d+) bytes smem`).FindSubmatch(usage); shared != nil {
				want, sharing = string(shared[1]), sharing+1
			}
			if usage == nil || fmt.Sprint(f.SharedBytes) != want {
				t.Errorf("%+v, but ptxas says\n%s", f, report)
			}
		}
	}
	if sharing == 0 {
		t.Error("no kernel has shared memory")
	}
}
