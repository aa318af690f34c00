package gcn

// Family is a version of the instruction set. Only the tables of instructions and of their encodings look at it.
// The generator of that table lists the families' names in the same order.
type Family uint8

const (
	GFX7 Family = iota
	GFX900
	GFX90A
	GFX942
	GFX10
	GFX11
	GFX12
	NumFamilies
)

// Feature is a set of things that some chips have.
type Feature uint64

const (
	Insts16              Feature = 1 << iota // 16-bit arithmetic
	Packed                                   // two 16-bit lanes in one instruction
	True16                                   // the halves of a VGPR have names
	LowShortHalves                           // a short 16-bit instruction reaches only v0 to v127
	SDWA                                     // short vector instructions can select bytes and halves
	MadF32                                   // v_mad_f32 and v_mac_f32, which flush denormals
	FastFMA                                  // v_fma_f32 runs at full rate
	FMAC                                     // v_fmac_f32 and v_xnor_b32
	FMAMix                                   // v_fma_mix_f32
	AddNoCarry                               // vector additions that write no carry
	VOP3Literal                              // any vector instruction can take a literal
	InlineInv2Pi                             // 1/(2*pi) is an inline constant
	GlobalInsts                              // global_load and its kin; without them global memory is reached by flat
	FlatScratchInsts                         // the stack is reached by scratch_*, with no descriptor or set-up, and counted in bytes a lane
	FlatScratchPointer                       // flat_scratch holds an address, not a size and an offset
	WideFlatScratch                          // a flat access of several dwords works on the stack
	FlatScratchBySetreg                      // flat_scratch is no SGPR, and only s_setreg_b32 writes it
	SpecialSGPRsInRange                      // vcc and flat_scratch are the last of the SGPRs that can be named
	ApertureRegs                             // SharedBase and PrivateBase
	SMEMByteOffsets                          // a scalar load's offset is in bytes, and may come with an SGPR
	PackedWorkItemIDs                        // a kernel gets all three ids in v0
	NullReg                                  // Null
	XNACK                                    // a memory access may be replayed after a fault
	SupportsXNACK                            // the driver can switch XNACK on or off, and a target ID can ask for either
	SupportsSRAMECC                          // and likewise the error correction of its memories
	UnalignedGlobal                          // global and constant accesses need no alignment
	UnalignedLDS                             // nor do LDS accesses
	UnalignedScratch                         // nor do scratch accesses
	LDSNeedsM0                               // M0 bounds LDS addresses
	FlatInOrder                              // a flat access leaves each counter in order
	BarrierKeepsCounts                       // memory accesses may be pending at s_barrier
	WorkGroupProcessor                       // a work-group may span two compute units, and the descriptor has fields for that and the wave size
	PrefetchField                            // the descriptor says how much code to fetch at the start
	Dots                                     // dot products of halves, and of unsigned bytes and nibbles
	OlderDots                                // and those of shorts, and of signed bytes and nibbles
	RowShare                                 // DPP has row_share and row_xmask in place of the patterns that span a wave
	ScalarFloats                             // the scalar unit computes on floats
	Float8                                   // conversions and products of 8-bit floats
	Accumulators                             // AGPRs, which lie after the VGPRs in one file; tuples start at even registers; arguments can be preloaded
	ArchitectedGroupIDs                      // every function finds the work-group's ids in ttmp9 and ttmp7
	NoIEEEMode                               // v_min and v_max always pass over a NaN, and the descriptor has no such bit
	RegisterSOffset                          // a buffer's base cannot be a constant
	UnorderedLoadWrites                      // two loads into one register may land in either order
	UnsignedPC                               // s_getpc_b64 does not extend the sign of its 48 bits
	AgentAtomicsAnywhere                     // an atomic in the device's scope works on any memory
	AtomicDenormals                          // a float atomic addition keeps denormals
	Generic                                  // it stands for a family, which needs version 6 of the code object
	DelayALU                                 // s_delay_alu
	HardClauses                              // s_clause
	DualIssue                                // v_dual_*

	WaitStateHazards      // some pairs of instructions need others, or s_nop, between them
	ForwardingHazards     // and more do, as results are forwarded late
	SGPRReadHazard        // an SGPR that the vector unit has read is not interlocked afterwards
	Wave64Hazards         // those of lane masks and of EXEC that gfx11 has in waves of 64
	ShiftAmountBug        // a 64-bit shift reads the register after its amount, which must be allocated
	WaitBeforeSystemStore // a store in the system's scope that is not atomic may pass earlier accesses
	VCCZBug               // a pending scalar load spoils vccz
	PermlaneHazard        // v_permlane may not follow a v_cmpx
	TransUseHazard        // the result of a transcendental is not interlocked
	MadForwardingBug      // the result of v_mad_u64_u32 may not overlap a source
	UserSGPRInitBug       // a kernel needs at least 16 user and system SGPRs
	TrapNopBug            // s_trap 2 does nothing while the wave is privileged
)

