package nvptx

import (
	"slices"
	"strconv"
	"strings"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/obj"
	"minillc/internal/core/target"
)

// frameName is the .local array that holds a function's allocas.
const frameName = "__local_depot"

// printer writes one function's body. Its storage is reused.
type printer struct {
	f     *function
	g     *dag.Graph
	text  []byte
	lines ir.LineTracker
	ends  []int32 // for each node in order, where its text ends

	registerCounts [len(registerClasses)]uint64
	registers      []operand // by node; for one with several results, n says where they start
	results        []operand
	incoming       []operand  // by phi: the register that its predecessors write
	arrivals       [][2]int32 // see cfg.Graph.Arrivals
	symbols        map[symbolKey]operand
	symbolNodes    []dag.Value // one for each of the symbols
}

func (f *function) print() {
	const usualLine = 24
	p, g := &f.printer, &f.Graph
	*p = printer{
		f: f, g: g, text: grow.Room(p.text[:0], usualLine*g.Len()), ends: grow.Room(p.ends[:0], g.Len()),
		results:   p.results[:0],
		arrivals:  g.Arrivals(p.arrivals),
		registers: grow.Zeroed(p.registers, g.Len()), incoming: grow.Zeroed(p.incoming, g.Len()),
	}
	p.lines.Source = f.Module.Source
	p.assignPhis()
	for b := range cfg.ID(len(g.Blocks)) {
		p.block(b)
	}
	body := len(p.text)
	p.write("\n")
	p.text = f.module.appendLaunchBounds(f.module.appendSignature(p.text, g.Func), g.Func)
	p.write("{\n")
	p.declarations()
	f.output.frameBytes = g.FrameSize
	f.output.text = slices.Concat(p.text[body:], p.text[:body], []byte("}\n"))
}

func (p *printer) declarations() {
	if p.g.FrameSize > 0 {
		p.write("\t.local .align ", strconv.FormatUint(p.g.FrameAlign, 10), " .b8 \t", frameName, "[")
		p.number(int64(p.g.FrameSize))
		p.write("];\n")
	}
	for c, count := range p.registerCounts {
		if count > 0 {
			p.write("\t.reg ", registerClasses[c].suffix, " \t", registerClasses[c].prefix, "<")
			p.number(int64(count + 1))
			p.write(">;\n")
		}
	}
	p.write("\n")
	if start := p.f.Module.Source.LocationOf(p.g.Func.Pos); start.File != 0 {
		p.text = obj.AppendLocation(p.text, start)
	}
	for _, v := range p.symbolNodes {
		p.move(p.symbolRegister(v), v)
	}
}

func (p *printer) label(b cfg.ID) {
	p.write("$L__BB")
	p.number(int64(p.f.output.number))
	p.write("_")
	p.number(int64(b))
}

func (p *printer) block(b cfg.ID) {
	if preds := p.g.Blocks[b].Preds; len(preds) == 0 || len(preds) == 1 && preds[0] == b-1 && !p.g.HasDispatcher {
		p.write("// %bb.")
		p.number(int64(b))
	} else {
		p.label(b)
	}
	p.write(":\n")
	if p.g.Blocks[b].KeepRolled && p.g.IsHeader(b) {
		p.write("\t.pragma \"nounroll\";\n")
	}
	for _, v := range p.g.Order[b] {
		p.g.Pos = p.g.At(v).Pos
		p.locatedNode(v)
		p.ends = append(p.ends, int32(len(p.text)))
	}
}

// locatedNode puts a .loc before a node that prints something and comes from another place than the last.
func (p *printer) locatedNode(v dag.Value) {
	start := len(p.text)
	p.node(v)
	if len(p.text) == start {
		return
	}
	if location, isNew := p.lines.Next(p.g.At(v).Pos); isNew {
		p.text = slices.Insert(p.text, start, obj.AppendLocation(nil, location)...)
	}
}

// sharesRegister reports whether v has the same bits as its operand, and so needs no register of its own.
func sharesRegister(g *dag.Graph, v dag.Value) bool {
	op := g.Op(v)
	return op == dag.Bitcast || op == dag.Freeze || op == dag.AssertZExt || op == dag.AssertSExt
}

func (p *printer) node(v dag.Value) {
	g := p.g
	switch n := g.At(v); {
	case isInstruction(n.Op):
		p.instruction(v)
	case sharesRegister(g, v):
		p.registers[v] = p.inRegister(g.Arg(v, 0))
	case n.Op == dag.Result:
		p.registers[v] = p.result(g.Arg(v, 0), n.Aux)
	case n.Op == dag.Phi:
		if p.incoming[v] != p.registers[v] {
			p.copy(p.registers[v], p.incoming[v])
		}
	case n.Op == dag.Br, n.Op == dag.CondBr:
		p.branch(v)
	case isAccess(n.Op):
		p.access(v)
	case !isSymbol(g, v):
		p.special(v)
	}
}

