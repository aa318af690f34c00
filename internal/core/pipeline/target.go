package pipeline

import (
	"context"
	"fmt"
	"slices"

	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/ir/printer"
	"minillc/internal/core/ir/verify"
	"minillc/internal/core/prepare"
	"minillc/internal/core/rule"
)

// Target is a back end, as the driver sees it.
type Target interface {
	Describe() TargetInfo
	// ModulePasses come first, and Compile and Costs take a module that has been through them.
	ModulePasses() []ModulePass
	// Passes describes the table of passes that Compile runs on each function.
	Passes() []Row
	// Compile returns the output file of a module.
	Compile(ctx context.Context, module *ir.Module, options *Options) ([]byte, error)
	// Costs returns the cost model of the processor that the options name.
	Costs(options *Options) (cost.Model, error)
	// Intrinsics lists the target's own.
	Intrinsics() []Intrinsic
	// Rules returns the rules of one of its processors.
	Rules(cpu string) *rule.Catalog
}

// Intrinsic is a family of intrinsics with one signature.
type Intrinsic struct {
	// Name is without "llvm.". A list in braces stands for each of its choices.
	Name      string
	Signature intrinsic.Signature
}

// TargetInfo holds the names by which a target is chosen.
type TargetInfo struct {
	Triple     string
	Systems    []string // that a triple may name
	DefaultCPU string
	Processors []string
}

// ModulePass is a row of the passes that work on the IR of the whole module.
type ModulePass struct {
	Name, Does string
	Run        func(*ir.Module, *Options) error
}

// Row describes the pass.
func (p ModulePass) Row() Row { return Row{Name: p.Name, Does: sentence(p.Does)} }

// SharedModulePasses returns those that every target runs, for the target's conventions.
func SharedModulePasses(layout *ir.Layout, loader prepare.Loader) []ModulePass {
	return []ModulePass{
		{"conventions", "writes the flags' floating-point modes into the IR", func(m *ir.Module, o *Options) error {
			prepare.ApplyConventions(m, o.Conventions)
			return nil
		}},
		{"check-layout", "refuses a data layout that would change a size or an offset", func(m *ir.Module,
			_ *Options) error {
			return verify.Layout(m, m.LayoutOn(layout))
		}},
		{"realign-packed", "corrects the alignment of accesses that may reach into a packed struct", func(m *ir.Module,
			_ *Options) error {
			prepare.RealignPacked(m, m.LayoutOn(layout))
			return nil
		}},
		{"variadics", "passes the arguments for the dots in a buffer", func(m *ir.Module, _ *Options) error {
			return prepare.ExpandVariadics(m, m.LayoutOn(layout))
		}},
		{"constructors", "adds the kernels that run global constructors and destructors", func(m *ir.Module,
			_ *Options) error {
			return prepare.LowerConstructors(m, loader)
		}},
		{"split-kernels", "gives each kernel that is called a twin that is a plain function", func(m *ir.Module,
			_ *Options) error {
			prepare.SplitCalledKernels(m)
			return nil
		}},
	}
}

// RunModulePasses takes their names out of options.PrintAfter, which leaves those for Run.
func RunModulePasses(module *ir.Module, options *Options, passes []ModulePass) error {
	for _, pass := range passes {
		if err := pass.Run(module, options); err != nil {
			return err
		}
		if slices.Contains(options.PrintAfter, pass.Name) {
			fmt.Fprintf(options.Log, "# *** the module after %s ***\n%s\n", pass.Name, printer.Module(module))
			options.PrintAfter = slices.DeleteFunc(slices.Clone(options.PrintAfter), func(name string) bool {
				return name == pass.Name
			})
		}
		if options.StopAfter == pass.Name {
			return ErrStopped
		}
	}
	return nil
}
