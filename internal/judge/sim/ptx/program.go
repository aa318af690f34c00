// Package ptx runs PTX assembly on the CPU.
//
// Load links source files and decodes each instruction once, into a closure.
// Launch runs a kernel and Call a plain function. Either ends with every
// result in memory, or with a *sim.Fault at the first rule that is broken.
//
// Threads of a warp that are at the same instruction run it together, and each
// has its own position, as on sm_70 and later. Warps take turns, and blocks run
// one after another.
package ptx

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// WarpSize is the number of lanes in a warp.
const WarpSize = 32

// Program is linked PTX. It must not run twice at once, since its runs share one memory.
type Program struct {
	origins   sim.Origins
	memory    *sim.Memory
	units     []*unit
	exported  map[string]*symbol
	functions []*function
	code      *sim.Region // gives functions their addresses; it holds no bytes
	constants []constantVariable
	shared    []object // the shared variables of every file
	heap      map[*sim.Region]bool
	// usesReadOnlyCache says that some load is .nc, so that stores must be tracked.
	usesReadOnlyCache bool
}

var _ sim.Program = (*Program)(nil)

var processorName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^sm_([2-9]\d|1\d\d)[af]?$`)
})

// generation gives the number in a name such as sm_90a, or 0.
func generation(cpu string) int {
	match := processorName().FindStringSubmatch(cpu)
	if match == nil {
		return 0
	}
	number, _ := strconv.Atoi(match[1])
	return number
}

// Supports reports whether cpu names an NVIDIA processor.
func Supports(cpu string) bool { return generation(cpu) != 0 }

// Load links the sources and puts their global and constant variables in memory.
// An instruction that is not modelled, or a symbol that no file defines, is an
// error only when a thread reaches it, so the rest of a file can still run.
func Load(cpu string, sources []sim.Source, memory *sim.Memory) (program *Program, err error) {
	if !Supports(cpu) {
		return nil, fmt.Errorf("%q is not a PTX processor", cpu)
	}
	defer sim.Recover(&err)
	p := &Program{
		origins: sim.OriginsOf(sources), memory: memory, exported: map[string]*symbol{}, heap: map[*sim.Region]bool{},
		code: memory.Allocate("the program's code", nil, functionSpacing),
	}
	for _, source := range sources {
		module, err := syntax.Parse(source)
		if err != nil {
			return nil, err
		}
		u := &unit{Module: module, symbols: map[string]*symbol{}}
		if target := generation(module.Target); target == 0 || target > generation(cpu) {
			u.fail(max(module.TargetLine, 1), sim.Malformed, "code for .target %q cannot run on %s", module.Target, cpu)
		}
		p.units = append(p.units, u)
	}
	p.link()
	return p, nil
}

// find looks a name up among the exported symbols, and then among each file's own.
func (p *Program) find(name string) *symbol {
	if s := p.exported[name]; s != nil {
		return s
	}
	for _, u := range p.units {
		if s := u.symbols[name]; s != nil {
			return s
		}
	}
	return nil
}

// Symbol gives the generic address of a function or a variable.
func (p *Program) Symbol(name string) (address uint64, ok bool) {
	s := p.find(name)
	if s == nil {
		return 0, false
	}
	return p.toGeneric(s.space, s.address), true
}

// Signature gives the size in bytes of each parameter of a kernel or function, and of its result or 0.
func (p *Program) Signature(name string) (params []int, result int, ok bool) {
	fn := p.function(name)
	if fn == nil {
		return nil, 0, false
	}
	for _, param := range fn.Params {
		params = append(params, int(param.Size))
	}
	for _, value := range fn.Results {
		result += int(value.Size)
	}
	return params, result, true
}

// function gives the kernel or function defined under a name, or nil.
func (p *Program) function(name string) *function {
	if s := p.find(name); s != nil && s.function != nil && s.function.Body != nil {
		return s.function
	}
	return nil
}
