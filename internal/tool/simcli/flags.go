package simcli

import (
	"errors"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/tool/llcflags"
)

// Command holds the flags, which define describes.
type Command struct {
	CPU string

	Kernel        string
	Grid, Block   extent
	Shared        uint32
	Host          []int
	Call, Returns string

	Check, Verbose     bool
	Assembly, Function string

	OptLevel     string
	Mattr        []string
	CombineLimit *int

	Out                                    string
	Stats, Trace, Perturb, AllowMisaligned bool
	Stack                                  uint32
	Seed, StepLimit                        uint64

	// Inputs are the assembly or .ll files to link, and then the arguments.
	Inputs []string
	// Held, for a caller that has no files, stands in for those that Inputs names. Watch sees each step of a run.
	Held  map[string]string
	Watch func(sim.Step)
}

// Parse reads a command line. The set may hold flags of the caller's own.
func (c *Command) Parse(set *llcflags.Set, args []string) (err error) {
	c.define(set)
	c.Inputs, err = set.Parse(args)
	return err
}

func (c *Command) define(set *llcflags.Set) {
	c.Grid, c.Block, c.OptLevel = extent{1, 1, 1}, extent{1, 1, 1}, "2"
	set.StringVar(&c.CPU, "mcpu", "", "The `processor`, such as gfx900 or sm_80.")

	set.StringVar(&c.Kernel, "kernel", "", "Launch the kernel of this `name`.")
	set.Func("grid", "Blocks in the grid: `X,Y,Z`, each 1 unless given.", c.Grid.parse)
	set.Func("block", "Threads in a block: `X,Y,Z`, each 1 unless given.", c.Block.parse)
	set.Func("shared", "`Bytes` of dynamic shared memory for each block.", parseBytes(&c.Shared))
	set.Func("host", "These buffer `arguments`, counted from 0, are in the host's memory, where few AMD atomics work.",
		c.parseHost)
	set.StringVar(&c.Call, "call", "",
		"Call the plain function of this `name`. A scalar may list a value for each lane: i32=1,2,3.")
	set.StringVar(&c.Returns, "returns", "", "Print the function's result as this `type`.")

	set.BoolVar(&c.Check, "check", false,
		"Run each function of the .ll files in an IR interpreter and in the simulator, and compare.")
	set.StringVar(&c.Assembly, "asm", "", "With --check, judge the assembly in this `file` instead of compiling.")
	set.StringVar(&c.Function, "function", "", "With --check, only the function of this `name`.")
	set.BoolVar(&c.Verbose, "verbose", false,
		"With --check, show every disagreement in full and list the skipped functions.")
	set.Letter("v", "verbose")

	set.Choice(&c.OptLevel, "opt-level", "Compile .ll files at this `level`.", "0", "1", "2", "3")
	set.Letter("O", "opt-level")
	set.List(&c.Mattr, "mattr", "Compile .ll files with these target `features`.")
	set.OptionalInt(&c.CombineLimit, "combine-limit", "Let only the compiler's first `N` optional rewrites fire.")

	set.StringVar(&c.Out, "out", "", "Write each buffer to `DIR`/argN.bin and the counts to DIR/stats.json.")
	set.BoolVar(&c.Stats, "stats", false, "Print the counts.")
	set.BoolVar(&c.Trace, "trace", false, "Show each instruction, the lanes that ran it and what it changed.")
	set.Func("stack", "`Bytes` of stack for each lane beyond what the kernel declares (64 KiB).", parseBytes(&c.Stack))
	set.BoolVar(&c.Perturb, "perturb", false,
		"Move the results of approximate instructions within their allowed error.")
	set.Uint64Var(&c.Seed, "seed", 0, "Another `N` picks other garbage, perturbations and inputs to check.")
	set.Uint64Var(&c.StepLimit, "step-limit", 0, "Stop with an error after `N` instructions.")
	set.BoolVar(&c.AllowMisaligned, "allow-misaligned", false,
		"Let PTX load and store at addresses where a GPU would fault for alignment.")
}

func parseBytes(target *uint32) func(string) error {
	return func(digits string) error {
		count, err := strconv.ParseUint(digits, 0, 32)
		*target = uint32(count)
		return errors.Unwrap(err)
	}
}

func (c *Command) parseHost(list string) error {
	for digits := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		position, err := strconv.ParseInt(digits, 0, 32)
		if err != nil {
			return errors.Unwrap(err)
		}
		c.Host = append(c.Host, int(position))
	}
	return nil
}

// validate refuses flags that are missing or that contradict each other.
func (c *Command) validate() error {
	switch {
	case c.CPU == "":
		return errors.New("name the processor with --mcpu")
	case c.Inputs == nil:
		return errors.New("name an assembly or .ll file")
	case c.Kernel != "" && c.Call != "", c.Check && c.Kernel+c.Call != "":
		return errors.New("--kernel, --call and --check can't be used together")
	case !c.Check && (c.Assembly != "" || c.Function != "" || c.Verbose):
		return errors.New("--asm, --function and --verbose need --check")
	}
	return nil
}
