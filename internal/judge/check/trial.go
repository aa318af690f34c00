package check

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim"
)

// trial is one run of a function on both sides.
type trial struct {
	*subject
	random    *rand.Rand
	flavour   flavour
	skewed    bool // pointers are only as aligned as they need to be
	searching bool // no trial has passed, perhaps for want of a pointer that is oddly aligned
	aliased   bool // pointer parameters may be equal
	job       interp.Job
	want      []interp.Value // each lane's result in the interpreter

	lastInteger *big.Int
	lastFloat   float64

	buffers, variables []*buffer
	regionsUsed        int
	localSize          uint64 // of a buffer in shared or private memory
	sharedTop          uint64
	privateTop         []uint64
	// The simulator's shared memory and each lane's private memory, where buffers lie in them.
	shared  []byte
	private [][]byte
}

const dynamicSharedBytes = 4096

// newTrial invents the arguments. Only once a lone thread has run to its end is it worth running many.
func (s *subject) newTrial(random *rand.Rand, attempt, passed int) *trial {
	t := &trial{
		subject: s, random: random, flavour: flavour(attempt+1) % flavours, sharedTop: sharedStart,
		skewed: random.IntN(2) == 0, searching: passed == 0 && attempt >= maxAttempts/2,
		aliased: attempt%4 == 3 && !s.hasInvariantLoad,
		job:     interp.Job{Func: s.Func, Grid: single, Block: [3]uint32{uint32(s.target.WaveSize), 1, 1}},
	}
	many := attempt%3 != 0 && (passed > 0 || s.talksToOthers)
	if s.Kernel {
		t.job.Grid, t.job.Block = s.launchShape(random, many)
	}
	if s.usesDynamicShared {
		t.job.DynamicShared = dynamicSharedBytes
	}
	threads := int(volume(t.job.Block))
	t.job.Args, t.private, t.privateTop = make([][]interp.Value, threads), make([][]byte, threads), make([]uint64, threads)
	t.job.Input = func(typ *ir.Type, limits *ir.Range) interp.Value { return t.invent(typ, limits, allLanes) }
	t.sizeLocalBuffers(1)
	lanes := random.Perm(threads)
	switch {
	case s.Kernel:
	case many:
		lanes = lanes[:pick(random, threads, threads*7/8, threads*3/4)]
		t.sizeLocalBuffers(len(lanes))
	default:
		lanes = lanes[:1]
	}
	for i, lane := range lanes {
		t.job.Args[lane] = make([]interp.Value, len(s.Params))
		for param := range s.Params {
			// Each lane has private memory of its own, even at the same address.
			if private := s.Params[param].Type.AddrSpace == interp.PrivateSpace && !s.Kernel; i > 0 && s.isUniform(param) && !private {
				t.job.Args[lane][param] = t.job.Args[lanes[0]][param]
			} else {
				t.job.Args[lane][param] = t.argument(param, lane)
			}
		}
	}
	if t.sharedTop > sharedStart {
		t.job.Grid = single // each block would have buffers of its own
	}
	return t
}

func (t *trial) argument(param, lane int) interp.Value {
	typ, attrs, owner := t.Params[param].Type, t.ParamAttrs[param], lane
	if t.isUniform(param) && (t.Kernel || typ.AddrSpace != interp.PrivateSpace) {
		owner = allLanes
	}
	if t.isInline(param) {
		o := interp.NewBuffer("%"+t.Params[param].Name, typ.AddrSpace, t.layout.Size(attrs.Type),
			max(attrs.Align, t.layout.Align(attrs.Type)))
		return interp.Value{t.machine.Pointer(o, typ.AddrSpace)}
	}
	if typ.Kind != ir.PointerType {
		return t.invent(typ, attrs.Range, owner)
	}
	if earlier := t.aliasFor(param); earlier >= 0 {
		return t.job.Args[lane][earlier]
	}
	if b := t.newBuffer(typ.AddrSpace, param, owner); b != nil {
		return interp.Value{t.machine.Pointer(b.Object, typ.AddrSpace)}
	}
	return t.invent(typ, nil, owner)
}

// isInline reports whether what a pointer parameter points to is passed in its place.
func (s *subject) isInline(param int) bool {
	flags := s.ParamAttrs[param].Flags
	return flags&ir.ByVal != 0 || flags&ir.ByRef != 0 && s.Kernel && s.target.AMDGPU
}

// aliasFor picks an earlier parameter that this one is to equal, or gives -1.
func (t *trial) aliasFor(param int) int {
	if !t.aliased || param == 0 {
		return -1
	}
	const exclusive = ir.NoAlias | ir.ByVal | ir.ByRef | ir.StructRet | ir.InReg
	other := t.random.IntN(param)
	if t.Params[other].Type != t.Params[param].Type ||
		(t.ParamAttrs[other].Flags|t.ParamAttrs[param].Flags)&exclusive != 0 {
		return -1
	}
	return other
}

