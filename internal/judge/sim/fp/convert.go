package fp

import (
	"math"
	"math/bits"
)

// Rounding is a rounding direction.
type Rounding uint8

// The first four are in the order of GCN's mode register.
const (
	NearestEven Rounding = iota
	Up
	Down
	TowardZero
	NearestAway
)

// round gives the number nearest to significand * 2^exponent. A caller that has
// dropped bits sets the lowest one, and keeps at least two more than f holds.
func (f Format) round(negative bool, significand uint64, exponent int, mode Rounding) uint64 {
	var sign uint64
	if negative {
		sign = f.SignBit()
	}
	if significand == 0 {
		return sign
	}
	zeros := bits.LeadingZeros64(significand)
	significand <<= zeros
	field := exponent - zeros + 63 + f.Bias()
	drop := 63 - int(f.fracBits)
	if field < 1 {
		drop, field = drop+1-field, 1
	}
	kept, rest := uint64(0), uint64(1)
	if drop <= 64 {
		kept, rest = significand>>drop, significand<<(64-drop)
	}
	if field >= 1<<f.expBits-1 { // as if just below the next power of two after the largest number
		field, kept, rest = 1<<f.expBits-2, 2<<f.fracBits-1, math.MaxUint64
	}
	if mode.increments(negative, kept, rest) {
		kept++
	}
	// The leading bit of kept, and any carry out of it, add to the exponent field.
	return sign | (uint64(field-1)<<f.fracBits + kept)
}

// increments reports whether the magnitude kept + rest/2^64 rounds away from zero.
func (mode Rounding) increments(negative bool, kept, rest uint64) bool {
	const half = 1 << 63
	switch mode {
	case NearestEven:
		return rest > half || rest == half && kept&1 != 0
	case NearestAway:
		return rest >= half
	case Up:
		return rest != 0 && !negative
	case Down:
		return rest != 0 && negative
	}
	return false
}

// Convert rounds x, a number in the format from, to f. A NaN keeps its sign and the top of its payload.
func (f Format) Convert(from Format, x uint64, mode Rounding) uint64 {
	if from.IsFinite(x) {
		significand, exponent := from.unpack(x)
		return f.round(from.IsNegative(x), significand, exponent, mode)
	}
	result := f.Inf()
	if from.IsNaN(x) {
		result = f.NaN() | x<<(64-from.fracBits)>>(64-f.fracBits)
	}
	if from.IsNegative(x) {
		return f.Neg(result)
	}
	return result
}

// FromFloat64 rounds x to f. Any NaN becomes f.NaN, since the host picks the sign of the NaNs it makes.
func (f Format) FromFloat64(x float64, mode Rounding) uint64 {
	switch {
	case math.IsNaN(x):
		return f.NaN()
	case f == F64:
		return math.Float64bits(x)
	case f == F32 && mode == NearestEven:
		return uint64(math.Float32bits(float32(x)))
	}
	return f.Convert(F64, math.Float64bits(x), mode)
}

// FromUint rounds n to f.
func (f Format) FromUint(n uint64, mode Rounding) uint64 { return f.round(false, n, 0, mode) }

// FromInt rounds n to f.
func (f Format) FromInt(n int64, mode Rounding) uint64 {
	if n < 0 {
		return f.round(true, -uint64(n), 0, mode)
	}
	return f.FromUint(uint64(n), mode)
}

// ToInt rounds x to a signed integer of the given width. It saturates, and a NaN gives 0.
func (f Format) ToInt(x uint64, width int, mode Rounding) int64 {
	value, limit := mode.integral(f.Float64(x)), float64(uint64(1)<<(width-1))
	switch {
	case math.IsNaN(value):
		return 0
	case value >= limit:
		return math.MaxInt64 >> (64 - width)
	case value <= -limit:
		return math.MinInt64 >> (64 - width)
	}
	return int64(value)
}

// ToUint rounds x to an unsigned integer of the given width. It saturates, and a NaN gives 0.
func (f Format) ToUint(x uint64, width int, mode Rounding) uint64 {
	value := mode.integral(f.Float64(x))
	switch {
	case value >= 2*float64(uint64(1)<<(width-1)):
		return math.MaxUint64 >> (64 - width)
	case value > 0:
		return uint64(value)
	}
	return 0
}

// RoundToIntegral rounds x to a whole number in the same format.
func (f Format) RoundToIntegral(x uint64, mode Rounding) uint64 {
	return f.result(mode.integral(f.Float64(x)), NearestEven, x, x, x)
}

func (mode Rounding) integral(x float64) float64 {
	switch mode {
	case NearestEven:
		return math.RoundToEven(x)
	case NearestAway:
		return math.Round(x)
	case Up:
		return math.Ceil(x)
	case Down:
		return math.Floor(x)
	}
	return math.Trunc(x)
}

// Ldexp is x * 2^scale.
func (f Format) Ldexp(x uint64, scale int, mode Rounding) uint64 {
	if !f.IsFinite(x) {
		return f.Convert(f, x, mode)
	}
	const beyondAnyRange = 1 << 16
	significand, exponent := f.unpack(x)
	return f.round(f.IsNegative(x), significand, exponent+min(max(scale, -beyondAnyRange), beyondAnyRange), mode)
}