func (p *printer) instruction(v dag.Value) {
	g := p.g
	in := &p.f.module.instructions[g.Op(v)-firstInstruction]
	p.f.require(in.needs, in.mnemonic)
	var operands [4]operand
	args := g.Args(v)
	for i, arg := range args {
		if in.takesBits {
			operands[i+1] = p.asBits(arg)
		} else {
			operands[i+1] = p.asTyped(arg)
		}
	}
	operands[0] = p.define(v)
	p.write("\t")
	p.mnemonic(in.mnemonic, g.Has(v, dag.AllowContract))
	p.operands(operands[:len(args)+1]...)
}

// mnemonic settles the modifiers that end in a question mark.
func (p *printer) mnemonic(text string, mayFuse bool) {
	for {
		before, after, isOptional := strings.Cut(text, "?")
		if !isOptional {
			p.write(text)
			return
		}
		if mayFuse {
			before = strings.TrimSuffix(before, ".rn")
		}
		if !p.g.FlushF32 {
			before = strings.TrimSuffix(before, ".ftz")
		}
		p.write(before)
		text = after
	}
}

func (p *printer) special(v dag.Value) {
	g, f, n := p.g, p.f, p.g.At(v)
	switch n.Op {
	case opParam:
		load := f.paramLoads[n.Aux]
		into := p.defineResults(v, len(load.pieces), func(i int) dag.Type { return registerType(load.pieces[i]) })
		p.loadParam(paramName(f.output.name, load.param), load.pieces, into)
	case opPure, opEffect:
		p.snippet(v)
	case dag.Pair, dag.BuildVector:
		p.pack(v)
	case dag.Hi:
		p.unpack(v, 1)
	case dag.Extract:
		p.unpack(v, g.At(g.Arg(v, 1)).Aux)
	case dag.AddrCast:
		p.cast(v)
	case dag.Call:
		p.call(v)
	case dag.Fence:
		p.fence(g.Access(v))
	case dag.DynAlloca:
		const stackAlign = 8
		f.require(hasAlloca, "a dynamic alloca")
		size := p.inRegister(g.Arg(v, 0))
		p.write("\talloca", unsignedSuffix(size))
		p.operands(p.define(v), size, operand{integer, max(n.Aux, stackAlign)})
	case dag.StackSave:
		f.require(hasAlloca, "llvm.stacksave")
		saved := p.define(v)
		p.write("\tstacksave", unsignedSuffix(saved))
		p.operands(saved)
	case dag.StackRestore:
		f.require(hasAlloca, "llvm.stackrestore")
		saved := p.inRegister(g.Arg(v, 0))
		p.write("\tstackrestore", unsignedSuffix(saved))
		p.operands(saved)
	case dag.Trap:
		p.write("\ttrap;\n\texit;\n") // ptxas does not know that a trap ends the thread
	case dag.DebugTrap:
		p.write("\tbrkpt;\n")
	case dag.Ret:
		p.storeParam(resultName, resultTransfer(f.layout, g.Func.Type.Elem, g.Func.RetAttrs), g.Args(v))
		p.write("\tret;\n")
	default:
		panic("no instruction for " + g.Describe(v))
	}
}

// isWide reports whether a type takes several registers. Only a load gives such a value, and only a store takes one.
func isWide(t dag.Type) bool { return t.IsVector() && t.Bits() > 32 }

func (p *printer) pack(v dag.Value) {
	if isWide(p.g.Type(v)) {
		return
	}
	halves := [2]operand{p.inRegister(p.g.Arg(v, 0)), p.inRegister(p.g.Arg(v, 1))}
	whole := p.define(v)
	p.write("\tmov", registerClasses[whole.class].suffix, " \t")
	p.operand(whole)
	p.write(", ")
	p.list(halves[:])
	p.write(";\n")
}

func (p *printer) unpack(v dag.Value, index uint64) {
	from := p.g.Arg(v, 0)
	if isWide(p.g.Type(from)) {
		p.registers[v] = p.result(from, index)
		return
	}
	whole := p.inRegister(from)
	halves := [2]operand{p.newRegister(p.g.Type(v)), p.newRegister(p.g.Type(v))}
	p.registers[v] = halves[index]
	p.write("\tmov", registerClasses[whole.class].suffix, " \t")
	p.list(halves[:])
	p.write(", ")
	p.operand(whole)
	p.write(";\n")
}

func (p *printer) cast(v dag.Value) {
	spaces, address := mem.Cast(p.g.At(v).Aux), p.inRegister(p.g.Arg(v, 0))
	space, direction := spaces.From(), ""
	if space == target.FlatSpace {
		space, direction = spaces.To(), ".to"
	}
	if space == paramSpace {
		p.f.require(hasParamPointers, "a flat pointer to a parameter")
	}
	suffix, _ := spaceSuffix(space)
	p.write("\tcvta", direction, suffix, ".u64")
	p.operands(p.define(v), address)
}
