package rulecheck

import (
	"fmt"
	"math"
	"slices"

	"minillc/dag"
)

// The operations in SMT-LIB. They are written apart from dag.Eval, and a test has z3 compare the two.

var bitVectorFunctions = map[dag.Op]string{
	dag.Add: "bvadd", dag.Sub: "bvsub", dag.Mul: "bvmul", dag.And: "bvand", dag.Or: "bvor", dag.Xor: "bvxor",
	dag.UDiv: "bvudiv", dag.SDiv: "bvsdiv", dag.URem: "bvurem", dag.SRem: "bvsrem",
	dag.Shl: "bvshl", dag.Srl: "bvlshr", dag.Sra: "bvashr",
	dag.SetEQ: "=", dag.SetNE: "distinct", dag.SetULT: "bvult", dag.SetULE: "bvule", dag.SetSLT: "bvslt",
	dag.SetSLE: "bvsle",
	dag.SMin:   "bvslt", dag.SMax: "bvsgt", dag.UMin: "bvult", dag.UMax: "bvugt",
	dag.UAddSat: "bvadd", dag.SAddSat: "bvadd", dag.USubSat: "bvsub", dag.SSubSat: "bvsub",
}

// doubled applies a function to two operands of width w in twice that width.
func doubled(function string, x [3]string, w int, signed bool) string {
	return call(function, resized(x[0], w, 2*w, signed), resized(x[1], w, 2*w, signed))
}

func overflows(function string, x [3]string, w int, signed bool) string {
	return call("distinct", doubled(function, x, w, signed), resized(call(function, x[0], x[1]), w, 2*w, signed))
}

// integerFormula gives the result, of width to, of operands of width w, and when it is poison.
func integerFormula(op dag.Op, to, w int, x [3]string) (value, isPoison string) {
	a, b, function := x[0], x[1], bitVectorFunctions[op]
	zero, ones, width, lowest := number(0, w), number(math.MaxUint64, w), number(uint64(w), w), number(1<<(w-1), w)
	switch op {
	case dag.Add, dag.Sub, dag.Mul, dag.And, dag.Or, dag.Xor:
		return call(function, a, b), ""
	case dag.UDiv, dag.URem:
		return call(function, a, b), call("=", b, zero)
	case dag.SDiv, dag.SRem:
		return call(function, a, b), call("or", call("=", b, zero),
			call("and", call("=", a, lowest), call("=", b, ones)))
	case dag.Shl, dag.Srl, dag.Sra:
		return call(function, a, b), call("bvuge", b, width)
	case dag.MulHiU, dag.MulHiS:
		return field(doubled("bvmul", x, w, op == dag.MulHiS), 2*w-1, w), ""
	case dag.FShl:
		return field(call("bvshl", call("concat", a, b), resized(call("bvurem", x[2], width), w, 2*w, false)),
			2*w-1, w), ""
	case dag.FShr:
		return field(call("bvlshr", call("concat", a, b), resized(call("bvurem", x[2], width), w, 2*w, false)),
			w-1, 0), ""
	case dag.SMin, dag.SMax, dag.UMin, dag.UMax:
		return call("ite", call(function, a, b), a, b), ""
	case dag.Abs:
		return call("ite", call("bvslt", a, zero), call("bvneg", a), a), ""
	case dag.UAddSat, dag.USubSat, dag.SAddSat, dag.SSubSat:
		signed := op == dag.SAddSat || op == dag.SSubSat
		limit := map[dag.Op]string{dag.UAddSat: ones, dag.USubSat: zero}[op]
		if signed {
			limit = call("ite", call("bvslt", a, zero), lowest, call("bvnot", lowest))
		}
		return call("ite", overflows(function, x, w, signed), limit, call(function, a, b)), ""
	case dag.SExtIn, dag.AssertSExt:
		unused := call("bvsub", width, b)
		value, isPoison = call("bvashr", call("bvshl", a, unused), unused), call("or", call("=", b, zero), call("bvugt", b, width))
		if op == dag.AssertSExt {
			isPoison = call("or", isPoison, call("distinct", value, a))
		}
		return value, isPoison
	case dag.AssertZExt:
		return a, call("distinct", call("bvlshr", a, b), zero)
	case dag.SetEQ, dag.SetNE, dag.SetULT, dag.SetULE, dag.SetSLT, dag.SetSLE:
		return asBit(call(function, a, b)), ""
	case dag.Trunc, dag.ZExt, dag.SExt:
		return resized(a, w, to, op == dag.SExt), ""
	case dag.Pair:
		return call("concat", b, a), ""
	case dag.Hi:
		return field(a, 63, 32), ""
	case dag.CtlzNonZero, dag.CttzNonZero:
		return bitByBit(definedAtZero[op], w, a), call("=", a, zero)
	}
	return bitByBit(op, w, a), ""
}

