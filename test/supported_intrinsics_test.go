package test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/pipeline"
	"minillc/target/amdgpu"
	"minillc/target/nvptx"
)

// uncheckedSignatures are those that the verifier leaves open, as they differ between versions of LLVM.
var uncheckedSignatures = map[string]intrinsic.Signature{
	"var.annotation": "void(ptr, ptr, ptr, i32, ptr)", "ptr.annotation": "ptr(ptr, ptr, ptr, i32, ptr)",
	"pseudoprobe": "void(#i64, #i64, #i32, #i64)", "fake.use": "void(any)", "codeview.annotation": "void(metadata)",
}

func intrinsicFeatures() (generic, amdgcn, nvvm []feature) {
	for _, row := range slices.SortedFunc(slices.Values(intrinsic.Rows()), func(a, b intrinsic.Row) int { return cmp.Compare(a.Name, b.Name) }) {
		if !strings.HasPrefix(row.Name, "minillc.") { // these are for the routines alone
			kernels := callKernels(row.Signature+uncheckedSignatures[row.Name], row.Name)
			generic = append(generic, feature{row.Name, kernels, row.Kind != intrinsic.ByTarget})
		}
	}
	for _, row := range slices.SortedFunc(slices.Values(amdgpu.Target().Intrinsics()), byName) {
		if name, isOwn := strings.CutPrefix(row.Name, "amdgcn."); isOwn {
			amdgcn = append(amdgcn, feature{bufferForm.ReplaceAllString(name, "{raw,struct}{,.ptr}"), callKernels(row.Signature, row.Name), true})
		}
	}
	for _, row := range nvptx.Target().Intrinsics() {
		name, kernels := strings.TrimPrefix(row.Name, "nvvm."), callKernels(row.Signature, expandLists(row.Name)...)
		// These have a row for each type, and take it as a suffix.
		if strings.HasPrefix(name, "fabs") || strings.HasPrefix(name, "ex2.approx") {
			result, _, _ := strings.Cut(string(row.Signature), "(")
			name += "." + result
		}
		nvvm = append(nvvm, feature{matrixShape.ReplaceAllString(name, "$1.*"), kernels, true})
	}
	return generic, amdgcn, nvvm
}

func byName(a, b pipeline.Intrinsic) int { return cmp.Compare(a.Name, b.Name) }

var bufferForm = regexp.MustCompile(`^(raw|struct)(\.ptr)?`)

// matrixShape leaves the layouts and types of the matrix intrinsics out of the page.
var matrixShape = regexp.MustCompile(`^(.*\bm\d+n\d+(k\d+)?)\..*`)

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
	"p1": "ptr addrspace(1)", "p3": "ptr addrspace(3)", "p4": "ptr addrspace(4)", "p8": "ptr addrspace(8)",
	"V": "<2 x i32>", "VI": "<2 x i32>", "vector": "<2 x i32>", "VF": "<2 x FLOAT>",
	"ints": "i32", "floats": "half", "bools": "i1", "ptrs": "<2 x ptr>", "element": "i32",
	"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double",
}

var mangledVector = regexp.MustCompile(`^v(\d+)(\w+)$`)

func spellWord(word string, types map[string]string) string {
	if m := mangledVector.FindStringSubmatch(word); m != nil {
		return "<" + m[1] + " x " + spellWord(m[2], types) + ">"
	}
	return cmp.Or(types[word], word)
}

// callKernels gives kernels that call all of the stems: one on float, and one on double if the signature is open.
func callKernels(signature intrinsic.Signature, stems ...string) []string {
	types := maps.Clone(sampleTypes)
	if strings.Contains(string(signature), "V") {
		types["bools"] = "<2 x i1>"
	}
	if strings.Contains(string(signature), "VF") {
		types["element"] = "FLOAT"
	}
	if !strings.HasPrefix(stems[0], "amdgcn.wmma.") {
		return kernelsWithTypes(signature, types, stems)
	}
	// The factors take so many dwords on gfx11, and half as many on gfx12.
	factorDwords := map[string]int{"iu8": 4, "iu4": 2, "fp8": 4, "bf8": 4}[stems[0][len(stems[0])-3:]]
	var kernels []string
	for _, divisor := range []int{1, 2} {
		factor := fmt.Sprintf("<%d x i32>", cmp.Or(factorDwords, 8)/divisor)
		types["vector"], types["any"] = factor, strings.Replace(factor, "<1 x i32>", "i32", 1)
		types["V"], types["VI"], types["VF"] = fmt.Sprintf("<%d x i16>", 16/divisor), "<8 x i32>", "<8 x float>"
		kernels = append(kernels, kernelsWithTypes(signature, types, stems)...)
	}
	return kernels
}

func kernelsWithTypes(signature intrinsic.Signature, types map[string]string, stems []string) []string {
	pattern, list, _ := strings.Cut(strings.TrimSuffix(string(signature), ")"), "(")
	spell := func(pattern string) string {
		return signatureWord.ReplaceAllStringFunc(strings.ReplaceAll(pattern, " ", ", "), func(word string) string { return spellWord(word, types) })
	}
	var params, args []string
	for i, word := range strings.Fields(strings.ReplaceAll(list, ",", "")) {
		switch word, isConstant := strings.CutPrefix(word, "#"); {
		case word == "metadata" && strings.HasSuffix(stems[0], "register"):
			args = append(args, `metadata !{!"exec_lo"}`)
		case word == "metadata":
			args = append(args, `metadata !"round.tonearest"`)
		case strings.HasPrefix(stems[0], "amdgcn.s.barrier."): // the work-group's own barrier
			args = append(args, word+" -1")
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
	if stems[0] == "va_start" {
		kernel = strings.Replace(strings.Replace(kernel, "KERNEL ", "", 1), "%out) {", "%out, ...) {", 1)
	}
	return slices.Compact([]string{strings.ReplaceAll(kernel, "FLOAT", "float"), strings.ReplaceAll(kernel, "FLOAT", "double")})
}
