package minillc

import (
	"errors"

	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
)

// Error is a fault at a place in the input: IR that is invalid or not supported, or assembly that
// cannot be simulated or breaks a rule of the machine.
type Error struct {
	File string
	// Line and Column count from 1, the column in bytes. Both are 0 if there is no position.
	Line, Column int
	// SourceLine is that line, without its ending.
	SourceLine string
	Message    string
}

// Error gives file:line:col, the message, the source line and a caret.
func (e *Error) Error() string {
	located := ir.Error(*e)
	located.Column = max(located.Column, 1) // a caller may have made it without one
	return located.Error()
}

// InternalError is a fault in minillc itself, and worth a report.
type InternalError struct {
	// Message names the function and the pass that it happened in.
	Message string
	// Stack is that of the goroutine at fault.
	Stack string
}

// Error gives the message.
func (e *InternalError) Error() string { return e.Message }

// PassError is a fault in one of Options.Passes.
type PassError struct {
	Pass, Function, Message string
	// Stack is that of the goroutine at fault.
	Stack string
}

// Error names the pass and the function.
func (e *PassError) Error() string { return (*pipeline.PassError)(e).Error() }

// exported gives an error a type that callers can name.
func exported(err error) error {
	if located, ok := errors.AsType[*ir.Error](err); ok {
		return (*Error)(located)
	}
	if fault, ok := errors.AsType[*pipeline.InternalError](err); ok {
		return &InternalError{fault.Error(), fault.Stack}
	}
	if fault, ok := errors.AsType[*pipeline.PassError](err); ok {
		return (*PassError)(fault)
	}
	return err
}
