package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// A clause is a run of memory instructions of one kind.
type clause uint8

const (
	noClause clause = iota
	scalarClause
	vectorClause
)

func clauseKind(in *mir.Instr) clause {
	switch format := gcn.Describe(in.Op).Format; {
	case format == gcn.SMEM:
		return scalarClause
	case format.IsVMEM(), format == gcn.Cache:
		return vectorClause
	}
	return noClause
}

// ProtectClauses keeps the addresses of a run of accesses alive to its end. With xnack the chip may replay the
// whole run, so a load that overwrote one of them would need an s_nop before it.
func ProtectClauses(f *Func) {
	if !f.Chip.Is(gcn.XNACK) {
		return
	}
	for b := range f.mir.Blocks {
		f.mir.Blocks[b].Body = protectClauses(f.mir, f.mir.Blocks[b].Body)
	}
}

func protectClauses(code *mir.Func, body []mir.Instr) []mir.Instr {
	const maxRun = 8
	kind := func(i int) clause { return clauseKind(&body[i]) }
	var out []mir.Instr
	copied := 0
	for start, end := 0, 0; start < len(body); start = end {
		for end = start + 1; end < len(body) && kind(start) != noClause && kind(end) == kind(start); {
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
				out = code.NewInstrs(len(body) + len(body)/4)
			}
			keep := code.NewInstr(gcn.Keep, 0, uses...)
			keep.Pos = body[end-1].Pos
			out, copied = append(append(out, body[copied:end]...), keep), end
		}
	}
	if out == nil {
		return body
	}
	return append(out, body[copied:]...)
}
