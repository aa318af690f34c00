// Package printf formats text as C does, for the programs that the simulators run.
package printf

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// conversionSyntax matches a conversion of C's printf: flags, width, precision, length and letter.
var conversionSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%([-+ #0]*)(\*|\d{0,4})(\.(?:\*|\d{0,4}))?(hh|h|ll|l|z|j|t)?([diuoxXcspfFeEgGaA%])`)
})

// Arguments gives the values of one call in order.
type Arguments interface {
	// Number reads one of 4 or 8 bytes.
	Number(size uint64) uint64
	// String reads one, of at most limit characters unless that is negative.
	String(limit int) string
}

// Format replaces the conversions in a format.
func Format(format string, arguments Arguments) string {
	return conversionSyntax().ReplaceAllStringFunc(format, printer{arguments}.convert)
}

type printer struct{ Arguments }

// amount reads a width or a precision.
func (p printer) amount(text string) int {
	if text == "*" {
		return int(int16(p.Number(4)))
	}
	n, _ := strconv.Atoi(text) // none is zero
	return n
}

// convert formats one conversion through the nearest verb of package fmt.
func (p printer) convert(conversion string) string {
	parts := conversionSyntax().FindStringSubmatch(conversion)
	flags, length, letter := parts[1], parts[4], parts[5]
	width, precision := p.amount(parts[2]), -1
	if parts[3] != "" {
		precision = max(p.amount(parts[3][1:]), -1)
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
		return pad(string([]byte{byte(p.Number(4))}))
	case "p":
		return pad(fmt.Sprintf("%#x", p.Number(8)))
	case "s":
		return pad(p.String(precision))
	case "d", "i":
		value, unused := p.integer(length)
		return format("d", int64(value<<unused)>>unused)
	case "u", "o", "x", "X":
		flags = strings.NewReplacer("+", "", " ", "").Replace(flags)
		value, unused := p.integer(length)
		return format(strings.Replace(letter, "u", "d", 1), value<<unused>>unused)
	}
	x := math.Float64frombits(p.Number(8))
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

// integer reads one, and says how many of its high bits are not part of it.
func (p printer) integer(length string) (value uint64, unused int) {
	if bits, isNarrow := map[string]int{"hh": 8, "h": 16, "": 32}[length]; isNarrow {
		return p.Number(4), 64 - bits
	}
	return p.Number(8), 0
}
