package encode

import (
	"strings"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

const (
	prefixVOPC = 0x7c << 24
	prefixVOP1 = 0x7e << 24
	prefixDual = 0xc8 << 24
	firstVOP2  = 0x100 // among the opcodes of long forms, which start with the comparisons
)

func (e *Encoder) vector(in *mir.Instr) {
	info := gcn.Describe(in.Op)
	isLaneAccess := in.Op == gcn.VReadlaneB32 || in.Op == gcn.VWritelaneB32
	switch {
	case info.Format == gcn.VOP3P, in.Op == gcn.VAccvgprReadB32, in.Op == gcn.VAccvgprWriteB32:
		e.packed(in)
	case gcn.IsDPP(in):
		pattern, rows, banks, zeroIfMissing := gcn.LanePattern.Of(in).Split()
		e.emit(e.shortFields(in)|dppFollows,
			e.shortSource(in, 0)&255|pattern<<8|bit(zeroIfMissing)<<19|banks<<24|rows<<28)
	case info.Payload == mir.PayloadKind(gcn.LanePicks):
		e.emit(e.shortFields(in)|dpp8Follows, e.shortSource(in, 0)&255|uint32(gcn.LanePicks.Of(in))<<8)
	case e.chip.NeedsSDWA(in):
		e.subDword(in, gcn.Selections.Of(in).Dest(), gcn.SelectOf)
	case info.Payload == mir.PayloadKind(gcn.BytePart) && !info.Is(gcn.WritesPart) && e.chip.Is(gcn.SDWA):
		e.subDword(in, gcn.Dword, convertedPart)
	case in.Flags&gcn.Short != 0, info.Is(gcn.OneEncoding), isLaneAccess && e.layout.hasShortLaneAccess:
		e.emit(e.shortFields(in) | e.shortSource(in, 0))
	default:
		e.long(in)
	}
}

// shortFields returns a short instruction without its first source.
func (e *Encoder) shortFields(in *mir.Instr) uint32 {
	switch opcode := e.chip.Opcode(in.Op); {
	case opcode < firstVOP2:
		return prefixVOPC | opcode<<17 | e.secondSource(in)<<9
	case opcode < e.layout.firstVOP1:
		return (opcode-firstVOP2)<<25 | e.shortOperand(in, 0)&255<<17 | e.secondSource(in)<<9
	case in.NumDefs == 0:
		return prefixVOP1 | (opcode-e.layout.firstVOP1)<<9
	default:
		return prefixVOP1 | e.shortOperand(in, 0)&255<<17 | (opcode-e.layout.firstVOP1)<<9
	}
}

func (e *Encoder) shortSource(in *mir.Instr, source int) uint32 {
	if in.Op == gcn.VSwapB32 {
		return e.shortOperand(in, 1)
	}
	if source >= len(in.Uses()) {
		return 0
	}
	return e.shortOperand(in, int(in.NumDefs)+source)
}

// secondSource returns its eight bits, and takes a literal that the instruction always has.
func (e *Encoder) secondSource(in *mir.Instr) (field uint32) {
	slots := gcn.Describe(in.Op).Sources
	for source := len(slots) - 1; source > 0; source-- {
		if number := e.shortSource(in, source); slots[source].Class != gcn.Encoded {
			field = number & 255
		}
	}
	return field
}

func (e *Encoder) shortOperand(in *mir.Instr, i int) uint32 {
	const highHalf = 128
	if in.Operands[i].Modifier&mir.High != 0 && e.chip.Is(gcn.True16) {
		return e.source(in, i) | highHalf
	}
	return e.source(in, i)
}

// convertsPair reports whether a conversion of 8-bit floats takes half of a register, and not one byte.
func convertsPair(in *mir.Instr) bool { return strings.Contains(gcn.Describe(in.Op).Name, "_pk_") }

func convertedPart(in *mir.Instr, _ int) gcn.Select {
	if convertsPair(in) {
		return gcn.Word0 + gcn.Select(gcn.BytePart.Of(in)/2)
	}
	return gcn.Byte0 + gcn.Select(gcn.BytePart.Of(in))
}

func (e *Encoder) subDword(in *mir.Instr, written gcn.Select, read func(*mir.Instr, int) gcn.Select) {
	// The hardware counts from the lowest byte, and the whole dword comes last.
	number := func(s gcn.Select) uint32 { return (uint32(s&^gcn.SignExtend) + 6) % 7 }
	extra := e.shortSource(in, 0) & 255
	if gcn.Describe(in.Op).Format != gcn.VOPC {
		extra |= number(written)<<8 | bit(in.Flags&gcn.Clamp != 0)<<13
	} else if in.Operands[0].Reg != gcn.VCC {
		extra |= (e.field(&in.Operands[0]) | 128) << 8
	}
	for i := range min(len(in.Uses()), 2) {
		o, part := &in.Uses()[i], read(in, i)
		fields := number(part) | bit(part&gcn.SignExtend != 0)<<3 | bit(o.Modifier&mir.Neg != 0)<<4 |
			bit(o.Modifier&mir.Abs != 0)<<5
		extra |= (fields | bit(!gcn.IsVGPR(o))<<7) << (16 + 8*i)
	}
	e.emit(e.shortFields(in)|sdwaFollows, extra)
}

// sources holds the three sources of a long instruction, and a bit for each of them in every set of modifiers.
type sources struct{ numbers, neg, abs, negHigh, high, lowForHigh uint32 }

func (e *Encoder) longSources(in *mir.Instr) (s sources) {
	info := gcn.Describe(in.Op)
	count := len(info.Sources) - int(bit(info.Is(gcn.Tied|gcn.ImpliesVCC) && !info.Is(gcn.Matrix)))
	_, swapped := e.chip.Spelling(in.Op)
	for i := range count {
		place, modifier := i^int(bit(swapped)), in.Uses()[i].Modifier
		has := func(m mir.Modifier) uint32 { return bit(modifier&m != 0) << place }
		s.numbers |= e.source(in, int(in.NumDefs)+i) << (9 * place)
		s.neg, s.abs, s.negHigh = s.neg|has(mir.Neg), s.abs|has(mir.Abs), s.negHigh|has(mir.NegHigh)
		s.high, s.lowForHigh = s.high|has(mir.High), s.lowForHigh|has(mir.LowForHigh)
	}
	return s
}

func (e *Encoder) long(in *mir.Instr) {
	info, s := gcn.Describe(in.Op), e.longSources(in)
	opSel := s.high | bit(in.Operands[0].Modifier&mir.High != 0)<<3
	switch info.Payload {
	case mir.PayloadKind(gcn.Options):
		chosen, _ := gcn.Options.Of(in).Split()
		opSel = uint32(chosen)
	case mir.PayloadKind(gcn.BytePart):
		opSel = bytePartBits(in)
	}
	first := e.layout.longPrefix | e.chip.Opcode(in.Op)<<e.layout.longOpcode |
		bit(in.Flags&gcn.Clamp != 0)<<e.layout.longClamp | e.field(&in.Operands[0])
	if in.NumDefs == 2 {
		first |= e.field(&in.Operands[1]) << 8
	} else {
		first |= s.abs<<8 | opSel<<11
	}
	e.emit(first, s.numbers|s.neg<<29)
}

// bytePartBits returns the op_sel that chooses the part of a conversion of 8-bit floats.
func bytePartBits(in *mir.Instr) uint32 {
	part := uint32(gcn.BytePart.Of(in))
	if gcn.Describe(in.Op).Is(gcn.WritesPart) {
		return part << 2
	}
	return part>>1 | part&1<<1
}

func (e *Encoder) packed(in *mir.Instr) {
	info, s := gcn.Describe(in.Op), e.longSources(in)
	isAGPR := func(o mir.Operand) uint32 { return bit(o.Kind == mir.Physical && o.Reg >= gcn.FirstAccumulator) }
	first := e.layout.packedPrefix | e.chip.Opcode(in.Op)<<16 | e.field(&in.Operands[0])
	opSelHigh := 7 &^ s.lowForHigh
	switch {
	case info.Payload == mir.PayloadKind(gcn.Broadcasts):
		b := uint32(gcn.Broadcasts.Of(in))
		first |= b&7<<8 | b>>4&15<<11 | isAGPR(in.Operands[0])<<15
		e.emit(first, s.numbers|isAGPR(in.Operands[1])<<27|isAGPR(in.Operands[2])<<28|b>>8<<29)
		return
	case info.Payload == mir.PayloadKind(gcn.Options):
		opSel, negLow := gcn.Options.Of(in).Split()
		s.high, s.neg = uint32(opSel), uint32(negLow)
	case info.Is(gcn.Mixed):
		opSelHigh, s.negHigh = uint32(info.HalfSources()), s.abs
	}
	first |= s.negHigh<<8 | s.high<<11 | opSelHigh>>2<<14 | bit(in.Flags&gcn.Clamp != 0)<<15
	e.emit(first, s.numbers|opSelHigh&3<<27|s.neg<<29)
}

// Pair adds a v_dual instruction, one of whose destinations is even and the other odd.
func (e *Encoder) Pair(x, y *mir.Instr) {
	opcodes := uint32(gcn.Describe(x.Op).DualOpcode)<<22 | uint32(gcn.Describe(y.Op).DualOpcode)<<17
	first := prefixDual | opcodes | e.secondSource(x)<<9 | e.shortSource(x, 0)
	second := e.field(&x.Operands[0])<<24 | e.field(&y.Operands[0])>>1<<17 | e.secondSource(y)<<9 | e.shortSource(y, 0)
	e.emit(first, second)
}
