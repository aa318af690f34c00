package reader

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
)

// operand reads a type and a value.
func (p *parser) operand() *ir.Value { return p.value(p.valueType()) }

// value reads a local or a constant of type t.
func (p *parser) value(t *ir.Type) *ir.Value {
	if p.kind == tokenLocal {
		return p.localValue(t)
	}
	return p.constant(t)
}

func (p *parser) constant(t *ir.Type) *ir.Value {
	switch p.kind {
	case tokenInt:
		return p.integer(t)
	case tokenFloat:
		return p.float(t)
	case tokenGlobal:
		return p.globalAddress(t)
	case tokenWord:
		return p.keywordConstant(t)
	case '[', '{', '<':
		return p.aggregate(t)
	case tokenLocal:
		p.fail("'%%%s' is not a constant", p.text)
	}
	p.expected("a value")
	return nil
}

func (p *parser) newConstant(op ir.Op, t *ir.Type) *ir.Value {
	v := p.values.One()
	v.Op, v.ID, v.Type = op, ir.NoID, t
	return v
}

// scalar makes a constant that is no more than its bits, or finds a recent equal one.
func (p *parser) scalar(op ir.Op, t *ir.Type, bits uint64) *ir.Value {
	hash := (bits ^ bits>>32 + uint64(t.Bits)<<16 + t.Len<<24 + uint64(op)<<28 +
		uint64(t.Kind)<<20) * 0x9e3779b97f4a7c15
	slot := &p.scalars[int(hash>>48)&(len(p.scalars)-1)]
	if v := *slot; v == nil || v.Bits != bits || v.Type != t || v.Op != op {
		*slot = p.newConstant(op, t)
		(*slot).Bits = bits
	}
	return *slot
}

func (p *parser) wide(op ir.Op, t *ir.Type, bits *big.Int) *ir.Value {
	p.expand(uint64(t.Bits / 64))
	v := p.newConstant(op, t)
	p.more(v).Big = bits
	return v
}

// require fails unless the constant at hand suits type t.
func (p *parser) require(suits bool, what string, t *ir.Type) {
	if suits {
		return
	}
	if t.Scalar().Kind == ir.OtherType {
		p.fail("type '%s' is not supported", t)
	}
	p.fail("%s cannot have type '%s'", what, t)
}

// integer reads a decimal, u0x or s0x literal. As in LLVM, one that is too wide is truncated.
func (p *parser) integer(t *ir.Type) *ir.Value {
	p.require(t.Kind == ir.IntType, "an integer constant", t)
	bits, fits := p.number, p.numeric
	if !fits && p.text[0] == '-' {
		n, err := strconv.ParseInt(p.text, 10, 64)
		bits, fits = uint64(n), err == nil
	}
	if !fits || t.Bits > 64 {
		mask := new(big.Int).Lsh(big.NewInt(1), uint(t.Bits))
		n := p.bigInteger()
		n.And(n, mask.Sub(mask, big.NewInt(1)))
		if t.Bits > 64 {
			p.next()
			return p.wide(ir.ConstInt, t, n)
		}
		bits = n.Uint64()
	}
	p.next()
	return p.scalar(ir.ConstInt, t, bits&(math.MaxUint64>>(64-t.Bits)))
}

func (p *parser) bigInteger() *big.Int {
	digits, base := p.text, 10
	if p.kind == tokenWord {
		digits, base = p.text[len("u0x"):], 16
	}
	if len(digits) > ir.MaxIntBits/3 {
		p.fail("an integer of more than %d bits is not supported", ir.MaxIntBits)
	}
	n, ok := new(big.Int).SetString(digits, base)
	if !ok {
		p.expected("an integer")
	}
	if p.text[0] == 's' && n.Sign() > 0 { // its highest set bit is the sign
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(n.BitLen())))
	}
	return n
}

