package hsa

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"minillc/internal/core/ir"
)

// Every LDS variable has a constant address in each function. One that a called function uses
// has the same address for the whole module, and shares it with any that no kernel reaches together
// with it. A kernel fits its other variables around those. So does a function that no kernel
// reaches, but it can never run with LDS of its own, so it must not make any kernel larger.
// A variable with !absolute_symbol has been given its address already, and the others go around it.

// LDSAddress returns the address that an LDS variable, or an alias of one, has in a function that uses it.
func (p *Program) LDSAddress(f *Function, g *ir.Global) (uint32, error) {
	a := p.aliasees[g.Index]
	if fixed := a.Global.Absolute; fixed != nil {
		return uint32(fixed.Low) + uint32(a.Addend), nil
	}
	address, ok := f.ownLDS[a.Global]
	if !ok {
		address, ok = p.sharedLDS[a.Global]
	}
	if !ok {
		return 0, p.errorf(g.Pos, "@%s has no LDS address in @%s", g.Name, f.Name)
	}
	return uint32(address) + uint32(a.Addend), nil
}

// extent is the bytes from start up to end.
type extent struct{ start, end uint64 }

// ldsRoot is the LDS of a kernel, or of a function that nothing in the module calls.
type ldsRoot struct {
	f      *Function
	taken  []extent            // sorted, and not touching
	shared map[*ir.Global]bool // the variables that it reaches through called functions
}

// firstFree returns the least address from start on where a variable fits.
func (r *ldsRoot) firstFree(g *ir.Global, start uint64) uint64 {
	size, align := layout.Size(g.Type), ldsAlign(g)
	for _, e := range r.taken {
		if e.end > start && e.start < start+size {
			start = ir.AlignUp(e.end, align)
		}
	}
	return start
}

func (r *ldsRoot) take(start, size uint64) {
	e := extent{start, start + size}
	low, _ := slices.BinarySearchFunc(r.taken, start, func(e extent, at uint64) int { return cmp.Compare(e.end, at) })
	high := low
	for ; high < len(r.taken) && r.taken[high].start <= e.end; high++ {
		e = extent{min(e.start, r.taken[high].start), max(e.end, r.taken[high].end)}
	}
	r.taken = slices.Replace(r.taken, low, high, e)
}

func (r *ldsRoot) end() uint64 { return r.taken[len(r.taken)-1].end }

// A variable without size stands for the LDS that the launch adds after the static part.
func isDynamicLDS(g *ir.Global) bool { return layout.Size(g.Type) == 0 }

// ldsAlign raises a variable's alignment to its size, up to 16, so that wide accesses can reach it.
func ldsAlign(g *ir.Global) uint64 {
	natural := uint64(1) << bits.Len64(min(max(layout.Size(g.Type), 1), 16)-1)
	return max(natural, cmp.Or(g.Align, layout.Align(g.Type)))
}

// byPacking puts the most aligned variables first, and of those the ones that leave no gap.
func byPacking(x, y *ir.Global) int {
	gap := func(g *ir.Global) uint64 { return -layout.Size(g.Type) % ldsAlign(g) }
	return cmp.Or(cmp.Compare(ldsAlign(y), ldsAlign(x)), cmp.Compare(gap(x), gap(y)), cmp.Compare(x.Index, y.Index))
}

func (p *Program) layOutLDS() error {
	p.sharedLDS = map[*ir.Global]uint64{}
	var kernels, others []*ldsRoot
	called := p.calledLDS()
	for _, f := range p.Defined {
		if f.Kernel {
			kernels = append(kernels, newLDSRoot(f, called[f.component]))
		}
	}
	// Callers come first here, so a component that is not marked yet is one that nothing calls.
	isCalled := make([]bool, len(p.components))
	for i, component := range slices.Backward(p.components) {
		isKernel := slices.ContainsFunc(component, func(f *Function) bool { return f.Entry != nil })
		if f := component[0]; f.reachesLDS && !isCalled[i] && !isKernel {
			others = append(others, newLDSRoot(f, called[i]))
		}
		for _, f := range component {
			for _, callee := range f.callees {
				isCalled[callee.component] = true
			}
		}
	}
	p.placeShared(kernels)
	p.placeShared(others)
	for _, r := range slices.Concat(kernels, others) {
		r.placeOwn()
	}
	p.placeDynamic(kernels)
	p.placeDynamic(others)
	for _, r := range kernels {
		if r.end() > uint64(p.chip.LDSSize) {
			return p.errorf(r.f.Pos, "kernel @%s needs %d bytes of LDS, but %s has %d", r.f.Name, r.end(), p.chip.Name,
				p.chip.LDSSize)
		}
		r.f.Entry.LDSSize = uint32(r.end())
	}
	return nil
}

