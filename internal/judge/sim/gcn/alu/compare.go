package alu

import "strings"

// outcome is a set of the ways in which two numbers can be related.
type outcome uint8

const (
	below outcome = 1 << iota
	equal
	above
	unordered
)

// The conditions, each with the outcomes that make it true.
var (
	integerConditions = map[string]outcome{
		"f": 0, "lt": below, "eq": equal, "le": below | equal, "gt": above,
		"ne": below | above, "ge": above | equal, "t": below | equal | above,
	}
	floatConditions = map[string]outcome{
		"f": 0, "lt": below, "eq": equal, "le": below | equal, "gt": above, "lg": below | above, "ge": above | equal,
		"o": ^unordered, "u": unordered, "nge": ^(above | equal), "nlg": ^(below | above), "ngt": ^above,
		"nle": ^(below | equal), "neq": ^equal, "nlt": ^below, "t": ^outcome(0), "tru": ^outcome(0),
	}
)

func (n integer) compare(condition outcome) Func {
	return func(e *Env, a, b, _ uint64) uint64 {
		found := above
		if a == b {
			found = equal
		} else if n.less(a, b) {
			found = below
		}
		e.Flag = condition&found != 0
		return 0
	}
}

func (f float) compare(condition outcome) Func {
	return func(e *Env, a, b, _ uint64) uint64 {
		found := unordered
		switch x, y := f.value(e, a), f.value(e, b); {
		case x < y:
			found = below
		case x == y:
			found = equal
		case x > y:
			found = above
		}
		e.Flag = condition&found != 0
		return 0
	}
}

// class tests a against the mask b. Its bits are the signalling and the quiet NaNs,
// then the kinds of number from minus infinity up to plus infinity.
func (f float) class(e *Env, a, b, _ uint64) uint64 {
	index := uint64(8)
	switch {
	case f.IsNaN(a):
		index = bit(!f.IsSignaling(a))
	case f.IsInf(a):
		index = 9
	case f.IsSubnormal(a):
		index = 7
	case f.IsZero(a):
		index = 6
	}
	if index > 1 && f.IsNegative(a) {
		index = 11 - index
	}
	e.Flag = b>>index&1 != 0
	return 0
}

func (t table) addComparisons() {
	vector := func(on Features, suffix, sources string, fn Func) {
		var dropped Features
		if name, _, _ := strings.Cut(suffix, "_"); name == "f" || name == "t" || name == "tru" {
			dropped = GFX12
		}
		t.add(on, "v_cmp_"+suffix, "- "+sources, fn).with(WritesMask).except(dropped)
		t.add(on&BeforeRDNA, "v_cmpx_"+suffix, "- "+sources, fn).with(WritesMask | WritesExec)
		t.add(on&RDNA, "v_cmpx_"+suffix, "- "+sources, fn).with(WritesExec).except(dropped)
	}
	for name, condition := range integerConditions {
		constant := name == "f" || name == "t"
		for _, n := range []integer{i16, u16, i32, u32, i64, u64} {
			on := n.features()
			if n.width == 16 && constant {
				on = GFX9
			}
			vector(on, name+"_"+n.name, uniform(n.operand(), 1), n.compare(condition))
		}
		if constant {
			continue
		}
		if name == "ne" {
			name = "lg"
		}
		t.add(all, "s_cmp_"+name+"_i32", "- b32 b32", i32.compare(condition))
		t.add(all, "s_cmp_"+name+"_u32", "- b32 b32", u32.compare(condition))
		t.add(all, "s_cmpk_"+name+"_i32", "- b32 b32",
			swapped(constant16(swapped(i32.compare(condition))))).except(GFX12)
		t.add(all, "s_cmpk_"+name+"_u32", "- b32 b16", u32.compare(condition)).except(GFX12)
	}
	t.add(SinceGFX9, "s_cmp_eq_u64", "- b64 b64", u64.compare(equal))
	t.add(SinceGFX9, "s_cmp_lg_u64", "- b64 b64", u64.compare(below|above))
	for _, f := range floats {
		for name, condition := range floatConditions {
			on := f.on
			if name == "t" {
				on = GFX11
			}
			vector(on, name+"_"+f.name, uniform(f.name, 1), f.compare(condition))
			if f != f64 && condition != 0 && condition != ^outcome(0) {
				t.add(ScalarFloats, "s_cmp_"+name+"_"+f.name, "- "+uniform(f.name, 1), f.compare(condition))
			}
		}
		vector(f.on, "class_"+f.name, f.name+" "+f.companion.operand(), f.class)
	}
}
