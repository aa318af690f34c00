//go:build conformance

package main

import "testing"

// z3 may give up on an fma, or on a quantified choice that depends on an input. It must not get them wrong.
var tooHard = map[string]bool{"fused-without-leave": true, "undef-may-cancel": true}

func TestVerdicts(t *testing.T) {
	z3, err := newSolver()
	if err != nil {
		t.Fatal(err)
	}
	defer z3.stop()
	for file, want := range map[string]verdict{"wrong.rules": refuted, "right.rules": proved} {
		combines, err := combinesOf([]string{"../../../internal/judge/rulecheck/testdata/" + file})
		if err != nil || combines == nil {
			t.Fatal(err)
		}
		for _, entry := range combines {
			if got, detail := prove(z3, entry); got != want && (got != timedOut || !tooHard[entry.Name]) {
				t.Errorf("%s: %s %s", entry.Name, got, detail)
			}
		}
	}
}
