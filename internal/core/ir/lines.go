package ir

import (
	"cmp"
	"fmt"
	"path"
	"slices"
)

// Location is a place in the program that the IR was made from. The zero one is no place.
type Location struct {
	File         uint32 // in Source.Files, counting from 1
	Line, Column uint32
}

// DebugFile is a file as debug information names it.
type DebugFile struct{ Directory, Name string }

// DebugLocation is what !dbg says of the instruction or the function at Pos.
type DebugLocation struct {
	Pos          Pos
	File         DebugFile
	Line, Column uint32
}

type located struct {
	pos Pos
	Location
}

// SetLocations takes in the debug information of a whole module. Files are numbered as they first appear.
func (s *Source) SetLocations(list []DebugLocation) {
	slices.SortFunc(list, func(a, b DebugLocation) int { return cmp.Compare(a.Pos, b.Pos) })
	numbers := map[DebugFile]uint32{}
	for _, l := range list {
		if l.Line == 0 || l.File.Name == "" {
			continue
		}
		if numbers[l.File] == 0 {
			name := l.File.Name
			if !path.IsAbs(name) {
				name = path.Join(l.File.Directory, name)
			}
			s.Files = append(s.Files, name)
			numbers[l.File] = uint32(len(s.Files))
		}
		const maxColumn = 1<<16 - 1 // as in LLVM, a greater one is not known
		if l.Column > maxColumn {
			l.Column = 0
		}
		s.locations = append(s.locations, located{l.Pos, Location{numbers[l.File], l.Line, l.Column}})
	}
}

// LocationOf returns where the instruction or the function at pos came from.
// That of inlined code is in the function that was inlined.
func (s *Source) LocationOf(pos Pos) Location {
	at, isKnown := slices.BinarySearchFunc(s.locations, s.First(pos), func(l located, pos Pos) int {
		return cmp.Compare(l.pos, pos)
	})
	if !isKnown {
		return Location{}
	}
	return s.locations[at].Location
}

// Spell gives "file:line:column", or nothing for no place.
func (s *Source) Spell(l Location) string {
	if l.File == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d:%d", s.Files[l.File-1], l.Line, l.Column)
}

// LineTracker follows the instructions of one function, and notices when the location changes.
type LineTracker struct {
	Source *Source
	pos    Pos
	last   Location
}

// Next returns the location of pos, if it has one that differs from the last.
func (t *LineTracker) Next(pos Pos) (l Location, isNew bool) {
	if pos == t.pos || t.Source == nil || t.Source.locations == nil {
		return l, false
	}
	t.pos = pos
	l = t.Source.LocationOf(pos)
	if l.File == 0 || l == t.last {
		return l, false
	}
	t.last = l
	return l, true
}
