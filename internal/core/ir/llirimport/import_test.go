package llirimport_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/llir/llvm/asm"
	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/irtest"
	"minillc/internal/core/ir/llirimport"
	"minillc/internal/core/ir/printer"
)

func mustImport(t *testing.T, from *llir.Module) *ir.Module {
	t.Helper()
	m, err := llirimport.Import(t.Context(), from)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestSameAsTheReader(t *testing.T) {
	text, err := os.ReadFile("testdata/typed.ll")
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := asm.ParseBytes("typed.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	irtest.SameText(t, printer.Module(mustImport(t, parsed)), printer.Module(irtest.Read(t, string(text))))
}

// llir has cached a type in address space 0 for each of these values by the time that the space is set.
func TestStaleTypesAreRecomputed(t *testing.T) {
	m := llir.NewModule()
	tile := m.NewGlobalDef("tile", constant.NewUndef(types.I32))
	tile.AddrSpace = 3
	f := m.NewFunc("f", types.Void)
	entry, loop := f.NewBlock(""), f.NewBlock("loop")
	slot := entry.NewAlloca(types.I32)
	slot.AddrSpace = 5
	entry.NewBr(loop)
	cursor := loop.NewPhi(llir.NewIncoming(slot, entry))
	next := loop.NewGetElementPtr(types.I32, cursor, constant.NewInt(types.I32, 1))
	cursor.Incs = append([]*llir.Incoming{llir.NewIncoming(next, loop)}, cursor.Incs...)
	loop.NewStore(loop.NewLoad(types.I32, tile), next)
	loop.NewBr(loop)
	irtest.SameText(t, printer.Func(mustImport(t, m).Globals[1].Func), `define void @f() {
0:
  %1 = alloca i32, addrspace(5)
  br label %loop
loop:
  %2 = phi ptr addrspace(5) [ %3, %loop ], [ %1, %0 ]
  %3 = getelementptr i32, ptr addrspace(5) %2, i32 1
  %4 = load i32, ptr addrspace(3) @tile
  store i32 %4, ptr addrspace(5) %3
  br label %loop
}
`)
}

func TestFloatsAreRoundedToNearest(t *testing.T) {
	for _, test := range []struct {
		typ   *types.FloatType
		value float64
		want  string
	}{
		{types.Float, 0.1, "3dcccccd"}, {types.Float, 1e39, "7f800000"}, {types.Float, 1e-46, "0"},
		{types.Float, math.Copysign(0, -1), "80000000"}, {types.Float, math.NaN(), "7fc00000"},
		{types.Half, 2049, "6800"}, {types.Half, 2051, "6802"}, {types.Half, 2047.5, "6800"}, {types.Half, 65520, "7c00"},
		{types.Double, 5e-324, "1"}, {types.Double, -0.1, "bfb999999999999a"},
		{types.FP128, 1.5, "3fff8000000000000000000000000000"},
	} {
		m := llir.NewModule()
		m.NewGlobalDef("g", constant.NewFloat(test.typ, test.value))
		v := mustImport(t, m).Globals[0].Init
		got := fmt.Sprintf("%x", v.Bits)
		if v.More != nil {
			got = v.More.Big.Text(16)
		}
		if got != test.want {
			t.Errorf("%s %v has bits %s, want %s", test.typ, test.value, got, test.want)
		}
	}
}

func TestMistakesAreErrors(t *testing.T) {
	one := constant.NewInt(types.I32, 1)
	for want, build := range map[string]func(*llir.Module, *llir.Block){
		"does not end in a terminator":             func(_ *llir.Module, b *llir.Block) { b.Term = nil },
		"in @f: the second operand has type 'i64'": func(_ *llir.Module, b *llir.Block) { b.NewAdd(one, constant.NewInt(types.I64, 1)) },
		"is not a value of this function":          func(_ *llir.Module, b *llir.Block) { b.NewAdd(one, llir.NewAdd(one, one)) },
		"'@g' is not in this module":               func(_ *llir.Module, b *llir.Block) { b.NewCall(llir.NewFunc("g", types.Void)) },
		"a block that is not in this function":     func(_ *llir.Module, b *llir.Block) { b.NewBr(llir.NewBlock("")) },
		"an operand is missing":                    func(_ *llir.Module, b *llir.Block) { b.NewAdd(one, one).Y = nil },
		"the module is incomplete":                 func(m *llir.Module, _ *llir.Block) { m.Globals = append(m.Globals, nil) },
		"redefinition of '@f'":                     func(m *llir.Module, _ *llir.Block) { m.NewGlobalDef("f", one) },
		"depends on itself":                        func(_ *llir.Module, b *llir.Block) { sum := b.NewAdd(one, one); sum.X = sum },
		"nesting deeper": func(m *llir.Module, _ *llir.Block) {
			sum := constant.NewAdd(one, one)
			m.NewGlobalDef("g", sum)
			sum.X = sum
		},
	} {
		m := llir.NewModule()
		b := m.NewFunc("f", types.Void).NewBlock("")
		b.NewRet(nil)
		build(m, b)
		if _, err := llirimport.Import(t.Context(), m); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
