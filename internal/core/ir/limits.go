package ir

// The limits that every verified module keeps. They lie well above real use, and let
// later stages recurse over types and constants and split values without checking.
const (
	MaxNesting    = 256     // depth of a type, a constant or a metadata tuple
	MaxIntBits    = 1 << 16 // width of an integer
	MaxVectorLen  = 1 << 14 // elements of a vector
	MaxValueParts = 1 << 16 // scalars in one instruction's operand or result
	MaxTypeFields = 1 << 20 // fields of a struct, counting those of the structs in it
	MaxTypeBytes  = 1 << 48 // size of a type in memory
	MaxAlign      = 1 << 32
	MaxAddrSpace  = 1<<24 - 1
	MaxFileBytes  = 1<<31 - 2 // so that a Pos fits 32 bits
)

// FileTooLarge is the message for a file of more than MaxFileBytes.
const FileTooLarge = "a file of 2 GiB or more is not supported"
