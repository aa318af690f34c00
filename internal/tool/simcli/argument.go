package simcli

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/simhost"
)

const maxBufferBytes = 1 << 30

// argument is one ARG of the command line.
type argument struct {
	typ      *scalarType // nil for buf=FILE
	isBuffer bool
	contents []byte   // of a buffer
	values   [][]byte // what is passed: one value for all lanes, or one for each
}

// argumentSyntax matches TYPE=VALUES, TYPE[]=VALUES, TYPE[N], TYPE[N]=VALUE and buf=FILE.
var argumentSyntax = regexp.MustCompile(`(?s)^(buf|[iuf]\d+|bf16)(\[\d*\])?(?:=(.*))?$`)

// parseInputs separates the files from the arguments.
func parseInputs(words []string) (files []string, args []argument, err error) {
	for _, word := range words {
		match := argumentSyntax.FindStringSubmatch(word)
		if match == nil || match[1] == word {
			files = append(files, word)
			continue
		}
		arg, err := parseArgument(match[1], match[2], match[3])
		if err != nil {
			return nil, nil, fmt.Errorf("argument %d (%s): %w", len(args), word, err)
		}
		args = append(args, arg)
	}
	return files, args, nil
}

func parseArgument(typeName, brackets, text string) (argument, error) {
	if typeName == "buf" && brackets == "" {
		contents, err := os.ReadFile(text)
		return argument{isBuffer: true, contents: contents}, err
	}
	typ, err := findType(typeName)
	if err != nil {
		return argument{}, err
	}
	length := strings.Trim(brackets, "[]")
	if length != "" && text == "" {
		text = "0"
	}
	var values [][]byte
	for field := range strings.SplitSeq(text, ",") {
		value, err := typ.parse(strings.TrimSpace(field))
		if err != nil {
			return argument{}, err
		}
		values = append(values, value)
	}
	if brackets == "" {
		return argument{typ: typ, values: values}, nil
	}
	contents := bytes.Join(values, nil)
	if length != "" {
		count, err := strconv.Atoi(length)
		if err != nil || count > maxBufferBytes/typ.size {
			return argument{}, fmt.Errorf("a buffer holds at most %d bytes", maxBufferBytes)
		}
		if count%len(values) != 0 {
			return argument{}, fmt.Errorf("%d values do not fill %d elements evenly", len(values), count)
		}
		contents = bytes.Repeat(contents, count/len(values))
	}
	return argument{typ: typ, isBuffer: true, contents: contents}, nil
}

// place puts a buffer in memory, and makes its address the value passed.
func (a *argument) place(memory *sim.Memory, index int) {
	if a.isBuffer {
		a.values = [][]byte{simhost.Buffer(memory, index, a.contents)}
	}
}

// extent is the size of a grid or a block, written X, X,Y or X,Y,Z.
type extent [3]uint32

func (e *extent) parse(text string) error {
	*e = extent{1, 1, 1}
	for i, field := range strings.Split(text, ",") {
		size, err := strconv.ParseUint(field, 10, 32)
		if err != nil || size == 0 || i >= len(e) {
			return fmt.Errorf("%q is not one to three positive numbers", text)
		}
		e[i] = uint32(size)
	}
	return nil
}
