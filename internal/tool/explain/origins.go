package explain

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/ir"
	"minillc/internal/core/rule"
)

// The origins of a node are the IR instructions whose work it does. They are kept as its position, so every
// node and machine instruction that is made from it has them too; see ir.Source.Join.

// maxOrigins keeps a value that much is folded into, such as a base address, from standing for everything.
const maxOrigins = 64

func touchesMemory(g *dag.Graph, v dag.Value) bool {
	return g.Is(v, dag.Accesses|dag.ReadsMemory|dag.HasEffect)
}

// inherit notes that heir does the work that a position stands for. An input was there before any work.
// An access takes over other accesses only if it performs them, and not because it uses what they loaded.
func (h *history) inherit(heir dag.Value, pos ir.Pos, performs bool) {
	n := h.g.At(heir)
	if heir == dag.None || n.Block == cfg.None || n.Op == dag.Arg ||
		len(h.source.Parts(n.Pos)) >= maxOrigins && !performs {
		return
	}
	n.Pos = h.source.JoinAll(n.Pos, h.heritage(heir, pos, performs))
}

func (h *history) heritage(heir dag.Value, pos ir.Pos, performs bool) []ir.Pos {
	return slices.DeleteFunc(slices.Clone(h.source.Parts(pos)), func(pos ir.Pos) bool {
		return !performs && (pos == h.g.Func.Pos || h.source.accesses[pos] && touchesMemory(h.g, heir))
	})
}

// borrowed returns more origins for the machine instructions at each position. A node that became no
// instruction, such as the high half of a pair, is at work in those that use it.
func (h *history) borrowed(listing []Line) map[ir.Pos][]ir.Pos {
	g, hasCode, more := h.g, map[ir.Pos]bool{}, map[ir.Pos][]ir.Pos{}
	for _, l := range listing {
		for _, part := range h.source.Parts(l.Pos) {
			hasCode[part] = true
		}
	}
	var lend func(user, v dag.Value, depth int)
	lend = func(user, v dag.Value, depth int) {
		for _, arg := range g.Args(v) {
			if n := g.At(arg); n.Block != cfg.None && depth > 0 {
				idle := slices.DeleteFunc(h.heritage(user, n.Pos, false), func(pos ir.Pos) bool { return hasCode[pos] })
				if n.Op == dag.Phi {
					idle = nil // it only passes a value on
				}
				if len(idle) > 0 || g.Is(arg, dag.NeedsNoPattern) && !touchesMemory(g, arg) {
					owner := h.source.First(g.At(user).Pos)
					more[owner] = append(more[owner], idle...)
					lend(user, arg, depth-1)
				}
			}
		}
	}
	for _, order := range g.Order {
		for _, v := range order {
			lend(v, v, 3)
		}
	}
	return more
}

// handOn gives the origins of all that a rewrite absorbs to what it makes.
func (h *history) handOn(matched, made []dag.Value, replacement dag.Value) {
	g, old := h.g, matched[0]
	heirs := made
	if !slices.Contains(made, replacement) {
		heirs = append(slices.Clip(made), replacement)
	}
	for _, heir := range made {
		if touchesMemory(g, heir) && !touchesMemory(g, old) { // it has the position of a node that is no access
			h.forgetAccesses(heir)
		}
	}
	for _, v := range slices.Concat(matched, absorbed(g, old, heirs)) {
		for _, heir := range heirs {
			isSameKind := touchesMemory(g, v) && (v == old || g.Op(v) == g.Op(heir))
			h.inherit(heir, g.At(v).Pos, isSameKind && (heir != replacement || slices.Contains(made, heir)))
		}
	}
}

func (h *history) forgetAccesses(v dag.Value) {
	n := h.g.At(v)
	all := n.Pos
	n.Pos = h.source.First(all)
	h.inherit(v, all, false)
}

// absorbed returns the operands of old that its heirs do without: those that die with it, and those
// whose own operands the heirs use in their place.
func absorbed(g *dag.Graph, old dag.Value, heirs []dag.Value) (nodes []dag.Value) {
	const deepest = 6
	kept := slices.Clone(heirs)
	for _, heir := range heirs {
		kept = append(kept, g.Args(heir)...)
	}
	lost := map[dag.Value]int32{}
	var visit func(v dag.Value, isDying bool, depth int) (leadsToKept bool)
	visit = func(v dag.Value, isDying bool, depth int) (leadsToKept bool) {
		for _, arg := range g.Args(v) {
			arg = g.Resolve(arg)
			if g.At(arg).Block == cfg.None || slices.Contains(kept, arg) {
				leadsToKept = leadsToKept || g.At(arg).Block != cfg.None
				continue
			}
			if isDying {
				lost[arg]++
			}
			dies := isDying && lost[arg] == g.At(arg).Uses && !g.HasEffect(arg)
			isBypassed := depth < deepest && g.Op(arg) != dag.Phi && !touchesMemory(g, arg) && (dies || depth < 2) &&
				visit(arg, dies, depth+1)
			leadsToKept = leadsToKept || isBypassed
			if dies || isBypassed {
				nodes = append(nodes, arg)
			}
		}
		return leadsToKept
	}
	visit(old, true, 0)
	return nodes
}

// replaced hears of every node that gives way to another, whether by a rule, by folding or because the two are equal.
func (h *history) replaced(old, replacement dag.Value) {
	h.inherit(replacement, h.g.At(old).Pos, h.g.Op(old) == h.g.Op(replacement))
	for _, v := range absorbed(h.g, old, []dag.Value{replacement}) {
		h.inherit(replacement, h.g.At(v).Pos, false)
	}
}

// matched lists the nodes that the operations of a pattern cover, given that it fits v.
func matched(g *dag.Graph, pattern *rule.Term, v dag.Value) []dag.Value {
	nodes := []dag.Value{v}
	if pattern == nil {
		return nodes
	}
	args := g.Args(v)
	for i, term := range pattern.Args {
		if term.Kind != rule.Operation || i >= len(args) {
			continue
		}
		arg := g.Resolve(args[i])
		if i < 2 && len(args) > 1 && (g.Op(arg) != term.Op || slices.Contains(nodes, arg)) &&
			g.Info(v).Traits&dag.Commutes != 0 {
			arg = g.Resolve(args[1-i])
		}
		if g.Op(arg) == term.Op && g.At(arg).Block != cfg.None {
			nodes = append(nodes, matched(g, term, arg)...)
		}
	}
	return nodes
}
