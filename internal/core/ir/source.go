package ir

import (
	"fmt"
	"sort"
	"strings"
)

// Pos is a byte offset in the source text, plus one. Zero is no position.
type Pos int32

// Source is the text that a module was read from. An imported module has only a Name.
type Source struct {
	Name string
	Text string
	// Owners takes the place of Text for bitcode, whose positions just count. It is in their order.
	Owners []Owner
	// Files are those that debug information names.
	Files     []string
	locations []located
	joints    []joint // see Trace
}

// Owner is the global that the positions from Pos on belong to.
type Owner struct {
	Pos Pos
	*Global
}

// Error is a complaint about the input, at a place in it.
type Error struct {
	File         string
	Line, Column int    // from 1; zero if there is no position
	SourceLine   string // without its line ending
	Message      string
}

// Errorf makes an error at pos.
func (s *Source) Errorf(pos Pos, format string, args ...any) *Error {
	err := &Error{File: s.Name, Message: fmt.Sprintf(format, args...)}
	pos = s.First(pos)
	if after := sort.Search(len(s.Owners), func(i int) bool {
		return s.Owners[i].Pos > pos
	}); after > 0 && s.Owners[after-1].Name != "" {
		err.Message = fmt.Sprintf("in '@%s': %s", QuoteName(s.Owners[after-1].Name), err.Message)
	}
	if pos == 0 || s.Owners != nil || int(pos) > len(s.Text)+1 {
		return err
	}
	before := s.Text[:pos-1]
	start := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(s.Text[start:], "\n")
	err.Line, err.Column = strings.Count(before, "\n")+1, len(before)-start+1
	err.SourceLine = strings.TrimSuffix(line, "\r")
	return err
}

// Warningf spells a warning at pos, on one line.
func (s *Source) Warningf(pos Pos, format string, args ...any) string {
	return s.Notef(pos, "warning", format, args...)
}

// Notef spells a message of some kind at pos, on one line.
func (s *Source) Notef(pos Pos, kind, format string, args ...any) string {
	e := s.Errorf(pos, format, args...)
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s: %s", e.File, kind, e.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s: %s", e.File, e.Line, e.Column, kind, e.Message)
}

// Error gives file:line:col, the message, the source line and a caret.
func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: error: %s", e.File, e.Message)
	}
	// A generated initialiser can be a line of megabytes, so only what lies near the caret is shown.
	const context = 200
	caret := min(e.Column-1, len(e.SourceLine))
	before, after := e.SourceLine[:caret], e.SourceLine[caret:]
	if len(before) > context {
		before = "..." + strings.ToValidUTF8(before[len(before)-context:], "")
	}
	if len(after) > context {
		after = strings.ToValidUTF8(after[:context], "") + "..."
	}
	// Tabs are kept so that the caret lines up whatever their width.
	indent := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
	return fmt.Sprintf("%s:%d:%d: error: %s\n%s\n%s^", e.File, e.Line, e.Column, e.Message, before+after, indent)
}

// CatchError, when deferred, turns a panic with an *Error into the function's error.
// It spares recursive checkers a test after every call. Other panics pass through.
func CatchError(err *error) {
	switch failure := recover().(type) {
	case nil:
	case *Error:
		*err = failure
	default:
		panic(failure)
	}
}
