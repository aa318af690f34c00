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
//
// A step that overtakes others keeps its results live while those run. The scheduler knows the pressure at each step
// of the old order, and lets one overtake only if that stays within the limit. The first step that is left can always go.

type scheduler struct {
	dependences
	lives
	limit load
	block int32

	states   []stepState
	ready    []int32 // the most urgent last
	order    []int32
	pressure []load // after each step, if those that are left keep their order
	head     int32  // the first step that is left
	// wall holds, for each bank, a step at which there is no room for even one more value.
	wall load

	// Time runs on from one block to the next, since a load may still be on its way.
	now, matrixFree, loadsDone, sharedDone ticks
	groups                                 []group
}

type stepState struct {
	height, readyAt ticks
	waiting         int32
	isPlaced        bool
	leadsToLoad     bool
}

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
	s.find(f.mir)
	s.start(f)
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
	s.block, s.head, s.wall = b, 0, noWalls
	for _, phi := range block.Phis {
		for _, arg := range phi.Args {
			s.values[phi.Dest].loadedAt = max(s.values[phi.Dest].loadedAt, s.values[arg].loadedAt)
		}
	}
	s.states, s.ready, s.order = grow.Zeroed(s.states, len(s.steps)), s.ready[:0], s.order[:0]
	s.measure(block.Body)
	for len(s.ready) > 0 {
		s.place(s.choose())
	}
	copy(block.Body, s.inOrder(s.order))
}

var noWalls = load{math.MaxInt32, math.MaxInt32}

// measure finds the pressure and the heights, and the steps that can go first.
func (s *scheduler) measure(body []mir.Instr) {
	s.pressure, s.groups = s.pressure[:0], s.groups[:0]
	s.countUses(body)
	live := s.entry[s.block]
	for i := range s.steps {
		for j := range s.steps[i].instrs {
			in := &s.steps[i].instrs[j]
			live = live.plus(s.advance(s.block, in))
			for v := range s.code.ValuesIn(in.Uses()) {
				s.values[v].end = int32(i)
				s.states[i].readyAt = max(s.states[i].readyAt, s.values[v].loadedAt)
			}
			if in.Op == gcn.SchedGroup {
				s.groups = append(s.groups, group{kindsIn(in.Operands[0]), in.Operands[1].Imm})
			}
		}
		s.pressure = append(s.pressure, live)
	}
	s.countUses(body)

	for i := int32(len(s.steps) - 1); i >= 0; i-- {
		state, first := &s.states[i], &s.steps[i].instrs[0]
		if first.NumDefs > 0 { // a later block may be waiting
			state.height, state.leadsToLoad = resultTime(s.Chip, first), s.steps[i].kind&memoryKinds != 0
		}
		for _, e := range s.edgesAfter(i) {
			state.height = max(state.height, e.latency+s.states[e.step].height)
			state.leadsToLoad = state.leadsToLoad || s.states[e.step].leadsToLoad
		}
		if state.waiting = int32(len(s.edgesBefore(i))); state.waiting == 0 {
			s.ready = append(s.ready, i)
		}
	}
	slices.SortFunc(s.ready, s.byUrgency)
}

func (s *scheduler) byUrgency(a, b int32) int {
	if higher := s.states[a].height - s.states[b].height; higher != 0 {
		return int(higher)
	}
	return int(b - a)
}

func (s *scheduler) startOf(i int32) ticks {
	start := max(s.now, s.states[i].readyAt)
	switch in := &s.steps[i].instrs[0]; {
	case s.steps[i].kind == matrixALU:
		return max(start, s.matrixFree)
	case in.Op == gcn.Wait && gcn.Awaited.Of(in)&gcn.VectorLoads != 0:
		return max(start, s.loadsDone, s.sharedDone)
	case in.Op == gcn.Wait && gcn.Awaited.Of(in) != 0:
		return max(start, s.sharedDone)
	}
	return start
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
	for v := range s.code.ValuesIn(in.Defs()) {
		s.values[v].loadedAt = done
	}
}

