package machine

import (
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// passed is the results of the instructions that a search for a partner has gone past.
type passed struct {
	code     *mir.Func
	searches []int32 // by value: the latest search that passed its definition
	search   int32
}

func (p *passed) startFunction(code *mir.Func) {
	*p = passed{code: code, searches: grow.Zeroed(p.searches, len(code.Info))}
}

// restart forgets all results.
func (p *passed) restart() { p.search++ }

func (p *passed) add(in *mir.Instr) {
	for v := range p.code.ValuesIn(in.Defs()) {
		p.searches[v] = p.search
	}
}

// feeds reports whether an instruction needs one of the results.
func (p *passed) feeds(in *mir.Instr) bool {
	for v := range p.code.ValuesIn(in.Uses()) {
		if p.searches[v] == p.search {
			return true
		}
	}
	return false
}
