package obj

import (
	"encoding/binary"
	"math/big"
	"slices"

	"minillc/internal/core/ir"
)

// Run is a stretch of an initialiser. It holds Bytes, or an Address, or else zeros.
type Run struct {
	Offset, Size uint64
	Bytes        []byte
	Address      *Address
}

// Address is a value that only the linker or the loader knows.
type Address struct {
	Global *ir.Global
	Addend int64
	// Space is the address space that the pointer has been cast to, or the global's own.
	Space uint32
}

// Target is what flattening has to know of a machine.
type Target struct {
	Layout *ir.Layout
	// NullIsAllOnes lists the address spaces in which a cast of the generic null pointer gives -1.
	NullIsAllOnes []uint32
}

// Flatten returns the initialiser of a defined variable as runs that cover its whole size, in order.
// Padding, undef and poison are zeros. An Address may be narrower than a pointer, or unaligned.
func (t Target) Flatten(source *ir.Source, g *ir.Global) ([]Run, error) {
	f := flattener{evaluator: evaluator{Target: t, source: source, global: g}}
	f.value(g.Init, 0)
	f.padTo(t.Layout.Size(g.Type))
	return f.runs, f.err
}

// Aliasee returns the variable or function that an alias names, through any other aliases.
func (t Target) Aliasee(source *ir.Source, alias *ir.Global) (Address, error) {
	e := evaluator{Target: t, source: source, global: alias}
	address := Address{Global: alias, Space: alias.AddrSpace}
	var seen []*ir.Global
	for address.Global.Kind == ir.AliasKind {
		if slices.Contains(seen, address.Global) {
			return address, source.Errorf(alias.Pos, "alias @%s leads back to itself", alias.Name)
		}
		seen = append(seen, address.Global)
		next := e.elements(address.Global.Init)[0]
		if next.global == nil {
			e.refuse("an alias of an absolute address")
			return address, e.err
		}
		address.Global = next.global
		address.Addend += signed(next.bits, next.width).Int64()
	}
	return address, e.err
}

type flattener struct {
	evaluator
	runs []Run
	end  uint64
}

// Fewer zeros than this between bytes are written as bytes, which keeps the runs long.
const shortestZeroRun = 16

// value adds a constant that starts at offset, which is not before the end of the runs.
func (f *flattener) value(v *ir.Value, offset uint64) {
	switch {
	case f.err != nil, v.Op == ir.ConstZero, v.Op == ir.ConstUndef, v.Op == ir.ConstPoison:
	case v.Op == ir.ConstString:
		f.bytes(offset, []byte(v.Name))
	case (v.Op == ir.ConstInt || v.Op == ir.ConstFloat) && v.Type.Bits <= 64:
		var buffer [8]byte
		binary.LittleEndian.PutUint64(buffer[:], v.Bits)
		f.bytes(offset, buffer[:f.Layout.StoreSize(v.Type)])
	case !v.Type.IsAggregate():
		f.scalars(f.elements(v), offset)
	case v.Op != ir.ConstAggregate:
		f.refuse("an aggregate made by " + v.Op.String())
	case v.Type.Kind == ir.ArrayType:
		stride := f.Layout.Size(v.Type.Elem)
		for i, element := range v.Args {
			f.value(element, offset+uint64(i)*stride)
		}
	default:
		var within uint64
		for _, field := range v.Args {
			if !v.Type.Packed {
				within = ir.AlignUp(within, f.Layout.Align(field.Type))
			}
			f.value(field, offset+within)
			within += f.Layout.Size(field.Type)
		}
	}
}

// scalars adds the elements of a vector, which lie bit against bit, or a single scalar.
func (f *flattener) scalars(elements []scalar, offset uint64) {
	width := elements[0].width
	if width%8 != 0 {
		elements = []scalar{f.pack(elements)}
		width = elements[0].width
	}
	size := uint64(width+7) / 8
	for i, s := range elements {
		at := offset + uint64(i)*size
		if s.global == nil {
			bytes := s.bits.FillBytes(make([]byte, size))
			slices.Reverse(bytes)
			f.bytes(at, bytes)
			continue
		}
		f.padTo(at)
		// An address that has been widened keeps its own size, and zeros follow.
		run := Run{Offset: at, Size: min(size, uint64(f.Layout.PointerWidth(s.space))/8)}
		run.Address = &Address{s.global, signed(s.bits, uint(8*run.Size)).Int64(), s.space}
		f.runs, f.end = append(f.runs, run), at+run.Size
	}
}

func (f *flattener) bytes(offset uint64, bytes []byte) {
	if !slices.ContainsFunc(bytes, func(b byte) bool { return b != 0 }) {
		return
	}
	if n := len(f.runs) - 1; n < 0 || f.runs[n].Bytes == nil || offset-f.end >= shortestZeroRun {
		f.padTo(offset)
		f.runs = append(f.runs, Run{Offset: offset})
	}
	run := &f.runs[len(f.runs)-1]
	run.Bytes = append(append(run.Bytes, make([]byte, offset-f.end)...), bytes...)
	run.Size, f.end = uint64(len(run.Bytes)), offset+uint64(len(bytes))
}

func (f *flattener) padTo(offset uint64) {
	if offset > f.end {
		f.runs, f.end = append(f.runs, Run{Offset: f.end, Size: offset - f.end}), offset
	}
}

// wrap reduces n to an unsigned number of width bits.
func wrap(n *big.Int, width uint) *big.Int {
	mask := new(big.Int).Lsh(big.NewInt(1), width)
	return mask.And(n, mask.Sub(mask, big.NewInt(1)))
}

// signed reads the low width bits of n in two's complement.
func signed(n *big.Int, width uint) *big.Int {
	n = wrap(n, width)
	if n.Bit(int(width)-1) != 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), width))
	}
	return n
}
