package activity

import (
	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/replay"
)

// WithRun verifies a code and passes it on as a flock of one, or says why it cannot.
func (s *Session) WithRun(code, name string, use func(*flight.Flock)) {
	run, err := flight.Open(code, name)
	if err != nil {
		s.Complain(Explain(s.Say, err))
		return
	}
	use(flight.FlockOf(run))
}

// WithOwnRun is [Session.WithRun] for a run of the player's.
func (s *Session) WithOwnRun(code string, use func(*flight.Recording)) {
	s.WithRun(code, "", func(flock *flight.Flock) {
		own := flock.Runs[0]
		own.Own = true
		use(own)
	})
}

var replayErrors = [...]struct {
	err      replay.Error
	sentence string
}{
	{replay.ErrNoCode, "replay.no-code"},
	{replay.ErrCutShort, "replay.cut-short"}, {replay.ErrNewer, "replay.newer"},
	{replay.ErrTooLarge, "replay.too-large"}, {replay.ErrTooLong, "replay.too-long"},
	{replay.ErrRules, "replay.rules"}, {replay.ErrFlaps, "replay.flaps"},
}

// CauseOf returns an error of package replay as its own type, to compare with ==. That is enough, because
// replay wraps no errors. Using errors.Is would add reflection to what players download.
func CauseOf(err error) replay.Error {
	cause, _ := err.(replay.Error) //nolint:errorlint // see above
	return cause
}

// Explain puts an error of package replay in the player's language.
func Explain(say *words.Catalogue, err error) string {
	for _, known := range replayErrors {
		if CauseOf(err) == known.err {
			return say.Text(known.sentence)
		}
	}
	return say.Text("replay.damaged")
}
