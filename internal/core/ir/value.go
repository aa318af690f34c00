package ir

import "math/big"

// Op says what a Value is. The comments give the fields that each one uses.
type Op uint8

const (
	Invalid Op = iota
	Param      // ID is its position

	ConstInt       // Bits, zero-extended; More.Big instead if wider than 64 bits
	ConstFloat     // Bits, in the type's own format; More.Big instead if wider than 64 bits
	ConstZero      // null or zeroinitializer of a pointer, vector, array or struct
	ConstUndef     //
	ConstPoison    //
	ConstAggregate // Args are the elements of a vector, array or struct; a splat is written out
	ConstString    // Name holds the bytes of an i8 array
	GlobalAddr     // Global
	InlineAsm      // More.Asm; only as a callee
	Metadata       // an argument of metadata type; Name holds a metadata string, if it is one

	FNeg
	Add
	Sub
	Mul
	UDiv
	SDiv
	URem
	SRem
	Shl
	LShr
	AShr
	And
	Or
	Xor
	FAdd
	FSub
	FMul
	FDiv
	FRem

	Trunc
	ZExt
	SExt
	FPTrunc
	FPExt
	FPToUI
	FPToSI
	UIToFP
	SIToFP
	PtrToInt // ptrtoaddr too
	IntToPtr
	BitCast
	AddrSpaceCast

	ICmp // Pred
	FCmp // Pred
	Select
	Freeze
	Phi  // Args[i] comes from Blocks[i]
	Call // Args are the arguments and then the callee; Elem is the function type; More may hold attributes

	ExtractElement // vector, index
	InsertElement  // vector, element, index
	ShuffleVector  // two vectors; More.Indices is the mask, with -1 for poison
	ExtractValue   // aggregate; More.Indices
	InsertValue    // aggregate, element; More.Indices

	Alloca        // Elem, Align; Args holds the count, if one is written
	Load          // pointer; Align, Ordering, Scope
	Store         // value, pointer; Align, Ordering, Scope
	GetElementPtr // pointer, indices; Elem is the source element type
	Fence         // Ordering, Scope
	CmpXchg       // pointer, expected, new; Align, Ordering, FailureOrdering, Scope
	AtomicRMW     // pointer, value; RMW, Align, Ordering, Scope
	VAArg         // pointer to the list; the "variadics" pass turns it into loads

	Ret         // the value, if any
	Br          // Blocks[0]
	CondBr      // condition; Blocks are the true and false targets
	Switch      // Args[0] is the value, Blocks[0] the default; Args[i] leads to Blocks[i]
	Unreachable //
)

// NoID is the ID of a constant.
const NoID = -1

// Value is a parameter, an instruction or a constant. A constant expression
// has the Op and operands of the matching instruction, and NoID.
type Value struct {
	Op              Op
	Pred            Predicate
	RMW             RMWOp
	Ordering        Ordering
	FailureOrdering Ordering
	AliasClass      uint8 // from !tbaa, below 16: accesses of two different classes never overlap; 0 is no class
	Flags           Flags
	ID              int32 // dense in its function: parameters first, then instructions in order
	Pos             Pos   // of an instruction or parameter; constants may be shared and have none
	Align           uint64
	Bits            uint64
	Type            *Type
	Elem            *Type
	Name            string // without the %; the number, for an unnamed value
	Args            []*Value
	Blocks          []*Block
	Global          *Global
	More            *Details // nil for most values
}

// Details are the fields that few values need.
type Details struct {
	Big      *big.Int // not negative
	Indices  []int32
	Scope    string  // syncscope; empty is the system scope
	FPMath   float32 // the ulps that !fpmath allows, or 0
	Range    *Range  // from !range, if it is one interval
	Asm      *Asm
	CallConv CallConv
	ArgAttrs []ParamAttrs // nil, or one for each argument of a call
	RetAttrs ParamAttrs
	Attrs    Attrs
	// ExplicitUses are the constants in an "ExplicitUse" bundle on llvm.donothing. The function counts as using them.
	ExplicitUses []*Value
}

// Asm is an inline assembly callee.
type Asm struct {
	Text        string
	Constraints string
	SideEffect  bool
}

var noDetails Details

// Details returns More, or empty details. The result must not be changed.
func (v *Value) Details() *Details {
	if v.More == nil {
		return &noDetails
	}
	return v.More
}

// IsConstant reports whether v is a constant or a constant expression.
func (v *Value) IsConstant() bool { return v.ID == NoID }

