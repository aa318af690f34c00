package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/cfg"
	"minillc/internal/opt"
	"minillc/target/amdgpu/gcn"
)

// The scheduler keeps the program's order, except that just before an instruction would wait for a
// load, it issues the later loads that are ready. It stops where that would cost the kernel a wave.
const (
	loadWindow     = 48 // how many accesses ahead it looks
	maxAddressWork = 16 // how many nodes may move with one load
	maxScalarAhead = 32 // dwords of scalar loads that one step may issue early
	// spareVGPRs are left for the copies and constants that the emitter adds.
	spareVGPRs = 3
)

type scheduler struct {
	*function
	position []int32 // by node, counting through the whole function
	pressure []int32 // by position: an estimate of the live VGPRs
	limit    int32
	placed   []bool
	// awaits holds, by node, the number of the load whose result it is or rearranges; done is the last to have arrived.
	awaits       []int32
	issued, done int32
	out, cone    []dag.Value
}

func (f *function) schedule() {
	g := f.g
	if !f.hasSeveralLoads() {
		return
	}
	s := scheduler{function: f, position: make([]int32, g.Len()), placed: make([]bool, g.Len()), awaits: make([]int32, g.Len())}
	s.estimatePressure()
	for b, order := range g.Order {
		g.Order[b] = s.scheduleBlock(order)
	}
}

func isLoad(op dag.Op) bool { return op == opLoad || op == opScalarLoad }

func (f *function) hasSeveralLoads() bool {
	loads := 0
	for _, order := range f.g.Order {
		for _, v := range order {
			if isLoad(f.g.Op(v)) {
				loads++
			}
		}
	}
	return loads > 1
}

// isFree reports whether a node only rearranges dwords.
func isFree(op dag.Op) bool {
	return op < dag.Load && op != dag.Global || op == opSwizzle || op == opField
}

// vgprs returns how many vector registers a node's own result takes.
func (s *scheduler) vgprs(v dag.Value) int32 {
	g := s.g
	size := dwordsIn(g.Type(v))
	if instruction, ok := instructionOf(g.Op(v)); ok && len(gcn.Describe(instruction).Defs) > 0 {
		size = s.chip.Size(gcn.Describe(instruction).Defs[0].Type)
	}
	if !s.inVector[v] || g.Type(v) == dag.I1 || isFree(g.Op(v)) && g.Op(v) != dag.Phi && g.Op(v) != dag.Arg && g.Op(v) != dag.Result {
		return 0
	}
	return int32(size)
}

// estimatePressure takes each value to live from its definition to its last use, through any loop that it enters.
func (s *scheduler) estimatePressure() {
	g := s.g
	ends, count := make([]int32, len(g.Blocks)), int32(0)
	for b, order := range g.Order {
		for _, v := range order {
			s.position[v], count = count, count+1
		}
		ends[b] = count - 1
	}
	lastUse := make([]int32, g.Len())
	for _, order := range slices.Backward(g.Order) {
		for _, v := range slices.Backward(order) {
			for i, arg := range g.Args(v) {
				use, block := s.position[v], useBlock(g, v, i)
				if g.Op(v) == dag.Phi {
					use = ends[block]
				} else if isFree(g.Op(v)) {
					use = max(use, lastUse[v])
				}
				for loop := g.Blocks[block].Loop; loop != cfg.None && loop > g.At(arg).Block; loop = g.Blocks[loop].Outer {
					use = max(use, ends[g.Blocks[loop].Latch])
				}
				lastUse[arg] = max(lastUse[arg], use)
			}
		}
	}
	s.pressure = make([]int32, count+1)
	for _, order := range g.Order {
		for _, v := range order {
			if size := s.vgprs(v); size > 0 && lastUse[v] > s.position[v] {
				s.pressure[s.position[v]] += size
				s.pressure[lastUse[v]] -= size
			}
		}
	}
	for i := range count {
		s.pressure[i+1] += s.pressure[i]
	}
	s.limit = int32(s.freeVGPRs(int(slices.Max(s.pressure))+spareVGPRs) - spareVGPRs)
}

