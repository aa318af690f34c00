package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/rule"
)

// example writes the pattern of a rule as a function in IR.
type example struct {
	entry     *Entry
	typing    rule.Typing
	constants map[*rule.Term]uint64
	uniform   bool // parameters come in scalar registers
	isolated  bool // no rule can see how the parameters came, nor a float result's bits

	params, body, declarations []string
	bound                      map[int]operand // by slot
	unwritable                 bool
}

type operand struct {
	typ  dag.Type
	text string
}

func (o operand) String() string { return irType(o.typ) + " " + o.text }

func irType(t dag.Type) string {
	name := cmp.Or(map[dag.Type]string{dag.F16: "half", dag.BF16: "bfloat", dag.F32: "float", dag.F64: "double"}[t.Elem()], t.Elem().String())
	if t.IsVector() {
		return fmt.Sprintf("<%d x %s>", t.Lanes(), name)
	}
	return name
}

func constant(t dag.Type, bits uint64) operand {
	switch bits &= dag.LowBits(t.Bits()); {
	case t.IsVector():
		return operand{t, fmt.Sprintf("<%s, %s>", constant(t.Elem(), bits), constant(t.Elem(), bits>>t.ElemBits()))}
	case t == dag.F16:
		return operand{t, fmt.Sprintf("0xH%04X", bits)}
	case t == dag.BF16:
		return operand{t, fmt.Sprintf("0xR%04X", bits)}
	case t.IsFloat():
		return operand{t, fmt.Sprintf("0x%016X", math.Float64bits(dag.FloatValue(t, bits)))}
	}
	return operand{t, fmt.Sprint(dag.SignExtend(bits, t.Bits()))}
}

// text returns the module, or "" if the pattern has an operation that IR cannot ask for.
func (e *example) text() string {
	e.bound = map[int]operand{}
	result, attributes := e.term(e.entry.Pattern), ""
	if e.unwritable {
		return ""
	}
	if e.isolated && result.typ.IsFloat() {
		result = e.binary("fadd", result, constant(result.typ, 0x3e003e00_3e003e00))
	}
	if slices.ContainsFunc(e.entry.Conditions, func(c *rule.Term) bool { return c.Name == "flushes" && !c.Negated }) {
		attributes = `"denormal-fp-math-f32"="preserve-sign,preserve-sign" `
	}
	slices.Sort(e.declarations)
	return fmt.Sprintf("define %s @f(%s) %s{\n%s  ret %s\n}\n%s", irType(result.typ), strings.Join(e.params, ", "), attributes,
		strings.Join(e.body, ""), result, strings.Join(slices.Compact(e.declarations), ""))
}

func (e *example) emit(t dag.Type, format string, args ...any) operand {
	result := operand{t, fmt.Sprintf("%%t%d", len(e.body))}
	e.body = append(e.body, fmt.Sprintf("  %s = %s\n", result.text, fmt.Sprintf(format, args...)))
	return result
}

func (e *example) binary(name string, a, b operand) operand {
	return e.emit(a.typ, "%s %s, %s", name, a, b.text)
}

func (e *example) cast(name string, x operand, t dag.Type) operand {
	if x.typ == t {
		return x
	}
	return e.emit(t, "%s %s to %s", name, x, irType(t))
}

// call calls an intrinsic whose name ends with the type of its first argument.
func (e *example) call(result string, t dag.Type, flags, name string, args ...operand) operand {
	var types, values []string
	for _, arg := range args {
		types, values = append(types, irType(arg.typ)), append(values, arg.String())
	}
	name = fmt.Sprintf("@llvm.%s.%s", name, args[0].typ)
	if strings.Contains(name, "exp.") {
		name += "." + args[0].typ.WithElem(dag.I32).String()
	}
	e.declarations = append(e.declarations, fmt.Sprintf("declare %s %s(%s)\n", result, name, strings.Join(types, ", ")))
	return e.emit(t, "call%s %s %s(%s)", flags, result, name, strings.Join(values, ", "))
}

func (e *example) term(t *rule.Term) (result operand) {
	typ := e.typing[t]
	switch {
	case t.Repeated:
		return e.bound[t.Slot]
	case t.Kind == rule.Operation && t.Op == dag.Undef:
		result = operand{typ, "undef"}
	case t.Kind == rule.Operation:
		var args []operand
		for _, arg := range t.Args {
			args = append(args, e.term(arg))
		}
		result = e.operation(t, typ, args)
	case t.Kind != rule.Variable:
		result = constant(typ, t.LiteralBits(typ))
	case t.Constant || e.isGuarded(t, "constant", false):
		result = constant(typ, e.constants[t])
	default:
		result = e.variable(t)
	}
	e.bound[t.Slot] = result
	return result
}

