package gcn

import (
	"math"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/fp"
	"minillc/internal/judge/sim/gcn/alu"
)

// This file refuses the commonest operands that have no encoding, so that a
// run without an assembler at hand still notices them.

// isInline reports whether a constant needs no literal word.
func (c *chip) isInline(bits uint64, t alu.Type) bool {
	if n := alu.SignExtend(bits, t.Bits()); -16 <= n && n <= 64 {
		return true
	}
	f := t.Format()
	return slices.Contains([]float64{0.5, 1, 2, 4}, math.Abs(f.Float64(bits&(f.SignBit()<<1-1)))) ||
		c.inlineInverseTwoPi && bits == f.Convert(fp.F64, inverseTwoPi, fp.NearestEven)
}

// checkScalarSources counts what the operations of one instruction take from outside the VGPRs.
func (d *decoder) checkScalarSources(parts ...*operation) {
	sgprs, literals := map[reg]bool{}, map[uint64]bool{}
	limit := d.chip.scalarSources
	for _, o := range parts {
		for i, t := range o.op.Src {
			if o.src[i].widenToFull {
				t = alu.F16
			}
			if src := &o.src[i]; src.kind == scalar && src.reg != null {
				sgprs[src.reg] = true
			} else if src.literal && !d.chip.isInline(src.value, t) {
				literals[src.value] = true
			}
		}
		if o.maskIn.kind == scalar && o.maskIn.reg != null {
			sgprs[o.maskIn.reg] = true
		}
		if o.op.Unit == alu.Wide && o.dst.wide { // a 64-bit shift
			limit = 1
		}
	}
	switch {
	case len(literals) > 1:
		d.fail(sim.Malformed, "an instruction can hold only one literal")
	case len(literals) > 0 && (d.sdwa || parts[0].shuffle != nil || !d.chip.longLiterals && !d.mayBeShort(parts[0])):
		d.fail(sim.Malformed, "this form of %s cannot hold a literal on this processor", d.mnemonic)
	case len(sgprs)+len(literals) > limit:
		d.fail(sim.Malformed, "%s has %d scalar sources, but can have only %d", d.mnemonic,
			len(sgprs)+len(literals), limit)
	}
}

// mayBeShort is false if the instruction is sure to need one of the 64-bit encodings.
func (d *decoder) mayBeShort(o *operation) bool {
	if o.op.Has(alu.HoldsFactor) {
		return true
	}
	return !d.long && !o.clamp && o.scale == 0 && (len(o.op.Src) < 3 || o.op.Has(alu.Accumulates)) &&
		(len(o.op.Src) < 2 || o.src[1].kind == vector)
}

// checkBanks requires the halves of a VOPD instruction to use different register banks.
func (d *decoder) checkBanks(x, y *operation) {
	clash := func(a, b *operand, banks reg) {
		if a.kind == vector && b.kind == vector && a.reg%banks == b.reg%banks {
			d.fail(sim.Malformed, "%v and %v are in the same bank, so they cannot be paired", a.reg, b.reg)
		}
	}
	clash(&x.dst, &y.dst, 2)
	if d.chip.features&alu.GFX12 != 0 && len(x.op.Src) == 1 && len(y.op.Src) == 1 {
		return // the second of two moves reads by another way
	}
	for i, banks := range []reg{4, 4, 2} {
		clash(&x.src[i], &y.src[i], banks)
	}
}

// checkRegister requires a register that the processor can name. A pair of
// SGPRs starts at an even one, and a longer tuple at a multiple of four.
func (d *decoder) checkRegister(s span) {
	switch pair := s.first &^ 1; {
	case s.count > 1 && s.first < flatScratch && int(s.first)%min(s.count+s.count%2, 4) != 0:
		d.fail(sim.Malformed, "%d SGPRs cannot start at %v", s.count, s.first)
	case s.count > 1 && s.first.isVector() && d.chip.accumulators && (s.first-v0)%2 != 0:
		d.fail(sim.Malformed, "%d registers cannot start at %v on this processor", s.count, s.first)
	case s.halves != bothHalves && !d.chip.namesHalves:
		d.fail(sim.Malformed, "this processor cannot name half of %v", s.first)
	case pair == null && !d.chip.nullRegister, pair == xnackMask && !d.chip.xnack,
		pair == flatScratch && d.chip.scratch >= addressBySetreg, s.first >= a0 && !d.chip.accumulators:
		d.fail(sim.Malformed, "%v is not a register of this processor", s.first)
	}
}

// offset consumes an offset modifier whose field holds the values from least up to, but not including, limit.
func (d *decoder) offset(name string, least, limit int64) int64 {
	return d.inRange(name, d.number(name, 0), least, limit)
}

func (d *decoder) inRange(name string, n, least, limit int64) int64 {
	if n < least || n >= limit {
		d.fail(sim.Malformed, "%s %d is out of range for %s", name, n, d.mnemonic)
	}
	return n
}

func (d *decoder) memoryOffset(family string) int64 {
	switch family {
	case "buffer":
		return d.offset("offset", 0, d.chip.bufferOffsets)
	case "flat":
		if !d.chip.signedScratch {
			return d.offset("offset", 0, d.chip.flatOffsets)
		}
	}
	return d.offset("offset", -d.chip.flatOffsets, d.chip.flatOffsets)
}