// argumentBytes returns an argument as it lies in memory.
func (t *trial) argumentBytes(param, lane int) []byte {
	v, typ := t.job.Args[lane][param], t.Params[param].Type
	if t.isInline(param) {
		data := make([]byte, v[0].Object().High)
		v[0].Object().Initial(data, 0)
		return data
	}
	data := t.machine.Bytes(typ, v)
	return append(data, make([]byte, int(t.layout.Size(typ))-len(data))...)
}

func (t *trial) activeLanes() (lanes []int) {
	for lane, args := range t.job.Args {
		if args != nil {
			lanes = append(lanes, lane)
		}
	}
	return lanes
}

// interpret runs the job, switching off the lanes of a function that do not return, until all that are left do.
func (t *trial) interpret(seen *tally) (interp.Outcome, bool) {
	const rounds = 3
	for range rounds {
		outcome := t.machine.Run(t.job)
		seen.steps += outcome.Steps
		if outcome.Stops == nil {
			return outcome, true
		}
		if !t.searching {
			seen.noteStop(outcome.Stops[0])
		}
		for _, stop := range outcome.Stops {
			t.job.Args[stop.Thread] = nil
		}
		if t.Kernel || t.activeLanes() == nil {
			break
		}
	}
	return interp.Outcome{}, false
}

// run returns a disagreement, or a skip if no other trial can do better.
func (t *trial) run(steps int64, seen *tally) error {
	t.job.Steps = min(steps, mostSteps/int64(len(t.activeLanes())))
	outcome, ok := t.interpret(seen)
	if !ok {
		return nil
	}
	t.want = outcome.Results
	t.fill()
	options := sim.Options{Seed: t.random.Uint64(), Perturb: true, StepLimit: 2_000_000 + 2_000*outcome.Steps}
	results, err := t.simulate(options)
	if fault, ok := errors.AsType[*sim.Fault](err); ok && fault.Kind == sim.Unsupported {
		return skip("not simulated: " + fault.Message)
	} else if ok {
		return t.disagreement(fault.Lane, "%v", err)
	} else if err != nil {
		return err
	}
	if err := t.compareResults(results, &seen.effect); err != nil {
		return err
	}
	if err := t.compareMemory(&seen.effect); err != nil {
		return err
	}
	seen.trials++
	seen.inputs += len(t.activeLanes())
	return nil
}

func (t *trial) simulate(options sim.Options) ([]interp.Value, error) {
	if !t.Kernel {
		return t.device.call(t, options)
	}
	launch := sim.Launch{
		Kernel: t.symbol, Grid: t.job.Grid, Block: t.job.Block, DynamicShared: uint32(t.job.DynamicShared),
		Shared: t.shared,
	}
	for param := range t.Params {
		launch.Args = append(launch.Args, t.argumentBytes(param, 0))
	}
	return nil, t.device.launch(t, launch, options)
}

func (t *trial) compareResults(got []interp.Value, effect *interp.Effect) error {
	leaves := t.machine.Leaves(t.Type.Elem)
	for _, lane := range t.activeLanes() {
		for i, leaf := range leaves {
			allowed, actual := t.want[lane][i], got[lane][i]
			effect.Written, effect.Defined = true, effect.Defined || allowed.Constrains(leaf.Bits)
			if !allowed.Allows(actual.Big()) && !t.wasQuieted(leaf.Type, allowed, actual) {
				return t.resultDisagreement(lane, i, allowed, actual)
			}
		}
	}
	return nil
}

// wasQuieted reports whether a result is a signalling NaN that could not be returned as one.
func (t *trial) wasQuieted(typ *ir.Type, allowed, actual interp.Scalar) bool {
	if !typ.IsFloat() || typ.Bits != 16 || !t.device.widensHalves() {
		return false
	}
	f, x := interp.Format(typ), actual.Big().Uint64()
	signalling := x &^ f.Quiet(0)
	return f.IsNaN(signalling) && allowed.Allows(new(big.Int).SetUint64(signalling))
}

func (t *trial) compareMemory(effect *interp.Effect) error {
	// What a kernel leaves in shared variables is lost, but any other variable that
	// cannot be compared is an effect missed.
	_, objects := t.machine.Globals()
	effect.Written = effect.Written || slices.ContainsFunc(objects, func(o *interp.Object) bool {
		return !o.Placed && t.machine.Wrote(o) && (o.Space != interp.SharedSpace || !t.Kernel)
	})
	for _, b := range slices.Concat(t.buffers, t.variables) {
		found, mismatch := t.machine.Compare(b.Object, b.before, t.contents(b), b.from)
		if mismatch != nil {
			return t.memoryDisagreement(b, mismatch)
		}
		effect.Written, effect.Defined = effect.Written || found.Written, effect.Defined || found.Defined
		if b.parameter != noParameter {
			t.demanded[b.parameter] = max(t.demanded[b.parameter], b.Demanded)
		}
	}
	return nil
}
