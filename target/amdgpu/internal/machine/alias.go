package machine

import (
	"minillc/internal/core/mem"
	"minillc/internal/core/mir"
	"minillc/internal/core/opt"
	"minillc/target/amdgpu/internal/gcn"
	"slices"
)

// memoryOf returns what is known of a plain access.
func (f *Func) memoryOf(in *mir.Instr) mem.Access { return f.mir.Memories[in.Memory-1] }

// mayOverlap reports whether two plain accesses may touch the same byte.
func (f *Func) mayOverlap(a, b *mir.Instr) bool {
	if !opt.MayAlias(f.memoryOf(a), f.memoryOf(b)) {
		return false
	}
	if !f.sameAddress(a, b) {
		return true
	}
	aStart, aEnd := f.bytesOf(a)
	bStart, bEnd := f.bytesOf(b)
	return aStart < bEnd && bStart < aEnd
}

// scalarSources is how many of a format's last sources are part of the address.
var scalarSources = [...]int{gcn.Global: 1, gcn.Scratch: 1, gcn.Buffer: 2}

// sameAddress reports whether two accesses differ at most in their offsets.
func (f *Func) sameAddress(a, b *mir.Instr) bool {
	p, q := gcn.Describe(a.Op), gcn.Describe(b.Op)
	if p.Format != q.Format || p.Format == gcn.SMEM || (a.Flags|b.Flags)&gcn.Indexed != 0 {
		return false
	}
	aUses, bUses := withoutTied(a), withoutTied(b)
	for i := 1; i <= scalarSources[p.Format]; i++ {
		if !f.sameOperand(aUses[len(aUses)-i], bUses[len(bUses)-i]) {
			return false
		}
	}
	return f.sameOperand(aUses[0], bUses[0])
}

func withoutTied(in *mir.Instr) []mir.Operand {
	if uses := in.Uses(); gcn.Describe(in.Op).Is(gcn.Tied) {
		return uses[:len(uses)-1]
	}
	return in.Uses()
}

func (f *Func) sameOperand(a, b mir.Operand) bool {
	if a.Kind == mir.Virtual && b.Kind == mir.Virtual {
		return slices.Equal(f.mir.Values(a), f.mir.Values(b))
	}
	return a == b
}

// bytesOf returns offsets between which all of an access lies.
func (f *Func) bytesOf(in *mir.Instr) (start, end int32) {
	data := in.Operands[0]
	if in.NumDefs == 0 {
		data = in.Operands[1]
	}
	size := 4 * int32(data.Size)
	if gcn.PayloadOf(in) != mir.PayloadKind(gcn.OffsetPair) {
		return gcn.ByteOffset.Of(in), gcn.ByteOffset.Of(in) + size
	}
	size /= int32(1 + in.NumDefs) // a load's one operand holds both
	unit := size
	if slices.ContainsFunc(pairedForms[:], func(form pairedForm) bool { return form.far == in.Op }) {
		unit *= farUnit
	}
	first, second := gcn.OffsetPair.Of(in).Split()
	return min(first, second) * unit, max(first, second)*unit + size
}
