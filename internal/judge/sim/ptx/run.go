package ptx

import (
	"cmp"
	"fmt"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/alu"
)

const (
	defaultStepLimit = 2_000_000_000
	maxDynamicShared = paramStart - DynamicSharedAddress
)

// run is the state of one Launch or Call, and of the block that it is on.
type run struct {
	program    *Program
	options    sim.Options
	entry      *function
	kernelArgs [][]byte
	garbage    *garbage
	steps      int64
	stored     [][]bool // by region, the bytes of global memory that the run has written
	returned   [WarpSize][]byte

	gridSize, blockSize, blockID [3]uint32
	warps                        []*warp
	barriers                     [barriersPerBlock]barrier
	memoryBarriers               map[uint64]*memoryBarrier // by shared address
	awaitedBytes                 map[uint64]int            // by shared address: the asynchronous copies that will write there
	sharedObjects                []object                  // the dynamic one first
	shared                       [][]byte                  // their contents, or nil before the first use
}

func (p *Program) newRun(entry *function, options sim.Options, grid, block [3]uint32,
	dynamicShared uint64) (*run, error) {
	if dynamicShared > maxDynamicShared {
		return nil, fmt.Errorf("%d bytes of dynamic shared memory are more than the limit of %d", dynamicShared,
			maxDynamicShared)
	}
	options.StepLimit = cmp.Or(options.StepLimit, defaultStepLimit)
	options.StackBytes = cmp.Or(options.StackBytes, sim.DefaultStackBytes)
	r := &run{
		program: p, options: options, entry: entry, garbage: newGarbage(options.Seed), gridSize: grid, blockSize: block,
	}
	r.sharedObjects = append([]object{{"dynamic shared memory", DynamicSharedAddress, dynamicShared}}, p.shared...)
	r.memoryBarriers, r.awaitedBytes = map[uint64]*memoryBarrier{}, map[uint64]int{}
	r.shared = make([][]byte, len(r.sharedObjects))
	for index := range (int(product3(block)) + WarpSize - 1) / WarpSize {
		w := &warp{run: r, index: index}
		// A fault while the first frame is made is reported at the first instruction.
		w.frame, w.in = &frame{fn: entry}, &entry.code[0]
		for lane := range WarpSize {
			w.alu[lane] = alu.State{Perturb: options.Perturb, Seed: options.Seed}
			w.stacks[lane].spare = int64(options.StackBytes)
		}
		r.warps = append(r.warps, w)
	}
	return r, nil
}

// product3 multiplies three sizes, saturating far above any limit.
func product3(size [3]uint32) uint64 {
	return min(uint64(size[0])*uint64(size[1]), 1<<32) * uint64(size[2])
}

// runBlock gives the warps turns until all have exited.
func (r *run) runBlock() {
	for progress := true; progress; {
		progress = false
		for _, w := range r.warps {
			if w.ready() != 0 {
				w.takeTurn()
				progress = true
			}
		}
	}
	r.failDeadlock()
}

// Launch runs a kernel over a grid. It counts an instruction once for each
// thread that reaches it, whether or not its guard holds.
func (p *Program) Launch(launch sim.Launch, options sim.Options) (stats sim.Stats, err error) {
	kernel := p.function(launch.Kernel)
	if kernel == nil || !kernel.IsKernel {
		return stats, fmt.Errorf("no kernel is named %s", launch.Kernel)
	}
	if err := checkLaunch(kernel, launch); err != nil {
		return stats, err
	}
	dynamicShared := uint64(launch.DynamicShared)
	if launch.Shared != nil {
		dynamicShared = uint64(len(launch.Shared))
	}
	r, err := p.newRun(kernel, options, launch.Grid, launch.Block, dynamicShared)
	if err != nil {
		return stats, err
	}
	r.kernelArgs = launch.Args
	defer func() { stats.Instructions = r.steps }()
	defer p.origins.Annotate(&err)
	defer sim.Recover(&err)
	for r.blockID = range launch.Blocks {
		r.startBlock()
		r.shared[0] = launch.Shared
		r.runBlock()
	}
	return stats, nil
}

func (r *run) startBlock() {
	clear(r.shared)
	clear(r.memoryBarriers)
	clear(r.awaitedBytes)
	clear(r.barriers[:])
	threads := int(product3(r.blockSize))
	for _, w := range r.warps {
		for lane := range WarpSize {
			w.stacks[lane].release(stackMark{spare: int64(r.options.StackBytes)})
		}
		w.start(1<<min(threads-w.index*WarpSize, WarpSize) - 1)
	}
}

