package gcn

import "minillc/internal/core/mir"

// The special registers. Where chips encode one differently, it has a number that is free on all.
const (
	VCC                mir.Reg = 106
	FlatScratch        mir.Reg = 108
	TrapTemporary      mir.Reg = 110 // ttmp2, which only a privileged wave can write
	GroupIDsYZ         mir.Reg = 115 // ttmp7, with ArchitectedGroupIDs: y in the low half and z in the high one
	GroupIDInTemporary mir.Reg = 117 // ttmp9: x
	M0                 mir.Reg = 124
	Null               mir.Reg = 125 // reads as zero and discards what is written; needs NullReg
	EXEC               mir.Reg = 126
	// SharedBase and PrivateBase must be read as pairs, whose high dword is the aperture.
	SharedBase  mir.Reg = 235
	PrivateBase mir.Reg = 237
)

// The registers that the call ABI gives a role.
const (
	ScratchDescriptor mir.Reg = 0 // four SGPRs, on chips without FlatScratchInsts
	DispatchPtr       mir.Reg = 4
	QueuePtr          mir.Reg = 6
	ImplicitArgPtr    mir.Reg = 8
	DispatchID        mir.Reg = 10
	GroupIDX          mir.Reg = 12 // then Y and Z
	LDSKernelID       mir.Reg = 15
	TailCallee        mir.Reg = 28 // a pair that no epilogue touches
	ReturnAddress     mir.Reg = 30
	StackPointer      mir.Reg = 32
	FramePointer      mir.Reg = 33
	BasePointer       mir.Reg = 34 // the stack pointer on entry, in a function that realigns its frame
	WorkItemIDs       mir.Reg = mir.FirstVector + 31

	NumArgumentVGPRs = 31
	NumResultVGPRs   = 32
	StackAlignment   = 16 // bytes a lane
)

// S returns SGPR n.
func S(n int) mir.Reg { return mir.FirstScalar + mir.Reg(n) }

// V returns VGPR n.
func V(n int) mir.Reg { return mir.FirstVector + mir.Reg(n) }

// A returns AGPR n. The allocator knows nothing of those.
func A(n int) mir.Reg { return FirstAccumulator + mir.Reg(n) }

// FirstAccumulator follows the VGPRs.
const FirstAccumulator mir.Reg = mir.NumRegs

// CallerSavedAGPRs is how many, from a0, a function may change without saving them.
const CallerSavedAGPRs = 32

// Exec returns EXEC as an operand as wide as the chip's lane masks.
func (c *Chip) Exec() mir.Operand { return mir.Regs(EXEC, c.MaskSize()) }

// Vcc returns VCC as an operand as wide as the chip's lane masks.
func (c *Chip) Vcc() mir.Operand { return mir.Regs(VCC, c.MaskSize()) }

// CalleeSaved reports whether a call leaves r as it was. The call itself overwrites ReturnAddress.
func CalleeSaved(r mir.Reg) bool {
	if r >= mir.FirstVector {
		return r >= V(40) && r&8 != 0
	}
	return r >= StackPointer && r < VCC && (r&8 == 0 || r >= S(96))
}

// The hardware registers that s_getreg_b32 and s_setreg_b32 reach.
const (
	HWMode             = 1
	HWFlatScratchLow   = 20
	HWFlatScratchHigh  = 21
	HWShaderCyclesHigh = 30 // on gfx12, where the low one has 32 bits
	HWShaderCycles     = 29 // 20 bits
)

// HWField returns the operand of s_getreg_b32 and s_setreg_b32 that names some bits of a hardware register.
func HWField(register, firstBit, bits int) mir.Operand {
	return mir.Imm(int64(register | firstBit<<6 | (bits-1)<<11))
}

// The messages of s_sendmsg and s_sendmsg_rtn_b32.
const (
	MessageInterrupt   = 1
	MessageGetDoorbell = 128
	MessageGetRealTime = 131
)

// The operands of s_waitcnt_depctr that wait for one thing. Several are joined by and.
const (
	AwaitVGPRWrites     = 0x0f9f // va_vdst(0)
	AwaitVALUSGPRWrites = 0xf19f // va_sdst(0)
	AwaitVALUVCCWrites  = 0xff9d // va_vcc(0)
	AwaitSALUWrites     = 0xff9e // sa_sdst(0)
	AwaitNothing        = 0xff9f
)

// The operand of s_set_gpr_idx_on says to what the index is added.
const (
	IndexSource      = 1
	IndexDestination = 8
)
