package dag

import (
	"slices"

	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/mem"
)

// Make is LLVM's getNode: it returns a value equal to the operation, folded if the operands allow.
func (g *Graph) Make(op Op, t Type, flags Flags, aux uint64, args ...Value) Value {
	if folded := g.fold(op, t, flags, args); folded != None {
		return folded
	}
	v := g.allocate(Node{Op: op, Type: t, Flags: flags, Aux: aux, Block: g.Current, Pos: g.Pos})
	g.storeArgs(v, args)
	g.putConstantLast(v)
	traits := g.Ops.infos[op].Traits
	g.nodes[v].Divergent = traits&PerLane != 0 ||
		traits&PerWave == 0 && slices.ContainsFunc(args, func(arg Value) bool { return g.nodes[arg].Divergent })
	if g.sweep.active {
		g.sweep.fresh = append(g.sweep.fresh, v)
	} else {
		g.appendToBlock(v)
	}
	return v
}

// Node is Make with no flags and no Aux.
func (g *Graph) Node(op Op, t Type, args ...Value) Value { return g.Make(op, t, 0, 0, args...) }

// Apply makes a node whose type follows from its operands: arithmetic, a comparison or a select.
func (g *Graph) Apply(op Op, args ...Value) Value {
	t := g.Type(args[0])
	switch info := &g.Ops.infos[op]; {
	case info.Shape == Choice:
		t = g.Type(args[1])
	case info.Type != Void:
		t = t.WithElem(info.Type)
	}
	return g.Make(op, t, 0, 0, args...)
}

// ApplyConst is Apply with a constant as the second operand.
func (g *Graph) ApplyConst(op Op, x Value, k int64) Value { return g.Apply(op, x, g.Int(g.Type(x), k)) }

// Not inverts every bit.
func (g *Graph) Not(x Value) Value { return g.ApplyConst(Xor, x, -1) }

// Resize extends x with the given operation, or truncates it, to t.
func (g *Graph) Resize(extend Op, t Type, x Value) Value {
	if t.ElemBits() < g.Type(x).ElemBits() {
		extend = Trunc
	}
	return g.Node(extend, t, x)
}

// Offset adds a constant to an address, staying inside its object.
func (g *Graph) Offset(address Value, offset int64) Value {
	if offset == 0 {
		return address
	}
	t := g.Type(address)
	return g.Make(Add, t, InBounds, 0, address, g.Int(t, offset))
}

// Load reads a value from memory.
func (g *Graph) Load(t Type, access mem.Access, address Value) Value {
	return g.Make(Load, t, 0, uint64(access), address)
}

// Store writes a value to memory.
func (g *Graph) Store(access mem.Access, address, value Value) Value {
	return g.Make(Store, Void, 0, uint64(access), address, value)
}

// Element returns lane i of a vector. Lane 0 of a scalar is itself.
func (g *Graph) Element(vector Value, i int) Value {
	return g.Node(Extract, g.Type(vector).Elem(), vector, g.Const(I32, uint64(i)))
}

// Vector joins elements. One element is returned as it is.
func (g *Graph) Vector(elements ...Value) Value {
	return g.Node(BuildVector, g.Type(elements[0]).Vector(len(elements)), elements...)
}

// Splat returns a value of type t with the scalar x in every lane.
func (g *Graph) Splat(t Type, x Value) Value {
	if !t.IsVector() {
		return x
	}
	return g.Vector(slices.Repeat([]Value{x}, t.Lanes())...)
}

// Const returns the constant of type t with these bits in every lane.
func (g *Graph) Const(t Type, bits uint64) Value {
	if t.IsVector() {
		return g.Splat(t, g.Const(t.Elem(), bits))
	}
	return g.leaf(Const, t, bits&t.Mask())
}

// Int is Const for a signed number.
func (g *Graph) Int(t Type, n int64) Value { return g.Const(t, uint64(n)) }

// Float returns the constant of type t that is nearest to x.
func (g *Graph) Float(t Type, x float64) Value { return g.Const(t, FloatBits(t.Elem(), x)) }

