// Package pipeline runs a target's table of passes over each function of a module.
//
// Functions compile in parallel, and the output does not depend on how many do. A pass that
// refuses its input gives a located error; any other panic gives an InternalError.
package pipeline

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"minillc/dag"
	"minillc/internal/core/ir"
)

// Function is a target's working state. Each thread has one, and reuses it.
type Function interface {
	// Start forgets the last function and takes up fn.
	Start(fn *ir.Func, hooks Hooks)
	// Ran is told after each pass whether that changed the function.
	Ran(changed bool)
	// String shows the function in whatever form it has reached.
	String() string
	// Verify checks that form.
	Verify() error
}

// Pass is one row of a target's pipeline.
type Pass[F Function] struct {
	Name string
	Does string
	// Optional passes are left out at -O0.
	Optional bool
	// Run reports whether it may have changed the function. If no pass has since the last combine, the next is skipped.
	Run func(F) (changed bool)
}

// Always adapts a pass that does not keep track of whether it changed anything.
func Always[F Function](run func(F)) func(F) bool {
	return func(f F) bool {
		run(f)
		return true
	}
}

// Names lists the passes.
func Names[F Function](passes []Pass[F]) (names []string) {
	for _, pass := range passes {
		if !slices.Contains(names, pass.Name) {
			names = append(names, pass.Name)
		}
	}
	return names
}

// InternalError is a fault in the compiler.
type InternalError struct {
	Function, Pass string
	Cause          any
	Stack          string
}

func (e *InternalError) Error() string {
	if e.Function == "" {
		return fmt.Sprintf("internal error: in pass %s: %v", e.Pass, e.Cause)
	}
	return fmt.Sprintf("internal error: in function %s, pass %s: %v", e.Function, e.Pass, e.Cause)
}

// States supplies each thread with its Function.
type States[F Function] struct {
	Take func() F
	// GiveBack, if not nil, gets each that is fit to serve another module.
	GiveBack func(F)
	// Order, if not nil, has the defined functions in the order in which they are taken up.
	// Each waits for its Prerequisites, which come before it.
	Order         []*ir.Func
	Prerequisites func(*ir.Func) []*ir.Func
}

// Only returns the States of a module that is compiled by one thread, with f.
func Only[F Function](f F) States[F] { return States[F]{Take: func() F { return f }} }

// Run takes each defined function of the module through the passes, the last of which must store
// its result by the function's Index. The error is that of the first function that fails.
func Run[F Function](ctx context.Context, module *ir.Module, options *Options, states States[F],
	passes []Pass[F]) error {
	passes, err := withOwnPasses(passes, options.OwnPasses)
	if err != nil {
		return err
	}
	for _, name := range options.PrintAfter {
		if !slices.ContainsFunc(Rows(passes), func(row Row) bool { return row.Name == name }) {
			return fmt.Errorf("there is no pass %q; the passes are %v", name, Names(passes))
		}
	}
	functions := states.Order
	for _, global := range module.Globals {
		if states.Order == nil && global.Kind == ir.FunctionKind && global.IsDefined() {
			functions = append(functions, global.Func)
		}
	}
	passes, err = shortenPasses(options, functions, passes)
	if err != nil {
		return err
	}
	hooks, failures := newHooks(options), make([]error, len(functions))
	hooks.Remark = newRemark(module.Source, options)
	hooks.Combiner = options.Combiner
	unfinished := make([]sync.WaitGroup, len(module.Globals))
	for _, fn := range functions {
		unfinished[fn.Index].Add(1)
	}
	var next atomic.Int64
	work := func() {
		state, isSound := states.Take(), options.Observers == nil // an observer may keep it
		for i := next.Add(1) - 1; i < int64(len(functions)); i = next.Add(1) - 1 {
			if states.Prerequisites != nil {
				for _, callee := range states.Prerequisites(functions[i]) {
					unfinished[callee.Index].Wait()
				}
			}
			failures[i] = runPasses(ctx, module.Source, functions[i], options, hooks, state, passes)
			if failures[i] != nil {
				next.Store(int64(len(functions)))
				isSound = false
			}
			unfinished[functions[i].Index].Done()
		}
		if isSound && states.GiveBack != nil {
			states.GiveBack(state)
		}
	}
	var others sync.WaitGroup
	for range threadCount(options, functions) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	for _, err := range failures {
		if err != nil {
			return err
		}
	}
	if options.StopAfter != "" {
		return ErrStopped
	}
	return nil
}

func threadCount(options *Options, functions []*ir.Func) int {
	const valuesWorthAThread = 2000
	values := 0
	for _, fn := range functions {
		values += int(fn.NumValues)
	}
	switch {
	case options.isSerial():
		return 1
	case options.Threads > 0:
		return min(options.Threads, len(functions))
	}
	return min(runtime.GOMAXPROCS(0), len(functions), 1+values/valuesWorthAThread)
}

func runPasses[F Function](ctx context.Context, source *ir.Source, fn *ir.Func, options *Options, hooks Hooks, state F,
	passes []Pass[F]) (err error) {
	current := "start"
	defer func() {
		cause := recover()
		var located *ir.Error
		if refusal, ok := cause.(dag.Refusal); ok {
			if refusal.Pos == 0 {
				refusal.Pos = fn.Pos
			}
			err = source.Errorf(refusal.Pos, "%s", refusal.Message)
		} else if failure, ok := cause.(*PassError); ok {
			err = failure
		} else if failure, ok := cause.(error); ok && errors.As(failure, &located) {
			err = located
		} else if cause != nil {
			err = &InternalError{fn.Name, current, cause, string(debug.Stack())}
		}
	}()
	watch := startFunction(fn, options, hooks, state, passes)
	for i, pass := range passes {
		if pass.Optional && options.NoOptimize {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		current = pass.Name
		watch.beforePass()
		state.Ran(pass.Run(state))
		watch.afterPass(i)
		if printsAfter(options, passes, i) && options.shows(fn) {
			fmt.Fprintf(options.Log, "# *** %s after %s ***\n%s\n", fn.Name, pass.Name, state)
		}
		if options.Verify {
			if err := state.Verify(); err != nil {
				panic(err.Error())
			}
		}
	}
	return nil
}
