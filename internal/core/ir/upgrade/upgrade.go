// Package upgrade brings a freshly parsed or imported module into the one form that later stages know.
//
// Afterwards every global has a name and an index, every value an ID, and every intrinsic a stem
// and one declaration for each signature it is called with. Older intrinsics have been rewritten
// as LLVM 22 rewrites them, and debug and convergence markers are gone. Metadata goes the same way for
// the reader and the importer: each hands over the nodes that are wanted, and they become fields of the IR.
//
// The module has not been verified yet, so a rewrite applies only to a call of exactly the shape
// that it expects. Anything else is left for the verifier to complain of.
package upgrade

import (
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

type upgrader struct {
	module   *ir.Module
	types    *ir.Types
	names    map[string]bool
	declared map[declarationKey]*ir.Func
	// plans is indexed by the Index of a global as the input has it.
	plans []plan

	call *ir.Value   // being rewritten
	out  []*ir.Value // the block so far
}

type declarationKey struct {
	stem string
	typ  *ir.Type
}

// plan is what to do with the calls to an intrinsic that have a given type.
type plan struct {
	typ     *ir.Type
	rewrite rewrite  // for an old form
	callee  *ir.Func // for a current one
}

// Module upgrades m in place. An intrinsic that was never declared comes in as a function with no Type.
func Module(m *ir.Module) {
	u := &upgrader{
		module:   m,
		types:    &m.Types,
		names:    make(map[string]bool, len(m.Globals)),
		declared: map[declarationKey]*ir.Func{},
		plans:    make([]plan, len(m.Globals)),
	}
	input := m.Globals
	m.Globals = make([]*ir.Global, 0, len(input))
	for i, g := range input {
		g.Index = int32(i)
		if g.Func == nil || u.keepFunction(g.Func) {
			m.Globals, u.names[g.Name] = append(m.Globals, g), true
		}
	}
	u.nameGlobals()
	for _, g := range input {
		if g.Func != nil {
			u.function(g.Func)
		}
	}
	for i, g := range m.Globals {
		g.Index = int32(i)
	}
}

// keepFunction fills in what follows from a function's name and convention, and reports whether it stays.
func (u *upgrader) keepFunction(f *ir.Func) bool {
	switch f.CallConv {
	case "amdgpu_kernel", "ptx_kernel", "spir_kernel":
		f.Kernel = true
	}
	intrinsic.Resolve(f, intrinsic.Stem(f.Name))
	if f.Intrinsic == "" || len(f.Blocks) > 0 {
		return f.Type != nil
	}
	if f.Type == nil || rewriteFor(f.Intrinsic, f.Type) != nil {
		return false
	}
	u.declared[declarationKey{f.Intrinsic, f.Type}] = f
	u.plans[f.Index] = plan{typ: f.Type, callee: f}
	return true
}

func (u *upgrader) nameGlobals() {
	unnamed := 0
	for _, g := range u.module.Globals {
		if bare, ok := strings.CutPrefix(g.Name, "\x01"); ok && bare != "" && !u.names[bare] {
			g.Name, u.names[bare] = bare, true // the prefix only says not to mangle the name
		}
		for g.Name == "" {
			unnamed++
			if name := "__unnamed_" + strconv.Itoa(unnamed); !u.names[name] {
				g.Name, u.names[name] = name, true
			}
		}
	}
}

func (u *upgrader) function(f *ir.Func) {
	id := int32(0)
	for _, param := range f.Params {
		param.ID, id = id, id+1
	}
	// Before atomics had metadata of their own, one attribute made these promises for a whole function.
	hasUnsafeAtomics := f.Attrs["amdgpu-unsafe-fp-atomics"] == "true"
	for _, b := range f.Blocks {
		u.block(b)
		for _, v := range b.Instrs {
			if hasUnsafeAtomics && v.Op == ir.AtomicRMW && v.RMW.IsFloat() {
				v.Flags |= ir.NoRemoteMemory | ir.NoFineGrainedMemory | ir.IgnoreDenormalMode
			}
			v.ID, id = id, id+1
		}
	}
	f.NumValues = id
}

func (u *upgrader) block(b *ir.Block) {
	changed := false
	for i, v := range b.Instrs {
		if rewrite := u.bind(v); rewrite != nil {
			if !changed {
				changed, u.out = true, append(u.out[:0], b.Instrs[:i]...)
			}
			u.apply(rewrite, v)
		} else if changed {
			u.out = append(u.out, v)
		}
	}
	if changed {
		b.Instrs = slices.Clone(u.out)
	}
}

// bind points a call to a current intrinsic at the declaration of its type. For an old one it returns the rewrite.
func (u *upgrader) bind(v *ir.Value) rewrite {
	if v.Op != ir.Call {
		return nil
	}
	f := v.CalledFunc()
	if f == nil || f.Intrinsic == "" {
		return nil
	}
	known := &u.plans[f.Index]
	if known.typ != v.Elem {
		*known = plan{typ: v.Elem, rewrite: rewriteFor(f.Intrinsic, v.Elem)}
		if known.rewrite == nil {
			u.call = v
			known.callee = u.declare(f.Intrinsic, f.Name, v.Elem)
		}
	}
	if known.rewrite == nil {
		v.Args[len(v.Args)-1] = known.callee.Address
	} else if !isMarker(f.Intrinsic) && !slices.EqualFunc(v.CallArgs(), v.Elem.Fields, hasType) {
		return nil
	}
	return known.rewrite
}

func hasType(v *ir.Value, t *ir.Type) bool { return v.Type == t }

// apply puts the rewrite's instructions in the call's place. The last one moves
// into the call's own Value, so that the users of the call need no change.
func (u *upgrader) apply(rewrite rewrite, call *ir.Value) {
	u.call = call
	start := len(u.out)
	if !rewrite(u, call.CallArgs()) {
		u.out = append(u.out[:start], call)
		return
	}
	if last := len(u.out) - 1; last >= start {
		u.out[last].Name = call.Name
		*call = *u.out[last]
		u.out[last] = call
	}
}

// declare returns the declaration of an intrinsic with this type, making it if need be.
func (u *upgrader) declare(stem, name string, typ *ir.Type) *ir.Func {
	key := declarationKey{stem, typ}
	if f := u.declared[key]; f != nil {
		return f
	}
	if u.names[name] {
		name = "llvm." + stem
		for _, t := range append([]*ir.Type{typ.Elem}, typ.Fields...) {
			if t.Kind != ir.VoidType {
				name += "." + intrinsic.Mangle(t)
			}
		}
		if u.names[name] {
			name += ".i" + strconv.Itoa(len(u.declared))
		}
	}
	g := &ir.Global{Kind: ir.FunctionKind, Name: name, Pos: u.call.Pos, Type: typ}
	g.Address = &ir.Value{Op: ir.GlobalAddr, ID: ir.NoID, Type: u.types.Pointer(0), Global: g}
	g.Func = &ir.Func{Global: g, ParamAttrs: make([]ir.ParamAttrs, len(typ.Fields)), NumValues: int32(len(typ.Fields))}
	intrinsic.Resolve(g.Func, stem)
	for i, t := range typ.Fields {
		g.Func.Params = append(g.Func.Params, &ir.Value{Op: ir.Param, ID: int32(i), Type: t, Name: strconv.Itoa(i)})
	}
	u.names[name], u.declared[key], u.module.Globals = true, g.Func, append(u.module.Globals, g)
	return g.Func
}
