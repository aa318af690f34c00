package explain

import (
	"fmt"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/printer"
)

// source is the text of a module, by line. Bitcode has no text, so there each position counts as a line.
type source struct {
	*ir.Source
	lines    []string
	starts   []ir.Pos
	accesses map[ir.Pos]bool // the positions of loads, stores and atomics
}

func newSource(module *ir.Module) *source {
	s, start := &source{Source: module.Source, accesses: map[ir.Pos]bool{}}, ir.Pos(1)
	for line := range strings.Lines(s.Text) {
		s.lines, s.starts = append(s.lines, strings.TrimRight(line, "\r\n")), append(s.starts, start)
		start += ir.Pos(len(line))
	}
	return s
}

// lineAt counts from 1, and gives 0 for no position.
func (s *source) lineAt(pos ir.Pos) int {
	if s.lines == nil {
		return int(pos)
	}
	after, _ := slices.BinarySearch(s.starts, pos+1)
	return after
}

func (s *source) linesAt(pos ir.Pos) (lines []int) {
	for _, part := range s.Parts(pos) {
		lines = append(lines, s.lineAt(part))
	}
	return lines
}

// function returns the lines of a definition.
func (s *source) function(fn *ir.Func) (lines []line) {
	instructions := map[int]*ir.Value{} // by line
	for _, block := range fn.Blocks {
		for _, v := range block.Instrs {
			instructions[s.lineAt(v.Pos)] = v
			s.accesses[v.Pos] = v.Op == ir.Load || v.Op == ir.Store || v.Op == ir.AtomicRMW || v.Op == ir.CmpXchg
		}
	}
	first, last := s.lineAt(fn.Pos), s.lineAt(fn.Blocks[len(fn.Blocks)-1].Terminator().Pos)
	if s.lines == nil || first == 0 {
		return s.printed(fn)
	}
	switchLine := 0
	for number := first; number <= len(s.lines); number++ {
		text := s.lines[number-1]
		code, _, _ := strings.Cut(text, ";")
		l := line{Text: text, Origins: []int{number}}
		if v := instructions[number]; v != nil {
			l.From = s.Spell(s.LocationOf(v.Pos))
			if v.Op == ir.Switch {
				switchLine = number
			}
		} else if switchLine != 0 {
			l.Origins = []int{switchLine} // its cases
		}
		lines = append(lines, l)
		if strings.Contains(code, "]") {
			switchLine = 0
		}
		if number >= last && strings.HasSuffix(strings.TrimSpace(code), "}") {
			break
		}
	}
	return lines
}

// printed is for a function that was not read from text.
func (s *source) printed(fn *ir.Func) []line {
	heading, _, _ := strings.Cut(printer.Func(fn), "\n")
	lines := []line{{Text: heading, Origins: s.linesAt(fn.Pos)}}
	for _, block := range fn.Blocks {
		lines = append(lines, line{Text: fmt.Sprint(ir.QuoteName(block.Name), ":")})
		for _, v := range block.Instrs {
			lines = append(lines, line{Text: "  " + printer.Instruction(v), Origins: s.linesAt(v.Pos), From: s.Spell(s.LocationOf(v.Pos))})
		}
	}
	return append(lines, line{Text: "}"})
}

// blockAt returns the IR block that holds a position, or nil.
func blockAt(fn *ir.Func, pos ir.Pos) *ir.Block {
	at, _ := slices.BinarySearchFunc(fn.Blocks, pos, func(b *ir.Block, pos ir.Pos) int {
		return int(b.Terminator().Pos - pos)
	})
	if at == len(fn.Blocks) || pos == 0 {
		return nil
	}
	return fn.Blocks[at]
}
