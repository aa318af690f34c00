package syntax

import (
	"fmt"
	"strings"

	"minillc/internal/judge/sim"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word                // a name, or an opcode with its modifiers
	directive           // .name
	number
	quoted
	punctuation
)

type token struct {
	kind         tokenKind
	text         string
	line, offset int
}

// lexer holds one token of look-ahead. It reports an error by panicking with a *sim.Fault, which Parse recovers.
type lexer struct {
	source sim.Source
	offset int
	line   int
	token  token
}

func (l *lexer) fail(kind sim.FaultKind, format string, args ...any) {
	panic(sim.Position{File: l.source.Name, Line: l.token.line}.Fault(kind, format, args...))
}

func (l *lexer) expected(what string) {
	if l.token.kind == endOfFile {
		l.fail(sim.Malformed, "expected %s at the end of the file", what)
	}
	l.fail(sim.Malformed, "expected %s, found %.40q", what, l.token.text)
}

// next returns the current token and reads the one after it.
func (l *lexer) next() token {
	current := l.token
	l.skipBlanks()
	kind, length := scan(l.source.Text[l.offset:])
	l.token = token{kind, l.source.Text[l.offset : l.offset+length], l.line, l.offset}
	l.offset += length
	return current
}

func (l *lexer) skipBlanks() {
	for l.offset < len(l.source.Text) {
		rest, length := l.source.Text[l.offset:], 1
		switch {
		case rest[0] == '\n':
			l.line++
		case rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r':
		case strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			length = len(comment)
		case strings.HasPrefix(rest, "/*"):
			comment, _, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				return
			}
			l.line += strings.Count(comment, "\n")
			length = len(comment) + 4
		default:
			return
		}
		l.offset += length
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNameByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c == '$'
}

// scan classifies the token at the start of text.
func scan(text string) (kind tokenKind, length int) {
	if text == "" {
		return endOfFile, 0
	}
	n := 1
	switch first := text[0]; {
	case first == '"':
		for ; n < len(text) && text[n] != '"' && text[n] != '\n'; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		if n < len(text) && text[n] == '"' {
			return quoted, n + 1
		}
	case first == '.':
		for n < len(text) && isNameByte(text[n]) {
			n++
		}
		return directive, n
	case isDigit(first):
		decimal := true
		for ; n < len(text); n++ {
			c := text[n]
			exponentSign := decimal && (c == '-' || c == '+') && text[n-1]|0x20 == 'e'
			if !isNameByte(c) && c != '.' && !exponentSign {
				break
			}
			decimal = decimal && (isDigit(c) || c == '.' || c|0x20 == 'e')
		}
		return number, n
	case isNameByte(first) || first == '%':
		for ; n < len(text); n++ {
			if strings.HasPrefix(text[n:], "::") {
				n++
			} else if !isNameByte(text[n]) && text[n] != '.' {
				break
			}
		}
		return word, n
	}
	return punctuation, 1
}

// accept consumes the token if it is text.
func (l *lexer) accept(text string) bool {
	if l.token.text != text {
		return false
	}
	l.next()
	return true
}

func (l *lexer) expect(text string) {
	if !l.accept(text) {
		l.expected(fmt.Sprintf("%q", text))
	}
}

func (l *lexer) name() string {
	if l.token.kind != word {
		l.expected("a name")
	}
	return l.next().text
}

// skipLine drops a directive that ends with its line.
func (l *lexer) skipLine() {
	for line := l.token.line; l.token.line == line && l.token.kind != endOfFile; {
		l.next()
	}
}

// skipPast drops everything up to and including the given token.
func (l *lexer) skipPast(text string) {
	for l.token.text != text && l.token.kind != endOfFile {
		l.next()
	}
	l.expect(text)
}
