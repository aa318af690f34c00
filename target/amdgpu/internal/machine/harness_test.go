package machine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// A test writes a function as lines of "name definitions = sources attributes", and "N:" starts
// block N. An operand is a register (v1, s2:3, vcc), a value with an optional fixed register
// (%v1, %s2:3@s30), a number, a label (L1), a symbol (&near) or off.
type builder struct {
	t      testing.TB
	chip   *gcn.Chip
	f      *mir.Func
	values map[string]mir.Value
}

var (
	pseudos         = map[string]mir.Op{"entry": mir.Entry, "move": mir.Move, "swap": mir.Swap, "spill": mir.Spill, "reload": mir.Reload}
	flags           = map[string]uint16{"glc": gcn.GLC, "clamp": gcn.Clamp, "global": gcn.OnlyGlobal, "sdwa": gcn.SubDword}
	symbols         = []*ir.Global{{Name: "near", Visibility: ir.Hidden}, {Name: "far"}, {Name: "odd", DSOLocal: true}, {Name: "even", DSOLocal: true}}
	registerPattern = regexp.MustCompile(`^(%?)([sv])(\d+)(?::(\d+))?$`)
)

func build(t testing.TB, chip *gcn.Chip, text string) *mir.Func {
	b := builder{t, chip, &mir.Func{}, map[string]mir.Value{}}
	b.f.Reset(0)
	b.f.Blocks, b.f.Symbols = []mir.Block{{}}, symbols
	for _, line := range lines(text) {
		if strings.HasSuffix(line, ":") {
			previous := []int32{int32(len(b.f.Blocks) - 1)}
			b.f.Blocks = append(b.f.Blocks, mir.Block{LanePreds: previous, WavePreds: previous})
			continue
		}
		block := &b.f.Blocks[len(b.f.Blocks)-1]
		block.Body = append(block.Body, b.instruction(line))
	}
	return b.f
}

func (b *builder) instruction(line string) mir.Instr {
	line, assembly, _ := strings.Cut(line, " `")
	words := strings.Fields(strings.ReplaceAll(line, ",", " "))
	op, ok := pseudos[words[0]]
	if !ok {
		if op, ok = gcn.Lookup(words[0]); !ok {
			b.t.Fatalf("no instruction %s", words[0])
		}
	}
	in := mir.Instr{Op: op, IsCall: op == gcn.Call || op == gcn.DivergentCall}
	for _, word := range words[1:] {
		switch {
		case word == "=":
			in.NumDefs = uint8(len(in.Operands))
		case flags[word] != 0:
			in.Flags |= flags[word]
		case word[0] == '+':
			mir.Field[int32](gcn.PayloadOf(&in)).Set(&in, int32(b.number(word)))
		default:
			in.Operands = append(in.Operands, b.operand(word))
		}
	}
	if gcn.Describe(op).Format == gcn.Buffer {
		in.Operands = append(in.Operands, mir.Regs(gcn.ScratchDescriptor, 4))
	}
	if op == gcn.InlineAsm {
		gcn.AssemblyText.Set(&in, int32(len(b.f.Texts)))
		b.f.Texts = append(b.f.Texts, assembly)
	}
	return in
}

func (b *builder) number(word string) int64 {
	n, err := strconv.ParseInt(word, 0, 64)
	if err != nil {
		b.t.Fatal(err)
	}
	return n
}

