package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/grow"
	"minillc/internal/core/opt"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// The scheduler keeps the program's order until an instruction would have to wait for an operand.
// Then it issues the later loads that are ready, and fills the wait with other work that is.
// It stops short of anything that would cost the kernel a wave.
const (
	loadWindow     = 48 // how many accesses ahead it looks for loads
	workWindow     = 48 // how many nodes ahead it looks for work to cover a load
	shortWindow    = 12 // and to cover arithmetic
	maxAddressWork = 16 // how many nodes may move with one load
	maxScalarAhead = 32 // dwords of scalar loads that one step may issue early
)

type scheduler struct {
	*function
	gcn.Timing
	position []int32 // by node, counting through the whole function
	pressure []int32 // by position: an estimate of the live VGPRs
	limit    int32
	// ready holds, by node, when its result can be used; 0 if it is not placed yet.
	ready []int32
	// usesPlaced counts, by node, the uses that have been placed.
	usesPlaced []int32
	now        int32
	out, cone  []dag.Value
}

func (f *function) schedule() {
	g := f.g
	s := scheduler{function: f, Timing: f.chip.Timing, now: 1}
	if s.VectorALU == 1 && !g.Any(s.isLoad) {
		return
	}
	s.position, s.ready, s.usesPlaced = g.SideTable(), g.SideTable(), g.SideTable()
	s.estimatePressure()
	for b, order := range g.Order {
		g.Order[b] = s.scheduleBlock(order)
	}
}

func (s *scheduler) isLoad(v dag.Value) bool {
	return s.g.Op(v) == ops.Load || s.g.Op(v) == ops.ScalarLoad
}

func (s *scheduler) isPlaced(v dag.Value) bool { return s.ready[v] != 0 || s.g.At(v).Block < 0 }

func (s *scheduler) scheduleBlock(order []dag.Value) []dag.Value {
	var effects []dag.Value
	for _, v := range order {
		if s.g.HasEffect(v) {
			effects = append(effects, v)
		}
	}
	s.out = grow.Room(s.out[:0], len(order))
	for i, v := range order {
		if s.isPlaced(v) {
			continue
		}
		if wait := s.operandsReady(v) - s.now; wait > 0 && !isFree(s.g.Op(v)) {
			window := shortWindow
			if wait > s.VectorALU {
				for s.isPlaced(effects[0]) {
					effects = effects[1:]
				}
				s.issueLoads(v, effects[:min(len(effects), loadWindow)])
				window = workWindow
			}
			s.fillWait(v, order[i+1:min(len(order), i+window)])
		}
		s.place(v)
	}
	return append(order[:0], s.out...)
}

// operandsReady returns when the last of v's placed operands is ready.
func (s *scheduler) operandsReady(v dag.Value) (time int32) {
	for _, arg := range s.g.Args(v) {
		time = max(time, s.ready[arg])
	}
	return time
}

func (s *scheduler) place(v dag.Value) {
	g := s.g
	for _, arg := range g.Args(v) {
		s.usesPlaced[arg]++
	}
	if s.out = append(s.out, v); isFree(g.Op(v)) {
		s.ready[v] = max(s.operandsReady(v), 1)
		return
	}
	latency := int32(1)
	switch op := g.Op(v); {
	case op == ops.ScalarLoad:
		latency = s.ScalarMemory
	case op == ops.Node(gcn.DsBpermuteB32), ops.IsVectorAccess(op) && s.chip.FormatFor(g.Access(v).Space()) == gcn.DS:
		latency = s.SharedMemory
	case ops.IsVectorAccess(op):
		latency = s.VectorMemory
	case s.inVector[v]:
		latency = s.VectorALU
	}
	start := max(s.now, s.operandsReady(v))
	s.now, s.ready[v] = start+1, start+latency
}

// makeRoom accounts for v's result living from the node at, if the limit allows that.
func (s *scheduler) makeRoom(at, v dag.Value, size int32) bool {
	passed := s.pressure[s.position[at]:s.position[v]]
	if size <= 0 {
		return true
	}
	if slices.Max(passed)+size > s.limit {
		return false
	}
	for i := range passed {
		passed[i] += size
	}
	return true
}

