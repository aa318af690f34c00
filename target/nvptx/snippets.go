package nvptx

import (
	"slices"
	"strconv"
	"strings"

	"minillc/asm"
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/target"
	"minillc/lower"
)

// snippet is PTX text with holes: an intrinsic, or inline assembly. $N stands for result N,
// the operands are numbered on from the results, and $$ is a dollar sign.
type snippet struct {
	name    string // for an error
	text    string
	results []dag.Type
	needs   feature
	// isAsm keeps constants out of the operands.
	isAsm bool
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
	operands := append(make([]operand, 0, 8), p.defineResults(v, len(s.results), func(i int) dag.Type { return s.results[i] })...)
	for i, arg := range p.g.Args(v) {
		switch {
		case !s.isAsm:
			operands = append(operands, p.asTyped(arg))
		case s.tied[i] < 0:
			operands = append(operands, p.inRegister(arg))
		default:
			p.move(operands[s.tied[i]], arg)
			operands = append(operands, operands[s.tied[i]])
		}
	}
	p.write("\t")
	for text := s.text; text != ""; {
		before, escape, after := asm.CutEscape(text)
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

var constraintTypes = map[string]dag.Type{
	"b": dag.I1, "c": dag.I16, "h": dag.I16, "r": dag.I32, "f": dag.I32, "l": dag.I64, "N": dag.I64, "d": dag.I64,
}

// InlineAsm builds inline assembly.
func (f *function) InlineAsm(site target.CallSite) target.Leaves {
	g, instr := &f.Graph, site.Instr
	source, s := instr.Callee().More.Asm, &snippet{isAsm: true}
	var args []dag.Value
	var holes []string // what each of the text's operands becomes
	for constraint := range strings.SplitSeq(source.Constraints, ",") {
		if constraint == "" || constraint[0] == '~' {
			continue
		}
		hole := asm.OperandEscape(len(s.results)+len(args), "")
		if code, isOutput := strings.CutPrefix(constraint, "="); isOutput && len(holes) == len(s.results) {
			s.results, holes = append(s.results, f.constraintType(strings.TrimPrefix(code, "&"))), append(holes, hole)
			continue
		}
		input := len(holes) - len(s.results)
		if input >= len(site.Args) || len(site.Args[input]) != 1 {
			g.Refuse("the constraint %q does not fit its operand", constraint)
		}
		value := site.Args[input][0]
		if text, isImmediate := f.immediate(constraint, instr.Args[input], value); isImmediate {
			holes = append(holes, text)
			continue
		}
		tied, err := strconv.Atoi(constraint)
		var t dag.Type
		if err == nil && tied >= 0 && tied < len(s.results) {
			t = s.results[tied]
		} else {
			t, tied = f.constraintType(strings.Trim(constraint, "ni")), -1
		}
		args, s.tied, holes = append(args, f.fitRegister(value, t, t)), append(s.tied, tied), append(holes, hole)
	}
	s.text = "// begin inline asm\n\t" + f.fillHoles(source.Text, holes) + "\n\t// end inline asm"
	results, next := f.build(s, opEffect, args), 0
	if instr.Type.Kind == ir.StructType && slices.ContainsFunc(instr.Type.Fields, (*ir.Type).IsAggregate) || instr.Type.Kind == ir.ArrayType {
		g.Refuse("inline assembly cannot have an output of aggregate type")
	}
	lower.EachLeaf(layout, instr.Type, 0, func(leaf *ir.Type, _ uint64) {
		results[next] = f.fitRegister(results[next], lower.TypeOf(layout, leaf), s.results[next])
		next++
	})
	return results
}

func (f *function) constraintType(code string) dag.Type {
	t, known := constraintTypes[code]
	if !known {
		f.Graph.Refuse("the inline assembly constraint %q is not supported for this operand", code)
	}
	return t
}

// fitRegister converts v to type t. One of the two types is the register's, and the other must fit in that.
func (f *function) fitRegister(v dag.Value, t, register dag.Type) dag.Value {
	g, from := &f.Graph, f.Graph.Type(v)
	if max(from.Bits(), t.Bits()) > register.Bits() {
		g.Refuse("an operand of inline assembly is wider than the %d bits of its constraint", register.Bits())
	}
	return g.Node(dag.Bitcast, t, g.Resize(dag.ZExt, dag.Int(t.Bits()), g.Node(dag.Bitcast, dag.Int(from.Bits()), v)))
}

// immediate spells an operand that is a constant, if its constraint allows one.
func (f *function) immediate(constraint string, arg *ir.Value, v dag.Value) (text string, isImmediate bool) {
	if !strings.ContainsAny(constraint, "ni") {
		return "", false
	}
	if bits, ok := f.Graph.Constant(v); ok && f.Graph.Type(v).IsInt() {
		return strconv.FormatInt(dag.SignExtend(bits, max(f.Graph.Type(v).Bits(), 2)), 10), true
	}
	if arg.Op == ir.GlobalAddr {
		if s := &f.module.symbols[arg.Global.Index]; s.home == arg.Global {
			s.referenced.Store(true)
			return strings.ReplaceAll(s.name, "$", "$$"), true
		}
	}
	if constraint == "n" || constraint == "i" {
		f.Graph.Refuse("the inline assembly constraint %q needs an integer constant", constraint)
	}
	return "", false
}

// fillHoles turns LLVM's escapes into those of a snippet.
func (f *function) fillHoles(text string, holes []string) string {
	var out strings.Builder
	for text != "" {
		before, escape, after := asm.CutEscape(text)
		out.WriteString(before)
		switch {
		case escape.Text == "" || escape.Text == "$$":
			out.WriteString(escape.Text)
		case escape.Text == "${:uid}":
			out.WriteString(strconv.Itoa(len(f.snippets)))
		case escape.Operand >= 0 && escape.Operand < len(holes) && (escape.Modifier == "" || escape.Modifier == "r"):
			out.WriteString(holes[escape.Operand])
		default:
			f.Graph.Refuse("%s in inline assembly names no operand", escape.Text)
		}
		text = after
	}
	return out.String()
}
