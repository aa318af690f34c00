package gcn

import (
	"slices"

	"minillc/internal/judge/sim"
)

// The calling convention's fixed registers.
const (
	returnAddress reg = 30
	stackPointer  reg = 32

	deepestCall = 1 << 13
)

// frame is what a function must hand back unchanged.
type frame struct {
	returnTo uint64
	exec     uint64
	s        [flatScratch]uint32
	v, a     []vgpr
}

func calleeSavesVector(r reg) bool { return r >= a0+32 || r < a0 && r >= v0+40 && (r-v0)&8 != 0 }

func (c *chip) calleeSavesSGPR(n int) bool {
	return n < 4 && c.scratch != architected || n >= 32 && n&8 == 0 || n >= 96
}

// enter notes the state at a call.
func (w *wave) enter(returnTo uint64) {
	if len(w.frames) == deepestCall {
		w.violate(sim.NoLane, "calls are nested more than %d deep", deepestCall)
	}
	w.frames = slices.Grow(w.frames, 1)[:len(w.frames)+1]
	f := &w.frames[len(w.frames)-1]
	f.returnTo, f.exec, f.v = returnTo, w.mask(exec), append(f.v[:0], w.v[:w.vgprs]...)
	f.a = append(f.a[:0], w.v[vgprCount:][:w.agprs]...)
	copy(f.s[:], w.s[:])
	w.forgetHazards()
}

// jumpOrReturn serves s_setpc_b64, which also makes long branches and tail calls.
func (w *wave) jumpOrReturn(address uint64) {
	if top := len(w.frames) - 1; top >= 0 && w.frames[top].returnTo == address {
		w.checkRestored(&w.frames[top])
		w.frames = w.frames[:top]
		w.forgetHazards()
		if w.called && top == 0 {
			w.state = ended
			return
		}
	}
	w.jumpTo(address)
}

func (w *wave) checkRestored(f *frame) {
	if active := w.mask(exec); active != f.exec {
		w.violate(sim.NoLane, "the function returns with EXEC %#x, but was called with %#x", active, f.exec)
	}
	for n, old := range f.s[:w.chip.sgprs] {
		if w.s[n] != old && w.chip.calleeSavesSGPR(n) {
			w.violate(sim.NoLane, "callee-saved s%d is not restored", n)
		}
	}
	w.checkVectorsRestored(f, v0, f.v)
	w.checkVectorsRestored(f, a0, f.a)
}

func (w *wave) checkVectorsRestored(f *frame, first reg, before []vgpr) {
	for n := range before {
		r := first + reg(n)
		if before[n] == *w.vgpr(r) {
			continue
		}
		for lane, old := range before[n][:w.chip.waveSize] {
			switch {
			case w.vgpr(r)[lane] == old:
			case calleeSavesVector(r):
				w.violate(lane, "callee-saved %v is not restored", r)
			case f.exec>>lane&1 == 0:
				w.violate(lane, "%v is not restored in this lane, which was inactive at the call", r)
			}
		}
	}
}