func (p *parser) float(t *ir.Type) *ir.Value {
	p.require(t.IsFloat(), "a floating-point constant", t)
	digits, hex := strings.CutPrefix(p.text, "0x")
	var bits uint64
	switch {
	case hex && strings.HasPrefix(digits, "L"):
		p.require(t.Kind == ir.FP128Type, "an fp128 constant", t)
		if len(digits) != 33 {
			p.expected("32 hexadecimal digits after 0xL")
		}
		n := new(big.Int).SetUint64(p.hexDigits(digits[17:], 64)) // the low half is written first
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(p.hexDigits(digits[1:17], 64)))
		p.next()
		return p.wide(ir.ConstFloat, t, n)
	case hex && strings.HasPrefix(digits, "H"):
		p.require(t.Kind == ir.HalfType, "a half constant", t)
		bits = p.hexDigits(digits[1:], 16)
	case hex && strings.HasPrefix(digits, "R"):
		p.require(t.Kind == ir.BFloatType, "a bfloat constant", t)
		bits = p.hexDigits(digits[1:], 16)
	default:
		p.require(t.Kind != ir.FP128Type, "a constant without 0xL", t)
		if hex {
			bits = p.hexDigits(digits, 64)
		} else {
			bits = p.decimalDouble()
		}
		var exact bool
		bits, exact = ir.NarrowDouble(bits, t.Kind)
		if !exact {
			p.fail("type '%s' cannot hold %s exactly", t, p.text)
		}
	}
	p.next()
	return p.scalar(ir.ConstFloat, t, bits)
}

func (p *parser) hexDigits(digits string, width int) uint64 {
	n, err := strconv.ParseUint(digits, 16, width)
	if err != nil {
		p.expected("a floating-point constant")
	}
	return n
}

func (p *parser) decimalDouble() uint64 {
	f, err := strconv.ParseFloat(p.text, 64)
	if err != nil && !math.IsInf(f, 0) || !strings.Contains(p.text, ".") || strings.ContainsAny(p.text, "xX_") {
		p.expected("a floating-point constant")
	}
	return math.Float64bits(f)
}

func (p *parser) zero(t *ir.Type) *ir.Value {
	op := ir.ConstZero
	if t.Kind == ir.IntType {
		op = ir.ConstInt
	} else if t.IsFloat() {
		op = ir.ConstFloat
	}
	if t.Bits > 64 {
		return p.wide(op, t, new(big.Int))
	}
	return p.scalar(op, t, 0)
}

// atConstantWord reports whether the current word starts a constant, and so is no attribute.
func (p *parser) atConstantWord() bool {
	switch p.text {
	case "true", "false", "null", "none", "undef", "poison", "zeroinitializer", "splat", "c", "asm",
		"blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth":
		return true
	}
	return ir.OpNamed(p.text) != ir.Invalid || p.atHexInteger()
}

func (p *parser) atHexInteger() bool {
	return strings.HasPrefix(p.text, "u0x") || strings.HasPrefix(p.text, "s0x")
}

func (p *parser) keywordConstant(t *ir.Type) *ir.Value {
	var v *ir.Value
	switch p.text {
	case "true":
		p.require(t == p.types.Int(1), "'true'", t)
		v = p.scalar(ir.ConstInt, t, 1)
	case "false":
		p.require(t == p.types.Int(1), "'false'", t)
		v = p.zero(t)
	case "null":
		p.require(t.Kind == ir.PointerType, "'null'", t)
		v = p.zero(t)
	case "none":
		p.require(t == p.types.Other("token"), "'none'", t)
		v = p.zero(t)
	case "zeroinitializer":
		v = p.zero(t)
	case "undef":
		v = p.scalar(ir.ConstUndef, t, 0)
	case "poison":
		v = p.scalar(ir.ConstPoison, t, 0)
	case "splat":
		return p.splat(t)
	case "c":
		return p.byteString(t)
	case "blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth":
		p.fail("%s is not supported", p.text)
	default:
		if p.atHexInteger() {
			return p.integer(t)
		}
		pos := p.pos()
		v = p.expression()
		if v.Type != t {
			p.failAt(pos, "this constant has type '%s', but '%s' is expected", v.Type, t)
		}
		return v
	}
	p.next()
	return v
}

