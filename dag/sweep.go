package dag

import (
	"slices"

	"minillc/internal/core/cfg"
	"minillc/internal/core/mem"
)

type sweepState struct {
	active  bool
	fresh   []Value // made by the current visit, and not yet in any block
	waiting []Value // a stack of nodes to visit before the block's next old one
	placed  []Value
	dying   []Value
	chain   Value
	seen    seenNodes

	// What a visit saw can change after it in two ways: a count of uses, or what comes around a loop.
	answers        []useAnswer
	hasChangedLoop bool
}

// useAnswer is what OneUse told a visit.
type useAnswer struct {
	value  Value
	isOnce bool
}

// Visitor looks at one node. It returns the node to keep it, another value to replace it,
// or None to remove a node that has no result. It may make nodes, but none that uses v.
type Visitor func(v Value) Value

// Sweep visits each live node after its operands. Before a visit the node is folded, merged with
// an equal one that dominates it, and given its Chain and Facts. The nodes that a visit makes
// take the visited node's place in the order, and are visited next.
func (g *Graph) Sweep(visit Visitor) {
	s := &g.sweep
	live := 0
	for _, order := range g.Order {
		live += len(order)
	}
	s.seen.reset(len(g.nodes), live)
	s.active, s.answers, s.hasChangedLoop = true, s.answers[:0], false
	for b, order := range g.Order {
		g.Current, s.chain, s.placed = cfg.ID(b), None, s.placed[:0]
		for _, v := range order {
			g.step(v, visit)
			for len(s.waiting) > 0 {
				g.step(pop(&s.waiting), visit)
			}
		}
		g.Order[b] = append(g.withRoom(order[:0], len(s.placed)), s.placed...)
	}
	s.active = false
	for b, order := range g.Order {
		if g.IsHeader(cfg.ID(b)) { // only a back edge brings operands that were visited later
			for _, v := range order {
				if g.resolveArgs(v) || g.Op(v) == Phi && g.hasStaleFacts(v) {
					s.hasChangedLoop = true
				}
			}
		}
	}
}

// IsSettled reports whether all that the visits of the last Sweep saw still holds, so that
// a visitor that kept a node then would keep it again.
func (g *Graph) IsSettled() bool {
	isStale := func(a useAnswer) bool { return g.Op(a.value) != Dead && g.OneUse(a.value) != a.isOnce }
	return !g.sweep.hasChangedLoop && !slices.ContainsFunc(g.sweep.answers, isStale)
}

func pop(stack *[]Value) Value {
	v := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return v
}

func (g *Graph) step(v Value, visit Visitor) {
	s := &g.sweep
	if g.removeIfUnused(v) {
		return
	}
	g.Pos, s.fresh = g.nodes[v].Pos, s.fresh[:0]
	replacement := None
	if g.resolveArgs(v) {
		g.putConstantLast(v)
		n := &g.nodes[v]
		replacement = g.fold(n.Op, n.Type, n.Flags, g.Args(v))
	}
	var at vacancy
	if replacement == None {
		replacement, at = g.findEqual(v)
	}
	if replacement == None {
		g.updateFacts(v)
		replacement = visit(v)
	}
	for i := len(s.fresh) - 1; i >= 0; i-- {
		s.waiting = append(s.waiting, s.fresh[i])
	}
	if replacement != v {
		g.Replace(v, replacement)
		return
	}
	s.placed = append(s.placed, v)
	if !s.seen.fill(at, v) && g.HasEffect(v) {
		s.chain = v
	}
}

// SweepBackward visits each live node before its operands, as selection needs. The nodes that a
// visit makes take the visited node's place and are visited next. Nothing is merged.
func (g *Graph) SweepBackward(visit Visitor) {
	s := &g.sweep
	s.active, s.answers = true, s.answers[:0]
	for b, order := range slices.Backward(g.Order) {
		g.Current, s.placed = cfg.ID(b), s.placed[:0]
		s.waiting = append(s.waiting[:0], order...)
		for len(s.waiting) > 0 {
			v := pop(&s.waiting)
			if g.removeIfUnused(v) {
				continue
			}
			g.Pos, s.fresh = g.nodes[v].Pos, s.fresh[:0]
			replacement := visit(v)
			s.waiting = append(s.waiting, s.fresh...)
			if replacement == v {
				s.placed = append(s.placed, v)
			} else {
				g.Replace(v, replacement)
			}
		}
		slices.Reverse(s.placed)
		g.Order[b] = append(g.withRoom(order[:0], len(s.placed)), s.placed...)
	}
	s.active = false
	g.dropDead()
}

