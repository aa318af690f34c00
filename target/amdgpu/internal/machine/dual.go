package machine

import (
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/target/amdgpu/internal/gcn"
)

// dualWindow is how far ahead an instruction looks for a partner.
const dualWindow = 16

// PairDual joins independent short vector instructions into pairs that issue together.
func PairDual(f *Func) {
	if !f.Chip.Is(gcn.DualIssue) {
		return
	}
	kept := f.code[:0]
	for i := range f.code {
		if canPair(&f.code[i]) {
			findPartner(f, i)
		}
		if f.code[i].Op != removed {
			kept = append(kept, f.code[i])
		}
	}
	f.code = kept
}

func canPair(in *mir.Instr) bool {
	return in.Flags == gcn.Short && gcn.Describe(in.Op).Is(gcn.DualX|gcn.DualY)
}

// findPartner pairs code[i] with a later instruction, if either can pass those between. Only the
// earlier one may pass a memory access, since the later could bring the wait for a load forward.
func findPartner(f *Func, i int) {
	first, mayRise := &f.code[i], true
	var read, written regalloc.RegSet // by those between
	for j := i + 1; j < min(i+1+dualWindow, len(f.code)); j++ {
		second := &f.code[j]
		if second.Op == removed {
			continue
		}
		if format := gcn.Describe(second.Op).Format; format.IsVMEM() || format == gcn.DS || format == gcn.SMEM {
			mayRise = false
		} else if !isMovableALU(second) {
			return
		}
		if canPair(second) && (first.Operands[0].Reg^second.Operands[0].Reg)&1 != 0 &&
			!overlap(first.Defs(), second.Uses()) {
			rises := mayRise && canPass(second, &read, &written)
			if (rises || canPass(first, &read, &written)) && joinPair(f, first, second) {
				second.Op = removed
				if !rises {
					*first, *second = *second, *first
				}
				return
			}
		}
		addRegisters(&written, second.Defs())
		addRegisters(&read, second.Uses())
	}
}

// isMovableALU reports whether vector instructions that share no register with in may pass it.
func isMovableALU(in *mir.Instr) bool {
	info := gcn.Describe(in.Op)
	return (info.Format.IsVALU() || info.Format.IsSALU()) && !info.Is(gcn.SideEffects|gcn.WritesEXEC) &&
		!touches(in.Defs(), gcn.EXEC, 2)
}

// canPass reports whether an instruction is independent of others that read and write these registers.
func canPass(in *mir.Instr, read, written *regalloc.RegSet) bool {
	return !namesAny(in.Operands, written) && !namesAny(in.Defs(), read)
}

func addRegisters(set *regalloc.RegSet, operands []mir.Operand) {
	for i := range operands {
		if o := &operands[i]; o.Kind == mir.Physical {
			set.Add(o.Reg, int(o.Size))
		}
	}
}

func namesAny(operands []mir.Operand, set *regalloc.RegSet) bool {
	for i := range operands {
		o := &operands[i]
		for r := o.Reg; o.Kind == mir.Physical && r < o.Reg+mir.Reg(o.Size); r++ {
			if set.Has(r) {
				return true
			}
		}
	}
	return false
}

// joinPair makes first a pair of itself and second, if the register banks allow it.
func joinPair(f *Func, first, second *mir.Instr) bool {
	x, y := first, second
	if !gcn.Describe(x.Op).Is(gcn.DualX) {
		x, y = y, x
	}
	if !gcn.Describe(x.Op).Is(gcn.DualX) || !f.Chip.ShareScalarSources(x, y) {
		return false
	}
	// Exchanging the sources of either half changes which of them meet.
	for _, commute := range [...]*mir.Instr{nil, x, y, x} {
		if commute != nil && (len(commute.Uses()) < 2 || !gcn.IsVGPR(&commute.Uses()[0]) || !commuteShort(f.Chip, commute)) {
			continue
		}
		if f.Chip.CanPair(x, y) {
			var buffer [8]mir.Operand
			operands := append(append(append(buffer[:0], x.Operands[0], y.Operands[0]), x.Uses()...), y.Uses()...)
			pair := f.mir.NewInstr(x.Op, 2, operands...)
			pair.Flags, pair.Pos = gcn.Dual, f.Source.Join(x.Pos, y.Pos)
			gcn.SecondHalf.Set(&pair, y.Op)
			*first = pair
			return true
		}
	}
	return false
}

// halves returns the two instructions of a pair. Their operands are copied into the buffers.
func halves(pair *mir.Instr, xBuffer, yBuffer *[4]mir.Operand) (x, y mir.Instr) {
	split := len(gcn.Describe(pair.Op).Sources)
	x = mir.Instr{
		Op: pair.Op, NumDefs: 1, Flags: gcn.Dual,
		Operands: append(append(xBuffer[:0], pair.Operands[0]), pair.Uses()[:split]...),
	}
	y = mir.Instr{
		Op: gcn.SecondHalf.Of(pair), NumDefs: 1, Flags: gcn.Dual,
		Operands: append(append(yBuffer[:0], pair.Operands[1]), pair.Uses()[split:]...),
	}
	return x, y
}
