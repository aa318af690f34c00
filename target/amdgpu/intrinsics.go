package amdgpu

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/mem"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// Few modules need the rows that are made from smaller tables, so those are indexed apart.
var (
	listedByName = sync.OnceValue(func() map[string]*intrinsicRow { return byName(listedRows[:]) })
	madeByName   = sync.OnceValue(func() map[string]*intrinsicRow { return byName(madeRows()) })
)

func byName(rows []intrinsicRow) map[string]*intrinsicRow {
	index := make(map[string]*intrinsicRow, len(rows))
	for i := range rows {
		index[rows[i].name] = &rows[i]
	}
	return index
}

func rowNamed(name string) *intrinsicRow {
	if row := listedByName()[name]; row != nil {
		return row
	}
	return madeByName()[name]
}

// rowOf returns nil for a function that is not one of this target's intrinsics.
func rowOf(fn *ir.Func) *intrinsicRow {
	if fn.Intrinsic == "" || intrinsic.Of(fn).Kind != intrinsic.ByTarget {
		return nil
	}
	return rowNamed(fn.Intrinsic)
}

func signatureOf(name string) intrinsic.Signature {
	if row := rowNamed(name); row != nil {
		return row.signature
	}
	return ""
}

// readsOf says what a call of an intrinsic needs the kernel to have set up.
func readsOf(fn *ir.Func) hsa.Reads {
	if row := rowOf(fn); row != nil {
		return row.reads
	}
	traps := intrinsic.Of(fn).Kind == intrinsic.Trap
	return hsa.Reads{Traps: traps, Apertures: traps}
}

// intrinsicCall is a call on its way into the DAG.
type intrinsicCall struct {
	*function
	row    *intrinsicRow
	instr  *ir.Value
	args   []dag.Value
	result dag.Type // of the first member, if it returns a struct
	// more holds the later members.
	more []dag.Value
	// isForeign says that the chip lacks the instruction, in a function that is meant for other chips.
	isForeign bool
}

// Intrinsic implements target.ABI.
func (f *function) Intrinsic(site target.CallSite) (target.Leaves, bool) {
	row := rowOf(site.Instr.CalledFunc())
	if row == nil {
		return nil, false
	}
	if row.signature != "" {
		if err := row.signature.CheckCall(site.Instr); err != nil {
			f.g.Refuse("%v", err)
		}
	}
	c := intrinsicCall{function: f, row: row, instr: site.Instr, args: slices.Concat(site.Args...)}
	if site.Instr.Type.IsAggregate() && !strings.HasPrefix(string(row.signature), "{") {
		c.refuse()
	}
	var results []dag.Type
	eachLeaf(site.Instr.Type, func(t dag.Type, _ uint64) { results = append(results, t) })
	if len(results) > 0 {
		c.result = results[0]
	}
	build := row.build
	if build == nil {
		build = sameOperands
	}
	first := build(&c)
	if c.isForeign {
		f.g.Make(dag.Trap, dag.Void, 0, 0)
		for i, t := range results {
			c.more = append(c.more[:i], f.g.Undef(t))
		}
		return c.more, true
	}
	if site.Instr.Type.Kind == ir.VoidType {
		return nil, true
	}
	if 1+len(c.more) != len(results) || f.g.Type(first) != c.result {
		c.refuse()
	}
	return append(target.Leaves{first}, c.more...), true
}

func (c *intrinsicCall) refuse() {
	c.g.Refuse("the intrinsic %s is not supported", c.instr.CalledFunc().Name)
}

// lack refuses a call that this chip cannot do. But a library marks the functions that it calls only on chips with
// some feature, and those must not stop the rest from compiling. In them the call becomes a trap.
func (c *intrinsicCall) lack() {
	c.isForeign = c.info.IsForeign
	if !c.isForeign {
		c.g.Refuse("the intrinsic %s is not supported on %s", c.instr.CalledFunc().Name, c.chip.Name)
	}
}

