package main

import (
	"bufio"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A limit on z3's work, unlike one on its time, does not depend on how busy the machine is.
// The default is a few seconds. The limit on time is for the stages that do not count their work.
var (
	effort  = flag.Int("effort", 12_000_000, "z3's resource limit for one query")
	maxTime = flag.Duration("time", 20*time.Second, "the time limit for one query")
)

// solver puts one query after another to a z3 process, since starting one takes longer than most
// queries do. It keeps the answers on disk, by the text of the query.
type solver struct {
	version, cache string

	z3  *exec.Cmd // nil until it is needed
	in  io.Writer
	out *bufio.Reader
}

func newSolver() (*solver, error) {
	version, err := exec.Command("z3", "--version").Output()
	if err != nil {
		return nil, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	cache = filepath.Join(cache, "minillc", "prove")
	return &solver{version: string(version), cache: cache}, os.MkdirAll(cache, 0o777)
}

func (s *solver) start() (err error) {
	z3 := exec.Command("z3", "-in", fmt.Sprintf("rlimit=%d", *effort))
	if s.in, err = z3.StdinPipe(); err != nil {
		return err
	}
	out, err := z3.StdoutPipe()
	if err != nil {
		return err
	}
	if err := z3.Start(); err != nil {
		return err
	}
	s.z3, s.out = z3, bufio.NewReader(out)
	return nil
}

func (s *solver) stop() {
	if s.z3 != nil {
		s.z3.Process.Kill()
		s.z3.Wait()
		s.z3 = nil
	}
}

const timeout = "timeout"

// run returns what z3 prints for a script, or timeout.
func (s *solver) run(script string) (output string, err error) {
	if s.z3 == nil {
		if err := s.start(); err != nil {
			return "", err
		}
	}
	process := s.z3.Process
	timer := time.AfterFunc(*maxTime, func() { process.Kill() })
	// After a push, a plain check-sat would use the incremental solver, which is far weaker on bit vectors.
	script = strings.ReplaceAll(script, "(check-sat)", "(check-sat-using default)")
	_, err = fmt.Fprintf(s.in, "(push)\n%s(pop)\n(echo \"end\")\n", script)
	for line := ""; err == nil && line != "end\n"; line, err = s.out.ReadString('\n') {
		output += line
	}
	if !timer.Stop() {
		s.stop()
		return timeout, nil
	}
	return strings.TrimSpace(output), err
}

// ask returns "sat", "unsat" or "unknown".
func (s *solver) ask(script string) (string, error) {
	isAnswer := func(text string) bool { return slices.Contains([]string{"sat", "unsat", "unknown"}, text) }
	path := filepath.Join(s.cache, fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, s.version, *effort, script))))
	if kept, _ := os.ReadFile(path); isAnswer(string(kept)) {
		return string(kept), nil
	}
	answer, err := s.run(script)
	if answer != "unsat" {
		s.stop() // so that giving up on one query cannot affect the next
	}
	switch {
	case answer == timeout:
		return "unknown", nil // not kept, since the machine may have been busy
	case strings.Contains(answer, "resource limit exceeded"), strings.Contains(answer, "canceled"):
		answer = "unknown"
	case !isAnswer(answer):
		return "", fmt.Errorf("z3 said %q (%v)", answer, err)
	}
	return answer, os.WriteFile(path, []byte(answer), 0o666)
}
