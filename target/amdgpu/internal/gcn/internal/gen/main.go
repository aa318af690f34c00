// Command gen reads instructions.txt and opcodes.txt and writes instructions_gen.go, so that the table is
// constant data and costs nothing at start-up. The text file describes its own syntax.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	text, err := os.ReadFile("instructions.txt")
	if err != nil {
		log.Fatal(err)
	}
	opcodes, err := os.ReadFile("opcodes.txt")
	if err != nil {
		log.Fatal(err)
	}
	source, err := generate(string(text), string(opcodes))
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("instructions_gen.go", source, 0o644); err != nil {
		log.Fatal(err)
	}
}

func generate(text, opcodes string) ([]byte, error) {
	rows, err := parse(text)
	if err == nil {
		err = addOpcodes(rows, opcodes)
	}
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	out.WriteString("// Code generated from instructions.txt by internal/gen. DO NOT EDIT.\n\n")
	out.WriteString("package gcn\n\nimport \"minillc/internal/core/mir\"\n\n")
	out.WriteString("// The instructions, named after their gfx9 mnemonics.\nconst (\n")
	for i, r := range rows {
		out.WriteString(identifier(r.name))
		if i == 0 {
			out.WriteString(" mir.Op = mir.FirstTarget + iota")
		}
		out.WriteByte('\n')
	}
	out.WriteString("// NumOps is one more than the last instruction.\nNumOps\n)\n\n")

	out.WriteString("var table = [NumOps]Info{\n")
	for _, name := range []string{"entry", "move", "swap", "spill", "reload"} {
		fmt.Fprintf(&out, "mir.%s: {Name: %q},\n", identifier(name), name)
	}
	for _, r := range rows {
		fmt.Fprintf(&out, "%s: {Name: %q, Format: %s, on: %#x", identifier(r.name), r.name, r.format.constant, r.on)
		field := func(present bool, name string, value any) {
			if present {
				fmt.Fprintf(&out, ", %s: %v", name, value)
			}
		}
		field(len(r.defs) > 0, "Defs", "[]Slot{"+strings.Join(r.defs, ", ")+"}")
		field(len(r.sources) > 0, "Sources", "[]Slot{"+strings.Join(r.sources, ", ")+"}")
		field(len(r.traits) > 0, "Traits", strings.Join(r.traits, "|"))
		field(r.rate != "", "Rate", r.rate)
		field(r.twin != "", "twin", identifier(r.twin))
		field(r.payload != "", "Payload", "mir.PayloadKind("+r.payload+")")
		field(r.withConstant != "", "WithConstant", identifier(r.withConstant))
		field(r.short != 0, "short", fmt.Sprintf("%#x", r.short))
		field(r.passes != "", "passes", r.passes)
		field(r.needs != "", "needs", r.needs)
		field(len(r.spellings) > 0, "spellings", "[]spelling{"+strings.Join(r.spellings, ", ")+"}")
		field(r.opcodes != "", "opcodes", "[NumFamilies]uint16{"+r.opcodes+"}")
		field(r.wave64Opcodes != "", "wave64Opcodes", "[NumFamilies]uint8{"+r.wave64Opcodes+"}")
		field(r.dualOpcode != "", "DualOpcode", r.dualOpcode)
		out.WriteString("},\n")
	}
	out.WriteString("}\n\n")
	writeAccesses(&out, rows)
	out.WriteString("// byName lists the instructions in the order of their names.\nvar byName = [...]mir.Op{")
	slices.SortFunc(rows, func(a, b row) int { return strings.Compare(a.name, b.name) })
	for i, r := range rows {
		if i%8 == 0 {
			out.WriteByte('\n')
		}
		out.WriteString(identifier(r.name) + ", ")
	}
	out.WriteString("\n}\n")
	return format.Source(out.Bytes())
}

func writeAccesses(out *bytes.Buffer, rows []row) {
	byAction := map[string]string{}
	for _, r := range rows {
		if r.action != "" {
			byAction[r.action] += fmt.Sprintf("{%s, %d, %s},\n", r.format.constant, r.bytes, identifier(r.name))
		}
	}
	out.WriteString("// accessRows lists the instructions that do each action.\nvar accessRows = [numActions][]accessRow{\n")
	for _, action := range slices.Sorted(maps.Keys(byAction)) {
		fmt.Fprintf(out, "%s: {\n%s},\n", action, byAction[action])
	}
	out.WriteString("}\n\n")
}

// identifier turns v_add_u32 into VAddU32.
func identifier(name string) string {
	var id strings.Builder
	for word := range strings.SplitSeq(strings.Replace(name, "saveexec_mask", "saveexec", 1), "_") {
		if word != "" {
			id.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return id.String()
}
