package server

import "sync"

// Memo caches a response that is costly to build, for as long as the value that it was built from stays the same.
type Memo[Source comparable] struct {
	mutex  sync.Mutex
	source Source
	file   *File
}

// Get returns the cached response if the source is the same as last time, and otherwise builds a new one.
func (m *Memo[Source]) Get(source Source, build func() (*File, error)) (*File, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.file == nil || m.source != source {
		built, err := build()
		if err != nil {
			return nil, err
		}
		m.source, m.file = source, built
	}
	return m.file, nil
}
