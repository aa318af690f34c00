package gcn

// Generation is the major version of the instruction set.
type Generation uint8

// The generations that have chips in the table.
const (
	GFX7  Generation = 7
	GFX9  Generation = 9
	GFX11 Generation = 11
)

// Feature is a set of things that some chips have.
type Feature uint64

const (
	Insts16            Feature = 1 << iota // 16-bit arithmetic
	Packed                                 // two 16-bit lanes in one instruction
	True16                                 // the halves of a VGPR have names, and a 16-bit result keeps the other half
	SDWA                                   // short vector instructions can select bytes and halves
	MadF32                                 // v_mad_f32 and v_mac_f32, which flush denormals
	MadMix                                 // v_mad_mix_f32
	FmaMix                                 // v_fma_mix_f32
	FastFMA                                // v_fma_f32 runs at full rate
	FMAC                                   // v_fmac_f32 and v_xnor_b32
	Dot                                    // dot products
	AddNoCarry                             // vector additions that write no carry
	VOP3Literal                            // any vector instruction can take a literal
	InlineInv2Pi                           // 1/(2*pi) is an inline constant
	GlobalInsts                            // global_load and its kin; without them global memory is reached by flat
	FlatScratchInsts                       // the stack is reached by scratch_*, with no descriptor or set-up, and counted in bytes a lane
	FlatScratchPointer                     // flat_scratch holds an address, not a size and an offset
	ApertureRegs                           // SharedBase and PrivateBase
	SMEMByteOffsets                        // a scalar load's offset is in bytes, and may come with an SGPR
	PackedWorkItemIDs                      // a kernel gets all three ids in v0
	NullReg                                // Null
	XNACK                                  // a memory access may be replayed after a fault
	SRAMECC                                // a 16-bit load may overwrite the other half
	UnalignedGlobal                        // global and constant accesses need no alignment
	UnalignedLDS                           // nor do LDS accesses
	UnalignedScratch                       // nor do scratch accesses
	LDSNeedsM0                             // M0 bounds LDS addresses
	StoreCounter                           // stores count in vscnt, not vmcnt
	FlatInOrder                            // a flat access leaves each counter in order
	BarrierKeepsCounts                     // memory accesses may be pending at s_barrier
	DelayALU                               // s_delay_alu
	HardClauses                            // s_clause
	DualIssue                              // v_dual_*

	WaitStateHazards  // some pairs of instructions need others, or s_nop, between them
	VCCZBug           // a pending scalar load spoils vccz
	TransUseHazard    // the result of a transcendental is not interlocked
	MadForwardingBug  // the result of v_mad_u64_u32 may not overlap a source
	UserSGPRInitBug   // a kernel needs at least 16 user and system SGPRs
	TrapNopBug        // s_trap 2 does nothing while the wave is privileged
	ScratchSwizzleBug // a scratch access with a VGPR and an SGPR fails if their sum carries out of bit 1
)

// OffsetRange is the least and the greatest offset that an instruction encodes.
type OffsetRange struct{ Min, Max int32 }

// Chip is one processor.
type Chip struct {
	Name       string
	Generation Generation
	Features   Feature
	WaveSize   int
	MaxWaves   int // on one SIMD
	LDSSize    int // bytes for one work-group
	// A wave can name SGPRs and VGPRs registers. It takes them by granules from files that the
	// waves of a SIMD share. SGPRFile is 0 where SGPRs never limit the number of waves.
	SGPRs, SGPRFile, SGPRGranule int
	VGPRs, VGPRFile, VGPRGranule int
	ConstantBus                  int // scalar sources of one vector instruction, literals included
	DoubleCycles                 int // the cost of an f64 instruction, where full rate is 1
	MaxVMCount, MaxLGKMCount     int

	FlatOffsets, GlobalOffsets OffsetRange // the second also serves scratch_*
	SMEMOffsets                OffsetRange
}

