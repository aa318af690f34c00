package interp

import (
	"math/big"

	"minillc/internal/core/ir"
)

// Leaf is one scalar of a type, and where it lies in memory.
type Leaf struct {
	Type   *ir.Type
	Offset uint64 // in bits
	Bits   uint32
	// padding counts the bits between the end of an odd-sized value and the end of its last byte.
	padding uint8
	// group is the number of leaves, ending with this one, that make up the value so padded.
	group int
}

type shape struct {
	leaves []Leaf
	size   int // bytes that a store writes
}

// maxValueBytes bounds the size of a first-class value.
const maxValueBytes = 1 << 20

// Leaves lists the scalars of a type, in the order of a Value.
func (m *Machine) Leaves(t *ir.Type) []Leaf { return m.shape(t).leaves }

func (m *Machine) shape(t *ir.Type) *shape {
	s := m.shapes[t]
	if s == nil {
		s = &shape{size: int(m.layout.StoreSize(t))}
		s.leaves = m.appendLeaves(nil, t, 0)
		m.shapes[t] = s
	}
	return s
}

func (m *Machine) appendLeaves(leaves []Leaf, t *ir.Type, offset uint64) []Leaf {
	switch t.Kind {
	case ir.VoidType, ir.OtherType, ir.FuncType:
		return leaves
	case ir.ArrayType, ir.StructType:
		for i := range memberCount(t) {
			leaves = m.appendLeaves(leaves, t.Member(i), offset+8*m.layout.Offset(t, i))
		}
		return leaves
	}
	width, count := m.layout.Bits(t.Scalar()), max(t.Len, 1)
	for i := range count {
		leaves = append(leaves, Leaf{Type: t.Scalar(), Offset: offset + i*width, Bits: uint32(width)})
	}
	last := &leaves[len(leaves)-1]
	last.padding, last.group = uint8(-(width*count)%8), int(count)
	return leaves
}

func memberCount(t *ir.Type) int {
	if t.Kind == ir.StructType {
		return len(t.Fields)
	}
	return int(t.Len)
}

// cell is a byte of memory. The first three fields are masks of its bits.
type cell struct {
	bits, free, poison uint8
	padding            uint8 // how many top bits a store of an odd-sized value left unspecified
	unset              bool  // a byte of a buffer that nobody has looked at yet
	// A scalar with details is kept whole, and each of its size bytes names its part.
	part, size uint8
	whole      *Scalar
}

var undefCell = cell{free: 0xff}

// encode lays a value out in cells. Padding becomes undef.
func (s *shape) encode(v Value, cells []cell) {
	for i := range cells {
		cells[i] = undefCell
	}
	for i, leaf := range s.leaves {
		if leaf.isBytes() {
			encodeBytes(v[i], cells[leaf.Offset/8:][:leaf.Bits/8])
		} else {
			encodeBits(v[i], leaf, cells)
		}
		if leaf.padding != 0 {
			cells[leaf.lastByte()].padding = leaf.padding
		}
	}
}

func (l Leaf) isBytes() bool    { return l.Offset%8 == 0 && l.Bits%8 == 0 && l.Bits <= 64 }
func (l Leaf) lastByte() uint64 { return (l.Offset + uint64(l.Bits) - 1) / 8 }

func encodeBytes(s Scalar, cells []cell) {
	var whole *Scalar
	if s.more != nil {
		whole = new(s)
	}
	for i := range cells {
		cells[i] = cell{bits: uint8(s.known() >> (8 * i)), free: uint8(s.free >> (8 * i))}
		if s.poison {
			cells[i].poison = 0xff
		} else if whole != nil {
			cells[i].whole, cells[i].part, cells[i].size = whole, uint8(i), uint8(len(cells))
		}
	}
}

func encodeBits(s Scalar, leaf Leaf, cells []cell) {
	value := s.Big()
	for i := range uint64(leaf.Bits) {
		c, bit := &cells[(leaf.Offset+i)/8], uint8(1)<<((leaf.Offset+i)%8)
		switch {
		case s.poison:
			c.poison |= bit
		case s.free>>min(i, 63)&1 == 0:
			c.free &^= bit
			c.bits |= bit * uint8(value.Bit(int(i)))
		}
	}
}

// decode reads a value from cells.
func (s *shape) decode(cells []cell, v Value) {
	for i, leaf := range s.leaves {
		if leaf.isBytes() {
			v[i] = decodeBytes(cells[leaf.Offset/8:][:leaf.Bits/8])
		} else {
			v[i] = decodeBits(leaf, cells)
		}
		if leaf.padding == 0 {
			continue
		}
		// An odd-sized load is defined after a store of the same type; zero padding could come from one.
		if c := cells[leaf.lastByte()]; c.padding != leaf.padding && (c.bits|c.free|c.poison)>>(8-leaf.padding) != 0 {
			for j := range leaf.group {
				v[i-j] = poison
			}
		}
	}
}

func decodeBytes(cells []cell) Scalar {
	var s Scalar
	whole := cells[0].whole
	for i, c := range cells {
		if c.poison != 0 {
			return poison
		}
		if c.whole != whole || int(c.part) != i || int(c.size) != len(cells) {
			whole = nil
		}
		s.bits |= uint64(c.bits) << (8 * i)
		s.free |= uint64(c.free) << (8 * i)
	}
	if whole != nil {
		return *whole
	}
	return s
}

func decodeBits(leaf Leaf, cells []cell) Scalar {
	value := new(big.Int)
	var free uint64
	for i := range uint64(leaf.Bits) {
		c, bit := cells[(leaf.Offset+i)/8], uint8(1)<<((leaf.Offset+i)%8)
		switch {
		case c.poison&bit != 0:
			return poison
		case c.free&bit != 0:
			free |= 1 << min(i, 63)
		case c.bits&bit != 0:
			value.SetBit(value, int(i), 1)
		}
	}
	if free != 0 && leaf.Bits > 64 {
		return anything(leaf.Bits)
	}
	s := ExactBig(value, leaf.Bits)
	s.free = free
	return s
}

// Bytes returns an exact value as it lies in memory, with zeros for padding.
func (m *Machine) Bytes(t *ir.Type, v Value) []byte {
	s := m.shape(t)
	cells, data := make([]cell, s.size), make([]byte, s.size)
	s.encode(v, cells)
	for i, c := range cells {
		data[i] = c.bits
	}
	return data
}

// FromBytes returns the value that data holds, whatever its padding.
func (m *Machine) FromBytes(t *ir.Type, data []byte) Value {
	cells := make([]cell, len(data))
	for i, b := range data {
		cells[i].bits = b
	}
	var v Value
	for _, leaf := range m.Leaves(t) {
		v = append(v, decodeBits(leaf, cells))
	}
	return v
}
