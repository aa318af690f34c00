package lower

import (
	"cmp"
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/target"
)

// A small private array whose address goes nowhere can live in registers. It is then a list of dwords, with phis where
// paths meet, and a pointer into it is just an offset. The combines later drop the phis that merge nothing.

// variable is a range of variables.current.
type variable struct{ first, count int }

type variables struct {
	of      map[*ir.Value]*variable // by each pointer into one
	current []dag.Value
	atEnd   map[*ir.Block][]dag.Value
	preds   map[*ir.Block][]*ir.Block
	joins   []join
}

// join is a block that starts with a phi for each dword.
type join struct {
	block *ir.Block
	phis  []dag.Value
}

// maxVariableWork bounds the blocks times the dwords.
const maxVariableWork = 8192

func (b *builder) findVariables(blocks []*ir.Block) {
	if b.inlined || !b.routines.Optimize || b.target.ReadElement == nil {
		return
	}
	vs := &b.variables
	var candidates []*variable
	for _, instr := range blocks[0].Instrs {
		if count := b.dwordsOfAlloca(instr); count > 0 {
			if vs.of == nil {
				vs.of = map[*ir.Value]*variable{}
			}
			candidates = append(candidates, &variable{count: count})
			vs.of[instr] = candidates[len(candidates)-1]
		}
	}
	if candidates == nil {
		return
	}
	b.ruleOutEscapes(blocks)
	budget := min(pick(b.fn.Kernel, target.MaxIndexed, target.MaxIndexed/2), maxVariableWork/len(blocks))
	for _, v := range candidates {
		v.first = len(vs.current)
		if v.first+v.count > budget {
			v.count = 0
		}
		vs.current = append(vs.current, slices.Repeat([]dag.Value{b.g.Undef(dag.I32)}, v.count)...)
	}
	vs.atEnd, vs.preds = map[*ir.Block][]dag.Value{}, map[*ir.Block][]*ir.Block{}
	for _, block := range blocks {
		for _, succ := range block.Terminator().Blocks {
			vs.preds[succ] = append(vs.preds[succ], block)
		}
	}
}

// dwordsOfAlloca returns 0 for anything that cannot be a variable.
func (b *builder) dwordsOfAlloca(instr *ir.Value) int {
	if instr.Op != ir.Alloca || len(instr.Args) > 0 {
		return 0
	}
	size, align := b.target.Layout.Size(instr.Elem), cmp.Or(instr.Align, b.target.Layout.Align(instr.Elem))
	if size%4 != 0 || size > 4*target.MaxIndexed || align < 4 {
		return 0
	}
	return int(size / 4)
}

// ruleOutEscapes empties each variable that is used in any way but by whole dwords.
func (b *builder) ruleOutEscapes(blocks []*ir.Block) {
	of := b.variables.of
	for _, block := range blocks {
		for _, instr := range block.Instrs {
			if instr.Op == ir.GetElementPtr || instr.Op == ir.AddrSpaceCast {
				if v := of[instr.Args[0]]; v != nil {
					of[instr] = v
				}
			}
		}
	}
	for _, block := range blocks {
		for _, instr := range block.Instrs {
			for i, arg := range instr.Args {
				if arg.Type.Kind == ir.PointerType && of[arg] != nil && !b.suitsVariable(instr, i) {
					of[arg].count = 0
				}
			}
		}
	}
}

func (b *builder) suitsVariable(user *ir.Value, operand int) bool {
	isDwords := func(t *ir.Type) bool {
		bits := b.target.Layout.Bits(t)
		isPlain := user.Flags&ir.Volatile == 0 && user.Ordering == ir.NotAtomic
		return isPlain && !t.IsAggregate() && bits%32 == 0 && bits <= 32*target.MaxIndexed &&
			cmp.Or(user.Align, b.target.Layout.Align(t)) >= 4
	}
	switch kind := intrinsic.KindOf(user); {
	case user.Op == ir.GetElementPtr, user.Op == ir.AddrSpaceCast:
		return user.Type.Kind == ir.PointerType && max(b.keptSpace(user), user.Type.AddrSpace) == target.PrivateSpace
	case user.Op == ir.Load:
		return isDwords(user.Type)
	case user.Op == ir.Store:
		return operand == 1 && isDwords(user.Args[0].Type)
	case kind == intrinsic.Copy, kind == intrinsic.Fill:
		length, attrs := user.Args[2], user.Details().ArgAttrs
		isShort := length.Op == ir.ConstInt && length.Type.Bits <= 64 && length.Bits%4 == 0 &&
			length.Bits <= 4*target.MaxIndexed
		return isShort && user.Args[3].Bits == 0 && attrs != nil && attrs[operand].Align >= 4
	default:
		return kind == intrinsic.Lifetime
	}
}

// dwordsAt returns the variable that a pointer points into, or nil.
func (b *builder) dwordsAt(pointer *ir.Value) []dag.Value {
	if v := b.variables.of[pointer]; v != nil && v.count > 0 {
		return b.variables.current[v.first:][:v.count]
	}
	return nil
}

func (b *builder) enterVariables(block *ir.Block) {
	vs := &b.variables
	switch preds := vs.preds[block]; {
	case len(vs.current) == 0:
		return
	case len(preds) == 1:
		vs.current = slices.Clone(vs.atEnd[preds[0]])
	case len(preds) > 1:
		phis := make([]dag.Value, len(vs.current))
		for i := range phis {
			phis[i] = b.g.Node(dag.Phi, dag.I32)
		}
		vs.joins, vs.current = append(vs.joins, join{block, phis}), slices.Clone(phis)
	}
	vs.atEnd[block] = vs.current
}

func (b *builder) fillVariablePhis() {
	var args []dag.Value
	for _, j := range b.variables.joins {
		for i, phi := range j.phis {
			args = args[:0]
			for _, pred := range b.g.Blocks[b.starts[j.block.Index]].Preds {
				args = append(args, b.variables.atEnd[b.origins[pred]][i])
			}
			b.g.SetArgs(phi, args)
		}
	}
}

// dwordIndex returns which dword of a variable lies some dwords after an offset.
func dwordIndex(g *dag.Graph, offset dag.Value, after int) dag.Value {
	return g.ApplyConst(dag.Add, g.ApplyConst(dag.Srl, offset, 2), int64(after))
}

func readVariable(g *dag.Graph, dwords []dag.Value, t dag.Type, offset dag.Value) dag.Value {
	whole, read := g.Vector(dwords...), make([]dag.Value, t.Bits()/32)
	for i := range read {
		read[i] = whole
		if len(dwords) > 1 {
			read[i] = g.Node(dag.Extract, dag.I32, whole, dwordIndex(g, offset, i))
		}
	}
	return g.Node(dag.Bitcast, t, g.Vector(read...))
}

func writeVariable(g *dag.Graph, dwords []dag.Value, offset, value dag.Value) {
	for i, dword := range Elements(g, g.Node(dag.Bitcast, dag.I32.Vector(g.Type(value).Bits()/32), value)) {
		index := dwordIndex(g, offset, i)
		switch k, isConstant := g.Constant(index); {
		case len(dwords) == 1:
			dwords[0] = dword
		case !isConstant:
			whole := g.Vector(dwords...)
			copy(dwords, Elements(g, g.Node(dag.Insert, g.Type(whole), whole, dword, index)))
		case k < uint64(len(dwords)):
			dwords[k] = dword
		}
	}
}
