//go:build conformance

package machine

import (
	"bytes"
	"debug/elf"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/encode"
	"minillc/target/amdgpu/internal/gcn"
)

const callingFunction = `entry %s0:1@s30 %s2@s12 %v0@v0 %v1:2@v1 =
	symbol_address %s4:5 = &near ; call %v3@v0 = %s4:5 %s2@s12 %v0@v0
	divergent_call %v4@v0 = %v1:2 %s2@s12 %v3@v0 ; return %s0:1@s30 %v4@v0`

// assemble feeds text to LLVM's assembler, fails on any complaint, and returns the code.
func assemble(t *testing.T, chip *gcn.Chip, text string) []byte {
	t.Helper()
	command := exec.Command("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu="+chip.Name, "-filetype=obj")
	if chip.HasWave64 && chip.WaveSize == 64 {
		command.Args = append(command.Args, "-mattr=+wavefrontsize64")
	}
	var object, complaints bytes.Buffer
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(text), &object, &complaints
	if err := command.Run(); err != nil || complaints.Len() > 0 {
		t.Fatalf("llvm-mc-22: %v\n%.6000s", err, &complaints)
	}
	file, err := elf.NewFile(bytes.NewReader(object.Bytes()))
	must(t, err)
	code, err := file.Section(".text").Data()
	must(t, err)
	return code
}

// mustEncodeAlike holds the encoder to the assembler's bytes, and then minillc's own reading of the text.
func mustEncodeAlike(t *testing.T, f *Func) {
	t.Helper()
	want, start, failures := assemble(t, f.Chip, printed(t, f)), 0, 0
	all := f.code
	defer func() { f.code = all }()
	whole, err := Encode(f)
	must(t, err)
	// Only if they differ is it worth finding where.
	isSame := bytes.Equal(whole.Binary.Bytes, want)
	for i := range all {
		if info := gcn.Describe(all[i].Op); info.Format == gcn.Pseudo {
			continue
		}
		f.code = all[i : i+1]
		p := printer{Func: f}
		p.instruction(&all[i])
		line := strings.TrimSpace(string(p.text))
		direct, _ := Encode(f) // a branch by itself has no target
		got := direct.Binary.Bytes
		expected := got
		if !isSame {
			expected = want[min(start, len(want)):min(start+len(got), len(want))]
		}
		if start += len(got); strings.Contains(line, ".L") || all[i].Op == gcn.SDelayAlu {
			continue
		}
		reader := encode.New(f.Chip, 0, 1)
		err = reader.Text(line)
		if read, _ := reader.Finish(); !bytes.Equal(got, expected) || !bytes.Equal(read.Bytes, expected) {
			t.Errorf("%s: want %x, encoded %x, read %x (%v)", line, expected, got, read.Bytes, err)
			if failures++; failures == 40 {
				return
			}
		}
	}
	if !isSame {
		t.Error("the whole function differs")
	}
}

// sampler makes instructions with random operands, of the kinds that their slots allow.
type sampler struct {
	*rand.Rand
	chip *gcn.Chip
	f    *mir.Func
}

func pick[T any](s sampler, choices ...T) T { return choices[s.IntN(len(choices))] }

