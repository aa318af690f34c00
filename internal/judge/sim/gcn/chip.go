package gcn

import (
	"sync"

	"minillc/internal/judge/sim/gcn/alu"
)

// chip is everything in which processors differ.
type chip struct {
	major    int
	generic  string // the processor whose code runs on all of its family
	features alu.Features
	waveSize int
	sgprs    int
	counts   [counters]int64 // the largest value of each wait counter
	states   waitStates
	speed    speed

	packedIDs        bool // the three work-item ids share v0
	scratch          scratchSetup
	fixedSGPRs       bool // vcc needs no reserving
	fewestEntrySGPRs int
	keepsHighHalf    bool // every 16-bit result leaves the other half of its register alone

	accumulators          bool // there are AGPRs, tuples of VGPRs start at even ones, and arguments can be preloaded
	groupIDsInTemporaries bool // in ttmp9 and ttmp7
	fixedMode             bool // MODE has no IEEE bit, and always clamps as DX10 does

	nullRegister                 bool
	namesHalves                  bool // as in v0.h
	scalarSources                int  // of one VALU instruction
	longLiterals                 bool // the 64-bit encodings can hold a literal
	inlineInverseTwoPi           bool
	flatOffsets                  int64  // the first offset that a flat instruction cannot hold
	scratchRegisters             [2]int // the fewest and the most that address a scratch instruction
	bufferOffsets, scalarOffsets int64  // likewise
	scalarInDPP                  bool   // as the second source
	wholeVMCount                 bool   // in s_waitcnt's immediate, vmcnt is one field and not two

	dwordOffsets      bool // a scalar load's immediate counts dwords
	m0BoundsLDS       bool
	unalignedLocal    bool // LDS and scratch accept any alignment
	rangeChecksVAddr  bool // a scratch address in a VGPR must not be negative
	choosesRangeCheck bool // a buffer's descriptor says how
	flatServesGlobal  bool // there are no global instructions
	flatInOrder       bool
	storesCountApart  bool // in vscnt
	splitCounters     bool // scalar loads count apart too, and vector loads may write their registers in any order
	signedScratch     bool // the registers of a scratch address may be negative
	permutesHalves    bool // in a wave of 64, ds_permute and ds_bpermute stay within 32 lanes
	atomicsFlush      bool // an f32 addition outside LDS flushes denormals
	atomicsCrossPCIe  bool // all do, unless they have the system's scope
	swizzleCarryFault bool // scratch addressed by both a VGPR and an SGPR mishandles a carry out of bit 1

	xnack, sramecc   bool // the target ID can set these
	replays          bool // xnack is on, or may be
	halfLoadsClobber bool // sramecc is on, or may be

	stackTakesDwords  bool // a flat access that lands in scratch moves only its first dword correctly
	ignoresTrap       bool // s_trap 2 does nothing, since waves run privileged
	loadsSpoilVCCZ    bool
	halvesSpoilVCCZ   bool
	transUseHazard    bool
	permlaneHazard    bool
	wideMadForwarding bool
	lateForwarding    bool // gfx942's hazards between vector instructions
	shiftAmountFault  bool // a 64-bit shift by the last of eight VGPRs needs the next to be allocated
	exposesSGPRs      bool // see scalarhazards.go
	wave64Hazards     bool
}

// scratchSetup is how a kernel tells flat and scratch instructions where its wave's scratch is.
type scratchSetup uint8

const (
	offsetAndSize   scratchSetup = iota // it puts them in flat_scratch
	addressInSGPRs                      // it puts that in flat_scratch
	addressBySetreg                     // likewise, but only s_setreg reaches flat_scratch
	architected                         // the hardware knows, and there is no scratch descriptor either
)

// waitStates holds how many instructions must separate each hazardous pair.
type waitStates struct {
	sgprThenMemory, sgprThenLane, vccThenFmas int64 // after a VALU write
	vgprThenDPP, execThenDPP                  int64
	setregThenGetreg, setregThenSetreg        int64
	storeThenOverwrite                        int64
	m0ThenUse                                 int64
	floatAtomicThenDenormMode                 int64 // unless a VALU instruction or a wait comes between
}

// speed is in cycles, for one wave that has its SIMD to itself.
type speed struct {
	issue              int64            // of any instruction but a VALU one
	valu               [alu.Units]int64 // issue, by unit
	valuLatency        int64            // after issue, until a dependent instruction can start
	saluLatency        int64
	scalarFloatLatency int64
	takenBranch        int64
	scalarLoad         int64
	lds, vmem          int64
	perExtraDword      int64 // of a vector memory instruction
}

