package rule

import (
	"fmt"

	"minillc/dag"
)

// Miss says why a rule does not fit a node.
type Miss struct {
	Reason string
	// Near is set if the rule failed only by a condition, a type or a flag, or after an operand's operation matched.
	Near bool
}

// WhyNot returns what stops a declarative rule at v, a node with its root's operation, or nil if
// nothing does. Of the orders of commutative operands, it takes the one that gets furthest.
func (r *Rule) WhyNot(g *dag.Graph, v dag.Value) (miss *Miss) {
	m, furthest := &matcher{g: g, root: v}, -1
	for m.order = 0; m.order < r.orders; m.order++ {
		var progress int
		term, at := m.mismatch(r.Pattern, v, false, &progress)
		if term != nil && progress > furthest {
			furthest, miss = progress, r.describeMismatch(g, term, at, progress)
		} else if term == nil {
			condition := m.unmet(r.Conditions)
			if condition == nil {
				return nil
			}
			furthest = progress + 1
			miss = &Miss{r.spell(condition) + " does not hold" + m.describeVariables(condition), true}
		}
	}
	return miss
}

// mismatch compares a whole pattern with v.
// It returns the first term that does not fit, and counts the operations that did.
func (m *matcher) mismatch(t *Term, v dag.Value, anyShape bool, matched *int) (*Term, dag.Value) {
	if !m.fits(t, v, anyShape) {
		return t, v
	}
	if t.Kind == Operation {
		*matched++
	}
	for i, pattern := range t.Args {
		if term, at := m.mismatch(pattern, m.operand(t, v, i), allowsVectors(t, m.g.Type(v)), matched); term != nil {
			return term, at
		}
	}
	return nil, dag.None
}

func (r *Rule) describeMismatch(g *dag.Graph, t *Term, v dag.Value, matched int) *Miss {
	sameOperation := t.Kind == Operation && t.Op == g.Op(v)
	problem := "does not match"
	switch {
	case sameOperation && !g.Has(v, t.Flags):
		problem = "needs flags that are not on"
	case !t.takes(g.Type(v), false) && (sameOperation || t.Kind == Variable && !t.Constant):
		problem = "does not take the type of"
	case t.Repeated:
		problem = "is already something other than"
	}
	return &Miss{fmt.Sprintf("%s %s %s", r.spell(t), problem, g.Describe(v)), matched > 1 || sameOperation}
}

func (m *matcher) describeVariables(condition *Term) (text string) {
	for t := range condition.Terms {
		if t.Kind == Variable {
			text += fmt.Sprintf("; %s is %s", t.Name, m.g.Describe(m.bound[t.Slot]))
		}
	}
	return text
}
