package obj

import (
	"fmt"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
)

var testTarget = Target{Layout: ir.AMDGPULayout, NullIsAllOnes: []uint32{3, 5}}

// flatten describes the runs of a variable with the given type and initialiser.
func flatten(t *testing.T, definition string) string {
	m, err := reader.Read("in.ll", "@g = global "+definition+"\n@a = addrspace(1) global [4 x {i8, i32}] undef\n@b = global i8 0\n")
	if err != nil {
		t.Fatal(err)
	}
	runs, err := testTarget.Flatten(m.Source, m.Globals[0])
	if err != nil {
		return err.Error()
	}
	var words []string
	var end uint64
	for _, run := range runs {
		switch {
		case run.Offset != end:
			t.Errorf("%s: a run starts at %d, not %d", definition, run.Offset, end)
		case run.Address != nil:
			words = append(words, fmt.Sprintf("%d:%s%+d/%d", run.Size, run.Address.Global.Name, run.Address.Addend, run.Address.Space))
		case run.Bytes != nil:
			words = append(words, fmt.Sprintf("%x", run.Bytes))
		default:
			words = append(words, fmt.Sprintf("zero(%d)", run.Size))
		}
		end += run.Size
	}
	return strings.Join(words, " ")
}

func TestFlatten(t *testing.T) {
	const a = "ptr addrspace(1) @a"
	for definition, want := range map[string]string{
		"i24 -2":                            "feffff zero(1)",
		"i65 -1":                            "ffffffffffffffff01 zero(7)",
		"half 1.0":                          "003c",
		"{i8, i32} {i8 1, i32 2}":           "0100000002000000",
		"<{i8, i16}> <{i8 1, i16 2}>":       "010200",
		`[3 x i8] c"ab\00"`:                 "616200",
		"<4 x i1> <i1 1, i1 0, i1 1, i1 1>": "0d",
		"<3 x i4> <i4 1, i4 2, i4 3>":       "2103",
		"<2 x i24> <i24 1, i24 2>":          "010000020000 zero(2)",
		"[2 x i24] [i24 1, i24 2]":          "01000000020000 zero(1)",
		"{} {}":                             "",

		"{[1000000000 x i8], i8} {[1000000000 x i8] zeroinitializer, i8 7}": "zero(1000000000) 07",
		"i32 bitcast (<2 x i16> <i16 1, i16 2> to i32)":                     "01000200",
		"<2 x i8> bitcast (i16 258 to <2 x i8>)":                            "0201",
		"ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))":     "ffffffff",
		"i64 ptrtoint (ptr getelementptr (i32, ptr null, i32 3) to i64)":    "0c00000000000000",

		"<{i8, ptr}> <{i8 1, ptr @g}>":                                         "01 8:g+0/0",
		"<2 x ptr> <ptr null, ptr @b>":                                         "zero(8) 8:b+0/0",
		"ptr addrspacecast (" + a + " to ptr)":                                 "8:a+0/0",
		"i32 ptrtoint (" + a + " to i32)":                                      "4:a+0/1",
		"i128 ptrtoint (ptr @b to i128)":                                       "8:b+0/0 zero(8)",
		"i64 sub (i64 ptrtoint (ptr @b to i64), i64 3)":                        "8:b-3/0",
		"ptr addrspace(1) getelementptr ({i8, i32}, " + a + ", i32 -1, i32 1)": "8:a-4/1",
		"i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @b, i8 5) to i64), i64 ptrtoint (ptr @b to i64))": "0500000000000000",
	} {
		if got := flatten(t, definition); got != want {
			t.Errorf("%s: got %s, want %s", definition, got, want)
		}
	}
}

func TestFlattenRefuses(t *testing.T) {
	for definition, want := range map[string]string{
		"i64 xor (i64 ptrtoint (ptr @b to i64), i64 1)":                        "arithmetic on the address of @b",
		"i64 sub (i64 ptrtoint (ptr @g to i64), i64 ptrtoint (ptr @b to i64))": "arithmetic on the address of @b",
		"i12 ptrtoint (ptr @b to i12)":                                         "arithmetic on the address of @b",
		"ptr addrspacecast (ptr addrspace(3) null to ptr)":                     "cast of an absolute address",
	} {
		if got := flatten(t, definition); !strings.HasPrefix(got, "in.ll:1:") || !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want a located error about %s", definition, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"f.1": "f.1", ".L.str": ".L.str", "1x": `"1x"`, ".5": `".5"`, "a:b": `"a:b"`, "é": `"é"`,
		`a"b\`: `"a\"b\\"`, "a\n.text": `"a%0a.text"`, "\xff": `"%ff"`,
	} {
		if got := string(AppendName(nil, name)); got != want {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
	}
}
