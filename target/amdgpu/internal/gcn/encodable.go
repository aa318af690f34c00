package gcn

import (
	"slices"
	"strings"

	"minillc/internal/core/mir"
)

// InlineFloats are the float constants that cost nothing to encode. The last needs InlineInv2Pi.
var InlineFloats = [...]struct {
	Text          string
	F16, F32, F64 uint64
}{
	{"0.5", 0x3800, 0x3f000000, 0x3fe0 << 48},
	{"-0.5", 0xb800, 0xbf000000, 0xbfe0 << 48},
	{"1.0", 0x3c00, 0x3f800000, 0x3ff0 << 48},
	{"-1.0", 0xbc00, 0xbf800000, 0xbff0 << 48},
	{"2.0", 0x4000, 0x40000000, 0x4000 << 48},
	{"-2.0", 0xc000, 0xc0000000, 0xc000 << 48},
	{"4.0", 0x4400, 0x40800000, 0x4010 << 48},
	{"-4.0", 0xc400, 0xc0800000, 0xc010 << 48},
	{"0.15915494", 0x3118, 0x3e22f983, 0x3fc45f306dc9c882},
}

// SignExtend returns the bits of a constant as a signed number of a type's width.
func (c *Chip) SignExtend(t Type, bits int64) int64 {
	switch {
	case t.Is16():
		return int64(int16(bits))
	case c.Size(t) == 1, t == PackedF32:
		return int64(int32(bits))
	}
	return bits
}

// InlineFloat returns the index in InlineFloats of a constant of a type, or -1.
func (c *Chip) InlineFloat(t Type, bits int64) int {
	if inv2Pi := &InlineFloats[len(InlineFloats)-1]; uint8(bits) != 0 &&
		uint8(bits) != uint8(inv2Pi.F16) && uint8(bits) != uint8(inv2Pi.F32) && uint8(bits) != uint8(inv2Pi.F64) {
		return -1 // the others are powers of two
	}
	for i := range InlineFloats {
		var match bool
		switch f := &InlineFloats[i]; t {
		case F16:
			match = f.F16 == uint64(uint16(bits))
		case PackedF16:
			match = f.F16 == uint64(uint32(bits))
		case B32, F32, PackedF32:
			match = f.F32 == uint64(uint32(bits))
		case B64, F64:
			match = f.F64 == uint64(bits)
		default:
			return -1
		}
		if match && (i < len(InlineFloats)-1 || c.Is(InlineInv2Pi)) {
			return i
		}
	}
	return -1
}

// IsInline reports whether a source of a type encodes a constant without a literal.
func (c *Chip) IsInline(t Type, bits int64) bool {
	n := c.SignExtend(t, bits)
	return -16 <= n && n <= 64 || c.InlineFloat(t, bits) >= 0
}

// IsLiteral reports whether a source of a type needs a dword after the instruction.
func (c *Chip) IsLiteral(t Type, o *mir.Operand) bool {
	return o.Kind == mir.Immediate && !c.IsInline(t, o.Imm)
}

// literalBits returns the dword that stands for a constant, if one does.
func (c *Chip) literalBits(t Type, o *mir.Operand) (bits int64, ok bool) {
	switch {
	case t == F64: // the assembler takes no modifiers on it
		return int64(uint64(o.Imm) >> 32), uint32(o.Imm) == 0 && o.Modifier == 0
	case c.Size(t) > 1:
		// Instructions differ in how they widen bit 31.
		return o.Imm, o.Imm>>31 == 0
	}
	return int64(uint32(o.Imm)), true
}

// IsVGPR reports whether an operand is in vector registers.
func IsVGPR(o *mir.Operand) bool {
	return o.Kind == mir.Virtual && o.Bank == mir.Vector || o.Kind == mir.Physical && o.Reg >= mir.FirstVector
}

func isRegister(o *mir.Operand) bool { return o.Kind == mir.Virtual || o.Kind == mir.Physical }

func inVCC(o *mir.Operand) bool {
	return o.Reg == VCC && (o.Kind == mir.Physical || o.Constraint&mir.Fixed != 0)
}

// Encodable reports whether the chip can encode an instruction whatever registers it is given: each
// source is of its slot's class, the modifiers and the offset exist, and the constant bus and the
// literal suffice. Where VOP3 takes no literal, one is accepted only if a short form is certain.
func (c *Chip) Encodable(f *mir.Func, in *mir.Instr) bool {
	info, uses := &table[in.Op], in.Uses()
	if info.Format == Pseudo {
		return true
	}
	if !c.Has(in.Op) || len(uses) > len(info.Sources) {
		return false
	}
	for i, slot := range info.Sources {
		if i >= len(uses) && !slot.Optional || i < len(uses) && (!c.fits(slot, &uses[i]) || c.isMisread(in, i)) {
			return false
		}
	}
	scalars, literals, ok := c.countScalarSources(f, in)
	switch {
	case !ok:
		return false
	case info.Format.IsVALU():
		return c.encodesVALU(in, scalars, literals)
	case info.Format == SOP:
		return true
	case info.Format == SMEM && len(uses) > 1 && uses[1].Kind != mir.Absent && !c.Is(SMEMByteOffsets):
		return ByteOffset.Of(in) == 0
	case info.Format == Buffer && c.Is(RegisterSOffset) &&
		slices.ContainsFunc(uses, func(o mir.Operand) bool { return o.Kind == mir.Immediate }):
		return false
	case info.Payload == mir.PayloadKind(ByteOffset):
		return literals == 0 && c.FitsOffset(info.Format, int64(ByteOffset.Of(in)))
	}
	return true
}

