// Package syntax reads PTX text.
//
// One file comes in, and a tree of its variables, functions and instructions
// goes out, or a fault at the first line that is not PTX. Names are not
// resolved and opcodes are not checked. Debug information is dropped.
package syntax

// Module is one file.
type Module struct {
	File       string
	Target     string // such as sm_80
	TargetLine int
	Variables  []*Variable
	Functions  []*Function
	Aliases    []Alias
}

// Linkage says which files see a name.
type Linkage uint8

const (
	Internal Linkage = iota
	Extern           // defined elsewhere
	Weak             // gives way to a visible definition
	Visible
)

// Space is a state space.
type Space uint8

const (
	Generic Space = iota
	Global
	Const
	Shared
	Local
	Param
	Reg
)

var spaceNames = [...]string{"generic", "global", "const", "shared", "local", "param", "reg"}

func (s Space) String() string { return spaceNames[s] }

// Variable declares memory, a parameter or registers.
type Variable struct {
	Line    int
	Name    string
	Linkage Linkage
	Space   Space
	Type    Type
	Size    uint64  // in bytes; 0 for an array with no length
	Align   uint64  // a power of two
	Range   uint64  // N in %r<N>, or 0
	Init    []Value // one for each leading element
}

// Function is a kernel, a function or a prototype.
type Function struct {
	Line     int
	Name     string
	Linkage  Linkage
	IsKernel bool
	NoReturn bool
	Results  []*Variable
	Params   []*Variable
	// MaxThreads and RequiredThreads are the launch bounds, one number a dimension, or nil.
	MaxThreads, RequiredThreads []uint64
	Body                        *Block // nil in a declaration
}

// Alias is a second name for a function.
type Alias struct {
	Line         int
	Name, Target string
}

// Statement is a *Block, *Variable, *Label, *TargetList, *Instruction, or a *Function that is a call prototype.
type Statement interface{ statement() }

func (*Block) statement()       {}
func (*Variable) statement()    {}
func (*Label) statement()       {}
func (*TargetList) statement()  {}
func (*Instruction) statement() {}
func (*Function) statement()    {}

// Block is a scope in braces.
type Block struct {
	Statements []Statement
	EndLine    int
}

// Label names the next instruction.
type Label struct {
	Line int
	Name string
}

// TargetList is a .branchtargets or .calltargets table.
type TargetList struct {
	Line    int
	Name    string
	Targets []string
}

// Instruction is one operation.
type Instruction struct {
	Line     int
	Text     string
	Guard    *Operand
	Opcode   string // with its modifiers, as in add.rn.f32
	Operands []Operand
}

// OperandKind is the shape of an operand.
type OperandKind uint8

const (
	Scalar  OperandKind = iota // x, 1, x+4 or !p
	Address                    // [x+4]
	Vector                     // {a, b}
	List                       // (a, b)
	Pair                       // a|b
)

// Operand is an operand of an instruction.
type Operand struct {
	Kind OperandKind
	Value
	Negated  bool
	Elements []Operand
}

// Value is a number, or a name plus a number.
type Value struct {
	Name      string
	Bits      uint64
	FloatBits uint8  // 32 or 64 if Bits is a floating-point literal
	Generic   bool   // the name is written generic(name)
	Mask      uint64 // selects one byte, as in 0xFF00(name), or is 0
}
