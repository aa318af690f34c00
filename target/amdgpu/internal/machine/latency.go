package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// ticks measure time for the scheduler. An issue takes two, so that each half of a v_dual pair can take one.
type ticks int32

const perIssue ticks = 2

// issueTime is how long an instruction keeps the next one from starting.
func issueTime(chip *gcn.Chip, in *mir.Instr) ticks {
	switch info := gcn.Describe(in.Op); {
	case info.Format == gcn.Pseudo:
		return 0
	case chip.Passes(in.Op) != 0: // the matrix unit works beside the others
		return perIssue
	case chip.Is(gcn.DualIssue) && (info.Is(gcn.DualX) || in.Op == gcn.VFmaF32):
		return perIssue / 2
	}
	return perIssue * ticks(chip.Cycles(in.Op))
}

// resultTime is how long after its start an instruction's result can be used, hazards aside.
func resultTime(chip *gcn.Chip, in *mir.Instr) ticks {
	issues, timing := int32(chip.Cycles(in.Op)), &chip.Timing
	switch format := gcn.Describe(in.Op).Format; {
	case format.IsVALU():
		issues += timing.VectorALU - 1
	case format == gcn.SMEM:
		issues = timing.ScalarMemory
	case format == gcn.DS:
		issues = timing.SharedMemory
	case format.IsVMEM():
		issues = timing.VectorMemory
	default:
		issues = min(timing.VectorALU, 2)
	}
	return perIssue * ticks(issues)
}

// latencyOf is how long a reader must follow a writer.
// It includes the commonest hazards, which would cost an s_nop or a wait.
func latencyOf(chip *gcn.Chip, writer, reader *mir.Instr, source *mir.Operand) ticks {
	info, states := gcn.Describe(writer.Op), ticks(0)
	switch {
	case !info.Format.IsVALU():
	case info.Is(gcn.Transcendental) && chip.Is(gcn.TransUseHazard):
		states = 12
	case !chip.Is(gcn.WaitStateHazards):
	case info.Is(gcn.Matrix) && source.Constraint&mir.Tied == 0:
		states = ticks(chip.Passes(writer.Op)) + 3
	case source.Bank == mir.Scalar && (isVMEM(reader) || gcn.Describe(reader.Op).Is(gcn.ImpliesVCC)):
		states = 5
	case source.Bank == mir.Scalar && chip.Is(gfx942), gcn.IsDPP(reader), isProduct(reader):
		states = 2
	case info.Is(gcn.DotProduct) && chip.Is(cdna) && reader.Op != writer.Op:
		states = 3
	case info.Is(gcn.Transcendental) && chip.Is(gfx942):
		states = ticks(chip.Cycles(writer.Op)) + 1
	}
	return max(resultTime(chip, writer), perIssue*(states+1))
}
