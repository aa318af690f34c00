package minillc_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"
)

// Another module cannot name an internal type, and one that showed would become a promise.
func TestTheAPINamesNoInternalPackage(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	checked := 0
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		internal := map[string]bool{}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); strings.Contains(imported, "/internal/") {
				internal[filepath.Base(imported)] = true
			}
		}
		ast.FileExports(file)
		ast.Inspect(file, func(node ast.Node) bool {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if checked++; internal[fmt.Sprint(selector.X)] {
					t.Errorf("%s: %s.%s is in the API", positions.Position(node.Pos()), selector.X, selector.Sel)
				}
			}
			_, isBody := node.(*ast.BlockStmt)
			return !isBody
		})
	}
	if checked == 0 {
		t.Error("no declaration was seen")
	}
}
