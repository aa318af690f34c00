package nvptx

import (
	"slices"

	"minillc/combine"
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/rule"
	"minillc/internal/core/target"
	"minillc/isel"
)

type selector struct {
	*machine
	g *dag.Graph
	// bitsMatter marks the floats whose NaNs may be told apart by a user.
	bitsMatter []bool
}

func (f *function) selectInstructions() {
	zeroUndefsThatAreFrozen(&f.Graph)
	isel.Select(&f.Graph, &selector{f.module.machine, &f.Graph, findWhereBitsMatter(&f.Graph)}, f.Hooks.Required)
}

// Patterns returns the rules to try on v.
func (s *selector) Patterns(v dag.Value) *rule.Set {
	if op := s.g.Op(v); (op == dag.FNeg || op == dag.FAbs) && s.bitsMatter[v] && !s.g.IsNeverNaN(v) {
		return s.signPatterns
	}
	return s.patterns
}

// Emits reports whether the printer takes v as it is.
func (s *selector) Emits(v dag.Value) bool { return isPrintedDirectly(s.g, v) }

func findWhereBitsMatter(g *dag.Graph) []bool {
	matter := make([]bool, g.Len())
	for b := range g.Order {
		for _, phi := range g.Phis(int32(b)) {
			for _, arg := range g.Args(phi) {
				matter[arg] = true
			}
		}
	}
	for _, order := range slices.Backward(g.Order) {
		for _, v := range slices.Backward(order) {
			op := g.Op(v)
			passesBitsOn := op == dag.FNeg || op == dag.FAbs || op == dag.Select
			isArithmetic := op.IsCompare() || op == opPure || op.Is(dag.OnFloats) && op != dag.FCopySign
			if passesBitsOn && matter[v] || !passesBitsOn && !isArithmetic {
				for _, arg := range g.Args(v) {
					matter[arg] = true
				}
			}
		}
	}
	return matter
}

// permuter takes a zero byte from the second operand, which must then be free.
func permuter(prmt dag.Op) combine.Permuter {
	return func(g *dag.Graph, low, high dag.Value, choices [4]uint8) dag.Value {
		selector := uint64(0)
		for i, choice := range choices {
			selector |= uint64(min(choice, 7)) << (4 * i)
		}
		if slices.Contains(choices[:], combine.ZeroByte) {
			if high != low {
				return dag.None
			}
			high = g.Const(dag.I32, 0)
		}
		return g.Node(prmt, dag.I32, low, high, g.Const(dag.I32, selector))
	}
}

// zeroUndefsThatAreFrozen gives a value to each undef that a phi would pass on to a freeze. Nothing writes
// a phi's register for an undef, and ptxas may take a register that was never written for another number at each use.
func zeroUndefsThatAreFrozen(g *dag.Graph) {
	var work []dag.Value
	for _, order := range g.Order {
		for _, v := range order {
			if g.Op(v) == dag.Freeze {
				work = append(work, v)
			}
		}
	}
	if work == nil {
		return
	}
	reached := make([]bool, g.Len())
	for ; len(work) > 0; work = work[1:] {
		v := work[0]
		for i, arg := range g.Args(v) {
			if g.Op(v) == dag.Phi && g.Op(arg) == dag.Undef {
				g.SetArg(v, i, g.Const(g.Type(arg), 0))
			} else if !reached[arg] {
				reached[arg] = true
				work = append(work, arg)
			}
		}
	}
}

var shortCast = rule.Func("short-address-cast", "cvta takes and gives 64 bits, also where pointers have 32.",
	widenCast, dag.AddrCast)

func widenCast(g *dag.Graph, v dag.Value) dag.Value {
	t, address := g.Type(v), g.Arg(v, 0)
	if t == dag.I64 && g.Type(address) == dag.I64 {
		return dag.None
	}
	wide := g.Make(dag.AddrCast, dag.I64, 0, g.At(v).Aux, g.Node(dag.ZExt, dag.I64, address))
	return g.Node(dag.Trunc, t, wide)
}

var addressing = rule.Func("address", "An address is a register or a symbol, and a 32-bit offset.", selectAccess,
	dag.Load, dag.Store, dag.AtomicRMW, dag.CmpXchg)

var selectedAccess = [...]dag.Op{
	dag.Load: opLoad, dag.Store: opStore, dag.AtomicRMW: opAtomic, dag.CmpXchg: opCompareSwap,
}

func selectAccess(g *dag.Graph, v dag.Value) dag.Value {
	op, access, args := g.Op(v), g.Access(v), g.Args(v)
	base, offset := args[0], int64(0)
	for {
		inner, step := g.SplitAddress(base)
		if inner == base || offset+step != int64(int32(offset+step)) {
			break
		}
		base, offset = inner, offset+step
	}
	// Writing these is undefined, but it may stand in code that never runs.
	if space := access.Space(); op != dag.Load && (space == target.ConstantSpace || space == paramSpace) {
		base = g.Make(dag.AddrCast, dag.I64, 0, uint64(mem.NewCast(space, target.FlatSpace)), base)
		access = access.WithSpace(target.FlatSpace)
	}
	operands := [4]dag.Value{base, g.Int(dag.I32, offset)}
	copy(operands[2:], args[1:])
	if op == dag.AtomicRMW && access.RMW() == ir.RMWSub {
		operands[2], access = g.Apply(dag.Sub, g.Const(g.Type(v), 0), operands[2]), access.WithRMW(ir.RMWAdd)
	}
	return g.Make(selectedAccess[op], g.Type(v), 0, uint64(access), operands[:len(args)+1]...)
}