// Fresh returns the nodes that the current visit has made.
func (g *Graph) Fresh() []Value { return g.sweep.fresh }

// Discard takes back all but the first keep of the fresh nodes.
func (g *Graph) Discard(keep int) {
	for len(g.sweep.fresh) > keep {
		v := pop(&g.sweep.fresh)
		g.SetArgs(v, nil)
		g.nodes[v].Op = Dead
	}
}

// Resolve follows v to whatever has replaced it. During a sweep only a phi's operands need that.
func (g *Graph) Resolve(v Value) Value {
	for g.nodes[v].forward != None {
		v = g.nodes[v].forward
	}
	return v
}

func (g *Graph) resolveArgs(v Value) (changed bool) {
	args := g.Args(v)
	for i, arg := range args {
		if g.nodes[arg].forward != None {
			args[i], changed = g.Resolve(arg), true
		}
	}
	return changed
}

// Replace removes old. Its users get replacement in its place at the next Sweep or Prune.
func (g *Graph) Replace(old, replacement Value) {
	if g.OnReplace != nil {
		g.OnReplace(old, replacement)
	}
	n := &g.nodes[old]
	g.nodes[replacement].Uses += n.Uses
	n.Uses, n.forward = 0, replacement
	g.remove(old)
}

func (g *Graph) removeIfUnused(v Value) (isDead bool) {
	n := &g.nodes[v]
	if n.Op != Dead && n.Uses == 0 && !g.HasEffect(v) {
		g.remove(v)
	}
	return n.Op == Dead
}

// remove kills v, and then whatever only it was using.
func (g *Graph) remove(v Value) {
	dying := append(g.sweep.dying[:0], v)
	for len(dying) > 0 {
		v := pop(&dying)
		for _, arg := range g.Args(v) {
			arg = g.Resolve(arg)
			n := &g.nodes[arg]
			n.Uses--
			if n.Uses == 0 && n.Block != cfg.None && n.Op != Dead && !g.HasEffect(arg) {
				dying = append(dying, arg)
			}
		}
		g.nodes[v].Op, g.nodes[v].numArgs = Dead, 0
	}
	g.sweep.dying = dying
}

// Tidy is Prune for a graph that has just been swept. Its use counts are right, so only in a loop
// can nodes keep each other alive.
func (g *Graph) Tidy() {
	if slices.ContainsFunc(g.Blocks, func(b cfg.Block) bool { return b.Loop != cfg.None }) {
		g.Prune()
	} else {
		g.dropDead()
	}
}

// dropDead takes the dead nodes out of the blocks, and gives their users what replaced them.
func (g *Graph) dropDead() {
	for b, order := range g.Order {
		kept := order[:0]
		for _, v := range order {
			if g.Op(v) != Dead {
				g.resolveArgs(v)
				kept = append(kept, v)
			}
		}
		g.Order[b] = kept
	}
}

// Prune removes every node that no effect needs, cycles of phis included, and counts uses afresh.
func (g *Graph) Prune() {
	for v := range g.nodes {
		g.nodes[v].Uses = 0
	}
	work := g.sweep.dying[:0]
	for _, order := range g.Order {
		for _, v := range order {
			if g.HasEffect(v) {
				work = append(work, v)
			}
		}
	}
	for len(work) > 0 {
		args := g.Args(pop(&work))
		for i, arg := range args {
			n := &g.nodes[arg]
			if n.forward != None {
				arg = g.Resolve(arg)
				args[i], n = arg, &g.nodes[arg]
			}
			n.Uses++
			if n.Uses == 1 && n.numArgs > 0 && !g.HasEffect(arg) {
				work = append(work, arg)
			}
		}
	}
	g.sweep.dying = work
	for b, order := range g.Order {
		kept := order[:0]
		for _, v := range order {
			if n := &g.nodes[v]; n.Uses > 0 || g.HasEffect(v) {
				kept = append(kept, v)
			} else {
				n.Op, n.numArgs = Dead, 0
			}
		}
		g.Order[b] = kept
	}
}

// CanRepeat reports whether the load v would read the same memory if it were made at the node being visited.
func (g *Graph) CanRepeat(v Value) bool {
	n := &g.nodes[v]
	return mem.Access(n.Aux).IsPlain() && n.Block == g.Current &&
		(mem.Access(n.Aux)&mem.Invariant != 0 || n.Chain == g.sweep.chain)
}
