package rulecheck

import (
	"iter"
	"math"

	"minillc/dag"
)

// set gives an input some bits, changed as little as makes its facts true.
func (t *trial) set(in input, bits uint64) {
	typ := holder(in.typ)
	if in.facts != (dag.Facts{}) {
		copies := int(in.facts.SignCopies)
		bits = uint64(dag.SignExtend(bits, typ.Bits()-copies))
		if signs := ^dag.LowBits(typ.Bits() - copies - 1); in.facts.Zero&signs != 0 {
			bits &^= signs
		} else if in.facts.One&signs != 0 {
			bits |= signs
		}
		bits = bits&^in.facts.Zero | in.facts.One
	}
	t.values[in.step] = value{bits: bits & typ.Mask()}
}

// walk sets the inputs to about this many samples that meet the assumptions, and counts them.
// Since few may, it mostly changes part of the last sample that did.
func (t *trial) walk(samples int) iter.Seq[int] {
	const triesPerSample, triesForFirst = 8, 20000
	return func(yield func(int) bool) {
		last, accepted := make([]uint64, len(t.inputs)), 0
		for try := 0; accepted < samples && (try < samples*triesPerSample || accepted == 0 && try < triesForFirst); try++ {
			afresh := accepted == 0 || t.random.IntN(2) == 0
			for i, in := range t.inputs {
				t.set(in, last[i])
				if afresh || t.random.IntN(2) == 0 {
					t.set(in, t.draw(in.typ))
				}
			}
			if !t.assumes() {
				continue
			}
			for i, in := range t.inputs {
				last[i] = t.values[in.step].bits
			}
			accepted++
			if !yield(accepted) {
				return
			}
		}
	}
}

// draw picks bits at which rules tend to go wrong: the edges of types, and neighbours of the claim's other values.
func (t *trial) draw(typ dag.Type) (bits uint64) {
	for lane := range typ.Lanes() {
		var drawn uint64
		switch kind := t.random.IntN(8); {
		case kind == 0:
			drawn = t.random.Uint64()
		case kind <= 2:
			drawn = t.drawRelated(typ.Elem())
		case typ.IsFloat():
			drawn = t.drawFloat(typ.Elem())
		default:
			drawn = t.drawInteger(typ.ElemBits())
		}
		bits |= drawn & typ.Mask() << (lane * typ.ElemBits())
	}
	return bits
}

func oneOf[T any](t *trial, options ...T) T { return options[t.random.IntN(len(options))] }

func (t *trial) drawRelated(typ dag.Type) uint64 {
	other := t.values[t.random.IntN(len(t.values))].bits
	if len(t.inputs) > 0 && t.random.IntN(2) == 0 {
		other = t.values[oneOf(t, t.inputs...).step].bits
	}
	return oneOf(t, other, other, ^other, -other, other+1, other-1, other^typ.SignBit(), uint64(typ.Bits())-other,
		t.random.Uint64()&^other)
}

func (t *trial) drawInteger(width int) uint64 {
	n := t.random.IntN(width + 1)
	if t.random.IntN(2) == 0 {
		n = oneOf(t, 0, 1, 8, 16, 24, 32, width/2, width, width) - t.random.IntN(2)
		n = min(max(n, 0), width)
	}
	power, short := uint64(1)<<n, t.random.Uint64()&dag.LowBits(n)
	return oneOf(t, uint64(n), uint64(n), uint64(n+1), -uint64(n), power, power-1, power+1, -power, ^power, short,
		^short, short<<(width-n))
}

func (t *trial) drawFloat(typ dag.Type) uint64 {
	one, smallestNormal := dag.FloatBits(typ, 1), uint64(1)<<typ.FractionBits()
	fraction := t.drawInteger(typ.FractionBits()) & (smallestNormal - 1)
	magnitude := oneOf(t,
		0, 0, one, typ.InfBits(), typ.InfBits()|typ.QuietBit()|fraction, typ.InfBits()|fraction>>1|1,
		fraction, smallestNormal|fraction, typ.InfBits()-1-fraction, one+fraction, one-1-fraction,
		t.random.Uint64()&typ.InfBits()|fraction,
		dag.FloatBits(typ, float64(t.random.IntN(64))/2),
		dag.FloatBits(typ, math.Ldexp(1, t.random.IntN(66)))+oneOf(t, 0, fraction, ^uint64(0)))
	return magnitude ^ oneOf(t, 0, typ.SignBit())
}