func (e *example) isGuarded(variable *rule.Term, guard string, negated bool) bool {
	return slices.ContainsFunc(e.entry.Conditions, func(c *rule.Term) bool {
		return c.Kind == rule.Guard && c.Name == guard && c.Negated == negated && c.Args[0].Slot == variable.Slot
	})
}

// variable makes a parameter, and then lets the compiler see what the guards ask of it.
func (e *example) variable(t *rule.Term) operand {
	x, attribute := operand{e.typing[t], fmt.Sprintf("%%p%d", len(e.params))}, " "
	if e.uniform || e.isGuarded(t, "divergent", true) {
		attribute = " inreg "
	}
	e.params = append(e.params, irType(x.typ)+attribute+x.text)
	if e.isolated {
		x = e.emit(x.typ, "freeze %s", x)
	}
	for _, c := range e.entry.Conditions {
		if c.Kind == rule.Guard && !c.Negated && t.Slot != rule.NoSlot &&
			slices.ContainsFunc(c.Args, func(arg *rule.Term) bool { return arg.Slot == t.Slot }) {
			x = e.satisfy(c, x, e.constants[t])
		}
	}
	return x
}

// satisfy narrows x. Where the guard does not say by how much, a value that meets it does.
func (e *example) satisfy(guard *rule.Term, x operand, meets uint64) operand {
	width, last := uint64(x.typ.Bits()), guard.Args[len(guard.Args)-1]
	switch {
	case guard.Name == "never_nan" && !x.typ.IsVector():
		return e.cast("sitofp", e.cast("bitcast", x, x.typ.AsInt()), x.typ)
	case guard.Name == "canonical" && x.typ.IsFloat():
		return e.binary("fmul", x, x)
	case !x.typ.IsInt() || x.typ.IsVector():
	case guard.Name == "nonzero":
		return e.binary("or", x, constant(x.typ, 4))
	case guard.Name == "nonnegative":
		return e.binary("lshr", x, constant(x.typ, 1))
	case guard.Name == "fits_signed" && last.Kind == rule.Integer:
		return e.binary("ashr", x, constant(x.typ, width-min(last.Bits, width)))
	case guard.Name == "fits_unsigned" && last.Kind == rule.Integer:
		return e.binary("and", x, constant(x.typ, dag.LowBits(int(last.Bits))))
	case guard.Name == "fits_unsigned", guard.Name == "zero_bits", guard.Name == "disjoint":
		return e.binary("and", x, constant(x.typ, meets))
	}
	return x
}

func pairs(text string) map[string]string {
	table := map[string]string{}
	for _, word := range strings.Fields(text) {
		key, value, renamed := strings.Cut(word, "=")
		if !renamed {
			value = key
		}
		table[key] = value
	}
	return table
}

// The IR's names for operations. Where it has none for one, this is what most often becomes it.
var (
	binaryNames = pairs("add sub mul udiv sdiv urem srem and or xor shl srl=lshr sra=ashr fadd fsub fmul fdiv")
	castNames   = pairs("trunc zext sext anyext=zext bitcast fpext fptrunc fptosi fptoui sitofp uitofp")
	predicates  = pairs(`seteq=eq setne=ne setult=ult setule=ule setslt=slt setsle=sle setoeq=oeq setone=one setolt=olt setole=ole
		setord=ord setuno=uno setueq=ueq setune=une setfult=ult setfule=ule`)
	intrinsicNames = pairs(`fshl fshr smin smax umin umax ctpop bswap bitreverse fma fmuladd fabs
		uaddsat=uadd.sat saddsat=sadd.sat usubsat=usub.sat ssubsat=ssub.sat fcopysign=copysign fsqrt=sqrt
		ffloor=floor fceil=ceil ftrunc=trunc frint=rint fround=round fminnum=minnum fmaxnum=maxnum fminimum=minimum
		fmaximum=maximum fcanonicalize=canonicalize fldexp=ldexp fmin_ieee=minnum fmax_ieee=maxnum
		approx_exp2=exp2 approx_log2=log2 approx_sin=sin approx_cos=cos readfirstlane=amdgcn.readfirstlane`)
	countNames = pairs("abs ctlz cttz ctlz_nonzero=ctlz cttz_nonzero=cttz ffbh=ctlz ffbl=cttz")
)