const (
	gfx7Features = MadF32 | UnalignedGlobal | LDSNeedsM0 | WaitStateHazards | VCCZBug
	sinceGFX9    = Insts16 | Packed | FastFMA | AddNoCarry | InlineInv2Pi | GlobalInsts | FlatScratchPointer |
		ApertureRegs | SMEMByteOffsets | UnalignedGlobal | UnalignedLDS | UnalignedScratch
	gfx9Features  = sinceGFX9 | SDWA | MadF32 | XNACK | WaitStateHazards
	gfx11Features = sinceGFX9 | True16 | FmaMix | FMAC | Dot | VOP3Literal | FlatScratchInsts | PackedWorkItemIDs |
		NullReg | StoreCounter | FlatInOrder | BarrierKeepsCounts | DelayALU | HardClauses | DualIssue |
		TransUseHazard | MadForwardingBug | TrapNopBug | ScratchSwizzleBug
)

// Chips lists the supported processors. Callers must not change it.
var Chips = [...]Chip{
	gfx7("gfx700", 0, 16),
	gfx7("gfx701", FastFMA, 2),
	gfx7("gfx702", FastFMA, 8),
	gfx7("gfx703", 0, 16),
	gfx7("gfx704", 0, 16),
	gfx7("gfx705", 0, 16),
	gfx9("gfx900", MadMix, 16),
	gfx9("gfx902", MadMix, 16),
	gfx9("gfx904", FmaMix, 16),
	gfx9("gfx906", FmaMix|FMAC|Dot|SRAMECC, 2),
	gfx9("gfx909", MadMix, 16),
	gfx9("gfx90c", MadMix, 16),
	gfx11("gfx1100", UserSGPRInitBug, 1536, 24),
	gfx11("gfx1101", 0, 1536, 24),
	gfx11("gfx1102", UserSGPRInitBug, 1024, 16),
	gfx11("gfx1103", 0, 1024, 16),
}

func gfx7(name string, extra Feature, doubleCycles int) Chip {
	return Chip{
		Name: name, Generation: GFX7, Features: gfx7Features | extra, WaveSize: 64, MaxWaves: 10, LDSSize: 65536,
		SGPRs: 104, SGPRFile: 512, SGPRGranule: 8, VGPRs: 256, VGPRFile: 256, VGPRGranule: 4,
		ConstantBus: 1, DoubleCycles: doubleCycles, MaxVMCount: 15, MaxLGKMCount: 15,
		SMEMOffsets: OffsetRange{0, 1<<31 - 1},
	}
}

func gfx9(name string, extra Feature, doubleCycles int) Chip {
	return Chip{
		Name: name, Generation: GFX9, Features: gfx9Features | extra, WaveSize: 64, MaxWaves: 10, LDSSize: 65536,
		SGPRs: 102, SGPRFile: 800, SGPRGranule: 16, VGPRs: 256, VGPRFile: 256, VGPRGranule: 4,
		ConstantBus: 1, DoubleCycles: doubleCycles, MaxVMCount: 63, MaxLGKMCount: 15,
		FlatOffsets: OffsetRange{0, 4095}, GlobalOffsets: OffsetRange{-4096, 4095}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
	}
}

func gfx11(name string, extra Feature, vgprFile, vgprGranule int) Chip {
	return Chip{
		Name: name, Generation: GFX11, Features: gfx11Features | extra, WaveSize: 32, MaxWaves: 16, LDSSize: 65536,
		SGPRs: 106, SGPRGranule: 8, VGPRs: 256, VGPRFile: vgprFile, VGPRGranule: vgprGranule,
		ConstantBus: 2, DoubleCycles: 32, MaxVMCount: 63, MaxLGKMCount: 63,
		FlatOffsets: OffsetRange{0, 4095}, GlobalOffsets: OffsetRange{-4096, 4095}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
	}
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
	case Global, Scratch:
		r = c.GlobalOffsets
	case Buffer:
		r.Max = 4095
	}
	return int64(r.Min) <= offset && offset <= int64(r.Max)
}