// constant returns an argument that the signature makes one.
func (c *intrinsicCall) constant(i int) uint64 { return c.instr.Args[i].Bits }

func (c *intrinsicCall) lookup(name string) mir.Op {
	op, found := gcn.Lookup(name)
	if !found {
		c.refuse()
	}
	return op
}

// form makes an instruction on the dwords of some values, and returns the dwords of its result.
func (c *intrinsicCall) form(form ops.Form, args ...dag.Value) (results []dag.Value) {
	g, row := c.g, gcn.Describe(form.Op)
	var dwords []dag.Value
	for _, arg := range args {
		dwords = append(dwords, splitDwords(g, dag.AnyExt, arg)...)
	}
	wanted := 0
	for _, slot := range row.Sources {
		wanted += c.chip.Size(slot.Type)
	}
	if !c.chip.Has(form.Op) || len(dwords) != wanted && row.Format != gcn.Buffer && !row.Is(gcn.ReadsM0) {
		c.lack()
	}
	op, node := ops.Compute, dag.None
	if row.Is(gcn.SideEffects | gcn.Loads | gcn.Stores) {
		op = ops.Perform
	}
	if !c.isForeign {
		node = g.Make(op, dag.Void, 0, form.Aux(), dwords...)
	}
	for i := 0; len(row.Defs) > 0 && i < c.chip.Size(row.Defs[0].Type); i++ {
		if c.isForeign {
			results = append(results, g.Undef(dag.I32))
		} else {
			results = append(results, g.Make(dag.Result, dag.I32, 0, uint64(i), node))
		}
	}
	return results
}

// joined makes the call's result from dwords.
func (c *intrinsicCall) joined(dwords []dag.Value) dag.Value {
	if len(dwords) != ops.DwordsIn(c.result) {
		c.lack()
		return dag.None
	}
	return joinDwords(c.g, c.result, dwords)
}

func sameOperands(c *intrinsicCall) dag.Value { return c.node(c.row.instruction, c.result, c.args...) }

// node makes an instruction, or refuses the call if the chip lacks it or the operands do not fit.
func (c *intrinsicCall) node(pattern string, t dag.Type, args ...dag.Value) dag.Value {
	g := c.g
	if len(args) > 0 {
		pattern = strings.Replace(pattern, "*", g.Type(args[0]).String(), 1)
	}
	op := c.lookup(pattern)
	row := gcn.Describe(op)
	fits := c.chip.Has(op) && len(args) == len(row.Sources) && (t == dag.Void) == (len(row.Defs) == 0)
	for i := 0; fits && i < len(args); i++ {
		fits = g.Type(args[i]) == dag.I1 || ops.DwordsIn(g.Type(args[i])) == c.chip.Size(row.Sources[i].Type)
	}
	if !fits {
		c.lack()
		return g.Undef(cmp.Or(t, dag.I32))
	}
	return g.Node(ops.Node(op), t, args...)
}

func readInput(c *intrinsicCall) dag.Value {
	input := hsa.Input(bits.TrailingZeros(uint(c.row.reads.Inputs)))
	if dimension := slices.Index([]hsa.Input{hsa.ItemIDX, hsa.ItemIDY, hsa.ItemIDZ}, input); dimension >= 0 {
		return c.itemID(dimension)
	}
	return c.input(input, c.result)
}

func waveSize(c *intrinsicCall) dag.Value { return c.g.Const(dag.I32, uint64(c.chip.WaveSize)) }

func staticLDSSize(c *intrinsicCall) dag.Value {
	if c.info.Entry == nil {
		c.refuse()
	}
	return c.g.Const(dag.I32, uint64(c.info.Entry.LDSSize))
}

func isInSpace(space uint64) func(*intrinsicCall) dag.Value {
	return func(c *intrinsicCall) dag.Value {
		return c.g.Apply(dag.SetEQ, c.g.Node(dag.Hi, dag.I32, c.args[0]), c.g.Make(ops.Aperture, dag.I32, 0, space))
	}
}

