package ptx

import (
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// reference is a decoded memory operand.
type reference struct {
	access // with the constant part of the address
	base   operand
	// parameter is the parameter in the frame that it names, if any. It needs no address.
	parameter *frameVariable
}

func (r *reference) bytes(w *warp, lane int) []byte {
	a := r.access
	if v := r.parameter; v != nil {
		offset, size := w.within(lane, a, object{name: v.Name, size: v.Size})
		return w.stacks[lane].at(w.read(frameBase, lane)+v.offset+offset, size)
	}
	a.address += w.read(r.base, lane)
	return w.bytes(lane, a)
}

// reference decodes [base+offset].
func (d *decoder) reference(o syntax.Operand, a access) *reference {
	if o.Kind != syntax.Address || o.Elements != nil {
		d.fail(sim.Malformed, "%s needs an address in brackets", d.in.source.Opcode)
	}
	a.address = o.Bits
	r := &reference{access: a}
	if o.Name == "" {
		return r
	}
	// A variable's name stands for its own state space, even in a generic access.
	enter := func(space syntax.Space) {
		if r.space != syntax.Generic && r.space != space {
			d.fail(sim.Violation, "%s is in .%v space, not .%v", o.Name, space, r.space)
		}
		r.space = space
	}
	switch meaning := d.lookUp(o.Name).(type) {
	case *register:
		if meaning.typ.Bits != 32 {
			d.checkFit(meaning, syntax.U64, exactly)
		}
		r.base = d.source(named(o.Name), meaning.typ)
	case *symbol:
		enter(meaning.space)
		r.address += meaning.address
	case *frameVariable:
		if meaning.Space == syntax.Local || r.space != syntax.Param {
			enter(syntax.Local)
			r.base = d.source(named(o.Name), syntax.U64)
			break
		}
		if o.Bits%a.size != 0 {
			d.fail(sim.Violation, "%d-byte access at offset %d in %s is misaligned", a.size, o.Bits, o.Name)
		}
		r.parameter = meaning
	default:
		d.fail(sim.Malformed, "%s is not an address", o.Name)
	}
	return r
}

// transfer is what ld, st and atom have in common.
type transfer struct {
	access
	typ      syntax.Type
	elements int
	ordered  bool // it may be waiting for another thread
}

// transfer takes the modifiers of a memory instruction. Caches are not modelled, so hints are dropped.
func (d *decoder) transfer(purpose purpose) transfer {
	op := d.opcode
	t := transfer{access: access{space: op.TakeSpace(), purpose: purpose}, typ: d.onlyType(), elements: 1}
	if vector := op.Choose("v2", "v4", "v8"); vector != "" {
		t.elements = int(vector[1] - '0')
	}
	t.size = uint64(t.elements) * t.typ.Size()
	t.ordered = op.Choose("volatile", "relaxed", "acquire", "release", "acq_rel") != ""
	op.Choose("cta", "cluster", "gpu", "sys")
	op.Choose("weak", "mmio")
	op.Choose("ca", "cg", "cs", "lu", "cv", "wb", "wt")
	if op.Take("L2::cache_hint") && len(d.operands) > 0 {
		d.operands = d.operands[:len(d.operands)-1]
	}
	op.DropPrefixed("L1::")
	op.DropPrefixed("L2::")
	if t.typ == syntax.Pred || t.space == syntax.Const && purpose >= storing {
		d.unknown()
	}
	return t
}

// word is the type of each operand that decoder.elements makes.
func (t transfer) word() syntax.Type {
	if t.typ.Bits == 128 {
		return syntax.B64
	}
	return t.typ
}

func (d *decoder) load() action {
	t := d.transfer(loading)
	if t.space == syntax.Global && d.opcode.Take("nc") {
		t.purpose, d.program.usesReadOnlyCache = loadingNonCoherently, true
	}
	d.expect(2)
	from := d.reference(d.operands[1], t.access)
	results := d.elements(d.operands[0], t.elements, t.typ, orWider, d.destinationThatFits)
	word, ordered := t.word(), t.ordered
	size := int(word.Size())
	if t.elements > 1 {
		d.allowOverread(from, d.operands[0].Elements, t.typ.Size())
	}
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			data := from.bytes(w, lane)
			if missing := int(from.size) - len(data); missing > 0 {
				data = slices.Concat(data, make([]byte, missing))
				w.garbage.fillBytes(data[len(data)-missing:])
			}
			for i, result := range results {
				w.write(result, lane, word.Extend(getBits(data[i*size:][:size])))
			}
		}
		if ordered {
			w.poll()
		}
	}
}

// allowOverread lets a vector load run past the end of an object, as llc's do when it rounds three
// elements up to four. Being aligned, it cannot fault. Each element that is used must start in bounds.
func (d *decoder) allowOverread(from *reference, elements []syntax.Operand, elementSize uint64) {
	var registers []*register
	for _, element := range elements {
		registers = append(registers, d.registerOf(element))
	}
	d.atEnd = append(d.atEnd, func() {
		last := len(registers) - 1
		for last > 0 && (registers[last] == nil || !registers[last].isRead) {
			last--
		}
		from.slack = uint8(from.size - uint64(last)*elementSize - 1)
	})
}

func (d *decoder) store() action {
	t := d.transfer(storing)
	d.expect(2)
	to := d.reference(d.operands[0], t.access)
	sources := d.elements(d.operands[1], t.elements, t.typ, orWider, d.sourceThatFits)
	size := int(t.word().Size())
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			data := to.bytes(w, lane)
			for i, source := range sources {
				putBits(data[i*size:][:size], w.read(source, lane))
			}
		}
	}
}

// mapValue decodes an instruction that computes a value of type to from one operand of type from.
func (d *decoder) mapValue(to, from syntax.Type, f func(w *warp, lane int, value uint64) uint64) action {
	d.expect(2)
	source, result := d.source(d.operands[1], from), d.destination(d.operands[0], to)
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			w.write(result, lane, f(w, lane, w.read(source, lane)))
		}
	}
}

// convertAddress never faults: the result for an address in another space faults when it is used.
func (d *decoder) convertAddress() action {
	convert, space, t := d.program.toGeneric, d.opcode.TakeSpace(), d.onlyType()
	if d.opcode.Take("to") {
		convert = d.program.fromGeneric
	}
	if space == syntax.Generic || t.Bits != 64 {
		return nil
	}
	return d.mapValue(t, t, func(_ *warp, _ int, address uint64) uint64 { return convert(space, address) })
}

func (d *decoder) testSpace() action {
	want := d.opcode.TakeSpace()
	return d.mapValue(syntax.Pred, syntax.U64, func(w *warp, _ int, address uint64) uint64 {
		space := spaceOf(address)
		if region := w.program.memory.Find(address); region != nil && region.ReadOnly {
			space = syntax.Const
		}
		// The window of kernel parameters lies within the global one.
		return bit(space == want || space == syntax.Param && want == syntax.Global)
	})
}

func bit(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}
