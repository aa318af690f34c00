package amdgpu

import (
	"math/bits"

	"minillc/dag"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// isLegal reports whether selection takes a node. For most operations it asks the vector unit's patterns, so that
// the two cannot disagree. 16-bit integer arithmetic has no plain pattern and so is promoted, since the scalar
// unit has none; larger patterns find the vector unit's 16-bit instructions again where they save work.
func (s *subtarget) isLegal(g *dag.Graph, v dag.Value) bool {
	t, packed := g.Type(v), s.chip.Is(gcn.Packed)
	switch op := g.Op(v); op {
	// The emitter takes these only in some forms.
	case dag.AssertZExt, dag.AssertSExt:
		return t == dag.I32 || t == dag.I64
	case dag.Trunc:
		return t != dag.I1
	case dag.AnyExt:
		return g.Type(g.Arg(v, 0)) != dag.I1
	case dag.FNeg, dag.FAbs:
		return t == dag.F16 || t == dag.F32 || t == dag.F64 || t == dag.V2F16 && packed && op == dag.FNeg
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
	case dag.Frame, dag.AddrCast:
		return false

	// The patterns for these ask more than types.
	case dag.SExtIn:
		return t == dag.I32
	case dag.Shl, dag.Srl, dag.Sra:
		if t == dag.I64 && g.Op(g.Arg(v, 1)) != dag.Const {
			return false
		}
	case dag.FMinNum, dag.FMaxNum:
		if !g.Has(v, dag.NoNaNs) && !s.chip.Is(gcn.NoIEEEMode) {
			return false
		}
	}
	return g.Is(v, dag.NeedsNoPattern) || s.vectorRules.Covers(g, v)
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
func (s *subtarget) canAccess(access mem.Access, bytes int) bool {
	return access.Align() >= uint64(min(bytes, 4)) || s.allowsUnaligned(access.Space())
}

func (s *subtarget) canMerge(g *dag.Graph, v dag.Value, bytes int) bool {
	if g.Op(v) == dag.Load && !g.At(v).Divergent && s.suitsScalarCache(g.Access(v)) {
		return bytes <= 16 || bits.OnesCount(uint(bytes)) == 1
	}
	return bytes <= 16 && s.canAccess(g.Access(v), bytes)
}

// suitsScalarCache reports whether a load may go through the scalar cache, which does not see
// stores and drops the two low bits of an address.
func (s *subtarget) suitsScalarCache(access mem.Access) bool {
	space, align := access.Space(), uint64(4)
	if access.NarrowBytes() != 0 && s.chip.Has(gcn.SLoadU8) {
		align = uint64(access.NarrowBytes())
	}
	return access.IsPlain() && access&(mem.Invariant|mem.NotClobbered) != 0 && access.Align() >= align &&
		(space == target.GlobalSpace || space == target.ConstantSpace || space == constant32Space)
}
