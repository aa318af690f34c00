package golden

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"minillc/internal/driver"
	"minillc/internal/llcflags"
)

const uncheckedKeyword = "UNCHECKED"

var directive = regexp.MustCompile(`^\s*;+\s*(RUN|` + uncheckedKeyword + `):(.*)`)

// Run is one RUN line.
type Run struct {
	// Name is the processor and the other flags, as in gfx900 or sm_70+ptx80-O0. It is unique in the file.
	Name string
	// Fails is set by "not": the input is to be refused.
	Fails bool

	file      *File
	inputName string
	options   driver.Options
}

// flags are those of minillc that a RUN line may have.
type flags struct {
	Input                string `arg:"" optional:"" default:"%s" enum:"%s,-"`
	Output               string `short:"o" default:"-" enum:"-"`
	Mtriple, March, Mcpu string
	Mattr                []string
	OptLevel             string `short:"O" enum:"0,1,2,3" default:"2"`
	VerifyMachineinstrs  bool
}

func (r *Run) path(suffix string) string {
	return strings.TrimSuffix(r.file.Path, ".ll") + "." + r.Name + suffix
}

func readFile(path string) (*File, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file := &File{Path: path, Text: string(text)}
	for i, line := range strings.Split(file.Text, "\n") {
		switch match := directive.FindStringSubmatch(line); {
		case match == nil:
		case match[1] == uncheckedKeyword:
			file.unchecked = strings.TrimSpace(match[2])
		default:
			if err := file.addRun(match[2]); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
		}
	}
	if len(file.Runs) == 0 {
		return nil, fmt.Errorf("%s has no RUN line", path)
	}
	return file, nil
}

func (f *File) addRun(command string) error {
	run := &Run{file: f, inputName: filepath.Base(f.Path)}
	command, run.Fails = strings.CutPrefix(strings.TrimSpace(command), "not ")
	words := strings.Fields(command)
	if len(words) == 0 || words[0] != "minillc" {
		return errors.New("a RUN line starts with 'minillc' or 'not minillc'")
	}
	if i := slices.Index(words, "<"); i >= 0 && i+1 < len(words) && words[i+1] == "%s" {
		words, run.inputName = slices.Delete(words, i, i+2), "<stdin>"
	}
	var given flags
	parser := kong.Must(&given, kong.NoDefaultHelp())
	if _, err := parser.Parse(llcflags.Normalize(parser, words[1:])); err != nil {
		return err
	}
	run.Name, run.options = given.name(), driver.Options{
		Triple: cmp.Or(given.March, given.Mtriple), CPU: given.Mcpu, Features: given.Mattr,
		NoOptimize: given.OptLevel == "0", Verify: true,
	}
	if slices.ContainsFunc(f.Runs, func(other *Run) bool { return other.Name == run.Name }) {
		return fmt.Errorf("an earlier RUN line is named %s too", run.Name)
	}
	f.Runs = append(f.Runs, run)
	return nil
}

func (f *flags) name() string {
	name := cmp.Or(f.Mcpu, f.March, f.Mtriple, "default") + strings.Join(f.Mattr, "")
	if f.OptLevel != "2" {
		name += "-O" + f.OptLevel
	}
	return name
}
