package driver

import "context"

// untilCancelled returns what work does, or the context's error as soon as it ends.
//
// Passes do not look at the context: one pass over a huge function can take seconds, and a test in
// each of their loops would clutter them all. So the work runs on a goroutine of its own, which is
// left to stop at the end of its current pass. It must write nothing that the caller reads after an error.
func untilCancelled(ctx context.Context, work func() (Result, error)) (Result, error) {
	if ctx.Done() == nil {
		return work()
	}
	type outcome struct {
		result Result
		err    error
	}
	finished := make(chan outcome, 1)
	go func() {
		result, err := work()
		finished <- outcome{result, err}
	}()
	select {
	case o := <-finished:
		return o.result, o.err
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
}
