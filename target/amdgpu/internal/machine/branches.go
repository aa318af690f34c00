package machine

import (
	"strings"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// removed marks an instruction that the next sweep drops. Lower leaves no real Entry.
const removed = mir.Entry

// maxSkipped is the most vector instructions that are cheaper to run with no lanes than to branch over.
const maxSkipped = 6

// SimplifyBranches shortens chains of jumps, drops branches that change nothing and code that
// nothing reaches, and inverts a conditional branch over a jump.
func (f *Func) SimplifyBranches() {
	f.markReferencedLabels()
	// Dropping unreachable jumps lets more branches fall through, so there are two rounds.
	for range 2 {
		if !f.simplifyBackwards() {
			return
		}
		f.sweep()
	}
}

// simplifyBackwards works from the end, so that what follows each branch is already final. A
// label's place becomes the index of the first instruction that runs after it.
func (f *Func) simplifyBackwards() (changed bool) {
	for i := range f.labels {
		f.labels[i].place = -1
	}
	next, afterNext := len(f.code), len(f.code)
	entered := false // whether a branch leads to next
	for i := len(f.code) - 1; i >= 0; i-- {
		in := &f.code[i]
		info := gcn.Describe(in.Op)
		switch {
		case in.Op == gcn.Label:
			f.labels[in.Offset].place = next
			entered = entered || f.labels[in.Offset].referenced
			continue
		case info.Format == gcn.SOP && !info.Is(gcn.SideEffects) && f.opAt(next) == gcn.SEndpgm:
			in.Op = removed
		case info.Is(gcn.Branches):
			changed = f.threadJump(in) || changed
			switch place := f.target(in).place; {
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

func (f *Func) opAt(index int) mir.Op {
	if index < 0 || index == len(f.code) {
		return removed
	}
	return f.code[index].Op
}

// threadJump sends a branch that leads to a jump straight to where that leads.
func (f *Func) threadJump(branch *mir.Instr) bool {
	place := f.target(branch).place
	if f.opAt(place) != gcn.SBranch {
		return false
	}
	branch.Uses()[0] = f.code[place].Uses()[0]
	return true
}

func (f *Func) doesNothingWithoutLanes(from, to int) bool {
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
func (f *Func) sweep() {
	f.markReferencedLabels()
	reachable := true
	for i := range f.code {
		in := &f.code[i]
		reachable = reachable || in.Op == gcn.Label && f.labels[in.Offset].referenced
		if reachable && in.Op != removed {
			f.out = append(f.out, *in)
			reachable = !gcn.Describe(in.Op).Is(gcn.Ends)
		}
	}
	f.finishPass()
	f.markReferencedLabels()
}

// inverse returns the conditional branch that is taken when op is not.
func inverse(op mir.Op) mir.Op {
	for _, pair := range [...][2]mir.Op{{gcn.SCbranchScc0, gcn.SCbranchScc1}, {gcn.SCbranchVccz, gcn.SCbranchVccnz}, {gcn.SCbranchExecz, gcn.SCbranchExecnz}} {
		if op == pair[0] || op == pair[1] {
			return pair[0] + pair[1] - op
		}
	}
	panic("machine: " + gcn.Describe(op).Name + " is not a conditional branch")
}

// branchReach is how many bytes a signed 16-bit count of dwords spans in each direction.
const branchReach = 1<<17 - 4

// RelaxBranches replaces each branch that may not reach its target by a jump through a register pair.
// Sizes are upper bounds that count every branch as long, so one round is enough.
func (f *Func) RelaxBranches() error {
	address := 0
	for i := range f.code {
		if in := &f.code[i]; in.Op == gcn.Label {
			f.labels[in.Offset].place = address
		} else {
			address += f.maxBytes(in)
		}
	}
	if address <= branchReach {
		return nil
	}
	address = 0
	for i := range f.code {
		in := &f.code[i]
		size := f.maxBytes(in)
		if gcn.Describe(in.Op).Is(gcn.Branches) && max(f.target(in).place-address, address+size-f.target(in).place) > branchReach {
			f.emitLongBranch(in)
		} else {
			f.out = append(f.out, *in)
		}
		address += size
	}
	f.finishPass()
	return f.checkTemporary()
}

func (f *Func) emitLongBranch(branch *mir.Instr) {
	after := f.newLabel()
	if branch.Op != gcn.SBranch {
		f.emit(inverse(branch.Op), labelOperand(after))
	}
	f.emit(gcn.LongJump, mir.Regs(f.takeTemporary(), 2), branch.Uses()[0]).Offset = int32(after)
	f.emitLabel(after)
}

func (f *Func) maxBytes(in *mir.Instr) int {
	const instruction, withLiteral = 4, 8
	switch info := gcn.Describe(in.Op); {
	case in.Op == gcn.Label:
		return 0
	case in.Op == gcn.InlineAsm:
		return maxAssemblyBytes(f.mir.Texts[in.Offset])
	case in.Op == gcn.SymbolAddress:
		return instruction + 2*withLiteral
	case info.Is(gcn.Branches):
		return 3*instruction + 2*withLiteral
	case info.Format == gcn.SOPP:
		return instruction
	case info.Format.IsVALU() && in.Flags&gcn.Short == 0 && f.Chip.Is(gcn.VOP3Literal), in.Flags&gcn.Dual != 0:
		return instruction + withLiteral
	}
	return withLiteral
}

// maxAssemblyBytes bounds the size of inline assembly. A directive may stand for any amount.
func maxAssemblyBytes(text string) (size int) {
	const longestInstruction = 20
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, ".") && !strings.HasSuffix(line, ":") {
			return branchReach
		}
		size += longestInstruction
	}
	return size
}
