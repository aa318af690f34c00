package machine

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/obj"
	"minillc/target/amdgpu/internal/encode"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// Encode is Print for an object file. Only inline assembly can fail.
func Encode(f *Func) (hsa.Code, error) {
	e, lines := encode.New(f.Chip, f.labels, len(f.code)), ir.LineTracker{Source: f.Source}
	for i := range f.code {
		in := &f.code[i]
		if location, isNew := lines.Next(f.originOf(i)); isNew {
			e.Line(obj.Line{Location: location})
		}
		switch {
		case in.Op == gcn.Label:
			e.Label(int(gcn.LabelNumber.Of(in)))
		case in.Op == gcn.Anchor:
			e.Anchor()
		case in.Op == gcn.Align:
			e.Align(1 << in.Operands[0].Imm)
		case in.Op == gcn.InlineAsm:
			if err := f.encodeAssembly(e, in); err != nil {
				return hsa.Code{}, err
			}
		case in.Flags&gcn.Dual != 0:
			var xOperands, yOperands [4]mir.Operand
			x, y := halves(in, &xOperands, &yOperands)
			e.Pair(&x, &y)
		default:
			if last := len(in.Operands) - 1; last > 0 && in.Operands[last].Kind == mir.Symbol {
				e.Refer(f.relocation(&in.Operands[last]))
			}
			e.Instruction(in)
		}
	}
	code, err := e.Finish()
	if err != nil {
		err = &Error{Message: err.Error()}
	}
	return hsa.Code{Binary: code, Usage: f.usage}, err
}

func (f *Func) encodeAssembly(e *encode.Encoder, in *mir.Instr) error {
	p := printer{Func: f}
	p.inlineAssembly(in)
	if p.err != nil {
		return p.err
	}
	if err := e.Text(string(p.text)); err != nil {
		return &Error{in.Pos, "inline assembly: " + err.Error()}
	}
	return nil
}

// originOf returns the position that a line table gives to code[i].
// What comes before the first that has one belongs to the function.
func (f *Func) originOf(i int) ir.Pos {
	if i == 0 {
		return f.Pos
	}
	return f.code[i].Pos
}

// relocation describes half of the distance to a symbol; see expandAddress.
func (f *Func) relocation(o *mir.Operand) obj.Relocation {
	global := f.mir.Symbols[o.Imm]
	// It is relative to its own literal, which lies this far past the address that s_getpc_b64 gave.
	kinds, past := [...]obj.RelocationKind{obj.TableLow, obj.TableHigh}, [...]int64{4, 12}
	if isNear(global) {
		kinds = [...]obj.RelocationKind{obj.RelativeLow, obj.RelativeHigh}
	}
	if f.Chip.Is(gcn.UnsignedPC) {
		past = [...]int64{12, 24}
	}
	half := 0
	if o.Modifier&mir.High != 0 {
		half = 1
	}
	return obj.Relocation{Kind: kinds[half], Symbol: hsa.SymbolName(global), Addend: past[half]}
}
