package gcn

import (
	"slices"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
	"minillc/internal/judge/sim/matrix"
)

// tile is a matrix in registers, or a constant in each of its elements.
type tile struct {
	*matrix.Fragment
	span
	constant uint64
}

func (d *decoder) tileIn(f *matrix.Fragment) tile {
	text := d.next()
	if _, isRegister := parseRegister(text, d.chip.sgprs); isRegister {
		s := d.tuple(text, vector, f.Registers())
		d.read(s)
		return tile{Fragment: f, span: s}
	}
	if f.Bits == 16 {
		return tile{Fragment: f, constant: d.constant(text, alu.F16) & 0xffff * 0x10001}
	}
	return tile{Fragment: f, constant: uint64(uint32(d.constant(text, alu.B32)))}
}

func (t tile) lanes(w *wave) matrix.Lanes {
	lanes := make(matrix.Lanes, w.chip.waveSize)
	for lane := range lanes {
		for i := range t.Registers() {
			word := t.constant
			if t.count != 0 {
				word = uint64(w.vgpr(t.first + reg(i))[lane])
			}
			lanes[lane] = append(lanes[lane], word)
		}
	}
	return lanes
}

func (s span) overlaps(other span) bool {
	return s.first < other.first+reg(other.count) && other.first < s.first+reg(s.count)
}

// waveProduct decodes v_wmma, which works on every lane whatever EXEC says.
func (d *decoder) waveProduct() {
	words := strings.Split(d.mnemonic, "_")
	signs, _ := d.list("neg_lo", 1, 0)
	selected, _ := d.list("op_sel", 1, 0)
	isUpper := selected&4 != 0
	product, exists := matrix.RDNA3(words[2], words[len(words)-1], d.chip.waveSize, signs&1 != 0, signs&2 != 0, isUpper)
	if !exists || words[3] != "16x16x16" || signs != 0 && product.D.Round != nil {
		d.unknown()
	}
	product.Saturates = product.D.Round == nil && d.flag("clamp")
	result := d.tuple(d.next(), vector, product.D.Registers())
	a, b, c := d.tileIn(&product.A), d.tileIn(&product.B), d.tileIn(&product.C)
	d.write(result)
	if result.overlaps(a.span) || result.overlaps(b.span) || result.overlaps(c.span) && result != c.span {
		d.fail(sim.Violation, "hazard: the result of %s overlaps a factor, or part of the addend", d.mnemonic)
	}
	kept := uint32(0)
	if product.D.Bits == 16 {
		kept = 0xffff0000 >> (selected & 4 * 4)
	}
	d.unit = alu.Matrix
	d.run = func(w *wave) {
		if w.latestProduct.overlaps(a.span) || w.latestProduct.overlaps(b.span) {
			w.violate(sim.NoLane, "hazard: a factor is the result of the product just before, with no VALU instruction between")
		}
		first, second := a.lanes(w), b.lanes(w)
		for lane := 16; lane < w.chip.waveSize; lane++ {
			if !slices.Equal(first[lane], first[lane%16]) || !slices.Equal(second[lane], second[lane%16]) {
				w.violate(lane, "the factors of %s must repeat every 16 lanes", d.mnemonic)
			}
		}
		for lane, registers := range product.Run(first, second, c.lanes(w)) {
			for i, word := range registers {
				to := &w.vgpr(result.first + reg(i))[lane]
				*to = *to&kept | uint32(word)
			}
		}
		w.latestProduct = result
	}
}
