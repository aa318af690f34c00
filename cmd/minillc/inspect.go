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
	"minillc/internal/tool/llcflags"
)

// inspectFlags show how a module is compiled.
type inspectFlags struct {
	Explain, StopAfter, DotDags                 string
	FilterFunction                              []string
	ListPasses, PrintChanged, Stats, TimePasses bool
}

func (f *inspectFlags) define(set *llcflags.Set) {
	set.StringVar(&f.Explain, "explain", "", "Write a page that shows every stage and rewrite to `file.html`.")
	set.Func("filter-function", "Show only the function of this `name`; may be repeated. All are still compiled.",
		func(name string) error { // it may have commas
			f.FilterFunction = append(f.FilterFunction, name)
			return nil
		})
	set.BoolVar(&f.ListPasses, "list-passes", false, "List the passes of the target that -mcpu picks, or of both.")
	set.StringVar(&f.StopAfter, "stop-after", "", "Stop after this `pass`, and write the functions as it left them.")
	set.BoolVar(&f.PrintChanged, "print-changed", false, "Show a diff for each pass that changes a function.")
	set.StringVar(&f.DotDags, "dot-dags", "",
		"Write a Graphviz file to this `folder` for each pass that changes a DAG.")
	set.BoolVar(&f.Stats, "stats", false, "Count the rules that fire, and each function's instructions and registers.")
	set.BoolVar(&f.TimePasses, "time-passes", false, "Show the time that each pass takes.")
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
