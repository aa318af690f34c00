package regalloc

import (
	"math/rand/v2"
	"slices"

	"minillc/internal/core/mir"
)

const (
	opWork = mir.FirstTarget + iota
	opConstant
	opCall
	opBranch
)

const (
	v0  = mir.FirstVector
	vcc = mir.Reg(106)
)

func opName(op mir.Op) string {
	return [...]string{"work", "constant", "call", "branch"}[op-mir.FirstTarget]
}

// testConfig has count registers, of which calls keep the odd groups of four.
func testConfig(bank mir.Bank, count int) Config {
	c := Config{Check: true}
	first := mir.Reg(bank) * mir.FirstVector
	for r := range mir.Reg(count) {
		c.Order = append(c.Order, first+r)
		if r&4 != 0 {
			c.KeptByCalls.Add(first+r, 1)
		}
	}
	if bank == mir.Scalar {
		c.MaxAlign = 4
		c.Extra.Add(vcc, 2)
	} else {
		c.Batch, c.Ample = count/6, count/2
	}
	return c
}

// generator makes structured programs of ifs and loops, uniform and divergent.
type generator struct {
	*rand.Rand
	f      *mir.Func
	scope  [2][]mir.Value // by bank: the values whose definitions dominate the present block
	tuples [2][]mir.Operand
	masks  []mir.Operand // scalar pairs that are updated in place
	depth  int32
	window int // operands come from this many of the latest values, which sets the pressure
}

func randomFunc(seed uint64, size, window int) *mir.Func {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), f: new(mir.Func), window: window}
	g.f.Reset(0)
	g.newBlock(nil, nil)
	entry := []mir.Operand{g.f.NewTuple(mir.Scalar, 2).In(4), g.f.NewTuple(mir.Scalar, 2).In(30)}
	for r := range mir.Reg(4) {
		entry = append(entry, g.f.NewTuple(mir.Vector, 1).In(v0+r))
	}
	g.add(&g.block().Body, mir.Entry, entry, nil)
	for range 2 {
		mask := g.f.NewTuple(mir.Scalar, 2)
		g.block().Body = append(g.block().Body, g.f.NewInstr(opWork, 1, mask))
		g.masks = append(g.masks, mask)
	}
	g.region(size)
	g.add(&g.block().Body, opWork, nil, []mir.Operand{g.use(mir.Vector, 3).In(v0), entry[1]})
	return g.f
}

func (g *generator) here() int32       { return int32(len(g.f.Blocks) - 1) }
func (g *generator) block() *mir.Block { return &g.f.Blocks[g.here()] }
func (g *generator) bank() mir.Bank    { return mir.Bank(g.IntN(2)) }
func (g *generator) size() int         { return [...]int{1, 1, 1, 1, 2, 2, 3, 4}[g.IntN(8)] }

func (g *generator) newBlock(lanePreds, wavePreds []int32) int32 {
	g.f.Blocks = append(g.f.Blocks, mir.Block{LanePreds: lanePreds, WavePreds: wavePreds, LoopDepth: g.depth})
	return g.here()
}

func (g *generator) add(part *[]mir.Instr, op mir.Op, defs, uses []mir.Operand) {
	in := g.f.NewInstr(op, len(defs), slices.Concat(defs, uses)...)
	in.IsCall = op == opCall
	*part = append(*part, in)
	for _, o := range defs {
		if o.Kind == mir.Virtual {
			g.scope[o.Bank] = append(g.scope[o.Bank], g.f.Values(o)...)
			g.tuples[o.Bank] = append(g.tuples[o.Bank], g.f.Tuple(o.Bank, g.f.Values(o)...))
		}
	}
}

func (g *generator) pick(bank mir.Bank) mir.Value {
	scope := g.scope[bank]
	switch g.IntN(30) {
	case 0:
		return mir.Undef
	case 1:
		if bank == mir.Scalar {
			return g.f.Values(g.masks[0])[g.IntN(2)]
		}
	}
	return scope[len(scope)-1-g.IntN(min(len(scope), g.window))]
}

func (g *generator) use(bank mir.Bank, size int) mir.Operand {
	tuples := g.tuples[bank]
	if o := tuples[len(tuples)-1-g.IntN(min(len(tuples), 4))]; int(o.Size) == size && g.IntN(3) > 0 {
		return o
	}
	values := make([]mir.Value, size)
	for i := range values {
		values[i] = g.pick(bank)
	}
	return g.f.Tuple(bank, values...)
}

