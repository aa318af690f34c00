package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// InsertHints adds the instructions that only affect speed: s_clause keeps neighbouring loads
// together, and s_delay_alu lets other waves issue while this one waits for a result.
func InsertHints(f *Func) {
	if f.Chip.Is(gcn.HardClauses) {
		formClauses(f)
	}
	if f.Chip.Is(gcn.DelayALU) {
		insertDelays(f)
	}
}

const longestClause = 32

func formClauses(f *Func) {
	for i := 0; i < len(f.code); {
		length := 1
		for length < longestClause && i+length < len(f.code) && shareClause(&f.code[i], &f.code[i+length]) {
			length++
		}
		if length > 1 {
			f.emit(gcn.SClause, imm32(length-1))
		}
		f.out = append(f.out, f.code[i:i+length]...)
		i += length
	}
	f.finishPass()
}

// shareClause reports whether two instructions are loads of one kind from one base.
func shareClause(a, b *mir.Instr) bool {
	p, q := gcn.Describe(a.Op), gcn.Describe(b.Op)
	if p.Format != q.Format || p.Format == gcn.DS || !p.Is(gcn.Loads) || !q.Is(gcn.Loads) ||
		(p.Traits|q.Traits)&gcn.Stores != 0 {
		return false
	}
	if p.Format == gcn.Buffer && a.Flags&gcn.OnlyGlobal == 0 { // a descriptor alone is no base: all of the stack has the same one
		return overlap(a.Uses()[:2], b.Uses()[:2])
	}
	return p.Format == gcn.Scratch || overlap(a.Uses(), b.Uses())
}

// unit is an ALU whose results take time.
type unit uint8

const (
	vectorUnit unit = iota
	transUnit
	scalarUnit
	numUnits
)

// units gives each unit's latency in cycles, how many of its instructions back s_delay_alu can
// name, and the code for the latest of them.
var units = [numUnits]struct{ latency, depth, firstCode int32 }{
	vectorUnit: {5, 4, 1},
	transUnit:  {10, 3, 5},
	scalarUnit: {2, 1, 9},
}

// The fields of s_delay_alu: a dependency of the next instruction, and one of a later instruction.
const (
	delaySkipShift   = 4
	delaySecondShift = 7
	maxDelaySkip     = 5
)

// aluWrite is the latest write of a register by an ALU.
type aluWrite struct {
	unit   unit
	number int32 // among the instructions of that unit, from 1
	ready  int32 // the cycle
}

// pipeline models the ALUs along straight-line code.
type pipeline struct {
	writes          [mir.NumRegs]aluWrite
	issued, settled [numUnits]int32 // the instructions so far, and how many of them are known to be done
	cycle           int32
}

func insertDelays(f *Func) {
	var p pipeline
	open := -1 // an s_delay_alu in out whose second field is free
	for i := range f.code {
		in := &f.code[i]
		switch info := gcn.Describe(in.Op); {
		case info.Format.IsVALU() || info.Format.IsSALU() && !info.Is(gcn.SideEffects):
			code := p.issue(in)
			if skip := len(f.out) - open - 1; code != 0 && open >= 0 && skip <= maxDelaySkip {
				delay := &f.out[open]
				gcn.Delays.Set(delay, gcn.Delays.Of(delay)|int32(skip)<<delaySkipShift|code<<delaySecondShift)
				open = -1
			} else if code != 0 {
				open = len(f.out)
				gcn.Delays.Set(f.emit(gcn.SDelayAlu), code)
			}
		case info.Format.IsVMEM() || info.Format == gcn.DS || in.Op == gcn.SWaitcntDepctr:
			p.settled = p.issued
		case info.Format == gcn.Pseudo || info.Is(gcn.Branches|gcn.Ends) || in.Op == gcn.SSwappcB64:
			p.settled, open = p.issued, -1
		default:
			p.cycle++
		}
		f.out = append(f.out, *in)
	}
	f.finishPass()
}

// issue returns the code of the result that an instruction will wait longest for, or 0.
func (p *pipeline) issue(in *mir.Instr) (code int32) {
	info := gcn.Describe(in.Op)
	var awaited aluWrite
	for i := range in.Uses() {
		o := &in.Uses()[i]
		if o.Kind != mir.Physical {
			continue
		}
		for _, w := range p.writes[o.Reg : o.Reg+mir.Reg(o.Size)] {
			if w.number > p.settled[w.unit] && w.ready > max(p.cycle, awaited.ready) &&
				p.issued[w.unit]-w.number < units[w.unit].depth {
				awaited = w
			}
		}
	}
	if awaited.number != 0 {
		code = units[awaited.unit].firstCode + p.issued[awaited.unit] - awaited.number
		p.settled[awaited.unit], p.cycle = awaited.number, awaited.ready
	}

	u := vectorUnit
	if info.Is(gcn.Transcendental) && info.Rate != gcn.DoubleRate {
		u = transUnit
	} else if info.Format.IsSALU() {
		u = scalarUnit
	}
	p.issued[u]++
	for _, o := range in.Defs() {
		w := aluWrite{u, p.issued[u], p.cycle + units[u].latency}
		if u != scalarUnit && o.Reg.Bank() == mir.Scalar {
			w = aluWrite{} // masks are forwarded, and the scalar unit waits for SGPRs by itself
		}
		for r := range mir.Reg(o.Size) {
			p.writes[o.Reg+r] = w
		}
	}
	p.cycle++
	return code
}
