package leaderboard

import (
	"net/http"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"

	"example.com/flappy/replay"
)

const maxBodyBytes = replay.MaxCodeBytes + 8<<10 // room for a name, and a link around the code

var errRunTooLarge = server.Refuse(http.StatusRequestEntityTooLarge, "too_large")

// submission is a run, with no score. One that a client adds is ignored, like any other unknown field.
type submission struct {
	detailQuery
	sequenceQuery
	Name       string      `json:"name"`                                     // Up to 20 characters, as a reader counts them, in any script.
	Replay     string      `json:"replay"`                                   // A replay code, or a link that holds one.
	AgeSeconds float64     `json:"ageSeconds,omitempty" min:"0" default:"0"` // How long ago the run was flown.
	Contact    contactJSON `json:"contact,omitempty"`
	// From a kiosk only: 16 to 128 random characters that stand for one visitor's turn. If it is left
	// out, the run goes by its name alone, as if `returning`.
	Visitor   string `json:"visitor,omitempty"`
	Returning bool   `json:"returning,omitempty"` // The visitor goes on with a name that an earlier turn made.
}

func (submission) Limit() (int64, server.Refusal) { return maxBodyBytes, errRunTooLarge }

// receiptJSON is the answer to a run.
type receiptJSON struct {
	Game      server.Game    `json:"game"`
	Name      string         `json:"name"`                      // Under which the run counts.
	Score     int            `json:"score" min:"0"`             // Of this run.
	Standings []standingJSON `json:"standings" min:"1" max:"2"` // The daily board first, if the run is on one.
	Today     *standingJSON  `json:"today,omitempty"`           // On the board of the day that the run entered, if it entered one.
}

// standingJSON is a player's place on a board.
type standingJSON struct {
	Board BoardKind   `json:"board"`
	Day   server.Date `json:"day,omitempty"`
	Rank  int         `json:"rank" min:"1"` // Of the player's best, which may be another run.
	// Up to two above (four in a Board), the player's own best, and up to two below.
	Neighbours []entryJSON `json:"neighbours" min:"1" max:"7"`
	Players    int         `json:"players" min:"1"` // On the whole board.
}

func newStandingJSON(s Standing) standingJSON {
	return standingJSON{s.Board.Kind(), s.Board.Day.date(), s.Rank, entriesJSON(s.Neighbours), s.Players}
}

// submitScore submits a run. Every run counts on its game's all-time board. One on today's or
// yesterday's daily course also counts on that course's board. Each counts on the `today` board of
// the day on which it was flown, if that is today or the run is at most an hour old (a week, from a
// kiosk). If the key or the visitor owns a name, the run counts under that one.
//
// A name is also taken if it only looks like another's. A run is `taken` only if it scores 2 or more.
// It is `overtaken` only if the key has no name.
func (a *api) submitScore(r *server.Request, sent submission) (answer receiptJSON, err error) {
	if !r.HasBody || sent.AgeSeconds < 0 {
		return answer, server.ErrMalformed
	}
	run, err := a.verifyRun(r, sent)
	if err != nil {
		return answer, err
	}
	receipt, err := a.Store.Add(r.Context(), run, Detail(sent.Replays))
	if err != nil {
		return answer, err
	}

	answer = receiptJSON{Game: server.GameOf(run.game), Name: receipt.Name.String(), Score: run.score}
	for _, standing := range receipt.Standings {
		if standing.Board.AnyCourse {
			answer.Today = new(newStandingJSON(standing))
		} else {
			answer.Standings = append(answer.Standings, newStandingJSON(standing))
		}
	}
	if !receipt.New {
		r.Status = http.StatusOK
	}
	a.Log.Info("accepted", "game", answer.Game, "name", answer.Name, "score", answer.Score, "new", receipt.New, "client", r.From)
	return answer, nil
}

// verifyRun works out who sent a run, what it scores, and on which day it was flown.
func (a *api) verifyRun(r *server.Request, sent submission) (run Submission, err error) {
	from, err := a.senderOf(r)
	if err != nil {
		return run, err
	}
	if sent.Visitor != "" && !from.isKiosk {
		return run, server.ErrWrongKey
	}
	name, err := identity.ParseName(sent.Name)
	if err != nil {
		return run, err
	}
	err = a.verifying.Do(r.Context(), func() (err error) {
		run, err = Verify(name, sent.Replay, a.now())
		return err
	})
	if err != nil {
		return run, err
	}
	run.Device, run.FlownOn = from.device, dayFlown(run.received, sent.AgeSeconds, from.isKiosk)
	if from.isKiosk {
		if err := visitorOf(sent, &run); err != nil {
			return run, err
		}
	} else if run.Sequence, err = sequenceOf(sent.Sequence, from.device); err != nil {
		return run, err
	}
	run.Contact, err = a.acceptContact(r.Context(), sent.Contact)
	return run, err
}

// How old a run may be and still enter the board of a day that is over. A phone gets an hour, which covers
// midnight or a short outage, but does not let a player bring yesterday's best from home. A kiosk gets a week,
// since its runs were certainly flown at the stand.
const phoneLateness, kioskLateness = time.Hour, 7 * 24 * time.Hour

// dayFlown returns the day whose board a run of some age enters, or [AllTime] for none.
func dayFlown(now time.Time, ageSeconds float64, atKiosk bool) Day {
	if ageSeconds > kioskLateness.Seconds() {
		return AllTime
	}
	age := time.Duration(ageSeconds * float64(time.Second))
	day := LocalDay(now.Add(-age))
	if day != LocalDay(now) && age > phoneLateness && !atKiosk {
		return AllTime
	}
	return day
}
