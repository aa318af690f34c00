// Package linediff compares two texts by line, for people to read.
package linediff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// Diff shows the lines that differ, among a few of their neighbours. It is empty if none do.
func Diff(want, got string) string {
	type line struct {
		mark   byte
		number int // in want
		text   string
	}
	differ := diffmatchpatch.New()
	wantRunes, gotRunes, texts := differ.DiffLinesToRunes(want, got)
	var lines []line
	number := 1
	for _, piece := range differ.DiffCharsToLines(differ.DiffMainRunes(wantRunes, gotRunes, false), texts) {
		for text := range strings.Lines(piece.Text) {
			lines = append(lines, line{marks[piece.Type], number, strings.TrimSuffix(text, "\n")})
			if piece.Type != diffmatchpatch.DiffInsert {
				number++
			}
		}
	}
	const context = 3
	var out strings.Builder
	adjoins := false
	for i, l := range lines {
		near := lines[max(i-context, 0):min(i+context+1, len(lines))]
		shown := slices.ContainsFunc(near, func(l line) bool { return l.mark != ' ' })
		if shown && !adjoins {
			fmt.Fprintf(&out, "@@ line %d\n", l.number)
		}
		adjoins = shown
		if shown {
			fmt.Fprintf(&out, "%c%s\n", l.mark, l.text)
		}
	}
	return out.String()
}

var marks = map[diffmatchpatch.Operation]byte{
	diffmatchpatch.DiffEqual: ' ', diffmatchpatch.DiffDelete: '-', diffmatchpatch.DiffInsert: '+',
}
