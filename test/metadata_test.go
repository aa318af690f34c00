//go:build conformance

package test

import (
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"minillc"
	"minillc/internal/tool/linediff"
)

// note is the HSA metadata.
type note struct {
	Kernels []map[string]any `yaml:"amdhsa.kernels"`
	Rest    map[string]any   `yaml:",inline"`
}

const privateSize = ".private_segment_fixed_size"

// codegenKeys depend on the code and not on the kernel's interface. The simulator holds the code to them.
var codegenKeys = []string{".sgpr_count", ".vgpr_count", ".agpr_count", ".sgpr_spill_count", ".vgpr_spill_count", privateSize}

// launchMetadata spells the rest of the note in one way, whoever wrote it, and gives each kernel's private bytes.
func launchMetadata(t *testing.T, assembly string, adjust func(kernel map[string]any)) (spelt string, private map[any]int) {
	t.Helper()
	_, text, _ := strings.Cut(assembly, ".amdgpu_metadata\n")
	text, _, _ = strings.Cut(text, "\t.end_amdgpu_metadata")
	var n note
	if err := yaml.Unmarshal([]byte(text), &n); err != nil || len(n.Kernels) == 0 {
		t.Fatalf("no kernels in the metadata: %v\n%s", err, text)
	}
	private = map[any]int{}
	for _, kernel := range n.Kernels {
		private[kernel[".name"]] = kernel[privateSize].(int)
		for _, key := range codegenKeys {
			if _, isPresent := kernel[key]; isPresent {
				kernel[key] = "any"
			}
		}
		adjust(kernel)
	}
	data, err := yaml.Marshal(n)
	if err != nil {
		t.Fatal(err)
	}
	return string(data), private
}

// dropArgumentsOutsideTheSegment mends a fault of llc's: it lists hidden arguments that the runtime would write past the end.
func dropArgumentsOutsideTheSegment(kernel map[string]any) {
	if args, hasArgs := kernel[".args"].([]any); hasArgs {
		kernel[".args"] = slices.DeleteFunc(args, func(arg any) bool {
			fields := arg.(map[string]any)
			return fields[".offset"].(int)+fields[".size"].(int) > kernel[".kernarg_segment_size"].(int)
		})
	}
}

// compareMetadata returns minillc's assembly, and the private bytes of each kernel by minillc and by llc.
func compareMetadata(t *testing.T, cpu, text string) (assembly string, ourPrivate, llcPrivate map[any]int) {
	t.Helper()
	assembly = mustCompile(t, text, minillc.Options{CPU: cpu})
	got, ourPrivate := launchMetadata(t, assembly, func(map[string]any) {})
	want, llcPrivate := launchMetadata(t, llc(t, cpu, text), dropArgumentsOutsideTheSegment)
	if got != want {
		t.Errorf("the metadata differs (- llc, + minillc):\n%s", linediff.Diff(want, got))
	}
	return assembly, ourPrivate, llcPrivate
}

func TestMetadataAgreesWithLLC(t *testing.T) {
	for _, version := range []string{"4", "5", "6"} {
		t.Run("v"+version, func(t *testing.T) {
			text := strings.Replace(readText(t, "metadata/kernels.ll"), "i32 600}", "i32 "+version+"00}", 1)
			eachProcessor(t, amdProcessors, func(t *testing.T, cpu string) {
				assembly, ourPrivate, llcPrivate := compareMetadata(t, cpu, text)
				if !strings.Contains(assembly, ".amdhsa_code_object_version "+version+"\n") {
					t.Error("the code object has another version")
				}
				// These kernels leave no choice of what lies in scratch, but llc adds a slot of its own to a frame.
				for kernel, want := range llcPrivate {
					if got := ourPrivate[kernel]; got > want || got < want-16 {
						t.Errorf("@%s has %d private bytes, and %d with llc", kernel, got, want)
					}
				}
				assemble(t, cpu, assembly)
			})
		})
	}
}

func TestMetadataOfKernelsAgreesWithLLC(t *testing.T) {
	eachKernel(t, amdProcessors, func(t *testing.T, cpu, text string) { compareMetadata(t, cpu, text) })
}

func TestOpenCLMetadataAgreesWithLLC(t *testing.T) {
	compareMetadata(t, "gfx900", readText(t, "metadata/opencl.ll"))
}
