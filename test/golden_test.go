// Package test holds the tests of the whole compiler: golden files, exact assertions, clang's
// kernels, random programs and, under the tag "conformance", comparisons with the vendors' tools.
package test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minillc/internal/tool/golden"
)

var update = flag.Bool("update", false, "write the golden outputs, and remove the stale ones")

// eachGoldenRun makes a parallel subtest of each RUN line, named as in amdgpu/loops/gfx900.
func eachGoldenRun(t *testing.T, test func(*testing.T, *golden.Run)) *golden.Suite {
	suite, err := golden.Load("golden")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range suite.Files {
		name, err := filepath.Rel("golden", strings.TrimSuffix(file.Path, ".ll"))
		if err = errors.Join(err, file.Err); err != nil {
			t.Error(err)
		}
		for _, run := range file.Runs {
			t.Run(filepath.ToSlash(name)+"/"+run.Name, func(t *testing.T) {
				t.Parallel()
				test(t, run)
			})
		}
	}
	return suite
}

func TestGolden(t *testing.T) {
	suite := eachGoldenRun(t, func(t *testing.T, run *golden.Run) {
		if _, err := run.Test(t.Context(), golden.Options{Update: *update, Execute: true}); err != nil {
			t.Error(err)
		}
	})
	for _, path := range suite.Stale {
		if !*update {
			t.Errorf("no RUN line gives %s; 'make update-golden' removes it", path)
		} else if err := os.Remove(path); err != nil {
			t.Error(err)
		}
	}
}
