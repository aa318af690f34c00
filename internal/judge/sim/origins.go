package sim

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// Origins tells which line of a program's own source each line of its assembly came from, by .file and .loc.
type Origins map[string]func() []string

// OriginsOf reads nothing until it is asked.
func OriginsOf(sources []Source) Origins {
	origins := Origins{}
	for _, source := range sources {
		origins[source.Name] = sync.OnceValue(func() []string { return readOrigins(source.Text) })
	}
	return origins
}

func readOrigins(text string) (byLine []string) {
	files := map[string]string{}
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 2 && words[0] == ".file" {
			// A directory may come first, in a string of its own.
			strs := strings.Split(line, `"`)
			files[words[1]] = strs[max(len(strs)-2, 0)]
		}
	}
	var origin string
	for line := range strings.Lines(text) {
		words := strings.Fields(strings.ReplaceAll(line, ",", " "))
		if len(words) > 3 && words[0] == ".loc" {
			origin = fmt.Sprintf("%s:%s:%s", files[words[1]], words[2], words[3])
			if number, _ := strconv.Atoi(words[2]); number == 0 {
				origin = ""
			}
		} else if strings.HasPrefix(line, "}") || strings.HasPrefix(line, ".Lfunc_end") {
			origin = ""
		}
		byLine = append(byLine, origin)
	}
	return byLine
}

// Note returns " (from file:line:column)" for a line of assembly, or nothing if that is not known.
func (o Origins) Note(file string, line int) string {
	if o[file] == nil || line < 1 || line > len(o[file]()) || o[file]()[line-1] == "" {
		return ""
	}
	return " (from " + o[file]()[line-1] + ")"
}

// Annotate, when deferred, adds that note to a *Fault.
func (o Origins) Annotate(err *error) {
	if fault, isFault := errors.AsType[*Fault](*err); isFault {
		noted := *fault
		noted.Message += o.Note(fault.File, fault.Line)
		*err = &noted
	}
}
