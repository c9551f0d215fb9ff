package leaderboard

import (
	"cmp"
	"context"

	"golang.org/x/time/rate"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/sim"
)

// contactJSON is the answer to the host's question, of at most 200 characters. It is dropped while there is
// no question. A name keeps its first, which only its sender can change and only the host can read.
type contactJSON string

// playerJSON is all that a phone or a kiosk shows about its player, who may be nobody.
type playerJSON struct {
	Name     string `json:"name"` // Empty if the key owns none, or is banned or withdrawn.
	Banned   bool   `json:"banned"`
	Answered bool   `json:"answered"` // Whether the host asks for a contact and has this name's.
	// Of a name that a kiosk looked up. A `visitor` may return.
	Status    string         `json:"status,omitempty" enum:"free,visitor,taken,banned"`
	Standings []standingJSON `json:"standings"` // On the present `daily`, `today` and `all`, where there is an entry.
	choicesJSON
}

type playerRequest struct {
	Game server.Game `query:"game"`       // The default is the stand's.
	Name *string     `query:"name,exact"` // From a kiosk only: the name to look up.
}

// readPlayer reads the key's name and places, and what the host has chosen.
func (a *api) readPlayer(r *server.Request, sent playerRequest) (answer playerJSON, err error) {
	from, err := a.senderOf(r)
	if err != nil {
		return answer, err
	}
	settings, err := a.Store.Settings(r.Context())
	if err != nil {
		return answer, err
	}
	answer = playerJSON{Standings: []standingJSON{}, choicesJSON: a.choicesOf(settings)}
	game, err := server.ParseGame(string(cmp.Or(sent.Game, answer.Stand.Game)))
	if err != nil {
		return answer, server.BadRequest(err)
	}
	var p Player
	if from.isKiosk && sent.Name != nil {
		answer.Status, p, err = a.lookUpName(r.Context(), *sent.Name)
	} else {
		p, err = a.Store.PlayerOf(r.Context(), from.device)
	}
	if err != nil {
		return answer, err
	}
	answer.Banned = p.Banned
	if !p.hasName() || p.Banned || p.Withdrawn {
		return answer, nil
	}
	answer.Name = p.Name.String()
	if answer.Standings, err = a.standingsOf(r.Context(), p, game); err != nil {
		return answer, err
	}
	if settings.Ask != "" {
		if answer.Answered, err = a.Store.hasContact(r.Context(), p); err != nil {
			return answer, err
		}
	}
	return answer, nil
}

// standingsOf returns a player's places on those of a game's present boards that they are on.
func (a *api) standingsOf(ctx context.Context, p Player, game sim.Game) ([]standingJSON, error) {
	list, now := []standingJSON{}, a.now()
	standings, err := a.Store.Standings(ctx, p, neighboursAbove, WithoutReplays, boardsOf(game, DayOf(now), LocalDay(now))...)
	for _, standing := range standings {
		list = append(list, newStandingJSON(standing))
	}
	return list, err
}

type nameRequest struct {
	sequenceQuery
	Name    string      `json:"name"`
	Contact contactJSON `json:"contact,omitempty"`
}

func (nameRequest) Limit() (int64, server.Refusal) { return maxBodyBytes, server.ErrTooLarge }

// ownNameJSON is the name that a key owns.
type ownNameJSON struct {
	Name string `json:"name"`
}

// claimName takes a name, or changes it. If the key owns another name, its runs move to the new one and
// the old one is free. A name that has runs is then taken, unless the host has released it.
func (a *api) claimName(r *server.Request, sent nameRequest) (answer ownNameJSON, err error) {
	device, sequence, err := a.chooserOf(r, sent.Sequence)
	if err != nil {
		return answer, err
	}
	name, err := identity.ParseName(sent.Name)
	if err != nil {
		return answer, err
	}
	contact, err := a.acceptContact(r.Context(), sent.Contact)
	if err != nil {
		return answer, err
	}
	if err := a.Store.Claim(r.Context(), device, name, contact, sequence); err != nil {
		return answer, err
	}
	a.Log.Info("named", "name", name.String(), "client", r.From)
	return ownNameJSON{name.String()}, nil
}

// withdrawName takes the key's name and runs off the boards, and deletes its contact. The next `PUT`
// brings the runs back. Until then, the key's runs are refused.
func (a *api) withdrawName(r *server.Request, sent sequenceQuery) (answer ownNameJSON, err error) {
	device, sequence, err := a.chooserOf(r, sent.Sequence)
	if err != nil {
		return answer, err
	}
	return answer, a.Store.Withdraw(r.Context(), device, sequence)
}

// acceptContact returns the contact to store, which is none unless the host asks for one.
func (a *api) acceptContact(ctx context.Context, typed contactJSON) (string, error) {
	if typed == "" {
		return "", nil
	}
	settings, err := a.Store.Settings(ctx)
	if err != nil || settings.Ask == "" {
		return "", err
	}
	contact, fits := oneLine(string(typed), maxContact)
	if !fits {
		return "", errContact
	}
	return contact, nil
}

// reserveOf is called when an address is over its rate limit. It returns the sender's own bucket if that is a
// kiosk, or a device that has a name, and otherwise nil. It looks up one device at a time, so a flood of made-up
// keys can occupy only one connection to the database.
func (a *api) reserveOf(r *server.Request) *rate.Limiter {
	from, err := a.senderOf(r)
	switch {
	case err != nil || from == sender{}:
		return nil
	case from.isKiosk:
		return a.kiosks.Bucket("")
	}
	select {
	case a.lookUps <- struct{}{}:
		defer func() { <-a.lookUps }()
	case <-r.Context().Done():
		return nil
	}
	if p, err := a.Store.PlayerOf(r.Context(), from.device); err != nil || !p.hasName() || p.Banned {
		return nil
	}
	return a.reserves.Bucket(string(from.device))
}

// ownStanding returns nil unless the sender's device has an entry on the board.
func (a *api) ownStanding(ctx context.Context, device identity.Device, query scoresQuery) (*standingJSON, error) {
	const rivalsAbove = 4 // enough for a flock
	p, err := a.Store.PlayerOf(ctx, device)
	if err != nil || !p.hasName() {
		return nil, err
	}
	standings, err := a.Store.Standings(ctx, p, rivalsAbove, query.detail, query.board)
	if len(standings) == 0 {
		return nil, err
	}
	return new(newStandingJSON(standings[0])), err
}