// choose returns the most urgent of the steps that can start soonest.
func (s *scheduler) choose() int32 {
	if asked := s.chooseForGroup(); asked != none {
		return asked
	}
	best, soonest := s.head, s.startOf(s.head)
	for _, i := range slices.Backward(s.ready[max(0, len(s.ready)-mostCandidates):]) {
		if i == s.head && soonest == s.now {
			break
		}
		start := s.startOf(i)
		// Where arithmetic has no latency, only a load gains from going early.
		isUrgent := s.byUrgency(i, best) > 0 && (s.states[i].leadsToLoad || s.Chip.Timing.VectorALU > 1)
		isBetter := start < soonest || start == soonest && best == s.head && isUrgent
		if isBetter && s.mayOvertake(i) {
			if best, soonest = i, start; start == s.now {
				break
			}
		}
	}
	return best
}

// chooseForGroup serves the first group that is not full, if it can.
func (s *scheduler) chooseForGroup() int32 {
	for ; len(s.groups) > 0; s.groups = s.groups[1:] {
		g := &s.groups[0]
		if g.count <= 0 {
			continue
		}
		for i := s.head; i < int32(len(s.steps)); i++ {
			if s.states[i].isPlaced || s.steps[i].kind&g.kinds == 0 || s.steps[i].instrs[0].Op == gcn.SchedGroup {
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
		i = edges[slices.IndexFunc(edges, func(e edge) bool { return !s.states[e.step].isPlaced })].step
	}
	return i
}

// mayOvertake reports whether there are registers for a step to run now.
func (s *scheduler) mayOvertake(i int32) bool {
	if i-s.head > reach || s.overwritesPhi(i) {
		return false
	}
	instrs, change := s.steps[i].instrs, load{}
	for j := range instrs {
		change = change.plus(s.advance(s.block, &instrs[j]))
	}
	for j := range instrs {
		s.retreat(&instrs[j])
	}
	for bank, more := range change {
		if more > 0 && i > s.wall[bank] {
			return false
		}
		for at := s.head; more > 0 && at < i; at++ {
			if live := s.pressure[at][bank]; live+more > s.limit[bank] && !s.states[at].isPlaced {
				if live >= s.limit[bank] {
					s.wall[bank] = at
				}
				return false
			}
		}
	}
	return true
}

// overwritesPhi reports whether a step makes the next value of a loop's variable while the old one is still needed.
// The two could then not share a register.
func (s *scheduler) overwritesPhi(i int32) bool {
	for v := range s.code.ValuesIn(s.steps[i].instrs[0].Defs()) {
		phi := s.values[v].nextOf
		if phi == mir.Undef {
			continue
		}
		left := s.values[phi].usesLeft
		for j := range s.steps[i].instrs {
			for use := range s.code.ValuesIn(s.steps[i].instrs[j].Uses()) {
				if use == phi {
					left--
				}
			}
		}
		if left > 0 {
			return true
		}
	}
	return false
}

func (s *scheduler) place(i int32) {
	at, _ := slices.BinarySearchFunc(s.ready, i, s.byUrgency)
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
		s.updatePressure(in, i)
	}
	for _, e := range s.edgesAfter(i) {
		later := &s.states[e.step]
		later.readyAt = max(later.readyAt, start+e.latency)
		if later.waiting--; later.waiting == 0 {
			at, _ := slices.BinarySearchFunc(s.ready, e.step, s.byUrgency)
			s.ready = slices.Insert(s.ready, at, e.step)
		}
	}
	s.states[i].isPlaced = true
	for s.head < int32(len(s.steps)) && s.states[s.head].isPlaced {
		s.head++
	}
	s.wall = noWalls
}

// updatePressure starts the lives of an instruction's results now, and ends those of the values that it uses up.
func (s *scheduler) updatePressure(in *mir.Instr, i int32) {
	var born load
	for v := range s.code.ValuesIn(in.Defs()) {
		born[s.code.Info[v].Bank]++
	}
	for at := s.head; at < i; at++ {
		s.pressure[at] = s.pressure[at].plus(born)
	}
	for v := range s.code.ValuesIn(in.Uses()) {
		life := &s.values[v]
		if life.usesLeft--; life.usesLeft > 0 || !s.diesIn(s.block, v) {
			continue
		}
		for at, bank := s.head, s.code.Info[v].Bank; at < life.end; at++ {
			s.pressure[at][bank]--
		}
	}
}
