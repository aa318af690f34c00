// Package encode turns AMDGPU instructions into bytes.
//
// Instructions in physical registers come in one at a time, with labels between them, and an obj.Code goes out.
// Assembly that a user wrote is read into the same instructions. The opcodes are in gcn's table; this
// package knows where each family keeps its fields.
package encode

import (
	"encoding/binary"
	"fmt"

	"minillc/internal/core/mir"
	"minillc/internal/core/obj"
	"minillc/target/amdgpu/internal/gcn"
)

// Encoder builds the code of one function. Labels are numbers that the caller chooses, from 0.
type Encoder struct {
	chip   *gcn.Chip
	layout *layout
	code   obj.Code

	labels []int // the offset of each, or unplaced
	anchor int
	fixups []fixup
	named  map[string]*namedLabel // by the user's assembly

	// These belong to the instruction at hand.
	literal    uint32
	hasLiteral bool
	reference  obj.Relocation
}

const unplaced = -1

// fixup is a field that waits for a label: a branch's 16 bits, or a literal with half of the distance from an anchor.
type fixup struct {
	offset, label int
	anchor        int // unplaced for a branch
	isHigh        bool
}

// New starts a function that has so many labels of its own, and about so many instructions.
func New(chip *gcn.Chip, labels, instructions int) *Encoder {
	e := &Encoder{chip: chip, layout: &layouts[chip.Family], labels: make([]int, labels)}
	e.code.Bytes = make([]byte, 0, 8*instructions)
	return e
}

// Label marks the place of the next instruction.
func (e *Encoder) Label(n int) { e.labels[n] = len(e.code.Bytes) }

// Anchor marks the place that the next long jump counts from.
func (e *Encoder) Anchor() { e.anchor = len(e.code.Bytes) }

// Line says which line of the source the next instructions come from.
func (e *Encoder) Line(line obj.Line) {
	line.Offset = len(e.code.Bytes)
	e.code.Lines = append(e.code.Lines, line)
}

// Refer says what the Symbol operand of the next instruction stands for.
func (e *Encoder) Refer(r obj.Relocation) { e.reference = r }

// Align pads with s_nop up to a multiple of a power of two.
func (e *Encoder) Align(bytes int) {
	e.code.Align = max(e.code.Align, uint64(bytes))
	e.code.Bytes = obj.PadCode(e.code.Bytes, bytes)
}

// Instruction adds one that is not a pseudo-instruction or a pair.
func (e *Encoder) Instruction(in *mir.Instr) {
	switch format := gcn.Describe(in.Op).Format; {
	case format.IsVALU():
		e.vector(in)
	case format == gcn.SMEM:
		e.scalarMemory(in)
	case format == gcn.DS:
		e.localMemory(in)
	case format == gcn.Buffer:
		e.buffer(in)
	case format.IsVMEM():
		e.flat(in)
	case format == gcn.Cache:
		e.cache(in)
	case format == gcn.Pseudo:
		panic("encode: " + gcn.Describe(in.Op).Name + " has no encoding")
	default:
		e.scalar(in)
	}
}

// Finish fills in the distances to labels.
func (e *Encoder) Finish() (obj.Code, error) {
	if err := e.finishNamedLabels(); err != nil {
		return obj.Code{}, err
	}
	for _, f := range e.fixups {
		field := e.code.Bytes[f.offset:]
		if f.anchor != unplaced {
			distance := int64(e.labels[f.label] - f.anchor)
			binary.LittleEndian.PutUint32(field, uint32(distance>>(32*bit(f.isHigh))))
			continue
		}
		dwords := (e.labels[f.label] - f.offset - 4) / 4
		if dwords != int(int16(dwords)) {
			return obj.Code{}, fmt.Errorf("a branch cannot reach a label that is %d bytes away", 4*dwords)
		}
		binary.LittleEndian.PutUint16(field, uint16(dwords))
	}
	return e.code, nil
}

// emit ends an instruction, and adds its literal if it has one.
func (e *Encoder) emit(words ...uint32) {
	for _, word := range words {
		e.code.Bytes = binary.LittleEndian.AppendUint32(e.code.Bytes, word)
	}
	if !e.hasLiteral {
		return
	}
	if e.reference.Symbol != "" {
		e.reference.Offset = uint64(len(e.code.Bytes))
		e.code.Relocations = append(e.code.Relocations, e.reference)
	}
	e.code.Bytes = binary.LittleEndian.AppendUint32(e.code.Bytes, e.literal)
	e.hasLiteral, e.reference = false, obj.Relocation{}
}

// The numbers of sources that are no registers.
const (
	inlineZero     = 128
	inlineNegative = 192 // less the constant
	inlineFloats   = 240
	dpp8Follows    = 233
	sdwaFollows    = 249
	dppFollows     = 250
	literalFollows = 255
	firstVGPR      = 256
)

// source returns the nine bits that name operand i.
func (e *Encoder) source(in *mir.Instr, i int) uint32 {
	switch o := &in.Operands[i]; o.Kind {
	case mir.Physical:
		return e.register(o.Reg)
	case mir.Immediate:
		return e.constant(gcn.SlotOf(in, i), o.Imm)
	case mir.Label:
		const literalOffset = 4
		e.fixups = append(e.fixups,
			fixup{len(e.code.Bytes) + literalOffset, int(o.Imm), e.anchor, o.Modifier&mir.High != 0})
	}
	return e.useLiteral(0)
}

func (e *Encoder) register(r mir.Reg) uint32 {
	switch {
	case r >= gcn.FirstAccumulator:
		return firstVGPR + uint32(r-gcn.FirstAccumulator)
	case r&^1 == gcn.FlatScratch:
		return e.layout.flatScratch + uint32(r&1)
	case r&^1 == gcn.M0 && e.layout.swapsM0AndNull:
		return uint32(r ^ 1)
	}
	return uint32(r)
}

// field returns the eight bits that name a register where the bank is understood, or 0 for an operand that is left out.
func (e *Encoder) field(o *mir.Operand) uint32 {
	if o.Kind != mir.Physical {
		return 0
	}
	return e.register(o.Reg) & 255
}

func (e *Encoder) constant(slot gcn.Slot, bits int64) uint32 {
	t, n := slot.Type, e.chip.SignExtend(slot.Type, bits)
	if t == gcn.PackedB16 || t == gcn.Mask { // these read an inline float as all their bits
		t = [...]gcn.Type{1: gcn.B32, 2: gcn.B64}[e.chip.Size(t)]
	}
	switch float := e.chip.InlineFloat(t, bits); {
	case slot.Class == gcn.Encoded:
	case 0 <= n && n <= 64:
		return inlineZero + uint32(n)
	case -16 <= n && n < 0:
		return uint32(inlineNegative - n)
	case float >= 0:
		return inlineFloats + uint32(float)
	}
	switch {
	case t == gcn.F64:
		return e.useLiteral(uint32(bits >> 32))
	case t.Is16():
		return e.useLiteral(uint32(uint16(bits)))
	}
	return e.useLiteral(uint32(bits))
}

func (e *Encoder) useLiteral(bits uint32) uint32 {
	e.literal, e.hasLiteral = bits, true
	return literalFollows
}

func bit(isSet bool) uint32 {
	if isSet {
		return 1
	}
	return 0
}
