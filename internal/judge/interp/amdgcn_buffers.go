package interp

import (
	"math/big"
	"slices"
	"strings"

	"minillc/internal/core/ir"
)

// runMakeDescriptor remembers the pointer, since its bits alone do not say which object it points into.
func runMakeDescriptor(t *thread, _ *instr, args []Value, out Value) {
	const addressBits = 48
	address := decide(Scalar{bits: args[0][0].bits, poison: args[0][0].poison}, "a buffer") & mask(addressBits)
	if t.run.buffers == nil {
		t.run.buffers = map[uint64]Scalar{}
	}
	if known, exists := t.run.buffers[address]; exists && known.Object() != args[0][0].Object() {
		stop(Unsupported, "buffers at unknown addresses")
	}
	t.run.buffers[address] = args[0][0]
	low := address | decide(args[1][0], "a buffer")<<addressBits
	high := decide(args[2][0], "a buffer")&mask(32) | decide(args[3][0], "a buffer")<<32
	bits := fresh().Lsh(new(big.Int).SetUint64(high), 64)
	out[0] = ExactBig(bits.Or(bits, new(big.Int).SetUint64(low)), 128)
}

var bufferAtomics = map[string]ir.RMWOp{
	"swap": ir.RMWXchg, "add": ir.RMWAdd, "sub": ir.RMWSub, "smin": ir.RMWMin, "smax": ir.RMWMax, "umin": ir.RMWUMin,
	"umax": ir.RMWUMax,
	"and":  ir.RMWAnd, "or": ir.RMWOr, "xor": ir.RMWXor, "inc": ir.RMWUIncWrap, "dec": ir.RMWUDecWrap,
	"fadd": ir.RMWFAdd, "fmin": ir.RMWFMin, "fmax": ir.RMWFMax,
}

// bufferAddress returns where an access starts, or false if it is out of range.
// It takes the operands from the descriptor on.
// Chips check in different ways, so it gives an answer only for the descriptors and the accesses on which they agree.
func (t *thread) bufferAddress(operands []Value, isIndexed bool, size uint64) (Scalar, bool) {
	var words [4]uint64
	for i := range words {
		if len(operands[0]) == len(words) {
			words[i] = decide(operands[0][i], "a buffer")
		} else if descriptor := operands[0][0]; descriptor.IsExact() {
			words[i] = fresh().Rsh(descriptor.Big(), uint(32*i)).Uint64() & mask(32)
		}
	}
	base, isKnown := t.run.buffers[words[0]|words[1]&0xffff<<32]
	stride, records, index := words[1]>>16, words[2], uint64(0)
	const plainFormat, checksRecords, checksBytes = 0x01027000, 1 << 28, 3 << 28
	usual := uint64(plainFormat | checksBytes)
	if isIndexed {
		index, usual, operands = decide(operands[1][0], "an index"), plainFormat|checksRecords, operands[1:]
	}
	if !isKnown || words[3] != usual || isIndexed != (stride != 0) || stride >= 1<<14 {
		stop(Unsupported, "a buffer of an unusual kind")
	}
	offset, waveOffset := decide(operands[1][0], "an offset"), decide(operands[2][0], "an offset")
	if !isIndexed && offset < records && offset+size+waveOffset > records || offset+size > mask(32) {
		stop(Unsupported, "an access across the end of a buffer")
	}
	return t.advance(base, index*stride+offset+waveOffset, 64), isIndexed && index < records ||
		!isIndexed && offset < records
}

func bufferAccess(name string) operation {
	form, action, _ := strings.Cut(name, ".buffer.")
	atomic, isAtomic := bufferAtomics[strings.TrimPrefix(action, "atomic.")]
	data, isKnown := map[string]int{"load": 0, "store": 1, "atomic.cmpswap": 2}[action]
	if isAtomic {
		data = 1
	} else if !isKnown {
		return nil
	}
	return func(t *thread, in *instr, args []Value, out Value) {
		typ := in.Type
		if data > 0 {
			typ = in.Args[0].Type
		}
		size := t.layout.StoreSize(typ)
		address, inRange := t.bufferAddress(args[data:], strings.HasPrefix(form, "struct"), size)
		asPlain, operands := *in, append([]Value{{address}}, args[:data]...)
		asPlain.Value = &ir.Value{
			Type: typ, RMW: atomic, Args: []*ir.Value{{Type: t.module.Types.Pointer(GlobalSpace)}, in.Args[0]},
		}
		asPlain.align = size
		switch {
		case !inRange:
			fillWith(out, Exact(0))
		case action == "load":
			t.load(address, typ, min(size, 4), nil, out)
		case action == "store":
			t.store(address, typ, min(size, 4), args[0], plainWrite)
		case isAtomic:
			runAtomicRMW(t, &asPlain, operands, out)
		default:
			slices.Reverse(operands[1:])
			both := make(Value, 2)
			runCmpXchg(t, &asPlain, operands, both)
			out[0] = both[0]
		}
	}
}
