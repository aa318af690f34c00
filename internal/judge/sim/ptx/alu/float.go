package alu

import (
	"minillc/internal/judge/sim/fp"
	"minillc/internal/judge/sim/ptx/syntax"
)

// format is the number format of an unpacked floating-point type.
func format(t syntax.Type) fp.Format {
	switch {
	case t.Kind == syntax.BFloat:
		return fp.BF16
	case t.Bits == 16:
		return fp.F16
	case t.Bits == 32:
		return fp.F32
	}
	return fp.F64
}

var roundings = map[string]fp.Rounding{
	"rn": fp.NearestEven, "rz": fp.TowardZero, "rm": fp.Down, "rp": fp.Up, "rna": fp.NearestAway,
	"rni": fp.NearestEven, "rzi": fp.TowardZero, "rmi": fp.Down, "rpi": fp.Up,
}

func takeRounding(opcode *syntax.Opcode) (mode fp.Rounding, given bool) {
	mode, given = roundings[opcode.Choose("rn", "rz", "rm", "rp")]
	return mode, given
}

// canonicalNaN is the NaN that the hardware makes: every bit but the sign.
func canonicalNaN(f fp.Format) uint64 { return f.SignBit() - 1 }

// finisher holds what is done to a rounded result.
type finisher struct {
	format           fp.Format
	flush, sat, relu bool
}

func (m finisher) apply(x uint64) uint64 {
	f := m.format
	switch {
	case f.IsNaN(x) && !m.sat:
		return choose(f == fp.F64, x, canonicalNaN(f)) // only doubles keep a payload
	case f.IsNaN(x), f.IsNegative(x) && (m.sat || m.relu):
		return 0
	case m.sat && x > f.One():
		return f.One()
	case m.flush:
		return f.Flush(x)
	}
	return x
}

// floating decodes the instructions on one floating-point type.
func floating(opcode *syntax.Opcode, t syntax.Type, sources int) *Op {
	f, flush := format(t), opcode.Take("ftz")
	op := signOrClass(opcode, t)
	if op == nil {
		op = rounded(opcode, t, sources, flush)
		if op == nil {
			return nil
		}
		eval, finish := op.Eval, finisher{f, flush, opcode.Take("sat"), opcode.Take("relu")}
		op.Contractible = op.Contractible && !finish.sat
		op.Eval = func(s *State, a, b, c, _ uint64) uint64 { return finish.apply(eval(s, a, b, c, 0)) }
	}
	if eval := op.Eval; flush {
		op.Eval = func(s *State, a, b, c, _ uint64) uint64 { return eval(s, f.Flush(a), f.Flush(b), f.Flush(c), 0) }
	}
	return op
}

// signOrClass decodes the instructions that only look at or move bits.
func signOrClass(opcode *syntax.Opcode, t syntax.Type) *Op {
	switch f := format(t); opcode.Name {
	case "abs":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return f.Abs(a) })
	case "neg":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return f.Neg(a) })
	case "copysign":
		return uniform(t, 2, func(_ *State, sign, b, _, _ uint64) uint64 { return sign&f.SignBit() | f.Abs(b) })
	case "testp":
		test := map[string]func(uint64) bool{
			"finite": f.IsFinite, "infinite": f.IsInf, "notanumber": f.IsNaN, "subnormal": f.IsSubnormal,
			"number": func(x uint64) bool { return !f.IsNaN(x) },
			"normal": func(x uint64) bool { return f.IsFinite(x) && !f.IsSubnormal(x) }, // zeros count
		}[opcode.Choose("finite", "infinite", "notanumber", "subnormal", "number", "normal")]
		if test != nil {
			return typed(syntax.Pred, func(_ *State, a, _, _, _ uint64) uint64 { return bit(test(a)) }, t)
		}
	}
	return nil
}

// rounded decodes the instructions that compute a number.
func rounded(opcode *syntax.Opcode, t syntax.Type, sources int, flush bool) *Op {
	f := format(t)
	if opcode.Name == "min" || opcode.Name == "max" {
		return minMax(opcode, t, sources)
	}
	if precision := opcode.Choose("approx", "full"); precision != "" {
		return approximate(opcode.Name, t, precision == "full", flush)
	}
	mode, given := takeRounding(opcode)
	var op *Op
	switch opcode.Name {
	case "add":
		op = uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return f.Add(a, b, mode) })
	case "sub":
		op = uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return f.Sub(a, b, mode) })
	case "mul":
		op = uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return f.Mul(a, b, mode) })
	}
	if op != nil {
		op.Contractible = !given
	}
	if op != nil || !given {
		return op
	}
	switch opcode.Name {
	case "fma", "mad":
		return uniform(t, 3, func(_ *State, a, b, c, _ uint64) uint64 { return f.FMA(a, b, c, mode) })
	case "div":
		return uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return f.Div(a, b, mode) })
	case "rcp":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return f.Div(f.One(), a, mode) })
	case "sqrt":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return f.Sqrt(a, mode) })
	}
	return nil
}

func minMax(opcode *syntax.Opcode, t syntax.Type, sources int) *Op {
	f, isMin := format(t), opcode.Name == "min"
	keepNaN, xorSign, abs := opcode.Take("NaN"), opcode.Take("xorsign"), opcode.Take("abs")
	// order sorts patterns as numbers, with -0 below +0.
	order := func(x uint64) uint64 { return choose(f.IsNegative(x), f.SignBit()-1-f.Abs(x), f.SignBit()|x) }
	pick := func(a, b uint64) uint64 {
		if abs {
			a, b = f.Abs(a), f.Abs(b)
		}
		if f.IsNaN(a) || f.IsNaN(b) {
			return choose(f.IsNaN(a) == keepNaN, a, b)
		}
		return choose((order(a) < order(b)) == isMin, a, b)
	}
	if sources == 3 {
		return uniform(t, 3, func(_ *State, a, b, c, _ uint64) uint64 { return pick(pick(a, b), c) })
	}
	sign := choose(xorSign, f.SignBit(), 0)
	return uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return pick(a, b) | (a^b)&sign })
}

// mixedPrecision decodes a single-precision add, sub or fma whose operands but the last are 16 bits wide.
func mixedPrecision(opcode *syntax.Opcode, narrow syntax.Type) *Op {
	if opcode.Name != "add" && opcode.Name != "sub" && opcode.Name != "fma" {
		return nil
	}
	op := floating(opcode, syntax.F32, 0)
	if op == nil {
		return nil
	}
	widen := func(x uint64) uint64 { return fp.F32.Convert(format(narrow), x, fp.NearestEven) }
	if len(op.Operands) == 2 {
		return typed(op.Result, func(s *State, a, b, _, _ uint64) uint64 { return op.Eval(s, widen(a), b, 0, 0) },
			narrow, syntax.F32)
	}
	return typed(op.Result, func(s *State, a, b, c, _ uint64) uint64 {
		return op.Eval(s, widen(a), widen(b), c, 0)
	}, narrow, narrow, syntax.F32)
}
