package amdgpu

import (
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir/intrinsic"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// A buffer is memory that four dwords describe: its address, the size of a record, how many there are, and some flags.
// The hardware checks each access against that. Outside, a load gives zero and a store does nothing.

// descriptorSpace is the address space whose pointers are those four dwords.
const descriptorSpace = 8

// bufferAccesses gives the data that each access takes before the descriptor, and its result.
var bufferAccesses = []struct {
	name, result, data string
	action             gcn.Action
}{
	{"load", "any", "", gcn.Load}, {"store", "void", "any, ", gcn.Store},
	{"atomic.swap", "T", "T, ", gcn.AtomicSwap}, {"atomic.cmpswap", "W", "W, W, ", gcn.AtomicCompareSwap},
	{"atomic.add", "W", "W, ", gcn.AtomicAdd}, {"atomic.sub", "W", "W, ", gcn.AtomicSub},
	{"atomic.smin", "W", "W, ", gcn.AtomicSMin}, {"atomic.smax", "W", "W, ", gcn.AtomicSMax},
	{"atomic.umin", "W", "W, ", gcn.AtomicUMin}, {"atomic.umax", "W", "W, ", gcn.AtomicUMax},
	{"atomic.and", "W", "W, ", gcn.AtomicAnd}, {"atomic.or", "W", "W, ", gcn.AtomicOr}, {"atomic.xor", "W", "W, ", gcn.AtomicXor},
	{"atomic.inc", "W", "W, ", gcn.AtomicInc}, {"atomic.dec", "W", "W, ", gcn.AtomicDec},
	{"atomic.fadd", "F", "F, ", gcn.AtomicFAdd}, {"atomic.fmin", "F", "F, ", gcn.AtomicFMin}, {"atomic.fmax", "F", "F, ", gcn.AtomicFMax},
}

// bufferRows makes each access in four forms. After the descriptor come a record's number if the buffer is
// structured, an offset for each lane, one for the wave, and the cache bits.
func bufferRows() (rows []intrinsicRow) {
	forms := [...][2]string{{"raw", "v4i32"}, {"raw.ptr", "p8"}, {"struct", "v4i32, i32"}, {"struct.ptr", "p8, i32"}}
	for _, form := range forms {
		for _, access := range bufferAccesses {
			rows = append(rows, intrinsicRow{
				name:      "amdgcn." + form[0] + ".buffer." + access.name,
				signature: intrinsic.Signature(access.result + "(" + access.data + form[1] + ", i32, i32, #i32)"),
				build:     func(c *intrinsicCall) dag.Value { return bufferAccess(c, access.action) },
			})
		}
	}
	return rows
}

// makeDescriptor takes an address, a stride, the number of records and the flags.
func makeDescriptor(c *intrinsicCall) dag.Value {
	g := c.g
	if g.Type(c.args[0]) != dag.I64 {
		c.refuse()
	}
	address := splitDwords(g, dag.ZExt, c.args[0])
	stride := g.ApplyConst(dag.Shl, g.Node(dag.ZExt, dag.I32, c.args[1]), 16)
	second := g.Apply(dag.Or, g.ApplyConst(dag.And, address[1], 0xffff), stride)
	return c.joined([]dag.Value{address[0], second, g.Resize(dag.ZExt, dag.I32, c.args[2]), c.args[3]})
}

func bufferAccess(c *intrinsicCall, action gcn.Action) dag.Value {
	g, last := c.g, len(c.args)-1
	offset, base := c.args[last-2], c.args[last-1]
	form := ops.Form{Flags: gcn.OnlyGlobal | c.cacheBits(c.constant(last), action)}
	var address []dag.Value
	data := c.args[:last-2]
	if strings.HasPrefix(c.row.name, "amdgcn.struct.") {
		form.Flags |= gcn.Indexed
		data, address = data[:len(data)-1], append(address, data[len(data)-1])
	}
	data, descriptor := data[:len(data)-1], data[len(data)-1]
	offset, form.Payload = c.splitBufferOffset(offset)
	if offset != dag.None {
		address = append(address, offset)
	}

	t, typeInIR := c.result, c.instr.Type
	if action == gcn.Store {
		t, typeInIR = g.Type(data[0]), c.instr.Args[0].Type
	}
	if action >= gcn.AtomicSwap {
		action = ops.OnType(action, t)
	}
	var found bool
	form.Op, found = c.chip.Access(gcn.Buffer, action, t.Bytes(), action != gcn.Store)
	if t.ElemBits()%8 != 0 || typeInIR.IsAggregate() || action == gcn.NoAction {
		c.refuse()
	}
	if !found {
		c.lack()
		return dag.None
	}
	results := c.form(form, slices.Concat(address, data, []dag.Value{base, descriptor})...)
	if action == gcn.Store {
		return dag.None
	}
	return c.joined(results)
}

// splitBufferOffset moves a constant into the instruction.
// The hardware takes the rest as unsigned, so that must not be negative.
func (c *intrinsicCall) splitBufferOffset(offset dag.Value) (rest dag.Value, constant int32) {
	g, rest, part := c.g, dag.None, offset
	if op := g.Op(offset); op == dag.Add && g.UnsignedBits(g.Arg(offset, 0)) < 32 || op == dag.Or && g.Has(offset, dag.Disjoint) {
		rest, part = g.Arg(offset, 0), g.Arg(offset, 1)
	}
	if g.Op(part) != dag.Const || !c.chip.FitsOffset(gcn.Buffer, int64(g.At(part).Aux)) {
		return offset, 0
	}
	return rest, int32(g.At(part).Aux)
}

// cacheBits translates an intrinsic's last operand.
func (c *intrinsicCall) cacheBits(bits uint64, action gcn.Action) (flags uint16) {
	const volatile = 1 << 31
	// The bit that says that the buffer is swizzled only forbids merging accesses. Chips without dlc pass over that.
	ignored := uint64(8 | gcn.DLC)
	if c.chip.Caches.Names == gcn.NamesScope {
		ignored = 64
	}
	flags = uint16(bits) & c.chip.Caches.Bits
	if bits&^(uint64(flags)|ignored|volatile) != 0 {
		c.g.Refuse("the cache bits %#x are not supported on %s", bits, c.chip.Name)
	}
	if bits&volatile != 0 && action == gcn.Load {
		flags |= c.chip.Caches.VolatileLoad
	}
	if bits&volatile != 0 && action == gcn.Store {
		flags |= c.chip.Caches.VolatileStore
	}
	if bits&volatile != 0 {
		flags |= gcn.Awaits
	}
	return flags
}
