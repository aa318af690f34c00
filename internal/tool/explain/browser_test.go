//go:build conformance

package explain_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minillc/internal/tool/driver"
)

// TestInChromium runs the scenarios of testdata/drive.js, which click, drag and press keys.
func TestInChromium(t *testing.T) {
	script, profile := read(t, "testdata/drive.js"), t.TempDir()
	for _, test := range []struct{ scenario, path, cpu string }{
		{"signFlip", signFlip, "gfx900"},
		{"keyboard", signFlip, "gfx900"},
		{"goBack", divergentLoop, "gfx900"},
		{"panAndZoom", signFlip, "sm_80"},
		{"wideStruct", wideStruct, "gfx1100"},
		{"wideStruct", wideStruct, "sm_80"},
		{"divergentLoop", divergentLoop, "gfx900"},
		{"kernel", saxpy, "gfx900"},
		{"large", "../../../test/kernels/sha256.amdgcn.ll", "gfx900"},
		{"longBlock", longBlock(t, 500), "gfx900"},
		{"hostile", hostile, "gfx900"},
	} {
		t.Run(test.scenario+"/"+test.cpu, func(t *testing.T) {
			result, _ := compile(t, test.path, test.cpu, driver.Inspection{Page: true})
			const collectErrors = `<head><script>errors = []; addEventListener("error", (event) => errors.push(event.message))</script>`
			page := bytes.Replace(result.Page, []byte("<head>"), []byte(collectErrors), 1)
			path := filepath.Join(t.TempDir(), "page.html")
			if err := os.WriteFile(path, fmt.Appendf(page, "<script>%s\nrun(%q)</script>", script, test.scenario), 0o666); err != nil {
				t.Fatal(err)
			}
			if _, body, _ := strings.Cut(render(t, profile, path), "<body>"); !strings.HasPrefix(body, "passed "+test.scenario) {
				t.Errorf("%.2000s", body)
			}
		})
	}
}

// render returns the document once its scripts have run.
func render(t *testing.T, profile, path string) string {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--user-data-dir=" + profile, "--window-size=1280,720", "--virtual-time-budget=5000", "--dump-dom",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium does not start as root without it
	}
	command, log := exec.CommandContext(ctx, "chromium", append(flags, "file://"+path)...), new(strings.Builder)
	command.Stderr, command.WaitDelay = log, 10*time.Second
	document, err := command.Output()
	if err != nil {
		t.Fatalf("chromium: %v\n%s", err, log)
	}
	return string(document)
}
