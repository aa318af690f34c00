package interp

import (
	"math/big"
	"math/bits"
	"regexp"
	"runtime"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

func (m *Machine) callOperation(v *ir.Value) operation {
	callee := v.CalledFunc()
	var op operation
	switch {
	case v.Callee().Op == ir.InlineAsm:
		op = m.assemblyOperation(v)
	case callee != nil && callee.Name == "__nvvm_reflect":
		op = runReflect
	case callee == nil || callee.Intrinsic == "":
		return runCall
	default:
		op = intrinsic(callee.Intrinsic)
		if op == nil && givesAnything.MatchString(callee.Intrinsic) {
			op = runAnything
		} else if op == nil {
			op = unsupported("llvm." + callee.Intrinsic)
		} else if callee.IntrinsicRow == 0 {
			op = unverified(op, callee.Intrinsic)
		}
	}
	return func(t *thread, in *instr, args []Value, out Value) {
		op(t, in, args[:len(args)-1], out)
		if in.More != nil {
			t.restrict(out, in.Type, in.More.RetAttrs)
			t.restrict(out, in.Type, ir.ParamAttrs{Range: in.More.Range})
		}
	}
}

// givesAnything matches the intrinsics that have no effect, and whose results are not modelled.
var givesAnything = regexp.MustCompile(`^(nvvm\.read\.ptx\.sreg\..*|amdgcn\.(dispatch\.id|groupstaticsize|s\.memtime|` +
	`s\.memrealtime|s\.getpc|s\.getreg|kernarg\.segment\.ptr|lds\.kernel\.id|div\.scale|trig\.preop))$`)

// Models reports whether the interpreter knows what an intrinsic does. The name is without llvm. and type suffixes.
func Models(name string) bool { return intrinsic(name) != nil }

// unverified guards a target's intrinsic. Only that target checks its signature, and
// given assembly has not been through it.
func unverified(op operation, name string) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		defer func() {
			switch failure := recover().(type) {
			case nil:
			case runtime.Error:
				stop(Unsupported, "llvm.%s with operands of the wrong types", name)
			default:
				panic(failure)
			}
		}()
		op(t, in, args, out)
	}
}

func unsupported(what string) operation {
	return func(*thread, *instr, []Value, Value) { stop(Unsupported, "%s", what) }
}

// intrinsic returns the operation of a name without llvm. and type suffixes, or nil.
func intrinsic(name string) operation {
	if rest, ok := strings.CutPrefix(name, "amdgcn."); ok {
		return amdgcnIntrinsic(rest)
	}
	if rest, ok := strings.CutPrefix(name, "nvvm."); ok {
		return nvvmIntrinsic(rest)
	}
	if rest, ok := strings.CutPrefix(name, "experimental.constrained."); ok {
		return withRounding(rest)
	}
	if strings.HasPrefix(name, "dbg.") || name == "codeview.annotation" {
		return runNothing
	}
	if op := scalarIntrinsics[name]; op != nil {
		return elementwise(op)
	}
	if f, ok := mathsFunctions[name]; ok {
		return elementwise(f.apply)
	}
	return otherIntrinsics[name]
}

