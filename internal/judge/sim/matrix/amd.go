package matrix

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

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
	p.C = Fragment{Element: e, Rows: size, Columns: size, Count: size * size / lanes * per,
		Place: func(lane, index int) (int, int) {
			if per == 2 && (index%2 == 1) != inUpperHalf {
				return -1, 0
			}
			return index/per*(lanes/size) + lane/size, lane % size
		}}
	p.D = p.C
	return p, exists && isKnown
}

// RDNA4 returns the product of v_wmma on gfx12, given the words of its name from the sum's type on. Every
// 16 lanes hold another part of the rows of A and of the columns of B, and no register is half empty.
func RDNA4(words []string, lanes int, aIsSigned, bIsSigned bool) (p Product, exists bool) {
	const size = 16
	depth := map[string]int{"16x16x16": 16, "16x16x32": 32}[words[1]]
	sum, hasSum := amdElement(words[0], true)
	a, hasA := amdElement(words[2], aIsSigned)
	b, hasB := amdElement(words[len(words)-1], bIsSigned)
	count := max(size*depth/lanes, a.PerRegister())
	along := func(lane, index int) int { return lane/size*count + index }
	p.A = Fragment{Element: a, Rows: size, Columns: depth, Count: count, Place: func(lane, index int) (int, int) {
		if along(lane, index) >= depth {
			return -1, 0
		}
		return lane % size, along(lane, index)
	}}
	p.B = transposed(p.A, b, size)
	p.C = Fragment{Element: sum, Rows: size, Columns: size, Count: size * size / lanes,
		Place: func(lane, index int) (int, int) {
			return [...]int{0, 8, 4, 12}[lane/size] + index, lane % size
		}}
	p.D = p.C
	return p, depth != 0 && hasSum && hasA && hasB
}

// transposed lays out B as A is, with the two sides of each block exchanged.
func transposed(a Fragment, e Element, size int) Fragment {
	return Fragment{Element: e, Rows: a.Rows / size * a.Columns, Columns: size, Count: a.Count,
		Place: func(lane, index int) (int, int) {
			row, along := a.Place(lane, index)
			if row < 0 {
				return -1, 0
			}
			return row/size*a.Columns + along, row % size
		}}
}

// BlockProduct is an MFMA: a wave of 64 does several square products at once.
type BlockProduct struct {
	Product
	Size, Blocks int
}

const cdnaLanes = 64

// The name is as in the instruction of gfx90a or of gfx942, or in the intrinsic.
var mfmaName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(f32|i32|f64)[._](4|16|32)x\d+x(\d\d?)[._]?(?:\d+b_)?([a-z]+\d+)(?:[._](fp8|bf8))?(?:[._]1k)?$`)
})

// MFMA returns the product that a name stands for, when a lane has so many dwords of the sum.
func MFMA(name string, dwords int) (p BlockProduct, exists bool) {
	parts := mfmaName().FindStringSubmatch(name)
	if parts == nil {
		return p, false
	}
	withoutMinusZero := strings.NewReplacer("fp8", "e4m3fnuz", "bf8", "e5m2fnuz")
	sum, _ := amdElement(parts[1], true)
	a, hasA := amdElement(withoutMinusZero.Replace(parts[4]), true)
	b, _ := amdElement(withoutMinusZero.Replace(cmp.Or(parts[5], parts[4])), true)
	size, _ := strconv.Atoi(parts[2])
	depth, _ := strconv.Atoi(parts[3])
	sums := dwords * 32 / sum.Bits
	blocks := sums * cdnaLanes / (size * size)
	count := size * depth * blocks / cdnaLanes
	if !hasA || count < a.PerRegister() {
		return p, false
	}
	p.Size, p.Blocks = size, blocks
	p.A = Fragment{Element: a, Rows: blocks * size, Columns: depth, Count: count,
		Place: func(lane, index int) (int, int) {
			return lane % (blocks * size), lane/(blocks*size)*count + index
		}}
	p.B = transposed(p.A, b, size)
	p.C = Fragment{Element: sum, Rows: blocks * size, Columns: size, Count: sums,
		Place: func(lane, index int) (int, int) {
			switch {
			case sum.Bits == 64 && size == 4:
				return lane&12 + lane/16, lane % size
			case sum.Bits == 64:
				return 4*index + lane/size, lane % size
			}
			// A lane holds four neighbours in a column, and the lanes after it the next four.
			return (index/4*(cdnaLanes/size)+lane/size)*4 + index%4, lane % size
		}}
	p.D = p.C
	return p, true
}

// Broadcast replaces the factors as the operands cbsz, abid and blgp say: one block of A
// serves its neighbours, and some lanes of B others.
func (p *BlockProduct) Broadcast(a, b Lanes, cbsz, abid, blgp int) (newA, newB Lanes) {
	neighbours := (min(1<<cbsz, p.Blocks) - 1) * p.Size
	for lane := range cdnaLanes {
		newA = append(newA, a[lane&^neighbours|abid*p.Size&neighbours])
		from := [...]int{
			lane, lane % 32, lane%32 + 32, (lane + 16) % cdnaLanes, lane % 16, lane%16 + 16, lane%16 + 32, lane%16 + 48,
		}
		newB = append(newB, b[from[blgp%len(from)]])
	}
	return newA, newB
}

// amdElement finds a type by AMD's name for it. In iu8 and iu4 the instruction says which factors are signed.
func amdElement(name string, isSigned bool) (Element, bool) {
	if bits, isEither := strings.CutPrefix(name, "iu"); isEither && !isSigned {
		return ElementNamed("u" + bits)
	}
	return ElementNamed(strings.NewReplacer("iu", "s", "i", "s", "xf32", "tf32", "fp8", "e4m3", "bf8",
		"e5m2").Replace(name))
}
