package store

import (
	"example.com/flappy/internal/text"
)

const outboxName = "outbox"

// MaxUnsent is how many scores can wait for a connection.
const MaxUnsent = 50

// Submission is a run for the leaderboard.
type Submission struct {
	Code string
	Name string // empty while it waits for the player to choose another
}

// Unsent returns the submissions that no server has answered yet, oldest first.
func (s *Store) Unsent() []Submission {
	s.readOutbox()
	return s.outbox
}

// Enqueue keeps a submission until [Store.Dequeue]. It reports false if too many are waiting.
func (s *Store) Enqueue(submission Submission) bool {
	doc := s.readOutbox()
	if !s.hold(submission) {
		return false
	}
	s.writeOutbox(doc)
	return true
}

// Dequeue forgets the submission of a run.
func (s *Store) Dequeue(code string) {
	doc := s.readOutbox()
	var kept []Submission
	for _, submission := range s.outbox {
		if submission.Code != code {
			kept = append(kept, submission)
		}
	}
	s.outbox = kept
	s.writeOutbox(doc)
}

func (s *Store) hold(submission Submission) bool {
	for _, held := range s.outbox {
		if held.Code == submission.Code {
			return true
		}
	}
	if len(s.outbox) == MaxUnsent {
		return false
	}
	s.outbox = append(s.outbox, submission)
	return true
}

// readOutbox adds what other tabs left. Two tabs may then send the same run, which counts once.
func (s *Store) readOutbox() *document {
	doc := s.load(outboxName)
	if s.failed && s.outboxRead {
		return doc // storage may still hold what has been answered, and that would be sent for ever
	}
	s.outboxRead = true
	for i := range MaxUnsent {
		if code, name, _ := text.Cut(doc.get(text.Int(i)), " "); code != "" {
			s.hold(Submission{code, name})
		}
	}
	return doc
}

func (s *Store) writeOutbox(doc *document) {
	for i := range MaxUnsent {
		value := ""
		if i < len(s.outbox) {
			value = s.outbox[i].Code + " " + s.outbox[i].Name
		}
		doc.set(text.Int(i), value)
	}
	s.save(doc)
}
