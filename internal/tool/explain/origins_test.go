package explain_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minillc/internal/tool/driver"
)

// traced is a function's IR and its assembly.
type traced struct {
	ir       map[int]string
	assembly []line
	survives map[int]bool // some node of the last DAG has this origin
}

func tracesOf(t *testing.T, path, cpu string) (traces []traced) {
	result, _ := compile(t, path, cpu, driver.Inspection{Page: true})
	for _, f := range recordsOf(t, result.Page) {
		trace := traced{ir: map[int]string{}, assembly: f.linesAfter("print"), survives: map[int]bool{}}
		for _, node := range f.Nodes {
			for _, number := range f.Origins[node.ID] {
				trace.survives[number] = trace.survives[number] || node.Died == 0
			}
		}
		for _, l := range slices.Backward(f.Source) {
			trace.ir[l.Origins[0]] = l.Text
		}
		traces = append(traces, trace)
	}
	return traces
}

// from returns the IR behind a line of assembly.
func (tr traced) from(l line) (texts []string) {
	for _, number := range l.Origins {
		texts = append(texts, tr.ir[number])
	}
	return texts
}

// into returns the assembly that is traced to some line of IR that matches.
func (tr traced) into(pattern string) (texts []string) {
	for _, l := range tr.assembly {
		if slices.ContainsFunc(tr.from(l), regexp.MustCompile(pattern).MatchString) {
			texts = append(texts, strings.TrimSpace(l.Text))
		}
	}
	return texts
}

var (
	isInstruction = regexp.MustCompile(`^\t[a-z@]`)
	isWaitOrHint  = regexp.MustCompile(`^\ts_(wait|nop|delay_alu|clause)`)
	// An instruction of the IR that computes or has an effect. Conversions, phis and addresses often take no code.
	needsCode = regexp.MustCompile(`^  (%\S+ = )?(load|store|atomicrmw|cmpxchg|br i1 %\d+,|switch|ret|f?(add|sub|mul|div)|[su](div|rem)|shl|[la]shr|xor|[if]cmp) `)
	irAccess  = regexp.MustCompile(`^  (?:%\S+ = )?(load|store) (?:volatile |atomic )*(?:<(\d+) x )?(\w+)`)
	// The groups are the direction, "2addr" for a pair, and the bits. PTX gives the length of a vector in its place.
	machineAccess = regexp.MustCompile(`^\t(?:(?:global|flat|ds)_(load|store)_(2addr_)?(?:stride64_)?[bui](\d+) |(ld|st)(?:\.global|\.shared)(?:\.nc)?(?:\.v(\d))?\.[busf](\d+))`)
	typeBits      = map[string]int{"half": 16, "float": 32, "double": 64, "ptr": 64}
)

func TestEveryKernelIsTracedTruly(t *testing.T) {
	for cpu, suffix := range map[string]string{"gfx1100": "amdgcn", "gfx900": "amdgcn", "sm_80": "nvptx64"} {
		kernels, _ := filepath.Glob("../../../test/kernels/*." + suffix + ".ll")
		if len(kernels) == 0 {
			t.Fatal("no kernels")
		}
		for _, path := range kernels {
			t.Run(cpu+"/"+filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				for _, trace := range tracesOf(t, path, cpu) {
					trace.mustHaveOrigins(t)
					trace.mustHaveCode(t)
					trace.mustNameItsAccesses(t)
				}
			})
		}
	}
}

// mustHaveOrigins lets the frame's prologue go without, which is all that comes before the first traced line.
func (tr traced) mustHaveOrigins(t *testing.T) {
	body := slices.IndexFunc(tr.assembly, func(l line) bool { return l.Origins != nil })
	for _, l := range tr.assembly[body:] {
		if isInstruction.MatchString(l.Text) && !isWaitOrHint.MatchString(l.Text) && l.Origins == nil {
			t.Errorf("%s has no origin", l.Text)
		}
	}
}

func (tr traced) mustHaveCode(t *testing.T) {
	hasCode := map[int]bool{}
	for _, l := range tr.assembly {
		for _, number := range l.Origins {
			hasCode[number] = true
		}
	}
	for number, text := range tr.ir {
		mayBeInRegisters := strings.Contains(text, "addrspace(5)") // and then a store does not survive
		if (tr.survives[number] && needsCode.MatchString(text) || irAccess.MatchString(text)) && !mayBeInRegisters && !hasCode[number] {
			t.Errorf("%s has no code", text)
		}
	}
}

// mustNameItsAccesses compares widths: an instruction does a part of one access, or the whole of several.
func (tr traced) mustNameItsAccesses(t *testing.T) {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return max(n, 1)
	}
	for _, l := range tr.assembly {
		m := machineAccess.FindStringSubmatch(l.Text)
		if m == nil {
			continue
		}
		isLoad, bits := m[1] == "load" || m[4] == "ld", number(m[3]+m[6])*number(m[5])*(1+min(len(m[2]), 1))
		count, named := 0, 0
		for _, text := range tr.from(l) {
			if access := irAccess.FindStringSubmatch(text); access != nil {
				if access[1] == "load" != isLoad {
					t.Errorf("%s is traced to %s", l.Text, text)
				}
				count, named = count+1, named+number(access[2])*max(typeBits[access[3]], number(access[3][1:]))
			}
		}
		isExpansion := slices.ContainsFunc(tr.from(l), regexp.MustCompile(`llvm\.mem|atomicrmw|cmpxchg|byval|^define`).MatchString)
		if !isExpansion && (named < bits || count > 1 && named != bits) {
			t.Errorf("%s is traced to %q", l.Text, tr.from(l))
		}
	}
}

func TestTracesLeadToTheRightPlace(t *testing.T) {
	matmul := tracesOf(t, "../../../test/kernels/matmul_tiled.amdgcn.ll", "gfx1100")[0]
	expect(t, matmul.into(`%97 = icmp slt`), `^\[s_cmp_\w+ [^\]]*\]$`)
	for _, l := range matmul.assembly {
		if strings.Contains(l.Text, "v_dual") && len(l.Origins) < 2 && !strings.Contains(l.Text, "mov_b32") {
			t.Errorf("%s is traced to %q", l.Text, matmul.from(l))
		}
	}
	mandelbrot := tracesOf(t, "../../../test/kernels/mandelbrot.amdgcn.ll", "gfx1100")[0]
	expect(t, mandelbrot.into(`ret void`), `^\[s_endpgm\]$`)
	skip := slices.IndexFunc(mandelbrot.assembly, func(l line) bool { return strings.Contains(l.Text, "s_cbranch_execz") })
	mask := slices.IndexFunc(mandelbrot.assembly, func(l line) bool { return strings.Contains(l.Text, "exec") })
	expect(t, mandelbrot.from(mandelbrot.assembly[skip]), regexp.QuoteMeta(mandelbrot.from(mandelbrot.assembly[mask])[0]))
}

func TestEveryRuleHasAReason(t *testing.T) {
	for _, cpu := range []string{"gfx700", "gfx942", "gfx1201", "sm_90"} {
		options := driver.Options{}
		options.CPU = cpu
		rules, err := driver.ListRules(options)
		if err != nil || len(rules) == 0 {
			t.Fatal(err)
		}
		for _, r := range rules {
			if r.Reason == "" {
				t.Errorf("%s at %s has no reason", r.Name, r.Place)
			}
		}
	}
}
