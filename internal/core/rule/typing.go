package rule

import (
	"maps"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
)

// AnyTypes stands for all that a combine meets. The narrowest can be tested exhaustively, and the
// odd widths show up a rule that takes a power of two for granted.
var AnyTypes = slices.Concat(dag.RegisterTypes[:1], []dag.Type{dag.Int(2), dag.Int(3), dag.Int(4), dag.I8, dag.Int(24)},
	dag.RegisterTypes[1:],
	[]dag.Type{dag.I1.Vector(2), dag.I8.Vector(4), dag.I16.Vector(3), dag.I32.Vector(2), dag.F32.Vector(2),
		dag.I32.Vector(4)})

// Typing gives a type to each term of a pattern.
type Typing map[*Term]dag.Type

// maxTypingSteps is far above what any useful pattern takes.
const maxTypingSteps = 1 << 20

// typer searches for typings by giving each term a type after its parent and its elder siblings.
type typer struct {
	rule     *Rule
	ops      *dag.Ops
	universe []dag.Type
	terms    []*Term
	parents  map[*Term]*Term
	current  Typing
	found    []Typing
	steps    int
}

// Typings returns each way in which a pattern can match, with the types of the universe and those
// that it names itself. It fails if there is none.
func (r *Rule) Typings(ops *dag.Ops, universe []dag.Type) (_ []Typing, err error) {
	defer ir.CatchError(&err)
	t := typer{rule: r, ops: ops, universe: slices.Clone(universe), parents: map[*Term]*Term{}, current: Typing{}}
	for term := range r.Pattern.Terms {
		t.terms = append(t.terms, term)
		for _, arg := range term.Args {
			t.parents[arg] = term
		}
		for _, typ := range term.Types {
			if !slices.Contains(t.universe, typ) {
				t.universe = append(t.universe, typ)
			}
		}
	}
	t.extend(0)
	if t.found == nil {
		return nil, r.errorAt(r.Pattern, "no types fit this pattern")
	}
	return t.found, nil
}

func (t *typer) extend(done int) {
	t.steps += len(t.terms)
	if t.steps > maxTypingSteps {
		panic(t.rule.errorAt(t.rule.Pattern, "this pattern fits too many types to check; write some of them"))
	}
	if done == len(t.terms) {
		t.found = append(t.found, maps.Clone(t.current))
		return
	}
	for _, typ := range t.universe {
		t.current[t.terms[done]] = typ
		if t.allows(t.terms[done], typ) {
			t.extend(done + 1)
		}
	}
}

func (t *typer) allows(term *Term, typ dag.Type) bool {
	parent := t.parents[term]
	isSameVariable := func(other *Term) bool { return other.Slot == term.Slot }
	switch {
	case !term.takes(typ, parent != nil && allowsVectors(parent, t.current[parent])),
		term.Kind == Real && !typ.IsFloat(),
		term.isConstant() && typ.IsVector() && typ.AsInt() != dag.V2I16:
		return false
	case term.Repeated && typ != t.current[t.terms[slices.IndexFunc(t.terms, isSameVariable)]]:
		return false
	case parent == nil:
		return true
	case parent.Op == dag.Bitcast && t.current[parent] == typ:
		return false // it would have been folded away
	}
	return t.ops.Accepts(parent.Op, t.current[parent], len(parent.Args), slices.Index(parent.Args, term),
		t.current[parent.Args[0]], typ)
}

// Describe spells a typing by the types of the root and of the variables that have another.
func (r *Rule) Describe(typing Typing) string {
	words := []string{typing[r.Pattern].String()}
	for term := range r.Pattern.Terms {
		if term.Slot != NoSlot && !term.Repeated && typing[term] != typing[r.Pattern] {
			words = append(words, term.Name+":"+typing[term].String())
		}
	}
	return strings.Join(words, ", ")
}

func isRealType(typ dag.Type) bool {
	parsed, ok := dag.ParseType(typ.String())
	return ok && parsed == typ
}

// checkLiteral panics with an *ir.Error if a number cannot have a type.
func (m *matcher) checkLiteral(t *Term, typ dag.Type) {
	switch {
	case !isRealType(typ), typ.ElemBits() > 64,
		t.Kind == Real && !typ.IsFloat() && !isRealType(dag.Float(typ.ElemBits())):
		panic(m.checked.errorAt(t, "%s cannot have type %s", m.checked.spell(t), typ))
	case t.Kind == Width && t.Args != nil && m.typeOf(t.Args[0]) == dag.Void:
		panic(m.checked.errorAt(t.Args[0], "this has no type of its own"))
	}
}

// checkOperation panics with an *ir.Error if an operation cannot give a type from these operands.
func (m *matcher) checkOperation(t *Term, typ dag.Type, args []dag.Value) {
	g, name := m.g, m.g.Ops.Info(t.Op).Name
	if !isRealType(typ) || len(args) == 0 && t.Op == dag.BuildVector {
		panic(m.checked.errorAt(t, "%s cannot have type %s", name, typ))
	}
	for i, arg := range args {
		from := g.Type(arg)
		vanishes := from == typ && dag.Trunc <= t.Op && t.Op <= dag.FPTrunc
		if !vanishes && !g.Ops.Accepts(t.Op, typ, len(args), i, g.Type(args[0]), from) {
			panic(m.checked.errorAt(t.Args[i], "this has type %s, which %s:%s cannot take here", from, name, typ))
		}
	}
	switch t.Op {
	case dag.SExtIn, dag.AssertZExt, dag.AssertSExt, dag.FClass:
		if !m.checked.isConstant(t.Args[1]) {
			panic(m.checked.errorAt(t.Args[1], "the second operand of %s must be a constant", name))
		}
	}
}

// isConstant reports whether a term of a condition or a result always folds to a constant.
func (r *Rule) isConstant(t *Term) bool {
	switch t.Kind {
	case Operation, Guard:
		return !slices.ContainsFunc(t.Args, func(arg *Term) bool { return !r.isConstant(arg) })
	case Variable:
		return t.Constant || slices.ContainsFunc(r.Lets, func(let *Term) bool {
			return let.Slot == t.Slot &&
				r.isConstant(let.Args[0])
		})
	}
	return true
}
