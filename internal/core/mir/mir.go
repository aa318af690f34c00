// Package mir is machine code between selection and printing.
//
// Before allocation it is in SSA form. Each dword is a Value of its own, and an
// operand of several dwords is a constraint that they lie in adjacent
// registers. After allocation only physical registers remain.
package mir

import (
	"iter"
	"math"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"slices"
)

// Bank is a register file.
type Bank uint8

const (
	Scalar Bank = iota
	Vector
)

// BankInfo describes a register file.
type BankInfo struct {
	Letter string // that its registers' names start with
	First  Reg
	// PerLane says that each lane has a value of its own, which lives along the edges that lanes take.
	// Otherwise the wave has one value, which lives along the edges that the wave takes.
	PerLane bool
}

// Banks has a row for each Bank.
var Banks = [...]BankInfo{
	Scalar: {Letter: "s", First: FirstScalar},
	Vector: {Letter: "v", First: FirstVector, PerLane: true},
}

// PerLane reports whether each lane has its own copy of the bank's registers.
func (b Bank) PerLane() bool { return Banks[b].PerLane }

// Value is a virtual register of one dword.
type Value int32

// Undef stands in a use for a dword whose contents do not matter. It has no definition.
const Undef Value = 0

// ValueInfo is what the allocator knows of a Value.
type ValueInfo struct {
	Bank Bank
	// IsConstant says that the value is Constant, and so is cheaper to make again than to spill.
	IsConstant bool
	Constant   uint32
	// Prefer is the register to try first, or NoReg. It is given for every dword of a tuple.
	Prefer Reg
	// Like is a value whose register is worth sharing, or Undef.
	Like Value
	// Unlike is a value that is best in an odd register if this one is in an even one, and the reverse; or Undef.
	Unlike Value
}

// Reg is a physical register, numbered as the hardware encodes a source operand.
type Reg int16

const (
	NoReg       Reg = -1
	bankSize        = 256 // numbers for each bank
	FirstScalar Reg = Reg(Scalar) * bankSize
	FirstVector Reg = Reg(Vector) * bankSize
	NumRegs         = 2 * bankSize
)

// Bank returns the file that r is in. Special registers such as vcc and exec are scalar.
func (r Reg) Bank() Bank { return Bank(r / bankSize) }

// Kind says what an Operand holds.
type Kind uint8

const (
	Absent    Kind = iota // an optional operand that is left out
	Virtual               // Size values, from Func.Values(operand)
	Physical              // Size registers from Reg; the allocator leaves these alone
	Immediate             // Imm holds the bits, zero-extended from the operand's width
	Symbol                // Imm indexes Func.Symbols
	Label                 // Imm indexes Func.Blocks
)

// Constraint limits the registers of a Virtual operand.
type Constraint uint8

const (
	Fixed        Constraint = 1 << iota // it must be in Reg
	EarlyClobber                        // a definition that may not share a register with any use
	InPlace                             // a use that is also overwritten: the one exception to SSA form
	Tied                                // on the last use and the first definition, which share their registers
)

// Modifier changes a source as the instruction reads it.
type Modifier uint8

const (
	Neg     Modifier = 1 << iota // of a packed source, the low lane
	Abs                          // applied before Neg
	NegHigh                      // negates the high lane of a packed source
	// High reads the upper half: as a 16-bit source, or into the low lane of a packed one.
	High
	LowForHigh // the high lane of a packed source reads the lower half
)

// Operand is a definition or a use.
type Operand struct {
	Kind       Kind
	Size       uint8 // in dwords
	Constraint Constraint
	Modifier   Modifier
	Reg        Reg
	Bank       Bank // of a Virtual operand
	Imm        int64
}

// Op is a row of the target's instruction table, or one of the pseudo-instructions below.
type Op uint16

const (
	// Entry opens the function; its Fixed definitions are what the caller or the dispatcher supplies.
	Entry Op = iota
	// The allocator adds the others. All of their register operands are Physical.
	Move        // destination, source: registers of one bank and size, or an Immediate source
	Swap        // exchanges two single registers of one bank; both are definitions
	Spill       // uses one register, and stores it in its SpillSlot of its bank
	Reload      // defines one register from its SpillSlot of its bank
	FirstTarget // the target's instructions start here
)

// Instr is one instruction. Operands holds its definitions and then its uses.
type Instr struct {
	Op          Op
	NumDefs     uint8
	IsCall      bool   // it destroys the registers that calls do not keep
	Flags       uint16 // the target's modifiers, such as clamp or glc
	payloadKind PayloadKind
	// Memory picks one of Func.Memories. An access with 0 keeps its order with all others.
	Memory   uint8
	payload  int32 // see Field
	Pos      ir.Pos
	Operands []Operand
}

// Defs returns the operands that the instruction writes.
func (in *Instr) Defs() []Operand { return in.Operands[:in.NumDefs] }

// Uses returns the operands that the instruction reads.
func (in *Instr) Uses() []Operand { return in.Operands[in.NumDefs:] }

