package machine

import (
	"bytes"
	"strconv"
	"strings"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// printer appends instructions to text as llc spells them.
type printer struct {
	*Func
	text  []byte
	usage hsa.Usage
	err   error
	first bool // no operand of the current instruction has been printed yet
}

// Print returns the function's body, and says what it uses. Only inline assembly can fail.
func (f *Func) Print() (hsa.Code, error) {
	p := printer{Func: f, text: f.draft[:0]}
	p.code()
	f.draft = p.text
	p.usage.FrameBytes = uint64(f.layout.size)
	p.usage.SGPRSpills, p.usage.VGPRSpills = f.scalars.Spills, f.vectors.Spills
	return hsa.Code{Text: bytes.Clone(p.text), Usage: p.usage}, p.err
}

func (p *printer) write(s string) { p.text = append(p.text, s...) }

func (p *printer) decimal(n int64) {
	switch {
	case uint64(n) < 10:
		p.text = append(p.text, '0'+byte(n))
	case uint64(n) < 100:
		p.text = append(p.text, '0'+byte(n)/10, '0'+byte(n)%10)
	default:
		p.text = strconv.AppendInt(p.text, n, 10)
	}
}

func (p *printer) hex(n uint64) { p.text = strconv.AppendUint(append(p.text, "0x"...), n, 16) }

// field prints a name and a number after it.
func (p *printer) field(name string, n int32) {
	p.write(name)
	p.decimal(int64(n))
}

// flag prints a word if the instruction has a flag.
func (p *printer) flag(in *mir.Instr, flag uint16, word string) {
	if in.Flags&flag != 0 {
		p.write(word)
	}
}

// separate starts an operand.
func (p *printer) separate() {
	if !p.first {
		p.text = append(p.text, ',')
	}
	p.text, p.first = append(p.text, ' '), false
}

func (p *printer) code() {
	p.markReferencedLabels()
	const usualLine = 40
	p.text = grow.Room(p.text, usualLine*len(p.Func.code))
	for i := range p.Func.code {
		p.line(&p.Func.code[i])
	}
}

func (p *printer) line(in *mir.Instr) {
	switch {
	case in.Op != gcn.Label:
		p.instruction(in)
	case p.labels[in.Offset].referenced:
		p.label(".LBB", in.Offset)
		p.write(":\n")
	default:
		p.field("; %bb.", in.Offset)
		p.write(":\n")
	}
}

func (p *printer) label(prefix string, n int32) {
	p.field(prefix, int32(p.Number))
	p.field("_", n)
}

func (p *printer) instruction(in *mir.Instr) {
	p.text = append(p.text, '\t')
	switch format := gcn.Describe(in.Op).Format; {
	case in.Flags&gcn.Dual != 0:
		p.dual(in)
	case format.IsVALU():
		p.vector(in)
	case format == gcn.SMEM:
		p.scalarMemory(in)
	case format == gcn.DS:
		p.localMemory(in)
	case format.IsVMEM():
		p.vectorMemory(in)
	case format == gcn.Pseudo:
		p.pseudo(in)
	default:
		p.scalar(in)
	}
	p.text = append(p.text, '\n')
}

// mnemonic starts an instruction, and reports whether its last two sources change places.
func (p *printer) mnemonic(op mir.Op) (swapped bool) {
	name, swapped := p.Chip.Spelling(op)
	p.first = true
	if stem, isMask := strings.CutSuffix(name, "_mask"); isMask {
		p.write(stem)
		p.field("_b", int32(p.Chip.WaveSize))
	} else {
		p.write(name)
	}
	return swapped
}

// operands prints the definitions and the sources that the assembler wants to see.
func (p *printer) operands(in *mir.Instr, swapped bool) {
	info := gcn.Describe(in.Op)
	count := min(len(in.Operands), int(in.NumDefs)+len(info.Sources))
	switch {
	case in.Op == gcn.VSwapB32:
		count = 2
	case info.Is(gcn.Tied | gcn.ImpliesVCC), in.Op == gcn.VCndmaskB32 && in.Flags&gcn.Dual != 0:
		count--
	case info.Is(gcn.Branches):
		count = 1
	}
	for i := range count {
		if swapped && i >= count-2 {
			i = 2*count - 3 - i
		}
		p.separate()
		p.operand(in, i)
	}
	p.countRegisters(in.Operands[count:])
}

func (p *printer) scalar(in *mir.Instr) {
	p.mnemonic(in.Op)
	switch in.Op {
	case gcn.SWaitcnt:
		p.waitCounts(in.Offset)
	case gcn.SDelayAlu:
		p.delay(in.Offset)
	case gcn.SWaitcntDepctr:
		if in.Operands[0].Imm == waitForVALU {
			p.write(" depctr_va_vdst(0)")
			break
		}
		fallthrough
	default:
		p.operands(in, false)
	}
}

func (p *printer) waitCounts(offset int32) {
	c := decodeCounts(offset)
	if c[vmCount] != noWait {
		p.field(" vmcnt(", int32(c[vmCount]))
		p.write(")")
	}
	if offset&waitExports != 0 {
		p.write(" expcnt(0)")
	}
	if c[lgkmCount] != noWait {
		p.field(" lgkmcnt(", int32(c[lgkmCount]))
		p.write(")")
	}
}

var (
	delayNames = [...]string{
		1: "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3", 9: "SALU_CYCLE_1",
	}
	skipNames = [...]string{"SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"}
)

func (p *printer) delay(fields int32) {
	p.write(" instid0(")
	p.write(delayNames[fields&15])
	if second := fields >> delaySecondShift; second != 0 {
		p.write(") | instskip(")
		p.write(skipNames[fields>>delaySkipShift&7])
		p.write(") | instid1(")
		p.write(delayNames[second])
	}
	p.write(")")
}

func (p *printer) pseudo(in *mir.Instr) {
	switch in.Op {
	case gcn.InlineAsm:
		p.inlineAssembly(in)
	case gcn.Wait: // only a dump sees one
		p.field("wait ", in.Offset)
	default:
		p.relativeToPC(in)
	}
}

// relativeToPC prints a SymbolAddress or a LongJump. Both add a distance to the address that follows s_getpc_b64.
func (p *printer) relativeToPC(in *mir.Instr) {
	pair := in.Operands[0]
	p.write("s_getpc_b64 ")
	p.registers(pair.Reg, 2)
	if in.Op == gcn.LongJump {
		p.label("\n.Lpost_getpc", in.Offset)
		p.write(":")
	}
	for half, add := range [...]string{"\n\ts_add_u32 ", "\n\ts_addc_u32 "} {
		p.write(add)
		for range 2 {
			p.registers(pair.Reg+mir.Reg(half), 1)
			p.write(", ")
		}
		if in.Op == gcn.LongJump {
			p.label("(.LBB", int32(in.Operands[1].Imm))
			p.label("-.Lpost_getpc", in.Offset)
			p.write([...]string{")&4294967295", ")>>32"}[half])
		} else {
			p.symbolDistance(in, half)
		}
	}
	if in.Op == gcn.LongJump {
		p.write("\n\ts_setpc_b64 ")
		p.registers(pair.Reg, 2)
	}
}

func (p *printer) symbolDistance(in *mir.Instr, half int) {
	global := p.mir.Symbols[in.Operands[1].Imm]
	p.text = hsa.AppendSymbol(p.text, global)
	if isNear(global) {
		p.write("@rel32")
	} else {
		p.write("@gotpcrel32")
	}
	p.write([...]string{"@lo", "@hi"}[half])
	// A relocation is relative to its own literal, which is 4 or 12 bytes past that address.
	p.field("+", int32(4+8*half))
}
