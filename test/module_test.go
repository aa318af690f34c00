package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnotherModuleImportsTheLibrary(t *testing.T) {
	clone, err := filepath.Abs("..")
	folder := t.TempDir()
	if err == nil {
		err = os.CopyFS(folder, os.DirFS("../examples/saxpy"))
	}
	if err != nil {
		t.Fatal(err)
	}
	var output []byte
	for _, args := range [][]string{{"mod", "init", "example.com/app"}, {"work", "init", ".", clone}, {"run", "."}} {
		command := exec.CommandContext(t.Context(), "go", args...)
		command.Dir, command.Env = folder, append(os.Environ(), "GOWORK=", "GOFLAGS=")
		if output, err = command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", command, err, output)
		}
	}
	if strings.Count(string(output), "y = [12 24 36 48 60 72]") != 2 {
		t.Errorf("it printed\n%s", output)
	}
}
