package bitcode

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

const (
	binaryCode         = 2
	castCode           = 3
	extractElementCode = 6
	insertElementCode  = 7
	shuffleCode        = 8
	returnCode         = 10
	branchCode         = 11
	switchCode         = 12
	unreachableCode    = 15
	phiCode            = 16
	allocaCode         = 19
	loadCode           = 20
	vaArgCode          = 23
	extractValueCode   = 26
	insertValueCode    = 27
	compareCode        = 28
	selectCode         = 29
	callCode           = 34
	fenceCode          = 36
	oldRMWCode         = 38
	atomicLoadCode     = 41
	addressCode        = 43
	storeCode          = 44
	atomicStoreCode    = 45
	exchangeCode       = 46
	negateCode         = 56
	freezeCode         = 58
	rmwCode            = 59
)

var refusedInstructions = map[uint64]string{
	13: "invoke", 31: "indirectbr", 39: "resume", 47: "landingpad", 48: "cleanupret", 49: "catchret", 50: "catchpad",
	51: "cleanuppad",
	52: "catchswitch", 57: "callbr",
}

// instruction fills v in. It sets the type only if the operands do not imply it.
func (r *record) instruction(v *ir.Value) {
	switch r.code {
	case binaryCode:
		v.Args = r.pair()
		r.binaryOperation(v, r.next())
	case compareCode:
		v.Args = r.pair()
		r.comparison(v)
	case negateCode:
		v.Op, v.Args = ir.FNeg, r.list(r.operand())
		r.next() // it is the only operation on one operand
		v.Flags = fastMath(r.optional())
	case freezeCode:
		v.Op, v.Args = ir.Freeze, r.list(r.operand())
	case castCode:
		v.Args, v.Type = r.list(r.operand()), r.valueType()
		v.Op = r.cast()
		v.Flags = flagsOf(v.Op, r.optional())
	case selectCode:
		choices := r.pair()
		v.Op, v.Args = ir.Select, r.list(r.operand(), choices[0], choices[1])
		v.Flags = fastMath(r.optional())
	case addressCode:
		v.Op, v.Flags, v.Elem = ir.GetElementPtr, addressFlags(r.next()), r.valueType()
		v.Args = r.operandsToEnd(r.operand())
	case phiCode:
		r.phi(v)
	case callCode:
		r.call(v)
	case allocaCode:
		r.alloca(v)
	case vaArgCode:
		v.Op, v.Args = ir.VAArg, r.list(r.operandOf(r.valueType()))
		v.Type = r.valueType()
	case extractElementCode, insertElementCode, shuffleCode, extractValueCode, insertValueCode:
		r.onElements(v)
	case loadCode, atomicLoadCode, storeCode, atomicStoreCode, exchangeCode, rmwCode, oldRMWCode, fenceCode:
		r.access(v)
	default:
		r.terminator(v)
	}
}

// pair takes two operands of one type.
func (r *record) pair() []*ir.Value {
	first := r.operand()
	return r.list(first, r.operandOf(first.Type))
}

func (r *record) operandsToEnd(taken ...*ir.Value) []*ir.Value {
	for r.hasMore() {
		taken = append(taken, r.operand())
	}
	return r.list(taken...)
}

var floatOperations = map[ir.Op]ir.Op{
	ir.Add: ir.FAdd, ir.Sub: ir.FSub, ir.Mul: ir.FMul, ir.SDiv: ir.FDiv, ir.SRem: ir.FRem,
}

func (r *record) binaryOperation(v *ir.Value, code uint64) {
	if code > uint64(ir.Xor-ir.Add) {
		r.corrupt("there is no operation %d", code)
	}
	v.Op = ir.Add + ir.Op(code)
	if v.Args[0].Type.Scalar().IsFloat() && floatOperations[v.Op] != ir.Invalid {
		v.Op = floatOperations[v.Op]
	}
	v.Flags = flagsOf(v.Op, r.optional())
}

func (r *record) comparison(v *ir.Value) {
	const firstInteger = 32
	switch predicate := r.next(); {
	case predicate <= uint64(ir.FTrue):
		v.Op, v.Pred = ir.FCmp, ir.Predicate(predicate)
	case predicate-firstInteger <= uint64(ir.SLE-ir.EQ):
		v.Op, v.Pred = ir.ICmp, ir.EQ+ir.Predicate(predicate-firstInteger)
	default:
		r.corrupt("there is no predicate %d", predicate)
	}
	v.Flags = flagsOf(v.Op, r.optional())
}

var casts = []ir.Op{
	ir.Trunc, ir.ZExt, ir.SExt, ir.FPToUI, ir.FPToSI, ir.UIToFP, ir.SIToFP, ir.FPTrunc, ir.FPExt,
	ir.PtrToInt, ir.IntToPtr, ir.BitCast, ir.AddrSpaceCast, ir.PtrToInt,
}

func (r *record) cast() ir.Op { return *at(r.decoder, casts, r.next(), "cast") }

// pickFlags gives a flag for each bit that is set, from the lowest.
func pickFlags(bits uint64, flags ...ir.Flags) (picked ir.Flags) {
	for i, flag := range flags {
		picked |= flag * ir.Flags(bits>>i&1)
	}
	return picked
}

