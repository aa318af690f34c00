package gcn

import (
	"minillc/internal/judge/sim/gcn/alu"
)

// values holds one operand for every lane.
type values [maxLanes]uint64

// operation is a computation that each active lane does on its own.
type operation struct {
	op                       *alu.Op
	dst                      operand
	src                      [3]operand
	maskIn, maskOut, execOut operand
	clamp                    bool
	scale                    int  // the output modifier, as a power of two
	shuffle                  *dpp // if not nil, the first source comes from other lanes
}

func (o *operation) run(w *wave) {
	if w.indexed != 0 {
		o = o.displaced(w, w.indexed, int(w.s[m0]&0xff))
	}
	lanes := w.activeLanes()
	if o.shuffle != nil {
		lanes = o.shuffle.enabled(w, lanes)
	}
	o.compute(w, lanes, &w.results[0])
	o.commit(w, lanes, &w.results[0])
}

// compute leaves the results in out, and writes the lane masks. Their bits for inactive lanes are 0.
func (o *operation) compute(w *wave, lanes []uint8, out *values) {
	for i := range o.op.Src {
		if i == 0 && o.shuffle != nil {
			o.shuffle.gather(w, &o.src[0], lanes, &w.sources[0])
		} else {
			w.gather(&o.src[i], lanes, &w.sources[i])
		}
	}
	e, fn := &w.env, o.op.Fn
	a, b, c := &w.sources[0], &w.sources[1], &w.sources[2]
	e.Clamp = o.clamp
	var flagsIn, flagsOut uint64
	if o.maskIn.kind != absent {
		flagsIn = w.scalar(&o.maskIn)
	}
	for _, lane := range lanes {
		lane %= maxLanes
		e.Lane, e.Flag = lane, flagsIn>>lane&1 != 0
		out[lane] = fn(e, a[lane], b[lane], c[lane])
		if e.Flag {
			flagsOut |= 1 << lane
		}
	}
	if e.Mode&alu.HalfOverflow != 0 {
		for _, lane := range lanes {
			out[lane] = e.LimitHalf(o.op, out[lane], [3]uint64{a[lane], b[lane], c[lane]})
		}
	}
	if (o.clamp || o.scale != 0) && o.op.Dst.IsFloat() {
		for _, lane := range lanes {
			out[lane] = e.Finish(o.op.Dst, out[lane], o.scale)
		}
	}
	if o.maskOut.kind != absent {
		w.setScalar(&o.maskOut, flagsOut)
	}
	if o.execOut.kind != absent {
		w.setScalar(&o.execOut, flagsOut)
	}
}

func (o *operation) commit(w *wave, lanes []uint8, results *values) {
	if o.op.Dst == alu.None {
		return
	}
	switch low := w.vgpr(o.dst.reg); {
	case o.dst.wide:
		high := w.vgpr(o.dst.reg + 1)
		for _, lane := range lanes {
			low[lane], high[lane] = uint32(results[lane]), uint32(results[lane]>>32)
		}
	case o.dst.width != 0:
		for _, lane := range lanes {
			low[lane] = o.dst.merge(low[lane], uint32(results[lane]))
		}
	default:
		for _, lane := range lanes {
			low[lane%maxLanes] = uint32(results[lane%maxLanes])
		}
	}
}

// gather reads a source for the given lanes.
func (w *wave) gather(o *operand, lanes []uint8, into *values) {
	if o.kind != vector {
		value := w.scalar(o)
		if o.modified {
			value = o.modify(&w.env, value)
		}
		for _, lane := range lanes {
			into[lane%maxLanes] = value
		}
		return
	}
	low := w.vgpr(o.reg)
	for _, lane := range lanes {
		into[lane%maxLanes] = uint64(low[lane%maxLanes])
	}
	if o.wide {
		high := w.vgpr(o.reg + 1)
		for _, lane := range lanes {
			into[lane] |= uint64(high[lane]) << 32
		}
	}
	if o.modified {
		for _, lane := range lanes {
			into[lane] = o.modify(&w.env, into[lane])
		}
	}
}
