package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"

	"minillc"
)

type ruleFlags struct {
	Rules       string   `placeholder:"FILE" help:"Try the combines in this file before the built-in ones."`
	CheckRules  string   `placeholder:"FILE" help:"Type-check and test the combines in this file, and compile nothing."`
	ListRules   bool     `help:"List the processor's rules."`
	DisableRule []string `placeholder:"NAME" help:"Leave out this combine."`
	WhyNot      string   `placeholder:"NAME" help:"Show where this combine fired, and what stopped it where it almost did."`
}

func (f *ruleFlags) ruleOptions() (options minillc.RuleOptions, err error) {
	options = minillc.RuleOptions{File: cmp.Or(f.CheckRules, f.Rules), Disable: f.DisableRule, WhyNot: f.WhyNot}
	if options.File != "" {
		options.Text, err = os.ReadFile(options.File)
	}
	return options, err
}

// showRules serves -list-rules and -check-rules.
func (f *ruleFlags) showRules(options minillc.Options, std streams) (err error) {
	if options.Rules, err = f.ruleOptions(); err != nil {
		return err
	}
	if f.CheckRules != "" {
		return checkRules(options, std)
	}
	return listRules(options, std.out)
}

func listRules(options minillc.Options, out io.Writer) error {
	rules, err := minillc.ListRules(options)
	if err != nil {
		return err
	}
	table := bufio.NewWriter(out)
	for _, r := range slices.Compact(rules) {
		if fmt.Fprintf(table, "%-7s  %-44s  %s", r.Stage, r.Name, r.Place); r.Reason != "" {
			fmt.Fprintf(table, "  # %s", r.Reason)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func checkRules(options minillc.Options, std streams) error {
	verdicts, err := minillc.CheckRules(options)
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
