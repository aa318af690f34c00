package gcn

// The bits of mir.Instr.Flags.
const (
	GLC uint16 = 1 << iota
	SLC
	DLC
	Clamp
	// SubDword makes a VOP1, VOP2 or VOPC instruction SDWA, with its Selections. A 16-bit source
	// with mir.High needs neither: it is encoded in whatever way the chip has.
	SubDword
	// OnlyGlobal says that a flat access never reaches LDS, so that it needs no M0 and stays in order.
	OnlyGlobal
	// Overwritable marks a scalar load of memory that the kernel may write later.
	Overwritable
	Short // set after allocation: the 32-bit encoding
	// Dual is set after allocation on a v_dual pair. Its Op is the first half's, and SecondHalf has the other; the operands
	// are both definitions, the first half's sources and then the second's.
	Dual
)
