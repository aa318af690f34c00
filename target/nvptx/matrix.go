package nvptx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir/intrinsic"
)

// The matrix intrinsics differ only in their shapes and types, so their rows are made from the tables here.
// A product is D = A * B + C, where A is m by k and B is k by n. Each lane holds a 32nd of each matrix.

// element is the type of a matrix's elements, and that of the IR values that hold them.
type element struct {
	bits int
	word string
}

var elements = map[string]element{
	"f16": {16, "v2f16"}, "f32": {32, "f32"}, "f64": {64, "f64"}, "bf16": {16, "i32"}, "tf32": {32, "i32"},
	"e4m3": {8, "i32"}, "e5m2": {8, "i32"}, "s32": {32, "i32"}, "s8": {8, "i32"}, "u8": {8, "i32"},
	"s4": {4, "i32"}, "u4": {4, "i32"}, "b1": {1, "i32"},
}

// matrixFamily is some shapes, with the types that A and B may have and those that C and D may.
type matrixFamily struct {
	shapes, inputs, accumulators string
	needs                        feature
}

var warpMatrixFamilies = []matrixFamily{
	{"m16n16k16 m32n8k16 m8n32k16", "f16", "f16 f32", feature{70, 63}},
	{"m16n16k16 m32n8k16 m8n32k16", "s8 u8", "s32", feature{72, 63}},
	{"m16n16k16 m32n8k16 m8n32k16", "bf16", "f32", feature{80, 70}},
	{"m16n16k8", "tf32", "f32", feature{80, 70}},
	{"m8n8k4", "f64", "f64", feature{80, 70}},
	{"m8n8k32", "s4 u4", "s32", feature{75, 63}},
	{"m8n8k128", "b1", "s32", feature{75, 63}},
}

var mmaFamilies = []matrixFamily{
	{"m8n8k4", "f16", "f16 f32", feature{70, 64}},
	{"m16n8k8", "f16", "f16 f32", feature{75, 65}},
	{"m16n8k16", "f16", "f16 f32", feature{80, 70}},
	{"m16n8k8 m16n8k16", "bf16", "f32", feature{80, 70}},
	{"m16n8k4 m16n8k8", "tf32", "f32", feature{80, 70}},
	{"m8n8k4", "f64", "f64", feature{80, 70}},
	{"m16n8k4 m16n8k8 m16n8k16", "f64", "f64", feature{90, 78}},
	{"m8n8k16", "s8 u8", "s32", feature{75, 65}},
	{"m16n8k16 m16n8k32", "s8 u8", "s32", feature{80, 70}},
	{"m8n8k32", "s4 u4", "s32", feature{75, 65}},
	{"m16n8k32 m16n8k64", "s4 u4", "s32", feature{80, 70}},
	{"m8n8k128", "b1", "s32", feature{75, 70}},
	{"m16n8k128 m16n8k256", "b1", "s32", feature{80, 70}},
	{"m16n8k32", "e4m3 e5m2", "f32", feature{89, 84}},
	{"m16n8k32", "e4m3 e5m2", "f16", feature{89, 87}},
	{"m16n8k16", "e4m3 e5m2", "f16 f32", feature{89, 87}},
}

// hasBitAnd is the product of single bits with and. The one with xor came earlier.
var hasBitAnd = feature{80, 71}

// matrixRows makes the rows of the wanted shapes. To make them all takes as long as a small kernel does.
func matrixRows(isWanted func(shape string) bool) []intrinsicRow {
	var rows []intrinsicRow
	for _, count := range [...]int{1, 2, 4} {
		rows = append(rows, tileRows(count)...)
	}
	for _, family := range warpMatrixFamilies {
		for _, p := range family.products(isWanted) {
			rows = append(rows, p.warpMatrixRows()...)
		}
	}
	for _, family := range mmaFamilies {
		for _, p := range family.products(isWanted) {
			rows = append(rows, p.mmaRows()...)
		}
	}
	// Several products have the same loads. The first has the least needs.
	seen := map[string]bool{}
	return slices.DeleteFunc(rows, func(row intrinsicRow) bool {
		isRepeated := seen[row.name]
		seen[row.name] = true
		return isRepeated
	})
}

