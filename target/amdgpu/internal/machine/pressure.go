package machine

import (
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// load counts live values by bank. Their greatest number is the pressure on a register file.
type load [len(mir.Banks)]int32

func (l load) plus(other load) load { return load{l[0] + other[0], l[1] + other[1]} }

func (l load) atLeast(other load) load { return load{max(l[0], other[0]), max(l[1], other[1])} }

// lives estimates where values need registers: from their definition to their last use, and all through a loop that they enter.
type lives struct {
	code   *mir.Func
	values []life
	entry  []load // by block: at the start of its Body
	peaks  []load // by block
}

type life struct {
	first, last int32 // blocks
	outlives    bool  // the Body of the last
	usesLeft    int32 // in the Body that is being walked
	// end is the step of that Body that uses it last.
	end int32
	// nextOf is the phi that takes the value around a loop, if one does.
	nextOf   mir.Value
	loadedAt ticks
}

func (l *lives) find(code *mir.Func) {
	l.code, l.values = code, grow.Zeroed(l.values, len(code.Info))
	l.entry, l.peaks = grow.Zeroed(l.entry, len(code.Blocks)+1), l.peaks[:0]
	var loops []int32 // the headers of those around the block, from the outside in
	for b := range int32(len(code.Blocks)) {
		block := &code.Blocks[b]
		for len(loops) > 0 && code.Blocks[loops[len(loops)-1]].LoopEnd < b {
			loops = loops[:len(loops)-1]
		}
		if block.LoopEnd != 0 {
			loops = append(loops, b)
		}
		for _, phi := range block.Phis {
			l.values[phi.Dest] = life{first: b, last: b}
			l.entry[b][code.Info[phi.Dest].Bank]++
			l.entry[b+1][code.Info[phi.Dest].Bank]--
		}
		l.scan(block.Head, b, loops, true)
		l.scan(block.Body, b, loops, false)
		l.scan(block.Tail, b, loops, true)
	}
	for b, block := range code.Blocks {
		for _, phi := range block.Phis {
			for i, arg := range phi.Args {
				l.values[arg].reach(block.LanePreds[i], true)
				if int(block.LanePreds[i]) >= b {
					l.values[arg].nextOf = phi.Dest
				}
			}
		}
	}
	for v := 1; v < len(l.values); v++ {
		life, bank := &l.values[v], code.Info[v].Bank
		l.entry[life.first+1][bank]++
		l.entry[life.last+1][bank]--
	}
	for b := range code.Blocks {
		l.entry[b+1] = l.entry[b+1].plus(l.entry[b])
		l.peaks = append(l.peaks, l.peakOf(int32(b), code.Blocks[b].Body))
	}
}

func (v *life) reach(block int32, outlives bool) {
	if block > v.last {
		v.last, v.outlives = block, false
	}
	v.outlives = v.outlives || outlives && block == v.last
}

func (l *lives) scan(instrs []mir.Instr, b int32, loops []int32, isOutsideBody bool) {
	for i := range instrs {
		for v := range l.code.ValuesIn(instrs[i].Uses()) {
			life := &l.values[v]
			life.reach(b, isOutsideBody)
			for _, header := range loops {
				if header > life.first {
					life.reach(l.code.Blocks[header].LoopEnd, true)
					break
				}
			}
		}
		for v := range l.code.ValuesIn(instrs[i].Defs()) {
			l.values[v] = life{first: b, last: b}
		}
	}
}

// diesIn reports whether a value's last use is in a block's Body.
func (l *lives) diesIn(b int32, v mir.Value) bool {
	return l.values[v].last == b && !l.values[v].outlives
}

// countUses readies a Body for a walk by advance.
func (l *lives) countUses(body []mir.Instr) {
	for i := range body {
		for v := range l.code.ValuesIn(body[i].Uses()) {
			l.values[v].usesLeft++
		}
	}
}

// advance takes an instruction as the next of the walk, and returns how the number of live values changes.
func (l *lives) advance(b int32, in *mir.Instr) (change load) {
	for v := range l.code.ValuesIn(in.Uses()) {
		if l.values[v].usesLeft--; l.values[v].usesLeft == 0 && l.diesIn(b, v) {
			change[l.code.Info[v].Bank]--
		}
	}
	for v := range l.code.ValuesIn(in.Defs()) {
		if l.values[v].usesLeft > 0 || !l.diesIn(b, v) {
			change[l.code.Info[v].Bank]++
		}
	}
	return change
}

// retreat undoes the count of an advance.
func (l *lives) retreat(in *mir.Instr) {
	for v := range l.code.ValuesIn(in.Uses()) {
		l.values[v].usesLeft++
	}
}

func (l *lives) peakOf(b int32, body []mir.Instr) load {
	l.countUses(body)
	now, peak := l.entry[b], l.entry[b]
	for i := range body {
		now = now.plus(l.advance(b, &body[i]))
		peak = peak.atLeast(now)
	}
	return peak
}

func (l *lives) peak() (peak load) {
	for _, own := range l.peaks {
		peak = peak.atLeast(own)
	}
	return peak
}

// freeVGPRs returns how many VGPRs cost no more than the number that is needed anyway.
func (f *Func) freeVGPRs(needed int32) int32 {
	const firstCalleeSaved = 40
	chip := f.Chip
	waves := min(chip.MaxWaves, chip.VGPRFile/alignUp(max(int(needed), 1), chip.VGPRGranule))
	free := chip.VGPRFile / max(waves, 1) / chip.VGPRGranule * chip.VGPRGranule
	if !f.Frame.Kernel && needed <= firstCalleeSaved {
		free = min(free, firstCalleeSaved)
	}
	return int32(min(free, f.MaxVGPRs))
}

// waste is how many registers the allocator usually loses between tuples, and to copies.
func waste(values int32) int32 { return 2 + values/12 }