// freeVGPRs returns how many VGPRs cost no more than the number that is needed anyway.
func (f *function) freeVGPRs(needed int) int {
	const firstCalleeSaved = 40
	chip := f.chip
	waves := min(chip.MaxWaves, chip.VGPRFile/((needed+chip.VGPRGranule-1)/chip.VGPRGranule*chip.VGPRGranule))
	free := chip.VGPRFile / max(waves, 1) / chip.VGPRGranule * chip.VGPRGranule
	if !f.g.Func.Kernel && needed <= firstCalleeSaved {
		free = firstCalleeSaved
	}
	return min(free, f.info.MaxVGPRs)
}

func (s *scheduler) scheduleBlock(order []dag.Value) []dag.Value {
	var effects []dag.Value
	for _, v := range order {
		if s.g.HasEffect(v) {
			effects = append(effects, v)
		}
	}
	s.out = s.out[:0]
	for _, v := range order {
		for s.placed[effects[0]] {
			effects = effects[1:]
		}
		if !s.placed[v] && s.stalls(v) {
			s.issueLoads(v, effects[:min(len(effects), loadWindow)])
		}
		s.place(v)
	}
	return append(order[:0], s.out...)
}

// latestLoad returns the number of the last load whose result v reads.
func (s *scheduler) latestLoad(v dag.Value) (load int32) {
	for _, arg := range s.g.Args(v) {
		load = max(load, s.awaits[arg])
	}
	return load
}

func (s *scheduler) stalls(v dag.Value) bool { return !isFree(s.g.Op(v)) && s.latestLoad(v) > s.done }

func (s *scheduler) place(v dag.Value) {
	if s.placed[v] {
		return
	}
	s.placed[v], s.out = true, append(s.out, v)
	if isFree(s.g.Op(v)) {
		s.awaits[v] = s.latestLoad(v)
	} else if s.done = max(s.done, s.latestLoad(v)); isLoad(s.g.Op(v)) {
		s.issued++
		s.awaits[v] = s.issued
	}
}

// issueLoads places the loads among the coming effects that can go before the node at.
func (s *scheduler) issueLoads(at dag.Value, effects []dag.Value) {
	g, scalarDwords := s.g, 0
	var stores []dag.Value
	for _, v := range effects {
		switch op := g.Op(v); {
		case s.placed[v]:
			continue
		case op != opStore && !isLoad(op), !g.Access(v).IsPlain():
			return
		case op == opStore:
			stores = append(stores, v)
			continue
		}
		if s.cone = s.cone[:0]; v == at || slices.ContainsFunc(stores, func(store dag.Value) bool { return s.mayAlias(store, v) }) || !s.gather(v, 0) {
			continue
		}
		if g.Op(v) == opScalarLoad {
			if scalarDwords += dwordsIn(g.Type(v)); scalarDwords > maxScalarAhead {
				continue
			}
		}
		// An address that has other users stays live too.
		size := s.vgprs(v)
		for _, node := range s.cone {
			if !g.OneUse(node) && node != v {
				size += s.vgprs(node)
			}
		}
		passed := s.pressure[s.position[at]:s.position[v]]
		if size > 0 && slices.Max(passed)+size > s.limit {
			return
		}
		for i := range passed {
			passed[i] += size
		}
		for _, node := range s.cone {
			s.place(node)
		}
	}
}

// gather lists v and what it needs that is not placed, or fails if any of that would wait or cannot move.
func (s *scheduler) gather(v dag.Value, depth int) bool {
	g := s.g
	if s.placed[v] || g.At(v).Block == cfg.None {
		return s.awaits[v] <= s.done
	}
	if slices.Contains(s.cone, v) {
		return true
	}
	if depth > maxAddressWork || depth > 0 && g.Info(v).Traits&(dag.HasEffect|dag.ReadsMemory) != 0 && g.Op(v) != opStackBase {
		return false
	}
	for _, arg := range g.Args(v) {
		if !s.gather(arg, depth+1) {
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
