package nvptx

import (
	"maps"
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
)

func (p *printer) branch(v dag.Value) {
	b := p.g.At(v).Block
	succs := p.g.Blocks[b].Succs
	for i, succ := range succs {
		p.feedPhis(succ, int(p.arrivals[b][i]))
	}
	last := succs[len(succs)-1]
	if len(succs) == 1 && p.g.HasDispatcher {
		last = p.jumpThrough(b, last)
	}
	if len(succs) == 2 {
		condition, taken := p.inRegister(p.g.Arg(v, 0)), succs[0]
		p.write("\t@")
		if taken == b+1 {
			p.write("!")
			taken, last = last, taken
		}
		p.operand(condition)
		p.write(" bra \t")
		p.label(taken)
		p.write(";\n")
	}
	if last != b+1 {
		p.write("\tbra.uni \t")
		p.label(last)
		p.write(";\n")
	}
}

// The DAG gives a cycle with several entries one header, which tests a number to send each edge on to its entry.
// PTX allows any graph, so a jump that knows the number does that header's moves itself, and goes straight there.

// jumpThrough returns where a jump whose phis have been fed really needs to go.
func (p *printer) jumpThrough(from, to cfg.ID) cfg.ID {
	const longest = 16
	g, known := p.g, map[dag.Value]uint64{}
	path, decided := []cfg.ID{from, to}, 2
	for len(path) < longest {
		next, wasTest := p.knownSuccessor(path[len(path)-2], path[len(path)-1], known)
		if next == cfg.None {
			break
		}
		path = append(path, next)
		if wasTest {
			decided = len(path)
		}
	}
	for i := 1; i < decided-1; i++ {
		for _, phi := range g.Phis(path[i]) {
			p.node(phi)
		}
		p.feedPhis(path[i+1], slices.Index(g.Blocks[path[i+1]].Preds, path[i]))
	}
	return path[decided-1]
}

// knownSuccessor returns where a block leads when it is entered from another, if it
// holds nothing but phis and a test of one.
func (p *printer) knownSuccessor(from, b cfg.ID, known map[dag.Value]uint64) (next cfg.ID, wasTest bool) {
	g := p.g
	phis, succs := g.Phis(b), g.Blocks[b].Succs
	if len(succs) == 0 || len(g.Order[b]) != len(phis)+len(succs) {
		return cfg.None, false
	}
	edge := int(p.arrivals[from][slices.Index(g.Blocks[from].Succs, b)])
	arriving := map[dag.Value]uint64{}
	for _, phi := range phis {
		if bits, isConstant := g.Constant(g.Arg(phi, edge)); isConstant {
			arriving[phi] = bits
		} else if bits, isKnown := known[g.Arg(phi, edge)]; isKnown {
			arriving[phi] = bits
		}
	}
	for _, phi := range phis {
		delete(known, phi)
	}
	maps.Copy(known, arriving)
	if len(succs) == 1 {
		return succs[0], false
	}
	test := g.Order[b][len(phis)]
	if g.Arg(g.Terminator(b), 0) != test || !g.OneUse(test) || g.Info(test).Name != "setp.eq.b32" {
		return cfg.None, false
	}
	number, isKnown := known[g.Arg(test, 0)]
	wanted, isConstant := g.Constant(g.Arg(test, 1))
	switch {
	case !isKnown || !isConstant:
		return cfg.None, false
	case number == wanted:
		return succs[0], true
	}
	return succs[1], true
}
