package gcn

import (
	"math/bits"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

func (d *decoder) scalarInstruction() {
	if op := alu.Lookup(d.mnemonic, d.chip.features); op != nil {
		d.scalarArithmetic(op)
		return
	}
	switch name := d.mnemonic; {
	case strings.HasPrefix(name, "s_load_"):
		d.scalarLoad()
	case strings.HasPrefix(name, "s_waitcnt"):
		d.waitInstruction()
	case strings.HasPrefix(name, "s_wait_"):
		d.splitWait()
	case strings.HasPrefix(name, "s_cbranch_"), name == "s_branch":
		d.branch()
	case strings.HasPrefix(name, "s_movrel"):
		d.scalarRelativeMove()
	case strings.HasPrefix(name, "s_set_gpr_idx_"):
		d.indexMode()
	case strings.HasPrefix(name, "s_setreg_"), name == "s_getreg_b32", name == "s_denorm_mode", name == "s_round_mode":
		d.modeInstruction()
	default:
		d.controlInstruction()
	}
}

func (d *decoder) scalarArithmetic(op *alu.Op) {
	d.class = salu
	var dst, mask operand
	var last string // a source that is not written out
	if op.Dst != alu.None {
		last = d.next()
		dst = d.destination(last, op.Dst, scalar)
	}
	if op.Has(alu.CombinesExec) {
		last = map[alu.Type]string{alu.B32: "exec_lo", alu.B64: "exec"}[op.Dst]
		mask = d.destination(last, op.Dst, scalar)
	}
	if op.Has(alu.CombinesExec | alu.Accumulates) {
		d.operands = append(d.operands, last)
	}
	src := [3]operand{{kind: constant}, {kind: constant}, {kind: constant}}
	for i, t := range op.Src {
		src[i] = d.uniform(d.next(), t)
	}
	d.run = func(w *wave) {
		a, b := w.scalar(&src[0])&src[0].keep, w.scalar(&src[1])&src[1].keep
		w.env.Flag, w.env.Clamp = w.scc, false
		result := op.Fn(&w.env, a, b, w.scalar(&src[2])&src[2].keep)
		w.scc = w.env.Flag
		if mask.kind != absent {
			w.setScalar(&mask, result)
		}
		if op.Has(alu.SavesExec) {
			result = b
		}
		if dst.kind != absent {
			w.setScalar(&dst, result)
		}
	}
}

// hardwareField is a bit field of one of the wave's hardware registers.
type hardwareField struct {
	id           int64
	offset, mask uint32
}

const (
	hardwareMode        = 1
	hardwareScratchLow  = 20
	hardwareScratchHigh = 21
	hardwareCycles      = 29
	hardwareCyclesHigh  = 30
)

var hardwareRegisters = map[string]int64{
	"HW_REG_MODE": hardwareMode, "HW_REG_SHADER_CYCLES": hardwareCycles,
	"HW_REG_WAVE_MODE": hardwareMode, "HW_REG_SHADER_CYCLES_LO": hardwareCycles,
	"HW_REG_SHADER_CYCLES_HI": hardwareCyclesHigh,
	"HW_REG_FLAT_SCR_LO":      hardwareScratchLow, "HW_REG_FLAT_SCR_HI": hardwareScratchHigh,
}

// insert gives a register's value with the field replaced.
func (f hardwareField) insert(old, x uint32) uint32 {
	return old&^(f.mask<<f.offset) | x&f.mask<<f.offset
}

func (d *decoder) hardwareField(text string) hardwareField {
	name, args := call(text)
	if name != "hwreg" {
		n := d.integer(text)
		return hardwareField{n & 63, uint32(n >> 6 & 31), 2<<(n>>11&31) - 1}
	}
	f := hardwareField{id: hardwareRegisters[args[0]], mask: ^uint32(0)}
	if !strings.HasPrefix(args[0], "HW_") {
		f.id = d.integer(args[0])
	}
	if len(args) == 3 {
		f.offset, f.mask = uint32(d.integer(args[1])), 1<<uint(d.integer(args[2]))-1
	}
	return f
}

func (d *decoder) modeInstruction() {
	d.class = salu
	if d.mnemonic == "s_getreg_b32" {
		d.getHardwareField()
		return
	}
	f := hardwareField{hardwareMode, alu.RoundF32Shift, 15}
	if d.mnemonic == "s_denorm_mode" {
		f.offset = alu.DenormF32Shift
		d.guard(floatAtomic, d.chip.states.floatAtomicThenDenormMode)
	} else if d.mnemonic != "s_round_mode" {
		f = d.hardwareField(d.next())
	}
	d.guard(modeWritten, d.chip.states.setregThenSetreg)
	d.marks = append(d.marks, modeWritten)
	value := d.uniform(d.next(), alu.B32)
	switch {
	case f.id == hardwareMode:
		d.run = func(w *wave) { w.setMode(alu.Mode(f.insert(uint32(w.env.Mode), uint32(w.scalar(&value))))) }
	case d.chip.scratch == addressBySetreg && (f.id == hardwareScratchLow || f.id == hardwareScratchHigh):
		r := flatScratch + reg(f.id-hardwareScratchLow)
		d.run = func(w *wave) { w.s[r] = f.insert(w.s[r], uint32(w.scalar(&value))) }
	default:
		d.fail(sim.Unsupported, "this hardware register cannot be written in simulation")
	}
}

func (w *wave) setMode(mode alu.Mode) {
	if unknown := mode &^ alu.Modelled; unknown != 0 {
		panic(w.in.Fault(sim.Unsupported, "bit %d of MODE is not simulated", bits.TrailingZeros32(uint32(unknown))))
	}
	w.env.Mode = w.chip.possible(mode)
}

func (d *decoder) getHardwareField() {
	dst, text := d.destination(d.next(), alu.B32, scalar), d.next()
	switch f := d.hardwareField(text); f.id {
	case hardwareMode:
		d.guard(modeWritten, d.chip.states.setregThenGetreg)
		d.run = func(w *wave) { w.setScalar(&dst, uint64(uint32(w.env.Mode)>>f.offset&f.mask)) }
	case hardwareCycles, hardwareCyclesHigh:
		d.run = func(w *wave) {
			w.setScalar(&dst, uint64(uint32(w.clock>>(32*(f.id-hardwareCycles)))>>f.offset&f.mask))
		}
	default:
		d.fail(sim.Unsupported, "%s is not simulated", text)
	}
}
