package combine

import (
	"testing"

	"minillc/dag"
	"minillc/internal/rule"
	"minillc/lower"
)

func TestRulesHaveNames(t *testing.T) {
	env := &rule.Env{Ops: dag.NewOps()}
	for _, r := range append(Rules(env), lower.Expansions(env)...) {
		if r.Name == "" {
			t.Errorf("no name: %s", r.Text)
		}
	}
}
