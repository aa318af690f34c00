// Package check compares assembly with the IR that it was compiled from.
//
// A module and its assembly text come in. Each function and kernel runs in the
// interpreter and in a simulator, on the same seeded inputs, passed as llc 22's
// ABI says. What goes out is a verdict for each: the assembly gave only results
// that the IR allows, or it did not and here are the inputs, or nothing could
// be compared and here is why. The package knows nothing of the compiler.
package check

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/verify"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
)

// Options say what to check.
type Options struct {
	CPU      string
	Function string // empty for all
	Seed     uint64
}

func (o Options) selects(name string) bool { return o.Function == "" || o.Function == name }

// Verdict is the outcome for one function.
type Verdict uint8

const (
	// Agreed means that something defined was compared, or that the function has no effect and ran to its end.
	Agreed Verdict = iota
	Skipped
	Disagreed
)

// Result is the verdict on one function.
type Result struct {
	Function string
	Verdict  Verdict
	// Detail is why it was skipped, or the disagreement with the inputs that show it.
	Detail string
	// Copy is the text of the guarded copy that the verdict is about, if it is not about the function as written.
	Copy string

	undefined bool // it was skipped for a reason that a guarded copy may remove
}

// checker holds one module, loaded on both sides.
type checker struct {
	module  *ir.Module
	layout  *ir.Layout
	target  interp.Target
	machine *interp.Machine
	device  device
	memory  *sim.Memory
	// regions are lent to the buffers of one trial after another.
	regions []*sim.Region
	// loaded holds what each variable's region held before any run.
	loaded map[*sim.Region][]byte
}

// Module checks the functions of a module. It fails only if the assembly cannot be loaded.
func Module(module *ir.Module, assembly sim.Source, options Options) ([]Result, error) {
	c, err := newChecker(module, assembly, options.CPU)
	if err != nil {
		return nil, err
	}
	return c.functions(options.selects, options.Seed), nil
}

func newChecker(module *ir.Module, assembly sim.Source, cpu string) (c *checker, err error) {
	c = &checker{module: module, memory: new(sim.Memory), loaded: map[*sim.Region][]byte{}}
	if c.device, c.target, err = load(cpu, module, assembly, c.memory); err != nil {
		return nil, err
	}
	if err := verify.Layout(module, module.LayoutOn(c.target.Layout())); err != nil {
		return nil, err
	}
	c.layout, c.machine = module.LayoutOn(c.target.Layout()), interp.New(module, c.target, c.locate)
	return c, nil
}

func (c *checker) functions(selects func(name string) bool, seed uint64) (results []Result) {
	for _, g := range c.module.Globals {
		if g.Kind == ir.FunctionKind && g.IsDefined() && selects(g.Name) {
			results = append(results, c.function(g.Func, seed))
		}
	}
	return results
}

// locate finds a global in the device's memory.
func (c *checker) locate(g *ir.Global) (uint64, bool) {
	_, address, ok := c.device.symbol(g)
	if !ok || g.Kind == ir.FunctionKind {
		return address, ok
	}
	region := c.memory.Find(address)
	if g.AddrSpace == interp.SharedSpace || region == nil {
		return 0, false
	}
	if c.loaded[region] == nil {
		c.loaded[region] = append([]byte{}, region.Data...)
	}
	return address, true
}

const (
	// A function is tried until enough inputs have been compared, or the attempts or the steps run out.
	maxAttempts  = 48
	enoughTrials = 15
	enoughInputs = 250
	stepBudget   = 300_000
	// Each thread gets usualSteps, unless it is a kernel that no input finishes in so few.
	usualSteps = 8_000
	mostSteps  = 3_000_000
)

// skip is an error that leaves a function unchecked.
type skip string

func (s skip) Error() string { return string(s) }

// undefinedSkip is a skip because the IR does not say what the function does.
type undefinedSkip struct{ skip }

func (c *checker) function(f *ir.Func, seed uint64) Result {
	s, err := c.study(f)
	if err == nil {
		name := fnv.New64a()
		name.Write([]byte(f.Name))
		err = s.attempts(rand.New(rand.NewPCG(seed, name.Sum64())))
	}
	if err == nil {
		return Result{Function: f.Name}
	}
	result := Result{Function: f.Name, Verdict: Disagreed, Detail: err.Error()}
	_, skipped := errors.AsType[skip](err)
	_, result.undefined = errors.AsType[undefinedSkip](err)
	if skipped || result.undefined {
		result.Verdict = Skipped
	}
	return result
}

// tally is what the trials of a function have shown so far.
type tally struct {
	trials, inputs int
	steps          int64
	effect         interp.Effect
	stops          map[string]int
	commonest      *interp.Stop
}

// attempts returns nil if the function agrees, a skip, or the disagreement.
func (s *subject) attempts(random *rand.Rand) error {
	seen := tally{stops: map[string]int{}}
	for attempt := 0; attempt < maxAttempts && seen.steps < stepBudget; attempt++ {
		t := s.newTrial(random, attempt, seen.trials)
		if err := t.run(usualSteps, &seen); err != nil {
			return err
		}
		if seen.effect.Defined && (seen.trials >= enoughTrials || seen.inputs >= enoughInputs && !s.uniformInputs) ||
			!seen.effect.Written && seen.trials >= enoughTrials/2 {
			break
		}
	}
	if seen.trials == 0 && seen.commonest.Kind == interp.OutOfSteps && s.Kernel {
		if err := s.newTrial(random, 0, 0).run(mostSteps, &seen); err != nil {
			return err
		}
	}
	switch {
	case seen.trials == 0 && seen.commonest.Kind == interp.Unsupported:
		return skip(describeStop(seen.commonest))
	case seen.trials == 0:
		return undefinedSkip{skip(describeStop(seen.commonest))}
	case seen.effect.Written && !seen.effect.Defined:
		return undefinedSkip{"every result is poison, undef or left open"}
	}
	return nil
}

func (seen *tally) noteStop(stop *interp.Stop) {
	seen.stops[stop.Reason]++
	if seen.commonest == nil || seen.stops[stop.Reason] > seen.stops[seen.commonest.Reason] {
		seen.commonest = stop
	}
}

func describeStop(stop *interp.Stop) string {
	return fmt.Sprintf(map[interp.StopKind]string{
		interp.Undefined:     "undefined behaviour: %s",
		interp.Indeterminate: "no single path: %s",
		interp.Unsupported:   "not interpreted: %s",
		interp.Trapped:       "ends in %s",
		interp.OutOfSteps:    "does not finish: %s",
	}[stop.Kind], stop.Reason)
}
