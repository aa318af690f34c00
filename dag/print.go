package dag

import (
	"fmt"
	"strconv"
	"strings"

	"minillc/internal/core/cfg"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
)

var flagNames = [...]string{
	"nuw", "nsw", "exact", "disjoint", "inbounds", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc",
	"ulp1", "ulp2",
}

// FlagNamed returns the flag that String spells so.
func FlagNamed(name string) (Flags, bool) {
	for i, known := range flagNames {
		if name == known {
			return 1 << i, true
		}
	}
	return 0, false
}

// String lists the blocks and their nodes.
func (g *Graph) String() string {
	var out strings.Builder
	for b, order := range g.Order {
		fmt.Fprintf(&out, "bb.%d:%s\n", b, blockList(" ; from", g.Blocks[b].Preds))
		for _, v := range order {
			if g.Op(v) != Dead {
				fmt.Fprintf(&out, "  %s\n", g.Describe(v))
			}
		}
	}
	return out.String()
}

func blockList(prefix string, blocks []cfg.ID) string {
	if len(blocks) == 0 {
		return ""
	}
	for _, b := range blocks {
		prefix += fmt.Sprintf(" bb.%d", b)
	}
	return prefix
}

// Describe spells one node, as in "t7: i32 = add nsw t3, 1".
func (g *Graph) Describe(v Value) string {
	n := g.At(v)
	if n.Block == cfg.None {
		return g.Name(v) + ": " + n.Type.String()
	}
	text := fmt.Sprintf("t%d: %s = %s", v, n.Type, g.Operation(v))
	separator := " "
	for _, arg := range g.Args(v) {
		text, separator = text+separator+g.Name(g.Resolve(arg)), ", "
	}
	if g.Info(v).Traits&Terminates != 0 {
		return text + blockList(" ->", g.Blocks[n.Block].Succs)
	}
	if n.Chain != None {
		text += fmt.Sprintf(" after t%d", n.Chain)
	}
	if n.Divergent {
		text += " ; divergent"
	}
	return text
}

// Operation spells what a node does, without its operands: "add nsw".
func (g *Graph) Operation(v Value) string {
	text := g.Info(v).Name
	for i, name := range flagNames {
		if g.At(v).Flags>>i&1 != 0 {
			text += " " + name
		}
	}
	return text + g.describeAux(v)
}

func (g *Graph) describeAux(v Value) string {
	switch n := g.At(v); {
	case n.Op.Is(Accesses), n.Op == Fence:
		access := mem.Access(n.Aux)
		text := fmt.Sprintf("space %d, align %d", access.Space(), access.Align())
		if n.Op == AtomicRMW {
			text = access.RMW().String() + ", " + text
		}
		if access.NarrowBytes() != 0 {
			text += fmt.Sprintf(", %d bytes", access.NarrowBytes())
		}
		if access&mem.SignExtends != 0 {
			text += ", signed"
		}
		if access&mem.Volatile != 0 {
			text += ", volatile"
		}
		if access.Ordering() != ir.NotAtomic {
			text += ", " + access.Ordering().String()
		}
		return "<" + text + ">"
	case n.Op == AddrCast:
		return fmt.Sprintf("<%d to %d>", mem.Cast(n.Aux).From(), mem.Cast(n.Aux).To())
	case n.Aux != 0, n.Op == Arg, n.Op == Global, n.Op == Frame, n.Op == Result:
		return fmt.Sprintf("<%d>", n.Aux)
	}
	return ""
}

// Name spells v as an operand: "t7", or a constant's value.
func (g *Graph) Name(v Value) string {
	switch n := g.At(v); {
	case n.Op == Undef:
		return "undef"
	case n.Op != Const:
		return "t" + strconv.Itoa(int(v))
	case n.Type.IsFloat() && n.Type.IsSimple():
		return strconv.FormatFloat(FloatValue(n.Type, n.Aux), 'e', -1, max(n.Type.Bits(), 32))
	case n.Aux < 4096:
		return strconv.FormatUint(n.Aux, 10)
	default:
		return "0x" + strconv.FormatUint(n.Aux, 16)
	}
}

// Signature names v's operation and types, for a message: "fptosi from f64 to i16".
func (g *Graph) Signature(v Value) string {
	if args := g.Args(v); len(args) > 0 && g.Type(args[0]) != g.Type(v) && g.Type(v) != Void {
		return fmt.Sprintf("%s from %s to %s", g.Info(v).Name, g.Type(args[0]), g.Type(v))
	}
	return fmt.Sprintf("%s on %s", g.Info(v).Name, g.Type(v))
}
