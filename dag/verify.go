package dag

import (
	"errors"
	"fmt"

	"minillc/internal/core/cfg"
)

// Verify checks what every pass must leave true: types, use counts, and definitions before uses.
func (g *Graph) Verify() error {
	position, uses := make([]int, len(g.nodes)), make([]int32, len(g.nodes))
	for _, order := range g.Order {
		for i, v := range order {
			position[v] = i + 1
			for _, arg := range g.Args(v) {
				uses[g.Resolve(arg)]++
			}
		}
	}
	for b, order := range g.Order {
		for i, v := range order {
			if g.Op(v) == Dead {
				continue
			}
			err := errors.Join(g.verifyOperands(v, position), g.verifyTypes(v))
			switch {
			case g.nodes[v].Block != cfg.ID(b):
				err = errors.New("it is listed in another block than its own")
			case (g.Info(v).Traits&Terminates != 0) != (i == len(order)-1):
				err = errors.New("a block must end with its only terminator")
			case uses[v] != g.nodes[v].Uses:
				err = fmt.Errorf("it has %d uses but counts %d", uses[v], g.nodes[v].Uses)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", g.Describe(v), err)
			}
		}
	}
	return nil
}

func (g *Graph) verifyOperands(v Value, position []int) error {
	n, args := g.At(v), g.Args(v)
	arity := int(g.Info(v).Arity)
	if n.Op == Phi {
		arity = len(g.Blocks[n.Block].Preds)
	}
	if arity != Variadic && arity != len(args) {
		return fmt.Errorf("it needs %d operands", arity)
	}
	for i, arg := range args {
		arg = g.Resolve(arg)
		home, user := g.nodes[arg].Block, n.Block
		if n.Op == Phi {
			user = g.Blocks[n.Block].Preds[i]
		}
		switch {
		case home == cfg.None:
		case g.Op(arg) == Dead || position[arg] == 0:
			return fmt.Errorf("operand %d is dead", i)
		case !g.Dominates(home, user), home == user && n.Op != Phi && position[arg] >= position[v]:
			return fmt.Errorf("operand %d does not come before it", i)
		}
	}
	return nil
}

func (g *Graph) verifyTypes(v Value) error {
	args := g.Args(v)
	for i, arg := range args {
		from := g.Type(g.Resolve(arg))
		if !g.Ops.Accepts(g.Op(v), g.Type(v), len(args), i, g.Type(g.Resolve(args[0])), from) {
			return fmt.Errorf("operand %d cannot have type %s", i, from)
		}
	}
	return nil
}
