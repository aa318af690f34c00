package rule

import (
	"strings"

	"minillc/internal/core/ir"
)

// scanner splits a rule file into words and punctuation. A word may hold one list of
// alternatives in braces, of which the scanner gives the chosen one.
type scanner struct {
	source *ir.Source
	next   int    // the offset after the current token
	token  string // empty at the end of the file
	start  int    // the token's offset
	end    int    // where the token before it ended

	choice  int
	choices int // how many alternatives the current rule's lists have; 0 if it has no list so far
}

func (s *scanner) fail(format string, args ...any) {
	panic(s.source.Errorf(ir.Pos(s.start+1), format, args...))
}

func isPunctuation(c byte) bool { return c == '(' || c == ')' || c == ',' || c == '!' || c == '=' }

func (s *scanner) advance() {
	text, i := s.source.Text, s.next
	s.end = i
	for ; i < len(text) && (text[i] <= ' ' || text[i] == '#'); i++ {
		if text[i] == '#' {
			i += max(strings.IndexByte(text[i:], '\n'), 0)
			if text[i] == '#' {
				i = len(text) - 1
			}
		}
	}
	s.start = i
	switch {
	case strings.HasPrefix(text[i:], "=>"):
		i += 2
	case i < len(text) && isPunctuation(text[i]):
		i++
	default:
		for inList := false; i < len(text) && text[i] > ' ' && (inList || !isPunctuation(text[i])); i++ {
			inList = text[i] == '{' || inList && text[i] != '}'
		}
	}
	s.token, s.next = text[s.start:i], i
}

// word returns the current token, with its list resolved, and moves on.
func (s *scanner) word() string {
	word := s.token
	if word == "" || isPunctuation(word[0]) {
		s.fail("expected a name or a number")
	}
	for {
		before, rest, hasList := strings.Cut(word, "{")
		if !hasList {
			s.advance()
			return word
		}
		list, after, closed := strings.Cut(rest, "}")
		count := strings.Count(list, ",") + 1
		if !closed || s.choices != 0 && s.choices != count {
			s.fail("each list of a rule must be closed, and as long as the others")
		}
		s.choices = count
		for range s.choice {
			_, list, _ = strings.Cut(list, ",")
		}
		chosen, _, _ := strings.Cut(list, ",")
		word = before + chosen + after
	}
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
