package machine

import (
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// load counts live values by bank. Their greatest number is the pressure on a register file.
type load [len(mir.Banks)]int32

func (l load) plus(other load) load { return load{l[0] + other[0], l[1] + other[1]} }

func (l load) minus(other load) load { return load{l[0] - other[0], l[1] - other[1]} }

func (l load) atLeast(other load) load { return load{max(l[0], other[0]), max(l[1], other[1])} }

// lives estimates where values need registers: from their definition to their last
// use, and all through a loop that they enter.
type lives struct {
	code   *mir.Func
	values []life
	entry  []load // by block: at the start of its Body
	peaks  []load // by block
	// changes holds, for each instruction of a Body, how many more values live after it than before.
	changes []load
}

type life struct {
	first, last int32 // blocks
	outlives    bool  // the Body of the last
	bank        mir.Bank
	// defined and lastUse count the instructions of all Bodies from 1. They are 0 if no Body does that.
	defined, lastUse int32
	// nextOf is the phi that takes the value around a loop, if one does.
	nextOf mir.Value
}

func (l *lives) find(code *mir.Func) {
	l.code, l.values = code, grow.Zeroed(l.values, len(code.Info))
	l.entry, l.peaks = grow.Zeroed(l.entry, len(code.Blocks)+1), l.peaks[:0]
	l.changes = append(l.changes[:0], load{})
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
			l.values[phi.Dest] = life{first: b, last: b, bank: code.Info[phi.Dest].Bank}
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
	l.findPeaks()
}

func (l *lives) findPeaks() {
	for v := 1; v < len(l.values); v++ {
		life := &l.values[v]
		l.entry[life.first+1][life.bank]++
		l.entry[life.last+1][life.bank]--
		if life.isRead() {
			l.changes[life.defined][life.bank]++
		}
		if !life.outlives {
			l.changes[life.lastUse][life.bank]--
		}
	}
	changes := l.changes[1:]
	for b := range l.code.Blocks {
		l.entry[b+1] = l.entry[b+1].plus(l.entry[b])
		now, peak, count := l.entry[b], l.entry[b], len(l.code.Blocks[b].Body)
		for _, change := range changes[:count] {
			now = now.plus(change)
			peak = peak.atLeast(now)
		}
		l.peaks, changes = append(l.peaks, peak), changes[count:]
	}
}

// isRead is false for a result that needs no register once it is written.
func (v *life) isRead() bool { return v.outlives || v.lastUse != 0 }

func (v *life) reach(block int32, outlives bool) {
	if block > v.last {
		v.last, v.outlives = block, false
	}
	v.outlives = v.outlives || outlives && block == v.last
}

func (l *lives) scan(instrs []mir.Instr, b int32, loops []int32, isOutsideBody bool) {
	for i := range instrs {
		var number int32
		if !isOutsideBody {
			number, l.changes = int32(len(l.changes)), grow.Append(l.changes, load{})
		}
		for v := range l.code.ValuesIn(instrs[i].Uses()) {
			life := &l.values[v]
			life.lastUse = number
			life.reach(b, isOutsideBody)
			for _, header := range loops {
				if header > life.first {
					life.reach(l.code.Blocks[header].LoopEnd, true)
					break
				}
			}
		}
		for v := range l.code.ValuesIn(instrs[i].Defs()) {
			l.values[v] = life{first: b, last: b, bank: l.code.Info[v].Bank, defined: number}
		}
	}
}

// diesIn reports whether a value's last use is in a block's Body.
func (l *lives) diesIn(b int32, v mir.Value) bool {
	return l.values[v].last == b && !l.values[v].outlives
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
