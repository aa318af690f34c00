package reader

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"minillc/internal/core/ir"
)

// tokenKind is one of the constants below, or a punctuation character.
type tokenKind uint8

const (
	tokenEOF      tokenKind = iota
	tokenWord               // a keyword or a type's name
	tokenLabel              // name:
	tokenInt                // decimal, perhaps negative
	tokenFloat              // anything else that starts like a number
	tokenString             // "text"
	tokenLocal              // %name
	tokenGlobal             // @name
	tokenComdat             // $name
	tokenMetadata           // !name
	tokenGroup              // #name
)

// lexer holds the current token.
type lexer struct {
	source *ir.Source
	src    string
	start  int // of the token
	end    int
	kind   tokenKind
	text   string // without sigil, quotes or colon, and unescaped
	// numeric says that the token is an unquoted run of digits, after its sigil, that fits in number.
	numeric bool
	number  uint64
}

// nameBytes has a 1 for each byte that an unquoted name may hold: letters, digits and -$._
const nameBytes = "" +
	"00000000000000000000000000000000" + "00001000000001101111111111000000" +
	"01111111111111111111111111100001" + "01111111111111111111111111100000" +
	"00000000000000000000000000000000" + "00000000000000000000000000000000" +
	"00000000000000000000000000000000" + "00000000000000000000000000000000"

func isNameByte(c byte) bool { return nameBytes[c] == '1' }
func isDigit(c byte) bool    { return c-'0' <= 9 }

func (l *lexer) pos() ir.Pos { return ir.Pos(l.start + 1) }

func (l *lexer) failAt(pos ir.Pos, format string, args ...any) {
	panic(l.source.Errorf(pos, format, args...))
}

func (l *lexer) fail(format string, args ...any) { l.failAt(l.pos(), format, args...) }

// expected fails on the current token.
func (l *lexer) expected(what string) {
	if l.kind == tokenEOF {
		l.failAt(ir.Pos(len(strings.TrimRight(l.src, " \t\r\n"))+1), "expected %s, but the file ends here", what)
	}
	found, _, _ := strings.Cut(l.src[l.start:min(l.end, l.start+40)], "\n")
	l.fail("expected %s, found '%s'", what, found)
}

// seek makes the token at pos the current one.
func (l *lexer) seek(pos ir.Pos) {
	l.end = int(pos) - 1
	l.next()
}

func (l *lexer) next() {
	src, i := l.src, l.end
	l.numeric = false
	for ; i < len(src); i++ {
		c := src[i]
		if c == ' ' {
			continue
		}
		l.start = i
		switch c {
		case '\n', '\t', '\r':
		case ';':
			i = l.commentEnd(i) - 1
		case ',', '=', '(', ')', '[', ']', '{', '}', '<', '>', '*', '|', ':', '^':
			l.kind, l.end = tokenKind(c), i+1
			return
		case '%':
			l.sigil(tokenLocal)
			return
		case '@':
			l.sigil(tokenGlobal)
			return
		case '#':
			l.sigil(tokenGroup)
			return
		case '!':
			l.exclamation()
			return
		case '"':
			l.quoted(i)
			l.labelOr(tokenString)
			return
		case '$':
			l.name(i)
			if l.peek() == ':' {
				l.labelOr(tokenWord)
			} else {
				l.sigil(tokenComdat)
			}
			return
		case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-', '+':
			l.numeral()
			return
		default:
			if isNameByte(c) {
				l.name(i)
				l.labelOr(tokenWord)
				return
			}
			if !strings.HasPrefix(src[i:], "/*") {
				r, _ := utf8.DecodeRuneInString(src[i:])
				l.fail("unexpected character %+q", r)
			}
			if !strings.Contains(src[i+2:], "*/") {
				l.fail("this comment is never closed")
			}
			i = l.endOf(i+2, "*/") - 1
		}
	}
	l.kind, l.start, l.end = tokenEOF, len(src), len(src)
}

// endOf returns the offset just after the first terminator from i on, or the file's end.
func (l *lexer) endOf(i int, terminator string) int {
	if n := strings.Index(l.src[i:], terminator); n >= 0 {
		return i + n + len(terminator)
	}
	return len(l.src)
}

// peek returns the byte just after the token.
func (l *lexer) peek() byte {
	if l.end < len(l.src) {
		return l.src[l.end]
	}
	return 0
}

func (l *lexer) name(start int) {
	src, i := l.src, start
	for i < len(src) && isNameByte(src[i]) {
		i++
	}
	l.text, l.end = src[start:i], i
}

// nameOrNumber is name, and also works out the value of a run of digits.
func (l *lexer) nameOrNumber(start int) {
	src, i, n := l.src, start, uint64(0)
	for ; i < len(src) && isDigit(src[i]); i++ {
		n = 10*n + uint64(src[i]-'0')
	}
	if i < len(src) && isNameByte(src[i]) {
		l.name(start)
		return
	}
	const safeDigits = 19
	l.text, l.end, l.number, l.numeric = src[start:i], i, n, i > start && i-start <= safeDigits
}

func (l *lexer) labelOr(kind tokenKind) {
	l.kind = kind
	if l.peek() == ':' {
		l.kind = tokenLabel
		l.end++
	}
}

