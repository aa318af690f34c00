package gcn

// The assembler's words for the values of fields.

// SelectNames is indexed by a Select.
var SelectNames = [...]string{"DWORD", "BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1"}

// ScopeNames is indexed by the scope in gfx12's cache bits.
var ScopeNames = [...]string{"CU", "SE", "DEV", "SYS"}

// Dependencies names the fields of s_waitcnt_depctr.
var Dependencies = [...]struct {
	Await int64
	Name  string
}{
	{AwaitSALUWrites, "sa_sdst"}, {AwaitVGPRWrites, "va_vdst"}, {AwaitVALUSGPRWrites, "va_sdst"}, {AwaitVALUVCCWrites, "va_vcc"},
}

// HintNames returns the name of each of gfx12's hints for an access, and what they all start with.
func HintNames(info *Info, inSystemScope bool) (prefix string, names [8]string) {
	const lastUse = 3
	switch {
	case info.Is(Stores) && info.Is(Loads): // the low bit asks for the old value
		return "TH_ATOMIC_", [...]string{"RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "CASCADE_RT", "CASCADE_NT",
			"CASCADE_NT"}
	case info.Is(Stores):
		prefix, names = "TH_STORE_", [...]string{"RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"}
	default:
		prefix, names = "TH_LOAD_", [...]string{"RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", "RESERVED"}
	}
	if inSystemScope {
		names[lastUse] = "BYPASS"
	}
	return prefix, names
}
