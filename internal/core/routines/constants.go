package routines

import (
	"fmt"
	"math"
	"math/big"
	"strings"
)

// namedConstants have digits enough for three doubles.
var namedConstants = [...]struct{ name, digits string }{
	{"pi", "3.141592653589793238462643383279502884197169399375105821"},
	{"pi/2", "1.570796326794896619231321691639751442098584699687552910"},
	{"2/pi", "0.636619772367581343075535053490057448137838582961825795"},
	{"ln(2)", "0.693147180559945309417232121458176568075500134360255254"},
	{"ln(10)", "2.302585092994045684017991454684364207601101488628772976"},
	{"log2(e)", "1.442695040888963407359924681001892137426645954152985934"},
	{"log2(10)", "3.321928094887362347870319429489390175864831393024580612"},
	{"log10(e)", "0.434294481903251827651128918916605082294397005803666566"},
	{"log10(2)", "0.301029995663981195213738894724493026768189881462108541"},
	{"2/3", "0.666666666666666666666666666666666666666666666666666667"},
}

// floatConstant spells a number or a named constant as an IR literal, rounded to precision bits. "pi:1", "pi:2" and
// "pi:3" are parts that add up to pi. They are rounded towards zero, so that all have one sign and their products
// with an infinity do not cancel.
func floatConstant(text string, precision uint) (string, error) {
	number, part, split := strings.Cut(text, ":")
	for _, known := range namedConstants {
		if strings.TrimPrefix(number, "-") == known.name {
			number = strings.Replace(number, known.name, known.digits, 1)
		}
	}
	exact, _, err := big.ParseFloat(number, 0, 192, big.ToNearestEven)
	if err != nil {
		return "", fmt.Errorf("$%s is neither a variable nor a number", text)
	}
	rounded := new(big.Float).SetPrec(precision)
	if split {
		rounded.SetMode(big.ToZero)
		for range part[0] - '1' {
			exact.Sub(exact, rounded.Set(exact))
		}
	}
	value, _ := rounded.Set(exact).Float64()
	return floatLiteral(value), nil
}

// floatLiteral spells a float or a double. The IR writes both as the bits of a double.
func floatLiteral(x float64) string { return fmt.Sprintf("0x%016X", math.Float64bits(x)) }
