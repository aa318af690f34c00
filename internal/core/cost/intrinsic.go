package cost

import (
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/lower"
)

// Intrinsic describes a call of an intrinsic. It does not change once made, and a nested query is
// a copy with other types, so it knows all that the outer one did.
type Intrinsic struct {
	name string // as in ir.Func.Intrinsic
	// signature is found by the model, since a target knows those of its own.
	signature intrinsic.Signature
	result    *ir.Type
	params    []*ir.Type
	args      []*ir.Value // nil if only the types are known
	flags     ir.Flags
	// factor is how many such calls are done as one.
	factor int
	// scalarization is the caller's cost for inserting and extracting, or Invalid if it has none.
	scalarization Cost
	instr         *ir.Value // or nil
}

// OfTypes describes a call by its types alone. The name is such as "fshl" or "amdgcn.rcp".
func OfTypes(name string, result *ir.Type, params []*ir.Type, flags ir.Flags) Intrinsic {
	return Intrinsic{
		name: name, result: result, params: slices.Clone(params), flags: flags, factor: 1, scalarization: Invalid,
	}
}

// OfArguments describes a call that need not exist. An undef stands for any value.
func OfArguments(name string, result *ir.Type, args []*ir.Value, flags ir.Flags) Intrinsic {
	q := OfTypes(name, result, nil, flags)
	for _, arg := range args {
		if isUndef(arg) {
			arg = &ir.Value{Op: ir.Param, Type: arg.Type}
		}
		q.params, q.args = append(q.params, arg.Type), append(q.args, arg)
	}
	return q
}

// OfCall describes a call of an intrinsic.
func OfCall(call *ir.Value) Intrinsic {
	q := OfArguments(call.CalledFunc().Intrinsic, call.Type, call.CallArgs(), call.Flags)
	q.instr = call
	return q
}

// At describes factor such calls, done as one on vectors.
func (q Intrinsic) At(factor int) Intrinsic {
	q.factor = factor
	return q
}

// WithScalarization supplies the cost of inserting and extracting, should the call be done lane by lane.
func (q Intrinsic) WithScalarization(cost Cost) Intrinsic {
	q.scalarization = cost
	return q
}

// Name returns the intrinsic's name, without "llvm." and the suffixes of its types.
func (q Intrinsic) Name() string { return q.name }

// Result returns the type that one call gives.
func (q Intrinsic) Result() *ir.Type { return q.result }

// Factor returns how many calls are done as one.
func (q Intrinsic) Factor() int { return q.factor }

// HasArguments reports whether more than the types is known.
func (q Intrinsic) HasArguments() bool { return q.args != nil }

// Intrinsic returns the cost of a call.
func (m Model) Intrinsic(q Intrinsic, kind Kind) Cost { return m.intrinsic(q).Of(kind) }

func (m Model) intrinsic(q Intrinsic) Estimate {
	if q.factor < 1 || q.factor > dag.MaxLanes || q.lanes() > dag.MaxLanes {
		return invalid
	}
	q.signature = intrinsic.Named(q.name).Signature
	if q.signature == "" && m.Signature != nil {
		q.signature = m.Signature(q.name)
	}
	if m.Override != nil {
		if estimate, known := m.Override(q); known {
			return estimate
		}
	}
	lanes := q.lanes()
	switch {
	case !q.isLanewise():
		return m.instructions(q.call()).times(q.factor)
	case lanes == 1:
		return m.instructions(q.call())
	}
	vector := m.asVector(q)
	if vector != invalid && q.scalarization == Invalid {
		return vector
	}
	scalars := m.asScalars(q)
	switch {
	case vector != invalid && vector.Throughput <= scalars.Throughput:
		return vector
	case q.scalarization != Invalid:
		return scalars.then(flat(q.scalarization))
	}
	return scalars.then(m.scalarizationOf(q))
}

// asVector prices the call on whole vectors if it has arguments, since its lanes may differ.
// With types alone, one legal part stands for them all.
func (m Model) asVector(q Intrinsic) Estimate {
	lanes := q.lanes()
	if !q.hasVectorForm() {
		return invalid
	}
	if q.HasArguments() {
		return m.instructions(q.slice(0, lanes).call())
	}
	_, part, count := lower.TypeAction(m.Description, m.elementOf(q.params[0]).Vector(lanes))
	return m.instructions(q.slice(0, part.Lanes()).call()).times(count)
}

func (m Model) asScalars(q Intrinsic) (total Estimate) {
	if !slices.ContainsFunc(q.args, func(arg *ir.Value) bool { return arg.Op == ir.ConstAggregate }) {
		return m.intrinsic(q.slice(0, 1)).times(q.lanes())
	}
	for lane := range q.lanes() {
		total = total.then(m.intrinsic(q.slice(lane, 1)))
	}
	return total
}

// scalarizationOf prices extracting the lanes of each operand that is neither constant nor
// repeated, and inserting those of the result. Only 16-bit elements share registers.
func (m Model) scalarizationOf(q Intrinsic) (total Estimate) {
	pairs := (q.lanes() + 1) / 2
	for i, param := range q.params {
		if q.HasArguments() && (isPlainConstant(q.args[i]) || slices.Index(q.args, q.args[i]) < i) {
			continue
		}
		if t := m.elementOf(param); t.Bits() == 16 && q.hasLanes(i) {
			total = total.then(m.unpack(t.Vector(2)).times(pairs))
		}
	}
	lower.EachLeaf(m.Layout, q.result, 0, func(leaf *ir.Type, _ uint64) {
		if t := m.elementOf(leaf); t.Bits() == 16 {
			total = total.then(m.pack(Operand{Type: t}, Operand{Type: t}).times(pairs))
		}
	})
	return total
}

