package llcflags

import (
	"io"
	"strings"

	"minillc/internal/tool/version"
)

// About holds the flags with which a command tells of itself.
type About struct {
	set           *Set
	help, version bool
}

// Define adds -help and -version to a set.
func (a *About) Define(set *Set) {
	a.set = set
	set.BoolVar(&a.help, "help", false, "Show this help.")
	set.Letter("h", "help")
	set.BoolVar(&a.version, "version", false, "Show the version.")
}

// IsAsked reports whether either flag was given.
func (a *About) IsAsked() bool { return a.help || a.version }

// Answer writes what was asked for. The usage follows the command's name, and comes before the list of flags.
func (a *About) Answer(out io.Writer, command, usage string) error {
	var text strings.Builder
	if a.help {
		text.WriteString("Usage: " + command + " " + usage + "\n\nFlags, which take one dash or two:\n")
		a.set.SetOutput(&text)
		a.set.PrintDefaults()
	} else {
		text.WriteString(command + " " + version.String() + "\n")
	}
	_, err := io.WriteString(out, text.String())
	return err
}
