package check

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/fp"
	"minillc/internal/judge/sim/gcn"
)

type gcnDevice struct {
	program *gcn.Program
	widens  bool // there is no 16-bit arithmetic
}

func loadGCN(cpu string, module *ir.Module, assembly sim.Source, memory *sim.Memory) (device, interp.Target, error) {
	externals := externalVariables(module, ir.AMDGPULayout, ".data\n", func(g *ir.Global, size uint64) string {
		return fmt.Sprintf(".globl %q\n.p2align 8\n%[1]q:\n.zero %d\n", g.Name, size)
	})
	if slices.ContainsFunc(module.Globals, func(g *ir.Global) bool {
		return g.Func != nil && strings.Contains(g.Func.Attrs["target-features"], "+wavefrontsize64")
	}) {
		cpu += ":" + gcn.Wave64
	}
	program, err := gcn.Load(cpu, []sim.Source{assembly, externals}, memory)
	if err != nil {
		return nil, interp.Target{}, err
	}
	d := &gcnDevice{program: program, widens: !program.ComputesOnHalves()}
	return d, interp.Target{AMDGPU: true, WaveSize: program.WaveSize(), GFX: program.Major(),
		PermuteLanes: program.PermuteLanes()}, nil
}

func (d *gcnDevice) symbol(g *ir.Global) (string, uint64, bool) {
	return findSymbol(d.program, g.Name, ".L"+g.Name)
}

func (d *gcnDevice) holdsBuffers(space uint32, kernel bool) bool {
	return space <= interp.ConstantSpace && space != interp.RegionSpace || space == interp.PrivateSpace && !kernel
}

func (d *gcnDevice) widensHalves() bool { return d.widens }

func (d *gcnDevice) privateStart() uint64 { return 0 }

func (d *gcnDevice) launch(_ *trial, l sim.Launch, o sim.Options) error {
	_, err := d.program.Launch(l, o)
	return err
}

// part is some bits of a scalar, in a register of an argument or a result.
type part struct {
	typ        *ir.Type // of the scalar
	scalar     int      // its index in the value
	low, width uint32   // the bits of it
	dword      int
	shift      uint32
}

// split appends the parts of a type. Each scalar starts a register, except that
// vectors of 16-bit elements are packed where the hardware can compute on them.
func (d *gcnDevice) split(parts []part, typ *ir.Type, layout *ir.Layout) []part {
	if typ.IsAggregate() {
		for i := range max(len(typ.Fields), int(typ.Len)) {
			parts = d.split(parts, typ.Member(i), layout)
		}
		return parts
	}
	width := uint32(layout.Bits(typ.Scalar()))
	for i := range max(typ.Len, 1) {
		p := part{typ: typ.Scalar()}
		if len(parts) > 0 {
			p.scalar, p.dword = parts[len(parts)-1].scalar+1, dwords(parts)
		}
		if width == 16 && i%2 == 1 && !d.widens {
			p.dword, p.shift = p.dword-1, 16
		}
		for ; p.low < width; p.low, p.dword = p.low+32, p.dword+1 {
			p.width = min(width-p.low, 32)
			parts = append(parts, p)
		}
	}
	return parts
}

func dwords(parts []part) int {
	if len(parts) == 0 {
		return 0
	}
	return parts[len(parts)-1].dword + 1
}

func (d *gcnDevice) isWidened(p part) bool { return d.widens && p.typ.IsFloat() && p.typ.Bits == 16 }

// pack puts a value in registers. The bits that it does not need are garbage.
func (d *gcnDevice) pack(t *trial, parts []part, v interp.Value, attrs ir.ParamAttrs) []uint32 {
	registers := make([]uint32, dwords(parts))
	for i := range registers {
		registers[i] = t.random.Uint32()
	}
	for _, p := range parts {
		bits := uint32(interp.ExactBig(new(big.Int).Rsh(v[p.scalar].Big(), uint(p.low)), 32).Big().Uint64())
		mask := ^uint32(0) >> (32 - p.width) << p.shift
		if extended, ok := extend(bits, p.width, attrs); d.isWidened(p) {
			registers[p.dword] = uint32(fp.F32.Convert(interp.Format(p.typ), uint64(bits), fp.NearestEven))
		} else if ok {
			registers[p.dword] = extended
		} else {
			registers[p.dword] = registers[p.dword]&^mask | bits<<p.shift
		}
	}
	return registers
}

// unpack reads a lane's result from its registers.
func (d *gcnDevice) unpack(parts []part, registers [][]uint32, lane int) (v interp.Value) {
	for _, p := range parts {
		bits := uint64(registers[p.dword][lane] >> p.shift)
		if d.isWidened(p) && p.typ.Kind == ir.BFloatType {
			bits >>= 16
		} else if d.isWidened(p) {
			bits = fp.F16.Convert(fp.F32, bits, fp.NearestEven)
		}
		z := new(big.Int).SetUint64(bits & (1<<p.width - 1))
		z.Lsh(z, uint(p.low))
		if p.low > 0 {
			z.Or(z, v[p.scalar].Big())
		}
		v = append(v[:p.scalar], interp.ExactBig(z, p.low+p.width))
	}
	return v
}

