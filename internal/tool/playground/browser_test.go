//go:build conformance

package playground_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// TestInChromium builds the playground, serves it with testdata/drive.js added, and waits for that script's verdict.
func TestInChromium(t *testing.T) {
	site := t.TempDir()
	build := exec.Command("go", "run", "./internal/tool/playground/build", "-out="+site)
	build.Dir = "../../.."
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	verdicts, routes := make(chan []byte, 100), http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(site)))
	routes.Handle("/testdata/", http.FileServer(http.Dir(".")))
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		page, _ := os.ReadFile(filepath.Join(site, "index.html")) // without it no verdict comes
		w.Write(append(page, `<script src="testdata/drive.js"></script>`...))
	})
	routes.HandleFunc("/verdict", func(_ http.ResponseWriter, r *http.Request) {
		verdict, _ := io.ReadAll(r.Body)
		verdicts <- verdict
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	browser := exec.CommandContext(ctx, "chromium", "--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--window-size=1280,720", "--remote-debugging-port=0", "--user-data-dir="+t.TempDir(), server.URL)
	if os.Geteuid() == 0 {
		browser.Args = append(browser.Args, "--no-sandbox") // Chromium does not start as root without it
	}
	// Its helpers hold this pipe, so Wait lasts until they have let go of the profile too.
	browser.Stderr, browser.WaitDelay = io.Discard, 10*time.Second
	browser.Cancel = func() error { return browser.Process.Signal(os.Interrupt) }
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	select {
	case verdict := <-verdicts:
		if string(verdict) != "passed" {
			t.Errorf("%s", verdict)
		}
	case <-ctx.Done():
		t.Error("no verdict came")
	}
	cancel()
	browser.Wait()
}