func (b *builder) operand(word string) mir.Operand {
	for suffix, modifier := range map[string]mir.Modifier{".neg": mir.Neg, ".abs": mir.Abs, ".h": mir.High, ".ll": mir.LowForHigh} {
		if stem, ok := strings.CutSuffix(word, suffix); ok {
			o := b.operand(stem)
			o.Modifier |= modifier
			return o
		}
	}
	if stem, ok := strings.CutSuffix(word, "!"); ok {
		o := b.operand(stem)
		o.Constraint |= mir.InPlace
		return o
	}
	if value, register, ok := strings.Cut(word, "@"); ok {
		return b.operand(value).In(b.operand(register).Reg)
	}
	if o, ok := map[string]mir.Operand{
		"off": {}, "vcc": b.chip.Vcc(), "exec": b.chip.Exec(), "vcc_lo": reg(gcn.VCC), "m0": reg(gcn.M0),
	}[word]; ok {
		return o
	}
	if word[0] == '&' {
		index := slices.IndexFunc(symbols, func(s *ir.Global) bool { return s.Name == word[1:] })
		return mir.Operand{Kind: mir.Symbol, Imm: int64(index)}
	}
	if word[0] == 'L' {
		return labelOperand(int(b.number(word[1:])))
	}
	if match := registerPattern.FindStringSubmatch(word); match != nil {
		return b.registers(match[1] != "", match[2], match[3], match[4])
	}
	return mir.Imm(b.number(word))
}

func (b *builder) registers(virtual bool, letter, from, to string) mir.Operand {
	first, size := int(b.number(from)), 1
	if to != "" {
		size = int(b.number(to)) - first + 1
	}
	start := map[string]mir.Reg{"s": mir.FirstScalar, "v": mir.FirstVector}[letter]
	if !virtual {
		return mir.Regs(start+mir.Reg(first), size)
	}
	var values []mir.Value
	for n := first; n < first+size; n++ {
		name := letter + strconv.Itoa(n)
		if b.values[name] == mir.Undef {
			b.values[name] = b.f.NewValue(start.Bank())
		}
		values = append(values, b.values[name])
	}
	return b.f.Tuple(start.Bank(), values...)
}

// lines splits text at line ends and semicolons that stand alone, and trims the parts.
func lines(text string) (parts []string) {
	for line := range strings.SplitSeq(strings.ReplaceAll(text, " ; ", "\n"), "\n") {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "; %bb.") {
			parts = append(parts, line)
		}
	}
	return parts
}

func start(t testing.TB, chipName string, frame Frame, text string) *Func {
	chip := gcn.FindChip(chipName)
	f := new(Func)
	f.Reset(build(t, chip, text), Config{Chip: chip, Frame: frame, MaxVGPRs: chip.VGPRs, MaxSGPRs: chip.SGPRs, Check: true})
	return f
}

var kernel = Frame{Kernel: true, WaveOffset: gcn.S(9), FlatScratchInit: mir.NoReg}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// lowered returns a kernel that is written in physical registers, ready for the passes after Lower.
func lowered(t testing.TB, chipName, text string) *Func {
	f := start(t, chipName, kernel, text)
	f.temporary = gcn.S(90)
	must(t, Lower(f))
	return f
}

// compile runs every pass.
func compile(t testing.TB, f *Func) {
	t.Helper()
	must(t, f.Verify())
	MatchPartners(f)
	must(t, Allocate(f))
	finish(t, f)
	must(t, f.Verify())
}

// finish runs the passes after Allocate.
func finish(t testing.TB, f *Func) {
	must(t, Lower(f))
	for _, pass := range []func(*Func){SimplifyBranches, Shrink, PairDual, InsertWaits, ResolveHazards, InsertHints} {
		pass(f)
	}
	must(t, RelaxBranches(f))
}

func printed(t testing.TB, f *Func) string {
	t.Helper()
	code, err := countAndPrint(f)
	must(t, err)
	return string(code.Text)
}

func expect(t *testing.T, f *Func, want string) {
	t.Helper()
	if got := lines(printed(t, f)); !slices.Equal(got, lines(want)) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(lines(want), "\n"))
	}
}

// passCase is some code in physical registers, and what a pass makes of it.
type passCase struct{ name, chip, code, want string }

func runCases(t *testing.T, pass func(*Func), cases []passCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			f := lowered(t, c.chip, c.code)
			pass(f)
			must(t, f.Verify())
			expect(t, f, c.want)
		})
	}
}

func countAndPrint(f *Func) (hsa.Code, error) {
	ExpandAddresses(f)
	CountRegisters(f)
	return Print(f)
}
