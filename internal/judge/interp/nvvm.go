package interp

import (
	"math"
	"math/big"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

func nvvmIntrinsic(name string) operation {
	if register, ok := strings.CutPrefix(name, "read.ptx.sreg."); ok {
		return specialRegister(register)
	}
	if op := nvvmOthers[name]; op != nil {
		return op
	}
	words := strings.Split(name, ".")
	if fewest := map[string]int{
		"vote": 2, "match": 2, "idp4a": 3, "f2bf16": 2, "ff2bf16x2": 2, "ff2f16x2": 2,
	}; len(words) < fewest[words[0]] {
		return nil
	}
	switch words[0] {
	case "shfl":
		return shuffle(words)
	case "vote":
		return vote(words)
	case "redux":
		return reduceWarp(words[len(words)-1])
	case "match":
		return matchLanes(words[1] == "all")
	case "idp4a":
		return elementwise(onWords(dotOfBytes(words[1] == "s", words[2] == "s")))
	case "f2bf16", "ff2bf16x2", "ff2f16x2":
		return narrowFloats(words)
	case "mulhi":
		return elementwise(multiplyHigh(!strings.Contains(name, ".u")))
	case "sad":
		return elementwise(absoluteDifference(!strings.Contains(name, ".u")))
	case "ldg", "ldu":
		return func(t *thread, in *instr, args []Value, out Value) {
			t.load(args[0][0], in.Type, in.Args[1].Bits, nil, out)
		}
	case "membar", "fence", "wgmma", "setmaxnreg", "griddepcontrol":
		return runNothing
	case "mma", "wmma", "ldmatrix", "stmatrix":
		return nvvmMatrix(words)
	case "cp":
		return asynchronousCopy(words)
	}
	if len(words) > 2 && words[1] == "to" {
		return float8Conversion(words)
	}
	if op := ptxArithmetic(words); op != nil {
		return elementwise(op)
	}
	return nil
}

var nvvmOthers = map[string]operation{
	"reflect":  runReflect,
	"barrier0": runBarrier, "bar.sync": runBarrier, "barrier.n": runBarrier, "barrier.sync": runBarrier,
	"barrier.cta.sync.all": runBarrier, "barrier.cta.sync.aligned.all": runBarrier,
	"bar.warp.sync":   func(t *thread, _ *instr, args []Value, _ Value) { t.meetWarp(args) },
	"barrier0.popc":   countingBarrier(func(yes, _ uint64) uint64 { return yes }),
	"barrier0.and":    countingBarrier(func(_, no uint64) uint64 { return truth(no == 0).bits }),
	"barrier0.or":     countingBarrier(func(yes, _ uint64) uint64 { return truth(yes != 0).bits }),
	"isspacep.global": inSpace(GlobalSpace), "isspacep.shared": inSpace(SharedSpace),
	"isspacep.local": inSpace(PrivateSpace),
	"activemask": func(t *thread, _ *instr, _ []Value,
		out Value) {
		out[0] = Exact(activeLanes(t.meet(false, nil)))
	},
	"nanosleep": runNothing,
	"fshl.clamp.i32": elementwise(onWords(func(x [4]uint32) uint32 {
		return uint32(joined(x) << min(x[2],
			32) >> 32)
	})),
	"fshr.clamp.i32": elementwise(onWords(func(x [4]uint32) uint32 { return uint32(joined(x) >> min(x[2], 32)) })),
	"prmt":           elementwise(permuteBytes),
	"mul24.i":        elementwise(multiply24(true, 0)), "mul24.ui": elementwise(multiply24(false, 0)),
	"d2i.lo": elementwise(total(func(_ uint32, x []*big.Int) *big.Int { return x[0] })),
	"d2i.hi": elementwise(func(_ *thread, _ *instr, x []Scalar) Scalar { return highWord(x[0]) }),
	"lohi.i2d": elementwise(total(func(_ uint32, x []*big.Int) *big.Int {
		return fresh().Or(x[0],
			fresh().Lsh(x[1], 32))
	})),
}

func highWord(s Scalar) Scalar {
	if s.poison {
		return s
	}
	spans := s.appendSpans(nil)
	for i, p := range spans {
		spans[i] = span{p.low >> 32, p.high >> 32}
	}
	return fromSpans(spans)
}

func specialRegister(name string) operation {
	if op := axisReader(name, map[string]func(*thread) [3]uint32{
		"tid": (*thread).id, "ctaid": blockID,
		"ntid":   func(t *thread) [3]uint32 { return t.run.Block },
		"nctaid": func(t *thread) [3]uint32 { return t.run.Grid },
	}); op != nil {
		return op
	}
	property := map[string]func(lane int) uint32{
		"laneid":      func(lane int) uint32 { return uint32(lane) },
		"warpsize":    func(int) uint32 { return 32 },
		"lanemask.eq": func(lane int) uint32 { return 1 << lane },
		"lanemask.lt": func(lane int) uint32 { return 1<<lane - 1 },
		"lanemask.le": func(lane int) uint32 { return 2<<lane - 1 },
		"lanemask.gt": func(lane int) uint32 { return -(uint32(2) << lane) },
		"lanemask.ge": func(lane int) uint32 { return -(uint32(1) << lane) },
	}[name]
	if property == nil {
		return nil
	}
	return reads(func(t *thread) uint32 { return property(t.lane()) })
}

func runReflect(t *thread, in *instr, args []Value, out Value) {
	var name []byte
	character, p := make(Value, 1), args[0][0]
	for {
		t.load(t.advance(p, uint64(len(name)), in.fromBits), t.module.Types.Int(8), 1, nil, character)
		if decide(character[0], "the name that is reflected on") == 0 {
			break
		}
		name = append(name, byte(character[0].bits))
	}
	out[0] = Exact(uint64(map[string]int64{
		"__CUDA_ARCH":      int64(t.target.SM) * 10,
		"__CUDA_FTZ":       t.module.Flags["nvvm-reflect-ftz"],
		"__CUDA_PREC_SQRT": t.module.Flags["nvvm-reflect-prec-sqrt"],
	}[string(name)]))
}

func countingBarrier(result func(yes, no uint64) uint64) operation {
	return func(t *thread, _ *instr, args []Value, out Value) {
		var counts [2]uint64
		for _, m := range t.meet(true, args) {
			if m != nil {
				counts[decide(isTrue(m.args[0][0]), "a vote")]++
			}
		}
		out[0] = Exact(result(counts[1], counts[0]))
	}
}

// meetWarp waits for the lanes that the first operand of a .sync intrinsic names.
func (t *thread) meetWarp(args []Value) []*meeting {
	warp := t.meet(false, args)
	// A member that has not arrived has exited, and is not waited for.
	if activeLanes(warp)&^decide(args[0][0], "a member mask") != 0 || !isUniform(warp, 0) {
		stop(Indeterminate, "a member mask does not match the lanes that arrive")
	}
	return warp
}

// withMembers gives the forms without .sync a mask of all lanes.
func withMembers(words []string, args []Value) []Value {
	if slices.Contains(words, "sync") {
		return args
	}
	return append([]Value{{Exact(mask(32))}}, args...)
}

func shuffle(words []string) operation {
	if len(words) < 3 {
		return nil
	}
	direction := words[len(words)-2]
	return func(t *thread, _ *instr, args []Value, out Value) {
		args = withMembers(words, args)
		warp, lane := t.meetWarp(args), int64(t.lane())
		b, c := int64(decide(args[2][0], "a lane")&31), int64(decide(args[3][0], "a lane"))
		segment := c >> 8 & 31
		bound := lane&segment | c&31&^segment
		source := map[string]int64{"up": lane - b, "down": lane + b, "bfly": lane ^ b,
			"idx": lane&segment | b&^segment}[direction]
		valid := source <= bound
		if direction == "up" {
			valid = source >= bound
		}
		if !valid {
			source = lane
		}
		fromLane(warp, uint64(source), 1, out[:1])
		if len(out) > 1 {
			out[1] = truth(valid)
		}
	}
}

func vote(words []string) operation {
	return func(t *thread, _ *instr, args []Value, out Value) {
		warp := t.meetWarp(withMembers(words, args))
		yes := decide(ballot(warp, func(args []Value) Scalar { return args[1][0] }), "a vote")
		all := yes == activeLanes(warp)
		out[0] = map[string]Scalar{"ballot": Exact(yes), "all": truth(all), "any": truth(yes != 0),
			"uni": truth(all || yes == 0)}[words[1]]
	}
}

func multiplyHigh(isSigned bool) scalarOp {
	return total(func(width uint32, x []*big.Int) *big.Int {
		return fresh().Rsh(bigOp((*big.Int).Mul).unbounded(width, x, isSigned), uint(width))
	})
}

func absoluteDifference(isSigned bool) scalarOp {
	return total(func(width uint32, x []*big.Int) *big.Int {
		return fresh().Add(fresh().Abs(bigOp((*big.Int).Sub).unbounded(width, x, isSigned)), x[2])
	})
}

func permuteBytes(_ *thread, _ *instr, x []Scalar) Scalar {
	return lift(x, 32, func(x []Scalar) (s Scalar) {
		for i := range 4 {
			selector := x[2].bits >> (4 * i)
			b := int8(bits.RotateLeft64(x[1].bits<<32|x[0].bits, -8*int(selector&7)))
			if selector&8 != 0 {
				b >>= 7
			}
			s.bits |= uint64(uint8(b)) << (8 * i)
		}
		return s
	})
}

// ptxOp is a floating-point instruction with its modifiers.
type ptxOp struct {
	rounding    fp.Rounding
	ftz, approx bool
	nan         bool
	// relu and saturate clamp the result: at zero, and between zero and one.
	relu, saturate bool
	// xorSign compares magnitudes, and gives the result the product of the signs.
	xorSign bool
}

var (
	ptxRoundings  = map[string]fp.Rounding{"rn": nearest, "rz": fp.TowardZero, "rm": fp.Down, "rp": fp.Up}
	ptxTypeName   = regexp.MustCompile(`^(f|d|b?f16(x2)?|f32|f64)$`)
	ptxConversion = regexp.MustCompile(`^(d|f|u?i|u?ll)2(d|f|h|u?i|u?ll)$`)
)

// ptxArithmetic returns the operation named by the words of an intrinsic or of an instruction, or nil.
func ptxArithmetic(words []string) scalarOp {
	var op ptxOp
	for _, word := range words[1:] {
		rounding, isRounding := ptxRoundings[word]
		switch {
		case isRounding:
			op.rounding = rounding
		case word == "ftz":
			op.ftz = true
		case word == "approx" || word == "full":
			op.approx = true
		case word == "relu":
			op.relu = true
		case word == "sat":
			op.saturate = true
		case word == "xorsign" || word == "abs":
			op.xorSign = true
		case word == "nan":
			op.nan = true
		case !ptxTypeName.MatchString(word):
			return nil
		}
	}
	if op.approx && op.ftz && (words[0] == "rcp" || words[0] == "rsqrt") {
		return onHighWord(ptxApproximations[words[0]])
	} else if op.approx {
		return ptxApproximations[words[0]]
	}
	if types := ptxConversion.FindStringSubmatch(words[0]); types != nil {
		return op.conversion(types[1], types[2])
	}
	exact := op.exact(words[0])
	if exact == nil {
		return nil
	}
	return op.apply(op.clamped(op.onMagnitudes(exact)))
}

// onHighWord drops the low word of a double, as those instructions do. A NaN may so become an infinity.
func onHighWord(op scalarOp) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		if in.toBits == 64 && x[0].IsExact() {
			x = []Scalar{{bits: x[0].bits >> 32 << 32}}
		}
		return op(t, in, x)
	}
}

