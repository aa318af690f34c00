package encode

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/obj"
	"minillc/target/amdgpu/internal/gcn"
)

// operand reads the next word as operand i.
func (p *parser) operand(slot gcn.Slot, i int) (o mir.Operand, err error) {
	text := p.take()
	switch {
	case text == "":
		return o, errors.New("an operand is missing")
	case text == "off" && slot.Optional:
		return o, nil
	case slot.Type == gcn.Target:
		label := p.labelNamed(text)
		label.isBranchTarget = true
		return mir.Operand{Kind: mir.Label, Imm: int64(label.number)}, nil
	case slot.Class == gcn.Encoded && strings.Contains(text, "("):
		return p.namedField(text)
	}
	text, modifier, isSigned := unwrap(text)
	if isSigned {
		p.addSelect(1+i-int(p.in.NumDefs), gcn.SignExtend)
	}
	o, isRegister := p.registerNamed(text)
	switch {
	case isRegister && o.Reg == gcn.Null && slot.Optional:
		o = mir.Operand{}
	case isRegister:
	case p.info.Format == gcn.SMEM && slot.Optional:
		var offset int64
		offset, err = parseInteger(text, 30)
		if !p.chip.Is(gcn.SMEMByteOffsets) {
			offset *= 4
		}
		gcn.ByteOffset.Set(&p.in, int32(offset))
	case strings.Contains(text, "@") && p.info.Format == gcn.SOP && slot.Class == gcn.NotVGPR:
		o, err = p.symbol(text)
	default:
		o, err = p.number(slot, text)
	}
	o.Modifier = modifier
	return o, err
}

// unwrap takes off the modifiers that are written around an operand.
func unwrap(text string) (bare string, modifier mir.Modifier, isSigned bool) {
	strip := func(opening, closing string) bool {
		inner, opens := strings.CutPrefix(text, opening)
		inner, closes := strings.CutSuffix(inner, closing)
		if opens && closes {
			text = inner
		}
		return opens && closes
	}
	isNegativeNumber := len(text) > 1 && text[1] >= '0' && text[1] <= '9'
	if strip("neg(", ")") || !isNegativeNumber && strip("-", "") {
		modifier |= mir.Neg
	}
	if strip("abs(", ")") || strip("|", "|") {
		modifier |= mir.Abs
	}
	isSigned = strip("sext(", ")")
	if strings.HasPrefix(text, "v") && !strip("", ".l") && strip("", ".h") {
		modifier |= mir.High
	}
	return text, modifier, isSigned
}

