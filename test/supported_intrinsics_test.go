package test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minillc/internal/core/ir/intrinsic"
)

// uncheckedSignatures are those that the verifier leaves open, as they differ between versions of LLVM.
var uncheckedSignatures = map[string]intrinsic.Signature{
	"var.annotation": "void(ptr, ptr, ptr, i32, ptr)", "ptr.annotation": "ptr(ptr, ptr, ptr, i32, ptr)",
	"pseudoprobe": "void(#i64, #i64, #i32, #i64)", "fake.use": "void(any)", "codeview.annotation": "void(metadata)",
}

func intrinsicFeatures(t *testing.T) (generic, amdgcn, nvvm []feature) {
	for _, row := range slices.SortedFunc(slices.Values(intrinsic.Rows()), func(a, b intrinsic.Row) int { return cmp.Compare(a.Name, b.Name) }) {
		if !strings.HasPrefix(row.Name, "minillc.") { // these are for the routines alone
			kernels := callKernels(row.Signature+uncheckedSignatures[row.Name], row.Name)
			generic = append(generic, feature{row.Name, kernels, row.Kind != intrinsic.ByTarget})
		}
	}
	rows := rowsIn(t, "target/amdgpu/intrinsictable.go", "intrinsicRows")
	for _, row := range slices.SortedFunc(slices.Values(rows), func(a, b [2]string) int { return cmp.Compare(a[0], b[0]) }) {
		if name, isOwn := strings.CutPrefix(row[0], "amdgcn."); isOwn {
			amdgcn = append(amdgcn, feature{name, callKernels(intrinsic.Signature(row[1]), row[0]), true})
		}
	}
	for _, row := range rowsIn(t, "target/nvptx/intrinsictable.go", "intrinsicRows") {
		name, signature := row[0], intrinsic.Signature(row[1])
		kernels := callKernels(signature, expandLists("nvvm."+name)...)
		// These have a row for each type, and take it as a suffix.
		if strings.HasPrefix(name, "fabs") || strings.HasPrefix(name, "ex2.approx") {
			name += "." + row[1][:strings.Index(row[1], "(")]
		}
		nvvm = append(nvvm, feature{name, kernels, true})
	}
	return generic, amdgcn, nvvm
}

// rowsIn lists the name and the signature in each row of a target's table. They are taken from the source, as the targets do not export them.
func rowsIn(t *testing.T, file, declaration string) (rows [][2]string) {
	source, err := parser.ParseFile(token.NewFileSet(), "../"+file, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	add := func(fields ...ast.Expr) {
		var row [2]string
		for i, field := range fields {
			if keyed, ok := field.(*ast.KeyValueExpr); ok {
				field = keyed.Value
			}
			if literal, ok := field.(*ast.BasicLit); ok {
				row[i], _ = strconv.Unquote(literal.Value)
			}
		}
		if row[0] != "" {
			rows = append(rows, row)
		}
	}
	ast.Inspect(source, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			return node.Name.Name == declaration
		case *ast.ValueSpec:
			return node.Names[0].Name == declaration
		case *ast.CompositeLit:
			if node.Type == nil && len(node.Elts) > 1 {
				add(node.Elts[:2]...)
			}
		}
		return true
	})
	if len(rows) == 0 {
		t.Fatalf("%s has no table %s", file, declaration)
	}
	return rows
}

// expandLists makes a name for each choice from the lists in braces.
func expandLists(pattern string) (names []string) {
	before, rest, hasList := strings.Cut(pattern, "{")
	if !hasList {
		return []string{pattern}
	}
	list, after, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(list, ",") {
		names = append(names, expandLists(before+choice+after)...)
	}
	return names
}

var signatureWord = regexp.MustCompile(`\w+`)

// sampleTypes stand for the words of a signature. FLOAT is float or double.
var sampleTypes = map[string]string{
	"I": "i32", "T": "i32", "any": "i32", "int": "i32", "W": "i32", "F": "FLOAT", "float": "FLOAT", "P": "ptr", "p0": "ptr",
	"V": "<2 x i32>", "VI": "<2 x i32>", "vector": "<2 x i32>", "VF": "<2 x FLOAT>",
	"ints": "i32", "floats": "half", "bools": "i1", "ptrs": "<2 x ptr>", "element": "i32",
	"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "v2f16": "<2 x half>", "v2bf16": "<2 x bfloat>",
}

// callKernels gives kernels that call all of the stems: one on float, and one on double if the signature is open.
func callKernels(signature intrinsic.Signature, stems ...string) (kernels []string) {
	types := maps.Clone(sampleTypes)
	if strings.Contains(string(signature), "V") {
		types["bools"] = "<2 x i1>"
	}
	if strings.Contains(string(signature), "VF") {
		types["element"] = "FLOAT"
	}
	pattern, list, _ := strings.Cut(strings.TrimSuffix(string(signature), ")"), "(")
	spell := func(pattern string) string {
		return signatureWord.ReplaceAllStringFunc(strings.ReplaceAll(pattern, " ", ", "), func(word string) string { return cmp.Or(types[word], word) })
	}
	var params, args []string
	for i, word := range strings.Fields(strings.ReplaceAll(list, ",", "")) {
		switch word, isConstant := strings.CutPrefix(word, "#"); {
		case word == "metadata":
			args = append(args, `metadata !"round.tonearest"`)
		case isConstant:
			args = append(args, spell(word)+" zeroinitializer")
		default:
			params = append(params, fmt.Sprintf("%s %%a%d", spell(word), i))
			args = append(args, params[len(params)-1])
		}
	}
	var body strings.Builder
	result := spell(pattern)
	for i, stem := range stems {
		call := fmt.Sprintf("call %s @llvm.%s(%s)", result, stem, strings.Join(args, ", "))
		if result != "void" {
			call = fmt.Sprintf("%%r%d = %s\nstore volatile %s %%r%[1]d, ptr addrspace(1) %%out", i, call, result)
		}
		body.WriteString(call + "\n")
	}
	kernel := kernelOf(params, body.String(), "void")
	return slices.Compact([]string{strings.ReplaceAll(kernel, "FLOAT", "float"), strings.ReplaceAll(kernel, "FLOAT", "double")})
}
