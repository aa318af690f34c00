package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// removed marks an instruction that the next sweep drops. Lower leaves no real Entry.
const removed = mir.Entry

// maxSkipped is the most vector instructions that are cheaper to run with no lanes than to branch over.
const maxSkipped = 6

type branchSimplifier struct {
	*Func
	referenced []bool // by label
	places     []int  // by label: the index of the first instruction that runs after it, or -1 if it is not known yet
}

// SimplifyBranches shortens chains of jumps, drops branches that change nothing and code that
// nothing reaches, and inverts a conditional branch over a jump.
func SimplifyBranches(function *Func) {
	f := branchSimplifier{function, function.referencedLabels(), make([]int, function.labels)}
	// Dropping unreachable jumps lets more branches fall through, so there are two rounds.
	for range 2 {
		if !f.simplifyBackwards() {
			return
		}
		f.sweep()
	}
}

// simplifyBackwards works from the end, so that what follows each branch is already final.
func (f *branchSimplifier) simplifyBackwards() (changed bool) {
	for i := range f.places {
		f.places[i] = -1
	}
	next, afterNext := len(f.code), len(f.code)
	entered := false // whether a branch leads to next
	for i := len(f.code) - 1; i >= 0; i-- {
		in := &f.code[i]
		info := gcn.Describe(in.Op)
		switch {
		case in.Op == gcn.Label:
			f.places[gcn.LabelNumber.Of(in)] = next
			entered = entered || f.referenced[gcn.LabelNumber.Of(in)]
			continue
		case info.Format == gcn.SOP && !info.Is(gcn.SideEffects) && f.opAt(next) == gcn.SEndpgm:
			in.Op = removed
		case info.Is(gcn.Branches):
			changed = f.threadJump(in) || changed
			switch place := f.places[targetOf(in)]; {
			case place == next, in.Op == gcn.SCbranchExecz && f.doesNothingWithoutLanes(next, place):
				in.Op = removed
			case in.Op == gcn.SBranch && f.opAt(place) == gcn.SEndpgm:
				*in, changed = f.code[place], true
			case in.Op != gcn.SBranch && place == afterNext && !entered && f.opAt(next) == gcn.SBranch:
				in.Op, in.Uses()[0] = inverse(in.Op), f.code[next].Uses()[0]
				f.code[next].Op, next, changed = removed, afterNext, true
			}
		}
		if in.Op == removed {
			changed = true
			continue
		}
		next, afterNext, entered = i, next, false
	}
	return changed
}

func (f *branchSimplifier) opAt(index int) mir.Op {
	if index < 0 || index == len(f.code) {
		return removed
	}
	return f.code[index].Op
}

// threadJump sends a branch that leads to a jump straight to where that leads.
func (f *branchSimplifier) threadJump(branch *mir.Instr) bool {
	place := f.places[targetOf(branch)]
	if f.opAt(place) != gcn.SBranch {
		return false
	}
	branch.Uses()[0] = f.code[place].Uses()[0]
	return true
}

func (f *branchSimplifier) doesNothingWithoutLanes(from, to int) bool {
	if to < from || to-from > 3*maxSkipped {
		return false
	}
	cycles := 0
	for i := from; i < to; i++ {
		in := &f.code[i]
		if in.Op == gcn.Label || in.Op == removed {
			continue
		}
		if info := gcn.Describe(in.Op); !info.Format.IsVALU() || info.Is(gcn.CrossesLanes) || !gcn.IsVGPR(&in.Operands[in.NumDefs-1]) {
			return false
		}
		cycles += f.Chip.Cycles(in.Op)
	}
	return cycles <= maxSkipped
}

// sweep drops the removed instructions and those that no branch or fall-through reaches.
func (f *branchSimplifier) sweep() {
	f.referenced = f.referencedLabels()
	reachable := true
	for i := range f.code {
		in := &f.code[i]
		reachable = reachable || in.Op == gcn.Label && f.referenced[gcn.LabelNumber.Of(in)]
		if reachable && in.Op != removed {
			f.out = append(f.out, *in)
			reachable = !gcn.Describe(in.Op).Is(gcn.Ends)
		}
	}
	f.finishPass()
	f.referenced = f.referencedLabels()
}

// inverse returns the conditional branch that is taken when op is not.
func inverse(op mir.Op) mir.Op {
	for _, pair := range [...][2]mir.Op{{gcn.SCbranchScc0, gcn.SCbranchScc1}, {gcn.SCbranchVccz, gcn.SCbranchVccnz},
		{gcn.SCbranchExecz, gcn.SCbranchExecnz}} {
		if at := slices.Index(pair[:], op); at >= 0 {
			return pair[1-at]
		}
	}
	panic("machine: " + gcn.Describe(op).Name + " is not a conditional branch")
}