func (c *Chip) fits(slot Slot, o *mir.Operand) bool {
	if o.Kind == mir.Absent {
		return slot.Optional
	}
	switch slot.Class {
	case VGPR:
		return IsVGPR(o)
	case NotVGPR:
		return !IsVGPR(o)
	case SGPR:
		return isRegister(o) && !IsVGPR(o)
	case Encoded:
		return !isRegister(o)
	}
	// Outside 16-bit arithmetic, tools and chips disagree on whether a constant is a half or a float.
	ambiguous := slot.Type.Is16() && !c.Is(Insts16)
	return isRegister(o) || !ambiguous
}

// isMisread reports whether the assembler would take a constant for one of another type than its slot's.
func (c *Chip) isMisread(in *mir.Instr, source int) bool {
	o := &in.Uses()[source]
	switch {
	case o.Kind != mir.Immediate:
		return false
	case source == 1 && (in.Op == VLdexpF16 || in.Op == VCmpClassF16), source == 2 && in.Op == VDot2F16F16:
		return c.InlineFloat(F16, o.Imm) >= 0
	}
	if in.Op == VDot2Bf16Bf16 && source == 2 {
		return int16(o.Imm) < -16 || int16(o.Imm) > 64
	}
	// The factors of these are pairs of 16 bits, so 1.0 is not the float's bits.
	return source < 2 && strings.HasPrefix(table[in.Op].Name, "v_dot2_") && (int32(o.Imm) < -16 || int32(o.Imm) > 64)
}

// countScalarSources counts the distinct scalar registers and literals that an instruction reads.
// It fails on a second literal, and on a constant that no literal can hold.
func (c *Chip) countScalarSources(f *mir.Func, in *mir.Instr) (registers, literals int, ok bool) {
	uses, slots := in.Uses(), table[in.Op].Sources
	literal, literalSize := int64(0), 0
	for i := range uses {
		switch o := &uses[i]; {
		case isRegister(o):
			free := IsVGPR(o) || o.Kind == mir.Physical && (o.Reg == Null || o.Reg == M0 && in.Op == VWritelaneB32)
			for j := 0; j < i && !free; j++ {
				free = sameRegisters(f, o, &uses[j])
			}
			if !free {
				registers++
			}
		case slots[i].Class == Encoded && table[in.Op].Format.IsVALU(),
			slots[i].Class != Encoded && c.IsLiteral(slots[i].Type, o):
			bits, ok := c.literalBits(slots[i].Type, o)
			size := c.Size(slots[i].Type)
			// Some chips read the shift of a funnel as a 16-bit source, and it never needs a literal.
			isShift := i == 2 && (in.Op == VAlignbitB32 || in.Op == VAlignbyteB32)
			if !ok || isShift || literals > 0 && (bits != literal || size != literalSize) {
				return 0, 0, false
			}
			literal, literalSize, literals = bits, size, 1
		}
	}
	return registers, literals, true
}

func sameRegisters(f *mir.Func, a, b *mir.Operand) bool {
	if a.Kind != b.Kind || a.Size != b.Size {
		return false
	}
	if a.Kind == mir.Physical {
		return a.Reg == b.Reg
	}
	// The allocator may give a tuple or a fixed operand a copy of its own.
	return a.Bank == b.Bank && (a.Constraint|b.Constraint)&mir.Fixed == 0 &&
		slices.Equal(f.Values(*a), f.Values(*b)) && !slices.Contains(f.Values(*a), mir.Undef)
}

func (c *Chip) encodesVALU(in *mir.Instr, scalars, literals int) bool {
	info, uses := &table[in.Op], in.Uses()
	limit := c.ConstantBus
	if info.Is(OneScalarSource) {
		limit = 1
	}
	if scalars+literals > limit || !c.encodesModifiers(in) || info.Is(ImpliesVCC) && !inVCC(&uses[len(uses)-1]) {
		return false
	}
	if info.Is(OneEncoding) && !c.ShortFormNames(in) {
		return false
	}
	if c.NeedsSDWA(in) {
		return c.Is(SDWA) && literals == 0 && c.encodesSDWA(in)
	}
	if literals > 0 && info.Is(Mixed) { // the assembler takes each for a half
		return false
	}
	if literals > 0 && info.Is(CrossesLanes) {
		return c.Is(VOP3Literal) &&
			(in.Op == VWritelaneB32 && !c.IsLiteral(B32, &uses[1]) || info.Payload == mir.PayloadKind(Options))
	}
	return literals == 0 || c.Is(VOP3Literal) || info.Is(OneEncoding) || c.isCertainlyShort(in)
}

