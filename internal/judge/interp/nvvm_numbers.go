package interp

import (
	"math"
	"slices"

	"minillc/internal/judge/sim/fp"
)

// joined is the first two words as one number, the first on top.
func joined(x [4]uint32) uint64 { return uint64(x[0])<<32 | uint64(x[1]) }

func dotOfBytes(firstIsSigned, secondIsSigned bool) func([4]uint32) uint32 {
	return dotOfFields(8, firstIsSigned, secondIsSigned, false)
}

// dotOfFields adds to the third word the products of the first two words' fields.
func dotOfFields(width uint32, firstIsSigned, secondIsSigned, saturates bool) func([4]uint32) uint32 {
	field := func(word, width uint32, isSigned bool) int64 {
		if isSigned {
			return signExtend(uint64(word), width)
		}
		return int64(uint64(word) & mask(width))
	}
	return func(x [4]uint32) uint32 {
		isSigned := firstIsSigned || secondIsSigned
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
		convert := op.clamped(func(m mode, x []uint64) interval { return m.exactly(m.Convert(fp.F32, x[0], op.rounding)) })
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