// gcnSpeed has a wave issue every fourth cycle. Doubles take the given multiple of that.
func gcnSpeed(fusedF32, double int64) speed {
	return speed{
		issue: 4, takenBranch: 16, scalarLoad: 40, lds: 64, vmem: 320, perExtraDword: 4,
		valu: [alu.Units]int64{
			alu.Simple: 4, alu.Wide: 8, alu.Multiplier: 16, alu.Transcendental: 16,
			alu.FusedF32: 4 * fusedF32, alu.Double: 4 * double, alu.DoubleTranscendental: 4 * max(double, 8),
		},
	}
}

// cdnaSpeed has doubles, 64-bit integers and multiplications at the full rate, as LLVM's SISchedule.td gives them.
func cdnaSpeed() speed {
	s := gcnSpeed(1, 1)
	s.valu[alu.Wide], s.valu[alu.Multiplier], s.valu[alu.Matrix], s.valu[alu.DoubleTranscendental] = 4, 4, 4, 16
	return s
}

// rdnaSpeed has a wave issue every cycle. Doubles take the given number.
func rdnaSpeed(double int64) speed {
	return speed{
		issue: 1, valuLatency: 4, saluLatency: 1, scalarFloatLatency: 3, takenBranch: 16, scalarLoad: 40, lds: 40,
		vmem: 320, perExtraDword: 1,
		valu: [alu.Units]int64{
			alu.Simple: 1, alu.Wide: 2, alu.Multiplier: 4, alu.Transcendental: 4,
			alu.FusedF32: 1, alu.Double: double, alu.DoubleTranscendental: 32, alu.Matrix: 32,
		},
	}
}

var (
	gfx7 = chip{
		major: 7, features: alu.GFX7, waveSize: 64, sgprs: 104, counts: [counters]int64{15, 15},
		speed: gcnSpeed(16, 16),
		states: waitStates{sgprThenLane: 4, vccThenFmas: 4, setregThenGetreg: 2, setregThenSetreg: 1,
			storeThenOverwrite: 1},
		scratch: offsetAndSize, scalarSources: 1, flatOffsets: 1, bufferOffsets: 1 << 12, scalarOffsets: 1 << 20,
		dwordOffsets: true, m0BoundsLDS: true, rangeChecksVAddr: true, flatServesGlobal: true,
		stackTakesDwords: true, loadsSpoilVCCZ: true, halvesSpoilVCCZ: true,
	}
	gfx9 = chip{
		major: 9, features: alu.GFX9, waveSize: 64, sgprs: 102, counts: [counters]int64{63, 15}, speed: gcnSpeed(1, 16),
		states: waitStates{
			sgprThenMemory: 5, sgprThenLane: 4, vccThenFmas: 4, vgprThenDPP: 2, execThenDPP: 5,
			setregThenGetreg: 2, setregThenSetreg: 2, storeThenOverwrite: 1, m0ThenUse: 1,
		},
		scratch: addressInSGPRs, scalarSources: 1, inlineInverseTwoPi: true, flatOffsets: 1 << 12,
		scratchRegisters: [2]int{1, 1},
		bufferOffsets:    1 << 12, scalarOffsets: 1 << 20, generic: "gfx9-generic",
		unalignedLocal: true, xnack: true, halvesSpoilVCCZ: true,
	}
	gfx10 = chip{
		major: 10, features: alu.GFX10 | alu.FmaMix | alu.DeepLearning | alu.DotsOfShorts, waveSize: 32, sgprs: 106,
		counts: [counters]int64{vmcnt: 63, lgkmcnt: 63, vscnt: 63},
		speed:  rdnaSpeed(16), states: waitStates{floatAtomicThenDenormMode: 3},
		scratch: addressBySetreg, fixedSGPRs: true, keepsHighHalf: true, nullRegister: true,
		scalarSources: 2, longLiterals: true, inlineInverseTwoPi: true, flatOffsets: 1 << 11,
		scratchRegisters: [2]int{0, 1},
		unalignedLocal:   true, flatInOrder: true, choosesRangeCheck: true, storesCountApart: true,
		bufferOffsets: 1 << 12, scalarOffsets: 1 << 20, permutesHalves: true, generic: "gfx10-3-generic",
	}
	gfx11 = chip{
		major: 11, features: alu.GFX11 | alu.FmaMix | alu.DeepLearning, waveSize: 32, sgprs: 106,
		counts: [counters]int64{vmcnt: 63, lgkmcnt: 63, vscnt: 63},
		speed:  rdnaSpeed(32), packedIDs: true, namesHalves: true, wholeVMCount: true,
		scratch: architected, fixedSGPRs: true, keepsHighHalf: true, nullRegister: true,
		scalarSources: 2, longLiterals: true, inlineInverseTwoPi: true, flatOffsets: 1 << 12,
		scratchRegisters: [2]int{0, 2},
		unalignedLocal:   true, flatInOrder: true, choosesRangeCheck: true, storesCountApart: true,
		swizzleCarryFault: true,
		transUseHazard:    true, permlaneHazard: true, wideMadForwarding: true, ignoresTrap: true,
		bufferOffsets: 1 << 12, scalarOffsets: 1 << 20, permutesHalves: true, wave64Hazards: true,
		generic: "gfx11-generic",
	}
)