type splatKey struct {
	typ     *ir.Type
	element *ir.Value
}

func (p *parser) splat(t *ir.Type) *ir.Value {
	p.require(t.Kind == ir.VectorType, "a splat", t)
	p.next()
	p.expect('(')
	key := splatKey{t, p.member(t.Elem)}
	p.expect(')')
	v := p.splats[key]
	if v == nil {
		p.expand(t.Len)
		v = p.newConstant(ir.ConstAggregate, t)
		v.Args = p.valueLists.Take(int(t.Len))
		for i := range v.Args {
			v.Args[i] = key.element
		}
		p.splats[key] = v
	}
	return v
}

func (p *parser) byteString(t *ir.Type) *ir.Value {
	p.require(t.Kind == ir.ArrayType && t.Elem == p.types.Int(8), "a string", t)
	p.next()
	pos, v := p.pos(), p.newConstant(ir.ConstString, t)
	v.Name = p.stringLiteral()
	if uint64(len(v.Name)) != t.Len {
		p.failAt(pos, "this string has %d bytes, but its type is '%s'", len(v.Name), t)
	}
	return v
}

// member reads a type, which must be t, and a constant.
func (p *parser) member(t *ir.Type) *ir.Value {
	p.enter()
	pos := p.pos()
	if written := p.typ(); written != t {
		p.failAt(pos, "this element has type '%s', but '%s' is expected", written, t)
	}
	v := p.constant(t)
	p.leave()
	return v
}

func (p *parser) aggregate(t *ir.Type) *ir.Value {
	pos, closer := p.pos(), tokenKind('}')
	switch {
	case p.kind == '[':
		p.require(t.Kind == ir.ArrayType, "an array constant", t)
		closer = ']'
	case p.kind == '{':
		p.require(t.Kind == ir.StructType && !t.Packed, "a struct constant", t)
	case t.Packed:
		p.next()
		if p.kind != '{' {
			p.expected("'{'")
		}
	default:
		p.require(t.Kind == ir.VectorType, "a vector constant", t)
		closer = '>'
	}
	base, count := len(p.valueStack), 0
	for p.next(); p.listContinues(count, closer); count++ {
		if uint64(count) == t.Count() {
			p.fail("too many elements for type '%s'", t)
		}
		element := p.member(t.Member(count))
		p.valueStack = append(p.valueStack, element)
	}
	if uint64(count) < t.Count() {
		p.failAt(pos, "too few elements for type '%s'", t)
	}
	if t.Packed {
		p.expect('>')
	}
	v := p.newConstant(ir.ConstAggregate, t)
	v.Args = p.popValues(base)
	return v
}

// expression reads a constant expression. LLVM 15 still had one for most instructions.
func (p *parser) expression() *ir.Value {
	pos, op := p.pos(), ir.OpNamed(p.text)
	count := operandCount(op)
	if op.IsCast() || op == ir.GetElementPtr {
		count = 1
	}
	if count == 0 || op == ir.Freeze {
		p.expected("a value")
	}
	p.enter()
	p.next()
	v := p.newConstant(op, nil)
	p.flags(v)
	if p.isWord("inrange") {
		p.skipAttribute()
	}
	p.expect('(')
	if op == ir.GetElementPtr {
		v.Elem = p.valueType()
		p.expect(',')
	}
	base := len(p.valueStack)
	for i := 0; i < count || op == ir.GetElementPtr && p.kind == ','; i++ {
		if i > 0 {
			p.expect(',')
			p.acceptWord("inrange")
		}
		arg := p.constant(p.valueType())
		p.valueStack = append(p.valueStack, arg)
	}
	v.Args = p.popValues(base)
	if op == ir.ShuffleVector {
		p.shuffleMask(v)
	} else if op.IsCast() {
		p.expectWord("to")
		v.Type = p.valueType()
	}
	p.expect(')')
	p.leave()
	if op == ir.BitCast && v.Type == v.Args[0].Type { // between typed pointers
		return v.Args[0]
	}
	v.Type = p.infer(v, pos)
	return v
}
