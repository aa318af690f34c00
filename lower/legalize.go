package lower

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/rule"
	"minillc/internal/core/target"
)

// Action is how a type is made legal.
type Action uint8

const (
	Legal     Action = iota
	Promote          // held in a wider integer, whose extra bits may be anything
	Expand           // held in several i64, the lowest first
	Split            // held in pairs of 16-bit elements; an odd length is widened by one lane
	Scalarize        // held as its elements
)

// TypeAction returns the next step towards making t legal, and the parts that it gives.
// The parts may need further steps.
func TypeAction(description *target.Description, t dag.Type) (action Action, part dag.Type, count int) {
	switch bits := t.ElemBits(); {
	case t.IsLegal():
		return Legal, t, 1
	case t.IsVector() && bits == 16:
		return Split, t.Vector(2), (t.Lanes() + 1) / 2
	case t.IsVector():
		return Scalarize, t.Elem(), t.Lanes()
	case bits%64 == 0:
		return Expand, dag.I64, bits / 64
	case bits < 16:
		return Promote, description.ByteType, 1
	case bits < 32:
		return Promote, dag.I32, 1
	default:
		return Promote, dag.Int((bits + 63) &^ 63), 1
	}
}

// typeLegalizer replaces each value of an illegal type with a Parts node. Its users then take the
// parts, until nothing uses the Parts node and it goes. New nodes are visited too, so each visit
// needs to take only one step.
type typeLegalizer struct {
	g      *dag.Graph
	target *target.Description
	phis   []splitPhi
}

// splitPhi is a phi whose parts wait for their operands.
type splitPhi struct{ parts, args []dag.Value }

// LegalizeTypes leaves only legal types and accesses. It reports whether it changed anything.
func LegalizeTypes(g *dag.Graph, description *target.Description, hook rule.Hook) (changed bool) {
	l := typeLegalizer{g: g, target: description}
	if !g.Any(l.needsWork) {
		return false
	}
	g.Sweep(func(v dag.Value) dag.Value {
		if !l.needsWork(v) {
			return v
		}
		step, replacement := l.legalize(v)
		if hook != nil {
			hook(g, step, v, replacement)
		}
		return replacement
	})
	l.fillPhis()
	g.Prune()
	return true
}

// The steps, as a hook sees them.
var (
	splitAccessStep = &rule.Rule{Name: "split-access", Reason: "No one instruction makes this access."}
	splitPhiStep    = &rule.Rule{Name: "split-phi", Reason: "Each part of an illegal value gets a phi."}
	repackStep      = &rule.Rule{Name: "repack-bits", Reason: "A bitcast moves bits between the parts of two types."}
	splitVectorStep = &rule.Rule{Name: "split-vector", Reason: "Registers hold scalars and pairs of 16-bit elements."}
	promoteStep     = &rule.Rule{Name: "promote", Reason: "The work is done in a wider type."}
	expandStep      = &rule.Rule{Name: "expand", Reason: "The work is done by simpler operations."}
)

func (l *typeLegalizer) needsWork(v dag.Value) bool {
	switch g := l.g; g.Op(v) {
	case dag.Parts:
		return false
	case dag.Load, dag.Store:
		if g.AccessedType(v) == dag.I1 || !l.target.CanAccess(g.Access(v), g.AccessedBytes(v)) {
			return true
		}
	case dag.Insert:
		return true
	case dag.Extract:
		if g.Op(g.Arg(v, 1)) != dag.Const {
			return true
		}
	}
	return l.illegalType(v) != dag.Void
}

func (l *typeLegalizer) legalize(v dag.Value) (step *rule.Rule, replacement dag.Value) {
	g := l.g
	op, illegal := g.Op(v), l.illegalType(v)
	switch {
	case op == dag.Load || op == dag.Store:
		return splitAccessStep, l.splitAccess(v)
	case op == dag.Insert, op == dag.Extract:
		return splitVectorStep, l.splitVector(v)
	case op == dag.Phi:
		return splitPhiStep, l.splitPhi(v)
	case op == dag.Bitcast:
		return repackStep, l.bitsOf(g.Arg(v, 0)).partsOf(l, g.Type(v))
	}
	switch action, part, _ := TypeAction(l.target, illegal); action {
	case Promote:
		step, replacement = promoteStep, l.promote(v, illegal, part)
	case Expand:
		step, replacement = expandStep, l.expand(v)
	default:
		step, replacement = splitVectorStep, l.splitVector(v)
	}
	if replacement == dag.None {
		g.Refuse("%s is not supported", g.Signature(v))
	}
	return step, replacement
}