var ptxApproximations = map[string]scalarOp{
	"rcp": hardware(reciprocal), "rsqrt": hardware(reciprocalRoot), "sqrt": hardware(math.Sqrt),
	"ex2": hardware(math.Exp2),
	"lg2": hardwareLog2, "sin": hardwareWave(math.Sin, 1, 100*math.Pi, 0x1p-14),
	"cos": hardwareWave(math.Cos, 1, 100*math.Pi, 0x1p-14),
	"div": func(t *thread, in *instr, x []Scalar) Scalar {
		approximate := *in
		approximate.flags |= ir.ApproxFunc
		return floatQuotient(t, &approximate, x)
	},
}

// apply gives f operands that are flushed if the instruction says so, and flushes its result.
func (op ptxOp) apply(f func(m mode, x []uint64) interval) scalarOp {
	return func(t *thread, in *instr, args []Scalar) Scalar {
		from, to := t.mode(in, in.from), t.mode(in, in.to)
		s := from.sweep(to, args, func(x []uint64) interval {
			if op.ftz && from.Format != fp.F64 {
				x = slices.Clone(x)
				for i := range x {
					x[i] = from.Flush(x[i])
				}
			}
			return f(from, x)
		})
		to.flush = op.ftz
		return to.finish(s)
	}
}

