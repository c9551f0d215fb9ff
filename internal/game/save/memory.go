package save

// Memory is a [Storage] that lasts only as long as the map does.
type Memory map[string]string

// Load implements [Storage].
func (m Memory) Load(name string) string { return m[name] }

// Save implements [Storage].
func (m Memory) Save(name, text string) bool {
	m[name] = text
	return true
}

// SetAside implements [Storage].
func (m Memory) SetAside(name string) { m[name+".damaged"] = m[name] }