// illegalType returns the type of v or of an operand that must be dealt with first, or Void.
// Vectors come before scalars, and promotion before expansion.
func (l *typeLegalizer) illegalType(v dag.Value) dag.Type {
	worst := dag.Void
	consider := func(t dag.Type) {
		if !t.IsLegal() && (worst == dag.Void || !worst.IsVector() && (t.IsVector() || worst.Bits()%64 == 0)) {
			worst = t
		}
	}
	consider(l.g.Type(v))
	for _, arg := range l.g.Args(v) {
		consider(l.g.Type(arg))
	}
	return worst
}

// parts returns what holds an operand after one step. A legal value holds itself.
func (l *typeLegalizer) parts(v dag.Value) []dag.Value {
	g := l.g
	n := *g.At(v)
	action, part, count := TypeAction(l.target, n.Type)
	switch {
	case action == Legal:
		return []dag.Value{v}
	case n.Op == dag.Undef:
		return slices.Repeat([]dag.Value{g.Undef(part)}, count)
	case n.Op == dag.Const:
		parts := slices.Repeat([]dag.Value{g.Int(part, int64(n.Aux)>>63)}, count)
		parts[0] = g.Const(part, n.Aux)
		return parts
	}
	return g.Args(v)
}

// join is the reverse of parts.
func (l *typeLegalizer) join(t dag.Type, parts ...dag.Value) dag.Value {
	if t.IsLegal() {
		return parts[0]
	}
	return l.g.Node(dag.Parts, t, parts...)
}

// promote leaves all but extensions and truncations to promoteInteger, which makes more of those.
func (l *typeLegalizer) promote(v dag.Value, narrow, wide dag.Type) dag.Value {
	g := l.g
	op, t := g.Op(v), g.Type(v)
	if op != dag.Trunc && op != dag.ZExt && op != dag.SExt && op != dag.AnyExt {
		return promoteInteger(g, v, narrow, wide)
	}
	x := g.Arg(v, 0)
	if t == narrow {
		return l.join(t, g.Resize(pick(op == dag.Trunc, dag.AnyExt, op), wide, x))
	}
	x = l.parts(x)[0]
	switch op {
	case dag.ZExt:
		x = g.Apply(dag.And, x, lowOnes(g, wide, narrow.Bits()))
	case dag.SExt:
		x = g.ApplyConst(dag.SExtIn, x, int64(narrow.Bits()))
	}
	return g.Resize(op, t, x)
}

func (l *typeLegalizer) splitPhi(v dag.Value) dag.Value {
	phi := splitPhi{args: slices.Clone(l.g.Args(v))}
	for _, arg := range phi.args {
		l.g.At(l.g.Resolve(arg)).Uses++ // keeps it alive until fillPhis
	}
	var build func(t dag.Type) dag.Value
	build = func(t dag.Type) dag.Value {
		action, part, count := TypeAction(l.target, t)
		if action == Legal {
			phi.parts = append(phi.parts, l.g.Node(dag.Phi, t))
			return phi.parts[len(phi.parts)-1]
		}
		parts := make([]dag.Value, count)
		for i := range parts {
			parts[i] = build(part)
		}
		return l.join(t, parts...)
	}
	whole := build(l.g.Type(v))
	l.phis = append(l.phis, phi)
	return whole
}

func (l *typeLegalizer) fillPhis() {
	for _, phi := range l.phis {
		var registers []dag.Value
		for _, arg := range phi.args {
			registers = l.appendRegisters(registers, arg)
		}
		args := make([]dag.Value, len(phi.args))
		for i, part := range phi.parts {
			for edge := range args {
				args[edge] = registers[edge*len(phi.parts)+i]
			}
			if l.g.Op(part) == dag.Phi {
				l.g.SetArgs(part, args)
			}
		}
	}
}

func (l *typeLegalizer) appendRegisters(registers []dag.Value, v dag.Value) []dag.Value {
	v = l.g.Resolve(v)
	if l.g.Type(v).IsLegal() {
		return append(registers, v)
	}
	for _, part := range l.parts(v) {
		registers = l.appendRegisters(registers, part)
	}
	return registers
}
