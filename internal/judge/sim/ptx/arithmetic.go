package ptx

import (
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/alu"
	"minillc/internal/judge/sim/ptx/syntax"
)

// arithmetic binds an operation of package alu to its operands.
func (d *decoder) arithmetic(op *alu.Op) action {
	d.expect(1 + len(op.Operands))
	var sources [4]operand
	for i, t := range op.Operands {
		sources[i] = d.sourceThatFits(d.operands[1+i], t, fit(op.Relaxed))
	}
	if op.Paired && d.operands[0].Kind == syntax.Pair {
		first, second := d.destinationPair(d.operands[0], op.Result)
		both := compute(op.Eval, first, sources)
		return func(w *warp, lanes laneMask) {
			both(w, lanes)
			for lane := range lanes.all {
				w.write(second, lane, w.read(operand{register: first.register, mask: 2}, lane)>>1)
			}
		}
	}
	if op.Contractible {
		return d.contractible(op, sources)
	}
	return compute(op.Eval, d.destinationThatFits(d.operands[0], op.Result, fit(op.Relaxed)), sources)
}

func compute(eval alu.Func, result operand, sources [4]operand) action {
	a, b, c, e := sources[0], sources[1], sources[2], sources[3]
	if c == (operand{}) && e == (operand{}) {
		return func(w *warp, lanes laneMask) {
			for lane := range lanes.all {
				w.write(result, lane, eval(&w.alu[lane], w.read(a, lane), w.read(b, lane), 0, 0))
			}
		}
	}
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			w.write(result, lane, eval(&w.alu[lane], w.read(a, lane), w.read(b, lane), w.read(c, lane), w.read(e, lane)))
		}
	}
}

// product is a floating-point mul that ptxas may fuse into a later add or sub.
type product struct {
	suffix    string // its modifiers and type
	factors   [2]operand
	registers [2]*register // nil for a constant
}

// contractible decodes a mul, add or sub with no rounding modifier. A perturbed
// run fuses such pairs, so code that needs the product rounded gets it wrong.
func (d *decoder) contractible(op *alu.Op, sources [4]operand) action {
	name, suffix, _ := strings.Cut(d.in.source.Opcode, ".")
	registers := [2]*register{d.registerOf(d.operands[1]), d.registerOf(d.operands[2])}
	products := [2]*product{d.productIn(registers[0], suffix), d.productIn(registers[1], suffix)}
	result := d.destination(d.operands[0], op.Result)
	separate := compute(op.Eval, result, sources)
	if name == "mul" {
		if r := d.registerOf(d.operands[0]); r != nil && !d.in.guarded {
			r.product = &product{suffix, [2]operand(sources[:2]), registers}
		}
		return separate
	}
	var negate uint64 // the signs to flip in the second operand
	if name == "sub" {
		negate = 1<<(op.Result.Bits-1) | 1<<(op.Result.Element().Bits-1)
	}
	switch {
	case products[0] != nil:
		sources = [4]operand{products[0].factors[0], products[0].factors[1], sources[1]}
		sources[2].flip ^= negate
	case products[1] != nil:
		sources = [4]operand{products[1].factors[0], products[1].factors[1], sources[0]}
		sources[0].flip ^= negate
	default:
		return separate
	}
	fused := compute(alu.Decode(syntax.SplitOpcode("fma.rn."+suffix), 3).Eval, result, sources)
	return func(w *warp, lanes laneMask) {
		if w.options.Perturb {
			fused(w, lanes)
		} else {
			separate(w, lanes)
		}
	}
}

// productIn gives the product that r is sure to hold, if its factors are still in their registers.
func (d *decoder) productIn(r *register, suffix string) *product {
	if r == nil || r.product == nil || r.product.suffix != suffix || r.writtenAt < d.labelledAt {
		return nil
	}
	for _, factor := range r.product.registers {
		if factor != nil && factor.writtenAt >= r.writtenAt {
			return nil
		}
	}
	return r.product
}

func (d *decoder) move() action {
	t := d.onlyType()
	d.expect(2)
	to, from := d.operands[0], d.operands[1]
	if shift, isClock := clocks[from.Name]; isClock {
		result := d.destination(to, t)
		return func(w *warp, lanes laneMask) {
			for lane := range lanes.all {
				w.write(result, lane, uint64(w.steps)>>shift)
			}
		}
	}
	if to.Kind == syntax.Vector || from.Kind == syntax.Vector || t.Bits == 128 {
		return d.repack(t, to, from)
	}
	source, result := d.source(from, t), d.destination(to, t)
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			w.write(result, lane, w.read(source, lane))
		}
	}
}

// repack decodes a mov that joins or splits a value, low element first.
func (d *decoder) repack(t syntax.Type, to, from syntax.Operand) action {
	pieces := func(o syntax.Operand, decode func(syntax.Operand, syntax.Type, fit) operand) []operand {
		n := max(len(o.Elements), 1)
		if n == 3 || n > 4 || int(t.Bits) < 8*n {
			d.fail(sim.Malformed, "%d bits do not split into %d elements", t.Bits, n)
		}
		return d.elements(o, n, syntax.Type{Kind: syntax.Untyped, Bits: t.Bits / uint8(n)}, exactly, decode)
	}
	sources, results := pieces(from, d.sourceThatFits), pieces(to, d.destinationThatFits)
	sourceBits, resultBits := int(t.Bits)/len(sources), int(t.Bits)/len(results)
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			var whole [2]uint64
			for i, source := range sources {
				whole[i*sourceBits/64] |= w.read(source, lane) << (i * sourceBits % 64)
			}
			for i, result := range results {
				w.write(result, lane, whole[i*resultBits/64]>>(i*resultBits%64))
			}
		}
	}
}
