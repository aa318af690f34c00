package ptx

import (
	"math/bits"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/fp"
	"minillc/internal/judge/sim/ptx/syntax"
)

const functionSpacing = 16

// unit is one source file and the names that it sees.
type unit struct {
	*syntax.Module
	symbols map[string]*symbol
}

func (u *unit) fail(line int, kind sim.FaultKind, format string, args ...any) {
	panic(sim.Position{File: u.File, Line: line}.Fault(kind, format, args...))
}

// symbol is a function or a variable declared outside functions.
type symbol struct {
	linkage  syntax.Linkage
	space    syntax.Space // Generic for a function
	address  uint64       // in that space
	function *function
	data     []byte // of a variable in global or constant memory
}

// link gives every name one definition, then fills in variables and decodes functions.
func (p *Program) link() {
	initialised := map[*syntax.Variable]*symbol{}
	for _, u := range p.units {
		for _, v := range u.Variables {
			if v.Linkage != syntax.Extern {
				initialised[v] = p.allocate(u, v)
				p.define(u, v.Line, v.Name, initialised[v])
			}
		}
		for _, f := range u.Functions {
			if f.Body != nil {
				p.define(u, f.Line, f.Name, p.addFunction(u, f))
			}
		}
		for _, alias := range u.Aliases {
			p.defineAlias(u, alias)
		}
	}
	for _, u := range p.units {
		p.importSymbols(u)
		for _, v := range u.Variables {
			if s := initialised[v]; s != nil {
				p.initialise(u, v, s.data)
			}
		}
	}
	for _, fn := range p.functions {
		if fn.Body != nil {
			p.decode(fn)
		}
	}
}

func (p *Program) define(u *unit, line int, name string, s *symbol) {
	earlier := p.exported[name]
	if u.symbols[name] != nil || earlier != nil && earlier.linkage == syntax.Visible && s.linkage == syntax.Visible {
		u.fail(line, sim.Malformed, "%s is defined twice", name)
	}
	u.symbols[name] = s
	if s.linkage >= syntax.Weak && (earlier == nil || earlier.linkage < s.linkage) {
		p.exported[name] = s
	}
}

// defineAlias gives an alias the linkage of its own declaration.
func (p *Program) defineAlias(u *unit, alias syntax.Alias) {
	target := u.symbols[alias.Target]
	if target == nil || target.function == nil {
		u.fail(alias.Line, sim.Malformed, "%s is not a function defined in this file", alias.Target)
	}
	s := *target
	for _, f := range u.Functions {
		if f.Name == alias.Name {
			s.linkage = f.Linkage
		}
	}
	p.define(u, alias.Line, alias.Name, &s)
}

// importSymbols binds a file's declarations and weak definitions to the definitions that won.
func (p *Program) importSymbols(u *unit) {
	for name, s := range u.symbols {
		if s.linkage == syntax.Weak {
			u.symbols[name] = p.exported[name]
		}
	}
	bind := func(name string, missing func() *symbol) {
		if u.symbols[name] == nil {
			if p.exported[name] == nil {
				p.exported[name] = missing()
			}
			u.symbols[name] = p.exported[name]
		}
	}
	for _, f := range u.Functions {
		bind(f.Name, func() *symbol { return p.addFunction(u, f) })
	}
	for _, v := range u.Variables {
		bind(v.Name, func() *symbol {
			if v.Space == syntax.Shared {
				return &symbol{space: v.Space, address: DynamicSharedAddress}
			}
			empty := *v
			empty.Name, empty.Size = v.Name+", which no file defines", 0
			return p.allocate(u, &empty)
		})
	}
}

func (p *Program) addFunction(u *unit, f *syntax.Function) *symbol {
	fn := &function{Function: f, unit: u}
	if f.Body == nil {
		fn.builtin = builtins[f.Name]
	}
	address := p.code.Address + functionSpacing*uint64(len(p.functions))
	p.functions = append(p.functions, fn)
	return &symbol{linkage: f.Linkage, address: address, function: fn}
}

// functionAt gives the function with an address, or nil.
func (p *Program) functionAt(address uint64) *function {
	offset := address - p.code.Address
	if offset%functionSpacing != 0 || offset/functionSpacing >= uint64(len(p.functions)) {
		return nil
	}
	return p.functions[offset/functionSpacing]
}

// allocate places a global, constant or shared variable.
func (p *Program) allocate(u *unit, v *syntax.Variable) *symbol {
	s := &symbol{linkage: v.Linkage, space: v.Space}
	switch v.Space {
	case syntax.Shared:
		shared := layout{end: staticSharedStart}
		if n := len(p.shared); n > 0 {
			shared.end = p.shared[n-1].end()
		}
		s.address = shared.place(v)
		if shared.end > windowSize {
			u.fail(v.Line, sim.Unsupported, "%s does not fit in shared memory", v.Name)
		}
		p.shared = append(p.shared, object{v.Name, s.address, v.Size})
	case syntax.Global, syntax.Const:
		s.data = make([]byte, v.Size)
		region := p.memory.Allocate(v.Name, s.data, 2*v.Align)
		region.Address += v.Align // no better aligned than it asks to be
		region.ReadOnly = v.Space == syntax.Const
		s.address = region.Address
		if v.Space == syntax.Const {
			bank := layout{end: constantStart}
			if n := len(p.constants); n > 0 {
				bank.end = p.constants[n-1].end()
			}
			s.address = bank.place(v)
			p.constants = append(p.constants, constantVariable{object{v.Name, s.address, v.Size}, region.Address})
		}
	default:
		u.fail(v.Line, sim.Unsupported, "a .%v variable outside a function is not modelled", v.Space)
	}
	return s
}

func (p *Program) initialise(u *unit, v *syntax.Variable, data []byte) {
	size := v.Type.Size()
	for i, value := range v.Init {
		pattern := literalBits(value, v.Type)
		if value.Name != "" {
			s := u.symbols[value.Name]
			if s == nil {
				u.fail(v.Line, sim.Malformed, "%s is not declared", value.Name)
			}
			pattern += s.address
			if value.Generic {
				pattern = p.toGeneric(s.space, pattern)
			}
		}
		if value.Mask != 0 {
			pattern = pattern & value.Mask >> bits.TrailingZeros64(value.Mask)
		}
		putBits(data[uint64(i)*size:][:min(size, 8)], pattern)
	}
}

// literalBits is a constant as a value of type t: a floating-point literal takes the width of its use.
func literalBits(value syntax.Value, t syntax.Type) uint64 {
	switch {
	case value.FloatBits == 64 && t == syntax.F32:
		return fp.F32.Convert(fp.F64, value.Bits, fp.NearestEven)
	case value.FloatBits == 32 && t == syntax.F64:
		return fp.F64.Convert(fp.F32, value.Bits, fp.NearestEven)
	}
	return value.Bits
}
