package ir

import "math"

// fractionBits is the width of each format's stored fraction.
var fractionBits = [...]uint32{HalfType: 10, BFloatType: 7, FloatType: 23, DoubleType: 52}

// NarrowDouble converts the bits of a double to those of a half, bfloat, float or double,
// and reports whether nothing was lost. A NaN keeps the top of its payload, and stays signalling.
func NarrowDouble(double uint64, kind TypeKind) (bits uint64, exact bool) {
	if kind == DoubleType {
		return double, true
	}
	fraction := fractionBits[kind]
	infinity := uint64(1)<<(floatBits[kind]-1-fraction) - 1 // as a biased exponent
	sign := double >> 63 << (floatBits[kind] - 1)
	significand, dropped := double&(1<<52-1), 52-fraction
	var exponent uint64
	switch magnitude := math.Abs(math.Float64frombits(double)); {
	case magnitude == 0:
	case double>>52&0x7ff == 0x7ff:
		exponent = infinity
	default:
		biased := math.Ilogb(magnitude) + int(infinity/2)
		if biased >= int(infinity) {
			return 0, false
		}
		if biased > 0 {
			exponent = uint64(biased)
		} else { // a denormal shows its leading one
			significand, dropped = significand|1<<52, dropped+uint32(1-biased)
		}
	}
	return sign | exponent<<fraction | significand>>dropped, significand>>dropped<<dropped == significand
}
