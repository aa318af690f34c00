// Package verify checks that a module is valid IR within the limits that package ir states.
//
// A module that passes has well-typed instructions and constants, phis that agree with their
// blocks' predecessors, and definitions that dominate their reachable uses. No value has an
// ir.OtherType, except metadata passed to an intrinsic. The time taken is linear in the module.
package verify

import (
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

type verifier struct {
	module *ir.Module
	types  *ir.Types
	pos    ir.Pos // of what is being checked

	measured   map[*ir.Type]*measure
	constants  map[*ir.Value]bool // those with operands that have been checked
	immediates map[*ir.Func]intrinsic.Immediates
	aliases    map[*ir.Global]int // the length of each one's chain

	function *ir.Func
	flow     flowGraph
	values   []definition // by ID
}

// Module checks m, whose values must be numbered. The error is an *ir.Error.
func Module(m *ir.Module) (err error) {
	c := &verifier{
		module:     m,
		types:      &m.Types,
		measured:   map[*ir.Type]*measure{},
		constants:  map[*ir.Value]bool{},
		immediates: map[*ir.Func]intrinsic.Immediates{},
		aliases:    map[*ir.Global]int{},
	}
	defer ir.CatchError(&err)
	for _, g := range m.Globals {
		c.pos = g.Pos
		c.demands(g)
		switch g.Kind {
		case ir.VariableKind:
			c.variable(g)
		case ir.AliasKind:
			c.alias(g)
		case ir.FunctionKind:
			c.checkFunction(g.Func)
		}
	}
	return nil
}

func (c *verifier) fail(format string, args ...any) {
	err := c.module.Source.Errorf(c.pos, format, args...)
	if c.pos == 0 && c.function != nil { // an imported module has no lines
		err.Message = "in @" + c.function.Name + ": " + err.Message
	}
	panic(err)
}

func (c *verifier) variable(g *ir.Global) {
	c.declaration(g, g.Init != nil)
	if g.Init == nil {
		c.measure(g.Type, 0)
		return
	}
	c.sized(g.Type)
	if !g.Init.IsConstant() || g.Init.Type != g.Type {
		c.fail("the initialiser of '@%s' must be a constant of type '%s'", g.Name, g.Type)
	}
	c.constant(g.Init, 0)
}

func (c *verifier) declaration(g *ir.Global, defined bool) {
	if !defined && g.Linkage != ir.External && g.Linkage != ir.ExternWeak {
		c.fail("'@%s' is only declared, so it cannot have %s linkage", g.Name, g.Linkage)
	}
	if defined && g.Linkage == ir.ExternWeak {
		c.fail("'@%s' is defined, so it cannot have extern_weak linkage", g.Name)
	}
	c.alignment(g.Align)
}

func (c *verifier) alignment(align uint64) {
	if align&(align-1) != 0 || align > ir.MaxAlign {
		c.fail("alignment %d is not a power of two up to 2^32", align)
	}
}

// following is the depth of an alias whose chain has not yet been followed to its end.
const following = -1

// alias follows the chain from g to the object that it names.
func (c *verifier) alias(g *ir.Global) {
	if !g.Init.IsConstant() || g.Init.Type.Kind != ir.PointerType {
		c.fail("an alias must stand for a constant pointer")
	}
	if g.Type.Kind == ir.FuncType {
		c.declaredType(g.Type)
	} else {
		c.measure(g.Type, 0)
	}
	var chain []*ir.Global
	target := g
	for target.Kind == ir.AliasKind && c.aliases[target] <= 0 {
		if c.aliases[target] == following {
			c.fail("alias '@%s' leads back to itself", target.Name)
		}
		c.aliases[target], chain = following, append(chain, target)
		base := target.Init
		for c.constant(base, 0); len(base.Args) > 0; {
			base = base.Args[0]
		}
		if base.Op != ir.GlobalAddr {
			c.fail("an alias of something other than a global is not supported")
		}
		target = base.Global
		if !target.IsDefined() {
			c.fail("alias '@%s' stands for '@%s', which is not defined", g.Name, target.Name)
		}
	}
	for i, alias := range chain {
		c.aliases[alias] = c.aliases[target] + len(chain) - i
	}
	if c.aliases[g] > ir.MaxNesting {
		c.fail("a chain of more than %d aliases is not supported", ir.MaxNesting)
	}
}

// constant checks what a constant is made of. Its own type has been checked.
func (c *verifier) constant(v *ir.Value, depth int) {
	if v.Op == ir.GlobalAddr && v.Global.Func != nil && strings.HasPrefix(v.Global.Name, "llvm.") {
		c.fail("intrinsic '@%s' can only be called", v.Global.Name)
	}
	if len(v.Args) == 0 || c.constants[v] {
		return
	}
	if depth >= ir.MaxNesting {
		c.fail("nesting deeper than %d levels is not supported", ir.MaxNesting)
	}
	if v.Op == ir.ConstAggregate && uint64(len(v.Args)) != v.Type.Count() {
		c.fail("a constant of type '%s' cannot have %d elements", v.Type, len(v.Args))
	}
	for i, arg := range v.Args {
		if !arg.IsConstant() {
			c.fail("'%%%s' is not a constant", arg.Name)
		}
		if v.Op == ir.ConstAggregate {
			c.expectType(arg, v.Type.Member(i), "an element")
		} else {
			c.valueType(arg.Type)
		}
		c.constant(arg, depth+1)
	}
	if v.Op != ir.ConstAggregate {
		c.operation(v)
	}
	c.constants[v] = true
}
