package ptx

import (
	"errors"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/alu"
	"minillc/internal/judge/sim/ptx/syntax"
)

// Every frame has two registers that the text does not name.
const (
	sinkRegister      = iota // takes results written to _
	frameBaseRegister        // the local address of the frame
	firstNamedRegister
)

const maxFrameBytes = 1 << 24

// function is a decoded kernel or function. With no Body, it is a builtin or is undefined.
type function struct {
	*syntax.Function
	unit    *unit
	builtin *builtin

	code            []instruction
	registers       int
	presets         []preset
	frame           layout
	frameObjects    []object // the variables whose address is taken, by offset in the frame
	localBytes      uint64   // what the .local variables need, without gaps
	params, results []slot
	kernelParams    []object
}

// action runs an instruction on some lanes of a warp.
type action func(w *warp, lanes laneMask)

type instruction struct {
	run     action
	guard   operand
	guarded bool
	// isJoin marks a place where lanes that took different paths may meet.
	isJoin bool
	// rank orders a function's instructions so that lanes at a lower rank can still reach those at a higher one.
	rank int32

	source        *syntax.Instruction
	read, written []*register
	// continuesProducts marks wgmma.mma_async, which may name the result of one that is still running.
	continuesProducts bool
	targets           []*label
	ends              bool // control never reaches the next instruction
}

// preset is a hidden register that holds a special register or a variable's address from the start of a call.
type preset struct {
	register int
	value    func(w *warp, lane int) uint64 // nil for an address
	offset   uint64                         // in the frame
}

// label is a position in a function's code.
type label struct{ pc int }

// frameVariable is a local variable, or a parameter of a function or of a call.
type frameVariable struct {
	*syntax.Variable
	offset  uint64
	address *register // once its address is taken
}

// scope maps names to a *register, *frameVariable, *symbol, *label, *syntax.TargetList or *syntax.Function.
type scope struct {
	names  map[string]any
	ranges map[string]*syntax.Variable // %r<N>, by prefix
}

// decoder turns one function's statements into instructions.
type decoder struct {
	program *Program
	fn      *function
	scopes  []scope
	line    int
	// frameEnd is where the next frame variable goes. A call's parameters give their room back.
	frameEnd uint64
	specials map[string]*register

	in       *instruction // being decoded
	opcode   *syntax.Opcode
	operands []syntax.Operand

	labelledAt int      // the latest position with a label
	atEnd      []func() // work that needs the whole function
}

func (d *decoder) fail(kind sim.FaultKind, format string, args ...any) {
	d.fn.unit.fail(d.line, kind, format, args...)
}

func (p *Program) decode(fn *function) {
	d := &decoder{program: p, fn: fn, line: fn.Line, specials: map[string]*register{}}
	fn.registers, fn.frame.align = firstNamedRegister, 1
	d.in = &instruction{source: &syntax.Instruction{Opcode: "the declaration"}}
	d.openScope()
	d.declareParameters()
	d.block(fn.Body)
	d.instruction(&syntax.Instruction{Line: fn.Body.EndLine, Opcode: "ret", Text: "ret"})
	for _, finish := range d.atEnd {
		finish()
	}
	orderInstructions(fn.code)
}

func (d *decoder) declareParameters() {
	fn, kernelParams := d.fn, layout{end: paramStart}
	for _, v := range fn.Params {
		if !fn.IsKernel {
			d.declare(v)
			fn.params = append(fn.params, d.slot(named(v.Name), v.Size))
			continue
		}
		address := kernelParams.place(v)
		if kernelParams.end > localStart {
			d.fail(sim.Unsupported, "the parameters of %s are too large", fn.Name)
		}
		d.bind(v.Name, &symbol{space: syntax.Param, address: address})
		fn.kernelParams = append(fn.kernelParams, object{v.Name, address, v.Size})
	}
	for _, v := range fn.Results {
		d.declare(v)
		fn.results = append(fn.results, d.slot(named(v.Name), v.Size))
	}
}

func (d *decoder) openScope() {
	d.scopes = append(d.scopes, scope{map[string]any{}, map[string]*syntax.Variable{}})
}

func (d *decoder) bind(name string, meaning any) {
	names := d.scopes[len(d.scopes)-1].names
	if names[name] != nil {
		d.fail(sim.Malformed, "%s is declared twice", name)
	}
	names[name] = meaning
}

// lookUp resolves a name. The registers of a range are made when first used.
func (d *decoder) lookUp(name string) any {
	prefix := strings.TrimRight(name, "0123456789")
	for i := len(d.scopes) - 1; i >= 0; i-- {
		s := d.scopes[i]
		if meaning := s.names[name]; meaning != nil {
			return meaning
		}
		if v := s.ranges[prefix]; v != nil {
			if n, err := strconv.ParseUint(name[len(prefix):], 10, 64); err == nil && n < v.Range {
				s.names[name] = d.newRegister(name, v.Type)
				return s.names[name]
			}
		}
	}
	if s := d.fn.unit.symbols[name]; s != nil {
		return s
	}
	return d.special(name)
}

