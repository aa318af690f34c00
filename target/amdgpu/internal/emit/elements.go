package emit

import (
	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// canIndex reports whether one move will do, by adding the index to the number of its source or its destination.
// All lanes must share the index, and all elements be in registers at once. Selects need neither.
func (e *builder) canIndex(index dag.Value, elements []dword) bool {
	const otherVGPRs = 8 // for the move's other operands, and for spills
	return !e.g.At(index).Divergent && len(elements)+otherVGPRs <= e.info.MaxVGPRs
}

func readElement(e *builder, index dag.Value, elements []dword) mir.Operand {
	at := e.operand(index)
	if e.canIndex(index, elements) {
		result := e.code.NewTuple(mir.Vector, 1)
		e.add(gcn.IndexedRead, 1, result, e.moved(mir.Scalar, at), e.inBank(mir.Vector, elements))
		return result
	}
	var isSet []mir.Operand
	for bit := 1; bit < len(elements); bit *= 2 {
		isSet = append(isSet, e.compute(gcn.VCmpNeU32, mir.Imm(0), e.compute(gcn.VAndB32, mir.Imm(int64(bit)), at)))
	}
	return selectAmong(e, elements, isSet)
}

// selectAmong makes a tree with a level for each bit of the index.
func selectAmong(e *builder, elements []dword, isSet []mir.Operand) mir.Operand {
	if len(elements) == 1 {
		return e.natural(elements)
	}
	top := len(isSet) - 1
	half := 1 << top
	if len(elements) <= half {
		return selectAmong(e, elements, isSet[:top])
	}
	return e.compute(gcn.VCndmaskB32, selectAmong(e, elements[:half], isSet[:top]),
		selectAmong(e, elements[half:], isSet[:top]), isSet[top])
}

func writeElement(e *builder, index dag.Value, value mir.Operand, elements []dword) (written []mir.Operand) {
	at := e.operand(index)
	if e.canIndex(index, elements) {
		result := e.code.NewTuple(mir.Vector, len(elements))
		e.add(gcn.IndexedWrite, 1, result, e.moved(mir.Scalar, at), e.moved(mir.Vector, value),
			e.inBank(mir.Vector, elements)).Tie()
		return []mir.Operand{result}
	}
	for i := range elements {
		isChosen := e.compute(gcn.VCmpEqU32, mir.Imm(int64(i)), at)
		written = append(written, e.compute(gcn.VCndmaskB32, e.natural(elements[i:i+1]), value, isChosen))
	}
	return written
}