var scalarIntrinsics = map[string]scalarOp{
	"ctpop": total(population), "ctlz": countZeros(true), "cttz": countZeros(false),
	"bswap": total(reversed(8)), "bitreverse": total(reversed(1)),
	"fshl": total(funnelShift(true)), "fshr": total(funnelShift(false)), "abs": partial(absolute),
	"smin": extremum(ir.SLT), "smax": extremum(ir.SGT), "umin": extremum(ir.ULT), "umax": extremum(ir.UGT),
	"scmp": threeWay(true), "ucmp": threeWay(false),
	"sadd.sat": saturating((*big.Int).Add, true), "uadd.sat": saturating((*big.Int).Add, false),
	"ssub.sat": saturating((*big.Int).Sub, true), "usub.sat": saturating((*big.Int).Sub, false),
	"sshl.sat": saturatingShift(true), "ushl.sat": saturatingShift(false),
	"smul.fix": fixedPoint{signed: true}.apply, "umul.fix": fixedPoint{}.apply,
	"smul.fix.sat": fixedPoint{signed: true, saturate: true}.apply, "umul.fix.sat": fixedPoint{saturate: true}.apply,
	"sdiv.fix": fixedPoint{signed: true, divide: true}.apply, "udiv.fix": fixedPoint{divide: true}.apply,
	"sdiv.fix.sat": fixedPoint{signed: true, divide: true, saturate: true}.apply,
	"udiv.fix.sat": fixedPoint{divide: true, saturate: true}.apply,
	"ptrmask":      maskPointer,

	"fabs": floatAbsolute, "copysign": floatCopySign, "canonicalize": canonicalize, "is.fpclass": floatClass,
	"fma": fusedMultiplyAdd, "fmuladd": multiplyAdd, "sqrt": squareRoot, "ldexp": floatScale, "powi": integerPower,
	"floor": roundTo(fp.Down), "ceil": roundTo(fp.Up), "trunc": roundTo(fp.TowardZero),
	"round": roundTo(fp.NearestAway),
	"rint":  roundTo(fp.NearestEven), "nearbyint": roundTo(fp.NearestEven), "roundeven": roundTo(fp.NearestEven),
	"lround": roundToInt(fp.NearestAway), "llround": roundToInt(fp.NearestAway),
	"lrint": roundToInt(fp.NearestEven), "llrint": roundToInt(fp.NearestEven),
	"minnum": floatExtremum(less, ignoreQuietNaN), "maxnum": floatExtremum(greater, ignoreQuietNaN),
	"minimum": floatExtremum(less, propagateNaN), "maximum": floatExtremum(greater, propagateNaN),
	"minimumnum": floatExtremum(less, ignoreNaN), "maximumnum": floatExtremum(greater, ignoreNaN),
	"fptosi.sat": floatToInt(true, true), "fptoui.sat": floatToInt(false, true),
	"convert.from.fp16": floatResize, "convert.to.fp16": floatResize,
}

