package machine

import "minillc/internal/mir"

// Code returns the function's instructions, from Lower on. Callers must not change them.
func (f *Func) Code() []mir.Instr { return f.code }
