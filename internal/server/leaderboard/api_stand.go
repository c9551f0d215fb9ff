package leaderboard

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
)

// standJSON is what the big screen, the QR code and the kiosk show.
type standJSON struct {
	Game   server.Game `json:"game"`
	Board  BoardKind   `json:"board"`
	Chosen bool        `json:"chosen"` // False until the host has chosen.
}

// choicesJSON is the part of the settings that anyone may know.
type choicesJSON struct {
	Stand standJSON `json:"stand"`
	Ask   string    `json:"ask"` // The host's question, or empty.
}

func (a *api) choicesOf(settings Settings) choicesJSON {
	game, err := a.site.AllowedGame(settings.Game)
	if err != nil {
		game = a.site.Brand().Games()[0]
	}
	return choicesJSON{standJSON{server.GameOf(game), cmp.Or(settings.Board, todayKind), settings.Game != "" || settings.Board != ""}, settings.Ask}
}

func (a *api) chosenAddress(ctx context.Context) (network.AddressChoice, error) {
	settings, err := a.Store.Settings(ctx)
	return settings.Address, err
}

// joinLink is what the QR code holds: the address, and once the host has chosen, what to play there.
func (a *api) joinLink() string {
	settings := a.feed.latest().settings
	link, stand := a.network.Address(settings.Address).URL, a.choicesOf(settings).Stand
	if stand.Chosen {
		link += "?game=" + string(stand.Game)
	}
	if stand.Board == dailyKind {
		link += "&daily"
	}
	return link
}

// overviewSource is all that the big screen's answer is made from.
type overviewSource struct {
	*snapshot
	address network.JoinAddress
}

// overviewJSON is the last boards that could be read.
type overviewJSON struct {
	tops
	Stand   standJSON           `json:"stand"`
	Address network.JoinAddress `json:"address"`
}

// listBoards reads the top 200 of the present boards, without replays. It is answered from memory and has
// no rate limit, so nobody who shares a big screen's address can use one up. Poll it with `If-None-Match`.
func (a *api) listBoards(*server.Request, server.Nothing) (server.Prepared[overviewJSON], error) {
	latest := a.feed.latest()
	address := a.network.Address(latest.settings.Address)
	return a.overviewFile.Get(overviewSource{latest, address}, func() (server.Prepared[overviewJSON], error) {
		return server.Prepare(overviewJSON{latest.tops, a.choicesOf(latest.settings).Stand, address}), nil
	})
}

// changesRequest is the settings to change. An empty text takes a choice back.
type changesRequest struct {
	Game      *string `json:"game,omitempty"`
	Board     *string `json:"board,omitempty"`
	PublicURL *string `json:"publicUrl,omitempty"`
	Ask       *string `json:"ask,omitempty"` // The question that asks for a contact, of at most 100 characters.
}

func (changesRequest) Limit() (int64, server.Refusal) { return maxOrderBytes, server.ErrTooLarge }

// configure changes the settings that are given.
func (a *api) configure(r *server.Request, sent changesRequest) (choicesJSON, error) {
	settings, err := a.Store.Configure(r.Context(), func(settings *Settings) error { return a.apply(sent, settings) })
	if err != nil {
		return choicesJSON{}, err
	}
	a.Log.Info("the host changed a setting")
	return a.choicesOf(settings), nil
}

func (a *api) apply(sent changesRequest, settings *Settings) (err error) {
	if sent.Game != nil {
		settings.Game = tidy(*sent.Game)
		if _, err := a.site.AllowedGame(settings.Game); err != nil && settings.Game != "" {
			return err
		}
	}
	if sent.Board != nil {
		settings.Board = BoardKind(tidy(*sent.Board))
		if settings.Board != "" && !slices.Contains(kinds, settings.Board) {
			return server.BadRequest(errNoBoard(strings.TrimSpace(*sent.Board)))
		}
	}
	if sent.Ask != nil {
		var fits bool
		if settings.Ask, fits = oneLine(*sent.Ask, maxQuestion); !fits {
			return errQuestion
		}
	}
	if sent.PublicURL != nil {
		settings.Address, err = a.network.Choose(*sent.PublicURL)
	}
	return err
}
