package pipeline

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/rule"
)

// Combiner stands in for a target's set of combines, when a user adds to it, takes from it or asks about it.
type Combiner struct {
	set  *rule.Set
	user []*rule.Rule

	watched string
	source  *ir.Source
	fitting dag.Value // the node being visited, if the watched rule fits it
	// near holds the notes on the watched rule, and far those where it did not come close.
	near, far []string
	noted     map[string]bool
}

// NewCombiner puts the user's rules before the catalog's combines, and leaves out the disabled ones.
// If whyNot is not empty, the rules of that name are watched as the module from source compiles.
func NewCombiner(catalog *rule.Catalog, user []*rule.Rule, disabled []string, whyNot string,
	source *ir.Source) (*Combiner, error) {
	c := &Combiner{user: user, watched: whyNot, source: source, noted: map[string]bool{}}
	all := slices.Concat(user, catalog.Combines)
	for _, name := range append(slices.Clone(disabled), whyNot) {
		isNamed := func(r *rule.Rule) bool { return r.Name == name }
		switch {
		case name == "" || slices.ContainsFunc(all, isNamed):
		case slices.ContainsFunc(slices.Concat(catalog.Expansions, catalog.Patterns), isNamed):
			return nil, fmt.Errorf("%s is not a combine; only combines can be disabled or asked about", name)
		default:
			return nil, fmt.Errorf("this processor has no rule %q; -list-rules lists them", name)
		}
	}
	var first, rest []*rule.Rule
	for _, r := range all {
		if slices.Contains(disabled, r.Name) {
			continue
		}
		rest = append(rest, r)
		if r.Name == whyNot {
			first, rest = append(first, probe(r, c.before)), append(rest, probe(r, c.after))
		}
	}
	c.set = rule.NewSet(rule.ListOf(first...), rule.ListOf(rest...))
	return c, nil
}

// probe makes a rule that looks at each node that r might be tried on, and never fires.
func probe(r *rule.Rule, look func(r *rule.Rule, g *dag.Graph, v dag.Value)) *rule.Rule {
	return rule.Func(r.Name, "", func(g *dag.Graph, v dag.Value) dag.Value {
		look(r, g, v)
		return dag.None
	}, r.Roots()...)
}

// before runs ahead of every rule.
func (c *Combiner) before(r *rule.Rule, g *dag.Graph, v dag.Value) {
	if r.Pattern == nil {
		return
	}
	if miss := r.WhyNot(g, v); miss != nil {
		c.note(g, miss.Near, "is stopped at %s\n  %s", g.Describe(v), miss.Reason)
	} else {
		c.fitting = v
	}
}

// after runs if the watched rule has had its turn, and has not fired.
func (c *Combiner) after(r *rule.Rule, g *dag.Graph, v dag.Value) {
	if r.Pattern == nil {
		c.note(g, true, "is written in Go, and declines %s", g.Describe(v))
	} else if c.fitting == v && r.WhyNot(g, v) == nil {
		c.note(g, true, "fits %s\n  but its result is the same node, or is not legal this late", g.Describe(v))
		c.fitting = dag.None
	}
}

func (c *Combiner) note(g *dag.Graph, near bool, format string, args ...any) {
	note := c.source.Notef(g.Pos, "note", "in %s, %s %s", g.Func.Name, c.watched, fmt.Sprintf(format, args...))
	switch {
	case c.noted[note]:
	case near:
		c.near = append(c.near, note)
	default:
		c.far = append(c.far, note)
	}
	c.noted[note] = true
}

// WriteNotes says where the watched rule fired or almost did; failing that, where it was tried. c may be nil.
func (c *Combiner) WriteNotes(log io.Writer) {
	const maxFar = 10
	if c == nil || c.watched == "" {
		return
	}
	notes := c.near
	if notes == nil {
		notes = c.far[:min(len(c.far), maxFar)]
	}
	if notes == nil {
		notes = []string{c.source.Notef(0, "note",
			"%s was never tried: no node has its root's operation, or it is switched off", c.watched)}
	}
	fmt.Fprintln(log, strings.Join(notes, "\n"))
}

// hook wraps the hook of optional rewrites, which may be nil. Once types are legal nothing would
// legalise another, and a user's rule is not expected to know that.
func (c *Combiner) hook(inner rule.Hook, typesAreLegal bool) rule.Hook {
	return func(g *dag.Graph, r *rule.Rule, old, replacement dag.Value) bool {
		needsLegalizing := func(v dag.Value) bool {
			return !g.Type(v).IsLegal() || g.Op(v) == dag.Extract && g.Op(g.Arg(v, 1)) != dag.Const
		}
		if typesAreLegal && slices.Contains(c.user, r) && slices.ContainsFunc(g.Fresh(), needsLegalizing) ||
			inner != nil && !inner(g, r, old, replacement) {
			return false
		}
		if c.watched == "" {
			return true
		}
		if r.Name == c.watched {
			c.note(g, true, "fires on %s", g.Describe(old))
		} else if c.fitting == old {
			c.note(g, true, "fits %s\n  but %s comes first", g.Describe(old), r.Name)
		}
		c.fitting = dag.None
		return true
	}
}
