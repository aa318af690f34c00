package pipeline

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/rule"
)

// Row is a pass as those outside its target see it.
type Row struct {
	// Name is the pass's own, with ".2" after it where it stands in the table a second time, and so on.
	Name     string
	Does     string
	Optional bool
}

// Rows describes a table of passes.
func Rows[F Function](passes []Pass[F]) []Row {
	rows, runs := make([]Row, len(passes)), map[string]int{}
	for i, pass := range passes {
		rows[i] = Row{pass.Name, sentence(pass.Does), pass.Optional}
		runs[pass.Name]++
		if runs[pass.Name] > 1 {
			rows[i].Name += fmt.Sprintf(".%d", runs[pass.Name])
		}
	}
	return rows
}

func sentence(does string) string { return strings.ToUpper(does[:1]) + does[1:] + "." }

// Observer follows the functions that the options show, one at a time. It must change nothing.
type Observer interface {
	// Start announces a function. The state is good until the next call.
	Start(fn *ir.Func, state Function)
	// Rewrote is called when a rule has made its nodes, and before they replace the old one.
	Rewrote(g *dag.Graph, r *rule.Rule, old, replacement dag.Value)
	// Ran is called after each pass.
	Ran(pass Row, took time.Duration)
}

// ErrStopped says that every function got as far as Options.StopAfter, and so there is no assembly.
var ErrStopped = errors.New("stopped before the last pass")

// shows reports whether Options.Only lets a function be printed and observed.
func (o *Options) shows(fn *ir.Func) bool { return o.Only == nil || slices.Contains(o.Only, fn.Name) }

// printsAfter reports whether the options name pass i: by its own name, which stands for all its runs, or as its Row.
func printsAfter[F Function](options *Options, passes []Pass[F], i int) bool {
	return options.PrintAfterAll || slices.ContainsFunc(options.PrintAfter, func(name string) bool {
		return name == passes[i].Name || name == Rows(passes)[i].Name
	})
}

// watch tells the observers of one function what happens to it. With no observers it does nothing.
type watch struct {
	observers []Observer
	rows      []Row
	since     time.Time
}

// shortenPasses checks the names in the options, and drops the passes after StopAfter.
func shortenPasses[F Function](options *Options, functions []*ir.Func, passes []Pass[F]) ([]Pass[F], error) {
	for _, name := range options.Only {
		if !slices.ContainsFunc(functions, func(fn *ir.Func) bool { return fn.Name == name }) {
			return nil, fmt.Errorf("the module defines no function %q", name)
		}
	}
	if options.StopAfter == "" {
		return passes, nil
	}
	last := slices.IndexFunc(Rows(passes), func(row Row) bool { return row.Name == options.StopAfter })
	if last < 0 {
		return nil, fmt.Errorf("there is no pass %q; -list-passes lists them", options.StopAfter)
	}
	return passes[:last+1], nil
}

// startFunction starts the state on a function, with hooks that also tell the observers.
func startFunction[F Function](fn *ir.Func, options *Options, hooks Hooks, state F, passes []Pass[F]) watch {
	if options.Observers == nil || !options.shows(fn) {
		state.Start(fn, hooks)
		return watch{}
	}
	hooks.Optional = observed(hooks.Optional, options.Observers)
	hooks.Required = observed(hooks.Required, options.Observers)
	state.Start(fn, hooks)
	for _, observer := range options.Observers {
		observer.Start(fn, state)
	}
	return watch{observers: options.Observers, rows: Rows(passes)}
}

func observed(hook rule.Hook, observers []Observer) rule.Hook {
	return func(g *dag.Graph, r *rule.Rule, old, replacement dag.Value) bool {
		if hook != nil && !hook(g, r, old, replacement) {
			return false
		}
		for _, observer := range observers {
			observer.Rewrote(g, r, old, replacement)
		}
		return true
	}
}

func (w *watch) beforePass() {
	if w.observers != nil {
		w.since = time.Now()
	}
}

func (w *watch) afterPass(index int) {
	if w.observers == nil {
		return
	}
	took := time.Since(w.since)
	for _, observer := range w.observers {
		observer.Ran(w.rows[index], took)
	}
}
