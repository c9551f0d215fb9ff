package leaderboard

import (
	"errors"
	"net/http"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"

	"example.com/flappy/replay"
)

const maxBodyBytes = replay.MaxCodeBytes + 8<<10 // room for a name, and a link around the code

var errRunTooLarge = server.Refuse(http.StatusRequestEntityTooLarge, "too_large")

// submissionJSON has no score. One that a client adds is ignored, like any other unknown field.
type submissionJSON struct {
	Name       string  `json:"name"`
	Replay     string  `json:"replay"`
	AgeSeconds float64 `json:"ageSeconds"`
	Contact    string  `json:"contact"`
	Visitor    string  `json:"visitor"`
	Returning  bool    `json:"returning"`
}

type receiptJSON struct {
	Game      string         `json:"game"`
	Name      string         `json:"name"`
	Score     int            `json:"score"`
	Standings []standingJSON `json:"standings"`
	Today     *standingJSON  `json:"today,omitempty"` // apart, since programs tell the standings by their order
}

type standingJSON struct {
	Board      string      `json:"board"`
	Day        string      `json:"day,omitempty"`
	Rank       int         `json:"rank"`
	Neighbours []entryJSON `json:"neighbours"`
	Players    int         `json:"players"`
}

func newStandingJSON(s Standing) standingJSON {
	return standingJSON{s.Board.Kind(), s.Board.Day.String(), s.Rank, entriesJSON(s.Neighbours), s.Players}
}

func (a *api) submitScore(r *server.Request) error {
	var sent *submissionJSON
	err := r.ReadJSON(maxBodyBytes, &sent)
	switch {
	case errors.Is(err, server.ErrTooLarge):
		return errRunTooLarge
	case err != nil:
		return err
	case sent == nil || sent.AgeSeconds < 0:
		return server.ErrMalformed
	}
	detail, err := parseDetail(r)
	if err != nil {
		return server.BadRequest(err)
	}
	run, err := a.judge(r, sent)
	if err != nil {
		return err
	}
	receipt, err := a.Store.Add(r.Context(), run, detail)
	if err != nil {
		return err
	}

	answer := receiptJSON{Game: run.game.String(), Name: receipt.Name.String(), Score: run.score}
	for _, standing := range receipt.Standings {
		if standing.Board.AnyCourse {
			answer.Today = new(newStandingJSON(standing))
		} else {
			answer.Standings = append(answer.Standings, newStandingJSON(standing))
		}
	}
	status := http.StatusOK
	if receipt.New {
		status = http.StatusCreated
	}
	a.Log.Info("accepted", "game", answer.Game, "name", answer.Name, "score", answer.Score, "new", receipt.New, "client", r.From)
	return r.Send(status, answer)
}

// judge works out who sent a run, what it scores, and on which day it was flown.
func (a *api) judge(r *server.Request, sent *submissionJSON) (run Submission, err error) {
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
	err = a.judges.Do(r.Context(), func() (err error) {
		run, err = Judge(name, sent.Replay, a.now())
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
	} else if run.Sequence, err = sequenceOf(r, from.device); err != nil {
		return run, err
	}
	run.Contact, err = a.acceptContact(r.Context(), sent.Contact)
	return run, err
}

// How old a run may be and still enter the board of a day that is over. A phone has time to cross
// midnight or a short outage, but not to bring yesterday's best from home. A kiosk was at the stand.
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
