// Package irtest helps tests that start from IR text.
package irtest

import (
	"errors"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/printer"
	"minillc/internal/core/ir/reader"
)

// Read reads a module that must be valid.
func Read(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := reader.Read("in.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Body wraps instructions in a function with parameters of the common types.
func Body(instructions string) string {
	return "define void @f(i1 %c, i16 %h, i32 %a, i64 %b, float %x, double %d, ptr %p, ptr addrspace(1) %g, " +
		"<2 x i1> %m, <2 x i32> %v, <2 x float> %w, <2 x ptr> %ps) {\nentry:\n" + instructions + "\nret void\n}\n"
}

// BodyAsRead reads Body(instructions) and prints those instructions again, a line each.
func BodyAsRead(t testing.TB, instructions string) string {
	t.Helper()
	instrs := Read(t, Body(instructions)).Globals[0].Func.Blocks[0].Instrs
	var lines []string
	for _, v := range instrs[:len(instrs)-1] {
		lines = append(lines, printer.Instruction(v))
	}
	return strings.Join(lines, "\n")
}

// Refused checks that reading fails with the message, at the place that a § in the text marks.
func Refused(t testing.TB, marked, message string) {
	t.Helper()
	before, after, _ := strings.Cut(marked, "§")
	line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
	_, err := reader.Read("in.ll", before+after)
	got, ok := errors.AsType[*ir.Error](err)
	if !ok || got.Line != line || got.Column != column || !strings.Contains(got.Message, message) {
		t.Errorf("reading\n%.400s\ngave %.400v\nwant %d:%d: %s", marked, err, line, column, message)
	}
}

// SameText reports the first line that differs.
func SameText(t testing.TB, got, want string) {
	t.Helper()
	gotLines, wantLines := append(strings.Split(got, "\n"), "<end>"), append(strings.Split(want, "\n"), "<end>")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
			return
		}
	}
}
