package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// SGPRs are saved in the lanes of carrier VGPRs: first the waterfall's, then those that the prologue
// saves, then the spill slots. When the slots would take too many VGPRs, the last carrier is a window
// on to sheets in the frame, each of which holds one dword for every lane.

// carriers is the plan for the lanes.
type carriers struct {
	waterfall int // lanes from 0
	firstSlot int // the lane of scalar spill slot 0
	direct    int // lanes that are always in a VGPR
	sheets    int
}

// planCarriers returns how many VGPRs the lanes take.
func (f *allocator) planCarriers() int {
	c, wave := &f.carriers, f.Chip.WaveSize
	// Whether the frame pointer is set up may depend on vector spills, so it has a lane in reserve.
	saved := f.savedScalars(f.Frame.Base() == gcn.FramePointer)
	c.firstSlot = c.waterfall + saved.Count()
	c.direct = c.firstSlot + f.scalars.Slots
	count := func(lanes int) int { return alignUp(lanes, wave) / wave }
	// Calls keep at least an eighth of any budget.
	limit := max(f.MaxVGPRs/8, count(c.firstSlot+f.Chip.MaskSize())+1)
	if count(c.direct) <= limit {
		return count(c.direct)
	}
	// The last direct lanes hold EXEC while a sheet is moved.
	c.direct = (limit-1)*wave - f.Chip.MaskSize()
	c.sheets = count(c.firstSlot + f.scalars.Slots - c.direct)
	return limit
}

// transferScalar moves an SGPR to or from a lane.
func (f *lowering) transferScalar(d direction, r mir.Reg, lane int) {
	c := &f.carriers
	if lane < c.direct {
		f.transferLane(d, r, lane)
		return
	}
	lane -= c.direct
	if sheet := lane/f.Chip.WaveSize + 1; sheet != f.sheet {
		f.closeWindow()
		f.sheet = sheet
		f.transferSheet(toRegister)
	}
	f.transferLane(d, r, (len(f.vectors.Pinned)-1)*f.Chip.WaveSize+lane%f.Chip.WaveSize)
	f.sheetChanged = f.sheetChanged || d == toMemory
}

func (f *lowering) transferLane(d direction, r mir.Reg, lane int) {
	carrier, index := reg(f.vectors.Pinned[lane/f.Chip.WaveSize]), imm32(lane%f.Chip.WaveSize)
	if d == toMemory {
		f.emit(gcn.VWritelaneB32, carrier, reg(r), index, carrier)
	} else {
		f.emit(gcn.VReadlaneB32, reg(r), carrier, index)
	}
}

// closeWindow brings the frame up to date. It has to precede whatever may leave the block.
func (f *lowering) closeWindow() {
	if f.sheetChanged {
		f.sheetChanged = false
		f.transferSheet(toMemory)
	}
}

// transferSheet moves all the lanes of the window, whatever EXEC is. It keeps SCC, which may be live.
func (f *lowering) transferSheet(d direction) {
	c, exec := &f.carriers, f.Chip.Exec()
	for i := range int(exec.Size) {
		f.transferLane(toMemory, exec.Reg+mir.Reg(i), c.direct+i)
	}
	f.emit(gcn.SMovMask, exec, mir.Imm(-1))
	f.transferVector(d, f.vectors.Pinned[len(f.vectors.Pinned)-1], f.Frame.Base(), f.layout.sheets+4*(f.sheet-1))
	saved := mir.Regs(f.takeTemporary(), int(exec.Size))
	for i := range int(exec.Size) {
		f.transferLane(toRegister, saved.Reg+mir.Reg(i), c.direct+i)
	}
	f.emit(gcn.SMovMask, exec, saved)
	f.page = 0
}
