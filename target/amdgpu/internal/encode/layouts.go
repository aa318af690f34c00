package encode

import "minillc/target/amdgpu/internal/gcn"

// layout says where a family keeps the fields that moved from one to the next. A position counts bits from
// the start of the instruction, and a prefix is the bits that tell its format from the others.
type layout struct {
	flatScratch    uint32 // as a source
	swapsM0AndNull bool

	firstVOP1                uint32 // among the opcodes of long forms
	longPrefix, packedPrefix uint32
	longOpcode, longClamp    int
	hasShortLaneAccess       bool // v_readlane_b32 and v_writelane_b32 are short

	scalarPrefix uint32
	scalarOpcode int
	sharedOpcode int

	flatOffsetBits, flatSegment int
	scratchHasVGPR              int  // the bit that says so, or 0 if a missing base does
	bufferAddressMode           int  // offen, and then idxen
	isWide                      bool // an access of memory takes three dwords

	// These give the position of each cache bit, in the order of mir.Instr.Flags, with 0 for none.
	scalarCache, flatCache, bufferCache [5]int
	notOnBufferAtomics                  uint16

	waits waitFields
}

// waitFields holds the masks of the counters in s_waitcnt.
type waitFields struct{ vm, exports, lgkm uint32 }

var layouts = func() (all [gcn.NumFamilies]layout) {
	l := layout{
		flatScratch: 104, firstVOP1: 0x180, longPrefix: 0xd0 << 24, longOpcode: 17, longClamp: 11,
		hasShortLaneAccess: true,
		sharedOpcode:       18, bufferAddressMode: 12, flatCache: [5]int{16, 17}, bufferCache: [5]int{14, 54},
		waits: waitFields{0xf, 0x70, 0xf00},
	}
	all[gcn.GFX7] = l

	l.flatScratch = 102
	l.firstVOP1 = 0x140
	l.packedPrefix = 0xd38 << 20
	l.longOpcode = 16
	l.longClamp = 15
	l.hasShortLaneAccess = false
	l.scalarPrefix, l.scalarOpcode, l.sharedOpcode, l.flatOffsetBits, l.flatSegment = 0xc0<<24, 18, 17, 13, 14
	l.scalarCache, l.bufferCache, l.waits.vm = [5]int{16}, [5]int{14, 17}, 0xc00f
	all[gcn.GFX900], all[gcn.GFX90A] = l, l

	cdna3 := l
	cdna3.scratchHasVGPR, cdna3.flatCache[4], cdna3.bufferCache[4] = 13, 25, 15
	all[gcn.GFX942] = cdna3

	l.firstVOP1 = 0x180
	l.longPrefix = 0xd4 << 24
	l.packedPrefix = 0xcc << 24
	l.scalarPrefix = 0xf4 << 24
	l.sharedOpcode = 18
	l.flatOffsetBits = 12
	l.scalarCache = [5]int{16, 0, 14}
	l.flatCache = [5]int{16, 17, 12}
	l.bufferCache = [5]int{14, 54, 15}
	l.waits.lgkm = 0x3f00
	all[gcn.GFX10] = l
	all[gcn.GFX10].notOnBufferAtomics = gcn.DLC

	l.swapsM0AndNull, l.flatOffsetBits, l.flatSegment, l.scratchHasVGPR, l.bufferAddressMode = true, 13, 16, 55, 54
	l.scalarCache, l.flatCache, l.bufferCache = [5]int{14, 0, 13}, [5]int{14, 15, 13}, [5]int{14, 12, 13}
	l.waits = waitFields{0xfc00, 0x7, 0x3f0}
	all[gcn.GFX11] = l

	l.isWide, l.scalarOpcode, l.flatSegment, l.scratchHasVGPR, l.bufferAddressMode = true, 13, 24, 49, 62
	l.scalarCache = [5]int{23, 24, 0, 21, 22}
	l.flatCache = [5]int{52, 53, 54, 50, 51}
	l.bufferCache = [5]int{52, 53, 54, 50, 51}
	all[gcn.GFX12] = l
	return all
}()

// words is an instruction in the making.
type words [3]uint32

// put adds a field that lies within one dword.
func (w *words) put(position int, value uint32) { w[position/32] |= value << (position % 32) }

func (w *words) putCacheBits(positions [5]int, bits uint16) {
	for i, position := range positions {
		if position != 0 {
			w.put(position, uint32(bits>>i&1))
		}
	}
}
