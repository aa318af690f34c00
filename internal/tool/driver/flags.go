package driver

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"minillc/internal/core/pipeline"
	"minillc/internal/core/prepare"
	"minillc/internal/tool/llcflags"
)

// Flags are those of llc's that decide the code, from a command line or a RUN line.
type Flags struct {
	Mtriple, March, Mcpu string
	Mattr                []string
	Filetype, OptLevel   string
	Rules                string

	threads      uint
	conventions  prepare.Conventions
	disabled     []string
	combineLimit *int
	verify       bool
}

// Define adds the flags to a set, and gives them their defaults.
func (f *Flags) Define(set *llcflags.Set) {
	set.StringVar(&f.Mtriple, "mtriple", "", "Override the module's target `triple`.")
	set.StringVar(&f.March, "march", "", "The `architecture`: amdgcn or nvptx64.")
	set.StringVar(&f.Mcpu, "mcpu", "", "The `processor`, which alone picks the target; help lists them.")
	set.List(&f.Mattr, "mattr", "Target `features`, such as +ptx80.")
	set.StringVar(&f.Filetype, "filetype", "asm",
		"The `kind` of output: asm, or on AMDGPU obj for a linker and hsaco for the runtime.")
	f.OptLevel = "2"
	set.Choice(&f.OptLevel, "opt-level", "The `level`: -O0 leaves optimisation out; -O1 to -O3 are alike.",
		"0", "1", "2", "3")
	set.Letter("O", "opt-level")
	set.UintVar(&f.threads, "threads", 0, "Compile `N` functions at once. The output does not depend on it.")

	set.StringVar(&f.Rules, "rules", "", "Try the combines in this `file` before the built-in ones.")
	set.List(&f.disabled, "disable-rule", "Leave out the combine of this `name`.")
	set.OptionalInt(&f.combineLimit, "combine-limit", "Let only the first `N` optional rewrites fire.")
	set.BoolVar(&f.verify, "verify-machineinstrs", false, "Check each function after every pass.")
	defineConventions(set, &f.conventions)
}

func defineConventions(set *llcflags.Set, c *prepare.Conventions) {
	set.StringVar(&c.FPContract, "fp-contract", "",
		"`When` to fuse multiplications with additions: fast (always), on (as the IR marks) or off.")
	set.StringVar(&c.DenormalMath, "denormal-fp-math", "",
		"The `mode` of functions that do not say: ieee, preserve-sign, positive-zero or dynamic.")
	set.StringVar(&c.DenormalMathF32, "denormal-fp-math-f32", "", "The same `mode`, for float alone.")
	set.IntVar(&c.CodeObjectVersion, "amdhsa-code-object-version", 0,
		"The `version` for an AMDGPU module that does not say: 4, 5 or 6.")
	set.Choice(new("pic"), "relocation-model", "The `model` changes nothing: GPU code is always position-independent.",
		"static", "pic", "dynamic-no-pic")

	set.Func("nvptx-prec-divf32", "Float division: `N` is 0 for div.approx, 1 for div.full and 2 for div.rn.",
		func(digits string) error {
			ways := [...]string{"approx", "full", "rn"}
			n, err := strconv.ParseUint(digits, 0, 8)
			if err != nil || int(n) >= len(ways) {
				return errors.New("it must be one of 0, 1 and 2")
			}
			c.DivideF32 = ways[n]
			return nil
		})
	set.BoolFunc("nvptx-prec-sqrtf32", "Float square roots: =0 is sqrt.approx and =1 sqrt.rn.",
		func(word string) error {
			isExact, err := strconv.ParseBool(word)
			c.SqrtF32 = map[bool]string{false: "approx", true: "rn"}[isExact]
			return errors.Unwrap(err)
		})
	set.BoolVar(&c.ShortPointers, "nvptx-short-ptr", false,
		"Pointers to shared, constant and local memory have 32 bits.")
	set.BoolVar(&c.CUDAAtomics, "nvptx-cuda-atomics", false,
		"A seq_cst atomicrmw or cmpxchg with no scope is relaxed and device-wide, as CUDA's atomicAdd is.")
}

// Options returns what the flags ask for, having read the file of rules.
func (f *Flags) Options() (options Options, err error) {
	fileType, isKnown := fileTypes[f.Filetype]
	if !isKnown {
		return options, fmt.Errorf("-filetype=%s is not supported; use asm, obj or hsaco", f.Filetype)
	}
	options = Options{
		Options: pipeline.Options{
			FileType: fileType, CPU: f.Mcpu, Features: f.Mattr, NoOptimize: f.OptLevel == "0",
			Threads: int(f.threads), Conventions: f.conventions, CombineLimit: f.combineLimit, Verify: f.verify,
		},
		Triple: f.Mtriple,
		Rules:  RuleOptions{File: f.Rules, Disable: f.disabled},
	}
	if f.March != "" && !strings.HasPrefix(f.Mtriple, f.March+"-") {
		options.Triple = f.March // as in llc, it wins over the triple's architecture
	}
	if f.Rules != "" {
		options.Rules.Text, err = os.ReadFile(f.Rules)
	}
	return options, err
}

var fileTypes = map[string]pipeline.FileType{
	"": pipeline.AssemblyFile, "asm": pipeline.AssemblyFile,
	"obj": pipeline.ObjectFile, "hsaco": pipeline.SharedObjectFile,
}
