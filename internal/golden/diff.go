package golden

import "minillc/internal/linediff"

// Diff shows where a result differs from what was expected. It is empty if nowhere.
func Diff(want, got string) string { return linediff.Diff(want, got) }
