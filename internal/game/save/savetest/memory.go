// Package savetest has storages for tests.
package savetest

import "example.com/flappy/internal/game/save"

// Memory is a [save.Memory] that can be made to fail. The zero value is empty and works.
type Memory struct {
	Texts      save.Memory
	Unreadable bool
	Full       bool
}

// Load implements [save.Storage].
func (m *Memory) Load(name string) string {
	if m.Unreadable {
		return ""
	}
	return m.Texts.Load(name)
}

// Save implements [save.Storage].
func (m *Memory) Save(name, text string) bool {
	if m.Texts == nil {
		m.Texts = save.Memory{}
	}
	return !m.Full && !m.Unreadable && m.Texts.Save(name, text)
}

// SetAside implements [save.Storage].
func (m *Memory) SetAside(name string) {
	if !m.Full && !m.Unreadable {
		m.Texts.SetAside(name)
	}
}
