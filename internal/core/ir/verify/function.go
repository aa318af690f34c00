package verify

import (
	"slices"
	"strings"

	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
)

// definition is where the value with some ID is defined.
type definition struct {
	value *ir.Value
	block int32
}

func (c *verifier) checkFunction(f *ir.Func) {
	c.function = f
	c.declaration(f.Global, len(f.Blocks) > 0)
	if len(f.Blocks) > 0 {
		c.signature(f)
		c.number(f)
		c.flow.build(f)
		for _, b := range f.Blocks {
			c.block(b)
		}
	} else {
		c.declaredType(f.Type)
		for _, attrs := range f.ParamAttrs {
			if attrs.Type != nil {
				c.measure(attrs.Type, 0)
			}
		}
	}
	c.function = nil
}

func (c *verifier) signature(f *ir.Func) {
	if strings.HasPrefix(f.Name, "llvm.") {
		c.fail("intrinsic '@%s' cannot be defined", f.Name)
	}
	if f.Linkage == ir.Common || f.Linkage == ir.Appending {
		c.fail("a function cannot have %s linkage", f.Linkage)
	}
	if result := f.Type.Elem; result.Kind != ir.VoidType {
		if f.CallConv == "amdgpu_kernel" || f.CallConv == "spir_kernel" {
			c.fail("a kernel must return void")
		}
		c.valueType(result)
		c.paramAttrs(f.RetAttrs, result)
	}
	for i, param := range f.Params {
		c.pos = param.Pos
		c.valueType(param.Type)
		c.paramAttrs(f.ParamAttrs[i], param.Type)
	}
}

// number records where each value is defined, and checks what the flow graph relies on.
func (c *verifier) number(f *ir.Func) {
	c.values = grow.Room(c.values[:0], int(f.NumValues))
	for _, param := range f.Params {
		c.values = append(c.values, definition{param, 0})
	}
	for _, b := range f.Blocks {
		c.pos = b.Pos
		if len(b.Instrs) == 0 || !b.Terminator().Op.IsTerminator() {
			c.fail("block '%%%s' does not end in a terminator", b.Name)
		}
		for _, v := range b.Instrs {
			c.values = append(c.values, definition{v, b.Index})
		}
		c.pos = b.Terminator().Pos
		if slices.Contains(b.Terminator().Blocks, f.Blocks[0]) {
			c.fail("the entry block cannot be branched to")
		}
	}
}

func (c *verifier) block(b *ir.Block) {
	for i, v := range b.Instrs {
		c.pos = v.Pos
		if v.Type.Kind != ir.VoidType {
			c.valueType(v.Type)
		}
		c.operands(v, b)
		c.operation(v)
		if v.Op == ir.Phi {
			if i > 0 && b.Instrs[i-1].Op != ir.Phi {
				c.fail("a phi must come before the other instructions of its block")
			}
			c.phiEdges(v, b)
		}
	}
}

func (c *verifier) operands(v *ir.Value, b *ir.Block) {
	args, callsIntrinsic := v.Args, false
	if v.Op == ir.Call {
		if f := v.CalledFunc(); f != nil {
			args, callsIntrinsic = v.CallArgs(), f.Intrinsic != ""
		}
	}
	for i, arg := range args {
		if arg.IsConstant() {
			if arg.Op != ir.Metadata || !callsIntrinsic {
				c.valueType(arg.Type)
				c.constant(arg, 0)
			}
			continue
		}
		if int(arg.ID) >= len(c.values) || c.values[arg.ID].value != arg {
			c.fail("'%%%s' is not a value of this function", arg.Name)
		}
		from, at := c.values[arg.ID].block, b.Index
		if v.Op == ir.Phi { // the use is at the end of the incoming block
			at = v.Blocks[i].Index
		}
		dominates := v.Op == ir.Phi || arg.ID < v.ID
		if from != at {
			dominates = c.flow.Dominates(from, at)
		}
		if !dominates && c.flow.Reachable(at) {
			c.fail("the definition of '%%%s' does not dominate this use", arg.Name)
		}
	}
}

// phiEdges checks that a phi has one entry for each edge into its block, and one value for each predecessor.
func (c *verifier) phiEdges(phi *ir.Value, b *ir.Block) {
	incoming, preds := c.flow.incoming, c.flow.Blocks[b.Index].Preds
	for _, pred := range preds {
		incoming[pred].edges++
		incoming[pred].entry = noEntry
	}
	for i, from := range phi.Blocks {
		state := &incoming[from.Index]
		state.edges--
		if state.edges < 0 {
			if slices.Contains(preds, from.Index) {
				c.fail("this phi has more entries for '%%%s' than there are edges from it", from.Name)
			}
			c.fail("'%%%s' is not a predecessor of '%%%s'", from.Name, b.Name)
		}
		if state.entry != noEntry && !sameValue(phi.Args[state.entry], phi.Args[i]) {
			c.fail("this phi has different values for '%%%s'", from.Name)
		}
		state.entry = int32(i)
	}
	for _, pred := range preds {
		if incoming[pred].edges > 0 {
			c.fail("this phi lacks an entry for the edge from '%%%s'", c.function.Blocks[pred].Name)
		}
	}
}

// sameValue looks into constants, since equal ones need not be shared.
func sameValue(a, b *ir.Value) bool {
	if a == b {
		return true
	}
	if !a.IsConstant() || !b.IsConstant() || a.Type != b.Type {
		return false
	}
	if isZero(a) && isZero(b) {
		return true
	}
	x, y := a.Details(), b.Details()
	return a.Op == b.Op && a.Bits == b.Bits && a.Name == b.Name && a.Global == b.Global && a.Elem == b.Elem &&
		a.Pred == b.Pred && (x.Big == nil || x.Big.Cmp(y.Big) == 0) &&
		slices.Equal(x.Indices, y.Indices) && slices.EqualFunc(a.Args, b.Args, sameValue)
}

func isZero(v *ir.Value) bool {
	switch v.Op {
	case ir.ConstInt, ir.ConstFloat:
		return v.Bits == 0 && v.More == nil
	case ir.ConstAggregate:
		return !slices.ContainsFunc(v.Args, func(element *ir.Value) bool { return !isZero(element) })
	}
	return v.Op == ir.ConstZero
}
