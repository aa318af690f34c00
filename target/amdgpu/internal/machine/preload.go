package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Preload says that a kernel's first arguments arrive in SGPRs.
type Preload struct {
	First, Segment mir.Reg // Segment holds the address that they come from
	Dwords         int
}

// AddPreloadHeader loads those arguments by hand.
// Firmware that can preload them starts 256 bytes later, and older firmware here.
func AddPreloadHeader(f *Func) {
	p := f.Preload
	if p.Dwords == 0 {
		return
	}
	for done := 0; done < p.Dwords; {
		first, size := p.First+mir.Reg(done), 8
		for size > p.Dwords-done || int(first)%min(size, 4) != 0 {
			size /= 2
		}
		op, _ := f.Chip.Access(gcn.SMEM, gcn.Load, 4*size, true)
		gcn.ByteOffset.Set(f.emit(op, mir.Regs(first, size), mir.Regs(p.Segment, 2), mir.Operand{}), int32(4*done))
		done += size
	}
	gcn.WaitCounts.Set(f.emit(gcn.SWaitcnt), gcn.NewCounts(gcn.NoWait, 0))
	start := f.newLabel()
	f.emit(gcn.SBranch, labelOperand(start))
	f.emit(gcn.Align, mir.Imm(8))
	f.emitLabel(start)
	f.out = append(f.out, f.code...)
	f.finishPass()
}
