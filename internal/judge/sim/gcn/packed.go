package gcn

import (
	"fmt"
	"strings"

	"minillc/internal/judge/sim"
)

// packed decodes a v_pk_ instruction as one operation on the low halves and another on the high ones.
func (d *decoder) packed() {
	operands, clamp := d.operands, d.flag("clamp")
	var parts [2]*operation
	for half, m := range []struct {
		selector, negator string
		fallback          uint32
	}{{"op_sel", "neg_lo", 0}, {"op_sel_hi", "neg_hi", 7}} {
		o := d.operationOn(d.mnemonic, operands...)
		selected, _ := d.list(m.selector, 1, m.fallback)
		negated, _ := d.list(m.negator, 1, 0)
		for i := range o.op.Src {
			o.src[i].selectBits(uint8(selected>>i&1*16), 16)
			o.src[i].flip = uint64(negated >> i & 1 << 15)
		}
		o.dst.shift, o.dst.rest, o.clamp = uint8(16*half), keepRest, clamp
		parts[half] = o
	}
	d.checkScalarSources(parts[0])
	d.runTogether(parts[0], parts[1])
}

// packedWords decodes CDNA's instructions on pairs of registers, likewise.
func (d *decoder) packedWords() {
	operands, clamp := d.operands, d.flag("clamp")
	lowPicks, _ := d.list("op_sel", 1, 0)
	highPicks, _ := d.list("op_sel_hi", 1, 7)
	if len(operands) < 3 {
		d.fail(sim.Malformed, "%s has too few operands", d.mnemonic)
	}
	var parts [2]*operation
	for half, picks := range [...]uint32{lowPicks, highPicks} {
		texts := []string{d.wordOf(operands[0], uint32(half))}
		for i, text := range operands[1:] {
			texts = append(texts, d.wordOf(text, picks>>i&1))
		}
		if d.mnemonic == "v_pk_mov_b32" { // each half of the result has a source to itself
			texts = []string{texts[0], d.wordOf(operands[1+half], lowPicks>>half&1)}
		}
		o := d.operationOn(strings.Replace(d.mnemonic, "pk_", "", 1), texts...)
		negated, _ := d.list([...]string{"neg_lo", "neg_hi"}[half], 1, 0)
		for i := range o.op.Src {
			o.src[i].flip, o.src[i].modified = uint64(negated>>i&1)<<31, true
		}
		o.clamp, parts[half] = clamp, o
	}
	d.checkScalarSources(parts[0])
	d.runTogether(parts[0], parts[1])
}

// wordOf names one register of a pair. The upper word of a constant is zero.
func (d *decoder) wordOf(text string, which uint32) string {
	if s, isRegister := parseRegister(text, d.chip.sgprs); isRegister {
		d.checkRegister(s)
		if s.count != 2 {
			d.fail(sim.Malformed, "%s is not a 64-bit operand", text)
		}
		return fmt.Sprint(s.first + reg(which))
	}
	return [...]string{text, "0"}[which]
}
