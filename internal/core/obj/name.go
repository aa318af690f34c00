package obj

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Printable returns a name as it can stand in an object file made from text. An assembler has no
// escapes for control characters in a symbol, so those and broken UTF-8 are spelled out, as in %0a.
func Printable(name string) string {
	isControl := func(r rune) bool { return r < ' ' || r == 0x7f }
	if utf8.ValidString(name) && !strings.ContainsFunc(name, isControl) {
		return name
	}
	var text []byte
	for len(name) > 0 {
		r, size := utf8.DecodeRuneInString(name)
		if isControl(r) || r == utf8.RuneError && size == 1 {
			text = fmt.Appendf(text, "%%%02x", name[0])
		} else {
			text = append(text, name[:size]...)
		}
		name = name[size:]
	}
	return string(text)
}

// IsIdentifier reports whether a name is letters, digits, dots and underscores, and cannot be taken for a number.
func IsIdentifier(name string) bool {
	for i := range len(name) {
		if c := name[i]; c != '.' && c != '_' && !isDigit(c) && (c|0x20 < 'a' || c|0x20 > 'z') {
			return false
		}
	}
	name = strings.TrimPrefix(name, ".")
	return name != "" && !isDigit(name[0])
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// AppendName appends the name of a symbol or a section, in quotes unless it is an identifier.
func AppendName(text []byte, name string) []byte {
	if IsIdentifier(name) {
		return append(text, name...)
	}
	return AppendQuoted(text, name)
}

// AppendQuoted appends the Printable form of a name in quotes.
func AppendQuoted(text []byte, name string) []byte {
	text = append(text, '"')
	for _, c := range []byte(Printable(name)) {
		if c == '"' || c == '\\' {
			text = append(text, '\\')
		}
		text = append(text, c)
	}
	return append(text, '"')
}
