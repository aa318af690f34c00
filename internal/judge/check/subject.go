package check

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
)

// subject is a function with what is known of it before it runs.
type subject struct {
	*checker
	*ir.Func
	symbol string
	// What it, or anything that it names, contains.
	constants                       []*ir.Value
	readsIDs, readsOtherAxes        bool
	usesShared, usesDynamicShared   bool
	sharedBytes                     uint64 // of the shared variables, with room for alignment
	hasInvariantLoad, talksToOthers bool
	// uniformInputs is set if some inputs are the same in all lanes, so that only more trials vary them.
	uniformInputs bool
	// demanded holds the alignment that accesses through each parameter have claimed so far, or 0.
	demanded []uint64
}

var plainName = regexp.MustCompile(`^[A-Za-z_]\w+$`)

func (c *checker) study(f *ir.Func) (*subject, error) {
	s := &subject{checker: c, Func: f, uniformInputs: f.Kernel, demanded: make([]uint64, len(f.Params))}
	s.scan(f.Address, map[*ir.Value]bool{})
	var found bool
	s.symbol, _, found = c.device.symbol(f.Global)
	switch {
	case !found && f.Linkage == ir.External && plainName.MatchString(f.Name):
		return nil, errMissing
	case !found:
		return nil, skip("not in the assembly under its own name")
	case !s.canLaunch():
		return nil, skip("requires a block that no GPU can launch")
	case f.Type.Variadic:
		return nil, skip("variadic")
	case s.usesShared && !f.Kernel && c.target.AMDGPU:
		return nil, skip("uses shared variables, which only a kernel can give it")
	}
	types := append([]*ir.Type{f.Type.Elem}, f.Type.Fields...)
	for i, attrs := range f.ParamAttrs {
		s.uniformInputs = s.uniformInputs || s.isUniform(i)
		if attrs.Flags&(ir.ByVal|ir.ByRef) != 0 {
			types = append(types, attrs.Type)
		}
	}
	for _, t := range types {
		if c.layout.Size(t) > maxArgumentBytes {
			return nil, skip("a very large argument or result")
		}
	}
	return s, nil
}

const maxArgumentBytes = 1 << 15

// canLaunch reports whether the attributes allow some block that a GPU can run.
func (s *subject) canLaunch() bool {
	limits := s.numbers("amdgpu-flat-work-group-size")
	if len(limits) == 2 && (limits[0] > sim.MaxBlockThreads || limits[1] == 0) {
		return false
	}
	return max(volume(s.launchBound("reqntid")), volume(s.RequiredGroupSize)) <= sim.MaxBlockThreads
}

func (s *subject) isUniform(param int) bool {
	return s.Kernel || s.target.AMDGPU && s.ParamAttrs[param].Flags&ir.InReg != 0
}

var (
	readsID        = regexp.MustCompile(`workitem|workgroup|sreg|mbcnt|dispatch|implicitarg`)
	readsOtherAxis = regexp.MustCompile(`\.[yz]$|dispatch|implicitarg`)
)

func (s *subject) scan(v *ir.Value, seen map[*ir.Value]bool) {
	if seen[v] {
		return
	}
	seen[v] = true
	s.hasInvariantLoad = s.hasInvariantLoad || v.Flags&ir.InvariantLoad != 0
	s.talksToOthers = s.talksToOthers || v.Op == ir.AtomicRMW
	if (v.Op == ir.ConstInt || v.Op == ir.ConstFloat) && v.Type.Bits <= 64 {
		s.constants = append(s.constants, v)
	}
	for _, arg := range v.Args {
		if arg.IsConstant() {
			s.scan(arg, seen)
		}
	}
	switch g := v.Global; {
	case g == nil:
	case g.Func != nil:
		s.readsIDs = s.readsIDs || readsID.MatchString(g.Func.Intrinsic)
		s.readsOtherAxes = s.readsOtherAxes || readsOtherAxis.MatchString(g.Func.Intrinsic)
		s.talksToOthers = s.talksToOthers || strings.HasPrefix(g.Func.Intrinsic, "amdgcn.") ||
			strings.HasPrefix(g.Func.Intrinsic, "nvvm.")
		for _, block := range g.Func.Blocks {
			for _, in := range block.Instrs {
				s.scan(in, seen)
			}
		}
	case g.AddrSpace == interp.SharedSpace:
		s.usesShared, s.usesDynamicShared = true, s.usesDynamicShared || !g.IsDefined()
		s.sharedBytes += s.layout.Size(g.Type) + max(g.Align, 16)
	case g.Init != nil && !g.Init.Type.IsAggregate():
		s.scan(g.Init, seen)
	}
}

// numbers reads an attribute such as "1,256".
func (s *subject) numbers(attribute string) (list []uint32) {
	for word := range strings.SplitSeq(s.Attrs[attribute], ",") {
		if n, err := strconv.ParseUint(strings.TrimSpace(word), 10, 32); err == nil {
			list = append(list, uint32(n))
		}
	}
	return list
}

// launchBound reads an NVPTX bound in either of its spellings, or gives zeros.
func (s *subject) launchBound(name string) (size [3]uint32) {
	copy(size[:], s.numbers("nvvm."+name))
	for i, axis := range []string{"x", "y", "z"} {
		size[i] = max(size[i], uint32(s.Annotations[name+axis]))
	}
	if size != [3]uint32{} {
		size = [3]uint32{max(size[0], 1), max(size[1], 1), max(size[2], 1)}
	}
	return size
}

// volume multiplies three sizes, and stops counting above the largest block.
func volume(size [3]uint32) uint32 {
	const beyond = sim.MaxBlockThreads + 1
	return min(size[0], beyond) * min(size[1], beyond) * min(size[2], beyond)
}

var single = [3]uint32{1, 1, 1}

// launchShape picks a grid and a block that the kernel's attributes allow.
func (s *subject) launchShape(random *rand.Rand, many bool) (grid, block [3]uint32) {
	grid, block = single, single
	switch {
	case many && s.readsOtherAxes:
		grid, block = [3]uint32{1 + random.Uint32N(2), 1 + random.Uint32N(2), 1 + random.Uint32N(2)}, pick(random, [3]uint32{5, 3, 2}, [3]uint32{4, 4, 5})
	case many && s.readsIDs:
		grid[0], block[0] = pick[uint32](random, 1, 1, 3), pick[uint32](random, 7, 32, 64, 70)
	case many && s.talksToOthers:
		block[0] = pick[uint32](random, 2, 5, 32)
	}
	if s.Attrs.Has("amdgpu-max-num-workgroups") || s.Attrs.Has("nvvm.cluster_dim") {
		grid = single
	}
	if limits := s.numbers("amdgpu-flat-work-group-size"); len(limits) == 2 && (volume(block) < limits[0] || volume(block) > limits[1]) {
		block = [3]uint32{min(max(volume(block), limits[0]), limits[1]), 1, 1}
	}
	if most := volume(s.launchBound("maxntid")); most != 0 && volume(block) > most {
		block = [3]uint32{most, 1, 1}
	}
	for _, required := range [][3]uint32{s.RequiredGroupSize, s.launchBound("reqntid")} {
		if volume(required) != 0 {
			block = required
		}
	}
	return grid, block
}