func (g *generator) instr() {
	body, bank := &g.block().Body, g.bank()
	result := g.f.NewTuple(bank, g.size())
	uses := []mir.Operand{g.use(bank, g.size()), g.use(g.bank(), 1)}
	op, defs := opWork, []mir.Operand{result}
	switch g.IntN(24) {
	case 0:
		op, uses = opCall, []mir.Operand{g.use(mir.Vector, 1).In(v0), g.use(mir.Vector, 2).In(v0 + 1), g.use(mir.Scalar, 2).In(4)}
		defs = []mir.Operand{g.f.NewTuple(mir.Vector, 2).In(v0), mir.Regs(30, 2)}
	case 1, 2, 3:
		op, uses = opConstant, nil
		for _, v := range g.f.Values(result) {
			g.f.Info[v].IsConstant, g.f.Info[v].Constant = true, uint32(g.IntN(3)-1)
		}
	case 4:
		defs[0].Constraint = mir.EarlyClobber
	case 5, 6:
		carry := g.f.NewTuple(mir.Scalar, 2)
		for i, v := range g.f.Values(carry) {
			g.f.Info[v].Prefer = vcc + mir.Reg(i)
		}
		defs = append(defs, carry)
	case 7:
		uses = append(uses, g.use(mir.Scalar, 2).In(vcc), g.use(mir.Scalar, 1).In(124))
	case 8:
		g.f.Info[g.f.Values(result)[0]].Like = g.f.Values(uses[0])[0]
	case 10:
		g.f.Info[g.f.Values(result)[0]].Unlike = g.f.Values(uses[0])[0]
	case 9:
		defs = append(defs, mir.Regs(vcc, 2), mir.Regs(v0+mir.Reg(g.IntN(8)), 1))
	}
	g.add(body, op, defs, uses)
}

// boundary adds scalar work and a branch to a Head or a Tail.
func (g *generator) boundary(part *[]mir.Instr) {
	if g.IntN(2) == 0 {
		mask := g.masks[g.IntN(2)]
		mask.Constraint = mir.InPlace
		g.add(part, opWork, nil, []mir.Operand{mask, g.use(mir.Scalar, 2)})
	}
	g.add(part, opBranch, nil, []mir.Operand{{Kind: mir.Label}})
}

// nested runs a region, and forgets its values. It returns arguments for count phis of each bank.
func (g *generator) nested(size, count int) (args [2][]mir.Value) {
	scope, tuples := g.scope, g.tuples
	g.region(size)
	args = g.phiArgs(count)
	g.scope, g.tuples = scope, tuples
	return args
}

func (g *generator) phiArgs(count int) (args [2][]mir.Value) {
	for bank := range args {
		for range count {
			args[bank] = append(args[bank], g.pick(mir.Bank(bank)))
		}
	}
	return args
}

// phis adds phis to the present block. Only a uniform join has scalar ones.
func (g *generator) phis(uniform bool, first, second [2][]mir.Value) {
	for bank := range first {
		if mir.Bank(bank) == mir.Scalar && !uniform {
			continue
		}
		for i := range first[bank] {
			dest := g.f.NewValue(mir.Bank(bank))
			g.block().Phis = append(g.block().Phis, mir.Phi{Dest: dest, Args: []mir.Value{first[bank][i], second[bank][i]}})
			g.scope[bank] = append(g.scope[bank], dest)
		}
	}
}

func (g *generator) region(size int) {
	for size > 0 {
		inner, count := g.IntN(size/2+1), g.IntN(min(g.window, 30)+1)
		switch g.IntN(14) {
		case 0:
			g.branch(inner, count)
		case 1:
			g.loop(inner, count)
		default:
			inner = 0
			g.instr()
		}
		size -= inner + 1
	}
}

func (g *generator) branch(size, count int) {
	top, uniform := g.here(), g.IntN(2) == 0
	other, otherArgs := top, g.phiArgs(count)
	g.boundary(&g.block().Tail)
	g.newBlock([]int32{top}, []int32{top})
	args := g.nested(size/2, count)
	then := g.here()
	wavePreds := []int32{then, top}
	if g.IntN(2) == 0 {
		if uniform {
			g.newBlock([]int32{top}, []int32{top})
		} else {
			g.newBlock([]int32{top}, wavePreds)
			g.boundary(&g.block().Head)
		}
		start := g.here()
		otherArgs = g.nested(size/2, count)
		other = g.here()
		wavePreds = []int32{other, start}
	}
	lanePreds := []int32{then, other}
	if uniform {
		wavePreds = lanePreds
	}
	g.newBlock(lanePreds, wavePreds)
	g.phis(uniform, args, otherArgs)
}

func (g *generator) loop(size, count int) {
	before, args := g.here(), g.phiArgs(count)
	g.depth++
	header := g.newBlock(nil, nil)
	g.phis(true, args, args)
	g.region(size)
	latch := g.here()
	for _, phi := range g.f.Blocks[header].Phis {
		phi.Args[1] = g.pick(g.f.Info[phi.Dest].Bank)
	}
	g.boundary(&g.block().Tail)
	h := &g.f.Blocks[header]
	h.LanePreds, h.WavePreds, h.LoopEnd = []int32{before, latch}, []int32{before, latch}, latch
	g.depth--
	g.newBlock([]int32{latch}, []int32{latch})
}
