package rulecheck

import (
	"slices"

	"minillc/dag"
)

// step is one operation on scalars. A vector is held as an integer, its first lane lowest.
//
// All the freedom that the IR leaves is in Undef steps, each of which takes its own value: the new
// bits of an anyext, a NaN's payload, a zero's sign under nsz, whether a product is fused.
type step struct {
	op    dag.Op
	flags dag.Flags
	typ   dag.Type
	bits  uint64 // of a Const; of an Undef, where in a vector the lane that it serves starts
	args  []ref
}

// ref is the index of a step.
type ref int

// poisonOp is the operation of a step that is always poison.
const poisonOp = dag.Dead

type input struct {
	step      ref
	name      string
	typ       dag.Type
	facts     dag.Facts
	mayPoison bool
}

// claim says that if the assumptions hold, then whatever after gives, before could have given too.
type claim struct {
	steps       []step
	inputs      []input
	assumptions []ref
	typ         dag.Type
	done        map[dag.Value]ref // the step of each node
	// The steps from firstOfBefore on serve only before, so their freedom is the claim's to use.
	before, after, firstOfBefore ref
}

// translator turns nodes into the steps of a claim.
type translator struct {
	claim
	g        *dag.Graph
	inBefore bool
	// withPlainNaN gives a result before its NaN's bits are chosen, which arithmetic cannot see.
	withPlainNaN map[ref]ref
	// describe gives the input that stands for a node with no meaning.
	describe func(v dag.Value) input
}

func newClaim(g *dag.Graph, assumptions []dag.Value, before, after dag.Value, describe func(dag.Value) input) *claim {
	t := &translator{claim: claim{done: map[dag.Value]ref{}}, g: g, withPlainNaN: map[ref]ref{}, describe: describe}
	for _, assumption := range assumptions {
		t.assumptions = append(t.assumptions, t.value(assumption))
	}
	t.typ, t.after = g.Type(before), t.value(after)
	t.firstOfBefore, t.inBefore = ref(len(t.steps)), true
	t.before = t.value(before)
	return &t.claim
}

// choices returns the Undef steps, split by whether they serve only before.
func (c *claim) choices() (given, free []ref) {
	for i, s := range c.steps {
		if s.op == dag.Undef && ref(i) < c.firstOfBefore {
			given = append(given, ref(i))
		} else if s.op == dag.Undef {
			free = append(free, ref(i))
		}
	}
	return given, free
}

// isOpen reports whether a node is made of steps, rather than being an input.
func isOpen(g *dag.Graph, v dag.Value) bool {
	args := g.Args(v)
	for i, arg := range args {
		if g.Type(arg).Bits() > 64 || !g.Ops.Accepts(g.Op(v), g.Type(v), len(args), i, g.Type(args[0]), g.Type(arg)) {
			return false
		}
	}
	isPromoted := g.Op(v) == dag.Parts && len(args) == 1 && !g.Type(v).IsVector()
	return g.Type(v).Bits() <= 64 && (isPromoted || g.Op(v) == dag.Const || g.Ops.HasMeaning(g.Op(v)))
}

func holder(typ dag.Type) dag.Type {
	if typ.IsVector() {
		return dag.Int(typ.Bits())
	}
	return typ
}

func (t *translator) add(s step) ref {
	t.steps = append(t.steps, s)
	return ref(len(t.steps) - 1)
}

func (t *translator) emit(op dag.Op, typ dag.Type, args ...ref) ref {
	return t.add(step{op: op, typ: typ, args: args})
}

func (t *translator) constant(typ dag.Type, bits uint64) ref {
	return t.add(step{op: dag.Const, typ: typ, bits: bits & typ.Mask()})
}

func (t *translator) withConstant(op dag.Op, x ref, bits uint64) ref {
	typ := t.steps[x].typ
	return t.emit(op, typ, x, t.constant(typ, bits))
}

func (t *translator) choose(condition, ifTrue, ifFalse ref) ref {
	return t.emit(dag.Select, t.steps[ifTrue].typ, condition, ifTrue, ifFalse)
}

