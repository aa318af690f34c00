package gcn

import (
	"math"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/fp"
	"minillc/internal/judge/sim/gcn/alu"
)

type operandKind uint8

const (
	absent operandKind = iota
	constant
	scalar
	vector
	flagSCC
	flagVCCZ
	flagEXECZ
)

// rest says what becomes of the bits of a destination that a narrow result does not fill.
type rest uint8

const (
	zeroRest rest = iota
	keepRest
	signRest
)

// operand is a decoded source or destination of an ALU instruction.
type operand struct {
	kind    operandKind
	wide    bool
	literal bool // a number in the text, though it may be inline
	reg     reg
	value   uint64

	// The part of the register that is meant, if it is not the whole.
	shift, width uint8
	signExtend   bool
	rest         rest

	// What is then done to a source.
	modified    bool
	keep, flip  uint64 // truncation to the type and abs; neg
	widenToFull bool   // from f16 to f32
}

func (o *operand) selectBits(shift, width uint8) {
	o.shift, o.width, o.modified = shift, width, true
}

// modify applies a source's selection and modifiers to the register's value.
func (o *operand) modify(e *alu.Env, x uint64) uint64 {
	if o.width != 0 {
		x = x >> o.shift & (1<<o.width - 1)
		if o.signExtend {
			x = uint64(alu.SignExtend(x, int(o.width)))
		}
	}
	x = x&o.keep ^ o.flip
	if o.widenToFull {
		return e.Widen(x)
	}
	return x
}

// merge places a result in the destination register's old value.
func (o *operand) merge(old, x uint32) uint32 {
	field := uint32(1)<<o.width - 1
	switch o.rest {
	case keepRest:
		return old&^(field<<o.shift) | x&field<<o.shift
	case signRest:
		return uint32(alu.SignExtend(uint64(x), int(o.width))) << o.shift
	}
	return x & field << o.shift
}

// Flat addresses of LDS and of private memory: each aperture is 4 GiB.
const (
	sharedAperture  uint64 = 0x1000_0000 << 32
	privateAperture uint64 = 0x2000_0000 << 32
)

var namedSources = map[string]operand{
	"shared_base": {kind: constant, value: sharedAperture}, "shared_limit": {kind: constant, value: sharedAperture + math.MaxUint32},
	"private_base": {kind: constant, value: privateAperture}, "private_limit": {kind: constant, value: privateAperture + math.MaxUint32},
	"scc": {kind: flagSCC}, "vccz": {kind: flagVCCZ}, "execz": {kind: flagEXECZ},
}

// unwrap takes the text between open and close.
func unwrap(text, open, close string) (string, bool) {
	if len(text) < len(open)+len(close) || !strings.HasPrefix(text, open) || !strings.HasSuffix(text, close) {
		return text, false
	}
	return text[len(open) : len(text)-len(close)], true
}

// source decodes a source operand with its modifiers.
func (d *decoder) source(text string, t alu.Type) operand {
	text, negate := unwrap(text, "neg(", ")")
	if rest, ok := strings.CutPrefix(text, "-"); ok {
		if _, named := parseRegister(rest, d.chip.sgprs); named || strings.HasPrefix(rest, "|") || strings.HasPrefix(rest, "abs(") {
			text, negate = rest, true
		}
	}
	text, bars := unwrap(text, "|", "|")
	text, abs := unwrap(text, "abs(", ")")
	text, signExtend := unwrap(text, "sext(", ")")

	o, named := namedSources[strings.TrimPrefix(text, "src_")]
	if s, ok := parseRegister(text, d.chip.sgprs); ok {
		o = d.registerOperand(text, s, t)
		d.read(s)
	} else if !named {
		o = operand{kind: constant, literal: true, value: d.constant(text, t)}
	}
	sign := uint64(1) << (t.Bits() - 1)
	if t.Bits() < 64 {
		o.value &= math.MaxUint32
	}
	o.keep = sign<<1 - 1
	if bars || abs {
		o.keep &^= sign
	}
	if negate {
		o.flip = sign
	}
	o.signExtend = signExtend
	o.modified = o.modified || bars || abs || negate || t.Bits() == 16
	return o
}

// destination decodes a register that an ALU instruction writes.
func (d *decoder) destination(text string, t alu.Type, kind operandKind) operand {
	s := d.register(text)
	o := d.registerOperand(text, s, t)
	if o.kind != kind {
		d.fail(sim.Malformed, "%s cannot be this instruction's destination", text)
	}
	if s.first == null {
		o.reg = discard
	}
	d.write(s)
	return o
}

func (d *decoder) registerOperand(text string, s span, t alu.Type) operand {
	o := operand{kind: scalar, reg: s.first, wide: t.Bits() == 64}
	if s.first.isVector() {
		o.kind = vector
	}
	if s.first >= a0 && !strings.HasPrefix(d.mnemonic, "v_accvgpr_") {
		d.fail(sim.Malformed, "%s cannot take the AGPR %s", d.mnemonic, text)
	}
	if s.count != 0 && s.count != (t.Bits()+31)/32 {
		d.fail(sim.Malformed, "%s is not a %d-bit operand", text, t.Bits())
	}
	if s.halves == highHalf {
		o.selectBits(16, 16)
	}
	return o
}

// uniform decodes a source that must be the same in every lane.
func (d *decoder) uniform(text string, t alu.Type) operand {
	o := d.source(text, t)
	if o.kind == vector || o.flip != 0 {
		d.fail(sim.Malformed, "%s is not a scalar operand", text)
	}
	if t.Bits() == 16 {
		o.value &= math.MaxUint16
	}
	return o
}

const inverseTwoPi = 0x3fc45f306dc9c882

// constant gives the bits that the hardware supplies for a number. Beyond the
// inline constants an instruction holds only 32 bits, even for a 64-bit operand.
func (d *decoder) constant(text string, t alu.Type) uint64 {
	text, _ = unwrap(text, "lit(", ")")
	if x, err := strconv.ParseFloat(text, 64); err == nil && strings.ContainsAny(text, ".eE") && !strings.Contains(text, "x") {
		bits := t.Format().FromFloat64(x, fp.NearestEven)
		if t.Bits() == 64 && bits != inverseTwoPi {
			bits &^= math.MaxUint32
		}
		return bits
	}
	switch n := d.integer(text); {
	case t.Bits() < 64, -16 <= n && n <= 64, n < math.MinInt32, n > math.MaxUint32:
		return uint64(n)
	case t == alu.F64:
		return uint64(n) << 32
	case t == alu.I64:
		return uint64(int32(n))
	default:
		return uint64(uint32(n))
	}
}
