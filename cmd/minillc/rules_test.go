package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const doubling = `define i32 @f(i32 %x, i32 %y, i128 %w) {
  %a = mul i32 %x, 8
  %b = add i32 %y, %y
  %c = xor i32 %a, %b
  %square = mul i128 %w, %w
  %top = lshr i128 %square, 96
  %d = trunc i128 %top to i32
  %r = sub i32 %c, %d
  ret i32 %r
}
`

func TestRuleFlags(t *testing.T) {
	for _, c := range []struct {
		flags, rules string
		status       int
		shows, lacks string
	}{
		{"-rules=R -debug-combine", "\uFEFFmine: (mul:i32 x 8) => (shl x 3)\r\n", 0, " mine\n", "mul-power-of-two"},
		{"-rules=R", "mine: (mul:i32 x 8) => (fadd x x)", 1, "my.rules:1:30: error: this has type i32", ""},
		{"-rules=R", "too-far: (mul:i32 x 8) => (sext_in x 77)", 0, "s_setpc_b64", ""},
		{"-rules=R", "up: (add:i32 x x) => (shl x 1)\ndown: (shl:i32 x 1) => (add x x)", 1, "undo each other: down, up", ""},
		{"-rules=R", "grow: (xor:i32 x y) => (xor (xor x 1) (xor y 1))", 1, "grow", "internal"},
		// Only the legaliser makes this mulhu, and by then an i24 is too late.
		{"-rules=R -why-not=late -verify-machineinstrs", "late: (mulhu:i32 a b) => (xor (mulhs a b) (zext (trunc:i24 a)))", 0, "not legal this late", "fires"},
		{"-rules=R -why-not=mul-power-of-two", "mine: (mul:i32 x 8) => (shl x 3)", 0, "but mine comes first", ""},
		{"-why-not=mul-power-of-two", "", 0, "<stdin>:2:3: note: in f, mul-power-of-two fires on", ""},
		{"-why-not=sra-twice", "", 0, "sra-twice was never tried", ""},
		{"-rules=R -why-not=mine", "mine: (mul x $k) if lowmask($k) => x", 0, "lowmask($k) does not hold; $k is 8", ""},
		{"-disable-rule=mul-power-of-two -debug-combine", "", 0, "v_mul_lo_u32", "mul-power-of-two"},
		{"-disable-rule=nothing", "", 1, `no rule "nothing"`, ""},
		{"-disable-rule=mul-64", "", 1, "mul-64 is not a combine", ""},
		{"-list-rules -rules=R", "# Why.\nmine: (mul:i32 x 8) => (shl x 3)", 0, "my.rules:2  # Why.\n", ""},
		{"-check-rules=R", "mine: (mul:i32 x 8) => (shl x 3)", 0, "mine: ok", ""},
		{"-check-rules=R", "mine: (mul:i32 1 8) => 9", 1, "before: i32 8\n  after:  i32 9", ""},
		{"-check-rules=R", "# nothing", 1, "has no rule", ""},
	} {
		path := filepath.Join(t.TempDir(), "my.rules")
		if err := os.WriteFile(path, []byte(c.rules), 0o666); err != nil {
			t.Fatal(err)
		}
		args := append(strings.Fields(c.flags), "-mcpu=gfx900")
		for i, arg := range args {
			args[i] = strings.Replace(arg, "=R", "="+path, 1)
		}
		var output strings.Builder
		status := run(args, streams{strings.NewReader(doubling), &output, &output})
		if text := output.String(); status != c.status || !strings.Contains(text, c.shows) || c.lacks != "" && strings.Contains(text, c.lacks) {
			t.Errorf("%s with %q: status %d, want %d with %q and without %q:\n%.1500s", c.flags, c.rules, status, c.status, c.shows, c.lacks, text)
		}
	}
}
