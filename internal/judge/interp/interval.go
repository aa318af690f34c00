package interp

import (
	"math"
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

// format is a floating-point type. An i16 stands for half, as in the old conversion intrinsics.
type format struct{ fp.Format }

func formatOf(t *ir.Type) format {
	switch {
	case t.Kind == ir.BFloatType:
		return format{fp.BF16}
	case t.Bits == 16:
		return format{fp.F16}
	case t.Bits == 32:
		return format{fp.F32}
	case t.Bits != 64:
		stop(Unsupported, "arithmetic on %s", t)
	}
	return format{fp.F64}
}

// Format returns the format of a floating-point type of at most 64 bits.
func Format(t *ir.Type) fp.Format { return formatOf(t).Format }

func (f format) width() uint32     { return uint32(f.Bits()) }
func (f format) minNormal() uint64 { return 1 << f.FractionBits() }

// rank numbers the floats in increasing order, with -0 just below +0.
func (f format) rank(x uint64) int64 {
	if f.IsNegative(x) {
		return ^int64(f.Abs(x))
	}
	return int64(x)
}

// interval is the results that an operation allows: the numbers between two ranks, and perhaps a NaN.
type interval struct {
	low, high int64 // low > high for no number
	nan       bool
}

var onlyNaN = interval{low: math.MaxInt64, high: math.MinInt64, nan: true}

func (v interval) hull(w interval) interval {
	return interval{min(v.low, w.low), max(v.high, w.high), v.nan || w.nan}
}

func (f format) exactly(x uint64) interval {
	if f.IsNaN(x) {
		return onlyNaN
	}
	return interval{low: f.rank(x), high: f.rank(x)}
}

func (f format) whatever() interval { return interval{^int64(f.Inf()), int64(f.Inf()), true} }

// near returns the numbers within ulps of x.
func (f format) near(x uint64, ulps int64) interval {
	v, all := f.exactly(x), f.whatever()
	if !v.nan {
		// Below a power of two the numbers lie twice as close.
		if x&(f.minNormal()-1) < uint64(ulps) {
			ulps *= 2
		}
		v.low, v.high = max(v.low-ulps, all.low), min(v.high+ulps, all.high)
	}
	return v
}

// around returns the numbers within an absolute distance of x.
func (f format) around(x, distance float64) interval {
	return f.exactly(f.FromFloat64(x-distance, fp.Down)).hull(f.exactly(f.FromFloat64(x+distance, fp.Up)))
}

// class is a mask of llvm.is.fpclass.
type class uint16

const (
	signallingNaN class = 1 << iota
	quietNaN
	negativeInf
	negativeNormal
	negativeSubnormal
	negativeZero
	positiveZero
	positiveSubnormal
	positiveNormal
	positiveInf

	anyNaN       = signallingNaN | quietNaN
	anyInf       = negativeInf | positiveInf
	anyZero      = negativeZero | positiveZero
	anySubnormal = negativeSubnormal | positiveSubnormal
)

// piece is a span of floats of one class. Arithmetic is monotonic over one.
type piece struct {
	span
	class class
}

func (f format) appendPieces(pieces []piece, s Scalar) []piece {
	bands := [...]struct {
		span
		positive, negative class
	}{
		{span{0, 0}, positiveZero, negativeZero},
		{span{1, f.minNormal() - 1}, positiveSubnormal, negativeSubnormal},
		{span{f.minNormal(), f.Inf() - 1}, positiveNormal, negativeNormal},
		{span{f.Inf(), f.Inf()}, positiveInf, negativeInf},
		{span{f.Inf() + 1, f.NaN() - 1}, signallingNaN, signallingNaN},
		{span{f.NaN(), f.SignBit() - 1}, quietNaN, quietNaN},
	}
	var buffer [maxSpans]span
	for _, p := range s.appendSpans(buffer[:0]) {
		for _, band := range bands {
			if low, high := max(p.low, band.low), min(p.high, band.high); low <= high {
				pieces = append(pieces, piece{span{low, high}, band.positive})
			}
			if low, high := max(p.low, f.Neg(band.low)), min(p.high, f.Neg(band.high)); low <= high {
				pieces = append(pieces, piece{span{low, high}, band.negative})
			}
		}
	}
	return pieces
}

func classesOf(f format, s Scalar) (all class) {
	var buffer [4]piece
	for _, p := range f.appendPieces(buffer[:0], s) {
		all |= p.class
	}
	return all
}

// mode is the licence that an operation has for one type.
type mode struct {
	format
	flags ir.Flags
	flush bool
}

func (t *thread) mode(in *instr, typ *ir.Type) mode {
	relevant := flushOthers
	switch typ.Kind {
	case ir.FloatType:
		relevant = flushFloat
	case ir.BFloatType: // computed as float where the hardware lacks it
		relevant = flushAll
	}
	return mode{formatOf(typ), in.flags, t.flushing&relevant != 0}
}

func (m mode) has(flags ir.Flags) bool { return m.flags&flags == flags }

// forbids reports whether the flags make a value of one of these classes poison.
func (m mode) forbids(classes class) bool {
	return m.has(ir.NoNaNs) && classes&anyNaN != 0 || m.has(ir.NoInfs) && classes&anyInf != 0
}

// operand returns the values that an operation may take s for, or nil if they make it poison.
func (m mode) operand(s Scalar) []piece {
	if s.poison {
		return nil
	}
	pieces := m.appendPieces(make([]piece, 0, 2), s)
	var classes class
	for i, p := range pieces {
		if p.class&anyNaN != 0 {
			pieces[i].high = p.low // no result depends on a payload
		}
		classes |= p.class
	}
	if m.forbids(classes) {
		return nil
	}
	extra := m.zerosFor(classes) &^ classes
	if extra&positiveZero != 0 {
		pieces = append(pieces, piece{span{}, positiveZero})
	}
	if extra&negativeZero != 0 {
		pieces = append(pieces, piece{span{m.SignBit(), m.SignBit()}, negativeZero})
	}
	return pieces
}

// zerosFor returns the zeros that may stand for values of these classes.
func (m mode) zerosFor(classes class) class {
	zeros := classes & anyZero
	if m.flush {
		zeros |= classes&positiveSubnormal>>1 | classes&negativeSubnormal<<1
	}
	if zeros != 0 && m.has(ir.NoSignedZeros) {
		return anyZero
	}
	return zeros
}

// finish applies the licence to a result.
func (m mode) finish(s Scalar) Scalar {
	if s.poison || !m.flush && m.flags&(ir.NoNaNs|ir.NoInfs|ir.NoSignedZeros) == 0 {
		return s
	}
	classes := classesOf(m.format, s)
	if m.forbids(classes) {
		return poison
	}
	// What rounds up to the smallest normal number may be flushed first.
	if s.mayBe(m.minNormal()) {
		classes |= positiveSubnormal
	}
	if s.mayBe(m.Neg(m.minNormal())) {
		classes |= negativeSubnormal
	}
	extra := m.zerosFor(classes) &^ classes
	if extra == 0 {
		return s
	}
	spans := s.appendSpans(nil)
	if extra&positiveZero != 0 {
		spans = append(spans, span{})
	}
	if extra&negativeZero != 0 {
		spans = append(spans, span{m.SignBit(), m.SignBit()})
	}
	return withProduct(fromSpans(spans), s.details().product)
}

// relax applies an instruction's fast-math flags to a value that it passes on untouched.
func (t *thread) relax(in *instr, s Scalar) Scalar {
	if in.flags&ir.Fast == 0 || !in.to.IsFloat() || in.toBits > 64 {
		return s
	}
	return mode{format: formatOf(in.to), flags: in.flags}.finish(s)
}

func (t *thread) relaxAll(in *instr, v Value) {
	for i := range v {
		v[i] = t.relax(in, v[i])
	}
}

// floatFunc gives the results allowed for exact operands.
type floatFunc func(x []uint64) interval

// monotonic applies f, which must be monotonic in each operand within a piece,
// so that its extremes lie at the corners. The result is of the same mode.
func (m mode) monotonic(args []Scalar, f floatFunc) Scalar { return m.sweep(m, args, f) }

// sweep is monotonic for a result of another mode.
func (m mode) sweep(out mode, args []Scalar, f floatFunc) Scalar {
	var operands [3][]piece
	var classes class
	for i, s := range args {
		operands[i] = m.operand(s)
		if operands[i] == nil {
			return poison
		}
		classes |= classesOf(m.format, s)
	}
	var spans []span
	var chosen [3]span
	nan, x := false, make([]uint64, len(args))
	var combine func(i int)
	combine = func(i int) {
		if i < len(args) {
			for _, p := range operands[i] {
				chosen[i] = p.span
				combine(i + 1)
			}
			return
		}
		v := corners(chosen[:len(args)], x, 0, f)
		nan = nan || v.nan
		if v.low < 0 {
			spans = append(spans, span{out.Neg(uint64(^min(v.high, -1))), out.Neg(uint64(^v.low))})
		}
		if v.high >= 0 {
			spans = append(spans, span{uint64(max(v.low, 0)), uint64(v.high)})
		}
	}
	combine(0)
	if nan {
		// A signalling operand may come through unchanged.
		spans = out.appendNaNs(spans, classes&signallingNaN != 0)
	}
	return out.finish(fromSpans(spans))
}

func (f format) appendNaNs(spans []span, signalling bool) []span {
	low, high := f.NaN(), f.SignBit()-1
	if signalling {
		low = f.Inf() + 1
	}
	return append(spans, span{low, high}, span{f.Neg(low), f.Neg(high)})
}

func corners(box []span, x []uint64, i int, f floatFunc) interval {
	if i == len(box) {
		return f(x)
	}
	x[i] = box[i].low
	v := corners(box, x, i+1, f)
	if box[i].high != box[i].low {
		x[i] = box[i].high
		v = v.hull(corners(box, x, i+1, f))
	}
	return v
}

// pointwise applies an f that is not monotonic, if the operands are few enough to try them all.
func (m mode) pointwise(args []Scalar, f floatFunc) Scalar {
	args = slices.Clone(args)
	for i, s := range args {
		// One NaN stands for all.
		if classes := classesOf(m.format, s); !s.poison && classes == quietNaN {
			args[i] = Exact(m.NaN())
		}
	}
	if s, ok := eachCase(args, m.width(), func(x []Scalar) Scalar { return m.monotonic(x, f) }); ok {
		return s
	}
	return m.finish(anything(m.width()))
}
