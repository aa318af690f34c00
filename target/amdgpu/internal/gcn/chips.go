package gcn

import "minillc/internal/core/mir"

// This file is the table of processors. Passes ask a row for features and fields, never for its name or family.

const (
	gfx7Features = MadF32 | UnalignedGlobal | SpecialSGPRsInRange | LDSNeedsM0 | WaitStateHazards | VCCZBug
	sinceGFX9    = Insts16 | Packed | FastFMA | AddNoCarry | InlineInv2Pi | GlobalInsts | FlatScratchPointer |
		WideFlatScratch | ApertureRegs | SMEMByteOffsets | UnalignedGlobal | UnalignedLDS | UnalignedScratch
	gfx9Features = sinceGFX9 | SDWA | MadF32 | XNACK | SupportsXNACK | WaitStateHazards
	sinceGFX10   = sinceGFX9 | FMAC | VOP3Literal | NullReg | FlatInOrder | BarrierKeepsCounts |
		WorkGroupProcessor | HardClauses | Dots | RowShare | HasDLC
	// On gfx10 s_denorm_mode may not closely follow a float atomic. It never does: a VALU instruction lies between.
	gfx103Features = sinceGFX10 | SDWA | OlderDots | FlatScratchBySetreg
	gfx11Features  = sinceGFX10 | True16 | FlatScratchInsts | PackedWorkItemIDs | PrefetchField | DelayALU | DualIssue |
		TransUseHazard | PermlaneHazard | MadForwardingBug | TrapNopBug
)

var (
	// By Traffic: vector loads, vector stores, LDS, scalar loads.
	gfx7Counters = Counters{[...]Counter{VMCount, VMCount, LGKMCount, LGKMCount}, [...]uint8{15, 15, 1}}
	gfx9Counters = Counters{[...]Counter{VMCount, VMCount, LGKMCount, LGKMCount}, [...]uint8{63, 15, 1}}
	rdnaCounters = Counters{[...]Counter{VMCount, StoreCount, LGKMCount, LGKMCount}, [...]uint8{63, 63, 1}}

	gcnCaches = CachePolicies{
		VolatileLoad: GLC, NonTemporalLoad: GLC | SLC, NonTemporalStore: GLC | SLC, DeviceLoad: GLC,
		DeviceAcquire: [2]mir.Op{BufferWbinvl1Vol},
	}
	gfx103Caches = CachePolicies{
		VolatileLoad: GLC | DLC, NonTemporalLoad: SLC, NonTemporalStore: GLC | SLC, GroupLoad: GLC, DeviceLoad: GLC | DLC,
		GroupAcquire: [2]mir.Op{BufferGl0Inv}, DeviceAcquire: [2]mir.Op{BufferGl1Inv, BufferGl0Inv},
	}
	gfx11Caches = CachePolicies{
		VolatileLoad: GLC | DLC, VolatileStore: DLC, NonTemporalLoad: SLC | DLC, NonTemporalStore: GLC | SLC | DLC,
		GroupLoad: GLC, DeviceLoad: GLC,
		GroupAcquire: [2]mir.Op{BufferGl0Inv}, DeviceAcquire: [2]mir.Op{BufferGl1Inv, BufferGl0Inv},
	}

	gcnTiming  = Timing{CyclesPerIssue: 4, VectorMemory: 80, SharedMemory: 16, ScalarMemory: 10, VectorALU: 1, CachedNear: 12}
	rdnaTiming = Timing{CyclesPerIssue: 1, VectorMemory: 320, SharedMemory: 40, ScalarMemory: 40, VectorALU: 5, CachedNear: 48}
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
	gfx9("gfx906", FMAC|Dots|OlderDots|SupportsSRAMECC, 2),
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
		Name: name, Family: GFX7, Features: gfx7Features | extra, WaveSize: 64, MaxWaves: 10, LDSSize: 65536,
		SGPRs: 104, SGPRFile: 512, SGPRGranule: 8, VGPRs: 256, VGPRFile: 256, VGPRGranule: 4,
		ConstantBus: 1, DoubleCycles: doubleCycles, Counters: gfx7Counters,
		SMEMOffsets:      OffsetRange{0, 1<<31 - 1},
		FlatScratchSGPRs: 4, WaveScratch: (1<<13 - 1) * 1024, Caches: gcnCaches, Timing: gcnTiming,
	}
}

func gfx9(name string, extra Feature, doubleCycles int) Chip {
	return Chip{
		Name: name, Family: GFX9, Features: gfx9Features | extra, WaveSize: 64, MaxWaves: 10, LDSSize: 65536,
		SGPRs: 102, SGPRFile: 800, SGPRGranule: 16, VGPRs: 256, VGPRFile: 256, VGPRGranule: 4,
		ConstantBus: 1, DoubleCycles: doubleCycles, Counters: gfx9Counters,
		FlatOffsets: OffsetRange{0, 4095}, GlobalOffsets: OffsetRange{-4096, 4095}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
		FlatScratchSGPRs: 6, WaveScratch: (1<<13 - 1) * 1024, Caches: gcnCaches, Timing: gcnTiming,
	}
}

func gfx103(name string) Chip {
	return Chip{
		Name: name, Family: GFX10, Features: gfx103Features, WaveSize: 32, MaxWaves: 16, LDSSize: 65536,
		SGPRs: 106, SGPRGranule: 8, VGPRs: 256, VGPRFile: 1024, VGPRGranule: 16,
		ConstantBus: 2, DoubleCycles: 16, Counters: rdnaCounters,
		FlatOffsets: OffsetRange{0, 2047}, GlobalOffsets: OffsetRange{-2048, 2047}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
		WaveScratch: (1<<13 - 1) * 1024, CacheLine: 64, Caches: gfx103Caches, Timing: rdnaTiming,
	}
}

func gfx11(name string, extra Feature, vgprFile, vgprGranule int) Chip {
	return Chip{
		Name: name, Family: GFX11, Features: gfx11Features | extra, WaveSize: 32, MaxWaves: 16, LDSSize: 65536,
		SGPRs: 106, SGPRGranule: 8, VGPRs: 256, VGPRFile: vgprFile, VGPRGranule: vgprGranule,
		ConstantBus: 2, DoubleCycles: 32, Counters: rdnaCounters,
		FlatOffsets: OffsetRange{0, 4095}, GlobalOffsets: OffsetRange{-4096, 4095}, SMEMOffsets: OffsetRange{0, 1<<20 - 1},
		WaveScratch: (1<<15 - 1) * 256, CacheLine: 128, Caches: gfx11Caches, Timing: rdnaTiming,
	}
}
