package gcn

import (
	"testing"

	"minillc/internal/core/mir"
)

func TestLookupFindsEveryRow(t *testing.T) {
	for op := mir.FirstTarget; op < NumOps; op++ {
		if got, ok := Lookup(Describe(op).Name); !ok || got != op {
			t.Errorf("Lookup(%s) = %d, %t; want %d", Describe(op).Name, got, ok, op)
		}
		if twin := table[op].twin; twin != 0 && table[twin].twin != op {
			t.Errorf("%s and %s are not each other's twins", table[op].Name, table[twin].Name)
		}
	}
	if _, ok := Lookup("v_add_u33"); ok {
		t.Error("found an instruction that does not exist")
	}
}

func TestCommuted(t *testing.T) {
	chip := FindChip("gfx900")
	for op, want := range map[mir.Op]mir.Op{
		VCmpLtF32: VCmpGtF32, VCmpNgeF32: VCmpNleF32, VCmpLgF32: VCmpLgF32, VSubF32: VSubrevF32, VAddU32: VAddU32,
		SCmpLeU32: SCmpGeU32, VLshlrevB32: 0, VCndmaskB32: 0, VCmpClassF32: 0,
	} {
		if got, ok := chip.Commuted(op); ok != (want != 0) || ok && got != want {
			t.Errorf("%s commutes to %s, %t", table[op].Name, table[got].Name, ok)
		}
	}
}

func TestCalleeSaved(t *testing.T) {
	for r, want := range map[mir.Reg]bool{
		S(29): false, S(34): true, S(39): true, S(40): false, S(48): true, S(95): false, S(96): true, S(105): true, VCC: false,
		V(8): false, V(39): false, V(40): true, V(47): true, V(48): false, V(56): true, V(255): true,
	} {
		if CalleeSaved(r) != want {
			t.Errorf("CalleeSaved(%d) = %t", r, !want)
		}
	}
}

func TestEncodable(t *testing.T) {
	var f mir.Func
	f.Reset(0)
	v, w, s, r := f.NewTuple(mir.Vector, 1), f.NewTuple(mir.Vector, 1), f.NewTuple(mir.Scalar, 1), f.NewTuple(mir.Scalar, 1)
	pair, scalarPair := f.NewTuple(mir.Vector, 2), f.NewTuple(mir.Scalar, 2)
	k, absent := mir.Imm(1000), mir.Operand{}
	with := func(o mir.Operand, m mir.Modifier) mir.Operand { o.Modifier = m; return o }
	for i, c := range []struct {
		op       mir.Op
		operands []mir.Operand
		offset   int32
		want     [3]bool // on gfx700, gfx900 and gfx1100
	}{
		{VAddF32, []mir.Operand{v, s, s}, 0, [3]bool{true, true, true}},
		{VAddF32, []mir.Operand{v, s, r}, 0, [3]bool{false, false, true}},
		{VAddF32, []mir.Operand{v, w, k}, 0, [3]bool{true, true, true}},
		{VAddF32, []mir.Operand{v, with(w, mir.Neg), k}, 0, [3]bool{false, false, true}},
		{VAddF32, []mir.Operand{v, mir.Imm(0x3e22f983), s}, 0, [3]bool{false, true, true}},
		{VAndB32, []mir.Operand{v, with(w, mir.Neg), w}, 0, [3]bool{}},
		{VLshlrevB32, []mir.Operand{v, w, k}, 0, [3]bool{true, false, true}},
		{VFmaF32, []mir.Operand{v, w, k, mir.Imm(1001)}, 0, [3]bool{}},
		{VMadF32, []mir.Operand{v, w, k, w}, 0, [3]bool{true, true, false}},
		{VCmpEqU32, []mir.Operand{scalarPair, k, w}, 0, [3]bool{false, false, true}},
		{VCmpEqU32, []mir.Operand{scalarPair.In(VCC), k, w}, 0, [3]bool{true, true, true}},
		{VCndmaskB32, []mir.Operand{v, s, w, scalarPair}, 0, [3]bool{false, false, true}},
		{VLshlrevB64, []mir.Operand{pair, s, scalarPair}, 0, [3]bool{}},
		{VAddF64, []mir.Operand{pair, pair, mir.Imm(0x4024 << 48)}, 0, [3]bool{false, false, true}},
		{VAddF64, []mir.Operand{pair, pair, mir.Imm(0x4024<<48 | 1)}, 0, [3]bool{}},
		{VAddF16, []mir.Operand{v, with(w, mir.High), w}, 0, [3]bool{false, true, true}},
		{VAddF16, []mir.Operand{v, k, with(w, mir.High)}, 0, [3]bool{false, false, true}},
		{SAddU32, []mir.Operand{s, k, k}, 0, [3]bool{true, true, true}},
		{SAddU32, []mir.Operand{s, k, w}, 0, [3]bool{}},
		{SMovB64, []mir.Operand{scalarPair, mir.Imm(1 << 31)}, 0, [3]bool{}},
		{SLoadDword, []mir.Operand{s, scalarPair, r}, 4, [3]bool{false, true, true}},
		{SLoadDword, []mir.Operand{s, scalarPair, absent}, 2, [3]bool{}},
		{FlatLoadDword, []mir.Operand{v, pair}, 4, [3]bool{false, true, true}},
		{GlobalLoadDword, []mir.Operand{v, pair, absent}, -4096, [3]bool{false, true, true}},
	} {
		in := f.NewInstr(c.op, 1, c.operands...)
		ByteOffset.Set(&in, c.offset)
		for j, name := range []string{"gfx700", "gfx900", "gfx1100"} {
			if got := FindChip(name).Encodable(&f, &in); got != c.want[j] {
				t.Errorf("case %d, %s on %s: Encodable = %t", i, table[c.op].Name, name, got)
			}
		}
	}
}
