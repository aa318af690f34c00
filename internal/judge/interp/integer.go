package interp

import (
	"math/big"

	"minillc/internal/core/ir"
)

var one = big.NewInt(1)

func fresh() *big.Int { return new(big.Int) }

func powerOfTwo(n uint32) *big.Int { return fresh().Lsh(one, uint(n)) }

func allOnes(width uint32) *big.Int { return fresh().Sub(powerOfTwo(width), one) }

// signed reads a pattern as two's complement.
func signed(x *big.Int, width uint32) *big.Int {
	if x.Bit(int(width-1)) == 0 {
		return x
	}
	return fresh().Sub(x, powerOfTwo(width))
}

func interpret(x *big.Int, width uint32, isSigned bool) *big.Int {
	if isSigned {
		return signed(x, width)
	}
	return x
}

func fitsSigned(x *big.Int, width uint32) bool {
	if x.Sign() < 0 {
		x = fresh().Not(x)
	}
	return x.BitLen() < int(width)
}

func fits(x *big.Int, width uint32, isSigned bool) bool {
	if isSigned {
		return fitsSigned(x, width)
	}
	return x.Sign() >= 0 && x.BitLen() <= int(width)
}

// bigFunc computes on the unsigned values of operands of the given width. Nil is poison.
type bigFunc func(width uint32, x []*big.Int) *big.Int

type bigOp func(z, x, y *big.Int) *big.Int

func (f bigFunc) over(in *instr, args []Scalar) (Scalar, bool) {
	return eachCase(args, in.toBits, func(args []Scalar) Scalar {
		x := make([]*big.Int, len(args))
		for i, s := range args {
			x[i] = s.Big()
		}
		if z := f(in.fromBits, x); z != nil {
			return ExactBig(z, in.toBits)
		}
		return poison
	})
}

// total makes an operation of a function that never gives poison.
func total(f bigFunc) scalarOp {
	return func(_ *thread, in *instr, x []Scalar) Scalar {
		if s, ok := f.over(in, x); ok {
			return s
		}
		return anything(in.toBits)
	}
}

// partial makes an operation of a function that may give poison.
func partial(f bigFunc) scalarOp {
	return func(_ *thread, in *instr, x []Scalar) Scalar {
		if s, ok := f.over(in, x); ok {
			return s
		}
		return poison
	}
}

const poisonFlags = ir.NoUnsignedWrap | ir.NoSignedWrap | ir.Exact | ir.Disjoint | ir.NonNeg | ir.SameSign

// integerOp returns one of the binary integer instructions.
func integerOp(op ir.Op) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		a, b, width, flags := x[0], x[1], in.toBits, in.flags&poisonFlags
		if ir.UDiv <= op && op <= ir.SRem {
			checkDivision(a, b, width, op == ir.SDiv || op == ir.SRem)
		}
		if a.poison || b.poison {
			return poison
		}
		if s, ok := t.offsetArithmetic(op, a, b, width); ok && (flags == 0 || op == ir.Sub && s.IsExact() && a.bits >= b.bits) {
			return s
		}
		if width <= 64 && flags == 0 && a.free|b.free == 0 && !(ir.UDiv <= op && op <= ir.SRem) {
			return knownBits(op, a, b, width)
		}
		if s, ok := bigFunc(func(_ uint32, x []*big.Int) *big.Int { return binary(op, flags, width, x[0], x[1]) }).over(in, x); ok {
			return s
		}
		if flags != 0 && (flags != ir.Disjoint || (a.bits|a.free)&(b.bits|b.free) != 0 || width > 64) {
			return poison
		}
		return knownBits(op, a, b, width)
	}
}

func checkDivision(a, b Scalar, width uint32, isSigned bool) {
	if b.mayBe(0) {
		stop(Undefined, "division by zero, poison or undef")
	}
	if isSigned && b.Allows(allOnes(width)) && a.Allows(powerOfTwo(width-1)) {
		stop(Undefined, "signed division overflows")
	}
}

// binary is the definition of the binary instructions.
func binary(op ir.Op, flags ir.Flags, width uint32, a, b *big.Int) *big.Int {
	checked := func(f bigOp, signedB *big.Int) *big.Int {
		z := f(fresh(), a, b)
		if flags&ir.NoUnsignedWrap != 0 && !fits(z, width, false) ||
			flags&ir.NoSignedWrap != 0 && !fitsSigned(f(fresh(), signed(a, width), signedB), width) {
			return nil
		}
		return z
	}
	if ir.Shl <= op && op <= ir.AShr {
		if !b.IsUint64() || b.Uint64() >= uint64(width) {
			return nil
		}
		b = powerOfTwo(uint32(b.Uint64()))
	}
	switch op {
	case ir.Add:
		return checked((*big.Int).Add, signed(b, width))
	case ir.Sub:
		return checked((*big.Int).Sub, signed(b, width))
	case ir.Mul:
		return checked((*big.Int).Mul, signed(b, width))
	case ir.Shl:
		return checked((*big.Int).Mul, b)
	case ir.And:
		return fresh().And(a, b)
	case ir.Xor:
		return fresh().Xor(a, b)
	case ir.Or:
		if flags&ir.Disjoint != 0 && fresh().And(a, b).Sign() != 0 {
			return nil
		}
		return fresh().Or(a, b)
	}
	var quotient, remainder *big.Int
	switch op {
	case ir.SDiv, ir.SRem:
		quotient, remainder = fresh().QuoRem(signed(a, width), signed(b, width), fresh())
	default:
		quotient, remainder = fresh().DivMod(interpret(a, width, op == ir.AShr), b, fresh())
	}
	if op == ir.URem || op == ir.SRem {
		return remainder
	}
	if flags&ir.Exact != 0 && remainder.Sign() != 0 {
		return nil
	}
	return quotient
}

