package regalloc

import (
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
)

type rewriter struct {
	result Result
	// isRead says of each constant whether anything reads the register that its definition writes.
	isRead []bool
	unread []position // of the instructions that define only constants that nothing reads
	out    []mir.Instr
	kept   []mir.Instr // the latest instructions, which follow out; most parts are never copied
	source ir.Pos      // given to inserted instructions
	// These count what has been consumed of before, after, temporaries and unread.
	nextBefore, nextAfter, nextTemporary, nextUnread int
	sequencer
}

// rewrite applies the assignment to the function.
func (a *Allocator) rewrite() Result {
	a.result = Result{}
	a.nextBefore, a.nextAfter, a.nextTemporary, a.nextUnread = 0, 0, 0, 0
	a.resetSequencer()
	a.isRead = grow.Zeroed(a.isRead, len(a.values))
	a.before, a.after = a.dropIdle(a.before), a.dropIdle(a.after)
	a.findUnreadConstants()
	for i := 1; i < len(a.refs); i++ {
		if r := &a.refs[i]; r.operand != nil && r.lane == 0 {
			o := r.operand
			if !r.isFixed() {
				o.Reg = mir.Reg(a.placeOf(at(r.node)))
			}
			o.Kind, o.Imm = mir.Physical, 0
			o.Constraint &^= mir.Fixed
		}
	}
	for b := range a.f.Blocks {
		a.rewriteBlock(&a.f.Blocks[b], a.blocks[b].start)
	}
	a.result.Slots = a.numSlots
	return a.result
}

// dropIdle removes the copies whose ends are in one place.
func (a *Allocator) dropIdle(transfers []transfer) []transfer {
	return slices.DeleteFunc(transfers, func(t transfer) bool {
		idle := a.placeOf(t.dst) == a.placeOf(t.src)
		if idle && t.src.node == nodeID(t.value) {
			a.isRead[t.value] = true
		}
		return idle
	})
}

// findUnreadConstants finds the definitions that copies of an Immediate have made useless.
func (a *Allocator) findUnreadConstants() {
	for i := range a.refs {
		if r := &a.refs[i]; r.role < def && r.node == nodeID(r.value) {
			a.isRead[r.value] = true
		}
	}
	isUseless := func(v mir.Value) bool { return a.isConstant(v) && !a.isRead[v] }
	a.after = slices.DeleteFunc(a.after, func(t transfer) bool {
		return t.dst.node == nodeID(t.value) && isUseless(t.value)
	})
	a.unread = a.unread[:0]
	for i := range a.refs {
		r := &a.refs[i]
		if r.role == def && r.lane == 0 && isUseless(r.value) &&
			!slices.ContainsFunc(a.f.Values(*r.operand), func(v mir.Value) bool { return !isUseless(v) }) {
			a.unread = append(a.unread, r.pos)
		}
	}
}

func (a *Allocator) rewriteBlock(block *mir.Block, start position) {
	if len(block.Body) > 0 {
		a.source = block.Body[0].Pos
	}
	if len(block.Phis) > 0 {
		a.source = block.Phis[0].Pos
		block.Phis = slices.DeleteFunc(block.Phis, func(phi mir.Phi) bool { return a.inBank(phi.Dest) })
	}
	// Scalar phis are ready for the Head. Vector ones wait until it has set EXEC.
	if !a.bank.PerLane() {
		a.emitAfter(start)
	}
	pos := a.rewriteInstrs(block.Head, start+step)
	a.flush(&block.Head)
	a.emitAfter(start)
	pos = a.rewriteInstrs(block.Body, pos)
	a.emitBefore(pos)
	a.flush(&block.Body)
	a.rewriteInstrs(block.Tail, pos+step)
	a.flush(&block.Tail)
}

// flush replaces a part of a block by what has been emitted, if that differs.
func (a *Allocator) flush(part *[]mir.Instr) {
	if len(a.out) > 0 || len(a.kept) != len(*part) {
		a.catchUp()
		if len(a.out) > cap(*part) {
			*part = a.f.NewInstrs(len(a.out))
		}
		*part = append((*part)[:0], a.out...)
	}
	a.out, a.kept = a.out[:0], nil
}

// catchUp emits the instructions that have been kept since the last change.
func (a *Allocator) catchUp() { a.out, a.kept = append(grow.Room(a.out, len(a.kept)), a.kept...), nil }

func (a *Allocator) rewriteInstrs(instrs []mir.Instr, pos position) position {
	for i := range instrs {
		in := &instrs[i]
		a.source = in.Pos
		a.emitBefore(pos)
		unread := false
		for ; a.nextUnread < len(a.unread) && a.unread[a.nextUnread] == pos; a.nextUnread++ {
			unread = in.NumDefs == 1 && in.Op != mir.Entry && !in.IsCall
		}
		if unread {
			a.catchUp()
		} else {
			a.kept = instrs[i-len(a.kept) : i+1]
			a.noteRegisters(in)
		}
		a.emitAfter(pos)
		pos += step
	}
	return pos
}

func (a *Allocator) emitBefore(pos position) {
	if a.nextBefore < len(a.before) && a.before[a.nextBefore].pos == pos+atBefore {
		a.nextBefore += a.emitTransfers(a.before[a.nextBefore:])
	}
}

func (a *Allocator) emitAfter(pos position) {
	if a.nextAfter < len(a.after) && a.after[a.nextAfter].pos == pos+atAfter {
		a.nextAfter += a.emitTransfers(a.after[a.nextAfter:])
	}
}

// emitTransfers emits the leading copies that share a position, and returns their number.
func (a *Allocator) emitTransfers(transfers []transfer) int {
	a.catchUp()
	pos, count := transfers[0].pos, 0
	for ; count < len(transfers) && transfers[count].pos == pos; count++ {
		t := &transfers[count]
		m := move{dst: a.placeOf(t.dst), src: a.placeOf(t.src)}
		if a.isConstant(t.value) {
			m.src, m.constant = nowhere, a.f.Info[t.value].Constant
		}
		a.addMove(m)
	}
	for a.nextTemporary < len(a.temporaries) && a.temporaries[a.nextTemporary].pos <= pos {
		a.temp = a.placeOf(at(a.temporaries[a.nextTemporary].node))
		a.nextTemporary++
	}
	a.emitMoves()
	return count
}

func (a *Allocator) noteRegisters(in *mir.Instr) {
	if in.Op == mir.Entry {
		return
	}
	for i := range in.Operands {
		if o := &in.Operands[i]; o.Kind == mir.Physical && o.Reg.Bank() == a.bank {
			a.result.Used.Add(o.Reg, int(o.Size))
			if i < int(in.NumDefs) || o.Constraint&mir.InPlace != 0 {
				a.result.Written.Add(o.Reg, int(o.Size))
			}
		}
	}
}