func (l *lexer) sigil(kind tokenKind) {
	l.kind, l.end = kind, l.start+1
	if l.peek() == '"' {
		l.quoted(l.end)
		if strings.IndexByte(l.text, 0) >= 0 {
			l.fail("a name cannot hold a zero byte")
		}
	} else if l.nameOrNumber(l.end); l.text == "" {
		l.fail("expected a name after '%c'", l.src[l.start])
	}
}

func (l *lexer) exclamation() {
	l.kind = tokenMetadata
	l.nameOrNumber(l.start + 1)
	for l.peek() == '\\' { // metadata names are escaped without quotes
		l.name(l.end + 1)
		l.text = l.src[l.start+1 : l.end]
	}
	if l.text == "" {
		l.kind = '!'
	}
}

func (l *lexer) numeral() {
	l.nameOrNumber(l.start)
	if l.numeric || l.peek() == ':' {
		l.labelOr(tokenInt)
		return
	}
	if rest := strings.TrimLeft(l.text, "0123456789"); strings.HasPrefix(rest, "x") && l.text[0] != '0' {
		l.text = l.text[:len(l.text)-len(rest)] // the length in <3x half>
		n, err := strconv.ParseUint(l.text, 10, 64)
		l.kind, l.end, l.number, l.numeric = tokenInt, l.start+len(l.text), n, err == nil
		return
	}
	if l.peek() == '+' && (l.text == "" || l.src[l.end-1]|0x20 == 'e') {
		l.name(l.end + 1)
		if l.peek() == '+' && l.src[l.end-1]|0x20 == 'e' {
			l.name(l.end + 1)
		}
		l.text = l.src[l.start:l.end]
	}
	l.kind = tokenFloat
	if allDigits(strings.TrimPrefix(l.text, "-")) {
		l.kind = tokenInt
	}
}

func allDigits(s string) bool {
	for i := range len(s) {
		if !isDigit(s[i]) {
			return false
		}
	}
	return s != ""
}

func (l *lexer) closingQuote(open int) int {
	n := strings.IndexByte(l.src[open+1:], '"')
	if n < 0 {
		l.failAt(ir.Pos(open+1), "this string is never closed")
	}
	return open + 1 + n
}

func (l *lexer) quoted(open int) {
	end := l.closingQuote(open)
	l.text, l.end = unescape(strings.ReplaceAll(l.src[open+1:end], "\r\n", "\n")), end+1
}

// unescape replaces \\ and \XX. Any other backslash stands for itself.
func unescape(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '\\' && i+1 < len(s) && s[i+1] == '\\' {
			i++
		} else if c == '\\' && i+2 < len(s) {
			if code, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// skipBrackets passes from an opening bracket to the token after its partner, without
// making tokens on the way: debug information can be most of a file. It returns the partner's offset.
func (l *lexer) skipBrackets() int {
	src, depth := l.src, 0
	for i := l.start; i < len(src); i++ {
		c := src[i]
		if isNameByte(c) {
			continue
		}
		switch c {
		case '(', '{', '[':
			depth++
		case ')', '}', ']':
			depth--
			if depth == 0 {
				l.end = i + 1
				l.next()
				return i
			}
		case '"':
			i = l.closingQuote(i)
		case ';':
			i = l.commentEnd(i) - 1
		}
	}
	l.fail("this '%c' is never closed", src[l.start])
	return 0
}

// commentEnd finds where the comment at start ends. As in LLVM, a lone carriage return ends it too.
func (l *lexer) commentEnd(start int) int {
	end := start
	for end < len(l.src) && l.src[end] != '\n' && l.src[end] != '\r' {
		end++
	}
	return end
}

// startsLine reports whether the token is the first on its line.
func (l *lexer) startsLine() bool {
	before := strings.TrimRight(l.src[:l.start], " \t")
	return before == "" || before[len(before)-1] == '\n'
}

func (l *lexer) accept(kind tokenKind) bool {
	if l.kind != kind {
		return false
	}
	l.next()
	return true
}

func (l *lexer) expect(punctuation tokenKind) {
	if l.kind != punctuation {
		l.expected("'" + string(rune(punctuation)) + "'")
	}
	l.next()
}

// listContinues is the condition of a loop over a comma-separated list, of which count items have been read.
func (l *lexer) listContinues(count int, closer tokenKind) bool {
	if l.accept(closer) {
		return false
	}
	if count > 0 && !l.accept(',') {
		l.expected("',' or '" + string(rune(closer)) + "'")
	}
	return true
}

func (l *lexer) isWord(word string) bool { return l.kind == tokenWord && l.text == word }

func (l *lexer) acceptWord(word string) bool {
	if !l.isWord(word) {
		return false
	}
	l.next()
	return true
}

func (l *lexer) expectWord(word string) {
	if !l.acceptWord(word) {
		l.expected("'" + word + "'")
	}
}

// take returns the text of a token that must be of the given kind.
func (l *lexer) take(kind tokenKind, what string) string {
	if l.kind != kind {
		l.expected(what)
	}
	text := l.text
	l.next()
	return text
}

func (l *lexer) stringLiteral() string { return l.take(tokenString, "a string") }

// unsigned reads a number of at most limit.
func (l *lexer) unsigned(what string, limit uint64) uint64 {
	if l.kind != tokenInt || l.text[0] == '-' {
		l.expected(what)
	}
	n := l.number
	if !l.numeric || n > limit {
		l.fail("%s above %d is not supported", what, limit)
	}
	l.next()
	return n
}
