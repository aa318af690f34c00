package nvptx

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/inlineasm"
	"minillc/internal/core/target"
)

// snippet is PTX text with holes: an intrinsic, or inline assembly. $N stands for result N,
// the operands are numbered on from the results, and $$ is a dollar sign.
type snippet struct {
	name    string // for an error
	text    string
	results []dag.Type
	needs   feature
	// Either of these keeps constants out of the operands.
	isAsm, wantsRegisters bool
	// tied holds, for each operand of inline assembly, the result that it is the first value of, or -1.
	tied []int
}

// build makes a node of the snippet, and returns its results.
func (f *function) build(s *snippet, op dag.Op, args []dag.Value) target.Leaves {
	g, index := &f.Graph, -1
	if !s.isAsm {
		index = slices.Index(f.snippets, s) // so that equal nodes can merge
	}
	if index < 0 {
		index, f.snippets = len(f.snippets), append(f.snippets, s)
	}
	node := g.Make(op, dag.Void, 0, uint64(index), args...)
	results := make(target.Leaves, len(s.results))
	for i, t := range s.results {
		results[i] = g.Make(dag.Result, t, 0, uint64(i), node)
	}
	return results
}

func (p *printer) snippet(v dag.Value) {
	s := p.f.snippets[p.g.At(v).Aux]
	p.f.require(s.needs, s.name)
	if !s.isAsm && !s.wantsRegisters || !p.f.sharesResults { // or else assignPhis has given it registers
		p.defineResults(v, len(s.results), func(i int) dag.Type { return s.results[i] })
	}
	operands := append(make([]operand, 0, 8), p.results[p.registers[v].n:][:len(s.results)]...)
	for i, arg := range p.g.Args(v) {
		switch {
		case !s.isAsm && !s.wantsRegisters:
			operands = append(operands, p.asTyped(arg))
		case !s.isAsm || s.tied[i] < 0:
			operands = append(operands, p.inRegister(arg))
		default:
			if p.registers[arg] != operands[s.tied[i]] && p.g.Op(arg) != dag.Undef {
				p.move(operands[s.tied[i]], arg)
			}
			operands = append(operands, operands[s.tied[i]])
		}
	}
	p.write("\t")
	for text := s.text; text != ""; {
		before, escape, after := inlineasm.CutEscape(text)
		if s.isAsm {
			p.write(before)
		} else {
			p.mnemonic(before, false)
		}
		if escape.Operand >= 0 {
			p.operand(operands[escape.Operand])
		} else if escape.Text != "" {
			p.write("$")
		}
		text = after
	}
	p.write("\n")
}
