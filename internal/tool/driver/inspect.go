package driver

import (
	"context"
	"errors"
	"fmt"
	"io"

	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/tool/explain"
)

// Inspection asks to be shown how a module is compiled; docs/explain.md describes each view.
// None of it changes the code. Functions then compile one at a time.
type Inspection struct {
	// Functions, if not nil, names the only ones that are shown, here and in Options.Log. All are compiled.
	Functions []string
	// StopAfter names the last pass to run. Result.Assembly is then the functions as that pass left them.
	StopAfter string
	// Page asks for Result.Page, and Graphs for Result.Graphs.
	Page, Graphs bool
	// These write to Options.Log: a diff for each pass, counts of rules and registers, and each pass's time.
	Changes, Stats, Times bool
	// Color marks the diffs with a terminal's escape codes.
	Color bool
}

// Passes lists the passes in order, by triple, for the target that the options choose or else for each.
func Passes(options Options) (map[string][]pipeline.Row, error) {
	chosen, err := chooseByOptions(options)
	if err != nil {
		return nil, err
	}
	byTriple := map[string][]pipeline.Row{}
	for _, b := range backEnds {
		if chosen == nil || chosen == b {
			for _, pass := range b.ModulePasses() {
				byTriple[b.Triple] = append(byTriple[b.Triple], pass.Row())
			}
			byTriple[b.Triple] = append(byTriple[b.Triple], b.Passes()...)
		}
	}
	return byTriple, nil
}

// run compiles a module into the result, under the observers that the inspection asks for.
func (in *Inspection) run(ctx context.Context, chosen *backEnd, module *ir.Module, result *Result,
	options *pipeline.Options) (err error) {
	var (
		forms    explain.Forms
		stats    explain.Stats
		times    explain.Times
		recorder *explain.Recorder
	)
	observe := func(wanted bool, observer pipeline.Observer) {
		if wanted {
			options.Observers = append(options.Observers, observer)
		}
	}
	if in.Page || in.Graphs {
		recorder = explain.NewRecorder(module)
	}
	observe(recorder != nil, recorder)
	observe(in.StopAfter != "", &forms)
	observe(in.Changes, &explain.Changes{Out: options.Log, Color: in.Color})
	observe(in.Stats, &stats)
	observe(in.Times, &times)
	options.Only = in.Functions

	if result.Assembly, err = chosen.Compile(ctx, module, options); errors.Is(err, pipeline.ErrStopped) {
		result.Assembly = []byte(forms.String())
	} else if err != nil {
		return err
	}
	summarize := func(wanted bool, summary fmt.Stringer) {
		if wanted {
			io.WriteString(options.Log, summary.String())
		}
	}
	summarize(in.Stats, &stats)
	summarize(in.Times, &times)
	if in.Graphs {
		result.Graphs = recorder.Graphs()
	}
	if !in.Page {
		return nil
	}
	model, err := chosen.Costs(&pipeline.Options{CPU: options.CPU, Features: options.Features,
		NoOptimize: options.NoOptimize})
	if err == nil {
		result.Records, err = recorder.Records(ctx, module.Source.Name, result.CPU, model)
	}
	if err == nil {
		result.Page, err = explain.Page(result.Records)
	}
	return err
}
