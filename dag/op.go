package dag

// Op is what a node does: one of the operations below, or one that a target defines.
type Op uint16

// Operands have the result's type unless a comment says otherwise.
const (
	Dead   Op = iota // a node that was removed
	Const            // Aux holds the bits; for a type wider than 64 bits they are sign-extended
	Undef            // any value
	Arg              // an input of the function; Aux says which, as the target numbers them
	Global           // the address of the module's global number Aux
	Frame            // the address of byte Aux of the function's stack frame
	Phi              // operand i comes from predecessor i
	Freeze           // its operand, with nothing assumed about it
	Parts            // while types are legalised, the legal pieces of one value
	Result           // result number Aux of a call or of inline assembly

	AssertZExt // (x, n): x, which is known to fit in n bits unsigned
	AssertSExt // (x, n): x, which is known to fit in n bits signed

	Add
	Sub
	Mul
	MulHiU // the upper half of the full product
	MulHiS
	UDiv
	SDiv
	URem
	SRem
	And
	Or
	Xor
	Shl // a shift by the width or more is poison
	Srl
	Sra
	FShl // (high, low, n): a funnel shift by n modulo the width
	FShr
	SMin
	SMax
	UMin
	UMax
	Abs
	Ctpop
	Ctlz
	Cttz
	CtlzNonZero // poison for zero
	CttzNonZero
	BSwap
	BitReverse
	UAddSat
	SAddSat
	USubSat
	SSubSat
	SExtIn // (x, n): the low n bits of x, sign-extended; n is a constant

	// There is no greater-than: swap the operands.
	SetEQ
	SetNE
	SetULT
	SetULE
	SetSLT
	SetSLE
	SetOEQ
	SetONE
	SetOLT
	SetOLE
	SetOrd
	SetUno
	SetUEQ
	SetUNE
	SetFULT
	SetFULE
	Select // (condition, if true, if false)

	Trunc
	ZExt
	SExt
	AnyExt // the new bits may hold anything
	Bitcast
	FPExt
	FPTrunc
	FPToSI
	FPToUI
	SIToFP
	UIToFP
	Pair // (low, high): an i64 from two i32
	Hi   // the upper i32 of an i64; Trunc gives the lower one

	FAdd
	FSub
	FMul
	FDiv
	FMA
	FMulAdd // fused or not, as the target likes
	FNeg
	FAbs
	FCopySign
	FSqrt
	FFloor
	FCeil
	FTrunc
	FRint  // halves go to even
	FRound // halves go away from zero
	FMinNum
	FMaxNum
	FMinimum
	FMaximum
	FCanonicalize
	FLdexp    // (x, i32 exponent)
	FrexpMant //
	FrexpExp  // gives an i32
	FClass    // (x, i32 constant): llvm.is.fpclass

	// The hardware's approximations on f32. They may flush denormals.
	ApproxExp2
	ApproxLog2
	ApproxRcp
	ApproxSin
	ApproxCos

	BuildVector
	Extract // (vector, i32 index)
	Insert  // (vector, element, i32 index)

	// Aux holds an Access for these five.
	Load      // (address)
	Store     // (address, value)
	AtomicRMW // (address, value)
	CmpXchg   // (address, expected, new): gives the old value
	Fence

	AddrCast     // (address); Aux holds a Cast
	DynAlloca    // (size in bytes); Aux is the alignment
	StackSave    //
	StackRestore // (what StackSave gave)
	Call         // the target decides what the operands and Aux mean
	InlineAsm    // likewise
	Trap
	DebugTrap

	Br
	CondBr // (condition): the first successor if it is true
	Ret    // the target decides what the operands mean

	// FirstTargetOp is the first Op that a target may define.
	FirstTargetOp
)

// Shape says how an operation's types relate, so that rules need not spell them out.
type Shape uint8

const (
	Irregular Shape = iota
	Uniform         // the operands have the result's type
	Compare         // two operands of one type give an i1
	Choice          // an i1, and two operands of the result's type
	Convert         // one operand of another type
	Scale           // an operand of the result's type, and an i32
)

