package reader

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"minillc/internal/core/ir"
)

// decode turns a file's contents into UTF-8. A byte-order mark chooses UTF-8 or UTF-16.
func decode(name, data string) (*ir.Source, error) {
	source := &ir.Source{Name: name}
	if len(data) > 0 && data[0] >= 0xef { // how every mark starts; other files are spared a copy
		var err error
		if data, _, err = transform.String(unicode.BOMOverride(transform.Nop), data); err != nil {
			return nil, source.Errorf(0, "cannot decode the file: %v", err)
		}
	}
	if len(data) > ir.MaxFileBytes {
		return nil, source.Errorf(0, ir.FileTooLarge)
	}
	if what := binaryKind(data); what != "" {
		return nil, source.Errorf(0, "%s", what)
	}
	source.Text = data
	if !strings.Contains(source.Text, "\n") {
		source.Text = strings.ReplaceAll(source.Text, "\r", "\n") // so that errors get their line
	}
	return source, nil
}

func binaryKind(data string) string {
	switch {
	case strings.HasPrefix(data, "\x7fELF"):
		return "this is an object file, not LLVM IR; make IR from its source with 'clang -S -emit-llvm'"
	case strings.IndexByte(data[:min(len(data), 16)], 0) >= 0:
		return "this is binary data, or UTF-16 without a byte-order mark; save the IR as UTF-8 text"
	}
	return ""
}

// explainOtherLanguage is for a file that fails in its first statement.
// If it looks like assembly or C, saying so helps more than the syntax error.
func explainOtherLanguage(source *ir.Source, syntax error) error {
	looksLikeC := false
	for line := range strings.Lines(source.Text) {
		line = strings.TrimSpace(line)
		word := line
		if end := strings.IndexAny(line, " \t<\""); end >= 0 {
			word = line[:end]
		}
		switch word {
		case "define", "declare", "target", "source_filename":
			return syntax
		case ".version", ".visible", ".amdgcn_target", ".text", ".globl", ".section", ".file", "s_endpgm":
			return source.Errorf(0, "this is assembly, not LLVM IR; assemble it with 'ptxas' or 'llvm-mc'")
		case "#include", "#define", "#pragma", "#ifndef", "#ifdef", "#if", "__global__", "__device__", "__kernel",
			"kernel", "extern", "static", "typedef", "template", "struct", "void", "int", "unsigned", "float", "double":
			looksLikeC = true
		}
	}
	if looksLikeC {
		return source.Errorf(0, "this is C-family source code, not LLVM IR; compile it first with 'clang -S -emit-llvm'")
	}
	return syntax
}
