package verify

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
)

// shape is a type's size, with its padding, and its alignment. Both are in bytes.
type shape struct{ size, align uint64 }

// statedLayout is what a "target datalayout" string says, over the defaults of the language.
type statedLayout struct {
	pointerBits, pointerAlign map[uint32]uint64 // by address space
	narrowIndex               map[uint32]bool   // the spaces whose offsets are narrower than their pointers
	ints, floats, vectors     map[uint64]uint64 // alignments, by width
	structAlign               uint64
}

// firstLateSpace is the first of the address spaces that older layouts of both targets leave out.
// As LLVM does, the target's own widths are taken for those.
const firstLateSpace = 6

func parseLayout(text string, target *ir.Layout) (*statedLayout, error) {
	l := &statedLayout{
		pointerBits: map[uint32]uint64{0: 64}, pointerAlign: map[uint32]uint64{0: 8},
		ints: map[uint64]uint64{1: 1, 8: 1, 16: 2, 32: 4, 64: 4}, floats: map[uint64]uint64{},
		vectors: map[uint64]uint64{},
	}
	for entry := range strings.SplitSeq(text, "-") {
		if entry == "E" {
			return nil, errors.New("a big-endian data layout is not supported")
		}
		if entry == "" || strings.Contains("pifva", entry[:1]) && !l.add(entry) {
			return nil, fmt.Errorf("the data layout's entry '%s' is not valid", entry)
		}
	}
	for space := uint32(firstLateSpace); int(space) < len(target.PointerBits); space++ {
		if l.pointerBits[space] == 0 || target.PointerBits[space] > 64 {
			l.pointerBits[space] = uint64(target.PointerBits[space])
			l.pointerAlign[space] = naturalAlign(l.pointerBits[space])
			delete(l.narrowIndex, space)
		}
	}
	return l, nil
}

// add takes in an entry such as p3:32:32 or i64:64, and reports whether it is well formed.
func (l *statedLayout) add(entry string) bool {
	var numbers []uint64
	for i, digits := range strings.Split(entry[1:], ":") {
		if i == 0 && entry[0] == 'p' {
			digits = strings.TrimLeft(digits, "eu") // marks that only optimisers read
		}
		n, err := strconv.ParseUint("0"+digits, 10, 24)
		if err != nil {
			return false
		}
		numbers = append(numbers, n)
	}
	alignAt := 1
	if entry[0] == 'p' {
		alignAt = 2
	}
	if len(numbers) <= alignAt || bits.OnesCount64(numbers[alignAt]) > 1 {
		return false
	}
	align := max(numbers[alignAt]/8, 1)
	switch entry[0] {
	case 'p':
		space := uint32(numbers[0])
		l.pointerBits[space], l.pointerAlign[space] = numbers[1], align
		if len(numbers) > 4 && numbers[4] < numbers[1] {
			if l.narrowIndex == nil {
				l.narrowIndex = map[uint32]bool{}
			}
			l.narrowIndex[space] = true
		}
		return numbers[1] > 0
	case 'i':
		l.ints[numbers[0]] = align
	case 'f':
		l.floats[numbers[0]] = align
	case 'v':
		l.vectors[numbers[0]] = align
	case 'a':
		l.structAlign = align
	}
	return true
}

// naturalAlign is the size of so many bits, rounded up to a power of two.
func naturalAlign(width uint64) uint64 { return 1 << bits.Len64((max(width, 1)+7)/8-1) }

// spaceLike returns the address space whose entry serves for another: its own, or else that of space 0.
func (l *statedLayout) spaceLike(space uint32) uint32 {
	if l.pointerBits[space] == 0 {
		return 0
	}
	return space
}

func (l *statedLayout) bits(t *ir.Type) uint64 {
	switch t.Kind {
	case ir.PointerType:
		return l.pointerBits[l.spaceLike(t.AddrSpace)]
	case ir.VectorType:
		return t.Len * l.bits(t.Elem)
	}
	return uint64(t.Bits)
}

// leaf returns the shape of a scalar or a vector.
func (l *statedLayout) leaf(t *ir.Type) shape {
	width := l.bits(t)
	var align uint64
	switch t.Kind {
	case ir.PointerType:
		align = l.pointerAlign[l.spaceLike(t.AddrSpace)]
	case ir.IntType:
		align = l.intAlign(width)
	case ir.VectorType:
		align = l.vectors[width]
	default:
		align = l.floats[width]
	}
	if align == 0 {
		align = naturalAlign(width)
	}
	return shape{ir.AlignUp((width+7)/8, align), align}
}

// intAlign is that of the narrowest listed integer that is at least as wide, or else of the widest.
func (l *statedLayout) intAlign(width uint64) uint64 {
	var next, widest uint64
	for listed := range l.ints {
		widest = max(widest, listed)
		if listed >= width && (next == 0 || listed < next) {
			next = listed
		}
	}
	if next == 0 {
		return l.ints[widest]
	}
	return l.ints[next]
}