func bitByBit(op dag.Op, w int, a string) (value string) {
	switch op {
	case dag.Ctpop:
		value = number(0, w)
		for i := range w {
			value = call("bvadd", value, resized(field(a, i, i), 1, w, false))
		}
	case dag.Ctlz, dag.Cttz:
		value = number(uint64(w), w)
		for count := w - 1; count >= 0; count-- {
			i := map[dag.Op]int{dag.Ctlz: w - 1 - count, dag.Cttz: count}[op]
			value = call("ite", isSet(field(a, i, i)), number(uint64(count), w), value)
		}
	case dag.BSwap, dag.BitReverse:
		size := map[dag.Op]int{dag.BSwap: 8, dag.BitReverse: 1}[op]
		value = field(a, size-1, 0)
		for i := size; i < w; i += size {
			value = call("concat", value, field(a, i+size-1, i))
		}
	}
	return value
}

func brokenPromises(op dag.Op, flags dag.Flags, w int, x [3]string, result string) (broken []string) {
	for _, signed := range []bool{false, true} {
		flag, back := dag.NoUnsignedWrap, "bvlshr"
		if signed {
			flag, back = dag.NoSignedWrap, "bvashr"
		}
		if flags&flag != 0 && (op == dag.Add || op == dag.Sub || op == dag.Mul) {
			broken = append(broken, overflows(bitVectorFunctions[op], x, w, signed))
		} else if flags&flag != 0 && op == dag.Shl {
			broken = append(broken, call("distinct", call(back, result, x[1]), x[0]))
		}
	}
	switch exact := flags&dag.Exact != 0; {
	case exact && (op == dag.Srl || op == dag.Sra):
		broken = append(broken, call("distinct", call("bvshl", result, x[1]), x[0]))
	case exact && (op == dag.UDiv || op == dag.SDiv):
		broken = append(broken, call("distinct", call(bitVectorFunctions[remainderOf[op]], x[0], x[1]), number(0, w)))
	case flags&dag.Disjoint != 0 && op == dag.Or:
		broken = append(broken, call("distinct", call("bvand", x[0], x[1]), number(0, w)))
	}
	return broken
}

func toFloat(t dag.Type) string {
	return fmt.Sprintf("(_ to_fp %d %d)", t.Bits()-t.FractionBits()-1, t.FractionBits()+1)
}

var roundedFunctions = map[dag.Op]string{
	dag.FAdd: "fp.add RNE", dag.FSub: "fp.sub RNE", dag.FMul: "fp.mul RNE", dag.FDiv: "fp.div RNE",
	dag.FMA: "fp.fma RNE", dag.FSqrt: "fp.sqrt RNE",
	dag.FFloor: "fp.roundToIntegral RTN", dag.FCeil: "fp.roundToIntegral RTP", dag.FTrunc: "fp.roundToIntegral RTZ",
	dag.FRint: "fp.roundToIntegral RNE", dag.FRound: "fp.roundToIntegral RNA",
}

