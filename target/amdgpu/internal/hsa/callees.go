package hsa

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/regalloc"
)

// A caller may keep a value in any VGPR that its callees leave alone, if they are compiled first.

// CalleesFirst lists the functions that have code, each after those that Prerequisites names.
func (p *Program) CalleesFirst() (order []*ir.Func) {
	for _, component := range p.components {
		for _, f := range component {
			if f.Number >= 0 {
				order = append(order, f.Func)
			}
		}
	}
	return order
}

// Prerequisites lists the functions whose code CalleeVGPRs reads.
func (p *Program) Prerequisites(fn *ir.Func) (callees []*ir.Func) {
	f := p.Function(fn)
	if f.reachesUnknownCode {
		return nil
	}
	for _, callee := range f.callees {
		if callee.component == f.component {
			continue
		}
		for _, member := range p.components[callee.component] {
			callees = append(callees, member.Func)
		}
	}
	return callees
}

// CalleeVGPRs returns the VGPRs that a function's prerequisites touch, and whether its calls can touch no others.
func (p *Program) CalleeVGPRs(f *Function, code []Code) (touched regalloc.RegSet, isAll bool) {
	for _, callee := range p.Prerequisites(f.Func) {
		touched.AddAll(&code[p.Function(callee).Number].Touched)
	}
	return touched, !f.reachesUnknownCode && !f.Recursive
}

// isFinal reports whether the module has the code that a call of f will run after linking.
func (f *Function) isFinal() bool {
	return f.Number >= 0 && !f.Kernel && (f.IsLocal() || f.Linkage == ir.External)
}
