package gen

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// node is an expression being written. Each operand has a seed of its own, so
// that making an expression shallower leaves its top as it was.
type node struct {
	*writer
	*rand.Rand
	depth   int
	uniform bool
}

func (w *writer) node(seed uint64, depth int, uniform bool) node {
	return node{w, rand.New(rand.NewPCG(seed, 0)), depth, uniform}
}

func (n node) operand(t valueType) value {
	return n.node(n.Uint64(), n.depth-1, n.uniform).expression(t)
}

func (n node) expression(t valueType) value {
	if n.depth <= 0 {
		return n.leaf(t)
	}
	switch choice := n.IntN(12); {
	case choice == 0:
		condition := n.operand(i1.times(pick(n.Rand, 0, t.count)))
		return n.selection(condition, n.operand(t), n.operand(t))
	case choice == 1:
		return n.conversion(n.operand(n.otherElement(t)), t)
	case choice == 2:
		return n.vectorOperation(t)
	case t.bits == 1 && choice < 9:
		return n.comparison(t)
	case t.isFloat():
		return n.floatOperation(t)
	case choice < 6:
		return n.integerIntrinsic(t)
	}
	return n.integerOperation(t)
}

// otherElement returns a type with as many elements as t, most often one that a variable has.
func (n node) otherElement(t valueType) valueType {
	other := pick(n.Rand, n.function.variables...).typ
	if other.bits&(other.bits-1) != 0 || other.bits > 64 {
		if t.count == 0 {
			return other
		}
		other = pick(n.Rand, elements...)
	}
	return other.times(t.count)
}

// leaf gives a constant or a variable, converted if none has the type.
func (n node) leaf(t valueType) value {
	var usable, matching []value
	for i, v := range n.function.variables {
		if v.uniform || !n.uniform {
			usable = append(usable, n.current[i])
			if v.typ == t {
				matching = append(matching, n.current[i])
			}
		}
	}
	switch {
	case len(usable) == 0 || n.IntN(4) == 0:
		return randomConstant(n.Rand, t)
	case len(matching) > 0 && n.IntN(8) > 0:
		return pick(n.Rand, matching...)
	}
	source := pick(n.Rand, usable...)
	if source.typ.count != t.count && source.typ.count > 0 {
		source = n.extract(source, splat(i32, n.Int64N(int64(source.typ.count))))
	}
	if source.typ.count == t.count {
		return n.conversion(source, t)
	}
	return n.insert(randomConstant(n.Rand, t), n.conversion(source, t.times(0)), splat(i32, n.Int64N(int64(t.count))))
}

func (w *writer) binary(op string, a, b value) value {
	return w.emit(a.typ, "%s %s, %s", op, a, b.name)
}

func (w *writer) compare(op string, a, b value) value {
	return w.emit(i1.times(a.typ.count), "%s %s, %s", op, a, b.name)
}

func (w *writer) selection(condition, yes, no value) value {
	return w.emit(yes.typ, "select %s, %s, %s", condition, yes, no)
}

func (w *writer) cast(op string, v value, t valueType) value {
	return w.emit(t, "%s %s to %s", op, v, t)
}

func (w *writer) extract(vector, index value) value {
	return w.emit(vector.typ.times(0), "extractelement %s, %s", vector, index)
}

func (w *writer) insert(vector, element, index value) value {
	return w.emit(vector.typ, "insertelement %s, %s, %s", vector, element, index)
}

// intrinsic calls one that is overloaded on the type of its first operand.
func (w *writer) intrinsic(t valueType, name string, args ...value) value {
	return w.emit(t, "%s", w.intrinsicCall(t.String(), name+"."+args[0].typ.suffix(), args...))
}

func (w *writer) intrinsicCall(result, name string, args ...value) string {
	var types, operands []string
	for _, arg := range args {
		types, operands = append(types, arg.typ.String()), append(operands, arg.String())
	}
	w.declared[name] = fmt.Sprintf("declare %s @llvm.%s(%s)", result, name, strings.Join(types, ", "))
	return fmt.Sprintf("call %s @llvm.%s(%s)", result, name, strings.Join(operands, ", "))
}

