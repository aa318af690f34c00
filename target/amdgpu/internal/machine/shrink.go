package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Shrink gives instructions their shortest encodings now that the registers are known, and drops
// comparisons whose answer is already in SCC.
func Shrink(f *Func) {
	kept := f.code[:0]
	for i := range f.code {
		in := &f.code[i]
		switch format := gcn.Describe(in.Op).Format; {
		case format.IsVALU():
			shrinkMultiplyAdd(f.Chip, in)
			shrinkVector(f.Chip, in)
		case format == gcn.SOP:
			if repeatsSCC(kept, in) {
				continue
			}
			shrinkScalar(f.Chip, in)
		}
		kept = append(kept, *in)
	}
	f.code = kept
}

func shrinkVector(chip *gcn.Chip, in *mir.Instr) {
	if !chip.HasShort(in.Op) || !hasShortOperands(chip, in) || !gcn.MasksInVCC(in) {
		return
	}
	// The second source of a short instruction is a VGPR.
	if uses := in.Uses(); len(uses) > 1 && !gcn.IsVGPR(&uses[1]) && !gcn.Describe(in.Op).Is(gcn.OneEncoding) {
		if !gcn.IsVGPR(&uses[0]) || !commuteShort(chip, in) {
			return
		}
	}
	in.Flags |= gcn.Short
}

// commuteShort exchanges the first two sources, if the instruction that results has a short form.
func commuteShort(chip *gcn.Chip, in *mir.Instr) bool {
	twin, ok := chip.Commuted(in.Op)
	if !ok || !chip.HasShort(twin) {
		return false
	}
	uses := in.Uses()
	in.Op, uses[0], uses[1] = twin, uses[1], uses[0]
	return true
}

// hasShortOperands reports whether a short form can express the modifiers and the halves.
func hasShortOperands(chip *gcn.Chip, in *mir.Instr) bool {
	if !chip.Is(gcn.True16) {
		return gcn.IsPlain(in) && chip.ShortFormNames(in)
	}
	for i := range in.Operands {
		if in.Operands[i].Modifier&^mir.High != 0 {
			return false
		}
	}
	return in.Flags&(gcn.Clamp|gcn.FromLanes) == 0 && chip.ShortFormNames(in)
}

// shrinkMultiplyAdd picks the form that adds to its destination, or one with a literal.
func shrinkMultiplyAdd(chip *gcn.Chip, in *mir.Instr) {
	accumulate, addLiteral, multiplyLiteral, ok := gcn.MultiplyAddForms(in.Op)
	if !ok || !gcn.IsPlain(in) || !hasShortOperands(chip, in) {
		return
	}
	t := gcn.Describe(in.Op).Defs[0].Type
	a, b, c := in.Operands[1], in.Operands[2], in.Operands[3]
	if !gcn.IsVGPR(&b) {
		a, b = b, a
	}
	op := in.Op
	switch {
	case !gcn.IsVGPR(&b):
	case sameRegisters(&in.Operands[0], &c):
		op = accumulate
	case chip.IsLiteral(t, &c):
		op = addLiteral
	case chip.IsLiteral(t, &a) && gcn.IsVGPR(&c):
		op, a, b = multiplyLiteral, b, a
	}
	if op != in.Op && chip.Has(op) {
		in.Op, in.Operands[1], in.Operands[2] = op, a, b
	}
}

// shrinkScalar moves a literal that fits 16 bits into the instruction.
func shrinkScalar(chip *gcn.Chip, in *mir.Instr) {
	uses := in.Uses()
	isComparison := gcn.Describe(in.Op).WithConstant != 0
	if in.Op != gcn.SMovB32 && in.Op != gcn.SAddI32 && in.Op != gcn.SMulI32 && !isComparison {
		return
	}
	op, other, constant := in.Op, uses[0], uses[len(uses)-1]
	if constant.Kind != mir.Immediate && len(uses) == 2 {
		op, _ = chip.Commuted(op)
		other, constant = constant, other
	}
	if constant.Kind != mir.Immediate || chip.IsInline(gcn.B32, constant.Imm) {
		return
	}
	fitsSigned, fitsUnsigned := int32(constant.Imm) == int32(int16(constant.Imm)), uint32(constant.Imm) <= 0xffff
	constant.Imm &= 0xffff
	switch {
	case isComparison:
		op = gcn.Describe(op).WithConstant
		unsigned := gcn.Describe(op).Is(gcn.UnsignedConstant)
		if other.Kind == mir.Physical && chip.Has(op) && (unsigned && fitsUnsigned || !unsigned && fitsSigned) {
			in.Op, uses[0], uses[1] = op, other, constant
		}
	case !fitsSigned:
	case op == gcn.SMovB32:
		in.Op, uses[0] = gcn.SMovkI32, constant
	case !sameRegisters(&in.Operands[0], &other):
	case op == gcn.SAddI32:
		in.Op, uses[0], uses[1] = gcn.SAddkI32, constant, other
	default:
		in.Op, uses[0], uses[1] = gcn.SMulkI32, constant, other
	}
}

// repeatsSCC reports whether in compares with zero a result that has just set SCC in the same way.
func repeatsSCC(before []mir.Instr, in *mir.Instr) bool {
	const lookBack = 8
	if in.Op != gcn.SCmpLgU32 && in.Op != gcn.SCmpLgI32 && in.Op != gcn.SCmpLgU64 {
		return false
	}
	if zero := in.Operands[1]; zero.Kind != mir.Immediate || zero.Imm != 0 {
		return false
	}
	for i := len(before) - 1; i >= max(0, len(before)-lookBack); i-- {
		info := gcn.Describe(before[i].Op)
		if info.Is(gcn.WritesSCC|gcn.SideEffects) || overlap(before[i].Defs(), in.Operands[:1]) {
			return info.Is(gcn.SCCIsNonZero) && sameRegisters(&before[i].Operands[0], &in.Operands[0])
		}
	}
	return false
}
