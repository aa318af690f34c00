package pipeline

// Resources is what a compiled function takes. The root package's Function describes each field.
type Resources struct {
	Name, Symbol string
	Kernel       bool
	VGPRs, SGPRs int
	Occupancy    int
	SharedBytes  int64
	PrivateBytes int64
	DynamicStack bool
}