func (s sampler) operand(op mir.Op, slot gcn.Slot, index int) mir.Operand {
	size := s.chip.Size(slot.Type)
	// Each operand has registers of its own, as a definition that is clobbered early needs.
	vector := mir.Regs(gcn.V(8*index+s.IntN(4)+pick(s, 0, 0, 0, 128)), size)
	if gcn.Describe(op).Is(gcn.Matrix) {
		vector.Reg = gcn.V(32 * index)
	}
	if s.chip.Is(gcn.Accumulators) && size > 1 {
		vector.Reg &^= 1
	}
	if op == gcn.VAccvgprWriteB32 && index == 0 || op == gcn.VAccvgprReadB32 && index == 1 {
		vector.Reg = gcn.A(s.IntN(256))
	}
	scalar := mir.Regs(gcn.S(16*index+4*s.IntN(2)), size)
	constant := mir.Imm(pick[int64](s, 1, 64, 0x1234, 0x3c00, 0x3118, 0x3f800000, 0x3e22f983, 0x3fc45f306dc9c882, 0x4024<<48, -1, -17))
	switch {
	case slot.Type.Is16():
		constant.Imm &= 0xffff
	case size == 1:
		constant.Imm &= 0xffffffff
	}
	switch {
	case slot.Optional && s.IntN(2) == 0:
		return mir.Operand{}
	case slot.Type == gcn.Target:
		return labelOperand(0)
	case slot.Type == gcn.HardwareField:
		return gcn.HWField(gcn.HWMode, 4, 2)
	case op == gcn.SWaitcntDepctr:
		return mir.Imm(pick(s, gcn.Dependencies[:]...).Await)
	case slot.Type == gcn.Message, slot.Class == gcn.Encoded && gcn.Describe(op).Format == gcn.SOPP:
		return mir.Imm(1)
	case slot.Class == gcn.Encoded && op == gcn.SSetGprIdxOn:
		return mir.Imm(pick[int64](s, gcn.IndexSource, gcn.IndexDestination))
	case slot.Class == gcn.Encoded:
		return constant
	case op == gcn.SWaitcntVscnt:
		return reg(gcn.Null)
	case slot.Type == gcn.Mask && s.IntN(2) == 0:
		return s.chip.Vcc()
	}
	return map[gcn.Class]mir.Operand{
		gcn.VGPR: vector, gcn.SGPR: scalar, gcn.NotVGPR: pick(s, scalar, constant), gcn.Any: pick(s, vector, vector, scalar, constant),
	}[slot.Class]
}

func (s sampler) instruction(op mir.Op) mir.Instr {
	info := gcn.Describe(op)
	in := mir.Instr{Op: op}
	for i, slot := range slices.Concat(info.Defs, info.Sources) {
		o := s.operand(op, slot, i)
		switch {
		case i < len(info.Defs) && o.Kind == mir.Absent:
			continue
		case i < len(info.Defs):
			in.NumDefs++
		case info.Format.IsVALU() && s.IntN(4) == 0:
			o.Modifier = 1 << s.IntN(5)
			o.Modifier |= 1 << s.IntN(5)
		}
		in.Operands = append(in.Operands, o)
	}
	if uses := in.Uses(); info.Is(gcn.Tied) || len(uses) == 3 && gcn.IsVGPR(&uses[2]) && uses[2].Size == in.Operands[0].Size && info.Format == gcn.VOP3 && s.IntN(2) == 0 {
		uses[len(uses)-1] = in.Operands[0]
	}
	switch {
	case op == gcn.SDelayAlu:
		gcn.Delays.Set(&in, 1|2<<delaySkipShift|9<<delaySecondShift)
	case info.Format.IsVALU():
		in.Flags = pick(s, 0, 0, 0, 0, gcn.Clamp, gcn.SubDword)
		s.addVectorPayload(&in)
	case info.Payload == mir.PayloadKind(gcn.OffsetPair):
		gcn.OffsetPair.Set(&in, gcn.NewOffsets(pick(s, 0, 16, 255), pick(s, 0, 15, 255)))
	case info.Is(gcn.Loads|gcn.Stores) && info.Format != gcn.Cache:
		gcn.ByteOffset.Set(&in, pick[int32](s, 0, 16, 4095, 4096, -4096, 65535, 1<<20-4, 1<<20))
		if info.Format.IsVMEM() {
			in.Flags = pick(s, 0, gcn.GLC, gcn.SLC, s.chip.Caches.System.Load, s.chip.Caches.VolatileStore)
		}
		if info.Format == gcn.Global && hasScalarBase(&in) {
			in.Uses()[0].Size = 1
		}
	}
	return in
}

