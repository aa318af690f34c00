package playground

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"minillc/internal/core/cost"
	"minillc/internal/core/pipeline"
	"minillc/internal/tool/driver"
)

// Exercise is what an answer must do. A limit of 0 is none.
type Exercise struct {
	CPU string
	// Original is the IR with which the answer must agree.
	Original string
	// Pattern may match at most Most times in the text that In names: "ir", "dag" or "assembly".
	In, Pattern string
	Most        int
	// LeastWaves is the occupancy to reach, and MostCost the sum of the throughput costs to stay within.
	LeastWaves, MostCost int
	// Goal tells the student what a right answer still lacks.
	Goal string
}

func (e *Exercise) judge(work Work) error {
	work.CPU = e.CPU
	if err := work.checkRules(); err != nil {
		return err
	}
	assembly, err := work.assembly()
	if err != nil {
		return err
	}
	files := map[string]string{"original.ll": e.Original, assemblyFile: assembly}
	if output, _ := minisim(e.CPU, files, []string{"--check", "--asm=" + assemblyFile, "original.ll"}, nil); !strings.HasPrefix(output, "1 checked (1 agree") {
		return errors.New(strings.TrimSpace(output))
	}
	for _, meets := range []func(Work) (bool, error){e.meetsPattern, e.meetsOccupancy, e.meetsCost} {
		if isMet, err := meets(work); err != nil {
			return err
		} else if !isMet {
			return fmt.Errorf("it computes the right thing, but %s", e.Goal)
		}
	}
	return nil
}

func (e *Exercise) meetsPattern(work Work) (bool, error) {
	text, err := work.IR, error(nil)
	switch e.In {
	case "":
		return true, nil
	case "assembly":
		text, err = work.assembly()
	case "dag":
		var result driver.Result
		result, err = work.compile(driver.Inspection{StopAfter: "combine"})
		text = string(result.Assembly)
	}
	pattern, patternErr := regexp.Compile(e.Pattern)
	if err = errors.Join(err, patternErr); err != nil {
		return false, err
	}
	return len(pattern.FindAllString(text, -1)) <= e.Most, nil
}

func (e *Exercise) meetsOccupancy(work Work) (bool, error) {
	waves, options := 0, work.options()
	options.Report = func(r pipeline.Resources) { waves = r.Occupancy }
	_, err := driver.Compile(context.Background(), irFile, work.IR, options)
	return waves >= e.LeastWaves, err
}

func (e *Exercise) meetsCost(work Work) (bool, error) {
	report, err := driver.Costs(context.Background(), irFile, work.IR, work.options(), cost.ByInstruction)
	total := 0
	for _, function := range report {
		for _, instruction := range function.Instructions {
			total += int(instruction.Throughput)
		}
	}
	return e.MostCost == 0 || total <= e.MostCost, err
}
