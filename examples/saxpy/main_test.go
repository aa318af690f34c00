package main

import (
	"debug/elf"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestBothVendorsGiveTheAnswer(t *testing.T) {
	for _, g := range gpus {
		var out strings.Builder
		if err := run(t.Context(), g, &out); err != nil || !strings.HasPrefix(out.String(), g.cpu+": y = [12 24 36 48 60 72] after ") {
			t.Errorf("got %q and %v", &out, err)
		}
	}
}

func TestTheCodeObjectExportsTheKernel(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saxpy.hsaco")
	if err := writeCodeObject(t.Context(), gpus[0], path); err != nil {
		t.Fatal(err)
	}
	file, err := elf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	symbols, err := file.DynamicSymbols()
	if err != nil || !slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return s.Name == "saxpy.kd" }) {
		t.Errorf("got %v and %v", symbols, err)
	}
}
