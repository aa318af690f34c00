package alu

import (
	"strings"

	"minillc/internal/judge/sim/fp"
)

// Atomic finds the function from a word in memory and an atomic instruction's one
// or two data operands to the word's new value, or nil. The verb is a mnemonic's,
// as in "add" or "max", and typ its suffix, as in "u32" or "f64".
func Atomic(verb, typ string, inLDS bool) Func {
	if format, isHalf := map[string]fp.Format{"f16": fp.F16, "bf16": fp.BF16}[typ]; isHalf && verb == "pkadd" {
		return func(_ *Env, old, value, _ uint64) uint64 {
			return pack(format.Add(old&0xffff, value&0xffff, fp.NearestEven),
				format.Add(old>>16, value>>16, fp.NearestEven))
		}
	}
	for _, f := range []float{f32, f64} {
		if typ == f.name {
			return floatAtomic(verb, f, inLDS)
		}
	}
	n := u32
	if strings.HasSuffix(typ, "64") {
		n = u64
	}
	n.signed = strings.HasPrefix(typ, "i")
	return map[string]Func{
		"swap": swapped(move), "and": and, "or": or, "xor": xor,
		"add": n.add, "sub": n.sub, "rsub": swapped(n.sub), "min": n.min, "max": n.max,
		"mskor":   func(_ *Env, old, mask, value uint64) uint64 { return old&^mask | value },
		"csub":    func(_ *Env, old, value, _ uint64) uint64 { return old - min(old, value) },
		"condsub": func(_ *Env, old, value, _ uint64) uint64 { return old - value*bit(old >= value) },
		"inc":     func(_ *Env, old, limit, _ uint64) uint64 { return (old + 1) * bit(old < limit) },
		"dec": func(_ *Env, old, limit, _ uint64) uint64 {
			if old == 0 || old > limit {
				return limit
			}
			return old - 1
		},
		"cmpswap": exchange(n.compare(equal)),
	}[verb]
}

// atomicSum rounds to nearest in every mode. Only the LDS's f32 sum obeys the denormal mode.
func (f float) atomicSum(inLDS bool) Func {
	return func(e *Env, old, value, _ uint64) uint64 {
		if inLDS && f == f32 {
			return f.output(e, f.Add(f.input(e, old), f.input(e, value), fp.NearestEven))
		}
		return f.Add(old, value, fp.NearestEven)
	}
}

func floatAtomic(verb string, f float, inLDS bool) Func {
	return map[string]Func{
		"add": f.atomicSum(inLDS), "min": f.extreme(false, true), "max": f.extreme(true, true),
		"cmpswap": exchange(f.compare(equal)),
	}[verb]
}

func exchange(compare Func) Func {
	return func(e *Env, old, value, expected uint64) uint64 {
		compare(e, old, expected, 0)
		return choose(e, old, value, 0)
	}
}

// FlushingSum is the f32 atomic addition of a memory that flushes denormals in every mode.
func FlushingSum(_ *Env, old, value, _ uint64) uint64 {
	return f32.Flush(f32.Add(f32.Flush(old), f32.Flush(value), fp.NearestEven))
}
