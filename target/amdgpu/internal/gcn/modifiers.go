package gcn

// The bits of mir.Instr.Flags.
const (
	GLC uint16 = 1 << iota
	SLC
	DLC
	Clamp
	// SubDword makes a VOP1, VOP2 or VOPC instruction SDWA, with Selects in Offset. A 16-bit source
	// with mir.High needs neither: it is encoded in whatever way the chip has.
	SubDword
	// OnlyGlobal says that a flat access never reaches LDS, so that it needs no M0 and stays in order.
	OnlyGlobal
	// Overwritable marks a scalar load of memory that the kernel may write later.
	Overwritable
	Short // set after allocation: the 32-bit encoding
	// Dual is set after allocation on a v_dual pair. The second half's Op is in Offset; the operands
	// are both definitions, the first half's sources and then the second's.
	Dual
)

// The bits of a Wait's Offset.
const (
	WaitLoads  int32 = 1 << iota // vector loads and returning atomics
	WaitStores                   // vector stores and other atomics
	WaitLDS                      // all that lgkmcnt counts
)

// OffsetPair returns the Offset of an instruction with TwoAddresses. Each is at most 255, in units
// of the element, or of 64 elements for the st64 forms.
func OffsetPair(first, second int) int32 { return int32(first | second<<8) }

// Select is the part of a register that an SDWA instruction reads or writes.
type Select uint8

const (
	Dword Select = iota
	Byte0
	Byte1
	Byte2
	Byte3
	Word0
	Word1
	SignExtend Select = 8 // added to the part of an integer source; the default is zeros
)

// Selects returns the Offset of a SubDword instruction. The rest of its destination becomes zero.
func Selects(dest, source0, source1 Select) int32 {
	return int32(dest) | int32(source0)<<4 | int32(source1)<<8
}
