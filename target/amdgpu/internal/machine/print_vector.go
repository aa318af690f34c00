package machine

import (
	"strings"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

func (p *printer) vector(in *mir.Instr) {
	info, isSDWA := gcn.Describe(in.Op), p.Chip.NeedsSDWA(in)
	swapped := p.mnemonic(in.Op)
	switch {
	case !p.Chip.HasShort(in.Op) || info.Is(gcn.OneEncoding):
	case in.Flags&gcn.FromLanes != 0:
		p.write("_dpp")
	case isSDWA:
		p.write("_sdwa")
	case in.Flags&gcn.Short != 0:
		p.write("_e32")
	default:
		p.write("_e64")
	}
	p.operands(in, swapped)
	switch {
	case gcn.IsDPP(in):
		text, _ := p.Chip.SpellDPP(gcn.LanePattern.Of(in))
		p.write(" " + text)
	case info.Payload == mir.PayloadKind(gcn.LanePicks):
		p.numberList(" dpp8:[", gcn.LanePicks.Of(in), 8, 3)
	case info.Payload == mir.PayloadKind(gcn.BytePart):
		p.bytePart(in)
	case info.Payload == mir.PayloadKind(gcn.Broadcasts):
		for i, name := range [...]string{" cbsz:", " abid:", " blgp:"} {
			p.offset(name, gcn.Broadcasts.Of(in)>>(4*i)&15)
		}
	case info.Payload == mir.PayloadKind(gcn.Options):
		p.options(in)
	case info.Is(gcn.Mixed):
		p.mixedModifiers(in)
	case info.Format == gcn.VOP3P:
		p.packedModifiers(in)
	case !isSDWA && in.Flags&gcn.Short == 0:
		p.modifierList(" op_sel:[", in.Uses(), mir.High, false, ",0]")
	}
	p.flag(in, gcn.Clamp, " clamp")
	if isSDWA {
		p.selects(in)
	}
}

// numberList prints the fields of a number, from the lowest.
func (p *printer) numberList(opening string, packed int32, count, width int) {
	for i := range count {
		p.field(opening, packed>>(i*width)&(1<<width-1))
		opening = ","
	}
	p.write("]")
}

func (p *printer) options(in *mir.Instr) {
	count := 2
	if gcn.Describe(in.Op).Format == gcn.VOP3P {
		count = 3
	}
	opSel, negLow := gcn.Options.Of(in).Split()
	if opSel != 0 {
		p.numberList(" op_sel:[", opSel, count, 1)
	}
	if negLow != 0 {
		p.numberList(" neg_lo:[", negLow, count, 1)
	}
}

// bytePart has a spelling for each chip and direction. A conversion of two values takes a half, and that of one a byte.
func (p *printer) bytePart(in *mir.Instr) {
	info, part := gcn.Describe(in.Op), gcn.BytePart.Of(in)
	isPair, writes := strings.Contains(info.Name, "_pk_"), info.Is(gcn.WritesPart)
	switch {
	case !writes && p.Chip.Is(gcn.SDWA) && isPair:
		p.field(" src0_sel:WORD_", part/2)
	case !writes && p.Chip.Is(gcn.SDWA):
		p.field(" src0_sel:BYTE_", part)
	case part == 0:
	case isPair && writes:
		p.write(" op_sel:[0,0,1]")
	case isPair:
		p.write(" op_sel:[1,0]")
	case p.Chip.Is(gcn.SDWA):
		p.numberList(" op_sel:[", part<<2, 4, 1)
	default:
		p.field(" byte_sel:", part)
	}
}

// modifierList prints one digit for each source, unless none has the modifier.
func (p *printer) modifierList(opening string, sources []mir.Operand, modifier mir.Modifier, inverted bool,
	closing string) {
	var all mir.Modifier
	for i := range sources {
		all |= sources[i].Modifier
	}
	if all&modifier == 0 {
		return
	}
	for i := range sources {
		digit := int32(0)
		if sources[i].Modifier&modifier != 0 != inverted {
			digit = 1
		}
		p.field(opening, digit)
		opening = ","
	}
	p.write(closing)
}

func (p *printer) packedModifiers(in *mir.Instr) {
	sources := in.Uses()
	p.modifierList(" op_sel:[", sources, mir.High, false, "]")
	p.modifierList(" op_sel_hi:[", sources, mir.LowForHigh, true, "]")
	p.modifierList(" neg_lo:[", sources, mir.Neg, false, "]")
	p.modifierList(" neg_hi:[", sources, mir.NegHigh, false, "]")
}

// mixedModifiers says which sources are halves, and which of those are upper ones.
func (p *printer) mixedModifiers(in *mir.Instr) {
	p.modifierList(" op_sel:[", in.Uses(), mir.High, false, "]")
	p.numberList(" op_sel_hi:[", gcn.Describe(in.Op).HalfSources(), len(in.Uses()), 1)
}

func (p *printer) selects(in *mir.Instr) {
	if gcn.Describe(in.Op).Format != gcn.VOPC {
		p.write(" dst_sel:")
		p.write(gcn.SelectNames[gcn.Selections.Of(in).Dest()])
		p.write(" dst_unused:UNUSED_PAD")
	}
	for source := range min(len(in.Uses()), 2) {
		p.field(" src", int32(source))
		p.write("_sel:")
		p.write(gcn.SelectNames[gcn.SelectOf(in, source)&^gcn.SignExtend])
	}
}

func (p *printer) dual(pair *mir.Instr) {
	var xOperands, yOperands [4]mir.Operand
	x, y := halves(pair, &xOperands, &yOperands)
	p.dualHalf("v_dual", &x)
	p.dualHalf(" :: v_dual", &y)
}

func (p *printer) dualHalf(prefix string, in *mir.Instr) {
	name, _ := p.Chip.Spelling(in.Op)
	p.write(prefix)
	p.write(name[len("v"):])
	p.first = true
	p.operands(in, false)
}
