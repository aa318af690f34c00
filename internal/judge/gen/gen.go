// Package gen makes random IR for testing the compiler against the interpreter.
//
// A seed and a Config come in; a Program goes out, whose Text is a valid module.
// Its functions always terminate and are free of undefined behaviour. A Program
// is a list of assignments to variables in a graph of blocks, put in SSA form
// only when it is printed, so any part of it can be dropped to Shrink it.
package gen

import "math/rand/v2"

// Shape is what a program puts under strain.
type Shape uint8

const (
	Expressions Shape = iota // straight-line arithmetic on all types
	ControlFlow              // nested and irreducible control flow, memory and calls
	Pressure                 // control flow with many values alive at once
	NumShapes
)

// Config describes the programs to make.
type Config struct {
	AMDGPU bool // otherwise NVPTX
	Shape  Shape
	// Attributes are put on every function, such as `"amdgpu-num-vgpr"="24"`.
	Attributes string
}

// Program is a module. Each function may call those before it.
type Program struct {
	config    Config
	functions []function
}

type function struct {
	kernel bool
	// variables[0] is the result of a function that is not a kernel, and is also an argument.
	variables []variable
	blocks    []block
}

type variable struct {
	typ      valueType
	uniform  bool // it is computed only from uniform values, though control flow may yet make it diverge
	argument bool // it starts as an argument, and otherwise is loaded
	observed bool // it is stored at each return
}

type block struct {
	statements []statement
	exit       exit
}

type statementKind uint8

const (
	assign statementKind = iota
	storeOutput
	usePrivate // stores an element of an array and loads one, at computed indices
	useShared
	useAtomic
	callFunction
)

// statement changes or stores a variable. Its expressions follow from the seed.
type statement struct {
	kind     statementKind
	variable int
	seed     uint64
	depth    int
}

type exitKind uint8

const (
	returns exitKind = iota
	jumps
	branches
	switches
	counts // takes its first target a few times, and then its second
)

// exit ends a block. Every cycle passes through a block that counts.
type exit struct {
	kind    exitKind
	targets []int
	uniform bool
	seed    uint64
	depth   int
}

type planner struct {
	*rand.Rand
	function
	shape     Shape
	callees   int
	loopsLeft int
}

// New makes the program of a seed.
func New(seed uint64, config Config) *Program {
	random := rand.New(rand.NewPCG(seed, uint64(config.Shape)))
	p := &Program{config: config}
	count := 1 + random.IntN(3)
	for i := range count {
		plan := planner{Rand: random, shape: config.Shape, callees: i, loopsLeft: 4}
		plan.kernel = i == count-1 && random.IntN(3) > 0
		if i < count-1 && config.Shape != Expressions {
			plan.loopsLeft = 1
		}
		plan.declareVariables()
		plan.planBlocks(i == count-1)
		p.functions = append(p.functions, plan.function)
	}
	return p
}

func (p *planner) declareVariables() {
	count := 4 + p.IntN(6)
	if p.shape == Pressure {
		count = 24 + p.IntN(24)
	}
	for i := range count {
		v := variable{typ: commonType(p.Rand), uniform: i > 0 && p.IntN(3) == 0, observed: true}
		if p.shape == Expressions || p.IntN(8) == 0 {
			v.typ = anyType(p.Rand)
		}
		v.argument = i == 0 || i < 12 && p.IntN(2) == 0
		if v.argument && !v.typ.passesPlainly() {
			v.typ = i32
		}
		p.variables = append(p.variables, v)
	}
}

func (p *planner) planBlocks(last bool) {
	switch {
	case p.shape == Expressions:
	case last:
		p.region(3)
	default:
		p.region(1)
	}
	end := p.addBlock()
	p.blocks[end].exit = exit{kind: returns}
	// Jumps that break the nesting: out of loops, into them, and to the return.
	for range p.IntN(4) {
		if from := p.IntN(end + 1); p.blocks[from].exit.kind == jumps {
			if next := p.blocks[from].exit.targets[0]; next > from {
				p.setExit(from, branches, from+1+p.IntN(end-from), next)
			}
		}
	}
}

// addBlock adds a block that falls through to the next.
func (p *planner) addBlock() int {
	b := block{exit: exit{kind: jumps, targets: []int{len(p.blocks) + 1}}}
	count, depth := p.IntN(4), 2
	if p.shape == Expressions {
		count, depth = 4+p.IntN(6), 3
	}
	for range count {
		s := statement{variable: p.IntN(len(p.variables)), seed: p.Uint64(), depth: 1 + p.IntN(depth)}
		if p.shape != Expressions && p.IntN(3) == 0 {
			s.kind = storeOutput + statementKind(p.IntN(int(callFunction)))
		}
		if s.kind == callFunction && p.callees == 0 {
			s.kind = assign
		}
		b.statements = append(b.statements, s)
	}
	p.blocks = append(p.blocks, b)
	return len(p.blocks) - 1
}

func (p *planner) setExit(from int, kind exitKind, targets ...int) {
	p.blocks[from].exit = exit{
		kind: kind, targets: targets, uniform: p.IntN(3) == 0, seed: p.Uint64(), depth: p.IntN(3),
	}
}

// region adds blocks that are entered at the first and fall through after the last.
func (p *planner) region(depth int) {
	const maxBlocks = 30
	for range 1 + p.IntN(2) {
		head, choice := p.addBlock(), p.IntN(7)
		switch {
		case depth == 0 || len(p.blocks) > maxBlocks || choice == 0:
		case choice <= 2 && p.loopsLeft > 0:
			p.loop(depth)
		case choice == 3:
			p.arms(head, switches, 2+p.IntN(3), depth)
		default:
			p.arms(head, branches, 1+p.IntN(2), depth)
		}
	}
}

func (p *planner) loop(depth int) {
	p.loopsLeft--
	header := p.addBlock()
	if p.IntN(4) > 0 {
		p.region(depth - 1)
	}
	latch := len(p.blocks) - 1
	if latch != header {
		latch = p.addBlock()
	}
	if latch != header && p.IntN(3) == 0 {
		p.setExit(header, counts, header+1, latch+1)
		p.setExit(latch, jumps, header)
	} else {
		p.setExit(latch, counts, header, latch+1)
	}
}

// arms adds the alternatives of a branch or a switch. Those of a switch may fall into each other.
func (p *planner) arms(head int, kind exitKind, count, depth int) {
	var starts, ends []int
	for range count {
		starts = append(starts, len(p.blocks))
		if p.IntN(2) == 0 {
			p.region(depth - 1)
		}
		ends = append(ends, p.addBlock())
	}
	join := len(p.blocks)
	for _, end := range ends {
		switch choice := p.IntN(12); {
		case choice == 0 && count > 1 && end != ends[0]:
			p.setExit(end, returns)
		case kind == branches || choice > 3:
			p.setExit(end, jumps, join)
		}
	}
	if count == 1 || kind == switches && p.IntN(2) == 0 {
		starts = append(starts, join)
	}
	p.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	p.setExit(head, kind, starts...)
}
