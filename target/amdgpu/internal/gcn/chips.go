package gcn

// This file is the table of processors. Passes ask a row for features and fields, never for its name or family.
// The comments account for the hardware bugs that LLVM lists for each family, and that have no feature here.

const (
	gfx7Features = MadF32 | UnalignedGlobal | SpecialSGPRsInRange | LDSNeedsM0 | WaitStateHazards | VCCZBug
	sinceGFX9    = Insts16 | Packed | FastFMA | AddNoCarry | InlineInv2Pi | GlobalInsts | FlatScratchPointer |
		WideFlatScratch | ApertureRegs | SMEMByteOffsets | UnalignedGlobal | UnalignedLDS | UnalignedScratch
	// A negative offset on a scratch instruction faults on gfx9, so ScratchOffsets has
	// none. The bug of image gathers cannot arise.
	allGFX9      = sinceGFX9 | SDWA | XNACK | SupportsXNACK | WaitStateHazards
	gfx9Features = allGFX9 | MadF32
	deepLearning = FMAC | FMAMix | Dots | OlderDots | SupportsSRAMECC
	// With ECC a 16-bit load overwrites its whole register, but none is emitted. Waves of a group never span
	// compute units, since tgsplit is refused. The bug of gfx942's VOP1 conversions is in their rows.
	cdnaFeatures   = allGFX9 | deepLearning | Accumulators | PackedWorkItemIDs | BarrierKeepsCounts
	gfx90aFeatures = cdnaFeatures | MadF32 | ShiftAmountBug
	gfx94Features  = cdnaFeatures | FlatScratchInsts | ForwardingHazards | AgentAtomicsAnywhere | AtomicDenormals

	sinceGFX10 = sinceGFX9 | FMAC | FMAMix | VOP3Literal | NullReg | FlatInOrder | BarrierKeepsCounts |
		WorkGroupProcessor | HardClauses | Dots | RowShare
	// On gfx10 s_denorm_mode may not closely follow a float atomic. It never does: a VALU instruction lies between.
	gfx103Features = sinceGFX10 | SDWA | OlderDots | FlatScratchBySetreg
	sinceGFX11     = sinceGFX10 | LowShortHalves | FlatScratchInsts | PackedWorkItemIDs | PrefetchField | DelayALU |
		DualIssue |
		PermlaneHazard | AtomicDenormals
	// The bugs of images, of exports and their priority, and of LDS-direct loads cannot arise in compute code.
	// No scratch access has both an SGPR and a VGPR, whose low bits may not carry. No load writes half a register.
	allGFX11       = sinceGFX11 | True16 | Wave64Hazards
	gfx110Features = allGFX11 | TransUseHazard | MadForwardingBug | TrapNopBug
	gfx115Features = allGFX11 | ScalarFloats
	gfx12Features  = sinceGFX11 | ScalarFloats | Float8 | ArchitectedGroupIDs | NoIEEEMode | RegisterSOffset |
		UnorderedLoadWrites |
		UnsignedPC | AgentAtomicsAnywhere | SGPRReadHazard | WaitBeforeSystemStore
)

var (
	// By Traffic: vector loads, vector stores, LDS, scalar loads.
	gfx7Counters  = Counters{[...]Counter{VMCount, VMCount, LGKMCount, LGKMCount}, [...]uint8{15, 15, 1, 1}}
	gfx9Counters  = Counters{[...]Counter{VMCount, VMCount, LGKMCount, LGKMCount}, [...]uint8{63, 15, 1, 1}}
	rdnaCounters  = Counters{[...]Counter{VMCount, StoreCount, LGKMCount, LGKMCount}, [...]uint8{63, 63, 1, 1}}
	gfx12Counters = Counters{[...]Counter{VMCount, StoreCount, LGKMCount, ScalarCount}, [...]uint8{63, 63, 1, 1}}

	gcnTiming = Timing{
		CyclesPerIssue: 4, VectorMemory: 80, SharedMemory: 16, ScalarMemory: 10, VectorALU: 1, CachedNear: 12,
	}
	rdnaTiming = Timing{
		CyclesPerIssue: 1, VectorMemory: 320, SharedMemory: 40, ScalarMemory: 40, VectorALU: 5, CachedNear: 48,
	}
)

