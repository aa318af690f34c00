package matrix

import (
	"fmt"
	"slices"

	"minillc/internal/judge/sim/fp"
)

// This file has the layouts of the PTX manual, in "Warp Level Matrix Multiply-Accumulate Instructions".
// A warp is eight groups of four lanes. Mostly a group holds a row of A and C, and a column of B.

const warpSize = 32

// Shape says that A is M by K, and B is K by N.
type Shape struct{ M, N, K int }

// ParseShape reads a word such as m16n8k16.
func ParseShape(word string) (s Shape, ok bool) {
	_, err := fmt.Sscanf(word, "m%dn%dk%d", &s.M, &s.N, &s.K)
	inRange := func(n int) bool { return n >= 4 && n <= 256 && n%4 == 0 }
	return s, err == nil && inRange(s.M) && inRange(s.N) && inRange(s.K)
}

func fragment(e Element, rows, columns int, place func(lane, index int) (row, column int)) Fragment {
	return Fragment{Element: e, Rows: rows, Columns: columns, Count: rows * columns / warpSize, Place: place}
}

// MMA returns the product of mma.sync. For wgmma it is that of one warp, which has 16 of the rows.
func MMA(s Shape, d, a, b, c Element) Product {
	perA, perB := a.PerRegister(), b.PerRegister()
	placeA := func(lane, index int) (int, int) {
		register := index / perA
		return lane/4 + 8*(register%2), (register/2*4+lane%4)*perA + index%perA
	}
	placeB := func(lane, index int) (int, int) { return (index/perB*4+lane%4)*perB + index%perB, lane / 4 }
	placeC := func(lane, index int) (int, int) { return lane/4 + 8*(index/2%2), index/4*8 + lane%4*2 + index%2 }
	return Product{
		A: fragment(a, s.M, s.K, placeA), B: fragment(b, s.K, s.N, placeB),
		C: fragment(c, s.M, s.N, placeC), D: fragment(d, s.M, s.N, placeC),
	}
}

// QuadPairs returns mma.m8n8k4 on halves, in which lanes 0 to 3 and 16 to 19 do one product, and so on.
func QuadPairs(aByRows, bByRows bool, d, c Element) Product {
	const products = 4
	half, _ := ElementNamed("f16")
	of := func(e Element, rows, columns int, place func(lane, upper, index int) (int, int)) Fragment {
		return fragment(e, products*rows, columns, func(lane, index int) (int, int) {
			row, column := place(lane%4, lane/16*4, index)
			return lane/4%products*rows + row, column
		})
	}
	accumulator := func(e Element) Fragment {
		return of(e, 8, 8, func(lane, upper, index int) (int, int) {
			if e.Bits == 16 {
				return lane + upper, index
			}
			return lane&1 + index&2 + upper, index&4 + lane&2 + index&1
		})
	}
	a := of(half, 8, 4, func(lane, upper, index int) (int, int) {
		if aByRows {
			return lane + upper, index
		}
		return index + upper, lane
	})
	b := of(half, 4, 8, func(lane, upper, index int) (int, int) {
		if bByRows {
			return lane, index + upper
		}
		return index, lane + upper
	})
	return Product{A: a, B: b, C: accumulator(c), D: accumulator(d)}
}

// Opaque returns the fragment a, b, c or d of wmma. PTX leaves its layout open, so this one is made up.
func Opaque(s Shape, which string, e Element) Fragment {
	rows, columns := s.M, s.N
	switch which {
	case "a":
		columns = s.K
	case "b":
		rows = s.K
	}
	f := fragment(e, rows, columns, func(lane, index int) (int, int) {
		at := (index*warpSize + lane) % (rows * columns)
		return at / columns, at % columns
	})
	if e.Name == "f16" && (which == "a" || which == "b") {
		f.Count = 16 // whatever the shape, so some elements are there more than once
	}
	return f
}

// WMMA returns the product of wmma.mma.
func WMMA(s Shape, d, a, b, c Element) Product {
	return Product{A: Opaque(s, "a", a), B: Opaque(s, "b", b), C: Opaque(s, "c", c), D: Opaque(s, "d", d)}
}

// Tiles returns what ldmatrix and stmatrix move: so many matrices of 8 by 8 halves, each below the last.
func Tiles(count int, transposed bool) Fragment {
	half, _ := ElementNamed("f16")
	return fragment(half, 8*count, 8, func(lane, index int) (int, int) {
		row, column := lane/4, lane%4*2+index%2
		if transposed {
			row, column = column, row
		}
		return index/2*8 + row, column
	})
}

// Form is what the words of a matrix instruction's name say.
type Form struct {
	Shape
	Elements []Element
	ByRows   []bool   // for each row or col
	Others   []string // the words that are none of those
}

// ParseForm sorts the words.
func ParseForm(words []string) (f Form) {
	for _, word := range words {
		element, isElement := ElementNamed(word)
		shape, isShape := ParseShape(word)
		switch {
		case isElement:
			f.Elements = append(f.Elements, element)
		case isShape:
			f.Shape = shape
		case word == "row" || word == "col":
			f.ByRows = append(f.ByRows, word == "row")
		default:
			f.Others = append(f.Others, word)
		}
	}
	return f
}

// Has reports whether one of the other words is there.
func (f *Form) Has(word string) bool { return slices.Contains(f.Others, word) }

// Product returns that of wmma.mma or of mma.sync, given the types of D, A, B and C.
func (f *Form) Product(isWMMA bool, d, a, b, c Element) (p Product) {
	switch {
	case isWMMA:
		p = WMMA(f.Shape, d, a, b, c)
	case f.Shape == Shape{8, 8, 4} && a.Bits == 16:
		p = QuadPairs(f.ByRows[0], f.ByRows[1], d, c)
	default:
		p = MMA(f.Shape, d, a, b, c)
	}
	p.Saturates, p.ExclusiveOr = f.Has("satfinite"), f.Has("xor")
	for word, rounding := range map[string]fp.Rounding{"rz": fp.TowardZero, "rm": fp.Down, "rp": fp.Up} {
		if f.Has(word) {
			p.Rounding = rounding
		}
	}
	return p
}
