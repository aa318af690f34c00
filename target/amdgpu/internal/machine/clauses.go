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
		f.mir.Blocks[b].Body = f.protectClauses(f.mir.Blocks[b].Body)
	}
}

func (f *Func) protectClauses(body []mir.Instr) []mir.Instr {
	var out []mir.Instr
	copied := 0
	for start, end := 0, 0; start < len(body); start = end {
		end = start + clauseLength(body[start:])
		uses := f.usesToKeep(body[start:end])
		if len(uses) == 0 {
			continue
		}
		if out == nil {
			out = f.mir.NewInstrs(len(body) + len(body)/4)
		}
		keep := f.mir.NewInstr(gcn.Keep, 0, uses...)
		keep.Pos = body[end-1].Pos
		out = append(out, body[copied:end]...)
		out = append(out, keep)
		copied = end
	}
	if out == nil {
		return body
	}
	return append(out, body[copied:]...)
}

// clauseLength returns how long the clause is that code starts with, or 1 if it starts with none.
func clauseLength(code []mir.Instr) int {
	kind, length := clauseKind(&code[0]), 1
	for kind != noClause && length < len(code) && clauseKind(&code[length]) == kind {
		length++
	}
	return length
}

// usesToKeep returns what the last accesses of a clause read. That must all be in registers at once, so
// it returns nothing if they would take over half: an s_nop is better than a function that does not fit.
func (f *Func) usesToKeep(run []mir.Instr) (uses []mir.Operand) {
	const maxRun = 8
	isLoad := func(in mir.Instr) bool { return in.NumDefs > 0 }
	if len(run) == 1 || !slices.ContainsFunc(run, isLoad) {
		return nil
	}
	var needed [len(mir.Banks)]int
	for _, in := range run[max(len(run)-maxRun, 0):] {
		for _, o := range in.Uses() {
			if o.Kind == mir.Virtual {
				uses = append(uses, o)
				needed[o.Bank] += int(o.Size)
			}
		}
	}
	if needed[mir.Scalar] > f.MaxSGPRs/2 || needed[mir.Vector] > f.MaxVGPRs/2 {
		return nil
	}
	return uses
}
