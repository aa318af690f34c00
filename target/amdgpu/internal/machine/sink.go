package machine

import (
	"math"
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// A front end that works on whole tiles loads every element, then converts every element, and so on, which keeps them
// all live at once. Finishing one element before the next takes far fewer registers.

type sinker struct {
	dependences
	lives
	block   int32
	waiting []int32 // by step: how many of those after it are not placed yet
	ready   []int32
	order   []int32
	// live is how many more values live above the placed steps than at the block's end, and most the greatest of those.
	live, most load

	// growths holds, by step, how many more values would live before it than after it. A VGPR counts double.
	growths []int32
	// uses lists, for each value that dies in the block and is not live yet, the steps that read it.
	// latestUse, by value, starts a list.
	uses      []use
	latestUse []int32
}

type use struct{ step, previous int32 }

var spareSinkers grow.Spares[sinker]

// maxChoices bounds how many ready steps are compared.
const maxChoices = 64

// LowerPressure reorders the blocks that need so many VGPRs that the kernel would lose a wave.
func LowerPressure(f *Func) {
	ample := f.freeVGPRs(1)
	ample -= waste(ample)
	if int32(len(f.mir.Info)) <= ample {
		return
	}
	s := spareSinkers.Take()
	defer spareSinkers.GiveBack(s)
	s.find(f.mir)
	if s.peak()[mir.Vector] <= ample {
		return
	}
	s.start(f)
	s.latestUse, s.uses = grow.Zeroed(s.latestUse, len(f.mir.Info)), append(s.uses[:0], use{})
	for b := range int32(len(f.mir.Blocks)) {
		if before := s.peaks[b]; before[mir.Vector] > ample {
			s.sinkBlock(b, before)
		}
	}
}

// sinkBlock works from the end, and each time places the step that leaves the fewest values live above it.
func (s *sinker) sinkBlock(b int32, before load) {
	block := &s.mir.Blocks[b]
	s.build(block.Body)
	s.block, s.waiting, s.ready, s.order = b, s.waiting[:0], s.ready[:0], s.order[:0]
	s.live, s.most, s.growths = load{}, load{}, s.growths[:0]
	for i := range int32(len(s.steps)) {
		s.addStep(i)
		s.waiting = append(s.waiting, int32(len(s.edgesAfter(i))))
		if s.waiting[i] == 0 {
			s.ready = append(s.ready, i)
		}
	}
	for len(s.ready) > 0 {
		at := s.choose()
		chosen := s.ready[at]
		s.ready = slices.Delete(s.ready, at, at+1)
		s.place(chosen)
	}
	slices.Reverse(s.order)

	after := s.entry[b].plus(s.most).minus(s.live)
	if after[mir.Vector] < before[mir.Vector] && after[mir.Scalar] <= max(before[mir.Scalar], s.scalarLimit()) {
		copy(block.Body, s.inOrder(s.order))
	}
}

// choose returns a place in ready. Among equals it takes the step that became ready
// last, and so finishes one chain first.
func (s *sinker) choose() (best int) {
	least := int32(math.MaxInt32)
	for at := len(s.ready) - 1; at >= max(0, len(s.ready)-maxChoices); at-- {
		if growth := s.growths[s.ready[at]]; growth < least {
			best, least = at, growth
		}
	}
	return best
}

// addStep notes what a step reads, and its growth while nothing is placed.
func (s *sinker) addStep(i int32) {
	var growth int32
	for j := range s.steps[i].instrs {
		in := &s.steps[i].instrs[j]
		for v := range s.code.ValuesIn(in.Defs()) {
			growth -= s.weightOf(v)
		}
		for v := range s.code.ValuesIn(in.Uses()) {
			if s.diesIn(s.block, v) {
				growth += s.weightOf(v)
				s.uses = grow.Append(s.uses, use{i, s.latestUse[v]})
				s.latestUse[v] = int32(len(s.uses) - 1)
			}
		}
	}
	s.growths = append(s.growths, growth)
}

func (s *sinker) weightOf(v mir.Value) int32 { return 1 + int32(s.values[v].bank) }

// makeLive starts a value's life from its last use upwards. To read it then costs the other steps nothing.
func (s *sinker) makeLive(v mir.Value) {
	s.live[s.values[v].bank]++
	for at := s.latestUse[v]; at != 0; at = s.uses[at].previous {
		s.growths[s.uses[at].step] -= s.weightOf(v)
	}
	s.latestUse[v] = 0
}

func (s *sinker) place(i int32) {
	s.order = append(s.order, i)
	for j := len(s.steps[i].instrs) - 1; j >= 0; j-- {
		in := &s.steps[i].instrs[j]
		for v := range s.code.ValuesIn(in.Defs()) {
			if s.values[v].isRead() {
				s.live[s.values[v].bank]--
			}
		}
		for v := range s.code.ValuesIn(in.Uses()) {
			if s.latestUse[v] != 0 {
				s.makeLive(v)
			}
		}
		s.most = s.most.atLeast(s.live)
	}
	first := len(s.ready)
	for _, e := range s.edgesBefore(i) {
		s.waiting[e.step]--
		if s.waiting[e.step] == 0 {
			s.ready = append(s.ready, e.step)
		}
	}
	slices.Sort(s.ready[first:])
}

// scalarLimit leaves some SGPRs for alignment and for the stack.
func (f *Func) scalarLimit() int32 { return int32(f.MaxSGPRs) * 3 / 4 }