func checkLaunch(kernel *function, launch sim.Launch) error {
	threads := product3(launch.Block)
	if threads == 0 || threads > sim.MaxBlockThreads || product3(launch.Grid) == 0 {
		return fmt.Errorf("a launch needs at least one block, of 1 to %d threads", sim.MaxBlockThreads)
	}
	if bound := bounds(kernel.MaxThreads); kernel.MaxThreads != nil && threads > product3(bound) {
		return fmt.Errorf("%s allows at most %d threads in a block (.maxntid)", kernel.Name, product3(bound))
	}
	if bound := bounds(kernel.RequiredThreads); kernel.RequiredThreads != nil && launch.Block != bound {
		return fmt.Errorf("%s needs a block of %s threads (.reqntid)", kernel.Name, coordinates(bound))
	}
	if len(launch.Args) != len(kernel.Params) {
		return fmt.Errorf("%s takes %d arguments, not %d", kernel.Name, len(kernel.Params), len(launch.Args))
	}
	for i, param := range kernel.Params {
		if uint64(len(launch.Args[i])) != param.Size {
			return fmt.Errorf("argument %d of %s has %d bytes, not %d", i, kernel.Name, param.Size, len(launch.Args[i]))
		}
	}
	return nil
}

// bounds fills in the dimensions that a launch bound leaves out.
func bounds(given []uint64) [3]uint32 {
	size := [3]uint32{1, 1, 1}
	for i, n := range given[:min(len(given), len(size))] {
		size[i] = uint32(n)
	}
	return size
}

// Call is one call of a plain function by the lanes of one warp, which is the
// only one of a block of 32 threads. The other lanes count as having exited.
type Call struct {
	Function string
	Active   uint32
	// Args holds, for each lane, the bytes of each parameter. A parameter's bytes beyond those given are garbage.
	Args [WarpSize][][]byte

	// The function reads and writes the following in place.

	// Shared is the dynamic shared memory, at DynamicSharedAddress.
	Shared []byte
	// Local is each lane's memory at CallerLocalAddress.
	Local [WarpSize][]byte
}

// Call runs a function and gives each active lane's result, which is nil if the lane executed exit.
func (p *Program) Call(call Call, options sim.Options) (results [WarpSize][]byte, stats sim.Stats, err error) {
	fn, lanes := p.function(call.Function), laneMask(call.Active)
	if fn == nil || fn.IsKernel {
		return results, stats, fmt.Errorf("no function is named %s", call.Function)
	}
	if err := checkArguments(fn, &call); err != nil {
		return results, stats, err
	}
	r, err := p.newRun(fn, options, [3]uint32{1, 1, 1}, [3]uint32{WarpSize, 1, 1}, uint64(len(call.Shared)))
	if err != nil || lanes == 0 {
		return results, stats, err
	}
	defer func() { stats.Instructions = r.steps }()
	defer p.origins.Annotate(&err)
	defer sim.Recover(&err)
	r.shared[0] = call.Shared
	w := r.warps[0]
	for lane := range lanes.all {
		local := call.Local[lane]
		w.stacks[lane].bytes = slices.Clone(local)
		w.stacks[lane].objects = []object{{"the caller's local memory", CallerLocalAddress, uint64(len(local))}}
	}
	f := w.start(lanes)
	for lane := range lanes.all {
		for i, param := range fn.params {
			w.put(f, param, lane, call.Args[lane][i])
		}
	}
	r.runBlock()
	for lane := range lanes.all {
		copy(call.Local[lane], w.stacks[lane].bytes)
	}
	return r.returned, stats, nil
}

func checkArguments(fn *function, call *Call) error {
	for lane := range laneMask(call.Active).all {
		args := call.Args[lane]
		if len(args) != len(fn.Params) {
			return fmt.Errorf("%s takes %d arguments, not %d", fn.Name, len(fn.Params), len(args))
		}
		for i, param := range fn.Params {
			if uint64(len(args[i])) > param.Size {
				return fmt.Errorf("argument %d of %s has %d bytes, not %d", i, fn.Name, param.Size, len(args[i]))
			}
		}
	}
	return nil
}