func (t *translator) either(a, b ref) ref { return t.choose(t.emit(dag.Undef, dag.I1), a, b) }

func (t *translator) isOfClass(x ref, class uint64) ref {
	return t.emit(dag.FClass, dag.I1, x, t.constant(dag.I32, class))
}

func (t *translator) value(v dag.Value) ref {
	g := t.g
	if g.Op(v) == dag.Undef {
		return t.emit(dag.Undef, holder(g.Type(v))) // each use may see another value
	}
	result, known := t.done[v]
	if !known {
		result = t.translate(v)
		t.done[v] = result
	}
	return result
}

func (t *translator) translate(v dag.Value) ref {
	g, n := t.g, *t.g.At(v)
	typ, operands := holder(n.Type), slices.Clone(g.Args(v))
	switch {
	case !isOpen(g, v):
		in := t.describe(v)
		in.step, in.typ = t.emit(dag.Arg, typ), n.Type
		t.inputs = append(t.inputs, in)
		return in.step
	case n.Op == dag.Const:
		return t.constant(typ, n.Aux)
	case g.Info(v).Meaning != nil:
		return t.value(g.Info(v).Meaning(g, operands))
	case n.Op == dag.Bitcast:
		return t.emit(dag.Bitcast, typ, t.value(operands[0]))
	case n.Op == dag.Parts:
		return t.emit(dag.Trunc, typ, t.value(operands[0]))
	case n.Op == dag.Extract:
		return t.extract(operands[0], operands[1])
	}
	lanes := make([]ref, n.Type.Lanes())
	for i := range lanes {
		if n.Op == dag.BuildVector {
			lanes[i] = t.value(operands[i])
		} else {
			lanes[i] = t.lane(v, i)
		}
	}
	return t.pack(n.Type, lanes)
}

func (t *translator) lane(v dag.Value, i int) ref {
	n := *t.g.At(v)
	args := t.lanes(slices.Clone(t.g.Args(v)), i)
	first := len(t.steps)
	result := t.fusible(v, i, t.scalar(n.Op, n.Flags, n.Type.Elem(), args))
	for j := first; j < len(t.steps); j++ {
		if t.steps[j].op == dag.Undef {
			t.steps[j].bits = uint64(i * n.Type.ElemBits())
		}
	}
	return result
}

// lanes returns lane i of each vector, and each scalar as it is.
func (t *translator) lanes(values []dag.Value, i int) (lanes []ref) {
	for _, v := range values {
		lane, typ := t.value(v), t.g.Type(v)
		if typ.IsVector() {
			lane = t.emit(dag.Trunc, typ.Elem().AsInt(), t.withConstant(dag.Srl, lane, uint64(i*typ.ElemBits())))
			lane = t.emit(dag.Bitcast, typ.Elem(), lane)
		}
		lanes = append(lanes, lane)
	}
	return lanes
}

func (t *translator) pack(typ dag.Type, lanes []ref) ref {
	if len(lanes) == 1 {
		return lanes[0]
	}
	whole := t.constant(holder(typ), 0)
	for i, lane := range lanes {
		wide := t.emit(dag.ZExt, holder(typ), t.emit(dag.Bitcast, typ.Elem().AsInt(), lane))
		whole = t.emit(dag.Or, holder(typ), whole, t.withConstant(dag.Shl, wide, uint64(i*typ.ElemBits())))
	}
	return whole
}

func (t *translator) extract(vector, index dag.Value) ref {
	typ := t.g.Type(vector)
	result := t.emit(poisonOp, typ.Elem())
	for i := range typ.Lanes() {
		isThis := t.emit(dag.SetEQ, dag.I1, t.value(index), t.constant(dag.I32, uint64(i)))
		result = t.choose(isThis, t.lanes([]dag.Value{vector}, i)[0], result)
	}
	return result
}

