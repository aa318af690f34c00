package golden

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"minillc/internal/tool/driver"
	"minillc/internal/tool/files"
	"minillc/internal/tool/llcflags"
)

var (
	// token matches an operator of the shell, or a word with its quotes, or else the character that is neither.
	token        = regexp.MustCompile(`2>&1|[|&>;]+|<|(?:[^\s|&<>;'"` + "`" + `]|'[^']*'|"[^"]*")+|\S`)
	quoted       = regexp.MustCompile(`'[^']*'|"[^"]*"`)
	substitution = regexp.MustCompile(`%(%|\{[^}]*\}|\w*)`)
	compiler     = regexp.MustCompile(`^(minillc|llc(-\d+)?)$`)
	fileChecker  = regexp.MustCompile(`^FileCheck(-\d+)?$`)
	unportable   = regexp.MustCompile(`[^\w+=-]`)
)

// stage is one command of a pipeline.
type stage struct {
	words        []string
	input        string // what follows "<"
	joinsOutputs bool   // 2>&1
}

// split reads the part of the shell's syntax that a RUN line may have.
// It substitutes within words, so paths may have spaces.
func split(command, path string) ([]stage, error) {
	stages, redirected := make([]stage, 1), false
	for _, text := range token.FindAllString(command, -1) {
		current := &stages[len(stages)-1]
		switch {
		case text == "|":
			stages = append(stages, stage{})
		case text == "<":
			redirected = true
		case text == "2>&1":
			current.joinsOutputs = true
		case text == `"` || text == "'":
			return nil, fmt.Errorf("a %s is not closed", text)
		case strings.ContainsAny(text[:1], "|&>;`"):
			return nil, fmt.Errorf("no shell runs a RUN line, so %s is not supported", text)
		default:
			word, err := expand(text, path)
			if err != nil {
				return nil, err
			}
			if redirected {
				current.input, redirected = word, false
			} else {
				current.words = append(current.words, word)
			}
		}
	}
	return stages, nil
}

// expand takes a word's quotes off, and makes lit's substitutions.
func expand(word, path string) (_ string, err error) {
	word = quoted.ReplaceAllStringFunc(word, func(text string) string { return text[1 : len(text)-1] })
	values := map[string]string{"%s": path, "%S": filepath.Dir(path), "%p": filepath.Dir(path), "%%": "%"}
	word = substitution.ReplaceAllStringFunc(word, func(name string) string {
		if values[name] == "" {
			err = fmt.Errorf("the substitution %s is not supported; there are %%s, %%S, %%p and %%%%", name)
		}
		return values[name]
	})
	return word, err
}

// runFlags are the arguments of the compiler.
type runFlags struct {
	driver.Flags
	Input, Output, StopAfter string
}

func (f *runFlags) newSet() *llcflags.Set {
	set := new(llcflags.Set)
	f.Define(set)
	f.Output = "-"
	set.Choice(&f.Output, "output", "", "-", "/dev/null")
	set.Letter("o", "output")
	set.StringVar(&f.StopAfter, "stop-after", "", "")
	return set
}

func parseRun(file *File, command string, line int) (*Run, error) {
	path, err := filepath.Abs(file.Path)
	if err != nil {
		return nil, err
	}
	stages, err := split(command, path)
	if err != nil {
		return nil, err
	}
	run, words := &Run{Line: line, file: file}, stages[0].words
	run.Fails = len(words) > 0 && words[0] == "not"
	if run.Fails {
		words = words[1:]
	}
	if len(words) == 0 || !compiler.MatchString(words[0]) {
		return nil, errors.New("a RUN line starts with 'minillc' or 'llc', or with 'not' and one of those")
	}
	flags, args, err := parseFlags(words[1:])
	switch {
	case err != nil:
		return nil, err
	case flags.Input == path && stages[0].input == "":
		run.inputName = filepath.Base(path)
	case flags.Input == "-" && stages[0].input == path:
		run.inputName = "<stdin>"
	default:
		return nil, errors.New("the input must be given once, as '%s' or '< %s'")
	}
	run.Name = flags.name(args)
	if run.options, err = flags.options(filepath.Dir(path)); err != nil || len(stages) == 1 {
		return run, err
	}
	next := stages[1]
	if len(stages) > 2 || len(next.words) == 0 || !fileChecker.MatchString(next.words[0]) || next.input != "" {
		return nil, errors.New("the output can be piped only into one FileCheck")
	}
	run.fileChecks = []fileCheck{{line: line, args: next.words[1:], seesMessages: stages[0].joinsOutputs,
		seesAssembly: flags.Output == "-"}}
	return run, nil
}

// parseFlags also returns the flags as llcflags.Set.Given has them.
func parseFlags(words []string) (flags runFlags, given []string, err error) {
	set := flags.newSet()
	inputs, err := set.Parse(words)
	if errors.Is(err, llcflags.ErrUnknownFlag) {
		err = fmt.Errorf("%w (a RUN line takes the flags of minillc that decide the code)", err)
	} else if err == nil && len(inputs) > 1 {
		err = fmt.Errorf("unexpected argument %s", inputs[1])
	}
	flags.Input = append(inputs, "-")[0]
	return flags, set.Given, err
}

// options are the same for lines that must give the same output, wherever the folder is.
func (f runFlags) options(folder string) (driver.Options, error) {
	if f.Rules != "" && !filepath.IsAbs(f.Rules) {
		f.Rules = filepath.Join(folder, f.Rules)
	}
	if f.Rules != "" {
		if _, err := files.ReadRegular(f.Rules); err != nil {
			return driver.Options{}, err
		}
	}
	if f.Filetype != "" && f.Filetype != "asm" {
		return driver.Options{}, fmt.Errorf("-filetype=%s is not supported: a golden file is text", f.Filetype)
	}
	options, err := f.Options()
	options.Verify, options.Threads, options.Rules.File = true, 0, filepath.Base(options.Rules.File)
	options.Inspect.StopAfter = f.StopAfter
	return options, err
}

// namingFlags are those that a run's name spells out, in this order. Released folders depend on it.
var namingFlags = []string{
	"amdhsa-code-object-version", "combine-limit", "denormal-fp-math", "denormal-fp-math-f32", "disable-rule",
	"fp-contract", "nvptx-cuda-atomics", "nvptx-prec-divf32", "nvptx-prec-sqrtf32", "nvptx-short-ptr", "rules",
	"stop-after",
}

func (f *runFlags) name(args []string) string {
	name := cmp.Or(f.Mcpu, f.March, f.Mtriple, "default") + strings.Join(f.Mattr, "")
	if f.OptLevel != "2" {
		name += "-O" + f.OptLevel
	}
	for _, flag := range namingFlags {
		for _, arg := range args {
			switch given, _, _ := strings.Cut(arg, "="); {
			case given != flag:
			case flag == "rules":
				name += "-rules=" + strings.TrimSuffix(filepath.Base(f.Rules), ".rules")
			default:
				name += "-" + arg
			}
		}
	}
	return unportable.ReplaceAllString(name, "_")
}
