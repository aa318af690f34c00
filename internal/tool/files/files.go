// Package files reads the commands' inputs and writes their outputs.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
)

// Read returns a file's contents. One that is too large to compile is refused before any of it is read.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	return readAll(path, file, info.Size())
}

// ReadRegular is Read for a file that the user did not name, which as a pipe or a device might never end.
func ReadRegular(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a regular file", path)
	}
	return Read(path)
}

// ReadStream is Read for standard input. The name is for messages.
func ReadStream(name string, in io.Reader) (string, error) {
	var size int64
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
	}
	return readAll(name, in, size)
}

// readAll takes a size of 0 for one that is not known.
func readAll(name string, in io.Reader, size int64) (string, error) {
	var contents strings.Builder // os.ReadFile and a conversion would touch twice the memory
	if size <= ir.MaxFileBytes {
		contents.Grow(int(size))
		var err error
		if size, err = io.Copy(&contents, io.LimitReader(in, ir.MaxFileBytes+1)); err != nil {
			return "", err
		}
	}
	if size > ir.MaxFileBytes {
		return "", &ir.Error{File: name, Message: ir.FileTooLarge}
	}
	return contents.String(), nil
}

// Write replaces a file in one step, so that a failure leaves the old one as it was. A link is followed,
// even to a file that does not exist yet. A device, a pipe or one of the process's own descriptors, such
// as /dev/stdout, is written to instead.
func Write(path string, data []byte) error {
	destination, err := resolve(path)
	if err == nil {
		err = write(destination, data)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	return err
}

// Same reports whether a Write to one path would replace what a Write to the other made.
func Same(a, b string) bool {
	first, firstErr := resolve(a)
	second, secondErr := resolve(b)
	if firstErr != nil || secondErr != nil || first != second {
		return false
	}
	info, err := os.Lstat(first)
	return err != nil || info.Mode().IsRegular()
}

// resolve follows links to the absolute path that they end at. It stops at a descriptor.
func resolve(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(folder) {
			if folder, err = fromWorkingFolder(folder); err != nil {
				return "", err
			}
		}
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if _, isDescriptor := descriptor(path); err != nil || isDescriptor {
			return path, nil
		}
		// Joining would clean a ".." away before the link in front of it is followed.
		path = target
		if !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target
		}
	}
	return "", &fs.PathError{Err: errors.New("too many links")}
}

// fromWorkingFolder is filepath.Abs with no link left in the working folder's own name.
func fromWorkingFolder(relative string) (string, error) {
	working, err := os.Getwd()
	if err == nil {
		working, err = filepath.EvalSymlinks(working)
	}
	return filepath.Join(working, relative), err
}

// descriptor returns the number of the process's own descriptor that a resolved path names.
func descriptor(path string) (number int, ok bool) {
	folder := filepath.Dir(path)
	if folder != "/dev/fd" && folder != fmt.Sprintf("/proc/%d/fd", os.Getpid()) {
		return 0, false
	}
	number, err := strconv.Atoi(filepath.Base(path))
	return number, err == nil && number >= 0
}

func write(path string, data []byte) error {
	// Opening the path again would start at the file's beginning, whatever the shell has written there.
	if number, ok := descriptor(path); ok {
		if streams := [...]*os.File{os.Stdin, os.Stdout, os.Stderr}; number < len(streams) {
			_, err := streams[number].Write(data)
			return err
		}
		return writeAndClose(os.NewFile(uintptr(number), path), data)
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return os.WriteFile(path, data, mode)
		}
		mode = old.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".minillc-%x", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err = writeAndClose(file, data); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return err
}

func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	return errors.Join(err, file.Close())
}