// fusible adds, to a lane of a sum that may be contracted with a product, the choice of doing so.
func (t *translator) fusible(v dag.Value, lane int, unfused ref) ref {
	g, op := t.g, t.g.Op(v)
	if op != dag.FAdd && op != dag.FSub || !g.Has(v, dag.AllowContract) || !t.inBefore {
		return unfused
	}
	typ := g.Type(v).Elem()
	for i, product := range slices.Clone(g.Args(v)) {
		if g.Op(product) == dag.FMul && g.Has(product, dag.AllowContract) {
			args := t.lanes([]dag.Value{g.Arg(product, 0), g.Arg(product, 1), g.Arg(v, 1-i)}, lane)
			if negated := 2 - 2*i; op == dag.FSub {
				args[negated] = t.emit(dag.FNeg, typ, args[negated])
			}
			unfused = t.either(t.scalar(dag.FMA, g.At(v).Flags, typ, args), unfused)
		}
	}
	return unfused
}

// scalar adds an operation, with the freedom that dag.Eval leaves out.
func (t *translator) scalar(op dag.Op, flags dag.Flags, typ dag.Type, args []ref) ref {
	switch op {
	case dag.Freeze:
		return t.emit(dag.Freeze, typ, args[0], t.emit(dag.Undef, typ))
	case dag.AnyExt:
		garbage := t.withConstant(dag.And, t.emit(dag.Undef, typ), ^t.steps[args[0]].typ.Mask())
		return t.emit(dag.Or, typ, t.emit(dag.ZExt, typ, args[0]), garbage)
	case dag.FMulAdd:
		product := t.emit(dag.FMul, typ, args[0], args[1])
		return t.either(t.scalar(dag.FMA, flags, typ, args), t.scalar(dag.FAdd, flags, typ, []ref{product, args[2]}))
	}
	computes := typ.IsFloat() && !slices.Contains([]dag.Op{dag.Select, dag.FNeg, dag.FAbs, dag.FCopySign}, op)
	args = slices.Clone(args)
	for i, arg := range args {
		if plain, known := t.withPlainNaN[arg]; known && (computes || op.IsCompare()) {
			args[i] = plain
		}
	}
	result := t.add(step{op: op, flags: flags &^ dag.FastMath, typ: typ, args: args})
	if op == dag.Select {
		args = nil // its flags say nothing of the arm that is not taken
	}
	if typ.IsFloat() && flags&dag.NoSignedZeros != 0 {
		result = t.choose(t.isOfClass(result, dag.ClassZero),
			t.emit(dag.FCopySign, typ, result, t.emit(dag.Undef, typ)), result)
	}
	result = t.promised(flags, result, args)
	if !computes || op == dag.SIToFP || op == dag.UIToFP {
		return result
	}
	chosen := t.choose(t.isOfClass(result, dag.ClassNaN), t.anyNaN(typ, t.inBefore && op != dag.FCanonicalize), result)
	t.withPlainNaN[chosen] = result
	return chosen
}

// anyNaN may signal where an operand may pass through unchanged. The hardware's own never do.
func (t *translator) anyNaN(typ dag.Type, maySignal bool) ref {
	choice := t.emit(dag.Undef, typ)
	quiet := t.withConstant(dag.Or, t.emit(dag.Bitcast, typ.AsInt(), choice), typ.InfBits()|typ.QuietBit())
	quiet = t.emit(dag.Bitcast, typ, quiet)
	if !maySignal {
		return quiet
	}
	return t.choose(t.isOfClass(choice, dag.ClassNaN), choice, quiet)
}

// promised makes a result poison if it or an operand breaks nnan or ninf.
func (t *translator) promised(flags dag.Flags, result ref, args []ref) ref {
	var excluded uint64
	if flags&dag.NoNaNs != 0 {
		excluded |= dag.ClassNaN
	}
	if flags&dag.NoInfs != 0 {
		excluded |= dag.ClassInf
	}
	for _, x := range append([]ref{result}, args...) {
		if excluded != 0 && t.steps[x].typ.IsFloat() {
			result = t.choose(t.isOfClass(x, excluded), t.emit(poisonOp, t.steps[result].typ), result)
		}
	}
	return result
}