func (e *example) operation(t *rule.Term, typ dag.Type, x []operand) operand {
	name, flags, metadata := e.entry.Ops.Info(t.Op).Name, "", ""
	for _, word := range strings.Fields("nuw nsw exact disjoint nnan ninf nsz arcp contract afn reassoc") {
		if flag, _ := dag.FlagNamed(word); t.Flags&flag != 0 || word == "afn" && strings.HasPrefix(name, "approx_") {
			flags += " " + word
		}
	}
	if t.Flags&dag.Within2ULP != 0 {
		metadata = ", !fpmath !{float 2.5}"
	} else if t.Flags&dag.Within1ULP != 0 {
		metadata = ", !fpmath !{float 1.0}"
	}
	defer func() {
		if metadata != "" {
			e.body[len(e.body)-1] = strings.TrimSuffix(e.body[len(e.body)-1], "\n") + metadata + "\n"
		}
	}()
	switch {
	case binaryNames[name] != "":
		return e.binary(binaryNames[name]+flags, x[0], x[1])
	case castNames[name] != "":
		return e.cast(castNames[name], x[0], typ)
	case predicates[name] != "" && x[0].typ.IsFloat():
		return e.emit(typ, "fcmp%s %s %s, %s", flags, predicates[name], x[0], x[1].text)
	case predicates[name] != "":
		return e.emit(typ, "icmp %s %s, %s", predicates[name], x[0], x[1].text)
	case intrinsicNames[name] != "" && typ == x[0].typ:
		return e.call(irType(typ), typ, flags, intrinsicNames[name], x...)
	case countNames[name] != "":
		return e.call(irType(typ), typ, "", countNames[name], x[0], operand{dag.I1, fmt.Sprint(countNames[name] != name)})
	}
	return e.compound(name, flags, typ, x)
}

// compound writes the operations that have a form of their own, or take several instructions.
func (e *example) compound(name, flags string, typ dag.Type, x []operand) operand {
	halves, extend := dag.I32.Vector(2), "zext"
	if name == "mulhs" || name == "mad_i64" {
		extend = "sext"
	}
	product := func(wide dag.Type) operand {
		return e.binary("mul", e.cast(extend, x[0], wide), e.cast(extend, x[1], wide))
	}
	switch name {
	case "fneg", "freeze":
		return e.emit(typ, "%s%s %s", name, flags, x[0])
	case "select":
		return e.emit(typ, "select%s %s, %s, %s", flags, x[0], x[1], x[2])
	case "extract":
		return e.emit(typ, "extractelement %s, %s", x[0], x[1])
	case "build_vector":
		vector := operand{typ, "poison"}
		for i, lane := range x {
			vector = e.emit(typ, "insertelement %s, %s, i32 %d", vector, lane, i)
		}
		return vector
	case "pair":
		return e.cast("bitcast", e.compound("build_vector", "", halves, x), typ)
	case "hi":
		return e.emit(typ, "extractelement %s, i32 1", e.cast("bitcast", x[0], halves))
	case "sext_in":
		if narrow, ok := dag.ParseType("i" + x[1].text); ok && narrow.Bits() < typ.Bits() {
			return e.cast("sext", e.cast("trunc", x[0], narrow), typ)
		}
	case "fclass":
		if mask, ok := dag.ParseType("i" + x[1].text); !ok || mask.Bits() > dag.ClassAll {
			x[1] = constant(dag.I32, dag.ClassNegNormal|dag.ClassPosSubnormal|dag.ClassInf)
		}
		return e.call(irType(typ), typ, "", "is.fpclass", x...)
	case "frexp_mant", "frexp_exp":
		both := fmt.Sprintf("{ %s, %s }", irType(x[0].typ), irType(x[0].typ.WithElem(dag.I32)))
		return e.emit(typ, "extractvalue %s %s, %d", both, e.call(both, typ, "", "frexp", x[0]).text, strings.Count(name, "_exp"))
	case "mulhu", "mulhs":
		if wide := dag.Int(2 * typ.Bits()); !typ.IsVector() {
			return e.cast("trunc", e.emit(wide, "lshr %s, %d", product(wide), typ.Bits()), typ)
		}
	case "mad_u64", "mad_i64":
		return e.binary("add", product(typ), x[2])
	case "shl64", "srl64", "sra64":
		return e.binary(binaryNames[name[:3]], x[0], e.cast("zext", x[1], typ))
	}
	e.unwritable = true
	return operand{typ, "poison"}
}
