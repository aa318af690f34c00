package ptx

import (
	"minillc/internal/judge/sim/ptx/alu"
	"minillc/internal/judge/sim/ptx/syntax"
)

// atomic decodes atom and red. The lanes take their turns in order.
func (d *decoder) atomic() action {
	t := d.transfer(updating)
	name := d.opcode.Choose("add", "min", "max", "and", "or", "xor", "inc", "dec", "exch", "cas")
	d.opcode.Take("noftz")
	update := atomicUpdate(name, t.typ)
	if update == nil {
		return nil
	}
	// On global memory, and only there, the single-precision adder flushes subnormals.
	updateGlobal := update
	if name == "add" && t.typ == syntax.F32 {
		updateGlobal = binaryOperation("add.ftz", t.typ)
	}
	first := int(bit(d.opcode.Name == "atom")) // the position of the address
	d.expect(first + 2 + int(bit(name == "cas")))
	target := d.reference(d.operands[first], t.access)
	values := d.elements(d.operands[len(d.operands)-1], t.elements, t.typ, exactly, d.sourceThatFits)
	var expected []operand
	if name == "cas" {
		expected = d.elements(d.operands[first+1], t.elements, t.typ, exactly, d.sourceThatFits)
	}
	results := make([]operand, len(values))
	if first == 1 {
		results = d.elements(d.operands[0], t.elements, t.typ, exactly, d.destinationThatFits)
	}
	size, mask := int(t.word().Size()), t.word().Mask()
	return func(w *warp, lanes laneMask) {
		changed := false
		for lane := range lanes.all {
			data, apply := target.bytes(w, lane), update
			if target.space != syntax.Shared && spaceOf(w.read(target.base, lane)+target.address) == syntax.Global {
				apply = updateGlobal
			}
			matches := true
			for i, want := range expected {
				matches = matches && getBits(data[i*size:][:size]) == w.read(want, lane)
			}
			for i, value := range values {
				word := data[i*size:][:size]
				old := getBits(word)
				if updated := apply(&w.alu[lane], old, w.read(value, lane), 0, 0) & mask; matches && updated != old {
					putBits(word, updated)
					changed = true
				}
				w.write(results[i], lane, old)
			}
		}
		if !changed {
			w.poll()
		}
	}
}

// atomicUpdate computes the new value from the old one and the operand.
func atomicUpdate(name string, t syntax.Type) alu.Func {
	switch {
	case name == "exch" || name == "cas":
		return func(_ *alu.State, _, value, _, _ uint64) uint64 { return value }
	case name == "inc":
		return func(_ *alu.State, old, limit, _, _ uint64) uint64 { return (old + 1) * bit(old < limit) }
	case name == "dec":
		return func(_ *alu.State, old, limit, _, _ uint64) uint64 { return min(old-1, limit) }
	}
	return binaryOperation(name, t)
}

// binaryOperation gives what an instruction of two operands computes, or nil.
func binaryOperation(name string, t syntax.Type) alu.Func {
	opcode := syntax.SplitOpcode(name)
	opcode.Types = []syntax.Type{t}
	if op := alu.Decode(opcode, 2); op != nil {
		return op.Eval
	}
	return nil
}
