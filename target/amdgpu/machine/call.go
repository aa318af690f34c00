package machine

import (
	"minillc/internal/ir"
	"minillc/internal/mir"
	"minillc/target/amdgpu/gcn"
)

// isNear reports whether the linker fixes a global's distance from the code. Another module may
// replace any other, so its address comes from the global offset table.
func isNear(g *ir.Global) bool {
	return g.DSOLocal || g.IsLocal() || g.Visibility != ir.DefaultVisibility && g.Linkage != ir.ExternWeak
}

// maxAddend leaves room in a 32-bit relocation for the distance to the symbol.
const maxAddend = 1 << 30

// lowerSymbolAddress leaves a SymbolAddress that prints as s_getpc_b64 and two additions, with
// the addend in Offset. It stays one instruction because the relocations assume that they are adjacent.
func (f *Func) lowerSymbolAddress(in *mir.Instr) {
	dest, symbol := in.Operands[0], f.mir.Symbols[in.Operands[1].Imm]
	address, rest := f.emit(gcn.SymbolAddress, dest, in.Operands[1]), symbol.Offset
	if !isNear(symbol.Global) {
		f.emit(gcn.SLoadDwordx2, dest, dest, mir.Operand{})
	} else if -maxAddend < rest && rest < maxAddend {
		address.Offset, rest = int32(rest), 0
	}
	if rest != 0 {
		f.emit(gcn.SAddU32, reg(dest.Reg), reg(dest.Reg), mir.Imm(int64(uint32(rest))))
		f.emit(gcn.SAddcU32, reg(dest.Reg+1), reg(dest.Reg+1), mir.Imm(int64(uint32(rest>>32))))
	}
}

// emitCall keeps the arguments as extra uses, since hazards reach into the callee.
func (f *Func) emitCall(callee mir.Operand, arguments []mir.Operand) {
	var buffer [16]mir.Operand
	f.emit(gcn.SSwappcB64, append(append(buffer[:0], mir.Regs(gcn.ReturnAddress, 2), callee), arguments...)...)
	f.layout.page = 0
}

// waterfallLanes returns the spill slots of a divergent call: two lane masks and the scalar arguments.
func (f *Func) waterfallLanes(call *mir.Instr) int {
	lanes := 2 * f.Chip.MaskSize()
	for i := range call.Uses() {
		if o := &call.Uses()[i]; !gcn.IsVGPR(o) {
			lanes += int(o.Size)
		}
	}
	return lanes
}

// lowerDivergentCall calls each distinct callee in turn, with the lanes that want it. A callee keeps
// the inactive lanes of every VGPR, so only the scalar arguments have to be made again.
func (f *Func) lowerDivergentCall(in *mir.Instr) {
	callees, arguments := in.Uses()[0], in.Uses()[1:]
	exec, vcc, callee := f.Chip.Exec(), f.Chip.Vcc(), mir.Regs(gcn.ReturnAddress, 2)
	transfer := func(d direction, slot int, operands ...mir.Operand) {
		for _, o := range operands {
			for r := o.Reg; r < o.Reg+mir.Reg(o.Size) && r.Bank() == mir.Scalar; r++ {
				f.transferScalar(d, r, slot)
				slot++
			}
		}
	}
	const allLanes = 0
	lanesLeft := allLanes + int(exec.Size)
	scalarArguments := lanesLeft + int(exec.Size)
	transfer(toMemory, allLanes, exec)
	transfer(toMemory, scalarArguments, arguments...)

	loop := f.newLabel()
	f.emitLabel(loop)
	f.emit(gcn.VReadfirstlaneB32, reg(callee.Reg), reg(callees.Reg))
	f.emit(gcn.VReadfirstlaneB32, reg(callee.Reg+1), reg(callees.Reg+1))
	f.emit(gcn.VCmpEqU64, vcc, callee, callees)
	f.emit(gcn.SAndSaveexec, vcc, vcc)
	transfer(toMemory, lanesLeft, vcc)
	transfer(toRegister, scalarArguments, arguments...)
	f.emitCall(callee, arguments)
	transfer(toRegister, lanesLeft, vcc)
	f.emit(gcn.SXorMask, exec, exec, vcc)
	f.emit(gcn.SCbranchExecnz, labelOperand(loop))

	transfer(toRegister, allLanes, vcc)
	f.emit(gcn.SMovMask, exec, vcc)
}
