package check

import (
	"fmt"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn"
	"minillc/internal/judge/sim/ptx"
)

// device is a simulator with its target's ABI.
type device interface {
	// symbol returns the name that a global has in the assembly, and its address.
	symbol(g *ir.Global) (name string, address uint64, ok bool)
	// holdsBuffers reports whether a kernel, or else a function, can be given a pointer into an address space.
	holdsBuffers(space uint32, kernel bool) bool
	// widensHalves reports whether half and bfloat arguments travel as float.
	widensHalves() bool
	// privateStart is the address of the private memory that a call is given.
	privateStart() uint64
	launch(t *trial, l sim.Launch, o sim.Options) error
	// call runs a function on the active lanes of a trial and returns each lane's result.
	call(t *trial, o sim.Options) ([]interp.Value, error)
}

func load(cpu string, module *ir.Module, assembly sim.Source, memory *sim.Memory) (device, interp.Target, error) {
	if gcn.Supports(cpu) {
		return loadGCN(cpu, module, assembly, memory)
	}
	if ptx.Supports(cpu) {
		return loadPTX(cpu, module, assembly, memory)
	}
	return nil, interp.Target{}, fmt.Errorf("unknown processor %q", cpu)
}

// externalVariables returns a source that defines the variables which the module only declares.
func externalVariables(module *ir.Module, layout *ir.Layout, header string,
	define func(g *ir.Global, size uint64) string) sim.Source {
	source := sim.Source{Name: "external variables", Text: header}
	for _, g := range module.Globals {
		declared := g.Kind == ir.VariableKind && !g.IsDefined() && g.Linkage != ir.ExternWeak
		if size := layout.Size(g.Type); declared && g.AddrSpace != interp.SharedSpace && size > 0 && size <= interp.MaxFootprint {
			source.Text += define(g, size)
		}
	}
	return source
}

// findSymbol tries the names that a global may have been given.
func findSymbol(program sim.Program, names ...string) (string, uint64, bool) {
	for _, name := range names {
		if address, ok := program.Symbol(name); ok {
			return name, address, true
		}
	}
	return "", 0, false
}

// extend gives the register that a signext or zeroext integer fills, and reports whether it is one.
func extend(bits, width uint32, attrs ir.ParamAttrs) (uint32, bool) {
	if attrs.Flags&ir.SignExt != 0 {
		return uint32(int32(bits<<(32-width)) >> (32 - width)), true
	}
	return bits << (32 - width) >> (32 - width), attrs.Flags&ir.ZeroExt != 0
}

// checkExtension checks the top dword of an integer result, which holds width bits of it.
func (t *trial) checkExtension(lane int, dword, width uint32) error {
	if extended, promised := extend(dword, width, t.RetAttrs); promised && extended != dword && t.want[lane][0].IsExact() {
		return t.disagreement(lane, "the result %#x is not extended from %d bits as its attribute promises",
			dword, width)
	}
	return nil
}