func (s sampler) addVectorPayload(in *mir.Instr) {
	info := gcn.Describe(in.Op)
	part := func() gcn.Select { return gcn.Select(s.IntN(7)) }
	switch {
	case in.Flags == gcn.SubDword:
		gcn.Selections.Set(in, gcn.NewSelects(part(), part(), part()))
	case info.Payload == mir.PayloadKind(gcn.LanePattern):
		gcn.LanePattern.Set(in, gcn.NewDPP(pick[uint64](s, 0x1b, 0x103, 0x141), s.Uint64(), s.Uint64(), s.IntN(2) == 0))
	case info.Payload == mir.PayloadKind(gcn.LanePicks):
		gcn.LanePicks.Set(in, s.Int32N(1<<24))
	case info.Payload == mir.PayloadKind(gcn.BytePart) && strings.Contains(info.Name, "_pk_"):
		gcn.BytePart.Set(in, 2*s.Int32N(2))
	case info.Payload == mir.PayloadKind(gcn.BytePart):
		gcn.BytePart.Set(in, s.Int32N(4))
	case info.Payload == mir.PayloadKind(gcn.Broadcasts) && info.Rate != gcn.DoubleRate:
		gcn.Broadcasts.Set(in, s.Int32N(1<<12)&0x0f3)
	case strings.Contains(info.Name, "_iu"):
		gcn.Options.Set(in, gcn.NewSourceBits(0, s.IntN(4)))
	case in.Op == gcn.VPermlane16B32:
		gcn.Options.Set(in, gcn.NewSourceBits(s.IntN(4), 0))
	}
}

// TestAssemblerAcceptsEveryRow prints and encodes each instruction of each chip with many operands that
// Encodable allows, after the passes that choose encodings.
func TestAssemblerAcceptsEveryRow(t *testing.T) {
	chips := slices.Clone(gcn.Chips[:])
	for _, name := range []string{"gfx1030", "gfx1100", "gfx1201"} {
		chips = append(chips, gcn.FindChip(name).InWave64())
	}
	for i := range chips {
		chip := &chips[i]
		t.Run(chip.Name, func(t *testing.T) {
			f := start(t, chip.Name, kernel, "")
			f.Chip = chip
			s := sampler{rand.New(rand.NewPCG(1, uint64(i))), chip, f.mir}
			body := &f.mir.Blocks[0].Body
			var pairable []mir.Op
			for op := mir.FirstTarget; op < gcn.NumOps; op++ {
				if !chip.Has(op) || gcn.Describe(op).Format == gcn.Pseudo {
					continue
				}
				if s.sample(body, op, 12) == 0 {
					t.Errorf("%s: no operands are encodable", gcn.Describe(op).Name)
				}
				if gcn.Describe(op).Is(gcn.DualY) {
					pairable = append(pairable, op)
				}
			}
			for range 4000 {
				s.sample(body, pick(s, pairable...), 1)
			}
			must(t, Lower(f))
			Shrink(f)
			PairDual(f)
			InsertHints(f)
			must(t, f.Verify())
			text := printed(t, f)
			if chip.Is(gcn.DualIssue) && strings.Count(text, "::") < 100 {
				t.Error("too few dual pairs were formed to test them")
			}
			mustEncodeAlike(t, f)
		})
	}
}

// sample appends up to count encodable instructions, and returns how many.
func (s sampler) sample(body *[]mir.Instr, op mir.Op, count int) (found int) {
	for try := 0; try < 400 && found < count; try++ {
		if in := s.instruction(op); s.chip.Encodable(s.f, &in) {
			*body = append(*body, in)
			found++
		}
	}
	return found
}

// TestAssemblerAcceptsExpansions also checks the reach of branches, which only an object file shows.
func TestAssemblerAcceptsExpansions(t *testing.T) {
	for _, name := range []string{"gfx700", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"} {
		for _, text := range []string{callingFunction, pressure(300, 150), farBranches} {
			f := start(t, name, Frame{HasCalls: true, Bytes: 5000, Align: 64}, text)
			compile(t, f)
			mustEncodeAlike(t, f)
		}
	}
}
