package gcn

import "minillc/internal/core/mir"

// What instructions hold beside their operands. Info.Payload says which an instruction may have.
const (
	// ByteOffset is added to the address of an access.
	ByteOffset mir.Field[int32] = mir.FirstTargetPayload + iota
	// LabelNumber is the label that a Label or an Anchor defines, or the Anchor that a distance counts from.
	LabelNumber
	// AssemblyText indexes mir.Func.Texts.
	AssemblyText
	// Delays holds the fields of s_delay_alu as they are encoded.
	Delays
	OffsetPair  mir.Field[Offsets] = mir.FirstTargetPayload + iota
	Awaited     mir.Field[Traffic] = mir.FirstTargetPayload + iota
	WaitCounts  mir.Field[Counts]  = mir.FirstTargetPayload + iota
	Selections  mir.Field[Selects] = mir.FirstTargetPayload + iota
	SecondHalf  mir.Field[mir.Op]  = mir.FirstTargetPayload + iota
	LanePattern mir.Field[DPP]     = mir.FirstTargetPayload + iota
	// LanePicks has three bits for each of eight lanes: the one among them that it reads.
	LanePicks mir.Field[int32] = mir.FirstTargetPayload + iota
	// BytePart is the first byte of a register that a conversion of 8-bit floats reads or writes.
	BytePart mir.Field[int32] = mir.FirstTargetPayload + iota
	// Broadcasts holds an MFMA's cbsz, abid and blgp, four bits each.
	Broadcasts mir.Field[int32]      = mir.FirstTargetPayload + iota
	Options    mir.Field[SourceBits] = mir.FirstTargetPayload + iota
)

// PayloadOf returns the kind of payload that an instruction may have.
func PayloadOf(in *mir.Instr) mir.PayloadKind {
	switch {
	case in.Flags&Dual != 0:
		return mir.PayloadKind(SecondHalf)
	case in.Flags&SubDword != 0:
		return mir.PayloadKind(Selections)
	case in.Flags&FromLanes != 0:
		return mir.PayloadKind(LanePattern)
	case in.Op == mir.Spill, in.Op == mir.Reload:
		return mir.PayloadKind(mir.SpillSlot)
	}
	return table[in.Op].Payload
}

// Offsets are those of an LDS instruction with two addresses. Each is at most 255, in units
// of the element, or of 64 elements for the st64 forms.
type Offsets int32

// NewOffsets packs the two.
func NewOffsets(first, second int) Offsets { return Offsets(first | second<<8) }

// Split is the reverse of NewOffsets.
func (o Offsets) Split() (first, second int32) { return int32(o) & 255, int32(o) >> 8 }

// Select is the part of a register that an SDWA instruction reads or writes.
type Select uint8

const (
	Dword Select = iota
	Byte0
	Byte1
	Byte2
	Byte3
	Word0
	Word1
	SignExtend Select = 8 // added to the part of an integer source; the default is zeros
)

// Selects holds a Select for each operand of a SubDword instruction. The rest of its destination becomes zero.
type Selects int32

// NewSelects packs the three.
func NewSelects(dest, source0, source1 Select) Selects {
	return Selects(dest) | Selects(source0)<<4 | Selects(source1)<<8
}

// Dest returns the part that is written.
func (s Selects) Dest() Select { return Select(s & 15) }

// Source returns the part of source 0 or 1 that is read.
func (s Selects) Source(i int) Select { return Select(s >> (4 + 4*i) & 15) }

// SourceBits holds op_sel and neg_lo, a bit for each source, where those choose what an instruction does:
// which half a sum goes to, say, or which factors are signed.
type SourceBits int32

// NewSourceBits packs the two.
func NewSourceBits(opSel, negLow int) SourceBits { return SourceBits(opSel | negLow<<4) }

// Split is the reverse of NewSourceBits.
func (b SourceBits) Split() (opSel, negLow int32) { return int32(b) & 15, int32(b) >> 4 }

// SelectOf returns the part of a source that an SDWA instruction reads.
func SelectOf(in *mir.Instr, source int) Select {
	if in.Uses()[source].Modifier&mir.High != 0 {
		return Word1
	}
	return Selections.Of(in).Source(source)
}

// IsDPP reports whether an instruction has a LanePattern.
func IsDPP(in *mir.Instr) bool { return PayloadOf(in) == mir.PayloadKind(LanePattern) }

// CacheBits returns the cache bits of an access as they are encoded. In an atomic the lowest asks for the old value.
func CacheBits(in *mir.Instr) uint16 {
	bits := in.Flags & (2*SC1 - 1)
	if info := Describe(in.Op); info.Is(Loads) && info.Is(Stores) {
		return bits&^GLC | GLC*uint16(in.NumDefs)
	}
	return bits
}