// floatFormula is integerFormula for an operation with a float on either side. Its NaN is the evaluator's.
func floatFormula(op dag.Op, t, from dag.Type, x [3]string) (value, isPoison string) {
	var floats []string
	for _, operand := range x {
		if operand != "" {
			floats = append(floats, call(toFloat(from), operand))
		}
	}
	sign := number(t.SignBit(), t.Bits())
	var result string
	switch a := floats[0]; op {
	case dag.FNeg:
		return call("bvxor", x[0], sign), ""
	case dag.FAbs:
		return call("bvand", x[0], call("bvnot", sign)), ""
	case dag.FCopySign:
		return call("bvor", call("bvand", x[0], call("bvnot", sign)), call("bvand", x[1], sign)), ""
	case dag.FClass:
		return asBit(call("distinct", call("bvand", classFormula(from, x[0]), x[1]), number(0, 32))), ""
	case dag.FPToSI, dag.FPToUI:
		return toIntegerFormula(op == dag.FPToSI, t.Bits(),
			call(toFloat(dag.F64), "RNE", call("fp.roundToIntegral RTZ", a)))
	case dag.SIToFP, dag.UIToFP:
		result = call(toFloat(t), "RNE", resized(x[0], from.Bits(), integerBits, op == dag.SIToFP))
	case dag.FPExt, dag.FPTrunc:
		result = call(toFloat(t), "RNE", a)
	case dag.FCanonicalize:
		result = a
	case dag.FLdexp:
		result = call(toFloat(t), "RNE", scaledFormula(t, a, x[1]))
	case dag.FMinNum, dag.FMaxNum, dag.FMinimum, dag.FMaximum:
		result = extremeFormula(op, a, floats[1])
	default:
		if op.IsCompare() {
			return asBit(compareFormula(op, a, floats[1])), ""
		}
		if roundedFunctions[op] == "" {
			return "", ""
		}
		result = call(roundedFunctions[op], floats...)
	}
	return call("ite", call("fp.isNaN", result), number(t.InfBits()|t.QuietBit(), t.Bits()),
		call("fp.to_ieee_bv", result)), ""
}

// isCostly reports whether an operation is a circuit that z3 takes seconds even to build.
func isCostly(op dag.Op) bool {
	return slices.Contains([]dag.Op{dag.FAdd, dag.FSub, dag.FMul, dag.FDiv, dag.FMA, dag.SIToFP, dag.UIToFP}, op)
}

// integerBits holds any integer, signed or not.
const integerBits = 65

func unknownName(op dag.Op, t dag.Type) string {
	names := map[dag.Op]string{
		dag.FAdd: "sum", dag.FMul: "product", dag.FDiv: "quotient", dag.FMA: "fused", dag.SIToFP: "converted",
	}
	return names[op] + "." + t.String()
}

// eachUnknown visits the unknown functions, with the widths of their operands.
func eachUnknown(visit func(op dag.Op, t dag.Type, widths ...int)) {
	for _, t := range []dag.Type{dag.F16, dag.BF16, dag.F32, dag.F64} {
		for _, op := range []dag.Op{dag.FAdd, dag.FMul, dag.FDiv} {
			visit(op, t, t.Bits(), t.Bits())
		}
		visit(dag.FMA, t, t.Bits(), t.Bits(), t.Bits())
		visit(dag.SIToFP, t, integerBits)
	}
}

// abstractFormula gives a costly operation by an unknown function, and keeps only a few facts: a NaN spreads,
// a difference is a sum, a sum commutes, and the signs of factors decide only the sign of the result.
func abstractFormula(op dag.Op, t, from dag.Type, x []string) string {
	sign := number(t.SignBit(), t.Bits())
	magnitude := func(x string) string { return call("bvand", x, call("bvnot", sign)) }
	var result string
	switch op {
	case dag.SIToFP, dag.UIToFP:
		return call(unknownName(dag.SIToFP, t), resized(x[0], from.Bits(), integerBits, op == dag.SIToFP))
	case dag.FAdd, dag.FSub:
		a, b := x[0], x[1]
		if op == dag.FSub {
			b = call("bvxor", b, sign)
		}
		inOrder := call("bvule", a, b)
		result = call(unknownName(dag.FAdd, t), call("ite", inOrder, a, b), call("ite", inOrder, b, a))
	case dag.FMul, dag.FDiv:
		result = call("bvxor", call(unknownName(op, t), magnitude(x[0]), magnitude(x[1])),
			call("bvand", call("bvxor", x...), sign))
	default:
		result = call(unknownName(op, t), x...)
	}
	var isNaN []string
	for _, value := range append([]string{result}, x...) {
		isNaN = append(isNaN, call("bvugt", magnitude(value), number(t.InfBits(), t.Bits())))
	}
	return call("ite", call("or", isNaN...), number(t.InfBits()|t.QuietBit(), t.Bits()), result)
}

