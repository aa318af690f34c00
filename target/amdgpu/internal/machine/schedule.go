package machine

import (
	"math"
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// The scheduler fills a block from the top. Of the steps whose sources are ready, it takes the one with the longest
// wait still ahead of it. So loads start early, and independent chains take turns.
// The first step that is left can always go. Another may overtake it if there are registers for that.

type scheduler struct {
	dependences
	headroom

	states   []stepState
	ready    []urgency // the most urgent last
	order    []int32
	loadedAt []ticks // by value

	// Time runs on from one block to the next, since a load may still be on its way.
	now, matrixFree, loadsDone, sharedDone ticks
	groups                                 []group
}

type stepState struct {
	height, readyAt ticks
	waiting         int32
	// isGated says that a unit or a counter may hold it up, besides its sources.
	isGated     bool
	leadsToLoad bool
}

// urgency is a step, packed with its height so that the highest sorts last, and of equals the earliest.
type urgency int64

func (s *scheduler) urgencyOf(i int32) urgency {
	return urgency(s.states[i].height)<<32 | urgency(math.MaxInt32-i)
}

func (u urgency) step() int32 { return math.MaxInt32 - int32(u) }

// group is what is left of a sched.group.barrier.
type group struct {
	kinds kinds
	count int64
}

// leastRoom is how many VGPRs beyond its peak a function gets, even if they cost a wave.
const leastRoom = 5

// reach is how many steps one may overtake, and mostCandidates how many are compared.
const reach, mostCandidates = 512, 192

var spareSchedulers grow.Spares[scheduler]

// Schedule hides latencies, with as many registers as cost the kernel no wave.
func Schedule(f *Func) {
	s := spareSchedulers.Take()
	defer spareSchedulers.GiveBack(s)
	s.startFunction(f.mir)
	s.start(f)
	s.loadedAt = grow.Zeroed(s.loadedAt, len(f.mir.Info))
	peak := s.peak()
	free := f.freeVGPRs(peak[mir.Vector] + leastRoom)
	s.limit = load{mir.Scalar: f.scalarLimit(), mir.Vector: free - waste(free)}
	s.now, s.matrixFree, s.loadsDone, s.sharedDone = 0, 0, 0, 0
	for b := range int32(len(f.mir.Blocks)) {
		s.scheduleBlock(b)
	}
}

func (s *scheduler) scheduleBlock(b int32) {
	block := &s.mir.Blocks[b]
	s.build(block.Body)
	s.startBlock(b, s.steps)
	for _, phi := range block.Phis {
		for _, arg := range phi.Args {
			s.loadedAt[phi.Dest] = max(s.loadedAt[phi.Dest], s.loadedAt[arg])
		}
	}
	s.states, s.ready, s.order = grow.Zeroed(s.states, len(s.steps)), s.ready[:0], s.order[:0]
	s.measure()
	for len(s.ready) > 0 {
		s.place(s.choose())
	}
	if !slices.IsSorted(s.order) {
		copy(block.Body, s.inOrder(s.order))
	}
}

// measure finds the groups and the heights, and the steps that can go first.
func (s *scheduler) measure() {
	s.groups = s.groups[:0]
	for i := range int32(len(s.steps)) {
		for _, v := range s.sourcesOf(i) {
			s.states[i].readyAt = max(s.states[i].readyAt, s.loadedAt[v])
		}
		for j := range s.steps[i].instrs {
			if in := &s.steps[i].instrs[j]; in.Op == gcn.SchedGroup {
				s.groups = append(s.groups, group{kindsIn(in.Operands[0]), in.Operands[1].Imm})
			}
		}
	}
	for i := int32(len(s.steps) - 1); i >= 0; i-- {
		state, first := &s.states[i], &s.steps[i].instrs[0]
		state.isGated = s.steps[i].kind == matrixALU || first.Op == gcn.Wait
		if first.NumDefs > 0 { // a later block may be waiting
			state.height, state.leadsToLoad = resultTime(s.Chip, first), s.steps[i].kind&memoryKinds != 0
		}
		for _, e := range s.edgesAfter(i) {
			state.height = max(state.height, e.latency+s.states[e.step].height)
			state.leadsToLoad = state.leadsToLoad || s.states[e.step].leadsToLoad
		}
		state.waiting = int32(len(s.edgesBefore(i)))
		if state.waiting == 0 {
			s.ready = append(s.ready, s.urgencyOf(i))
		}
	}
	slices.Sort(s.ready)
}

func (s *scheduler) startOf(i int32) ticks {
	start := max(s.now, s.states[i].readyAt)
	if s.states[i].isGated {
		start = max(start, s.gateOf(i))
	}
	return start
}

// gateOf returns when the matrix unit is free for a step, or the accesses that it waits for are done.
func (s *scheduler) gateOf(i int32) ticks {
	switch in := &s.steps[i].instrs[0]; {
	case s.steps[i].kind == matrixALU:
		return s.matrixFree
	case gcn.Awaited.Of(in)&gcn.VectorLoads != 0:
		return max(s.loadsDone, s.sharedDone)
	case gcn.Awaited.Of(in) != 0:
		return s.sharedDone
	}
	return 0
}

// noteAccess records when an instruction that starts now will be done with memory.
func (s *scheduler) noteAccess(in *mir.Instr) {
	kind := kindOf(in)
	if kind&memoryKinds == 0 {
		return
	}
	done := s.now + resultTime(s.Chip, in)
	if kind == vmemRead {
		s.loadsDone = done
	} else if kind != vmemWrite {
		s.sharedDone = done
	}
	for v := range s.mir.ValuesIn(in.Defs()) {
		s.loadedAt[v] = done
	}
}

// choose returns the most urgent of the steps that can start soonest.
func (s *scheduler) choose() int32 {
	if asked := s.chooseForGroup(); asked != none {
		return asked
	}
	head := s.head()
	best, soonest := head, s.startOf(head)
	for _, candidate := range slices.Backward(s.ready[max(0, len(s.ready)-mostCandidates):]) {
		i := candidate.step()
		if i == head && soonest == s.now {
			break
		}
		start := s.startOf(i)
		isBetter := start < soonest || start == soonest && best == head && s.gainsByOvertaking(i)
		if isBetter && s.mayOvertake(i) {
			best, soonest = i, start
			if start == s.now {
				break
			}
		}
	}
	return best
}

// gainsByOvertaking reports whether a step should go before the first that is left, if both could start at once.
func (s *scheduler) gainsByOvertaking(i int32) bool {
	// Where arithmetic has no latency, only a load gains from going early.
	return s.urgencyOf(i) > s.urgencyOf(s.head()) && (s.states[i].leadsToLoad || s.Chip.Timing.VectorALU > 1)
}

// chooseForGroup serves the first group that is not full, if it can.
func (s *scheduler) chooseForGroup() int32 {
	for ; len(s.groups) > 0; s.groups = s.groups[1:] {
		g := &s.groups[0]
		if g.count <= 0 {
			continue
		}
		for i := s.head(); i < int32(len(s.steps)); i++ {
			if s.effects[i].isPlaced || s.steps[i].kind&g.kinds == 0 || s.steps[i].instrs[0].Op == gcn.SchedGroup {
				continue
			}
			next := s.firstNeededBy(i)
			if next == i {
				g.count--
			}
			return next
		}
	}
	return none
}

// firstNeededBy returns a step that can go now, and is either i or one that i waits for.
func (s *scheduler) firstNeededBy(i int32) int32 {
	for s.states[i].waiting > 0 {
		edges := s.edgesBefore(i)
		i = edges[slices.IndexFunc(edges, func(e edge) bool { return !s.effects[e.step].isPlaced })].step
	}
	return i
}

func (s *scheduler) mayOvertake(i int32) bool {
	if i-s.head() > reach || s.effects[i].feedsPhi && s.overwritesPhi(i, &s.steps[i].instrs[0]) {
		return false
	}
	return s.hasRoomFor(i)
}

func (s *scheduler) place(i int32) {
	at, _ := slices.BinarySearch(s.ready, s.urgencyOf(i))
	s.ready, s.order = slices.Delete(s.ready, at, at+1), append(s.order, i)
	s.now = s.startOf(i)
	start := s.now
	for j := range s.steps[i].instrs {
		in := &s.steps[i].instrs[j]
		if passes := s.Chip.Passes(in.Op); passes != 0 {
			s.matrixFree = s.now + perIssue*ticks(passes)
		}
		s.noteAccess(in)
		start, s.now = s.now, s.now+issueTime(s.Chip, in)
	}
	for _, e := range s.edgesAfter(i) {
		later := &s.states[e.step]
		later.readyAt = max(later.readyAt, start+e.latency)
		later.waiting--
		if later.waiting == 0 {
			at, _ := slices.BinarySearch(s.ready, s.urgencyOf(e.step))
			s.ready = slices.Insert(s.ready, at, s.urgencyOf(e.step))
		}
	}
	s.take(i)
}
