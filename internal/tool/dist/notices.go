package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var legalFile = regexp.MustCompile(`(?i)licen[cs]e|^(copying|notice|patents)`)

// component is other people's code in the programs.
type component struct{ name, folder string }

// notices joins the licences of all that is linked in. One that cannot be found is an error.
func (p platform) notices() ([]byte, error) {
	root, err := p.run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := p.run("list", "-deps", "-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", programs)
	if err != nil {
		return nil, err
	}
	components := []component{
		{"Go's runtime and standard library", root}, {"dagre, in the page of -explain", "internal/tool/explain/page"},
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		if name, folder, ok := strings.Cut(line, "\t"); ok {
			components = append(components, component{name, folder})
		}
	}
	text := []byte("These programs hold the following software, under the terms below.\n")
	for _, c := range components {
		if text, err = c.appendNotices(text); err != nil {
			return nil, err
		}
	}
	return text, nil
}

func (c component) appendNotices(text []byte) ([]byte, error) {
	entries, err := os.ReadDir(c.folder)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		return entry.IsDir() || !legalFile.MatchString(entry.Name())
	})
	if len(entries) == 0 {
		return nil, fmt.Errorf("there is no licence for %s in %s", c.name, c.folder)
	}
	for _, entry := range entries {
		terms, err := os.ReadFile(filepath.Join(c.folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n======== %s: %s\n\n%s", c.name, entry.Name(), terms)
	}
	return text, nil
}