func (op ptxOp) exact(name string) func(m mode, x []uint64) interval {
	r := op.rounding
	if direction, ok := map[string]fp.Rounding{"floor": fp.Down, "ceil": fp.Up, "trunc": fp.TowardZero, "round": nearest}[name]; ok {
		return func(m mode, x []uint64) interval { return m.exactly(m.RoundToIntegral(x[0], direction)) }
	}
	policy := ignoreQuietNaN
	if op.nan {
		policy = propagateNaN
	}
	return map[string]func(m mode, x []uint64) interval{
		"add":  func(m mode, x []uint64) interval { return m.exactly(m.Add(x[0], x[1], r)) },
		"sub":  func(m mode, x []uint64) interval { return m.exactly(m.Sub(x[0], x[1], r)) },
		"mul":  func(m mode, x []uint64) interval { return m.exactly(m.Mul(x[0], x[1], r)) },
		"div":  func(m mode, x []uint64) interval { return m.exactly(m.Div(x[0], x[1], r)) },
		"fma":  func(m mode, x []uint64) interval { return m.exactly(m.FMA(x[0], x[1], x[2], r)) },
		"rcp":  func(m mode, x []uint64) interval { return m.exactly(m.Div(m.One(), x[0], r)) },
		"sqrt": func(m mode, x []uint64) interval { return m.exactly(m.Sqrt(x[0], r)) },
		"fabs": func(m mode, x []uint64) interval { return m.exactly(m.Abs(x[0])) },
		"neg":  func(m mode, x []uint64) interval { return m.exactly(m.Neg(x[0])) },
		"fmin": func(m mode, x []uint64) interval { return m.extremum(less, policy, x[0], x[1]) },
		"fmax": func(m mode, x []uint64) interval { return m.extremum(greater, policy, x[0], x[1]) },
		"saturate": func(m mode, x []uint64) interval {
			if x[0] == m.SignBit() {
				return interval{low: -1}
			}
			if m.IsNaN(x[0]) || m.IsNegative(x[0]) {
				return m.exactly(0)
			}
			return m.exactly(min(x[0], m.One()))
		},
	}[name]
}

func (op ptxOp) conversion(from, to string) scalarOp {
	switch {
	case from != "d" && from != "f":
		return roundedIntToFloat(from[0] != 'u', op.rounding)
	case to == "f" || to == "h":
		result := format{map[string]fp.Format{"f": fp.F32, "h": fp.F16}[to]}
		return op.apply(func(m mode, x []uint64) interval {
			return result.exactly(result.Convert(m.Format, x[0], op.rounding))
		})
	}
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m, width := t.mode(in, in.from), in.toBits
		return m.toInteger(x[0], width, func(x uint64) Scalar {
			switch {
			case m.IsNaN(x) && (width == 64 || from == "d"):
				return Scalar{free: 1 << (width - 1)}
			case m.IsNaN(x):
				return Exact(0)
			case op.ftz:
				x = m.Flush(x)
			}
			return ExactBig(clamp(m.integerPart(x, op.rounding, width), width, to[0] != 'u'), width)
		})
	}
}
