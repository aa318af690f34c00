package obj

import (
	"fmt"
	"minillc/internal/core/ir"
	"strconv"
)

// AppendFiles appends the directives that number the files of the line table.
func AppendFiles(text []byte, files []string) []byte {
	for i, name := range files {
		text = append(AppendQuoted(fmt.Appendf(text, "\t.file\t%d ", i+1), Printable(name)), '\n')
	}
	return text
}

// AppendLocation appends the directive that says where the next instructions came from.
func AppendLocation(text []byte, l ir.Location) []byte {
	text = strconv.AppendUint(append(text, "\t.loc\t"...), uint64(l.File), 10)
	text = strconv.AppendUint(append(text, ' '), uint64(l.Line), 10)
	return append(strconv.AppendUint(append(text, ' '), uint64(l.Column), 10), '\n')
}
