package amdgpu

import (
	"math/bits"

	"minillc/dag"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// isLegal lists what selection takes. All 16-bit integer arithmetic is promoted, since the scalar
// unit has none; patterns find the vector unit's 16-bit instructions again where they save work.
func (s *subtarget) isLegal(g *dag.Graph, v dag.Value) bool {
	op, t := g.Op(v), g.Type(v)
	from := t
	if args := g.Args(v); len(args) > 0 {
		from = g.Type(args[0])
	}
	packed := s.chip.Is(gcn.Packed)
	isWord, isPair := t == dag.I32, t == dag.V2I16 && packed
	isFloat := func(t dag.Type) bool { return t == dag.F32 || t == dag.F64 || t == dag.F16 && s.chip.Is(gcn.Insts16) }
	switch op {
	case dag.And, dag.Or, dag.Xor:
		return t == dag.I1 || isWord || t == dag.I64
	case dag.Add, dag.Sub:
		return isWord || t == dag.I64 || isPair
	case dag.Shl, dag.Srl, dag.Sra:
		return isWord || isPair || t == dag.I64 && g.Op(g.Arg(v, 1)) == dag.Const
	case dag.Mul, dag.SMin, dag.SMax, dag.UMin, dag.UMax:
		return isWord || isPair
	case dag.UAddSat, dag.USubSat, dag.SAddSat, dag.SSubSat:
		return isWord && s.chip.Is(gcn.AddNoCarry) || isPair
	case dag.MulHiU, dag.MulHiS, dag.FShr, dag.Abs, dag.Ctpop, dag.BSwap, dag.BitReverse, dag.SExtIn:
		return isWord
	case dag.AssertZExt, dag.AssertSExt:
		return isWord || t == dag.I64
	case dag.SetEQ, dag.SetNE, dag.SetULT, dag.SetULE, dag.SetSLT, dag.SetSLE:
		return from == dag.I32 || from == dag.I64
	case dag.Select:
		return t != dag.I1
	case dag.Trunc:
		return t != dag.I1
	case dag.ZExt, dag.SExt:
		return from == dag.I32
	case dag.AnyExt:
		return from != dag.I1
	case dag.FAdd, dag.FMul, dag.FMA, dag.FCanonicalize, opMinIEEE, opMaxIEEE:
		return isFloat(t) || t == dag.V2F16 && packed
	case dag.FMinNum, dag.FMaxNum:
		return g.Has(v, dag.NoNaNs) && (isFloat(t) || t == dag.V2F16 && packed)
	case dag.FNeg, dag.FAbs:
		return t == dag.F16 || isFloat(t) || t == dag.V2F16 && packed && op == dag.FNeg
	case dag.FSub, dag.FFloor, dag.FCeil, dag.FTrunc, dag.FRint:
		return isFloat(t)
	case dag.FLdexp, dag.FrexpMant, dag.FrexpExp:
		return from == dag.F32 || from == dag.F64
	case dag.FSqrt:
		return t == dag.F16 && isFloat(t)
	case dag.FPExt:
		return from == dag.F16 && t == dag.F32 || from == dag.F32
	case dag.FPTrunc:
		return from == dag.F32 && t == dag.F16 || t == dag.F32
	case dag.FPToSI, dag.FPToUI:
		return isWord && (from == dag.F32 || from == dag.F64)
	case dag.SIToFP, dag.UIToFP:
		return from == dag.I32 && (t == dag.F32 || t == dag.F64)
	case dag.BuildVector:
		return t.ElemBits() > 16 || packed
	case dag.Extract:
		return t.Bits() > 16 || packed
	case dag.Load, dag.Store:
		return g.AccessedType(v).Bits() > 16 && g.Access(v).Space() != constant32Space
	case dag.AtomicRMW, dag.CmpXchg:
		return g.Access(v).Space() != constant32Space
	case dag.DynAlloca:
		return isUniformSize(g, g.Arg(v, 0))
	case dag.FClass, dag.SetOEQ, dag.SetONE, dag.SetOLT, dag.SetOLE, dag.SetOrd, dag.SetUno, dag.SetUEQ, dag.SetUNE, dag.SetFULT, dag.SetFULE:
		return isFloat(from)
	case dag.Frame, dag.AddrCast:
		return false
	}
	return op <= dag.Result || op >= dag.Load || op == dag.Bitcast || op == dag.Pair || op == dag.Hi
}

func (s *subtarget) allowsUnaligned(space uint32) bool {
	switch space {
	case target.SharedSpace:
		return s.chip.Is(gcn.UnalignedLDS)
	case target.PrivateSpace:
		return s.chip.Is(gcn.UnalignedScratch)
	case target.FlatSpace:
		return s.chip.Is(gcn.UnalignedGlobal | gcn.UnalignedLDS | gcn.UnalignedScratch)
	}
	return s.chip.Is(gcn.UnalignedGlobal)
}

// canAccess allows any run of aligned dwords, which the emitter cuts to the sizes that it has.
func (s *subtarget) canAccess(access dag.Access, bytes int) bool {
	return access.Align() >= uint64(min(bytes, 4)) || s.allowsUnaligned(access.Space())
}

func (s *subtarget) canMerge(g *dag.Graph, v dag.Value, bytes int) bool {
	if g.Op(v) == dag.Load && !g.At(v).Divergent && suitsScalarCache(g.Access(v)) {
		return bytes <= 16 || bits.OnesCount(uint(bytes)) == 1
	}
	return bytes <= 16 && s.canAccess(g.Access(v), bytes)
}

// suitsScalarCache reports whether a load may go through the scalar cache, which does not see
// stores and drops the two low bits of an address.
func suitsScalarCache(access dag.Access) bool {
	space := access.Space()
	return access.IsPlain() && access&(dag.Invariant|dag.NotClobbered) != 0 && access.Align() >= 4 &&
		(space == target.GlobalSpace || space == target.ConstantSpace || space == constant32Space)
}
