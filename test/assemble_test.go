//go:build conformance

package test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/tool/golden"
)

// runTool returns a tool's output. A missing tool fails the test, and so does a warning.
func runTool(t *testing.T, input, tool string, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), tool, args...)
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%v: %v\n%.4000s", command, err, &complaints)
	}
	return string(output)
}

func llc(t *testing.T, cpu, text string) string {
	t.Helper()
	triple := "amdgcn-amd-amdhsa"
	if isPTX(cpu) {
		triple = "nvptx64-nvidia-cuda"
	}
	// Otherwise it may move a private array to LDS, which changes what a launch needs.
	return runTool(t, text, "llc-22", "-mtriple="+triple, "-mcpu="+cpu, "-disable-promote-alloca-to-lds")
}

// assemble feeds assembly to the vendor's assembler, and on AMD links it too.
func assemble(t *testing.T, cpu, assembly string) {
	t.Helper()
	folder := t.TempDir()
	source, object := filepath.Join(folder, "in.s"), filepath.Join(folder, "in.o")
	if err := os.WriteFile(source, []byte(assembly), 0o666); err != nil {
		t.Fatal(err)
	}
	if !isPTX(cpu) {
		runTool(t, "", "llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu="+cpu, "-mattr="+featuresOf(assembly), "-filetype=obj", source, "-o", object)
		runTool(t, "", "ld.lld-22", "-shared", object, "-o", filepath.Join(folder, "in.so"))
		return
	}
	// ptxas has dropped the older processors, but still holds their PTX to the rules of its .target.
	if number, err := strconv.Atoi(strings.TrimPrefix(cpu, "sm_")); err == nil && number < 75 {
		cpu = "sm_75"
	}
	runTool(t, "", "ptxas", "-c", "-arch="+cpu, source, "-o", object)
}

// featuresOf gives those that the assembler must be told of, since it does not take them from the text.
func featuresOf(assembly string) string {
	var features []string
	target, _, _ := strings.Cut(assembly, "\n")
	for _, setting := range regexp.MustCompile(`:(\w+)([+-])`).FindAllStringSubmatch(target, -1) {
		features = append(features, setting[2]+setting[1])
	}
	if strings.Contains(assembly, ".amdhsa_wavefront_size32 0") {
		features = append(features, "+wavefrontsize64")
	}
	return strings.Join(features, ",")
}

func TestGoldenOutputAssembles(t *testing.T) {
	eachGoldenRun(t, func(t *testing.T, run *golden.Run) {
		result, _, err := run.Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if !run.Fails && run.StopAfter() == "" {
			assemble(t, result.CPU, string(result.Assembly))
		}
	})
}

func TestKernelsAssemble(t *testing.T) {
	eachKernel(t, processors, func(t *testing.T, cpu, text string) {
		for _, noOptimize := range []bool{false, true} {
			assemble(t, cpu, mustCompile(t, text, minillc.Options{CPU: cpu, NoOptimize: noOptimize}))
		}
	})
}

// TestAnswersAssemble also holds llc's code to the answers of the files that say "; ALSO LLC". That tests the simulators and the answers.
func TestAnswersAssemble(t *testing.T) {
	eachAnswer(t, func(t *testing.T, text, cpu string) {
		assemble(t, cpu, string(mustCompile(t, text, minillc.Options{CPU: cpu})))
		if !strings.Contains(text, "\n; ALSO LLC\n") {
			return
		}
		target := []string{"-mtriple=" + amdTriple}
		if isPTX(cpu) {
			target = []string{"-mtriple=" + ptxTriple, "-mattr=+ptx86"}
		}
		assembly := runTool(t, text, "llc-22", append(target, "-mcpu="+cpu)...)
		for _, expectation := range expectLine.FindAllStringSubmatch(text, -1) {
			mustPrint(t, cpu, []byte(assembly), expectation[1], expectation[2])
		}
	})
}
