package rulecheck

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"minillc/dag"
)

type value struct {
	bits   uint64
	poison bool
}

// trial evaluates a claim on one input after another.
type trial struct {
	*claim
	random      *rand.Rand
	values      []value // by step
	given, free []ref
	tested      int // how many inputs have met the assumptions
}

func newTrial(c *claim, seed uint64) *trial {
	t := &trial{claim: c, random: rand.New(rand.NewPCG(seed, 0)), values: make([]value, len(c.steps))}
	t.given, t.free = c.choices()
	return t
}

// run evaluates some steps. Inputs and choices have been set already.
func (t *trial) run(from, to ref) {
	for i := from; i < to; i++ {
		switch s := &t.steps[i]; s.op {
		case dag.Arg, dag.Undef:
		case dag.Const, poisonOp:
			t.values[i] = value{s.bits, s.op == poisonOp}
		case dag.Freeze:
			t.values[i] = t.values[s.args[0]]
			if t.values[i].poison {
				t.values[i] = t.values[s.args[1]]
			}
		case dag.Select:
			condition := t.values[s.args[0]]
			t.values[i] = t.values[s.args[2-condition.bits]]
			t.values[i].poison = t.values[i].poison || condition.poison
		default:
			var operands [3]uint64
			poison := false
			for j, arg := range s.args {
				operands[j], poison = t.values[arg].bits, poison || t.values[arg].poison
			}
			bits, outcome := dag.Eval(s.op, s.flags, s.typ, t.steps[s.args[0]].typ, operands)
			t.values[i] = value{bits, poison || outcome != dag.Defined}
		}
	}
}

// assumes evaluates the assumptions. What is known of a value says nothing if that is poison.
func (t *trial) assumes() bool {
	for _, choice := range t.given {
		t.values[choice].bits = t.draw(t.steps[choice].typ)
	}
	next := ref(0)
	for _, assumption := range t.assumptions {
		t.run(next, assumption+1)
		next = max(next, assumption+1)
		if t.values[assumption] == (value{}) {
			return false
		}
	}
	t.run(next, t.firstOfBefore)
	return true
}

// holds reports whether the claim is true of inputs that assumes has accepted.
func (t *trial) holds() bool {
	t.tested++
	if t.distanceWith(0) == 0 || t.free != nil && t.search() {
		return true
	}
	t.distanceWith(0) // the plainest result is the one to show
	return false
}

// distance counts the bits in which before, as its choices now stand, does not allow after.
func (t *trial) distance() int {
	t.run(t.firstOfBefore, ref(len(t.steps)))
	switch before, after := t.values[t.before], t.values[t.after]; {
	case before.poison:
		return 0
	case after.poison:
		return t.typ.Bits()
	default:
		return bits.OnesCount64(before.bits ^ after.bits)
	}
}

func (t *trial) distanceWith(everyChoice uint64) int {
	for _, choice := range t.free {
		t.values[choice].bits = everyChoice & t.steps[choice].typ.Mask()
	}
	return t.distance()
}

// search looks for choices with which before gives what after did: first the likely ones, the same
// for all, and then by changing a few at a time and keeping what comes no further off.
func (t *trial) search() bool {
	const steps = 4096
	got := t.values[t.after].bits
	likely := []uint64{got, got ^ t.typ.SignBit(), got >> 16, got << 32, 0, ^uint64(0)}
	for _, in := range t.inputs {
		x := t.values[in.step].bits
		likely = append(likely, x, ^x, got-x, x-got, got^x)
	}
	if slices.ContainsFunc(likely, func(choice uint64) bool { return t.distanceWith(choice) == 0 }) {
		return true
	}
	nearest, kept := t.distanceWith(0), slices.Clone(t.values)
	for range steps {
		for range 1 + t.random.IntN(3) {
			choice := oneOf(t, t.free...)
			typ := t.steps[choice].typ
			t.values[choice].bits = oneOf(t, oneOf(t, likely...), oneOf(t, likely...), t.random.Uint64(),
				t.values[choice].bits^1<<t.random.IntN(typ.Bits())) & typ.Mask()
		}
		switch distance := t.distance(); {
		case distance == 0:
			return true
		case distance <= nearest:
			nearest = distance
			copy(kept, t.values)
		default:
			copy(t.values, kept)
		}
	}
	return false
}

// exhaustiveBits bounds the inputs that are tried with every value.
const exhaustiveBits = 12

// refute looks for inputs of which the claim is false, and leaves them in place if it finds some.
func (t *trial) refute(samples int) bool {
	bits := 0
	for _, in := range t.inputs {
		bits += in.typ.Bits()
	}
	if bits <= exhaustiveBits {
		if t.refuteExhaustively(bits) {
			return true
		}
		samples = min(samples, 4<<bits) // only to vary the choices, and for poison
	}
	for accepted := range t.walk(samples) {
		if !t.holds() || accepted%4 == 0 && t.refuteWithPoison() {
			return true
		}
	}
	return false
}

func (t *trial) refuteExhaustively(bits int) bool {
	for all := range uint64(1) << bits {
		for _, in := range t.inputs {
			t.set(in, all)
			all >>= in.typ.Bits()
		}
		if t.assumes() && !t.holds() {
			return true
		}
	}
	return false
}

func (t *trial) refuteWithPoison() bool {
	for _, in := range t.inputs {
		if in.mayPoison {
			t.values[in.step].poison = true
			if t.assumes() && !t.holds() {
				return true
			}
			t.values[in.step].poison = false
		}
	}
	return false
}

// describe shows the inputs and both results.
func (t *trial) describe() string {
	var lines []string
	for _, in := range t.inputs {
		lines = append(lines, fmt.Sprintf("  %s = %s", in.name, spell(in.typ, t.values[in.step])))
	}
	slices.Sort(lines)
	return strings.Join(append(lines,
		"  before: "+spell(t.typ, t.values[t.before]), "  after:  "+spell(t.typ, t.values[t.after])), "\n")
}

func spell(typ dag.Type, v value) string {
	switch {
	case v.poison:
		return fmt.Sprintf("%s poison", typ)
	case typ.IsVector():
		return fmt.Sprintf("%s %#x", typ, v.bits)
	case typ.IsFloat():
		return fmt.Sprintf("%s %s (%#x)", typ,
			strconv.FormatFloat(dag.FloatValue(typ, v.bits), 'g', -1, max(typ.Bits(), 32)), v.bits)
	case v.bits&typ.SignBit() != 0 && typ != dag.I1:
		return fmt.Sprintf("%s %d (%#x)", typ, dag.SignExtend(v.bits, typ.Bits()), v.bits)
	}
	return fmt.Sprintf("%s %d", typ, v.bits)
}
