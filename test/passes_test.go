package test

import (
	"bytes"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc/internal/core/pipeline"
	"minillc/internal/tool/driver"
	"minillc/internal/tool/golden"
)

// showNothing are the passes whose work cannot be seen in the form of a function.
var showNothing = []string{"check-layout", "unclobbered-loads", "count-registers"}

// TestEveryPassHasAGoldenInput also makes sure that the input gives its pass something to do.
func TestEveryPassHasAGoldenInput(t *testing.T) {
	tables, err := driver.Passes(driver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	suite, err := golden.Load("golden/passes")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]*golden.File{}
	for _, file := range suite.Files {
		files[strings.TrimSuffix(filepath.Base(file.Path), ".ll")] = file
	}
	for _, pass := range slices.Concat(slices.Collect(maps.Values(tables))...) {
		name, _, _ := strings.Cut(pass.Name, ".")
		if files[name] == nil {
			t.Errorf("there is no golden/passes/%s.ll", name)
		}
	}
	for name, file := range files {
		if !slices.Contains(showNothing, name) {
			mustChange(t, file, name, tables)
		}
	}
}

func mustChange(t *testing.T, file *golden.File, pass string, tables map[string][]pipeline.Row) {
	after, _, err := file.Runs[0].Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	table := tables[after.Triple]
	at := slices.IndexFunc(table, func(row pipeline.Row) bool { return row.Name == pass })
	options := driver.Options{Options: pipeline.Options{CPU: after.CPU}, Inspect: driver.Inspection{StopAfter: table[max(at-1, 0)].Name}}
	before, err := driver.Compile(t.Context(), filepath.Base(file.Path), readText(t, file.Path), options)
	heading := regexp.MustCompile(`(?m)^# \*\*\*.*$`)
	if err != nil || bytes.Equal(heading.ReplaceAll(before.Assembly, nil), heading.ReplaceAll(after.Assembly, nil)) {
		t.Errorf("%s changes nothing in %s (%v)", pass, file.Path, err)
	}
}
