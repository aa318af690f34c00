package regalloc

import "minillc/internal/core/mir"

// A value that reaches over more blocks than this gets one span without holes,
// so that many long lives in a large function do not cost their product.
const maxExactBlocks = 256

type liveness struct {
	lives []blockLife
	stack []int32
	walk  int32 // numbers the walks, so that lives need no clearing between them
}

// blockLife says how a value lives in a block. Its marks count if they equal the walk's number.
type blockLife struct {
	in, out, used int32
	lastUse       position
}

// preds returns the edges along which a bank's values live.
func preds(block *mir.Block, bank mir.Bank) []int32 {
	if bank.PerLane() {
		return block.LanePreds
	}
	return block.WavePreds
}

// lifeStart returns when a value's home is written by the definition r.
func lifeStart(r *ref, home nodeID) position {
	from, to := r.window()
	if r.node == home {
		return from
	}
	return to
}

// lifeEnd returns until when the use r needs the value in its home.
func lifeEnd(r *ref, home nodeID) position {
	switch {
	case r.role == update:
		return r.pos + atAfter + 1
	case r.node == home:
		return r.pos + atRead
	}
	return r.pos + atBefore
}

// addLife gives the home of a value that has uses its spans.
func (a *Allocator) addLife(v mir.Value) {
	home := nodeID(v)
	definition, last := &a.refs[a.values[v].first], &a.refs[a.values[v].last]
	s := span{from: lifeStart(definition, home), content: int32(v), owner: home}
	if last.block == definition.block {
		for i := definition.next; i != 0; i = a.refs[i].next {
			s.to = max(s.to, lifeEnd(&a.refs[i], home))
		}
		a.addSpan(home, s)
		return
	}
	// The value lives around each loop that holds a use but not the definition.
	lastBlock := last.block
	for loop := a.blocks[last.block].loop; loop > definition.block; loop = a.blocks[loop].outerLoop {
		lastBlock = a.f.Blocks[loop].LoopEnd
	}
	if lastBlock-definition.block > maxExactBlocks {
		s.to = a.blocks[lastBlock].end
		a.addSpan(home, s)
		return
	}
	lastBlock = max(lastBlock, a.markLiveBlocks(definition, home))
	for b := definition.block; b <= lastBlock; b++ {
		life := &a.lives[b]
		if b != definition.block {
			s.from = a.blocks[b].start
		}
		switch a.walk {
		case life.out:
			s.to = a.blocks[b].end
		case life.used:
			s.to = life.lastUse
		default:
			continue
		}
		a.addSpan(home, s)
	}
}

// markLiveBlocks walks back from the uses to the definition, and returns the last block that the
// value leaves alive. An edge from before the definition is one on which the wave skips it.
func (a *Allocator) markLiveBlocks(definition *ref, home nodeID) (lastBlock int32) {
	a.walk++
	stack := a.stack[:0]
	enter := func(b int32) {
		if b != definition.block && a.lives[b].in != a.walk {
			a.lives[b].in = a.walk
			stack = append(stack, b)
		}
	}
	for i := definition.next; i != 0; i = a.refs[i].next {
		r := &a.refs[i]
		life := &a.lives[r.block]
		if life.used != a.walk {
			life.used, life.lastUse = a.walk, 0
		}
		life.lastUse = max(life.lastUse, lifeEnd(r, home))
		enter(r.block)
	}
	for len(stack) > 0 {
		b := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, pred := range preds(&a.f.Blocks[b], a.bank) {
			if pred >= definition.block {
				a.lives[pred].out = a.walk
				lastBlock = max(lastBlock, pred)
				enter(pred)
			}
		}
	}
	a.stack = stack
	return lastBlock
}
