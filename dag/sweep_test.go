package dag

import "testing"

func newGraph() *Graph {
	g := new(Graph)
	g.Reset(NewOps(0), nil)
	return g
}

func TestAChangedCountOfUsesUnsettlesASweep(t *testing.T) {
	for _, dropsSecondUse := range []bool{false, true} {
		g := newGraph()
		x := g.Node(Arg, I32)
		shared := g.ApplyConst(Mul, x, 3)
		first, second := g.ApplyConst(Add, shared, 1), g.ApplyConst(Xor, shared, 5)
		g.Node(Ret, Void, first, second)
		g.Sweep(func(v Value) Value {
			if v == first && g.OneUse(shared) {
				t.Error("a value with two users has one use")
			}
			if v == second && dropsSecondUse {
				return x
			}
			return v
		})
		if g.IsSettled() == dropsSecondUse {
			t.Errorf("with the second use dropped %v, IsSettled is %v", dropsSecondUse, g.IsSettled())
		}
	}
}

func TestWhatComesAroundALoopUnsettlesASweep(t *testing.T) {
	g := newGraph()
	x, loop, exit := g.Node(Arg, I32), g.NewBlock(), g.NewBlock()
	g.Jump(loop)
	g.Current = loop
	phi := g.Node(Phi, I32)
	next := g.ApplyConst(And, g.Apply(Add, phi, x), 255)
	g.SetArgs(phi, []Value{g.Const(I32, 0), next})
	g.Branch(g.Apply(SetEQ, next, x), exit, loop)
	g.Current = exit
	g.Node(Ret, Void, phi)
	g.Structure()

	keep := func(v Value) Value { return v }
	g.Sweep(keep)
	if g.IsSettled() {
		t.Error("settled before the phi has learnt of its operand's bits")
	}
	g.Sweep(keep)
	if !g.IsSettled() || g.UnsignedBits(phi) != 8 {
		t.Errorf("after a second sweep IsSettled is %v, and the phi has %d bits", g.IsSettled(), g.UnsignedBits(phi))
	}
	g.Sweep(func(v Value) Value {
		if v == next {
			return g.ApplyConst(Srl, g.Arg(v, 0), 24)
		}
		return v
	})
	if g.IsSettled() {
		t.Error("settled although the phi has a new operand")
	}
}

func TestRegisterIndex(t *testing.T) {
	for want, typ := range RegisterTypes {
		if got := typ.RegisterIndex(); got != want {
			t.Errorf("%s has index %d, not %d", typ, got, want)
		}
	}
	for _, typ := range []Type{Void, I8, Int(128), I32.Vector(2), F16.Vector(4)} {
		if got := typ.RegisterIndex(); got != len(RegisterTypes) {
			t.Errorf("%s has index %d", typ, got)
		}
	}
}
