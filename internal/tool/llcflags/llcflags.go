// Package llcflags lets a kong command line be written as llc's is.
//
// Arguments come in with one dash or two before any flag, a value after "=" or
// a space, and a one-letter flag's value attached, as in -O2. They go out in
// the single form that kong cannot misread: each flag as --name or
// --name=value, and then the other arguments, wherever they stood.
package llcflags

import (
	"reflect"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"
)

// NewParser is kong.Must, except that a string keeps its bytes. Kong's own way changes a file name that is not UTF-8.
func NewParser(grammar any, options ...kong.Option) *kong.Kong {
	return kong.Must(grammar, append(options, kong.KindMapper(reflect.String, kong.MapperFunc(decodeString)))...)
}

func decodeString(context *kong.DecodeContext, target reflect.Value) error {
	token, err := context.Scan.PopValue("string")
	if err == nil {
		target.SetString(token.String())
	}
	return err
}

// Normalize rewrites args for parser.Parse. An unknown flag gets two dashes, so
// that kong names the whole of it and does not take it for a run of letters.
func Normalize(parser *kong.Kong, args []string) []string {
	flags := flagsByName(parser)
	var out, positional []string
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			positional = append(positional, args[i+1:]...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' {
			positional = append(positional, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		flag := flags[name]
		if flag == nil && !hasValue && len(name) == 2 && (unicode.IsDigit(rune(name[1])) || name[0] == 'O') {
			if flag = flags[name[:1]]; flag != nil {
				value, hasValue = name[1:], true
			}
		}
		if flag != nil {
			name = flag.Name
			if !hasValue && !flag.IsBool() && !flag.IsCounter() && i+1 < len(args) {
				i++
				value, hasValue = args[i], true
			}
		}
		if hasValue {
			name += "=" + value
		}
		out = append(out, "--"+name)
	}
	if len(positional) > 0 {
		out = append(out, "--")
	}
	return append(out, positional...)
}

func flagsByName(parser *kong.Kong) map[string]*kong.Flag {
	flags := map[string]*kong.Flag{}
	for _, flag := range parser.Model.Flags {
		flags[flag.Name] = flag
		if flag.Short != 0 {
			flags[string(flag.Short)] = flag
		}
		for _, alias := range flag.Aliases {
			flags[alias] = flag
		}
	}
	return flags
}
