package cost

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/core/target"
	"minillc/lower"
)

// Instruction is one machine instruction of a probe, priced by its target.
type Instruction struct {
	// Size is more than 1 for an instruction that stands for several.
	Size Cost
	// Issue is how long it keeps its unit busy, and Delay how much longer its results take.
	Issue, Delay Cost
	// Writes and Reads name registers, in any numbering.
	Writes, Reads []int
}

// estimate issues the instructions in order, each as soon as its sources are ready.
func estimate(code []Instruction) (e Estimate) {
	var clock Cost
	ready := map[int]Cost{}
	for _, in := range code {
		for _, register := range in.Reads {
			clock = max(clock, ready[register])
		}
		clock += in.Issue
		for _, register := range in.Writes {
			ready[register] = clock + in.Delay
		}
		e = Estimate{e.Throughput + in.Issue, max(e.Latency, clock+in.Delay), e.CodeSize + in.Size}
	}
	return e
}

// Probe is a module that defines one function, whose whole code is the thing to be priced.
type Probe struct {
	Module *ir.Module

	description *target.Description
	operation   *operationKey // made in the DAG, if the function's body is empty
}

// measure compiles a probe, unless one with the same key has been. No lock is held meanwhile,
// since the passes that compile it ask the model too.
func (m Model) measure(key any, text func() string, operation *operationKey) Estimate {
	if known, ok := m.measured.Load(key); ok {
		return known.(Estimate)
	}
	result := invalid
	if module, err := reader.Read("probe", text()); err == nil {
		if code, err := m.Compile(&Probe{module, m.Description, operation}); err == nil {
			result = estimate(code)
		}
	}
	m.measured.Store(key, result)
	return result
}

// Registers stands in for a calling convention, whose own work is no part of an operation's cost.
type Registers interface {
	// Input returns a new value of a legal type. Nothing is known of it, and it differs between lanes.
	Input(t dag.Type) dag.Value
	// Return keeps values of legal types alive, and ends the function.
	Return(outputs []dag.Value)
}

// ABI returns the target's ABI with the probe's parameters and results in registers, in the parts
// that the type legaliser gives them.
func (p *Probe) ABI(g *dag.Graph, abi target.ABI, registers Registers) target.ABI {
	return &probeABI{abi, p, g, registers}
}

type probeABI struct {
	target.ABI
	probe     *Probe
	g         *dag.Graph
	registers Registers
}

func (a *probeABI) Params() []target.Leaves {
	layout, params := a.probe.description.Layout, make([]target.Leaves, len(a.g.Func.Params))
	for i, param := range a.g.Func.Params {
		lower.EachLeaf(layout, param.Type, 0, func(leaf *ir.Type, _ uint64) {
			params[i] = append(params[i], a.input(lower.TypeOf(layout, leaf)))
		})
	}
	return params
}

func (a *probeABI) Return(result target.Leaves) {
	if key := a.probe.operation; key != nil {
		result = target.Leaves{key.build(a.g, a.input)}
	}
	var outputs []dag.Value
	for _, leaf := range result {
		outputs = a.appendParts(outputs, leaf)
	}
	a.registers.Return(outputs)
}

func (a *probeABI) input(t dag.Type) dag.Value {
	g := a.g
	action, part, count := lower.TypeAction(a.probe.description, t)
	switch action {
	case lower.Legal:
		return a.registers.Input(t)
	case lower.Promote:
		return g.Node(dag.Trunc, t, a.input(part))
	}
	var elements []dag.Value
	for range count {
		elements = append(elements, lower.Elements(g, a.input(part))...)
	}
	if action == lower.Expand {
		return g.Node(dag.Bitcast, t, g.Vector(elements...))
	}
	return g.Vector(elements[:t.Lanes()]...)
}

func (a *probeABI) appendParts(parts []dag.Value, v dag.Value) []dag.Value {
	g := a.g
	action, part, count := lower.TypeAction(a.probe.description, g.Type(v))
	switch action {
	case lower.Legal:
		return append(parts, v)
	case lower.Promote:
		parts = a.appendParts(parts, g.Node(dag.AnyExt, part, v))
		if last := &parts[len(parts)-1]; part.Bits()-g.Type(v).Bits() >= 32 {
			*last = g.Node(dag.Trunc, dag.I32, *last) // nothing needs the top dword
		}
		return parts
	case lower.Expand:
		v = g.Node(dag.Bitcast, part.Vector(count), v)
	}
	elements := append(lower.Elements(g, v), g.Undef(part.Elem()))
	for i := range count {
		parts = a.appendParts(parts, g.Vector(elements[i*part.Lanes():][:part.Lanes()]...))
	}
	return parts
}