func (m Model) elementOf(t *ir.Type) dag.Type {
	if t.IsAggregate() || t.Kind == ir.OtherType {
		return dag.Void
	}
	return lower.TypeOf(m.Layout, t.Scalar())
}

// lanes counts the lanes of the first parameter, in all of the calls.
func (q Intrinsic) lanes() int {
	if len(q.params) == 0 || q.params[0].Kind != ir.VectorType {
		return q.factor
	}
	return q.factor * int(q.params[0].Len)
}

// hasVectorForm reports whether the intrinsic takes scalars or vectors alike, and treats each lane alone.
func (q Intrinsic) hasVectorForm() bool {
	_, params, _ := strings.Cut(string(q.signature), "(")
	return len(q.params) > 0 && (strings.HasPrefix(params, "F") || strings.HasPrefix(params, "I")) && !q.isOfTarget()
}

func (q Intrinsic) isOfTarget() bool {
	return intrinsic.Named(q.name).Name == ""
}

// isLanewise also holds for a target's intrinsic on scalars, of which a vector is several calls.
func (q Intrinsic) isLanewise() bool {
	hasParts := func(t *ir.Type) bool { return t.Kind == ir.VectorType || t.IsAggregate() }
	return q.hasVectorForm() || q.isOfTarget() && !hasParts(q.result) && !slices.ContainsFunc(q.params, hasParts)
}

func (q Intrinsic) isImmediate(param int) bool {
	return q.signature != "" && q.signature.Immediates()>>param&1 != 0 || q.params[param].Kind == ir.OtherType
}

// hasLanes is false for the parameters that stay scalar in a call on vectors.
func (q Intrinsic) hasLanes(param int) bool {
	return !q.isImmediate(param) && (q.name != "powi" || param == 0)
}

// slice describes one call on count lanes, from first. Equal arguments stay equal, and constants constant.
func (q Intrinsic) slice(first, count int) Intrinsic {
	whole := q
	q.result, q.params, q.args, q.factor = withLanes(q.result, count), slices.Clone(q.params), slices.Clone(q.args), 1
	for i := range q.params {
		if !whole.hasLanes(i) {
			continue
		}
		q.params[i] = withLanes(q.params[i], count)
		if !q.HasArguments() {
			continue
		}
		if earlier := slices.Index(whole.args, whole.args[i]); earlier < i && !isPlainConstant(whole.args[i]) {
			q.args[i] = q.args[earlier]
		} else {
			q.args[i] = lanesOf(whole.args[i], q.params[i], first)
		}
	}
	return q
}

// withLanes changes the length of a scalar or a vector, or of each one in a struct.
func withLanes(t *ir.Type, lanes int) *ir.Type {
	switch {
	case t.Kind == ir.StructType:
		resized := &ir.Type{Kind: ir.StructType}
		for _, field := range t.Fields {
			resized.Fields = append(resized.Fields, withLanes(field, lanes))
		}
		return resized
	case lanes == 1 || t.Kind == ir.VoidType:
		return t.Scalar()
	}
	return &ir.Type{Kind: ir.VectorType, Len: uint64(lanes), Elem: t.Scalar()}
}

// lanesOf returns the lanes of v from first, as a value of type t. Those of a constant repeat.
func lanesOf(v *ir.Value, t *ir.Type, first int) *ir.Value {
	lanes := []*ir.Value{v}
	switch {
	case !isPlainConstant(v):
		return &ir.Value{Op: ir.Param, Type: t}
	case v.Op == ir.ConstZero:
		return &ir.Value{Op: ir.ConstZero, ID: ir.NoID, Type: t}
	case v.Op == ir.ConstAggregate:
		lanes = v.Args
	}
	if t.Kind != ir.VectorType {
		return lanes[first%len(lanes)]
	}
	vector := &ir.Value{Op: ir.ConstAggregate, ID: ir.NoID, Type: t}
	for i := range int(t.Len) {
		vector.Args = append(vector.Args, lanes[(first+i)%len(lanes)])
	}
	return vector
}

// call makes the instruction that the query describes. It has the metadata and the attributes of
// the query's own, which hold such things as !fpmath and alignments.
func (q Intrinsic) call() *ir.Value {
	callee := &ir.Global{Kind: ir.FunctionKind, Name: "llvm." + q.name}
	callee.Func = &ir.Func{Global: callee}
	intrinsic.Resolve(callee.Func, q.name)
	call := &ir.Value{
		Op: ir.Call, Type: q.result, Flags: q.flags, Args: slices.Clone(q.args),
		Elem: &ir.Type{Kind: ir.FuncType, Elem: q.result, Fields: q.params},
	}
	if q.instr != nil {
		call.More = q.instr.More
	}
	for i := len(q.args); i < len(q.params); i++ {
		call.Args = append(call.Args, q.typicalArgument(i))
	}
	call.Args = append(call.Args, &ir.Value{Op: ir.GlobalAddr, ID: ir.NoID, Global: callee})
	return call
}

// typicalArgument is any value, or where there must be a constant, one that leaves the call its work.
func (q Intrinsic) typicalArgument(param int) *ir.Value {
	t := q.params[param]
	constant := &ir.Value{Op: ir.ConstInt, ID: ir.NoID, Type: t}
	switch {
	case t.Kind == ir.OtherType:
		constant.Op, constant.Name = ir.Metadata, "round.tonearest"
	case !q.isImmediate(param):
		return &ir.Value{Op: ir.Param, Type: t}
	case t.IsFloat():
		constant.Op = ir.ConstFloat
	case q.name == "is.fpclass":
		constant.Bits = dag.ClassSubnormal
	case strings.Contains(q.name, ".fix"):
		constant.Bits = uint64(q.result.Scalar().Bits / 2)
	}
	return constant
}