func fastMath(bits uint64) ir.Flags {
	return pickFlags(bits, ir.Fast, ir.NoNaNs, ir.NoInfs, ir.NoSignedZeros, ir.AllowReciprocal, ir.AllowContract,
		ir.ApproxFunc, ir.AllowReassoc)
}

func addressFlags(bits uint64) ir.Flags {
	return pickFlags(bits, ir.InBounds|ir.NoSignedWrap, ir.NoSignedWrap, ir.NoUnsignedWrap)
}

func flagsOf(op ir.Op, bits uint64) ir.Flags {
	switch op {
	case ir.Add, ir.Sub, ir.Mul, ir.Shl, ir.Trunc:
		return pickFlags(bits, ir.NoUnsignedWrap, ir.NoSignedWrap)
	case ir.UDiv, ir.SDiv, ir.LShr, ir.AShr:
		return pickFlags(bits, ir.Exact)
	case ir.Or:
		return pickFlags(bits, ir.Disjoint)
	case ir.ZExt, ir.UIToFP:
		return pickFlags(bits, ir.NonNeg)
	case ir.ICmp:
		return pickFlags(bits, ir.SameSign)
	case ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FRem, ir.FPTrunc, ir.FPExt, ir.FCmp:
		return fastMath(bits)
	}
	return 0
}

func (r *record) phi(v *ir.Value) {
	v.Op, v.Type = ir.Phi, r.valueType()
	v.Args, v.Blocks = r.listSlab.Take(len(r.operands)/2), make([]*ir.Block, len(r.operands)/2)
	for i := range v.Args {
		v.Args[i] = r.value(uint64(len(r.values))-r.signed(), v.Type)
		v.Blocks[i] = r.target()
	}
	v.Flags = fastMath(r.optional())
}

func (r *record) onElements(v *ir.Value) {
	whole := r.operand()
	switch r.code {
	case extractElementCode:
		v.Op, v.Args = ir.ExtractElement, r.list(whole, r.operand())
	case insertElementCode:
		v.Op, v.Args = ir.InsertElement, r.list(whole, r.operandOf(whole.Type.Scalar()), r.operand())
	case shuffleCode:
		v.Op, v.Args = ir.ShuffleVector, r.list(whole, r.operandOf(whole.Type))
		indices, isMask := ir.ShuffleMask(r.operand())
		if !isMask {
			r.fail("the mask of shufflevector must be a constant vector of i32")
		}
		r.spend(uint64(len(indices)))
		v.EditDetails().Indices = indices
	default:
		v.Op, v.Args = ir.ExtractValue, r.list(whole)
		if r.code == insertValueCode {
			v.Op, v.Args = ir.InsertValue, r.list(whole, r.operand())
		}
		details := v.EditDetails()
		for _, index := range r.operands {
			details.Indices = append(details.Indices, int32(min(index, math.MaxInt32)))
		}
	}
}

func (r *record) alloca(v *ir.Value) {
	const isArgument, statesContents, isSwiftError = 1 << 5, 1 << 6, 1 << 7
	t, countType := r.typeEntry(), r.valueType()
	count, bits := r.value(r.next(), countType), r.next()
	if bits&(isArgument|isSwiftError) != 0 {
		r.fail("inalloca and swifterror are not supported")
	}
	if bits&statesContents == 0 {
		t = r.pointee(t)
	}
	v.Op, v.Elem, v.Align = ir.Alloca, r.mustHoldValues(t.Type), r.alignment(bits&31|bits>>8&7<<5)
	if count.Op != ir.ConstInt || count.Bits != 1 || countType.Bits != 32 {
		v.Args = r.list(count)
	}
	space := r.stackSpace()
	if r.hasMore() {
		space = r.next()
	}
	v.Type = r.pointerIn(space)
}

// stackSpace returns the data layout's address space for allocas.
func (d *decoder) stackSpace() (space uint64) {
	d.spend(uint64(len(d.module.DataLayout) / 64))
	if _, rest, isGiven := strings.Cut("-"+d.module.DataLayout, "-A"); isGiven {
		digits, _, _ := strings.Cut(rest, "-")
		space, _ = strconv.ParseUint(digits, 10, 24) // a layout that is not valid is refused later
	}
	return space
}

var rmwOperations = []ir.RMWOp{
	ir.RMWXchg, ir.RMWAdd, ir.RMWSub, ir.RMWAnd, ir.RMWNand, ir.RMWOr, ir.RMWXor, ir.RMWMax, ir.RMWMin, ir.RMWUMax,
	ir.RMWUMin,
	ir.RMWFAdd, ir.RMWFSub, ir.RMWFMax, ir.RMWFMin, ir.RMWUIncWrap, ir.RMWUDecWrap, ir.RMWUSubCond, ir.RMWUSubSat,
	ir.RMWFMaximum, ir.RMWFMinimum,
}

