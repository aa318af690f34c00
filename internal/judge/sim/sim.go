// Package sim holds what the GCN and PTX simulators share: device memory, the
// description of a run, and the faults that end one.
//
// Nothing under this package imports the compiler: a judge that shares its
// tables shares its mistakes.
package sim

import "io"

// Source is one assembly file.
type Source struct {
	Name string
	Text string
}

// Program is linked assembly, loaded into a Memory.
type Program interface {
	// Launch runs a kernel over a grid.
	Launch(Launch, Options) (Stats, error)
	// Housekeeper names the kernel that runs the program's constructors or destructors, if it has one.
	Housekeeper(Phase) (kernel string, ok bool)
	// Symbol gives the address of a function or of a variable in global or constant memory.
	Symbol(name string) (address uint64, ok bool)
}

// Phase is one end of a program's life, as its symbols spell it.
type Phase string

const (
	Init Phase = "init"
	Fini Phase = "fini"
)

const (
	// MaxBlockThreads is the most threads that a block can have, on any processor.
	MaxBlockThreads = 1024
	// DefaultStackBytes stands for an Options.StackBytes of 0.
	DefaultStackBytes = 64 << 10
)

// Launch is one kernel dispatch.
type Launch struct {
	Kernel string
	Grid   [3]uint32 // in blocks
	Block  [3]uint32 // in threads
	// Args holds the little-endian bytes of each explicit argument; a buffer is its 8-byte address.
	Args [][]byte
	// DynamicShared is the number of bytes of shared memory beyond the kernel's own variables.
	DynamicShared uint32
	// Shared, if not nil, takes the place of DynamicShared in a grid of one block, and is read and written in place.
	// On GCN it is all of the LDS, so the kernel's own variables lie at its start.
	Shared []byte
}

// Blocks iterates over the positions in the grid, x fastest.
func (l *Launch) Blocks(yield func(id [3]uint32) bool) {
	for z := range l.Grid[2] {
		for y := range l.Grid[1] {
			for x := range l.Grid[0] {
				if !yield([3]uint32{x, y, z}) {
					return
				}
			}
		}
	}
}

// Options tune a run. The zero value is a plain run with the default limits.
type Options struct {
	StepLimit  int64     // instructions in all; 0 is the default limit
	StackBytes uint32    // extra stack a lane for dynamic stacks
	Seed       uint64    // picks the garbage that registers and memory start with
	Perturb    bool      // move approximate instructions' results within their allowed error
	Trace      io.Writer // receives each instruction executed, if not nil
	// Watch, if it and Trace are not nil, gets each of those too, once it has run.
	Watch  func(Step)
	Stdout io.Writer // receives what the program prints, if not nil

	// AllowMisaligned lets PTX load and store at any address. An NVIDIA GPU would fault.
	AllowMisaligned bool
	// Done, once it is closed, soon ends the run as the step limit would.
	Done <-chan struct{}
}

// IsDone reports whether Done is closed.
func (o *Options) IsDone() bool {
	select {
	case <-o.Done:
		return true
	default:
		return false
	}
}

// Stats counts the work of a run.
type Stats struct {
	Instructions int64 `json:"instructions"`
	Cycles       int64 `json:"cycles,omitempty"`
}

// Step is one instruction as a wave ran it.
type Step struct {
	Line    int
	Wave    string
	Active  []bool // by lane
	Changes []Change
}

// Change holds a register's new value in each lane, or "" where it kept the old one. A scalar register has one.
type Change struct {
	Register string
	Values   []string
}

// NewStep starts one for the lanes of a mask.
func NewStep(line int, wave string, mask uint64, lanes int) Step {
	step := Step{Line: line, Wave: wave, Active: make([]bool, lanes)}
	for lane := range step.Active {
		step.Active[lane] = mask>>lane&1 != 0
	}
	return step
}
