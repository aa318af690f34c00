package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func TestGeneratedFileIsCurrent(t *testing.T) {
	text, err := os.ReadFile("../../instructions.txt")
	if err != nil {
		t.Fatal(err)
	}
	opcodes, err := os.ReadFile("../../opcodes.txt")
	if err != nil {
		t.Fatal(err)
	}
	want, err := generate(string(text), string(opcodes))
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../instructions_gen.go")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Error("instructions_gen.go is stale: run go generate")
	}
}

func TestMistakesAreLocated(t *testing.T) {
	for row, want := range map[string]string{
		"v_x b32 = b33":        `instructions.txt:2: unknown operand "b33"`,
		"v_x b32 = b32 ; fast": `instructions.txt:2: unknown attribute "fast"`,
		"v_x b32 = b32":        "opcodes.txt has no line for v_x",
	} {
		if _, err := generate("[vop1]\n"+row, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", row, err, want)
		}
	}
}
