package driver

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/rule"
	"minillc/internal/judge/rulecheck"
)

// RuleOptions change the combines. docs/rules.md describes the language.
type RuleOptions struct {
	// Text holds combines that are tried before the built-in ones. File names it in messages.
	File string
	Text []byte
	// Disable names combines to leave out.
	Disable []string
	// WhyNot names a combine. Options.Log is told where it fired, and what stopped it where it almost did.
	WhyNot string
}

func (o *RuleOptions) parse(catalog *rule.Catalog) ([]*rule.Rule, error) {
	return rule.ParseCombines(o.File, strings.TrimPrefix(string(o.Text), "\uFEFF"), catalog.Env)
}

// combiner returns nil if the target's own combines serve.
func (o *RuleOptions) combiner(chosen *backEnd, cpu string, module *ir.Module) (*pipeline.Combiner, error) {
	if o.Text == nil && o.Disable == nil && o.WhyNot == "" {
		return nil, nil
	}
	catalog := chosen.Rules(cpu)
	user, err := o.parse(catalog)
	if err != nil {
		return nil, err
	}
	return pipeline.NewCombiner(catalog, user, o.Disable, o.WhyNot, module.Source)
}

// rulesFor returns the rules of the processor that the options name, or else of gfx900, and the user's.
func rulesFor(options Options) (*rule.Catalog, []*rule.Rule, error) {
	chosen, err := chooseByOptions(options)
	if err != nil {
		return nil, nil, err
	}
	chosen = cmp.Or(chosen, backEnds[0])
	cpu, _, _ := splitTargetID(options.CPU)
	catalog := chosen.Rules(cmp.Or(cpu, chosen.DefaultCPU))
	user, err := options.Rules.parse(catalog)
	return catalog, user, err
}

// RuleInfo describes a rule.
type RuleInfo struct {
	Name string
	// Stage is "combine", "expand" or "select".
	Stage string
	// Place is the rule's file and line, or "Go".
	Place string
	// Reason is the comment above it. Text is empty for a rule in Go.
	Reason, Text string
}

// ListRules returns the rules that the options would compile with, each stage's in order of priority.
func ListRules(options Options) ([]RuleInfo, error) {
	catalog, user, err := rulesFor(options)
	if err != nil {
		return nil, err
	}
	var infos []RuleInfo
	add := func(stage string, rules []*rule.Rule) {
		for _, r := range rules {
			infos = append(infos, RuleInfo{r.Name, stage, r.Place(), r.Why(catalog.Env.Ops), r.Text})
		}
	}
	add("combine", user)
	add("combine", catalog.Combines)
	add("expand", catalog.Expansions)
	add("select", catalog.Patterns)
	return infos, nil
}

// RuleVerdict is what testing found of one rule.
type RuleVerdict struct {
	Name string
	// Err is nil if no input refuted the rule. Otherwise it is an *ir.Error with the inputs and both
	// results, or with the reason why the rule could not be tested.
	Err error
}

// CheckRules tests each rule of options.Rules. Its own error is one of syntax or of types.
func CheckRules(options Options) ([]RuleVerdict, error) {
	const samples = 200_000
	catalog, user, err := rulesFor(options)
	if err != nil {
		return nil, err
	}
	if user == nil {
		return nil, fmt.Errorf("%s has no rule for this processor", options.Rules.File)
	}
	var verdicts []RuleVerdict
	for _, r := range user {
		err := rulecheck.Rule(r, catalog.Env.Ops, rulecheck.Combine, samples)
		if errors.Is(err, rulecheck.ErrNoMeaning) {
			err = r.Errorf("%s was not tested: it allows an inexact result, or has a value of over 64 bits", r.Name)
		}
		verdicts = append(verdicts, RuleVerdict{r.Name, err})
	}
	return verdicts, nil
}