var otherIntrinsics = map[string]operation{
	"sadd.with.overflow": withOverflow((*big.Int).Add, true), "uadd.with.overflow": withOverflow((*big.Int).Add, false),
	"ssub.with.overflow": withOverflow((*big.Int).Sub, true), "usub.with.overflow": withOverflow((*big.Int).Sub, false),
	"smul.with.overflow": withOverflow((*big.Int).Mul, true), "umul.with.overflow": withOverflow((*big.Int).Mul, false),
	"frexp": pair(mantissa, exponent(anything)), "modf": pair(fractionalPart, roundTo(fp.TowardZero)),
	"sincos":   pair(mathsFunctions["sin"].apply, mathsFunctions["cos"].apply),
	"sincospi": pair(sinPi.apply, cosPi.apply),

	"vector.reduce.add": reduce(integerOp(ir.Add)), "vector.reduce.mul": reduce(integerOp(ir.Mul)),
	"vector.reduce.and": reduce(integerOp(ir.And)), "vector.reduce.or": reduce(integerOp(ir.Or)),
	"vector.reduce.xor":  reduce(integerOp(ir.Xor)),
	"vector.reduce.smin": reduce(extremum(ir.SLT)), "vector.reduce.smax": reduce(extremum(ir.SGT)),
	"vector.reduce.umin": reduce(extremum(ir.ULT)), "vector.reduce.umax": reduce(extremum(ir.UGT)),
	"vector.reduce.fadd": reduce(floatSum(false)), "vector.reduce.fmul": reduceProduct,
	"vector.reduce.fmin":     reduceExtremum(floatExtremum(less, ignoreQuietNaN)),
	"vector.reduce.fmax":     reduceExtremum(floatExtremum(greater, ignoreQuietNaN)),
	"vector.reduce.fminimum": reduce(floatExtremum(less, propagateNaN)),
	"vector.reduce.fmaximum": reduce(floatExtremum(greater, propagateNaN)),
	"vector.extract":         runExtractVector, "vector.insert": runInsertVector, "vector.reverse": runReverse,

	"memcpy": runMemoryCopy, "memcpy.inline": runMemoryCopy, "memmove": runMemoryCopy,
	"memset": runMemorySet, "memset.inline": runMemorySet,
	"masked.load": masked(0), "masked.gather": masked(0), "masked.store": masked(1), "masked.scatter": masked(1),
	"stacksave": runStackSave, "stackrestore": runStackRestore, "lifetime.start": runLifetime,
	"lifetime.end": runLifetime,

	"read_register": runReadRegister, "read_volatile_register": runReadRegister,
	"va_start": runListStart, "va_copy": runListCopy, "va_end": runNothing, "minillc.pin": runIdentity,

	"trap": runTrap, "ubsantrap": runTrap, "debugtrap": runTrap, "assume": runAssume,
	"expect": runIdentity, "expect.with.probability": runIdentity, "arithmetic.fence": runIdentity,
	"ssa.copy":   runIdentity,
	"annotation": runIdentity, "ptr.annotation": runIdentity, "threadlocal.address": runIdentity,
	"launder.invariant.group": runIdentity, "strip.invariant.group": runIdentity,
	"donothing": runNothing, "sideeffect": runNothing, "prefetch": runNothing, "var.annotation": runNothing,
	"pseudoprobe": runNothing, "fake.use": runNothing, "experimental.noalias.scope.decl": runNothing,
	"invariant.start": runAnything, "invariant.end": runNothing, "is.constant": runAnything, "objectsize": runAnything,
	"allow.ubsan.check": runAnything, "allow.runtime.check": runAnything, "returnaddress": runAnything,
	"frameaddress": runAnything, "readcyclecounter": runAnything, "readsteadycounter": runAnything,
}

func runIdentity(_ *thread, _ *instr, args []Value, out Value) { copy(out, args[0]) }

func runTrap(*thread, *instr, []Value, Value) { stop(Trapped, "a trap") }

func runAnything(t *thread, in *instr, _ []Value, out Value) {
	for i, leaf := range t.Leaves(in.Type) {
		out[i] = anything(leaf.Bits)
	}
}

func runAssume(_ *thread, _ *instr, args []Value, _ Value) {
	if decide(args[0][0], "an assumption") == 0 {
		stop(Undefined, "a false assumption")
	}
}

func maskPointer(t *thread, in *instr, x []Scalar) Scalar {
	p := x[0]
	if p.Object() != nil && x[1].IsExact() && p.free&^x[1].bits == 0 {
		p.bits &= x[1].bits
		return p
	}
	return integerOp(ir.And)(t, in, x)
}

func population(_ uint32, x []*big.Int) *big.Int {
	n := 0
	for _, word := range x[0].Bits() {
		n += bits.OnesCount(uint(word))
	}
	return big.NewInt(int64(n))
}

func countZeros(leading bool) scalarOp {
	return partial(func(width uint32, x []*big.Int) *big.Int {
		switch {
		case x[0].Sign() == 0 && len(x) > 1 && x[1].Sign() != 0:
			return nil
		case leading || x[0].Sign() == 0:
			return big.NewInt(int64(int(width) - x[0].BitLen()))
		}
		return big.NewInt(int64(x[0].TrailingZeroBits()))
	})
}

// reversed reverses the order of groups of bits.
func reversed(group int) bigFunc {
	return func(width uint32, x []*big.Int) *big.Int {
		z := fresh()
		for i := range int(width) {
			z.SetBit(z, int(width)-group-i/group*group+i%group, x[0].Bit(i))
		}
		return z
	}
}

