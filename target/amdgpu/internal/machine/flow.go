package machine

import (
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// fact says that something happened and may still matter: a load is on its way to some registers,
// say. The younger a fact, the more it demands, so where paths meet the least age wins.
type fact struct {
	event event
	size  uint8 // registers from reg; 0 if it concerns none
	reg   mir.Reg
	age   uint8
	op    mir.Op // that began it, where that matters
}

// isIn reports whether any of the operands names a register that the fact concerns.
func (f fact) isIn(operands []mir.Operand) bool { return touches(operands, f.reg, f.size) }

// event is what a fact is about. Each pass has its own.
type event uint8

// facts is a set of facts. Few hold at one time, so a list is the fastest form.
type facts []fact

// add records a fact and reports whether it is new, or younger than before.
func (s *facts) add(n fact) bool {
	for i := range *s {
		if old := &(*s)[i]; old.event == n.event && old.reg == n.reg && old.size == n.size && old.op == n.op {
			younger := n.age < old.age
			old.age = min(old.age, n.age)
			return younger
		}
	}
	*s = append(*s, n)
	return true
}

// addOperands records an event that has just happened to each register operand in a bank.
func (s *facts) addOperands(e event, operands []mir.Operand, bank mir.Bank) {
	for i := range operands {
		if o := &operands[i]; o.Kind == mir.Physical && min(o.Reg.Bank(), mir.Vector) == bank { // AGPRs count as VGPRs
			s.add(fact{event: e, reg: o.Reg, size: o.Size})
		}
	}
}

func (s *facts) merge(other facts) (changed bool) {
	if len(*s) == 0 {
		*s = append(*s, other...)
		return len(other) > 0
	}
	for _, n := range other {
		changed = s.add(n) || changed
	}
	return changed
}

func (s facts) has(e event) bool {
	for i := range s {
		if s[i].event == e {
			return true
		}
	}
	return false
}

// update lets change alter each fact, and drops those for which it returns false.
func (s *facts) update(change func(*fact) bool) {
	kept := (*s)[:0]
	for i := range *s {
		if change(&(*s)[i]) {
			kept = append(kept, (*s)[i])
		}
	}
	*s = kept
}

// flow is the state of a forward dataflow analysis that rewrites the code as it goes.
type flow struct {
	*Func
	facts  facts          // that hold at the current instruction
	points []meetingPoint // by label
}

// meetingPoint is what the analysis knows of a label.
type meetingPoint struct {
	place   int // its index in the code
	loopEnd int // the index of the last branch back to it, or 0
	facts   facts
}

var spareFlows grow.Spares[flow]

// flowForward runs an analysis. step emits code[index], with what must precede it, and updates the
// facts. The code is rewritten again while a backward branch brings news; every loop advances in
// each round, so a few rounds suffice however many there are.
func flowForward(function *Func, step func(f *flow, index int)) {
	f := spareFlows.Take()
	defer spareFlows.GiveBack(f)
	f.Func = function
	f.findLoops()
	for round, again := 1, true; again; round++ {
		if round > preciseRounds {
			f.shareLoopFacts()
		}
		again, f.out, f.facts = false, f.out[:0], f.facts[:0]
		for i := range f.code {
			step(f, i)
			in := &f.code[i]
			info := gcn.Describe(in.Op)
			if in.Op == gcn.Label {
				l := &f.points[gcn.LabelNumber.Of(in)]
				f.facts.merge(l.facts)
				if l.loopEnd > 0 {
					l.facts = append(l.facts[:0], f.facts...)
				}
			} else if info.Is(gcn.Branches) {
				l := &f.points[targetOf(in)]
				again = l.facts.merge(f.facts) && l.place < i || again
			}
			if info.Is(gcn.Ends) {
				f.facts = f.facts[:0]
			}
		}
	}
	f.finishPass()
}

// News may cross only one level of a nest of loops in each round, so a deep nest gets a rougher answer.
const preciseRounds = 8

// shareLoopFacts assumes at the start of every loop whatever holds at the start of any.
func (f *flow) shareLoopFacts() {
	f.facts = f.facts[:0]
	for i := range f.points {
		if l := &f.points[i]; l.loopEnd > 0 {
			f.facts.merge(l.facts)
		}
	}
	for i := range f.points {
		if l := &f.points[i]; l.loopEnd > 0 {
			l.facts = append(l.facts[:0], f.facts...)
		}
	}
}

// findLoops sets each label's place and loopEnd, and empties its facts.
func (f *flow) findLoops() {
	f.points = slices.Grow(f.points[:0], f.labels)[:f.labels] // keeps the storage of their facts
	for i := range f.points {
		l := &f.points[i]
		l.place, l.loopEnd, l.facts = len(f.code), 0, l.facts[:0]
	}
	for i := range f.code {
		if in := &f.code[i]; in.Op == gcn.Label {
			f.points[gcn.LabelNumber.Of(in)].place = i
		} else if gcn.Describe(in.Op).Is(gcn.Branches) && f.points[targetOf(in)].place < i {
			f.points[targetOf(in)].loopEnd = i
		}
	}
}
