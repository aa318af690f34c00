package obj

// Map is a mapping in a note. Its values are numbers, booleans, strings, Texts, Lists and Maps.
type Map []Entry

// Entry is one key of a Map.
type Entry struct {
	Key   string
	Value any
}

// List is a sequence in a note.
type List []any

// Text is a string from the user's program, which may hold anything. A plain string is one of the format's own words.
type Text string

// Put adds an entry.
func (m *Map) Put(key string, value any) { *m = append(*m, Entry{key, value}) }
