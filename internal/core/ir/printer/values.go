package printer

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"minillc/internal/core/ir"
)

// operands prints typed values with commas between them.
func (p *printer) operands(values ...*ir.Value) {
	for i, v := range values {
		p.when(i > 0, ", ")
		p.printf("%s ", v.Type)
		p.value(v)
	}
}

func (p *printer) value(v *ir.Value) {
	if !v.IsConstant() {
		p.printf("%%%s", p.localName(v, v.Name))
		return
	}
	switch v.Op {
	case ir.ConstInt:
		p.WriteString(integer(v))
	case ir.ConstFloat:
		p.float(v)
	case ir.ConstZero:
		p.when(v.Type.Kind == ir.PointerType, "null")
		p.when(v.Type.Kind != ir.PointerType, "zeroinitializer")
	case ir.ConstUndef, ir.ConstPoison:
		p.WriteString(v.Op.String())
	case ir.ConstString:
		p.printf("c%s", ir.QuoteString(v.Name))
	case ir.ConstAggregate:
		p.aggregate(v)
	case ir.GlobalAddr:
		p.printf("@%s", symbol(v.Global.Name))
	case ir.Metadata:
		p.when(v.Name == "", "!{}")
		p.when(v.Name != "", "!%s", ir.QuoteString(v.Name))
	case ir.InlineAsm:
		p.printf("asm ")
		p.when(v.More.Asm.SideEffect, "sideeffect ")
		p.printf("%s, %s", ir.QuoteString(v.More.Asm.Text), ir.QuoteString(v.More.Asm.Constraints))
	default:
		p.opcode(v)
		p.printf("(")
		p.operandList(v)
		p.printf(")")
	}
}

func signed(bits uint64, t *ir.Type) int64 { return int64(bits<<(64-t.Bits)) >> (64 - t.Bits) }

func integer(v *ir.Value) string {
	switch width := v.Type.Bits; {
	case width == 1:
		return strconv.FormatBool(v.Bits != 0)
	case width <= 64:
		return strconv.FormatInt(signed(v.Bits, v.Type), 10)
	case v.More.Big.Bit(int(width-1)) != 0:
		modulus := new(big.Int).Lsh(big.NewInt(1), uint(width))
		return modulus.Sub(v.More.Big, modulus).String()
	}
	return v.More.Big.String()
}

func (p *printer) float(v *ir.Value) {
	double := v.Bits
	switch v.Type.Kind {
	case ir.HalfType:
		p.printf("0xH%04X", v.Bits)
		return
	case ir.BFloatType:
		p.printf("0xR%04X", v.Bits)
		return
	case ir.FP128Type:
		bytes := v.More.Big.FillBytes(make([]byte, 16))
		p.printf("0xL%X%X", bytes[8:], bytes[:8])
		return
	case ir.FloatType:
		if single := float64(math.Float32frombits(uint32(v.Bits))); math.IsNaN(single) { // converting would quiet it
			double = v.Bits>>31<<63 | 0x7ff<<52 | v.Bits&(1<<23-1)<<29
		} else {
			double = math.Float64bits(single)
		}
	}
	value := math.Float64frombits(double)
	short := strconv.FormatFloat(value, 'e', 6, 64)
	if back, _ := strconv.ParseFloat(short, 64); back == value && !math.IsInf(value, 0) {
		p.WriteString(short)
	} else {
		p.printf("0x%X", double)
	}
}

func (p *printer) aggregate(v *ir.Value) {
	opener, closer := "{ ", " }"
	switch t := v.Type; {
	case t.Kind == ir.VectorType && isSplat(v.Args):
		p.printf("splat (")
		p.operands(v.Args[0])
		p.printf(")")
		return
	case t.Kind == ir.VectorType:
		opener, closer = "<", ">"
	case t.Kind == ir.ArrayType:
		opener, closer = "[", "]"
	case t.Packed:
		opener, closer = "<{ ", " }>"
	}
	p.WriteString(opener)
	p.operands(v.Args...)
	p.WriteString(closer)
}

func isSplat(elements []*ir.Value) bool {
	first := elements[0]
	return !slices.ContainsFunc(elements, func(v *ir.Value) bool {
		return v.Op != ir.ConstInt && v.Op != ir.ConstFloat || v.Bits != first.Bits || v.More != nil
	})
}
