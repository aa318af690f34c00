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
	{"internal/core/grow", "internal/core/inlineasm", "internal/tool/version"},
	{"internal/core/cfg"},
	{"internal/tool/llcflags", "internal/tool/linediff", "internal/judge/sim", "internal/judge/gen", "internal/core/ir"},
	{"internal/core/mem"},
	{"internal/tool/files", "internal/judge/interp", "internal/core/routines", "internal/core/mir", "dag", "internal/core/obj", "internal/judge/simhost"},
	{"asm", "internal/core/rule", "internal/core/regalloc", "internal/judge/check"},
	{"internal/core/target", "isel", "internal/judge/rulecheck"},
	{"lower"},
	{"internal/core/cost"},
	{"combine", "internal/core/opt", "internal/core/prepare", "internal/core/slp"},
	{"internal/core/pipeline"},
	{"internal/tool/explain"},
	{"target/amdgpu", "target/nvptx"},
	{"internal/tool/driver"},
	{".", "internal/tool/simcli", "internal/tool/golden"},
	{"internal/tool/playground"},
	{"cmd", "internal/tool/dist", "examples", "test"},
}

// judges must not share the compiler's mistakes, so they are held to less than the layers allow.
var judges = map[string][]string{
	"internal/judge/sim":     {},
	"internal/judge/simhost": {"internal/judge/sim"},
	"internal/judge/interp":  {"internal/core/ir", "internal/judge/sim"},
	"internal/judge/check":   {"internal/core/ir", "internal/judge/interp", "internal/judge/sim"},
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
	_, compilerRow := place("internal/tool/driver")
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
		{"lower", "target/nvptx"}, {"internal/core/target", "target/amdgpu/internal/gcn"}, {"internal/core/pipeline", "target/amdgpu"},
		{"target/amdgpu/internal/hsa", "target/nvptx"}, {"target/nvptx", "target/amdgpu/internal/gcn"},
		{"internal/judge/sim/gcn", "target/amdgpu/internal/gcn"}, {"internal/judge/sim/ptx", "internal/core/ir"},
		{"internal/judge/check", "dag"}, {"dag", "internal/judge/sim/fp"}, {"internal/tool/driver", "internal/judge/simhost"},
	} {
		if mayImport(pair[0], pair[1]) {
			t.Errorf("the layers let %s import %s", pair[0], pair[1])
		}
	}
}
