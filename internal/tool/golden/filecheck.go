package golden

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

// noFileCheck, as Options.FileCheck, leaves CHECK lines unread.
const noFileCheck = "none"

// fileCheck is the end of a RUN line that pipes into LLVM's FileCheck.
type fileCheck struct {
	line                       int
	args                       []string
	seesMessages, seesAssembly bool
}

func (c *fileCheck) run(ctx context.Context, program, input, messages, assembly string) error {
	if program == noFileCheck {
		return nil
	}
	program, err := findFileCheck(program)
	if err != nil {
		return err
	}
	var piped string
	if c.seesMessages {
		piped = messages
	}
	if c.seesAssembly {
		piped += assembly
	}
	command := exec.CommandContext(ctx, program, c.args...)
	command.Dir, command.Stdin = filepath.Dir(input), strings.NewReader(piped)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("the FileCheck of line %d fails: %w\n%s", c.line, err, output)
	}
	return nil
}

// findFileCheck returns an absolute path, since the program runs in another folder.
func findFileCheck(chosen string) (string, error) {
	if chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", err
		}
		return filepath.Abs(path)
	}
	// Distributions put LLVM's version after the name.
	const newest, oldest = 30, 14
	path, err := exec.LookPath("FileCheck")
	for version := newest; err != nil && version >= oldest; version-- {
		path, err = exec.LookPath(fmt.Sprintf("FileCheck-%d", version))
	}
	if err != nil {
		return "", errors.New("FileCheck is not on the PATH; name it with -filecheck=PROGRAM, or do without by -filecheck=" + noFileCheck)
	}
	return path, nil
}