func (n node) conversion(v value, t valueType) value {
	from := v.typ
	switch {
	case from == t:
		return v
	case from.isFloat() && t.isFloat() && from.bits == t.bits:
		return n.conversion(n.conversion(v, floats[2].times(t.count)), t)
	case from.isFloat() && t.isFloat() && from.bits < t.bits:
		return n.cast("fpext", v, t)
	case from.isFloat() && t.isFloat():
		return n.cast("fptrunc", v, t)
	case from.isFloat():
		return n.floatToInteger(v, t)
	case t.isFloat() && from.bits == t.bits && n.IntN(3) == 0:
		return n.cast("bitcast", v, t)
	case t.isFloat():
		return n.cast(pick(n.Rand, "sitofp", "uitofp"), v, t)
	case from.bits < t.bits:
		return n.cast(pick(n.Rand, "zext", "sext"), v, t)
	}
	return n.cast("trunc", v, t)
}

// floatToInteger never gives poison, nor the bits of a NaN.
func (n node) floatToInteger(v value, t valueType) value {
	switch choice := n.IntN(4); {
	case choice == 0 && v.typ.bits == t.bits:
		return n.selection(n.compare("fcmp ord", v, v), n.cast("bitcast", v, t), splat(t, 0))
	case t.bits == 1:
		return n.compare("fcmp "+pick(n.Rand, "olt", "uge"), v, randomConstant(n.Rand, v.typ))
	case choice == 1:
		name := fmt.Sprintf("%s.sat.%s.%s", pick(n.Rand, "fptosi", "fptoui"), t.suffix(), v.typ.suffix())
		return n.emit(t, "%s", n.intrinsicCall(t.String(), name, v))
	}
	limit := math.Ldexp(1, t.bits-1)
	if v.typ.float == "half" {
		limit = min(limit, 32768)
	}
	op, magnitude := pick(n.Rand, "fptosi", "fptoui"), n.intrinsic(v.typ, "fabs", v)
	if op == "fptoui" {
		v = magnitude
	}
	fits := n.compare("fcmp olt", magnitude, constantOf(v.typ, func() string { return spellFloat(limit) }))
	return n.selection(fits, n.cast(op, v, t), splat(t, 1))
}

func (n node) comparison(t valueType) value {
	operands := n.otherElement(t)
	if operands.bits == 1 {
		operands = i32.times(t.count)
	}
	a, b := n.operand(operands), n.operand(operands)
	switch {
	case operands.isFloat() && n.IntN(6) == 0:
		const quietOrSignalling = 3 // a computed NaN may be of either kind
		return n.intrinsic(t, "is.fpclass", a, splat(i32, n.Int64N(256)<<2|pick[int64](n.Rand, 0, quietOrSignalling)))
	case operands.isFloat():
		return n.compare("fcmp "+pick(n.Rand, strings.Fields("oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une")...), a, b)
	case n.IntN(8) == 0:
		name := pick(n.Rand, "sadd", "uadd", "ssub", "usub", "smul", "umul") + ".with.overflow." + operands.suffix()
		result := fmt.Sprintf("{ %s, %s }", operands, t)
		return n.emit(t, "extractvalue %s %s, 1", result, n.emit(t, "%s", n.intrinsicCall(result, name, a, b)).name)
	case n.IntN(4) == 0:
		return n.compare("icmp "+pick(n.Rand, "eq", "ne"), n.binary("and", a, splat(operands, 1<<n.IntN(3))),
			splat(operands, 0))
	}
	return n.compare("icmp "+pick(n.Rand, strings.Fields("eq ne ugt uge ult ule sgt sge slt sle")...), a, b)
}

// below makes an integer less than limit.
func (n node) below(t valueType, limit int) value {
	switch {
	case limit == 1 || n.IntN(2) == 0:
		return constantOf(t, func() string { return spellInteger(t.bits, n.Int64N(int64(limit))) })
	case limit&(limit-1) == 0:
		return n.binary("and", n.operand(t), splat(t, int64(limit-1)))
	}
	return n.binary("urem", n.operand(t), splat(t, int64(limit)))
}

