package test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"minillc"
	"minillc/internal/core/ir"
	"minillc/internal/tool/linediff"
)

const (
	amdTriple = "amdgcn-amd-amdhsa"
	ptxTriple = "nvptx64-nvidia-cuda"
)

// feature is a name on the page, with kernels that use it. It is supported where one of them compiles.
type feature struct {
	name    string
	kernels []string
	// implemented says that a table of the code generator has the name, so some processor must take it.
	implemented bool
}

var generatedPart = regexp.MustCompile(`(?s)<!-- generated: (.*?) -->\n(.*?)<!-- end -->\n`)

// TestSupported makes the page's tables by compiling a use of each name for each processor.
func TestSupported(t *testing.T) {
	const path = "../docs/supported.md"
	both := []string{amdTriple, ptxTriple}
	generic, amdgcn, nvvm := intrinsicFeatures()
	parts := map[string]string{
		"processors":   processorTable(),
		"instructions": supportTable(t, "Instructions", both, instructionFeatures(t)),
		"atomicrmw":    supportTable(t, "Operations", both, atomicFeatures()),
		"types":        supportTable(t, "Types", both, typeFeatures("%r = select i1 %c, T %x, T %y")),
		"arithmetic":   supportTable(t, "Types", both, typeFeatures("%r = MUL T %x, %y")),
		"spaces":       supportTable(t, "Address spaces", both, spaceFeatures()),
		"llvm":         supportTable(t, "After `llvm.`", both, generic),
		"llvm.amdgcn":  supportTable(t, "After `llvm.amdgcn.`", both[:1], amdgcn),
		"llvm.nvvm":    supportTable(t, "After `llvm.nvvm.`", both[1:], nvvm),
	}
	page := readText(t, path)
	want := generatedPart.ReplaceAllStringFunc(page, func(part string) string {
		name := generatedPart.FindStringSubmatch(part)[1]
		defer delete(parts, name)
		return fmt.Sprintf("<!-- generated: %s -->\n\n%s\n<!-- end -->\n", name, parts[name])
	})
	switch {
	case len(parts) > 0:
		t.Errorf("the page has no place for %v", slices.Sorted(maps.Keys(parts)))
	case *update && !t.Failed():
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Error(err)
		}
	case want != page:
		t.Errorf("the page is out of date; 'make update-golden' rewrites it (- page, + compiler):\n%s", linediff.Diff(page, want))
	}
}

