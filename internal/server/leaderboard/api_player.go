package leaderboard

import (
	"cmp"
	"context"
	"net/http"

	"golang.org/x/time/rate"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/sim"
)

type nameJSON struct {
	Name    string `json:"name"`
	Contact string `json:"contact,omitempty"` // never in an answer
}

// playerJSON is all that a phone or a kiosk shows about its player.
type playerJSON struct {
	Name      string         `json:"name"`
	Banned    bool           `json:"banned"`
	Answered  bool           `json:"answered"`
	Status    string         `json:"status,omitempty"`
	Standings []standingJSON `json:"standings"`
	choicesJSON
}

func (a *api) showPlayer(r *server.Request) error {
	from, err := a.senderOf(r)
	if err != nil {
		return err
	}
	settings, err := a.Store.Settings(r.Context())
	if err != nil {
		return err
	}
	answer := playerJSON{Standings: []standingJSON{}, choicesJSON: a.choicesOf(settings)}
	game, err := server.ParseGame(cmp.Or(r.Query("game"), answer.Stand.Game))
	if err != nil {
		return server.BadRequest(err)
	}
	var p Player
	if query := r.URL.Query(); from.isKiosk && query.Has("name") {
		answer.Status, p, err = a.lookUpName(r.Context(), query.Get("name"))
	} else {
		p, err = a.Store.PlayerOf(r.Context(), from.device)
	}
	if err != nil {
		return err
	}
	answer.Banned = p.Banned
	if !p.hasName() || p.Banned || p.Withdrawn {
		return r.Send(http.StatusOK, answer)
	}
	answer.Name = p.Name.String()
	if answer.Standings, err = a.standingsOf(r.Context(), p, game); err != nil {
		return err
	}
	if settings.Ask != "" {
		if answer.Answered, err = a.Store.hasContact(r.Context(), p); err != nil {
			return err
		}
	}
	return r.Send(http.StatusOK, answer)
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

// claimName gives the sender's device a name, or a new one.
func (a *api) claimName(r *server.Request) error {
	device, err := a.phoneOf(r)
	if err != nil {
		return err
	}
	sequence, err := a.noteChoice(r, device)
	if err != nil {
		return err
	}
	var sent nameJSON
	if err := r.ReadJSON(maxBodyBytes, &sent); err != nil {
		return err
	}
	name, err := identity.ParseName(sent.Name)
	if err != nil {
		return err
	}
	contact, err := a.acceptContact(r.Context(), sent.Contact)
	if err != nil {
		return err
	}
	if err := a.Store.Claim(r.Context(), device, name, contact, sequence); err != nil {
		return err
	}
	a.Log.Info("named", "name", name.String(), "client", r.From)
	return r.Send(http.StatusOK, nameJSON{Name: name.String()})
}

func (a *api) withdrawName(r *server.Request) error {
	device, err := a.phoneOf(r)
	if err != nil {
		return err
	}
	sequence, err := a.noteChoice(r, device)
	if err != nil {
		return err
	}
	if err := a.Store.Withdraw(r.Context(), device, sequence); err != nil {
		return err
	}
	return r.Send(http.StatusOK, nameJSON{})
}

// acceptContact returns the contact to store, which is none unless the host asks for one.
func (a *api) acceptContact(ctx context.Context, typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	settings, err := a.Store.Settings(ctx)
	if err != nil || settings.Ask == "" {
		return "", err
	}
	contact, fits := oneLine(typed, maxContact)
	if !fits {
		return "", errContact
	}
	return contact, nil
}

// reserveOf returns the bucket of a kiosk, or of a device that has a name, or else nil. It is for an
// address that is over its limit, so look-ups take turns: a flood of made-up keys gets one connection
// to the database, and no more.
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