// Callee returns a call's last operand.
func (v *Value) Callee() *Value { return v.Args[len(v.Args)-1] }

// CallArgs returns a call's arguments.
func (v *Value) CallArgs() []*Value { return v.Args[:len(v.Args)-1] }

// ArgAttrs joins what a call and its callee say of an argument. The callee lays out a byval copy.
func (v *Value) ArgAttrs(i int) (attrs ParamAttrs) {
	if own := v.Details().ArgAttrs; own != nil {
		attrs = own[i]
	}
	if callee := v.CalledFunc(); callee != nil && callee.Type == v.Elem && i < len(callee.Params) {
		declared := callee.ParamAttrs[i]
		attrs.Flags |= declared.Flags
		if declared.Flags&ByVal != 0 {
			attrs.Type, attrs.Align = declared.Type, declared.Align
		}
	}
	return attrs
}

// CalledFunc returns the function that a call names, or nil for any other callee.
func (v *Value) CalledFunc() *Func {
	if callee := v.Callee(); callee.Op == GlobalAddr {
		return callee.Global.Func
	}
	return nil
}

// Flags are an instruction's keywords, and the metadata that acts like one.
type Flags uint32

const (
	NoUnsignedWrap Flags = 1 << iota
	NoSignedWrap         // also nusw on getelementptr, which inbounds implies
	Exact
	Disjoint
	NonNeg
	SameSign
	InBounds
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	AllowContract
	ApproxFunc
	AllowReassoc
	Volatile
	WeakExchange
	Tail
	MustTail
	InvariantLoad // !invariant.load
	NonTemporal   // !nontemporal
	KeepRolled    // on a branch back to a loop's header: !llvm.loop forbids unrolling

	// What an atomic operation promises about the memory that it reaches.
	NoRemoteMemory      // !amdgpu.no.remote.memory: it is this GPU's own, not the host's or another GPU's
	NoFineGrainedMemory // !amdgpu.no.fine.grained.memory: no one else writes it while the kernel runs
	IgnoreDenormalMode  // !amdgpu.ignore.denormal.mode: denormals may be flushed or kept
	NotPrivate          // !noalias.addrspace rules out address space 5, the stack

	Fast = NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | AllowContract | ApproxFunc | AllowReassoc
)

// Predicate is the condition of icmp or fcmp. The float ones are bit sets, as in LLVM:
// 1 is equal, 2 greater, 4 less and 8 unordered.
type Predicate uint8

const (
	FFalse Predicate = iota
	FOEQ
	FOGT
	FOGE
	FOLT
	FOLE
	FONE
	FORD
	FUNO
	FUEQ
	FUGT
	FUGE
	FULT
	FULE
	FUNE
	FTrue
	EQ
	NE
	UGT
	UGE
	ULT
	ULE
	SGT
	SGE
	SLT
	SLE
)

// Ordering is an atomic ordering.
type Ordering uint8

const (
	NotAtomic Ordering = iota
	Unordered
	Monotonic
	Acquire
	Release
	AcqRel
	SeqCst
)

// Acquires reports whether later accesses must stay after one with this ordering.
func (o Ordering) Acquires() bool { return o == Acquire || o >= AcqRel }

// Releases reports whether earlier accesses must stay before one with this ordering.
func (o Ordering) Releases() bool { return o >= Release }

// RMWOp is the operation of atomicrmw.
type RMWOp uint8

const (
	RMWXchg RMWOp = iota
	RMWAdd
	RMWSub
	RMWAnd
	RMWNand
	RMWOr
	RMWXor
	RMWMax
	RMWMin
	RMWUMax
	RMWUMin
	RMWFAdd
	RMWFSub
	RMWFMax
	RMWFMin
	RMWFMaximum
	RMWFMinimum
	RMWUIncWrap
	RMWUDecWrap
	RMWUSubCond
	RMWUSubSat
)

// RangeOf returns the interval between two integer constants, or nil if a Range cannot hold it.
func RangeOf(low, high *Value) *Range {
	if low.Op != ConstInt || high.Op != ConstInt || low.Type != high.Type || low.Type.Bits > 64 ||
		low.Bits == high.Bits {
		return nil
	}
	return &Range{low.Bits, high.Bits}
}

// EditDetails returns More, after making it if need be. It is for those who build a module.
func (v *Value) EditDetails() *Details {
	if v.More == nil {
		v.More = new(Details)
	}
	return v.More
}
