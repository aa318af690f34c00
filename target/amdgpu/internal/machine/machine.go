// Package machine holds the AMDGPU passes that follow selection. A mir.Func in SSA form comes in,
// with operands that its chip can encode, and the text of the function's body goes out.
//
// The passes are methods of Func, and run in this order. Those marked * only improve the code.
//
//	MatchPartners*    brings together the instructions that PairDual may join
//	Allocate          gives every value a register
//	Lower             lays out the frame, expands the pseudo-instructions and makes the blocks one list
//	SimplifyBranches* drops and inverts branches that the block order makes needless
//	Shrink            picks the short encodings; some literals are legal only in those
//	PairDual*         joins vector instructions into v_dual pairs
//	InsertWaits       adds s_waitcnt
//	ResolveHazards    adds s_nop and s_waitcnt_depctr
//	InsertHints*      adds s_clause and s_delay_alu
//	RelaxBranches     replaces the branches that cannot reach their targets
//	Print
//
// Dump and Verify work between any two of them.
package machine

import (
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/target/amdgpu/internal/gcn"
)

// Config is what the passes need to know of a function besides its code.
type Config struct {
	Chip  *gcn.Chip
	Frame Frame
	// Number is the function's place in the module, which keeps its labels apart from others'.
	Number int
	// The function may use v0 to v(MaxVGPRs-1) and s0 to s(MaxSGPRs-1).
	MaxVGPRs, MaxSGPRs int
	// CalleeVGPRs, unless it is nil, holds all the VGPRs that a call can touch.
	CalleeVGPRs *regalloc.RegSet
	// Check has the allocation proved by the symbolic checker.
	Check bool
}

// Func is a function on its way through the passes. The zero value is ready for Reset, and its
// storage is reused from one function to the next.
type Func struct {
	Config
	mir *mir.Func

	allocator        regalloc.Allocator
	order            []mir.Reg
	origins          []mir.Value // by value: the first of the chain of values that it is Like
	stash            []mir.Reg   // the SGPR pairs that serve waterfalls in place of lanes, if any
	scalars, vectors regalloc.Result
	layout           layout
	carriers         carriers
	temporary        mir.Reg // an SGPR pair that no value is in, or NoReg
	needsTemporary   bool

	// From Lower on the function is code, a list with a gcn.Label at the start of each block.
	// A pass reads code and writes out, and then the two change places.
	code, out []mir.Instr
	labels    []label
	lowered   bool

	draft  []byte // Print's own storage
	facts  facts
	writes *[mir.NumRegs]aluWrite
}

// label is what the current pass knows about one label. The first labels are the blocks.
type label struct {
	referenced bool
	place      int // an index in code, or an address
	loopEnd    int // the index of the last branch back to it, or 0
	facts      facts
}

// Error is a complaint about a function. Pos is zero if no one instruction is at fault.
type Error struct {
	Pos     ir.Pos
	Message string
}

func (e *Error) Error() string { return e.Message }

// Reset starts on a new function. The passes change code in place.
func (f *Func) Reset(code *mir.Func, config Config) {
	f.Config, f.mir = config, code
	f.code, f.out, f.labels, f.stash = f.code[:0], f.out[:0], f.labels[:0], f.stash[:0]
	f.scalars, f.vectors, f.layout, f.carriers = regalloc.Result{}, regalloc.Result{}, layout{}, carriers{}
	f.temporary, f.needsTemporary, f.lowered = mir.NoReg, false, false
}

// emit appends an instruction with the definitions of its row, and returns it until the next emit.
func (f *Func) emit(op mir.Op, operands ...mir.Operand) *mir.Instr {
	f.out = grow.Append(f.out, f.mir.NewInstr(op, len(gcn.Describe(op).Defs), operands...))
	return &f.out[len(f.out)-1]
}

// finishPass makes what was emitted the function's code.
func (f *Func) finishPass() {
	f.code, f.out = f.out, f.code
	f.makeRoom(len(f.code))
}

// makeRoom empties out for a pass that adds to count instructions.
func (f *Func) makeRoom(count int) {
	if f.out = f.out[:0]; cap(f.out) < count+count/4 {
		f.out = make([]mir.Instr, 0, 2*count)
	}
}

func (f *Func) newLabel() int {
	n := len(f.labels)
	if n < cap(f.labels) {
		f.labels = f.labels[:n+1] // keeps the storage of its facts
	} else {
		f.labels = grow.Append(f.labels, label{})
	}
	return n
}

func (f *Func) emitLabel(n int) { f.emit(gcn.Label).Offset = int32(n) }

func labelOperand(n int) mir.Operand { return mir.Operand{Kind: mir.Label, Imm: int64(n)} }

// target returns the label that a branch leads to.
func (f *Func) target(branch *mir.Instr) *label { return &f.labels[branch.Uses()[0].Imm] }

// markReferencedLabels finds the labels that some branch leads to.
func (f *Func) markReferencedLabels() {
	for i := range f.labels {
		f.labels[i].referenced = false
	}
	for i := range f.code {
		if in := &f.code[i]; gcn.Describe(in.Op).Is(gcn.Branches) {
			f.target(in).referenced = true
		}
	}
}

// eachSelected visits the instructions of the blocks, as they are before Lower.
func (f *Func) eachSelected(visit func(*mir.Instr)) {
	for i := range f.mir.Blocks {
		b := &f.mir.Blocks[i]
		for _, part := range [...][]mir.Instr{b.Head, b.Body, b.Tail} {
			for j := range part {
				visit(&part[j])
			}
		}
	}
}

func reg(r mir.Reg) mir.Operand { return mir.Regs(r, 1) }

// imm32 returns a 32-bit constant, which may be negative.
func imm32(n int) mir.Operand { return mir.Imm(int64(uint32(n))) }

func sameRegisters(a, b *mir.Operand) bool {
	return a.Kind == mir.Physical && b.Kind == mir.Physical && a.Reg == b.Reg && a.Size == b.Size
}

// touches reports whether any of the operands names one of size registers from first.
func touches(operands []mir.Operand, first mir.Reg, size uint8) bool {
	for i := range operands {
		if o := &operands[i]; o.Kind == mir.Physical && o.Reg < first+mir.Reg(size) && first < o.Reg+mir.Reg(o.Size) {
			return true
		}
	}
	return false
}

// overlap reports whether two lists of operands share a register.
func overlap(a, b []mir.Operand) bool {
	for i := range a {
		if a[i].Kind == mir.Physical && touches(b, a[i].Reg, a[i].Size) {
			return true
		}
	}
	return false
}

func alignUp(n, alignment int) int { return (n + alignment - 1) / alignment * alignment }

// Code returns the function's instructions, from Lower on. Callers must not change them.
func (f *Func) Code() []mir.Instr { return f.code }