// OffsetRange is the least and the greatest offset that an instruction encodes.
type OffsetRange struct{ Min, Max int32 }

// Timing is what the scheduler and the cost model take things to last, in issues of a full-rate instruction.
type Timing struct {
	CyclesPerIssue                                      int32
	VectorMemory, SharedMemory, ScalarMemory, VectorALU int32
	// CachedNear is for a scalar load or an LDS access in the best case, which is what the cost model reports.
	CachedNear int32
}

// Chip is one processor.
type Chip struct {
	Name     string
	Number   uint8 // that names it in the header of an ELF file
	Family   Family
	Features Feature
	WaveSize int
	MaxWaves int // on one SIMD
	LDSSize  int // bytes for one work-group
	// A wave can name SGPRs and VGPRs registers. It takes them by granules from files that the
	// waves of a SIMD share. SGPRFile is 0 where SGPRs never limit the number of waves.
	SGPRs, SGPRFile, SGPRGranule int
	VGPRs, VGPRFile, VGPRGranule int
	FlatScratchSGPRs             int  // how many SGPRs a kernel takes for flat_scratch and the special ones before it
	HasWave64                    bool // beside its usual waves of 32
	WaveScratch                  int  // the most bytes of scratch that a wave can have
	CacheLine, LinesAhead        int  // bytes of code, and how many such lines are fetched ahead
	ConstantBus                  int  // scalar sources of one vector instruction, literals included
	DoubleCycles                 int  // the cost of an f64 instruction, where full rate is 1

	FlatOffsets, GlobalOffsets, ScratchOffsets, BufferOffsets, SMEMOffsets OffsetRange

	Counters Counters
	Caches   CachePolicies
	Timing   Timing
}

// FindChip returns the processor with a name, or nil.
func FindChip(name string) *Chip {
	for i := range Chips {
		if Chips[i].Name == name {
			return &Chips[i]
		}
	}
	return nil
}

// InWave64 returns the chip as it is with waves of 64, each register of which takes two of the file's.
func (c Chip) InWave64() Chip {
	c.WaveSize, c.VGPRFile, c.VGPRGranule = 64, c.VGPRFile/2, c.VGPRGranule/2
	c.Features &^= DualIssue
	return c
}

// Is reports whether the chip has all of the features.
func (c *Chip) Is(features Feature) bool { return c.Features&features == features }

// MaskSize returns the dwords in a lane mask.
func (c *Chip) MaskSize() int { return c.WaveSize / 32 }

// StackScale returns how far the stack pointer moves for one byte of each lane's stack.
func (c *Chip) StackScale() int {
	if c.Is(FlatScratchInsts) {
		return 1
	}
	return c.WaveSize
}

// FitsOffset reports whether a memory format encodes a byte offset.
func (c *Chip) FitsOffset(format Format, offset int64) bool {
	var r OffsetRange
	switch format {
	case SMEM:
		if offset%4 != 0 {
			return false
		}
		r = c.SMEMOffsets
	case DS:
		r.Max = 65535
	case Flat:
		r = c.FlatOffsets
	case Global:
		r = c.GlobalOffsets
	case Scratch:
		r = c.ScratchOffsets
	case Buffer:
		r = c.BufferOffsets
	}
	return int64(r.Min) <= offset && offset <= int64(r.Max)
}
