package save

import (
	"strconv"
	"strings"
)

const friendsName = "friends"

// MaxKeptRuns is how many runs are remembered for races with friends.
const MaxKeptRuns = 150

// KeptRun is a run that is remembered for races with friends.
type KeptRun struct {
	Kind string // why it is kept: one of the words that package friends defines
	Code string
	Name string // it has no line break, and may be empty

	Replaces string // identifies the same player's earlier runs: see replay.Member
}

// KeptRuns returns the remembered runs, as this tab or another last stored them.
func (s *Store) KeptRuns() (runs []KeptRun) {
	if s.unsavedRuns != nil {
		return s.unsavedRuns
	}
	doc := s.load(friendsName)
	for i := range MaxKeptRuns {
		if kind, rest, found := strings.Cut(doc.get(strconv.Itoa(i)), " "); found {
			code, name, _ := strings.Cut(rest, " ")
			kind, replaces, _ := strings.Cut(kind, "/")
			runs = append(runs, KeptRun{kind, code, name, replaces})
		}
	}
	return runs
}

// KeepRuns replaces the remembered runs.
func (s *Store) KeepRuns(runs []KeptRun) {
	doc := s.load(friendsName)
	for i := range MaxKeptRuns {
		value := ""
		if i < len(runs) {
			value = strings.TrimSuffix(runs[i].Kind+"/"+runs[i].Replaces, "/") + " " + runs[i].Code + " " + runs[i].Name
		}
		doc.set(strconv.Itoa(i), value)
	}
	if s.save(doc); !s.failed {
		runs = nil
	}
	s.unsavedRuns = runs
}
