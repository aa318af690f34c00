package bitcode

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"minillc/internal/core/ir"
)

// attributes is a group, which is about one place, or a list of groups.
type attributes struct {
	function ir.Attrs
	places   map[uint64]ir.ParamAttrs // the result is 0, and the parameters count from 1
	refused  string                   // an attribute that is an error wherever it is used
}

// attributeNames is indexed by an attribute's code.
var attributeNames = sync.OnceValue(func() []string {
	return strings.Fields(`-
	align alwaysinline byval inlinehint inreg minsize naked nest noalias nobuiltin
	nocapture noduplicate noimplicitfloat noinline nonlazybind noredzone noreturn nounwind optsize readnone
	readonly returned returns_twice signext alignstack ssp sspreq sspstrong sret sanitize_address
	sanitize_thread sanitize_memory uwtable zeroext builtin cold optnone inalloca nonnull jumptable
	dereferenceable dereferenceable_or_null convergent safestack argmemonly swiftself swifterror norecurse inaccessiblememonly inaccessiblemem_or_argmemonly
	allocsize writeonly speculatable strictfp sanitize_hwaddress nocf_check optforfuzzing shadowcallstack speculative_load_hardening immarg
	willreturn nofree nosync sanitize_memtag preallocated nomerge null_pointer_is_valid noundef byref mustprogress
	nocallback hot noprofile vscale_range swiftasync nosanitize_coverage elementtype disable_sanitizer_instrumentation nosanitize_bounds allocalign
	allocptr allockind presplitcoroutine fn_ret_thunk_extern skipprofile memory nofpclass optdebug writable coro_only_destroy_when_complete
	dead_on_unwind range sanitize_numerical_stability initializes hybrid_patchable sanitize_realtime sanitize_realtime_blocking coro_elide_safe noext nodivergencesource
	sanitize_type captures dead_on_return sanitize_alloc_token nocreateundeforpoison`)
})

// attribute is one as the file has it. What it lacks is zero.
type attribute struct {
	name, text string
	number     uint64
	typ        *ir.Type
	bounds     *ir.Range
}

func (r *record) readGroup() {
	const onFunction = math.MaxUint32
	id, place, group := r.next(), r.next(), &attributes{}
	var param ir.ParamAttrs
	for r.hasMore() {
		switch a := r.attribute(); {
		case place != onFunction:
			group.refused = cmp.Or(group.refused, a.applyTo(&param))
		case a.name == "memory": // no stage reads it
		case group.function == nil:
			group.function = ir.Attrs{a.name: a.text}
		default:
			group.function[a.name] = a.text
		}
	}
	if param != (ir.ParamAttrs{}) {
		group.places = map[uint64]ir.ParamAttrs{place: param}
	}
	r.groups[id] = group
}

func (r *record) attribute() (a attribute) {
	const plain, withNumber, key, keyAndValue, withoutType, withType, withRange, withRanges = 0, 1, 3, 4, 5, 6, 7, 8
	form := r.next()
	if form == key || form == keyAndValue {
		a.name = r.terminated()
		if form == keyAndValue {
			a.text = r.terminated()
		}
		return a
	}
	code := r.next()
	if code >= uint64(len(attributeNames())) {
		r.fail("the attribute of code %d is not supported: the file may come from an LLVM after 22", code)
	}
	a.name = attributeNames()[code]
	switch form {
	case plain, withoutType:
	case withNumber:
		a.number = r.next()
		a.text = strconv.FormatUint(a.number, 10)
	case withType:
		a.typ = r.typeEntry().Type
	case withRange:
		a.bounds = r.bounds(r.next())
	case withRanges:
		for count, width := r.next(), r.next(); count > 0; count-- {
			r.bounds(width)
		}
	default:
		r.corrupt("an attribute has form %d", form)
	}
	return a
}

func (r *record) terminated() string {
	text := r.text(uint64(slices.Index(r.operands, 0)))
	r.next()
	return text
}

// bounds takes an interval of integers of a width, and returns nil if a Range cannot hold it.
func (r *record) bounds(width uint64) *ir.Range {
	if width > 64 {
		words := r.next()
		r.take(words&math.MaxUint32 + words>>32)
		return nil
	}
	mask := uint64(math.MaxUint64) >> (64 - width)
	if low, high := r.signed()&mask, r.signed()&mask; low != high {
		return &ir.Range{Low: low, High: high}
	}
	return nil
}

// applyTo returns the attribute's name if it is not supported.
func (a attribute) applyTo(param *ir.ParamAttrs) (refused string) {
	flag := ir.ParamFlagNamed(a.name)
	param.Flags |= flag
	switch a.name {
	case "byval", "byref", "sret":
		param.Type = a.typ
	case "nvvm.grid_constant":
		param.Flags |= ir.GridConstant
	case "align":
		param.Align = a.number
	case "alignstack":
		param.StackAlign = a.number
	case "range":
		param.Range = a.bounds
	case "nofpclass":
		param.NoFPClass = uint16(a.number & 0x3ff)
	case "inalloca", "preallocated", "swifterror":
		return a.name
	}
	return ""
}

func (r *record) readList() {
	list := &attributes{}
	for _, id := range r.operands {
		group := r.groups[id]
		if group == nil {
			r.corrupt("there is no attribute group %d", id)
		}
		if group.function != nil {
			list.function = group.function
		}
		list.refused = cmp.Or(list.refused, group.refused)
		if list.places == nil && group.places != nil {
			list.places = map[uint64]ir.ParamAttrs{}
		}
		maps.Copy(list.places, group.places)
	}
	r.lists = append(r.lists, list)
}

var noAttributes attributes

// attributeList returns the one with a number, counting from 1.
func (d *decoder) attributeList(number uint64) *attributes {
	if number == 0 {
		return &noAttributes
	}
	list := *at(d, d.lists, number-1, "list of attributes")
	if list.refused != "" {
		d.fail("%s is not supported", list.refused)
	}
	return list
}

// ofParams returns a fresh list for so many parameters. Older files leave the type of a byval to its pointer.
func (d *decoder) ofParams(list *attributes, signature *typeEntry, count int) []ir.ParamAttrs {
	d.spend(8 * uint64(count))
	params := make([]ir.ParamAttrs, count)
	for i := range params {
		params[i] = list.places[uint64(i+1)]
		if params[i].Flags&(ir.ByVal|ir.ByRef|ir.StructRet) != 0 && params[i].Type == nil {
			params[i].Type = d.pointee(&d.types[*at(d, signature.members, uint64(i+1), "parameter")]).Type
		}
	}
	return params
}
