package gcn

// This file is the table of processors. Passes ask a row for features and fields, never for its name or generation.

const (
	gfx7Features = MadF32 | UnalignedGlobal | SpecialSGPRsInRange | LDSNeedsM0 | WaitStateHazards | VCCZBug
	sinceGFX9    = Insts16 | Packed | FastFMA | AddNoCarry | InlineInv2Pi | GlobalInsts | FlatScratchPointer |
		WideFlatScratch | ApertureRegs | SMEMByteOffsets | UnalignedGlobal | UnalignedLDS | UnalignedScratch
	gfx9Features = sinceGFX9 | SDWA | MadF32 | XNACK | SupportsXNACK | WaitStateHazards
	sinceGFX10   = sinceGFX9 | FMAC | VOP3Literal | NullReg | StoreCounter | FlatInOrder | BarrierKeepsCounts |
		WorkGroupProcessor | HardClauses
	// On gfx10 s_denorm_mode may not closely follow a float atomic. It never does: a VALU instruction lies between.
	gfx103Features = sinceGFX10 | SDWA | FlatScratchBySetreg
	gfx11Features  = sinceGFX10 | True16 | FlatScratchInsts | PackedWorkItemIDs | PrefetchField | DelayALU | DualIssue |
		TransUseHazard | MadForwardingBug | TrapNopBug
)

var (
	gcnCaches    = CachePolicies{VolatileLoad: GLC, NonTemporalLoad: GLC | SLC, NonTemporalStore: GLC | SLC, DeviceLoad: GLC}
	gfx103Caches = CachePolicies{VolatileLoad: GLC | DLC, NonTemporalLoad: SLC, NonTemporalStore: GLC | SLC, GroupLoad: GLC, DeviceLoad: GLC | DLC}
	gfx11Caches  = CachePolicies{
		VolatileLoad: GLC | DLC, VolatileStore: DLC, NonTemporalLoad: SLC | DLC, NonTemporalStore: GLC | SLC | DLC, GroupLoad: GLC, DeviceLoad: GLC,
	}

	gcnTiming  = Timing{CyclesPerIssue: 4, VectorMemory: 80, SharedMemory: 16, ScalarMemory: 10, VectorALU: 1}
	rdnaTiming = Timing{CyclesPerIssue: 1, VectorMemory: 320, SharedMemory: 40, ScalarMemory: 40, VectorALU: 5}
)

// Chips lists the supported processors. Callers must not change it.
var Chips = [...]Chip{
	gfx7("gfx700", 0, 16),
	gfx7("gfx701", FastFMA, 2),
	gfx7("gfx702", FastFMA, 8),
	gfx7("gfx703", 0, 16),
	gfx7("gfx704", 0, 16),
	gfx7("gfx705", 0, 16),
	gfx9("gfx900", 0, 16),
	gfx9("gfx902", 0, 16),
	gfx9("gfx904", 0, 16),
	gfx9("gfx906", FMAC|SupportsSRAMECC, 2),
	gfx9("gfx909", 0, 16),
	gfx9("gfx90c", 0, 16),
	gfx103("gfx1030"),
	gfx103("gfx1031"),
	gfx103("gfx1032"),
	gfx103("gfx1033"),
	gfx103("gfx1034"),
	gfx103("gfx1035"),
	gfx103("gfx1036"),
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
		SMEMOffsets:      OffsetRange{0, 1<<31 - 1},
		FlatScratchSGPRs: 4, WaveScratch: (1<<13 - 1) * 1024, Caches: gcnCaches, Timing: gcnTiming,
	}
}

func gfx9(name string, extra Feature, doubleCycles int) Chip {
	return Chip{
		Name: name, Generation: GFX9, Features: gfx9Features | extra, WaveSize: 64, MaxWaves: 10, LDSSize: 65536,
		SGPRs: 102, SGPRFile: 800, SGPRGranule: 16, VGPRs: 256, VGPRFile: 256, VGPRGranule: 4,
		ConstantBus: 1, DoubleCycles: doubleCycles, MaxVMCount: 63, MaxLGKMCount: 15,
		FlatOffsets: OffsetRange{0, 4095}, GlobalOffsets: OffsetRange{-4096, 4095}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
		FlatScratchSGPRs: 6, WaveScratch: (1<<13 - 1) * 1024, Caches: gcnCaches, Timing: gcnTiming,
	}
}

func gfx103(name string) Chip {
	return Chip{
		Name: name, Generation: GFX10, Features: gfx103Features, WaveSize: 32, MaxWaves: 16, LDSSize: 65536,
		SGPRs: 106, SGPRGranule: 8, VGPRs: 256, VGPRFile: 1024, VGPRGranule: 16,
		ConstantBus: 2, DoubleCycles: 16, MaxVMCount: 63, MaxLGKMCount: 63,
		FlatOffsets: OffsetRange{0, 2047}, GlobalOffsets: OffsetRange{-2048, 2047}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
		WaveScratch: (1<<13 - 1) * 1024, CacheLine: 64, Caches: gfx103Caches, Timing: rdnaTiming,
	}
}

func gfx11(name string, extra Feature, vgprFile, vgprGranule int) Chip {
	return Chip{
		Name: name, Generation: GFX11, Features: gfx11Features | extra, WaveSize: 32, MaxWaves: 16, LDSSize: 65536,
		SGPRs: 106, SGPRGranule: 8, VGPRs: 256, VGPRFile: vgprFile, VGPRGranule: vgprGranule,
		ConstantBus: 2, DoubleCycles: 32, MaxVMCount: 63, MaxLGKMCount: 63,
		FlatOffsets: OffsetRange{0, 4095}, GlobalOffsets: OffsetRange{-4096, 4095}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
		WaveScratch: (1<<15 - 1) * 256, CacheLine: 128, Caches: gfx11Caches, Timing: rdnaTiming,
	}
}
