package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// One LDS instruction can access two places, if both are a small multiple of its size from one address.

type pairedForm struct {
	single, near, far mir.Op
	bytes             int32
}

var pairedForms = [...]pairedForm{
	{gcn.DsReadB32, gcn.DsRead2B32, gcn.DsRead2st64B32, 4}, {gcn.DsWriteB32, gcn.DsWrite2B32, gcn.DsWrite2st64B32, 4},
	{gcn.DsReadB64, gcn.DsRead2B64, gcn.DsRead2st64B64, 8}, {gcn.DsWriteB64, gcn.DsWrite2B64, gcn.DsWrite2st64B64, 8},
}

const (
	farUnit    = 64 // the far forms count in this many elements
	pairWindow = 48 // how far apart the two may be
)

// PairShared joins such accesses: loads where the first is, and stores where the second is.
func PairShared(f *Func) {
	for b := range f.mir.Blocks {
		body, paired := f.mir.Blocks[b].Body, false
		for i := range body {
			if gcn.Describe(body[i].Op).Format == gcn.DS && body[i].Memory != 0 {
				paired = f.pairFirst(body[i:min(len(body), i+pairWindow)]) || paired
			}
		}
		if paired {
			f.dropRemoved(b)
		}
	}
}

// dropRemoved keeps the Entry, whose Op is the same as that of a removed instruction.
func (f *Func) dropRemoved(block int) {
	body, first := f.mir.Blocks[block].Body, 0
	if block == 0 {
		first = 1
	}
	rest := slices.DeleteFunc(body[first:], func(in mir.Instr) bool { return in.Op == removed })
	f.mir.Blocks[block].Body = body[:first+len(rest)]
}

func (f *Func) pairFirst(window []mir.Instr) bool {
	first := &window[0]
	at := slices.IndexFunc(pairedForms[:], func(form pairedForm) bool { return form.single == first.Op })
	if at < 0 {
		return false
	}
	for j := 1; j < len(window); j++ {
		second := &window[j]
		if blockedBy(second) != 0 {
			return false
		}
		if second.Op != first.Op || second.Memory != first.Memory || !f.sameAddress(first, second) {
			continue
		}
		stays, moves := first, second
		if first.NumDefs == 0 {
			stays, moves = second, first
		}
		if both, fits := f.pair(pairedForms[at], first, second); fits && !f.conflictsWithAny(moves, window[1:j]) {
			*stays, *moves = both, mir.Instr{Op: removed}
			return true
		}
	}
	return false
}

func (f *Func) conflictsWithAny(access *mir.Instr, others []mir.Instr) bool {
	for i := range others {
		other := &others[i]
		if other.Memory != 0 && (other.NumDefs == 0 || access.NumDefs == 0) && f.mayOverlap(access, other) {
			return true
		}
	}
	return false
}

func (f *Func) pair(form pairedForm, first, second *mir.Instr) (both mir.Instr, fits bool) {
	low, high := gcn.ByteOffset.Of(first), gcn.ByteOffset.Of(second)
	op, unit := form.near, form.bytes
	if max(low, high)/unit > 255 {
		op, unit = form.far, unit*farUnit
	}
	if low == high || (low|high)%unit != 0 || max(low, high)/unit > 255 ||
		f.memoryOf(first).Align() < uint64(form.bytes) {
		return both, false
	}
	if first.NumDefs > 0 {
		results := f.mir.Tuple(mir.Vector,
			slices.Concat(f.mir.Values(first.Operands[0]), f.mir.Values(second.Operands[0]))...)
		both = f.mir.NewInstr(op, 1, results, first.Uses()[0])
	} else {
		both = f.mir.NewInstr(op, 0, first.Uses()[0], first.Uses()[1], second.Uses()[1])
	}
	both.Memory, both.Pos = first.Memory, f.Source.Join(first.Pos, second.Pos)
	gcn.OffsetPair.Set(&both, gcn.NewOffsets(int(low/unit), int(high/unit)))
	return both, true
}
