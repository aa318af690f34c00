package gcn

// The bits of mir.Instr.Flags.
const (
	// The five cache bits, as LLVM's intrinsics number them. caches.go has the names that later chips give them.
	GLC uint16 = 1 << iota
	SLC
	DLC
	_
	SC1
	Clamp
	// SubDword makes a VOP1, VOP2 or VOPC instruction SDWA, with its Selections. A 16-bit source
	// with mir.High needs neither: it is encoded in whatever way the chip has.
	SubDword
	// OnlyGlobal says that a flat access never reaches LDS, so that it needs no M0 and stays in order.
	// On a buffer access, it says that the buffer is not the stack.
	OnlyGlobal
	// Indexed says that a buffer access's address starts with the number of a record. An offset may follow.
	Indexed
	// Awaits asks the emitter for a wait after a buffer access, as a volatile one needs.
	Awaits
	// Overwritable marks a scalar load of memory that the kernel may write later.
	Overwritable
	// FromLanes makes a short instruction take its first source from another lane, by its LanePattern.
	FromLanes
	Short // set after allocation: the 32-bit encoding
	// Dual is set after allocation on a v_dual pair. Its Op is the first half's, and SecondHalf has the other; the
	// operands are both definitions, the first half's sources and then the second's.
	Dual
)