func codeList(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

func processorTable() string {
	table, byTriple := "| Triple | Processors |\n|---|---|\n", minillc.Processors()
	for _, triple := range slices.Sorted(maps.Keys(byTriple)) {
		table += fmt.Sprintf("| `%s` | %s |\n", triple, codeList(byTriple[triple]))
	}
	return table
}

// supportTable has a row for the features that the same processors take.
func supportTable(t *testing.T, heading string, triples []string, features []feature) string {
	cells := make([]string, len(features))
	var group sync.WaitGroup
	for i, f := range features {
		group.Go(func() {
			var places []string
			for _, triple := range triples {
				places = append(places, whereSupported(t, triple, f))
			}
			cells[i] = strings.Join(places, " | ")
			if f.implemented && !slices.ContainsFunc(places, func(place string) bool { return place != "refused" }) {
				t.Errorf("%s is in a table, but no processor takes\n%s", f.name, f.kernels[0])
			}
		})
	}
	group.Wait()
	names := map[string][]string{}
	for i, f := range features {
		if !slices.Contains(names[cells[i]], f.name) {
			names[cells[i]] = append(names[cells[i]], f.name)
		}
	}
	var table strings.Builder
	for _, triple := range triples {
		fmt.Fprintf(&table, "| %s ", map[string]string{amdTriple: "AMDGPU", ptxTriple: "NVPTX"}[triple])
	}
	fmt.Fprintf(&table, "| %s |\n%s|\n", heading, strings.Repeat("|---", len(triples)+1))
	// The letters sort "all" first, and this puts "refused" last.
	key := strings.NewReplacer("refused", "~").Replace
	for _, cell := range slices.SortedFunc(maps.Keys(names), func(a, b string) int { return strings.Compare(key(a), key(b)) }) {
		fmt.Fprintf(&table, "| %s | %s |\n", cell, codeList(names[cell]))
	}
	return table.String()
}

// whereSupported spells the runs of a target's processors that take a feature.
func whereSupported(t *testing.T, triple string, f feature) string {
	cpus := minillc.Processors()[triple]
	var runs []string
	first := 0
	for i := range len(cpus) + 1 {
		if i < len(cpus) && slices.ContainsFunc(f.kernels, func(kernel string) bool { return compiles(t, cpus[i], kernel) }) {
			continue
		}
		switch {
		case first == i:
		case first == 0 && i == len(cpus):
			return "all"
		case i == len(cpus):
			runs = append(runs, "from "+cpus[first])
		case first == i-1:
			runs = append(runs, cpus[first])
		default:
			runs = append(runs, cpus[first]+" to "+cpus[i-1])
		}
		first = i + 1
	}
	if runs == nil {
		return "refused"
	}
	return strings.Join(runs, ", ")
}

var refusal = regexp.MustCompile(`^in\.ll:\d+:\d+: error: .*(not supported|needs sm_|is not on sm_)`)

// compiles fails the test on any error but a refusal, so that a mistake in a kernel cannot pass for one.
func compiles(t *testing.T, cpu, kernel string) bool {
	_, err := minillc.Compile(t.Context(), "in.ll", []byte(forCPU(cpu, kernel)), minillc.Options{CPU: cpu, NoOptimize: true})
	if err != nil && !refusal.MatchString(err.Error()) {
		t.Error(errors.Join(fmt.Errorf("%s:\n%s", cpu, kernel), err))
	}
	return err == nil
}

// kernelOf gives a kernel that keeps %r, if the body has a result of that type.
func kernelOf(params []string, body, result string) string {
	if result != "void" {
		body += "\nstore volatile " + result + " %r, ptr addrspace(1) %out"
	}
	return fmt.Sprintf("define KERNEL void @k(%s) {\nentry:\n%s\nret void\n}\n", strings.Join(append(params, "ptr addrspace(1) %out"), ", "), body)
}

var sampleParams = []string{"i1 %c", "i32 %i", "i32 %j", "float %x", "float %y", "ptr %p", "<2 x i32> %v", "{i32, i32} %s"}

// instructionSamples give the result's type, and the instruction after "%r = ". An OP stands for its keyword.
var instructionSamples = map[string][2]string{
	"add sub mul udiv sdiv urem srem shl lshr ashr and or xor": {"i32", "OP i32 %i, %j"},
	"fadd fsub fmul fdiv frem":                                 {"float", "OP float %x, %y"},

	"va_arg":         {"i32", "OP ptr %p, i32"},
	"fneg freeze":    {"float", "OP float %x"},
	"trunc":          {"i8", "OP i32 %i to i8"},
	"zext sext":      {"i64", "OP i32 %i to i64"},
	"fptrunc":        {"half", "OP float %x to half"},
	"fpext":          {"double", "OP float %x to double"},
	"fptoui fptosi":  {"i32", "OP float %x to i32"},
	"uitofp sitofp":  {"float", "OP i32 %i to float"},
	"bitcast":        {"float", "OP i32 %i to float"},
	"ptrtoint":       {"i64", "OP ptr %p to i64"},
	"inttoptr":       {"ptr", "OP i32 %i to ptr"},
	"addrspacecast":  {"ptr addrspace(3)", "OP ptr %p to ptr addrspace(3)"},
	"icmp":           {"i1", "OP ult i32 %i, %j"},
	"fcmp":           {"i1", "OP olt float %x, %y"},
	"select":         {"i32", "OP i1 %c, i32 %i, i32 %j"},
	"call":           {"i32", "OP i32 %p(i32 %i)"},
	"extractelement": {"i32", "OP <2 x i32> %v, i32 %i"},
	"insertelement":  {"<2 x i32>", "OP <2 x i32> %v, i32 %j, i32 %i"},
	"shufflevector":  {"<2 x i32>", "OP <2 x i32> %v, <2 x i32> %v, <2 x i32> <i32 1, i32 2>"},
	"extractvalue":   {"i32", "OP {i32, i32} %s, 1"},
	"insertvalue":    {"{i32, i32}", "OP {i32, i32} %s, i32 %i, 1"},
	"alloca":         {"ptr addrspace(5)", "OP i32, addrspace(5)"},
	"load":           {"i32", "OP i32, ptr %p"},
	"getelementptr":  {"ptr", "OP i32, ptr %p, i32 %i"},
	"cmpxchg":        {"{i32, i1}", "OP ptr %p, i32 %i, i32 %j seq_cst seq_cst"},
	"atomicrmw":      {"i32", "OP add ptr %p, i32 %i seq_cst"},
	"store":          {"void", "OP i32 %i, ptr %p"},
	"fence":          {"void", "OP seq_cst"},
	"ret":            {"void", "OP void\nnext:"},
	"unreachable":    {"void", "OP\nnext:"},
	"switch":         {"void", "OP i32 %i, label %next [i32 1, label %one]\none:\nstore i32 %j, ptr %p\nbr label %next\nnext:"},
	"br phi":         {"void", "br i1 %c, label %one, label %next\none:\nbr label %next\nnext:\n%r = phi i32 [%i, %entry], [%j, %one]\nstore i32 %r, ptr %p"},
}

func instructionFeatures(t *testing.T) (features []feature) {
	kernels := map[string]string{}
	for keywords, sample := range instructionSamples {
		for keyword := range strings.FieldsSeq(keywords) {
			body := strings.ReplaceAll(sample[1], "OP", keyword)
			if sample[0] != "void" {
				body = "%r = " + body
			}
			kernels[keyword] = kernelOf(sampleParams, body, sample[0])
		}
	}
	for op := ir.FNeg; op <= ir.Unreachable; op++ {
		if kernels[op.String()] == "" {
			t.Fatalf("there is no sample of %s", op)
		}
		features = append(features, feature{op.String(), []string{kernels[op.String()]}, true})
	}
	for _, other := range [][2]string{
		{"indirectbr", "indirectbr ptr %p, [label %next]\nnext:"},
		{"callbr", "callbr void asm \"\", \"\"() to label %next []\nnext:"},
		{"invoke", "invoke void %p() to label %next unwind label %next\nnext:"},
		{"landingpad", "%r = landingpad i32 cleanup"},
		{"resume", "resume i32 %i\nnext:"},
	} {
		features = append(features, feature{other[0], []string{kernelOf(sampleParams, other[1], "void")}, false})
	}
	return features
}

func atomicFeatures() (features []feature) {
	for op := ir.RMWXchg; op <= ir.RMWUSubSat; op++ {
		operand := "i32 %i"
		if op.IsFloat() {
			operand = "float %x"
		}
		body := fmt.Sprintf("atomicrmw %s ptr %%p, %s monotonic", op, operand)
		features = append(features, feature{op.String(), []string{kernelOf(sampleParams, body, "void")}, true})
	}
	return features
}

// typeFeatures try an instruction on each type T. MUL is the type's multiplication, and leaves out those with none.
func typeFeatures(instruction string) (features []feature) {
	for _, sample := range [][2]string{
		{"i1", "mul"}, {"i8", "mul"}, {"i16", "mul"}, {"i24", "mul"}, {"i32", "mul"}, {"i64", "mul"}, {"i128", "mul"}, {"i200", "mul"},
		{"half", "fmul"}, {"bfloat", "fmul"}, {"float", "fmul"}, {"double", "fmul"}, {"fp128", "fmul"},
		{"<3 x i8>", "mul"}, {"<2 x half>", "fmul"}, {"<5 x float>", "fmul"},
		{"ptr"}, {"<2 x ptr>"}, {"[3 x i16]"}, {"{i8, double}"},
		{"x86_fp80"}, {"ppc_fp128"}, {"<vscale x 2 x i32>"}, {`target("any")`},
	} {
		if name, multiply := sample[0], sample[1]; multiply != "" || !strings.Contains(instruction, "MUL") {
			body := strings.NewReplacer("T", name, "MUL", multiply).Replace(instruction)
			features = append(features, feature{name, []string{kernelOf([]string{"i1 %c", name + " %x", name + " %y"}, body, name)}, false})
		}
	}
	return features
}

func spaceFeatures() (features []feature) {
	for _, space := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 101} {
		pointer := fmt.Sprintf("ptr addrspace(%d) %%p", space)
		features = append(features, feature{fmt.Sprint(space), []string{kernelOf([]string{pointer}, "%r = load i32, "+pointer, "i32")}, false})
	}
	return features
}
