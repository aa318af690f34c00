// Package simcli is minisim's command line.
//
// Flags, assembly files and arguments written as text come in. One kernel or
// function is run in the simulator for the processor, and its results go out as
// text or as files. Or IR comes in, and each of its functions is checked.
package simcli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"minillc/internal/core/pipeline"
	"minillc/internal/judge/sim"
	"minillc/internal/judge/simhost"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/files"
)

func (c *Command) read(name string) (string, error) {
	if c.Held == nil {
		return files.Read(name)
	}
	text, isHeld := c.Held[name]
	if !isHeld {
		return "", fmt.Errorf("%s is no argument, and there is no such file", name)
	}
	return text, nil
}

// Execute runs the command. Results and what the program prints go to stdout, the trace to stderr.
func (c *Command) Execute(stdout, stderr io.Writer) error {
	if err := c.validate(); err != nil {
		return err
	}
	if c.Check {
		return c.check(stdout)
	}
	out, trace := bufio.NewWriter(stdout), bufio.NewWriter(stderr)
	options := sim.Options{
		StepLimit: int64(min(c.StepLimit, 1<<62)), StackBytes: c.Stack, Seed: c.Seed, Perturb: c.Perturb,
		AllowMisaligned: c.AllowMisaligned, Stdout: out, Watch: c.Watch,
	}
	if c.Trace {
		options.Trace = trace
	}
	err := c.simulate(options, out)
	return errors.Join(err, trace.Flush(), out.Flush())
}

func (c *Command) simulate(options sim.Options, out io.Writer) error {
	if c.Kernel == "" && c.Call == "" {
		return errors.New("name what to run with --kernel or --call, or use --check")
	}
	if c.Returns != "" && c.Call == "" {
		return errors.New("--returns needs --call")
	}
	names, args, err := parseInputs(c.Inputs)
	if err != nil {
		return err
	}
	sources, err := c.readSources(names)
	if err != nil {
		return err
	}
	var memory sim.Memory
	program, err := load(c.CPU, sources, &memory)
	if err != nil {
		return err
	}
	values := make([][]byte, len(args))
	for i := range args {
		args[i].place(&memory, i)
		values[i] = args[i].values[0]
	}
	if err := simhost.KeepOnHost(&memory, values, c.Host); err != nil {
		return err
	}
	var stats sim.Stats
	if c.Call != "" {
		stats, err = c.call(program, args, options, out)
	} else {
		stats, err = c.launch(program, args, options)
	}
	if err != nil {
		return err
	}
	return c.report(args, stats, out)
}

// readSources reads assembly files, and compiles .ll ones.
func (c *Command) readSources(names []string) ([]sim.Source, error) {
	if len(names) == 0 {
		return nil, errors.New("no assembly file given")
	}
	var sources []sim.Source
	for _, file := range names {
		text, err := c.read(file)
		if err != nil {
			return nil, err
		}
		source := sim.Source{Name: file, Text: text}
		if extension := filepath.Ext(file); extension == ".ll" || extension == ".bc" {
			source.Name += ".s"
			if source.Text, err = c.compile(file, source.Text); err != nil {
				return nil, err
			}
		}
		sources = append(sources, source)
	}
	return sources, nil
}

func (c *Command) compile(name, text string) (string, error) {
	result, err := driver.Compile(context.Background(), name, text, driver.Options{
		Options: pipeline.Options{
			CPU: c.CPU, Features: c.Mattr, NoOptimize: c.OptLevel == "0",
			CombineLimit: c.CombineLimit, Verify: c.Check,
		},
	})
	return string(result.Assembly), err
}

func (c *Command) launch(program simulator, args []argument, options sim.Options) (sim.Stats, error) {
	launch := sim.Launch{Kernel: c.Kernel, Grid: c.Grid, Block: c.Block, DynamicShared: c.Shared}
	for i, arg := range args {
		if len(arg.values) != 1 {
			return sim.Stats{}, fmt.Errorf("argument %d: a kernel takes one value for all lanes; a buffer is written %s[]=", i, arg.typ.name)
		}
		launch.Args = append(launch.Args, arg.values[0])
	}
	return simhost.Launch(program, launch, options)
}

// report prints the typed buffers, and writes all buffers and the counts if asked.
func (c *Command) report(args []argument, stats sim.Stats, out io.Writer) error {
	for i, arg := range args {
		if arg.isBuffer && arg.typ != nil {
			fmt.Fprintf(out, "arg%d: %s[]=%s\n", i, arg.typ.name, arg.typ.formatAll(arg.contents))
		}
	}
	counts, err := json.Marshal(stats)
	if err != nil {
		return err
	}
	if c.Stats {
		fmt.Fprintf(out, "%s\n", counts)
	}
	if c.Out == "" {
		return nil
	}
	if err := os.MkdirAll(c.Out, 0o777); err != nil {
		return err
	}
	for i, arg := range args {
		if !arg.isBuffer {
			continue
		}
		if err := os.WriteFile(filepath.Join(c.Out, fmt.Sprintf("arg%d.bin", i)), arg.contents, 0o666); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(c.Out, "stats.json"), append(counts, '\n'), 0o666)
}
