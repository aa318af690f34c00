// Package interp is the reference interpreter: it says what IR means.
//
// A verified module and the arguments of each thread come in. What goes out,
// for each result and each byte of memory, is not one answer but a set that
// holds every answer the IR allows: a single bit pattern where the result is
// exact, a few intervals where rounding is left open, anything for poison.
// A thread that reaches undefined behaviour, or whose path depends on such an
// open choice, stops and says why.
package interp

import (
	"fmt"

	"minillc/internal/core/ir"
)

// Target is what the meaning of IR depends on.
type Target struct {
	AMDGPU   bool // otherwise NVPTX
	WaveSize int
	SM       int // 80 for sm_80
	GFX      int // 9 for gfx942
	// PermuteLanes is the size of the groups within which ds.permute and ds.bpermute move values.
	PermuteLanes int
}

// Layout returns the target's data layout.
func (t Target) Layout() *ir.Layout {
	if t.AMDGPU {
		return ir.AMDGPULayout
	}
	return ir.NVPTXLayout
}

// The address spaces. Both targets number them alike.
const (
	GenericSpace  = 0
	GlobalSpace   = 1
	RegionSpace   = 2 // only on AMDGPU
	SharedSpace   = 3
	ConstantSpace = 4
	PrivateSpace  = 5
)

// Machine runs the functions of one module. It is not safe for concurrent use.
type Machine struct {
	target    Target
	layout    *ir.Layout
	module    *ir.Module
	locate    func(*ir.Global) (uint64, bool)
	globals   map[*ir.Global]*Object
	constants map[*ir.Value]Value
	functions map[*ir.Func]*function
	shapes    map[*ir.Type]*shape
	// dynamicShared is the memory that all external shared variables start at.
	dynamicShared *Object
	run           *run
}

// New makes a machine. Locate gives the address of a global, if it has one that
// programs may observe; the others lie at unknown addresses.
func New(module *ir.Module, target Target, locate func(*ir.Global) (uint64, bool)) *Machine {
	return &Machine{
		target: target, layout: module.LayoutOn(target.Layout()), module: module, locate: locate,
		globals:   map[*ir.Global]*Object{},
		constants: map[*ir.Value]Value{},
		functions: map[*ir.Func]*function{},
		shapes:    map[*ir.Type]*shape{},
	}
}

// Job is a kernel launch, or one call of a function by several threads.
type Job struct {
	Func        *ir.Func
	Grid, Block [3]uint32
	// Args holds the arguments of each thread of a block; nil switches a thread off.
	Args [][]Value
	// DynamicShared is the size of external shared variables.
	DynamicShared int64
	// Steps bounds the instructions that each thread executes.
	Steps int64
	// Input invents the contents of a Buffer when a load first reads them. The range may be nil.
	Input func(*ir.Type, *ir.Range) Value
}

// Outcome is what a Job did. Memory is read from the Objects afterwards.
type Outcome struct {
	Results []Value // of each thread of the last block
	Stops   []*Stop // nil if every thread returned; a kernel ends at the first
	Steps   int64   // of all threads together
}

// StopKind says why a thread did not return.
type StopKind uint8

const (
	Undefined     StopKind = iota // it reached undefined behaviour
	Indeterminate                 // its path or an address depends on a choice that the IR leaves open
	Unsupported                   // the interpreter does not know an operation
	Trapped
	OutOfSteps
)

// Stop is the early end of a thread.
type Stop struct {
	Kind   StopKind
	Thread int
	Reason string
}

// stop unwinds the running thread.
func stop(kind StopKind, format string, args ...any) {
	panic(&Stop{Kind: kind, Reason: fmt.Sprintf(format, args...)})
}

// Run executes a job on fresh memory.
func (m *Machine) Run(job Job) Outcome {
	// A read is only seen to race when a later write arrives, so the job is
	// repeated until every racing read was known to be one when it happened.
	contested := map[contest]bool{}
	var steps int64
	for {
		known := len(contested)
		m.run = &run{Job: job, machine: m, contested: contested}
		m.run.execute()
		steps += m.run.outcome.Steps
		if len(contested) == known || m.run.outcome.Stops != nil {
			m.run.outcome.Steps = steps
			return m.run.outcome
		}
	}
}
