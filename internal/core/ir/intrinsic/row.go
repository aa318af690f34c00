package intrinsic

import (
	"sync"

	"minillc/internal/core/ir"
)

// Row is all that the compiler knows of one generic intrinsic. Each target has a table of its own.
type Row struct {
	Name      string // as Stem gives it
	Signature Signature
	Kind      Kind
	// Operation is the DAG operation that some kinds work with, as rules spell it.
	Operation string
}

// Kind says what an intrinsic does, and so how it is lowered.
type Kind uint8

const (
	ByTarget Kind = iota // a target builds it, or else it is refused

	// The DAG builder knows these.
	Node           // one Operation on its first operands
	CountZeros     // likewise, with a flag that makes zero give poison
	Reduction      // the Operation on all the lanes of a vector
	SignedOverflow // the Operation, and whether it overflowed
	UnsignedOverflow
	SaturatingShift // a shift left, which the Operation undoes
	ThreeWay        // -1, 0 or 1, where the Operation is less-than
	Scale
	SplitExponent
	Classify
	FromHalfBits
	ToHalfBits
	MaskPointer
	Subvector
	InsertSubvector
	Reverse
	SaveStack
	RestoreStack
	Trap
	DebugTrap

	// Rounded is constrained arithmetic with a rounding mode of its own, which a
	// target may have. The Operation is PTX's.
	Rounded

	// Variadic is gone after the module pass "variadics".
	Variadic

	// These tell an optimiser something, and do nothing.
	Hint
	Lifetime
	Identity
	IsConstant
	True
	ObjectSize

	// Short ones of these are built directly, and the others are routines.
	Copy
	Fill

	// Routines written in IR do these.
	FillPattern
	Masked
	SaturatingConversion
	FixedPoint
	Maths
)

var numbers = sync.OnceValue(func() map[string]uint16 {
	byName := make(map[string]uint16, len(rows))
	for i := range rows {
		byName[rows[i].Name] = uint16(i)
	}
	return byName
})

// Resolve notes in a function which intrinsic it is. That is done once, when a module is read.
func Resolve(fn *ir.Func, stem string) {
	fn.Intrinsic = stem
	if stem != "" {
		fn.IntrinsicRow = numbers()[stem]
	}
}

// Of returns the row of a function. It is empty for any but a generic intrinsic.
func Of(fn *ir.Func) *Row { return &rows[fn.IntrinsicRow] }

// KindOf returns the kind of the generic intrinsic that an instruction calls. For any other instruction it is ByTarget.
func KindOf(instr *ir.Value) Kind {
	if instr.Op != ir.Call || instr.CalledFunc() == nil {
		return ByTarget
	}
	return Of(instr.CalledFunc()).Kind
}

// Named returns the row with a stem, which is empty if there is none.
func Named(stem string) *Row { return &rows[numbers()[stem]] }

// Rows lists the generic intrinsics. Callers must not change them.
func Rows() []Row { return rows[1:] }

// MovesBlock reports whether the intrinsic copies or fills the memory at its first two operands, if they are pointers.
func (k Kind) MovesBlock() bool { return k == Copy || k == Fill }
