package routines

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"minillc/internal/core/ir"
)

func forDivision(instr *ir.Value) (*ir.Func, error) {
	t := instr.Type.Scalar()
	signed := instr.Op == ir.SDiv || instr.Op == ir.SRem
	v := vars{"T": t, "top": t.Bits - 1, "divide": "divide"}
	if divisor := instr.Args[1]; divisor.Op == ir.ConstInt {
		d := divisor.More.Big
		// The sign bit alone is also its own magnitude, so it needs no exception.
		if shift := d.TrailingZeroBits(); int(shift) == d.BitLen()-1 {
			v["divide"], v["shift"] = "divide.by.power", shift
		}
	}
	v["part"] = choose(instr.Op == ir.UDiv || instr.Op == ir.SDiv, 0, 1)
	return instantiate(choose(signed, instr.Op.String(), "udiv.or.urem"), v)
}

// forConversion converts either way between an integer and a float, as name says.
func forConversion(name string, integer, float *ir.Type) (*ir.Func, error) {
	integer, float = integer.Scalar(), float.Scalar()
	v, err := floatVars(name, float)
	if err != nil {
		return nil, err
	}
	// A half or bfloat is rounded twice, which is harmless only if the float between holds all the bits kept.
	kept := choose(float.Bits == 16, 24, float.Bits)
	v["N"], v["Kept"], v["kept"], v["dropped"] = integer, fmt.Sprint("i", kept), kept, int(integer.Bits)-int(kept)
	if strings.HasSuffix(name, ".sat") {
		magnitudeBits := int(integer.Bits) - choose(name == "fptosi.sat", 1, 0)
		limit := math.Ldexp(1, magnitudeBits)
		if float.Kind != ir.DoubleType && limit > math.MaxFloat32 {
			limit = math.Inf(1)
		}
		v["above"], v["below"] = floatLiteral(limit), floatLiteral(-limit)
		v["min"], v["max"] = signedRange(integer.Bits)
	}
	return instantiate(name, v)
}

func forFixedPoint(name string, call *ir.Value) (*ir.Func, error) {
	t, scale := call.Type.Scalar(), call.Args[2]
	name, saturates := strings.CutSuffix(name, ".sat")
	signed := name[0] == 's'
	wide := 2 * t.Bits
	switch name {
	case "udiv.fix":
		wide = t.Bits + max(uint32(scale.Bits), 1)
	case "sdiv.fix":
		wide = t.Bits + uint32(scale.Bits) + 1 // the least number over -1 needs a bit more
	}
	v := vars{
		"T": t, "W": fmt.Sprint("i", wide), "scale": scale.Bits,
		"extend": choose(signed, "sext", "zext"), "shift": choose(signed, "ashr", "lshr"),
		"fit": choose(saturates, choose(signed, "fit.signed", "fit.unsigned"), "fit.wrapping"),
	}
	v["min"], v["max"] = signedRange(t.Bits)
	return instantiate(choose(name[1:] == "mul.fix", "mul.fix", name), v)
}

func signedRange(bits uint32) (least, greatest *big.Int) {
	least = new(big.Int).Lsh(big.NewInt(-1), uint(bits-1))
	return least, new(big.Int).Not(least)
}

// ShortOrLongDivision returns the routine that gives a quotient and a remainder of
// 64 bits, and works in 32 where it can.
func ShortOrLongDivision(isSigned bool) (*ir.Func, error) {
	return instantiate("divide.short.or.long", vars{"sign": choose(isSigned, "s", "u")})
}
