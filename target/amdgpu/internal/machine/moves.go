package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// JoinMoves makes one instruction of two moves that fill an aligned pair from another, or with zero.
func JoinMoves(f *Func) {
	for i := 0; i < len(f.code); i++ {
		in := &f.code[i]
		to, from, fits := joinedMove(f.code[i:])
		switch {
		case fits && in.Op == gcn.SMovB32:
			f.emit(gcn.SMovB64, to, from).Pos = f.Source.Join(in.Pos, f.code[i+1].Pos)
		case !fits || !f.Chip.Has(gcn.VPkMovB32):
			f.out = append(f.out, *in)
			continue
		case f.Chip.Has(gcn.VMovB64):
			f.emit(gcn.VMovB64, to, from).Pos = f.Source.Join(in.Pos, f.code[i+1].Pos)
		default:
			high := from
			if from.Kind == mir.Physical {
				high.Modifier = mir.High
			}
			f.emit(gcn.VPkMovB32, to, from, high).Pos = f.Source.Join(in.Pos, f.code[i+1].Pos)
		}
		i++
	}
	f.finishPass()
}

func joinedMove(code []mir.Instr) (to, from mir.Operand, fits bool) {
	if len(code) < 2 || code[0].Op != gcn.VMovB32 && code[0].Op != gcn.SMovB32 || code[1].Op != code[0].Op ||
		code[0].Flags|code[1].Flags != 0 {
		return to, from, false
	}
	low, high := code[0].Operands, code[1].Operands
	if low[0].Reg > high[0].Reg {
		low, high = high, low
	}
	isPair := func(i int) bool {
		return low[i].Kind == mir.Physical && high[i].Kind == mir.Physical && low[i].Reg%2 == 0 &&
			high[i].Reg == low[i].Reg+1 &&
			(low[i].Reg < gcn.VCC || gcn.IsVGPR(&low[i]))
	}
	isZero := func(o mir.Operand) bool { return o.Kind == mir.Immediate && o.Imm == 0 }
	if isZero(low[1]) && isZero(high[1]) {
		return mir.Regs(low[0].Reg, 2), low[1], isPair(0)
	}
	return mir.Regs(low[0].Reg, 2), mir.Regs(low[1].Reg, 2), isPair(0) && isPair(1)
}
