package slp

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cost"
)

// comparison is a cost at factor 1 and at factor 2.
type comparison struct{ scalar, packed cost.Cost }

// total prices a whole tree. Scalars that are to be packed pay for that, and lanes that are not pay for unpacking.
func (t *tree) total(isPack bool, kind cost.Kind) (sum comparison) {
	if root := t.members[0].lanes; isPack {
		sum.scalar = t.packingCost(root, kind)
	} else {
		sum.packed = t.costs.Unpack(t.g.Type(root[0]).Vector(2), kind)
	}
	for _, m := range t.members {
		own := t.costsOf(m, kind)
		sum = comparison{sum.scalar.Plus(own.scalar), sum.packed.Plus(own.packed)}
	}
	return sum
}

// trim adds to cut the inner members that cost more than leaving them scalar and packing their results.
func (t *tree) trim(cut map[pair]bool) (didCut bool) {
	for _, m := range t.members {
		own := t.costsOf(m, cost.Throughput)
		m.gain = int64(own.scalar) - int64(own.packed)
	}
	// The root stays, with the bitcast that a store puts on it, so that a decision shows what it would cost.
	top := skipBitcast(t.g, t.members[0].lanes[0])
	for _, m := range slices.Backward(t.inner) {
		for _, operand := range m.operands {
			if operand != nil {
				m.gain += operand.gain / int64(operand.uses)
			}
		}
		// A change of sign is priced as part of its user, and would not be that as a leaf.
		mustStay := skipBitcast(t.g, m.lanes[0]) == top || t.g.Op(m.lanes[0]) == dag.FNeg ||
			t.g.Op(m.lanes[0]) == dag.FAbs
		if asLeaf := -int64(t.packingCost(m.lanes, cost.Throughput)); m.gain < asLeaf && !mustStay {
			cut[m.lanes], m.gain, didCut = true, asLeaf, true
		}
	}
	return didCut
}

// costsOf prices one member. A leaf's scalars stay either way, so only its packing counts.
func (t *tree) costsOf(m *member, kind cost.Kind) comparison {
	g := t.g
	switch {
	case !m.isInner():
		return comparison{packed: t.packingCost(m.lanes, kind)}
	case g.Op(m.lanes[0]) == dag.Bitcast:
		return comparison{}
	}
	both := cost.OperationOf(g, m.lanes[0])
	both.Flags &= g.At(m.lanes[1]).Flags
	for i, operand := range m.operands {
		if operand != nil {
			low, high := cost.OperandOf(g, operand.lanes[0]), cost.OperandOf(g, operand.lanes[1])
			both.Operands[i] = (cost.Operand{Type: low.Type})
			if low.IsConstant && high.IsConstant {
				both.Operands[i] = cost.Operand{Type: low.Type, IsConstant: true, Bits: low.Bits | high.Bits<<16}
			}
		}
	}
	alone := func(lane int) cost.Cost { return t.costs.Operation(cost.OperationOf(g, m.lanes[lane]), 1, kind) }
	return comparison{alone(0).Plus(alone(1)), t.costs.Operation(both, 2, kind)}
}

// packingCost is that of having two scalars in one register. That of two constants is in their user's cost.
func (z *vectorizer) packingCost(lanes pair, kind cost.Kind) cost.Cost {
	low, high := cost.OperandOf(z.g, lanes[0]), cost.OperandOf(z.g, lanes[1])
	if low.IsConstant && high.IsConstant || areHalves(z.g, lanes) {
		return 0
	}
	return z.costs.Pack(low, high, kind)
}
