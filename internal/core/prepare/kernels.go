package prepare

import (
	"slices"

	"minillc/internal/core/ir"
)

// SplitCalledKernels gives each kernel that is called a plain twin, and sends the calls there:
// a kernel's entry can only be launched. It changes the IR.
func SplitCalledKernels(module *ir.Module) {
	if !slices.ContainsFunc(module.Globals, func(g *ir.Global) bool { return g.Func != nil && g.Func.Kernel }) {
		return
	}
	twins := map[*ir.Func]*ir.Func{}
	var taken map[string]bool
	eachInstruction(module, func(_ *ir.Func, instr *ir.Value) {
		kernel := calledKernel(instr)
		if kernel == nil {
			return
		}
		if taken == nil {
			taken = map[string]bool{}
			for _, global := range module.Globals {
				taken[global.Name] = true
			}
		}
		if twins[kernel] == nil {
			name := kernel.Name + "$body"
			for taken[name] {
				name += "$"
			}
			twins[kernel], taken[name] = addPlainTwin(module, kernel, name), true
		}
		instr.Args = append(slices.Clone(instr.CallArgs()), twins[kernel].Address)
		instr.EditDetails().CallConv = ""
	})
}

// calledKernel returns the defined kernel that an instruction calls, perhaps through aliases, or nil.
func calledKernel(instr *ir.Value) *ir.Func {
	if instr.Op != ir.Call {
		return nil
	}
	callee := instr.Callee()
	for callee.Op == ir.GlobalAddr && callee.Global.Kind == ir.AliasKind {
		callee = callee.Global.Init
	}
	if callee.Op != ir.GlobalAddr || callee.Global.Func == nil || !callee.Global.Func.Kernel ||
		!callee.Global.IsDefined() {
		return nil
	}
	return callee.Global.Func
}

// addPlainTwin adds a function that shares a kernel's body, but not its promises
// about the launch: that is now the caller's.
func addPlainTwin(module *ir.Module, kernel *ir.Func, name string) *ir.Func {
	twin := new(*kernel)
	twin.Global = &ir.Global{
		Kind: ir.FunctionKind, Name: name, Index: int32(len(module.Globals)), Pos: kernel.Pos,
		Linkage: ir.Internal, DSOLocal: true, AddrSpace: kernel.AddrSpace, Type: kernel.Type, Func: twin,
	}
	twin.Address = new(*kernel.Address)
	twin.Address.Global = twin.Global
	twin.Kernel, twin.CallConv, twin.RequiredGroupSize, twin.Attrs = false, "", [3]uint32{}, ir.Attrs{}
	twin.LDSKernelID = nil
	for key, value := range kernel.Attrs {
		if !slices.Contains(launchAttributes, key) {
			twin.Attrs[key] = value
		}
	}
	module.Globals = append(module.Globals, twin.Global)
	return twin
}

var launchAttributes = []string{
	"amdgpu-flat-work-group-size", "amdgpu-max-num-workgroups", "uniform-work-group-size", "nvvm.maxntid",
	"nvvm.reqntid",
}
