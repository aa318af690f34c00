package encode

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

const (
	prefixOldScalar  = 0xc0 << 24
	prefixDS         = 0xd8 << 24
	prefixFlat       = 0xdc << 24
	prefixBuffer     = 0xe0 << 24
	prefixWideFlat   = 0xec << 24
	prefixWideBuffer = 0xc4 << 24
)

// access holds the operands of a vector access by their roles. One that it lacks is Absent.
type access struct{ result, address, data, secondData, base, descriptor mir.Operand }

func rolesOf(in *mir.Instr) (a access) {
	info, uses := gcn.Describe(in.Op), in.Uses()
	if in.NumDefs > 0 {
		a.result = in.Operands[0]
	}
	if info.Is(gcn.Tied) {
		uses = uses[:len(uses)-1]
	}
	take := func() (o mir.Operand) {
		if len(uses) > 0 {
			o, uses = uses[0], uses[1:]
		}
		return o
	}
	a.address = take()
	if info.Format == gcn.DS {
		a.data, a.secondData = take(), take()
		return a
	}
	if info.Is(gcn.Stores) {
		a.data = take()
	}
	a.base, a.descriptor = take(), take()
	return a
}

// inAGPRs is the bit that says so of an access's data and result.
func (a *access) inAGPRs() uint32 { return bit(max(a.result.Reg, a.data.Reg) >= gcn.FirstAccumulator) }

func (e *Encoder) scalarMemory(in *mir.Instr) {
	var operands [3]mir.Operand
	copy(operands[:], in.Operands)
	result, base, register := e.field(&operands[0]), e.field(&operands[1])>>1, &operands[2]
	opcode, offset := e.chip.Opcode(in.Op), uint32(gcn.ByteOffset.Of(in))
	isLoad, hasRegister := gcn.Describe(in.Op).Is(gcn.Loads), register.Kind != mir.Absent
	if !e.chip.Is(gcn.SMEMByteOffsets) {
		const isConstant = 1 << 8
		offset /= 4
		switch {
		case hasRegister || !isLoad:
			offset = e.field(register)
		case offset < isConstant:
			offset |= isConstant
		default:
			offset = e.useLiteral(offset)
		}
		e.emit(prefixOldScalar | opcode<<22 | result<<15 | base<<9 | offset)
		return
	}
	const hasConstant, hasBoth = 17, 14
	w := words{e.layout.scalarPrefix | opcode<<e.layout.scalarOpcode | result<<6 | base, offset}
	w.putCacheBits(e.layout.scalarCache, gcn.CacheBits(in))
	switch {
	case !isLoad:
	case e.chip.Is(gcn.NullReg):
		w.put(57, e.baseOrNull(register))
	case !hasRegister:
		w.put(hasConstant, 1)
	case offset == 0:
		w[1] = e.field(register)
	default:
		w.put(hasConstant, 1)
		w.put(hasBoth, 1)
		w.put(57, e.field(register))
	}
	e.emit(w[:2]...)
}

func (e *Encoder) baseOrNull(o *mir.Operand) uint32 {
	if o.Kind == mir.Absent {
		return e.register(gcn.Null)
	}
	return e.field(o)
}

func (e *Encoder) localMemory(in *mir.Instr) {
	a := rolesOf(in)
	if _, swapped := e.chip.Spelling(in.Op); swapped {
		a.data, a.secondData = a.secondData, a.data
	}
	first := prefixDS | e.chip.Opcode(in.Op)<<e.layout.sharedOpcode | a.inAGPRs()<<25
	if gcn.PayloadOf(in) == mir.PayloadKind(gcn.OffsetPair) {
		first |= uint32(gcn.OffsetPair.Of(in))
	} else {
		first |= uint32(gcn.ByteOffset.Of(in))
	}
	e.emit(first, e.field(&a.address)|e.field(&a.data)<<8|e.field(&a.secondData)<<16|e.field(&a.result)<<24)
}

var segments = [...]uint32{gcn.Flat: 0, gcn.Scratch: 1, gcn.Global: 2, gcn.Cache: 2}

func (e *Encoder) flat(in *mir.Instr) {
	e.flatAccess(in, rolesOf(in), uint32(gcn.ByteOffset.Of(in)))
}

func (e *Encoder) flatAccess(in *mir.Instr, a access, offset uint32) {
	const noBase = 0x7f
	var w words
	l, format, opcode, base := e.layout, gcn.Describe(in.Op).Format, e.chip.Opcode(in.Op), e.field(&a.base)
	switch {
	case e.chip.Is(gcn.NullReg):
		base = e.baseOrNull(&a.base)
	case a.base.Kind == mir.Absent && format != gcn.Flat:
		base = noBase
	}
	w.put(l.flatSegment, segments[format])
	w.putCacheBits(l.flatCache, gcn.CacheBits(in))
	if format == gcn.Scratch && l.scratchHasVGPR != 0 {
		w.put(l.scratchHasVGPR, bit(a.address.Kind != mir.Absent))
	}
	if l.isWide {
		e.emit(w[0]|prefixWideFlat|opcode<<14|base, w[1]|e.field(&a.result)|e.field(&a.data)<<23,
			e.field(&a.address)|offset<<8)
		return
	}
	first := w[0] | prefixFlat | opcode<<18 | offset&(1<<l.flatOffsetBits-1)
	e.emit(first, w[1]|e.field(&a.address)|e.field(&a.data)<<8|base<<16|a.inAGPRs()<<23|e.field(&a.result)<<24)
}

func (e *Encoder) buffer(in *mir.Instr) {
	var w words
	l, a, opcode, offset := e.layout, rolesOf(in), e.chip.Opcode(in.Op), uint32(gcn.ByteOffset.Of(in))
	data, base := e.field(&a.data), e.baseOrNull(&a.base)
	if a.data.Kind == mir.Absent {
		data = e.field(&a.result)
	}
	if a.base.Kind != mir.Physical && !e.chip.Is(gcn.RegisterSOffset) {
		base = e.constant(gcn.Slot{Type: gcn.B32}, a.base.Imm)
	}
	isIndexed := in.Flags&gcn.Indexed != 0
	hasOffset := a.address.Size == 2 || a.address.Kind != mir.Absent && !isIndexed
	w.put(l.bufferAddressMode, bit(hasOffset)|bit(isIndexed)<<1)
	if info := gcn.Describe(in.Op); info.Is(gcn.Loads) && info.Is(gcn.Stores) {
		w.putCacheBits(l.bufferCache, gcn.CacheBits(in)&^l.notOnBufferAtomics)
	} else {
		w.putCacheBits(l.bufferCache, gcn.CacheBits(in))
	}
	if l.isWide {
		const untyped = 1 << 23
		e.emit(prefixWideBuffer|opcode<<14|base, w[1]|data|e.field(&a.descriptor)<<9|untyped,
			e.field(&a.address)|offset<<8)
		return
	}
	e.emit(w[0]|prefixBuffer|opcode<<18|offset,
		w[1]|e.field(&a.address)|data<<8|e.field(&a.descriptor)>>2<<16|a.inAGPRs()<<23|base<<24)
}

// cache encodes an access that has no operands.
func (e *Encoder) cache(in *mir.Instr) {
	if e.layout.isWide {
		e.flatAccess(in, access{}, 0)
		return
	}
	w := words{prefixBuffer | e.chip.Opcode(in.Op)<<18}
	w.putCacheBits(e.layout.bufferCache, gcn.CacheBits(in))
	e.emit(w[:2]...)
}
