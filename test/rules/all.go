// Package rules lists the compiler's own rules. Its tests show that each is right, and that each fires.
package rules

import (
	"fmt"
	"slices"
	"sync"

	"minillc/dag"
	"minillc/internal/core/rule"
	"minillc/target/amdgpu"
	"minillc/target/nvptx"
)

// Kind is the stage that applies a rule.
type Kind uint8

const (
	Combine Kind = iota
	Expansion
	Pattern
)

// Entry is a rule, as the first of the processors that have it knows it.
type Entry struct {
	*rule.Rule
	Kind Kind
	Ops  *dag.Ops
	CPUs []string
}

// Key names a rule in the same way on every processor.
type Key struct {
	text    string // not the file's name, which two targets may share
	variant int
}

// KeyOf returns the key of a rule.
func KeyOf(r *rule.Rule) Key {
	if r.Pattern == nil {
		return Key{text: r.Name}
	}
	return Key{fmt.Sprint(r.Source.Name, r.Pos, r.Text), r.Variant}
}

// mainCPUs come first, so that the others are needed only for what they alone have.
var mainCPUs = []string{"gfx900", "sm_80", "gfx700", "gfx1100", "sm_90", "sm_30"}

// All returns each rule of each processor once.
var All = sync.OnceValue(func() (all []*Entry) {
	byKey, cpus := map[Key]*Entry{}, slices.Clone(mainCPUs)
	for _, cpu := range slices.Concat(amdgpu.Target().Describe().Processors, nvptx.Target().Describe().Processors) {
		if !slices.Contains(cpus, cpu) {
			cpus = append(cpus, cpu)
		}
	}
	for _, cpu := range cpus {
		rulesOf := nvptx.Target().Rules
		if slices.Contains(amdgpu.Target().Describe().Processors, cpu) {
			rulesOf = amdgpu.Target().Rules
		}
		catalog := rulesOf(cpu)
		for kind, list := range [][]*rule.Rule{Combine: catalog.Combines, Expansion: catalog.Expansions,
			Pattern: catalog.Patterns} {
			for _, r := range list {
				key := KeyOf(r)
				if byKey[key] == nil {
					byKey[key] = &Entry{Rule: r, Kind: Kind(kind), Ops: catalog.Env.Ops}
					all = append(all, byKey[key])
				}
				byKey[key].CPUs = append(byKey[key].CPUs, cpu)
			}
		}
	}
	return all
})
