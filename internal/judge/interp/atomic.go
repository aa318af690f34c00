package interp

import (
	"math/big"

	"minillc/internal/core/ir"
)

// update is an atomic read-modify-write. The thread sees the old value only if
// no other thread races with it, but the new one follows from the true old one.
func (t *thread) update(in *instr, p Scalar, kind writeKind, seen Value, modify func(old Value)) {
	typ := in.Args[1].Type
	s := t.shape(typ)
	t.load(p, typ, in.align, nil, seen)
	at, cells := t.locate(p, s.size, in.align, true), t.scratchCells(s.size)
	at.object.visit(at.offset, s.size, func(i int, c *cell, _ *access) { cells[i] = *c })
	value := make(Value, len(seen))
	s.decode(cells, value)
	modify(value)
	t.store(p, typ, in.align, value, kind)
}

func runCmpXchg(t *thread, in *instr, args []Value, out Value) {
	width, expected := t.width(in.Args[1].Type), args[1][0]
	t.update(in, args[0][0], mixedWrites, out[:1], func(old Value) {
		old[0] = choose(compareInts(ir.EQ, old[0], expected, width), args[2][0], old[0], width)
	})
	out[1] = compareInts(ir.EQ, out[0], expected, width)
}

func runAtomicRMW(t *thread, in *instr, args []Value, out Value) {
	combine := &instr{Value: in.Value, to: in.to, from: in.to, toBits: in.toBits, fromBits: in.toBits}
	t.update(in, args[0][0], atomicKind(in.RMW, t.shape(in.Type).size), out, func(old Value) {
		// Memory hardware flushes subnormals or not, whatever the function's mode.
		defer func(saved flushing) { t.flushing = saved }(t.flushing)
		t.flushing = flushAll
		for i := range old {
			old[i] = atomicOps[in.RMW](t, combine, []Scalar{old[i], args[1][i]})
		}
	})
}

var atomicOps = [...]scalarOp{
	ir.RMWXchg: func(_ *thread, _ *instr, x []Scalar) Scalar { return x[1] },
	ir.RMWAdd:  integerOp(ir.Add), ir.RMWSub: integerOp(ir.Sub),
	ir.RMWAnd: integerOp(ir.And), ir.RMWOr: integerOp(ir.Or), ir.RMWXor: integerOp(ir.Xor),
	ir.RMWNand: total(func(_ uint32, x []*big.Int) *big.Int { return fresh().Not(fresh().And(x[0], x[1])) }),
	ir.RMWMax:  extremum(ir.SGT), ir.RMWMin: extremum(ir.SLT), ir.RMWUMax: extremum(ir.UGT),
	ir.RMWUMin: extremum(ir.ULT),
	ir.RMWFAdd: floatSum(false), ir.RMWFSub: floatSum(true),
	ir.RMWFMax: floatExtremum(greater, ignoreQuietNaN), ir.RMWFMin: floatExtremum(less, ignoreQuietNaN),
	ir.RMWFMaximum: floatExtremum(greater, propagateNaN), ir.RMWFMinimum: floatExtremum(less, propagateNaN),
	ir.RMWUIncWrap: total(func(_ uint32, x []*big.Int) *big.Int {
		if x[0].Cmp(x[1]) >= 0 {
			return fresh()
		}
		return fresh().Add(x[0], one)
	}),
	ir.RMWUDecWrap: total(func(_ uint32, x []*big.Int) *big.Int {
		if x[0].Sign() == 0 || x[0].Cmp(x[1]) > 0 {
			return x[1]
		}
		return fresh().Sub(x[0], one)
	}),
	ir.RMWUSubCond: total(func(_ uint32, x []*big.Int) *big.Int {
		if x[0].Cmp(x[1]) < 0 {
			return x[0]
		}
		return fresh().Sub(x[0], x[1])
	}),
	ir.RMWUSubSat: saturating((*big.Int).Sub, false),
}
