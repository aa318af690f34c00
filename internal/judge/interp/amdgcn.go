package interp

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

func amdgcnIntrinsic(name string) operation {
	if op := amdgcnScalars[name]; op != nil {
		return elementwise(op)
	}
	if op := amdgcnOthers[name]; op != nil {
		return op
	}
	if reduction, ok := strings.CutPrefix(name, "wave.reduce."); ok {
		return reduceWave(reduction)
	}
	if strings.HasPrefix(name, "wmma.") {
		return waveProduct(name)
	}
	if product, ok := strings.CutPrefix(name, "mfma."); ok {
		return blockProduct(product)
	}
	if strings.Contains(name, "fp8") || strings.Contains(name, "bf8") {
		return float8Operation(strings.Split(name, "."))
	}
	if strings.HasPrefix(name, "raw.") || strings.HasPrefix(name, "struct.") {
		return bufferAccess(name)
	}
	return axisReader(name, map[string]func(*thread) [3]uint32{"workitem.id": (*thread).id, "workgroup.id": blockID})
}

var amdgcnScalars = map[string]scalarOp{
	"rcp": hardware(reciprocal), "rsq": hardware(reciprocalRoot), "sqrt": hardware(math.Sqrt),
	"exp2": hardware(math.Exp2), "log": hardwareLog2,
	"sin": hardwareWave(math.Sin, 2*math.Pi, 256, 0x1p-18), "cos": hardwareWave(math.Cos, 2*math.Pi, 256, 0x1p-18),
	"fract": fract, "class": floatClass, "fmed3": median, "ldexp": floatScale,
	"frexp.mant": mantissa, "frexp.exp": exponent(func(uint32) Scalar { return Exact(0) }),
	"fmad.ftz": flushedMultiplyAdd, "div.fmas": divisionFMA, "div.fixup": divisionFixup,
	"mul.u24": multiply24(false, 0), "mul.i24": multiply24(true, 0),
	"mulhi.u24": multiply24(false, 32), "mulhi.i24": multiply24(true, 32),
	"ubfe": bitField(false), "sbfe": bitField(true), "sffbh": total(leadingSignBits),
	"alignbyte": total(func(width uint32, x []*big.Int) *big.Int {
		return funnelShift(false)(width, []*big.Int{x[0], x[1], fresh().Lsh(x[2], 3)})
	}),
	"perm": onWords(selectBytes), "lerp": onWords(averageBytes),
	"sad.u8": onWords(sumOfDifferences(8, 0, false)), "sad.hi.u8": onWords(sumOfDifferences(8, 16, false)),
	"sad.u16": onWords(sumOfDifferences(16, 0, false)), "msad.u8": onWords(sumOfDifferences(8, 0, true)),
	"fmul.legacy": legacyProduct, "fma.legacy": legacyProduct, "cvt.pk.u8.f32": packByte,
	"cubeid": cube(faceNumber), "cubesc": cube(faceS), "cubetc": cube(faceT), "cubema": cube(faceMajor),
	"rcp.legacy": ofOrdinary(hardware(reciprocal)), "rsq.legacy": ofOrdinary(hardware(reciprocalRoot)),
	"rsq.clamp": ofOrdinary(hardware(reciprocalRoot)), "log.clamp": ofOrdinary(hardwareLog2),
	"mbcnt.lo": countLanesBelow(0), "mbcnt.hi": countLanesBelow(32),
}

