package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// row is one instruction. Its strings are Go source, except for the names of instructions.
type row struct {
	name, twin, rate, needs                    string
	passes, opcodes, wave64Opcodes, dualOpcode string
	payload, withConstant                      string
	action                                     string // see gcn.Action
	bytes                                      int    // that the action moves
	format                                     encoding
	on, short                                  uint16
	defs, sources, traits, spellings           []string
}

// encoding is what the rows of one format share.
type encoding struct {
	constant              string
	defClass, sourceClass string
	address, scalarBase   string // the sources before and after a row's own
	needs, payload        string
	short                 bool
}

var formats = map[string]encoding{
	"pseudo":  {constant: "Pseudo"},
	"sop":     {constant: "SOP", defClass: "r", sourceClass: "s"},
	"sopk":    {constant: "SOPK", defClass: "r"},
	"sopp":    {constant: "SOPP"},
	"smem":    {constant: "SMEM", payload: "ByteOffset", defClass: "r"},
	"vop1":    {constant: "VOP1", defClass: "v", short: true},
	"vop2":    {constant: "VOP2", defClass: "v", short: true},
	"vopc":    {constant: "VOPC", defClass: "v", short: true},
	"vop3":    {constant: "VOP3", defClass: "v"},
	"vop3p":   {constant: "VOP3P", defClass: "v"},
	"ds":      {constant: "DS", payload: "ByteOffset", defClass: "v", sourceClass: "v", address: "b32"},
	"flat":    {constant: "Flat", payload: "ByteOffset", defClass: "v", sourceClass: "v", address: "b64"},
	"global":  {constant: "Global", payload: "ByteOffset", defClass: "v", sourceClass: "v", address: "b64", scalarBase: "b64:r?", needs: "GlobalInsts"},
	"scratch": {constant: "Scratch", payload: "ByteOffset", defClass: "v", sourceClass: "v", address: "b32?", scalarBase: "b32:r?", needs: "FlatScratchInsts"},
	"buffer":  {constant: "Buffer", payload: "ByteOffset", defClass: "v", sourceClass: "v", address: "b32?", scalarBase: "b32:s? b128:r"},
	"cache":   {constant: "Cache"},
}

var types = map[string]string{
	"b16": "B16", "f16": "F16", "pkb16": "PackedB16", "pkf16": "PackedF16", "b32": "B32", "f32": "F32",
	"b64": "B64", "f64": "F64", "b96": "B96", "b128": "B128", "b256": "B256", "b512": "B512",
	"b1024": "B1024", "pkf32": "PackedF32", "tile": "Tile", "halftile": "HalfTile", "bytetile": "ByteTile",
	"array": "Array",
	"mask":  "Mask", "label": "Target", "hwreg": "HardwareField", "message": "Message",
}

var classes = map[string]string{"": "Any", "v": "VGPR", "s": "NotVGPR", "r": "SGPR", "k": "Encoded"}

func parse(text string) ([]row, error) {
	var rows []row
	var sectionFormats, sectionAttributes []string
	for number, line := range strings.Split(text, "\n") {
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			words := strings.Fields(strings.Trim(line, "[]"))
			n := 0
			for n < len(words) && formats[words[n]].constant != "" {
				n++
			}
			sectionFormats, sectionAttributes = words[:n], words[n:]
		default:
			head, attributes, _ := strings.Cut(line, ";")
			pattern, operands, _ := strings.Cut(head, " ")
			for _, format := range sectionFormats {
				for choice, names := range expand(strings.Replace(pattern, "*", format, 1)) {
					own := slices.Concat(sectionAttributes, choose(strings.Fields(attributes), choice))
					r, err := parseRow(names, formats[format], operands, own)
					if err != nil {
						return nil, fmt.Errorf("instructions.txt:%d: %w", number+1, err)
					}
					rows = append(rows, r)
				}
			}
		}
	}
	return rows, nil
}

// choose settles the attributes with a list in braces, which has a value for each name of the row in turn.
func choose(attributes []string, choice int) []string {
	for i, attribute := range attributes {
		variants := expand(attribute)
		attributes[i] = variants[choice%len(variants)][0]
	}
	return attributes
}

// expand returns the gfx9 and gfx11 names that a pattern with braces stands for.
func expand(pattern string) [][2]string {
	prefix, rest, found := strings.Cut(pattern, "{")
	if !found {
		return [][2]string{{pattern, pattern}}
	}
	choices, suffix, _ := strings.Cut(rest, "}")
	var names [][2]string
	for choice := range strings.SplitSeq(choices, ",") {
		older, newer, renamed := strings.Cut(choice, "/")
		if !renamed {
			newer = older
		}
		for _, tail := range expand(suffix) {
			names = append(names, [2]string{prefix + older + tail[0], prefix + newer + tail[1]})
		}
	}
	return names
}

