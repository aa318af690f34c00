package emit

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// dword is where 32 bits of a node's value are: in a register, or nowhere because they are constant or undefined.
// Truncations, pairs and bitcasts only rearrange dwords, so they cost no instruction.
type dword struct {
	value      mir.Value
	bits       uint32
	isConstant bool
}

func constantDword(bits uint32) dword { return dword{bits: bits, isConstant: true} }

// span is a node's dwords in emitter.dwords.
type span struct {
	start, count int32
	// block is, for a node that is emitted where it is used, the last block in which it was.
	block cfg.ID
}

// copyKey names a copy of a constant or an SGPR in a register of some bank.
type copyKey struct {
	from [4]dword
	size int
	bank mir.Bank
}

type madeCopy struct {
	operand mir.Operand
	block   cfg.ID
}

// define records a node's dwords.
func (e *builder) define(v dag.Value, dwords ...dword) {
	e.spans[v] = span{int32(len(e.dwords)), int32(len(dwords)), e.block}
	e.dwords = append(e.dwords, dwords...)
}

// defineAs records that a node's dwords are those of some definitions.
func (e *builder) defineAs(v dag.Value, definitions ...mir.Operand) {
	start := len(e.dwords)
	for _, definition := range definitions {
		for _, value := range e.code.Values(definition) {
			e.dwords = grow.Append(e.dwords, dword{value: value})
		}
	}
	e.spans[v] = span{int32(start), int32(len(e.dwords) - start), e.block}
}

func (e *builder) sizeOf(t dag.Type) int {
	if t == dag.I1 {
		return e.chip.MaskSize()
	}
	return ops.DwordsIn(t)
}

// locate returns a node's dwords, emitting it first if it is one that waits for a user.
func (e *builder) locate(v dag.Value) []dword {
	n := e.g.At(v)
	switch s := e.spans[v]; {
	case s.count != 0 && (s.block == e.block || !e.isDeferred(v)):
	case n.Op == dag.Undef:
		e.define(v, make([]dword, e.sizeOf(n.Type))...)
	case n.Op == dag.Const:
		bits := n.Aux
		if n.Type == dag.I1 {
			bits = -bits
		}
		e.define(v, []dword{constantDword(uint32(bits)), constantDword(uint32(bits >> 32))}[:e.sizeOf(n.Type)]...)
	default:
		e.emitDeferred(v)
	}
	s := e.spans[v]
	return e.dwords[s.start : s.start+s.count : s.start+s.count]
}

func (e *builder) isIn(bank mir.Bank, d dword) bool {
	return d.value != mir.Undef && e.code.Info[d.value].Bank == bank
}

func (e *builder) anyInVector(dwords []dword) bool {
	return slices.ContainsFunc(dwords, func(d dword) bool { return e.isIn(mir.Vector, d) })
}

// natural returns the operand that is cheapest to give: an immediate, or registers of the bank that has them.
func (e *builder) natural(dwords []dword) mir.Operand {
	if e.anyInVector(dwords) {
		return e.inBank(mir.Vector, dwords)
	}
	if len(dwords) > 2 || slices.ContainsFunc(dwords, func(d dword) bool { return d.value != mir.Undef }) {
		return e.inBank(mir.Scalar, dwords)
	}
	return immediate(dwords)
}

func immediate(dwords []dword) mir.Operand {
	o := mir.Imm(int64(dwords[0].bits))
	o.Size = uint8(len(dwords))
	if o.Size == 2 {
		o.Imm |= int64(dwords[1].bits) << 32
	}
	return o
}

// inBank returns the dwords in registers of one bank. Only a uniform value may be asked for as a scalar.
func (e *builder) inBank(bank mir.Bank, dwords []dword) mir.Operand {
	if bank == mir.Scalar && len(dwords) == 2 && dwords[0].isConstant && dwords[1].isConstant {
		return e.sharedCopy(bank, dwords)
	}
	if len(dwords) == len(copyKey{}.from) && isMostlyConstant(dwords) && !e.anyInVector(dwords) {
		return e.sharedCopy(bank, dwords)
	}
	var storage [4]mir.Value
	values := storage[:0]
	for i, d := range dwords {
		switch {
		case d == dword{} || e.isIn(bank, d):
			values = append(values, d.value)
		case slices.Contains(dwords[:i], d): // each place in a tuple needs a register of its own
			values = append(values, e.code.Values(e.copyTo(bank, dwords[i:i+1]))[0])
		default:
			values = append(values, e.code.Values(e.sharedCopy(bank, dwords[i:i+1]))[0])
		}
	}
	return e.code.Tuple(bank, values...)
}

