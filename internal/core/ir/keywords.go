package ir

// OpNamed returns the operation of the instruction that starts with word, or Invalid.
// It is a switch because that is faster than a map, and costs nothing at start-up.
func OpNamed(word string) Op {
	switch word {
	case "fneg":
		return FNeg
	case "add":
		return Add
	case "sub":
		return Sub
	case "mul":
		return Mul
	case "udiv":
		return UDiv
	case "sdiv":
		return SDiv
	case "urem":
		return URem
	case "srem":
		return SRem
	case "shl":
		return Shl
	case "lshr":
		return LShr
	case "ashr":
		return AShr
	case "and":
		return And
	case "or":
		return Or
	case "xor":
		return Xor
	case "fadd":
		return FAdd
	case "fsub":
		return FSub
	case "fmul":
		return FMul
	case "fdiv":
		return FDiv
	case "frem":
		return FRem
	case "trunc":
		return Trunc
	case "zext":
		return ZExt
	case "sext":
		return SExt
	case "fptrunc":
		return FPTrunc
	case "fpext":
		return FPExt
	case "fptoui":
		return FPToUI
	case "fptosi":
		return FPToSI
	case "uitofp":
		return UIToFP
	case "sitofp":
		return SIToFP
	case "ptrtoint", "ptrtoaddr":
		return PtrToInt
	case "inttoptr":
		return IntToPtr
	case "bitcast":
		return BitCast
	case "addrspacecast":
		return AddrSpaceCast
	case "icmp":
		return ICmp
	case "fcmp":
		return FCmp
	case "select":
		return Select
	case "freeze":
		return Freeze
	case "phi":
		return Phi
	case "call", "tail", "musttail", "notail":
		return Call
	case "extractelement":
		return ExtractElement
	case "insertelement":
		return InsertElement
	case "shufflevector":
		return ShuffleVector
	case "extractvalue":
		return ExtractValue
	case "insertvalue":
		return InsertValue
	case "alloca":
		return Alloca
	case "load":
		return Load
	case "store":
		return Store
	case "getelementptr":
		return GetElementPtr
	case "fence":
		return Fence
	case "cmpxchg":
		return CmpXchg
	case "atomicrmw":
		return AtomicRMW
	case "va_arg":
		return VAArg
	case "ret":
		return Ret
	case "br":
		return Br
	case "switch":
		return Switch
	case "unreachable":
		return Unreachable
	}
	return Invalid
}

// FlagNamed returns the flags that a keyword after an opcode sets, or 0.
func FlagNamed(word string) Flags {
	switch word {
	case "nuw":
		return NoUnsignedWrap
	case "nsw", "nusw":
		return NoSignedWrap
	case "exact":
		return Exact
	case "disjoint":
		return Disjoint
	case "nneg":
		return NonNeg
	case "samesign":
		return SameSign
	case "inbounds":
		return InBounds | NoSignedWrap
	case "nnan":
		return NoNaNs
	case "ninf":
		return NoInfs
	case "nsz":
		return NoSignedZeros
	case "arcp":
		return AllowReciprocal
	case "contract":
		return AllowContract
	case "afn":
		return ApproxFunc
	case "reassoc":
		return AllowReassoc
	case "fast":
		return Fast
	case "volatile":
		return Volatile
	case "weak":
		return WeakExchange
	}
	return 0
}

// Enum is an enumeration whose members have keywords.
type Enum interface {
	~uint8
	String() string
}

// EnumNamed finds the member from first to last that has a keyword.
func EnumNamed[E Enum](word string, first, last E) (member E, ok bool) {
	for e := first; e <= last; e++ {
		if e.String() == word {
			return e, true
		}
	}
	return first, false
}
