package interp

import (
	"math"
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

// This file has the AMDGPU intrinsics that were made for graphics and video.

// onWords makes an operation from a function of up to four 32-bit operands.
func onWords(f func(x [4]uint32) uint32) scalarOp {
	return func(_ *thread, _ *instr, x []Scalar) Scalar {
		return lift(x, 32, func(x []Scalar) Scalar {
			var words [4]uint32
			for i := range x {
				words[i] = uint32(x[i].bits)
			}
			return Exact(uint64(f(words)))
		})
	}
}

// selectBytes is perm. A selector from 8 to 11 spreads the sign of a half, 12 is zero, and any above is all ones.
func selectBytes(x [4]uint32) (result uint32) {
	source := uint64(x[0])<<32 | uint64(x[1])
	for shift := 0; shift < 32; shift += 8 {
		chosen := uint8(0xff)
		switch selector := uint8(x[2] >> shift); {
		case selector < 8:
			chosen = uint8(source >> (8 * selector))
		case selector < 12:
			chosen = -uint8(source >> (16*(selector-8) + 15) & 1)
		case selector == 12:
			chosen = 0
		}
		result |= uint32(chosen) << shift
	}
	return result
}

func averageBytes(x [4]uint32) (result uint32) {
	for shift := 0; shift < 32; shift += 8 {
		result |= (x[0]>>shift&255 + x[1]>>shift&255 + x[2]>>shift&1) / 2 << shift
	}
	return result
}

// sumOfDifferences adds to the third operand. The masked form passes over the places where the second is zero.
func sumOfDifferences(width, scale uint32, isMasked bool) func([4]uint32) uint32 {
	return func(x [4]uint32) uint32 {
		var sum uint32
		for shift := uint32(0); shift < 32; shift += width {
			a, b := x[0]>>shift&uint32(mask(width)), x[1]>>shift&uint32(mask(width))
			if b != 0 || !isMasked {
				sum += max(a, b) - min(a, b)
			}
		}
		return sum<<scale + x[2]
	}
}

// legacyProduct takes zero times anything for zero, and adds the third operand if there is one.
func legacyProduct(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	return m.pointwise(x, func(x []uint64) interval {
		a, b := x[0], x[1]
		if m.IsZero(a) || m.IsZero(b) {
			a, b = 0, 0
		}
		if len(x) == 3 {
			return m.exactly(m.FMA(a, b, x[2], nearest))
		}
		return m.exactly(m.Mul(a, b, nearest))
	})
}

// ofOrdinary is for the forms that differ from op only at zero and infinity, where they are not modelled.
func ofOrdinary(op scalarOp) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.to)
		if !x[0].IsExact() || m.IsZero(m.Flush(x[0].bits)) || !m.IsFinite(x[0].bits) {
			return anything(in.toBits)
		}
		return op(t, in, x)
	}
}

// packByte is cvt.pk.u8.f32. How it rounds is not documented, so only whole numbers are modelled.
func packByte(t *thread, in *instr, x []Scalar) Scalar {
	return lift(x, 32, func(x []Scalar) Scalar {
		value, shift := float64(math.Float32frombits(uint32(x[0].bits))), 8*(x[1].bits&3)
		kept := x[2].bits &^ (255 << shift)
		if value != math.Trunc(value) {
			return Scalar{bits: kept, free: 255 << shift}
		}
		return Exact(kept | uint64(min(max(value, 0), 255))<<shift)
	})
}

func packHalves(t *thread, in *instr, args []Value, out Value) {
	from, to := t.mode(in, in.from), t.mode(in, in.to)
	for i := range out {
		out[i] = to.finish(from.sweep(to, args[i], func(x []uint64) interval {
			return to.exactly(fp.F16.Convert(fp.F32, x[0], fp.TowardZero))
		}))
	}
}

// The cube intrinsics find the face of a cube that a direction points at, and the place on it.
const (
	faceNumber = iota
	faceS
	faceT
	faceMajor
)

func cube(part int) scalarOp {
	return func(t *thread, in *instr, args []Scalar) Scalar {
		m := t.mode(in, in.to)
		m.flags |= ir.NoSignedZeros
		return m.pointwise(args, func(bits []uint64) interval {
			if slices.ContainsFunc(bits, func(x uint64) bool { return !m.IsFinite(x) || m.IsZero(m.Flush(x)) }) {
				return m.whatever()
			}
			value := func(i int) float64 { return float64(math.Float32frombits(uint32(bits[i]))) }
			return m.exactly(uint64(math.Float32bits(float32(cubeFace(value(0), value(1), value(2))[part]))))
		})
	}
}

func cubeFace(x, y, z float64) [4]float64 {
	sign := func(v float64) float64 { return math.Copysign(1, v) }
	side := func(v float64) float64 { return (1 - sign(v)) / 2 }
	switch {
	case math.Abs(z) >= math.Abs(x) && math.Abs(z) >= math.Abs(y):
		return [4]float64{4 + side(z), x * sign(z), -y, 2 * z}
	case math.Abs(y) >= math.Abs(x):
		return [4]float64{2 + side(y), x, z * sign(y), 2 * y}
	}
	return [4]float64{side(x), -z * sign(x), -y, 2 * x}
}
