package interp

import (
	"math"
	"slices"
	"strings"

	"minillc/internal/judge/sim/matrix"
)

// withSigns takes out the operands that say whether each factor is signed, if the intrinsic has them.
func withSigns(args []Value, isSigned bool) (rest []Value, first, second bool) {
	if len(args) == 6 {
		return []Value{args[1], args[3], args[4], args[5]}, args[0][0].bits != 0, args[2][0].bits != 0
	}
	return args, isSigned, isSigned
}

func integerDot(width uint32, isSigned bool) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		args, first, second := withSigns(args, isSigned)
		if anyPoison(slices.Concat(args...)) {
			out[0] = poison
			return
		}
		var words [4]uint32
		for i, arg := range args[:3] {
			words[i] = uint32(packWords(arg, uint32(32/len(arg)), "a dot product")[0])
		}
		out[0] = Exact(uint64(dotOfFields(width, first, second, isSigned, args[3][0].bits != 0)(words)))
	}
}

// runFloatDot allows any error that rounding each step could make. It leaves out extreme values, which may be flushed.
func runFloatDot(t *thread, in *instr, args []Value, out Value) {
	from, to := formatOf(in.from), t.mode(in, in.to)
	out[0] = anything(in.toBits)
	inputs, values := slices.Concat(args[:3]...), make([]float64, 5)
	for i, s := range inputs {
		f := from
		if i == len(inputs)-1 {
			f = to.format
		}
		if !s.IsExact() || !f.IsFinite(s.bits) || !f.IsZero(s.bits) && f.isExtreme(s.bits) ||
			len(args) > 3 && args[3][0].bits != 0 {
			return
		}
		values[i] = f.Float64(s.bits)
	}
	low, high, addend := values[0]*values[2], values[1]*values[3], values[4]
	size := math.Abs(low) + math.Abs(high) + math.Abs(addend)
	if bound := to.FromFloat64(size, nearest); to.IsFinite(bound) && !to.isExtreme(bound) {
		out[0] = to.pointwise(args[2], func([]uint64) interval {
			return to.around(low+high+addend, math.Ldexp(size, 2-to.FractionBits()))
		})
	}
}

func waveProduct(name string) operation {
	words := strings.Split(name, ".")
	if len(words) < 4 || words[2] != "16x16x16" && words[2] != "16x16x32" {
		return nil
	}
	return func(t *thread, in *instr, args []Value, out Value) {
		wave, places := t.wholeWave(args), [3]int{0, 1, 2}
		if len(args) == 6 {
			places = [3]int{1, 3, 4}
		}
		args, first, second := withSigns(wave[t.lane()].args, true)
		flag := len(args) > 3 && args[3][0].bits != 0
		product, _ := matrix.RDNA3(words[1], words[3], t.target.WaveSize, first, second, flag)
		if t.target.GFX >= 12 {
			product, _ = matrix.RDNA4(words[1:], t.target.WaveSize, first, second)
		}
		product.Saturates = flag && product.D.Round == nil
		a := t.registersOf(wave, in, places[0], 1)
		b := t.registersOf(wave, in, places[1], 1)
		c := t.registersOf(wave, in, places[2], 1)
		repeats := slices.Equal(a[t.lane()], a[t.lane()%16]) && slices.Equal(b[t.lane()], b[t.lane()%16])
		if t.target.GFX < 12 && !repeats {
			stop(Undefined, "the factors of a matrix product do not repeat every 16 lanes")
		}
		t.unpackWords(product.Run(a, b, c)[t.lane()], in, out)
		for i := range out {
			switch row, _ := product.D.Place(0, i); {
			case row >= 0:
			case len(words) > 4: // tied
				out[i] = args[2][i]
			default:
				out[i] = poison
			}
		}
	}
}

func blockProduct(name string) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		product, exists := matrix.MFMA(name, int(t.layout.Size(in.Type)/4))
		if !exists {
			stop(Unsupported, "this matrix product")
		}
		wave := t.wholeWave(args)
		factor := func(operand int) matrix.Lanes {
			lanes := t.registersOf(wave, in, operand, 1)
			if product.A.Bits == 8 && t.width(in.Args[operand].Type) == 64 { // eight bytes come as an i64
				for lane, words := range lanes {
					lanes[lane] = []uint64{words[0] & mask(32), words[0] >> 32}
				}
			}
			return lanes
		}
		a, b := product.Broadcast(factor(0), factor(1), int(in.Args[3].Bits), int(in.Args[4].Bits),
			int(in.Args[5].Bits))
		t.unpackWords(product.Run(a, b, t.registersOf(wave, in, 2, 1))[t.lane()], in, out)
	}
}

// slidingDifferences is sad or msad at four places, with sums of some width.
func slidingDifferences(isMasked bool, width uint32) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		bytes, pattern := decide(args[0][0], "bytes to compare"), decide(args[1][0], "bytes to compare")
		given, sums := slices.Clone(args[2]), uint64(0)
		for i := range uint32(4) {
			addend := decide(given[int(i)%len(given)], "a sum")
			if len(given) == 1 {
				addend = addend >> (i * width) & mask(width)
			}
			sum := uint64(sumOfDifferences(8, 0, isMasked)([4]uint32{uint32(bytes >> (8 * i)), uint32(pattern),
				uint32(addend)})) & mask(width)
			sums |= sum << (16 * i)
			out[int(i)%len(out)] = Exact(sum)
		}
		if len(out) == 1 {
			out[0] = Exact(sums)
		}
	}
}
