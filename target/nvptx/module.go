package nvptx

import (
	"slices"
	"strings"
	"sync/atomic"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/internal/core/target"
)

// module is what the functions of one module share.
type module struct {
	*ir.Module // the input, and the copies of functions that PTX needs
	*machine
	warn      func(string)
	symbols   []symbol    // by Index
	variables []*variable // in the order of the output
}

// symbol is a global, as the output has it. While functions compile, each writes only its own.
type symbol struct {
	name string
	// home and offset are the variable or function that it stands for: itself, unless it is an alias.
	// There is none for an intrinsic or for LLVM's own variables.
	home    *ir.Global
	offset  int64
	isAlias bool // it is printed with .alias
	// isForcedOut marks an internal variable that is exported under a name of its
	// own, since only .extern declares ahead.
	isForcedOut bool
	intrinsic   *resolvedIntrinsic
	number      int // among the defined functions
	referenced  atomic.Bool

	text []byte
	ptx  version // that the text needs

	mentions   []*ir.Global // that its text or initialiser names
	frameBytes uint64
}

func (s *symbol) uses(subtarget *subtarget, wanted feature) bool {
	if !subtarget.has(wanted) {
		return false
	}
	s.ptx = max(s.ptx, wanted.ptx)
	return true
}

func (m *module) dataTarget() obj.Target { return obj.Target{Layout: m.layout} }

func newModule(source *ir.Module, machine *machine, warn func(string)) *module {
	m := &module{Module: new(*source), machine: machine, warn: warn}
	m.Globals = slices.Clip(m.Globals)
	// An alias may get a copy. With room for them, pointers to symbols stay good.
	m.symbols = make([]symbol, len(m.Globals), 2*len(m.Globals))
	for _, global := range source.Globals {
		s := &m.symbols[global.Index]
		switch {
		case global.Kind == ir.FunctionKind && global.Func.Intrinsic != "":
			s.intrinsic = resolveIntrinsic(m.layout, global.Func)
		case global.Kind == ir.AliasKind:
			m.resolveAlias(global)
		case !m.isForLLVM(global):
			s.home = global
		}
	}
	m.variables = m.orderVariables()
	m.nameSymbols()
	defined := 0
	for _, global := range m.Globals {
		if global.Kind == ir.FunctionKind && global.IsDefined() {
			s := &m.symbols[global.Index]
			s.number, s.ptx = defined, max(s.ptx, m.versionAskedBy(global.Func))
			defined++
		}
	}
	return m
}

func (m *module) refuse(global *ir.Global, format string, args ...any) {
	panic(m.Source.Errorf(global.Pos, format, args...))
}

func (m *module) warnf(global *ir.Global, format string, args ...any) {
	if m.warn != nil {
		m.warn(m.Source.Warningf(global.Pos, format, args...))
	}
}

// isForLLVM reports whether a variable only tells LLVM's optimisers something.
func (m *module) isForLLVM(global *ir.Global) bool {
	return global.Kind == ir.VariableKind &&
		(strings.HasPrefix(global.Name, "llvm.") || global.Section == "llvm.metadata")
}

// homeSpace is where a global lies. A variable in the flat space is put in global memory.
func homeSpace(global *ir.Global) uint32 {
	if global.Kind == ir.VariableKind && global.AddrSpace == target.FlatSpace {
		return target.GlobalSpace
	}
	return global.AddrSpace
}

// resolveAlias makes uses of an alias go to what it names. PTX can export another name only for a
// plain function that is not weak, so any other function is copied under the alias's name.
func (m *module) resolveAlias(alias *ir.Global) {
	address, err := m.dataTarget().Aliasee(m.Source, alias)
	if err != nil {
		panic(err)
	}
	s, home := &m.symbols[alias.Index], address.Global
	s.home, s.offset = home, address.Addend
	switch {
	case home.Kind != ir.FunctionKind || s.offset != 0 || !home.IsDefined():
		if !alias.IsLocal() {
			m.warnf(alias, "PTX has aliases only of functions, so other modules cannot name @%s", alias.Name)
		}
	case !home.Func.Kernel && !isWeak(home) && !isWeak(alias) && s.uses(&m.subtarget, hasAliases):
		s.isAlias = true
	case isWeak(alias):
		s.home = m.copyFunction(home.Func, alias.Name, alias.Linkage).Global
	case !alias.IsLocal():
		m.copyFunction(home.Func, alias.Name, alias.Linkage)
	}
}

func isWeak(global *ir.Global) bool { return !global.IsLocal() && global.Linkage != ir.External }

// copyFunction adds a function that shares another's body.
func (m *module) copyFunction(fn *ir.Func, name string, linkage ir.Linkage) *ir.Func {
	twin := new(*fn)
	twin.Global = new(*fn.Global)
	twin.Name, twin.Linkage, twin.Index, twin.Func = name, linkage, int32(len(m.Globals)), twin
	m.Globals = append(m.Globals, twin.Global)
	m.symbols = append(m.symbols, symbol{})
	m.symbols[twin.Index].home = twin.Global
	return twin
}

// print joins the header, the declarations, the variables and the functions' text.
func (m *module) print() []byte {
	variables := m.printVariables()
	ptx, size := m.subtarget.ptx, len(variables)
	for i := range m.symbols {
		ptx, size = max(ptx, m.symbols[i].ptx), size+len(m.symbols[i].text)
	}
	if m.pinned {
		ptx = m.limit
	}
	out := append(make([]byte, 0, size+size/8+256),
		"//\n// Generated by minillc\n//\n\n.version "+ptx.String()+"\n.target "+m.name+"\n.address_size 64\n\n"...)
	out = obj.AppendFiles(out, m.Source.Files)
	for _, line := range m.Asm {
		out = append(append(out, line...), '\n')
	}
	var aliases []byte
	for _, global := range m.Globals {
		switch s := &m.symbols[global.Index]; {
		case s.isAlias:
			twin := *s.home.Func
			twin.Global = new(*s.home)
			twin.Index, twin.Linkage, twin.Func = global.Index, global.Linkage, &twin
			out = append(m.appendSignature(out, &twin), ";\n"...)
			aliases = append(aliases, ".alias "+s.name+", "+m.symbols[s.home.Index].name+";\n"...)
		case global.Kind == ir.FunctionKind && s.referenced.Load():
			out = append(m.appendSignature(out, global.Func), ";\n"...)
		}
	}
	out = append(out, variables...)
	for i := range m.symbols {
		out = append(out, m.symbols[i].text...)
	}
	return append(out, aliases...)
}
