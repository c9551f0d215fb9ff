package server

import "sync"

// Memo caches a response that is costly to build, for as long as the value that it was built from stays the same.
type Memo[Source comparable, Answer any] struct {
	mutex  sync.Mutex
	source Source
	answer *Answer
}

// Get returns the cached response if the source is the same as last time, and otherwise builds a new one.
func (m *Memo[Source, Answer]) Get(source Source, build func() (Answer, error)) (Answer, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.answer == nil || m.source != source {
		built, err := build()
		if err != nil {
			return built, err
		}
		m.source, m.answer = source, &built
	}
	return *m.answer, nil
}