func funnelShift(left bool) bigFunc {
	return func(width uint32, x []*big.Int) *big.Int {
		amount := uint(fresh().Mod(x[2], big.NewInt(int64(width))).Uint64())
		if left {
			amount = uint(width) - amount
		}
		z := fresh().Lsh(x[0], uint(width))
		return z.Rsh(z.Or(z, x[1]), amount)
	}
}

func absolute(width uint32, x []*big.Int) *big.Int {
	z := fresh().Abs(signed(x[0], width))
	if len(x) > 1 && x[1].Sign() != 0 && !fitsSigned(z, width) {
		return nil
	}
	return z
}

func extremum(predicate ir.Predicate) scalarOp {
	return func(_ *thread, in *instr, x []Scalar) Scalar {
		return choose(compareInts(predicate, x[0], x[1], in.toBits), x[0], x[1], in.toBits)
	}
}

func threeWay(isSigned bool) scalarOp {
	return total(func(width uint32, x []*big.Int) *big.Int {
		return big.NewInt(int64(interpret(x[0], width, isSigned).Cmp(interpret(x[1], width, isSigned))))
	})
}

func clamp(z *big.Int, width uint32, isSigned bool) *big.Int {
	switch {
	case fits(z, width, isSigned):
		return z
	case isSigned && z.Sign() < 0:
		return fresh().Neg(powerOfTwo(width - 1))
	case isSigned:
		return allOnes(width - 1)
	case z.Sign() < 0:
		return fresh()
	}
	return allOnes(width)
}

// unbounded applies op to the first two operands without wrapping.
func (op bigOp) unbounded(width uint32, x []*big.Int, isSigned bool) *big.Int {
	return op(fresh(), interpret(x[0], width, isSigned), interpret(x[1], width, isSigned))
}

func saturating(op bigOp, isSigned bool) scalarOp {
	return total(func(width uint32, x []*big.Int) *big.Int {
		return clamp(op.unbounded(width, x, isSigned), width, isSigned)
	})
}

func saturatingShift(isSigned bool) scalarOp {
	return partial(func(width uint32, x []*big.Int) *big.Int {
		if x[1].Cmp(big.NewInt(int64(width))) >= 0 {
			return nil
		}
		return clamp(fresh().Lsh(interpret(x[0], width, isSigned), uint(x[1].Uint64())), width, isSigned)
	})
}

func withOverflow(op bigOp, isSigned bool) operation {
	return pair(
		total(func(width uint32, x []*big.Int) *big.Int { return op.unbounded(width, x, isSigned) }),
		total(func(width uint32, x []*big.Int) *big.Int {
			return truth(!fits(op.unbounded(width, x, isSigned), width, isSigned)).Big()
		}))
}

// fixedPoint is a multiplication or division whose third operand is the number of fraction bits.
type fixedPoint struct{ signed, divide, saturate bool }

func (f fixedPoint) apply(_ *thread, in *instr, x []Scalar) Scalar {
	width, scale := in.toBits, powerOfTwo(uint32(x[2].bits))
	if f.divide {
		checkDivision(x[0], x[1], width, false)
	}
	if !x[0].IsExact() || !x[1].IsExact() {
		return poison
	}
	numerator := interpret(x[0].Big(), width, f.signed)
	factor := interpret(x[1].Big(), width, f.signed)
	denominator := scale
	if f.divide {
		factor, denominator = scale, factor
	}
	quotient, remainder := fresh().QuoRem(fresh().Mul(numerator, factor), denominator, fresh())
	finish := func(z *big.Int) Scalar {
		if !f.saturate && !fits(z, width, f.signed) {
			stop(Undefined, "fixed-point arithmetic overflows")
		}
		return ExactBig(clamp(z, width, f.signed), width)
	}
	// The direction of rounding is unspecified.
	away := fresh().Add(quotient, big.NewInt(int64(remainder.Sign()*denominator.Sign())))
	return union(finish(quotient), finish(away), width)
}
