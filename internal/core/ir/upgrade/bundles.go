package upgrade

import (
	"fmt"

	"minillc/internal/core/ir"
)

// Bundle takes in one of a call's operand bundles. It drops those that are only hints, and refuses the unknown.
func Bundle(call *ir.Value, tag string, operands []*ir.Value) error {
	callee := ""
	if call.Callee().Op == ir.GlobalAddr {
		callee = call.Callee().Global.Name
	}
	switch {
	case callee == "llvm.assume", tag == "convergencectrl":
	case callee == "llvm.donothing" && tag == "ExplicitUse":
		details := call.EditDetails()
		details.ExplicitUses = append(details.ExplicitUses, operands...)
	default:
		return fmt.Errorf("the operand bundle %q is not supported", tag)
	}
	return nil
}
