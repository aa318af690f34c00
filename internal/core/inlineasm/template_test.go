package inlineasm

import "testing"

func TestCutEscape(t *testing.T) {
	for _, c := range []struct {
		text, before string
		escape       Escape
		after        string
	}{
		{"s_nop 0", "s_nop 0", Escape{"", -1, ""}, ""},
		{"mov $12, $1", "mov ", Escape{"$12", 12, ""}, ", $1"},
		{"$$1", "", Escape{"$$", -1, ""}, "1"},
		{"a${2:c}3", "a", Escape{"${2:c}", 2, "c"}, "3"},
		{"L${:uid}:", "L", Escape{"${:uid}", -1, "uid"}, ":"},
		{"${-1}", "", Escape{"${-1}", -1, ""}, ""},
		{"${1", "", Escape{"${", -1, ""}, "1"},
		{"$99999999999999999999", "", Escape{"$99999999999999999999", -1, ""}, ""},
		{"end$", "end", Escape{"$", -1, ""}, ""},
	} {
		if before, escape, after := CutEscape(c.text); before != c.before || escape != c.escape || after != c.after {
			t.Errorf("%q: got %q, %+v, %q", c.text, before, escape, after)
		}
	}
}
