package amdgpu

import (
	"cmp"
	"fmt"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// This file builds dot products and matrix products. Each adds A times B to C.

// product takes A, B, C and perhaps whether to saturate.
func product(c *intrinsicCall) dag.Value {
	return c.productOf(c.lookup(c.row.instruction), 0, len(c.args) > 3 && c.constant(3) != 0, c.args[:3]...)
}

// signedProduct is product, with an instruction that the newer chips have only for mixed signs.
func signedProduct(mixed string) func(*intrinsicCall) dag.Value {
	return func(c *intrinsicCall) dag.Value {
		if !c.chip.Has(c.lookup(mixed)) {
			return product(c)
		}
		return c.productOf(c.lookup(mixed), gcn.NewSourceBits(0, 0b11), c.constant(3) != 0, c.args[:3]...)
	}
}

// mixedProduct takes, before each of A and B, whether it is signed.
func mixedProduct(c *intrinsicCall) dag.Value {
	signs := gcn.NewSourceBits(0, int(c.constant(0)|c.constant(2)<<1))
	return c.productOf(c.lookup(c.row.instruction), signs, c.constant(5) != 0, c.args[1], c.args[3], c.args[4])
}

// halfProduct takes, after C, whether the sums lie in the upper halves of its registers.
func halfProduct(c *intrinsicCall) dag.Value {
	return c.productOf(c.lookup(c.row.instruction), gcn.NewSourceBits(int(c.constant(3)<<2), 0), false, c.args[:3]...)
}

// blockProduct is an MFMA. After C come cbsz, abid and blgp, which let one block's factor serve others.
func blockProduct(c *intrinsicCall) dag.Value {
	op := c.lookup(c.row.instruction)
	cbsz, abid, blgp := c.constant(3), c.constant(4), c.constant(5)
	if cbsz > 7 || abid > 15 || blgp > 7 || c.result.Elem() == dag.F64 && cbsz|abid|blgp != 0 {
		c.refuse()
	}
	return c.joined(c.form(ops.Form{Op: op, Payload: int32(cbsz | abid<<4 | blgp<<8)}, c.args[:3]...))
}

// blockProductRows names an intrinsic after each MFMA.
func blockProductRows() (rows []intrinsicRow) {
	for op := range gcn.NumOps {
		info := gcn.Describe(op)
		name, isProduct := strings.CutPrefix(info.Name, "v_mfma_")
		if !isProduct {
			continue
		}
		var sizes gcn.Chip
		result := fmt.Sprintf("v%d%s", sizes.Size(info.Defs[0].Type), name[:3])
		if info.Rate == gcn.DoubleRate {
			result = map[gcn.Type]string{gcn.B64: "f64", gcn.B256: "v4f64"}[info.Defs[0].Type]
		}
		factor := factorTypes[strings.TrimLeft(name[len("f32_"):], "0123456789x")]
		rows = append(rows, intrinsicRow{
			name: "amdgcn.mfma." + strings.ReplaceAll(name, "_", "."), instruction: info.Name, build: blockProduct,
			signature: intrinsic.Signature(fmt.Sprintf("%s(%s, %[2]s, %[1]s, #i32, #i32, #i32)", result,
				cmp.Or(factor, "i64"))),
		})
	}
	return rows
}

// factorTypes goes by the end of an MFMA's name. The others take eight bytes as an i64.
var factorTypes = map[string]string{
	"f32": "f32", "f64": "f64", "f16": "v4f16", "bf16": "v2i16", "bf16_1k": "v4i16", "i8": "i32", "_xf32": "v2f32",
}

// convertFloat8 is for a conversion whose last operand picks a part of a register, of so many bytes.
func convertFloat8(bytes uint64) func(*intrinsicCall) dag.Value {
	return func(c *intrinsicCall) dag.Value {
		last := len(c.args) - 1
		return c.joined(c.form(ops.Form{Op: c.lookup(c.row.instruction), Payload: int32(c.constant(last) * bytes & 3)},
			c.args[:last]...))
	}
}

func (c *intrinsicCall) productOf(op mir.Op, options gcn.SourceBits, saturates bool, args ...dag.Value) dag.Value {
	// gfx12 has the same products with other layouts, in which a half sum fills its registers.
	if newer, exists := gcn.Lookup(strings.Replace(gcn.Describe(op).Name, "wmma_", "wmma4_", 1)); exists && newer != op && c.chip.Has(newer) {
		if opSel, _ := options.Split(); opSel != 0 || strings.HasSuffix(c.row.name, ".tied") {
			c.lack()
		}
		op = newer
	}
	form := ops.Form{Op: op, Payload: int32(options)}
	if saturates {
		form.Flags = gcn.Clamp
	}
	return c.joined(c.form(form, args...))
}

// byteDifferences is for the instructions that compare four bytes at four places.
func byteDifferences(c *intrinsicCall) dag.Value {
	return c.joined(c.form(ops.Form{Op: c.lookup(c.row.instruction)}, c.args...))
}
