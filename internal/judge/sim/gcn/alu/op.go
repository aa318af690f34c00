// Package alu says what each GCN arithmetic instruction computes.
//
// A mnemonic and a processor's features come in. What goes out is an Op: the
// operand types and a function on the bit patterns of one lane. The package
// knows nothing of registers, operand syntax or waves.
package alu

import (
	"strings"
	"sync"

	"minillc/internal/judge/sim/fp"
)

// Features is a set of instruction groups.
type Features uint16

// The generations, and the groups that only some chips of a generation have.
const (
	GFX7 Features = 1 << iota
	GFX9
	GFX10 // RDNA 2 only: gfx101x has other instructions, and other hazards
	GFX11 // gfx12 has this too, and its own
	GFX12
	GFX90A // beside GFX9, as is the next
	GFX942
	ScalarFloats
	MadMix
	FmaMix
	DeepLearning // v_fmac_f32, v_xnor_b32 and most dot products
	DotsOfShorts // those of 16-bit integers

	all        = GFX7 | SinceGFX9
	SinceGFX9  = GFX9 | RDNA
	RDNA       = GFX10 | GFX11
	BeforeRDNA = GFX7 | GFX9
	CDNA       = GFX90A | GFX942
)

// Type is an operand's type. Signedness matters only to a 64-bit literal, which it extends.
type Type uint8

// The operand types.
const (
	None Type = iota
	B16
	F16
	B32
	F32
	PairF16 // two halves in a word, for a dot product
	B64
	I64
	F64
)

// Bits is the type's width.
func (t Type) Bits() int {
	switch {
	case t == None:
		return 0
	case t <= F16:
		return 16
	case t <= PairF16:
		return 32
	}
	return 64
}

// IsFloat reports whether t is one floating-point number.
func (t Type) IsFloat() bool { return t == F16 || t == F32 || t == F64 }

// Format is the format of a floating-point type, and the one that a constant such as 1.0 has in any other.
func (t Type) Format() fp.Format {
	switch {
	case t == F16, t == PairF16:
		return fp.F16
	case t >= B64:
		return fp.F64
	}
	return fp.F32
}

// Traits describe an instruction's other operands.
type Traits uint16

// The traits.
const (
	ReadsMask    Traits = 1 << iota // Flag comes from a lane mask, the last operand
	ReadsVCC                        // Flag comes from vcc, which is not written out
	WritesMask                      // Flag goes to a lane mask, after the destination
	WritesExec                      // Flag goes to EXEC
	CombinesExec                    // the last source is EXEC, and the result replaces it
	SavesExec                       // the destination gets the old EXEC
	HoldsFactor                     // the short encoding has three sources, one a literal
	Accumulates                     // the last source is the destination
	Saturates                       // the function obeys Clamp, though its result is an integer
	WritesByte                      // and leaves the other three alone
	KeepsHigh                       // on gfx9 too, a 16-bit result leaves the other half alone
)

// Unit is the class of an instruction's speed.
type Unit uint8

// The units.
const (
	Simple Unit = iota
	Wide        // 64-bit integers
	Multiplier
	Transcendental
	FusedF32
	Double
	DoubleTranscendental
	Matrix
	Units // how many there are
)

// Func computes one lane. Sources are zero-extended, and the result's extra bits are ignored.
type Func func(e *Env, a, b, c uint64) uint64

// Op is one instruction's arithmetic.
type Op struct {
	Dst    Type
	Src    []Type
	Fn     Func
	Traits Traits
	Unit   Unit

	on, droppedOn Features
}

// Has reports whether the instruction has any of the traits.
func (op *Op) Has(t Traits) bool { return op.Traits&t != 0 }

func (op *Op) with(t Traits) *Op      { op.Traits |= t; return op }
func (op *Op) except(on Features) *Op { op.droppedOn |= on; return op }
func (op *Op) in(u Unit) *Op          { op.Unit = u; return op }

// Env is what an instruction sees besides its sources.
type Env struct {
	Mode    Mode
	Flag    bool // SCC, or this lane's bit of a carry or a condition
	Clamp   bool
	Lane    uint8
	Perturb bool
	Seed    uint64
}

// table holds the instructions by mnemonic. Generations may give one name different meanings.
type table map[string][]*Op

var ops = sync.OnceValue(func() table {
	t := table{}
	t.addScalar()
	t.addInteger()
	t.addComparisons()
	t.addFloat()
	t.addConversions()
	t.addDotProducts()
	t.addFloat8()
	t.addScalarFloats()
	t.addPacked()
	return t
})