var amdgcnOthers = map[string]operation{
	"s.barrier": runBarrier, "wave.barrier": runNothing, "sched.barrier": runNothing, "s.sleep": runNothing,
	"s.nop": runNothing, "s.setprio": runNothing, "s.waitcnt": runNothing,
	"s.barrier.signal": runNothing, "s.barrier.wait": runBarrier,
	"s.wait.loadcnt": runNothing, "s.wait.storecnt": runNothing, "s.wait.dscnt": runNothing, "s.wait.kmcnt": runNothing,
	"sched.group.barrier": runNothing, "iglp.opt": runNothing,
	"s.dcache.inv": runNothing, "buffer.wbinvl1": runNothing, "buffer.wbinvl1.vol": runNothing,
	"cvt.pkrtz": packHalves, "ds.permute": runPush,
	"wavefrontsize": reads(func(t *thread) uint32 { return uint32(t.target.WaveSize) }),
	"readfirstlane": runReadFirstLane, "readlane": runReadLane, "writelane": runWriteLane,
	"ballot": runBallot, "ds.bpermute": runPermute,
	"update.dpp": runDPP, "mov.dpp": runDPP, "mov.dpp8": shuffleOrZero(pickOfEight),
	"ds.swizzle": shuffleOrZero(swizzleSource),
	"permlane16": permuteRows(0), "permlanex16": permuteRows(16), "permlane64": runSwapHalves,
	"inverse.ballot": runInverseBallot,
	"sdot2":          integerDot(16, true), "sdot4": integerDot(8, true), "sdot8": integerDot(4, true),
	"udot2": integerDot(16, false), "udot4": integerDot(8, false), "udot8": integerDot(4, false),
	"sudot4": integerDot(8, true), "sudot8": integerDot(4, true),
	"fdot2": runFloatDot, "fdot2.f32.bf16": runFloatDot, "fdot2.f16.f16": runFloatDot, "fdot2.bf16.bf16": runFloatDot,
	"qsad.pk.u16.u8": slidingDifferences(false, 16), "mqsad.pk.u16.u8": slidingDifferences(true, 16),
	"mqsad.u32.u8":     slidingDifferences(true, 32),
	"make.buffer.rsrc": runMakeDescriptor,
	"is.shared":        inSpace(SharedSpace), "is.private": inSpace(PrivateSpace),
	"dispatch.ptr":    launchTable("dispatch packet", 64, dispatchPacket),
	"implicitarg.ptr": launchTable("hidden arguments", 256, hiddenArguments),
	"queue.ptr":       launchTable("queue", 256, func(*run) []field { return nil }),
}

func dispatchPacket(r *run) (fields []field) {
	for axis, size := range r.Block {
		if r.Func.Kernel {
			fields = append(fields, field{4 + 2*axis, 2, size}, field{12 + 4*axis, 4, size * r.Grid[axis]})
		}
	}
	return fields
}

func hiddenArguments(r *run) (fields []field) {
	for axis, size := range r.Block {
		if r.Func.Kernel && r.machine.module.Flags["amdhsa_code_object_version"] != 400 {
			fields = append(fields, field{4 * axis, 4, r.Grid[axis]}, field{12 + 2*axis, 2, size},
				field{18 + 2*axis, 2, 0})
		}
	}
	return fields
}

func runReadFirstLane(t *thread, _ *instr, args []Value, out Value) {
	wave := t.meet(false, args)
	fromLane(wave, uint64(slices.IndexFunc(wave, present)), 0, out)
}

// chosenLane returns the second operand if all lanes agree on it, and otherwise no lane.
func chosenLane(wave []*meeting, args []Value) uint64 {
	if !isUniform(wave, 1) || !args[1][0].IsExact() {
		return math.MaxUint64
	}
	return args[1][0].bits
}

func runReadLane(t *thread, _ *instr, args []Value, out Value) {
	wave := t.meet(false, args)
	fromLane(wave, chosenLane(wave, args), 0, out)
}

func runWriteLane(t *thread, _ *instr, args []Value, out Value) {
	wave := t.meet(false, args)
	switch lane := chosenLane(wave, args); {
	case lane >= uint64(t.target.WaveSize) || !isUniform(wave, 0):
		fromLane(wave, math.MaxUint64, 0, out)
	case lane == uint64(t.lane()):
		copy(out, args[0])
	default:
		copy(out, args[2])
	}
}

func runBallot(t *thread, in *instr, args []Value, out Value) {
	lanes := ballot(t.meet(false, args), func(args []Value) Scalar { return args[0][0] })
	out[0] = Scalar{bits: lanes.bits & mask(in.toBits), free: lanes.free & mask(in.toBits), poison: lanes.poison}
}

