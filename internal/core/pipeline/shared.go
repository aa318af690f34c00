package pipeline

// Staged is a Function that embeds Stages.
type Staged interface {
	Function
	stages() *Stages
}

func (s *Stages) stages() *Stages { return s }

// Shared holds the passes that are the same on every target, as rows for their tables.
type Shared[F Staged] struct {
	Build, SplitOffsets, Combine, LegalizeTypes, MergeAccesses, Vectorize, LegalizeOps, CombineLegal Pass[F]
}

// SharedPasses returns the rows for a target's state.
func SharedPasses[F Staged]() Shared[F] {
	const required, optional = false, true
	row := func(name, does string, isOptional bool, run func(*Stages) bool) Pass[F] {
		return Pass[F]{name, does, isOptional, func(f F) bool { return run(f.stages()) }}
	}
	return Shared[F]{
		Build: row("build", "makes the DAG from the IR", required, (*Stages).build),
		SplitOffsets: row("split-offsets", "brings the constant parts of addresses to the top", optional,
			(*Stages).splitOffsets),
		Combine: row("combine", "simplifies the DAG", optional, func(s *Stages) bool { return s.combine(nil) }),
		LegalizeTypes: row("legalize-types", "leaves only types that fit in registers", required,
			(*Stages).legalizeTypes),
		MergeAccesses: row("merge-accesses", "joins neighbouring loads and stores", optional, (*Stages).mergeAccesses),
		Vectorize:     row("slp", "packs pairs of 16-bit operations", optional, (*Stages).vectorize),
		LegalizeOps:   row("legalize-ops", "leaves only operations that the chip has", required, (*Stages).legalizeOps),
		CombineLegal: row("combine-legal", "simplifies the DAG and keeps it legal", optional,
			func(s *Stages) bool { return s.combine(s.Target.IsLegal) }),
	}
}