// everyIntrinsicRow returns the table, with the rows of all the matrices.
func everyIntrinsicRow() []intrinsicRow {
	return slices.Concat(intrinsicRows[:], matrixRows(func(string) bool { return true }))
}

// product is one choice from a family.
type product struct {
	shape      string
	m, n, k    int
	d, a, b, c string
	needs      feature
}

func (f matrixFamily) products(isWanted func(shape string) bool) (all []product) {
	inputs, accumulators := strings.Fields(f.inputs), strings.Fields(f.accumulators)
	for shape := range strings.FieldsSeq(f.shapes) {
		if !isWanted(shape) {
			continue
		}
		p := product{shape: shape, needs: f.needs}
		fmt.Sscanf(shape, "m%dn%dk%d", &p.m, &p.n, &p.k)
		for i := range len(inputs) * len(inputs) {
			p.a, p.b = inputs[i/len(inputs)], inputs[i%len(inputs)]
			for j := range len(accumulators) * len(accumulators) {
				p.d, p.c = accumulators[j/len(accumulators)], accumulators[j%len(accumulators)]
				all = append(all, p)
			}
		}
	}
	return all
}

// fragment lists the types of the values in which one lane holds its share of so many elements.
type fragment []string

func fragmentOf(count int, name string) fragment {
	e := elements[name]
	return slices.Repeat([]string{e.word}, count/32*e.bits/max(e.bits, 32))
}

func (f fragment) asResult() string {
	if len(f) == 1 {
		return f[0]
	}
	return "{" + strings.Join(f, " ") + "}"
}

// holes spells the fragment as a list of a snippet's operands, from the given one on.
func (f fragment) holes(first int) string {
	list := make([]string, len(f))
	for i := range list {
		list[i] = "$" + strconv.Itoa(first+i)
	}
	return "{" + strings.Join(list, ", ") + "}"
}

// loadRow and storeRow make the row of an access. A stride is "i32" or "".
func loadRow(name, mnemonic string, f fragment, stride string, needs feature) intrinsicRow {
	params, text := "ptr", fmt.Sprintf("%s \t%s, [$%d]", mnemonic, f.holes(0), len(f))
	if stride != "" {
		params, text = params+", "+stride, fmt.Sprintf("%s, $%d", text, len(f)+1)
	}
	return intrinsicRow{name, intrinsic.Signature(f.asResult() + "(" + params + ")"), text + ";", opEffect, needs, 0}
}

func storeRow(name, mnemonic string, f fragment, stride string, needs feature) intrinsicRow {
	params, text := "ptr, "+strings.Join(f, ", "), mnemonic+" \t[$0], "+f.holes(1)
	if stride != "" {
		params, text = params+", "+stride, fmt.Sprintf("%s, $%d", text, len(f)+1)
	}
	return intrinsicRow{name, intrinsic.Signature("void(" + params + ")"), text + ";", opEffect, needs, 0}
}

func productRow(name, mnemonic string, d, a, b, c fragment, needs feature) intrinsicRow {
	signature := d.asResult() + "(" + strings.Join(slices.Concat(a, b, c), ", ") + ")"
	operands := []string{d.holes(0), a.holes(len(d)), b.holes(len(d) + len(a)), c.holes(len(d) + len(a) + len(b))}
	return intrinsicRow{
		name, intrinsic.Signature(signature), mnemonic + " \t" + strings.Join(operands, ", ") + ";", opEffect, needs, 0,
	}
}

// tileRows are for ldmatrix and stmatrix, on so many matrices of 8 by 8.
func tileRows(count int) []intrinsicRow {
	stem, f := "matrix.sync.aligned.m8n8.x"+strconv.Itoa(count), fragmentOf(64*count, "bf16")
	return []intrinsicRow{
		loadRow("ld"+stem+"{,.trans}.b16", "ld"+stem+"<1><space>.b16", f, "", feature{75, 65}),
		storeRow("st"+stem+"{,.trans}.b16", "st"+stem+"<1><space>.b16", f, "", feature{90, 78}),
	}
}

func (p product) types() string { return "." + p.d + "." + p.a + "." + p.b + "." + p.c }