func parseRow(names [2]string, format encoding, operands string, attributes []string) (r row, err error) {
	r = row{name: names[0], format: format, needs: format.needs, payload: format.payload, on: families("7+")}
	defs, sources, _ := strings.Cut(operands, "=")
	if r.defs, err = slots(defs, format.defClass); err != nil {
		return r, err
	}
	if slices.Contains(attributes, "Tied") { // the tied source stays last
		sources = format.scalarBase + " " + sources
	} else {
		sources += " " + format.scalarBase
	}
	if r.sources, err = slots(format.address+" "+sources, format.sourceClass); err != nil {
		return r, err
	}
	r.bytes = dataBytes(operands)
	if format.short {
		r.short = r.on
	}
	if names[1] != names[0] {
		attributes = append(attributes, "11+="+names[1])
	}
	for _, attribute := range attributes {
		if err := r.apply(attribute); err != nil {
			return r, err
		}
	}
	return r, nil
}

func (r *row) apply(attribute string) (err error) {
	switch key, value, _ := strings.Cut(attribute, "="); {
	case key == "on":
		r.on &= families(value)
	case key == "short":
		r.short = families(value)
	case key == "needs":
		r.needs = value
	case key == "payload":
		r.payload = value
	case key == "constant":
		r.withConstant = strings.Replace(r.name, "s_cmp_", value, 1)
	case key == "does":
		r.action = value
	case key == "bytes":
		r.bytes, err = strconv.Atoi(value)
	case key == "passes":
		r.passes = value
	case key == "twin":
		r.twin = value
	case key == "commutes":
		r.twin = r.name
	case key == "mirrors":
		r.twin = strings.NewReplacer("lt_", "gt_", "gt_", "lt_", "le_", "ge_", "ge_", "le_").Replace(r.name)
	case key == "half" || key == "quarter" || key == "double":
		r.rate = identifier(key) + "Rate"
	case unicode.IsUpper(rune(key[0])):
		r.traits = append(r.traits, key)
	case families(key) != 0:
		name, swapped := strings.CutPrefix(value, "~")
		if old, new, isEdit := strings.Cut(name, ">"); isEdit {
			name = strings.Replace(r.name, old, new, 1)
		}
		r.spellings = append(r.spellings, fmt.Sprintf("{%#x, %t, %q}", families(key), swapped, name))
	default:
		return fmt.Errorf("unknown attribute %q", attribute)
	}
	return err
}

func slots(operands, defaultClass string) ([]string, error) {
	var literals []string
	for word := range strings.FieldsSeq(operands) {
		word, optional := strings.CutSuffix(word, "?")
		typ, class, explicit := strings.Cut(word, ":")
		if !explicit {
			class = defaultClass
		}
		if typ == "mask" && class == "v" {
			class = "r"
		}
		if types[typ] == "" || classes[class] == "" {
			return nil, fmt.Errorf("unknown operand %q", word)
		}
		literals = append(literals, fmt.Sprintf("{%s, %s, %t}", types[typ], classes[class], optional))
	}
	return literals, nil
}

// dataBytes returns the size of a row's first operand, which for an access is its data.
func dataBytes(operands string) int {
	var bits int
	fmt.Sscanf(strings.TrimLeft(operands, " ="), "b%d", &bits)
	return bits / 8
}

// familyNames are in the order of gcn.Family.
var familyNames = []string{"7", "900", "90a", "942", "10", "11", "12"}

// families turns "7,10+" or "9-10" into a set with one bit for each family, or 0 if it is malformed.
func families(text string) (set uint16) {
	toLatest := "-" + familyNames[len(familyNames)-1]
	for part := range strings.SplitSeq(strings.ReplaceAll(text, "+", toLatest), ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		// A bare 9 stands for all three of its kinds.
		if from == "9" {
			from = "900"
		}
		if to == "9" {
			to = "942"
		}
		first, last := slices.Index(familyNames, from), slices.Index(familyNames, to)
		if first < 0 || last < 0 {
			return 0
		}
		for family := first; family <= last; family++ {
			set |= 1 << family
		}
	}
	return set
}

// addOpcodes gives each row its line of opcodes.txt.
func addOpcodes(rows []row, text string) error {
	columns := map[string][]string{}
	for line := range strings.Lines(text) {
		if words := strings.Fields(strings.ReplaceAll(line, "-", "0")); len(words) > len(familyNames) {
			columns[words[0]] = words[1:]
		}
	}
	for i := range rows {
		r, numbers := &rows[i], columns[rows[i].name]
		if r.format.constant == "Pseudo" {
			continue
		}
		if numbers == nil {
			return fmt.Errorf("opcodes.txt has no line for %s", r.name)
		}
		for family, cell := range numbers[:len(familyNames)] {
			usual, inWave64, differs := strings.Cut(cell, "/")
			r.opcodes += usual + ", "
			if differs {
				r.wave64Opcodes += fmt.Sprintf("%d: %s, ", family, inWave64)
			}
		}
		r.dualOpcode = strings.Join(numbers[len(familyNames):], "")
	}
	return nil
}