// Bool returns an i1 constant.
func (g *Graph) Bool(b bool) Value { return g.Const(I1, bit(b)) }

// Undef returns a value of type t that may be anything.
func (g *Graph) Undef(t Type) Value { return g.leaf(Undef, t, 0) }

// leaf returns the one node for a constant or an undef.
func (g *Graph) leaf(op Op, t Type, bits uint64) Value {
	slot := g.constants.Find(mix(mix(uint64(op), uint64(t)), bits), func(v Value) bool {
		n := &g.nodes[v]
		return n.Aux == bits && n.Type == t && n.Op == op
	})
	if slot.ID != None {
		return slot.ID
	}
	v := g.allocate(Node{Op: op, Type: t, Aux: bits, Block: cfg.None})
	if op == Const && t.IsSimple() {
		g.facts[v] = constantFacts(t, bits)
	}
	g.constants.Fill(slot, v)
	return v
}

func (g *Graph) allocate(n Node) Value {
	g.Spend(wordsPerNode)
	g.nodes = grow.Append(g.nodes, n)
	g.facts = grow.Append(g.facts, Facts{})
	return Value(len(g.nodes) - 1)
}

// appendToBlock puts a phi after the other phis, and anything else before the terminator.
func (g *Graph) appendToBlock(v Value) {
	order := g.Order[g.Current]
	at := len(order)
	for at > 0 && (g.Info(order[at-1]).Traits&Terminates != 0 || g.Op(v) == Phi && g.Op(order[at-1]) != Phi) {
		at--
	}
	order = append(g.withRoom(order, 1), v)
	if at < len(order)-1 {
		copy(order[at+1:], order[at:])
		order[at] = v
	}
	g.Order[g.Current] = order
}

// withRoom returns a block's list with room for n more nodes.
func (g *Graph) withRoom(order []Value, n int) []Value {
	if len(order)+n <= cap(order) {
		return order
	}
	return append(g.lists.Take(2*len(order) + n + 3)[:0], order...)
}

func (g *Graph) storeArgs(v Value, args []Value) {
	n := &g.nodes[v]
	n.numArgs = int32(len(args))
	for _, arg := range args {
		g.nodes[arg].Uses++
	}
	if len(args) <= len(n.args) {
		copy(n.args[:], args)
		return
	}
	g.Spend(len(args))
	n.args[0] = Value(len(g.longArgs))
	g.longArgs = append(g.longArgs, args...)
}

// putConstantLast spares the rules half of their cases.
func (g *Graph) putConstantLast(v Value) {
	n := &g.nodes[v]
	if g.Ops.infos[n.Op].Traits&Commutes != 0 && g.Op(n.args[0]) == Const {
		n.args[0], n.args[1] = n.args[1], n.args[0]
	}
}

// SetArg changes one operand. What is known of v must stay true.
func (g *Graph) SetArg(v Value, i int, arg Value) {
	old := g.Arg(v, i)
	g.Args(v)[i] = arg
	g.nodes[arg].Uses++
	g.nodes[g.Resolve(old)].Uses--
}

// SetArgs changes all of the operands, as a phi needs when its block's edges change.
func (g *Graph) SetArgs(v Value, args []Value) {
	for _, old := range g.Args(v) {
		g.nodes[g.Resolve(old)].Uses--
	}
	g.storeArgs(v, args)
}

// Jump ends the current block with a branch to one successor.
func (g *Graph) Jump(to cfg.ID) {
	g.Node(Br, Void)
	g.AddEdge(g.Current, to)
}

// Branch ends the current block with a conditional branch.
func (g *Graph) Branch(condition Value, ifTrue, ifFalse cfg.ID) {
	if ifTrue == ifFalse {
		g.Jump(ifTrue)
		return
	}
	g.Node(CondBr, Void, condition)
	g.AddEdge(g.Current, ifTrue)
	g.AddEdge(g.Current, ifFalse)
}
