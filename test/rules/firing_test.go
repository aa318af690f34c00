package rules

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minillc/dag"
	"minillc/internal/core/ir/reader"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/rule"
	"minillc/internal/judge/check"
	"minillc/internal/judge/gen"
	"minillc/internal/judge/rulecheck"
	"minillc/internal/judge/sim"
	"minillc/target/amdgpu"
	"minillc/target/nvptx"
)

// build is one way to compile a module.
type build struct {
	name, text, cpu string
	optimize        bool
}

func (b build) String() string {
	return fmt.Sprintf("%s for %s (optimised: %t)", b.name, b.cpu, b.optimize)
}

func isAMD(cpu string) bool { return strings.HasPrefix(cpu, "gfx") }

// firing is a rule and the function that it fired in.
type firing struct {
	rule     *rule.Rule
	function string
}

// compile returns the assembly, and what fired. If evaluated is not nil, each firing of a rule in Go
// is evaluated before and after, and counted there by name.
func (b build) compile(t *testing.T, evaluated map[string]int) (assembly string, fired []firing, err error) {
	module, err := reader.Read(b.name, b.text)
	if err != nil {
		t.Fatalf("%v\n%s", err, b.text)
	}
	compile := nvptx.Target().Compile
	if isAMD(b.cpu) {
		compile = amdgpu.Target().Compile
	}
	observe := func(g *dag.Graph, r *rule.Rule, old, replacement dag.Value) bool {
		if fired = append(fired, firing{r, g.Func.Name}); evaluated == nil || r.Pattern != nil {
			return true
		}
		if err := rulecheck.Firing(g, old, replacement, 64); err == nil {
			evaluated[r.Name]++
		} else if !errors.Is(err, rulecheck.ErrNoMeaning) {
			t.Errorf("%v, in %s: %s is wrong: %v\n%s", b, g.Func.Name, r.Name, err, g)
		}
		return true
	}
	text, err := compile(t.Context(), module, &pipeline.Options{CPU: b.cpu, NoOptimize: !b.optimize, Verify: true, Observe: observe})
	return string(text), fired, err
}

// coverage records the rules that have fired in a function that then ran, and agreed with its IR.
type coverage map[Key]bool

// execute reports whether every function ran and agreed.
func (c coverage) execute(t *testing.T, b build, assembly string, fired []firing) (allAgree bool) {
	module, _ := reader.Read(b.name, b.text)
	results, err := check.Module(module, sim.Source{Name: b.name, Text: assembly}, check.Options{CPU: b.cpu})
	if err != nil {
		t.Errorf("%v: %v\n%s", b, err, b.text)
		return false
	}
	agreed := map[string]bool{}
	for _, result := range results {
		if result.Verdict == check.Disagreed {
			t.Errorf("%v: %s disagrees: %s\n%s", b, result.Function, result.Detail, b.excerpt())
		} else if result.Verdict == check.Agreed {
			agreed[result.Function] = true
		}
	}
	for _, f := range fired {
		c[KeyOf(f.rule)] = c[KeyOf(f.rule)] || agreed[f.function]
	}
	return len(agreed) == len(results)
}

// excerpt is the text, unless that is in a file.
func (b build) excerpt() string {
	if strings.HasSuffix(b.name, ".ll") {
		return ""
	}
	return b.text
}

// builds yields functions made from a rule's pattern: each round with other constants, at its likeliest types.
func builds(entry *Entry, rounds int) iter.Seq[build] {
	const maxTypings = 24
	return func(yield func(build) bool) {
		typings, _ := entry.Typings(entry.Ops, append(slices.Clone(dag.RegisterTypes[:]), dag.I8))
		slices.SortStableFunc(typings, func(a, b rule.Typing) int { return rarity(a) - rarity(b) })
		cpus := slices.DeleteFunc(slices.Clone(entry.CPUs), func(cpu string) bool {
			return cpu != entry.CPUs[0] && !slices.Contains(mainCPUs, cpu)
		})
		var g dag.Graph
		for round := range rounds {
			for _, typing := range typings[:min(len(typings), maxTypings)] {
				in, _ := entry.Instantiate(&g, entry.Ops, typing, 0)
				if in == nil {
					continue
				}
				constants, found := rulecheck.Example(in, uint64(round))
				if found && !yieldBuilds(example{entry: entry, typing: typing, constants: constants}, cpus, yield) {
					return
				}
			}
		}
	}
}