// isMostlyConstant picks out descriptors and fill patterns.
// If those shared a register for a constant, each use would need moves.
func isMostlyConstant(dwords []dword) bool { return dwords[2].isConstant && dwords[3].isConstant }

// privateCopy is inBank for an operand that is bound for a fixed register or a phi, where a shared
// copy would only have to be moved again.
func (e *builder) privateCopy(bank mir.Bank, d dword) mir.Value {
	if d == (dword{}) || e.isIn(bank, d) {
		return d.value
	}
	return e.code.Values(e.copyTo(bank, []dword{d}))[0]
}

// sharedCopy reuses a copy from this block. One that does not change in a loop is made before the loop.
func (e *builder) sharedCopy(bank mir.Bank, dwords []dword) mir.Operand {
	key := copyKey{size: len(dwords), bank: bank}
	copy(key.from[:], dwords)
	home, loop := e.block, e.g.Blocks[e.block].Loop
	if e.Optimize && loop != cfg.None && !e.frame.HasCalls && e.areMadeBefore(dwords, loop) && !e.anyInVector(dwords) {
		home = loop - 1
	}
	if known, ok := e.copies[key]; ok && (known.block == e.block || known.block == home) {
		return known.operand
	}
	out := e.out
	if home != e.block {
		e.out = &e.code.Blocks[home].Body
	}
	operand := e.copyTo(bank, dwords)
	e.out, e.copies[key] = out, madeCopy{operand, home}
	return operand
}

// areMadeBefore relies on values being numbered as they are emitted, after those of all the phis.
func (e *builder) areMadeBefore(dwords []dword, b cfg.ID) bool {
	return !slices.ContainsFunc(dwords, func(d dword) bool {
		return d.value >= e.firstPhis[b] && (d.value < e.firstValues[0] || d.value >= e.firstValues[b])
	})
}

// copyEach gives each dword a register of its own. The allocator drops the moves that it can.
func (e *builder) copyEach(bank mir.Bank, dwords []dword) mir.Operand {
	values := make([]mir.Value, len(dwords))
	for i, d := range dwords {
		values[i] = d.value
		if i == 1 && e.isIn(bank, d) { // in a descriptor it was computed for this place
			continue
		}
		values[i] = e.code.Values(e.copyTo(bank, dwords[i:i+1]))[0]
		if e.isIn(bank, d) {
			e.code.Info[values[i]].Like = d.value
		}
	}
	return e.code.Tuple(bank, values...)
}

// copyTo copies one dword, a pair of constants for SGPRs, or four dwords.
func (e *builder) copyTo(bank mir.Bank, dwords []dword) mir.Operand {
	if len(dwords) > 2 {
		return e.copyEach(bank, dwords)
	}
	to, source := e.code.NewTuple(bank, len(dwords)), e.natural(dwords)
	for i, value := range e.code.Values(to) {
		e.code.Info[value].IsConstant, e.code.Info[value].Constant = dwords[i].isConstant, dwords[i].bits
	}
	switch {
	case bank == mir.Vector:
		e.add(gcn.VMovB32, 1, to, source)
	case gcn.IsVGPR(&source):
		e.add(gcn.VReadfirstlaneB32, 1, to, source)
	case len(dwords) == 1:
		e.add(gcn.SMovB32, 1, to, source)
	case e.chip.IsInline(gcn.B64, source.Imm) || source.Imm>>31 == 0:
		e.add(gcn.SMovB64, 1, to, source)
	default:
		for i, value := range e.code.Values(to) {
			e.add(gcn.SMovB32, 1, e.code.Tuple(bank, value), immediate(dwords[i:i+1]))
		}
	}
	return to
}

