// Package playground answers the page that runs minillc in a browser.
//
// A Request holds all that the student has typed, and a Reply all that the page shows of it. The command in
// wasm passes both as JSON, that in build writes the folder to serve, and site has the page's own files.
package playground

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/llcflags"
	"minillc/internal/tool/simcli"
)

// The names by which messages call the three editors.
const irFile, rulesFile, assemblyFile = "mine.ll", "mine.rules", "mine.s"

// Work is what a student edits. Assembly is empty unless it is written by hand, and
// then takes the place of the compiler's.
type Work struct {
	CPU, IR, Rules, Assembly string
	// Launch holds minisim's flags and arguments.
	Launch string
}

// Request asks to "compile", "check-rules", "run" or "judge".
type Request struct {
	Action string
	Work
	Exercise *Exercise
}

// Reply has only what the action gives.
type Reply struct {
	Problems []Problem
	Assembly string
	Records  json.RawMessage `json:",omitempty"` // for the page of -explain
	Output   string
	Steps    []sim.Step
	Passed   bool
}

// Problem is an error. Its Line is 0 if it has no place.
type Problem struct {
	File         string
	Line, Column int
	Message      string
}

// Serve answers one request.
func Serve(request Request) (reply Reply) {
	var err error
	switch request.Action {
	case "compile":
		err = request.explain(&reply)
	case "check-rules":
		err = request.checkRules()
	case "run":
		err = request.run(&reply)
	case "judge":
		err = request.Exercise.judge(request.Work)
		reply.Passed = err == nil
	}
	reply.Problems = problemsOf(err)
	return reply
}

func problemsOf(err error) (problems []Problem) {
	if joined, isJoined := err.(interface{ Unwrap() []error }); isJoined {
		for _, each := range joined.Unwrap() {
			problems = append(problems, problemsOf(each)...)
		}
		return problems
	}
	if located, ok := errors.AsType[*ir.Error](err); ok {
		return []Problem{{located.File, located.Line, located.Column, located.Message}}
	}
	if fault, ok := errors.AsType[*sim.Fault](err); ok {
		return []Problem{{fault.File, fault.Line, 1, strings.SplitN(fault.Error(), "error: ", 2)[1]}}
	}
	if err != nil {
		return []Problem{{Message: err.Error()}}
	}
	return nil
}

func (w Work) options() (options driver.Options) {
	options.CPU, options.Threads = w.CPU, 1
	options.Rules = driver.RuleOptions{File: rulesFile, Text: []byte(w.Rules)}
	return options
}

func (w Work) compile(inspection driver.Inspection) (driver.Result, error) {
	options := w.options()
	options.Inspect = inspection
	return driver.Compile(context.Background(), irFile, w.IR, options)
}

func (w Work) explain(reply *Reply) error {
	result, err := w.compile(driver.Inspection{Page: true})
	reply.Assembly, reply.Records = string(result.Assembly), result.Records
	return err
}

func (w Work) assembly() (string, error) {
	if w.Assembly != "" {
		return w.Assembly, nil
	}
	result, err := w.compile(driver.Inspection{})
	return string(result.Assembly), err
}

// checkRules gives a counterexample for each rule that is wrong.
func (w Work) checkRules() (wrong error) {
	verdicts, err := driver.CheckRules(w.options())
	if _, isLocated := errors.AsType[*ir.Error](err); isLocated { // to have no rule is no fault
		return err
	}
	for _, verdict := range verdicts {
		wrong = errors.Join(wrong, verdict.Err)
	}
	return wrong
}

// maxSteps bounds the steps that are kept, and not the run.
const maxSteps = 4000

func (w Work) run(reply *Reply) error {
	assembly, err := w.assembly()
	if err != nil {
		return err
	}
	reply.Output, err = minisim(w.CPU, map[string]string{assemblyFile: assembly},
		append([]string{"--trace", assemblyFile}, strings.Fields(w.Launch)...), func(step sim.Step) {
			if len(reply.Steps) < maxSteps {
				reply.Steps = append(reply.Steps, step)
			}
		})
	return err
}

// minisim runs the command on files that are held in memory.
func minisim(cpu string, files map[string]string, args []string, watch func(sim.Step)) (output string, err error) {
	var command simcli.Command
	for i, arg := range args {
		args[i] = strings.Trim(arg, `'"`) // as a shell would
	}
	if err := command.Parse(new(llcflags.Set), append([]string{"-mcpu=" + cpu}, args...)); err != nil {
		return "", err
	}
	var out strings.Builder
	command.Held, command.Watch = files, watch
	err = command.Execute(&out, io.Discard)
	return out.String(), err
}
