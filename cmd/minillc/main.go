// Minillc compiles LLVM IR to GCN or PTX assembly. Its command line is llc's.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"minillc"
	"minillc/internal/llcflags"
)

type command struct {
	Input  string `arg:"" optional:"" default:"-" help:"The .ll file to compile; - is standard input."`
	Output string `short:"o" placeholder:"FILE" help:"Where to write; - is standard output. By default in.ll gives in.s."`

	Mtriple  string   `placeholder:"TRIPLE" help:"Override the module's target triple."`
	March    string   `placeholder:"ARCH" help:"The architecture: amdgcn or nvptx64."`
	Mcpu     string   `placeholder:"CPU" help:"The processor, which alone picks the target; help lists them."`
	Mattr    []string `placeholder:"+FEATURE" help:"Target features, such as +ptx80."`
	OptLevel string   `short:"O" enum:"0,1,2,3" default:"2" help:"-O0 leaves optimisation out; -O1 to -O3 are alike."`
	Filetype string   `default:"asm" help:"The kind of output; only asm."`
	Threads  uint     `placeholder:"N" help:"How many functions compile at once. The output does not depend on it."`

	conventionFlags
	costFlags
	inspectFlags
	ruleFlags

	PrintAfter          []string `placeholder:"PASS" help:"Show each function after this pass."`
	PrintAfterAll       bool     `help:"Show each function after every pass."`
	DebugCombine        bool     `help:"Show each rewrite, with the name of its rule."`
	CombineLimit        *int     `placeholder:"N" help:"Let only the first N optional rewrites fire."`
	VerifyMachineinstrs bool     `help:"Check each function after every pass."`
	Version             bool     `help:"Show the version."`
	Cpuprofile          string   `hidden:""`
}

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
	parser := kong.Must(&c, kong.Name("minillc"), kong.Writers(std.out, std.err),
		kong.Description("Compiles LLVM IR to GCN or PTX assembly. A flag takes one dash or two."))
	_, err := parser.Parse(llcflags.Normalize(parser, args))
	if err == nil {
		err = c.execute(std)
	}
	if err == nil {
		return 0
	}
	if fault, ok := errors.AsType[*minillc.InternalError](err); ok {
		fmt.Fprintln(std.err, "minillc:", fault)
		if os.Getenv("MINILLC_DEBUG") != "" {
			fmt.Fprint(std.err, fault.Stack)
		}
		return 2
	}
	if _, located := errors.AsType[*minillc.Error](err); !located {
		fmt.Fprint(std.err, "minillc: error: ")
	}
	fmt.Fprintln(std.err, err)
	return 1
}

func (c *command) execute(std streams) error {
	switch {
	case c.Version:
		_, err := fmt.Fprintln(std.out, "minillc", version())
		return err
	case c.Mcpu == "help":
		return listProcessors(std.out)
	case c.ListPasses:
		return listPasses(minillc.Options{Triple: cmp.Or(c.March, c.Mtriple), CPU: c.Mcpu}, std.out)
	case c.ListRules, c.CheckRules != "":
		return c.showRules(minillc.Options{Triple: cmp.Or(c.March, c.Mtriple), CPU: c.Mcpu}, std)
	case strings.HasSuffix(c.Explain, ".ll"):
		return fmt.Errorf("-explain would write its page over %s; name the page, as in -explain=out.html", c.Explain)
	case c.Filetype != "asm":
		return fmt.Errorf("-filetype=%s is not supported; write assembly, and assemble it with 'llvm-mc -filetype=obj' or 'ptxas'", c.Filetype)
	case c.Cpuprofile != "":
		profile, err := os.Create(c.Cpuprofile)
		if err != nil {
			return err
		}
		defer profile.Close()
		if err := pprof.StartCPUProfile(profile); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	return c.compile(std)
}

func (c *command) compile(std streams) error {
	name, text, err := readInput(c.Input, std.in)
	if err != nil {
		return err
	}
	triple := c.Mtriple
	if c.March != "" && !strings.HasPrefix(triple, c.March+"-") {
		triple = c.March // as in llc, it wins over the triple's architecture
	}
	options := minillc.Options{
		Triple: triple, CPU: c.Mcpu, Features: c.Mattr, NoOptimize: c.OptLevel == "0", Threads: int(c.Threads),
		Conventions: c.conventions(),
		Verify:      c.VerifyMachineinstrs, Log: std.err, PrintAfter: c.PrintAfter, PrintAfterAll: c.PrintAfterAll,
		DebugCombine: c.DebugCombine, CombineLimit: c.CombineLimit, Inspect: c.inspection(std.err),
		Remarks: c.PassRemarks != "",
	}
	if options.Rules, err = c.ruleOptions(); err != nil {
		return err
	}
	if c.PrintCostModel {
		return c.printCosts(name, text, options, std.out)
	}
	result, err := minillc.Compile(context.Background(), name, text, options)
	if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		fmt.Fprintln(std.err, warning)
	}
	if err := c.writeViews(&result, std.out); err != nil {
		return err
	}
	switch {
	case c.Output == "-", c.Output == "" && (c.Input == "-" || c.StopAfter != ""):
		_, err = std.out.Write(result.Assembly)
		return err
	case c.Output != "":
		return writeFile(c.Output, result.Assembly)
	}
	path := strings.TrimSuffix(c.Input, ".ll") + ".s"
	if err = writeFile(path, result.Assembly); err == nil && isTerminal(std.err) {
		fmt.Fprintln(std.err, "minillc: wrote", path)
	}
	return err
}

func listProcessors(out io.Writer) error {
	var text strings.Builder
	processors := minillc.Processors()
	for _, triple := range slices.Sorted(maps.Keys(processors)) {
		fmt.Fprintf(&text, "Processors for %s:\n", triple)
		for line := range slices.Chunk(processors[triple], 10) {
			fmt.Fprintf(&text, "  %s\n", strings.Join(line, " "))
		}
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
