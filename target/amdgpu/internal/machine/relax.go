package machine

import (
	"strings"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// branchReach is how many bytes a signed 16-bit count of dwords spans in each direction.
const branchReach = 1<<17 - 4

// RelaxBranches replaces each branch that may not reach its target by a jump through a register pair.
// Sizes are upper bounds that count every branch as long, so one round is enough.
func RelaxBranches(f *Func) error {
	address, addresses := 0, make([]int, f.labels)
	for i := range f.code {
		if in := &f.code[i]; in.Op == gcn.Label {
			addresses[gcn.LabelNumber.Of(in)] = address
		} else {
			address += maxBytes(f, in)
		}
	}
	if address <= branchReach {
		return nil
	}
	address = 0
	for i := range f.code {
		in := &f.code[i]
		size := maxBytes(f, in)
		if gcn.Describe(in.Op).Is(gcn.Branches) &&
			max(addresses[targetOf(in)]-address, address+size-addresses[targetOf(in)]) > branchReach {
			first := len(f.out)
			emitLongBranch(f, in)
			f.locate(first, in.Pos)
		} else {
			f.out = append(f.out, *in)
		}
		address += size
	}
	f.finishPass()
	return f.checkTemporary()
}

func emitLongBranch(f *Func, branch *mir.Instr) {
	after := f.newLabel()
	if branch.Op != gcn.SBranch {
		f.emit(inverse(branch.Op), labelOperand(after))
	}
	gcn.LabelNumber.Set(f.emit(gcn.LongJump, mir.Regs(f.takeTemporary(), 2), branch.Uses()[0]), int32(after))
	f.emitLabel(after)
}

func maxBytes(f *Func, in *mir.Instr) int {
	const instruction, withLiteral = 4, 8
	switch info := gcn.Describe(in.Op); {
	case in.Op == gcn.Label:
		return 0
	case in.Op == gcn.InlineAsm:
		return maxAssemblyBytes(f.mir.Texts[gcn.AssemblyText.Of(in)])
	case in.Op == gcn.SymbolAddress:
		return 4*instruction + 2*withLiteral
	case info.Is(gcn.Branches):
		return 7*instruction + 2*withLiteral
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
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, ".") && !strings.HasSuffix(line, ":") {
			return branchReach
		}
		size += longestInstruction
	}
	return size
}
