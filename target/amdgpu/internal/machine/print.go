package machine

import (
	"bytes"
	"strconv"
	"strings"

	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/obj"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// printer appends instructions to text as llc spells them.
type printer struct {
	*Func
	text       []byte
	referenced []bool // by label
	lines      ir.LineTracker
	err        error
	first      bool // no operand of the current instruction has been printed yet
}

var spareDrafts grow.Spares[[]byte]

// Print returns the function's body, and what it uses. Only inline assembly can fail.
func Print(f *Func) (hsa.Code, error) {
	draft := spareDrafts.Take()
	defer spareDrafts.GiveBack(draft)
	p := printer{Func: f, text: (*draft)[:0], lines: ir.LineTracker{Source: f.Source}}
	p.code()
	*draft = p.text
	return hsa.Code{Text: bytes.Clone(p.text), Usage: f.usage}, p.err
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
	p.referenced = p.referencedLabels()
	const usualLine = 40
	p.text = grow.Room(p.text, usualLine*len(p.Func.code))
	for i := range p.Func.code {
		if location, isNew := p.lines.Next(p.originOf(i)); isNew {
			p.text = obj.AppendLocation(p.text, location)
		}
		p.line(&p.Func.code[i])
	}
}

func (p *printer) line(in *mir.Instr) {
	switch {
	case in.Op == gcn.Anchor:
		p.label(".Lpost_getpc", gcn.LabelNumber.Of(in))
	case in.Op != gcn.Label:
		p.instruction(in)
		return
	case p.referenced[gcn.LabelNumber.Of(in)]:
		p.label(".LBB", gcn.LabelNumber.Of(in))
	default:
		p.field("; %bb.", gcn.LabelNumber.Of(in))
	}
	p.write(":\n")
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
	case format == gcn.Cache:
		p.mnemonic(in.Op)
		p.cachePolicy(in)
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
	case info.Is(gcn.Matrix):
	case info.Is(gcn.Tied | gcn.ImpliesVCC), in.Op == gcn.VCndmaskB32 && in.Flags&gcn.Dual != 0:
		count--
	case info.Is(gcn.Branches):
		count = int(in.NumDefs) + 1
	}
	for i := range count {
		if swapped && i >= count-2 {
			i = 2*count - 3 - i
		}
		p.separate()
		p.operand(in, i)
	}
}

func (p *printer) scalar(in *mir.Instr) {
	p.mnemonic(in.Op)
	switch in.Op {
	case gcn.SWaitcnt:
		p.waitCounts(gcn.WaitCounts.Of(in))
	case gcn.SDelayAlu:
		p.delay(gcn.Delays.Of(in))
	case gcn.SWaitcntDepctr:
		p.dependencies(in.Operands[0].Imm)
	case gcn.SBarrierSignal, gcn.SBarrierWait:
		p.field(" ", int32(int16(in.Operands[0].Imm)))
	default:
		p.operands(in, false)
	}
}

func (p *printer) dependencies(awaited int64) {
	for _, row := range gcn.Dependencies {
		if awaited&^row.Await == 0 {
			p.write(" depctr_" + row.Name + "(0)")
		}
	}
}

func (p *printer) waitCounts(counts gcn.Counts) {
	vm, lgkm := counts.Split()
	if vm != gcn.NoWait {
		p.field(" vmcnt(", int32(vm))
		p.write(")")
	}
	if counts&gcn.DrainExports != 0 {
		p.write(" expcnt(0)")
	}
	if lgkm != gcn.NoWait {
		p.field(" lgkmcnt(", int32(lgkm))
		p.write(")")
	}
}

var (
	delayNames = [...]string{
		1: "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3",
		9: "SALU_CYCLE_1",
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
	case gcn.Align:
		p.field(".p2align\t", int32(in.Operands[0].Imm))
	case gcn.Wait: // only a dump sees these
		p.field("wait ", int32(gcn.Awaited.Of(in)))
	default:
		p.operands(in, p.mnemonic(in.Op))
	}
}

// distance prints half of the distance to a symbol or a label; see expandAddress.
func (p *printer) distance(in *mir.Instr, o *mir.Operand) {
	half := 0
	if o.Modifier&mir.High != 0 {
		half = 1
	}
	if o.Kind == mir.Label {
		p.label("(.LBB", int32(o.Imm))
		p.label("-.Lpost_getpc", gcn.LabelNumber.Of(in))
		p.write([...]string{")&4294967295", ")>>32"}[half])
		return
	}
	r := p.relocation(o)
	p.text = hsa.AppendSymbol(p.text, p.mir.Symbols[o.Imm])
	p.write(r.Kind.Specifier())
	p.field("+", int32(r.Addend))
}