func (r *record) access(v *ir.Value) {
	if r.code == fenceCode {
		v.Op = ir.Fence
		r.atomicity(v)
		return
	}
	pointer := r.operand()
	switch r.code {
	case loadCode, atomicLoadCode:
		v.Op, v.Args, v.Type = ir.Load, r.list(pointer), r.valueType()
		v.Align = r.alignment(r.next())
	case storeCode, atomicStoreCode:
		v.Op, v.Args = ir.Store, r.list(r.operand(), pointer)
		v.Align = r.alignment(r.next())
	case exchangeCode:
		v.Op, v.Args = ir.CmpXchg, slices.Concat(r.list(pointer), r.pair())
	default:
		v.Op, v.Args = ir.AtomicRMW, r.list(pointer, r.operand())
		v.RMW = *at(r.decoder, rmwOperations, r.next(), "atomic operation")
	}
	v.Flags = pickFlags(r.next(), ir.Volatile)
	if r.code == loadCode || r.code == storeCode {
		return
	}
	r.atomicity(v)
	if v.Op == ir.CmpXchg {
		v.FailureOrdering = r.ordering()
		v.Flags |= pickFlags(r.optional(), ir.WeakExchange)
	}
	if r.hasMore() {
		v.Align = r.alignment(r.next())
	}
}

func (r *record) ordering() ir.Ordering {
	code := r.next()
	if code < uint64(ir.Unordered) || code > uint64(ir.SeqCst) {
		r.corrupt("there is no ordering %d", code)
	}
	return ir.Ordering(code)
}

func (r *record) atomicity(v *ir.Value) {
	v.Ordering = r.ordering()
	if scope := *at(r.decoder, r.scopes, r.next(), "scope"); scope != "" {
		v.EditDetails().Scope = scope
	}
}

func (r *record) terminator(v *ir.Value) {
	switch r.code {
	case returnCode:
		v.Op = ir.Ret
		if r.hasMore() {
			v.Args = r.list(r.operand())
		}
	case branchCode:
		v.Op, v.Blocks = ir.Br, []*ir.Block{r.target()}
		if r.hasMore() {
			v.Op, v.Blocks = ir.CondBr, append(v.Blocks, r.target())
			v.Args = r.list(r.operandOf(r.module.Types.Int(1)))
		}
	case switchCode:
		t := r.valueType()
		v.Op, v.Args = ir.Switch, []*ir.Value{r.operandOf(t)}
		for v.Blocks = []*ir.Block{r.target()}; r.hasMore(); {
			v.Args = append(v.Args, r.value(r.next(), t))
			v.Blocks = append(v.Blocks, r.target())
		}
	case unreachableCode:
		v.Op = ir.Unreachable
	default:
		if name := refusedInstructions[r.code]; name != "" {
			r.fail("%s is not supported", name)
		}
		r.fail("an instruction of code %d is not supported", r.code)
	}
}

func (r *record) call(v *ir.Value) {
	const isTail, isMustTail, statesType, hasFastMath = 1, 1 << 14, 1 << 15, 1 << 17
	list, bits := r.attributeList(r.next()), r.next()
	if bits&statesType == 0 {
		r.fail("bitcode from before LLVM 3.7 is not supported")
	}
	v.Op, v.Flags = ir.Call, pickFlags(bits&isTail, ir.Tail)
	if bits&isMustTail != 0 {
		v.Flags = ir.Tail | ir.MustTail
	}
	if bits&hasFastMath != 0 {
		v.Flags |= fastMath(r.next())
	}
	signature, callee := r.signature(), r.operand()
	args := make([]*ir.Value, 0, 16)
	for _, t := range signature.Fields {
		if t.Kind == ir.OtherType && t.Name == "metadata" {
			args = append(args, r.metadataArgument())
		} else {
			args = append(args, r.operandOf(t))
		}
	}
	for r.hasMore() {
		args = append(args, r.operand())
	}
	v.Elem, v.Args = signature.Type, r.list(append(args, callee)...)
	if conv := callConv(bits >> 1 & 1023); conv != "" || list.function != nil || list.places != nil {
		details := v.EditDetails()
		details.CallConv, details.Attrs, details.RetAttrs = conv, list.function, list.places[0]
		if _, onResult := list.places[0]; len(list.places) > 1 || len(list.places) == 1 && !onResult {
			details.ArgAttrs = r.ofParams(list, signature, len(args))
		}
	}
	for i := range r.bundles {
		r.bundles[i].bundle(v)
	}
	r.bundles = nil
}

func (r *record) metadataArgument() *ir.Value {
	v := r.newConstant(ir.Metadata, r.module.Types.Other("metadata"))
	if id := r.relative(); id < uint64(len(r.metadata)) { // one that holds a local value is not in the table
		v.Name = r.node(id).String()
	}
	return v
}

func (r *record) bundle(call *ir.Value) {
	const metadataFollows = 1 << 31
	tag := *at(r.decoder, r.tags, r.next(), "tag of a bundle")
	var operands []*ir.Value
	for r.hasMore() {
		if r.operands[0] == metadataFollows {
			r.next()
			operands = append(operands, r.metadataArgument())
		} else {
			operands = append(operands, r.operand())
		}
	}
	r.check(upgrade.Bundle(call, tag, operands))
}