func (c *Chip) encodesModifiers(in *mir.Instr) bool {
	info := &table[in.Op]
	floatResult := len(info.Defs) > 0 && info.Defs[0].Type.IsFloat() && !info.Is(OneEncoding)
	lacksClampBit := len(info.Defs) == 2 && !c.Is(Insts16) // its second definition is there
	if in.Flags&Clamp != 0 && (lacksClampBit || !floatResult && !info.Is(Saturates)) {
		return false
	}
	for i, o := range in.Uses() {
		var allowed mir.Modifier
		switch t := info.Sources[i].Type; {
		case info.Is(OneEncoding), info.Is(Tied) && i == len(info.Sources)-1:
		case t == PackedF16, t == PackedF32:
			allowed = mir.Neg | mir.NegHigh | mir.High | mir.LowForHigh
		case t == PackedB16:
			allowed = mir.High | mir.LowForHigh
		case t.IsFloat() && len(info.Defs) == 1:
			allowed = mir.Neg | mir.Abs
		case t.IsFloat():
			allowed = mir.Neg
		}
		// With True16 the high half is a register of its own, and only VGPRs have those.
		if info.Sources[i].Type.Is16() && c.ReadsHighHalves(info) && (IsVGPR(&o) || isRegister(&o) && !c.Is(True16)) {
			allowed |= mir.High
		}
		if o.Modifier&^allowed != 0 {
			return false
		}
	}
	return true
}

// NeedsSDWA reports whether a vector instruction selects parts of registers in a way that only SDWA encodes.
func (c *Chip) NeedsSDWA(in *mir.Instr) bool {
	if in.Flags&SubDword != 0 {
		return true
	}
	if c.Is(SDWA) && c.HasShort(in.Op) {
		for _, o := range in.Uses() {
			if o.Modifier&mir.High != 0 {
				return true
			}
		}
	}
	return false
}

func (c *Chip) encodesSDWA(in *mir.Instr) bool {
	info := &table[in.Op]
	if !c.HasShort(in.Op) || info.Is(OneEncoding|Tied) || info.Format != VOPC && !MasksInVCC(in) {
		return false
	}
	wide := func(s Slot) bool { return s.Type == B64 || s.Type == F64 }
	return !slices.ContainsFunc(info.Defs, wide) && !slices.ContainsFunc(info.Sources, wide)
}

// MasksInVCC reports whether the lane masks of a vector instruction are where its short form has them.
func MasksInVCC(in *mir.Instr) bool {
	info := &table[in.Op]
	if len(info.Defs) == 0 {
		return true
	}
	if info.Defs[len(info.Defs)-1].Type == Mask && (in.NumDefs == 0 || !inVCC(&in.Operands[in.NumDefs-1])) {
		return false
	}
	return info.Sources[len(info.Sources)-1].Type != Mask || inVCC(&in.Operands[len(in.Operands)-1])
}

// ShortFormNames reports whether a short form is sure to be able to name the 16-bit operands of a
// vector instruction. With LowShortHalves, bit 7 of their register numbers selects the half.
func (c *Chip) ShortFormNames(in *mir.Instr) bool {
	if !c.Is(LowShortHalves) {
		return true
	}
	for i := range in.Operands {
		if o := &in.Operands[i]; SlotOf(in, i).Type.Is16() && IsVGPR(o) && (o.Kind == mir.Virtual || o.Reg >= V(128)) {
			return false
		}
	}
	return true
}

// IsPlain reports whether an instruction has no modifiers, as the short forms require.
func IsPlain(in *mir.Instr) bool {
	for i := range in.Operands {
		if in.Operands[i].Modifier != 0 {
			return false
		}
	}
	return in.Flags&(Clamp|SubDword|FromLanes) == 0
}

// isCertainlyShort reports whether an instruction with a literal has a short form in any registers.
func (c *Chip) isCertainlyShort(in *mir.Instr) bool {
	if !IsPlain(in) {
		return false
	}
	uses := in.Uses()
	if _, addLiteral, _, ok := MultiplyAddForms(in.Op); ok {
		vgprs := 0
		for i := range uses {
			if IsVGPR(&uses[i]) {
				vgprs++
			}
		}
		return vgprs == 2 && c.Has(addLiteral)
	}
	if !c.HasShort(in.Op) || !MasksInVCC(in) {
		return false
	}
	if len(uses) == 1 || IsVGPR(&uses[1]) {
		return true
	}
	twin, ok := c.Commuted(in.Op)
	return ok && c.HasShort(twin) && IsVGPR(&uses[0])
}
