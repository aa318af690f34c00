package check

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
)

// Random IR, such as llvm-stress writes, reaches undefined behaviour or loops
// for ever on every input, so nothing can be said of its assembly. A copy in
// which each risky instruction is guarded keeps the same operations on the same
// types, and can be checked. It is made by editing the source a line at a time.

// backwardBranches is how often a copy may go round its loops in all.
const backwardBranches = 24

var (
	undefinedConstant = regexp.MustCompile(`([ (])(undef|poison)\b`)
	alignment         = regexp.MustCompile(`, *align \d+`)
)

// editor guards the instructions of one module.
type editor struct {
	layout       *ir.Layout
	lines        []string // that stand for the instruction being edited
	names        int
	declarations []string
	largest      uint64 // of the function's accesses
}

// definedCopy returns the module's text with the chosen functions guarded.
func definedCopy(module *ir.Module, layout *ir.Layout, chosen map[string]bool) string {
	var text strings.Builder
	source, copied, e := module.Source.Text, 0, editor{layout: layout}
	for _, g := range module.Globals {
		if g.Func == nil || !chosen[g.Name] {
			continue
		}
		e.largest = largestAccess(g.Func, layout)
		for _, block := range g.Func.Blocks {
			for i, in := range block.Instrs {
				// An instruction that an upgrade made may have no line of its own.
				start := strings.LastIndexByte(source[:max(in.Pos-1, 0)], '\n') + 1
				if start < copied || in.Pos == 0 {
					continue
				}
				line, _, _ := strings.Cut(source[start:], "\n")
				e.lines = nil
				if block.Index == 0 && i == 0 {
					e.add("%%defined.fuel = alloca i32, addrspace(%d)", layout.StackSpace)
					e.add("store i32 %d, %s", backwardBranches, e.fuel())
				}
				e.guard(in, block, strings.TrimSpace(line))
				text.WriteString(source[copied:start] + "  " + strings.Join(e.lines, "\n  "))
				copied = start + len(line)
			}
		}
	}
	return text.String() + source[copied:] + "\n" + strings.Join(e.declarations, "\n") + "\n"
}

func accessedType(in *ir.Value) *ir.Type {
	if in.Op == ir.Store {
		return in.Args[0].Type
	}
	return in.Type
}

func largestAccess(f *ir.Func, layout *ir.Layout) uint64 {
	largest := uint64(8)
	for _, block := range f.Blocks {
		for _, in := range block.Instrs {
			if t := accessedType(in); (in.Op == ir.Load || in.Op == ir.Store) && !t.IsAggregate() {
				largest = max(largest, layout.Align(t), layout.Size(t), in.Align)
			}
		}
	}
	return largest
}

func (e *editor) add(format string, args ...any) {
	e.lines = append(e.lines, fmt.Sprintf(format, args...))
}

