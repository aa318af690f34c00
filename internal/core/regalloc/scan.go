package regalloc

import (
	"fmt"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// position is a moment in the function, in block order. Each instruction takes a step. So do
// the start of a block, where its phis are defined, and the end of its Body, where the phis of
// its successors get their arguments.
type position int32

// The moments within a step. What ends at one may share a register with what starts there.
const (
	atBefore position = iota // copies fill the stubs of the uses
	atEarly                  // early clobbers are written
	atRead                   // the uses have been read, and a call destroys registers
	atWrite                  // the other definitions are written
	atAfter                  // copies empty the stubs of the definitions
	step     position = 8
)

type role uint8

const (
	use    role = iota
	update      // an InPlace use
	phiArg
	def
	earlyDef
	phiDef
)

// ref is one dword of an operand, or one end of a phi.
type ref struct {
	operand *mir.Operand // nil for a phi
	value   mir.Value
	dest    mir.Value // of the phi that it is an argument of
	pos     position  // of its step
	block   int32
	next    int32  // the value's next ref, or 0
	node    nodeID // where the instruction finds or leaves it, unless that is a Fixed register
	role    role
	lane    uint8 // in the operand
	// cut says that a spilled value may not stay in a register from here to its next ref.
	cut bool
	// unbatched says that its spill or reload has to stay right beside the instruction.
	unbatched bool
}

// window returns the time for which the instruction needs the ref in its register.
func (r *ref) window() (from, to position) {
	switch r.role {
	case use:
		return r.pos + atBefore, r.pos + atRead
	case def:
		return r.pos + atWrite, r.pos + atAfter
	case earlyDef:
		return r.pos + atEarly, r.pos + atAfter
	}
	return r.pos + atBefore, r.pos + atAfter
}

func (r *ref) isFixed() bool { return r.operand != nil && r.operand.Constraint&mir.Fixed != 0 }

func (r *ref) isTied() bool { return r.operand != nil && r.operand.Constraint&mir.Tied != 0 }

// opensStub reports whether the ref starts an operand that needs a group of its own.
// A tied definition takes over that of its use.
func (r *ref) opensStub() bool {
	if r.isTied() {
		return r.lane == 0 && r.role == use
	}
	return r.lane == 0 && r.operand.Size > 1 && !r.isFixed()
}

func (r *ref) fixedReg() mir.Reg { return r.operand.Reg + mir.Reg(r.lane) }

// valueState is what is known of a value of the bank.
type valueState struct {
	first, last int32   // refs; the first is the definition
	frequency   float32 // of all its refs together
	mutable     bool    // it has an InPlace use
	spilled     bool
	// The values of a web are evicted together. They form a tree by web, and a ring by nextInWeb.
	web, nextInWeb mir.Value
}

type blockState struct {
	start, end position
	frequency  float32
	loop       int32 // the header of the innermost loop around it, itself included, or -1
	outerLoop  int32 // of a header: the loop around its own
	firstEdge  int32 // to a block with phis, or 0
}

// phiEdge says that a block is LanePreds[index] of another, to.
type phiEdge struct{ to, index, next int32 }

// program is the function as the allocator sees it. Index 0 of refs and edges is not used.
type program struct {
	refs     []ref
	values   []valueState
	blocks   []blockState
	edges    []phiEdge
	calls    []position          // each call's atRead
	fixed    [mir.NumRegs][]span // the stubs of Fixed operands and Physical definitions, in order
	reserved RegSet              // the registers that have such stubs
	physical RegSet              // named by a Physical operand
	problem  error
}

// noValue is the content of a span that no other may share.
const noValue = -1

func (a *Allocator) scan() error {
	const usualRefs = 4 // to a value, at most
	a.refs, a.calls = append(grow.Room(a.refs[:0], usualRefs*len(a.f.Info)), ref{}), a.calls[:0]
	a.values = grow.Zeroed(a.values, len(a.f.Info))
	a.physical, a.problem = RegSet{}, nil
	for r := range a.reserved.All() {
		a.fixed[r] = a.fixed[r][:0]
	}
	a.reserved = RegSet{}
	a.scanLoopsAndEdges()
	pos := step
	for i := range a.f.Blocks {
		b, block := int32(i), &a.f.Blocks[i]
		a.blocks[b].start = pos
		for _, phi := range block.Phis {
			if a.inBank(phi.Dest) {
				a.addRef(phi.Dest, pos, b, phiDef)
			}
		}
		pos = a.scanInstrs(block.Head, b, pos+step)
		pos = a.scanInstrs(block.Body, b, pos)
		a.scanPhiArgs(b, pos)
		pos = a.scanInstrs(block.Tail, b, pos+step)
		a.blocks[b].end = pos
	}
	return a.problem
}

func (a *Allocator) inBank(v mir.Value) bool { return a.f.Info[v].Bank == a.bank }

func (a *Allocator) isConstant(v mir.Value) bool {
	return a.f.Info[v].IsConstant && !a.values[v].mutable
}

func (a *Allocator) scanLoopsAndEdges() {
	a.blocks, a.edges = grow.Zeroed(a.blocks, len(a.f.Blocks)), append(a.edges[:0], phiEdge{})
	loop := int32(-1)
	for i := range a.f.Blocks {
		b, block, state := int32(i), &a.f.Blocks[i], &a.blocks[i]
		for loop >= 0 && a.f.Blocks[loop].LoopEnd < b {
			loop = a.blocks[loop].outerLoop
		}
		if block.LoopEnd != 0 {
			state.outerLoop, loop = loop, b
		}
		state.loop = loop
		state.frequency = float32(int(1) << (3 * min(block.LoopDepth, maxDepth)))
		if len(block.Phis) > 0 {
			for index, pred := range block.LanePreds {
				a.edges = append(a.edges, phiEdge{b, int32(index), a.blocks[pred].firstEdge})
				a.blocks[pred].firstEdge = int32(len(a.edges) - 1)
			}
		}
	}
}

// A loop is taken to run eight times. Those nested deeper than maxDepth count alike.
const maxDepth = 7

func (a *Allocator) scanPhiArgs(b int32, pos position) {
	for e := a.blocks[b].firstEdge; e != 0; e = a.edges[e].next {
		for _, phi := range a.f.Blocks[a.edges[e].to].Phis {
			if arg := phi.Args[a.edges[e].index]; arg != mir.Undef && a.inBank(phi.Dest) {
				a.addRef(arg, pos, b, phiArg).dest = phi.Dest
			}
		}
	}
}

func (a *Allocator) scanInstrs(instrs []mir.Instr, b int32, pos position) position {
	for i := range instrs {
		in := &instrs[i]
		for j := int(in.NumDefs); j < len(in.Operands); j++ {
			switch o := &in.Operands[j]; {
			case !a.concerns(o):
			case o.Constraint&mir.InPlace != 0:
				a.scanOperand(o, b, pos, update)
			default:
				a.scanOperand(o, b, pos, use)
			}
		}
		if in.IsCall {
			a.calls = append(a.calls, pos+atRead)
		}
		for j := range in.NumDefs {
			switch o := &in.Operands[j]; {
			case !a.concerns(o):
			case o.Constraint&mir.EarlyClobber != 0:
				a.scanOperand(o, b, pos, earlyDef)
			default:
				a.scanOperand(o, b, pos, def)
			}
		}
		pos += step
	}
	return pos
}

// concerns reports whether an operand is in registers of the bank.
func (a *Allocator) concerns(o *mir.Operand) bool {
	return o.Kind == mir.Virtual && o.Bank == a.bank || o.Kind == mir.Physical && o.Reg.Bank() == a.bank
}

func (a *Allocator) scanOperand(o *mir.Operand, b int32, pos position, role role) {
	if o.Kind == mir.Physical {
		a.physical.Add(o.Reg, int(o.Size))
		for lane := mir.Reg(0); role != use && lane < mir.Reg(o.Size); lane++ {
			a.reserve(o.Reg+lane, &ref{pos: pos, block: b, role: role}, noValue)
		}
		return
	}
	for lane, v := range a.f.Values(*o) {
		r := a.addRef(v, pos, b, role)
		r.operand, r.lane = o, uint8(lane)
		if r.isFixed() && (v != mir.Undef || role != use) {
			a.reserve(r.fixedReg(), r, int32(v))
		}
	}
}

// addRef returns a new ref, which is good until the next one.
func (a *Allocator) addRef(value mir.Value, pos position, b int32, role role) *ref {
	index := int32(len(a.refs))
	a.refs = grow.Append(a.refs, ref{})
	r := &a.refs[index]
	r.value, r.pos, r.block, r.role = value, pos, b, role
	if value == mir.Undef {
		return r
	}
	v := &a.values[value]
	switch {
	case !a.inBank(value):
		a.problem = fmt.Errorf("block %d has %%%d in an operand of the other bank", b, value)
	case role < def && v.first == 0:
		a.problem = fmt.Errorf("block %d uses %%%d before its definition", b, value)
	case role < def:
		a.refs[v.last].next = index
	case v.first != 0:
		a.problem = fmt.Errorf("block %d defines %%%d again", b, value)
	default:
		v.first = index
	}
	v.last = index
	v.frequency += a.blocks[b].frequency
	v.mutable = v.mutable || role == update
	return r
}

// reserve keeps a register for a ref's window.
func (a *Allocator) reserve(reg mir.Reg, r *ref, content int32) {
	from, to := r.window()
	spans := a.fixed[reg]
	a.reserved.Add(reg, 1)
	if n := len(spans) - 1; n >= 0 && spans[n].to > from {
		last := &spans[n]
		if last.content != content && last.content != noValue && content != noValue {
			a.problem = fmt.Errorf("block %d fixes %%%d and %%%d in one register", r.block, last.content, content)
		}
		if last.content != content {
			last.content = noValue
		}
		last.from, last.to = min(last.from, from), max(last.to, to)
		return
	}
	a.fixed[reg] = grow.Append(spans, span{from: from, to: to, content: content})
}
