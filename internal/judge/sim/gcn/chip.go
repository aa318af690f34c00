package gcn

import (
	"sync"

	"minillc/internal/judge/sim/gcn/alu"
)

// chip is everything in which processors differ.
type chip struct {
	major    int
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

	nullRegister       bool
	namesHalves        bool // as in v0.h
	scalarSources      int  // of one VALU instruction
	longLiterals       bool // the 64-bit encodings can hold a literal
	inlineInverseTwoPi bool
	flatOffsets        int64  // the first offset that a flat instruction cannot hold
	scratchRegisters   [2]int // the fewest and the most that address a scratch instruction
	wholeVMCount       bool   // in s_waitcnt's immediate, vmcnt is one field and not two

	dwordOffsets      bool // a scalar load's immediate counts dwords
	m0BoundsLDS       bool
	unalignedLocal    bool // LDS and scratch accept any alignment
	rangeChecksVAddr  bool // a scratch address in a VGPR must not be negative
	choosesRangeCheck bool // a buffer's descriptor says how
	flatServesGlobal  bool // there are no global instructions
	flatInOrder       bool
	storesCountApart  bool // in vscnt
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
	issue         int64            // of any instruction but a VALU one
	valu          [alu.Units]int64 // issue, by unit
	valuLatency   int64            // after issue, until a dependent instruction can start
	saluLatency   int64
	takenBranch   int64
	scalarLoad    int64
	lds, vmem     int64
	perExtraDword int64 // of a vector memory instruction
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

// rdnaSpeed has a wave issue every cycle. Doubles take the given number.
func rdnaSpeed(double int64) speed {
	return speed{
		issue: 1, valuLatency: 4, saluLatency: 1, takenBranch: 16, scalarLoad: 40, lds: 40, vmem: 320, perExtraDword: 1,
		valu: [alu.Units]int64{
			alu.Simple: 1, alu.Wide: 2, alu.Multiplier: 4, alu.Transcendental: 4,
			alu.FusedF32: 1, alu.Double: double, alu.DoubleTranscendental: 32, alu.Matrix: 32,
		},
	}
}

var (
	gfx7 = chip{
		major: 7, features: alu.GFX7, waveSize: 64, sgprs: 104, counts: [counters]int64{15, 15}, speed: gcnSpeed(16, 16),
		states:  waitStates{sgprThenLane: 4, vccThenFmas: 4, setregThenGetreg: 2, setregThenSetreg: 1, storeThenOverwrite: 1},
		scratch: offsetAndSize, scalarSources: 1, flatOffsets: 1,
		dwordOffsets: true, m0BoundsLDS: true, rangeChecksVAddr: true, flatServesGlobal: true,
		stackTakesDwords: true, loadsSpoilVCCZ: true, halvesSpoilVCCZ: true,
	}
	gfx9 = chip{
		major: 9, features: alu.GFX9, waveSize: 64, sgprs: 102, counts: [counters]int64{63, 15}, speed: gcnSpeed(1, 16),
		states: waitStates{
			sgprThenMemory: 5, sgprThenLane: 4, vccThenFmas: 4, vgprThenDPP: 2, execThenDPP: 5,
			setregThenGetreg: 2, setregThenSetreg: 2, storeThenOverwrite: 1, m0ThenUse: 1,
		},
		scratch: addressInSGPRs, scalarSources: 1, inlineInverseTwoPi: true, flatOffsets: 1 << 12, scratchRegisters: [2]int{1, 1},
		unalignedLocal: true, xnack: true, halvesSpoilVCCZ: true,
	}
	gfx10 = chip{
		major: 10, features: alu.GFX10 | alu.FmaMix | alu.DeepLearning | alu.DotsOfShorts, waveSize: 32, sgprs: 106, counts: [counters]int64{63, 63, 63},
		speed: rdnaSpeed(16), states: waitStates{floatAtomicThenDenormMode: 3},
		scratch: addressBySetreg, fixedSGPRs: true, keepsHighHalf: true, nullRegister: true,
		scalarSources: 2, longLiterals: true, inlineInverseTwoPi: true, flatOffsets: 1 << 11, scratchRegisters: [2]int{0, 1},
		unalignedLocal: true, flatInOrder: true, choosesRangeCheck: true, storesCountApart: true,
	}
	gfx11 = chip{
		major: 11, features: alu.GFX11 | alu.FmaMix | alu.DeepLearning, waveSize: 32, sgprs: 106, counts: [counters]int64{63, 63, 63},
		speed: rdnaSpeed(32), packedIDs: true, namesHalves: true, wholeVMCount: true,
		scratch: architected, fixedSGPRs: true, keepsHighHalf: true, nullRegister: true,
		scalarSources: 2, longLiterals: true, inlineInverseTwoPi: true, flatOffsets: 1 << 12, scratchRegisters: [2]int{0, 2},
		unalignedLocal: true, flatInOrder: true, choosesRangeCheck: true, storesCountApart: true, swizzleCarryFault: true,
		transUseHazard: true, permlaneHazard: true, wideMadForwarding: true, ignoresTrap: true,
	}
)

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
		"gfx904": gfx9.with(alu.FmaMix), "gfx906": gfx9.with(alu.FmaMix | alu.DeepLearning | alu.DotsOfShorts).at(gcnSpeed(1, 2)).correcting(),

		"gfx1030": gfx10, "gfx1031": gfx10, "gfx1032": gfx10, "gfx1033": gfx10, "gfx1034": gfx10, "gfx1035": gfx10, "gfx1036": gfx10,

		"gfx1100": gfx11.padded(), "gfx1101": gfx11, "gfx1102": gfx11.padded(), "gfx1103": gfx11,
	}
})
