package gcn

import "minillc/internal/core/mir"

// CanPair reports whether the registers of two short instructions let them be the halves of a v_dual pair.
func (c *Chip) CanPair(x, y *mir.Instr) bool {
	return (x.Operands[0].Reg^y.Operands[0].Reg)&1 != 0 && c.ShareScalarSources(x, y) && !banksConflict(x, y) &&
		!banksConflict(y, x)
}

// banksConflict reports whether a VGPR source of a is read through the same port as one of b.
func banksConflict(a, b *mir.Instr) bool {
	conflict := func(i, j int, banks mir.Reg) bool {
		p, q := a.Uses(), b.Uses()
		return i < len(p) && j < len(q) && IsVGPR(&p[i]) && IsVGPR(&q[j]) && (p[i].Reg-q[j].Reg)%banks == 0
	}
	// The addend of v_fmamk_f32 is encoded as a second source.
	return conflict(0, 0, 4) || conflict(1, 1, 4) || conflict(2, 2, 2) || a.Op == VFmamkF32 && conflict(2, 1, 4)
}

// ShareScalarSources reports whether a pair stays within one literal and two scalar sources in all.
func (c *Chip) ShareScalarSources(x, y *mir.Instr) bool {
	var seen [2]*mir.Operand
	count, literals := 0, 0
	for _, in := range [...]*mir.Instr{x, y} {
	sources:
		for i := range in.Uses() {
			o, slot := &in.Uses()[i], Describe(in.Op).Sources[i]
			isLiteral := slot.Class == Encoded || c.IsLiteral(slot.Type, o)
			if IsVGPR(o) || o.Kind == mir.Immediate && !isLiteral {
				continue
			}
			for _, earlier := range seen[:count] {
				if o.Kind == mir.Physical && sameRegisters(nil, earlier, o) ||
					isLiteral && earlier.Kind == o.Kind && earlier.Imm == o.Imm {
					continue sources
				}
			}
			if isLiteral {
				literals++
			}
			if count == len(seen) || literals > 1 {
				return false
			}
			seen[count] = o
			count++
		}
	}
	return true
}
