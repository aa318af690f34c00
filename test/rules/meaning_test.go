package rules

import (
	"errors"
	"flag"
	"strings"
	"testing"

	"minillc/internal/judge/rulecheck"
)

var samples = flag.Int("samples", 4000, "about how many inputs each rule is tested on")

func TestEveryRuleRefinesItsPattern(t *testing.T) {
	t.Parallel()
	var unchecked []string
	checked := 0
	for _, entry := range All() {
		if entry.Pattern == nil || entry.Kind == Pattern {
			continue
		}
		stage := rulecheck.Combine
		if entry.Kind == Expansion {
			stage = rulecheck.Expansion
		}
		switch err := rulecheck.Rule(entry.Rule, entry.Ops, stage, *samples); {
		case errors.Is(err, rulecheck.ErrNoMeaning):
			unchecked = append(unchecked, entry.Name)
		case err != nil:
			t.Error(err)
		default:
			checked++
		}
	}
	t.Logf("%d rules tested; left to execution: %s", checked, strings.Join(unchecked, ", "))
	if 10*len(unchecked) > checked {
		t.Errorf("%d rules have no meaning to check; give their operations one", len(unchecked))
	}
}