// returnAddress knows only the function's own, which a kernel does not have.
func returnAddress(c *intrinsicCall) dag.Value {
	if c.g.Func.Kernel || c.instr.Args[0].Bits != 0 {
		return c.g.Const(dag.I64, 0)
	}
	return c.g.Node(dag.Pair, dag.I64, c.register(gcn.ReturnAddress), c.register(gcn.ReturnAddress+1))
}

// keepOrder stops accesses from moving past the call, and emits nothing.
func keepOrder(c *intrinsicCall) dag.Value {
	return c.g.Make(dag.Fence, dag.Void, 0, uint64(mem.NewAccess(0, 1).Atomic(ir.AcqRel, mem.WaveScope)))
}

// guideScheduler leaves a mark in the code. A group's last operand tells pipelines apart, and here they form one.
func guideScheduler(c *intrinsicCall) dag.Value {
	op := c.lookup(c.row.instruction)
	return c.g.Node(ops.Node(op), dag.Void, c.args[:len(gcn.Describe(op).Sources)]...)
}

func mantissa(c *intrinsicCall) dag.Value { return c.g.Apply(dag.FrexpMant, c.args[0]) }

func exponent(c *intrinsicCall) dag.Value {
	return c.g.Resize(dag.SExt, c.result, c.g.Apply(dag.FrexpExp, c.args[0]))
}

// classify uses the shared operation for a constant mask, so that rules can simplify it.
func classify(c *intrinsicCall) dag.Value {
	if c.g.Op(c.args[1]) != dag.Const {
		return sameOperands(c)
	}
	return c.g.Apply(dag.FClass, c.args[0], c.g.ApplyConst(dag.And, c.args[1], dag.ClassAll))
}

// product24 takes a second instruction for the upper half of a 64-bit result.
func product24(high string) func(*intrinsicCall) dag.Value {
	return func(c *intrinsicCall) dag.Value {
		low := c.node(c.row.instruction, dag.I32, c.args...)
		if c.result == dag.I32 {
			return low
		}
		return c.g.Node(dag.Pair, dag.I64, low, c.node(high, dag.I32, c.args...))
	}
}

func divideScale(c *intrinsicCall) dag.Value {
	numerator, denominator, wantsNumerator := c.args[0], c.args[1], c.args[2]
	scaled := c.node(c.row.instruction, c.result, c.g.Apply(dag.Select, wantsNumerator, numerator, denominator),
		denominator, numerator)
	c.more = []dag.Value{c.g.Node(ops.Second, dag.I1, scaled)}
	return scaled
}

// itemIDBits is the width of each work-item id where the three share a register.
const itemIDBits = 10

// packedItemIDs returns the register that holds all three ids, or dag.None if each has its own.
func (f *function) packedItemIDs() dag.Value {
	switch {
	case f.info.Entry == nil:
		return f.register(gcn.WorkItemIDs)
	case f.chip.Is(gcn.PackedWorkItemIDs):
		return f.register(gcn.V(0))
	}
	return dag.None
}

func (f *function) itemID(dimension int) dag.Value {
	g, input := f.g, hsa.ItemIDX+hsa.Input(dimension)
	width := int64(bits.Len32(f.info.MaxItemID[dimension]))
	if width == 0 || f.info.Entry != nil && f.info.Entry.Regs[input] < 0 {
		return g.Const(dag.I32, 0)
	}
	id := f.packedItemIDs()
	switch kernel := f.info.Entry; {
	case id == dag.None:
		id = f.register(kernel.Regs[input])
	case kernel != nil && kernel.Regs[hsa.ItemIDY] < 0 && kernel.Regs[hsa.ItemIDZ] < 0: // the other fields are zero
	default:
		id = g.ApplyConst(dag.And, g.ApplyConst(dag.Srl, id, int64(itemIDBits*dimension)), 1<<itemIDBits-1)
	}
	return g.ApplyConst(dag.AssertZExt, id, width)
}
