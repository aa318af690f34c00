package encode

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"minillc/internal/core/mir"
	"minillc/internal/core/obj"
	"minillc/target/amdgpu/internal/gcn"
)

// parser reads one instruction as one row of the table.
type parser struct {
	*Encoder
	in    mir.Instr
	info  *gcn.Info
	form  string   // the mnemonic's suffix, such as "_e32"
	words []string // the operands, and then the modifiers, that are left

	hasBufferOffset, hasLanePattern, hasHalves bool // whether the text has named them
}

// word matches an operand or a modifier. It may hold commas and spaces in its brackets.
var word = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\([^)]*\)|\[[^\]]*\]|[^\s,&(\[])+`) })

var mnemonics sync.Map // by gcn.Family: the rows that each mnemonic may stand for

func (e *Encoder) rowsNamed(mnemonic string) []mir.Op {
	known, _ := mnemonics.Load(e.chip.Family)
	if known == nil {
		rows := map[string][]mir.Op{}
		for op := mir.FirstTarget; op < gcn.NumOps; op++ {
			if info := gcn.Describe(op); info.Format != gcn.Pseudo {
				spelling, _ := e.chip.Spelling(op)
				stem, _ := splitForm(spelling)
				rows[stem] = append(rows[stem], op)
				if spelling != info.Name { // the assembler knows most older names too
					rows[info.Name] = append(rows[info.Name], op)
				}
			}
		}
		mnemonics.Store(e.chip.Family, rows)
		known = rows
	}
	rows := known.(map[string][]mir.Op)
	asMask := strings.TrimSuffix(mnemonic, fmt.Sprint("_b", e.chip.WaveSize)) + "_mask"
	return slices.DeleteFunc(slices.Concat(rows[mnemonic], rows[asMask]), func(op mir.Op) bool {
		return !e.chip.Has(op)
	})
}

func splitForm(mnemonic string) (stem, form string) {
	for _, form := range [...]string{"_e32", "_e64", "_sdwa", "_dpp"} {
		if stem, has := strings.CutSuffix(mnemonic, form); has {
			return stem, form
		}
	}
	return mnemonic, ""
}

// parse takes the first row that suits the operands.
func (e *Encoder) parse(line string) (mir.Instr, error) {
	words := word().FindAllString(line, -1)
	if words == nil {
		return mir.Instr{}, errors.New("there is no mnemonic")
	}
	stem, form := splitForm(strings.ToLower(words[0]))
	var failure error
	for _, op := range e.rowsNamed(stem) {
		p := parser{Encoder: e, in: mir.Instr{Op: op}, info: gcn.Describe(op), form: form, words: words[1:]}
		err := p.instruction()
		if err == nil {
			return p.in, nil
		}
		failure = cmp.Or(failure, err)
	}
	return mir.Instr{}, cmp.Or(failure, fmt.Errorf("minillc has no encoding of %s for %s", words[0], e.chip.Name))
}

func (p *parser) instruction() error {
	p.reference = obj.Relocation{}
	if err := p.operands(); err != nil {
		return err
	}
	for len(p.words) > 0 {
		modifier := p.take()
		if !p.modifier(modifier) {
			return fmt.Errorf("%s is not supported here", modifier)
		}
	}
	if !p.isWellFormed() || p.info.Format.IsVALU() && !p.chooseForm() || !p.chip.Encodable(nil, &p.in) {
		return fmt.Errorf("%s has no encoding for these operands", p.chip.Name)
	}
	return nil
}

func (p *parser) take() (next string) {
	if len(p.words) > 0 {
		next, p.words = p.words[0], p.words[1:]
	}
	return next
}

func (p *parser) operands() (err error) {
	in, slots := &p.in, slices.Concat(p.info.Defs, p.info.Sources)
	in.NumDefs = uint8(len(p.info.Defs))
	if in.NumDefs > 0 && slots[0].Optional && !slices.ContainsFunc(p.words, asksForOldValue) {
		in.NumDefs, slots = 0, slots[1:]
	}
	in.Operands = make([]mir.Operand, len(slots))
	if isRead, err := p.counters(); isRead {
		return err
	}
	for _, i := range p.writtenOrder() {
		if in.Operands[i], err = p.operand(slots[i], i); err != nil {
			return err
		}
	}
	last := len(slots) - 1
	switch {
	case in.Op == gcn.VSwapB32:
		in.Operands[2], in.Operands[3] = in.Operands[1], in.Operands[0]
	case p.info.Format == gcn.Buffer && p.info.Is(gcn.Stores) && in.NumDefs > 0:
		in.Operands[0] = mir.Regs(in.Operands[2].Reg, p.chip.Size(slots[0].Type))
	case p.info.Is(gcn.Tied) && !p.info.Is(gcn.Matrix):
		in.Operands[last] = mir.Regs(in.Operands[0].Reg, int(in.Operands[0].Size))
	case last >= 0 && slots[last].Type == gcn.Mask && in.Operands[last].Kind == mir.Absent:
		in.Operands[last] = p.chip.Vcc()
	}
	return nil
}

// writtenOrder lists the operands that the text has, by their places in the instruction.
func (p *parser) writtenOrder() (order []int) {
	defs, count := int(p.in.NumDefs), len(p.in.Operands)
	switch info := p.info; {
	case info.Format == gcn.Buffer && info.Is(gcn.Stores):
		return []int{defs + 1, defs, defs + 3, defs + 2}
	case info.Format == gcn.Buffer:
		return []int{0, 1, 3, 2}
	case p.in.Op == gcn.VSwapB32:
		count = 2
	case info.Is(gcn.Matrix):
	case info.Is(gcn.Tied | gcn.ImpliesVCC), p.in.Op == gcn.VCndmaskB32 && len(p.words) == 3:
		count--
	case info.Is(gcn.Branches):
		count = 1
	}
	for i := range count {
		order = append(order, i)
	}
	if _, swapped := p.chip.Spelling(p.in.Op); swapped {
		slices.Reverse(order[count-2:])
	}
	return order
}

// isWellFormed checks what selection never gets wrong, and so gcn.Encodable takes
// for granted: sizes, banks and alignment.
func (p *parser) isWellFormed() bool {
	if p.info.Is(gcn.Mixed) != p.hasHalves ||
		p.info.Format == gcn.Buffer && rolesOf(&p.in).address.Kind == mir.Absent && p.sizeOf(int(p.in.NumDefs)) > 0 {
		return false
	}
	for i := range p.in.Operands {
		o, slot := &p.in.Operands[i], gcn.SlotOf(&p.in, i)
		isDefinition := i < int(p.in.NumDefs)
		if isDefinition && (o.Kind != mir.Physical || gcn.IsVGPR(o) != (slot.Class == gcn.VGPR) || o.Modifier&^mir.High != 0) {
			return false
		}
		if o.Modifier != 0 && !p.info.Format.IsVALU() {
			return false
		}
		if o.Kind != mir.Physical || o.Reg == gcn.Null {
			continue
		}
		alignment := min(int(o.Size+1)&^1, 4)
		if gcn.IsVGPR(o) {
			alignment = 1 + int(bit(p.chip.Is(gcn.Accumulators)))
		}
		isAligned := o.Size == 1 || int(o.Reg)%alignment == 0 || o.Reg == gcn.SharedBase || o.Reg == gcn.PrivateBase
		if !isAligned || int(o.Size) != p.sizeOf(i) ||
			o.Reg >= gcn.FirstAccumulator != p.needsAGPR(i) && !p.allowsAGPR(i) {
			return false
		}
	}
	return true
}

// sizeOf returns how many registers operand i takes. That of an address depends on the rest of the instruction.
func (p *parser) sizeOf(i int) int {
	isAddress := i == int(p.in.NumDefs)
	switch {
	case isAddress && p.info.Format == gcn.Global && rolesOf(&p.in).base.Kind != mir.Absent:
		return 1
	case isAddress && p.info.Format == gcn.Buffer:
		return int(bit(p.in.Flags&gcn.Indexed != 0) + bit(p.hasBufferOffset))
	}
	return p.chip.Size(gcn.SlotOf(&p.in, i).Type)
}

func (p *parser) needsAGPR(i int) bool {
	return p.in.Op == gcn.VAccvgprWriteB32 && i == 0 || p.in.Op == gcn.VAccvgprReadB32 && i == 1
}

// allowsAGPR is for an MFMA, whose sum and result must be in one bank.
func (p *parser) allowsAGPR(i int) bool {
	isAGPR := func(i int) bool { return p.in.Operands[i].Reg >= gcn.FirstAccumulator }
	return p.info.Payload == mir.PayloadKind(gcn.Broadcasts) && (i == 1 || i == 2 || isAGPR(0) == isAGPR(3))
}

// chooseForm picks the short encoding if the mnemonic allows it, and reports whether the one that it names exists.
func (p *parser) chooseForm() bool {
	in, uses := &p.in, p.in.Uses()
	switch {
	case p.holds(mir.PayloadKind(gcn.BytePart)):
		spelling, _ := p.chip.Spelling(in.Op)
		_, form := splitForm(spelling)
		return p.form == form
	case p.form == "_sdwa":
		in.Flags |= gcn.SubDword
		return true
	case gcn.IsDPP(in) || p.form == "_dpp":
		if p.info.Is(gcn.OneEncoding) {
			return p.hasLanePattern
		}
	case p.info.Is(gcn.OneEncoding):
		return p.form != "_e64" && !p.hasLanePattern
	case p.form == "_e64":
		return !p.chip.NeedsSDWA(in) && (p.chip.Is(gcn.VOP3Literal) || !p.hasLiteralSource())
	}
	isPlain := !slices.ContainsFunc(in.Operands, func(o mir.Operand) bool {
		return o.Modifier != 0 &&
			(o.Modifier != mir.High || !p.chip.Is(gcn.True16))
	})
	canBeShort := p.chip.HasShort(in.Op) && isPlain && in.Flags&(gcn.Clamp|gcn.SubDword) == 0 &&
		gcn.MasksInVCC(in) && p.chip.ShortFormNames(in) && (len(uses) < 2 || gcn.IsVGPR(&uses[1]))
	switch {
	case gcn.IsDPP(in) || p.form == "_dpp":
		return canBeShort && gcn.IsDPP(in) && gcn.IsVGPR(&uses[0]) && uses[0].Size == 1
	case canBeShort:
		in.Flags |= gcn.Short
		return true
	}
	return p.form == "" && (p.chip.Is(gcn.VOP3Literal) || !p.hasLiteralSource())
}

func (p *parser) hasLiteralSource() bool {
	for i, o := range p.in.Uses() {
		if o.Kind == mir.Symbol || p.chip.IsLiteral(p.info.Sources[i].Type, &o) {
			return true
		}
	}
	return false
}

// pair assembles "v_dual_x ... :: v_dual_y ...".
func (e *Encoder) pair(line string) (err error) {
	var halves [2]mir.Instr
	first, second, _ := strings.Cut(strings.ReplaceAll(line, "v_dual_", "v_"), "::")
	for i, text := range [...]string{first, second} {
		if halves[i], err = e.parse(text); err != nil {
			return err
		}
		info := gcn.Describe(halves[i].Op)
		if !info.Is(gcn.DualX<<i) || halves[i].Flags != gcn.Short && !info.Is(gcn.OneEncoding) {
			return errors.New("these cannot be paired")
		}
	}
	if !e.chip.Is(gcn.DualIssue) || !e.chip.CanPair(&halves[0], &halves[1]) {
		return errors.New("these cannot be paired")
	}
	e.Pair(&halves[0], &halves[1])
	return nil
}
