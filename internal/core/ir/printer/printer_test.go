package printer_test

import (
	"os"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/irtest"
	"minillc/internal/core/ir/printer"
)

// The file is in the printer's own form, so anything that the reader loses or the printer garbles shows.
func TestRoundTrip(t *testing.T) {
	text, err := os.ReadFile("testdata/everything.ll")
	if err != nil {
		t.Fatal(err)
	}
	irtest.SameText(t, printer.Module(irtest.Read(t, string(text))), strings.ReplaceAll(string(text), "\r\n", "\n"))
}

func TestInstruction(t *testing.T) {
	f := irtest.Read(t, "define i8 @f(i8 %a) {\n %b = shl nuw i8 %a, 255\n ret i8 %b\n}").Globals[0].Func
	irtest.SameText(t, printer.Instruction(f.Blocks[0].Instrs[0]), "%b = shl nuw i8 %a, -1")
}

func TestClashingNamesAreMadeDistinct(t *testing.T) {
	f := irtest.Read(t, "define i8 @f(i8 %a) {\n %b = add i8 %a, 1\n %c = add i8 %b, %a\n ret i8 %c\n}").Globals[0].Func
	f.Blocks[0].Name = "5"
	f.Blocks[0].Instrs[0].Name, f.Blocks[0].Instrs[1].Name = "a", "3"
	instrs := irtest.Read(t, printer.Func(f)).Globals[0].Func.Blocks[0].Instrs
	if sum := instrs[1]; sum.Args[0] != instrs[0] || sum.Args[1].Op != ir.Param {
		t.Errorf("the operands were mixed up:\n%s", printer.Func(f))
	}
}
