package interp

import (
	"slices"

	"minillc/internal/core/ir"
)

func runBitCast(t *thread, in *instr, args []Value, out Value) {
	if len(out) == len(args[0]) {
		copy(out, args[0])
		return
	}
	from := t.shape(in.Args[0].Type)
	cells := t.scratchCells(from.size)
	from.encode(args[0], cells)
	t.shape(in.Type).decode(cells, out)
}

func runSelect(t *thread, in *instr, args []Value, out Value) {
	for i, leaf := range t.Leaves(in.Type) {
		yes, no := args[1][i], args[2][i]
		out[i] = choose(args[0][min(i, len(args[0])-1)], yes, no, leaf.Bits)
		// Back ends take nnan and ninf to hold for the arm that is not chosen too.
		if in.to.IsFloat() && (t.relax(in, yes).poison && !yes.poison || t.relax(in, no).poison && !no.poison) {
			out[i] = poison
		}
	}
	t.relaxAll(in, out)
}

func runFreeze(t *thread, in *instr, args []Value, out Value) {
	for i, leaf := range t.Leaves(in.Type) {
		out[i] = args[0][i]
		if out[i].poison {
			out[i] = anything(leaf.Bits)
		}
	}
}

// indexBelow reports whether every value of an index is less than n.
func indexBelow(index Scalar, n int) bool {
	spans := index.appendSpans(nil)
	return !index.poison && index.details().wide == nil && spans[len(spans)-1].high < uint64(n)
}

func runExtractElement(_ *thread, in *instr, args []Value, out Value) {
	out[0] = poison
	if indexBelow(args[1][0], len(args[0])) {
		if s, ok := eachCase(args[1], in.toBits, func(x []Scalar) Scalar { return args[0][x[0].bits] }); ok {
			out[0] = s
		}
	}
}

func runInsertElement(_ *thread, in *instr, args []Value, out Value) {
	index := args[2][0]
	valid := indexBelow(index, len(out))
	for i := range out {
		out[i] = poison
		if hit := index.mayBe(uint64(i)); valid {
			out[i] = choose(possibly(hit, !hit || index.free != 0), args[1][0], args[0][i], in.toBits)
		}
	}
}

func runShuffle(_ *thread, in *instr, args []Value, out Value) {
	n := len(args[0])
	for i, index := range in.Details().Indices {
		out[i] = poison
		if index >= 0 {
			out[i] = args[int(index)/n][int(index)%n]
		}
	}
}

// memberStart returns where the member that extractvalue or insertvalue names starts in a Value.
func (t *thread) memberStart(in *instr) (start int) {
	typ := in.Args[0].Type
	for _, index := range in.Details().Indices {
		for i := range int(index) {
			start += t.scalarCount(typ.Member(i))
		}
		typ = typ.Member(int(index))
	}
	return start
}

func runExtractValue(t *thread, in *instr, args []Value, out Value) {
	copy(out, args[0][t.memberStart(in):])
}

func runInsertValue(t *thread, in *instr, args []Value, out Value) {
	copy(out, args[0])
	copy(out[t.memberStart(in):], args[1])
}

func runExtractVector(_ *thread, _ *instr, args []Value, out Value) {
	copy(out, args[0][args[1][0].bits:])
}

func runInsertVector(_ *thread, _ *instr, args []Value, out Value) {
	copy(out, args[0])
	copy(out[args[2][0].bits:], args[1])
}

func runReverse(_ *thread, _ *instr, args []Value, out Value) {
	copy(out, args[0])
	slices.Reverse(out)
}

// reduce folds all the scalars of the operands with op, from the left.
func reduce(op scalarOp) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		all := slices.Concat(args...)
		out[0] = all[0]
		for _, s := range all[1:] {
			out[0] = op(t, in, []Scalar{out[0], s})
		}
	}
}

// reduceProduct is reduce for fmul. An early zero hides that the other factors overflow, which
// with reassoc they may do first.
func reduceProduct(t *thread, in *instr, args []Value, out Value) {
	may := func(s Scalar, c class) bool { return classesOf(formatOf(in.to), s)&c != 0 }
	others := slices.DeleteFunc(slices.Concat(args...), func(s Scalar) bool { return !may(s, ^anyZero) })
	if in.flags&ir.AllowReassoc != 0 && len(others) > 0 {
		reduce(floatProduct)(t, in, []Value{others}, out)
		if out[0].free != 0 && may(out[0], anyNaN) && may(out[0], anyZero) {
			return
		}
	}
	reduce(floatProduct)(t, in, args, out)
}

// reduceExtremum is reduce for minnum and maxnum, whose order matters once a NaN signals.
func reduceExtremum(op scalarOp) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		reduce(op)(t, in, args, out)
		signals := func(s Scalar) bool { return classesOf(formatOf(in.to), s)&signallingNaN != 0 }
		if slices.ContainsFunc(args[0], signals) {
			out[0] = Scalar{free: mask(in.toBits), poison: out[0].poison || in.flags&ir.NoNaNs != 0}
		}
	}
}
