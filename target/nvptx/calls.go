package nvptx

import (
	"cmp"
	"slices"
	"strconv"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/lower"
)

// call describes a Call node. Its operands are the pieces of each argument, and then the address
// to call if there is no callee.
type call struct {
	callee *ir.Global
	args   []transfer
	result transfer
}

// directCallee returns the function to name in a call, or nil. ptxas checks a direct call against
// the declaration, so one that does not fit it goes through a pointer.
func (f *function) directCallee(instr *ir.Value) *ir.Func {
	if instr.Callee().Op != ir.GlobalAddr {
		return nil
	}
	s := &f.module.symbols[instr.Callee().Global.Index]
	if s.home == nil || s.home.Kind != ir.FunctionKind || s.offset != 0 {
		return nil
	}
	callee := s.home.Func
	if callee.Kernel {
		f.Graph.Refuse("calling the kernel @%s, which this module does not define, is not supported", s.home.Name)
	}
	if callee.Type != instr.Elem {
		return nil
	}
	for i, declared := range callee.ParamAttrs {
		if attrs := instr.ArgAttrs(i); (attrs.Flags|declared.Flags)&ir.ByVal != 0 &&
			(attrs.Flags&declared.Flags&ir.ByVal == 0 || f.layout.Size(attrs.Type) != f.layout.Size(declared.Type)) {
			return nil
		}
	}
	return callee
}

// Call builds a call.
func (f *function) Call(site target.CallSite) target.Leaves {
	g, instr := &f.Graph, site.Instr
	if instr.Flags&ir.MustTail != 0 {
		g.Refuse("musttail is not supported: PTX has no call that reuses the caller's frame")
	}
	c, callee, resultAttrs := call{}, f.directCallee(instr), instr.Details().RetAttrs
	if callee != nil {
		c.callee, resultAttrs = callee.Global, callee.RetAttrs
	}
	var operands []dag.Value
	for i, arg := range instr.CallArgs() {
		attrs := instr.ArgAttrs(i)
		s := slotFor(f.layout, arg.Type, attrs, false)
		if callee != nil {
			s = slotFor(f.layout, arg.Type, callee.ParamAttrs[i], false)
			attrs.Flags = attrs.Flags | callee.ParamAttrs[i].Flags
		}
		x, values := f.argument(arg.Type, attrs, s, site.Args[i])
		c.args, operands = append(c.args, x), append(operands, values...)
	}
	if callee == nil {
		if site.Callee == dag.None {
			site.Callee, _ = f.Address(instr.Callee().Global)
		}
		operands = append(operands, site.Callee)
	}
	c.result = resultTransfer(f.layout, instr.Type, resultAttrs)
	node := g.Make(dag.Call, dag.Void, 0, uint64(len(f.calls)), operands...)
	f.calls = append(f.calls, c)
	return c.result.unpack(g, instr.Type, resultAttrs, appendResults(nil, g, node, c.result.pieces))
}

func (f *function) argument(t *ir.Type, attrs ir.ParamAttrs, s slot, leaves target.Leaves) (transfer, []dag.Value) {
	g := &f.Graph
	if attrs.Flags&ir.ByVal == 0 {
		x := transferOf(f.layout, t, s)
		return x, x.pack(g, t, attrs, leaves)
	}
	address, space := leaves[0], t.AddrSpace
	if space == target.FlatSpace && g.Op(address) == dag.AddrCast {
		address, space = g.Arg(address, 0), mem.Cast(g.At(address).Aux).From()
	}
	access := mem.NewAccess(space, min(cmp.Or(attrs.Align, f.layout.Align(attrs.Type)), s.align))
	pieces, values := loadBytes(g, access, address, f.layout.Size(attrs.Type))
	for i, piece := range pieces {
		values[i] = g.Node(dag.AnyExt, registerType(piece), values[i])
	}
	return transfer{slot: s, pieces: pieces}, values
}

func (p *printer) call(v dag.Value) {
	c, args := &p.f.calls[p.g.At(v).Aux], p.g.Args(v)
	var address operand
	if c.callee == nil {
		address = p.inRegister(args[len(args)-1])
	}
	p.write("\t{\n")
	for i, arg := range c.args {
		p.write("\t")
		p.text = append(arg.appendDeclaration(p.text, "param"+strconv.Itoa(i)), ";\n"...)
	}
	if c.result.size > 0 {
		p.write("\t")
		p.text = append(c.result.appendDeclaration(p.text, "retval0"), ";\n"...)
	}
	for i, arg := range c.args {
		p.storeParam("param"+strconv.Itoa(i), arg, args)
		args = args[len(arg.pieces):]
	}
	prototype := ""
	if c.callee == nil {
		prototype = "$prototype" + strconv.Itoa(int(v))
		p.prototype(prototype, c)
		p.write("\tcall ")
	} else {
		p.write("\tcall.uni ")
	}
	if c.result.size > 0 {
		p.write("(retval0), ")
	}
	if c.callee == nil {
		p.operand(address)
	} else {
		p.symbol(c.callee)
	}
	p.write(", (")
	for i := range c.args {
		p.write(separator(i), "param", strconv.Itoa(i))
	}
	p.write(")")
	if prototype != "" {
		p.write(", ", prototype)
	}
	p.write(";\n")
	results := p.defineResults(v, len(c.result.pieces), func(i int) dag.Type {
		return registerType(c.result.pieces[i])
	})
	for rest := c.result.pieces; len(rest) > 0; {
		count := widestAccess(rest, c.result.align)
		p.loadParam("retval0", rest[:count], results[:count])
		rest, results = rest[count:], results[count:]
	}
	p.write("\t}\n")
}

func (p *printer) prototype(name string, c *call) {
	p.write("\t", name, " : .callprototype (")
	if c.result.size > 0 {
		p.text = c.result.appendDeclaration(p.text, "_")
	}
	p.write(") _ (")
	for i, arg := range c.args {
		p.write(separator(i))
		p.text = arg.appendDeclaration(p.text, "_")
	}
	p.write(");\n")
}

// storeParam stores the first of the values, one for each piece.
func (p *printer) storeParam(name string, x transfer, values []dag.Value) {
	for rest := x.pieces; len(rest) > 0; {
		count := widestAccess(rest, x.align)
		if !slices.ContainsFunc(values[:count], func(v dag.Value) bool { return p.g.Op(v) != dag.Undef }) {
			rest, values = rest[count:], values[count:]
			continue
		}
		var data [4]operand
		for i := range count {
			data[i] = p.asBits(values[i])
		}
		p.write("\tst.param", vectorSuffix(count), bitsSuffix(rest[0].Type.Bytes()), " \t[", name, "+")
		p.number(int64(rest[0].Offset))
		p.write("], ")
		p.list(data[:count])
		p.write(";\n")
		rest, values = rest[count:], values[count:]
	}
}

func (p *printer) loadParam(name string, pieces []lower.Piece, into []operand) {
	p.write("\tld.param", vectorSuffix(len(pieces)), bitsSuffix(pieces[0].Type.Bytes()), " \t")
	p.list(into)
	p.write(", [", name)
	p.offset(int64(pieces[0].Offset))
	p.write("];\n")
}
