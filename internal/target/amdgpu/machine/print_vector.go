package machine

import (
	"minillc/internal/mir"
	"minillc/internal/target/amdgpu/gcn"
)

func (p *printer) vector(in *mir.Instr) {
	info, isSDWA := gcn.Describe(in.Op), p.Chip.NeedsSDWA(in)
	swapped := p.mnemonic(in.Op)
	switch {
	case !p.Chip.HasShort(in.Op) || info.Is(gcn.OneEncoding):
	case isSDWA:
		p.write("_sdwa")
	case in.Flags&gcn.Short != 0:
		p.write("_e32")
	default:
		p.write("_e64")
	}
	p.operands(in, swapped)
	switch {
	case in.Op == gcn.VMovB32Dpp:
		p.dpp(in.Offset)
	case info.Format == gcn.VOP3P:
		p.packedModifiers(in)
	case in.Op == gcn.VPermlane16B32 || in.Op == gcn.VPermlanex16B32:
	case !isSDWA && in.Flags&gcn.Short == 0:
		p.modifierList(" op_sel:[", in.Uses(), mir.High, false, ",0]")
	}
	if in.Flags&^gcn.Short != 0 {
		p.flag(in, gcn.Clamp, " clamp")
		p.flag(in, gcn.Mul2, " mul:2")
		p.flag(in, gcn.Mul4, " mul:4")
		p.flag(in, gcn.Div2, " div:2")
	}
	if isSDWA {
		p.selects(in)
	}
}

// modifierList prints one digit for each source, unless none has the modifier.
func (p *printer) modifierList(opening string, sources []mir.Operand, modifier mir.Modifier, inverted bool, closing string) {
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
	sources := in.Uses()[:min(len(in.Uses()), 3)]
	p.modifierList(" op_sel:[", sources, mir.High, false, "]")
	if gcn.Describe(in.Op).Sources[0].Type == gcn.Mixed {
		p.modifierList(" op_sel_hi:[", sources, mir.Half, false, "]")
		return
	}
	p.modifierList(" op_sel_hi:[", sources, mir.LowForHigh, true, "]")
	p.modifierList(" neg_lo:[", sources, mir.Neg, false, "]")
	p.modifierList(" neg_hi:[", sources, mir.NegHigh, false, "]")
}

var selectNames = [...]string{"DWORD", "BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1"}

// selectOf returns the part of a source that an SDWA instruction reads; -1 is the destination.
func selectOf(in *mir.Instr, source int) gcn.Select {
	if source >= 0 && in.Uses()[source].Modifier&mir.High != 0 {
		return gcn.Word1
	}
	return gcn.Select(in.Offset >> (4 * (source + 1)) & 15)
}

func (p *printer) selects(in *mir.Instr) {
	if gcn.Describe(in.Op).Format != gcn.VOPC {
		p.write(" dst_sel:")
		p.write(selectNames[selectOf(in, -1)])
		p.write(" dst_unused:UNUSED_PAD")
	}
	for source := range min(len(in.Uses()), 2) {
		p.field(" src", int32(source))
		p.write("_sel:")
		p.write(selectNames[selectOf(in, source)&^gcn.SignExtend])
	}
}

// dppControls names the ranges of DPP's control field above the quad permutations. Those that end
// in a colon take the distance from base.
var dppControls = [...]struct {
	first, base int32
	name        string
}{
	{0x100, 0x100, " row_shl:"}, {0x110, 0x110, " row_shr:"}, {0x120, 0x120, " row_ror:"},
	{0x130, 0, " wave_shl:1"}, {0x134, 0, " wave_rol:1"}, {0x138, 0, " wave_shr:1"}, {0x13c, 0, " wave_ror:1"},
	{0x140, 0, " row_mirror"}, {0x141, 0, " row_half_mirror"}, {0x142, 0, " row_bcast:15"}, {0x143, 0, " row_bcast:31"},
	{0x150, 0x150, " row_share:"}, {0x160, 0x160, " row_xmask:"},
}

func (p *printer) dpp(fields int32) {
	control := fields & 0xfff
	i := len(dppControls) - 1
	for i >= 0 && dppControls[i].first > control {
		i--
	}
	switch {
	case i < 0:
		for lane, before := range [...]string{" quad_perm:[", ",", ",", ","} {
			p.field(before, control>>(2*lane)&3)
		}
		p.write("]")
	case dppControls[i].base != 0:
		p.field(dppControls[i].name, control-dppControls[i].base)
	default:
		p.write(dppControls[i].name)
	}
	p.write(" row_mask:")
	p.hex(uint64(fields >> 12 & 15))
	p.write(" bank_mask:")
	p.hex(uint64(fields >> 16 & 15))
	if fields>>20 != 0 {
		p.write(" bound_ctrl:1")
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
