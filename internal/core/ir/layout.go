package ir

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Layout is a target's data layout. Both targets are little-endian, and align
// floats and vectors to their size rounded up to a power of two.
type Layout struct {
	// PointerBits holds the pointer width of each address space; those beyond it have 64 bits.
	PointerBits []uint32
	// MaxIntAlign is the alignment of the widest integers, in bytes.
	MaxIntAlign uint64
	// StackSpace is the address space that the target's allocas lie in.
	StackSpace uint32
	// VariadicAlign is the alignment of each argument for the dots, or 0 where each has its type's own.
	VariadicAlign uint64
	// ShortSpaces are the address spaces whose pointers a module may narrow to 32 bits.
	ShortSpaces []uint32
}

// The layouts of the two targets.
var (
	AMDGPULayout = &Layout{
		PointerBits: []uint32{64, 64, 32, 32, 64, 32, 32, 160, 128, 192}, MaxIntAlign: 8, StackSpace: 5,
		VariadicAlign: 4,
	}
	NVPTXLayout = &Layout{
		PointerBits: []uint32{64, 64, 64, 64, 64, 64, 32, 64}, MaxIntAlign: 32, ShortSpaces: []uint32{3, 4, 5, 7},
	}
)

// LayoutOn returns the module's layout on a target. It is the target's own, the very same pointer,
// unless the module narrows some of the target's ShortSpaces.
func (m *Module) LayoutOn(target *Layout) *Layout {
	layout := target
	for _, space := range target.ShortSpaces {
		if !m.ShortPointers && !strings.Contains("-"+m.DataLayout, fmt.Sprintf("-p%d:32:", space)) {
			continue
		}
		if layout == target {
			layout = new(*target)
			layout.PointerBits = slices.Clone(target.PointerBits)
		}
		layout.PointerBits[space] = 32
	}
	return layout
}

// PointerWidth returns the bits in a pointer of an address space.
func (l *Layout) PointerWidth(space uint32) uint32 {
	if int(space) < len(l.PointerBits) {
		return l.PointerBits[space]
	}
	return 64
}

// Bits returns the width of a scalar or a vector.
func (l *Layout) Bits(t *Type) uint64 {
	switch t.Kind {
	case PointerType:
		return uint64(l.PointerWidth(t.AddrSpace))
	case VectorType:
		return t.Len * l.Bits(t.Elem)
	}
	return uint64(t.Bits)
}

// StoreSize returns the bytes that a store of t writes.
func (l *Layout) StoreSize(t *Type) uint64 {
	if t.IsAggregate() {
		return l.Size(t)
	}
	return (l.Bits(t) + 7) / 8
}

// Size returns the distance between adjacent array elements of type t.
func (l *Layout) Size(t *Type) uint64 {
	size, _ := l.sizeAndAlign(t)
	return size
}

// Align returns t's ABI alignment in bytes.
func (l *Layout) Align(t *Type) uint64 {
	_, align := l.sizeAndAlign(t)
	return align
}

// Offset returns where element or field i of an array or struct starts.
func (l *Layout) Offset(t *Type, i int) uint64 {
	if t.Kind != StructType {
		return uint64(i) * l.Size(t.Elem)
	}
	offset, _ := l.fieldsEnd(t, i)
	if t.Packed {
		return offset
	}
	return AlignUp(offset, l.Align(t.Fields[i]))
}

func (l *Layout) sizeAndAlign(t *Type) (size, align uint64) {
	switch t.Kind {
	case ArrayType:
		size, align = l.sizeAndAlign(t.Elem)
		return size * t.Len, align
	case StructType:
		size, align = l.fieldsEnd(t, len(t.Fields))
	default:
		size = l.StoreSize(t)
		align = 1 << bits.Len64(max(size, 1)-1)
		if t.Kind == IntType {
			align = min(align, l.MaxIntAlign)
		}
	}
	return AlignUp(size, align), align
}

// fieldsEnd returns where the first n fields of a struct end, and their alignment.
func (l *Layout) fieldsEnd(t *Type, n int) (end, align uint64) {
	align = 1
	for _, field := range t.Fields[:n] {
		size, fieldAlign := l.sizeAndAlign(field)
		if !t.Packed {
			end, align = AlignUp(end, fieldAlign), max(align, fieldAlign)
		}
		end += size
	}
	return end, align
}

// AlignUp rounds n up to a multiple of align, a power of two.
func AlignUp(n, align uint64) uint64 { return (n + align - 1) &^ (align - 1) }
