// Package hsa holds what surrounds AMDGPU code under ROCm.
//
// Analyze takes a module and settles all that no function can decide alone: the inputs that each
// needs, its register budget, the addresses of LDS variables, and the state in which a kernel
// starts. The Program that it returns does not change, so functions can be compiled in parallel.
// Object then takes their code and gathers the file: symbols, data, kernel descriptors and metadata.
package hsa

import (
	"cmp"
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// regionSpace is the global data share, which is not supported.
const regionSpace = 2

var (
	layout     = ir.AMDGPULayout
	dataTarget = obj.Target{
		Layout: layout, NullIsAllOnes: []uint32{regionSpace, target.SharedSpace, target.PrivateSpace},
	}
)

// Program is an analysed module.
type Program struct {
	// Version is that of the code object: 4, 5 or 6.
	Version int
	// Defined holds the functions that have code, by their Number.
	Defined []*Function
	// NumbersKernels says that some kernel has an LDSKernelID, or may be linked with one that has.
	NumbersKernels bool
	// Warnings holds what Analyze passed over.
	Warnings []string

	module         *ir.Module
	target         Target
	readsOf        func(intrinsic *ir.Func) Reads
	anyCUMode      bool
	callsMeetAGPRs bool
	chip           *gcn.Chip
	functions      []*Function   // by ir.Global.Index
	aliasees       []obj.Address // by ir.Global.Index; any other global stands for itself
	// anyTarget is the callee of indirect calls. It calls each function whose address is taken.
	anyTarget *Function
	// components holds the sets of functions that call each other, callees first.
	components [][]*Function
	sharedLDS  map[*ir.Global]uint64
}

// Analyze looks at a whole module. Its errors are located.
func Analyze(m *ir.Module, t Target, readsOf func(intrinsic *ir.Func) Reads) (*Program, error) {
	p := &Program{
		Version: cmp.Or(int(m.Flags["amdhsa_code_object_version"]/100), 6),
		module:  m, target: t, readsOf: readsOf,
		functions: make([]*Function, len(m.Globals)), aliasees: make([]obj.Address, len(m.Globals)),
	}
	if p.Version < 4 || p.Version > 6 {
		return nil, m.Source.Errorf(0, "code object version %d is not supported; use 4, 5 or 6", p.Version)
	}
	for i, g := range m.Globals {
		var err error
		if p.aliasees[i], err = dataTarget.Aliasee(m.Source, g); err != nil {
			return nil, err
		}
		if g.Kind != ir.FunctionKind || g.Func.Intrinsic != "" {
			continue
		}
		f := &Function{Func: g.Func, Number: -1, Mode: floatMode(g.Func)}
		p.functions[i] = f
		if g.IsDefined() {
			f.Number = len(p.Defined)
			p.Defined = append(p.Defined, f)
			p.NumbersKernels = p.NumbersKernels || f.LDSKernelID != nil || !f.Kernel && !f.IsLocal()
		}
	}
	if err := p.readFeatures(); err != nil {
		return nil, err
	}
	p.chip = new(p.target.Chip())
	if p.chip.Is(gcn.Generic) && p.Version < 6 {
		return nil, m.Source.Errorf(0, "code object version %d is not supported on %s, which needs 6", p.Version,
			p.chip.Name)
	}
	if err := p.checkSymbols(); err != nil {
		return nil, err
	}
	if err := p.buildCallGraph(); err != nil {
		return nil, err
	}
	p.callsMeetAGPRs = slices.ContainsFunc(p.functions, bringsAGPRsToCalls)
	for _, f := range p.functions {
		if f == nil {
			continue
		}
		f.setGroupSize()
		if f.Kernel && f.IsDefined() {
			if err := p.layOutKernel(f); err != nil {
				return nil, err
			}
		}
		p.setBudget(f)
	}
	if err := p.layOutLDS(); err != nil {
		return nil, err
	}
	return p, nil
}

// Chip returns the chip as the command line and the module's functions configure it.
func (p *Program) Chip() *gcn.Chip { return p.chip }

// Function returns what is known of fn, or nil if it is an intrinsic.
func (p *Program) Function(fn *ir.Func) *Function { return p.functions[fn.Index] }

func (p *Program) errorf(pos ir.Pos, format string, args ...any) error {
	return p.module.Source.Errorf(pos, format, args...)
}
