package ir

import "strings"

var opNames = [...]string{
	Invalid: "invalid", Param: "parameter",
	ConstInt: "integer constant", ConstFloat: "floating-point constant", ConstZero: "zeroinitializer",
	ConstUndef: "undef", ConstPoison: "poison", ConstAggregate: "aggregate constant", ConstString: "string constant",
	GlobalAddr: "global address", InlineAsm: "asm", Metadata: "metadata",
	FNeg: "fneg", Add: "add", Sub: "sub", Mul: "mul", UDiv: "udiv", SDiv: "sdiv", URem: "urem", SRem: "srem",
	Shl: "shl", LShr: "lshr", AShr: "ashr", And: "and", Or: "or", Xor: "xor",
	FAdd: "fadd", FSub: "fsub", FMul: "fmul", FDiv: "fdiv", FRem: "frem",
	Trunc: "trunc", ZExt: "zext", SExt: "sext", FPTrunc: "fptrunc", FPExt: "fpext",
	FPToUI: "fptoui", FPToSI: "fptosi", UIToFP: "uitofp", SIToFP: "sitofp",
	PtrToInt: "ptrtoint", IntToPtr: "inttoptr", BitCast: "bitcast", AddrSpaceCast: "addrspacecast",
	ICmp: "icmp", FCmp: "fcmp", Select: "select", Freeze: "freeze", Phi: "phi", Call: "call",
	ExtractElement: "extractelement", InsertElement: "insertelement", ShuffleVector: "shufflevector",
	ExtractValue: "extractvalue", InsertValue: "insertvalue",
	Alloca: "alloca", Load: "load", Store: "store", GetElementPtr: "getelementptr",
	Fence: "fence", CmpXchg: "cmpxchg", AtomicRMW: "atomicrmw", VAArg: "va_arg",
	Ret: "ret", Br: "br", CondBr: "br", Switch: "switch", Unreachable: "unreachable",
}

// String gives an instruction's keyword, and a short description of any other Op.
func (op Op) String() string { return opNames[op] }

// IsBinary reports whether op is an arithmetic or logical operation on two operands.
func (op Op) IsBinary() bool { return Add <= op && op <= FRem }

// IsCast reports whether op is a conversion.
func (op Op) IsCast() bool { return Trunc <= op && op <= AddrSpaceCast }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return op >= Ret }

var predicateNames = [...]string{
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	"eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
}

// String gives the predicate's keyword.
func (p Predicate) String() string { return predicateNames[p] }

var orderingNames = [...]string{"not_atomic", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}

// String gives the ordering's keyword.
func (o Ordering) String() string { return orderingNames[o] }

var rmwNames = [...]string{
	"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin",
	"fadd", "fsub", "fmax", "fmin", "fmaximum", "fminimum", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat",
}

// String gives the operation's keyword.
func (op RMWOp) String() string { return rmwNames[op] }

// IsFloat reports whether the operation is floating-point arithmetic.
func (op RMWOp) IsFloat() bool { return RMWFAdd <= op && op <= RMWFMinimum }

var linkageNames = [...]string{
	"external", "private", "internal", "available_externally", "linkonce", "weak", "common", "appending", "extern_weak",
}

// String gives the linkage's keyword, without _odr.
func (l Linkage) String() string { return linkageNames[l] }

var paramFlagNames = [...]string{
	"signext", "zeroext", "inreg", "byval", "byref", "sret", "noalias", "readonly", "readnone", "writeonly",
	"noundef", "nonnull", `"nvvm.grid_constant"`,
}

// String gives the attribute of a single flag, as it is written.
func (f ParamFlags) String() string { return bitName(paramFlagNames[:], uint32(f)) }

// ParamFlagNamed returns the flag that an attribute's keyword stands for, or 0.
func ParamFlagNamed(word string) ParamFlags {
	for i, name := range paramFlagNames {
		if name == word {
			return 1 << i
		}
	}
	return 0
}

// NumberedCallConv returns the calling convention that is written "cc N".
func NumberedCallConv(digits string) CallConv {
	switch digits {
	case "0":
		return ""
	case "8":
		return "fastcc"
	case "9":
		return "coldcc"
	case "71":
		return "ptx_kernel"
	case "72":
		return "ptx_device"
	case "75":
		return "spir_func"
	case "76":
		return "spir_kernel"
	case "91":
		return "amdgpu_kernel"
	}
	return CallConv("cc" + digits)
}

// SetLinkage sets the linkage that word names, and reports whether it names one.
func (g *Global) SetLinkage(word string) bool {
	odr := word == "linkonce_odr" || word == "weak_odr"
	if odr {
		word = word[:len(word)-len("_odr")]
	}
	for linkage, name := range linkageNames {
		if name == word {
			g.Linkage, g.ODR = Linkage(linkage), odr
			return true
		}
	}
	return false
}

// QuoteName spells a name as it follows % or @: in quotes, unless it is an identifier or a number.
func QuoteName(name string) string {
	const digits, others = "0123456789", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-$._"
	rest := strings.TrimLeft(name, digits)
	if name != "" && (rest == "" || rest == name && strings.TrimLeft(name, digits+others) == "") {
		return name
	}
	return QuoteString(name)
}

// QuoteString spells bytes as an IR string literal.
func QuoteString(s string) string {
	const hex = "0123456789ABCDEF"
	out := append(make([]byte, 0, len(s)+2), '"')
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			out = append(out, '\\', hex[c>>4], hex[c&15])
		} else {
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}

var flagNames = [...]string{
	"nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "inbounds",
	"nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc", "volatile", "weak",
}

// String gives the keyword of a single flag that follows an opcode, or of Fast.
func (f Flags) String() string {
	if f == Fast {
		return "fast"
	}
	return bitName(flagNames[:], uint32(f))
}

func bitName(names []string, bit uint32) string {
	for i, name := range names {
		if bit == 1<<i {
			return name
		}
	}
	return ""
}

// MetadataFlags lists the flags that stand for the mere presence of a kind of metadata.
var MetadataFlags = [...]struct {
	Flag Flags
	Kind string
}{
	{InvariantLoad, "invariant.load"},
	{NonTemporal, "nontemporal"},
	{NoRemoteMemory, "amdgpu.no.remote.memory"},
	{NoFineGrainedMemory, "amdgpu.no.fine.grained.memory"},
	{IgnoreDenormalMode, "amdgpu.ignore.denormal.mode"},
}

// FlagOfMetadata returns the flag that a kind of metadata sets whatever it holds, or 0.
func FlagOfMetadata(kind string) Flags {
	for _, row := range MetadataFlags {
		if row.Kind == kind {
			return row.Flag
		}
	}
	return 0
}
