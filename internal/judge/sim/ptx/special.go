package ptx

import (
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// vectorSpecials are the special registers with .x, .y and .z. Each block is a cluster of its own.
var vectorSpecials = map[string]func(w *warp, lane int) [3]uint32{
	"%tid":            (*warp).threadID,
	"%ntid":           func(w *warp, _ int) [3]uint32 { return w.blockSize },
	"%ctaid":          func(w *warp, _ int) [3]uint32 { return w.blockID },
	"%nctaid":         func(w *warp, _ int) [3]uint32 { return w.gridSize },
	"%clusterid":      func(w *warp, _ int) [3]uint32 { return w.blockID },
	"%nclusterid":     func(w *warp, _ int) [3]uint32 { return w.gridSize },
	"%cluster_ctaid":  func(*warp, int) [3]uint32 { return [3]uint32{} },
	"%cluster_nctaid": func(*warp, int) [3]uint32 { return [3]uint32{1, 1, 1} },
}

var scalarSpecials = map[string]func(w *warp, lane int) uint64{
	"%laneid":              func(_ *warp, lane int) uint64 { return uint64(lane) },
	"%warpid":              func(w *warp, _ int) uint64 { return uint64(w.index) },
	"%lanemask_eq":         func(_ *warp, lane int) uint64 { return 1 << lane },
	"%lanemask_lt":         func(_ *warp, lane int) uint64 { return 1<<lane - 1 },
	"%lanemask_le":         func(_ *warp, lane int) uint64 { return 2<<lane - 1 },
	"%lanemask_gt":         func(_ *warp, lane int) uint64 { return -(uint64(2) << lane) },
	"%lanemask_ge":         func(_ *warp, lane int) uint64 { return -(uint64(1) << lane) },
	"%dynamic_smem_size":   func(w *warp, _ int) uint64 { return w.sharedObjects[0].size },
	"WARP_SZ":              fixed(WarpSize),
	"%nwarpid":             fixed(64),
	"%smid":                fixed(0),
	"%nsmid":               fixed(1),
	"%gridid":              fixed(1),
	"%cluster_ctarank":     fixed(0),
	"%cluster_nctarank":    fixed(1),
	"%is_explicit_cluster": fixed(0),
}

// clocks gives the shift that takes each timer from the count of instructions.
var clocks = map[string]uint{
	"%clock": 0, "%clock64": 0, "%clock_hi": 32, "%globaltimer": 0, "%globaltimer_lo": 0, "%globaltimer_hi": 32,
}

// unmodelledSpecials are the prefixes of the other special registers.
var unmodelledSpecials = []string{
	"%envreg", "%pm", "%clock", "%globaltimer", "%total_smem", "%aggr_smem", "%reserved_smem", "%current_graph",
}

func fixed(value uint64) func(*warp, int) uint64 { return func(*warp, int) uint64 { return value } }

func specialValue(name string) func(*warp, int) uint64 {
	base, component, _ := strings.Cut(name, ".")
	vector, axis := vectorSpecials[base], strings.Index("xyzw", component)
	switch {
	case vector == nil || len(component) != 1 || axis < 0:
		return scalarSpecials[name]
	case axis == 3:
		return fixed(0)
	}
	return func(w *warp, lane int) uint64 { return uint64(vector(w, lane)[axis]) }
}

// special gives the hidden register for a name that nothing declares.
func (d *decoder) special(name string) *register {
	if r := d.specials[name]; r != nil {
		return r
	}
	value := specialValue(name)
	if value == nil {
		for _, prefix := range unmodelledSpecials {
			if strings.HasPrefix(name, prefix) {
				d.fail(sim.Unsupported, "%s is not modelled here", name)
			}
		}
		d.fail(sim.Malformed, "%s is not declared", name)
	}
	r := d.newRegister(name, syntax.U64)
	r.special = true
	if name == "%is_explicit_cluster" {
		r.typ = syntax.Pred
	}
	d.specials[name] = r
	d.fn.presets = append(d.fn.presets, preset{register: r.index, value: value})
	return r
}

func (w *warp) threadID(lane int) [3]uint32 {
	n, size := uint32(w.index*WarpSize+lane), w.blockSize
	return [3]uint32{n % size[0], n / size[0] % size[1], n / size[0] / size[1]}
}