func (p product) warpMatrixRows() (rows []intrinsicRow) {
	if p.a != p.b {
		return nil
	}
	d, a, b, c := fragmentOf(p.m*p.n, p.d), fragmentOf(p.m*p.k, p.a), fragmentOf(p.k*p.n, p.b), fragmentOf(p.m*p.n, p.c)
	if p.a == "f16" { // these have eight registers in every shape
		a, b = fragmentOf(512, p.a), fragmentOf(512, p.b)
	}
	const either = "{row,col}"
	layoutA, layoutB := either, either
	if elements[p.a].bits < 8 {
		layoutA, layoutB = "{row}", "{col}"
	}
	prefix := "wmma." + p.shape
	for _, stride := range [...]struct{ word, param string }{{}, {".stride", "i32"}} {
		add := func(row func(string, string, fragment, string, feature) intrinsicRow, what, layout string, f fragment,
			t string) {
			mnemonic := "wmma." + what + ".sync.aligned.<1>." + p.shape + "<space>." + t
			rows = append(rows, row(prefix+"."+what+"."+layout+stride.word+"."+t, mnemonic, f, stride.param, p.needs))
		}
		add(loadRow, "load.a", layoutA, a, p.a)
		add(loadRow, "load.b", layoutB, b, p.b)
		add(loadRow, "load.c", either, c, p.c)
		add(storeRow, "store.d", either, d, p.d)
	}
	layouts, middle := "."+layoutA+"."+layoutB, ".sync.aligned.<1>.<2>."+p.shape
	add := func(name, mnemonic string, needs feature) {
		rows = append(rows, productRow(prefix+".mma"+name, "wmma.mma"+mnemonic, d, a, b, c, needs))
	}
	switch {
	case p.a == "f16": // PTX 6.5 took .satfinite away from these
		add(layouts+"."+p.d+"."+p.c, middle+"."+p.d+"."+p.c, p.needs)
	case p.a == "f64":
		add(layouts+"{,.rn,.rz,.rm,.rp}.f64", middle+"<3>"+p.types(), p.needs)
	case p.a == "b1":
		add(".xor.popc"+layouts+".b1", ".xor.popc"+middle+p.types(), p.needs)
		add(".and.popc"+layouts+".b1", ".and.popc"+middle+p.types(), hasBitAnd)
	case p.d == "s32":
		add(layouts+"."+p.a+"{,.satfinite}", middle+p.types()+"<3>", p.needs)
	default:
		add(layouts+"."+p.a, middle+p.types(), p.needs)
	}
	return rows
}

func (p product) mmaRows() []intrinsicRow {
	products := 1
	if p.shape == "m8n8k4" && p.a == "f16" {
		products = 4 // each by eight lanes
	}
	d, c := fragmentOf(products*p.m*p.n, p.d), fragmentOf(products*p.m*p.n, p.c)
	a, b := fragmentOf(products*p.m*p.k, p.a), fragmentOf(products*p.k*p.n, p.b)
	row := func(before, after, mnemonic string, needs feature) intrinsicRow {
		return productRow("mma."+before+p.shape+after, "mma.sync.aligned."+p.shape+mnemonic, d, a, b, c, needs)
	}
	const usual = ".row.col"
	after, mnemonic := usual+"."+p.a, usual+p.types()
	switch {
	case products > 1 && (p.d == "f32" || p.c == "f16"):
		after, mnemonic = ".{row,col}.{row,col}."+p.d+"."+p.c, ".<1>.<2>"+p.types()
	case p.d != p.c:
		return nil
	case p.a == "b1":
		return []intrinsicRow{
			row("xor.popc.", after, mnemonic+".xor.popc", p.needs),
			row("and.popc.", after, mnemonic+".and.popc", hasBitAnd),
		}
	case p.a == "f16":
		after = usual + "." + p.d + "." + p.c
	case p.d == "s32":
		after, mnemonic = usual+"{,.satfinite}."+p.a, usual+"<1>"+p.types()
		if p.b != p.a {
			after += "." + p.b
		}
	case elements[p.a].bits == 8:
		after = usual + p.types()
	}
	return []intrinsicRow{row("", after, mnemonic, p.needs)}
}
