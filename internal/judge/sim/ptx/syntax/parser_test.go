package syntax

import (
	"fmt"
	"strings"
	"testing"

	"minillc/internal/judge/sim"
)

func TestReadsDeclarationsAndDropsDebugInformation(t *testing.T) {
	m, err := Parse(sim.Source{Name: "a.ptx", Text: "\ufeff.version 8.0\r\n" + `.target sm_80, debug /* two
lines */ .file 1 "a \" b.cu"
.const .align 8 .f32 m[][2] = {{1.5e+0, -0f3F800000}, {017, 0x1E+1U}};
.entry k(.param .u64 .ptr .global .align 1 p) .maxntid 8, 4 {
	.loc 1 2 3, function_name $L__info, inlined_at 1 2 3
	.pragma "nounroll";
	@!%p ld.global.L1::evict_last.v2.b32 {a, _}, [%rd1+-8]; // a comment
}
.section .debug_info { .b8 1 $L: .b64 $L }`})
	if err != nil {
		t.Fatal(err)
	}
	v, k := m.Variables[0], m.Functions[0]
	in := k.Body.Statements[0].(*Instruction)
	got := fmt.Sprintf("%s %v %d %x %x %d %d|%d %v|%d %v %s %d %d", m.Target, v.Space, v.Size, v.Init[0].Bits, v.Init[1].Bits, v.Init[2].Bits, v.Init[3].Bits,
		k.Params[0].Align, k.MaxThreads, in.Line, in.Guard.Negated, in.Opcode, len(in.Operands[0].Elements), int64(in.Operands[1].Bits))
	if want := "sm_80 const 16 3ff8000000000000 bf800000 15 31|8 [8 4]|8 true ld.global.L1::evict_last.v2.b32 2 -8"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestErrorsAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		".global .u24 x;":                       `expected a type, found ".u24"`,
		".global .align 3 .u8 x;":               "alignment 3",
		".global .u8 x[1] = {1, 2};":            "more initial values",
		".shared .u8 x = 1;":                    "cannot have an initialiser",
		".global .u64 x[65536][65536];":         "4 GiB",
		".address_size 32":                      "32-bit addresses",
		".func f() { ret;":                      "at the end of the file",
		".func f() { mov.b32 a, 0f12; }":        "expected a number",
		".func f() " + strings.Repeat("{", 999): "nested more than",
	} {
		_, err := Parse(sim.Source{Name: "a.ptx", Text: ".version 8.0\n" + text})
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "a.ptx:2: error: ") || !strings.Contains(got, want) {
			t.Errorf("%.40s: got %s, want an error at line 2 with %q", text, got, want)
		}
	}
}