func (t *thread) permutePartner(lane int, address uint64) uint64 {
	reach := t.target.PermuteLanes
	return uint64(lane&-reach) | address/4%uint64(reach)
}

func runPermute(t *thread, _ *instr, args []Value, out Value) {
	lane := uint64(math.MaxUint64)
	if address := args[0][0]; address.IsExact() {
		lane = t.permutePartner(t.lane(), address.bits)
	}
	fromLane(t.meet(false, args), lane, 1, out)
}

// runPush is ds.permute: each lane sends its value, the highest sender wins, and a lane that gets none has 0.
func runPush(t *thread, _ *instr, args []Value, out Value) {
	out[0] = Exact(0)
	for lane, sender := range t.meet(false, args) {
		if sender != nil && t.permutePartner(lane, decide(sender.args[0][0], "a lane")) == uint64(t.lane()) {
			out[0] = sender.args[1][0]
		}
	}
}

// countLanesBelow is mbcnt for the 32 lanes from first on.
func countLanesBelow(first int) scalarOp {
	return func(t *thread, _ *instr, x []Scalar) Scalar {
		below := uint64(1)<<max(t.lane()-first, 0) - 1
		return lift(x, 32, func(x []Scalar) Scalar {
			return Exact((uint64(bits.OnesCount64(x[0].bits&below)) + x[1].bits) & mask(32))
		})
	}
}

func multiply24(isSigned bool, shift uint) scalarOp {
	return total(func(_ uint32, x []*big.Int) *big.Int {
		z := bigOp((*big.Int).Mul).unbounded(24, []*big.Int{ExactBig(x[0], 24).Big(), ExactBig(x[1], 24).Big()},
			isSigned)
		return z.Rsh(z, shift)
	})
}

func bitField(isSigned bool) scalarOp {
	return total(func(width uint32, x []*big.Int) *big.Int {
		offset, size := x[1].Uint64()%uint64(width), uint32(x[2].Uint64())%width
		if size == 0 {
			return fresh()
		}
		return interpret(ExactBig(fresh().Rsh(interpret(x[0], width, isSigned), uint(offset)), size).Big(), size,
			isSigned)
	})
}

func leadingSignBits(width uint32, x []*big.Int) *big.Int {
	z := signed(x[0], width)
	if z.Sign() < 0 {
		z = fresh().Not(z)
	}
	if z.Sign() == 0 {
		return big.NewInt(-1)
	}
	return big.NewInt(int64(int(width) - z.BitLen()))
}

func fract(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	return m.pointwise(x, func(x []uint64) interval {
		if !m.IsFinite(x[0]) {
			return onlyNaN
		}
		return m.exactly(min(m.Sub(x[0], m.RoundToIntegral(x[0], fp.Down), nearest), m.One()-1))
	})
}

// median is fmed3. What a NaN does to it depends on its place and on the chip.
func median(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	m.flags |= ir.NoSignedZeros
	return m.monotonic(x, func(x []uint64) interval {
		if slices.ContainsFunc(x, m.IsNaN) {
			return m.whatever()
		}
		a, b, c := m.rank(x[0]), m.rank(x[1]), m.rank(x[2])
		middle := max(min(a, b), min(max(a, b), c))
		return interval{low: middle, high: middle}
	})
}

func flushedMultiplyAdd(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	m.flush = true
	return m.add(m.multiply(x[0], x[1]), x[2])
}

// divisionFMA is div.fmas. Its scaling is not modelled.
func divisionFMA(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	m.flush = true
	return choose(x[3], anything(in.toBits), m.fma(x[0], x[1], x[2]), in.toBits)
}

// divisionFixup is div.fixup, which away from the edges only gives the quotient its sign.
func divisionFixup(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	return m.pointwise(x, func(x []uint64) interval {
		quotient := m.Div(x[2], x[1], nearest)
		if slices.ContainsFunc(append([]uint64{quotient}, x...), func(x uint64) bool {
			return m.IsZero(x) ||
				!m.IsFinite(x) || m.isExtreme(x)
		}) {
			return m.whatever()
		}
		return m.exactly(m.Abs(x[0]) | quotient&m.SignBit())
	})
}