func (n node) integerOperation(t valueType) value {
	a := n.operand(t)
	switch choice := n.IntN(12); {
	case choice < 3:
		return n.binary(pick(n.Rand, "shl", "lshr", "ashr"), a, n.below(t, t.bits))
	case choice == 3 && t.bits > 1:
		op := pick(n.Rand, "udiv", "urem", "sdiv", "srem")
		if n.IntN(2) == 0 && t.bits > 7 {
			return n.binary(op, a, splat(t, pick[int64](n.Rand, 2, 3, 5, 7, 10, 16, 100, -3, -8)))
		}
		// Neither 0 nor -1 may divide.
		b := n.operand(t)
		return n.binary(op, a, n.selection(n.compare("icmp ult", n.binary("add", b, splat(t, 1)), splat(t, 2)), splat(t, 1), b))
	}
	return n.binary(pick(n.Rand, "add", "add", "sub", "mul", "and", "or", "xor"), a, n.operand(t))
}

func (n node) integerIntrinsic(t valueType) value {
	a := n.operand(t)
	switch choice := n.IntN(10); {
	case choice == 0 && t.bits%16 == 0:
		return n.intrinsic(t, "bswap", a)
	case choice <= 1:
		return n.intrinsic(t, pick(n.Rand, "ctpop", "bitreverse"), a)
	case choice <= 3:
		return n.intrinsic(t, pick(n.Rand, "ctlz", "cttz", "abs"), a, splat(i1, 0))
	case choice == 4:
		return n.intrinsic(t, pick(n.Rand, "fshl", "fshr"), a, n.operand(t), n.operand(t))
	}
	return n.intrinsic(t, pick(n.Rand, strings.Fields("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat")...), a,
		n.operand(t))
}

func (n node) floatOperation(t valueType) value {
	a := n.operand(t)
	switch n.IntN(12) {
	case 0:
		return n.emit(t, "fneg %s", a)
	case 1, 2:
		return n.intrinsic(t, pick(n.Rand, strings.Fields("fabs fabs sqrt floor ceil trunc rint round roundeven")...), a)
	case 3:
		return n.intrinsic(t, pick(n.Rand, "minnum", "maxnum", "minimum", "maximum", "copysign"), a, n.operand(t))
	case 4:
		return n.intrinsic(t, pick(n.Rand, "fma", "fma", "fmuladd"), a, n.operand(t), n.operand(t))
	}
	return n.binary(pick(n.Rand, "fadd", "fadd", "fsub", "fmul", "fmul", "fdiv"), a, n.operand(t))
}

func (n node) vectorOperation(t valueType) value {
	source := t.times(pick(n.Rand, 2, 3, 4, 8))
	choice := n.IntN(3)
	switch {
	case t.bits&(t.bits-1) != 0 || t.bits > 64:
		return n.integerOperation(t)
	case choice == 0 && !t.isFloat():
		other := valueType{bits: pick(n.Rand, 1, 8, 16, 32)}
		other.count = t.totalBits() / other.bits
		if t.totalBits()%other.bits != 0 || other.count > 8 {
			other = t
		}
		return n.cast("bitcast", n.operand(other), t)
	case t.count == 0 && choice == 1 && !t.isFloat():
		return n.intrinsic(t, "vector.reduce."+pick(n.Rand, strings.Fields("add mul and or xor smin smax umin umax")...), n.operand(source))
	case t.count == 0:
		return n.extract(n.operand(source), n.below(i32, source.count))
	case choice == 1:
		return n.insert(n.operand(t), n.operand(t.times(0)), n.below(i32, t.count))
	}
	mask := constantOf(i32.times(t.count), func() string { return fmt.Sprint(n.IntN(2 * source.count)) })
	return n.emit(t, "shufflevector %s, %s, %s", n.operand(source), n.operand(source), mask)
}
