package verify

import (
	"strings"

	"minillc/internal/core/ir"
)

// Most attributes are promises or hints, which a back end may pass over. Those in this file ask it for
// something that neither target does, so they are refused rather than dropped.

// demandingAttributes holds each with the one value that asks for nothing, if it has one.
var demandingAttributes = [...]struct{ name, harmless string }{
	{name: "naked"},
	{name: "returns_twice"},
	{name: "safestack"},
	{name: "shadowcallstack"},
	{name: "split-stack"},
	{name: "denormal_fpenv"},
	{name: "instrument-function-entry-inlined"},
	{name: "instrument-function-exit-inlined"},
	{name: "patchable-function"},
	{name: "implicit-section-name"},
	{name: "runtime-handle"},
	{"fentry-call", "false"},
	{"function-instrument", "xray-never"},
	{"patchable-function-entry", "0"},
	{"patchable-function-prefix", "0"},
	{"zero-call-used-regs", "skip"},
	{"amdgpu-gds-size", "0"},
	{"amdgpu-dynamic-vgpr-block-size", "0"},
}

// imageAnnotations are the entries of !nvvm.annotations that make a variable or a parameter an opaque handle.
var imageAnnotations = [...]string{"texture", "surface", "sampler", "rdoimage", "wroimage", "rdwrimage"}

// demands checks what a global asks of the back end.
func (c *verifier) demands(g *ir.Global) {
	for _, name := range imageAnnotations {
		if _, has := g.Annotations[name]; has {
			c.fail("the annotation %q of '@%s' is not supported", name, g.Name)
		}
	}
	if g.Linkage == ir.Appending && g.Section != "llvm.metadata" && !strings.HasPrefix(g.Name, "llvm.") {
		c.fail("appending linkage is supported only on LLVM's own variables, not on '@%s'", g.Name)
	}
	if g.Func == nil || !g.IsDefined() {
		return
	}
	c.convention(g.Func.CallConv)
	for _, attr := range demandingAttributes {
		if value, has := g.Func.Attrs[attr.name]; has && (attr.harmless == "" || value != attr.harmless) {
			c.fail("the attribute %q is not supported", attr.name)
		}
	}
}

// callDemands checks what a call asks of the back end.
func (c *verifier) callDemands(call *ir.Value) {
	more, callee := call.Details(), call.CalledFunc()
	c.convention(more.CallConv)
	if more.Attrs.Has("returns_twice") || callee != nil && callee.Attrs.Has("returns_twice") {
		c.fail(`the attribute "returns_twice" is not supported`)
	}
	if callee != nil && strings.HasPrefix(callee.Name, "llvm.") && strings.HasSuffix(callee.Name, "trap") &&
		more.Attrs["trap-func-name"] != "" {
		c.fail(`the attribute "trap-func-name" is not supported`)
	}
}

// convention refuses the conventions that promise to reuse the stack in every tail call.
func (c *verifier) convention(convention ir.CallConv) {
	switch convention {
	case "tailcc", "swifttailcc", "ghccc":
		c.fail("the calling convention %s is not supported", convention)
	}
}
