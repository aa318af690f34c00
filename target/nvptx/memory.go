package nvptx

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
)

// access prints a load, a store or an atomic operation, with the fences that its ordering needs.
func (p *printer) access(v dag.Value) {
	g := p.g
	op, access, args := g.Op(v), g.Access(v), g.Args(v)
	base, offset := args[0], int64(int32(g.At(args[1]).Aux))
	var register operand
	if !p.isSymbolIn(base, access.Space()) {
		register = p.inRegister(base)
	}
	var storage [4]operand
	data, t := storage[:0], g.Type(v)
	if op == opStore {
		data, t = p.storedData(data, args[2]), g.Type(args[2])
	} else {
		for _, arg := range args[2:] {
			data = append(data, p.inRegister(arg))
		}
	}

	ordering := p.effectiveOrdering(access)
	// ptxas may drop an ld or an st that has an ordering, but not a volatile one. That counts as relaxed, and
	// fences make it stronger, as they do on the processors that have no orderings.
	staysVolatile := access&mem.Volatile != 0 && (op == opLoad || op == opStore)
	hasModel := ordering != ir.NotAtomic && !staysVolatile && p.f.uses(hasMemoryModel)
	if ordering == ir.SeqCst || ordering.Releases() && !hasModel {
		p.fence(access)
	}
	p.accessMnemonic(op, access, t, ordering, hasModel)
	p.write(" \t")
	if op != opStore && isWide(t) {
		p.list(p.defineResults(v, t.Lanes(), func(int) dag.Type { return t.Elem() }))
		p.write(", ")
	} else if op != opStore {
		p.operand(p.define(v))
		p.write(", ")
	}
	p.write("[")
	if register.class == unassigned {
		p.symbolic(base, offset)
	} else {
		p.operand(register)
		p.offset(offset)
	}
	p.write("]")
	if op == opStore {
		p.write(", ")
		p.list(data)
	} else if op != opLoad {
		p.write(", ")
		p.sequence(data)
	}
	p.write(";\n")
	if op != opStore && ordering.Acquires() && !hasModel {
		p.fence(access)
	}
}

func (p *printer) isSymbolIn(v dag.Value, space uint32) bool {
	switch n := p.g.At(v); n.Op {
	case dag.Arg:
		return space == paramSpace
	case dag.Frame:
		return space == target.PrivateSpace
	case dag.Global:
		return space != target.FlatSpace && space == homeSpace(p.f.Module.Globals[n.Aux])
	}
	return false
}

func (p *printer) storedData(data []operand, v dag.Value) []operand {
	if !isWide(p.g.Type(v)) {
		return append(data, p.asBits(v))
	}
	for i := range p.g.Type(v).Lanes() {
		switch p.g.Op(v) {
		case dag.BuildVector:
			data = append(data, p.asBits(p.g.Arg(v, i)))
		case dag.Undef:
			data = append(data, operand{class: integer})
		default:
			data = append(data, p.result(v, uint64(i)))
		}
	}
	return data
}

// isShareable reports whether other threads can write a space. Only such spaces take .volatile or an ordering.
func isShareable(space uint32) bool { return space <= target.SharedSpace }

// effectiveOrdering leaves out what no other thread could notice.
func (p *printer) effectiveOrdering(access mem.Access) ir.Ordering {
	switch {
	case !isShareable(access.Space()):
		return ir.NotAtomic
	case access.Scope() == mem.ThreadScope:
		return min(access.Ordering(), ir.Monotonic)
	}
	return access.Ordering()
}

var accessMnemonics = [...]string{opLoad: "\tld", opStore: "\tst", opAtomic: "\tatom", opCompareSwap: "\tatom"}

func (p *printer) accessMnemonic(op dag.Op, access mem.Access, t dag.Type, ordering ir.Ordering, hasModel bool) {
	isAtom := op == opAtomic || op == opCompareSwap
	p.write(accessMnemonics[op])
	switch acquires, releases := ordering.Acquires() && op != opStore, ordering.Releases() && op != opLoad; {
	case hasModel && acquires && releases && ordering != ir.SeqCst:
		p.write(".acq_rel")
	case hasModel && acquires: // after fence.sc, a sequentially consistent atom has nothing left to release
		p.write(".acquire")
	case hasModel && releases:
		p.write(".release")
	case hasModel:
		p.write(".relaxed")
	case !isAtom && !access.IsPlain() && isShareable(access.Space()):
		p.write(".volatile")
	}
	if hasModel || isAtom && p.f.uses(hasAtomicScopes) {
		p.write(p.scope(access))
	}
	space, _ := spaceSuffix(access.Space())
	p.write(space)
	if access&mem.Invariant != 0 && access.Space() == target.GlobalSpace && p.f.uses(hasReadOnlyCache) {
		p.write(".nc")
	}
	switch narrow := access.NarrowBytes(); {
	case op == opAtomic:
		p.atomicOperation(access.RMW(), t)
	case op == opCompareSwap:
		p.write(".cas", bitsSuffix(t.Bytes()))
	case isWide(t):
		p.write(vectorSuffix(t.Lanes()), bitsSuffix(t.Elem().Bytes()))
	case narrow != 0 && access&mem.SignExtends != 0:
		p.write(".s")
		p.number(int64(8 * narrow))
	case narrow != 0:
		p.write(bitsSuffix(narrow))
	default:
		p.write(bitsSuffix(t.Bytes()))
	}
}

var atomicOperations = [...]string{
	ir.RMWXchg: ".exch.b", ir.RMWAdd: ".add.u", ir.RMWAnd: ".and.b", ir.RMWOr: ".or.b", ir.RMWXor: ".xor.b",
	ir.RMWMax: ".max.s", ir.RMWMin: ".min.s", ir.RMWUMax: ".max.u", ir.RMWUMin: ".min.u",
	ir.RMWFAdd: ".add.f", ir.RMWUIncWrap: ".inc.u", ir.RMWUDecWrap: ".dec.u",
}

func (p *printer) atomicOperation(op ir.RMWOp, t dag.Type) {
	if op == ir.RMWFAdd {
		p.f.require(floatAtomicFeatures[t], "atomicrmw fadd")
	}
	if t.ElemBits() != 16 {
		p.write(atomicOperations[op])
		p.number(int64(t.Bits()))
		return
	}
	p.write(".add.noftz.", t.Elem().String())
	if t.IsVector() {
		p.write("x2")
	}
}

func (p *printer) scope(access mem.Access) string {
	switch scope := access.Scope(); {
	case scope == mem.SystemScope:
		return ".sys"
	case scope == mem.ClusterScope && p.f.uses(hasClusters):
		return ".cluster"
	case scope <= mem.ClusterScope:
		return ".gpu"
	}
	return ".cta"
}

func (p *printer) fence(access mem.Access) {
	switch {
	case access.Scope() == mem.ThreadScope: // a thread sees its own accesses in order
	case !p.f.uses(hasMemoryModel) && p.scope(access) == ".gpu":
		p.write("\tmembar.gl;\n")
	case !p.f.uses(hasMemoryModel):
		p.write("\tmembar", p.scope(access), ";\n")
	case access.Ordering() == ir.SeqCst:
		p.write("\tfence.sc", p.scope(access), ";\n")
	default:
		p.write("\tfence.acq_rel", p.scope(access), ";\n")
	}
}