var typeNames = map[string]Type{
	"-": None, "b16": B16, "f16": F16, "b32": B32, "f32": F32, "2f16": PairF16, "b64": B64, "i64": I64, "f64": F64,
}

// add defines an instruction under each of the names. The signature lists the destination's type, then the sources'.
func (t table) add(on Features, names, signature string, fn Func) *Op {
	op := &Op{Fn: fn, on: on}
	for i, word := range strings.Fields(signature) {
		typ, ok := typeNames[word]
		switch {
		case !ok:
			panic("alu: bad signature " + signature)
		case i == 0:
			op.Dst = typ
		default:
			op.Src = append(op.Src, typ)
		}
		if typ == F64 {
			op.Unit = Double
		} else if typ.Bits() == 64 && op.Unit == Simple {
			op.Unit = Wide
		}
	}
	for name := range strings.FieldsSeq(names) {
		t[name] = append(t[name], op)
	}
	return op
}

// addPacked defines each v_pk_ instruction as what it does to one half.
func (t table) addPacked() {
	pack := func(on Features, name string) {
		op := *t.find("v_"+name, on)
		op.on = on
		t["v_pk_"+name] = []*Op{&op}
	}
	for name := range strings.FieldsSeq(`add_f16 mul_f16 fma_f16 min_f16 max_f16 add_i16 add_u16 sub_i16 sub_u16 mul_lo_u16
		mad_i16 mad_u16 min_i16 min_u16 max_i16 max_u16 lshlrev_b16 lshrrev_b16 ashrrev_i16`) {
		pack(SinceGFX9, name)
	}
	pack(RDNA|CDNA, "fmac_f16")
	pack(GFX12, "minimum_f16")
	pack(GFX12, "maximum_f16")
}

// uniform is the signature of n sources and a destination that all have one type.
func uniform(typ string, n int) string { return strings.Repeat(typ+" ", n+1) }

// gfx11Names maps gfx11's other spellings to the table's.
var gfx11Names = strings.NewReplacer(
	"_and_not1_", "_andn2_", "_or_not1_", "_orn2_", "_and_not0_", "_andn1_", "_or_not0_", "_orn1_",
	"s_ctz_", "s_ff1_", "s_clz_i32_u", "s_flbit_i32_b", "s_cls_i32_i64", "s_flbit_i32_i64", "s_cls_i32", "s_flbit_i32",
	"v_clz_i32_u32", "v_ffbh_u32", "v_ctz_i32_b32", "v_ffbl_b32", "v_cls_i32", "v_ffbh_i32",
	"v_add_u32", "v_add_nc_u32", "v_sub_u32", "v_sub_nc_u32", "v_subrev_u32", "v_subrev_nc_u32",
	"v_add_i32", "v_add_nc_i32", "v_sub_i32", "v_sub_nc_i32",
	"_dx9_zero_", "_legacy_", "_cvt_nearest_", "_cvt_rpi_", "_cvt_floor_", "_cvt_flr_",
	"_pk_rtz_", "_pkrtz_", "_pk_norm_", "_pknorm_", "v_dot2acc_", "v_dot2c_",
)

var gfx12Names = strings.NewReplacer(
	"_num_", "_", "s_add_co_ci_", "s_addc_", "s_sub_co_ci_", "s_subb_", "s_add_co_", "s_add_", "s_sub_co_", "s_sub_",
	"s_addk_co_", "s_addk_", "v_mad_co_", "v_mad_",
)

// Lookup finds an instruction, or nil if a processor with these features has none of the name.
func Lookup(mnemonic string, features Features) *Op {
	if features&GFX11 != 0 {
		mnemonic = gfx11Names.Replace(mnemonic)
	}
	if features&GFX12 != 0 {
		mnemonic = gfx12Names.Replace(mnemonic)
	}
	return ops().find(mnemonic, features)
}

func (t table) find(mnemonic string, features Features) *Op {
	for _, op := range t[mnemonic] {
		if op.on&features != 0 && op.droppedOn&features == 0 {
			return op
		}
	}
	return nil
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func ones(width uint64) uint64 { return 1<<width - 1 }

// SignExtend widens the low bits of x.
func SignExtend(x uint64, width int) int64 { return int64(x) << (64 - width) >> (64 - width) }

func swapped(fn Func) Func {
	return func(e *Env, a, b, c uint64) uint64 { return fn(e, b, a, c) }
}