// newLDSRoot starts with the bytes that earlier lowering has taken, and the variables that have addresses.
func newLDSRoot(f *Function, called []*ir.Global) *ldsRoot {
	reserved, _ := numbers(f.attrs()["amdgpu-lds-size"])
	r := &ldsRoot{f: f, taken: []extent{{0, uint64(reserved[0])}}, shared: map[*ir.Global]bool{}}
	for _, g := range called {
		if g.Absolute == nil {
			r.shared[g] = true
		}
	}
	for _, g := range slices.Concat(called, f.ldsUses) {
		if g.Absolute != nil {
			r.take(g.Absolute.Low, layout.Size(g.Type))
		}
		if g.Absolute != nil && isDynamicLDS(g) && f.Entry != nil {
			f.Entry.dynamicLDS = true
		}
	}
	return r
}

// calledLDS returns, for each component of the call graph, the variables that its called functions use and
// those that they reach. Callees come first, so each list is made once however many kernels reach it.
func (p *Program) calledLDS() [][]*ir.Global {
	lists := make([][]*ir.Global, len(p.components))
	for i, component := range p.components {
		for _, f := range component {
			if f.isCalled {
				lists[i] = unionOfGlobals(lists[i], slices.SortedFunc(slices.Values(f.ldsUses), byIndex))
			}
			for _, callee := range f.callees {
				lists[i] = unionOfGlobals(lists[i], lists[callee.component])
			}
		}
	}
	return lists
}

func byIndex(x, y *ir.Global) int { return cmp.Compare(x.Index, y.Index) }

// unionOfGlobals joins two lists that are sorted byIndex, and changes neither.
func unionOfGlobals(a, b []*ir.Global) []*ir.Global {
	switch {
	case len(a) == 0:
		return b
	case len(b) == 0:
		return a
	}
	both := slices.Concat(a, b)
	slices.SortFunc(both, byIndex)
	return slices.Compact(both)
}

// placeShared gives each static variable of the called functions that has no
// address yet the first one that is free in all of the roots that reach it.
func (p *Program) placeShared(roots []*ldsRoot) {
	users := map[*ir.Global][]*ldsRoot{}
	for _, r := range roots {
		for g := range r.shared {
			if isDynamicLDS(g) {
				continue
			}
			if address, isPlaced := p.sharedLDS[g]; isPlaced {
				r.take(address, layout.Size(g.Type))
			} else {
				users[g] = append(users[g], r)
			}
		}
	}
	for _, g := range slices.SortedFunc(maps.Keys(users), byPacking) {
		var address uint64
		for settled := false; !settled; {
			tried := address
			for _, r := range users[g] {
				address = r.firstFree(g, address)
			}
			settled = address == tried
		}
		for _, r := range users[g] {
			r.take(address, layout.Size(g.Type))
		}
		p.sharedLDS[g] = address
	}
}

// placeOwn places the static variables that only the root's own body uses.
func (r *ldsRoot) placeOwn() {
	r.f.ownLDS = map[*ir.Global]uint64{}
	var align uint64 = 1
	for _, g := range slices.SortedFunc(slices.Values(r.f.ldsUses), byPacking) {
		if !r.shared[g] && !isDynamicLDS(g) && g.Absolute == nil {
			r.f.ownLDS[g] = r.firstFree(g, 0)
			r.take(r.f.ownLDS[g], layout.Size(g.Type))
			align = max(align, layout.Align(g.Type))
		}
	}
	// llc makes a struct of them, whose size is a multiple of its members' alignment.
	if padding := -r.end() % align; padding != 0 {
		r.take(r.end(), padding)
	}
}

// placeDynamic puts dynamic LDS after the static part. The roots that reach it
// through called functions must agree on where that is, so they are padded alike.
func (p *Program) placeDynamic(roots []*ldsRoot) {
	var sharedEnd, sharedAlign uint64 = 0, 1
	var sharers []*ldsRoot
	for _, r := range roots {
		align, isShared := uint64(0), false
		for _, g := range r.dynamicVariables() {
			align, isShared = max(align, ldsAlign(g)), isShared || r.shared[g]
		}
		if isShared {
			sharers, sharedEnd, sharedAlign = append(sharers, r), max(sharedEnd, r.end()), max(sharedAlign, align)
		} else if align != 0 {
			p.startDynamic(r, ir.AlignUp(r.end(), align))
		}
	}
	for _, r := range sharers {
		p.startDynamic(r, ir.AlignUp(sharedEnd, sharedAlign))
	}
}

func (r *ldsRoot) dynamicVariables() []*ir.Global {
	variables := slices.Clone(r.f.ldsUses)
	for g := range r.shared {
		variables = append(variables, g)
	}
	return slices.DeleteFunc(variables, func(g *ir.Global) bool { return !isDynamicLDS(g) || g.Absolute != nil })
}

func (p *Program) startDynamic(r *ldsRoot, address uint64) {
	r.take(0, address)
	for _, g := range r.dynamicVariables() {
		if _, isPlaced := p.sharedLDS[g]; !r.shared[g] {
			r.f.ownLDS[g] = address
		} else if !isPlaced {
			p.sharedLDS[g] = address
		}
	}
	if r.f.Entry != nil {
		r.f.Entry.dynamicLDS = true
	}
}
