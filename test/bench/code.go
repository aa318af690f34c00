package main

import (
	"bytes"
	"context"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"minillc"
)

var measuredProcessors = []string{"gfx900", "gfx942", "gfx1100", "gfx1201", "sm_80", "sm_90"}

// figures are a kernel's size, and on AMDGPU the instructions and cycles of a run.
type figures []float64

// compareCode prints the geometric mean, and in brackets the worst, of our figures over llc's.
func compareCode(folder, scratch string) error {
	sources, err := filepath.Glob(filepath.Join(folder, "*.c"))
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%d kernels\tsize\texecuted\tcycles\t\n", len(sources))
	for _, cpu := range measuredProcessors {
		var ratios [3][]float64
		for _, source := range sources {
			ours, err := measure(*compiler, cpu, source, scratch)
			if err != nil {
				return err
			}
			theirs, err := measure(*llc, cpu, source, scratch)
			if err != nil {
				return err
			}
			for i := range ours {
				ratios[i] = append(ratios[i], ours[i]/theirs[i])
			}
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t\n", cpu, summary(ratios[0]), summary(ratios[1]), summary(ratios[2]))
	}
	return table.Flush()
}

func summary(ratios []float64) string {
	if ratios == nil {
		return ""
	}
	var logarithms float64
	for _, ratio := range ratios {
		logarithms += math.Log(ratio)
	}
	return fmt.Sprintf("%.2f (%.2f)", math.Exp(logarithms/float64(len(ratios))), slices.Max(ratios))
}

var (
	gcnInstruction = regexp.MustCompile(`(?m)^\s+(s|v|ds|flat|global|scratch|buffer)_`)
	gcnHint        = regexp.MustCompile(`(?m)^\s+(s_delay_alu|s_clause)`)
)

func measure(compiler, cpu, source, scratch string) (figures, error) {
	stem, output := strings.TrimSuffix(source, ".c"), filepath.Join(scratch, "out.s")
	isPTX, input := strings.HasPrefix(cpu, "sm_"), stem+".amdgcn.ll"
	if isPTX {
		input = stem + ".nvptx64.ll"
	}
	if _, err := cpuTime(exec.Command(compiler, "-O2", "-mcpu="+cpu, input, "-o", output)); err != nil {
		return nil, err
	}
	if isPTX {
		size, err := countSASS(cpu, output)
		return figures{float64(size)}, err
	}
	assembly, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	launch, err := readLaunch(source, filepath.Base(stem))
	if err != nil {
		return nil, err
	}
	counts, err := minillc.Simulate(context.Background(), cpu, assembly, launch)
	if err != nil {
		return nil, fmt.Errorf("%s by %s: %w", input, compiler, err)
	}
	size := len(gcnInstruction.FindAll(assembly, -1)) - len(gcnHint.FindAll(assembly, -1))
	return figures{float64(size), float64(counts.Instructions), float64(counts.Cycles)}, nil
}

// countSASS counts the machine instructions that ptxas makes, without the padding.
func countSASS(cpu, ptx string) (count int, err error) {
	const instructionBytes, nop, versionField = 16, 0x7918, 20
	if _, err := cpuTime(exec.Command("ptxas", "-arch="+cpu, ptx, "-o", ptx+".cubin")); err != nil {
		return 0, err
	}
	data, err := os.ReadFile(ptx + ".cubin")
	if err != nil {
		return 0, err
	}
	data[versionField] = byte(elf.EV_CURRENT) // ptxas puts its own version there, which debug/elf refuses
	cubin, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		return 0, err
	}
	for _, section := range cubin.Sections {
		if section.Flags&elf.SHF_EXECINSTR == 0 {
			continue
		}
		code, err := section.Data()
		if err != nil {
			return 0, err
		}
		for instruction := range slices.Chunk(code, instructionBytes) {
			if binary.LittleEndian.Uint16(instruction) != nop {
				count++
			}
		}
	}
	return count, nil
}
