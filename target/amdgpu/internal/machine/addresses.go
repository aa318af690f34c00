package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// ExpandAddresses turns each SymbolAddress and LongJump into s_getpc_b64 and the two additions of a distance.
// It comes last, since nothing may be put between them.
func ExpandAddresses(f *Func) {
	isRelative := func(in mir.Instr) bool { return in.Op == gcn.SymbolAddress || in.Op == gcn.LongJump }
	if !slices.ContainsFunc(f.code, isRelative) {
		return
	}
	for i := range f.code {
		in, first := &f.code[i], len(f.out)
		if !isRelative(*in) {
			f.out = append(f.out, *in)
			continue
		}
		expandAddress(f, in)
		f.locate(first, in.Pos)
	}
	f.finishPass()
}

// expandAddress leaves the Symbol or the Label as the additions' operand.
// With mir.High it stands for the upper half of the distance.
func expandAddress(f *Func, in *mir.Instr) {
	pair, distance := in.Operands[0], in.Operands[1]
	low, high := reg(pair.Reg), reg(pair.Reg+1)
	isJump := in.Op == gcn.LongJump
	countFromAnchor := func(added *mir.Instr) {
		if isJump {
			gcn.LabelNumber.Set(added, gcn.LabelNumber.Of(in))
		}
	}
	f.emit(gcn.SGetpcB64, pair)
	if isJump {
		countFromAnchor(f.emit(gcn.Anchor))
	}
	awaitWrites := func() {
		if f.Chip.Is(gcn.SGPRReadHazard) {
			f.emit(gcn.SWaitcntDepctr, mir.Imm(gcn.AwaitSALUWrites))
		}
	}
	awaitWrites()
	if f.Chip.Is(gcn.UnsignedPC) {
		f.emit(gcn.SSextI32I16, high, high)
	}
	countFromAnchor(f.emit(gcn.SAddU32, low, low, distance))
	awaitWrites()
	distance.Modifier = mir.High
	countFromAnchor(f.emit(gcn.SAddcU32, high, high, distance))
	if isJump {
		awaitWrites()
		f.emit(gcn.SSetpcB64, pair)
	}
}
