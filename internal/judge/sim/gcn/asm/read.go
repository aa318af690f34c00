package asm

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
)

// largestObject keeps a mistyped size from exhausting the host's memory.
const largestObject = 1 << 30

type sectionKind uint8

const (
	codeSection sectionKind = iota
	dataSection
	constantSection
	unloadedSection // debug information and notes
)

// reader is the state of one pass over one file.
type reader struct {
	sim.Position
	*Unit
	section     sectionKind
	sectionName string
	object      *object // the variable that data directives extend
	align       uint64  // what the next variable is aligned to
	kernel      *Kernel // the descriptor being read
	metadata    *strings.Builder
	kernels     []*Kernel
	note        string
	noteAt      sim.Position
}

func (im *Image) read(source sim.Source) error {
	u := &Unit{image: im, symbols: map[string]*symbol{}, binding: map[string]binding{}}
	im.units = append(im.units, u)
	r := &reader{Position: sim.Position{File: source.Name}, Unit: u}
	for line := range strings.Lines(source.Text) {
		r.Line++
		if err := r.line(line); err != nil {
			return r.Fault(sim.Malformed, "%v", err)
		}
	}
	if r.kernel != nil || r.metadata != nil {
		return r.Fault(sim.Malformed, "the file ends inside a kernel descriptor or the metadata")
	}
	r.statement("")
	if err := attachMetadata(r.kernels, r.note); err != nil {
		return r.noteAt.Fault(sim.Malformed, "metadata: %v", err)
	}
	return nil
}

func (r *reader) line(line string) error {
	if r.metadata != nil {
		if strings.TrimSpace(line) == ".end_amdgpu_metadata" {
			r.note, r.metadata = r.metadata.String(), nil
		} else {
			r.metadata.WriteString(line)
		}
		return nil
	}
	line = strings.TrimSpace(stripComment(line))
	for line != "" {
		name, rest := cutSymbol(line)
		rest = strings.TrimSpace(rest)
		switch {
		case name == "":
			return fmt.Errorf("cannot read %q", line)
		case strings.HasPrefix(rest, ":"):
			if err := r.label(name); err != nil {
				return err
			}
			line = strings.TrimSpace(rest[1:])
			continue
		case strings.HasPrefix(rest, "="):
			r.set(name, rest[1:])
		case r.kernel != nil:
			return r.descriptorField(name, rest)
		case name[0] == '.':
			return r.directive(name, rest)
		case r.section != codeSection:
			return fmt.Errorf("instruction %s outside a code section", name)
		default:
			r.statement(line)
		}
		break
	}
	return nil
}

func (r *reader) statement(text string) {
	im := r.image
	s := Statement{Position: r.Position, Text: text, Address: im.codeSize, Unit: r.Unit}
	im.Statements = append(im.Statements, s)
	im.codeSize += s.Size()
}

func (r *reader) set(name, expression string) {
	r.symbols[name] = &symbol{Position: r.Position, unit: r.Unit, expression: expression}
}

func (r *reader) label(name string) error {
	if r.section == unloadedSection {
		return nil
	}
	if first := r.symbols[name]; first != nil {
		return fmt.Errorf("%s is already defined at line %d", name, first.Line)
	}
	s := &symbol{Position: r.Position, unit: r.Unit, statement: len(r.image.Statements)}
	if r.section != codeSection {
		if r.object == nil || len(r.object.data) > 0 {
			r.startObject(name)
		}
		s.object = r.object
	}
	r.symbols[name] = s
	return nil
}

func (r *reader) startObject(name string) {
	r.object = &object{name: name, section: r.sectionName, align: r.align, readOnly: r.section == constantSection}
	r.align = 1
	r.image.objects = append(r.image.objects, r.object)
}

var wordSizes = map[string]int{
	".byte": 1, ".short": 2, ".2byte": 2, ".long": 4, ".int": 4, ".4byte": 4, ".quad": 8, ".8byte": 8,
}

func (r *reader) directive(name, rest string) error {
	args := splitArguments(rest)
	first, _ := cutSymbol(args[0])
	switch name {
	case ".text", ".data", ".bss", ".rodata":
		r.enter(name, "")
	case ".section":
		r.enter(strings.Trim(args[0], `"`), argument(args, 1))
	case ".globl", ".global":
		r.binding[first] = global
	case ".weak":
		r.binding[first] = weak
	case ".local":
		r.binding[first] = local
	case ".set", ".equ":
		if len(args) != 2 {
			return fmt.Errorf("%s takes a name and a value", name)
		}
		r.set(first, args[1])
	case ".comm", ".lcomm":
		return r.common(name == ".comm", first, args)
	case ".size":
		if r.section == codeSection {
			r.statement("")
		}
		r.object = nil
	case ".p2align", ".p2alignl", ".balign", ".align":
		return r.alignTo(strings.HasPrefix(name, ".p2"), args[0])
	case ".amdgcn_target":
		r.Target = first
	case ".amdhsa_kernel":
		r.kernel = &Kernel{Position: r.Position, Name: first, Unit: r.Unit, fields: map[string]field{}}
	case ".amdgpu_metadata":
		r.metadata, r.noteAt = &strings.Builder{}, r.Position
	case ".type", ".hidden", ".protected", ".internal", ".ident", ".file", ".loc", ".addrsig", ".addrsig_sym",
		".no_dead_strip",
		".amdhsa_code_object_version":
	default:
		switch {
		case r.section == unloadedSection, strings.HasPrefix(name, ".cfi_"):
		case r.section == codeSection && (wordSizes[name] != 0 || name == ".fill"):
			r.statement(name + " " + rest) // an error only if it is executed
		default:
			return r.data(name, args)
		}
	}
	return nil
}

