package routines

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
)

//go:embed ll/*.ll
var files embed.FS

// definitions maps the name of each function in the ll directory to its text, between "define " and the last brace.
var definitions = sync.OnceValues(func() (map[string]string, error) {
	paths, err := fs.Glob(files, "ll/*.ll")
	if err != nil {
		return nil, err
	}
	byName := map[string]string{}
	for _, path := range paths {
		content, err := files.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for _, text := range strings.Split(string(content), "\ndefine ")[1:] {
			text, _, _ = strings.Cut(text, "\n}")
			signature, _, _ := strings.Cut(text, "\n")
			byName[functionsIn(signature)[0]] = text
		}
	}
	return byName, nil
})

// functionsIn lists the names that follow an @, in order.
func functionsIn(text string) []string {
	names := strings.Split(text, "@")[1:]
	for i := range names {
		names[i], _, _ = strings.Cut(names[i], "(")
	}
	return names
}

// vars are the values of the $names in a routine's text. Any other ${name} is a floatConstant of type $F.
type vars map[string]any

func (v vars) expand(template string) (text string, err error) {
	text = os.Expand(template, func(name string) string {
		if value, ok := v[name]; ok {
			return fmt.Sprint(value)
		}
		precision, _ := v["precision"].(uint)
		literal, bad := floatConstant(name, precision)
		if bad != nil {
			err = bad
		}
		return literal
	})
	return text, err
}

// cache maps a routine's name and vars to a function that parses it once.
var (
	cache     = map[string]func() (*ir.Func, error){}
	cacheLock sync.Mutex
)

// maxCached keeps a long-lived process from holding a routine for each width, mask and scope that it has met.
const maxCached = 1024

// instantiate returns the named routine with v substituted in it and in all that it calls.
func instantiate(name string, v vars) (*ir.Func, error) {
	key := fmt.Sprint(name, v)
	cacheLock.Lock()
	routine := cache[key]
	if routine == nil {
		if len(cache) == maxCached {
			clear(cache)
		}
		routine = sync.OnceValues(func() (*ir.Func, error) { return read(name, v) })
		cache[key] = routine
	}
	cacheLock.Unlock()
	return routine()
}

func read(name string, v vars) (*ir.Func, error) {
	text, err := link(name, v)
	var module *ir.Module
	if err == nil {
		module, err = reader.Read(name, text)
	}
	if err != nil {
		return nil, fmt.Errorf("internal error in routine %s: %v", name, err)
	}
	return module.Globals[slices.IndexFunc(module.Globals, func(g *ir.Global) bool { return g.Name == name })].Func, nil
}

// link returns the text of a module with the named function and those that it needs, and no others.
func link(name string, v vars) (string, error) {
	library, err := definitions()
	if err != nil {
		return "", err
	}
	var module strings.Builder
	for needed, i := []string{name}, 0; i < len(needed); i++ {
		template, ok := library[needed[i]]
		if !ok {
			return "", fmt.Errorf("@%s is not defined", needed[i])
		}
		text, err := v.expand(template)
		if err != nil {
			return "", err
		}
		module.WriteString("define " + text + "\n}\n")
		for _, callee := range functionsIn(text) {
			if !strings.HasPrefix(callee, "llvm.") && !slices.Contains(needed, callee) {
				needed = append(needed, callee)
			}
		}
	}
	return module.String(), nil
}

// resize names the cast between unsigned integers of two widths, which may be equal.
func resize(from, to uint32) string {
	switch {
	case from < to:
		return "zext"
	case from > to:
		return "trunc"
	}
	return "bitcast"
}

// choose is the conditional expression, for tables of vars.
func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
