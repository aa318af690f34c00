package test

import (
	"strings"
	"testing"

	"minillc"
)

func TestOpenCLMetadata(t *testing.T) {
	for version, printfOffset := range map[int]string{4: "56", 5: "104"} {
		options := minillc.Options{CPU: "gfx900", Conventions: minillc.Conventions{CodeObjectVersion: version}}
		note := strings.Join(strings.Fields(mustCompile(t, readText(t, "metadata/opencl.ll"), options)), " ")
		for _, want := range []string{
			`.address_space: global .is_const: true .is_restrict: true .name: data .offset: 0 .size: 8 .type_name: !str "int\U0000002a"`,
			"- .access: read_only .name: picture .offset: 8 .size: 8 .type_name: image2d_t .value_kind: image",
			"- .name: how .offset: 16 .size: 8 .type_name: sampler_t .value_kind: sampler",
			".is_pipe: true .name: feed .offset: 24 .size: 8 .type_name: int .value_kind: pipe",
			".offset: " + printfOffset + " .size: 8 .value_kind: hidden_printf_buffer",
			".vec_type_hint: uint4", ".workgroup_size_hint: - 8 - 2 - 1", `amdhsa.printf: - !str "1\U0000003a1`,
		} {
			if !strings.Contains(note, want) {
				t.Errorf("version %d: there is no %q in %s", version, want, note)
			}
		}
	}
}
