package explain

import (
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/printer"
)

// source is the text of a module, by line.
type source struct {
	lines  []string
	starts []ir.Pos
}

func newSource(text string) *source {
	s, start := new(source), ir.Pos(1)
	for line := range strings.Lines(text) {
		s.lines, s.starts = append(s.lines, strings.TrimRight(line, "\r\n")), append(s.starts, start)
		start += ir.Pos(len(line))
	}
	return s
}

// lineAt counts from 1, and gives 0 for no position.
func (s *source) lineAt(pos ir.Pos) int {
	after, _ := slices.BinarySearch(s.starts, pos+1)
	return after
}

func (s *source) linesAt(pos ir.Pos) []int {
	if line := s.lineAt(pos); line != 0 {
		return []int{line}
	}
	return nil
}

// function returns the lines of a definition. One that was not read from text is printed, and has no positions.
func (s *source) function(fn *ir.Func) (lines []line) {
	first, last := s.lineAt(fn.Pos), s.lineAt(fn.Blocks[len(fn.Blocks)-1].Terminator().Pos)
	if first == 0 {
		for text := range strings.Lines(printer.Func(fn)) {
			lines = append(lines, line{Text: strings.TrimSuffix(text, "\n")})
		}
		return lines
	}
	for number := first; number <= len(s.lines); number++ {
		text := s.lines[number-1]
		lines = append(lines, line{Text: text, Origins: []int{number}})
		if code, _, _ := strings.Cut(text, ";"); number >= last && strings.HasSuffix(strings.TrimSpace(code), "}") {
			break
		}
	}
	return lines
}

// blockAt returns the IR block that holds a position, or nil.
func blockAt(fn *ir.Func, pos ir.Pos) *ir.Block {
	at, _ := slices.BinarySearchFunc(fn.Blocks, pos, func(b *ir.Block, pos ir.Pos) int { return int(b.Terminator().Pos - pos) })
	if at == len(fn.Blocks) || pos == 0 {
		return nil
	}
	return fn.Blocks[at]
}
