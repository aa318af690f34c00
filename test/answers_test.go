package test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc"
)

// patternLine is "; HAS gfx9: REGEXP" or "; LACKS gfx9: REGEXP". It holds on the processors whose names start so, or on all.
var patternLine = regexp.MustCompile(`(?m)^; (HAS|LACKS) ?(\w*): (.*)$`)

// onLine is "; ON: gfx10 gfx11". The file is for the processors whose names start so. Without one it is for all of its folder's.
var onLine = regexp.MustCompile(`(?m)^; ON: (.*)$`)

func eachAnswer(t *testing.T, test func(t *testing.T, text, cpu string)) {
	ptxProcessors := []string{"sm_80", "sm_90a"}
	folders := map[string][]string{"amdgpu": amdProcessors, "nvptx": ptxProcessors, "both": slices.Concat(amdProcessors, ptxProcessors)}
	for folder, cpus := range folders {
		paths, _ := filepath.Glob("answers/" + folder + "/*.ll")
		if len(paths) == 0 {
			t.Fatalf("there are no answers for %s", folder)
		}
		for _, path := range paths {
			text, chosen := readText(t, path), cpus
			if on := onLine.FindStringSubmatch(text); on != nil {
				chosen = slices.DeleteFunc(slices.Clone(cpus), func(cpu string) bool {
					return !slices.ContainsFunc(strings.Fields(on[1]), func(prefix string) bool { return strings.HasPrefix(cpu, prefix) })
				})
			}
			if len(chosen) == 0 {
				t.Errorf("%s is for no processor", path)
			}
			for _, cpu := range chosen {
				t.Run(path+"/"+cpu, func(t *testing.T) {
					t.Parallel()
					test(t, forCPU(cpu, text), cpu)
				})
			}
		}
	}
}

// TestAnswers holds the files in answers to their EXPECT, HAS and LACKS lines, with and without optimisation.
func TestAnswers(t *testing.T) {
	eachAnswer(t, func(t *testing.T, text, cpu string) {
		mustAnswer(t, text, minillc.Options{CPU: cpu})
		mustAnswer(t, text, minillc.Options{CPU: cpu, NoOptimize: true})
	})
}

func mustAnswer(t *testing.T, text string, options minillc.Options) {
	t.Helper()
	assembly, err := tryCompile(t, text, options)
	if err != nil {
		t.Fatal(err)
	}
	expectations, patterns := expectLine.FindAllStringSubmatch(text, -1), patternLine.FindAllStringSubmatch(text, -1)
	if len(expectations)+len(patterns) == 0 {
		t.Fatal("the file asks for nothing")
	}
	for _, expectation := range expectations {
		mustPrint(t, options.CPU, []byte(assembly), expectation[1], expectation[2])
	}
	for _, line := range patterns {
		isWanted, processors, pattern := line[1] == "HAS", line[2], regexp.MustCompile(line[3])
		if strings.HasPrefix(options.CPU, processors) && pattern.MatchString(string(assembly)) != isWanted {
			t.Errorf("%q does not hold in\n%s", line[0], assembly)
		}
	}
}

func TestAMDFeatures(t *testing.T) {
	function := func(name, features string) string {
		return `define amdgpu_kernel void @` + name + `() "target-features"="` + features + `" { ret void }` + "\n"
	}
	for _, c := range []struct{ cpu, flag, text, want string }{
		{"gfx906:sramecc+:xnack-", "", function("a", ""), `amdhsa--gfx906:sramecc+:xnack-"`},
		{"gfx900", "+xnack", function("a", "+dpp,-real-true16"), `amdhsa--gfx900:xnack+"`},
		{"gfx1100", "+cumode", function("a", "-xnack"), "workgroup_processor_mode 0"},
		{"gfx1100", "+cumode", function("a", "-cumode"), "workgroup_processor_mode 1"},
		{"gfx1100", "+xnack", function("a", ""), "the feature +xnack is not supported on gfx1100"},
		{"gfx900", "", function("a", "+xnack") + function("b", "-xnack"), "2:27: error: the xnack setting of 'b' differs"},
		{"gfx900", "", function("a", "+tgsplit"), "1:27: error: in function 'a': the feature +tgsplit is not supported"},
		{"gfx900:cumode+", "", function("a", ""), "is not valid"},
	} {
		assembly, err := tryCompile(t, c.text, minillc.Options{CPU: c.cpu, Features: strings.Fields(c.flag)})
		got := string(assembly)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s %s %s: want %s, got %s", c.cpu, c.flag, c.text, c.want, got)
		}
	}
}

func TestSmallArraysTakeNoStack(t *testing.T) {
	text := readText(t, "answers/amdgpu/array-in-registers.ll")
	eachProcessor(t, amdProcessors, func(t *testing.T, cpu string) {
		if assembly := mustCompile(t, text, minillc.Options{CPU: cpu}); !strings.Contains(assembly, "private_segment_fixed_size 0") {
			t.Errorf("the array is on the stack in\n%s", assembly)
		}
	})
}

func TestNothingCrossesASchedulingBarrier(t *testing.T) {
	text, inOrder := readText(t, "answers/amdgpu/scheduling-barrier.ll"), regexp.MustCompile(`(?s)_mul_.*_load_`)
	without := regexp.MustCompile(`.*sched\..*`).ReplaceAllString(text, "")
	eachProcessor(t, amdProcessors, func(t *testing.T, cpu string) {
		options := minillc.Options{CPU: cpu}
		if !inOrder.MatchString(mustCompile(t, text, options)) || inOrder.MatchString(mustCompile(t, without, options)) {
			t.Error("the load must follow the product only with the barrier")
		}
	})
}
