package hsa

import (
	"regexp"
	"slices"
	"sync"

	"minillc/internal/core/ir"
	"minillc/internal/core/target"
)

// analysis is the part of a Function that only this package reads.
type analysis struct {
	callees  []*Function
	isCalled bool // or its address is taken
	// These hold for the function or any that it reaches.
	readsApertures, traps, reachesLDS, reachesUnknownCode bool

	ldsUses []*ir.Global // by its own body
	ownLDS  map[*ir.Global]uint64

	component int // in Program.components
	// visit numbers the function in a walk of the graph. lowest is the least number that it reaches.
	visit, lowest int
}

// isOpen reports whether a call of f may run code that this module does not hold.
func (f *Function) isOpen() bool {
	return f.Func == nil || !f.IsDefined() || !f.ODR && (f.Linkage == ir.Weak || f.Linkage == ir.LinkOnce)
}

// attrs is Attrs, which Program.anyTarget does not have.
func (f *Function) attrs() ir.Attrs {
	if f.Func == nil {
		return nil
	}
	return f.Attrs
}

func (f *Function) unseenInputs() Inputs { return MayNeed(f.attrs()) }

// callee returns the function that a call reaches: anyTarget if that is not known,
// and nil for an intrinsic or inline assembly.
func (p *Program) callee(call *ir.Value) *Function {
	switch target := call.Callee(); target.Op {
	case ir.InlineAsm:
		return nil
	case ir.GlobalAddr:
		if a := p.aliasees[target.Global.Index]; a.Global.Kind == ir.FunctionKind && a.Addend == 0 {
			return p.functions[a.Global.Index]
		}
	}
	return p.anyTarget
}

// scanner reads the bodies and the initialisers.
type scanner struct {
	*Program
	f *Function // nil in an initialiser
	// calledBy and usedBy hold, by ir.Global.Index, the last function that has listed a global.
	calledBy, usedBy []*Function
	isTaken          []bool
	err              error
}

func (p *Program) buildCallGraph() error {
	n := len(p.module.Globals)
	p.anyTarget = &Function{Number: -1}
	s := scanner{Program: p, calledBy: make([]*Function, n+1), usedBy: make([]*Function, n), isTaken: make([]bool, n)}
	for _, g := range p.module.Globals {
		if g.Kind == ir.VariableKind && isData(g) {
			s.constant(g.Init, g.Pos)
		}
	}
	for _, s.f = range p.Defined {
		for _, block := range s.f.Blocks {
			for _, v := range block.Instrs {
				s.instruction(v, block.Index == 0)
			}
		}
	}
	p.findComponents()
	p.propagate()
	return s.err
}

func (s *scanner) instruction(v *ir.Value, inEntry bool) {
	args := v.Args
	switch v.Op {
	case ir.Call:
		if s.call(v) != s.anyTarget {
			args = v.CallArgs()
		}
	case ir.Alloca:
		s.f.HasDynamicAlloca = s.f.HasDynamicAlloca || !inEntry || len(args) > 0 && args[0].Op != ir.ConstInt
		s.noteCast(s.f, target.PrivateSpace, v.Type.AddrSpace)
	case ir.AddrSpaceCast:
		s.cast(v)
	case ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg:
		if v.Ordering != ir.NotAtomic {
			s.noteAtomic(s.f, v)
		}
	}
	for _, arg := range v.Details().ExplicitUses {
		s.constant(arg, v.Pos)
	}
	for _, arg := range args {
		if arg.IsConstant() {
			s.constant(arg, v.Pos)
		}
	}
}

func (s *scanner) cast(v *ir.Value) {
	s.noteCast(s.f, v.Args[0].Type.Scalar().AddrSpace, v.Type.Scalar().AddrSpace)
}

