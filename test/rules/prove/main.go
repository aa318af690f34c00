// Prove has z3 prove each declarative combine, or each rule of the files that it is given.
// It fails if a rule is refuted, or if less than nine in ten are proved.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"minillc/internal/core/rule"
	"minillc/internal/judge/rulecheck"
	"minillc/target/amdgpu"
	"minillc/test/rules"
)

func main() {
	flag.Parse()
	z3, err := newSolver()
	var combines []*rules.Entry
	if err == nil {
		combines, err = combinesOf(flag.Args())
	}
	if err == nil {
		err = proveAll(z3, combines, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "prove:", err)
		os.Exit(1)
	}
}

func combinesOf(files []string) (combines []*rules.Entry, err error) {
	for _, entry := range rules.All() {
		if len(files) == 0 && entry.Kind == rules.Combine && entry.Pattern != nil {
			combines = append(combines, entry)
		}
	}
	env := amdgpu.Target().Rules("gfx900").Env
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		own, err := rule.ParseCombines(file, string(text), env)
		if err != nil {
			return nil, err
		}
		for _, r := range own {
			combines = append(combines, &rules.Entry{Rule: r, Ops: env.Ops})
		}
	}
	return combines, nil
}

type verdict string

const (
	proved      verdict = "proved"
	timedOut    verdict = "timed out"
	notExported verdict = "not exported"
	refuted     verdict = "refuted"
	failed      verdict = "failed"
)

// prove stops at the first type that is not proved, since the later ones are wider and slower.
func prove(z3 *solver, entry *rules.Entry) (_ verdict, detail string) {
	queries, err := rulecheck.Queries(entry.Rule, entry.Ops)
	if errors.Is(err, rulecheck.ErrNoMeaning) || err == nil && queries == nil {
		return notExported, rulecheck.ErrNoMeaning.Error()
	} else if err != nil {
		return failed, err.Error()
	}
	for done, query := range queries {
		var script, answer string
		for _, script = range query.Scripts {
			if answer, err = z3.ask(script); answer != "sat" {
				break
			}
		}
		switch {
		case err != nil:
			return failed, err.Error()
		case answer == "sat":
			model, _ := z3.run(script + query.Show)
			return refuted, fmt.Sprintf("at %s:%s", query.Types,
				strings.NewReplacer("\n(", " (", "\n ", " ", "\n", "\n  ").Replace(strings.TrimPrefix(model, "sat")))
		case answer != "unsat":
			return timedOut, fmt.Sprintf("at %s, after %d of %d typings", query.Types, done, len(queries))
		}
	}
	return proved, ""
}

func proveAll(z3 *solver, combines []*rules.Entry, out io.Writer) error {
	verdicts, details := make([]verdict, len(combines)), make([]string, len(combines))
	var workers sync.WaitGroup
	var next atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			own := *z3
			defer own.stop()
			for i := next.Add(1) - 1; i < int64(len(combines)); i = next.Add(1) - 1 {
				verdicts[i], details[i] = prove(&own, combines[i])
			}
		})
	}
	workers.Wait()
	counts := map[verdict]int{}
	for i, entry := range combines {
		counts[verdicts[i]]++
		if verdicts[i] != proved {
			fmt.Fprintf(out, "%s: %s: %s: %s\n", entry.Place(), entry.Name, verdicts[i], details[i])
		}
	}
	fmt.Fprintf(out, "%d combines: %d proved (%.1f%%), %d timed out, %d not exported, %d refuted\n", len(combines),
		counts[proved],
		100*float64(counts[proved])/float64(max(len(combines), 1)), counts[timedOut], counts[notExported],
		counts[refuted])
	switch {
	case counts[refuted]+counts[failed] > 0:
		return errors.New("a rule is refuted, or could not be put to z3")
	case 10*counts[proved] < 9*len(combines):
		return errors.New("less than 90% are proved")
	}
	return nil
}
