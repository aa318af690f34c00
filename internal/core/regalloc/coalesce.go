package regalloc

import "minillc/internal/core/mir"

// coalesce merges the ends of as many copies as it can, those in the deepest loops first.
func (a *Allocator) coalesce() {
	deepest := int32(0)
	for i := range a.f.Blocks {
		deepest = max(deepest, min(a.f.Blocks[i].LoopDepth, maxDepth))
	}
	for depth := deepest; depth >= 0; depth-- {
		for _, transfers := range [...][]transfer{a.after, a.before, a.twins} {
			for i := range transfers {
				t := &transfers[i]
				if min(a.f.Blocks[a.refs[t.ref].block].LoopDepth, maxDepth) != depth || t.dst.node == noNode ||
					t.src.node == noNode {
					continue
				}
				if !a.merge(t.dst.node, t.src.node) {
					a.befriend(t.dst.node, t.src.node)
				}
			}
		}
	}
	for v := range a.values {
		if like := a.f.Info[v].Like; like != mir.Undef && a.values[v].first != 0 {
			a.befriend(nodeID(v), nodeID(like))
		}
		if unlike := a.f.Info[v].Unlike; unlike != mir.Undef && a.values[v].first != 0 {
			if n := &a.nodes[a.root(nodeID(v))]; n.unlike == noNode {
				n.unlike = nodeID(unlike)
			}
		}
	}
}

// root returns the node that stands for all that n is merged with.
func (a *Allocator) root(n nodeID) nodeID {
	for parent := a.nodes[n].parent; parent != n; parent = a.nodes[n].parent {
		n, a.nodes[n].parent = a.nodes[parent].parent, a.nodes[parent].parent
	}
	return n
}

// merge puts two nodes in one place, by laying the narrower group inside the wider one.
func (a *Allocator) merge(x, y nodeID) bool {
	x, y = a.root(x), a.root(y)
	if x == y {
		return true
	}
	if a.nodes[x].width < a.nodes[y].width {
		x, y = y, x
	}
	outer, inner := &a.nodes[x], &a.nodes[y]
	width, offset := int(inner.width), int(outer.lane)-int(inner.lane)
	sameGroup := x-nodeID(outer.lane) == y-nodeID(inner.lane)
	if sameGroup || outer.inSlot != inner.inSlot ||
		offset < 0 || offset+width > int(outer.width) || offset%a.config.alignment(width) != 0 {
		return false
	}
	x, y = x-nodeID(inner.lane), y-nodeID(inner.lane)
	for lane := range nodeID(width) {
		if !compatible(a.nodes[x+lane].spans, a.nodes[y+lane].spans) {
			return false
		}
	}
	for lane := range nodeID(width) {
		outer, inner := &a.nodes[x+lane], &a.nodes[y+lane]
		outer.spans, inner.spans = a.arena.union(outer.spans, inner.spans), nil
		inner.parent = x + lane
		if outer.like == noNode {
			outer.like = inner.like
		}
	}
	return true
}

// befriend has each of two nodes try the other's register first, unless it has a better idea.
func (a *Allocator) befriend(x, y nodeID) {
	if n := &a.nodes[a.root(x)]; n.like == noNode {
		n.like = y
	}
	if n := &a.nodes[a.root(y)]; n.like == noNode {
		n.like = x
	}
}
