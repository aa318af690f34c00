package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minillc/internal/tool/driver"
	"minillc/internal/tool/files"
)

// inspectFlags show how a module is compiled.
type inspectFlags struct {
	Explain        string   `placeholder:"FILE.html" help:"Write a page that shows every stage and rewrite."`
	FilterFunction []string `placeholder:"NAME" sep:"none" help:"Show only this function; may be repeated. All are still compiled."`
	ListPasses     bool     `help:"List the passes of the target that -mcpu picks, or of both."`
	StopAfter      string   `placeholder:"PASS" help:"Stop after this pass, and write the functions as it left them."`
	PrintChanged   bool     `help:"Show a diff for each pass that changes a function."`
	DotDags        string   `placeholder:"DIR" help:"Write a Graphviz file for each pass that changes a DAG."`
	Stats          bool     `help:"Count the rules that fire, and each function's instructions and registers."`
	TimePasses     bool     `help:"Show the time that each pass takes."`
}

func (f *inspectFlags) inspection(log io.Writer) driver.Inspection {
	return driver.Inspection{
		Functions: f.FilterFunction, StopAfter: f.StopAfter, Page: f.Explain != "", Graphs: f.DotDags != "",
		Changes: f.PrintChanged, Stats: f.Stats, Times: f.TimePasses,
		Color: f.PrintChanged && isTerminal(log) && os.Getenv("NO_COLOR") == "",
	}
}

// writeViews writes the page and the graphs, if they were asked for.
func (f *inspectFlags) writeViews(result *driver.Result, out io.Writer) error {
	if f.DotDags != "" {
		if err := os.MkdirAll(f.DotDags, 0o777); err != nil {
			return err
		}
	}
	for name, graph := range result.Graphs {
		if err := files.Write(filepath.Join(f.DotDags, name), graph); err != nil {
			return err
		}
	}
	switch f.Explain {
	case "":
		return nil
	case "-":
		_, err := out.Write(result.Page)
		return err
	}
	return files.Write(f.Explain, result.Page)
}

func listPasses(options driver.Options, out io.Writer) error {
	passes, err := driver.Passes(options)
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, triple := range slices.Sorted(maps.Keys(passes)) {
		fmt.Fprintf(&text, "Passes for %s (-O0 leaves out those with a *):\n", triple)
		for _, pass := range passes[triple] {
			mark := ' '
			if pass.Optional {
				mark = '*'
			}
			fmt.Fprintf(&text, "%c %-18s %s\n", mark, pass.Name, pass.Does)
		}
	}
	_, err = io.WriteString(out, text.String())
	return err
}
