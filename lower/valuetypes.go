package lower

import (
	"math/bits"

	"minillc/dag"
	"minillc/internal/core/ir"
)

// Piece is a part of a value that one aligned access moves: 1, 2, 4 or 8 bytes.
type Piece struct {
	Type   dag.Type
	Offset uint64
}

// ValueTypes flattens a type that lies at a multiple of align. An integer of more than 64 bits is
// several i64. A vector is its elements, except that 16-bit ones go in pairs, and that those which
// do not fill a power of two bytes are packed into integers, as they are in memory.
func ValueTypes(layout *ir.Layout, t *ir.Type, align uint64) (pieces []Piece) {
	EachLeaf(layout, t, 0, func(leaf *ir.Type, start uint64) {
		whole := TypeOf(layout, leaf)
		for offset, end := start, start+uint64(whole.Bytes()); offset < end; {
			piece := pieceType(whole, int(end-offset))
			if aligned := 1 << bits.TrailingZeros64(align|start); piece.Bytes() > aligned {
				piece = dag.Int(8 * aligned)
			}
			pieces = append(pieces, Piece{piece, offset})
			offset += uint64(piece.Bytes())
		}
	})
	return pieces
}

// pieceType returns the next piece of a scalar or a vector of which some bytes are left.
// It may reach into the padding, since every type's size is rounded up at least as far.
func pieceType(whole dag.Type, bytesLeft int) dag.Type {
	switch width := whole.ElemBits(); {
	case width == 16 && bytesLeft >= 4:
		return whole.Vector(2)
	case width == 8, width == 16, width == 32, width == 64:
		return whole.Elem()
	}
	return dag.Int(8 << bits.Len(uint(min(whole.Bytes(), 8)-1)))
}

// ToPieces returns the value of each of the pieces that ValueTypes gave for t.
func ToPieces(g *dag.Graph, layout *ir.Layout, t *ir.Type, pieces []Piece, leaves Leaves) []dag.Value {
	values := make([]dag.Value, 0, len(pieces))
	EachLeaf(layout, t, 0, func(_ *ir.Type, start uint64) {
		var data BitString
		whole := g.Type(leaves[0])
		for elements := Elements(g, leaves[0]); len(elements) > 0; {
			count := pick(isSplit(whole) && len(elements) > 1, 2, 1)
			data.appendWords(g, g.Vector(elements[:count]...))
			elements = elements[count:]
		}
		for _, piece := range pieces[len(values):] {
			if piece.Offset >= start+uint64(whole.Bytes()) {
				break
			}
			at := 8 * int(piece.Offset-start)
			values = append(values, data.Read(g, piece.Type, at, min(piece.Type.Bits(), whole.Bits()-at)))
		}
		leaves = leaves[1:]
	})
	return values
}

// FromPieces is the reverse of ToPieces.
func FromPieces(g *dag.Graph, layout *ir.Layout, t *ir.Type, pieces []Piece, values []dag.Value) (leaves Leaves) {
	EachLeaf(layout, t, 0, func(leaf *ir.Type, start uint64) {
		var data BitString
		whole := TypeOf(layout, leaf)
		for ; data.length < whole.Bits(); pieces, values = pieces[1:], values[1:] {
			data.Append(values[0], pieces[0].Type.Bits())
		}
		elements := make([]dag.Value, 0, whole.Lanes())
		for len(elements) < whole.Lanes() {
			unit := whole.Vector(pick(isSplit(whole) && whole.Lanes()-len(elements) > 1, 2, 1))
			elements = append(elements, Elements(g, data.readWords(g, unit, len(elements)*whole.ElemBits()))...)
		}
		leaves = append(leaves, g.Vector(elements...))
	})
	return leaves
}

// appendWords adds all of v, a word at a time if it is wider, so that reading needs no wide shifts.
func (s *BitString) appendWords(g *dag.Graph, v dag.Value) {
	width := g.Type(v).Bits()
	if width <= 64 {
		s.Append(v, width)
		return
	}
	words := dag.I64.Vector((width + 63) / 64)
	for i, word := range Elements(g, g.Node(dag.Bitcast, words, g.Node(dag.AnyExt, dag.Int(words.Bits()), v))) {
		s.Append(word, min(64, width-64*i))
	}
}

// readWords reads a whole value of type t, a word at a time if it is wider.
func (s *BitString) readWords(g *dag.Graph, t dag.Type, start int) dag.Value {
	if t.Bits() <= 64 {
		return s.Read(g, t, start, t.Bits())
	}
	words := make([]dag.Value, (t.Bits()+63)/64)
	for i := range words {
		words[i] = s.Read(g, dag.I64, start+64*i, min(64, t.Bits()-64*i))
	}
	return g.Node(dag.Trunc, t, g.Node(dag.Bitcast, dag.Int(64*len(words)), g.Vector(words...)))
}
