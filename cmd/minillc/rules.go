package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"

	"minillc/internal/tool/driver"
	"minillc/internal/tool/llcflags"
)

// ruleFlags help the author of a rule.
type ruleFlags struct {
	CheckRules, WhyNot string
	ListRules          bool
}

func (f *ruleFlags) define(set *llcflags.Set) {
	set.StringVar(&f.CheckRules, "check-rules", "",
		"Type-check and test the combines in this `file`, and compile nothing.")
	set.BoolVar(&f.ListRules, "list-rules", false, "List the processor's rules.")
	set.StringVar(&f.WhyNot, "why-not", "",
		"Show where the combine of this `name` fired, and what stopped it where it almost did.")
}

func listRules(options driver.Options, out io.Writer) error {
	rules, err := driver.ListRules(options)
	if err != nil {
		return err
	}
	table := bufio.NewWriter(out)
	for _, r := range slices.Compact(rules) {
		fmt.Fprintf(table, "%-7s  %-44s  %s", r.Stage, r.Name, r.Place)
		if r.Reason != "" {
			fmt.Fprintf(table, "  # %s", r.Reason)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func checkRules(path string, options driver.Options, std streams) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	options.Rules = driver.RuleOptions{File: path, Text: text}
	verdicts, err := driver.CheckRules(options)
	if err != nil {
		return err
	}
	failed := 0
	for _, verdict := range verdicts {
		if verdict.Err != nil {
			failed++
			fmt.Fprintln(std.err, verdict.Err)
		} else if _, err := fmt.Fprintf(std.out, "%s: ok\n", verdict.Name); err != nil {
			return err
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d rules did not pass", failed, len(verdicts))
	}
	return nil
}
