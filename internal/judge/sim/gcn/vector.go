package gcn

import (
	"slices"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

func (d *decoder) vectorInstruction(words []string) {
	d.class = valu
	if strings.HasPrefix(d.mnemonic, "v_dual_") {
		d.dual(words)
		return
	}
	d.sdwa = strings.HasSuffix(d.mnemonic, "_sdwa") || slices.ContainsFunc(d.modifiers, isSDWAModifier)
	d.long = d.sdwa || strings.Contains(d.mnemonic, "_e64") || strings.HasPrefix(d.mnemonic, "v_pk_")
	for _, encoding := range []string{"_dpp", "_sdwa", "_e32", "_e64"} {
		d.mnemonic = strings.TrimSuffix(d.mnemonic, encoding)
	}
	switch name := d.mnemonic; {
	case name == "v_nop":
		d.run = nothing
	case name == "v_swap_b32", name == "v_swap_b16":
		move := strings.Replace(name, "swap", "mov", 1)
		a, b := d.next(), d.next()
		d.runTogether(d.operationOn(move, a, b), d.operationOn(move, b, a))
	case strings.HasPrefix(name, "v_pk_") && strings.HasSuffix(name, "32"):
		d.packedWords()
	case strings.HasPrefix(name, "v_accvgpr_"):
		d.accumulatorMove()
	case strings.HasPrefix(name, "v_mfma_"):
		d.blockProduct()
	case strings.HasPrefix(name, "v_s_"):
		d.scalarTranscendental()
	case strings.HasPrefix(name, "v_pk_"):
		d.packed()
	case strings.HasPrefix(name, "v_wmma_"):
		d.waveProduct()
	case name == "v_mqsad_u32_u8":
		d.wideDifferences()
	case strings.HasPrefix(name, "v_movrel"):
		d.vectorRelativeMove()
	case strings.HasPrefix(name, "v_read"), strings.HasPrefix(name, "v_writelane"),
		strings.HasPrefix(name, "v_permlane"):
		d.laneInstruction()
	default:
		d.single()
	}
}

func (d *decoder) single() {
	var o *operation
	switch {
	case strings.Contains(d.mnemonic, "_mix"):
		o = d.mixed()
	case strings.HasPrefix(d.mnemonic, "v_dot"):
		o = d.dotProduct()
	case d.sdwa:
		o = d.operation(d.lookup(d.mnemonic))
		d.subDword(o)
	default:
		o = d.operation(d.lookup(d.mnemonic))
		d.selectByte(o)
		d.selectHalves(o)
	}
	d.isDot = strings.HasPrefix(d.mnemonic, "v_dot")
	d.writesPart = o.dst.shift != 0 && !strings.Contains(d.mnemonic, "_mix") || d.writesPart
	d.outputModifiers(o)
	d.dataParallel(o)
	d.checkScalarSources(o)
	d.checkOperandHazards(o)
	d.run = o.run
}

func (d *decoder) lookup(mnemonic string) *alu.Op {
	op := alu.Lookup(mnemonic, d.chip.features)
	if op == nil {
		d.unknown()
	}
	return op
}

func (d *decoder) operationOn(mnemonic string, operands ...string) *operation {
	d.operands = slices.Clone(operands)
	return d.operation(d.lookup(mnemonic))
}

// operation consumes the operands. The short encodings may leave out vcc.
func (d *decoder) operation(op *alu.Op) *operation {
	o := &operation{op: op}
	d.unit = op.Unit
	written := len(op.Src)
	if op.Has(alu.Accumulates) {
		written--
	}
	var dst string
	if op.Dst != alu.None {
		dst = d.next()
		o.dst = d.destination(dst, op.Dst, vector)
	}
	if op.Dst.Bits() == 16 {
		o.dst.width = 16
		if d.chip.keepsHighHalf || op.Has(alu.KeepsHigh) {
			o.dst.rest = keepRest
		}
	}
	mask := func(spelt bool) string {
		if spelt {
			return d.next()
		}
		return d.maskName("vcc")
	}
	masksSpelt := len(d.operands) > written
	if op.Has(alu.WritesMask) {
		o.maskOut = d.destination(mask(masksSpelt), d.maskType(), scalar)
	}
	if op.Has(alu.WritesExec) {
		o.execOut = d.destination(d.maskName("exec"), d.maskType(), scalar)
	}
	for i, t := range op.Src {
		if i < written {
			o.src[i] = d.source(d.next(), t)
		} else {
			o.src[i] = d.source(dst, t)
		}
	}
	if op.Has(alu.ReadsMask | alu.ReadsVCC) {
		o.maskIn = d.uniform(mask(masksSpelt && op.Has(alu.ReadsMask)), d.maskType())
		d.maskRead = o.maskIn
	}
	for _, src := range o.src {
		d.hasLiteral = d.hasLiteral || src.literal && !d.chip.isInline(src.value, op.Src[0])
	}
	return o
}

func (d *decoder) outputModifiers(o *operation) {
	o.clamp = d.flag("clamp")
	o.scale = map[int64]int{2: 1, 4: 2}[d.number("mul", 1)] - map[int64]int{2: 1}[d.number("div", 1)]
	if !o.op.Dst.IsFloat() && (o.scale != 0 || o.clamp && !o.op.Has(alu.Saturates)) {
		d.fail(sim.Unsupported, "%s is not simulated with an output modifier", d.mnemonic)
	}
}

// selectHalves applies op_sel: a bit for each source, then one for the destination.
func (d *decoder) selectHalves(o *operation) {
	selected, _ := d.list("op_sel", 1, 0)
	for i, t := range o.op.Src {
		if selected>>i&1 != 0 && t.Bits() == 16 {
			o.src[i].selectBits(16, 16)
		}
	}
	if selected>>len(o.op.Src)&1 != 0 && o.op.Dst.Bits() == 16 {
		o.dst.shift, o.dst.rest = 16, keepRest
		if o.op.Has(alu.Accumulates) {
			o.src[2].selectBits(16, 16)
		}
	}
}

// selectByte applies the modifier by which a conversion of one 8-bit float reads or writes a byte.
func (d *decoder) selectByte(o *operation) {
	if o.op.Has(alu.WritesByte) {
		selected, _ := d.list("op_sel", 1, 0)
		o.dst.selectBits(8*uint8(d.number("byte_sel", int64(selected>>2))&3), 8)
		o.dst.rest = keepRest
	} else if strings.HasSuffix(d.mnemonic, "p8") || strings.HasSuffix(d.mnemonic, "f8") {
		o.src[0].selectBits(o.src[0].shift+8*uint8(d.number("byte_sel", 0)&3), 16)
	}
}

func isSDWAModifier(word string) bool {
	return strings.HasPrefix(word, "dst_") || strings.HasPrefix(word, "src0_sel") || strings.HasPrefix(word, "src1_sel")
}

var (
	sdwaParts = map[string][2]uint8{
		"BYTE_0": {0, 8}, "BYTE_1": {8, 8}, "BYTE_2": {16, 8}, "BYTE_3": {24, 8}, "WORD_0": {0, 16}, "WORD_1": {16, 16},
		"DWORD": {0, 32}, "": {0, 32},
	}
	sdwaRests = map[string]rest{
		"UNUSED_PAD": zeroRest, "UNUSED_SEXT": signRest, "UNUSED_PRESERVE": keepRest, "": keepRest,
	}
)

// subDword applies the SDWA modifiers.
func (d *decoder) subDword(o *operation) {
	for name, operand := range map[string]*operand{"dst_sel": &o.dst, "src0_sel": &o.src[0], "src1_sel": &o.src[1]} {
		value, _ := d.modifier(name)
		part, ok := sdwaParts[value]
		if !ok {
			d.fail(sim.Malformed, "bad %s %s", name, value)
		}
		if operand == &o.dst && part[1] == 32 && o.op.Dst.Bits() == 16 {
			operand.rest = zeroRest
			d.modifier("dst_unused")
			continue
		}
		operand.selectBits(part[0], part[1])
		if operand == &o.dst {
			d.writesPart = part[1] < 32
			unused, _ := d.modifier("dst_unused")
			if operand.rest, ok = sdwaRests[unused]; !ok {
				d.fail(sim.Malformed, "bad dst_unused %s", unused)
			}
		}
	}
}

// mixed decodes a multiply-add whose op_sel_hi says which sources are f16.
func (d *decoder) mixed() *operation {
	op := d.lookup(d.mnemonic)
	narrow, _ := d.list("op_sel_hi", 1, 0)
	high, _ := d.list("op_sel", 1, 0)
	operands := slices.Clone(d.operands)
	o := d.operation(op)
	for i := range op.Src {
		if narrow>>i&1 != 0 {
			o.src[i] = d.source(operands[1+i], alu.F16)
			o.src[i].selectBits(uint8(high>>i&1*16), 16)
			o.src[i].widenToFull = true
		}
	}
	if strings.Contains(d.mnemonic, "_mixhi") {
		o.dst.shift = 16
	}
	return o
}

func (d *decoder) dotProduct() *operation {
	low, _ := d.list("neg_lo", 1, 0)
	if strings.Contains(d.mnemonic, "_iu") { // here neg_lo says which sources are signed
		return d.operation(d.lookup(alu.DotName(d.mnemonic, low&1 != 0, low&2 != 0)))
	}
	high, _ := d.list("neg_hi", 1, 0)
	o := d.operation(d.lookup(d.mnemonic))
	if o.op.Dst.Bits() == 16 {
		d.selectHalves(o)
	}
	for i, t := range o.op.Src {
		flip := low >> i & 1 << 31
		if t == alu.PairF16 {
			flip = flip>>16 | high>>i&1<<31
		}
		o.src[i].flip ^= uint64(flip)
		o.src[i].modified = true
	}
	return o
}

// dual decodes the two halves of a VOPD instruction.
func (d *decoder) dual(words []string) {
	at := slices.Index(words, "::")
	if at < 0 || at == len(words)-1 {
		d.fail(sim.Malformed, "%s lacks its second half", d.mnemonic)
	}
	if d.chip.waveSize == 64 {
		d.fail(sim.Malformed, "%s needs waves of 32", d.mnemonic)
	}
	var parts [2]*operation
	for i, half := range [][]string{words[:at], words[at+1:]} {
		d.start(half)
		parts[i] = d.operation(d.lookup(strings.Replace(d.mnemonic, "v_dual_", "v_", 1)))
		d.finish()
	}
	d.checkScalarSources(parts[:]...)
	d.checkBanks(parts[0], parts[1])
	d.runTogether(parts[0], parts[1])
}

// runTogether has both operations read their sources before either writes.
func (d *decoder) runTogether(x, y *operation) {
	d.run = func(w *wave) {
		lanes := w.activeLanes()
		x.compute(w, lanes, &w.results[0])
		y.compute(w, lanes, &w.results[1])
		x.commit(w, lanes, &w.results[0])
		y.commit(w, lanes, &w.results[1])
	}
}

// wideDifferences decodes v_mqsad_u32_u8, which is v_msad_u8 at four places.
func (d *decoder) wideDifferences() {
	to := d.write(d.tuple(d.next(), vector, 4))
	bytes := d.source(d.next(), alu.B64)
	pattern := d.source(d.next(), alu.B32)
	from, masked := d.read(d.tuple(d.next(), vector, 4)), d.lookup("v_msad_u8")
	d.unit = alu.Multiplier
	d.run = func(w *wave) {
		lanes := w.activeLanes()
		w.gather(&bytes, lanes, &w.sources[0])
		w.gather(&pattern, lanes, &w.sources[1])
		w.env.Clamp = false
		for i := range reg(4) {
			for _, lane := range lanes {
				window := uint64(uint32(w.sources[0][lane] >> (8 * i)))
				w.vgpr(to + i)[lane] = uint32(masked.Fn(&w.env, window, w.sources[1][lane],
					uint64(w.vgpr(from + i)[lane])))
			}
		}
	}
}

// accumulatorMove decodes a move to, from or between AGPRs.
func (d *decoder) accumulatorMove() {
	o := d.operation(d.lookup("v_mov_b32"))
	toAGPR, fromAGPR := o.dst.reg >= a0, o.src[0].kind == vector && o.src[0].reg >= a0
	if toAGPR == strings.Contains(d.mnemonic, "_read") || fromAGPR == strings.Contains(d.mnemonic, "_write") {
		d.fail(sim.Malformed, "%s has the wrong kinds of register", d.mnemonic)
	}
	d.checkScalarSources(o)
	d.run = o.run
}

// scalarTranscendental decodes an instruction such as v_s_rcp_f32, by which the vector unit serves the scalar one.
func (d *decoder) scalarTranscendental() {
	op := d.lookup(strings.Replace(d.mnemonic, "_s_", "_", 1))
	dst, src := d.destination(d.next(), alu.B32, scalar), d.source(d.next(), op.Src[0])
	d.unit = op.Unit
	if op.Unit != alu.Transcendental || src.kind == vector {
		d.unknown()
	}
	d.run = func(w *wave) { w.setScalar(&dst, op.Fn(&w.env, src.modify(&w.env, w.scalar(&src)), 0, 0)) }
}
