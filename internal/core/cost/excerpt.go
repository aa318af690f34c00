package cost

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/printer"
)

// excerpt writes instructions of some function as the text of a probe. Operands that come from
// outside become parameters, and plain constants stay.
type excerpt struct {
	copies             map[*ir.Value]*ir.Value
	params             []string
	body, declarations strings.Builder
	// members counts the types that have been spelled out, which named structs could make exponential.
	members int
}

const maxMembers = 1 << 16

// instructions prices a run of instructions, of which only the last has a result that is kept.
func (m Model) instructions(run ...*ir.Value) Estimate {
	e := excerpt{copies: map[*ir.Value]*ir.Value{}}
	var last *ir.Value
	for _, instr := range run {
		last = e.copyInstruction(instr)
		if e.members > maxMembers {
			return invalid
		}
		fmt.Fprintln(&e.body, printer.Instruction(last))
	}
	if len(last.Blocks) > 0 {
		e.writeSuccessors(last)
	}
	if last.Type.Kind == ir.VoidType {
		e.body.WriteString("ret void\n")
	} else {
		fmt.Fprintf(&e.body, "ret %s %%%s\n", last.Type, last.Name)
	}
	text := m.define(last.Type.String(), e.params, e.body.String()) + e.declarations.String()
	return m.measure(text, func() string { return text }, nil)
}

// define spells a probe's function.
func (m Model) define(result string, params []string, body string) string {
	var attributes string
	for i, value := range m.mode {
		if value != "" {
			attributes += ir.QuoteString(modeAttributes[i]) + "=" + ir.QuoteString(value) + " "
		}
	}
	return "define " + result + " @probe(" + strings.Join(params, ", ") + ") " + attributes + "{\nentry:\n" +
		body + "}\n"
}

func (e *excerpt) copyInstruction(instr *ir.Value) *ir.Value {
	c := new(*instr)
	c.Type, c.Elem, c.Flags = e.literal(c.Type), e.literal(c.Elem), c.Flags&^(ir.Tail|ir.MustTail)
	c.Args, c.Blocks = slices.Clone(c.Args), slices.Clone(c.Blocks)
	for i, arg := range c.Args {
		if instr.Op == ir.Call && i == len(c.Args)-1 && instr.CalledFunc() != nil {
			c.Args[i] = e.declare(instr.CalledFunc(), c.Elem)
		} else {
			c.Args[i] = e.copyOperand(arg,
				instr.Op == ir.InsertElement && i == 0 || instr.Op == ir.ShuffleVector && i == 1)
		}
	}
	for i, block := range c.Blocks {
		c.Blocks[i] = &ir.Block{Name: "to" + strconv.Itoa(slices.Index(instr.Blocks, block))}
	}
	if c.More != nil {
		c.More = new(*c.More)
		c.More.ArgAttrs = slices.Clone(c.More.ArgAttrs)
		for i := range c.More.ArgAttrs {
			c.More.ArgAttrs[i].Type = e.literal(c.More.ArgAttrs[i].Type)
		}
	}
	c.Name, e.copies[instr] = "r"+strconv.Itoa(len(e.copies)), c
	return c
}

// copyOperand takes undef for any value, as files of costs use it, except where it stands for no lanes at all.
func (e *excerpt) copyOperand(v *ir.Value, keepsUndef bool) *ir.Value {
	switch {
	case isUndef(v) && keepsUndef, !isUndef(v) && isPlainConstant(v):
		return v
	case isUndef(v) || e.copies[v] == nil:
		param := &ir.Value{Op: ir.Param, Type: e.literal(v.Type), Name: "p" + strconv.Itoa(len(e.params))}
		e.copies[v] = param
		if e.members <= maxMembers {
			e.params = append(e.params, fmt.Sprintf("%s %%%s", param.Type, param.Name))
		}
	}
	return e.copies[v]
}

func isUndef(v *ir.Value) bool { return v.Op == ir.ConstUndef || v.Op == ir.ConstPoison }

// isPlainConstant reports whether v is a scalar or a vector that names no global.
func isPlainConstant(v *ir.Value) bool {
	switch v.Op {
	case ir.ConstInt, ir.ConstFloat, ir.ConstUndef, ir.ConstPoison, ir.Metadata:
		return true
	case ir.ConstZero, ir.ConstAggregate:
		return !v.Type.IsAggregate() &&
			!slices.ContainsFunc(v.Args, func(lane *ir.Value) bool { return !isPlainConstant(lane) })
	}
	return false
}

// declare returns the probe's own declaration of a callee.
func (e *excerpt) declare(callee *ir.Func, t *ir.Type) *ir.Value {
	name := "callee"
	if !callee.IsDefined() && callee.Name != "probe" {
		name = callee.Name // a target may know it
	}
	if e.members <= maxMembers {
		_, params, _ := strings.Cut(t.String(), t.Elem.String()+" ")
		declaration := fmt.Sprintf("declare %s @%s%s\n", t.Elem, ir.QuoteString(name), params)
		if !strings.Contains(e.declarations.String(), declaration) {
			e.declarations.WriteString(declaration)
		}
	}
	return &ir.Value{
		Op: ir.GlobalAddr, ID: ir.NoID, Type: &ir.Type{Kind: ir.PointerType}, Global: &ir.Global{Name: name},
	}
}

// literal returns a type with its named structs spelled out.
func (e *excerpt) literal(t *ir.Type) *ir.Type {
	e.members++
	if t == nil || e.members > maxMembers || !t.IsAggregate() && t.Kind != ir.FuncType {
		return t
	}
	c := new(*t)
	c.Name, c.Elem, c.Fields = "", e.literal(t.Elem), slices.Clone(t.Fields)
	for i, field := range c.Fields {
		c.Fields[i] = e.literal(field)
	}
	return c
}

// writeSuccessors gives a branch's targets an effect that takes no instruction, so that it has to stay.
// The last of two is where they meet again, as after an if with no else.
func (e *excerpt) writeSuccessors(branch *ir.Value) {
	for i, block := range branch.Blocks {
		if block.Name != "to"+strconv.Itoa(i) {
			continue
		}
		fmt.Fprintf(&e.body, "%s:\n", block.Name)
		if branch.Op != ir.CondBr || i == 0 {
			e.body.WriteString("call void asm sideeffect \"\", \"\"()\n")
		}
		e.body.WriteString("br label %join\n")
	}
	e.body.WriteString("join:\n")
}
