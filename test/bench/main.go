// Bench measures minillc beside llc 22.
//
// A folder of clang's kernels comes in, as NAME.c, NAME.amdgcn.ll and NAME.nvptx64.ll. The first table
// compares their code. For the second, each compiler gets them linked into one large module, and then
// a file at a time, where starting up counts. It gives CPU times, each the median of several rounds in
// which the compilers take turns.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"text/tabwriter"
	"time"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
)

var (
	compiler = flag.String("minillc", "minillc", "the compiler to time")
	llc      = flag.String("llc", "llc-22", "the compiler to compare it with")
	linker   = flag.String("link", "llvm-link-22", "the tool that makes the large module")
	lld      = flag.String("lld", "ld.lld-22", "the tool that makes a code object of llc's output")
	rounds   = flag.Uint("rounds", 5, "how often each is timed")
	size     = flag.Int("size", 20_000, "the least number of IR instructions in the large module")
)

var targets = []struct{ cpu, architecture string }{{"gfx900", "amdgcn"}, {"sm_80", "nvptx64"}}

var fileTypes = map[string][]string{"amdgcn": {"asm", "hsaco"}, "nvptx64": {"asm"}}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 1 || *rounds == 0 {
		log.Fatal("usage: bench [flags] FOLDER")
	}
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(folder string) error {
	scratch, err := os.MkdirTemp("", "minillc-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := compareCode(folder, scratch); err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "\nprocessor\tinput\toutput\tIR instructions\tminillc CPU\t%s CPU\tspeed\t\n",
		filepath.Base(*llc))
	for _, target := range targets {
		small, err := readInputs(filepath.Join(folder, "*."+target.architecture+".ll"))
		if err != nil {
			return err
		}
		large, err := link(small, scratch)
		if err != nil {
			return err
		}
		for _, row := range []struct {
			name   string
			inputs []input
		}{{"one large module", large}, {fmt.Sprint(len(small), " small files"), small}} {
			for _, output := range fileTypes[target.architecture] {
				ours, theirs, err := race(target.cpu, output, row.inputs, scratch)
				if err != nil {
					return err
				}
				fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%.1f ms\t%.1f ms\t%.1fx\t\n", target.cpu, row.name, output,
					instructions(row.inputs), 1000*ours.Seconds(), 1000*theirs.Seconds(), float64(theirs)/float64(ours))
			}
		}
	}
	return table.Flush()
}

// input is a module, with its path as the name of its source.
type input struct{ *ir.Module }

func readInputs(pattern string) (inputs []input, err error) {
	paths, err := filepath.Glob(pattern)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		module, err := reader.Read(path, string(text))
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, input{module})
	}
	if instructions(inputs) == 0 {
		return nil, cmp.Or(err, fmt.Errorf("there is no code in %s", pattern))
	}
	return inputs, nil
}

func instructions(inputs []input) (count int) {
	for _, in := range inputs {
		for _, global := range in.Globals {
			if global.Kind == ir.FunctionKind {
				for _, block := range global.Func.Blocks {
					count += len(block.Instrs)
				}
			}
		}
	}
	return count
}

// link makes one module of as many copies of the inputs as it takes to reach the size.
func link(inputs []input, scratch string) ([]input, error) {
	large := filepath.Join(scratch, "large.ll")
	command := exec.Command(*linker, "-S", "-o", large)
	for i, in := range slices.Repeat(inputs, *size/instructions(inputs)+1) {
		path := filepath.Join(scratch, fmt.Sprint(i, ".ll"))
		if err := os.WriteFile(path, []byte(in.renamed(fmt.Sprint("_", i))), 0o666); err != nil {
			return nil, err
		}
		command.Args = append(command.Args, path)
	}
	if _, err := cpuTime(command); err != nil {
		return nil, err
	}
	return readInputs(large)
}

var globalName = regexp.MustCompile(`@[\w.$]+`)

// renamed adds a suffix to every name that the module defines.
func (in input) renamed(suffix string) string {
	return globalName.ReplaceAllStringFunc(in.Source.Text, func(name string) string {
		if slices.ContainsFunc(in.Globals, func(g *ir.Global) bool { return g.Name == name[1:] && g.IsDefined() }) {
			return name + suffix
		}
		return name
	})
}

// race gives the time that each compiler takes over all the inputs.
func race(cpu, fileType string, inputs []input, scratch string) (ours, theirs time.Duration, err error) {
	var times [2][]time.Duration
	for range *rounds {
		for i, program := range []string{*compiler, *llc} {
			var total time.Duration
			for _, in := range inputs {
				for _, command := range steps(program, cpu, fileType, in.Source.Name, filepath.Join(scratch, "out")) {
					spent, err := cpuTime(command)
					if err != nil {
						return 0, 0, err
					}
					total += spent
				}
			}
			times[i] = append(times[i], total)
		}
	}
	return median(times[0]), median(times[1]), nil
}

// steps gives the commands with which a compiler makes a type of file. For a code object, llc needs a linker.
func steps(program, cpu, fileType, in, out string) []*exec.Cmd {
	compile := func(fileType, out string) *exec.Cmd {
		return exec.Command(program, "-O2", "-mcpu="+cpu, "-filetype="+fileType, in, "-o", out)
	}
	if program == *llc && fileType == "hsaco" {
		return []*exec.Cmd{compile("obj", out+".o"), exec.Command(*lld, "-shared", out+".o", "-o", out)}
	}
	return []*exec.Cmd{compile(fileType, out)}
}

// cpuTime runs a command, and gives its user and system time on all threads.
func cpuTime(command *exec.Cmd) (time.Duration, error) {
	if output, err := command.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", command.Args[0], err, output)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
