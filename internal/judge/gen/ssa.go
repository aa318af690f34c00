package gen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// ssa is the body of a function. It prints without the phis that merge nothing and the values that nothing needs.
type ssa struct {
	lines   []*line
	defines map[string]*line
}

// line is a label or an instruction.
type line struct {
	name string // of the value that it defines, if any
	text string // of a phi, only its type
	live bool
	// A phi's incoming values and their blocks.
	incoming, from []string
}

var valueName = regexp.MustCompile(`%v\d+`)

func (s *ssa) startBlock(label string) {
	s.lines = append(s.lines, &line{text: label + ":", live: true})
}

// effect adds an instruction that has no result.
func (s *ssa) effect(format string, args ...any) {
	s.lines = append(s.lines, &line{text: "  " + fmt.Sprintf(format, args...), live: true})
}

func (s *ssa) define(text string) string {
	l := &line{name: fmt.Sprintf("%%v%d", len(s.defines)), text: text}
	if s.defines == nil {
		s.defines = map[string]*line{}
	}
	s.lines, s.defines[l.name] = append(s.lines, l), l
	return l.name
}

func (s *ssa) definePhi(typ string, from []string) string {
	name := s.define(typ)
	s.defines[name].from = from
	return name
}

func (s *ssa) addIncoming(phi, value string) {
	s.defines[phi].incoming = append(s.defines[phi].incoming, value)
}

// keep marks a value as having a side effect.
func (s *ssa) keep(name string) { s.defines[name].live = true }

// withoutTrivialPhis returns a function that looks through the phis that have only one other value coming in.
func (s *ssa) withoutTrivialPhis() func(name string) string {
	replacements := map[string]string{}
	resolve := func(name string) string {
		for replacements[name] != "" {
			name = replacements[name]
		}
		return name
	}
	for changed := true; changed; {
		changed = false
		for _, l := range s.lines {
			var distinct []string
			for _, name := range l.incoming {
				name = resolve(name)
				if name != l.name && !slices.Contains(distinct, name) {
					distinct = append(distinct, name)
				}
			}
			if len(distinct) == 1 && replacements[l.name] == "" {
				replacements[l.name], changed = distinct[0], true
			}
		}
	}
	return resolve
}

func (l *line) String() string {
	switch {
	case l.name == "":
		return l.text
	case l.from == nil:
		return fmt.Sprintf("  %s = %s", l.name, l.text)
	}
	edges := make([]string, len(l.from))
	for i, label := range l.from {
		edges[i] = fmt.Sprintf("[ %s, %%%s ]", l.incoming[i], label)
	}
	return fmt.Sprintf("  %s = phi %s %s", l.name, l.text, strings.Join(edges, ", "))
}

func (s *ssa) text() string {
	resolve := s.withoutTrivialPhis()
	printed := map[*line]string{}
	work := slices.DeleteFunc(slices.Clone(s.lines), func(l *line) bool { return !l.live })
	for ; len(work) > 0; work = work[1:] {
		printed[work[0]] = valueName.ReplaceAllStringFunc(work[0].String(), func(name string) string {
			name = resolve(name)
			if l := s.defines[name]; l != nil && !l.live {
				l.live, work = true, append(work, l)
			}
			return name
		})
	}
	var text strings.Builder
	for _, l := range s.lines {
		if l.live {
			text.WriteString(printed[l] + "\n")
		}
	}
	return text.String()
}