// The later families state how they differ from an earlier one.

func cdna(features alu.Features) chip {
	c := gfx9.with(features | alu.FmaMix | alu.DeepLearning | alu.DotsOfShorts).at(cdnaSpeed()).correcting()
	c.accumulators, c.packedIDs = true, true
	return c
}

func gfx90a() chip {
	c := cdna(alu.GFX90A)
	c.generic, c.atomicsFlush, c.shiftAmountFault = "", true, true
	return c
}

func gfx942() chip {
	c := cdna(alu.GFX942)
	c.generic, c.scratch, c.scratchRegisters = "gfx9-4-generic", architected, [2]int{0, 2}
	c.lateForwarding, c.atomicsCrossPCIe, c.states.storeThenOverwrite = true, true, 2
	return c
}

func gfx115() chip {
	c := gfx11.with(alu.ScalarFloats)
	c.transUseHazard, c.wideMadForwarding, c.ignoresTrap, c.scalarInDPP = false, false, false, true
	return c
}

func gfx12() chip {
	c := gfx115().with(alu.GFX12)
	c.major, c.generic, c.counts[kmcnt], c.speed.valu[alu.Matrix] = 12, "gfx12-generic", 31, 16
	c.flatOffsets, c.bufferOffsets, c.scalarOffsets = 1<<23, 1<<23, 1<<23
	c.swizzleCarryFault, c.permutesHalves, c.wave64Hazards = false, false, false
	c.groupIDsInTemporaries, c.fixedMode, c.splitCounters, c.signedScratch = true, true, true, true
	c.atomicsCrossPCIe, c.exposesSGPRs = true, true
	return c
}

// inWave64 is an RDNA processor that runs each vector instruction on two halves of 32 lanes.
func (c chip) inWave64() chip {
	c.waveSize, c.fewestEntrySGPRs = 64, 0
	for unit := range alu.Matrix {
		c.speed.valu[unit] *= 2
	}
	return c
}

func (c chip) with(features alu.Features) chip { c.features |= features; return c }
func (c chip) at(s speed) chip                 { c.speed = s; return c }
func (c chip) correcting() chip                { c.sramecc = true; return c }
func (c chip) padded() chip                    { c.fewestEntrySGPRs = 16; return c }

var chips = sync.OnceValue(func() map[string]chip {
	return map[string]chip{
		"gfx700": gfx7, "gfx701": gfx7.at(gcnSpeed(1, 2)), "gfx702": gfx7.at(gcnSpeed(1, 8)),
		"gfx703": gfx7, "gfx704": gfx7, "gfx705": gfx7,

		"gfx900": gfx9.with(alu.MadMix), "gfx902": gfx9.with(alu.MadMix),
		"gfx909": gfx9.with(alu.MadMix), "gfx90c": gfx9.with(alu.MadMix),
		"gfx904": gfx9.with(alu.FmaMix),
		"gfx906": gfx9.with(alu.FmaMix | alu.DeepLearning | alu.DotsOfShorts).at(gcnSpeed(1, 2)).correcting(),

		"gfx1030": gfx10, "gfx1031": gfx10, "gfx1032": gfx10, "gfx1033": gfx10, "gfx1034": gfx10, "gfx1035": gfx10,
		"gfx1036": gfx10,

		"gfx1100": gfx11.padded(), "gfx1101": gfx11, "gfx1102": gfx11.padded(), "gfx1103": gfx11,
		"gfx1150": gfx115(), "gfx1151": gfx115(), "gfx1152": gfx115(), "gfx1153": gfx115(),

		"gfx90a": gfx90a(), "gfx942": gfx942(), "gfx1200": gfx12(), "gfx1201": gfx12(),

		"gfx9-generic": gfx9, "gfx9-4-generic": gfx942(), "gfx10-3-generic": gfx10, "gfx11-generic": gfx11.padded(),
		"gfx12-generic": gfx12(),
	}
})
