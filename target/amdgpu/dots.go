package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/rule"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

func (s *subtarget) dotRules() []*rule.Rule {
	if !s.chip.Is(gcn.Dots) {
		return nil
	}
	return []*rule.Rule{rule.Func("dot-of-bytes", "One instruction multiplies four pairs of bytes and adds them up.",
		s.selectDot, dag.Add)}
}

// byteProduct is the product of the same byte of two dwords.
type byteProduct struct {
	a, b     dag.Value
	isSigned bool
	position uint64
}

func (s *subtarget) selectDot(g *dag.Graph, v dag.Value) dag.Value {
	const bytes, maxTerms = 4, 24
	if g.Type(v) != dag.I32 || !slices.ContainsFunc(g.Args(v), func(arg dag.Value) bool {
		return g.Op(arg) == dag.Mul ||
			g.Op(arg) == dag.Add
	}) {
		return dag.None
	}
	terms := slices.Clone(g.Args(v))
	for i := 0; i < len(terms) && len(terms) < maxTerms; {
		if term := terms[i]; g.Op(term) == dag.Add && g.OneUse(term) && g.At(term).Block == g.At(v).Block {
			terms[i] = g.Arg(term, 0)
			terms = append(terms, g.Arg(term, 1))
		} else {
			i++
		}
	}
	first := slices.IndexFunc(terms, func(term dag.Value) bool { return asByteProduct(g, term).a != dag.None })
	if first < 0 {
		return dag.None
	}
	wanted := asByteProduct(g, terms[first])
	for wanted.position = 0; wanted.position < bytes; wanted.position++ {
		at := slices.IndexFunc(terms, func(term dag.Value) bool { return asByteProduct(g, term) == wanted })
		if at < 0 {
			return dag.None
		}
		terms = slices.Delete(terms, at, at+1)
	}
	rest := g.Const(dag.I32, 0)
	for i, term := range slices.Backward(terms) {
		if i < len(terms)-1 {
			term = g.Apply(dag.Add, rest, term)
		}
		rest = term
	}
	dot := g.Make(ops.Compute, dag.Void, 0, s.dotForm(wanted.isSigned).Aux(), wanted.a, wanted.b, rest)
	return g.Make(dag.Result, dag.I32, 0, 0, dot)
}

func (s *subtarget) dotForm(isSigned bool) ops.Form {
	switch {
	case !isSigned:
		return ops.Form{Op: gcn.VDot4U32U8}
	case s.chip.Has(gcn.VDot4I32I8):
		return ops.Form{Op: gcn.VDot4I32I8}
	}
	return ops.Form{Op: gcn.VDot4I32Iu8, Payload: int32(gcn.NewSourceBits(0, 0b11))}
}

// asByteProduct returns the zero byteProduct for anything else.
func asByteProduct(g *dag.Graph, v dag.Value) byteProduct {
	if g.Op(v) != dag.Mul || !g.OneUse(v) {
		return byteProduct{}
	}
	x, y := asByte(g, g.Arg(v, 0)), asByte(g, g.Arg(v, 1))
	if x.a == dag.None || y.a == dag.None || x.isSigned != y.isSigned || x.position != y.position {
		return byteProduct{}
	}
	x.a, x.b = min(x.a, y.a), max(x.a, y.a)
	return x
}

// asByte finds the dword of which v is an extended byte.
func asByte(g *dag.Graph, v dag.Value) byteProduct {
	constantOf := func(v dag.Value, op dag.Op) uint64 {
		if g.Op(v) != op || g.Op(g.Arg(v, 1)) != dag.Const {
			return 0
		}
		return g.At(g.Arg(v, 1)).Aux
	}
	isSigned := g.Op(v) == dag.Sra || g.Op(v) == dag.SExtIn
	if constantOf(v, dag.Sra) == 24 || constantOf(v, dag.Srl) == 24 {
		return byteProduct{a: g.Arg(v, 0), isSigned: isSigned, position: 3}
	}
	if constantOf(v, dag.SExtIn) != 8 && constantOf(v, dag.And) != 0xff {
		return byteProduct{}
	}
	whole := g.Arg(v, 0)
	if shift := constantOf(whole, dag.Srl); shift == 8 || shift == 16 || shift == 24 {
		return byteProduct{a: g.Arg(whole, 0), isSigned: isSigned, position: shift / 8}
	}
	return byteProduct{a: whole, isSigned: isSigned}
}