// fillWait places the later arithmetic that is ready, for as long as the node at would wait.
func (s *scheduler) fillWait(at dag.Value, later []dag.Value) {
	g, until := s.g, s.operandsReady(at)
	for _, v := range later {
		if s.now >= until && !s.readsSCC(v) {
			return
		}
		if s.isPlaced(v) || g.Info(v).Traits&(dag.HasEffect|dag.ReadsMemory) != 0 || !isFree(g.Op(v)) && s.operandsReady(v) >= until {
			continue
		}
		size, canMove := s.vgprs(v), true
		for _, arg := range g.Args(v) {
			isLastUse := s.usesPlaced[arg]+1 >= g.At(arg).Uses
			// The next value of a loop's variable can share its register only after the old one's last use.
			canMove = canMove && s.isPlaced(arg) && (g.Op(arg) != dag.Phi || isLastUse || isFree(g.Op(v)))
			if isLastUse && g.At(arg).Block == g.At(v).Block {
				size -= s.vgprs(arg)
			}
		}
		if canMove && s.makeRoom(at, v, size) {
			s.place(v)
		}
	}
}

// readsSCC reports whether v should stay next to what comes before it.
func (s *scheduler) readsSCC(v dag.Value) bool {
	instruction, ok := ops.Instruction(s.g.Op(v))
	return ok && gcn.Describe(instruction).Is(gcn.ReadsSCC)
}

// issueLoads places the loads among the coming effects that can go before the node at.
func (s *scheduler) issueLoads(at dag.Value, effects []dag.Value) {
	g, scalarDwords := s.g, 0
	var stores []dag.Value
	for _, v := range effects {
		switch {
		case s.isPlaced(v):
			continue
		case g.Op(v) != ops.Store && !s.isLoad(v), !g.Access(v).IsPlain():
			return
		case g.Op(v) == ops.Store:
			stores = append(stores, v)
			continue
		}
		s.cone = s.cone[:0]
		if v == at || slices.ContainsFunc(stores, func(store dag.Value) bool { return s.mayAlias(store, v) }) || !s.gather(at, v, 0) {
			continue
		}
		if g.Op(v) == ops.ScalarLoad {
			if scalarDwords += ops.DwordsIn(g.Type(v)); scalarDwords > maxScalarAhead {
				continue
			}
		}
		size := s.vgprs(v)
		for _, node := range s.cone {
			if !g.OneUse(node) && node != v { // an address that has other users stays live too
				size += s.vgprs(node)
			}
		}
		if !s.makeRoom(at, v, size) {
			return
		}
		for _, node := range s.cone {
			s.place(node)
		}
	}
}

// gather lists v and what it needs that is not placed. It fails if any of that cannot move,
// or would wait as long as the node at.
func (s *scheduler) gather(at, v dag.Value, depth int) bool {
	g := s.g
	switch {
	case s.isPlaced(v):
		return s.ready[v] <= s.now+s.VectorALU || s.ready[v]+s.SharedMemory < s.operandsReady(at)
	case slices.Contains(s.cone, v):
		return true
	case v == at, depth > maxAddressWork, depth > 0 && g.Info(v).Traits&(dag.HasEffect|dag.ReadsMemory) != 0 && g.Op(v) != ops.StackBase:
		return false
	}
	for _, arg := range g.Args(v) {
		if !s.gather(at, arg, depth+1) {
			return false
		}
	}
	s.cone = append(s.cone, v)
	return len(s.cone) <= maxAddressWork
}

func (s *scheduler) mayAlias(a, b dag.Value) bool {
	g := s.g
	if !opt.MayAlias(g.Access(a), g.Access(b)) {
		return false
	}
	if g.Arg(a, 0) != g.Arg(b, 0) || g.Arg(a, 1) != g.Arg(b, 1) || g.Access(a).Space() != g.Access(b).Space() {
		return true
	}
	start, other := int(int32(g.At(g.Arg(a, 2)).Aux)), int(int32(g.At(g.Arg(b, 2)).Aux))
	return start < other+g.Type(b).Bytes() && other < start+g.Type(g.Arg(a, 3)).Bytes()
}
