package test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"minillc/internal/tool/linediff"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	shellBlock   = regexp.MustCompile("(?s)```sh\n(.*?)```")
	prompt       = regexp.MustCompile(`(?m)^\$ (.*)\n`)
)

// shell gives standard output and standard error together, and whether the script succeeded.
func (c commands) shell(t *testing.T, folder, script string) (string, bool) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh", "-ec", script)
	command.Dir = folder
	command.Env = append(os.Environ(), "LC_ALL=C", "GOFLAGS=-buildvcs=false -pgo=off "+os.Getenv("GOFLAGS"),
		"GOBIN="+t.TempDir(), "PATH="+string(c)+string(os.PathListSeparator)+os.Getenv("PATH"))
	output, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return string(output), err == nil
}

// testTranscripts runs what the manual and the course show being run.
func (c commands) testTranscripts(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the transcripts need a POSIX shell")
	}
	lessons, _ := filepath.Glob("../docs/course/*.md")
	if len(lessons) == 0 {
		t.Error("there are no lessons")
	}
	for _, page := range append(lessons, "../README.md", "../docs/command-line.md", "../docs/explain.md", "../docs/rules.md", "../docs/cost-model.md") {
		t.Run(strings.TrimPrefix(page, "../"), func(t *testing.T) {
			folder := scratchClone(t)
			if strings.Contains(page, "course") {
				folder = filepath.Join(folder, "docs", "course")
			}
			c.replayPage(t, folder, page)
			if filepath.Base(page) == "README.md" {
				c.followSetUp(t, readText(t, page))
			}
		})
	}
}

// replayPage runs the transcripts of the page in a file, which -update rewrites.
func (c commands) replayPage(t *testing.T, folder, path string) {
	text := readText(t, path)
	if updated := c.replay(t, folder, text); *update && updated != text {
		if err := os.WriteFile(path, []byte(updated), 0o666); err != nil {
			t.Error(err)
		}
	}
}

// scratchClone returns a folder that looks like the root of a clone, and in which the course may write files.
func scratchClone(t *testing.T) string {
	root, _ := filepath.Abs("..")
	entries, err := os.ReadDir(root)
	folder := t.TempDir()
	for _, entry := range entries {
		if name := entry.Name(); name == "docs" {
			err = errors.Join(err, os.CopyFS(filepath.Join(folder, name), os.DirFS(filepath.Join(root, name))))
		} else if entry.IsDir() {
			err = errors.Join(err, os.Symlink(filepath.Join(root, name), filepath.Join(folder, name)))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// followSetUp runs the first commands that a page gives, but for the one that would start this test again.
func (c commands) followSetUp(t *testing.T, text string) {
	script := regexp.MustCompile(`(?m)^go test .*`).ReplaceAllString(shellBlock.FindStringSubmatch(text)[1], "")
	if output, succeeded := c.shell(t, "..", script); !succeeded {
		t.Errorf("these commands fail:\n%s\n%s", script, output)
	}
}

// replay runs a page's transcripts, and returns the page with the outputs that -update may change brought up to date.
// It may not change an output with "..." in it, which stands for any text, nor the verdicts of an exercise.
// And a command that now fails or falls silent no longer shows what the prose says.
func (c commands) replay(t *testing.T, folder, page string) string {
	var updated strings.Builder
	blocks, done := consoleBlock.FindAllStringSubmatchIndex(page, -1), 0
	if len(blocks) == 0 {
		t.Error("the page has no transcripts")
	}
	for _, block := range blocks {
		updated.WriteString(page[done:block[2]])
		transcript, isExercise := page[block[2]:block[3]], strings.Contains(page[:block[2]], "\n## Exercise")
		outputs := prompt.Split(transcript, -1)
		if outputs[0] != "" {
			t.Errorf("a transcript starts with no command:\n%s", transcript)
		}
		for i, command := range prompt.FindAllStringSubmatch(transcript, -1) {
			shown := outputs[i+1]
			got, succeeded := c.shell(t, folder, command[1])
			pattern := regexp.MustCompile(`(?s)^` + strings.ReplaceAll(regexp.QuoteMeta(shown), `\.\.\.`, ".*") + `$`)
			switch mayUpdate := succeeded && got != "" && !isExercise && !strings.Contains(shown, "..."); {
			case pattern.MatchString(got) && (succeeded || shown != ""):
			case mayUpdate && *update:
				shown = got
			case mayUpdate:
				t.Errorf("%sprints something else; 'make update-golden' stores it (- shown, + got):\n%s", command[0], linediff.Diff(shown, got))
			default:
				t.Errorf("%sno longer bears the page out. It shows\n%sbut the output is\n%s", command[0], shown, got)
			}
			updated.WriteString(command[0] + shown)
		}
		done = block[3]
	}
	return updated.String() + page[done:]
}
