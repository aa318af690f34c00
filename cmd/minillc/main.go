// Minillc compiles LLVM IR to GCN or PTX assembly, or to an AMD code object. Its command line is llc's.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/files"
)

// streams are a process's standard files.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	relaxCollector()
	os.Exit(run(os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr}))
}

// run returns the exit status: 1 for bad input, and 2 for a fault in the compiler.
func run(args []string, std streams) int {
	var c command
	err := c.parse(args)
	if err == nil {
		err = c.execute(std)
	}
	if err == nil {
		return 0
	}
	if fault, ok := errors.AsType[*pipeline.InternalError](err); ok {
		fmt.Fprintln(std.err, "minillc:", fault)
		if os.Getenv("MINILLC_DEBUG") != "" {
			fmt.Fprint(std.err, fault.Stack)
		}
		return 2
	}
	if _, located := errors.AsType[*ir.Error](err); !located {
		fmt.Fprint(std.err, "minillc: error: ")
	}
	fmt.Fprintln(std.err, err)
	return 1
}

func (c *command) execute(std streams) error {
	options, err := c.Options()
	switch {
	case err != nil:
		return err
	case c.about.IsAsked():
		return c.about.Answer(std.out, "minillc", usage)
	case c.Mcpu == "help":
		return listProcessors(std.out)
	case c.ListPasses:
		return listPasses(options, std.out)
	case c.CheckRules != "":
		return checkRules(c.CheckRules, options, std)
	case c.ListRules:
		return listRules(options, std.out)
	case strings.HasSuffix(c.Explain, ".ll"):
		return fmt.Errorf("-explain would write its page over %s; name the page, as in -explain=out.html", c.Explain)
	case c.Explain != "" && c.Explain != "-" && c.outputPath() != "-" && files.Same(c.Explain, c.outputPath()):
		return fmt.Errorf("the page of -explain and the assembly would both be written to %s", c.Explain)
	}
	return c.compile(options, std)
}

func (c *command) compile(options driver.Options, std streams) error {
	name, text, err := c.readInput(std.in)
	if err != nil {
		return err
	}
	options.Log, options.Inspect, options.Rules.WhyNot = std.err, c.inspection(std.err), c.WhyNot
	options.PrintAfter, options.PrintAfterAll = c.PrintAfter, c.PrintAfterAll
	options.DebugCombine, options.Remarks = c.DebugCombine, c.PassRemarks != ""
	if c.PrintCostModel {
		return c.printCosts(name, text, options, std.out)
	}
	result, err := driver.Compile(context.Background(), name, text, options)
	if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		fmt.Fprintln(std.err, warning)
	}
	if err := c.writeViews(&result, std.out); err != nil {
		return err
	}
	path := c.outputPath()
	if path == "-" && options.FileType != pipeline.AssemblyFile && c.StopAfter == "" && isTerminal(std.out) {
		return errors.New("an object file is not for a terminal; name a file with -o")
	}
	if path == "-" {
		_, err = std.out.Write(result.Assembly)
		return err
	}
	err = files.Write(path, result.Assembly)
	if err == nil && c.Output == "" && isTerminal(std.err) {
		fmt.Fprintln(std.err, "minillc: wrote", path)
	}
	return err
}

func (c *command) readInput(stdin io.Reader) (name, text string, err error) {
	if c.Input == "-" {
		text, err = files.ReadStream("<stdin>", stdin)
		return "<stdin>", text, err
	}
	text, err = files.Read(c.Input)
	return c.Input, text, err
}

// outputPath is where the assembly goes, with "-" for standard output.
func (c *command) outputPath() string {
	switch {
	case c.Output != "":
		return c.Output
	case c.Input == "-" || c.StopAfter != "":
		return "-"
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(c.Input, ".ll"), ".bc")
	return stem + cmp.Or(map[string]string{"obj": ".o", "hsaco": ".hsaco"}[c.Filetype], ".s")
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func listProcessors(out io.Writer) error {
	var text strings.Builder
	processors := driver.Processors()
	for _, triple := range slices.Sorted(maps.Keys(processors)) {
		fmt.Fprintf(&text, "Processors for %s:\n", triple)
		for line := range slices.Chunk(processors[triple], 10) {
			fmt.Fprintf(&text, "  %s\n", strings.Join(line, " "))
		}
	}
	_, err := io.WriteString(out, text.String())
	return err
}
