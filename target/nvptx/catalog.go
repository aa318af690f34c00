package nvptx

import (
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/core/rule"
)

// Rules returns the rules of one of the processors.
func (backEnd) Rules(cpu string) *rule.Catalog {
	s, err := newSubtarget(cpu, nil, ir.NVPTXLayout)
	if err != nil {
		panic(err)
	}
	m := machineFor(s)
	return &rule.Catalog{
		Env: &rule.Env{Ops: m.Ops}, Combines: m.Combines.Rules(), Expansions: m.Expansions.Rules(),
		Patterns: slices.Concat(m.patterns.Rules(), m.signPatterns.Rules()),
	}
}
