package main

import (
	"strings"
	"testing"
)

func TestBothVendorsGiveTheAnswer(t *testing.T) {
	for _, g := range gpus {
		var out strings.Builder
		if err := run(t.Context(), g, &out); err != nil || !strings.HasPrefix(out.String(), g.cpu+": y = [12 24 36 48 60 72] after ") {
			t.Errorf("got %q and %v", &out, err)
		}
	}
}
