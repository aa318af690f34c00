package regalloc

import (
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// weigh readies the nodes for eviction. It makes each web of phis one victim, and turns
// what evicting a victim costs into its cost for each step that it frees.
func (a *Allocator) weigh() {
	for v := range a.values {
		a.values[v].web, a.values[v].nextInWeb = mir.Value(v), mir.Value(v)
		a.nodes[v].weight = a.values[v].frequency
		if a.isConstant(mir.Value(v)) {
			a.nodes[v].weight *= constantCost
		}
	}
	a.formWebs()
	a.lengths = grow.Zeroed(a.lengths, len(a.nodes))
	for i := range a.nodes {
		for j := range a.nodes[i].spans {
			s := &a.nodes[i].spans[j]
			if int(s.owner) < len(a.values) {
				s.owner = nodeID(a.webOf(mir.Value(s.owner)))
			}
			a.lengths[s.owner] += float32(s.to - s.from)
		}
	}
	for i, length := range a.lengths {
		a.nodes[i].weight /= length + float32(step)
	}
	a.nodes[noNode].weight = unevictable
}

// constantCost is what making a constant again costs, if a memory access costs 1.
const constantCost = 0.25

// formWebs joins a phi with the arguments that share its register, so that they will share a slot
// and the edge stays free of copies. An edge that runs less often than either end is a good place
// to spill or reload, so it joins nothing.
func (a *Allocator) formWebs() {
	frequency := func(v mir.Value) float32 { return a.blocks[a.refs[a.values[v].first].block].frequency }
	for i := range a.refs {
		r := &a.refs[i]
		if r.role != phiArg || a.values[r.dest].spilled || a.isConstant(r.value) ||
			a.root(nodeID(r.value)) != a.root(nodeID(r.dest)) {
			continue
		}
		edge := a.blocks[r.block].frequency
		if edge < max(frequency(r.value), frequency(r.dest)) {
			continue
		}
		x, y := a.webOf(r.dest), a.webOf(r.value)
		a.nodes[x].weight -= edge
		if x != y {
			a.nodes[x].weight += a.nodes[y].weight
			a.values[y].web = x
			a.values[x].nextInWeb, a.values[y].nextInWeb = a.values[y].nextInWeb, a.values[x].nextInWeb
		}
	}
}

// webOf returns the value that stands for v's web.
func (a *Allocator) webOf(v mir.Value) mir.Value {
	for a.values[v].web != v {
		a.values[v].web = a.values[a.values[v].web].web
		v = a.values[v].web
	}
	return v
}
