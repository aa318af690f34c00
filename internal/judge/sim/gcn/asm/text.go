package asm

import "strings"

// skipString gives the index of the quote that closes the one at s[i], or len(s).
func skipString(s string, i int) int {
	for i++; i < len(s) && s[i] != '"'; i++ {
		if s[i] == '\\' {
			i++
		}
	}
	return min(i, len(s))
}

func stripComment(line string) string {
	for i := 0; i < len(line); i++ {
		switch {
		case line[i] == '"':
			i = skipString(line, i)
		case line[i] == ';', strings.HasPrefix(line[i:], "//"):
			return line[:i]
		}
	}
	return line
}

func isSymbolByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '.' || c == '$'
}

// cutSymbol takes a name, which may be quoted, from the front of s.
func cutSymbol(s string) (name, rest string) {
	if strings.HasPrefix(s, `"`) {
		end := min(skipString(s, 0)+1, len(s))
		if text, err := unquote(s[:end]); err == nil {
			return string(text), s[end:]
		}
		return "", s
	}
	n := 0
	for n < len(s) && isSymbolByte(s[n]) {
		n++
	}
	return s[:n], s[n:]
}

// split cuts s at each of the separators that is outside brackets and strings.
func split(s, separators string) []string {
	var parts []string
	depth, start := 0, 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '"':
			i = skipString(s, i)
		case c == '(', c == '[':
			depth++
		case c == ')', c == ']':
			depth--
		case depth == 0 && strings.IndexByte(separators, c) >= 0:
			parts, start = append(parts, strings.TrimSpace(s[start:i])), i+1
		}
	}
	return append(parts, strings.TrimSpace(s[start:]))
}

// splitArguments cuts a comma-separated list. It gives at least one item.
func splitArguments(s string) []string { return split(s, ",") }

// Words cuts an instruction into its mnemonic, operands and modifiers. Commas and
// spaces both separate, but a binary operator with spaces around it joins its operands.
func Words(instruction string) []string {
	var words []string
	join := false
	for _, word := range split(instruction, ", \t") {
		operator := strings.Trim(word, "+-*/<>") == ""
		switch {
		case word == "":
			continue
		case len(words) > 0 && (join || operator):
			words[len(words)-1] += word
		default:
			words = append(words, word)
		}
		join = operator
	}
	return words
}

func relocated(text string) bool { return strings.Contains(text, "@") }
