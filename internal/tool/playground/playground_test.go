package playground_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minillc/internal/tool/playground"
)

func readCourse(t *testing.T) []playground.Lesson {
	lessons, err := playground.ReadCourse(os.DirFS("../../.."), "docs/course")
	if pages, _ := filepath.Glob("../../../docs/course/[1-9]*.md"); err != nil || len(lessons) != len(pages) {
		t.Fatalf("%d lessons for %d pages: %v", len(lessons), len(pages), err)
	}
	return lessons
}

func TestEveryExampleCompilesAndRuns(t *testing.T) {
	for _, lesson := range readCourse(t) {
		for name, work := range lesson.Examples {
			reply := playground.Serve(playground.Request{Action: "compile", Work: work})
			if fails := name == "two rules that fight"; fails != (reply.Problems != nil) || !fails && reply.Records == nil {
				t.Errorf("%s: %v", name, reply.Problems)
			}
			if work.Launch == "" {
				continue
			}
			if reply = playground.Serve(playground.Request{Action: "run", Work: work}); reply.Problems != nil || reply.Steps == nil || reply.Output == "" {
				t.Errorf("%s: %v", name, reply.Problems)
			}
		}
	}
}

func TestOnlyTheSolutionsPass(t *testing.T) {
	for _, lesson := range readCourse(t) {
		if lesson.Exercise == nil {
			continue
		}
		for work, isRight := range map[*playground.Work]bool{lesson.Start: false, lesson.Solution: true} {
			if reply := playground.Serve(playground.Request{Action: "judge", Work: *work, Exercise: lesson.Exercise}); reply.Passed != isRight {
				t.Errorf("%s: want %v, got %v", lesson.Page, isRight, reply.Problems)
			}
		}
	}
}

func TestProblemsHaveTheirLines(t *testing.T) {
	const identity = "define i32 @f(i32 %x) {\n  ret i32 %x\n}"
	for _, c := range []struct {
		action string
		work   playground.Work
		want   string
	}{
		{"compile", playground.Work{IR: "define i32 @f() {\n  ret i32 %y\n}"}, "[{mine.ll 2 11 use of undefined value"},
		{"check-rules", playground.Work{Rules: "\nwrong: (add a b) => (or a b)"}, "[{mine.rules 2 1 wrong is wrong for"},
		{"run", playground.Work{Assembly: "f:\n v_nonsense\n", Launch: "--call f"}, "[{mine.s 2 1 "},
		{"run", playground.Work{IR: identity, Launch: "--call f other.s"}, "[{ 0 0 other.s is no argument"},
	} {
		c.work.CPU = "gfx900"
		if got := fmt.Sprint(playground.Serve(playground.Request{Action: c.action, Work: c.work}).Problems); !strings.HasPrefix(got, c.want) {
			t.Errorf("want %s, got %s", c.want, got)
		}
	}
}
