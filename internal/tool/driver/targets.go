package driver

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/tool/llcflags"
	"minillc/target/amdgpu"
	"minillc/target/nvptx"
)

// backEnd is a target with its names at hand.
type backEnd struct {
	pipeline.Target
	pipeline.TargetInfo
}

func newBackEnd(t pipeline.Target) *backEnd { return &backEnd{t, t.Describe()} }

var backEnds = []*backEnd{newBackEnd(amdgpu.Target()), newBackEnd(nvptx.Target())}

// Processors lists the values that Options.CPU may have, for each target's triple.
func Processors() map[string][]string {
	byTriple := map[string][]string{}
	for _, b := range backEnds {
		byTriple[b.Triple] = b.Processors
	}
	return byTriple
}

func architecture(triple string) string {
	arch, _, _ := strings.Cut(triple, "-")
	return arch
}

func backEndOfTriple(triple string) (*backEnd, error) {
	words := strings.Split(triple, "-")
	for _, b := range backEnds {
		if words[0] != architecture(b.Triple) {
			continue
		}
		if len(words) > 2 && words[2] != "" && words[2] != "unknown" && !slices.Contains(b.Systems, words[2]) {
			return nil, fmt.Errorf("the target %q is not supported; use %s", triple, b.Triple)
		}
		return b, nil
	}
	if words[0] == "nvptx" {
		return nil, errors.New("32-bit nvptx is not supported; use nvptx64")
	}
	return nil, fmt.Errorf("the target %q is not supported; the targets are amdgcn and nvptx64", triple)
}

func backEndOfCPU(cpu string) (*backEnd, error) {
	var all []string
	for _, b := range backEnds {
		if slices.Contains(b.Processors, cpu) {
			return b, nil
		}
		all = append(all, b.Processors...)
	}
	// Code for the nearest name would not load on another real processor, so none is suggested.
	if isAMD, _ := regexp.MatchString(`^gfx([6-9]|1[0-3])\d[\da-f]$`, cpu); isAMD {
		return nil, fmt.Errorf("the processor %s is not supported; -mcpu=help lists those that are", cpu)
	}
	if nearest, isClose := llcflags.Nearest(strings.ToLower(cpu), all); isClose {
		return nil, fmt.Errorf("unknown processor %q; did you mean %s? -mcpu=help lists them", cpu, nearest)
	}
	return nil, fmt.Errorf("unknown processor %q; -mcpu=help lists them", cpu)
}

// splitTargetID takes AMD's form of a processor's name, such as gfx906:xnack-, apart into the processor and features.
func splitTargetID(id string) (cpu string, features []string, err error) {
	cpu, rest, hasFeatures := strings.Cut(id, ":")
	if !hasFeatures {
		return cpu, nil, nil
	}
	var names []string
	for setting := range strings.SplitSeq(rest, ":") {
		name := strings.TrimRight(setting, "+-")
		isKnown := strings.HasPrefix(cpu, "gfx") && (name == "xnack" || name == "sramecc")
		if !isKnown || len(setting) != len(name)+1 || slices.Contains(names, name) {
			return "", nil, fmt.Errorf("the target ID %q is not valid; one reads like gfx906:sramecc+:xnack-", id)
		}
		names = append(names, name)
		features = append(features, setting[len(name):]+name)
	}
	return cpu, features, nil
}

// chooseByOptions returns nil if the options leave the choice to the module.
func chooseByOptions(options Options) (chosen *backEnd, err error) {
	if options.Triple != "" {
		if chosen, err = backEndOfTriple(options.Triple); err != nil {
			return nil, err
		}
	}
	if options.CPU == "" {
		return chosen, nil
	}
	cpu, _, err := splitTargetID(options.CPU)
	if err != nil {
		return nil, err
	}
	owner, err := backEndOfCPU(cpu)
	if err == nil && chosen != nil && owner != chosen {
		return nil, fmt.Errorf("%s is not a processor of %s", options.CPU, architecture(chosen.Triple))
	}
	return owner, err
}

// chooseByModule settles what the options left open.
func chooseByModule(chosen *backEnd, options Options, module *ir.Module) (_ *backEnd, cpu string, err error) {
	if options.Triple == "" && isForCPU(module.Triple) {
		return nil, "", module.Source.Errorf(0, "this IR is for %s, not a GPU; make it again with 'clang --target=amdgcn-amd-amdhsa' "+
			"or 'clang --target=nvptx64-nvidia-cuda', or override its triple with -mtriple", module.Triple)
	}
	if options.CPU != "" {
		return chosen, options.CPU, nil
	}
	overridden := chosen != nil
	if !overridden && module.Triple != "" {
		if chosen, err = backEndOfTriple(module.Triple); err != nil {
			return nil, "", module.Source.Errorf(module.TriplePos, "%v", err)
		}
	}
	for _, global := range module.Globals {
		if global.Kind != ir.FunctionKind || !global.IsDefined() || global.Func.Attrs["target-cpu"] == "" {
			continue
		}
		cpu = global.Func.Attrs["target-cpu"]
		owner, err := backEndOfCPU(cpu)
		if err == nil && (chosen == nil || owner == chosen) {
			return owner, cpu, nil
		}
		if overridden && architecture(module.Triple) != architecture(chosen.Triple) {
			break // it belongs to the target that was overridden
		}
		if err == nil {
			err = fmt.Errorf("%s is not a processor of %s", cpu, architecture(chosen.Triple))
		}
		return nil, "", module.Source.Errorf(global.Pos, "target-cpu: %v", err)
	}
	if chosen == nil {
		return nil, "", module.Source.Errorf(0, "the module names no target; choose one, as in -mcpu=gfx900 or -mcpu=sm_80")
	}
	return chosen, chosen.DefaultCPU, nil
}

func isForCPU(triple string) bool {
	return !slices.Contains([]string{"", "unknown", "amdgcn", "r600", "nvptx", "nvptx64", "spir", "spir64"},
		architecture(triple))
}
