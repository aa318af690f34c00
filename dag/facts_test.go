package dag

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// randomNode adds a well-typed operation on earlier values and constants.
func randomNode(g *Graph, random *rand.Rand, values []Value) Value {
	types := []Type{I1, Int(3), I8, I16, I32, I32, I64, I64}
	pick := func(t Type) Value {
		for range 8 * random.IntN(4) {
			if v := values[random.IntN(len(values))]; g.Type(v) == t {
				return v
			}
		}
		return g.Const(t, edgy(random, t.Bits()))
	}
	for {
		op, t := AssertZExt+Op(random.IntN(int(Hi-AssertZExt)+1)), types[random.IntN(len(types))]
		args, first := make([]Value, sharedOps[op].Arity), t
		if random.IntN(2) == 0 {
			first = types[random.IntN(len(types))]
		}
		accepted := true
		for i := range args {
			from := first
			if op == Select {
				from = [...]Type{I1, t, t}[i]
			}
			args[i], accepted = pick(from), accepted && g.Ops.Accepts(op, t, len(args), i, first, from)
		}
		if op == SExtIn || op == AssertZExt || op == AssertSExt {
			args[1] = g.Const(t, uint64(1+random.IntN(t.Bits())))
		} else if op == Pair && random.IntN(2) == 0 && accepted {
			args[1] = g.ApplyConst(Sra, args[0], 31)
		}
		if accepted {
			return g.Make(op, t, Flags(random.IntN(16)*random.IntN(2)), 0, args...)
		}
	}
}

func TestFactsAreTrue(t *testing.T) {
	ops, known := NewOps(0), 0
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		var g Graph
		g.Reset(ops, nil)
		var values []Value
		for i, typ := range []Type{I1, Int(3), I8, I16, I32, I32, I64, I64} {
			values = append(values, g.Make(Arg, typ, 0, uint64(i)))
		}
		for range 40 {
			values = append(values, randomNode(&g, random, values))
		}
		g.Node(Ret, Void, values...)
		g.Structure()
		g.Sweep(func(v Value) Value { return v })
		for range 16 {
			known += checkFacts(t, &g, random)
		}
	}
	if known == 0 {
		t.Error("nothing was ever known")
	}
}

// checkFacts runs the graph on one input, and counts the known bits that it confirms.
func checkFacts(t *testing.T, g *Graph, random *rand.Rand) (known int) {
	results, poison := make([]uint64, g.Len()), make([]bool, g.Len())
	for _, v := range g.Order[0][:len(g.Order[0])-1] {
		n := g.At(v)
		var x [3]uint64
		for i, arg := range g.Args(v) {
			x[i] = results[arg] | g.At(arg).Aux*bit(g.Op(arg) == Const)
			poison[v] = poison[v] || poison[arg] && (n.Op != Select || i == 0 || uint64(i) == 2-x[0])
		}
		if results[v] = edgy(random, n.Type.Bits()); n.Op == Arg || n.Op == Dead {
			continue
		}
		from, garbage := g.Type(g.Arg(v, 0)), results[v]
		result, outcome := Eval(n.Op, n.Flags, n.Type, from, x)
		if n.Op == AnyExt {
			result |= garbage &^ from.Mask()
		}
		if results[v], poison[v] = result, poison[v] || outcome != Defined; poison[v] {
			continue
		}
		facts := g.Facts(v)
		if result&facts.Zero != 0 || ^result&facts.One != 0 || SignExtend(result, g.SignedBits(v)) != SignExtend(result, n.Type.Bits()) {
			t.Fatalf("%s of %#x is %#x, but its facts are %#x\n%s", g.Describe(v), x, result, facts, g)
		}
		known += bits.OnesCount64(facts.Zero | facts.One)
	}
	return known
}
