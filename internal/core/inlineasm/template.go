// Package inlineasm reads the escapes by which the text of inline assembly names its operands.
package inlineasm

import (
	"strconv"
	"strings"
)

// Escape is a dollar in the text of inline assembly, with what belongs to it: $$, $1, ${1:c} or ${:uid}.
type Escape struct {
	Text     string // with the dollar; empty if there is no escape
	Operand  int    // -1 if it names none
	Modifier string // what follows the colon
}

// CutEscape splits the text of inline assembly around its first escape.
func CutEscape(text string) (before string, escape Escape, after string) {
	before, after, found := strings.Cut(text, "$")
	escape.Operand = -1
	if !found {
		return before, escape, ""
	}
	digits := 0
	for digits < len(after) && '0' <= after[digits] && after[digits] <= '9' {
		digits++
	}
	number, length := after[:digits], max(digits, min(len(after), 1))
	if strings.HasPrefix(after, "{") {
		if end := strings.IndexByte(after, '}'); end > 0 {
			number, escape.Modifier, _ = strings.Cut(after[1:end], ":")
			length = end + 1
		}
	}
	if number != "" {
		if n, err := strconv.Atoi(number); err == nil && n >= 0 {
			escape.Operand = n
		}
	}
	escape.Text = text[len(before):][:1+length]
	return before, escape, after[length:]
}

// OperandEscape spells an escape that names an operand, in a way that a digit may follow.
func OperandEscape(operand int, modifier string) string {
	if modifier != "" {
		modifier = ":" + modifier
	}
	return "${" + strconv.Itoa(operand) + modifier + "}"
}