func yieldBuilds(e example, cpus []string, yield func(build) bool) bool {
	for _, cpu := range cpus {
		for variant := range 4 {
			e := e
			e.uniform, e.isolated = variant&1 != 0, variant&2 != 0
			if text := e.text(); text != "" && (isAMD(cpu) || !e.uniform) {
				if !yield(build{e.entry.Name, text, cpu, true}) || e.entry.Kind != Combine && !yield(build{e.entry.Name, text, cpu, false}) {
					return false
				}
			}
		}
	}
	return true
}

func rarity(typing rule.Typing) (sum int) {
	for _, t := range typing {
		sum += slices.Index([]dag.Type{dag.I8, dag.BF16, dag.I1, dag.F16, dag.I16, dag.F64, dag.I64, dag.F32, dag.I32}, t.Elem())
	}
	return -sum
}

// generate runs functions made from a rule's pattern in which it fires: one, or a few if it has constants.
func (c coverage) generate(t *testing.T, entry *Entry) {
	key, wanted, rounds := KeyOf(entry.Rule), 1, 24
	for term := range entry.Pattern.Terms {
		if term.Constant {
			wanted = 3
		}
	}
	if wanted == 1 {
		rounds = 2
	} else if c[key] {
		rounds = 4
	}
	tried, ran := map[build]bool{}, map[string]bool{}
	for b := range builds(entry, rounds) {
		if tried[b] || ran[b.text] {
			continue
		}
		tried[b] = true
		assembly, fired, err := b.compile(t, nil)
		if _, isFault := errors.AsType[*pipeline.InternalError](err); isFault {
			t.Errorf("%v: %v\n%s", b, err, b.text)
			return
		}
		if err == nil && slices.ContainsFunc(fired, func(f firing) bool { return KeyOf(f.rule) == key }) && c.execute(t, b, assembly, fired) {
			if ran[b.text] = true; len(ran) == wanted {
				return
			}
		}
	}
}

// written returns the builds of testdata. The first line of a file names its processors.
func written(t *testing.T) (all []build) {
	paths, _ := filepath.Glob("testdata/*.ll")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		first, _, _ := strings.Cut(string(text), "\n")
		for _, cpu := range strings.Fields(strings.TrimPrefix(first, "; for")) {
			all = append(all, build{path, string(text), cpu, true}, build{path, string(text), cpu, false})
		}
	}
	return all
}

func TestEveryRuleFiresAndRuns(t *testing.T) {
	t.Parallel()
	covered := coverage{}
	for _, b := range written(t) {
		if assembly, fired, err := b.compile(t, nil); err != nil {
			t.Errorf("%v: %v", b, err)
		} else {
			covered.execute(t, b, assembly, fired)
		}
	}
	for _, entry := range All() {
		if entry.Pattern != nil {
			covered.generate(t, entry)
		}
	}
	for _, entry := range All() {
		if !covered[KeyOf(entry.Rule)] {
			t.Errorf("%s: %s (alternative %d, on %s) fires in nothing that runs: add a function to testdata, or delete the rule",
				entry.Place(), entry.Name, entry.Variant+1, entry.CPUs[0])
		}
	}
	t.Logf("%d rules", len(All()))
}

func TestRulesInGoKeepTheMeaning(t *testing.T) {
	t.Parallel()
	const programs = 48
	all, evaluated := written(t), map[string]int{}
	for seed := range uint64(programs) {
		cpu := mainCPUs[seed%4]
		program := gen.New(seed, gen.Config{AMDGPU: isAMD(cpu), Shape: gen.Shape(seed / 4 % 2)})
		all = append(all, build{fmt.Sprint("program ", seed), program.Text(), cpu, true})
	}
	for _, b := range all {
		if _, _, err := b.compile(t, evaluated); err != nil {
			t.Errorf("%v: %v", b, err)
		}
	}
	t.Log(evaluated)
	for _, name := range strings.Fields("all-bits-known compare-known demanded-bits divide-by-constant fdiv-by-constant expand-fclass promote expand") {
		if evaluated[name] == 0 {
			t.Errorf("no firing of %s was evaluated", name)
		}
	}
}