func (r *reader) enter(name, flags string) {
	named := func(prefix string) bool { return name == prefix || strings.HasPrefix(name, prefix+".") }
	switch {
	case named(".text"), strings.Contains(flags, "x"):
		r.section = codeSection
	case named(".rodata"), named(".data.rel.ro"):
		r.section = constantSection
	case named(".data"), named(".bss"), strings.Contains(flags, "w"):
		r.section = dataSection
	case strings.Contains(flags, "a"):
		r.section = constantSection
	default:
		r.section = unloadedSection
	}
	r.object, r.sectionName = nil, name
}

// count evaluates a size that is needed before linking.
func (r *reader) count(expression string) (int, error) {
	n, err := r.eval(expression, 0, true)
	if err == nil && (n < 0 || n > largestObject) {
		err = fmt.Errorf("%d is out of range", n)
	}
	return int(n), err
}

func (r *reader) alignTo(logarithm bool, expression string) error {
	n, err := r.count(expression)
	if err != nil {
		return err
	}
	align := uint64(max(n, 1))
	if logarithm {
		align = 1 << min(n, 32)
	}
	switch {
	case r.section == codeSection:
		r.image.codeSize += -r.image.codeSize % min(align, 4096)
	case r.object != nil:
		r.object.data = append(r.object.data, make([]byte, -uint64(len(r.object.data))%min(align, 4096))...)
		fallthrough
	default:
		r.align = align
	}
	return nil
}

func (r *reader) common(shared bool, name string, args []string) error {
	size, err := r.count(argument(args, 1))
	align := 1
	if err == nil && len(args) > 2 {
		align, err = r.count(args[2])
	}
	if err != nil {
		return err
	}
	if _, bound := r.binding[name]; shared && !bound {
		r.binding[name] = weak
	}
	o := &object{name: name, data: make([]byte, size), align: uint64(align)}
	r.image.objects = append(r.image.objects, o)
	r.symbols[name] = &symbol{Position: r.Position, unit: r.Unit, object: o}
	return nil
}

func (r *reader) data(name string, args []string) error {
	if r.object == nil {
		r.startObject("unnamed data")
	}
	o := r.object
	switch name {
	case ".ascii", ".asciz", ".string":
		for _, arg := range args {
			text, err := unquote(arg)
			if err != nil {
				return err
			}
			o.data = append(o.data, text...)
			if name != ".ascii" {
				o.data = append(o.data, 0)
			}
		}
		return nil
	case ".zero", ".space", ".skip":
		return r.fill(args[0], "1", argument(args, 1))
	case ".fill":
		return r.fill(args[0], argument(args, 1), argument(args, 2))
	}
	size := wordSizes[name]
	if size == 0 {
		return fmt.Errorf("unknown directive %s", name)
	}
	for _, arg := range args {
		r.image.fixups = append(r.image.fixups, fixup{r.Position, r.Unit, o, len(o.data), size, arg})
		o.data = append(o.data, make([]byte, size)...)
	}
	return nil
}

func (r *reader) fill(repeat, width, pattern string) error {
	n, err := r.count(repeat)
	size, value := 1, int64(0)
	if err == nil && width != "" {
		size, err = r.count(width)
	}
	if err == nil && pattern != "" {
		value, err = r.eval(pattern, 0, true)
	}
	if err != nil {
		return err
	}
	if n*size > largestObject {
		return errors.New("the variable is too large to simulate")
	}
	data := make([]byte, n*size)
	for i := 0; value != 0 && i < len(data); i++ {
		data[i] = byte(value >> (i % size * 8))
	}
	r.object.data = append(r.object.data, data...)
	return nil
}

// argument is args[i], or "" if it was left out.
func argument(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}

// unquote decodes a string literal, with the assembler's escapes.
func unquote(literal string) ([]byte, error) {
	if len(literal) < 2 || literal[0] != '"' || skipString(literal, 0) != len(literal)-1 {
		return nil, fmt.Errorf("bad string %s", literal)
	}
	var out []byte
	for s := literal[1 : len(literal)-1]; s != ""; {
		if s[0] != '\\' {
			out, s = append(out, s[0]), s[1:]
			continue
		}
		if digits := min(3, len(s)-1-len(strings.TrimLeft(s[1:], "01234567"))); digits > 0 {
			n, _ := strconv.ParseUint(s[1:1+digits], 8, 16)
			out, s = append(out, byte(n)), s[1+digits:]
			continue
		}
		c, _, rest, err := strconv.UnquoteChar(s, '"')
		if err != nil {
			return nil, fmt.Errorf("bad escape in %s", literal)
		}
		out, s = append(out, byte(c)), rest
	}
	return out, nil
}