// Traits say what kind of operation a node is, and how it may be moved, merged and removed.
// Code asks for a trait, never for where an operation stands among the others.
type Traits uint16

const (
	Commutes     Traits = 1 << iota // in its first two operands
	Lanewise                        // on vectors, it works on each lane alone
	ReadsMemory                     // it stays between the effects around it
	HasEffect                       // it is never removed, and keeps its order with other effects
	Convergent                      // it depends on which lanes are active, so it stays in its block
	PerLane                         // lanes may get different results from equal operands
	PerWave                         // all lanes get the same result whatever the operands
	Terminates                      // it ends a block
	Computes                        // its result follows from its operands alone, so constants fold
	OnFloats                        // its first operand is a float
	Approximates                    // the hardware decides its exact result
	Accesses                        // its first operand is an address, and its Aux an Access
	// NeedsNoPattern says that a target's emitter translates it.
	// Any other operation is illegal until a pattern covers it.
	NeedsNoPattern
)

// OpInfo describes an operation.
type OpInfo struct {
	Name   string
	Shape  Shape
	Traits Traits
	Arity  int8 // the number of operands, or Variadic
	// Canonical says that a target's operation never gives a signalling NaN, or a denormal that the mode flushes.
	Canonical bool
	// Type is that of the result, if it is always the same.
	Type Type
	// Facts gives what is known of the result of a target's operation. It may be nil.
	Facts func(g *Graph, v Value) Facts
	// Operands, if not nil, are the types of a target operation's operands. It then has a Type too.
	Operands []Type
	// Meaning, if not nil, builds what a target's operation computes from shared operations.
	// It lets the rule checker evaluate the operation and the prover export it.
	Meaning func(g *Graph, operands []Value) Value
}

// Variadic is the Arity of an operation that takes any number of operands.
const Variadic = -1

// Ops is the operations of one target: the shared ones and then its own.
type Ops struct {
	infos  []OpInfo
	byName map[string]Op
}

// NewOps returns the shared operations, then own, numbered from FirstTargetOp, and then room for
// some instructions. The target describes each of those through Info before any node has it.
func NewOps(instructions int, own ...OpInfo) *Ops {
	named := len(sharedOps) + len(own)
	ops := &Ops{infos: make([]OpInfo, named+instructions), byName: make(map[string]Op, named)}
	copy(ops.infos[copy(ops.infos, sharedOps[:]):], own)
	for op := range Op(named) {
		ops.byName[ops.infos[op].Name] = op
	}
	return ops
}

// Lookup finds an operation by name, unless it is an instruction.
func (ops *Ops) Lookup(name string) (Op, bool) {
	op, ok := ops.byName[name]
	return op, ok
}

// Info describes op.
func (ops *Ops) Info(op Op) *OpInfo { return &ops.infos[op] }

// IsShared reports whether op is one that all targets have.
func (op Op) IsShared() bool { return op < FirstTargetOp }

// Is reports whether op is a shared operation with any of the traits. Graph.Is knows a target's operations too.
func (op Op) Is(traits Traits) bool { return op.IsShared() && sharedOps[op].Traits&traits != 0 }

// IsCompare reports whether op is one of the Set operations.
func (op Op) IsCompare() bool { return op.IsShared() && sharedOps[op].Shape == Compare }

// inverse returns the comparison that holds exactly when op does not, and whether its operands are swapped.
func (op Op) inverse() (inverse Op, swapped bool) {
	for _, pair := range [...][2]Op{
		{SetEQ, SetNE}, {SetOEQ, SetUNE}, {SetONE, SetUEQ}, {SetOrd, SetUno},
		{SetULT, SetULE}, {SetSLT, SetSLE}, {SetOLT, SetFULE}, {SetOLE, SetFULT},
	} {
		switch op {
		case pair[0]:
			return pair[1], !op.Is(Commutes)
		case pair[1]:
			return pair[0], !op.Is(Commutes)
		}
	}
	panic("dag: the inverse of something that is not a comparison")
}
