package routines

import (
	"flag"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"minillc/internal/judge/sim/fp"
)

var samples = flag.Int("samples", 250, "random arguments for each maths function; halves are exhausted from 65536")

var (
	floatTypes = [2]string{"T", "half bfloat float double"}
	formats    = map[any]fp.Format{"half": fp.F16, "bfloat": fp.BF16, "float": fp.F32, "double": fp.F64}
	suffixes   = map[any]string{"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}

	specialValues = []float64{0, math.Copysign(0, -1), 0.5, -0.5, 1, -1, 2, -2, 3, -3, math.Inf(1), math.Inf(-1), math.NaN()}
)

// function is one result of a maths intrinsic.
type function struct {
	name           string
	ulps, halfUlps float64 // OpenCL's bounds; bfloat is held to half's
	// special is Go's version, which decides zeros, infinities and NaNs by C's rules. precise does the rest.
	special func(x, y float64) float64
	precise func(x, y number) number
}

func unary(name string, ulps float64, special func(float64) float64, precise func(number) number) function {
	return function{name, ulps, 2, func(x, _ float64) float64 { return special(x) }, func(x, _ number) number { return precise(x) }}
}

func exactly(name string, f func(x, y float64) float64) function {
	return function{name, 0, 0, f, func(x, y number) number { return num(f(toFloat(x), toFloat(y))) }}
}

var functions = []function{
	unary("exp", 3, math.Exp, exp),
	unary("exp2", 3, math.Exp2, func(x number) number { return exp(mul(x, ln2())) }),
	unary("exp10", 3, math.Exp, func(x number) number { return exp(mul(x, ln10())) }),
	unary("log", 3, math.Log, log),
	unary("log2", 3, math.Log2, func(x number) number { return quo(log(x), ln2()) }),
	unary("log10", 3, math.Log10, func(x number) number { return quo(log(x), ln10()) }),
	unary("sin", 4, math.Sin, sin), unary("cos", 4, math.Cos, cos), unary("tan", 5, math.Tan, tan),
	unary("sincos.0", 4, math.Sin, sin), unary("sincos.1", 4, math.Cos, cos),
	unary("sincospi.0", 4, math.Sin, func(x number) number {
		return zeroWithSign(sinPi(x), float64(x.Sign()))
	}),
	unary("sincospi.1", 4, math.Cos, func(x number) number { return zeroWithSign(cosPi(x), 1) }),
	unary("asin", 4, math.Asin, asin),
	unary("acos", 4, math.Acos, func(x number) number { return choose(toFloat(x) == 1, num(0), acos(x)) }),
	unary("atan", 5, math.Atan, atan),
	unary("sinh", 4, math.Sinh, sinh), unary("cosh", 4, math.Cosh, cosh), unary("tanh", 5, math.Tanh, tanh),
	{"atan2", 6, 2, math.Atan2, func(y, x number) number {
		if x.Sign() > 0 {
			return atan(quo(y, x))
		}
		return add(atan(quo(y, x)), mul(pi(), num(float64(y.Sign()))))
	}},
	{"pow", 16, 4, math.Pow, pow}, {"powi", 16, 4, math.Pow, pow},
	exactly("frem", math.Mod),
	exactly("modf.0", func(x, _ float64) float64 {
		return math.Copysign(choose(math.IsInf(x, 0), 0, x-math.Trunc(x)), x)
	}),
	exactly("modf.1", func(x, _ float64) float64 { return math.Trunc(x) }),
}

func zeroWithSign(x number, sign float64) number {
	return choose(x.Sign() == 0, num(math.Copysign(0, sign)), x)
}

func pow(x, y number) number {
	magnitude := exp(mul(y, log(new(big.Float).Abs(x))))
	return choose(x.Sign() < 0 && math.Mod(toFloat(y), 2) != 0, neg(magnitude), magnitude)
}

func (f function) isBinary() bool {
	return slices.Contains([]string{"atan2", "pow", "powi", "frem"}, f.name)
}

// call is the text that computes %r from %x and $y.
func (f function) call() string {
	name, member, paired := strings.Cut(f.name, ".")
	switch {
	case paired:
		return "%both = call $flags { $T, $T } @llvm." + name + "($T %x)\n %r = extractvalue { $T, $T } %both, " + member
	case name == "frem":
		return "%r = frem $flags $T %x, %y"
	}
	return "%r = call $flags $T @llvm." + name + "($T %x" + choose(f.isBinary(), ", $Y $y)", ")")
}

func (f function) secondType(typeName string) string {
	return choose(f.name == "powi", "i32", typeName)
}

func (f function) secondBits(format fp.Format, y float64) uint64 {
	return choose(f.name == "powi", uint64(uint32(int64(y))), format.FromFloat64(y, fp.NearestEven))
}

func (f function) bound(format fp.Format) float64 {
	return choose(format.Bits() == 16, f.halfUlps, f.ulps)
}

// program returns @f(x, y), whose result is canonical if it is a NaN. The exponent is that of powi.
func (f function) program(e expander, typeName, flags string, exponent any) *program {
	format := formats[typeName]
	return e.program("define $I @f($T %x, $Y %y) {\n"+f.call()+`
		%nan = fcmp uno $T %r, %r
		%bits = bitcast $T %r to $I
		%result = select i1 %nan, $I $nan, $I %bits
		ret $I %result }`, vars{
		"T": typeName, "Y": f.secondType(typeName), "I": fmt.Sprint("i", format.Bits()),
		"flags": flags, "y": exponent, "nan": format.NaN(),
	})
}

// evaluate runs the routine on numbers that the format holds.
func (f function) evaluate(p *program, format fp.Format, x, y float64) float64 {
	return format.Float64(p.run(unsigned(format.FromFloat64(x, fp.NearestEven)), unsigned(f.secondBits(format, y)))[0].Uint64())
}

// ulpsOff returns the error of got. A wrong zero, sign or NaN is infinitely wrong.
func (f function) ulpsOff(format fp.Format, x, y, got float64) float64 {
	ordinary := func(x float64) bool { return x != 0 && !math.IsInf(x, 0) && !math.IsNaN(x) }
	rough := f.special(x, y)
	if math.IsNaN(rough) || math.IsNaN(got) {
		return choose(math.IsNaN(rough) && math.IsNaN(got), 0, math.Inf(1))
	}
	want := num(rough)
	if ordinary(x) && (ordinary(y) || !f.isBinary()) {
		want = f.precise(num(x), num(choose(f.isBinary(), y, 0)))
	}
	if want.Signbit() != math.Signbit(got) {
		return math.Inf(1)
	}
	if want.Sign() == 0 || want.IsInf() {
		return choose(toFloat(want) == got, 0, math.Inf(1))
	}
	// Infinity stands for the power of two after the greatest number, and so does all beyond that.
	top := scale(num(1), format.Bias()+1)
	size := func(x number) number { return choose(x.Abs(x).Cmp(top) > 0, top, x) }
	want = size(want)
	exponent := min(max(want.MantExp(nil)-1, 1-format.Bias()), format.Bias())
	return math.Abs(toFloat(scale(sub(size(num(got)), want), format.FractionBits()-exponent)))
}

// argument returns a number of the format, most often where the functions change fastest or switch methods.
func (r random) argument(format fp.Format) float64 {
	var x float64
	switch bias := float64(format.Bias()); r.IntN(8) {
	case 0, 1:
		return format.Float64(r.Uint64N(2*format.SignBit() - 1))
	case 2:
		x = (2*r.Float64() - 1) * (bias + float64(format.FractionBits())) * []float64{1, math.Ln2, math.Ln2 / math.Ln10}[r.IntN(3)]
	case 3:
		x = 1 + math.Ldexp(2*r.Float64()-1, -r.IntN(format.FractionBits()))
	case 4:
		x = math.Round(math.Ldexp(r.Float64(), r.IntN(40))) * math.Pi / 4
	case 5:
		x = math.Ldexp(2*r.Float64()-1, r.IntN(50)-12)
	default:
		x = 4*r.Float64() - 2
	}
	return rounded(format, x)
}

func rounded(format fp.Format, x float64) float64 {
	return format.Float64(format.FromFloat64(x, fp.NearestEven))
}

// arguments lists the special cases, the ends of the format's ranges, and random numbers.
func (f function) arguments(format fp.Format) (all [][2]float64) {
	edges := slices.Clone(specialValues)
	for _, bits := range []uint64{1, 1<<format.FractionBits() - 1, format.One() - 1, format.One() + 1, format.Inf() - 1} {
		edges = append(edges, format.Float64(bits), -format.Float64(bits))
	}
	for _, x := range edges {
		for _, y := range choose(f.isBinary(), edges, []float64{0}) {
			all = append(all, [2]float64{x, y})
		}
	}
	overflow := float64(format.Bias()+1) * math.Ln2
	// The first two are the float and the double nearest a multiple of pi/2.
	for _, x := range []float64{16367173 * 0x1p72, 6381956970095103 * 0x1p797, 1e10, 0x1p16, 0x1p30, overflow, overflow + 0.69} {
		all = append(all, [2]float64{rounded(format, x), 3})
	}
	r := newRandom()
	for i := range *samples {
		x, y := r.argument(format), r.argument(format)
		if format.Bits() == 16 && *samples >= 1<<16 {
			x = format.Float64(uint64(i) & 0xFFFF)
		}
		if strings.HasPrefix(f.name, "pow") && i%4 != 0 {
			// Aim at a result within range, where the error is magnified most.
			x = choose(f.name == "pow" && i%4 != 1, math.Abs(x), x)
			y = (2*r.Float64() - 1) * float64(format.Bias()+format.FractionBits()) / math.Log2(math.Abs(x))
			y = rounded(format, choose(x < 0, math.Round(y), y))
		}
		all = append(all, [2]float64{x, y})
	}
	if f.name == "powi" {
		for i, args := range all {
			all[i][1] = choose(math.IsNaN(args[1]), 0, math.Trunc(min(max(args[1], math.MinInt32), math.MaxInt32)))
		}
	}
	return all
}

// TestRoutinesAlone interprets the routines, with each of the hardware's approximations at the limit of its error.
func TestRoutinesAlone(t *testing.T) {
	for _, f := range functions {
		each(t, [][2]string{{"name", f.name}, floatTypes}, func(t *testing.T, v vars) {
			t.Parallel()
			format, machines := formats[v["T"]], []hardware{gcn}
			if format != fp.F64 && (strings.HasPrefix(f.name, "exp") || strings.HasPrefix(f.name, "log")) {
				machines = append(machines, ptx)
			}
			for _, h := range machines {
				p := f.program(h.expander(t), v["T"].(string), "", "%y")
				for _, args := range f.arguments(format) {
					got := f.evaluate(p, format, args[0], args[1])
					if off := f.ulpsOff(format, args[0], args[1], got); off > f.bound(format) {
						t.Fatalf("%s: %v gives %v, which is %.2f ulps off", h.name, args, got, off)
					}
				}
			}
		})
	}
}

// Runner compiles a function @f(ptr %pair) for a processor, and applies it to each pair of words in place.
type Runner func(t *testing.T, cpu, text string, pairs [][2]uint64)

// MeasureAccuracy holds compiled code to the bounds. It is exported for a test that imports the compiler.
func MeasureAccuracy(t *testing.T, cpus []string, run Runner) {
	for _, f := range functions {
		each(t, [][2]string{{"name", f.name}, floatTypes}, func(t *testing.T, v vars) {
			t.Parallel()
			v["Y"], v["y"], v["flags"] = f.secondType(v["T"].(string)), "%y", ""
			text, err := v.expand(`define void @f(ptr %pair) {
				%second = getelementptr i64, ptr %pair, i32 1
				%x = load $T, ptr %pair
				%y = load $Y, ptr %second
				` + f.call() + `
				store $T %r, ptr %pair
				ret void }`)
			if err != nil {
				t.Fatal(err)
			}
			format, worst := formats[v["T"]], 0.0
			arguments, judged := f.arguments(format), map[[2]uint64]bool{}
			for _, cpu := range cpus {
				pairs := make([][2]uint64, len(arguments))
				for i, args := range arguments {
					pairs[i] = [2]uint64{format.FromFloat64(args[0], fp.NearestEven), f.secondBits(format, args[1])}
				}
				run(t, cpu, text, pairs)
				for i, args := range arguments {
					// The reference is slow, and the processors mostly agree.
					if result := [2]uint64{uint64(i), pairs[i][0]}; !judged[result] {
						judged[result] = true
						got := format.Float64(pairs[i][0])
						if worst = max(worst, f.ulpsOff(format, args[0], args[1], got)); worst > f.bound(format) {
							t.Fatalf("%s: %v gives %v, which is %.2f ulps off", cpu, args, got, worst)
						}
					}
				}
			}
			t.Logf("worst error of %s on %s: %.2f ulps", f.name, v["T"], worst)
		})
	}
}

func named(name string) function {
	return functions[slices.IndexFunc(functions, func(f function) bool { return f.name == name })]
}

func TestConstantPowers(t *testing.T) {
	each(t, [][2]string{{"n", "-9 -8 -1 0 1 2 7 16 17"}, {"T", "half float double"}}, func(t *testing.T, v vars) {
		f, format, r, n := named("powi"), formats[v["T"]], newRandom(), float64(v.intVar("n"))
		p := f.program(gcn.expander(t), v["T"].(string), "", v["n"])
		for i := range 60 {
			x := choose(i < len(specialValues), specialValues[i%len(specialValues)], r.argument(format))
			if got := f.evaluate(p, format, x, n); f.ulpsOff(format, x, n, got) > f.ulps {
				t.Errorf("%v gives %v", x, got)
			}
		}
	})
}

func TestApproximateFunctionsAreClose(t *testing.T) {
	const names = "exp exp2 exp10 log log2 log10 sin cos tan sincos.0 sincos.1 pow frem"
	each(t, [][2]string{{"name", names}, floatTypes}, func(t *testing.T, v vars) {
		f, format := named(v["name"].(string)), formats[v["T"]]
		p := f.program(gcn.expander(t), v["T"].(string), "afn", "%y")
		for _, x := range []float64{0.25, 0.75, 1.25, 3.5} {
			if got := f.evaluate(p, format, x, 1.5); f.ulpsOff(format, x, 1.5, got) > 16 {
				t.Errorf("%v gives %v", x, got)
			}
		}
	})
}

// People notice when these are off by an ulp, although the bounds allow it.
func TestFamiliarResultsAreExact(t *testing.T) {
	each(t, [][2]string{floatTypes}, func(t *testing.T, v vars) {
		for _, c := range []struct {
			name       string
			x, y, want float64
		}{
			{"exp", 0, 0, 1}, {"exp2", 5, 0, 32}, {"log2", 64, 0, 6}, {"cos", 0, 0, 1}, {"cosh", 0, 0, 1},
			{"pow", 2, 7, 128}, {"pow", -3, 3, -27}, {"pow", 10, 2, 100}, {"pow", 49, 0.5, 7}, {"pow", 5, 1, 5},
			{"tanh", math.Inf(1), 0, 1}, {"sincospi.0", 0.5, 0, 1},
		} {
			f := named(c.name)
			if got := f.evaluate(f.program(gcn.expander(t), v["T"].(string), "", "%y"), formats[v["T"]], c.x, c.y); got != c.want {
				t.Errorf("%s(%v, %v) is %v", c.name, c.x, c.y, got)
			}
		}
	})
}
