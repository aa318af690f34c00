package pipeline

import (
	"fmt"
	"runtime/debug"
	"slices"

	"minillc/dag"
)

// OwnPass is a pass that a user of the library wrote.
type OwnPass struct {
	Name string
	Run  func(*dag.Graph) (changed bool)
}

// PassError says that an OwnPass panicked or broke the graph.
type PassError struct{ Pass, Function, Message, Stack string }

func (e *PassError) Error() string {
	return fmt.Sprintf("pass %s failed in function %s: %s", e.Pass, e.Function, e.Message)
}

// withOwnPasses puts them before legalize-types, where the types are still the IR's.
func withOwnPasses[F Function](passes []Pass[F], own []OwnPass) ([]Pass[F], error) {
	for _, pass := range own {
		if pass.Name == "" || pass.Run == nil || slices.Contains(Names(passes), pass.Name) {
			return nil, fmt.Errorf("the pass %q needs a function, and a name that no other pass has", pass.Name)
		}
		at := slices.IndexFunc(passes, func(p Pass[F]) bool { return p.Name == "legalize-types" })
		passes = slices.Insert(slices.Clone(passes), at, Pass[F]{
			Name: pass.Name, Does: "is a pass of your own",
			Run: func(f F) bool { return pass.runOn(&any(f).(Staged).stages().Graph) },
		})
	}
	return passes, nil
}

func (p OwnPass) runOn(g *dag.Graph) (changed bool) {
	defer func() {
		cause := recover()
		if refusal, isRefusal := cause.(dag.Refusal); isRefusal {
			panic(refusal)
		}
		if cause != nil {
			panic(&PassError{p.Name, g.Func.Name, fmt.Sprint(cause), string(debug.Stack())})
		}
	}()
	changed = p.Run(g)
	g.Prune()
	if err := g.Verify(); err != nil {
		panic(fmt.Sprint("it left a graph that is not valid: ", err))
	}
	return changed
}
