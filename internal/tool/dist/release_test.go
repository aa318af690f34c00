//go:build conformance

package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// TestArchiveWorksAlone compiles all the code again, for -trimpath and the profile, and so is no part of 'go test'.
func TestArchiveWorksAlone(t *testing.T) {
	t.Chdir("../../..")
	t.Setenv("GOFLAGS", "-buildvcs=false")
	r := release{Version: "v1.2.3", Out: t.TempDir(), Platforms: []string{runtime.GOOS + "/" + runtime.GOARCH}}
	if err := r.build(); err != nil {
		t.Fatal(err)
	}
	script := exec.CommandContext(t.Context(), "sh", "-ec", `
		sha256sum --check --quiet SHA256SUMS
		tar -xf minillc-v1.2.3-*.tar.gz --strip-components=1
		for program in minillc minisim minigolden; do ./$program -version; done
		printf '; RUN: minillc -mcpu=gfx900 %%s\ndefine float @f(float %%x) {\n%%r = call float @llvm.cos.f32(float %%x)\nret float %%r\n}' > f.ll
		./minillc -mcpu=sm_80 -explain=f.html f.ll
		./minisim -mcpu=sm_80 f.s --call f --returns f32 f32=0
		./minigolden -update f.ll
		head -1 LICENSE`)
	script.Dir, script.Env = r.Out, []string{"PATH=/usr/bin:/bin"}
	const want = "minillc v1.2.3\nminisim v1.2.3\nminigolden v1.2.3\nresult: f32=1\nupdated f.gfx900.s\n1 passed, 0 failed\nMIT License\n"
	if got, err := script.CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("got %v and\n%s", err, got)
	}
	notices, _ := os.ReadFile(filepath.Join(r.Out, "NOTICES"))
	for _, part := range []string{"standard library: LICENSE", "dagre.LICENSE", "tinylib/msgp", "APACHE-LICENSE-2.0", "The Go Authors"} {
		if !strings.Contains(string(notices), part) {
			t.Errorf("the notices lack %q", part)
		}
	}
}

func TestZipHoldsItsFiles(t *testing.T) {
	var packed bytes.Buffer
	if err := packZip(&packed, "folder", []file{{"a.exe", 0o755, []byte("code")}}); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := fs.ReadFile(archive, "folder/a.exe"); string(data) != "code" {
		t.Errorf("got %q and %v", data, err)
	}
}
