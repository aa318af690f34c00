package routines

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"minillc/internal/judge/sim/fp"
)

// intVar returns a variable that holds a number.
func (v vars) intVar(name string) int {
	n, _ := strconv.Atoi(fmt.Sprint(v[name]))
	return n
}

func TestWideDivision(t *testing.T) {
	each(t, [][2]string{{"op", "udiv sdiv urem srem"}, {"n", "65 128 200"}}, func(t *testing.T, v vars) {
		r, width := newRandom(), v.intVar("n")
		const text = "define i$n @f(i$n %a, i$n %b) {\n %r = $op i$n %a, $divisor\n ret i$n %r\n}"
		least, _ := signedRange(uint32(width))
		for _, divisor := range []any{"%b", 1, 8, 10, -8, least} {
			v["divisor"] = divisor
			newProgram(t, text, v).agreeOften(choose(divisor == "%b", 100, 15), func() []*big.Int {
				return []*big.Int{r.integer(width), r.integer(width)}
			})
		}
	})
}

func TestIntegerToFloat(t *testing.T) {
	each(t, [][2]string{{"op", "uitofp sitofp"}, {"n", "65 128 1100"}, floatTypes}, func(t *testing.T, v vars) {
		r := newRandom()
		p := newProgram(t, "define $T @f(i$n %a) {\n %r = $op i$n %a to $T\n ret $T %r\n}", v)
		p.agreeOften(400, func() []*big.Int {
			return []*big.Int{r.integer(choose(r.IntN(3) == 0, 18, v.intVar("n")))}
		})
	})
}

// nearInteger returns a float near an integer of about width bits, or a special value.
func (r random) nearInteger(format fp.Format, width int) []*big.Int {
	x, _ := new(big.Float).SetInt(r.integer(width + 1)).Float64()
	if r.IntN(8) == 0 {
		x = specialValues[r.IntN(len(specialValues))]
	}
	bits := format.FromFloat64(x/float64(1+r.IntN(2)), fp.NearestEven)
	return []*big.Int{unsigned(bits + r.Uint64N(3) - 1)}
}

func TestFloatToInteger(t *testing.T) {
	each(t, [][2]string{{"op", "fptoui fptosi"}, {"n", "1 8 24 32 64 65 128 1100"}, floatTypes}, func(t *testing.T, v vars) {
		r, width, format := newRandom(), v.intVar("n"), formats[v["T"]]
		v["t"] = suffixes[v["T"]]
		argument := func() []*big.Int { return r.nearInteger(format, choose(r.IntN(3) == 0, 16, width)) }
		saturating := newProgram(t, "define i$n @f($T %a) {\n %r = call i$n @llvm.$op.sat.i$n.$t($T %a)\n ret i$n %r\n}", v)
		saturating.agreeOften(150, argument)
		for _, limit := range []float64{math.Ldexp(1, width), math.Ldexp(1, width-1), math.Ldexp(-1, width-1)} {
			for step := range uint64(3) {
				saturating.agree(unsigned(format.FromFloat64(limit, fp.NearestEven) + step - 1))
			}
		}
		if width > 64 {
			newProgram(t, "define i$n @f($T %a) {\n %r = $op $T %a to i$n\n ret i$n %r\n}", v).agreeOften(200, argument)
		}
	})
}

func TestRoundingToInteger(t *testing.T) {
	each(t, [][2]string{{"op", "lround llround lrint llrint"}, {"n", "32 64"}, floatTypes}, func(t *testing.T, v vars) {
		v["t"] = suffixes[v["T"]]
		p := newProgram(t, "define i$n @f($T %a) {\n %r = call i$n @llvm.$op.i$n.$t($T %a)\n ret i$n %r\n}", v)
		round := choose(strings.HasSuffix(v["op"].(string), "round"), math.Round, math.RoundToEven)
		for _, x := range []float64{0, 0.25, 0.5, 1.5, 2.5, 2.75, 63.5, 1024, -0.5, -1.5, -2.5} {
			got := p.run(unsigned(formats[v["T"]].FromFloat64(x, fp.NearestEven)))[0].Uint64()
			if want := uint64(int64(round(x))) & (1<<v.intVar("n") - 1); got != want {
				t.Errorf("%g gives %#x, want %#x", x, got, want)
			}
		}
	})
}

func TestFixedPoint(t *testing.T) {
	const operations = "smul.fix umul.fix sdiv.fix udiv.fix smul.fix.sat umul.fix.sat sdiv.fix.sat udiv.fix.sat"
	each(t, [][2]string{{"op", operations}, {"n", "4 32 64"}}, func(t *testing.T, v vars) {
		r, width := newRandom(), v.intVar("n")
		const text = "define i$n @f(i$n %a, i$n %b) {\n %r = call i$n @llvm.$op.i$n(i$n %a, i$n %b, i32 $scale)\n ret i$n %r\n}"
		for _, scale := range []int{0, width / 2, width - choose(v["op"].(string)[0] == 's', 1, 0)} {
			v["scale"] = scale
			operand := func() *big.Int { return choose(r.IntN(2) == 0, r.integer(width), r.bits(r.IntN(width))) }
			newProgram(t, text, v).agreeOften(80, func() []*big.Int { return []*big.Int{operand(), operand()} })
		}
	})
}
