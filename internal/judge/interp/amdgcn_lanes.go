package interp

import (
	"math"
	"slices"
	"strings"

	"minillc/internal/core/ir"
)

const noLane = math.MaxUint64

// isOn reports whether a lane exists and is active.
func isOn(wave []*meeting, lane uint64) bool { return lane < uint64(len(wave)) && wave[lane] != nil }

func fillWith(out Value, s Scalar) {
	for i := range out {
		out[i] = s
	}
}

// dppSource returns the lane that a lane reads under a pattern.
func dppSource(pattern, lane uint64) uint64 {
	n, row, column := pattern&15, lane&^15, lane&15
	when := func(exists bool, source uint64) uint64 {
		if exists {
			return source
		}
		return noLane
	}
	switch {
	case pattern < 0x100:
		return lane&^3 | pattern>>(lane&3*2)&3
	case pattern>>4 == 0x10:
		return when(column+n < 16, lane+n)
	case pattern>>4 == 0x11:
		return when(column >= n, lane-n)
	case pattern>>4 == 0x12:
		return row | (column-n)&15
	case pattern>>4 == 0x15:
		return row | n
	case pattern>>4 == 0x16:
		return lane ^ n
	}
	return map[uint64]uint64{
		0x130: lane + 1, 0x134: (lane + 1) % 64, 0x138: lane - 1, 0x13c: (lane + 63) % 64,
		0x140: row | (15 - column), 0x141: lane ^ 7, 0x142: when(row > 0, row-1), 0x143: when(lane >= 32, 31),
	}[pattern]
}

// runDPP takes the old value, unless it is mov.dpp, then the source, the pattern, the rows,
// the banks, and whether missing lanes give zero.
func runDPP(t *thread, _ *instr, args []Value, out Value) {
	wave, lane := t.meet(false, args), uint64(t.lane())
	args = wave[lane].args
	value := len(args) - 5
	pattern := args[value+1][0].bits
	rows := args[value+2][0].bits
	banks := args[value+3][0].bits
	zeroes := args[value+4][0].bits != 0
	fillWith(out, poison)
	if value > 0 {
		copy(out, args[0])
	}
	switch source := dppSource(pattern, lane); {
	case rows>>(lane/16)&(banks>>(lane/4%4))&1 == 0:
	case isOn(wave, source):
		fromLane(wave, source, value, out)
	case zeroes:
		fillWith(out, Exact(0))
	}
}

// shuffleOrZero is for an operation on a value and a constant, in which an inactive lane gives zero.
func shuffleOrZero(source func(constant, lane uint64) uint64) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		wave, lane := t.meet(false, args), source(in.Args[1].Bits, uint64(t.lane()))
		fillWith(out, Exact(0))
		if isOn(wave, lane) {
			fromLane(wave, lane, 0, out)
		}
	}
}

func pickOfEight(picks, lane uint64) uint64 { return lane&^7 | picks>>(lane&7*3)&7 }

func swizzleSource(pattern, lane uint64) uint64 {
	switch pattern >> 14 & 3 {
	case 2:
		return dppSource(pattern&255, lane)
	case 3:
		stop(Unsupported, "the rotating and FFT forms of ds.swizzle")
	}
	return lane&^31 | ((lane&pattern|pattern>>5)^pattern>>10)&31
}

// permuteRows takes the old value, the source, two words of picks, whether inactive
// lanes are read, and whether they give zero.
func permuteRows(otherRow uint64) operation {
	return func(t *thread, _ *instr, args []Value, out Value) {
		wave, lane := t.meet(false, args), uint64(t.lane())
		args = wave[lane].args
		if !isUniform(wave, 2) || !isUniform(wave, 3) {
			stop(Undefined, "the picks of permlane differ between lanes")
		}
		picks := decide(args[2][0], "a lane") | decide(args[3][0], "a lane")<<32
		switch source := (lane&^15 | picks>>(lane&15*4)&15) ^ otherRow; {
		case isOn(wave, source) || args[4][0].bits != 0:
			fromLane(wave, source, 1, out)
		case args[5][0].bits != 0:
			fillWith(out, Exact(0))
		default:
			copy(out, args[0])
		}
	}
}

func runSwapHalves(t *thread, _ *instr, args []Value, out Value) {
	fromLane(t.meet(false, args), uint64(t.lane()^32), 0, out)
}

func runInverseBallot(t *thread, _ *instr, args []Value, out Value) {
	wave := t.meet(false, args)
	out[0] = poison
	if isUniform(wave, 0) {
		out[0] = truth(decide(wave[t.lane()].args[0][0], "a lane mask")>>t.lane()&1 != 0)
	}
}

func runReadRegister(t *thread, in *instr, _ []Value, out Value) {
	shift, isKnown := map[string]int{"exec": 0, "exec_lo": 0, "exec_hi": 32}[in.Args[0].Name]
	if !isKnown {
		stop(Unsupported, "reading the register %s", in.Args[0].Name)
	}
	out[0] = Exact(activeLanes(t.meet(false, nil)) >> shift & mask(in.toBits))
}

// reduceWave leaves the order open, so it has no sums of floats.
func reduceWave(name string) operation {
	step := map[string]scalarOp{
		"add": integerOp(ir.Add), "sub": integerOp(ir.Sub), "and": integerOp(ir.And), "or": integerOp(ir.Or),
		"xor": integerOp(ir.Xor),
		"min": extremum(ir.SLT), "max": extremum(ir.SGT), "umin": extremum(ir.ULT), "umax": extremum(ir.UGT),
		"fmin": floatExtremum(less, ignoreQuietNaN), "fmax": floatExtremum(greater, ignoreQuietNaN),
	}[name]
	if step == nil {
		return nil
	}
	return func(t *thread, in *instr, args []Value, out Value) {
		lanes := slices.DeleteFunc(slices.Clone(t.meet(false, args)), func(m *meeting) bool { return m == nil })
		out[0] = Exact(0)
		if name == "and" || strings.HasSuffix(name, "min") || strings.HasSuffix(name, "max") {
			out[0] = lanes[0].args[0][0]
		}
		for _, m := range lanes {
			out[0] = step(t, in, []Scalar{out[0], m.args[0][0]})
		}
	}
}
