package interp

import (
	"cmp"
	"slices"
	"strings"

	"minillc/internal/core/ir"
)

// function is an ir.Func made ready to run.
type function struct {
	*ir.Func
	params   []slot
	blocks   [][]instr
	size     int // scalars in a frame
	flushing flushing
	frames   [][]Scalar // spare ones
	cyclic   map[*ir.Block]bool
}

// slot is where an operand is: in the frame, unless it is a constant.
type slot struct {
	at, n    int
	constant Value
}

func (s *slot) in(frame []Scalar) Value {
	if s.constant != nil {
		return s.constant
	}
	return frame[s.at : s.at+s.n]
}

// operation executes an instruction.
type operation func(t *thread, in *instr, args []Value, out Value)

// scalarOp computes one element of a result from that element of each operand.
type scalarOp func(t *thread, in *instr, x []Scalar) Scalar

type instr struct {
	*ir.Value
	run      operation
	operands []slot
	result   slot
	block    *ir.Block
	// The scalar types of the result and of the first operand.
	to, from         *ir.Type
	toBits, fromBits uint32
	flags            ir.Flags // with those that the function's attributes imply
	align            uint64   // of a memory access or an alloca
	dynamic          bool     // an alloca that is not part of the fixed frame
}

func (in *instr) argAttrs(i int) ir.ParamAttrs {
	if attrs := in.Details().ArgAttrs; attrs != nil {
		return attrs[i]
	}
	return ir.ParamAttrs{}
}

var attributeFlags = map[string]ir.Flags{
	"no-nans-fp-math":         ir.NoNaNs,
	"no-infs-fp-math":         ir.NoInfs,
	"no-signed-zeros-fp-math": ir.NoSignedZeros,
	"approx-func-fp-math":     ir.ApproxFunc,
	"unsafe-fp-math":          ir.Fast &^ (ir.NoNaNs | ir.NoInfs),
}

// flushing says in which types subnormals may be taken for zero. None has to be.
type flushing uint8

const (
	flushFloat flushing = 1 << iota
	flushOthers
	flushAll = flushFloat | flushOthers
)

func flushingOf(attrs ir.Attrs) (f flushing) {
	relaxed := func(mode string) bool { return strings.Trim(strings.ReplaceAll(mode, "ieee", ""), ",") != "" }
	general, single := attrs["denormal-fp-math"], attrs["denormal-fp-math-f32"]
	if relaxed(general) {
		f |= flushOthers
	}
	if relaxed(single) || single == "" && relaxed(general) {
		f |= flushFloat
	}
	return f
}

func (m *Machine) prepare(source *ir.Func) *function {
	if f := m.functions[source]; f != nil {
		return f
	}
	f := &function{Func: source, flushing: flushingOf(source.Attrs), cyclic: map[*ir.Block]bool{}}
	var implied ir.Flags
	for name, flags := range attributeFlags {
		if source.Attrs[name] == "true" {
			implied |= flags
		}
	}
	slots := make([]slot, source.NumValues)
	reserve := func(v *ir.Value) {
		slots[v.ID] = slot{at: f.size, n: m.scalarCount(v.Type)}
		f.size += slots[v.ID].n
	}
	for _, param := range source.Params {
		reserve(param)
	}
	f.params = slots[:len(source.Params)]
	for _, block := range source.Blocks {
		for _, v := range block.Instrs {
			reserve(v)
		}
	}
	for _, block := range source.Blocks {
		code := make([]instr, len(block.Instrs))
		for i, v := range block.Instrs {
			in := m.newInstr(v)
			in.result, in.block, in.flags = slots[v.ID], block, in.flags|implied
			in.dynamic = v.Op == ir.Alloca && (block.Index > 0 || len(v.Args) > 0 && !v.Args[0].IsConstant())
			for _, arg := range v.Args {
				if arg.IsConstant() {
					in.operands = append(in.operands, slot{constant: m.constant(arg)})
				} else {
					in.operands = append(in.operands, slots[arg.ID])
				}
			}
			code[i] = in
		}
		f.blocks = append(f.blocks, code)
	}
	m.functions[source] = f
	return f
}

