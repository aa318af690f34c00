package test

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc/internal/tool/linediff"
)

// testAPI lists all that other programs can name: the exported Go names outside internal, and the commands'
// flags, passes and rules. api/current.txt must say the same, and nothing in the file of a release may be gone.
func (c commands) testAPI(t *testing.T) {
	var names []string
	for _, folder := range []string{".", "dag", "lower", "combine", "isel", "asm", "target/amdgpu", "target/nvptx"} {
		names = append(names, exportedNames(t, folder)...)
	}
	list := func(kind, pattern, line string) {
		output, _ := c.run(t, "", "", line)
		matches := regexp.MustCompile(pattern).FindAllStringSubmatch(output, -1)
		if matches == nil {
			t.Fatalf("%s lists nothing: %s", line, output)
		}
		for _, match := range matches {
			names = append(names, kind+" "+match[1])
		}
	}
	for _, command := range []string{"minillc", "minisim", "minigolden"} {
		list("flag "+command, `(?m)^  (-[\w-]{2,})`, command+" -help")
	}
	for _, cpu := range []string{"gfx700", "gfx900", "gfx1100", "sm_30", "sm_90"} {
		list("pass "+cpu[:2], `(?m)^[ *] (\S+)`, "minillc -list-passes -mcpu="+cpu)
		list("rule", `(?m)^combine +(\S+)`, "minillc -list-rules -mcpu="+cpu) // flags take only the combines
	}
	slices.Sort(names)
	names = slices.Compact(names)
	listing := strings.Join(names, "\n") + "\n"
	if *update {
		if err := os.WriteFile("api/current.txt", []byte(listing), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if stored := readText(t, "api/current.txt"); stored != listing {
		t.Errorf("the API has changed; 'make update-golden' stores it (- stored, + now):\n%s", linediff.Diff(stored, listing))
	}
	for line := range strings.Lines(readText(t, "api/0438a86.txt")) {
		if _, found := slices.BinarySearch(names, strings.TrimSpace(line)); !found {
			t.Errorf("release 0438a86 had %s", line)
		}
	}
}

// exportedNames gives a line to each exported name of a package, with its type if it is a function or a field.
func exportedNames(t *testing.T, folder string) (lines []string) {
	paths, _ := filepath.Glob(filepath.Join("..", folder, "*.go"))
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		add := func(name string) { lines = append(lines, "go "+file.Name.Name+"."+name) }
		var owner string
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				name := node.Name.Name
				if node.Recv != nil {
					name = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "." + name
				}
				if ast.IsExported(name) {
					add(name + " " + typeOfFunction(node.Type))
				}
				return false
			case *ast.ValueSpec:
				for _, name := range node.Names {
					add(name.Name)
				}
				return false
			case *ast.TypeSpec:
				owner = node.Name.Name
				add(owner)
			case *ast.Field:
				for _, name := range node.Names {
					add(owner + "." + name.Name + " " + types.ExprString(node.Type))
				}
				return false
			case *ast.FuncType:
				return false
			}
			return true
		})
	}
	return lines
}

// typeOfFunction leaves out the names of the parameters, which may change.
func typeOfFunction(function *ast.FuncType) string {
	spell := func(list *ast.FieldList) string {
		var all []string
		for _, field := range cmp.Or(list, &ast.FieldList{}).List {
			all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
		}
		return "(" + strings.Join(all, ", ") + ")"
	}
	return spell(function.Params) + " " + spell(function.Results)
}
