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

func dwordsOf(f *matrix.Fragment) int { return f.Registers() * f.RegisterBits() / 32 }

func (d *decoder) tileIn(f *matrix.Fragment) tile {
	text := d.next()
	if _, isRegister := parseRegister(text, d.chip.sgprs); isRegister {
		s := d.tuple(text, vector, dwordsOf(f))
		d.read(s)
		return tile{Fragment: f, span: s}
	}
	if f.Bits == 64 {
		return tile{Fragment: f, constant: d.constant(text, alu.F64)}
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
			if t.count != 0 && t.Bits == 64 {
				word = w.pairIn(t.first+reg(2*i), uint8(lane))
			} else if t.count != 0 {
				word = uint64(w.vgpr(t.first + reg(i))[lane])
			}
			lanes[lane] = append(lanes[lane], word)
		}
	}
	return lanes
}

// set writes the tile's registers, but for the bits that are kept.
func (t tile) set(w *wave, lanes matrix.Lanes, kept uint32) {
	per := t.RegisterBits() / 32
	for lane, registers := range lanes {
		for i := range t.count {
			to := &w.vgpr(t.first + reg(i))[lane]
			*to = *to&kept | uint32(registers[i/per]>>(i%per*32))
		}
	}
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
	isRDNA4 := d.chip.features&alu.GFX12 != 0
	if len(words) < 5 {
		d.unknown()
	}
	product, exists := matrix.RDNA3(words[2], words[4], d.chip.waveSize, signs&1 != 0, signs&2 != 0, isUpper)
	exists = exists && words[3] == "16x16x16" && len(words) == 5
	if isRDNA4 {
		product, exists = matrix.RDNA4(words[2:], d.chip.waveSize, signs&1 != 0, signs&2 != 0)
	}
	if !exists || signs != 0 && product.D.Round != nil || isRDNA4 && selected != 0 {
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
	if product.D.Bits == 16 && !isRDNA4 {
		kept = 0xffff0000 >> (selected & 4 * 4)
	}
	d.unit = alu.Matrix
	d.run = func(w *wave) {
		if w.latestProduct.overlaps(a.span) || w.latestProduct.overlaps(b.span) {
			w.violate(sim.NoLane, "hazard: a factor is the result of the product just before, with no VALU instruction between")
		}
		first, second := a.lanes(w), b.lanes(w)
		for lane := 16; lane < w.chip.waveSize && !isRDNA4; lane++ {
			if !slices.Equal(first[lane], first[lane%16]) || !slices.Equal(second[lane], second[lane%16]) {
				w.violate(lane, "the factors of %s must repeat every 16 lanes", d.mnemonic)
			}
		}
		tile{Fragment: &product.D, span: result}.set(w, product.Run(first, second, c.lanes(w)), kept)
		w.latestProduct = result
	}
}

// blockProduct decodes v_mfma, which works on every lane too.
func (d *decoder) blockProduct() {
	result := d.register(d.next())
	product, exists := matrix.MFMA(strings.TrimPrefix(d.mnemonic, "v_mfma_"), result.count)
	if !exists || !result.first.isVector() {
		d.unknown()
	}
	a, b, c := d.tileIn(&product.A), d.tileIn(&product.B), d.tileIn(&product.C)
	d.write(result)
	if c.count != 0 && (c.first >= a0) != (result.first >= a0) {
		d.fail(sim.Malformed, "the addend and the result of %s must both be in AGPRs, or neither", d.mnemonic)
	}
	if result.count > 4 && result.overlaps(c.span) && result != c.span {
		d.fail(sim.Violation, "hazard: the result of %s overlaps part of the addend", d.mnemonic)
	}
	var cbsz, abid, blgp int
	if product.D.Bits < 64 {
		cbsz, abid, blgp = int(d.offset("cbsz", 0, 8)), int(d.offset("abid", 0, 16)), int(d.offset("blgp", 0, 8))
	}
	d.unit = alu.Matrix
	d.noteBlockProduct(&product, result, c.span)
	d.run = func(w *wave) {
		first, second := product.Broadcast(a.lanes(w), b.lanes(w), cbsz, abid, blgp)
		tile{Fragment: &product.D, span: result}.set(w, product.Run(first, second, c.lanes(w)), 0)
	}
}
