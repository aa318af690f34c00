package minillc

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"runtime/debug"
	"strings"
	"unsafe"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/simhost"
)

// Launch is one dispatch of a kernel.
type Launch struct {
	// Kernel is its symbol in the assembly.
	Kernel string
	// Grid counts the blocks and Block the threads of each, along x, y and z. A 0 counts as 1.
	Grid, Block [3]int
	// SharedBytes is each block's shared memory beyond the kernel's own variables.
	SharedBytes int
	// Args holds a value for each parameter. A slice stands for a pointer to global memory, and is
	// read and written in place. Anything else is passed by value. Values and elements are bools,
	// numbers of a stated size such as int32 and float32, or arrays and structs of those.
	Args []any
	// HostArgs lists the positions in Args of the slices that stand for the host's memory. An AMD
	// processor reaches that over PCIe, where only add, exchange and compare-and-swap atomics work.
	HostArgs []int
	// Stdout, if not nil, receives what a PTX kernel prints.
	Stdout io.Writer
	// StepLimit ends a run with an error after that many instructions. 0 is minisim's default.
	StepLimit int64
}

// Counts are the work of a run.
type Counts struct {
	// Instructions counts each once for a wave on AMDGPU, and once for a thread on NVPTX.
	Instructions int64
	// Cycles is a rough estimate, summed over the waves. It is 0 on NVPTX.
	Cycles int64
}

// Simulate runs a kernel on the CPU, more strictly than the processor would: an access out of
// bounds, say, ends it with an *Error at that line of the assembly. The slices among the arguments
// then hold what had been written so far. Each call starts with the module's variables afresh.
func Simulate(ctx context.Context, cpu string, assembly []byte, launch Launch) (counts Counts, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			counts, err = Counts{}, &InternalError{fmt.Sprintf("internal error: in the simulator: %v", cause), string(debug.Stack())}
		}
	}()
	if err := ctx.Err(); err != nil {
		return Counts{}, err
	}
	source := sim.Source{Name: "<assembly>", Text: string(assembly)}
	stats, err := launch.run(ctx, cpu, source)
	if fault, ok := errors.AsType[*sim.Fault](err); ok {
		err = cmp.Or[error](ctx.Err(), locate(fault, source.Text))
	}
	return Counts{stats.Instructions, stats.Cycles}, err
}

func (l *Launch) run(ctx context.Context, cpu string, source sim.Source) (sim.Stats, error) {
	var memory sim.Memory
	program, err := simhost.Load(cpu, []sim.Source{source}, &memory)
	if err != nil {
		return sim.Stats{}, err
	}
	dispatch, err := l.dispatch(&memory)
	if err != nil {
		return sim.Stats{}, err
	}
	return simhost.Launch(program, dispatch, sim.Options{StepLimit: l.StepLimit, Stdout: l.Stdout, Done: ctx.Done()})
}

// dispatch checks the launch, and puts its buffers in memory.
func (l *Launch) dispatch(memory *sim.Memory) (sim.Launch, error) {
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		return sim.Launch{}, errors.New("a GPU can share memory only with a little-endian host")
	}
	inRange := l.StepLimit >= 0
	narrow := func(size int) uint32 {
		inRange = inRange && 0 <= size && size <= math.MaxInt32
		return uint32(size)
	}
	dispatch := sim.Launch{Kernel: l.Kernel, DynamicShared: narrow(l.SharedBytes)}
	for i := range l.Grid {
		dispatch.Grid[i], dispatch.Block[i] = max(narrow(l.Grid[i]), 1), max(narrow(l.Block[i]), 1)
	}
	if !inRange {
		return sim.Launch{}, errors.New("a size or the step limit of the launch is negative or too large")
	}
	for i, arg := range l.Args {
		switch value := reflect.ValueOf(arg); {
		case value.Kind() == reflect.Slice && isPlainData(value.Type().Elem()):
			dispatch.Args = append(dispatch.Args, simhost.Buffer(memory, i, bytesOf(value)))
		case arg != nil && isPlainData(value.Type()):
			alone := reflect.Append(reflect.Zero(reflect.SliceOf(value.Type())), value)
			dispatch.Args = append(dispatch.Args, bytesOf(alone))
		default:
			return sim.Launch{}, fmt.Errorf("argument %d has type %T; use a type of a stated size, such as int32, or a slice of one", i, arg)
		}
	}
	return dispatch, simhost.KeepOnHost(memory, dispatch.Args, l.HostArgs)
}

// isPlainData reports whether a type holds no pointers, and has the same size on every host.
func isPlainData(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64, reflect.Uint8, reflect.Uint16,
		reflect.Uint32,
		reflect.Uint64, reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128:
		return true
	case reflect.Array:
		return isPlainData(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isPlainData(field.Type) {
				return false
			}
		}
		return true
	}
	return false
}

// bytesOf returns the memory of a slice of plain data. A copy would not do: arguments may overlap,
// and other runs may be reading the same slice.
func bytesOf(slice reflect.Value) []byte {
	return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size()))
}

func locate(fault *sim.Fault, assembly string) *Error {
	err := &Error{File: fault.File, Message: fault.Message}
	if fault.Lane != sim.NoLane {
		err.Message = fmt.Sprintf("lane %d: %s", fault.Lane, fault.Message)
	}
	if lines := strings.Split(assembly, "\n"); 1 <= fault.Line && fault.Line <= len(lines) {
		err.Line, err.SourceLine = fault.Line, strings.TrimSuffix(lines[fault.Line-1], "\r")
		err.Column = 1 + len(err.SourceLine) - len(strings.TrimLeft(err.SourceLine, " \t"))
	}
	return err
}