func classFormula(t dag.Type, x string) (class string) {
	class = number(dag.ClassPosZero, 32)
	for _, sign := range []uint64{0, t.SignBit()} {
		for _, start := range []uint64{0, 1, 1 << t.FractionBits(), t.InfBits(), t.InfBits() + 1,
			t.InfBits() | t.QuietBit()} {
			class = call("ite", call("bvuge", x, number(sign|start, t.Bits())),
				number(dag.ClassOf(t, sign|start), 32), class)
		}
	}
	return class
}

func toIntegerFormula(signed bool, w int, whole string) (value, isPoison string) {
	low, high, convert := 0.0, math.Ldexp(1, w), "fp.to_ubv"
	if signed {
		low, high, convert = -high/2, high/2, "fp.to_sbv"
	}
	double := func(f float64) string { return call(toFloat(dag.F64), number(math.Float64bits(f), 64)) }
	return fmt.Sprintf("((_ %s %d) RTZ %s)", convert, w, whole),
		call("not", call("and", call("fp.leq", double(low), whole), call("fp.lt", whole, double(high))))
}

// scaledFormula multiplies exactly, in a format with 15 bits of exponent.
func scaledFormula(t dag.Type, a, exponent string) string {
	const limit, bias = 4096, 1<<14 - 1
	high, low := number(limit, 32), number(1<<32-limit, 32)
	clamped := call("ite", call("bvsgt", exponent, high), high,
		call("ite", call("bvslt", exponent, low), low, exponent))
	power := call("fp", "#b0", field(call("bvadd", clamped, number(bias, 32)), 14, 0), number(0, t.FractionBits()))
	return call("fp.mul RNE", call(fmt.Sprintf("(_ to_fp 15 %d) RNE", t.FractionBits()+1), a), power)
}

// extremeFormula orders -0 below +0, which fp.min leaves open.
func extremeFormula(op dag.Op, a, b string) string {
	less, more := a, b
	if op == dag.FMaxNum || op == dag.FMaximum {
		less, more = b, a
	}
	ordered := call("ite", call("or", call("fp.lt", less, more), call("and", call("fp.eq", a, b), call("fp.isNegative", less))), a, b)
	if op == dag.FMinNum || op == dag.FMaxNum {
		return call("ite", call("fp.isNaN", a), b, call("ite", call("fp.isNaN", b), a, ordered))
	}
	return call("ite", call("fp.isNaN", a), a, call("ite", call("fp.isNaN", b), b, ordered))
}

func compareFormula(op dag.Op, a, b string) string {
	unordered, equal := call("or", call("fp.isNaN", a), call("fp.isNaN", b)), call("fp.eq", a, b)
	less, greater := call("fp.lt", a, b), call("fp.gt", a, b)
	return call("or", map[dag.Op][]string{
		dag.SetOEQ: {equal}, dag.SetONE: {less, greater}, dag.SetOLT: {less}, dag.SetOLE: {less, equal}, dag.SetOrd: {less, equal, greater},
		dag.SetUno: {unordered}, dag.SetUEQ: {unordered, equal}, dag.SetUNE: {unordered, less, greater},
		dag.SetFULT: {unordered, less}, dag.SetFULE: {unordered, less, equal},
	}[op]...)
}

var (
	definedAtZero = map[dag.Op]dag.Op{dag.CtlzNonZero: dag.Ctlz, dag.CttzNonZero: dag.Cttz}
	remainderOf   = map[dag.Op]dag.Op{dag.UDiv: dag.URem, dag.SDiv: dag.SRem}
)
