package driver

import (
	"fmt"
	"os"
	"strings"

	"minillc/internal/core/pipeline"
	"minillc/internal/core/prepare"
)

// TargetFlags are the flags that nearly every command line has.
type TargetFlags struct {
	Mtriple  string   `placeholder:"TRIPLE" help:"Override the module's target triple."`
	March    string   `placeholder:"ARCH" help:"The architecture: amdgcn or nvptx64."`
	Mcpu     string   `placeholder:"CPU" help:"The processor, which alone picks the target; help lists them."`
	Mattr    []string `placeholder:"+FEATURE" help:"Target features, such as +ptx80."`
	Filetype string   `default:"asm" help:"The kind of output: asm, or on AMDGPU obj for a linker and hsaco for the runtime."`
	OptLevel string   `short:"O" enum:"0,1,2,3" default:"2" help:"-O0 leaves optimisation out; -O1 to -O3 are alike."`
}

// Flags are those of llc's that decide the code, as kong reads them from a command line or a RUN line.
// The zero value of each means what its default does.
type Flags struct {
	TargetFlags
	Threads uint `placeholder:"N" help:"How many functions compile at once. The output does not depend on it."`

	FpContract              string `placeholder:"MODE" help:"Fuse multiplications with additions: fast (any), on (as the IR marks) or off."`
	DenormalFpMath          string `placeholder:"MODE" help:"For functions that do not say: ieee, preserve-sign, positive-zero or dynamic."`
	DenormalFpMathF32       string `name:"denormal-fp-math-f32" placeholder:"MODE" help:"The same, for float alone."`
	AmdhsaCodeObjectVersion int    `placeholder:"N" help:"For an AMDGPU module that does not say: 4, 5 or 6."`
	RelocationModel         string `enum:"static,pic,dynamic-no-pic" default:"pic" help:"Changes nothing: GPU code is always position-independent."`
	NvptxPrecDivf32         *int   `name:"nvptx-prec-divf32" enum:"0,1,2" placeholder:"N" help:"Float division: 0 is div.approx, 1 div.full and 2 div.rn."`
	NvptxPrecSqrtf32        *bool  `name:"nvptx-prec-sqrtf32" help:"Float square roots: =0 is sqrt.approx and =1 sqrt.rn."`
	NvptxShortPtr           bool   `help:"Pointers to shared, constant and local memory have 32 bits."`
	NvptxCudaAtomics        bool   `help:"A seq_cst atomicrmw or cmpxchg with no scope is relaxed and device-wide, as CUDA's atomicAdd is."`

	Rules               string   `placeholder:"FILE" help:"Try the combines in this file before the built-in ones."`
	DisableRule         []string `placeholder:"NAME" help:"Leave out this combine."`
	CombineLimit        *int     `placeholder:"N" help:"Let only the first N optional rewrites fire."`
	VerifyMachineinstrs bool     `help:"Check each function after every pass."`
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
			Threads: int(f.Threads), Conventions: f.conventions(), CombineLimit: f.CombineLimit,
			Verify: f.VerifyMachineinstrs,
		},
		Triple: f.Mtriple,
		Rules:  RuleOptions{File: f.Rules, Disable: f.DisableRule},
	}
	if f.March != "" && !strings.HasPrefix(f.Mtriple, f.March+"-") {
		options.Triple = f.March // as in llc, it wins over the triple's architecture
	}
	if f.Rules != "" {
		options.Rules.Text, err = os.ReadFile(f.Rules)
	}
	return options, err
}

func (f *Flags) conventions() prepare.Conventions {
	c := prepare.Conventions{
		FPContract: f.FpContract, DenormalMath: f.DenormalFpMath, DenormalMathF32: f.DenormalFpMathF32,
		CodeObjectVersion: f.AmdhsaCodeObjectVersion,
		ShortPointers:     f.NvptxShortPtr, CUDAAtomics: f.NvptxCudaAtomics,
	}
	if f.NvptxPrecDivf32 != nil {
		c.DivideF32 = [...]string{"approx", "full", "rn"}[*f.NvptxPrecDivf32]
	}
	if f.NvptxPrecSqrtf32 != nil {
		c.SqrtF32 = map[bool]string{false: "approx", true: "rn"}[*f.NvptxPrecSqrtf32]
	}
	return c
}

var fileTypes = map[string]pipeline.FileType{"": pipeline.AssemblyFile, "asm": pipeline.AssemblyFile, "obj": pipeline.ObjectFile, "hsaco": pipeline.SharedObjectFile}
