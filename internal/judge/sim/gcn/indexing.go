package gcn

import (
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// indexedOperands is a set of the operands whose register numbers have an index added.
type indexedOperands uint8

const (
	indexedSrc0 indexedOperands = 1 << iota
	indexedSrc1
	indexedSrc2
	indexedDst
)

// displaced is o with the index added. As in the hardware, a source beyond the wave's registers reads v0.
func (o *operation) displaced(w *wave, which indexedOperands, index int) *operation {
	moved := *o
	for i, operand := range []*operand{&moved.src[0], &moved.src[1], &moved.src[2], &moved.dst} {
		if which>>i&1 == 0 || operand.kind != vector {
			continue
		}
		number := int(operand.reg-v0) + index
		if w.indexed != 0 {
			number %= vgprCount // the index has only 8 bits, so a negative one wraps
		}
		limit := w.limitsFor(w.in).vgprs
		if operand.wide {
			limit--
		}
		switch {
		case 0 <= number && number < limit:
			operand.reg = v0 + reg(number)
			w.requireLoaded(operand.reg)
		case operand == &moved.dst:
			w.violate(sim.NoLane, "the index %d selects v%d, beyond the wave's %d VGPRs", index, number, limit)
		default:
			operand.reg = v0
		}
	}
	return &moved
}

func (d *decoder) vectorRelativeMove() {
	which := map[string]indexedOperands{
		"v_movrels_b32": indexedSrc0, "v_movreld_b32": indexedDst, "v_movrelsd_b32": indexedSrc0 | indexedDst,
	}[d.mnemonic]
	if which == 0 {
		d.unknown()
	}
	o := d.operation(d.lookup("v_mov_b32"))
	d.read(d.register("m0"))
	d.run = func(w *wave) { o.displaced(w, which, int(int32(w.s[m0]))).run(w) }
}

func (d *decoder) scalarRelativeMove() {
	verb, width, _ := strings.Cut(strings.TrimPrefix(d.mnemonic, "s_"), "_")
	t := map[string]alu.Type{"b32": alu.B32, "b64": alu.B64}[width]
	if t == alu.None || verb != "movrels" && verb != "movreld" {
		d.unknown()
	}
	dst, src := d.destination(d.next(), t, scalar), d.uniform(d.next(), t)
	d.read(d.register("m0"))
	d.guard(saluWroteM0, d.chip.states.m0ThenUse)
	d.class = salu
	d.run = func(w *wave) {
		dst, src := dst, src
		moved := &src
		if verb == "movreld" {
			moved = &dst
		}
		switch number := int(moved.reg) + int(int32(w.s[m0])); {
		case 0 <= number && number+t.Bits()/32 <= w.limitsFor(w.in).sgprs:
			moved.reg = reg(number)
			w.requireLoaded(moved.reg)
		case moved == &dst:
			w.violate(sim.NoLane, "m0 selects s%d, beyond the wave's SGPRs", number)
		default:
			moved.reg = 0
		}
		w.setScalar(&dst, w.scalar(&src))
	}
}

// indexMode decodes gfx9's instructions that make the following VALU instructions add m0 to register numbers.
func (d *decoder) indexMode() {
	d.class = salu
	if d.mnemonic == "s_set_gpr_idx_off" {
		d.run = func(w *wave) { w.indexed = 0 }
		return
	}
	if d.mnemonic != "s_set_gpr_idx_on" {
		d.unknown()
	}
	index, mode := d.uniform(d.next(), alu.B32), d.next()
	var which indexedOperands
	name, args := call(mode)
	if name != "gpr_idx" {
		which = indexedOperands(d.integer(mode))
	}
	for _, arg := range args {
		which |= map[string]indexedOperands{"SRC0": indexedSrc0, "SRC1": indexedSrc1, "SRC2": indexedSrc2,
			"DST": indexedDst}[arg]
	}
	d.write(d.register("m0"))
	d.run = func(w *wave) {
		w.indexed = which
		w.s[m0] = w.s[m0]&^0xf0ff | uint32(which)<<12 | uint32(w.scalar(&index))&0xff
	}
}