// define adds an instruction and returns the name of its result.
func (e *editor) define(format string, args ...any) string {
	e.names++
	name := fmt.Sprintf("%%defined.%d", e.names)
	e.add("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (e *editor) fuel() string {
	return fmt.Sprintf("ptr addrspace(%d) %%defined.fuel", e.layout.StackSpace)
}

// splitOperands cuts a line at the commas that no bracket encloses.
func splitOperands(line string) (operands []string) {
	depth, start := 0, 0
	for i, c := range line {
		switch {
		case strings.ContainsRune("(<[{", c):
			depth++
		case strings.ContainsRune(")>]}", c):
			depth--
		case c == ',' && depth == 0:
			operands, start = append(operands, strings.TrimSpace(line[start:i])), i+1
		}
	}
	return append(operands, strings.TrimSpace(line[start:]))
}

// splat spells a constant of a scalar or vector type, without the type.
func splat(t *ir.Type, element any) string {
	if t.Kind == ir.VectorType {
		return fmt.Sprintf("splat (%s %v)", t.Elem, element)
	}
	return fmt.Sprint(element)
}

func conditionType(t *ir.Type) string {
	if t.Kind == ir.VectorType {
		return fmt.Sprintf("<%d x i1>", t.Len)
	}
	return "i1"
}

// guard adds an instruction, and what keeps it defined.
func (e *editor) guard(in *ir.Value, block *ir.Block, line string) {
	line, _, _ = strings.Cut(line, " ;")
	line = undefinedConstant.ReplaceAllString(line, "${1}zeroinitializer")
	operands, t := splitOperands(line), in.Type
	switch op := in.Op; {
	case len(operands) < min(len(in.Args), 3) && op != ir.Call && op != ir.Switch:
	case op == ir.Alloca && len(in.Args) == 0 && block.Index == 0:
		e.enlarge(in, line)
		return
	case op == ir.Load || op == ir.Store:
		e.access(in, operands)
		return
	case op == ir.FPToSI || op == ir.FPToUI:
		e.limitConversion(in, line)
		return
	case ir.UDiv <= op && op <= ir.SRem && t.Scalar().Bits == 1:
		operands[0] = strings.Replace(operands[0], "= "+op.String(), "= xor", 1)
	case ir.UDiv <= op && op <= ir.SRem:
		// Neither 0 nor -1 may divide.
		risky := e.define("icmp ult %s %s, %s", t, e.define("add %s %s, %s", t, operands[1], splat(t, 1)), splat(t, 2))
		operands[1] = e.define("select %s %s, %s %s, %[3]s %[5]s", conditionType(t), risky, t, splat(t, 1), operands[1])
	case ir.Shl <= op && op <= ir.AShr:
		operands[1] = e.define("urem %s %s, %s", t, operands[1], splat(t, t.Scalar().Bits))
	case op == ir.ExtractElement || op == ir.InsertElement:
		last, length := len(in.Args)-1, in.Args[0].Type.Len
		if index := in.Args[last]; index.Op == ir.ConstInt {
			operands[last] = fmt.Sprint(index.Type, " ", index.Bits%length)
		} else if index.Type.Bits >= 16 {
			operands[last] = fmt.Sprint(index.Type, " ", e.define("urem %s, %d", operands[last], length))
		}
	case op == ir.CondBr && (in.Blocks[0].Index <= block.Index) != (in.Blocks[1].Index <= block.Index):
		left := e.define("sub i32 %s, 1", e.define("load i32, %s", e.fuel()))
		e.add("store i32 %s, %s", left, e.fuel())
		leave := in.Blocks[0].Index > block.Index
		operands[0] = "br i1 " + e.define("select i1 %s, %s, i1 %t", e.define("icmp sgt i32 %s, 0", left), strings.TrimPrefix(operands[0], "br "), leave)
	}
	e.add("%s", strings.Join(operands, ", "))
}

// enlarge makes an alloca hold any access that the function makes, and gives it contents.
func (e *editor) enlarge(in *ir.Value, line string) {
	name, _, _ := strings.Cut(line, " = ")
	size := e.layout.Size(in.Elem)
	if size > e.largest {
		e.add("%s", line)
		return
	}
	e.add("%s = alloca [%d x i8], align %d, addrspace(%d)", name, e.largest, max(e.largest&-e.largest, in.Align),
		in.Type.AddrSpace)
	e.add("store <%d x i32> splat (i32 %d), %s %s, align 4", e.largest/4, 0x01020304*(1+e.names%31), in.Type, name)
}

// access gives a load or store with no address a variable of its own, and widens one of part of a byte.
func (e *editor) access(in *ir.Value, operands []string) {
	t, pointer := accessedType(in), in.Args[len(in.Args)-1]
	noAddress := pointer.Op == ir.ConstZero || pointer.Op == ir.ConstUndef || pointer.Op == ir.ConstPoison
	if noAddress && pointer.Type.AddrSpace <= interp.GlobalSpace {
		name := fmt.Sprintf("@defined_%d", len(e.declarations))
		e.declarations = append(e.declarations, fmt.Sprintf("%s = external addrspace(1) global %s, align 256", name, t))
		operands[1] = "ptr addrspace(1) " + name
		if pointer.Type.AddrSpace == interp.GenericSpace {
			operands[1] = fmt.Sprintf("ptr addrspacecast (%s to ptr)", operands[1])
		}
	}
	bits, rest := e.layout.Bits(t), strings.Join(operands[1:], ", ")
	head, value, found := strings.Cut(operands[0], " "+t.String())
	if t.IsAggregate() || bits%8 == 0 || !found {
		e.add("%s, %s", operands[0], rest)
		return
	}
	whole := ir.AlignUp(bits, 8)
	if in.Op == ir.Store {
		e.add("%s i%d %s, %s", head, whole,
			e.define("zext i%d %s to i%d", bits, e.define("bitcast %s%s to i%d", t, value, bits), whole), rest)
		return
	}
	name, load, _ := strings.Cut(head, " = ")
	rest = operands[1] + alignment.FindString(", "+rest)
	e.add("%s = bitcast i%d %s to %s", name, bits,
		e.define("trunc i%d %s to i%d", whole, e.define("%s i%d, %s", load, whole, rest), bits), t)
}

// limitConversion gives zero for a float that the integer type cannot hold.
func (e *editor) limitConversion(in *ir.Value, line string) {
	name, conversion, _ := strings.Cut(line, " = ")
	operand := strings.TrimPrefix(conversion[:max(strings.LastIndex(conversion, " to "), 0)], in.Op.String()+" ")
	from, exponent := in.Args[0].Type, min(int(in.Type.Scalar().Bits)-1, 63)
	if from.Scalar().Kind == ir.HalfType {
		exponent = min(exponent, 15)
	}
	high, low := math.Ldexp(1, exponent), -1.0
	if in.Op == ir.FPToSI {
		low = -high
	}
	compare := func(predicate string, bound float64) string {
		return e.define("fcmp %s %s, %s", predicate, operand,
			splat(from, fmt.Sprintf("0x%016X", math.Float64bits(bound))))
	}
	fits := e.define("and %s %s, %s", conditionType(from), compare("ogt", low), compare("olt", high))
	e.add("%s = select %s %s, %s %s, %[4]s zeroinitializer", name, conditionType(from), fits, in.Type,
		e.define("%s", conversion))
}