var agprConstraint = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[,=&])a(,|$)|\{a[\d[]`) })

func (s *scanner) call(v *ir.Value) *Function {
	f, callee := s.f, s.callee(v)
	if callee == nil {
		if intrinsic := v.CalledFunc(); intrinsic != nil {
			s.noteIntrinsic(f, s.readsOf(intrinsic))
		}
		if assembly := v.Callee().Details().Asm; assembly != nil {
			f.NamesAGPRs = f.NamesAGPRs || agprConstraint().MatchString(assembly.Constraints)
		}
		return nil
	}
	f.HasCalls, callee.isCalled = true, true
	if callee.isOpen() {
		const promise = "amdgpu-no-flat-scratch-init"
		attrs := v.Details().Attrs
		f.Inputs |= callee.unseenInputs() & MayNeed(attrs) & MayNeed(f.Attrs)
		f.FlatScratch = f.FlatScratch || !f.Attrs.Has(promise) && !attrs.Has(promise) && !callee.attrs().Has(promise)
	}
	// The callee's copy of a byval argument is on the stack, whatever its pointer's type says.
	for i, attrs := range v.Details().ArgAttrs {
		if attrs.Flags&ir.ByVal != 0 {
			s.noteCast(f, target.PrivateSpace, v.Args[i].Type.AddrSpace)
		}
	}
	index := len(s.calledBy) - 1
	if callee != s.anyTarget {
		index = int(callee.Index)
	}
	if s.calledBy[index] != f {
		s.calledBy[index] = f
		f.callees = append(f.callees, callee)
	}
	return callee
}

func (s *scanner) constant(v *ir.Value, pos ir.Pos) {
	for _, arg := range v.Args {
		s.constant(arg, pos)
	}
	if v.Op == ir.AddrSpaceCast && s.f != nil {
		s.cast(v)
	}
	if v.Op != ir.GlobalAddr {
		return
	}
	switch g := s.aliasees[v.Global.Index].Global; {
	case g.Kind == ir.FunctionKind:
		if target := s.functions[g.Index]; target != nil && !target.Kernel && !s.isTaken[g.Index] {
			s.isTaken[g.Index], target.isCalled = true, true
			s.anyTarget.callees = append(s.anyTarget.callees, target)
		}
	case hasSymbol(g) || s.err != nil:
	case g.AddrSpace != target.SharedSpace:
		s.err = s.errorf(pos, "@%s is a variable in address space %d, which is not supported", g.Name, g.AddrSpace)
	case s.f == nil && g.Absolute != nil:
	case s.f == nil:
		s.err = s.errorf(pos, "an initialiser cannot hold the address of the LDS variable @%s, which differs between kernels", g.Name)
	case g.Init != nil && g.Init.Op != ir.ConstUndef && g.Init.Op != ir.ConstPoison && layout.Size(g.Type) > 0:
		s.err = s.errorf(g.Pos, "the LDS variable @%s cannot have an initialiser", g.Name)
	case s.usedBy[g.Index] != s.f:
		s.usedBy[g.Index] = s.f
		s.f.ldsUses, s.f.reachesLDS = append(s.f.ldsUses, g), true
	}
}

// findComponents is Tarjan's algorithm, with a stack of its own since call chains may be long.
func (p *Program) findComponents() {
	type frame struct {
		f    *Function
		next int
	}
	var path []frame
	var open []*Function
	visits := 0
	enter := func(f *Function) {
		visits++
		f.visit, f.lowest, f.component = visits, visits, -1
		path, open = append(path, frame{f: f}), append(open, f)
	}
	for _, root := range p.Defined {
		if root.visit == 0 {
			enter(root)
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			f := top.f
			if top.next < len(f.callees) {
				if callee := f.callees[top.next]; callee.visit == 0 {
					enter(callee)
				} else {
					if callee.component < 0 {
						f.lowest = min(f.lowest, callee.lowest)
					}
					top.next++
				}
				continue
			}
			path = path[:len(path)-1]
			if f.lowest == f.visit {
				first := len(open)
				for f.component < 0 {
					first--
					open[first].component = len(p.components)
				}
				p.components, open = append(p.components, slices.Clone(open[first:])), open[:first]
			}
		}
	}
}

// propagate gives each function the needs of those that it reaches.
func (p *Program) propagate() {
	for _, component := range p.components {
		var all Function
		for _, f := range component {
			all.inherit(f)
			for _, callee := range f.callees {
				all.inherit(callee)
				all.Recursive = all.Recursive || callee.component == f.component
				all.reachesUnknownCode = all.reachesUnknownCode || !callee.isFinal()
			}
		}
		for _, f := range component {
			f.inherit(&all)
			f.Recursive = all.Recursive
		}
	}
}

func (f *Function) inherit(from *Function) {
	f.Inputs |= from.Inputs &^ inputs(KernargPtr)
	f.FlatScratch = f.FlatScratch || from.FlatScratch
	f.readsApertures = f.readsApertures || from.readsApertures
	f.reachesUnknownCode = f.reachesUnknownCode || from.reachesUnknownCode
	f.traps = f.traps || from.traps
	f.reachesLDS = f.reachesLDS || from.reachesLDS
}
