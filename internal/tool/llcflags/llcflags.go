// Package llcflags lets the standard flag package read a command line that is written as llc's is.
//
// A flag has one dash or two, and its value follows "=" or a space. A one-letter flag's digit may be attached,
// as in -O2. Flags and other arguments may come in any order.
package llcflags

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Set is the flags of one command.
type Set struct {
	flag.FlagSet
	// Given holds each flag that Parse read, under its long name, as "name" or "name=value".
	Given     []string
	longNames map[string]string // by letter
}

// ErrUnknownFlag is wrapped by the error for a flag that is not in the set.
var ErrUnknownFlag = errors.New("unknown flag")

// Letter gives a flag a second name.
func (s *Set) Letter(letter, name string) {
	if s.longNames == nil {
		s.longNames = map[string]string{}
	}
	s.longNames[letter] = name
	s.Var(s.Lookup(name).Value, letter, "Short for -"+name+".")
	s.Lookup(letter).DefValue = ""
}

// Choice defines a flag that takes one of a few words. Its default is what the target holds.
func (s *Set) Choice(target *string, name, usage string, words ...string) {
	s.Func(name, usage, func(word string) error {
		if !slices.Contains(words, word) {
			return fmt.Errorf("it must be one of %q", words)
		}
		*target = word
		return nil
	})
	s.Lookup(name).DefValue = *target
}

// List defines a flag that takes words with commas between them. It may be repeated.
func (s *Set) List(target *[]string, name, usage string) {
	s.Func(name, usage, func(words string) error {
		*target = slices.AppendSeq(*target, strings.FieldsFuncSeq(words, func(c rune) bool { return c == ',' }))
		return nil
	})
}

// OptionalInt defines a flag whose target stays nil unless it is given.
func (s *Set) OptionalInt(target **int, name, usage string) {
	s.Func(name, usage, func(digits string) error {
		number, err := strconv.ParseInt(digits, 0, strconv.IntSize)
		*target = new(int(number))
		return errors.Unwrap(err)
	})
}

// Parse sets the flags that args name, and returns the other arguments.
func (s *Set) Parse(args []string) (others []string, err error) {
	for len(args) > 0 && err == nil {
		switch arg := args[0]; {
		case arg == "--":
			return append(others, args[1:]...), nil
		case len(arg) < 2 || arg[0] != '-':
			others, args = append(others, arg), args[1:]
		default:
			args, err = s.parseFlag(strings.TrimPrefix(arg[1:], "-"), args[1:])
		}
	}
	return others, err
}

// parseFlag returns the arguments that follow the flag and its value.
func (s *Set) parseFlag(text string, rest []string) ([]string, error) {
	name, value, hasValue := strings.Cut(text, "=")
	isAttached := !hasValue && len(name) == 2 && (unicode.IsDigit(rune(name[1])) || name[0] == 'O')
	if isAttached && s.longNames[name[:1]] != "" {
		name, value, hasValue = name[:1], name[1:], true
	}
	if long, isLetter := s.longNames[name]; isLetter {
		name = long
	}
	found := s.Lookup(name)
	if found == nil {
		return nil, s.unknown(name)
	}
	_, isBool := found.Value.(interface{ IsBoolFlag() bool })
	switch {
	case isBool && !hasValue:
		s.Given = append(s.Given, name)
		return rest, s.Set(name, "true")
	case !hasValue && len(rest) == 0:
		return nil, fmt.Errorf("--%s needs a value", name)
	case !hasValue:
		value, rest = rest[0], rest[1:]
	}
	s.Given = append(s.Given, name+"="+value)
	if isBool {
		value = strings.NewReplacer("yes", "true", "no", "false").Replace(strings.ToLower(value))
	}
	if err := s.Set(name, value); err != nil {
		return nil, fmt.Errorf("--%s cannot be %q: %w", name, value, err)
	}
	return rest, nil
}

func (s *Set) unknown(name string) error {
	var names []string
	s.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	if nearest, isClose := Nearest(name, names); isClose && len(nearest) > 1 {
		return fmt.Errorf("%w --%s (did you mean --%s?)", ErrUnknownFlag, name, nearest)
	}
	return fmt.Errorf("%w --%s", ErrUnknownFlag, name)
}
