// Package golden runs .ll files against their expected output. docs/golden.md defines the format.
//
// Files and folders come in. Each RUN line in them is compiled in this process, with verification on.
// Its assembly is compared with a .s file beside the input, and its messages with a .err file. What
// goes out is an error for each difference. Afterwards nothing has changed, unless it was to be
// updated, and then only files that this package wrote.
package golden

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Suite is the inputs under some paths.
type Suite struct {
	Files []*File
	// Stale are the expected outputs that no RUN line gives any more.
	Stale []string
}

// Load reads .ll files, and those at any depth under folders.
func Load(paths ...string) (*Suite, error) {
	var inputs, outputs []string
	for _, path := range paths {
		moreInputs, moreOutputs, err := find(filepath.Clean(path))
		if err != nil {
			return nil, err
		}
		inputs, outputs = append(inputs, moreInputs...), append(outputs, moreOutputs...)
	}
	suite, files := new(Suite), map[string]*File{}
	for _, path := range distinct(inputs) {
		files[path] = readFile(path)
		suite.Files = append(suite.Files, files[path])
	}
	for _, path := range distinct(outputs) {
		if file := files[inputOf(path)]; (file == nil || !file.mayGive(path)) && wroteUnderThisName(path) {
			suite.Stale = append(suite.Stale, path)
		}
	}
	return suite, nil
}

// find lists the inputs that a path stands for, and the files that are named like their outputs.
func find(path string) (inputs, outputs []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	if info.IsDir() {
		return findInFolder(path)
	}
	if filepath.Ext(path) != inputSuffix {
		return nil, nil, fmt.Errorf("%s is neither a folder nor a %s file", path, inputSuffix)
	}
	neighbours, err := os.ReadDir(filepath.Dir(path))
	for _, entry := range neighbours {
		if neighbour := filepath.Join(filepath.Dir(path), entry.Name()); inputOf(neighbour) == path {
			outputs = append(outputs, neighbour)
		}
	}
	return []string{path}, outputs, err
}

func findInFolder(folder string) (inputs, outputs []string, err error) {
	// With a separator at its end, a link to a folder is followed.
	root := folder + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch hidden := path != root && strings.HasPrefix(filepath.Base(path), "."); {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
		case filepath.Ext(path) == inputSuffix:
			inputs = append(inputs, path)
		case inputOf(path) != "":
			outputs = append(outputs, path)
		}
		return nil
	})
	if err == nil && inputs == nil {
		err = fmt.Errorf("there are no %s files under %s", inputSuffix, folder)
	}
	return inputs, outputs, err
}

// distinct drops the paths that repeat an earlier one, in any spelling.
func distinct(paths []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(paths, func(path string) bool {
		absolute, _ := filepath.Abs(path)
		key := cmp.Or(absolute, path)
		repeats := seen[key]
		seen[key] = true
		return repeats
	})
}