// dwordsOf is the reverse of natural.
func (e *builder) dwordsOf(o mir.Operand) []dword {
	start := len(e.dwords)
	for i := range int(o.Size) {
		if o.Kind == mir.Immediate {
			e.dwords = append(e.dwords, constantDword(uint32(o.Imm>>(32*i))))
		} else {
			e.dwords = append(e.dwords, dword{value: e.code.Values(o)[i]})
		}
	}
	return slices.Clip(e.dwords[start:])
}

func (e *builder) moved(bank mir.Bank, o mir.Operand) mir.Operand {
	to := e.inBank(bank, e.dwordsOf(o))
	to.Modifier, to.Constraint, to.Reg = o.Modifier, o.Constraint, o.Reg
	return to
}

// legalize moves sources to other registers until the chip can encode the instruction.
func (e *builder) legalize(in *mir.Instr) {
	row, uses := gcn.Describe(in.Op), in.Uses()
	for i := range uses {
		switch o, class := &uses[i], row.Sources[i].Class; {
		case o.Kind != mir.Virtual && o.Kind != mir.Immediate:
		case class == gcn.VGPR && !gcn.IsVGPR(o):
			*o = e.moved(mir.Vector, *o)
		case class == gcn.SGPR && o.Kind == mir.Immediate, (class == gcn.SGPR || class == gcn.NotVGPR) && gcn.IsVGPR(o):
			*o = e.moved(mir.Scalar, *o)
		}
	}
	if e.chip.Encodable(e.code, in) || e.tryShortForm(in) {
		return
	}
	// A literal in an SGPR costs no vector instruction or register, so that is tried first.
	isLiteral := func(i int) bool {
		return row.Sources[i].Class != gcn.Encoded && e.chip.IsLiteral(row.Sources[i].Type, &uses[i])
	}
	for i := range uses {
		onlyScalar := !row.Format.IsVALU() || row.Sources[i].Class != gcn.Any
		if isLiteral(i) && (onlyScalar || e.encodesWith(in, i, mir.Scalar)) {
			uses[i] = e.moved(mir.Scalar, uses[i])
			if e.chip.Encodable(e.code, in) {
				return
			}
		}
	}
	for _, evenInline := range [...]bool{false, true} {
		for i := len(uses) - 1; i >= 0; i-- {
			if row.Sources[i].Class == gcn.Any && !gcn.IsVGPR(&uses[i]) &&
				(evenInline || uses[i].Kind == mir.Virtual || isLiteral(i)) {
				uses[i] = e.moved(mir.Vector, uses[i])
				if e.chip.Encodable(e.code, in) || e.tryShortForm(in) {
					return
				}
				if j := slices.IndexFunc(uses, func(o mir.Operand) bool {
					return o.Kind == mir.Immediate
				}); j >= 0 && isLiteral(j) && e.encodesWith(in, j, mir.Scalar) {
					uses[j] = e.moved(mir.Scalar, uses[j])
					return
				}
			}
		}
	}
	panic("no encoding for " + row.Name)
}

// encodesWith reports whether the instruction could be encoded if source i were in a bank.
func (e *builder) encodesWith(in *mir.Instr, i int, bank mir.Bank) bool {
	o := &in.Uses()[i]
	was := *o
	*o = e.code.Tuple(bank, make([]mir.Value, was.Size)...)
	o.Modifier = was.Modifier
	fits := e.chip.Encodable(e.code, in)
	*o = was
	return fits
}

// tryShortForm puts a mask result in VCC, if that is what it takes to encode a literal.
func (e *builder) tryShortForm(in *mir.Instr) bool {
	if in.NumDefs == 0 || gcn.SlotOf(in, int(in.NumDefs)-1).Type != gcn.Mask ||
		in.Operands[in.NumDefs-1].Kind != mir.Virtual {
		return false
	}
	mask := &in.Operands[in.NumDefs-1]
	was := *mask
	*mask = mask.In(gcn.VCC)
	if e.chip.Encodable(e.code, in) {
		return true
	}
	*mask = was
	return false
}
