package interp

import (
	"math"
	"strings"

	"minillc/internal/judge/sim/fp"
)

func (t *thread) float8(name string) fp.Float8 {
	if t.target.GFX >= 12 {
		return map[string]fp.Float8{"fp8": fp.E4M3, "bf8": fp.E5M2}[name]
	}
	return map[string]fp.Float8{"fp8": fp.E4M3FNUZ, "bf8": fp.E5M2FNUZ}[name]
}

func roundedSingle(x float64) Scalar {
	if math.IsNaN(x) {
		return anything(32)
	}
	return Exact(fp.F32.FromFloat64(x, nearest))
}

// float8Operation gives a conversion or a dot product of 8-bit floats.
// A conversion's last operand picks a byte or a half.
func float8Operation(words []string) operation {
	last, form := len(words)-1, strings.NewReplacer("fp8", "8", "bf8", "8").Replace(strings.Join(words, "."))
	run := map[string]func(t *thread, x []uint64, out Value){
		"cvt.f32.8": func(t *thread, x []uint64, out Value) {
			out[0] = roundedSingle(t.float8(words[last]).Float64(x[0] >> (x[1] & 3 * 8)))
		},
		"cvt.pk.f32.8": func(t *thread, x []uint64, out Value) {
			for i := range uint64(2) {
				out[i] = roundedSingle(t.float8(words[last]).Float64(x[0] >> (16*x[1] + 8*i)))
			}
		},
		"cvt.pk.8.f32": func(t *thread, x []uint64, out Value) {
			narrow := func(x uint64) uint64 { return t.float8(words[2]).FromFloat64(fp.F32.Float64(x), nearest, false) }
			out[0] = Exact(x[2]&^(0xffff<<(16*x[3])) | (narrow(x[0])|narrow(x[1])<<8)<<(16*x[3]))
		},
		"cvt.sr.8.f32": func(t *thread, x []uint64, out Value) {
			shift := x[3] & 3 * 8
			out[0] = Exact(x[2]&^(0xff<<shift) | t.float8(words[2]).FromRandomly(x[0], x[1], false)<<shift)
		},
		"dot4.f32.8.8": func(t *thread, x []uint64, out Value) {
			sum := fp.F32.Float64(x[2])
			for shift := 0; shift < 32; shift += 8 {
				sum += t.float8(words[2]).Float64(x[0]>>shift) * t.float8(words[3]).Float64(x[1]>>shift)
			}
			out[0] = roundedSingle(sum)
		},
	}[form]
	if run == nil {
		return nil
	}
	return func(t *thread, _ *instr, args []Value, out Value) {
		var x []uint64
		for _, arg := range args {
			x = append(x, decide(arg[0], "an 8-bit float"))
		}
		run(t, x, out)
	}
}
