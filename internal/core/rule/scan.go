package rule

import (
	"strings"

	"minillc/internal/core/ir"
)

// scanner splits a rule file into words and punctuation. A word may hold one list of
// alternatives in braces, of which the scanner gives the chosen one.
type scanner struct {
	source  *ir.Source
	next    int    // the offset after the current token
	token   string // empty at the end of the file
	start   int    // the token's offset
	end     int    // where the token before it ended
	hasList bool   // the token has a brace

	choice  int
	choices int // how many alternatives the current rule's lists have; 0 if it has no list so far
}

func (s *scanner) fail(format string, args ...any) {
	panic(s.source.Errorf(ir.Pos(s.start+1), format, args...))
}

func isPunctuation(c byte) bool { return c == '(' || c == ')' || c == ',' || c == '!' || c == '=' }

// plainBytes are those that go on with a word and open no list.
var plainBytes = func() (isPlain [256]bool) {
	for c := range isPlain {
		isPlain[c] = c > ' ' && c != '{' && !isPunctuation(byte(c))
	}
	return isPlain
}()

func (s *scanner) advance() {
	text := s.source.Text
	i := skipSpace(text, s.next)
	s.end, s.start, s.hasList = s.next, i, false
	switch {
	case strings.HasPrefix(text[i:], "=>"):
		i += 2
	case i < len(text) && isPunctuation(text[i]):
		i++
	default:
		i = s.wordEnd(text, i)
	}
	s.token, s.next = text[s.start:i], i
}

// skipSpace passes comments too.
func skipSpace(text string, i int) int {
	for ; i < len(text) && (text[i] <= ' ' || text[i] == '#'); i++ {
		if text[i] != '#' {
			continue
		}
		length := strings.IndexByte(text[i:], '\n')
		if length < 0 {
			return len(text)
		}
		i += length
	}
	return i
}

func (s *scanner) wordEnd(text string, i int) int {
	for {
		for i < len(text) && plainBytes[text[i]] {
			i++
		}
		if i == len(text) || text[i] != '{' {
			return i
		}
		s.hasList = true
		for i < len(text) && text[i] > ' ' && text[i] != '}' {
			i++
		}
	}
}

// word returns the current token, with its list resolved, and moves on.
func (s *scanner) word() string {
	word := s.token
	if word == "" || isPunctuation(word[0]) {
		s.fail("expected a name or a number")
	}
	if s.hasList {
		word = s.resolveLists(word)
	}
	s.advance()
	return word
}

func (s *scanner) resolveLists(word string) string {
	for {
		before, rest, hasList := strings.Cut(word, "{")
		if !hasList {
			return word
		}
		list, after, closed := strings.Cut(rest, "}")
		chosen, count := choose(list, s.choice)
		if !closed || s.choices != 0 && s.choices != count {
			s.fail("each list of a rule must be closed, and as long as the others")
		}
		s.choices, word = count, before+chosen+after
	}
}

// choose returns one of the alternatives of a list, and how many there are.
func choose(list string, choice int) (chosen string, count int) {
	start := 0
	for i := 0; i <= len(list); i++ {
		if i < len(list) && list[i] != ',' {
			continue
		}
		if count == choice {
			chosen = list[start:i]
		}
		start, count = i+1, count+1
	}
	return chosen, count
}

func (s *scanner) accept(token string) bool {
	if s.token != token {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.fail("expected %q", token)
	}
}

// commentAbove returns the comment lines that come straight before the current token.
func (s *scanner) commentAbove() string {
	gap, comment := s.source.Text[s.end:s.start], ""
	if s.end > 0 {
		_, gap, _ = strings.Cut(gap, "\n") // the rest of the last rule's line
	}
	for line := range strings.Lines(gap) {
		if text, isComment := strings.CutPrefix(strings.TrimSpace(line), "#"); isComment {
			comment += text
		} else if strings.HasSuffix(line, "\n") {
			comment = ""
		}
	}
	return strings.TrimSpace(comment)
}