// passing is where one lane's arguments go.
type passing struct {
	sgprs, vgprs []uint32
	stack        []byte
}

func (p *passing) push(data []byte, align uint64) {
	p.stack = append(p.stack, make([]byte, -uint64(len(p.stack))%max(align, 4))...)
	p.stack = append(p.stack, data...)
}

// pass assigns a lane's arguments, after the dwords that p already holds.
func (d *gcnDevice) pass(t *trial, lane int, p passing) passing {
	freeSGPRs := len(d.program.InregSGPRs(slices.Collect(maps.Keys(t.Attrs))))
	for i, param := range t.Params {
		attrs := t.ParamAttrs[i]
		if t.isInline(i) {
			p.push(t.argumentBytes(i, lane), cmp.Or(attrs.StackAlign, attrs.Align, t.layout.Align(attrs.Type)))
			continue
		}
		parts := d.split(nil, param.Type, t.layout)
		for at, dword := range d.pack(t, parts, t.job.Args[lane][i], attrs) {
			switch {
			case attrs.Flags&ir.InReg != 0 && len(p.sgprs) < freeSGPRs:
				p.sgprs = append(p.sgprs, dword)
			case len(p.vgprs) < gcn.ArgumentVGPRs:
				p.vgprs = append(p.vgprs, dword)
			default:
				// An i1 is stored as a whole byte.
				if slices.ContainsFunc(parts, func(p part) bool { return p.dword == at && p.typ.Bits == 1 }) &&
					attrs.Flags&ir.SignExt == 0 {
					dword &^= 0xfe
				}
				p.push(binary.LittleEndian.AppendUint32(nil, dword), 4)
			}
		}
	}
	return p
}

// flushes reports whether a denormal attribute asks the hardware to flush.
func flushes(mode string) bool {
	return strings.Contains(mode, "preserve-sign") || strings.Contains(mode, "positive-zero")
}

func (d *gcnDevice) call(t *trial, o sim.Options) ([]interp.Value, error) {
	general := t.Attrs["denormal-fp-math"]
	call := gcn.Call{
		Function: t.symbol, Exec: t.laneMask(), Attributes: slices.Collect(maps.Keys(t.Attrs)),
		Stack: make([][]byte, len(t.job.Args)), Private: t.private, Shared: t.shared,
		FlushF32: flushes(cmp.Or(t.Attrs["denormal-fp-math-f32"], general)), FlushF16AndF64: flushes(general),
		NoIEEE: t.Attrs["amdgpu-ieee"] == "false", NoDX10Clamp: t.Attrs["amdgpu-dx10-clamp"] == "false",
	}
	resultType, resultAt := t.Type.Elem, make([]uint64, len(t.job.Args))
	parts := d.split(nil, resultType, t.layout)
	inMemory := dwords(parts) > gcn.ResultVGPRs
	for _, lane := range t.activeLanes() {
		var p passing
		if inMemory {
			resultAt[lane] = ir.AlignUp(t.privateTop[lane], t.layout.Align(resultType))
			t.private[lane] = append(t.private[lane],
				make([]byte, int(resultAt[lane]+t.layout.Size(resultType))-len(t.private[lane]))...)
			p.vgprs = []uint32{uint32(resultAt[lane])}
		}
		p = d.pass(t, lane, p)
		for i, dword := range p.vgprs {
			if i == len(call.VGPRs) {
				call.VGPRs = append(call.VGPRs, t.garbageLanes())
			}
			call.VGPRs[i][lane] = dword
		}
		call.SGPRs, call.Stack[lane] = p.sgprs, p.stack
	}
	state, err := d.program.Call(call, o)
	if err != nil {
		return nil, err
	}
	t.private, t.shared = state.Private, state.Shared
	results := make([]interp.Value, len(t.job.Args))
	for _, lane := range t.activeLanes() {
		if inMemory {
			results[lane] = t.machine.FromBytes(resultType, t.private[lane][resultAt[lane]:])
			continue
		}
		results[lane] = d.unpack(parts, state.VGPRs, lane)
		if resultType.Kind == ir.IntType {
			last := parts[len(parts)-1]
			if err := t.checkExtension(lane, state.VGPRs[last.dword][lane], last.width); err != nil {
				return nil, err
			}
		}
	}
	return results, nil
}

func (t *trial) garbageLanes() []uint32 {
	lanes := make([]uint32, len(t.job.Args))
	for i := range lanes {
		lanes[i] = t.random.Uint32()
	}
	return lanes
}
