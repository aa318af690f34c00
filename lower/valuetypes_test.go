package lower

import (
	"fmt"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
)

func TestValueTypes(t *testing.T) {
	for text, want := range map[string]string{
		"{ i128, i128 }":            "i64@0 i64@8 i64@16 i64@24",
		"[1 x i128]":                "i64@0 i64@8",
		"{ i8, [2 x { i1, ptr }] }": "i8@0 i8@8 i64@16 i8@24 i64@32",
		"<{ i16, float, i8 }>":      "i8@0 i8@1 i8@2 i8@3 i8@4 i8@5 i8@6",
		"{ <{ i16, i32 }>, i32 }":   "i16@0 i16@2 i16@4 i32@8",
		"<3 x float>":               "f32@0 f32@4 f32@8",
		"<5 x half>":                "v2f16@0 v2f16@4 f16@8",
		"<8 x i1>":                  "i8@0",
		"<3 x i24>":                 "i64@0 i64@8",
		"{ i24, {}, [0 x i8] }":     "i32@0",
	} {
		module, err := reader.Read("in.ll", "@g = external global "+text)
		if err != nil {
			t.Fatal(err)
		}
		typ := module.Globals[0].Type
		var got []string
		for _, piece := range ValueTypes(ir.NVPTXLayout, typ, ir.NVPTXLayout.Align(typ)) {
			got = append(got, fmt.Sprintf("%s@%d", piece.Type, piece.Offset))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}
