package test

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/judge/check"
	"minillc/internal/judge/interp"
	"minillc/target/amdgpu"
	"minillc/target/nvptx"
)

// withoutMeaning lists the supported intrinsics that the interpreter does not model, and why.
var withoutMeaning = []struct{ reason, names string }{
	{"the result depends on the hardware or the launch, so any is accepted",
		`amdgcn\.(dispatch\.id|groupstaticsize|kernarg\.segment\.ptr|lds\.kernel\.id|s\.getreg|s\.mem(real)?time)|nvvm\.read\.ptx\.sreg\..*`},
	{"a step of division or of argument reduction, which is checked as a whole", `amdgcn\.(div\.scale|trig\.preop)`},
	{"only routines call it, and they are checked against the maths", `minillc\.approx\..*`},
	{"a routine does it, which has tests of its own", `experimental\.memset\.pattern|masked\.(compressstore|expandload)`},
	{"the interpreter meets only whole blocks, and has no clusters", `nvvm\.(barrier\.(cluster|cta)\..*|exit)`},
	{"threads wait for each other by polling, which only the simulator can follow", `nvvm\.(cp\.async\.)?mbarrier\..*`},
	{"it acts on the wave or the host, and test/answers runs it", `amdgcn\.(endpgm|s\.(setreg|sendmsg.*|getpc))`},
	{"the order of the sum is open", `amdgcn\.wave\.reduce\.f(add|sub)`},
	{"PTX leaves the result open", `nvvm\.(elect\.sync|isspacep\.const|f2tf32\.rna)`},
	{"it is printed as the one PTX instruction of the same name, which only the simulator has", `nvvm\.(fns|prmt\..*)`},
}

// supportedIntrinsics returns a kernel for each intrinsic that some processor has, by its name.
func supportedIntrinsics() map[string][]string {
	kernels := map[string][]string{}
	for _, row := range intrinsic.Rows() {
		if row.Kind != intrinsic.ByTarget {
			kernels[row.Name] = nil // the tests of operations execute these
		}
	}
	for _, row := range slices.Concat(amdgpu.Target().Intrinsics(), nvptx.Target().Intrinsics()) {
		for _, name := range expandLists(row.Name) {
			signature := cmp.Or(intrinsic.Named(name).Signature, row.Signature)
			kernels[name] = append(kernels[name], callKernels(signature, name)...)
		}
	}
	return kernels
}

func TestEveryIntrinsicHasAMeaningOrAReason(t *testing.T) {
	names := slices.Sorted(maps.Keys(supportedIntrinsics()))
	unmodelled := slices.DeleteFunc(names, interp.Models)
	for _, exemption := range withoutMeaning {
		before := len(unmodelled)
		unmodelled = slices.DeleteFunc(unmodelled, regexp.MustCompile("^("+exemption.names+")$").MatchString)
		if len(unmodelled) == before {
			t.Errorf("nothing needs the exemption %q", exemption.names)
		}
	}
	if len(unmodelled) > 0 {
		t.Errorf("the interpreter has no meaning for %v", unmodelled)
	}
}

// TestIntrinsicsAgreeWithTheirMeanings runs each of the targets' own intrinsics wherever it compiles.
func TestIntrinsicsAgreeWithTheirMeanings(t *testing.T) {
	all := supportedIntrinsics()
	eachProcessor(t, append([]string{"sm_60", "sm_90"}, amdProcessors...), func(t *testing.T, cpu string) {
		var summary check.Summary
		for name, kernels := range all {
			if !interp.Models(name) || strings.HasPrefix(name, "nvvm.") != strings.HasPrefix(cpu, "sm_") {
				continue
			}
			for _, kernel := range kernels {
				if err := (setting{cpu: cpu}).judge(t, forCPU(cpu, kernel), &summary); err != nil && !isLocated(err) {
					t.Errorf("%s: %.600v", name, err)
				}
			}
		}
		if summary.Agreed < 60 {
			t.Errorf("too few ran: %v", &summary)
		}
	})
}
