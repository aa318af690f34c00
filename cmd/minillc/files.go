package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"
)

func readInput(path string, stdin io.Reader) (name, text string, err error) {
	var contents strings.Builder // os.ReadFile and a conversion would touch twice the memory
	if path == "-" {
		_, err = io.Copy(&contents, stdin)
		return "<stdin>", contents.String(), err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", "", err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil {
		contents.Grow(int(min(info.Size(), math.MaxInt32)))
	}
	_, err = io.Copy(&contents, file)
	return path, contents.String(), err
}

// writeFile replaces a file in one step, so that a failure leaves the old one as it was.
// A device or a pipe is written to instead, and a link is followed.
func writeFile(path string, data []byte) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	destination, mode := path, fs.FileMode(0o666)
	if exists {
		if destination, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		mode = old.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(destination), fmt.Sprintf(".minillc-%x", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err == nil {
			err = os.Rename(temporary, destination)
		}
		if err != nil {
			os.Remove(temporary)
		}
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	return err
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
