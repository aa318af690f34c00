package interp

import (
	"math"
	"slices"

	"minillc/internal/judge/sim/fp"
)

// joined is the first two words as one number, the first on top.
func joined(x [4]uint32) uint64 { return uint64(x[0])<<32 | uint64(x[1]) }

func dotOfBytes(firstIsSigned, secondIsSigned bool) func([4]uint32) uint32 {
	return dotOfFields(8, firstIsSigned, secondIsSigned, firstIsSigned || secondIsSigned, false)
}

// dotOfFields adds to the third word the products of the first two words' fields.
func dotOfFields(width uint32, firstIsSigned, secondIsSigned, isSigned, saturates bool) func([4]uint32) uint32 {
	field := func(word, width uint32, isSigned bool) int64 {
		if isSigned {
			return signExtend(uint64(word), width)
		}
		return int64(uint64(word) & mask(width))
	}
	return func(x [4]uint32) uint32 {
		sum := field(x[2], 32, isSigned)
		for shift := uint32(0); shift < 32; shift += width {
			sum += field(x[0]>>shift, width, firstIsSigned) * field(x[1]>>shift, width, secondIsSigned)
		}
		switch {
		case saturates && isSigned:
			sum = min(max(sum, math.MinInt32), math.MaxInt32)
		case saturates:
			sum = min(sum, math.MaxUint32)
		}
		return uint32(sum)
	}
}

// narrowFloats converts one float, or two of which the first goes in the upper half.
func narrowFloats(words []string) operation {
	op := ptxOp{rounding: ptxRoundings[words[1]], relu: slices.Contains(words, "relu")}
	return func(t *thread, in *instr, args []Value, out Value) {
		from, to := t.mode(in, in.from), t.mode(in, in.to)
		from.flush, to.flush = false, false
		convert := op.clamped(func(m mode, x []uint64) interval {
			return m.exactly(m.Convert(fp.F32, x[0], op.rounding))
		})
		for i := range out {
			out[i] = to.finish(from.sweep(to, args[len(args)-1-i], func(x []uint64) interval { return convert(to, x) }))
		}
	}
}

type exactOp = func(m mode, x []uint64) interval

// clamped applies .relu and .sat. Either may keep the sign of a zero.
func (op ptxOp) clamped(f exactOp) exactOp {
	if !op.relu && !op.saturate {
		return f
	}
	return func(m mode, x []uint64) interval {
		result := f(m, x)
		switch {
		case result == onlyNaN && op.saturate:
			return m.exactly(0)
		case result == onlyNaN:
			return result
		case result.high < 0:
			return interval{low: -1}
		case op.saturate && result.low > m.rank(m.One()):
			return m.exactly(m.One())
		}
		return result
	}
}

// onMagnitudes applies .xorsign.abs.
func (op ptxOp) onMagnitudes(f exactOp) exactOp {
	if !op.xorSign {
		return f
	}
	return func(m mode, x []uint64) interval {
		result := f(m, []uint64{m.Abs(x[0]), m.Abs(x[1])})
		if m.IsNegative(x[0]) != m.IsNegative(x[1]) && result != onlyNaN {
			result.low, result.high = ^result.high, ^result.low
		}
		return result
	}
}

// withRounding is constrained arithmetic in a rounding mode of its own.
func withRounding(name string) operation {
	plain := map[string]string{"fadd": "add", "fsub": "sub", "fmul": "mul", "fdiv": "div", "fma": "fma",
		"fmuladd": "fma", "sqrt": "sqrt"}[name]
	if plain == "" && name != "fptrunc" && name != "sitofp" && name != "uitofp" {
		return nil
	}
	directions := map[string]fp.Rounding{
		"round.towardzero": fp.TowardZero, "round.downward": fp.Down, "round.upward": fp.Up,
	}
	return func(t *thread, in *instr, args []Value, out Value) {
		count := len(args) - 2
		rounding, isKnown := directions[in.Args[count].Name]
		if !isKnown || t.flushing != 0 {
			stop(Unsupported, "rounding in the mode %s", in.Args[count].Name)
		}
		op := ptxOp{rounding: rounding}
		apply := op.apply(op.exact(plain))
		switch name {
		case "fptrunc":
			to := t.mode(in, in.to)
			apply = op.apply(func(m mode, x []uint64) interval {
				return to.exactly(to.Convert(m.Format, x[0], rounding))
			})
		case "sitofp", "uitofp":
			apply = roundedIntToFloat(name == "sitofp", rounding)
		}
		elementwise(apply)(t, in, args[:count], out)
	}
}

// float8Conversion makes two floats into a pair of bytes, the first on top, or such a pair into two halves.
func float8Conversion(words []string) operation {
	relu := slices.Contains(words, "relu")
	widens, narrow := words[2] == "f16x2", fp.E4M3
	if slices.Contains(words, "e5m2x2") {
		narrow = fp.E5M2
	}
	clamp := func(x float64) float64 {
		if relu && math.Signbit(x) && !math.IsNaN(x) {
			return 0
		}
		return x
	}
	return func(t *thread, in *instr, args []Value, out Value) {
		inputs := slices.Concat(args...)
		if slices.ContainsFunc(inputs, func(s Scalar) bool { return !s.IsExact() }) {
			runAnything(t, in, nil, out)
			return
		}
		if widens {
			for i := range out {
				half := fp.F16.FromFloat64(clamp(narrow.Float64(inputs[0].bits>>(8*i)&0xff)), nearest)
				out[i] = Exact(half)
				if fp.F16.IsNaN(half) {
					out[i] = anything(16)
				}
			}
			return
		}
		if words[0] == "ff" {
			slices.Reverse(inputs)
		}
		out[0] = Exact(0)
		for i, s := range inputs {
			x := clamp(formatOf(in.from).Float64(s.bits))
			out[0].bits |= narrow.FromFloat64(x, nearest, true) << (8 * i)
			if math.IsNaN(x) {
				out[0].free |= 0x80 << (8 * i)
			}
		}
	}
}
