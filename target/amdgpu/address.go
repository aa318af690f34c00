package amdgpu

import (
	"minillc/dag"
	"minillc/internal/core/opt"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// addressMode is an address as an instruction adds it up. A part that is left out is dag.None.
type addressMode struct {
	index  dag.Value // a VGPR or a pair of them; for a scalar load, an SGPR
	base   dag.Value // an SGPR pair, or an ops.StackBase
	offset int64
}

// shareFarOffsets is for global memory, whose offsets are short and whose addresses take two instructions to change.
func (f *function) shareFarOffsets() {
	g, reach := f.g, int64(f.chip.GlobalOffsets.Max)+1
	far := func(v dag.Value) int64 {
		if f.chip.FormatFor(g.Access(v).Space()) == gcn.Global && g.At(g.Arg(v, 0)).Divergent {
			return reach
		}
		return 0
	}
	opt.ShareFarOffsets(g, far)
}

var vectorAccess = [...]dag.Op{
	dag.Load: ops.Load, dag.Store: ops.Store, dag.AtomicRMW: ops.Atomic, dag.CmpXchg: ops.CmpXchg,
}

func (f *function) selectAccess(g *dag.Graph, v dag.Value) dag.Value {
	n, access := *g.At(v), g.Access(v)
	op, format := vectorAccess[n.Op], f.chip.FormatFor(access.Space())
	if n.Op == dag.Load && !f.inVector[v] {
		op, format = ops.ScalarLoad, gcn.SMEM
	}
	mode := f.matchAddress(format, g.Arg(v, 0), int64(g.AccessedBytes(v)))
	args := append([]dag.Value{mode.index, mode.base, g.Int(dag.I32, mode.offset)}, g.Args(v)[1:]...)
	for i, arg := range args[:2] {
		if arg == dag.None {
			args[i] = g.Undef(dag.Void)
		}
	}
	return g.Make(op, n.Type, 0, n.Aux, args...)
}

func (f *function) matchAddress(format gcn.Format, address dag.Value, size int64) addressMode {
	g := f.g
	// The emitter may cut the access into pieces, so the offset of the last must fit too.
	piece := int64(4)
	if format == gcn.Flat || format == gcn.Global {
		piece = gcn.MaxVectorBytes
	}
	fits := func(offset int64) bool {
		return f.chip.FitsOffset(format, offset) && f.chip.FitsOffset(format, offset+(size-1)&-piece)
	}
	if k, isConstant := g.Constant(address); isConstant && g.Type(address) == dag.I32 && fits(int64(k)) {
		if format == gcn.DS {
			return addressMode{index: g.Const(dag.I32, 0), offset: int64(k)}
		}
		return addressMode{offset: int64(k)}
	}
	rest, offset := g.SplitAddress(address)
	if offset > 0 && offset < 1<<31 && !fits(offset) && format == gcn.Global && !f.inVector[rest] && size <= piece {
		granule := int64(f.chip.GlobalOffsets.Max) + 1
		return addressMode{index: g.Int(dag.I32, offset&-granule), base: rest, offset: offset % granule}
	}
	if offset > 0 && offset < 1<<31 && format == gcn.Flat && f.chip.FlatOffsets.Max == 0 && !f.inVector[rest] &&
		size <= piece {
		// The emitter adds it in VGPRs, where the address has to go in any case.
		return addressMode{index: rest, offset: offset}
	}
	if !fits(offset) || !f.maySplit(format, address, rest, offset) {
		rest, offset = address, 0
	}
	switch {
	case format == gcn.SMEM || format == gcn.Global:
		return f.matchScalarBase(format, rest, offset)
	case format != gcn.DS && g.Op(rest) == ops.StackBase, format == gcn.Scratch && !f.inVector[rest]:
		return addressMode{base: rest, offset: offset}
	}
	return addressMode{index: rest, offset: offset}
}

// maySplit reports whether the hardware gets the same address when it adds the offset itself.
func (f *function) maySplit(format gcn.Format, address, rest dag.Value, offset int64) bool {
	g := f.g
	switch {
	case offset == 0:
		return true
	case format == gcn.Flat: // the register alone decides whether the access is to LDS, scratch or global memory
		return g.Has(address, dag.InBounds) || g.Op(address) == dag.Or
	case format == gcn.Scratch, format == gcn.Buffer && !f.chip.Is(gcn.FlatScratchPointer): // the register alone must be in range
		return offset < 0 || g.IsNonNegative(rest) || g.Has(address, dag.NoUnsignedWrap) || g.Op(address) == dag.Or
	}
	return true
}

// matchScalarBase finds a scalar pointer plus an unsigned 32-bit index.
func (f *function) matchScalarBase(format gcn.Format, address dag.Value, offset int64) addressMode {
	g := f.g
	if g.Op(address) == dag.Add && (format == gcn.Global || offset == 0 || f.chip.Is(gcn.SMEMByteOffsets)) {
		for i := range 2 {
			base, index := g.Arg(address, i), g.Arg(address, 1-i)
			// A scalar load drops the two low bits of each part.
			suits := format == gcn.SMEM && g.TrailingZeros(index) >= 2 || format == gcn.Global
			if g.Op(index) == dag.ZExt && !f.inVector[base] && suits {
				return addressMode{index: g.Arg(index, 0), base: base, offset: offset}
			}
		}
	}
	switch {
	case format == gcn.SMEM:
		return addressMode{base: address, offset: offset}
	case !f.inVector[address]:
		return addressMode{index: g.Const(dag.I32, 0), base: address, offset: offset}
	}
	return addressMode{index: address, offset: offset}
}
