package nvptx

import (
	"slices"

	"minillc/dag"
	"minillc/internal/cfg"
)

// assignPhis gives each phi its registers. A block writes its successors' phis before it branches,
// whichever way it goes, so no edge needs splitting. Only a back edge can overwrite a value that is
// still wanted: by another phi, by the branch, or after the loop. Such a phi is written to a second
// register, which its block then copies.
func (p *printer) assignPhis() {
	g, hasLoop := p.g, false
	for b := range cfg.ID(len(g.Blocks)) {
		for _, phi := range g.Phis(b) {
			p.incoming[phi], hasLoop = p.define(phi), hasLoop || g.IsHeader(b)
		}
	}
	if !hasLoop {
		return
	}
	for b, order := range g.Order {
		for _, user := range order {
			for i, arg := range g.Args(user) {
				at, atEnd := cfg.ID(b), g.Op(user) == dag.CondBr
				if g.Op(user) == dag.Phi {
					at, atEnd = g.Blocks[b].Preds[i], true
				}
				for sharesRegister(g, arg) {
					arg = g.Arg(arg, 0)
				}
				if g.Op(arg) != dag.Phi || arg == user || p.incoming[arg] != p.registers[arg] {
					continue
				}
				if header := g.At(arg).Block; g.IsHeader(header) {
					if latch := g.Blocks[header].Latch; at > latch || at == latch && atEnd {
						p.incoming[arg] = p.newRegister(g.Type(arg))
					}
				}
			}
		}
	}
}

func (p *printer) feedPhis(from, to cfg.ID) {
	phis := p.g.Phis(to)
	if len(phis) == 0 {
		return
	}
	preds := p.g.Blocks[to].Preds
	// Predecessors are mostly in order, and a switch's join has very many.
	edge, found := slices.BinarySearch(preds, from)
	if !found {
		edge = slices.Index(preds, from)
	}
	for _, phi := range phis {
		if arg := p.g.Arg(phi, edge); p.g.Op(arg) != dag.Undef && p.registers[arg] != p.incoming[phi] {
			p.move(p.incoming[phi], arg)
		}
	}
}
