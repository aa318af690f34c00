package ptx

import (
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/alu"
	"minillc/internal/judge/sim/ptx/syntax"
)

// collective is an instruction through which the lanes of a warp exchange values.
// Its members need not be at the same line, only at the same opcode with the same mask.
type collective struct {
	opcode            string
	sources           [3]operand
	result, predicate operand
	// combine gives one lane's results from the posts of the group.
	combine func(w *warp, lane int, group laneMask) (result uint64, predicate bool)
}

// post is what a lane brings to a collective.
type post struct {
	in      *instruction
	op      *collective
	members laneMask
	values  [3]uint64
}

// collective decodes the sources from position first on, and then the member mask if the opcode is .sync.
func (d *decoder) collective(op *collective, first int, sources ...syntax.Type) action {
	synchronised := d.opcode.Take("sync")
	d.expect(first + len(sources) + int(bit(synchronised)))
	op.opcode = d.in.source.Opcode
	for i, t := range sources {
		op.sources[i] = d.source(d.operands[first+i], t)
	}
	var members operand
	if synchronised {
		members = d.source(d.operands[len(d.operands)-1], syntax.B32)
	}
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			p := post{in: w.in, op: op, members: lanes}
			if synchronised {
				p.members = laneMask(w.read(members, lane))
			}
			if !p.members.has(lane) {
				w.fail(lane, sim.Violation, "the lane is not in its own member mask %#08x", p.members)
			}
			for i, source := range op.sources {
				p.values[i] = w.read(source, lane)
			}
			w.posts[lane] = p
		}
		w.park(lanes, w.position)
		w.syncing |= lanes
		w.completeCollectives()
	}
}

// exchange decodes a collective with a result, which may be a pair.
func (d *decoder) exchange(result syntax.Type, sources []syntax.Type,
	combine func(*warp, int, laneMask) (uint64, bool)) action {
	op := &collective{combine: combine}
	run := d.collective(op, 1, sources...)
	op.result, op.predicate = d.destinationPair(d.operands[0], result)
	return run
}

// completeCollectives finishes each collective that all of its living members have reached.
func (w *warp) completeCollectives() {
	for pending := w.syncing; pending != 0; {
		leader := &w.posts[pending.first()]
		group, arrived := leader.members&w.live, laneMask(0)
		for lane := range (group & w.syncing).all {
			p := &w.posts[lane]
			arrived |= laneMask(bit(p.members == leader.members &&
				(p.op == leader.op || p.op.opcode == leader.op.opcode))) << lane
		}
		pending &^= arrived
		if arrived != group {
			continue
		}
		for lane := range group.all {
			op, frame := w.posts[lane].op, w.parked[lane].frame
			result, predicate := op.combine(w, lane, group)
			frame.write(op.result, lane, result)
			frame.write(op.predicate, lane, bit(predicate))
		}
		w.syncing &^= group
	}
}

// holding gives the lanes of a group whose first operand is value.
func (w *warp) holding(value uint64, group laneMask) (lanes laneMask) {
	for lane := range group.all {
		lanes |= laneMask(bit(w.posts[lane].values[0] == value)) << lane
	}
	return lanes
}

func (d *decoder) shuffle() action {
	mode, t := d.opcode.Choose("up", "down", "bfly", "idx"), d.onlyType()
	pick := map[string]func(lane, b, segment int) int{
		"up":   func(lane, b, _ int) int { return lane - b },
		"down": func(lane, b, _ int) int { return lane + b },
		"bfly": func(lane, b, _ int) int { return lane ^ b },
		"idx":  func(lane, b, segment int) int { return lane&segment | b&^segment },
	}[mode]
	if pick == nil || t.Bits != 32 {
		return nil
	}
	up := mode == "up"
	return d.exchange(t, []syntax.Type{t, syntax.B32, syntax.B32}, func(w *warp, lane int,
		group laneMask) (uint64, bool) {
		values := &w.posts[lane].values
		clamp, segment := int(values[2]&31), int(values[2]>>8&31)
		from, bound := pick(lane, int(values[1]&31), segment), lane&segment|clamp&^segment
		inRange := up && from >= bound || !up && from <= bound
		if !inRange {
			from = lane
		}
		if !group.has(from) {
			return w.garbage.word(), inRange
		}
		return w.posts[from].values[0], inRange
	})
}

func (d *decoder) vote() action {
	tally := map[string]func(yes, group laneMask) uint64{
		"all":    func(yes, group laneMask) uint64 { return bit(yes == group) },
		"any":    func(yes, _ laneMask) uint64 { return bit(yes != 0) },
		"uni":    func(yes, group laneMask) uint64 { return bit(yes == 0 || yes == group) },
		"ballot": func(yes, _ laneMask) uint64 { return uint64(yes) },
	}[d.opcode.Choose("all", "any", "uni", "ballot")]
	if tally == nil {
		return nil
	}
	return d.exchange(d.onlyType(), []syntax.Type{syntax.Pred}, func(w *warp, _ int, group laneMask) (uint64, bool) {
		return tally(w.holding(1, group), group), false
	})
}

func (d *decoder) match() action {
	all := d.opcode.Choose("any", "all") == "all"
	return d.exchange(syntax.B32, []syntax.Type{d.onlyType()}, func(w *warp, lane int, group laneMask) (uint64, bool) {
		same := w.holding(w.posts[lane].values[0], group)
		if all && same != group {
			return 0, false
		}
		return uint64(same), true
	})
}

func (d *decoder) reduce() action {
	name, t := d.opcode.Choose("add", "min", "max", "and", "or", "xor"), d.onlyType()
	for _, modifier := range []string{"abs", "NaN"} {
		if t.IsFloat() && d.opcode.Take(modifier) {
			name += "." + modifier
		}
	}
	combine := binaryOperation(name, t)
	if combine == nil {
		return nil
	}
	return d.exchange(t, []syntax.Type{t}, func(w *warp, _ int, group laneMask) (uint64, bool) {
		total := w.posts[group.first()].values[0]
		if !t.IsFloat() { // a float meets itself too, which applies .abs in a group of one
			group &= group - 1
		}
		for lane := range group.all {
			total = combine(&alu.State{}, total, w.posts[lane].values[0], 0, 0) & t.Mask()
		}
		return total, false
	})
}

func (d *decoder) elect() action {
	return d.exchange(syntax.B32, nil, func(_ *warp, lane int, group laneMask) (uint64, bool) {
		return uint64(group.first()), lane == group.first()
	})
}

func (d *decoder) activeMask() action {
	return d.exchange(d.onlyType(), nil, func(_ *warp, _ int, group laneMask) (uint64, bool) {
		return uint64(group), false
	})
}

func (d *decoder) warpBarrier() action {
	return d.collective(&collective{combine: func(*warp, int, laneMask) (uint64, bool) { return 0, false }}, 0)
}
