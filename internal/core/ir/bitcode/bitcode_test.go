package bitcode_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/bitcode"
	"minillc/internal/core/ir/irtest"
	"minillc/internal/core/ir/printer"
)

// Each file in testdata is what llvm-as-22 makes of the .ll of its name, which for lines.bc is in test/objects.

func readFile(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestBitcodeGivesTheModuleOfItsText(t *testing.T) {
	m, err := bitcode.Read("in.bc", readFile(t, "testdata/everything.bc"))
	if err != nil {
		t.Fatal(err)
	}
	irtest.SameText(t, printer.Module(m), printer.Module(irtest.Read(t, readFile(t, "testdata/everything.ll"))))
}

func TestAnErrorNamesTheFunction(t *testing.T) {
	const want = "in.bc: error: in '@jumps': indirectbr is not supported"
	if _, err := bitcode.Read("in.bc", readFile(t, "testdata/refused.bc")); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

// mustSurvive reports whether the data could be read.
func mustSurvive(t *testing.T, data string) bool {
	m, err := bitcode.Read("in.bc", data)
	if err == nil {
		printer.Module(m)
	} else if _, isClear := errors.AsType[*ir.Error](err); !isClear || !strings.HasPrefix(err.Error(), "in.bc: error: ") {
		t.Fatalf("%T: %[1]v", err)
	}
	return err == nil
}

func TestDamageGivesAnError(t *testing.T) {
	data, refused := []byte(readFile(t, "testdata/everything.bc")), 0
	for i := range data {
		mustSurvive(t, string(data[:i]))
		data[i] ^= 1 << (i % 8)
		if !mustSurvive(t, string(data)) {
			refused++
		}
		data[i] ^= 1 << (i % 8)
	}
	if mustSurvive(t, string(data[:len(data)/2])) || refused < len(data)/10 {
		t.Errorf("half of the file was taken, or only %d changes were refused", refused)
	}
}

func FuzzRead(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.bc")
	for _, path := range paths {
		f.Add([]byte(readFile(f, path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) { mustSurvive(t, string(data)) })
}
