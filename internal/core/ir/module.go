// Package ir is the in-memory form of an LLVM IR module.
//
// A module comes from the text reader or the llir importer and has passed the
// verifier. Nothing changes it afterwards, so functions can be compiled in
// parallel. All pointers are opaque; typed ones lose their pointee on the way in.
package ir

import "strconv"

// Module is one translation unit.
type Module struct {
	Source     *Source
	SourceName string // from source_filename
	Triple     string
	TriplePos  Pos
	DataLayout string // as written; LayoutOn gives the one to work with
	LayoutPos  Pos
	// ShortPointers asks for 32-bit pointers wherever the target offers them, whatever DataLayout says.
	ShortPointers bool
	Asm           []string // module-level assembly, a line each
	AsmPos        Pos      // of the first
	Types         Types
	Globals       []*Global // variables, functions and aliases, in the order of their definitions
	// Flags holds the integer entries of !llvm.module.flags, such as amdhsa_code_object_version.
	Flags map[string]int64
	// OpenCLVersion is the first entry of !opencl.ocl.version, or nil.
	OpenCLVersion []int64
	// PrintfFormats are the strings of !llvm.printf.fmts, with which the runtime reads the printf buffer.
	PrintfFormats []string
}

// GlobalKind tells variables, functions and aliases apart.
type GlobalKind uint8

const (
	VariableKind GlobalKind = iota
	FunctionKind
	AliasKind
)

// Linkage is a global's LLVM linkage. The ODR variants are folded into the plain ones, with Global.ODR set.
type Linkage uint8

const (
	External Linkage = iota
	Private
	Internal
	AvailableExternally
	LinkOnce
	Weak
	Common
	Appending
	ExternWeak
)

// Visibility is a global's ELF visibility.
type Visibility uint8

const (
	DefaultVisibility Visibility = iota
	Hidden
	Protected
)

// Global is a named object of the module.
type Global struct {
	Kind                  GlobalKind
	Name                  string // unescaped; an unnamed global is called __unnamed_N, counting from 1
	Index                 int32  // in Module.Globals
	Pos                   Pos
	Linkage               Linkage
	Visibility            Visibility
	ODR                   bool
	DSOLocal              bool
	Constant              bool
	ThreadLocal           bool
	ExternallyInitialized bool
	AddrSpace             uint32
	Align                 uint64 // 0 if not given
	Section               string
	Comdat                string // the comdat's name, or empty
	Type                  *Type  // of the contents; a function type for a function
	Init                  *Value // a variable's initialiser, nil if it is only declared; an alias's aliasee
	Func                  *Func  // for FunctionKind
	Address               *Value // the GlobalAddr constant that stands for it
	// Annotations holds this global's integer entries of !nvvm.annotations, such as maxntidx.
	Annotations map[string]int64
	// Absolute is the range of !absolute_symbol, or nil. The address is known if High is Low+1.
	// Equal bounds stand for every address.
	Absolute *Range
}

// IsDefined reports whether the module supplies the global's contents.
func (g *Global) IsDefined() bool {
	if g.Linkage == AvailableExternally {
		return false
	}
	if g.Kind == FunctionKind {
		return len(g.Func.Blocks) > 0
	}
	return g.Init != nil
}

// IsLocal reports whether other modules cannot name the global.
func (g *Global) IsLocal() bool { return g.Linkage == Private || g.Linkage == Internal }

// CallConv is a calling convention as the IR spells it. The default, ccc, is empty.
type CallConv string

// Func is a function's signature and body.
type Func struct {
	*Global
	CallConv CallConv
	// Kernel is set by amdgpu_kernel, ptx_kernel, spir_kernel and !nvvm.annotations.
	Kernel bool
	// Intrinsic is the name of an llvm.* function without that prefix and without
	// its type suffixes: "fshl" for llvm.fshl.v2i32. It is empty for other functions.
	Intrinsic string
	// IntrinsicRow is the place of a generic intrinsic in its table, or 0; see intrinsic.Of.
	IntrinsicRow uint16
	Params       []*Value // also for declarations
	ParamAttrs   []ParamAttrs
	RetAttrs     ParamAttrs
	Attrs        Attrs
	Blocks       []*Block // the entry block first; none in a declaration
	NumValues    int32    // bounds the IDs of parameters and instructions
	// RequiredGroupSize is !reqd_work_group_size, or zeros.
	RequiredGroupSize [3]uint32
	OpenCL            OpenCLInfo
	// LDSKernelID is !llvm.amdgcn.lds.kernel.id, or nil: what the intrinsic of that name gives under this kernel.
	LDSKernelID *uint32
}

// OpenCLInfo is the metadata of a kernel that only the OpenCL runtime reads.
type OpenCLInfo struct {
	// Args holds a string for each parameter, by what follows !kernel_arg_: "name", "type" and so on.
	Args          map[string][]string
	GroupSizeHint [3]uint32 // !work_group_size_hint, or zeros
	VectorHint    *Type     // !vec_type_hint, or nil
	HintIsSigned  bool
}

// Block is a basic block: phis, other instructions, and one terminator.
type Block struct {
	Name   string
	Index  int32 // in Func.Blocks
	Pos    Pos
	Instrs []*Value
}

// Terminator returns the block's last instruction.
func (b *Block) Terminator() *Value { return b.Instrs[len(b.Instrs)-1] }

// Attrs maps function attributes to their values. A keyword such as optnone maps to "", one with
// arguments such as memory(read) to the text in its parentheses. Functions may share one map.
type Attrs map[string]string

// Has reports whether the attribute is present.
func (a Attrs) Has(name string) bool {
	_, ok := a[name]
	return ok
}

// ParamFlags are the parameter attributes that matter to a back end.
type ParamFlags uint16

const (
	SignExt ParamFlags = 1 << iota
	ZeroExt
	InReg
	ByVal
	ByRef
	StructRet
	NoAlias
	ReadOnly
	ReadNone
	WriteOnly
	NoUndef
	NonNull
	GridConstant // "nvvm.grid_constant"
)

// ParamAttrs are the attributes of a parameter, an argument or a result.
type ParamAttrs struct {
	Flags ParamFlags
	// NoFPClass holds the classes that nofpclass excludes, as a mask of llvm.is.fpclass.
	NoFPClass  uint16
	Align      uint64 // 0 if not given
	StackAlign uint64 // alignstack, 0 if not given
	Type       *Type  // of byval, byref or sret
	Range      *Range
}

// Range is the half-open, possibly wrapping interval that holds an integer of at most 64 bits.
type Range struct{ Low, High uint64 }

// NumberUnnamed gives the unnamed locals the numbers that they would have in text.
func (f *Func) NumberUnnamed() {
	next := 0
	number := func(name *string) {
		if *name == "" {
			*name = strconv.Itoa(next)
			next++
		}
	}
	for _, param := range f.Params {
		number(&param.Name)
	}
	for _, b := range f.Blocks {
		number(&b.Name)
		for _, v := range b.Instrs {
			if v.Type.Kind != VoidType {
				number(&v.Name)
			}
		}
	}
}
