package explain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/llirimport"
	"minillc/internal/core/pipeline"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/explain"
)

const (
	signFlip      = "../../../examples/sign_flip.ll"
	saxpy         = "../../../examples/saxpy.ll"
	wideStruct    = "../../../docs/course/wide.ll"
	divergentLoop = "../../../docs/course/halve.ll"
	hostile       = "testdata/hostile.ll"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func compile(t *testing.T, path, cpu string, inspection driver.Inspection) (_ driver.Result, log string) {
	t.Helper()
	var out strings.Builder
	result, err := driver.Compile(t.Context(), path, read(t, path), driver.Options{Options: pipeline.Options{CPU: cpu, Log: &out}, Inspect: inspection})
	if err != nil {
		t.Fatal(err)
	}
	return result, out.String()
}

func expect(t *testing.T, got any, pattern string) {
	t.Helper()
	if text := fmt.Sprint(got); !regexp.MustCompile("(?s)" + pattern).MatchString(text) {
		t.Errorf("want %s, got\n%s", pattern, text)
	}
}

// function is what the page's script reads.
type function struct {
	Name   string
	Source []line
	Stages []struct {
		Name  string
		Lines []line
	}
	Steps []struct {
		Stage   int
		Rewrite *struct {
			Matched, Made []int
			Result        int
		}
	}
	Nodes []struct {
		ID, Born, Died int
		Operation      string
		Args           []int
	}
	Origins [][]int
	Report  explain.Report
	Omitted int
}

type line struct {
	Text    string
	Origins []int
	Node    int
}

func recordsOf(t *testing.T, page []byte) []function {
	t.Helper()
	_, text, _ := bytes.Cut(page, []byte(`type="application/json">`))
	text, _, _ = bytes.Cut(text, []byte("</script>"))
	var records struct{ Functions []function }
	if err := json.Unmarshal(text, &records); err != nil || len(records.Functions) == 0 {
		t.Fatalf("the records are unusable: %v", err)
	}
	return records.Functions
}

func record(t *testing.T, path, cpu string) function {
	result, _ := compile(t, path, cpu, driver.Inspection{Page: true})
	return recordsOf(t, result.Page)[0]
}

func (f *function) linesAfter(pass string) (lines []line) {
	for _, stage := range f.Stages {
		if stage.Lines != nil {
			lines = stage.Lines
		}
		if stage.Name == pass {
			break
		}
	}
	return lines
}

func TestRecordsAreTrueToTheCompilation(t *testing.T) {
	for cpu, suffix := range map[string]string{"gfx1100": "amdgcn", "sm_80": "nvptx64"} {
		kernels, _ := filepath.Glob("../../../test/kernels/[a-r]*." + suffix + ".ll")
		if len(kernels) == 0 {
			t.Fatal("no kernels")
		}
		for _, path := range append(kernels, signFlip, wideStruct, divergentLoop) {
			t.Run(cpu+"/"+filepath.Base(path), func(t *testing.T) {
				plain, _ := compile(t, path, cpu, driver.Inspection{})
				watched, _ := compile(t, path, cpu, driver.Inspection{Page: true, Stats: true, Times: true})
				if !bytes.Equal(plain.Assembly, watched.Assembly) {
					t.Error("watching changed the assembly")
				}
				for _, f := range recordsOf(t, watched.Page) {
					f.checkSteps(t)
					var listing strings.Builder
					for _, l := range f.linesAfter("print") {
						listing.WriteString(l.Text + "\n")
					}
					if !strings.Contains(strings.ReplaceAll(string(plain.Assembly), "\n\n", "\n"), listing.String()) {
						t.Errorf("the assembly does not hold the page's listing:\n%s", &listing)
					}
				}
			})
		}
	}
}

// checkSteps replays the steps. Each must be a whole graph, and the one that ends a pass must be what the pass printed.
func (f *function) checkSteps(t *testing.T) {
	for i, step := range f.Steps {
		operations, wanted := map[int]string{}, []int{}
		for _, node := range f.Nodes {
			if node.Born <= i && (node.Died == 0 || node.Died > i) {
				if operations[node.ID] != "" {
					t.Fatalf("%s: step %d has t%d twice", f.Name, i, node.ID)
				}
				operations[node.ID], wanted = node.Operation, append(wanted, node.Args...)
			}
		}
		if w := step.Rewrite; w != nil {
			wanted = slices.Concat(wanted, w.Matched, w.Made, []int{w.Result})
		} else {
			for _, l := range f.linesAfter(f.Stages[step.Stage].Name) {
				if name := operations[l.Node]; l.Node != 0 && !strings.Contains(l.Text, "= "+name) && !strings.HasPrefix(name, "arg ") {
					t.Fatalf("%s: step %d shows %q for %s", f.Name, i, name, l.Text)
				}
				wanted = append(wanted, l.Node)
			}
		}
		for _, id := range wanted {
			if id != 0 && operations[id] == "" {
				t.Fatalf("%s: step %d lacks t%d", f.Name, i, id)
			}
		}
	}
}

func TestInstructionsLeadBackToTheirIR(t *testing.T) {
	for _, test := range []struct{ path, cpu, instruction, want string }{
		{signFlip, "gfx900", "-v", `^\[%chosen %flipped\]$`},
		{signFlip, "gfx900", "s_setpc", `^\[ret\]$`},
		{signFlip, "sm_80", "xor.", `^\[%flipped\]$`},
		{saxpy, "gfx900", "v_fma", `^\[%sum\]$`},
		{divergentLoop, "gfx1100", "s_cbranch", `^\[br\]$`},
	} {
		f, got := record(t, test.path, test.cpu), []string{}
		lines := f.linesAfter("print")
		instruction := lines[slices.IndexFunc(lines, func(l line) bool { return strings.Contains(l.Text, test.instruction) })]
		for _, l := range f.Source {
			if slices.Contains(instruction.Origins, l.Origins[0]) {
				got = append(got, strings.Fields(l.Text)[0])
			}
		}
		expect(t, got, test.want)
	}
}

func TestParameters(t *testing.T) {
	expect(t, record(t, wideStruct, "gfx900").Report.Parameters,
		`^\[{%r %record 32 \[{0 1 i8 v0} {8 16 i128 v1, v2, v3, v4} {24 2 i16 v5} {26 2 i16 v6}\]} {%extra i128 16 \[{0 16 i128 v7, v8, v9, v10}\]} {result .* v0, v1, v2, v3}`)
	expect(t, record(t, wideStruct, "sm_80").Report.Parameters, `{16 8 i64 \[total_param_0\+16\]} {24 8 i64 \[total_param_0\+24\]}.*func_retval0\+8`)
	expect(t, record(t, saxpy, "gfx900").Report.Parameters, `%a .*kernarg\+0}.*%x .*kernarg\+8}.*%y .*kernarg\+16}.*%n .*kernarg\+24}`)
}

func TestLivesCoverTheirUses(t *testing.T) {
	for _, path := range []string{saxpy, divergentLoop, "../../../test/kernels/control_flow.amdgcn.ll"} {
		f := record(t, path, "gfx900")
		if len(f.Report.Lives) == 0 {
			t.Errorf("%s has no live ranges", path)
		}
		for _, life := range f.Report.Lives {
			mention := regexp.MustCompile(life.Name + `\b`)
			for i, l := range f.linesAfter(f.Report.LivesAfter) {
				covers := func(span [2]int) bool { return span[0] <= i && i <= span[1] }
				if mention.MatchString(l.Text) && !strings.Contains(l.Text, "phi") && !slices.ContainsFunc(life.Spans, covers) {
					t.Errorf("%s lives in %v, but line %d is %s", life.Name, life.Spans, i, l.Text)
				}
			}
		}
	}
}

func TestNamesStayText(t *testing.T) {
	result, _ := compile(t, hostile, "gfx900", driver.Inspection{Page: true, Graphs: true})
	for _, markup := range []string{"<img", "<svg onload", "<!--", "<script>window"} {
		if bytes.Contains(result.Page, []byte(markup)) {
			t.Errorf("the page holds %s", markup)
		}
	}
	expect(t, recordsOf(t, result.Page)[0].Name, `^</script><script>`)
	builds := slices.DeleteFunc(slices.Sorted(maps.Keys(result.Graphs)), func(name string) bool { return !strings.Contains(name, "build") })
	expect(t, builds, `^\[___up.01.build.dot ___up_2.01.build.dot __script\w+.01.build.dot\]$`)
}

// longBlock writes a function of so many instructions, each of which needs a rewrite to select it.
func longBlock(t *testing.T, length int) (path string) {
	text := []byte("define float @long(float %x0, float %y) {\n")
	for i := range length {
		text = fmt.Appendf(text, "  %%x%d = %s float %%x%d, %%x%d\n", i+1, [...]string{"fmul", "fsub"}[i%2], i, max(i-3, 0))
	}
	path = filepath.Join(t.TempDir(), "long.ll")
	if err := os.WriteFile(path, fmt.Appendf(text, "  ret float %%x%d\n}\n", length), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLaterRewritesOfAHugeFunctionAreOnlyCounted(t *testing.T) {
	const length = 6000
	f := record(t, longBlock(t, length), "sm_80")
	if f.Omitted == 0 || f.Omitted+len(f.Steps) < length || f.Steps[len(f.Steps)-1].Rewrite != nil {
		t.Errorf("%d rewrites gave %d steps, and %d were omitted", length, len(f.Steps), f.Omitted)
	}
}

func TestModuleWithoutText(t *testing.T) {
	module := llir.NewModule()
	fn := module.NewFunc("twice", types.I32, llir.NewParam("x", types.I32))
	block := fn.NewBlock("")
	block.NewRet(block.NewAdd(fn.Params[0], fn.Params[0]))
	read := func() (*ir.Module, error) { return llirimport.Import(t.Context(), module) }
	result, err := driver.CompileFrom(t.Context(), read, driver.Options{Options: pipeline.Options{CPU: "gfx900"}, Inspect: driver.Inspection{Page: true}})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, recordsOf(t, result.Page)[0].Source, `add i32 %x, %x`)
}

func TestTerminalViews(t *testing.T) {
	result, _ := compile(t, signFlip, "gfx900", driver.Inspection{StopAfter: "combine.2"})
	expect(t, string(result.Assembly), `^# \*\*\* sign_flip after combine.2 \*\*\*\nbb.0:\n.*fneg.* = ret [^\n]*\n$`)

	_, log := compile(t, signFlip, "gfx900", driver.Inspection{Changes: true})
	expect(t, log, `changed by combine \*\*\*\n@@.*\n-[^\n]* = xor .*\n\+[^\n]* = fneg `)
	if strings.Contains(log, "legalize-types") || strings.Contains(log, "\x1b") {
		t.Errorf("a pass that changed nothing, or a colour, is in\n%s", log)
	}
	_, log = compile(t, signFlip, "sm_80", driver.Inspection{Changes: true, Color: true})
	expect(t, log, "\x1b\\[31m-[^\n]*\x1b\\[0m\n\x1b\\[32m\\+")

	result, log = compile(t, saxpy, "gfx900", driver.Inspection{Stats: true, Times: true, Graphs: true})
	vgprs := regexp.MustCompile(`NumVgprs: (\d+)`).FindSubmatch(result.Assembly)[1]
	expect(t, log, fmt.Sprintf(` 1  rule v_fma_f32\n.* %s  VGPRs.* 10  waves of occupancy.* ms .*%%  allocate\n.*100.0%%  all passes\n$`, vgprs))
	names := slices.Sorted(maps.Keys(result.Graphs))
	expect(t, string(result.Graphs["saxpy.01.build.dot"]), `^digraph {.*cluster_1.*f32\\nfma t.*t\d+ -> t\d+\n}\n$`)
	expect(t, string(result.Graphs[names[len(names)-1]]), `v_fma_f32.*style=dashed`)
}

func TestFilter(t *testing.T) {
	var log strings.Builder
	options := driver.Options{Options: pipeline.Options{CPU: "gfx900", Log: &log, PrintAfterAll: true, DebugCombine: true}}
	options.Inspect = driver.Inspection{Functions: []string{"../up"}, Page: true}
	result, err := driver.Compile(t.Context(), hostile, read(t, hostile), options)
	if err != nil {
		t.Fatal(err)
	}
	if shown := recordsOf(t, result.Page); len(shown) != 1 || strings.Contains(log.String(), "script") || !strings.Contains(log.String(), "../up after") {
		t.Errorf("%d functions are on the page, and the log is\n%s", len(shown), &log)
	}
	expect(t, string(result.Assembly), `script`)

	for want, inspection := range map[string]driver.Inspection{
		`no function "down"`: {Functions: []string{"down"}}, `no pass "combine.9"`: {StopAfter: "combine.9"},
	} {
		_, err := driver.Compile(t.Context(), hostile, read(t, hostile), driver.Options{Options: pipeline.Options{CPU: "gfx900"}, Inspect: inspection})
		expect(t, err, want)
	}
}
