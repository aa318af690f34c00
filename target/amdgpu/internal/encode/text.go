package encode

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
)

// namedLabel is one that a user's assembly defines or mentions.
type namedLabel struct {
	obj.Label
	number         int
	isBranchTarget bool
}

var (
	comment     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)/\*.*?\*/|(;|//)[^\n]*`) })
	labelPrefix = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([\w.$]+):\s*`) })
)

// Text assembles what a user wrote. Its labels are shared with the other texts of the function.
func (e *Encoder) Text(text string) error {
	for line := range strings.Lines(comment().ReplaceAllString(text, "")) {
		line = strings.TrimSpace(line)
		if err := e.statement(line); err != nil {
			return fmt.Errorf("cannot assemble '%s': %w", line, err)
		}
	}
	return nil
}

func (e *Encoder) statement(line string) error {
	if label := labelPrefix().FindStringSubmatch(line); label != nil {
		if err := e.define(label[1]); err != nil {
			return err
		}
		return e.statement(line[len(label[0]):])
	}
	switch {
	case line == "":
		return nil
	case line[0] == '.':
		return e.directive(strings.Fields(strings.ReplaceAll(line, ",", " ")))
	case len(e.code.Bytes)%4 != 0:
		return errors.New("an instruction must start at a multiple of four bytes")
	case strings.HasPrefix(line, "v_dual_"):
		return e.pair(line)
	}
	in, err := e.parse(line)
	if err == nil {
		e.Instruction(&in)
	}
	return err
}

func (e *Encoder) labelNamed(name string) *namedLabel {
	if e.named[name] == nil {
		if e.named == nil {
			e.named = map[string]*namedLabel{}
		}
		e.named[name] = &namedLabel{Label: obj.Label{Symbol: obj.Symbol{Name: name}}, number: len(e.labels)}
		e.labels = append(e.labels, unplaced)
	}
	return e.named[name]
}

// A label that is a number may be defined many times. "1b" names the last so far, and "1f" the next.

func (e *Encoder) define(name string) error {
	if _, err := strconv.Atoi(name); err == nil {
		next := e.labelNamed(name + "f")
		delete(e.named, name+"f")
		e.named[name+"b"] = next
		e.Label(next.number)
		return nil
	}
	label := e.labelNamed(name)
	if e.labels[label.number] != unplaced {
		return fmt.Errorf("the label %s is already defined", name)
	}
	e.Label(label.number)
	return nil
}

// finishNamedLabels makes them symbols.
func (e *Encoder) finishNamedLabels() error {
	for _, name := range slices.Sorted(maps.Keys(e.named)) {
		label := e.named[name]
		label.Offset, label.IsDefined = uint64(max(e.labels[label.number], 0)), e.labels[label.number] != unplaced
		if label.isBranchTarget && !label.IsDefined {
			return fmt.Errorf("the assembly branches to %s, which it does not define", name)
		}
		if name[0] < '0' || name[0] > '9' {
			e.code.Labels = append(e.code.Labels, label.Label)
		}
	}
	return nil
}

var dataSizes = map[string]int{".byte": 1, ".short": 2, ".long": 4, ".int": 4, ".quad": 8}

func (e *Encoder) directive(words []string) error {
	switch name, operands := words[0], words[1:]; {
	case name == ".text" && len(operands) == 0:
	case dataSizes[name] != 0:
		for _, word := range operands {
			value, err := parseInteger(word, 8*dataSizes[name])
			if err != nil {
				return err
			}
			e.code.Bytes = append(e.code.Bytes,
				binary.LittleEndian.AppendUint64(nil, uint64(value))[:dataSizes[name]]...)
		}
	case (name == ".space" || name == ".zero") && len(operands) == 1:
		count, err := strconv.ParseUint(operands[0], 0, 20)
		if err != nil {
			return errors.New("the size must be below a mebibyte")
		}
		e.code.Bytes = append(e.code.Bytes, make([]byte, count)...)
	case name == ".p2align" && len(operands) == 1:
		power, err := strconv.ParseUint(operands[0], 0, 4)
		if err != nil {
			return errors.New("the power must be from 0 to 15")
		}
		e.Align(1 << power)
	case len(operands) > 0 && obj.IsIdentifier(operands[0]):
		return e.describeSymbol(name, e.labelNamed(operands[0]), strings.Join(operands[1:], ""))
	default:
		return errors.New("this directive is not supported")
	}
	return nil
}

func (e *Encoder) describeSymbol(directive string, label *namedLabel, value string) error {
	switch directive + value {
	case ".globl", ".global":
		label.Binding = obj.Global
	case ".weak":
		label.Binding = obj.Weak
	case ".hidden":
		label.Visibility = ir.Hidden
	case ".protected":
		label.Visibility = ir.Protected
	case ".type@function":
		label.Type = elf.STT_FUNC
	case ".type@object":
		label.Type = elf.STT_OBJECT
	default:
		end, isSize := strings.CutSuffix(value, "-"+label.Name)
		size, isKnown := e.offsetOf(end)
		start, isDefined := e.offsetOf(label.Name)
		if directive != ".size" || !isSize || !isKnown || !isDefined {
			return errors.New("this directive is not supported")
		}
		label.Size = uint64(size - start)
	}
	return nil
}

// offsetOf returns where a label is, if it has been passed. A dot is the present place.
func (e *Encoder) offsetOf(name string) (offset int, isKnown bool) {
	if name == "." {
		return len(e.code.Bytes), true
	}
	offset = e.labels[e.labelNamed(name).number]
	return offset, offset != unplaced
}

// parseInteger takes the signed and the unsigned range of a width, and gives the value with its sign.
func parseInteger(word string, width int) (int64, error) {
	if value, err := strconv.ParseInt(word, 0, width); err == nil {
		return value, nil
	}
	value, err := strconv.ParseUint(word, 0, width)
	if err != nil {
		return 0, fmt.Errorf("%s is not a number of %d bits", word, width)
	}
	return int64(value), nil
}