func (m *Machine) newInstr(v *ir.Value) instr {
	in := instr{Value: v, to: v.Type.Scalar(), toBits: m.width(v.Type), flags: v.Flags, run: m.operationOf(v)}
	if len(v.Args) > 0 {
		in.from, in.fromBits = v.Args[0].Type.Scalar(), m.width(v.Args[0].Type)
	}
	in.align = cmp.Or(v.Align, m.defaultAlign(v))
	return in
}

// defaultAlign is the alignment of an instruction that states none.
func (m *Machine) defaultAlign(v *ir.Value) uint64 {
	switch v.Op {
	case ir.Alloca:
		return m.layout.Align(v.Elem)
	case ir.Load:
		return m.layout.Align(v.Type)
	case ir.Store:
		return m.layout.Align(v.Args[0].Type)
	case ir.CmpXchg, ir.AtomicRMW:
		return m.layout.StoreSize(v.Args[1].Type)
	}
	return 1
}

// operationOf returns nil for phis and terminators, which the thread handles itself.
func (m *Machine) operationOf(v *ir.Value) operation {
	switch {
	case v.Op == ir.Call:
		return m.callOperation(v)
	case ir.Add <= v.Op && v.Op <= ir.Xor:
		return elementwise(integerOp(v.Op))
	}
	return operations[v.Op]
}

var operations = map[ir.Op]operation{
	ir.FNeg: elementwise(floatNegate), ir.FAdd: elementwise(floatSum(false)), ir.FSub: elementwise(floatSum(true)),
	ir.FMul: elementwise(floatProduct), ir.FDiv: elementwise(floatQuotient), ir.FRem: elementwise(floatRemainder),
	ir.Trunc: elementwise(resize), ir.ZExt: elementwise(resize), ir.SExt: elementwise(resize),
	ir.PtrToInt: elementwise(resize), ir.IntToPtr: elementwise(resize),
	ir.FPTrunc: elementwise(floatResize), ir.FPExt: elementwise(floatResize),
	ir.FPToUI: elementwise(floatToInt(false, false)), ir.FPToSI: elementwise(floatToInt(true, false)),
	ir.UIToFP: elementwise(intToFloat(false)), ir.SIToFP: elementwise(intToFloat(true)),
	ir.BitCast: runBitCast, ir.AddrSpaceCast: elementwise(castAddressSpace),
	ir.ICmp: elementwise(integerCompare), ir.FCmp: elementwise(floatCompare), ir.Select: runSelect,
	ir.Freeze:         runFreeze,
	ir.ExtractElement: runExtractElement, ir.InsertElement: runInsertElement, ir.ShuffleVector: runShuffle,
	ir.ExtractValue: runExtractValue, ir.InsertValue: runInsertValue,
	ir.Alloca: runAlloca, ir.Load: runLoad, ir.Store: runStore, ir.GetElementPtr: runGetElementPtr,
	ir.VAArg: runNextArgument, ir.Fence: runNothing, ir.CmpXchg: runCmpXchg, ir.AtomicRMW: runAtomicRMW,
}

func runNothing(*thread, *instr, []Value, Value) {}

// elementwise applies op to each element. A scalar operand serves them all.
func elementwise(op scalarOp) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		for i := range out {
			t.scalars = t.scalars[:0]
			for _, arg := range args {
				t.scalars = append(t.scalars, arg[min(i, len(arg)-1)])
			}
			out[i] = op(t, in, t.scalars)
		}
	}
}

// pair is elementwise for a result that is a struct of two members.
func pair(ops ...scalarOp) operation {
	return func(t *thread, in *instr, args []Value, out Value) {
		member, n := *in, len(out)/2
		for i, op := range ops {
			member.to, member.toBits = in.Type.Fields[i].Scalar(), t.width(in.Type.Fields[i])
			elementwise(op)(t, &member, args, out[i*n:][:n])
		}
	}
}

// inCycle reports whether a block can reach itself.
func (f *function) inCycle(block *ir.Block) bool {
	cyclic, known := f.cyclic[block]
	if !known {
		seen := make([]bool, len(f.Blocks))
		for work := slices.Clone(block.Terminator().Blocks); len(work) > 0; work = work[1:] {
			if !seen[work[0].Index] {
				seen[work[0].Index] = true
				work = append(work, work[0].Terminator().Blocks...)
			}
		}
		cyclic = seen[block.Index]
		f.cyclic[block] = cyclic
	}
	return cyclic
}
