package amdgpu

import (
	"slices"

	"minillc/internal/core/rule"
	"minillc/target/amdgpu/internal/gcn"
)

// Rules returns the rules of one of the processors.
func (backEnd) Rules(cpu string) *rule.Catalog {
	chip := gcn.FindChip(cpu)
	s := subtargetOf(*chip)
	patterns := slices.Clone(s.scalarRules.Rules())
	for _, r := range s.vectorRules.Rules() {
		if !slices.Contains(patterns, r) {
			patterns = append(patterns, r)
		}
	}
	return &rule.Catalog{
		Env: s.ruleEnv(chip), Combines: s.description.Combines.Rules(), Expansions: s.description.Expansions.Rules(),
		Patterns: patterns,
	}
}
