package interp

import (
	"iter"
	"slices"
)

// run is one execution of a job.
type run struct {
	Job
	machine   *Machine
	outcome   Outcome
	contested map[contest]bool
	blockID   [3]uint32
	// An epoch ends at each barrier and with each block. They count from 1.
	epoch, firstEpoch uint32
	// tables holds the memory that describes the launch to the program.
	tables map[string]*Object
	// buffers holds the pointers that descriptors were made from, by address.
	buffers map[uint64]Scalar
}

// meeting is a thread waiting for the others of its wave or block.
type meeting struct {
	thread  *thread
	barrier bool
	args    []Value
	// group holds, once all have come, the meeting of each lane of the wave or thread
	// of the block; nil if it is absent.
	group []*meeting
}

// meet waits for the threads that execute the current instruction together with this one.
func (t *thread) meet(barrier bool, args []Value) []*meeting {
	m := &meeting{thread: t, barrier: barrier}
	for _, arg := range args {
		m.args = append(m.args, slices.Clone(arg))
	}
	if !t.yield(m) || m.group == nil {
		stop(Indeterminate, "threads diverge around a barrier or a lane operation")
	}
	return m.group
}

// together reports whether two threads are sure to be at the same execution of an instruction.
func together(a, b *thread) bool {
	return slices.EqualFunc(a.stack, b.stack, func(x, y activation) bool {
		return x.at == y.at && (x.trips == y.trips || !x.function.inCycle(x.at.block))
	})
}

func coordinates(index uint32, size [3]uint32) [3]uint32 {
	return [3]uint32{index % size[0], index / size[0] % size[1], index / size[0] / size[1]}
}

func (r *run) execute() {
	for index := range r.Grid[0] * r.Grid[1] * r.Grid[2] {
		r.blockID = coordinates(index, r.Grid)
		r.epoch++
		r.firstEpoch = r.epoch
		// Each block has shared memory of its own.
		for _, o := range r.machine.globals {
			if o.Space == SharedSpace {
				o.run = nil
			}
		}
		if o := r.machine.dynamicShared; o != nil {
			o.run = nil
		}
		r.runBlock()
		if r.outcome.Stops != nil {
			return
		}
	}
}

func (r *run) abandoned() bool { return r.Func.Kernel && r.outcome.Stops != nil }

func (r *run) runBlock() {
	r.outcome.Results = make([]Value, len(r.Args))
	waiting := make([]*meeting, len(r.Args))
	resume := make([]func() (*meeting, bool), len(r.Args))
	active := 0
	for index, args := range r.Args {
		if args == nil || r.abandoned() {
			continue
		}
		active++
		next, cancel := iter.Pull(func(yield func(*meeting) bool) { r.runThread(index, yield) })
		defer cancel()
		resume[index] = next
		waiting[index], _ = next()
	}
	for !r.abandoned() && slices.ContainsFunc(waiting, present) {
		start, group := r.nextMeeting(waiting, active)
		for index := start; index < start+len(group); index++ {
			if m := waiting[index]; m != nil && !r.abandoned() {
				m.group = group
				waiting[index], _ = resume[index]()
			}
		}
		if group == nil {
			return
		}
	}
}

func present(m *meeting) bool { return m != nil }

// nextMeeting returns the threads that can go on and the index of the first, or nil if none surely can.
func (r *run) nextMeeting(waiting []*meeting, active int) (int, []*meeting) {
	gathered := func(group []*meeting) (first *meeting, count int) {
		for _, m := range group {
			if m == nil {
				continue
			}
			if first == nil {
				first = m
			}
			if !together(first.thread, m.thread) {
				return nil, 0
			}
			count++
		}
		return first, count
	}
	size := r.machine.target.WaveSize
	for start := 0; start < len(waiting); start += size {
		wave := waiting[start:min(start+size, len(waiting))]
		if first, _ := gathered(wave); first != nil && !first.barrier {
			return start, slices.Clone(wave)
		}
	}
	if first, count := gathered(waiting); count == active && first.barrier {
		r.epoch++
		return 0, slices.Clone(waiting)
	}
	return 0, nil
}

func (r *run) runThread(index int, yield func(*meeting) bool) {
	t := &thread{Machine: r.machine, index: index, stepsLeft: r.Steps, yield: yield}
	defer func() {
		r.outcome.Steps += r.Steps - max(t.stepsLeft, 0)
		problem := recover()
		if stopped, ok := problem.(*Stop); ok {
			stopped.Thread = index
			r.outcome.Stops = append(r.outcome.Stops, stopped)
		} else if problem != nil {
			panic(problem)
		}
	}()
	result := make(Value, t.scalarCount(r.Func.Type.Elem))
	t.call(r.Func, r.Args[index], result)
	r.outcome.Results[index] = result
}