func (d *decoder) declare(v *syntax.Variable) {
	d.line = v.Line
	switch v.Space {
	case syntax.Reg:
		if v.Range != 0 {
			d.scopes[len(d.scopes)-1].ranges[v.Name] = v
		} else {
			d.bind(v.Name, d.newRegister(v.Name, v.Type))
		}
	case syntax.Local, syntax.Param:
		frame := layout{d.frameEnd, d.fn.frame.align}
		d.bind(v.Name, &frameVariable{Variable: v, offset: frame.place(v)})
		if frame.end > maxFrameBytes {
			d.fail(sim.Unsupported, "%s needs more than %d bytes of local memory", d.fn.Name, maxFrameBytes)
		}
		d.frameEnd, d.fn.frame = frame.end, layout{max(frame.end, d.fn.frame.end), frame.align}
		if v.Space == syntax.Local {
			d.fn.localBytes += v.Size
		}
	default:
		s := d.program.allocate(d.fn.unit, v)
		d.program.initialise(d.fn.unit, v, s.data)
		d.bind(v.Name, s)
	}
}

func (d *decoder) block(b *syntax.Block) {
	d.openScope()
	frameEnd, objects := d.frameEnd, len(d.fn.frameObjects)
	for _, statement := range b.Statements {
		if l, ok := statement.(*syntax.Label); ok {
			d.line = l.Line
			d.bind(l.Name, &label{})
		}
	}
	for _, statement := range b.Statements {
		switch s := statement.(type) {
		case *syntax.Block:
			d.block(s)
		case *syntax.Variable:
			d.declare(s)
		case *syntax.Label:
			d.labelledAt = len(d.fn.code)
			d.lookUp(s.Name).(*label).pc = d.labelledAt
		case *syntax.TargetList:
			d.line = s.Line
			d.bind(s.Name, s)
		case *syntax.Function:
			d.line = s.Line
			d.bind(s.Name, s)
		case *syntax.Instruction:
			d.instruction(s)
		}
	}
	if len(d.fn.frameObjects) == objects {
		d.frameEnd = frameEnd
	}
	d.scopes = d.scopes[:len(d.scopes)-1]
}

func (d *decoder) instruction(source *syntax.Instruction) {
	in := instruction{source: source, guarded: source.Guard != nil}
	d.in, d.line, d.opcode, d.operands = &in, source.Line, syntax.SplitOpcode(source.Opcode), source.Operands
	if in.guarded {
		in.guard = d.source(*source.Guard, syntax.Pred)
	}
	if fault, failed := errors.AsType[*sim.Fault](d.decodeAction()); failed {
		if fault.Kind == sim.Malformed {
			panic(fault)
		}
		in.run = func(w *warp, lanes laneMask) { w.fail(lanes.first(), fault.Kind, "%s", fault.Message) }
	}
	in.ends = in.ends && !in.guarded
	d.fn.code = append(d.fn.code, in)
}

// actions holds the decoders of the instructions that package alu does not define.
var actions = map[string]func(*decoder) action{
	"mov": (*decoder).move,
	"ld":  (*decoder).load, "ldu": (*decoder).load, "st": (*decoder).store,
	"atom": (*decoder).atomic, "red": (*decoder).atomic,
	"cvta": (*decoder).convertAddress, "isspacep": (*decoder).testSpace,
	"alloca": (*decoder).alloca, "stacksave": (*decoder).stackSave, "stackrestore": (*decoder).stackRestore,
	"bra": (*decoder).branch, "brx": (*decoder).indexedBranch, "call": (*decoder).call, "ret": (*decoder).ret,
	"exit": (*decoder).exit, "trap": (*decoder).trap, "brkpt": (*decoder).trap, "nanosleep": (*decoder).sleep,
	"bar": (*decoder).barrier, "barrier": (*decoder).barrier,
	"shfl": (*decoder).shuffle, "vote": (*decoder).vote, "match": (*decoder).match, "redux": (*decoder).reduce,
	"elect": (*decoder).elect, "activemask": (*decoder).activeMask,
	"membar": (*decoder).hint, "fence": (*decoder).hint, "prefetch": (*decoder).hint, "prefetchu": (*decoder).hint,
	"pmevent": (*decoder).hint, "griddepcontrol": (*decoder).hint, "setmaxnreg": (*decoder).hint,
	"mma": (*decoder).multiplyMatrices, "wmma": (*decoder).warpMatrix, "wgmma": (*decoder).warpGroup,
	"ldmatrix": (*decoder).moveTiles, "stmatrix": (*decoder).moveTiles,
	"cp": (*decoder).asyncCopy, "mbarrier": (*decoder).memoryBarrier,
}

func (d *decoder) decodeAction() (err error) {
	defer sim.Recover(&err)
	if decode := actions[d.opcode.Name]; decode != nil {
		d.in.run = decode(d)
	} else if op := alu.Decode(d.opcode, len(d.operands)-1); op != nil {
		d.in.run = d.arithmetic(op)
	}
	if d.in.run == nil || !d.opcode.Exhausted() {
		d.unknown()
	}
	return nil
}

func (d *decoder) unknown() {
	d.fail(sim.Unsupported, "unknown or unmodelled instruction %s", d.in.source.Opcode)
}

// expect checks that every modifier was understood, and then the number of operands.
func (d *decoder) expect(operands int) {
	if !d.opcode.Exhausted() {
		d.unknown()
	}
	if len(d.operands) != operands {
		d.fail(sim.Malformed, "%s takes %d operands, not %d", d.in.source.Opcode, operands, len(d.operands))
	}
}

// onlyType is the type of an instruction that has exactly one.
func (d *decoder) onlyType() syntax.Type {
	if len(d.opcode.Types) != 1 {
		d.unknown()
	}
	return d.opcode.Types[0]
}

// hint decodes the instructions that change nothing in a machine whose memory is sequentially consistent.
func (d *decoder) hint() action {
	d.opcode.DropPrefixed("")
	return func(*warp, laneMask) {}
}
