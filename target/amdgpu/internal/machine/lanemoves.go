package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// FoldLaneMoves lets a short instruction read another lane by itself, in place of the DPP move that feeds it.
// Each step of a sum across a wave then takes one instruction.
func FoldLaneMoves(f *Func) {
	var uses []int32
	for b := range f.mir.Blocks {
		body, folded := f.mir.Blocks[b].Body, false
		for i := range body {
			move := &body[i]
			if move.Op != gcn.VMovB32Dpp || !gcn.LanePattern.Of(move).WritesEveryLane() {
				continue
			}
			if uses == nil {
				uses = f.countUses()
			}
			if uses[f.mir.Values(move.Operands[0])[0]] == 1 &&
				f.foldIntoUser(move, body[i+1:min(len(body), i+pairWindow)]) {
				*move, folded = mir.Instr{Op: removed}, true
			}
		}
		if folded {
			f.dropRemoved(b)
		}
	}
}

// countUses returns how often each value is read.
func (f *Func) countUses() []int32 {
	uses := make([]int32, len(f.mir.Info))
	f.eachSelected(func(in *mir.Instr) {
		for v := range f.mir.ValuesIn(in.Uses()) {
			uses[v]++
		}
	})
	for _, block := range f.mir.Blocks {
		for _, phi := range block.Phis {
			for _, arg := range phi.Args {
				uses[arg]++
			}
		}
	}
	return uses
}

func (f *Func) foldIntoUser(move *mir.Instr, later []mir.Instr) bool {
	for i := range later {
		user := &later[i]
		if user.Op != removed && blockedBy(user) == allKinds { // it might change EXEC
			return false
		}
		at := slices.IndexFunc(user.Uses(), func(o mir.Operand) bool { return f.sameOperand(o, move.Operands[0]) })
		if at < 0 {
			continue
		}
		if !f.takesLanePattern(user) || at == 1 && !commuteShort(f.Chip, user) {
			return false
		}
		user.Uses()[0] = move.Uses()[0]
		user.Flags, user.Pos = user.Flags|gcn.FromLanes, f.Source.Join(user.Pos, move.Pos)
		gcn.LanePattern.Set(user, gcn.LanePattern.Of(move))
		return true
	}
	return false
}

// takesLanePattern reports whether an instruction is a short one on two VGPRs of 32 bits.
func (f *Func) takesLanePattern(in *mir.Instr) bool {
	info := gcn.Describe(in.Op)
	if info.Format != gcn.VOP2 || len(in.Operands) != 3 || !f.Chip.HasShort(in.Op) || !gcn.IsPlain(in) {
		return false
	}
	return info.HalfSources() == 0 && gcn.IsVGPR(&in.Operands[1]) && gcn.IsVGPR(&in.Operands[2])
}
