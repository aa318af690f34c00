// Package machine holds the AMDGPU passes that follow selection. A mir.Func in SSA form comes in,
// with operands that its chip can encode, and the function's body goes out as text or as bytes.
//
// Each pass is a function that keeps its working state to itself. They run in this order.
// Those marked * only improve the code.
//
//	FoldLaneMoves*    lets an instruction read another lane by itself
//	PairShared*       joins two accesses of LDS
//	PackFloats*       joins pairs of f32 instructions
//	LowerPressure*    reorders so that fewer values live at once
//	Schedule*         reorders so that instructions wait less
//	ProtectClauses*   keeps the addresses of a run of loads alive
//	MatchPartners*    brings together the instructions that PairDual may join
//	Allocate          gives every value a register
//	Lower             lays out the frame, expands the pseudo-instructions and makes the blocks one list
//	SimplifyBranches* drops and inverts branches that the block order makes needless
//	JoinMoves*        makes one move of two neighbours
//	Shrink            picks the short encodings; some literals are legal only in those
//	PairDual*         joins vector instructions into v_dual pairs
//	InsertWaits       adds s_waitcnt
//	ResolveHazards    adds s_nop and s_waitcnt_depctr
//	InsertHints*      adds s_clause and s_delay_alu
//	AddPreloadHeader  loads the arguments that older firmware does not
//	RelaxBranches     replaces the branches that cannot reach their targets
//	ExpandAddresses   spells out the instructions that add to the program counter
//	CountRegisters    finds what the function uses
//	Print or Encode
//
// Dump and Verify work between any two of them.
package machine

import (
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// Config is what the passes need to know of a function besides its code.
type Config struct {
	Chip    *gcn.Chip
	Frame   Frame
	Preload Preload
	// Source, if not nil, has the lines of the function at Pos and of its instructions.
	Source *ir.Source
	Pos    ir.Pos
	// Number is the function's place in the module, which keeps its labels apart from others'.
	Number int
	// The function may use v0 to v(MaxVGPRs-1) and s0 to s(MaxSGPRs-1).
	MaxVGPRs, MaxSGPRs int
	// SpareAGPRs is how many, from a0, nothing but the function itself can change.
	SpareAGPRs int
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

	allocation

	// From Lower on the function is code, a list with a gcn.Label at the start of each block.
	// A pass reads code and writes out, and then the two change places.
	code, out []mir.Instr
	labels    int // how many there are; the first are the blocks
	lowered   bool
	usage     hsa.Usage
}

// allocation is what Allocate leaves for the later passes.
type allocation struct {
	scalars, vectors regalloc.Result
	layout           layout
	carriers         carriers
	stash            []mir.Reg // the SGPR pairs that serve waterfalls in place of lanes, if any
	temporary        mir.Reg   // an SGPR pair that no value is in, or NoReg
	needsTemporary   bool
}

// Error is a complaint about a function. Pos is zero if no one instruction is at fault.
type Error struct {
	Pos     ir.Pos
	Message string
}

func (e *Error) Error() string { return e.Message }

// Reset starts on a new function. The passes change code in place.
func (f *Func) Reset(code *mir.Func, config Config) {
	*f = Func{Config: config, mir: code, code: f.code[:0], out: f.out[:0], allocation: allocation{temporary: mir.NoReg}}
}

// emit appends an instruction with the definitions of its row, and returns it until the next emit.
func (f *Func) emit(op mir.Op, operands ...mir.Operand) *mir.Instr {
	f.out = grow.Append(f.out, f.mir.NewInstr(op, len(gcn.Describe(op).Defs), operands...))
	return &f.out[len(f.out)-1]
}

// locate gives a position to what has been emitted since out had a length.
func (f *Func) locate(first int, pos ir.Pos) {
	for i := first; i < len(f.out); i++ {
		f.out[i].Pos = pos
	}
}

// finishPass makes what was emitted the function's code.
func (f *Func) finishPass() {
	f.code, f.out = f.out, f.code
	f.makeRoom(len(f.code))
}

// makeRoom empties out for a pass that adds to count instructions.
func (f *Func) makeRoom(count int) {
	f.out = f.out[:0]
	if cap(f.out) < count+count/4 {
		f.out = make([]mir.Instr, 0, 2*count)
	}
}

func (f *Func) newLabel() int {
	f.labels++
	return f.labels - 1
}

func (f *Func) emitLabel(n int) { gcn.LabelNumber.Set(f.emit(gcn.Label), int32(n)) }

func labelOperand(n int) mir.Operand { return mir.Operand{Kind: mir.Label, Imm: int64(n)} }

// targetOf returns the label that a branch leads to.
func targetOf(branch *mir.Instr) int64 { return branch.Uses()[0].Imm }

// referencedLabels tells, by label, whether some instruction names it.
func (f *Func) referencedLabels() []bool {
	referenced := make([]bool, f.labels)
	for i := range f.code {
		in := &f.code[i]
		if gcn.Describe(in.Op).Is(gcn.Branches) {
			referenced[targetOf(in)] = true
		} else if in.Op == gcn.SAddU32 && in.Operands[2].Kind == mir.Label {
			referenced[in.Operands[2].Imm] = true
		}
	}
	return referenced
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

// has reports whether any instruction of the lowered code passes a test.
func (f *Func) has(test func(*mir.Instr) bool) bool {
	for i := range f.code {
		if test(&f.code[i]) {
			return true
		}
	}
	return false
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

// takeTemporary returns the first of a pair of SGPRs that hold no value.
func (f *Func) takeTemporary() mir.Reg {
	f.needsTemporary = true
	return max(f.temporary, 0)
}

// checkTemporary fails if a pass took the temporary pair although fixed operands left none.
func (f *Func) checkTemporary() error {
	if f.needsTemporary && f.temporary == mir.NoReg {
		return &Error{Message: "the function leaves no pair of SGPRs free for spilling or for a long branch"}
	}
	return nil
}
