package alu

import (
	"minillc/internal/judge/sim/fp"
	"minillc/internal/judge/sim/ptx/syntax"
)

// convert decodes cvt. A rounding modifier that is missing where one is needed makes the form unknown.
func convert(opcode *syntax.Opcode, to, from syntax.Type) *Op {
	if from.Packed || to.Kind == syntax.Untyped || from.Kind == syntax.Untyped {
		return nil
	}
	var eval func(a uint64) uint64
	switch {
	case to.IsFloat() && from.IsFloat():
		eval = floatToFloat(opcode, to.Element(), from)
	case to.IsFloat():
		eval = integerToFloat(opcode, to, from)
	case from.IsFloat():
		eval = floatToInteger(opcode, to, from)
	case opcode.Take("sat"):
		eval = func(a uint64) uint64 { return saturate(to, from, a) }
	default:
		eval = func(a uint64) uint64 { return to.Extend(from.Extend(a)) }
	}
	if eval == nil {
		return nil
	}
	if to.Packed {
		return typed(to, func(_ *State, high, low, _, _ uint64) uint64 {
			return eval(high)<<16 |
				eval(low)
		}, from, from)
	}
	op := typed(to, func(_ *State, a, _, _, _ uint64) uint64 { return eval(a) }, from)
	op.Relaxed = true
	return op
}

// saturate clamps an integer to the range of another type.
func saturate(to, from syntax.Type, a uint64) uint64 {
	a = from.Extend(a)
	if from.Kind == syntax.Signed && int64(a) < 0 {
		return uint64(max(int64(a), -int64(orderFlip(to))))
	}
	return min(a, to.Mask()^orderFlip(to))
}

// packSaturated decodes cvt.pack.sat, which clamps two integers and shifts them into the bottom of a third.
func packSaturated(opcode *syntax.Opcode) *Op {
	to, from := opcode.Types[0], opcode.Types[1]
	if !opcode.Take("sat") || to.Bits > 16 || len(opcode.Types) > 3 {
		return nil
	}
	return uniform(syntax.B32, len(opcode.Types), func(_ *State, high, low, rest, _ uint64) uint64 {
		return (rest<<to.Bits|saturate(to, from, high)&to.Mask())<<to.Bits | saturate(to, from, low)&to.Mask()
	})
}

func takeIntegerRounding(opcode *syntax.Opcode) (mode fp.Rounding, given bool) {
	mode, given = roundings[opcode.Choose("rni", "rzi", "rmi", "rpi")]
	return mode, given
}

func integerToFloat(opcode *syntax.Opcode, to, from syntax.Type) func(uint64) uint64 {
	mode, given := takeRounding(opcode)
	if !given {
		return nil
	}
	f := format(to)
	finish := finisher{format: f, flush: opcode.Take("ftz"), sat: opcode.Take("sat")}
	if from.Kind == syntax.Signed {
		return func(a uint64) uint64 { return finish.apply(f.FromInt(int64(from.Extend(a)), mode)) }
	}
	return func(a uint64) uint64 { return finish.apply(f.FromUint(a, mode)) }
}

func floatToInteger(opcode *syntax.Opcode, to, from syntax.Type) func(uint64) uint64 {
	mode, given := takeIntegerRounding(opcode)
	if !given {
		return nil
	}
	opcode.Take("sat") // it saturates either way
	f, flush := format(from), opcode.Take("ftz") && from == syntax.F32
	// A NaN gives zero only if both types are narrower than 64 bits.
	fromNaN := to.Extend(bit(from.Bits == 64 || to.Bits == 64) << (to.Bits - 1))
	return func(a uint64) uint64 {
		if flush {
			a = f.Flush(a)
		}
		switch {
		case f.IsNaN(a):
			return fromNaN
		case to.Kind == syntax.Signed:
			return uint64(f.ToInt(a, int(to.Bits), mode))
		}
		return f.ToUint(a, int(to.Bits), mode)
	}
}

func floatToFloat(opcode *syntax.Opcode, to, from syntax.Type) func(uint64) uint64 {
	f, source, padding := format(to), format(from), 0
	mode, given := takeRounding(opcode)
	if to.Kind == syntax.TensorFloat {
		f, padding = fp.TF32, fp.F32.Bits()-fp.TF32.Bits()
		if opcode.Take("rna") {
			mode, given = fp.NearestAway, true
		}
	}
	integral := false
	if f == source && !given {
		mode, integral = takeIntegerRounding(opcode)
	}
	if f.Bits() < source.Bits() && !given {
		return nil
	}
	flush, finite := opcode.Take("ftz"), opcode.Take("satfinite") // .ftz concerns only the f32 side
	finish := finisher{f, flush && f == fp.F32, opcode.Take("sat"), opcode.Take("relu")}
	flush = flush && source == fp.F32
	return func(a uint64) uint64 {
		if flush {
			a = source.Flush(a)
		}
		if integral {
			a = source.RoundToIntegral(a, mode)
		}
		a = f.Convert(source, a, mode)
		if finite && f.IsInf(a) {
			a--
		}
		return finish.apply(a) << padding
	}
}

// convertBytePairs decodes cvt to and from pairs of 8-bit floats. Only the first way has .satfinite.
func convertBytePairs(opcode *syntax.Opcode, name string, other syntax.Type) *Op {
	small, pair := fp.E4M3, syntax.Type{Kind: syntax.Untyped, Bits: 16}
	if name == "e5m2x2" {
		small = fp.E5M2
	}
	if !opcode.Take("rn") || !other.IsFloat() {
		return nil
	}
	wide, relu := format(other.Element()), opcode.Take("relu")
	clamp := func(x float64) float64 {
		if relu && x <= 0 {
			return 0
		}
		return x
	}
	narrow := func(x uint64) uint64 { return small.FromFloat64(clamp(wide.Float64(x)), fp.NearestEven, true) }
	widen := func(x uint64) uint64 { return wide.FromFloat64(clamp(small.Float64(x)), fp.NearestEven) }
	switch narrows := opcode.Take("satfinite"); {
	case narrows && other.Packed:
		return typed(pair, func(_ *State, a, _, _, _ uint64) uint64 {
			return narrow(a>>16)<<8 |
				narrow(a&0xffff)
		}, other)
	case narrows:
		return typed(pair, func(_ *State, high, low, _, _ uint64) uint64 {
			return narrow(high)<<8 |
				narrow(low)
		}, other, other)
	case other.Packed:
		return typed(other, func(_ *State, a, _, _, _ uint64) uint64 { return widen(a>>8)<<16 | widen(a) }, pair)
	}
	return nil
}
