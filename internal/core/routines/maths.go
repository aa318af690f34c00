package routines

import (
	"fmt"
	"math/bits"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

// floatVars describes a float type $T, and $F, the float or double that routines on it compute in.
func floatVars(operation string, t *ir.Type) (vars, error) {
	var v vars
	switch t.Kind {
	case ir.HalfType, ir.BFloatType, ir.FloatType:
		v = vars{
			"F": "float", "f": "f32", "Bits": "i32", "precision": uint(24), "fractionBits": 23, "topExponent": 254,
			"rounder": floatLiteral(0x1.8p23), "expLimit": "160.0", "smallAngle": "65536.0", "fremStep": 20,
			"Table": "i224", "Window": "i96", "words": 3, "belowTopWord": 64,
		}
	case ir.DoubleType:
		v = vars{
			"F": "double", "f": "f64", "Bits": "i64", "precision": uint(53), "fractionBits": 52, "topExponent": 2046,
			"rounder": floatLiteral(0x1.8p52), "expLimit": "1100.0", "smallAngle": "1073741824.0", "fremStep": 49,
			"Table": "i1216", "Window": "i192", "words": 6, "belowTopWord": 160,
		}
	default:
		return nil, unsupported(operation, t)
	}
	v["T"], v["t"], v["nan"], v["toWord"] = t, intrinsic.Mangle(t), "0x7FF8000000000000", resize(max(t.Bits, 32), 32)
	v["widen"], v["narrow"] = choose(t.Bits == 16, "fpext", "bitcast"), choose(t.Bits == 16, "fptrunc", "bitcast")
	return v, nil
}

func forMaths(name string, instr *ir.Value, target *Target) (*ir.Func, error) {
	t := instr.Args[0].Type.Scalar()
	v, err := floatVars(choose(name == "frem", name, "llvm."+name), t)
	if err != nil {
		return nil, err
	}
	afn := instr.Flags&ir.ApproxFunc != 0
	shape := "unary"
	switch name {
	case "modf":
		return instantiate(name, v)
	case "lround", "llround", "lrint", "llrint":
		v["N"], v["round"] = instr.Type.Scalar(), strings.TrimLeft(name, "l")
		return instantiate("round.to.integer", v)
	case "powi":
		return forPowi(instr.Args[1], t, afn, v)
	case "frem", "pow", "atan2":
		shape = "binary"
	case "sincos", "sincospi":
		shape = "pair"
	}
	// Every half is a small angle and a normal float, and a float denormal rounds to a half zero.
	half := t.Kind == ir.HalfType
	v["reduce"] = choose(half, "reduce.small", "reduce")
	v["hardware"] = choose(half || target.FlushF32 || target.ApproxDenormals, "direct", "scaled")
	v["method"], v["approximation"] = method(name, t, afn, target), name+".approx"
	if t.Bits == 16 {
		return instantiate("through.float."+shape, v)
	}
	return instantiate(v["method"].(string), v)
}

// method names the shortest routine that is accurate enough.
func method(name string, t *ir.Type, afn bool, target *Target) string {
	if name == "frem" && afn {
		return "frem.approx"
	}
	if t.Kind == ir.DoubleType {
		return name
	}
	switch name {
	case "exp", "exp10":
		return name + choose(afn || t.Bits == 16, ".approx", ".hardware")
	case "exp2":
		return "exp2.approx"
	case "log", "log2", "log10":
		if t.Bits == 16 && !afn && !target.AccurateLog2 {
			return "log.narrow"
		}
		if afn || t.Bits == 16 || target.AccurateLog2 && name != "log10" {
			return name + ".approx"
		}
		return name + choose(target.AccurateLog2, ".hardware", "")
	case "sin", "cos", "tan", "sincos", "pow":
		return name + choose(afn, ".approx", "")
	}
	return name
}

// forPowi multiplies out a constant power, as long as its roundings cannot add up to more than 16 ulps.
func forPowi(exponent *ir.Value, t *ir.Type, afn bool, v vars) (*ir.Func, error) {
	width := exponent.Type.Bits
	if exponent.Type.Kind != ir.IntType || width > 32 {
		return nil, fmt.Errorf("llvm.powi with an exponent of type %s is not supported", exponent.Type)
	}
	v["N"] = exponent.Type
	n := int64(exponent.Bits) << (64 - width) >> (64 - width)
	if exponent.Op != ir.ConstInt || !afn && (n < -8 || n > 16) {
		return instantiate(choose(t.Kind == ir.DoubleType, "powi.double", "powi.loop"), v)
	}
	var body strings.Builder
	power, steps := "%base", 0
	step := func(op, a, b string) {
		steps++
		power = fmt.Sprintf("%%power%d", steps)
		fmt.Fprintf(&body, "%s = %s %s %s, %s\n", power, op, v["F"], a, b)
	}
	if n < 0 {
		step("fdiv", "1.0", power)
	}
	base, magnitude := power, uint64(max(n, -n))
	for bit := bits.Len64(magnitude) - 2; bit >= 0; bit-- {
		step("fmul", power, power)
		if magnitude>>bit&1 != 0 {
			step("fmul", power, base)
		}
	}
	v["steps"], v["power"] = body.String(), choose(n == 0, "1.0", power)
	return instantiate("powi.constant", v)
}
