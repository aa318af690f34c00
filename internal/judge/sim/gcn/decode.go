package gcn

import (
	"slices"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
	"minillc/internal/judge/sim/gcn/asm"
)

// class is the unit that executes an instruction.
type class uint8

const (
	control class = iota
	hint          // affects only speed, and is not counted
	salu
	valu
	smem
	vmem
	lds
)

// use is one register that an instruction reads or writes.
type use struct {
	reg    reg
	halves halves
}

// inst is a decoded instruction.
type inst struct {
	*asm.Statement
	index int    // in the program
	name  string // the mnemonic, without that of the encoding
	run   func(*wave)
	class class
	unit  alu.Unit

	reads, writes       []use
	sgprs, vgprs, agprs int // one more than the highest that it names
	reserved            reservation

	guards []guard
	marks  []event
	forwarded
	vccHalves halves // which words of vcc it writes

	mixedClause *inst // the start of its clause, if that may be replayed and has a store after a load

	issue, latency int64

	// broken is a *sim.Fault if the instruction is unknown, or wrong wherever it is executed.
	broken error
}

func (in *inst) loads() bool { return in.class >= smem && len(in.writes) > 0 }

// decoder consumes the words of one instruction. It panics with a *sim.Fault.
type decoder struct {
	*inst
	chip       *chip
	image      *asm.Image
	vocabulary *vocabulary
	mnemonic   string
	long       bool // the mnemonic names a 64-bit encoding
	sdwa       bool
	operands   []string
	modifiers  []string
}

func (p *Program) decode(in *inst, v *vocabulary) {
	defer sim.Recover(&in.broken)
	d := &decoder{inst: in, chip: &p.chip, image: p.image, vocabulary: v}
	words := asm.Words(in.Text)
	if len(words) == 0 {
		d.fail(sim.Violation, "execution ran past the end of the function")
	}
	d.start(words)
	d.checkVocabulary()
	family, _, _ := strings.Cut(d.mnemonic, "_")
	switch family {
	case "s":
		d.scalarInstruction()
	case "v":
		d.vectorInstruction(words)
	case "ds":
		d.ldsInstruction()
	case "flat", "global", "scratch", "buffer":
		d.memoryInstruction(family)
	default:
		d.unknown()
	}
	d.name = d.mnemonic
	d.finish()
	d.noteHazards()
	d.noteCost()
}

var flagModifiers = []string{
	"clamp", "glc", "slc", "dlc", "sc0", "sc1", "nt", "offen", "idxen", "addr64", "gds", "lds", "tfe", "row_mirror",
	"row_half_mirror",
}

func (d *decoder) start(words []string) {
	d.mnemonic, d.operands, d.modifiers = words[0], nil, nil
	for _, word := range words[1:] {
		if name, _, valued := strings.Cut(word, ":"); valued && !strings.ContainsAny(name, `["`) || slices.Contains(flagModifiers, word) {
			d.modifiers = append(d.modifiers, word)
		} else {
			d.operands = append(d.operands, word)
		}
	}
}

// finish makes sure that nothing in the text went unheeded.
func (d *decoder) finish() {
	if len(d.operands) > 0 {
		d.fail(sim.Malformed, "%s has too many operands", d.mnemonic)
	}
	if len(d.modifiers) > 0 {
		d.fail(sim.Unsupported, "%s is not simulated with %s", d.mnemonic, d.modifiers[0])
	}
}

func (d *decoder) fail(kind sim.FaultKind, format string, args ...any) {
	panic(d.Fault(kind, format, args...))
}

func (d *decoder) unknown() {
	d.fail(sim.Unsupported, "unknown instruction %s for this processor", d.mnemonic)
}

func (d *decoder) next() string {
	if len(d.operands) == 0 {
		d.fail(sim.Malformed, "%s has too few operands", d.mnemonic)
	}
	text := d.operands[0]
	d.operands = d.operands[1:]
	return text
}

// modifier consumes a modifier, and gives what follows its colon.
func (d *decoder) modifier(name string) (value string, ok bool) {
	for i, word := range d.modifiers {
		if key, value, _ := strings.Cut(word, ":"); key == name {
			d.modifiers = slices.Delete(d.modifiers, i, i+1)
			return value, true
		}
	}
	return "", false
}

func (d *decoder) flag(name string) bool {
	_, ok := d.modifier(name)
	return ok
}

func (d *decoder) number(name string, fallback int64) int64 {
	if value, ok := d.modifier(name); ok {
		return d.integer(value)
	}
	return fallback
}

// list consumes a modifier such as op_sel:[1,0], and packs its items, the first lowest.
func (d *decoder) list(name string, itemBits int, fallback uint32) (packed uint32, ok bool) {
	value, ok := d.modifier(name)
	if !ok {
		return fallback, false
	}
	for i, item := range strings.Split(strings.Trim(value, "[]"), ",") {
		packed |= uint32(d.integer(item)) << (i * itemBits)
	}
	return packed, true
}

// call takes apart text such as hwreg(HW_REG_MODE, 4, 2).
func call(text string) (name string, args []string) {
	name, inside, ok := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	if !ok {
		return "", nil
	}
	for arg := range strings.SplitSeq(inside, ",") {
		args = append(args, strings.TrimSpace(arg))
	}
	return name, args
}

func (d *decoder) integer(expression string) int64 {
	n, err := d.Eval(expression)
	if err != nil {
		d.fail(sim.Malformed, "%v", err)
	}
	return n
}

func (d *decoder) register(text string) span {
	s, ok := parseRegister(text, d.chip.sgprs)
	if !ok {
		d.fail(sim.Malformed, "%s is not a register of this processor", text)
	}
	return s
}

// tuple decodes the name of count consecutive registers.
func (d *decoder) tuple(text string, kind operandKind, count int) span {
	s := d.register(text)
	if s.count != count || s.first.isVector() != (kind == vector) {
		d.fail(sim.Malformed, "%s is the wrong kind or size of register here", text)
	}
	return s
}

func (d *decoder) read(s span) reg {
	d.reads = d.note(d.reads, s)
	return s.first
}

func (d *decoder) write(s span) reg {
	d.writes = d.note(d.writes, s)
	return s.first
}

func (d *decoder) note(uses []use, s span) []use {
	d.checkRegister(s)
	for r := s.first; r < s.first+reg(s.count); r++ {
		uses = append(uses, use{r, s.halves})
		switch {
		case r >= a0:
			d.agprs = max(d.agprs, int(r-a0)+1)
		case r.isVector():
			d.vgprs = max(d.vgprs, int(r-v0)+1)
		case r < flatScratch:
			d.sgprs = max(d.sgprs, int(r)+1)
		case r&^1 == vcc:
			d.reserved |= reserveVCC
		case r&^1 == flatScratch:
			d.reserved |= reserveFlatScratch
		}
	}
	return uses
}

// maskType is the type of a lane mask.
func (d *decoder) maskType() alu.Type {
	if d.chip.waveSize == 32 {
		return alu.B32
	}
	return alu.B64
}

// maskName is how vcc or exec is written as a lane mask.
func (d *decoder) maskName(pair string) string {
	if d.chip.waveSize == 32 {
		return pair + "_lo"
	}
	return pair
}
