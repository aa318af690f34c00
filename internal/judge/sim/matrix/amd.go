package matrix

import "strings"

// RDNA3 returns the product of v_wmma on gfx11, given the types in its name. A lane holds a row of A and a column of B,
// and every 16 lanes hold the same. It holds part of a column of C, one element in each register.
func RDNA3(sum, factor string, lanes int, aIsSigned, bIsSigned, inUpperHalf bool) (p Product, exists bool) {
	const size = 16
	factorOf := func(isSigned bool, place func(lane, index int) (int, int)) Fragment {
		e, isKnown := amdElement(factor, isSigned)
		exists = isKnown
		return Fragment{Element: e, Rows: size, Columns: size, Count: size, Place: place}
	}
	p.A = factorOf(aIsSigned, func(lane, index int) (int, int) { return lane % size, index })
	p.B = factorOf(bIsSigned, func(lane, index int) (int, int) { return index, lane % size })
	e, isKnown := amdElement(sum, true)
	per := e.PerRegister()
	p.C = Fragment{Element: e, Rows: size, Columns: size, Count: size * size / lanes * per, Place: func(lane, index int) (int, int) {
		if per == 2 && (index%2 == 1) != inUpperHalf {
			return -1, 0
		}
		return index/per*(lanes/size) + lane/size, lane % size
	}}
	p.D = p.C
	return p, exists && isKnown
}

// amdElement finds a type by AMD's name for it. In iu8 and iu4 the instruction says which factors are signed.
func amdElement(name string, isSigned bool) (Element, bool) {
	if bits, isEither := strings.CutPrefix(name, "iu"); isEither && !isSigned {
		return ElementNamed("u" + bits)
	}
	return ElementNamed(strings.NewReplacer("iu", "s", "i", "s").Replace(name))
}
