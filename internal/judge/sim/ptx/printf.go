package ptx

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"minillc/internal/judge/sim/ptx/syntax"
)

// conversionSyntax matches a conversion of C's printf: flags, width, precision, length and letter.
var conversionSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%([-+ #0]*)(\*|\d{0,4})(\.(?:\*|\d{0,4}))?(hh|h|ll|l|z|j|t)?([diuoxXcspfFeEgGaA%])`)
})

// printer reads the arguments of one vprintf, each at its natural alignment.
type printer struct {
	w     *warp
	lane  int
	next  uint64
	count uint64
}

func (p *printer) argument(size uint64) uint64 {
	p.next, p.count = alignUp(p.next, size)+size, p.count+1
	return p.w.loadGeneric(p.lane, p.next-size, size)
}

// number reads a width or a precision.
func (p *printer) number(text string) int {
	if text == "*" {
		return int(int16(p.argument(4)))
	}
	n, _ := strconv.Atoi(text) // none is zero
	return n
}

// convert formats one conversion through the nearest verb of package fmt.
func (p *printer) convert(conversion string) string {
	parts := conversionSyntax().FindStringSubmatch(conversion)
	flags, length, letter := parts[1], parts[4], parts[5]
	width, precision := p.number(parts[2]), -1
	if parts[3] != "" {
		precision = max(p.number(parts[3][1:]), -1)
	}
	format := func(verb string, value any) string {
		if precision < 0 {
			return fmt.Sprintf("%"+flags+"*"+verb, width, value)
		}
		return fmt.Sprintf("%"+flags+"*.*"+verb, width, precision, value)
	}
	pad := func(text string) string {
		padding := strings.Repeat(" ", max(width-len(text), -width-len(text), 0))
		if width < 0 || strings.Contains(flags, "-") {
			return text + padding
		}
		return padding + text
	}
	switch letter {
	case "%":
		return "%"
	case "c":
		return pad(string([]byte{byte(p.argument(4))}))
	case "p":
		return pad(fmt.Sprintf("%#x", p.argument(8)))
	case "s":
		if address := p.argument(8); address != 0 {
			return pad(p.w.loadString(p.lane, address, precision))
		}
		return pad("(null)")
	case "d", "i":
		return format("d", int64(p.integer(syntax.Signed, length)))
	case "u", "o", "x", "X":
		flags = strings.NewReplacer("+", "", " ", "").Replace(flags)
		return format(strings.Replace(letter, "u", "d", 1), p.integer(syntax.Unsigned, length))
	}
	x := math.Float64frombits(p.argument(8))
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		text := strings.TrimPrefix(strings.ToLower(fmt.Sprint(x)), "+")
		if letter < "a" {
			text = strings.ToUpper(text)
		}
		return pad(text)
	case letter == "a" || letter == "A":
		text := strconv.FormatFloat(x, letter[0]+'x'-'a', precision, 64)
		return pad(strings.NewReplacer("+0", "+", "p-0", "p-", "P-0", "P-").Replace(text)) // C has no two-digit minimum
	case precision < 0:
		precision = 6
	}
	return format(letter, x)
}

func (p *printer) integer(kind syntax.Kind, length string) uint64 {
	bits, narrow := map[string]uint8{"hh": 8, "h": 16, "": 32}[length]
	if !narrow {
		return p.argument(8)
	}
	return syntax.Type{Kind: kind, Bits: bits}.Extend(p.argument(4))
}
