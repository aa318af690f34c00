package test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up. Each entry stands for its sub-packages too, unless
// they have their own, and may import only from the rows above it in this table.
var layers = [][]string{
	{"internal/grow", "internal/version"},
	{"internal/cfg"},
	{"internal/llcflags", "internal/linediff", "internal/sim", "internal/gen", "internal/ir"},
	{"internal/ir/interp", "internal/routines", "internal/mir", "internal/dag", "internal/asm", "internal/simhost"},
	{"internal/rule", "internal/regalloc", "internal/check"},
	{"internal/target", "internal/isel", "internal/rulecheck"},
	{"internal/lower"},
	{"internal/cost"},
	{"internal/combine", "internal/opt", "internal/slp"},
	{"internal/pipeline"},
	{"internal/explain"},
	{"internal/target/amdgpu", "internal/target/nvptx"},
	{"internal/driver"},
	{".", "internal/simcli", "internal/golden"},
	{"cmd", "internal/dist", "examples", "test"},
}

// judges must not share the compiler's mistakes, so they are held to less than the layers allow.
var judges = map[string][]string{
	"internal/sim":       {},
	"internal/simhost":   {"internal/sim"},
	"internal/ir/interp": {"internal/ir", "internal/sim"},
	"internal/check":     {"internal/ir", "internal/ir/interp", "internal/sim"},
}

// place finds the entry that stands for a package. Its row is -1 if there is none.
func place(pkg string) (entry string, row int) {
	row = -1
	for i, layer := range layers {
		for _, candidate := range layer {
			if strings.HasPrefix(pkg+"/", candidate+"/") && len(candidate) > len(entry) {
				entry, row = candidate, i
			}
		}
	}
	return entry, row
}

func mayImport(importer, imported string) bool {
	from, fromRow := place(importer)
	to, toRow := place(imported)
	if from == to {
		return true
	}
	if allowed, isJudge := judges[from]; isJudge {
		return slices.Contains(allowed, to)
	}
	// Nor does the compiler borrow from its judges.
	_, compilerRow := place("internal/driver")
	_, ofJudge := judges[to]
	return toRow < fromRow && (!ofJudge || fromRow > compilerRow)
}

// inModule gives a package's folder, if it is one of this module's.
func inModule(importPath string) (string, bool) {
	if importPath == "minillc" {
		return ".", true
	}
	return strings.CutPrefix(importPath, "minillc/")
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "minillc/...").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer, _ := inModule(paths[0])
		if _, row := place(importer); row < 0 {
			t.Errorf("%s has no place in the table of layers", importer)
			continue
		}
		for _, path := range paths[1:] {
			if imported, ours := inModule(path); ours && !mayImport(importer, imported) || path == "C" {
				t.Errorf("%s may not import %s", importer, path)
			}
		}
	}
}

func TestLayersForbid(t *testing.T) {
	for _, pair := range [][2]string{
		{"internal/lower", "internal/target/nvptx"}, {"internal/target", "internal/target/amdgpu/gcn"}, {"internal/pipeline", "internal/target/amdgpu"},
		{"internal/target/amdgpu/hsa", "internal/target/nvptx"}, {"internal/target/nvptx", "internal/target/amdgpu/gcn"},
		{"internal/sim/gcn", "internal/target/amdgpu/gcn"}, {"internal/sim/ptx", "internal/ir"},
		{"internal/check", "internal/dag"}, {"internal/dag", "internal/sim/fp"}, {"internal/driver", "internal/simhost"},
	} {
		if mayImport(pair[0], pair[1]) {
			t.Errorf("the layers let %s import %s", pair[0], pair[1])
		}
	}
}
