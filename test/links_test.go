package test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fencedCode   = regexp.MustCompile("(?ms)^```.*?^```")
	relativeLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	pageHeading  = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation  = regexp.MustCompile(`[^\pL\pN _-]`)
	sourcePath   = regexp.MustCompile("`((?:asm|cmd|combine|dag|docs|examples|internal|isel|lower|target|test)/[\\w./-]+)`")
)

func prose(t *testing.T, page string) string {
	return fencedCode.ReplaceAllString(readText(t, page), "")
}

// anchorsOf spells a page's headings as GitHub does.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	for _, heading := range pageHeading.FindAllStringSubmatch(prose(t, page), -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

// TestLinksResolve also looks for the files that the prose names, and for pages that the README leaves out.
func TestLinksResolve(t *testing.T) {
	const readme = "../README.md"
	manual, _ := filepath.Glob("../docs/*.md")
	lessons, _ := filepath.Glob("../docs/*/*.md")
	if len(manual) == 0 || len(lessons) == 0 {
		t.Fatal("there are no pages")
	}
	for _, page := range manual {
		if !strings.Contains(readText(t, readme), "](docs/"+filepath.Base(page)+") |") {
			t.Errorf("the README's table lacks %s", page)
		}
	}
	for _, page := range slices.Concat([]string{readme}, manual, lessons) {
		text := prose(t, page)
		for _, link := range relativeLink.FindAllStringSubmatch(text, -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: a link leads nowhere: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
		for _, path := range sourcePath.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join("..", path[1])); err != nil {
				t.Errorf("%s names %s, which does not exist", page, path[1])
			}
		}
	}
}
