package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Verify reports the first instruction that does not match its row or that the chip cannot encode.
func (f *Func) Verify() (err error) {
	check := func(in *mir.Instr) {
		if err != nil {
			return
		}
		if fault := fault(f, in); fault != "" {
			err = &Error{in.Pos, "invalid machine code: " + describe(f, in) + ": " + fault}
		}
	}
	if !f.lowered {
		f.eachSelected(check)
	}
	for i := range f.code {
		check(&f.code[i])
	}
	return err
}

// fault says what is wrong with an instruction, or nothing.
func fault(f *Func, in *mir.Instr) string {
	info := gcn.Describe(in.Op)
	if kind := in.PayloadKind(); kind != mir.NoPayload && kind != gcn.PayloadOf(in) {
		return "it holds the wrong kind of payload"
	}
	if in.Flags&gcn.Dual != 0 {
		x, y := halves(in, new([4]mir.Operand), new([4]mir.Operand))
		x.Flags, y.Flags = 0, 0
		return fault(f, &x) + fault(f, &y)
	}
	if info.Format == gcn.Pseudo || in.Op == gcn.SSwappcB64 || in.Op == gcn.SSetpcB64 {
		return ""
	}
	defs := info.Defs
	inPlace := slices.ContainsFunc(in.Uses(), isInPlace)
	if int(in.NumDefs) == len(defs)-1 && (inPlace || defs[0].Optional) {
		defs = defs[1:]
	}
	switch {
	case !f.Chip.Has(in.Op):
		return f.Chip.Name + " has no such instruction"
	case int(in.NumDefs) != len(defs):
		return "wrong number of definitions"
	case !f.Chip.Encodable(f.mir, in):
		return "its sources, modifiers or offset cannot be encoded"
	}
	for i, slot := range slices.Concat(defs, info.Sources)[:len(in.Operands)] {
		o, size := &in.Operands[i], f.Chip.Size(slot.Type)
		if info.Format == gcn.Global && i == len(defs) && hasScalarBase(in) {
			size = 1
		}
		if i == len(defs) && in.Flags&gcn.Indexed != 0 && o.Size == 2 {
			size = 2
		}
		if (o.Kind == mir.Virtual || o.Kind == mir.Physical) && int(o.Size) != size && slot.Type != gcn.Array {
			return "an operand has the wrong size"
		}
		if i < len(defs) && gcn.IsVGPR(o) != (slot.Class == gcn.VGPR) {
			return "a definition is in the wrong bank"
		}
	}
	return ""
}

func hasScalarBase(in *mir.Instr) bool {
	return slices.ContainsFunc(in.Uses(), func(o mir.Operand) bool { return o.Kind != mir.Absent && !gcn.IsVGPR(&o) })
}