var numberedRegister = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(s|v|a|ttmp)(?:(\d{1,3})|\[(\d{1,3})(?::(\d{1,3}))?\])$`)
})

var specialRegisters = map[string]struct {
	first mir.Reg
	size  int
	needs gcn.Feature
}{
	"vcc": {gcn.VCC, 2, 0}, "vcc_lo": {gcn.VCC, 1, 0}, "vcc_hi": {gcn.VCC + 1, 1, 0},
	"exec": {gcn.EXEC, 2, 0}, "exec_lo": {gcn.EXEC, 1, 0}, "exec_hi": {gcn.EXEC + 1, 1, 0},
	"flat_scratch": {gcn.FlatScratch, 2, gcn.WaitStateHazards}, "flat_scratch_lo": {gcn.FlatScratch, 1, gcn.WaitStateHazards},
	"flat_scratch_hi": {gcn.FlatScratch + 1, 1, gcn.WaitStateHazards}, "m0": {gcn.M0, 1, 0}, "null": {gcn.Null, 1, gcn.NullReg},
	"src_shared_base": {gcn.SharedBase, 2, gcn.ApertureRegs}, "src_private_base": {gcn.PrivateBase, 2, gcn.ApertureRegs},
}

func (p *parser) registerNamed(text string) (o mir.Operand, exists bool) {
	if special, isSpecial := specialRegisters[text]; isSpecial {
		return mir.Regs(special.first, special.size), p.chip.Is(special.needs)
	}
	parts := numberedRegister().FindStringSubmatch(text)
	if parts == nil {
		return o, false
	}
	first, _ := strconv.Atoi(parts[2] + parts[3]) // the pattern has checked both
	last, _ := strconv.Atoi(parts[4])
	if parts[4] == "" {
		last = first
	}
	size := last - first + 1
	switch parts[1] {
	case "s":
		o, exists = mir.Regs(gcn.S(first), size), last < p.chip.SGPRs
	case "v":
		o, exists = mir.Regs(gcn.V(first), size), last < p.chip.VGPRs
	case "a":
		o, exists = mir.Regs(gcn.A(first), size), last < p.chip.VGPRs && p.chip.Is(gcn.Accumulators)
	default: // gcn has no numbers for the first two, or for gfx7's
		o, exists = mir.Regs(gcn.TrapTemporary+mir.Reg(first-2), size), first >= 2 && last < 16 && p.chip.Is(gcn.ApertureRegs)
	}
	return o, exists && size > 0
}

func (p *parser) number(slot gcn.Slot, text string) (mir.Operand, error) {
	t, width := slot.Type, 32
	switch {
	case t.Is16() || slot.Class == gcn.Encoded && t >= gcn.HardwareField:
		width = 16
	case p.chip.Size(t) > 1 && t != gcn.PackedF32:
		width = 64
	}
	if strings.Contains(text, ".") {
		return float(t, width, text)
	}
	value, err := parseInteger(text, width)
	switch {
	case width < 64:
		value &= 1<<width - 1
	case t == gcn.F64 && value > 64 && value>>32 == 0: // a literal holds the upper half
		value <<= 32
	}
	return mir.Imm(value), err
}

func float(t gcn.Type, width int, text string) (mir.Operand, error) {
	value, err := strconv.ParseFloat(text, 64)
	bits, isExact := math.Float64bits(value), true
	switch lastInline := gcn.InlineFloats[len(gcn.InlineFloats)-1]; {
	case t == gcn.B16 || t == gcn.PackedB16:
		isExact = false
	case (t == gcn.F16 || t == gcn.PackedF16) && text == lastInline.Text:
		bits = lastInline.F16
	case t == gcn.F16 || t == gcn.PackedF16:
		bits, isExact = ir.NarrowDouble(bits, ir.HalfType)
	case width == 32:
		bits = uint64(math.Float32bits(float32(value)))
	}
	if err != nil || !isExact {
		return mir.Operand{}, fmt.Errorf("%s is not an exact number of this operand's type", text)
	}
	return mir.Imm(int64(bits)), nil
}

var symbolReference = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([\w.$]+)(@(?:gotpc)?rel32@(?:lo|hi))([-+]\d{1,9})?$`)
})

func (p *parser) symbol(text string) (mir.Operand, error) {
	parts := symbolReference().FindStringSubmatch(text)
	if parts == nil || p.reference.Symbol != "" {
		return mir.Operand{}, fmt.Errorf("%s is not supported here", text)
	}
	addend, _ := strconv.ParseInt(parts[3], 10, 64) // 0 if there is none
	kind := obj.TableLow
	for kind.Specifier() != parts[2] {
		kind++
	}
	p.Refer(obj.Relocation{Kind: kind, Symbol: parts[1], Addend: addend})
	return mir.Operand{Kind: mir.Symbol}, nil
}

// fieldNames gives the numbers of the names in hwreg(...), sendmsg(...) and gpr_idx(...).
var fieldNames = map[string]int64{
	"HW_REG_MODE": gcn.HWMode, "HW_REG_STATUS": 2, "HW_REG_FLAT_SCR_LO": gcn.HWFlatScratchLow,
	"HW_REG_FLAT_SCR_HI": gcn.HWFlatScratchHigh,
	"MSG_INTERRUPT":      gcn.MessageInterrupt, "MSG_RTN_GET_DOORBELL": gcn.MessageGetDoorbell,
	"MSG_RTN_GET_REALTIME": gcn.MessageGetRealTime,
	"SRC0":                 gcn.IndexSource, "DST": gcn.IndexDestination,
}

func (p *parser) namedField(text string) (mir.Operand, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("(), \t", r) })
	var values []int
	for i := 1; i < len(words); i++ {
		value, err := parseInteger(words[i], 8)
		if named, isNamed := fieldNames[words[i]]; isNamed {
			value = named
		} else if err != nil || value < 0 {
			return mir.Operand{}, fmt.Errorf("%s is not known; write its number", words[i])
		}
		values = append(values, int(value))
	}
	isRegister := strings.HasPrefix(text, "hwreg(") && len(values) > 0 && values[0] < 64
	switch {
	case isRegister && len(values) == 1:
		return gcn.HWField(values[0], 0, 32), nil
	case isRegister && len(values) == 3 && values[1] < 32 && values[2] > 0 && values[2] <= 32:
		return gcn.HWField(values[0], values[1], values[2]), nil
	case len(values) == 1 && (words[0] == "sendmsg" || words[0] == "gpr_idx"):
		return mir.Imm(int64(values[0])), nil
	}
	return mir.Operand{}, fmt.Errorf("%s is not supported here", text)
}
