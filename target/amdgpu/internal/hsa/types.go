package hsa

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/obj"
	"minillc/internal/core/regalloc"
)

// Input is something that the dispatcher gives a kernel, and that a caller passes on to a callee.
type Input uint8

const (
	ScratchDescriptor Input = iota // 4 dwords; kernels only, on chips that reach scratch through a buffer
	DispatchPtr                    // 2 dwords
	QueuePtr                       // 2 dwords
	KernargPtr                     // 2 dwords; kernels only
	DispatchID                     // 2 dwords
	FlatScratchInit                // 2 dwords; kernels only
	GroupIDX
	GroupIDY
	GroupIDZ
	ScratchWaveOffset // kernels only; it arrives if the kernel turns out to use scratch
	ItemIDX
	ItemIDY
	ItemIDZ
	ImplicitArgPtr // 2 dwords; a kernel computes it as KernargPtr + Kernel.HiddenOffset
	LDSKernelID    // a row of the address tables of lowered LDS; a kernel has its own as a constant
	NumInputs
)

// IsGroupID reports whether the input is one of the work-group's ids.
func (in Input) IsGroupID() bool { return in == GroupIDX || in == GroupIDY || in == GroupIDZ }

// Inputs is a set of Input.
type Inputs uint16

// Has reports whether the set holds in.
func (s Inputs) Has(in Input) bool { return s>>in&1 != 0 }

func inputs(list ...Input) (s Inputs) {
	for _, in := range list {
		s |= 1 << in
	}
	return s
}

// Function is what the whole module says about one function, declared or defined.
type Function struct {
	*ir.Func
	// Number counts the defined functions from 0, for labels such as .LBB3_1.
	Number int
	// Inputs holds what it or its callees read. A kernel lacks the work-item ids that are always 0.
	Inputs Inputs
	// HasCalls and HasDynamicAlloca speak of its own body. Intrinsics and inline assembly are not calls.
	HasCalls, HasDynamicAlloca bool
	// Recursive says that it may call itself, through other functions or not.
	Recursive bool
	// FlatScratch says that it or a callee may reach scratch through a flat pointer.
	FlatScratch bool
	// CUMode keeps a work-group on one compute unit. NoTrapHandler says that no handler will catch s_trap.
	CUMode, NoTrapHandler bool
	// IsForeign says that its features ask for instructions that the chip lacks, so that no right program calls it.
	IsForeign bool
	// MaxGroupSize bounds the work-items of a group, and MaxItemID their ids in each dimension.
	MaxGroupSize uint32
	MaxItemID    [3]uint32
	// MaxVGPRs and MaxSGPRs are its budget: it may use v0 to v(MaxVGPRs-1) and s0 to s(MaxSGPRs-1).
	// vcc, flat_scratch and xnack_mask come on top.
	MaxVGPRs, MaxSGPRs int
	// MaxAGPRs is how many it may use without saving them. NamesAGPRs says that its inline assembly wants some.
	MaxAGPRs   int
	NamesAGPRs bool
	Mode       Mode
	// Entry is nil unless it is a defined kernel.
	Entry *Kernel

	analysis
}

// Mode is the floating-point mode that a function runs in.
type Mode struct {
	// Denormals32 and Denormals64 (which covers half too) are the hardware's fields.
	Denormals32, Denormals64 Denormals
	IEEE, DX10Clamp          bool
}

// Denormals says which denormal numbers are kept. The others are flushed to zero.
type Denormals uint8

const (
	KeepInputs Denormals = 1 << iota
	KeepResults
	// AsCaller is no value of the hardware's field: the function runs in whatever mode it is called in.
	AsCaller
	FlushAll Denormals = 0
	KeepAll            = KeepInputs | KeepResults
)

// Kernel is the state in which a kernel starts.
type Kernel struct {
	// Args holds one entry for each parameter. For a byref parameter it is the pointee's place.
	Args []Arg
	// HiddenOffset is where the hidden arguments start. SegmentSize covers both kinds and is a multiple of 4.
	HiddenOffset, SegmentSize, SegmentAlign uint64
	// Regs holds the first register of each input, or mir.NoReg. Where the chip packs the
	// work-item ids, all that are present name v0, at bits 0, 10 and 20. An id that is
	// absent arrives all the same if a later one is present.
	Regs [NumInputs]mir.Reg
	// UserSGPRs counts padding too. InputSGPRs is the first SGPR after all the inputs.
	UserSGPRs, InputSGPRs int
	// The first PreloadedDwords of the arguments arrive in the SGPRs from Preloaded.
	Preloaded       mir.Reg
	PreloadedDwords int
	// LDSSize is the static LDS in bytes, padded to where dynamic LDS starts.
	LDSSize uint32

	hiddenSize uint64
	dynamicLDS bool
}

// Arg is the place of an argument in the kernarg segment, in bytes.
type Arg struct{ Offset, Size, Align uint64 }

// Field is a value in memory at Offset bytes from the pointer Base.
type Field struct {
	Base   Input
	Offset uint32
}

// Code is a compiled function.
type Code struct {
	// Text runs from just after the function's label to its last instruction, and ends in a newline.
	Text []byte
	// Binary takes its place for an object file.
	Binary obj.Code
	Usage
}

// Usage is what a function's own code takes, without its callees.
type Usage struct {
	Instructions           int             // a piece of inline assembly counts as one
	VGPRs, AGPRs, SGPRs    int             // the highest number used, plus one; vcc and the like are not counted
	Touched                regalloc.RegSet // the VGPRs that it or its prerequisites name
	VCC                    bool
	FrameBytes             uint64 // for each lane, with outgoing arguments and any padding for alignment
	SGPRSpills, VGPRSpills int
}
