package nvptx

import (
	_ "embed"
	"sync"

	"minillc/combine"
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/routines"
	"minillc/internal/core/rule"
	"minillc/internal/core/target"
	"minillc/lower"
)

// paramSpace is LLVM's number for PTX's .param state space.
const paramSpace = 101

// spaceSuffix spells an address space as in ld.global, and reports whether there is such a space.
func spaceSuffix(space uint32) (string, bool) {
	switch space {
	case target.GlobalSpace:
		return ".global", true
	case target.SharedSpace:
		return ".shared", true
	case target.ConstantSpace:
		return ".const", true
	case target.PrivateSpace:
		return ".local", true
	case paramSpace:
		return ".param", true
	}
	return "", space == target.FlatSpace
}

// The operations that the printer spells itself. Those from firstInstruction on are named by their mnemonics.
const (
	opParam  = dag.FirstTargetOp + iota // loads pieces of a parameter; Aux indexes paramLoads
	opPure                              // Aux indexes snippets
	opEffect                            // likewise
	opLoad                              // these four take (base, constant offset, data...), and an Access in Aux
	opStore
	opAtomic
	opCompareSwap
	firstInstruction
)

var ownOps = []dag.OpInfo{
	{Name: "ld_param", Traits: dag.NeedsNoPattern},
	{Name: "intrinsic", Traits: dag.NeedsNoPattern, Arity: dag.Variadic},
	{Name: "intrinsic_effect", Traits: effect | dag.Convergent, Arity: dag.Variadic},
	{Name: "ld", Traits: effect, Arity: 2},
	{Name: "st", Traits: effect, Arity: 3},
	{Name: "atom", Traits: effect, Arity: 3},
	{Name: "atom_cas", Traits: effect, Arity: 4},
}

const effect = dag.HasEffect | dag.NeedsNoPattern

func isAccess(op dag.Op) bool {
	return op == opLoad || op == opStore || op == opAtomic || op == opCompareSwap
}

func isInstruction(op dag.Op) bool { return op >= firstInstruction }

// machine is all that depends only on the subtarget.
type machine struct {
	subtarget
	target.Description
	patterns     *rule.Set
	signPatterns *rule.Set // for an fneg or an fabs whose bits are looked at
	*instructionSet
}

var (
	//go:embed combine.rules
	combineText string
	//go:embed expand.rules
	expandText string
	//go:embed select.rules
	selectText string
	//go:embed signs.rules
	signsText string
)

var machines sync.Map // from a subtarget to a function that makes its machine once

func machineFor(s subtarget) *machine {
	once, _ := machines.LoadOrStore(s, sync.OnceValue(func() *machine { return newMachine(s) }))
	return once.(func() *machine)()
}

func newMachine(s subtarget) *machine {
	m := &machine{subtarget: s, instructionSet: allInstructions()}
	m.Description = target.Description{
		Ops: m.ops, Layout: s.layout, ByteType: dag.I32,
		Routines: &routines.Target{Layout: s.layout, NativeAtomic: m.hasAtomic, MinCmpXchgBits: 32,
			ApproxDenormals: true},
		IsLegal:   m.isLegal,
		CanAccess: func(access mem.Access, bytes int) bool { return access.Align() >= uint64(bytes) },
		CanMerge: func(g *dag.Graph, v dag.Value, bytes int) bool {
			return bytes <= maxAccessBytes && bytes&(bytes-1) == 0 && g.Access(v).Align() >= uint64(bytes)
		},
		HasSpace: func(space uint32) bool {
			_, exists := spaceSuffix(space)
			return exists
		},
	}
	env := &rule.Env{Ops: m.Ops, Instruction: m.instruction, Lacks: func(op dag.Op) bool {
		return isInstruction(op) && !m.has(m.instructions[op-firstInstruction].needs)
	}}
	prmt, _ := m.instruction("prmt.b32")
	m.patterns = rule.NewSet(rule.ListOf(addressing, shortCast, combine.PermuteBytes(permuter(prmt))),
		rule.Defer("select.rules", selectText, env))
	m.signPatterns = rule.NewSet(rule.Defer("signs.rules", signsText, env))
	m.Expansions = rule.NewSet(rule.Defer("expand.rules", expandText, env), lower.Expansions(env))
	m.Combines = rule.NewSet(rule.Defer("combine.rules", combineText, env), rule.ListOf(combines...),
		combine.Rules(env))
	return m
}

// isLegal asks the patterns, so that the two cannot disagree.
func (m *machine) isLegal(g *dag.Graph, v dag.Value) bool {
	return isPrintedDirectly(g, v) || m.patterns.Covers(g, v)
}

// isPrintedDirectly reports whether an operation needs no pattern.
func isPrintedDirectly(g *dag.Graph, v dag.Value) bool {
	return g.Is(v, dag.NeedsNoPattern) || g.Op(v) == dag.BuildVector || g.Op(v) == dag.Extract
}

func (m *machine) hasAtomic(a routines.Atomic) bool {
	op, t := a.Op, a.Type
	bits := m.layout.Bits(t)
	if op == ir.RMWFAdd {
		needs, exists := floatAtomicFeatures[lower.TypeOf(m.layout, t)]
		return exists && m.has(needs)
	}
	switch op {
	case ir.RMWXchg, ir.RMWAdd, ir.RMWSub:
		return bits >= 32
	case ir.RMWAnd, ir.RMWOr, ir.RMWXor, ir.RMWMax, ir.RMWMin, ir.RMWUMax, ir.RMWUMin:
		return bits == 32 || bits == 64 && m.has(hasLogicAtomic64)
	}
	return bits == 32 && (op == ir.RMWUIncWrap || op == ir.RMWUDecWrap)
}

var floatAtomicFeatures = map[dag.Type]feature{
	dag.F32: {}, dag.F64: hasAtomicAddF64, dag.F16: hasAtomicAddF16, dag.V2F16: hasAtomicAddF16s,
	dag.BF16: hasAtomicAddBF16, dag.V2BF16: hasAtomicAddBF16,
}