// Tie makes the first definition overwrite the last use. The allocator copies that first if it is needed later.
func (in *Instr) Tie() {
	in.Operands[0].Constraint |= Tied
	in.Operands[len(in.Operands)-1].Constraint |= Tied
}

// Phi merges values of one bank. Args[i] comes from Block.LanePreds[i].
type Phi struct {
	Dest Value
	Pos  ir.Pos
	Args []Value
}

// Block is a run of instructions in three parts. Head brings EXEC up to date and may branch
// past the block; Tail changes EXEC and branches. Their Virtual operands are all scalar.
// Only Body runs under the block's own EXEC, so vector copies and spills belong there.
// A block whose Tail does not end in a jump falls through to the next one.
type Block struct {
	Phis             []Phi
	Head, Body, Tail []Instr
	// LanePreds are the program's own edges. WavePreds are the blocks from whose Head or Tail
	// the wave can come. A block with scalar phis is entered along its LanePreds alone.
	LanePreds, WavePreds []int32
	LoopDepth            int32
	// LoopEnd is the last block of the loop that this block heads, or 0 if it heads none.
	LoopEnd int32
}

// Func is one function. Its blocks are in the order that they are printed: every edge but a
// loop's back edge leads forward, loops are contiguous, and a definition comes before its uses.
//
// A definition dominates its uses along lane edges. The wave may skip it on the way to a use,
// but then no lane is active there.
type Func struct {
	Blocks  []Block
	Info    []ValueInfo // by Value
	Symbols []*ir.Global
	Texts   []string // inline assembly
	// Memories holds the kinds of plain access that the function makes. Instr.Memory counts them from 1.
	Memories []mem.Access

	tuples   []Value
	operands grow.Slab[Operand]
	instrs   grow.Slab[Instr]
}

// Reset empties the function and keeps its storage, with room for about this many values.
func (f *Func) Reset(values int) {
	f.Blocks, f.Symbols, f.Texts, f.Memories = f.Blocks[:0], nil, nil, f.Memories[:0]
	f.Info = append(grow.Room(f.Info[:0], values), ValueInfo{Prefer: NoReg})
	f.tuples = grow.Room(f.tuples[:0], 4*values)
	f.operands.Reset()
	f.instrs.Reset()
}

// MemoryOf returns the Instr.Memory for an access.
func (f *Func) MemoryOf(access mem.Access) uint8 {
	access = access.WithAlign(min(access.Align(), 8)).WithNarrowBytes(0) &^ mem.SignExtends
	at := slices.Index(f.Memories, access)
	switch {
	case at >= 0:
		return uint8(at + 1)
	case !access.IsPlain() || len(f.Memories) == math.MaxUint8:
		return 0
	}
	f.Memories = append(f.Memories, access)
	return uint8(len(f.Memories))
}

// NewValue makes a value in a bank.
func (f *Func) NewValue(bank Bank) Value {
	f.Info = grow.Append(f.Info, ValueInfo{Bank: bank, Prefer: NoReg})
	return Value(len(f.Info) - 1)
}

// Tuple returns an operand that holds the values, which are all in the bank or Undef.
func (f *Func) Tuple(bank Bank, values ...Value) Operand {
	first := len(f.tuples)
	f.tuples = append(f.tuples, values...)
	return Operand{Kind: Virtual, Size: uint8(len(values)), Bank: bank, Imm: int64(first)}
}

// NewTuple returns an operand of size new values.
func (f *Func) NewTuple(bank Bank, size int) Operand {
	first := len(f.tuples)
	for range size {
		f.tuples = grow.Append(f.tuples, f.NewValue(bank))
	}
	return Operand{Kind: Virtual, Size: uint8(size), Bank: bank, Imm: int64(first)}
}

// Values returns the dwords of a Virtual operand. Operands may share them, so they must not be changed.
func (f *Func) Values(o Operand) []Value { return f.tuples[o.Imm : o.Imm+int64(o.Size)] }

// ValuesIn yields the values of the Virtual ones among some operands, but for Undef.
func (f *Func) ValuesIn(operands []Operand) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for i := range operands {
			if operands[i].Kind != Virtual {
				continue
			}
			for _, v := range f.Values(operands[i]) {
				if v != Undef && !yield(v) {
					return
				}
			}
		}
	}
}

// NewInstr makes an instruction from a copy of operands, the first numDefs of which it writes.
func (f *Func) NewInstr(op Op, numDefs int, operands ...Operand) Instr {
	return Instr{Op: op, NumDefs: uint8(numDefs), Operands: f.operands.Clone(operands)}
}

// NewInstrs returns an empty part of a block, with room for n instructions.
func (f *Func) NewInstrs(n int) []Instr { return f.instrs.Take(n)[:0] }

// Imm returns an Immediate operand.
func Imm(bits int64) Operand { return Operand{Kind: Immediate, Size: 1, Imm: bits} }

// Regs returns a Physical operand.
func Regs(first Reg, size int) Operand { return Operand{Kind: Physical, Reg: first, Size: uint8(size)} }

// In returns the operand constrained to start at reg.
func (o Operand) In(reg Reg) Operand {
	o.Constraint |= Fixed
	o.Reg = reg
	return o
}