// Chips lists the supported processors. Callers must not change it.
var Chips = [...]Chip{
	gfx7("gfx700", 0x22, 0, 16),
	gfx7("gfx701", 0x23, FastFMA, 2),
	gfx7("gfx702", 0x24, FastFMA, 8),
	gfx7("gfx703", 0x25, 0, 16),
	gfx7("gfx704", 0x26, 0, 16),
	gfx7("gfx705", 0x3b, 0, 16),
	gfx9("gfx9-generic", 0x51, Generic, 16),
	gfx9("gfx900", 0x2c, 0, 16),
	gfx9("gfx902", 0x2d, 0, 16),
	gfx9("gfx904", 0x2e, FMAMix, 16),
	gfx9("gfx909", 0x31, 0, 16),
	gfx9("gfx90c", 0x32, 0, 16),
	gfx9("gfx906", 0x2f, deepLearning, 2),
	cdna("gfx90a", 0x3f, GFX90A, gfx90aFeatures, gfx90aCaches),
	cdna("gfx9-4-generic", 0x5f, GFX942, gfx94Features|Generic, gfx942Caches),
	cdna("gfx942", 0x4c, GFX942, gfx94Features|Float8, gfx942Caches),
	gfx103("gfx10-3-generic", 0x53, Generic),
	gfx103("gfx1030", 0x36, 0),
	gfx103("gfx1031", 0x37, 0),
	gfx103("gfx1032", 0x38, 0),
	gfx103("gfx1033", 0x39, 0),
	gfx103("gfx1034", 0x3e, 0),
	gfx103("gfx1035", 0x3d, 0),
	gfx103("gfx1036", 0x45, 0),
	gfx11("gfx11-generic", 0x54, gfx110Features|UserSGPRInitBug|Generic, 1024),
	gfx11("gfx1100", 0x41, gfx110Features|UserSGPRInitBug, 1536),
	gfx11("gfx1101", 0x46, gfx110Features, 1536),
	gfx11("gfx1102", 0x47, gfx110Features|UserSGPRInitBug, 1024),
	gfx11("gfx1103", 0x44, gfx110Features, 1024),
	gfx11("gfx1150", 0x43, gfx115Features, 1024),
	gfx11("gfx1151", 0x4a, gfx115Features, 1536),
	gfx11("gfx1152", 0x55, gfx115Features, 1024),
	gfx11("gfx1153", 0x58, gfx115Features, 1024),
	gfx12("gfx12-generic", 0x59, Generic),
	gfx12("gfx1200", 0x48, 0),
	gfx12("gfx1201", 0x4e, 0),
}

// Each family starts from an earlier one, and states what differs.

func gfx7(name string, number uint8, extra Feature, doubleCycles int) Chip {
	return Chip{
		Name: name, Number: number, Family: GFX7, Features: gfx7Features | extra, WaveSize: 64, MaxWaves: 10,
		LDSSize: 65536,
		SGPRs:   104, SGPRFile: 512, SGPRGranule: 8, VGPRs: 256, VGPRFile: 256, VGPRGranule: 4,
		ConstantBus: 1, DoubleCycles: doubleCycles, Counters: gfx7Counters,
		BufferOffsets: OffsetRange{0, 4095}, SMEMOffsets: OffsetRange{0, 1<<31 - 1},
		FlatScratchSGPRs: 4, WaveScratch: (1<<13 - 1) * 1024, Caches: gcnCaches, Timing: gcnTiming,
	}
}

func gfx9(name string, number uint8, extra Feature, doubleCycles int) Chip {
	c := gfx7(name, number, 0, doubleCycles)
	c.Family, c.Features, c.Counters = GFX900, gfx9Features|extra, gfx9Counters
	c.SGPRs, c.SGPRFile, c.SGPRGranule, c.FlatScratchSGPRs = 102, 800, 16, 6
	c.FlatOffsets, c.ScratchOffsets = OffsetRange{0, 4095}, OffsetRange{0, 4095}
	c.GlobalOffsets, c.SMEMOffsets = OffsetRange{-4096, 4095}, OffsetRange{0, 1<<20 - 1}
	return c
}

func cdna(name string, number uint8, family Family, features Feature, caches CachePolicies) Chip {
	c := gfx9(name, number, 0, 1)
	c.Family, c.Features, c.Caches = family, features, caches
	c.MaxWaves, c.VGPRFile, c.VGPRGranule = 8, 512, 8
	c.CacheLine, c.LinesAhead = 64, 16
	return c
}

func gfx103(name string, number uint8, extra Feature) Chip {
	c := gfx9(name, number, 0, 16)
	c.Family = GFX10
	c.Features = gfx103Features | extra
	c.Counters = rdnaCounters
	c.Caches = gfx103Caches
	c.Timing = rdnaTiming
	c.WaveSize, c.HasWave64, c.MaxWaves, c.VGPRFile, c.VGPRGranule = 32, true, 16, 1024, 16
	c.SGPRs, c.SGPRFile, c.SGPRGranule, c.FlatScratchSGPRs, c.ConstantBus = 106, 0, 8, 0, 2
	c.FlatOffsets, c.GlobalOffsets = OffsetRange{0, 2047}, OffsetRange{-2048, 2047}
	c.CacheLine, c.LinesAhead = 64, 3
	return c
}

func gfx11(name string, number uint8, features Feature, vgprFile int) Chip {
	c := gfx103(name, number, 0)
	c.Family, c.Features, c.Caches = GFX11, features, gfx11Caches
	c.VGPRFile, c.VGPRGranule, c.DoubleCycles = vgprFile, vgprFile/64, 32
	c.FlatOffsets = OffsetRange{0, 4095}
	c.GlobalOffsets = OffsetRange{-4096, 4095}
	c.ScratchOffsets = OffsetRange{-4096, 4095}
	c.WaveScratch, c.CacheLine = (1<<15-1)*256, 128
	return c
}

// gfx12 could have more scratch, but ops.MaxStackBits bounds it.
func gfx12(name string, number uint8, extra Feature) Chip {
	c, far := gfx11(name, number, gfx12Features|extra, 1536), OffsetRange{0, 1<<23 - 1}
	c.Family, c.Counters, c.Caches = GFX12, gfx12Counters, gfx12Caches
	c.FlatOffsets, c.ScratchOffsets, c.BufferOffsets, c.SMEMOffsets = far, far, far, far
	c.GlobalOffsets = OffsetRange{-1 << 23, far.Max}
	return c
}
