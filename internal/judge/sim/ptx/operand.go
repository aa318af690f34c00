package ptx

import (
	"cmp"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// register is a declared register. One of 128 bits takes two indices.
type register struct {
	name    string
	typ     syntax.Type
	index   int
	special bool
	isRead  bool
	// writtenAt is the position of the latest instruction decoded that writes it, and product what that computed.
	writtenAt int
	product   *product
}

// operand reads as register&mask ^ flip. A constant has no mask, and a negated predicate flips one bit.
// Since every read is masked, a write need not clear the bits above its type.
type operand struct {
	register   int
	mask, flip uint64
}

func constant(value uint64) operand { return operand{flip: value} }

// registerFile holds one frame's registers, with each register's lanes side by side.
type registerFile struct {
	values []uint64
	width  int
}

func (f *registerFile) read(o operand, lane int) uint64 {
	return f.values[o.register*f.width+lane]&o.mask ^ o.flip
}

func (f *registerFile) write(o operand, lane int, value uint64) {
	f.values[o.register*f.width+lane] = value
}

func named(name string) syntax.Operand { return syntax.Operand{Value: syntax.Value{Name: name}} }

func (d *decoder) newRegister(name string, t syntax.Type) *register {
	r := &register{name: name, typ: t, index: d.fn.registers, writtenAt: -1}
	d.fn.registers += int(t.Size()+7) / 8
	return r
}

// fit says how a register's width may differ from an instruction's type.
type fit bool

const (
	exactly fit = false
	orWider fit = true // as ld, st and cvt allow
)

func (d *decoder) checkFit(r *register, t syntax.Type, rule fit) {
	wider := r.typ.Bits > t.Bits && r.typ.Bits <= 64 && t != syntax.Pred
	if r.typ.Bits != t.Bits && !(wider && (rule == orWider || r.special)) {
		d.fail(sim.Malformed, "%s has %d bits where %s needs %d", r.name, r.typ.Bits, d.in.source.Opcode, t.Bits)
	}
}

func (d *decoder) source(o syntax.Operand, t syntax.Type) operand {
	return d.sourceThatFits(o, t, exactly)
}

// sourceThatFits decodes a register, a constant or a variable's address.
func (d *decoder) sourceThatFits(o syntax.Operand, t syntax.Type, rule fit) operand {
	if o.Kind != syntax.Scalar || o.Negated && t != syntax.Pred {
		d.fail(sim.Malformed, "%s needs a register or a constant here", d.in.source.Opcode)
	}
	var result operand
	if o.Name == "" {
		result = constant(literalBits(o.Value, t) & t.Mask())
		if t == syntax.Pred {
			result = constant(min(o.Bits, 1))
		}
	} else {
		result = d.namedSource(o, t, rule)
	}
	if o.Negated {
		result.flip ^= 1
	}
	return result
}

func (d *decoder) namedSource(o syntax.Operand, t syntax.Type, rule fit) operand {
	switch meaning := d.lookUp(o.Name).(type) {
	case *register:
		if o.Bits == 0 {
			d.checkFit(meaning, t, rule)
			meaning.isRead = true
			d.in.read = append(d.in.read, meaning)
			return operand{register: meaning.index, mask: t.Mask()}
		}
	case *symbol:
		address := meaning.address + o.Bits
		if o.Generic {
			address = d.program.toGeneric(meaning.space, address)
		}
		return constant(address & t.Mask())
	case *frameVariable:
		return operand{register: d.addressOf(meaning, o.Bits).index, mask: t.Mask()}
	}
	d.fail(sim.Malformed, "%s is not a value", o.Name)
	return operand{}
}

// addressOf gives a hidden register with the local address of a byte of v, and makes v accessible by address.
func (d *decoder) addressOf(v *frameVariable, offset uint64) *register {
	preset := func(offset uint64) *register {
		r := d.newRegister(v.Name, syntax.U64)
		d.fn.presets = append(d.fn.presets, preset{register: r.index, offset: v.offset + offset})
		return r
	}
	if v.address == nil {
		v.address = preset(0)
		d.fn.frameObjects = append(d.fn.frameObjects, object{v.Name, v.offset, v.Size})
		slices.SortFunc(d.fn.frameObjects, func(a, b object) int { return cmp.Compare(a.address, b.address) })
	}
	if offset != 0 {
		return preset(offset)
	}
	return v.address
}

// registerOf gives the register that an operand names, or nil.
func (d *decoder) registerOf(o syntax.Operand) *register {
	if o.Kind != syntax.Scalar || o.Name == "" || o.Name == "_" || o.Bits != 0 {
		return nil
	}
	r, _ := d.lookUp(o.Name).(*register)
	return r
}

func (d *decoder) destination(o syntax.Operand, t syntax.Type) operand {
	return d.destinationThatFits(o, t, exactly)
}

func (d *decoder) destinationThatFits(o syntax.Operand, t syntax.Type, rule fit) operand {
	if o.Kind == syntax.Scalar && o.Name == "_" {
		return operand{register: sinkRegister}
	}
	r := d.registerOf(o)
	if r == nil || r.special || o.Negated {
		d.fail(sim.Malformed, "%s needs a register to write to", d.in.source.Opcode)
	}
	d.checkFit(r, t, rule)
	r.writtenAt, r.product = len(d.fn.code), nil
	d.in.written = append(d.in.written, r)
	return operand{register: r.index, mask: t.Mask()}
}

// destinationPair decodes d or d|p.
func (d *decoder) destinationPair(o syntax.Operand, t syntax.Type) (value, predicate operand) {
	if o.Kind != syntax.Pair {
		return d.destination(o, t), operand{register: sinkRegister}
	}
	return d.destination(o.Elements[0], t), d.destination(o.Elements[1], syntax.Pred)
}

// elements decodes a vector of n operands, or a scalar if n is 1. Each 128-bit element becomes two of 64 bits.
func (d *decoder) elements(o syntax.Operand, n int, t syntax.Type, rule fit,
	decode func(syntax.Operand, syntax.Type, fit) operand) []operand {
	written := []syntax.Operand{o}
	if o.Kind == syntax.Vector {
		written = o.Elements
	}
	if len(written) != n {
		d.fail(sim.Malformed, "%s needs %d elements, not %d", d.in.source.Opcode, n, len(written))
	}
	var operands []operand
	for _, element := range written {
		low := decode(element, t, rule)
		operands = append(operands, low)
		if t.Bits == 128 {
			high := operand{}
			if low.mask != 0 {
				high = operand{register: low.register + 1, mask: low.mask}
			}
			operands = append(operands, high)
		}
	}
	return operands
}
