package sim

import "fmt"

// FaultKind says why a run stopped.
type FaultKind uint8

const (
	Violation   FaultKind = iota // the program broke a rule of the machine
	Malformed                    // the assembly cannot be read or linked
	Unsupported                  // the simulator does not model the instruction
	Trapped                      // the program executed a trap
	OutOfSteps                   // the step limit was reached
)

// NoLane is the Lane of a Fault that concerns no single lane.
const NoLane = -1

// Fault is an error at a line of assembly.
type Fault struct {
	Kind    FaultKind
	File    string
	Line    int
	Lane    int
	Message string
}

func (f *Fault) Error() string {
	if f.Lane == NoLane {
		return fmt.Sprintf("%s:%d: error: %s", f.File, f.Line, f.Message)
	}
	return fmt.Sprintf("%s:%d: error: lane %d: %s", f.File, f.Line, f.Lane, f.Message)
}

// Position is a line of a source file.
type Position struct {
	File string
	Line int
}

// Fault makes an error at p that concerns no single lane.
func (p Position) Fault(kind FaultKind, format string, args ...any) *Fault {
	return &Fault{Kind: kind, File: p.File, Line: p.Line, Lane: NoLane, Message: fmt.Sprintf(format, args...)}
}

// Recover, when deferred, turns a panic with a *Fault into an error. Other panics go on.
func Recover(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *Fault:
		*err = cause
	default:
		panic(cause)
	}
}
