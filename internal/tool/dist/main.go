// Dist builds the archives of a release. 'make dist' runs it, in the root of a clone.
//
// A version and platforms come in. For each platform an archive goes out, with the static programs,
// the licence and the notices that other people's licences ask for; and a list of the archives' checksums.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const programs = "./cmd/..."

type release struct {
	Version, Out string
	Platforms    []string // each as in linux/amd64
}

func main() {
	var r release
	flag.StringVar(&r.Version, "version", "", "what -version will show")
	flag.StringVar(&r.Out, "out", "dist", "the folder for the archives")
	flag.Parse()
	r.Platforms = flag.Args()
	if err := r.build(); err != nil {
		log.Fatal(err)
	}
}

func (r *release) build() error {
	if r.Version == "" || strings.ContainsAny(r.Version, `/\ '"`) {
		return fmt.Errorf("the version %q cannot be part of a file's name", r.Version)
	}
	if err := os.MkdirAll(r.Out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, name := range r.Platforms {
		system, architecture, ok := strings.Cut(name, "/")
		if !ok {
			return fmt.Errorf("%q is not a platform such as linux/amd64", name)
		}
		files, err := platform{system, architecture}.contents(r.Version)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		folder, suffix, pack := fmt.Sprintf("minillc-%s-%s-%s", r.Version, system, architecture), ".tar.gz", packTar
		if system == "windows" {
			suffix, pack = ".zip", packZip
		}
		var archive bytes.Buffer
		if err := pack(&archive, folder, files); err != nil {
			return err
		}
		path := filepath.Join(r.Out, folder+suffix)
		if err := os.WriteFile(path, archive.Bytes(), 0o666); err != nil {
			return err
		}
		fmt.Println(path)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), folder+suffix)
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), sums, 0o666)
}

type platform struct{ system, architecture string }

// run returns what the go command prints.
func (p platform) run(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.architecture)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

// contents builds the programs, and returns all that their archive holds.
func (p platform) contents(version string) ([]file, error) {
	built, err := os.MkdirTemp("", "minillc-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(built)
	if _, err := p.run("build", "-trimpath", "-ldflags=-s -w -X minillc/internal/tool/version.stamp="+version, "-o", built, programs); err != nil {
		return nil, err
	}
	notices, err := p.notices()
	if err != nil {
		return nil, err
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	files := []file{{"LICENSE", 0o644, licence}, {"NOTICES", 0o644, notices}}
	entries, err := os.ReadDir(built)
	for _, entry := range entries {
		program, err := os.ReadFile(filepath.Join(built, entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, file{entry.Name(), 0o755, program})
	}
	return files, err
}
