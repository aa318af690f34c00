package dag

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minillc/internal/core/cfg"
)

// randomFunction builds any graph of blocks, irreducible or partly unreachable as it may be.
// A state passes through phis; most blocks stir it and store it, and branches depend on it.
func randomFunction(random *rand.Rand) *Graph {
	g := new(Graph)
	g.Reset(NewOps(0), nil)
	count := 2 + random.IntN(12)
	for range count - 1 {
		g.NewBlock()
	}
	g.Current = 0
	input := g.Node(Arg, I32)
	phis, states := make([]Value, count), slices.Repeat([]Value{input}, count)
	for b := range count {
		if g.Current = cfg.ID(b); b > 0 && random.IntN(4) > 0 {
			phis[b] = g.Node(Phi, I32)
			states[b] = g.ApplyConst(Add, g.ApplyConst(Mul, phis[b], 0x2c9277b5), int64(b))
			g.Store(0, g.Const(I64, uint64(b)), states[b])
		}
		anywhere := func() cfg.ID { return cfg.ID(1 + random.IntN(count-1)) }
		switch kind := random.IntN(10); {
		case kind == 0:
			g.Node(Ret, Void, states[b])
		case kind == 1:
			g.Branch(g.Bool(random.IntN(2) == 0), anywhere(), anywhere())
		case kind < 5:
			g.Jump(anywhere())
		default:
			g.Branch(g.Node(Trunc, I1, g.ApplyConst(Srl, states[b], int64(12+b))), anywhere(), anywhere())
		}
	}
	for b, phi := range phis {
		var args []Value
		for _, pred := range g.Blocks[b].Preds {
			args = append(args, states[pred])
		}
		if phi != None {
			g.SetArgs(phi, args)
		}
	}
	return g
}

// trace runs a function, and returns its first stores and then its result.
func trace(g *Graph, input uint64) (events []uint64) {
	const maxEvents, maxSilentBlocks = 60, 400
	results := make([]uint64, g.Len())
	read := func(v Value) uint64 { return results[g.Resolve(v)] | g.At(v).Aux }
	for b, from, silent := cfg.ID(0), cfg.None, 0; len(events) < maxEvents && silent < maxSilentBlocks; silent++ {
		var incoming []uint64
		for _, phi := range g.Phis(b) {
			incoming = append(incoming, read(g.Arg(phi, slices.Index(g.Blocks[b].Preds, from))))
		}
		for i, v := range g.Order[b] {
			var x [3]uint64
			for j, arg := range g.Args(v)[:min(len(g.Args(v)), 3)] {
				x[j] = read(arg)
			}
			switch op := g.Op(v); op {
			case Phi:
				results[v] = incoming[i]
			case Arg:
				results[v] = input
			case Store:
				events, silent = append(events, x[0], x[1]), 0
			case Ret:
				return append(events, x[0])
			case Br, CondBr:
				from, b = b, g.Blocks[b].Succs[bit(op == CondBr && x[0] == 0)]
			default:
				results[v], _ = Eval(op, 0, g.Type(v), g.Type(g.Arg(v, 0)), x)
			}
			if len(events) == maxEvents {
				break
			}
		}
	}
	return events
}

func TestStructure(t *testing.T) {
	loops := 0
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		g, inputs := randomFunction(random), []uint64{uint64(random.Uint32()), uint64(random.Uint32()), uint64(random.Uint32())}
		before, traces := g.String(), [][]uint64{trace(g, inputs[0]), trace(g, inputs[1]), trace(g, inputs[2])}
		g.Structure()
		fail := func(problem any) { t.Fatalf("seed %d: %v\nbefore:\n%s\nafter:\n%s", seed, problem, before, g) }
		if err := g.Verify(); err != nil {
			fail(err)
		}
		for i, input := range inputs {
			if !slices.Equal(trace(g, input), traces[i]) {
				fail("it does something else")
			}
		}
		for b := range cfg.ID(len(g.Blocks)) {
			if problem := shapeProblem(g, b); problem != "" {
				fail(problem)
			}
			loops += int(bit(g.IsHeader(b)))
		}
	}
	if loops == 0 {
		t.Error("there were no loops")
	}
}

func shapeProblem(g *Graph, b cfg.ID) string {
	block := g.Blocks[b]
	forward := slices.DeleteFunc(slices.Clone(block.Preds), func(pred cfg.ID) bool { return pred >= b })
	if !g.IsHeader(b) {
		if len(forward) != len(block.Preds) || b > 0 && len(forward) == 0 {
			return "a block that heads no loop is unreachable, or has a back edge"
		}
		return ""
	}
	if len(block.Preds) != 2 || len(forward) != 1 || len(g.Blocks[forward[0]].Succs) != 1 || !slices.Contains(block.Preds, block.Latch) {
		return "a loop lacks a preheader or a single latch"
	}
	for other := range cfg.ID(len(g.Blocks)) {
		if inside := b <= other && other <= block.Latch; g.InLoop(other, b) != inside || inside && !g.Dominates(b, other) {
			return "a loop is not the blocks from its header to its latch"
		}
	}
	return ""
}