// knownBits works out which bits of a result follow from the known bits of the operands.
func knownBits(op ir.Op, a, b Scalar, width uint32) Scalar {
	isShift := ir.Shl <= op && op <= ir.AShr
	if isShift && !indexBelow(b, int(width)) {
		return poison
	}
	if width > 64 || isShift && b.free != 0 {
		return anything(width)
	}
	x, y, either := a.known(), b.known(), a.free|b.free
	carried := either | -either // the lowest free bit and all above it
	s := anything(width)
	switch op {
	case ir.Add:
		s = Scalar{bits: x + y, free: carried}
	case ir.Sub:
		s = Scalar{bits: x - y, free: carried}
	case ir.Mul:
		s = Scalar{bits: x * y, free: carried}
	case ir.And:
		s = Scalar{bits: x & y, free: either & (x | a.free) & (y | b.free)}
	case ir.Or:
		s = Scalar{bits: x | y, free: either &^ (x | y)}
	case ir.Xor:
		s = Scalar{bits: x ^ y, free: either}
	case ir.Shl:
		s = Scalar{bits: x << y, free: a.free << y}
	case ir.LShr:
		s = Scalar{bits: x >> y, free: a.free >> y}
	case ir.AShr:
		s = Scalar{bits: uint64(signExtend(x, width) >> y), free: uint64(signExtend(a.free, width) >> y)}
	}
	return Scalar{bits: s.bits & mask(width), free: s.free & mask(width)}
}

// resize is trunc, zext, sext, ptrtoint and inttoptr.
func resize(_ *thread, in *instr, x []Scalar) Scalar {
	a, from, to := x[0], in.fromBits, in.toBits
	if from == to || a.poison {
		return a
	}
	s, ok := bigFunc(func(_ uint32, x []*big.Int) *big.Int {
		negative := signed(x[0], from)
		if in.flags&ir.NonNeg != 0 && negative.Sign() < 0 ||
			in.flags&ir.NoUnsignedWrap != 0 && !fits(x[0], to, false) ||
			in.flags&ir.NoSignedWrap != 0 && !fitsSigned(negative, to) {
			return nil
		}
		return interpret(x[0], from, in.Op == ir.SExt)
	}).over(in, x)
	switch {
	case ok:
		return s
	case in.flags&poisonFlags != 0:
		return poison
	case from > 64 || to > 64:
		return anything(to)
	case in.Op == ir.SExt:
		return Scalar{
			bits: uint64(signExtend(a.known(), from)) & mask(to), free: uint64(signExtend(a.free, from)) & mask(to),
		}
	}
	return Scalar{bits: a.known() & mask(to), free: a.free & mask(to)}
}

// relation is a set of outcomes of a comparison, with the bits of fcmp's predicates.
type relation uint8

const (
	equal relation = 1 << iota
	greater
	less
	unordered
)

var integerRelations = [...]relation{
	ir.EQ: equal, ir.NE: less | greater,
	ir.UGT: greater, ir.UGE: greater | equal, ir.ULT: less, ir.ULE: less | equal,
	ir.SGT: greater, ir.SGE: greater | equal, ir.SLT: less, ir.SLE: less | equal,
}

// relate returns how a number from one interval can compare with one from another.
func relate[T int64 | uint64](aLow, aHigh, bLow, bHigh T) (r relation) {
	if aLow < bHigh {
		r |= less
	}
	if aHigh > bLow {
		r |= greater
	}
	if aLow <= bHigh && bLow <= aHigh {
		r |= equal
	}
	return r
}

func (r relation) satisfies(wanted relation) Scalar { return possibly(r&wanted != 0, r&^wanted != 0) }

func compareInts(predicate ir.Predicate, a, b Scalar, width uint32) Scalar {
	isSigned := predicate >= ir.SGT
	var possible relation
	switch {
	case a.poison || b.poison:
		return poison
	case width > 64 && a.free|b.free != 0:
		return anything(1)
	case width > 64:
		order := int64(interpret(a.Big(), width, isSigned).Cmp(interpret(b.Big(), width, isSigned)))
		return relate(order, order, 0, 0).satisfies(integerRelations[predicate])
	}
	// Flipping the sign bit makes signed order unsigned.
	ordered := func(p span) span {
		if sign := uint64(1) << (width - 1); isSigned {
			p = (span{p.low ^ sign, p.high ^ sign})
			if p.low > p.high {
				return span{0, mask(width)}
			}
		}
		return p
	}
	var bufferA, bufferB [maxSpans]span
	for _, p := range a.appendSpans(bufferA[:0]) {
		for _, q := range b.appendSpans(bufferB[:0]) {
			p, q := ordered(p), ordered(q)
			possible |= relate(p.low, p.high, q.low, q.high)
		}
	}
	return possible.satisfies(integerRelations[predicate])
}

func integerCompare(t *thread, in *instr, x []Scalar) Scalar {
	if s, ok := t.comparePointers(in.Pred, x[0], x[1], in.fromBits); ok {
		return s
	}
	if in.flags&ir.SameSign != 0 {
		a, b := compareInts(ir.SLT, x[0], Exact(0), in.fromBits), compareInts(ir.SLT, x[1], Exact(0), in.fromBits)
		if !a.IsExact() || a != b {
			return poison
		}
	}
	return compareInts(in.Pred, x[0], x[1], in.fromBits)
}
