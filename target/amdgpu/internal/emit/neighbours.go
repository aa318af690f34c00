package emit

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// This file is about accesses that end up next to each other.

// protectClauses keeps the addresses of a run of accesses alive to its end. The chip may replay the
// whole run, so a load that overwrote one of them would need an s_nop before it.
func protectClauses(e *builder, body []mir.Instr) []mir.Instr {
	const maxRun = 8
	kind := func(i int) int {
		switch format := gcn.Describe(body[i].Op).Format; {
		case format == gcn.SMEM:
			return 1
		case format.IsVMEM():
			return 2
		}
		return 0
	}
	var out []mir.Instr
	copied := 0
	for start, end := 0, 0; start < len(body); start = end {
		for end = start + 1; end < len(body) && kind(start) != 0 && kind(end) == kind(start); {
			end++
		}
		if run := body[start:end]; len(run) > 1 && slices.ContainsFunc(run, func(in mir.Instr) bool { return in.NumDefs > 0 }) {
			var uses []mir.Operand
			for _, in := range run[max(len(run)-maxRun, 0):] {
				for _, o := range in.Uses() {
					if o.Kind == mir.Virtual {
						uses = append(uses, o)
					}
				}
			}
			if out == nil {
				out = e.code.NewInstrs(len(body) + len(body)/4)
			}
			out, copied = append(append(out, body[copied:end]...), e.code.NewInstr(gcn.Keep, 0, uses...)), end
		}
	}
	if out == nil {
		return body
	}
	return append(out, body[copied:]...)
}

// pairShared joins the last two instructions if they are dword accesses of LDS through one
// register, whose offsets an instruction with two addresses can hold. Both must be plain.
func (e *accessor) pairShared() {
	out := *e.out
	if len(out) < 2 {
		return
	}
	first, second := &out[len(out)-2], &out[len(out)-1]
	if first.Op != second.Op || first.Op != gcn.DsReadB32 && first.Op != gcn.DsWriteB32 ||
		e.code.Values(first.Uses()[0])[0] != e.code.Values(second.Uses()[0])[0] {
		return
	}
	firstOffset, secondOffset := gcn.ByteOffset.Of(first), gcn.ByteOffset.Of(second)
	if firstOffset == secondOffset {
		return
	}
	for _, form := range [...]struct {
		unit        int32
		read, write mir.Op
	}{{4, gcn.DsRead2B32, gcn.DsWrite2B32}, {256, gcn.DsRead2st64B32, gcn.DsWrite2st64B32}} {
		if (firstOffset|secondOffset)%form.unit != 0 || max(firstOffset, secondOffset)/form.unit > 255 {
			continue
		}
		var both mir.Instr
		if first.Op == gcn.DsReadB32 {
			results := e.code.Tuple(mir.Vector, e.code.Values(first.Defs()[0])[0], e.code.Values(second.Defs()[0])[0])
			both = e.code.NewInstr(form.read, 1, results, first.Uses()[0])
		} else {
			both = e.code.NewInstr(form.write, 0, first.Uses()[0], first.Uses()[1], second.Uses()[1])
		}
		gcn.OffsetPair.Set(&both, gcn.NewOffsets(int(firstOffset/form.unit), int(secondOffset/form.unit)))
		*e.out = out[:len(out)-2]
		e.append(both)
		return
	}
}
