package asm

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// evaluator computes an expression while it parses it. It keeps the first error.
type evaluator struct {
	unit       *Unit
	rest       string
	mustExist  bool
	relocation string // such as "rel32@lo"; it applies to the whole expression, addend included
	err        error
}

// eval computes an expression whose value will be stored at the address place.
func (u *Unit) eval(expression string, place uint64, mustExist bool) (int64, error) {
	e := evaluator{unit: u, rest: expression, mustExist: mustExist}
	value := e.binary(0)
	if e.err == nil && strings.TrimSpace(e.rest) != "" {
		e.err = fmt.Errorf("cannot read the expression %q", expression)
	}
	kind, half, _ := strings.Cut(e.relocation, "@")
	switch kind {
	case "rel32", "rel64", "gotpcrel32", "gotpcrel":
		value -= int64(place)
	case "", "abs32", "abs64":
	default:
		e.fail(fmt.Errorf("unknown relocation @%s", e.relocation))
	}
	switch half {
	case "lo":
		value = int64(uint32(value))
	case "hi":
		value = int64(uint32(value >> 32))
	}
	return value, e.err
}

func (e *evaluator) fail(err error) {
	if e.err == nil {
		e.err = err
	}
}

func (e *evaluator) take(token string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(e.rest, " \t"), token)
	if ok {
		e.rest = rest
	}
	return ok
}

// precedence is the GNU assembler's, loosest first: bitwise operators bind tighter than sums.
var precedence = [][]string{{"+", "-"}, {"|", "&", "^"}, {"*", "/", "%", "<<", ">>"}}

func (e *evaluator) binary(level int) int64 {
	if level == len(precedence) {
		return e.unary()
	}
	left := e.binary(level + 1)
	for {
		i := slices.IndexFunc(precedence[level], e.take)
		if i < 0 {
			return left
		}
		left = e.apply(precedence[level][i], left, e.binary(level+1))
	}
}

func (e *evaluator) apply(operator string, a, b int64) int64 {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "|":
		return a | b
	case "&":
		return a & b
	case "^":
		return a ^ b
	case "*":
		return a * b
	case "<<":
		return a << uint64(b)
	case ">>":
		return int64(uint64(a) >> uint64(b))
	}
	if b == 0 {
		e.fail(errors.New("division by zero"))
		return 0
	}
	if operator == "/" {
		return a / b
	}
	return a % b
}

func (e *evaluator) unary() int64 {
	switch {
	case e.take("-"):
		return -e.unary()
	case e.take("~"):
		return ^e.unary()
	case e.take("+"):
		return e.unary()
	case e.take("("):
		value := e.binary(0)
		e.close()
		return value
	}
	text := strings.TrimLeft(e.rest, " \t")
	name, rest := cutSymbol(text)
	e.rest = rest
	switch {
	case name == "":
		e.fail(fmt.Errorf("expected a value at %q", text))
		return 0
	case '0' <= text[0] && text[0] <= '9':
		n, err := strconv.ParseUint(name, 0, 64)
		if err != nil {
			e.fail(fmt.Errorf("bad number %s", name))
		}
		return int64(n)
	case e.take("("):
		args := []int64{e.binary(0)}
		for e.take(",") {
			args = append(args, e.binary(0))
		}
		e.close()
		return e.call(name, args)
	}
	return e.symbol(name)
}

func (e *evaluator) close() {
	if !e.take(")") {
		e.fail(errors.New("missing )"))
	}
}

func (e *evaluator) symbol(name string) int64 {
	var parts []string
	for e.take("@") {
		var part string
		part, e.rest = cutSymbol(e.rest)
		parts = append(parts, part)
	}
	value, err := e.unit.lookup(name, e.mustExist)
	e.fail(err)
	if parts != nil {
		e.relocation = strings.Join(parts, "@")
		if strings.HasPrefix(e.relocation, "got") {
			return int64(e.unit.image.gotSlot(name, uint64(value)))
		}
	}
	return value
}

// call computes the functions that resource counts are written with.
func (e *evaluator) call(name string, args []int64) int64 {
	switch {
	case name == "totalnumvgprs" && len(args) == 2 && args[0] > 0: // the AGPRs follow the VGPRs
		return (args[1]+3)&^3 + args[0]
	case name == "max", name == "totalnumvgprs":
		return slices.Max(args)
	case name == "or":
		var union int64
		for _, arg := range args {
			union |= arg
		}
		return union
	case name == "alignto" && len(args) == 2:
		return e.apply("/", args[0]+args[1]-1, args[1]) * args[1]
	case name == "extrasgprs" && len(args) == 3:
		return extraSGPRs(e.unit.image.major, args[0] != 0, args[1] != 0, args[2] != 0)
	}
	e.fail(fmt.Errorf("unknown function %s of %d arguments", name, len(args)))
	return 0
}

// extraSGPRs counts the special registers that lie above the numbered ones.
func extraSGPRs(major int, vcc, flatScratch, xnack bool) int64 {
	switch {
	case major < 8 && flatScratch:
		return 4
	case major >= 8 && major < 10 && flatScratch:
		return 6
	case major >= 8 && major < 10 && xnack:
		return 4
	case vcc:
		return 2
	}
	return 0
}
