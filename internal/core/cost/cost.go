// Package cost says what an operation costs on a processor.
//
// A query comes in: an instruction, an intrinsic call or a DAG operation. The model writes a probe,
// which is a function that does only that, and the target compiles it with its real passes and
// prices the instructions. So there is no table of operations to keep in step with the compiler.
// What goes out is never negative, and is invalid for what cannot be compiled.
package cost

import (
	"strconv"
	"sync"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/target"
)

// Kind is what a cost counts. The unit of time is the issue of one full-rate instruction.
type Kind uint8

const (
	Throughput  Kind = iota // how long the operation keeps the arithmetic units busy
	Latency                 // how long a thread that runs alone waits for the result
	CodeSize                // instructions
	SizeLatency             // the greater of the two above
)

// Cost is a number of instructions or a time. The zero Cost is free.
type Cost uint32

// Invalid is the cost of what cannot be compiled. It is greater than any other, and sums keep it.
const Invalid = ^Cost(0)

// Plus adds two costs.
func (c Cost) Plus(d Cost) Cost {
	if c == Invalid || d == Invalid {
		return Invalid
	}
	return saturate(uint64(c) + uint64(d))
}

func (c Cost) times(n int) Cost {
	if c == Invalid {
		return Invalid
	}
	return saturate(uint64(c) * uint64(n))
}

func saturate(n uint64) Cost { return Cost(min(n, uint64(Invalid-1))) }

func (c Cost) String() string {
	if c == Invalid {
		return "Invalid"
	}
	return strconv.FormatUint(uint64(c), 10)
}

// Estimate is an operation's cost of each kind.
type Estimate struct{ Throughput, Latency, CodeSize Cost }

var invalid = Estimate{Invalid, Invalid, Invalid}

// Of returns one kind of cost.
func (e Estimate) Of(kind Kind) Cost {
	return [...]Cost{e.Throughput, e.Latency, e.CodeSize, max(e.CodeSize, e.Latency)}[kind]
}

// then is the estimate of e followed by an operation that needs its result.
func (e Estimate) then(next Estimate) Estimate {
	return Estimate{e.Throughput.Plus(next.Throughput), e.Latency.Plus(next.Latency), e.CodeSize.Plus(next.CodeSize)}
}

// times is the estimate of n independent copies, whose latencies overlap.
func (e Estimate) times(n int) Estimate {
	return Estimate{e.Throughput.times(n), e.Latency.Plus(e.Throughput.times(n - 1)), e.CodeSize.times(n)}
}

// flat is the estimate of n full-rate instructions with no delay.
func flat(n Cost) Estimate { return Estimate{n, n, n} }

// Target is a back end's part in the model.
type Target struct {
	*target.Description
	// Compile runs the target's passes on a probe, and lists the instructions that do its work.
	Compile func(*Probe) ([]Instruction, error)
	// Override, if not nil, answers the intrinsic queries that the target knows better than a probe does.
	Override func(Intrinsic) (estimate Estimate, known bool)
	// Signature, if not nil, gives that of one of the target's own intrinsics.
	Signature func(stem string) intrinsic.Signature
	// HasScalarUnit says that integers which are the same in all lanes are computed apart from the others.
	// The model prices only the others.
	HasScalarUnit bool
}

// Model answers queries for one processor and one floating-point mode. It is safe for concurrent use.
type Model struct {
	*Target
	measured *sync.Map // from a probe's text or an operationKey to an Estimate
	mode     floatMode
}

// floatMode holds the values of modeAttributes.
type floatMode [len(modeAttributes)]string

// modeAttributes are the attributes of a function that change the code of its operations.
var modeAttributes = [...]string{"denormal-fp-math", "denormal-fp-math-f32"}

// New returns a model for functions with the default floating-point mode.
func New(t *Target) Model { return Model{Target: t, measured: new(sync.Map)} }

// In returns the model for the operations of one function.
func (m Model) In(fn *ir.Func) Model {
	for i, name := range modeAttributes {
		m.mode[i] = fn.Attrs[name]
	}
	return m
}
