package nvptx

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"minillc/internal/combine"
	"minillc/internal/dag"
	"minillc/internal/ir"
	"minillc/internal/lower"
	"minillc/internal/routines"
	"minillc/internal/rule"
	"minillc/internal/target"
)

// paramSpace is LLVM's number for PTX's .param state space.
const paramSpace = 101

var layout = ir.NVPTXLayout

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
	{Name: "ld_param"},
	{Name: "intrinsic", Arity: dag.Variadic},
	{Name: "intrinsic_effect", Traits: dag.HasEffect | dag.Convergent, Arity: dag.Variadic},
	{Name: "ld", Traits: dag.HasEffect, Arity: 2},
	{Name: "st", Traits: dag.HasEffect, Arity: 3},
	{Name: "atom", Traits: dag.HasEffect, Arity: 3},
	{Name: "atom_cas", Traits: dag.HasEffect, Arity: 4},
}

// instruction is an operation that prints as its mnemonic, its result and its operands.
type instruction struct {
	// In a mnemonic, ".rn?" is left out if the node may be fused, and ".ftz?" unless the function flushes.
	mnemonic string
	needs    feature
	// takesBits is set if an immediate of any type may be written as an integer.
	takesBits bool
}

// machine is all that depends only on the subtarget. It is made once, and then only read.
type machine struct {
	subtarget
	target.Description
	instructions []instruction
	patterns     *rule.Set
	signPatterns *rule.Set // for an fneg or an fabs whose bits are looked at
	// legal holds, by operation and result type, the types that the first operand may have.
	legal [dag.FirstTargetOp][len(registerTypes)]uint16
}

var registerTypes = [...]dag.Type{
	dag.I32, dag.F32, dag.I64, dag.I1, dag.F64, dag.I16, dag.F16, dag.BF16, dag.V2I16, dag.V2F16, dag.V2BF16,
}

//go:embed *.rules
var ruleFiles embed.FS

var machines sync.Map // from a subtarget to a function that makes its machine once

func machineFor(s subtarget) *machine {
	once, _ := machines.LoadOrStore(s, sync.OnceValue(func() *machine { return newMachine(s) }))
	return once.(func() *machine)()
}

func newMachine(s subtarget) *machine {
	m := &machine{subtarget: s}
	m.Description = target.Description{
		Ops: dag.NewOps(ownOps...), Layout: layout, ByteType: dag.I32,
		Routines:  &routines.Target{Layout: layout, NativeAtomic: m.hasAtomic, MinCmpXchgBits: 32, ApproxDenormals: true},
		IsLegal:   m.isLegal,
		CanAccess: func(access dag.Access, bytes int) bool { return access.Align() >= uint64(bytes) },
		CanMerge: func(g *dag.Graph, v dag.Value, bytes int) bool {
			return bytes <= maxAccessBytes && bytes&(bytes-1) == 0 && g.Access(v).Align() >= uint64(bytes)
		},
		HasSpace: func(space uint32) bool {
			_, exists := spaceSuffix(space)
			return exists
		},
	}
	env := &rule.Env{Ops: m.Ops, Instruction: m.define, Lacks: func(op dag.Op) bool {
		return op >= firstInstruction && !m.has(m.instructions[op-firstInstruction].needs)
	}}
	parse := func(name string) []*rule.Rule {
		text, _ := ruleFiles.ReadFile(name)
		return rule.MustParse(name, string(text), env)
	}
	patterns := parse("select.rules")
	prmt, _ := m.Ops.Lookup("prmt.b32")
	m.patterns = rule.NewSet([]*rule.Rule{addressing, combine.PermuteBytes(permuter(prmt))}, patterns)
	m.signPatterns = rule.NewSet(parse("signs.rules"))
	m.Expansions = rule.NewSet(parse("expand.rules"), lower.Expansions(env))
	m.Combines = rule.NewSet(parse("combine.rules"), combines, combine.Rules(env))
	for _, r := range m.patterns.Rules() {
		m.learnLegality(r)
	}
	return m
}

// define adds an instruction when a rule first names it.
func (m *machine) define(mnemonic string) (dag.Op, bool) {
	if !strings.Contains(mnemonic, ".") {
		return dag.Dead, false
	}
	m.instructions = append(m.instructions, instruction{
		mnemonic: mnemonic, needs: featureOf(mnemonic),
		takesBits: strings.HasSuffix(mnemonic, ".b16") || strings.HasSuffix(mnemonic, ".b32") || strings.HasSuffix(mnemonic, ".b64"),
	})
	return m.Ops.Define(dag.OpInfo{Name: mnemonic, Arity: dag.Variadic}), true
}

// learnLegality makes legal what a pattern takes whatever its operands, so that the two cannot disagree.
func (m *machine) learnLegality(r *rule.Rule) {
	pattern := r.Pattern
	if pattern == nil || r.Conditions != nil || pattern.Flags != 0 ||
		slices.ContainsFunc(pattern.Args, func(arg *rule.Term) bool { return arg.Kind != rule.Variable || arg.Constant }) {
		return
	}
	for i, result := range registerTypes {
		for j, operand := range registerTypes {
			allows := func(term *rule.Term, t dag.Type) bool { return term.Types == nil || slices.Contains(term.Types, t) }
			if allows(pattern, result) && allows(pattern.Args[0], operand) && (pattern.Types != nil || !result.IsVector()) {
				m.legal[pattern.Op][i] |= 1 << j
			}
		}
	}
}

func (m *machine) isLegal(g *dag.Graph, v dag.Value) bool {
	op := g.Op(v)
	if isPrintedDirectly(op) {
		return true
	}
	result := slices.Index(registerTypes[:], g.Type(v))
	operand := slices.Index(registerTypes[:], g.Type(g.Arg(v, 0)))
	return result >= 0 && operand >= 0 && m.legal[op][result]>>operand&1 != 0
}

// isPrintedDirectly reports whether an operation needs no pattern.
func isPrintedDirectly(op dag.Op) bool {
	switch op {
	case dag.Bitcast, dag.Pair, dag.Hi, dag.BuildVector, dag.Extract:
		return true
	}
	return op <= dag.AssertSExt || op >= dag.Load
}

func (m *machine) hasAtomic(op ir.RMWOp, t *ir.Type, _ uint32) bool {
	bits := layout.Bits(t)
	if op == ir.RMWFAdd {
		needs, exists := floatAtomicFeatures[lower.TypeOf(layout, t)]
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
